//! Records and accounts, laid out to be signed.

mod accounts;
mod game;
mod night;
mod played;
pub mod sources;
mod table;

pub use accounts::AccountsPage;
pub use game::GameRecord;
pub use night::{NightRecord, PrizeRecord, RoundRecord};
pub use sources::{Sources, write_pages};
pub use table::{RecordRow, RecordTable};
