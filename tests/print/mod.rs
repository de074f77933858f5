//! What is printed of each game.

mod books;
mod classroom;
mod formats;
mod look;
mod newsletter;
mod paperback;
mod themes;
