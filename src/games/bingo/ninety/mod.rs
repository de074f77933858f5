//! 90-ball bingo: its deal, and the public view of its cards.

mod columns;
mod deal;
mod rank;
mod sheet;

pub use columns::Columns;
pub use deal::deal_tickets;
pub use rank::rank;
pub use sheet::{Sheet, Ticket};
