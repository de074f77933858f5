//! Fonts, pictures, templates and the files that hold pages.

mod emoji;
mod fonts;
mod images;
mod languages;
mod pdf;
mod pictures;
mod shop;
mod templates;
