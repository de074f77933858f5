//! 90-ball bingo, also called tambola or housie: sheets of six tickets from seeds.

mod calls;
mod deal;
mod prize;
mod race;
mod sales;
mod sheet;
mod ticket;

pub(crate) use calls::Calls;
pub(crate) use prize::{BUILT_IN_PRIZES, Missing, Prize, PrizeSet};
pub(crate) use race::{Award, Entrant, finishes};
pub(crate) use sales::{Sales, Void};
pub(crate) use sheet::SEED_LETTER;
pub use sheet::Sheet;
pub(crate) use ticket::Rows;
pub use ticket::{Columns, Ticket};
