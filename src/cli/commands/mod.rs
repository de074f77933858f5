//! One file for each command.

pub mod accounts;
pub mod bingo;
pub mod call;
pub mod check;
pub mod forecast;
pub mod manual;
pub mod reprint;
pub mod show;
pub mod solve;
pub mod sudoku;
pub mod template;
pub mod verify;
pub mod winners;
