//! `check`, `winners`, `show` and `verify` on evidence that was changed, or is missing.

use serde_json::Value;

use crate::support::{Sandbox, fingerprint_of, rows};

const RUN: &str = "bingo --books 10 --games 2";

struct Night {
    sandbox: Sandbox,
    list: String,
    record: String,
    fingerprint: String,
    /// Another run's list, under this run's batch letters.
    forged: String,
}

impl Night {
    fn new() -> Self {
        let sandbox = Sandbox::after(&format!("{RUN} --seed s1 -o n.pdf"));
        let (list, record) = (sandbox.text("n.seeds.csv"), sandbox.text("n.run.toml"));
        let other = sandbox.ok(&format!("{RUN} --seed forger --format csv")).out;
        let forged = other.replace(&rows(&other)[0]["serial"][..4], &rows(&list)[0]["serial"][..4]);
        Self { sandbox, fingerprint: fingerprint_of(&list), list, record, forged }
    }

    fn with_first_sheet_forged(&self) -> String {
        self.forged.lines().take(7).chain(self.list.lines().skip(7)).map(|line| format!("{line}\n")).collect()
    }

    /// Claims a line for `ticket` on the top row that the file gives it.
    fn claim(&self, ticket: &str, file: &str, flags: &str) -> Value {
        let listed = self.sandbox.rows(file);
        let top = &listed.iter().find(|row| row["serial"].ends_with(&format!("0{ticket}"))).unwrap()["top"];
        let line = format!(
            "check {ticket} --list {file} --game 1 --called '{top}' --prize line --format json {flags}"
        );
        self.sandbox.run(&line).json()
    }

    #[track_caller]
    fn assert_all_refuse(&self, ticket: &str, file: &str, flags: &str) {
        let claim = self.claim(ticket, file, flags);
        assert_eq!((&claim["verdict"], &claim["proved"]), (&"altered".into(), &false.into()), "{claim:#}");
        let row = self.sandbox.rows(file).into_iter().find(|row| row["serial"] == claim["serial"]).unwrap();
        let winners =
            format!("winners --list {file} --game 1 --called '{}' --format csv {flags}", row["top"]);
        assert_eq!(self.sandbox.run(&winners).exits(1).out, "prize,serial,call,number\n");
        let shown = self
            .sandbox
            .run(&format!("show {ticket} --list {file} --format csv {flags}"))
            .exits(1)
            .says("ALTERED");
        assert!(
            !shown.out.contains(&format!("{},{},{},{}", row["seed"], row["book"], row["game"], row["top"]))
        );
        self.sandbox.run(&format!("verify {file} {flags}")).exits(1).says("FAILED");
    }
}

#[test]
fn a_fingerprint_pasted_into_the_record_proves_nothing() {
    let night = Night::new();
    let list = night.with_first_sheet_forged();
    night.sandbox.write("n.seeds.csv", &list);
    night.sandbox.write("n.run.toml", night.record.replace(&night.fingerprint, &fingerprint_of(&list)));
    night.assert_all_refuse("1-1", "n.seeds.csv", "");
    night.assert_all_refuse("1-1", "n.seeds.csv", &format!("--fingerprint '{}'", fingerprint_of(&list)));
    let neighbour = night.claim("3-1", "n.seeds.csv", "");
    assert!(
        neighbour["verdict"] == "wins"
            && neighbour["warnings"][0].as_str().unwrap().contains("does not verify")
    );
}

#[test]
fn a_list_that_was_replaced_whole_wins_nothing_under_any_name() {
    for name in ["n.seeds.csv", "n.csv"] {
        let night = Night::new();
        night.sandbox.write(name, &night.forged);
        night.assert_all_refuse("1-1", name, "");
        night.sandbox.ok(&format!("{RUN} --seed forger -o other.pdf"));
        night.sandbox.write(name, night.sandbox.text("other.seeds.csv"));
        night.assert_all_refuse("1-1", name, "");
    }
}

#[test]
fn a_sheet_that_is_added_as_a_run_of_its_own_wins_nothing() {
    let night = Night::new();
    let (sandbox, players) = (&night.sandbox, format!("--fingerprint '{}'", night.fingerprint));
    let added = sandbox.ok("bingo --games 2 --books 1 --start 21 --seed forger --format csv").out;
    let rows_of = |list: &str| list.split_once('\n').unwrap().1.to_owned();
    for file in ["n.seeds.csv", "n.csv"] {
        sandbox.write(file, night.list.clone() + &rows_of(&added));
        night.assert_all_refuse("21-1", file, &players);
        assert_eq!(night.claim("1-1", file, &players)["verdict"], "wins");
        // With no fingerprint this may be two honest lists, pasted together.
        assert_eq!(night.claim("21-1", file, "")["proved"], false);

        sandbox.write(file, added.clone() + &night.list.lines().skip(7).collect::<Vec<_>>().join("\n"));
        night.assert_all_refuse("21-1", file, "");
    }

    // As a top-up of the same batch, where there is no record to know its seeds.
    let top_up = added.replace(&rows(&added)[0]["serial"][..4], &rows(&night.list)[0]["serial"][..4]);
    std::fs::remove_file(sandbox.path("n.run.toml")).unwrap();
    sandbox.write("n.csv", night.list.clone() + &rows_of(&top_up));
    night.assert_all_refuse("21-1", "n.csv", &players);
    let both = format!("{players} --fingerprint '{}'", fingerprint_of(&top_up));
    assert_eq!(night.claim("21-1", "n.csv", &both)["verdict"], "wins");
}

