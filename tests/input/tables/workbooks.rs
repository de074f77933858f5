//! A spreadsheet's own file, as its owner saw it.

use super::Kind::{Guests, Sales, Words};
use super::{Hall, rows_of};
use crate::support::workbook::{ods, xlsx};
use crate::support::{Sandbox, project};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/fixtures").join(name)).unwrap()
}

#[test]
fn a_cell_is_what_was_shown_and_hidden_tabs_and_comments_are_passed_over() {
    let hall = Hall::new();
    for name in ["formats.xlsx", "formats.ods"] {
        assert_eq!(
            hall.read(Words, fixture(name), ""),
            "25%=a quarter|£1.50=a quarter|1/3=a third|3:15=a time|6 June 1944=D-Day|0.3=tenths|12,000=thousands|Salt & pepper=two lines"
        );
    }
    assert_eq!(hall.read(Guests, fixture("guests.xlsx"), ""), "Asha Rao=1|Rao, Dev=1|Zoë=1");
}

#[test]
fn a_merged_cell_stands_in_each_row_that_it_spans() {
    let hall = Hall::new();
    let sales = rows_of("Books\nbook|sold|notes; paid?\n1|yes|x\n2||x\n3||x\n4|no|x");
    assert_eq!(hall.read(Sales, xlsx(&sales, &["A1:C1", "B3:B5"]), ""), "books 1-3");
    // One that only makes its row tall stands once.
    let guests = rows_of("name|tickets\nAsha|2\n\nDev|1");
    assert_eq!(hall.read(Guests, xlsx(&guests, &["A2:A3", "B2:B3", "A4:A1048576"]), ""), "Asha=2|Dev=1");
}

#[test]
fn solve_reads_a_puzzle_in_a_cell_or_spread_over_cells() {
    let (sandbox, puzzle) =
        (Sandbox::new(), "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    let expected = sandbox.ok(&format!("solve {puzzle} --format csv")).out;
    let cell = |at: usize| puzzle[at..=at].trim_matches('.');
    let grid = Vec::from_iter((0..9).map(|row| Vec::from_iter((0..9).map(|column| cell(9 * row + column)))));
    for rows in [grid, vec![vec!["name", "puzzle"], vec!["Monday", puzzle]]] {
        for file in [xlsx(&rows, &[]), ods(&rows)] {
            sandbox.write("p", file);
            assert_eq!(sandbox.ok("solve p --format csv").out, expected);
        }
    }
}
