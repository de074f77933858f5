//! From marks to paper and files. Nothing here knows a game.

pub mod art;
mod colour;
mod deflate;
pub mod export;
pub mod font;
pub mod layout;
pub mod page;
pub mod template;
pub mod theme;
