mod evening;
mod memory;
mod nights;
mod pages;
