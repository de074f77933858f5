//! Where results go, and how they get there without harming what is there already.

mod delivery;
mod overwrite;
mod page_files;
mod page_plan;
mod target;
mod text;

pub use delivery::{Delivery, WrittenFile};
pub use overwrite::NewRun;
pub use page_files::{PageFiles, print_pages};
pub use page_plan::{
    DrawnPage, MainPart, PagePlan, PrintAdvice, listed_items, print_loose_items, write_list,
};
pub use target::{FileRole, OutputRequest, Target};
pub use text::{TextOptions, TextWriter, write_solutions};

pub const NO_SPLIT: &str = "<leave out --split, or use it for tickets or puzzles with -o NAME.pdf, .svg or .png|split only the pages of tickets or puzzles>";

pub const TO_A_FILE: &str = "<add -o FILE|write it to a file>";
