//! 90-ball bingo, also called tambola or housie: sheets of six tickets from seeds.

mod calls;
mod card;
mod deal;
mod ninety;
mod pattern;
mod prize;
mod prize_set;
mod race;
mod sales;
mod shape;

pub(crate) use calls::Calls;
pub(crate) use card::{Card, CardSheet};
pub(crate) use deal::{Deal, SEED_LETTER};
pub(crate) use ninety::rank;
pub use ninety::{Columns, Sheet, Ticket};
pub(crate) use pattern::{Missing, Pattern};
pub(crate) use prize::Prize;
pub(crate) use prize_set::{BUILT_IN_PRIZES, PrizeSet};
pub(crate) use race::{Award, Entrant, finishes};
pub(crate) use sales::{Sales, Void};
pub(crate) use shape::CardShape;
