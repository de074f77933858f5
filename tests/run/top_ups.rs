//! No ticket is issued twice, wherever the earlier top-up went.

use std::collections::BTreeSet;
use std::process::Stdio;

use crate::support::{Ran, Sandbox};

fn first_run() -> Sandbox {
    let sandbox = Sandbox::after("bingo --books 2 --games 2 --seed demo -o a.pdf");
    std::fs::create_dir(sandbox.path("far")).unwrap();
    sandbox
}

#[test]
fn every_top_up_is_in_the_one_record_and_uses_up_its_numbers() {
    let sandbox = first_run();
    let outputs =
        ["-o b.pdf", "-o far/c.pdf", "-o -", "--format csv", "--format csv", "-o d.txt", "-o e.csv"];
    for (index, output) in outputs.iter().enumerate() {
        let ran = sandbox.ok(&format!("bingo --continue a.run.toml {output}"));
        assert!(ran.fact("Serials").starts_with(&format!("BWXV-{:04}", 5 + 4 * index)), "{output}");
    }
    assert_eq!(
        sandbox.names().join(" ").replace(" far", ""),
        "a.pdf a.run.toml a.seeds.csv b.pdf b.seeds.csv d.seeds.csv d.txt e.csv"
    );
    let verified = sandbox.ok("verify a.run.toml").says("VERIFIED").says("b.seeds.csv").says("e.csv");
    assert_eq!(verified.out.matches("Agrees with").count(), 8);
    sandbox.ok("bingo --continue b.seeds.csv -o f.pdf").says("BWXV-0033 to BWXV-0036");
}

#[test]
fn a_refused_top_up_uses_up_no_numbers() {
    let sandbox = first_run();
    sandbox.write("thesis.pdf", "years of work");
    sandbox.write("night.toml", "[[game]]\nname = 'Other'");
    let before = sandbox.files();
    for (flags, cause) in [
        ("-o thesis.pdf", "already exists"),
        ("-o a.pdf --force", "a top-up never replaces a run"),
        ("--start 3 --format csv", "the run already has BWXV-0003 to BWXV-0004"),
        ("--prize-set tambola", "--prize-set: it differs"),
        ("--programme night.toml", "--programme: it differs"),
    ] {
        sandbox.refuses(&format!("bingo --continue a.run.toml {flags}"), cause);
        assert!(sandbox.files() == before, "{flags}");
    }
    sandbox
        .pipe("bingo --continue - --format csv", sandbox.bytes("a.run.toml"))
        .refused_for("must be a file");
    sandbox.ok("bingo --continue a.run.toml --start 9 --prize-set uk -o b.pdf");
}

#[test]
fn a_copy_of_the_record_that_lacks_a_printing_is_out_of_date() {
    let sandbox = first_run();
    let old = sandbox.bytes("a.run.toml");
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    sandbox.write("a.run (1).toml", &old);
    sandbox.refuses(
        "bingo --continue 'a.run (1).toml' -o far/c.pdf",
        "lacks the printing BWXV-0005-0008, which a.run.toml has",
    );
    let winners = "winners --game 1 --called 5 --run";
    sandbox.refuses(&format!("{winners} 'a.run (1).toml'"), "is out of date");
    sandbox.ok(&format!("{winners} 'a.run (1).toml' --printing 1"));
    sandbox.remove("a.run (1).toml");
    sandbox.write("a.run.toml", old);
    for line in [
        "bingo --continue a.run.toml",
        "verify a.run.toml",
        "call --list a.seeds.csv --log n.log",
        "check 5-1 --run a.run.toml --game 1 --called 5",
        "check 5-1 --list b.seeds.csv --game 1 --called 5",
    ] {
        sandbox.refuses(line, "a.run.toml is out of date");
    }
}

#[test]
fn a_run_that_is_made_again_keeps_its_top_ups() {
    let sandbox = first_run();
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    let again = "bingo --games 2 --seed demo -o a.pdf";
    sandbox.ok(&format!("{again} --books 2 --title New"));
    sandbox.refuses(
        &format!("{again} --books 3 --force"),
        "a top-up of this run already has BWXV-0005 to BWXV-0006",
    );
    sandbox.ok(&format!("{again} --books 1 --force"));
    sandbox.ok("bingo --continue a.run.toml -o c.pdf").says("BWXV-0009 to BWXV-0010");
}

