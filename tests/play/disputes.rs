//! A dispute months later needs only what bears on it, and nothing replaces what might.

use crate::support::Sandbox;

const TOP: &str = "--called '70 16 83 41 61'";
const SEED: &str = "B1-00T6-CY3D-F3KZ-Y3V5";

/// Two printings, and a night on which Asha, a guest of the second, was paid.
fn played() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("night.toml", "[[game]]\nawards = [{ prize = 'line', money = '£30' }]");
    sandbox.write("guests.txt", "Asha Rao\nZoë");
    sandbox.ok("bingo --books 2 --book-size 2 --seed demo --programme night.toml -o a.pdf");
    sandbox.ok("bingo --continue a.run.toml --guests guests.txt -o b.pdf");
    let calls = sandbox.row("b.seeds.csv", "0005-1")["top"].replace(' ', "|");
    sandbox.play("--run a.run.toml --manual --sold-sheets 1,3-5", &format!("start|{calls}|5-1|award|end"));
    sandbox
}

fn only(from: &Sandbox, names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    names.iter().for_each(|name| sandbox.write(name, from.bytes(name)));
    sandbox
}

#[test]
fn the_record_alone_judges_any_ticket() {
    let sandbox = only(&played(), &["a.run.toml"]);
    sandbox.ok(&format!("check 1-1 --run a.run.toml --prize line {TOP}")).says("YES").says("£30");
    sandbox.ok("show 5-2 --run a.run.toml").says("is for Zoë");
    sandbox.ok("verify a.run.toml").says("VERIFIED");
    for command in [&format!("winners {TOP}"), "forecast", "call --log n.log"] {
        sandbox.refuses(&format!("{command} --run a.run.toml"), "nothing says which are in play");
        assert!(sandbox.refuses(command, "this folder has a.run.toml").contains("--run"));
        sandbox.ok(&format!("{command} --run a.run.toml --printing 2"));
    }
    sandbox.refuses("forecast --run a.run.toml --printing 3", "outside printings 1 to 2");
}

#[test]
fn a_prize_with_places_needs_to_know_every_ticket_in_play() {
    let sandbox = Sandbox::after("tambola --seed demo -o a.pdf");
    sandbox.ok("tambola --continue a.run.toml -o b.pdf");
    sandbox.ok(&format!("check --list a.seeds.csv 1-1 --prize top-line {TOP}"));
    sandbox.write("places.toml", "[[prize]]\nname = 'second'\nany-rows = 1\nplace = 2");
    sandbox
        .refuses(&format!("check 1-1 --list a.seeds.csv --prize-set places.toml {TOP}"), "which are in play");
}

#[test]
fn a_log_alone_gives_who_was_paid() {
    let sandbox = only(&played(), &["n.log"]);
    sandbox.ok("winners --log n.log").says("BWXV-0005-1").says("Asha Rao").says("£30").says("no run record");
    assert!(sandbox.ok("winners --log n.log --format csv").out.contains("Asha Rao"));
    assert_eq!(sandbox.ok("winners --log n.log --format json").json()[0]["proved"], false);
    assert!(!sandbox.ok("winners --log n.log").out.contains("not given"));
    sandbox.ok("winners --log n.log -o paid.pdf");
    assert!(sandbox.pages("paid.pdf").iter().any(|page| page.text().contains("Asha Rao")));
    sandbox.refuses("check 5-1 --log n.log", "cannot read the night's tickets");
}

#[test]
fn a_log_needs_only_the_record_or_the_list_of_the_ticket() {
    let night = played();
    only(&night, &["n.log", "a.run.toml"]).ok("check 5-1 --log n.log --prize line").says("Asha Rao");
    let sandbox = only(&night, &["n.log", "a.seeds.csv"]);
    sandbox.run("check 1-1 --log n.log --list a.seeds.csv --prize line").exits(1).says("has NOT won");
    sandbox.run("check 2-1 --log n.log --list a.seeds.csv --prize line").exits(1).says("NOT SOLD");
    sandbox.refuses("check 5-1 --log n.log --list a.seeds.csv", "cannot read the night's tickets");
}

#[test]
fn a_log_finds_the_lists_of_a_lost_record_and_its_signed_head_proves_them() {
    let sandbox = only(&played(), &["n.log", "a.seeds.csv", "b.seeds.csv"]);
    let head = sandbox.ok("verify n.log").says("CONSISTENT").fact("Head");
    let ran = sandbox.ok(&format!("verify n.log a.seeds.csv b.seeds.csv --head '{head}'")).says("VERIFIED");
    assert!(!ran.out.contains("Not proved"), "{}", ran.out);
}

