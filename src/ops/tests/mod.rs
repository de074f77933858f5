mod evening;
mod memory;
mod pages;
