//! `verify`, and `show` with a list.

use crate::support::{Sandbox, utf16};

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

fn each_row(list: &str, change: impl Fn(Vec<&str>) -> String) -> String {
    list.lines().map(|line| change(line.split(',').collect()) + "\n").collect()
}

#[test]
fn a_list_verifies_however_it_was_saved_again() {
    for line in ["bingo --books 3 --games 2", "bingo -n 3", "sudoku -n 9 --difficulty hard,easy,medium"] {
        let sandbox = Sandbox::new();
        let fingerprint = sandbox.ok(&format!("{line} -o a.pdf")).fact("Fingerprint");
        let list = sandbox.text("a.seeds.csv");
        let mut sorted = lines(&list);
        sorted[1..].sort_by_key(|line| line.split(',').nth(4).map(String::from));
        for (index, variant) in [
            format!("\u{feff}{}", list.replace('\n', "\r\n")).into_bytes(),
            list.replace('\n', "\r").trim_end().into(),
            utf16(&list.replace(',', "\t")),
            format!("sep=;\n{}", list.replace(',', ";")).into(),
            each_row(&list, |cells| format!("\"{}\"", cells.join("\",\""))).into(),
            each_row(&list, |cells| cells.join(" , ").replace(' ', "\u{a0}")).into(),
            format!("Winter \"Bingo\", 2027,,\n\n{}\n,,,,\nTotal,36\n", list.replace('\n', "\n\n")).into(),
            list.to_lowercase().into(),
            list.to_uppercase().into(),
            sorted.join("\n").into(),
            each_row(&list, |cells| cells.into_iter().rev().collect::<Vec<_>>().join(",")).into(),
            list.replacen('\n', ",notes\n", 1).replacen("3\n", "3,\"paid,\nin cash\"\n", 1).into(),
            list.lines().flat_map(|line| [b"caf\xe9,", line.as_bytes(), b"\n"].concat()).collect(),
            list.replace(",1,", ",1.00,").into(),
            format!("{list}Total,36,,54,#VALUE!,0,0,36\n").into(),
            [&sorted[1..], &sorted[..1]].concat().join("\n").into(),
            [&sorted[1..4], &sorted[..1], &sorted[4..]].concat().join("\n").into(),
            each_row(&list, |cells| format!("\"{}\"", cells.join(","))).into(),
            each_row(&list, |cells| format!("{};sold;", cells.join(","))).into(),
            each_row(&list, |cells| format!("\"{}\"\t", cells.join(","))).into(),
        ]
        .into_iter()
        .enumerate()
        {
            sandbox.write("a.seeds.csv", variant);
            assert_eq!(
                sandbox.ok("verify a.seeds.csv").says("VERIFIED").fact("Fingerprint"),
                fingerprint,
                "{line}: variant {index}"
            );
        }
    }
}

