//! The command and the public API, tested from outside. One binary, so that it links once.

mod architecture;
mod bingo;
mod cli;
mod docs;
mod input;
mod paper;
mod play;
mod print;
mod run;
mod sudoku;
mod support;