#[test]
fn a_log_has_just_the_printings_that_it_names() {
    let sandbox = played();
    sandbox.ok("bingo --continue a.run.toml --books 1 -o c.pdf");
    sandbox.run("check 7-1 --log n.log --run a.run.toml").exits(1).says("NOT IN THE LIST");
    sandbox.play("--run a.run.toml --printing 3", "sold 7|start 1|5");
    sandbox.ok("check 7-1 --log n.log").says("BWXV-0007-1 has completed nothing");
}

#[test]
fn a_seed_alone_is_complete_or_not_and_never_wins() {
    let sandbox = Sandbox::new();
    let claim = format!("check {SEED} --ticket 1 {TOP}");
    let ran =
        sandbox.ok(&format!("{claim} --prize line")).says("COMPLETE: ticket 1 of seed").says("Not proved");
    assert!(!ran.out.contains("YES") && !ran.out.contains("-0001"), "{}", ran.out);
    let json = sandbox.ok(&format!("{claim} --prize line --format json"));
    assert!(!json.out.contains("wins") && !json.out.contains("-0001"), "{}", json.out);
    assert_eq!((&json.json()["verdict"], &json.json()["proved"]), (&"complete".into(), &false.into()));
    sandbox.run(&format!("{claim} --prize full-house")).exits(1).says("has NOT completed");
    sandbox.ok(&format!("check {SEED} {TOP}")).says("LINE (ticket 1)");
    sandbox.refuses(&format!("{claim} --sold-sheets 1"), "no run record or seed list");
}

#[test]
fn a_reprint_looks_in_every_printing_and_says_what_it_holds() {
    let sandbox = played();
    let tickets =
        |name: &str| Vec::from_iter(sandbox.pages(name).iter().flat_map(|page| page.tickets("BWXV")));
    sandbox.ok("reprint a.run.toml --guest ' zoË' -o zoe.pdf").says("Zoë").says("2 of 2");
    assert_eq!(tickets("zoe.pdf"), ["5-2"]);
    assert!(sandbox.refuses("reprint a.run.toml --guest Zoe", "no guest 'Zoe'").contains("'Zoë'"));
    assert_eq!(sandbox.ok("reprint a.run.toml --serials BWXV-0003-4 -o one.pdf").fact("Books"), "2");
    assert_eq!(tickets("one.pdf")[0], "3-1");
    sandbox.refuses("reprint a.run.toml --book BWXV-0002", "is the serial of a sheet");
    sandbox.ok("reprint a.run.toml --book 2-3 -o both.pdf");
    assert_eq!((tickets("both.pdf").len(), tickets("both.printing-2.pdf").len()), (12, 2));
    sandbox.ok("reprint b.seeds.csv -o again.pdf");
    assert!(sandbox.bytes("again.pdf") == sandbox.bytes("b.pdf"));
    sandbox.write("night.toml", "[[game]]\nawards = [{ prize = 'line', money = '£3000' }]");
    sandbox.refuses(
        "reprint a.run.toml --programme night.toml",
        "not the programme that the run was printed with",
    );
}

#[test]
fn nothing_replaces_a_log_and_no_report_replaces_a_run() {
    let sandbox = played();
    sandbox.ok("bingo -n 2 -o c.svg");
    sandbox.ok("bingo --split -o d.pdf");
    sandbox.write("kept.csv", sandbox.bytes("b.seeds.csv"));
    let (before, piece) = (sandbox.files(), format!("d/{}", sandbox.names_in("d")[0]));
    let report = format!("winners --run a.run.toml --printing 1 {TOP} --force --format pdf -o");
    for writer in [&report, "bingo --force --format pdf -o", "sudoku --force --format csv -o"] {
        sandbox.refuses(&format!("{writer} n.log"), "is the log of a night");
    }
    for name in ["a.pdf", "b.pdf", "b.seeds.csv", "b.guests.csv", "c.run.toml", "c-1.svg", &piece, "kept.csv"]
    {
        sandbox.refuses(&format!("{report} {name}"), "is one of a run's files");
    }
    assert!(sandbox.files() == before);
    sandbox.write("won.pdf", "an earlier report");
    sandbox.ok(&format!("{report} won.pdf"));
}

#[test]
fn a_long_list_whose_header_was_sorted_to_the_end_is_still_a_list() {
    let sandbox = Sandbox::after("bingo -n 100 --seed demo -o a.pdf");
    let list = sandbox.text("a.seeds.csv");
    let (header, rows) = list.split_once('\n').unwrap();
    for name in ["a.seeds.csv", "kept.csv"] {
        sandbox.write(name, format!("{rows}{header}\n"));
    }
    sandbox.refuses(
        &format!("winners --run a.run.toml {TOP} --force --format pdf -o kept.csv"),
        "is one of a run's files",
    );
    sandbox.ok("bingo -n 100 --seed demo --title New -o a.pdf");
}
