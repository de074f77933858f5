//! The files of a run, and the rule for replacing them.

use crate::support::Sandbox;

#[test]
fn a_run_writes_three_files_and_sums_them_up() {
    let sandbox = Sandbox::new();
    let ran = sandbox.ok("bingo -n 100 --seed demo").says("BWXV-0001 to BWXV-0100");
    assert_eq!(
        sandbox.names(),
        ["pdf", "run.toml", "seeds.csv"].map(|end| format!("bingo-BWXV-0001-0100.{end}"))
    );
    assert!(
        ran.out.is_empty()
            && sandbox.text("bingo-BWXV-0001-0100.run.toml").contains(&ran.fact("Fingerprint"))
    );
    assert_eq!(sandbox.ok("bingo -q -o 'St. Mary v1.2.pdf'").err, "");
    assert!(sandbox.path("St. Mary v1.2.seeds.csv").exists());
}

#[test]
fn only_the_same_tickets_replace_a_run_without_force() {
    let sandbox = Sandbox::after("bingo --seed one -o a.pdf");
    let before = sandbox.files();
    for other in ["--seed two", "--seed one -n 2", "--seed one --games 2"] {
        assert!(sandbox.refuses(&format!("bingo {other} -o a.pdf"), "already exists").contains("--force"));
        assert!(sandbox.files() == before);
    }
    let annotated = sandbox.text("a.seeds.csv").replace('\n', ",sold\n");
    sandbox.write("a.seeds.csv", &annotated);
    sandbox.ok("bingo --seed one --title New -o a.pdf");
    assert!(sandbox.pages("a.pdf")[0].text().contains("New"));
    assert_eq!((sandbox.text("a.seeds.csv"), sandbox.names().len()), (annotated, 3));

    sandbox.refuses("bingo --seed one --format pdf -o a.seeds.csv", "already exists");
    sandbox.refuses("tambola --seed one -o a.pdf", "has other guests or prizes");
    sandbox.write("mine.toml", "");
    sandbox.refuses("bingo --template mine.toml --format lines -o mine.toml --force", "own input");
    sandbox.write("thesis.pdf", "years of work");
    sandbox.refuses("bingo -o thesis.pdf", "thesis.pdf already exists");
    sandbox.refuses("bingo --format csv -o a.seeds.csv", "already exists");
    assert_eq!(sandbox.text("thesis.pdf"), "years of work");
}

#[test]
fn force_keeps_the_old_list_and_record() {
    let sandbox = Sandbox::new();
    let fingerprint = sandbox.ok("bingo --seed one -o a.pdf").fact("Fingerprint").replace(' ', "");
    let before = sandbox.files();
    sandbox.ok("bingo --seed two -o a.pdf --force").says("is kept as");
    for end in ["seeds.csv", "run.toml"] {
        assert_eq!(sandbox.bytes(&format!("a.{fingerprint}.{end}")), before[&format!("a.{end}")]);
    }
    sandbox.ok(&format!("verify a.seeds.csv a.{fingerprint}.seeds.csv")).says("VERIFIED");

    for line in ["bingo -o a.pdf --force", "bingo --format csv -o a.seeds.csv --force"] {
        sandbox.remove("a.pdf");
        let precious = format!("a list too damaged to read, before {line}");
        sandbox.write("a.seeds.csv", &precious);
        sandbox.ok(line);
        assert!(sandbox.files().values().any(|file| file == precious.as_bytes()));
    }
}

#[test]
fn an_output_that_cannot_be_a_file_is_refused_and_nothing_is_left() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("folder.pdf")).unwrap();
    std::fs::create_dir(sandbox.path("b.run.toml")).unwrap();
    sandbox.refuses("bingo -o folder.pdf --force", "is a folder");
    sandbox.refuses("bingo -o b.pdf --force", "cannot write b.run.toml");
    sandbox.refuses("bingo -o missing/a.pdf", "cannot write missing/a.pdf");
    assert_eq!(sandbox.names(), ["b.run.toml", "folder.pdf"]);
}

#[test]
fn a_file_that_only_has_the_name_of_one_of_the_runs_pdfs_is_not_replaced() {
    for (command, name) in [
        ("sudoku --solutions separate", "wk.solutions.pdf"),
        ("bingo --organiser-pack --cover --logo logo.png", "wk.organiser.pdf"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.copy_in("fixtures/logo.png");
        let line = format!("{command} --seed s -o wk.pdf");
        sandbox.ok(&line);
        sandbox.ok(&format!("{line} --title New"));
        sandbox.ok("sudoku --seed other -o other.pdf");
        for name in [name, "wk.pdf"] {
            for other in [b"years of work".to_vec(), sandbox.bytes("other.pdf")] {
                sandbox.write(name, &other);
                sandbox.refuses(&line, &format!("{name} already exists"));
                assert!(sandbox.bytes(name) == other);
            }
            sandbox.ok(&format!("{line} --force"));
        }
    }
}

#[test]
fn no_part_of_the_output_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("a.solutions.txt", "");
    sandbox.write("b.run.toml", "");
    sandbox.refuses(
        "sudoku --template a.solutions.txt --solutions separate -o a.txt --force",
        "a.solutions.txt is this command's own input",
    );
    sandbox.refuses("bingo --template b.run.toml -o b.pdf --force", "b.run.toml is this command's own input");
    assert_eq!(sandbox.names(), ["a.solutions.txt", "b.run.toml"]);
}

#[test]
fn a_record_always_reads_back() {
    let sandbox = Sandbox::after("bingo --title 'F\u{fffd}te' --seed '\u{fffd}' -o a.pdf");
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));

    sandbox.write("latin.run.toml", [&sandbox.bytes("a.run.toml")[..], b"title = \"F\xeate\""].concat());
    sandbox.refuses("reprint latin.run.toml", "not UTF-8");

    // Each line is short, but a record has the list on one.
    sandbox.write("long.toml", format!("[[prize]]\nname = 'a'\nrows = [{}]", "1,\n".repeat(30_000)));
    sandbox.ok("bingo --prize-set long.toml -o c.pdf");
    sandbox.ok("verify c.run.toml").says("VERIFIED");
}

#[test]
fn tambolas_help_gives_its_default_prizes() {
    let help = Sandbox::new().ok("tambola --help").out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        help.contains(
            "[default: the command's own for tambola, loto and tombola, else the game's usual one]"
        )
    );
}
