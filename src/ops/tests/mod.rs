mod evening;
pub mod memory;
mod nights;
mod pages;
