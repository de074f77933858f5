//! No ticket is issued twice, wherever the earlier top-up went.

use std::collections::BTreeSet;
use std::process::Stdio;

use crate::support::{Ran, Sandbox};

fn first_run() -> Sandbox {
    let sandbox = Sandbox::after("bingo --books 2 --games 2 --seed demo -o a.pdf");
    std::fs::create_dir(sandbox.path("far")).unwrap();
    std::fs::create_dir(sandbox.path("farther")).unwrap();
    sandbox
}

#[track_caller]
fn continues_at(sandbox: &Sandbox, line: &str, first: u32) {
    let ran = sandbox.ok(&format!("bingo --continue {line}"));
    assert!(
        ran.fact("Serials").starts_with(&format!("BWXV-{first:04} ")) && !ran.err.contains("warning"),
        "{line}: {}",
        ran.err
    );
}

#[test]
fn the_next_top_up_starts_after_any_that_made_pages() {
    let sandbox = first_run();
    continues_at(&sandbox, "a.run.toml -o -", 5);
    continues_at(&sandbox, "a.run.toml -o far/b.pdf", 9);
    continues_at(&sandbox, "a.run.toml -o farther/c.pdf", 13);
    continues_at(&sandbox, "far/b.run.toml -o far/d.pdf", 17);
    continues_at(&sandbox, "far/d.run.toml -o -", 21);
    continues_at(&sandbox, "farther/c.run.toml -o farther/e.pdf", 25);
    continues_at(&sandbox, "a.run.toml -o f.pdf", 29);
    ["f.pdf", "f.run.toml", "f.seeds.csv"].iter().for_each(|name| sandbox.remove(name));
    continues_at(&sandbox, "a.run.toml -o g.pdf", 33);
    sandbox
        .ok("winners --list a.seeds.csv --game 1 --called 5")
        .says("a.top-ups.toml printed BWXV-0005 to BWXV-0008 too")
        .says("e.run.toml printed");
    sandbox
        .ok("bingo --seed demo --start 5 --games 2 -n 2 -o h.pdf")
        .says("same tickets again as a.top-ups.toml did");
}

#[test]
fn a_renamed_record_still_counts_with_no_notes_at_all() {
    for name in ["b.run (1).toml", "Copy of record.TOML"] {
        let sandbox = first_run();
        sandbox.ok("bingo --seed demo --start 5 --books 1 --games 2 -o b.pdf");
        std::fs::rename(sandbox.path("b.run.toml"), sandbox.path(name)).unwrap();
        sandbox.write("mine.toml", "title = 'not a record'");
        continues_at(&sandbox, "a.run.toml -o c.pdf", 7);
        sandbox.ok("verify b.seeds.csv").says("VERIFIED");
    }
}

#[test]
fn after_a_text_top_up_the_same_tickets_come_with_a_warning_and_the_way_past() {
    for output in ["--format lines", "-o b.csv"] {
        let sandbox = first_run();
        continues_at(&sandbox, &format!("a.run.toml -n 4 {output}"), 5);
        let again = sandbox
            .ok("bingo --continue a.run.toml --books 1 --format csv")
            .says("written as text: BWXV-0005 to BWXV-0006");
        assert!(again.says("--start 9").fact("Serials").starts_with("BWXV-0005"));
        continues_at(&sandbox, "a.run.toml --start 9 -o c.pdf", 9);
        sandbox
            .ok("bingo --continue a.run.toml --start 11 -o d.pdf")
            .says("same tickets again as c.run.toml did");
        sandbox.refuses("bingo --continue a.run.toml --start 20", "middle of a book");
    }
}

#[test]
fn a_refused_top_up_uses_up_no_numbers() {
    let sandbox = first_run();
    sandbox.write("b.pdf", "mine");
    sandbox.write("b.csv", "mine");
    let before = sandbox.files();
    for line in ["-o b.pdf", "-o b.csv", "--title 🎉", "-o a.pdf --force"] {
        sandbox.run(&format!("bingo --continue a.run.toml {line}")).exits(2);
        assert!(sandbox.files() == before, "{line}: {:?}", sandbox.names());
    }
    sandbox.refuses("bingo --continue a.run.toml -o a.pdf --force", "a.run.toml is this command's own input");
}

#[test]
fn top_ups_at_the_same_moment_get_different_sheets() {
    let sandbox = first_run();
    sandbox.ok("bingo --continue a.run.toml -o far/b.pdf");
    let start = |index: usize| {
        let (record, output) =
            (["a", "far/b"][index % 2], if index < 4 { format!("{index}.pdf") } else { "-".into() });
        let line = format!("bingo --continue {record}.run.toml --books 200 -o {output}");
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
fn where_no_note_can_be_written_it_warns_and_spoils_nothing() {
    let sandbox = first_run();
    sandbox.write("a.top-ups.toml", "format = 1\n[[top-up");
    sandbox
        .ok("bingo --continue a.run.toml -o -")
        .says("cannot be read")
        .says("could not be noted")
        .says("--start 9");
    assert_eq!(sandbox.text("a.top-ups.toml"), "format = 1\n[[top-up");
    sandbox
        .pipe("bingo --continue - -o b.pdf", sandbox.bytes("a.run.toml"))
        .exits(0)
        .says("could not be noted");
}

#[test]
fn a_template_changes_only_what_it_says() {
    let sandbox = Sandbox::after(
        "bingo --title Fete --paper letter --gutter 8 --mono --colours green --cover --organiser-pack -o a.pdf",
    );
    let record_after = |flags: &str| {
        sandbox.ok(&format!("bingo --continue a.run.toml {flags} -o b.pdf --force"));
        sandbox.text("b.run.toml")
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
    assert!(sandbox.text("d.run.toml").contains("accent = \"Blue"));
}

/// Never edit these files: every later release must read them.
#[test]
fn stored_notes_and_a_record_with_spare_tickets_still_open() {
    let sandbox = Sandbox::new();
    ["run.toml", "seeds.csv", "top-ups.toml"]
        .iter()
        .for_each(|end| sandbox.copy_in(&format!("format-2/night.{end}")));
    sandbox
        .ok("winners --list night.seeds.csv --called 5")
        .says("--void BWXV-0002-5,BWXV-0002-6")
        .says("is proved against");
    sandbox.ok("bingo --continue night.run.toml -o -").says("BWXV-0005 to BWXV-0006").says("--start 7");
}

#[test]
fn no_top_up_replaces_the_notes() {
    let sandbox = Sandbox::after("bingo -o a.pdf");
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    sandbox.refuses("bingo --continue a.run.toml --format csv -o a.top-ups.toml --force", "own input");
}
