pub mod memory;
mod pages;
