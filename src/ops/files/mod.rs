//! Users' files: what they are called, reading them, and finding those that go together.

mod names;
mod read;
mod records;

pub use names::{LIST_SUFFIX, RECORD_SUFFIX, Stem, folder_of, has_suffix, is_same_file, name_of};
pub use read::{
    built_in_or_file, read_bytes, read_list, read_prize_set, read_settings, read_structured_text, read_table,
};
pub use records::StoredRecord;
