//! Every word that gets printed. `assets/languages/en.toml` shows each.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::LanguageSource;
use super::phrase::{Counted, Glossary, Phrase};
use crate::{Error, Result};

/// Defines [`Language`]. For so many fields, serde's derived reader would be the largest function of the program.
macro_rules! language {
    ($($visibility:vis $field:ident: $type:ty,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Language {
            pub source: LanguageSource,
            $($visibility $field: $type,)*
        }

        impl Language {
            /// `table` must have a key for each field, in kebab case, and no other.
            pub(super) fn from_table(source: LanguageSource, mut table: Table) -> Result<Self> {
                let mut fault = None;
                let language = Self { source, $($field: take(&mut table, stringify!($field), &mut fault),)* };
                let unknown = table.keys().next().map(|key| format!("unknown field `{key}`"));
                fault.or(unknown).map_or(Ok(language), |fault| Err(Error::input(fault)))
            }
        }
    };
}

/// Notes the first `fault`, and goes on with an empty value.
#[inline(never)]
fn take<T: DeserializeOwned + Default>(table: &mut Table, field: &str, fault: &mut Option<String>) -> T {
    let key = field.replace('_', "-");
    let value = table.remove(&key).ok_or_else(|| format!("missing field `{key}`"));
    value.and_then(|value| Value::try_into(value).map_err(|error| error.message().to_owned())).unwrap_or_else(
        |why| {
            fault.get_or_insert(why);
            T::default()
        },
    )
}

language! {
    pub code: String,
    pub(super) thousands: String,
    pub(super) range: Phrase,
    pub(super) and: Phrase,
    pub(super) named: Phrase,
    pub(super) ordinal: Counted,

    pub game: Phrase,
    pub round: Phrase,
    pub book: Phrase,
    pub ticket: Phrase,
    pub book_heading: String,
    pub sheet_heading: String,
    pub seed: String,
    pub fingerprint: String,
    pub thanks: Phrase,
    pub sheets: Counted,
    pub tickets: Counted,
    pub cards: Counted,
    pub free: String,
    pub one_way_of: Phrase,

    pub programme: String,
    pub games: String,
    pub prizes: String,
    pub sponsor: String,
    pub how_to_play: String,
    pub name: String,
    pub phone: String,
    pub raffle: String,
    pub bingo_rules: String,
    pub card_rules: String,
    pub word_rules: String,
    pub sudoku_rules: String,
    pub x_rules: String,
    pub jigsaw_rules: String,
    pub killer_rules: String,
    pub digit_rules: Phrase,
    pub letter_rules: Phrase,

    pub page: Phrase,
    pub puzzles: Counted,
    pub solution: String,
    pub solutions: String,
    pub puzzle_on_page: Phrase,
    pub solution_note: String,
    pub previous_solution: String,
    pub about_minutes: Counted,
    pub symbol_key: String,
    pub long_date: Counted,
    pub month_date: Phrase,

    pub numbered_puzzle: Phrase,
    pub puzzle_range: Phrase,
    pub solution_on_page: Phrase,
    pub puzzles_heading: String,
    pub contents: String,
    pub copyright: String,
    pub introduction_heading: String,
    pub introduction: String,
    pub box_example_heading: String,
    pub box_example: Phrase,
    pub cell_example_heading: String,
    pub cell_example: Phrase,
    pub cage_example_heading: String,
    pub cage_example: Phrase,
    pub sum_example_heading: String,
    pub sum_example: Phrase,

    pub any_numbers: Counted,
    pub any_rows: Counted,
    pub in_one_row: Counted,
    pub any_lines: Counted,
    pub as_drawn: String,
    pub any_turn: Phrase,
    pub anywhere: Phrase,
    pub hard_way: Phrase,
    pub whole_card: String,
    pub all_numbers: Phrase,
    pub in_rows: Counted,
    pub in_columns: Counted,
    pub by_size: Counted,
    pub by_position: Counted,
    pub in_place: Phrase,

    pub pack: String,
    pub page_of: Phrase,
    pub serials: String,
    pub printed: String,
    pub books: String,
    pub books_of: Phrase,
    pub prize_set: String,
    pub changed_set: Phrase,
    pub pack_statement: String,
    pub pack_proof: String,
    pub organiser: String,
    pub witness: String,
    pub date: String,
    pub ledger: String,
    pub bundle: String,
    pub sheets_heading: String,
    pub seller: String,
    pub sold: String,
    pub returned: String,
    pub money: String,
    pub total: String,
    pub guests: String,
    pub board: String,
    pub board_note: String,
    pub word_board_note: String,
    pub payouts: String,
    pub prize: String,
    pub call: String,
    pub number: String,
    pub winning_serials: String,
    pub paid: String,
    pub signed: String,
    pub seed_list: String,
    pub seed_list_note: Phrase,
    pub card_list_note: String,
    pub item_list_note: String,
    pub seed_list_left_out: String,
    pub call_list: String,
    pub counters: String,
    pub slips: String,
    pub cut_out_note: String,

    pub record: Phrase,
    pub game_heading: String,
    pub proof: String,
    pub proved_by_record: Phrase,
    pub proved_by_fingerprint: Phrase,
    pub proved_by_both: Phrase,
    pub not_proved: Phrase,
    pub terms_not_covered: String,
    pub more_runs: Counted,
    pub calls: String,
    pub calls_summary: Phrase,
    pub sales: String,
    pub all_sold: String,
    pub guests_only: Phrase,
    pub sold_sheets: Phrase,
    pub sold_books: Phrase,
    pub sold_serials: Phrase,
    pub void: Phrase,
    pub void_sheet: Phrase,
    pub void_ticket: Phrase,
    pub in_play: String,
    pub warning: String,
    pub calls_in_order: String,
    pub won: Phrase,
    pub not_won: Phrase,
    pub for_rule: Phrase,
    pub shared: Phrase,
    pub record_statement: String,
    pub caller: String,

    pub night_record: String,
    pub round_record: Phrase,
    pub night_statement: String,
    pub started_again: Phrase,
    pub late_claims: String,
    pub allowed: String,
    pub refused: String,
    pub draw: String,
    pub draw_sealed: String,
    pub draw_by_hand: String,
    pub draw_unproved: String,
    pub abandoned: Phrase,
    pub in_abandoned: Phrase,
    pub still_open: String,
    pub started: String,
    pub seal: String,
    pub rooms_words: String,
    pub secret: String,
    pub stakes: String,
    pub head: String,
    pub diary: String,
    pub event: String,
    pub details: String,
    pub claim: String,
    pub taken_back: String,
    pub skipped: String,
    pub reopened: String,
    pub put_out: String,
    pub put_back: String,
    pub ticked: String,
    pub unticked: String,
    pub note: String,
    pub claim_upheld: String,
    pub claim_upheld_late: String,
    pub claim_tied: String,
    pub claim_out: String,
    pub claim_too_late: String,
    pub claim_not_won: String,
    pub claim_unsold: String,
    pub claim_wrong_game: String,
    pub claim_not_listed: String,
    pub not_given: String,
    pub given_earlier: String,
    pub did_not_call: Phrase,
    pub called_unpaid: Phrase,
    pub each: Phrase,
    pub each_and_left: Phrase,
    pub paid_before: Phrase,
    pub left_over: String,
    pub by_seller: String,
    pub no_seller: String,
    pub tickets_heading: String,

    pub call_number: Phrase,
    pub hall_welcome: String,
    pub hall_seal: String,
    pub hall_seal_by_hand: String,
    pub hall_mix: String,
    pub hall_yes: String,
    pub hall_no: String,

    pub titles: Glossary,
    pub colours: Glossary,
    pub levels: Glossary,
    pub weekdays: Glossary,
    pub months: Glossary,
    pub prize_titles: Glossary,
}