#[test]
fn a_sheet_cannot_change_its_game_by_changing_its_run() {
    let night = Night::new();
    let moved = night.list.lines().enumerate().map(|(line, text)| match line {
        1..=6 => text.replace("0001-0020", "0001-0001"),
        7..=12 => text.replace("0001-0020", "0002-0020").replace(",1,2,", ",1,1,"),
        _ => text.replace("0001-0020", "0002-0020"),
    });
    let moved = moved.collect::<Vec<_>>().join("\n");
    for name in ["n.csv", "from-Ann.csv"] {
        night.sandbox.write(name, &moved);
        night.assert_all_refuse("2-1", name, "");
    }
}

#[test]
fn games_edited_in_both_list_and_record_are_caught_by_either_fingerprint() {
    let night = Night::new();
    let list = night.sandbox.ok("bingo --books 10 --book-size 2 --seed s1 --format csv").out;
    let record = night.record.replace("games = 2", "games = 1");
    night.sandbox.write("n.seeds.csv", &list);
    night.sandbox.write("n.run.toml", &record);
    night.assert_all_refuse("2-1", "n.seeds.csv", "");
    night.sandbox.write("n.run.toml", record.replace(&night.fingerprint, &fingerprint_of(&list)));
    night.assert_all_refuse("2-1", "n.seeds.csv", &format!("--fingerprint '{}'", night.fingerprint));
}

#[test]
fn with_no_record_a_players_fingerprint_is_the_proof_and_a_copied_sheet_is_caught() {
    let night = Night::new();
    let flag = format!("--fingerprint '{}'", night.fingerprint);
    night.sandbox.remove("n.run.toml");
    let claim = night.claim("1-1", "n.seeds.csv", &flag);
    assert!(
        claim["proved"] == true
            && claim["proof"][0].as_str().unwrap().ends_with("against the fingerprint given")
    );
    night.sandbox.write("n.seeds.csv", night.with_first_sheet_forged());
    night.assert_all_refuse("1-1", "n.seeds.csv", &flag);

    let lines: Vec<&str> = night.list.lines().collect();
    let third_as_first = lines[13..19].join("\n").replace("-0003-", "-0001-").replace(",2,1,", ",1,1,");
    night.sandbox.write("n.seeds.csv", [lines[0], &third_as_first, &lines[7..].join("\n")].join("\n"));
    night.assert_all_refuse("1-1", "n.seeds.csv", "");
}

#[test]
fn every_report_says_what_the_list_was_proved_against() {
    let night = Night::new();
    let game = format!("--list n.seeds.csv --game 1 --called '{}'", rows(&night.list)[0]["top"]);
    let reports = || {
        let mut texts = ["check 1-1", "check 1-1 --format json", "winners", "winners --format json"]
            .map(|command| night.sandbox.ok(&format!("{command} {game}")).out)
            .to_vec();
        night.sandbox.ok(&format!("winners {game} -o w.pdf --force"));
        texts.push(night.sandbox.pages("w.pdf")[0].text());
        texts
    };
    let assert_all_say = |parts: &[&str]| {
        for text in reports() {
            // A PDF loses the space at which a line breaks.
            assert!(
                parts.iter().all(|part| text.replace(' ', "").contains(&part.replace(' ', ""))),
                "{parts:?}: {text}"
            );
        }
    };
    assert_all_say(&["is proved against the run record n.run.toml", "any one whole row"]);
    night.sandbox.ok("show 1-1 --list n.seeds.csv").says("is proved against the run record n.run.toml");

    night.sandbox.write("n.run.toml", &night.record[..400]);
    for line in [&format!("check 1-1 {game}"), "show 1-1 --list n.seeds.csv", "verify n.seeds.csv"] {
        night.sandbox.refuses(line, "n.run.toml");
    }
    night.sandbox.remove("n.run.toml");
    assert_all_say(&["NOT PROVED", "there is no run record", "taken from the set 'uk'"]);

    night.sandbox.write("n.run.toml", night.record.replace("rows = [1, 2, 3]", "rows = [1]"));
    night.sandbox.run(&format!("check 1-1 {game} --prize full-house")).exits(1).says("ALTERED");
}

