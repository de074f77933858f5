//! Tickets that are named by their code, their seed, or what is left of them.

use crate::support::{Row, Sandbox};

fn night() -> (Sandbox, Row, String) {
    let sandbox = Sandbox::after("bingo -n 100 --seed demo --qr -o a.pdf");
    let row = sandbox.row("a.seeds.csv", "0017-3");
    let calls = format!("--list a.seeds.csv --prize line --called '{}'", row["top"]);
    (sandbox, row, calls)
}

#[test]
fn a_codes_text_stands_for_a_serial_in_every_command() {
    let (sandbox, row, calls) = night();
    let code = format!("{} {}", row["serial"], row["seed"]);
    sandbox.ok(&format!("check {code} {calls}")).says("YES: BWXV-0017-3");
    sandbox.run(&format!("check '{code}' {calls} --void '{code}'")).exits(1).says("NOT SOLD");
    sandbox.ok(&format!("check 17-3 {calls} --sold-sheets '{code}'"));
    sandbox.refuses(&format!("check 17-3 {calls} --sold-books '{code}'"), "names a sheet, not a book");
    sandbox.ok(&format!("reprint a.run.toml --serials '{code}'")).says("1 page");
    for list in ["", "--list a.seeds.csv"] {
        let drawn = sandbox.ok(&format!("show '{code}' {list} --format csv")).out;
        assert!(drawn.lines().count() == 2 && drawn.contains(&row["top"]));
    }
}

#[test]
fn a_serial_with_another_sheets_seed_never_wins() {
    let (sandbox, row, calls) = night();
    let other = sandbox.row("a.seeds.csv", "0018-3");
    for code in
        [format!("{} {}", row["serial"], other["seed"]), format!("{} {}", other["serial"], row["seed"])]
    {
        sandbox.run(&format!("check '{code}' {calls}")).exits(1).says("NOT IN THE LIST with the seed");
        sandbox.run(&format!("show '{code}' --list a.seeds.csv")).exits(1).says("NOT LISTED");
    }
}

#[test]
fn check_takes_a_seed() {
    let (sandbox, row, calls) = night();
    sandbox.ok(&format!("check {} {calls}", row["seed"].to_lowercase())).says("YES: BWXV-0017-3");
    sandbox.ok(&format!("check Seed {} --ticket 3 {calls}", row["seed"]));
    sandbox.run(&format!("check {} --ticket 2 {calls}", row["seed"])).exits(1);
    let stranger = sandbox.ok("bingo --seed other --format json").json()[0]["seed"].clone();
    sandbox.run(&format!("check {stranger} {calls}")).exits(1).says("NOT IN THE LIST");
    sandbox.refuses(&format!("check B1-00T6-CY3D-F3KZ-Y3V6 {calls}"), "typing mistake");
}

#[test]
fn part_of_a_seed_finds_its_sheet() {
    let (sandbox, row, _) = night();
    let seed = &row["seed"];
    for part in [
        seed[8..].to_lowercase(),
        seed[..14].into(),
        format!("{}??{}", &seed[8..11], &seed[14..17]),
        format!("{}...{}", &seed[5..10], &seed[19..]),
    ] {
        sandbox.ok(&format!("show '{part}' --list a.seeds.csv")).says("Only BWXV-0017 fits").says(seed);
    }
    sandbox.run("show 'B1-00*' --list a.seeds.csv").exits(1).says("NOT SETTLED: 100 fit");
    sandbox.run("show ZZZZ-ZZZZ --list a.seeds.csv").exits(1).says("nothing in the list fits");
    for (mistyped, cause) in [
        ("17-7", "tickets 1 to 6"),
        ("BWXV-0017-9", "tickets 1 to 6"),
        ("B1-00T6-CY3D-F3KZ-Y3V6", "typing mistake"),
    ] {
        sandbox.refuses(&format!("show {mistyped} --list a.seeds.csv"), cause);
    }
}

#[test]
fn the_numbers_that_survive_find_their_ticket() {
    let (sandbox, row, _) = night();
    let (some, one) = (format!("{}, {}", row["bottom"], row["top"]), row["top"].split(' ').next().unwrap());
    for words in
        [format!("--numbers '{some}'"), some.clone(), format!("{} --numbers {one}", &row["seed"][8..])]
    {
        sandbox.ok(&format!("show {words} --list a.seeds.csv")).says("Only BWXV-0017-3 fits");
    }
    let unsettled =
        sandbox.run(&format!("show --numbers {one} --list a.seeds.csv -o x.pdf")).exits(1).says("100 fit");
    assert!(unsettled.out.is_empty() && !sandbox.path("x.pdf").exists());
    sandbox.run("show --numbers '1 2 3 4' --list a.seeds.csv").exits(1).says("nothing in the list fits");
    sandbox.refuses("show --numbers '5 91' --list a.seeds.csv", "'91' is not a number from 1 to 90");
}

#[test]
fn a_lost_logo_does_not_keep_a_guest_from_a_ticket() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/logo.png");
    sandbox.write("g.txt", "Asha Rao");
    sandbox.ok("bingo --guests g.txt --logo logo.png -o a.pdf");
    sandbox.remove("logo.png");
    sandbox.ok("show 1-1 --list a.seeds.csv -o b.pdf").says("passing over the run's look");
    assert!(sandbox.pages("b.pdf")[0].text().contains("Asha Rao"));
}
