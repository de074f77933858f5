//! Cards, decks, prizes, guests and programmes.

mod cards;
mod guests;
mod ninety;
mod patterns;
pub mod picture_cards;
mod programme;
pub mod words;
