//! The deal of 90-ball bingo.

mod columns;
mod deal;
mod rank;

pub use columns::Columns;
pub use deal::deal_tickets;
pub use rank::rank;
