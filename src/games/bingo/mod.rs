//! 90-ball bingo, also called tambola or housie: sheets of six tickets from seeds.

mod bill;
mod calls;
mod card;
mod deal;
mod event;
mod figure;
mod guests;
mod list;
mod ninety;
mod pages;
mod prizes;
mod programme;
mod race;
mod repeat;
mod request;
mod sales;
mod section;
mod shape;
mod standing;

pub(crate) use bill::{Billing, DOT};
pub(crate) use calls::{Calls, CallsForm};
pub(crate) use card::{Card, CardSheet};
pub(crate) use deal::{Deal, SEED_LETTER};
pub(crate) use event::Event;
pub(crate) use figure::figures;
pub(crate) use guests::{
    Guest, GuestList, Seating, holders_csv, name_cell, read_guests, read_holders, seats,
};
pub(crate) use list::ListedSheet;
pub use ninety::{Columns, Sheet, Ticket};
pub(crate) use pages::{GameRecord, Pack, design, is_wide, pieces};
pub(crate) use prizes::{BUILT_IN_PRIZES, BuiltInSet, Diagram, Missing, Prize, PrizeSet, WrittenSet};
pub(crate) use programme::{EXAMPLE_PROGRAMME, PlannedRound, Programme, Reward};
pub(crate) use race::{Award, Entrant, Race};
pub(crate) use request::{Amount, BingoName, BingoRequest};
pub(crate) use sales::{Sales, Void};
pub(crate) use section::BingoSection;
pub(crate) use shape::CardShape;
pub(crate) use standing::{Standing, Verdict};