#[test]
fn every_kind_of_change_is_named() {
    let sandbox = Sandbox::after("bingo -n 3 --seed demo -o a.pdf");
    let list = sandbox.text("a.seeds.csv");
    let all = lines(&list);
    let without =
        |dropped: std::ops::Range<usize>| [&all[..dropped.start], &all[dropped.end..]].concat().join("\n");
    let seed = |row: usize| all[row].split(',').nth(1).unwrap();
    let sheet_2_as_1: Vec<String> =
        all[7..13].iter().map(|line| line.replacen("-0002-", "-0001-", 1)).collect();
    sandbox.remove("a.run.toml");
    for (changed, finding) in [
        (
            list.replacen("16 41", "17 41", 1),
            "line 2: BWXV-0001-1: top is '17 41 61 70 83', but its seed gives '16 41 61 70 83'",
        ),
        (
            list.replacen("16 41", "16 16 41", 1),
            "line 2: BWXV-0001-1: top is '16 16 41 61 70 83', not five numbers",
        ),
        (list.replacen(seed(1), seed(7), 1), "line 2: BWXV-0001-1"),
        (
            list.replacen("Y3V5", "Y3V6", 1).replace('\n', "\r\n\r\n"),
            "line 3: BWXV-0001-1: 'B1-00T6-CY3D-F3KZ-Y3V6' is not a printed seed",
        ),
        (list.replacen(",,1,", ",,2,", 1), "line 2: BWXV-0001-1: its seed, book or game differs"),
        (without(9..10), "missing: BWXV-0002-3"),
        (without(1..7), "missing: BWXV-0001"),
        (without(7..19), "missing: BWXV-0002 to BWXV-0003"),
        (format!("{list}{}", all[4]), "line 20: BWXV-0001-4: this serial is used twice, also on line 5"),
        (
            format!("{list}{}", all[1].replacen("0001", "0004", 1)),
            "line 20: BWXV-0004-1: it is not part of its run",
        ),
        (format!("{list}{}", all[1].replacen("BWXV-0001-1", "", 1)), "line 20: '' is not a serial"),
        (
            [&all[..1], &sheet_2_as_1, &all[7..]].concat().join("\n"),
            "line 8: BWXV-0002-1: it repeats BWXV-0001-1",
        ),
    ] {
        sandbox.write("a.seeds.csv", changed);
        sandbox.run("verify a.seeds.csv").exits(1).says("FAILED").says(finding);
    }
}

#[test]
fn a_forgery_that_agrees_with_itself_needs_a_witness() {
    let sandbox = Sandbox::new();
    let fingerprint = sandbox.ok("bingo -n 2 --seed demo -o a.pdf").fact("Fingerprint");
    let (genuine, record) = (sandbox.text("a.seeds.csv"), sandbox.text("a.run.toml"));
    let other = sandbox.ok("bingo -n 2 --seed forger --format csv").out;
    let other = other.replace(&lines(&other)[1][..4], "BWXV");
    let forged = [&lines(&genuine)[..7], &lines(&other)[7..]].concat().join("\n");
    let shortened = lines(&genuine)[..7].join("\n").replace("0001-0002", "0001-0001");
    // Tickets that the seed gives may be of a printing that this copy of the record lacks.
    for (list, exit, finding) in [(forged, 1, "line 8: BWXV-0002-1: seed is"), (shortened, 2, "out of date")]
    {
        sandbox.write("a.seeds.csv", list);
        sandbox.write("a.run.toml", &record);
        for line in [
            "verify a.seeds.csv",
            "check 2-1 --list a.seeds.csv --called 5",
            "winners --list a.seeds.csv --called 5",
        ] {
            sandbox.run(line).exits(exit).says(finding);
        }
        sandbox.remove("a.run.toml");
        sandbox.ok("verify a.seeds.csv").says("Not proved");
        sandbox.run(&format!("verify a.seeds.csv --fingerprint '{fingerprint}'")).exits(1);
    }
    sandbox.write("a.seeds.csv", genuine);
    sandbox
        .ok(&format!("verify a.seeds.csv --fingerprint {}", fingerprint.replace(' ', "").to_uppercase()))
        .says("VERIFIED");
}

#[test]
fn pasted_lists_verify_run_by_run() {
    let sandbox = Sandbox::after("bingo -n 2 --seed demo -o a.pdf");
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    sandbox.ok("sudoku -n 2 -o c.pdf");
    sandbox.write(
        "all.csv",
        ["a", "b", "c"]
            .map(|stem| format!("\u{feff}{}", sandbox.text(&format!("{stem}.seeds.csv"))))
            .concat(),
    );
    assert_eq!(sandbox.ok("verify all.csv").says("VERIFIED").out.matches("Agrees with").count(), 3);
    sandbox.ok("bingo -n 2 --start 4 --seed demo -o d.pdf --force");
    sandbox.run("verify all.csv d.seeds.csv").exits(1).says("serials used twice: BWXV-0004");
}

