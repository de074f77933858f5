//! The one reader of tables, through each kind of table that it reads.

mod ledger;
mod limits;
mod lists;
mod workbooks;

use crate::support::workbook::{ods, xlsx};
use crate::support::{Ran, Sandbox, spaced, utf16};

#[derive(Clone, Copy)]
enum Kind {
    Guests,
    Sales,
    Words,
    Calls,
}

/// Six books of two sheets, all for one game.
struct Hall(Sandbox);

impl Hall {
    fn new() -> Self {
        Self(Sandbox::after("bingo --seed demo --books 6 --book-size 2 -o a.pdf"))
    }

    fn give(&self, kind: Kind, table: impl AsRef<[u8]>, flags: &str) -> Ran {
        self.0.write("t.csv", table);
        let calls = spaced(&Vec::from_iter((1..=90).map(|call| (37 * call % 91) as u8)));
        let command = match kind {
            Kind::Guests => "bingo --guests t.csv --force -o b.pdf".into(),
            Kind::Words => "bingo --words t.csv --grid 3 --force -o b.pdf".into(),
            Kind::Sales => format!("winners --run a.run.toml --called '{calls}' --sales t.csv"),
            Kind::Calls => "winners --run a.run.toml --calls-file t.csv".into(),
        };
        self.0.run(&format!("{command} {flags}"))
    }

    /// What was read, in brief.
    #[track_caller]
    fn read(&self, kind: Kind, table: impl AsRef<[u8]>, flags: &str) -> String {
        let ran = self.give(kind, table, flags).exits(0);
        let recorded = |key: &str, list: &str, more: &str| {
            let record: toml::Table = self.0.text("b.run.toml").parse().unwrap();
            let printing = &record["printing"][0];
            let entry = |own: &toml::Value| {
                let more = own.get(more).map(|value| value.as_str().map_or(value.to_string(), String::from));
                Vec::from_iter(own["name"].as_str().into_iter().chain(more.as_deref())).join("=")
            };
            Vec::from_iter(printing.get(key).unwrap_or(printing)[list].as_array().unwrap().iter().map(entry))
                .join("|")
        };
        match kind {
            Kind::Guests => recorded("terms", "guest", "tickets"),
            Kind::Words => recorded("deck", "item", "clue"),
            Kind::Sales => ran.fact("Sales"),
            Kind::Calls => ran.fact("Calls").split(';').next().unwrap().into(),
        }
    }

    /// Expects a refusal for `cause`, after which each flag that it offers is taken. Gives what each then reads.
    #[track_caller]
    fn readings(&self, kind: Kind, table: &str, cause: &str) -> Vec<String> {
        let hint = self.give(kind, table, "").refused_for(cause);
        let read = |heading: &str| match format!("--heading \"{heading}\"") {
            flag if self.give(kind, table, &flag).code == Some(0) => self.read(kind, table, &flag),
            _ => "refused".into(),
        };
        hint.split('"').skip(1).step_by(2).map(read).collect()
    }
}

fn rows_of(table: &str) -> Vec<Vec<&str>> {
    table.lines().map(|line| line.split('|').collect()).collect()
}

/// The ways in which people and their programs save a `table`, which has `|` between its cells.
fn savings(table: &str) -> Vec<Vec<u8>> {
    let rows = rows_of(table);
    let with = |separator: &str, is_quoted: fn(&str) -> bool| {
        let cell = |cell: &&str| if is_quoted(cell) { format!("\"{cell}\"") } else { cell.to_string() };
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(separator))).join("\n")
    };
    let (csv, tsv) = (with(",", |cell| cell.contains(',')), with("\t", |_| false));
    let (headings, body) = csv.split_once('\n').unwrap();
    let each_line = |change: fn(&str) -> String| Vec::from_iter(csv.lines().map(change)).join("\n");
    let texts = [
        format!("\u{feff}{}\r\n", csv.replace('\n', "\r\n")),
        csv.replace('\n', "\r"),
        format!("sep=;\n{}", with(";", |_| false)),
        with(" ; ", |_| false).replace(' ', "\u{a0}"),
        with(",", |_| true),
        format!("```csv\n{csv}\n```"),
        format!("| {} |", table.replacen('\n', "\n---|---\n", 1).replace('\n', " |\n| ")),
        format!("Winter fair, 4 Jan 2027\nSt Mark's\n\n{}\n,,\n", csv.replace('\n', "\n\n")),
        format!("{}\n{body}", headings.to_uppercase().replace(',', " (optional):,")),
        format!(
            "{headings},Phone,Date,Anything\n{},0113 496 0000,4/1/2027,\"two\nlines\"",
            body.replace('\n', ",,,\n")
        ),
        format!("{headings}\n{}", body.replacen('\n', &format!("\n{headings}\n"), 1)),
        each_line(|line| format!(",{line},,")),
        each_line(|line| format!("\"{}\"", line.replace('"', "\"\""))),
        csv.replace('ë', "e\u{308}"),
    ];
    let in_column_a = xlsx(&Vec::from_iter(csv.lines().map(|line| vec![line])), &[]);
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(&tsv), xlsx(&rows, &[]), ods(&rows), in_column_a])
        .collect()
}