#[test]
fn top_ups_at_the_same_moment_get_different_sheets() {
    let sandbox = first_run();
    sandbox.ok("bingo --continue a.run.toml -o far/b.pdf");
    let start = |index: usize| {
        let (record, output) = (
            ["a.run.toml", "a.seeds.csv"][index % 2],
            if index < 4 { format!("{index}.pdf") } else { "-".into() },
        );
        let line = format!("bingo --continue {record} --books 200 -o {output}");
        sandbox.command(&line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let running: Vec<_> = (0..6).map(start).collect();
    let serials: BTreeSet<String> = running
        .into_iter()
        .map(|child| Ran::from(child.wait_with_output().unwrap()).exits(0).fact("Serials")[..9].into())
        .collect();
    assert_eq!(serials, (0..6).map(|index| format!("BWXV-{:04}", 9 + 400 * index)).collect());
    assert!(!sandbox.names().iter().any(|name| name.starts_with('.')));
}

#[test]
fn a_template_changes_only_what_it_says() {
    let sandbox = Sandbox::after(
        "bingo --title Fete --paper letter --gutter 8 --mono --colours green --cover --organiser-pack -o a.pdf",
    );
    let last_printing = |record: &str| sandbox.text(record).rsplit("[[printing]]").next().unwrap().to_owned();
    let record_after = |flags: &str| {
        sandbox.ok(&format!("bingo --continue a.run.toml {flags} -o b.pdf --force"));
        last_printing("a.run.toml")
    };
    let kept = [
        "title = \"Fete\"",
        "paper = \"letter\"",
        "gutter = 8.0",
        "mono = true",
        "accent = \"Green",
        "cover = true",
        "organiser-pack = true",
    ];
    sandbox.write("tinted.toml", "blank-tint = 14");
    for template in ["colour", "tinted.toml"] {
        let record = record_after(&format!("--template {template}"));
        assert!(
            kept.iter().all(|line| record.contains(line)) && record.contains("blank-tint = 14.0"),
            "{record}"
        );
    }
    sandbox.write("plain.toml", "paper = 'a4'\ngutter = 0\nmono = false\naccent = 'black'");
    let record = record_after("--template plain.toml --no-cover --no-organiser-pack");
    assert_eq!(kept.map(|line| record.contains(line)), [true, false, false, false, false, false, false]);
    assert!(record_after("--no-mono").contains("mono = false"));

    sandbox.write("whole.toml", sandbox.ok("template colour").out);
    sandbox
        .ok("bingo --continue a.run.toml --template whole.toml -o c.pdf")
        .says("empties the title, which was 'Fete'");
    sandbox.ok("bingo -o plain.pdf");
    sandbox.ok("bingo --continue plain.run.toml --template colour -o d.pdf");
    assert!(last_printing("plain.run.toml").contains("accent = \"Blue"));
}

/// Never edit these files: every later release must read them.
#[test]
fn stored_notes_keep_their_numbers_and_spare_tickets_stay_in_play() {
    let sandbox = Sandbox::new();
    ["run.toml", "seeds.csv", "top-ups.toml"]
        .iter()
        .for_each(|end| sandbox.copy_in(&format!("format-2/night.{end}")));
    for _before_and_after_it_is_written_back in 0..2 {
        sandbox
            .ok("winners --list night.seeds.csv --printing 1 --called 5")
            .says("--void BWXV-0002-5,BWXV-0002-6")
            .says("12 tickets");
        assert!(sandbox.ok("bingo --continue night.run.toml -o -").fact("Serials").as_str() >= "BWXV-0007");
    }
}

#[test]
fn a_stored_run_is_written_back_as_one_record() {
    let sandbox = Sandbox::holding("format-2/gala");
    let reports = |from: &str| {
        ["--printing 1", "--printing 2", "--printing 3"].map(|flags| {
            sandbox.ok(&format!("reprint {from} {flags} -o again.pdf --force"));
            sandbox.bytes("again.pdf")
        })
    };
    let before = reports("gala.run.toml");
    assert!(before == reports("elsewhere/door.run.toml"));
    sandbox.ok("verify gala.run.toml").says("NOT COVERED");
    sandbox
        .ok("bingo --continue elsewhere/door.run.toml --books 1 -o next.pdf")
        .says("SNKN-0015 to SNKN-0016")
        .says("now with printing 7");
    assert!(before == reports("late.run.toml"));

    let alone = Sandbox::new();
    alone.write("gala.run.toml", sandbox.bytes("gala.run.toml"));
    alone
        .ok("check 5-1 --run gala.run.toml --printing 2 --round 1 --called 5")
        .says("Asha Rao")
        .says("NOT COVERED");
    assert_eq!(
        alone.ok("winners --run gala.run.toml --printing 5 --game 1 --called 5").fact("Prize set"),
        "tambola"
    );
    assert!(
        !alone
            .ok("winners --run gala.run.toml --printing 7 --game 1 --called 5")
            .says("Hill Farm")
            .out
            .contains("NOT COVERED")
    );
}

#[test]
fn stored_notes_that_cannot_be_read_stop_a_top_up() {
    let sandbox = Sandbox::holding("format-2/gala");
    sandbox.write("gala.top-ups.toml", "format = 1\n[[top-up");
    sandbox.refuses("bingo --continue gala.run.toml -o next.pdf", "gala.top-ups.toml");
}

#[test]
fn a_stored_series_goes_on_after_a_top_up_that_only_a_note_tells_of() {
    let sandbox = Sandbox::holding("format-2/weekly");
    sandbox
        .ok("sudoku --continue january.run.toml --difficulty hard -n 1 -o next.pdf")
        .says("PFMM-0003")
        .says("now with printing 4");
}
