//! What there is to print, of either game. No match has a wildcard, so the compiler names all that a new game must supply.

mod edition;
mod event;
mod item;
mod outline;
mod sequence;

pub use edition::{Content, Edition, Game};
pub use event::Event;
pub use item::{Item, Part};
pub use outline::{Extract, Group, Outline, Volume};
pub use sequence::Sequence;