#[test]
fn every_kind_reads_the_same_however_it_was_saved() {
    let hall = Hall::new();
    for (kind, table, expected) in [
        (Kind::Guests, "name|tickets\nAsha Rao|2\nRao, Dev|1\nZoë|3", "Asha Rao=2|Rao, Dev=1|Zoë=3"),
        (Kind::Sales, "from|to|name|seller\n1|2|Zoë|Ann\n5|5|Rao, Dev|Bob", "books 1-2, 5"),
        (
            Kind::Words,
            "word|clue\nZoë|one, two\nb|x\nc|x\nd|x\ne|x\nf|x\ng|x\nh|x",
            "Zoë=one, two|b=x|c=x|d=x|e=x|f=x|g=x|h=x",
        ),
        (Kind::Calls, "call|ball\n1|49\n2|90\n3|19", "3, the last being 19"),
    ] {
        for saved in savings(table) {
            let ran = hall.give(kind, &saved, "");
            assert!(
                ran.code == Some(0) && !ran.err.contains("Phone"),
                "{}\n{}",
                String::from_utf8_lossy(&saved),
                ran.err
            );
            assert_eq!(hall.read(kind, &saved, ""), expected, "{}", String::from_utf8_lossy(&saved));
        }
        let (headings, body) = table.split_once('\n').unwrap();
        let hint = hall
            .give(kind, [headings.as_bytes(), b"\r\n\r\n\xa35"].concat(), "")
            .refused_for("line 3: the text is not UTF-8");
        assert!(hint.contains("\"CSV UTF-8\"") && hint.contains(".xlsx"));
        hall.give(kind, format!("{headings}\n\"{body}"), "").refused_for("line 2 opens a quote");
        hall.give(kind, format!("{headings}\n{body}|7"), "").refused_for("does not fit the headings");
    }
}

#[test]
fn a_heading_gives_a_column_its_role() {
    let hall = Hall::new();
    for (kind, table, flags, expected) in [
        (
            Kind::Guests,
            "Wer;Wie viele?\nAsha;2",
            "--heading wer=name --heading 'WIE VIELE=tickets'",
            "Asha=2",
        ),
        (
            Kind::Guests,
            "Asha,2\nDev,3",
            "--heading 'column 1=name' --heading 'column 2=tickets'",
            "Asha=2|Dev=3",
        ),
        (Kind::Guests, "name,tickets,extra\nAsha,2,5", "--heading extra=tickets", "Asha=5"),
        (
            Kind::Sales,
            "Carnet,Vendu (O/N)\n1,oui\n2,non",
            "--heading carnet=book --heading 'Vendu (O/N)=sold'",
            "books 1",
        ),
        (Kind::Sales, "3\n4", "--heading 'column 1=book'", "books 3-4"),
        (Kind::Calls, "a,b\n5,23\n61,7", "--heading b=ball --heading a=ignore", "2, the last being 7"),
    ] {
        assert_eq!(hall.read(kind, table, flags), expected, "{table}");
    }
    hall.give(Kind::Sales, "book,buyr\n1,Asha", "--heading buyer=name")
        .refused_for("no column is headed 'buyer'");
    assert!(
        hall.give(Kind::Sales, "book\n1", "--heading book=bok").refused_for("gives no role").contains("book")
    );
}

#[test]
fn a_csv_file_with_accents_has_the_mark_that_excel_needs_and_a_stream_has_none() {
    let hall = Hall::new();
    for (name, start) in [("Zoë", "\u{feff}prize,"), ("Zoe", "prize,")] {
        let sales = format!("book,name\n1,{name}");
        hall.give(Kind::Sales, &sales, "-o won.csv --force").exits(0);
        assert!(hall.0.text("won.csv").starts_with(start));
        assert!(hall.give(Kind::Sales, &sales, "--format csv").out.starts_with("prize,"));
    }
}