#[test]
fn a_changed_sudoku_and_a_file_that_is_no_list_are_called_that() {
    let sandbox = Sandbox::after("sudoku -n 2 -o a.pdf");
    let list = sandbox.text("a.seeds.csv");
    sandbox.write("a.seeds.csv", list.replacen("medium", "hard", 1));
    sandbox.run("verify a.seeds.csv").exits(1).says("level is 'hard', but its seed gives 'medium'");
    for (content, cause) in [
        ("", "not a seed list"),
        ("name,phone\nAnn,123\n", "not a seed list"),
        ("PK\u{3}\u{4}", "not a whole .xlsx or .ods spreadsheet"),
        (&list.replacen("level", "grade", 1), "no column 'level'"),
        (&lines(&list)[0], "no rows"),
    ] {
        sandbox.write("b.csv", content);
        sandbox.refuses("verify b.csv", cause);
    }
}

#[test]
fn show_says_whether_and_where_a_list_has_something() {
    let sandbox = Sandbox::after("bingo -n 3 --seed demo -o a.pdf");
    let seed = &sandbox.rows("a.seeds.csv")[6]["seed"];
    let ticket =
        sandbox.ok("show 2/3 --list a.seeds.csv").says("sheet BWXV-0002 at line 10").says("BWXV-0002-3");
    assert_eq!(ticket.out.matches('┏').count(), 1);
    assert_eq!(
        sandbox.ok(&format!("show {seed} --list a.seeds.csv")).says("BWXV-0002").out.matches('┏').count(),
        6
    );
    sandbox.run("show 9-1 --list a.seeds.csv").exits(1).says("NOT LISTED");
    sandbox.write("typo.csv", sandbox.text("a.seeds.csv").replacen("Y3V5", "Y3V6", 1));
    sandbox.run("show 1-1 --list typo.csv").exits(1).says("ALTERED: line 2");
    sandbox.ok("bingo --seed other -o b.pdf");
    sandbox.run(&format!("show {seed} --list b.seeds.csv")).exits(1).says("NOT LISTED").says("┏");
}

#[test]
fn separate_lists_are_compared_with_each_other() {
    let sandbox = Sandbox::new();
    let list = sandbox.ok("bingo --seed demo --format csv").out;
    sandbox.write("a.csv", &list);
    sandbox.write("again.csv", list.replace("0001", "0002"));
    sandbox.write("other.csv", list.replace(",,1,", ",1,1,"));
    sandbox.run("verify a.csv again.csv").exits(1).says("BWXV-0002-1: it repeats BWXV-0001-1");
    sandbox
        .run("show 1-1 --list a.csv --list other.csv")
        .exits(1)
        .says("other.csv gives BWXV-0001 differently");
}

#[test]
fn a_long_list_may_have_its_header_last_and_keeps_its_line_numbers() {
    let sandbox = Sandbox::after("bingo -n 100 --seed demo -o a.pdf");
    let mut all = lines(&sandbox.text("a.seeds.csv"));
    all.rotate_left(1);
    sandbox.write("a.seeds.csv", format!("Our \"list\n{}", all.join("\n")));
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
    sandbox.ok("show 1-3 --list a.seeds.csv").says("at line 4");
}

#[test]
fn a_list_may_be_a_spreadsheets_own_file() {
    for name in ["list.xlsx", "list.ods", "list-in-column-a.xlsx"] {
        let sandbox = Sandbox::new();
        sandbox.copy_in("format-1/bingo.run.toml");
        sandbox.copy_in(&format!("fixtures/{name}"));
        sandbox
            .ok(&format!("verify {name}"))
            .says("VERIFIED")
            .says("a2e9 c4ad c5e6 34e1 12b8 e1fd 4b91 33b8");
        sandbox.ok(&format!("show 1-3 --list {name}")).says("at line 4");
    }
}
