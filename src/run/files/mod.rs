//! Users' files: what they are called, reading them, and finding those that go together.

mod loose;
mod names;
mod read;
mod records;

pub use names::{
    GUESTS_SUFFIX, LIST_SUFFIX, RECORD_SUFFIX, Stem, files_in, folder_of, has_suffix, hidden, is_archival,
    is_replaced, is_same_file, locate, name_of, noted_path, numbered, page_number_in, safe_name,
};
pub use read::{LOG_START, starts_a_log};
pub use read::{
    TableFile, built_in_or_file, read_bytes, read_holders_at, read_list, read_own_file, read_prize_set,
    read_settings, read_with,
};
pub use records::{Neighbours, RecordFile, StoredPrinting, finish, first_label, is_a_record, lists_in};