#[test]
fn the_order_of_lists_never_chooses_the_prizes() {
    let sandbox = Sandbox::after("bingo --seed demo -o a.pdf");
    sandbox.ok("bingo --seed s --prize-set tambola -o b.pdf");
    for lists in ["--list a.seeds.csv b.seeds.csv", "--list b.seeds.csv --list a.seeds.csv"] {
        let check = format!("check BWXV-1-1 {lists} --called 5");
        assert!(
            sandbox
                .refuses(&check, "'tambola' in b.run.toml, and 'uk' in a.run.toml")
                .contains("--prize-set")
        );
        assert_eq!(sandbox.ok(&format!("{check} --prize-set uk")).fact("Prize set"), "uk");
        sandbox.run(&format!("{check} --prize full-house")).exits(1).says("has NOT won FULL HOUSE");
    }
}

#[test]
fn the_pack_gives_each_prizes_rule() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "p.toml",
        sandbox.ok("template tambola").out.replace("\nranks = [1, 15]", "\nranks = [2, 11]\nplace = 2"),
    );
    sandbox.ok("bingo --prize-set p.toml --organiser-pack -o a.pdf");
    let text = sandbox.pages("a.organiser.pdf")[0].text();
    for part in [
        "tambola (changed from the built-in set)",
        "Early five: any 5 numbers",
        "Middle line: every number in row 2",
        "Corners: the 1st and 5th number of row 1; the 1st and 5th number of row 3",
        "Lunch: every number in columns 4, 5 and 6",
        "Temperature: the 2nd and 11th number by size, in place 2",
        "Full house: all 15 numbers",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

#[test]
fn a_ticket_that_finishes_on_this_call_did_not_finish_earlier() {
    let night = Night::new();
    let listed = rows(&night.list);
    let check = format!(
        "check 3-1 --list n.seeds.csv --game 1 --prize line --called '{} {}'",
        listed[0]["top"], listed[1]["top"]
    );
    let result = &night.sandbox.run(&format!("{check} --format json")).json()["results"][0];
    assert_eq!(result["earlier"], Value::from([listed[0]["serial"].as_str()]));
    assert_eq!(result["on_last_call"], Value::from([listed[1]["serial"].as_str()]));
    night
        .sandbox
        .run(&check)
        .says(&format!("1 other ticket finished on the last call: {}", listed[1]["serial"]));
}

#[test]
fn a_sheets_verdict_fits_a_small_window_and_is_also_its_last_line() {
    let night = Night::new();
    let report = night
        .sandbox
        .ok(&format!("check 1 --list n.seeds.csv --game 1 --called '89 {}'", rows(&night.list)[3]["top"]))
        .out;
    let lines: Vec<&str> = report.lines().collect();
    assert!(
        lines.len() < 24 && lines[0].contains("LINE (ticket 4)") && lines[0] == lines[lines.len() - 1],
        "{report}"
    );
    assert!(report.contains("-0001-4, from its seed"));
}

#[test]
fn a_run_column_that_a_spreadsheet_counted_up_is_reported_in_brief() {
    let sandbox = Sandbox::after("bingo -n 3000 --seed demo -o a.pdf");
    let list = sandbox.text("a.seeds.csv");
    let dragged =
        (2999..).zip(list.lines()).map(|(last, line)| line.replace("0001-3000", &format!("0001-{last}\n")));
    sandbox.write("a.seeds.csv", dragged.collect::<String>().replacen("run", "run\n", 1));
    let ran = sandbox.run("check 1-1 --list a.seeds.csv --called '70 16 83 41 61' --prize line").exits(1);
    assert!(ran.says("does not verify").says("17,988 more runs").out.lines().count() < 40);

    // Made again in full, either would take far longer than any test is given.
    sandbox.ok("sudoku -n 3 --difficulty expert --seed demo -o s.pdf");
    let list = sandbox.text("s.seeds.csv");
    for changed in [list.replacen("-0003\n", "-900003\n", 1), list.replace("-0003", "-900003")] {
        sandbox.write("s.seeds.csv", changed);
        sandbox.run("verify s.seeds.csv").exits(1).says("missing");
    }
}

#[test]
fn the_record_to_sign_is_written_whatever_its_words_hold() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/hebrew.ttf");
    sandbox
        .write("p.toml", "name = '奖'\n[[prize]]\nname = \"a\\u202Eb\"\ntitle = 'Top 喜'\nany-numbers = 1\n");
    sandbox.ok("bingo --seed demo --prize-set p.toml --title שלום --font hebrew.ttf -o 宾果.pdf");
    sandbox.remove("hebrew.ttf");
    let winners = "winners --list 宾果.seeds.csv --called 16";
    sandbox.ok(&format!("{winners} -o w.pdf")).says("hebrew.ttf, is missing");
    let text = sandbox.pages("w.pdf")[0].text();
    assert!(
        ["Top [U+559C]: call 1", "[U+5BBE][U+679C].run.toml", "[U+05E9]"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );

    assert_eq!(
        sandbox.ok(&format!("{winners} --format csv")).out,
        "prize,serial,call,number\na\\u{202e}b,BWXV-0001-1,1,16\n"
    );
    for line in [
        format!("{winners} --format json"),
        "check 1-1 --list 宾果.seeds.csv --called 16 --format json".into(),
    ] {
        let ran = sandbox.ok(&line);
        assert!(!ran.out.contains('\u{202e}') && ran.json().to_string().contains("a\u{202e}b"));
    }
}
