//! Tables past a limit, and small files that would be vast if their empty cells were filled in.

#![cfg(target_os = "linux")]

use crate::cli::faults::under_limit;
use crate::support::Sandbox;
use crate::support::workbook::{ods_of, xlsx_of};

#[test]
fn each_is_refused_under_a_cap_on_memory() {
    let sandbox = Sandbox::after("bingo -n 100 -o a.pdf");
    let (guests, sales) = ("bingo --guests t.csv", "winners --run a.run.toml --called 5 --sales t.csv");
    let far =
        |place: &str| xlsx_of(&[("A1".into(), "name"), ("A2".into(), "Asha"), (place.into(), "Dev")], &[]);
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000">x</table:table-cell></table:table-row>"#;
    let clues = String::from_iter((0..70_000).map(|number| format!("same,c{number}\n")));
    for (command, table, cause) in [
        (guests, far("XFD1048576"), "line 1048576: the name is missing"),
        (guests, ods_of(&" ".repeat(101 << 20)), "limit of 100 MB"),
        (guests, ods_of(repeated), "limit of 6,000,000 cells"),
        (guests, format!("name\n{}", "Total\n".repeat(100_001)).into(), "limit of 100,000 rows"),
        (guests, format!("name{}\nAsha", ",x".repeat(500)).into(), "limit of 500 columns"),
        (guests, format!("name\n{}", "x".repeat(70_000)).into(), "line 2 is longer than the limit of 64 KB"),
        ("bingo --words t.csv", format!("word,clue\n{clues}").into(), "the limit is 300"),
        (
            sales,
            format!("serial\n{}", ("1,".repeat(30_000) + "\n").repeat(70)).into(),
            "limit of 2,000,000 cells",
        ),
        (
            sales,
            format!("serial\n{}", ("1,".repeat(30_000) + "\n").repeat(40)).into(),
            "limit of 1,000,000 numbers",
        ),
        (
            sales,
            format!("sheet,returned\n{}", "1-100,\n1-100,x\n".repeat(2000)).into(),
            "limit of 2,000,000 tickets",
        ),
    ] {
        sandbox.write("t.csv", table);
        under_limit(&sandbox, "-d 900000", command).refused_for(cause);
    }
}
