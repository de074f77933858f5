//! Pages and figures to bytes. Each format only walks plain data, and knows no game.

mod format;
mod markup;
mod metadata;
pub mod pdf;
pub mod text;

pub use format::Format;
pub use metadata::Metadata;
