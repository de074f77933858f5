//! 75, 80 and 30 balls.

use std::collections::BTreeSet;

use crate::support::cards::{Card, Rules, borders, card, cells};
use crate::support::{Sandbox, fingerprint_of, rows, spaced};

#[test]
fn every_card_keeps_the_rules_none_repeats_and_all_are_as_likely() {
    for (balls, sheet_size) in [(75, 1), (75, 6), (80, 2), (30, 1), (30, 3)] {
        let line =
            format!("bingo --balls {balls} --sheet-size {sheet_size} --cards 60000 --seed even --format csv");
        let (cards, rules): (Vec<Card>, _) =
            (rows(&Sandbox::new().ok(&line).out).iter().map(card).collect(), Rules::of_balls(balls));
        assert_eq!(cards.iter().find_map(|card| rules.broken_by(card)), None, "{line}");
        assert_eq!(
            BTreeSet::from_iter(cards.iter().map(|card| BTreeSet::from_iter(card.concat()))).len(),
            60_000
        );
        assert!(rules.unevenness(&cards) < 4.0, "{line}: {}", rules.unevenness(&cards));
    }
}

#[test]
fn a_batch_of_30_balls_reaches_its_limit_and_stops_there() {
    let sandbox = Sandbox::new();
    for (sheet_size, last) in [(1, 172_800), (6, 28_800)] {
        let line = |start| format!("bingo --balls 30 --sheet-size {sheet_size} --start {start} --format csv");
        assert_eq!(rows(&sandbox.ok(&line(last)).out).len(), sheet_size);
        sandbox.refuses(&line(last + 1), "past the limit of");
    }
}

#[test]
fn the_pdf_has_just_what_the_list_has() {
    for (balls, side, flags, per_page) in [
        (75, 5, "", 4),
        (75, 5, "--sheet-size 3", 3),
        (75, 5, "--sheet-size 5", 5),
        (75, 5, "--per-page 9 --paper letter", 9),
        (75, 5, "--template large-print", 1),
        (80, 4, "--template compact", 12),
        (30, 3, "--qr", 6),
    ] {
        let sandbox = Sandbox::after(&format!("bingo --balls {balls} --cards 15 {flags} -o a.pdf"));
        let (pages, listed) = (sandbox.pages("a.pdf"), sandbox.rows("a.seeds.csv"));
        assert_eq!((pages.len(), listed.len()), (15_usize.div_ceil(per_page), 15), "{balls} {flags}");
        for (page, listed) in pages.iter().zip(listed.chunks(per_page)) {
            assert_eq!(borders(page).len(), listed.len(), "{balls} {flags}");
            for (border, row) in borders(page).into_iter().zip(listed) {
                let printed = Vec::from_iter(
                    cells(border, side, balls != 30).into_iter().map(|cell| page.text_in(cell)),
                );
                assert_eq!(printed.join(" "), row["card"].replace('/', " "));
                let around = page.text_in(border.inflate(if flags == "--qr" { 60.0 } else { 4.0 }, 22.0));
                assert!(around.contains(&row["serial"]) && around.contains(&row["seed"]), "{around}");
                assert_eq!(around.contains("BINGO"), balls == 75);
            }
            assert!(page.text().contains(&fingerprint_of(&sandbox.text("a.seeds.csv"))));
            assert_eq!(
                [page.text().contains("Coverall"), page.text().contains("Full house")],
                [balls == 75, balls == 80]
            );
        }
    }
}

#[test]
fn a_lone_card_has_a_sheets_serial_and_one_of_several_its_number() {
    let sandbox = Sandbox::after("bingo --balls 75 -n 20 --seed s -o a.pdf");
    sandbox
        .ok("bingo --balls 75 --sheet-size 3 -n 20 --seed s -o b.pdf")
        .says("Made 20 sheets, with 60 cards.");
    assert!(sandbox.text("a.seeds.csv").starts_with("serial,seed,book,game,card,run\n"));
    let (one, three) = (sandbox.row("a.seeds.csv", "-0017"), sandbox.row("b.seeds.csv", "-0017-3"));
    assert_ne!(one["serial"][..4], three["serial"][..4]);

    for (row, list) in [(&one, "a"), (&three, "b")] {
        let top = spaced(&card(row)[0]);
        let claim = |cited: &str| {
            sandbox.run(&format!(
                "check {cited} --list {list}.seeds.csv --called '{top}' --prize line --format json"
            ))
        };
        for cited in
            [&row["serial"], &row["serial"][7..], &row["seed"], &format!("{} {}", row["serial"], row["seed"])]
        {
            assert_eq!(
                claim(cited).exits(0).json()["results"].as_array().unwrap().last().unwrap()["serial"],
                row["serial"]
            );
        }
        assert_eq!(claim("17-4").exits(1).json()["verdict"], "not-listed");
        assert_eq!(claim(&format!("17 --void {}", row["serial"])).exits(1).json()["verdict"], "unsold");
        assert_eq!(claim("17 --sold-sheets 1-16").exits(1).json()["verdict"], "unsold");
        claim("17 --void 17-4").refused_for("has no card 4");
        assert_eq!(
            rows(&sandbox.ok(&format!("show {} --list {list}.seeds.csv --format csv", row["serial"])).out),
            std::slice::from_ref(row)
        );
        sandbox
            .ok(&format!("show --numbers '{top} {}' --list {list}.seeds.csv", spaced(&card(row)[1])))
            .says(&format!("Only {} fits", row["serial"]));
    }
    // Sheets of two sizes can be in one game, but not cards of two kinds.
    let both = sandbox.ok("winners --list a.seeds.csv --list b.seeds.csv --called 1");
    assert_eq!(both.fact("In play"), "80 cards");
    sandbox.ok("bingo -o c.pdf");
    sandbox.refuses("winners --list a.seeds.csv --list c.seeds.csv --called 1", "-ball bingo, but");
    assert!(gridpress::bingo::Sheet::from_seed(one["seed"].parse().unwrap()).is_err());
}

#[test]
fn calls_may_have_their_letter_or_colour_if_it_is_right() {
    let sandbox = Sandbox::after("bingo --balls 75 -o a.pdf");
    sandbox.ok("bingo --balls 80 -o b.pdf");
    let line = |list: &str, called: &str| format!("winners --list {list}.seeds.csv --called '{called}'");
    for called in [
        "B4 i-20, N 33 O75",
        "b 4\ni 20\nn 33\no 75",
        "call,ball\n1,B4\n2,I20\n3,N33\n4,O75",
        "B,4\nI,20\nN,33\nO,75",
        "call,letter,number\n1,B,4\n2,I,20\n3,N,33\n4,O,75",
    ] {
        assert!(sandbox.ok(&line("a", called)).fact("Calls").starts_with("4, the last being 75"), "{called}");
    }
    assert!(sandbox.ok(&line("b", "Red 20, silver 61")).fact("Calls").starts_with("2, the last being 61"));
    sandbox.refuses(&line("a", "B4 B16"), "'B16' is no ball, as 16 goes with I");
    sandbox.refuses(&line("a", "letter,number\nB,40\nO,3"), "'B 40' is no ball");
    for board in ["B 9 13 2\nI 18 16\nN 33 31\nO 70", "B I N G O\n9 18 33 58 73\n2 16 39 49 64"] {
        sandbox.refuses(&line("a", board), "copied off a board");
    }
    assert!(!sandbox.ok(&line("a", "9 18 2 33 70 58 16 64")).err.contains("sorted"));
    sandbox.refuses(&line("a", "4 76"), "not a number from 1 to 75");
}

#[test]
fn a_changed_card_is_caught_with_or_without_the_record() {
    let sandbox = Sandbox::after("bingo --balls 75 -n 9 --seed s -o a.pdf");
    let (list, row) = (sandbox.text("a.seeds.csv"), sandbox.row("a.seeds.csv", "-0005"));
    let other = rows(&sandbox.ok("bingo --balls 30 --format csv").out).remove(0);
    let mut swapped = card(&row);
    swapped.swap(0, 1);
    let swapped = Vec::from_iter(swapped.iter().map(|row| spaced(row))).join("/").replace(" 0 ", " FREE ");
    let forgeries = [
        (list.replace(&row["card"], &swapped), swapped.split('/').next().unwrap().to_owned()),
        (list.replace(&row["card"], "1 2 3"), "1".into()),
        (
            list.replace(&row["card"], &other["card"]).replace(&row["seed"], &other["seed"]),
            spaced(&card(&other).concat()),
        ),
    ];
    for has_record in [true, false] {
        for (forged, called) in &forgeries {
            sandbox.write("a.seeds.csv", forged);
            sandbox.run("verify a.seeds.csv").exits(1).says(&row["serial"]);
            let claim = sandbox
                .run(&format!("check 5 --list a.seeds.csv --called '{called}' --prize line --format json"));
            assert_eq!(claim.exits(1).json()["verdict"], "altered", "{has_record}");
        }
        sandbox.write("a.seeds.csv", list.to_lowercase().replace(',', ";"));
        sandbox.ok("verify a.seeds.csv");
        sandbox.write(
            "a.seeds.csv",
            list.lines().filter(|line| !line.contains(&row["seed"])).collect::<Vec<_>>().join("\n"),
        );
        sandbox.run("verify a.seeds.csv").exits(1).says(&format!("missing: {}", row["serial"]));
        let _ = std::fs::remove_file(sandbox.path("a.run.toml"));
    }
}

#[test]
fn books_a_programme_a_top_up_and_a_reprint() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "p.toml",
        "[[game]]\nawards = [{ prize = 'kite', money = '$20' }]\n[[game]]\nawards = [{ prize = 'blackout' }]",
    );
    sandbox
        .ok("bingo --balls 75 --sheet-size 4 --books 3 --programme p.toml --cover --organiser-pack -o a.pdf");
    let pages = sandbox.pages("a.pdf");
    let has =
        |page: usize| ["Kite", "Coverall", "Postage stamp"].map(|prize| pages[page].text().contains(prize));
    assert_eq!(
        (pages.len(), has(0), has(1), has(2)),
        (9, [true, true, false], [true, false, false], [false, true, false])
    );
    let pack = sandbox.pages("a.organiser.pdf");
    assert!(pack.last().unwrap().text().contains("Counters") && pack.last().unwrap().text().contains("75O"));

    sandbox.ok("bingo --continue a.run.toml --books 1 -o b.pdf");
    assert_eq!((sandbox.rows("b.seeds.csv").len(), &*sandbox.row("b.seeds.csv", "0008-4")["book"]), (8, "4"));
    sandbox.ok("verify a.seeds.csv b.seeds.csv").says("VERIFIED");
    sandbox.refuses("bingo --continue a.run.toml --balls 80", "--balls: it differs");
    sandbox.refuses("bingo --continue a.run.toml --sheet-size 1", "--sheet-size: it differs");

    let everything = spaced(&Vec::from_iter((0..75).map(|call| (call * 7 % 75 + 1) as u8)));
    let claim = sandbox.ok(&format!("check --book 4 --game 1 --ticket 2 --list a.seeds.csv --list b.seeds.csv --called '{everything}' --format json"));
    assert_eq!(
        (&claim.json()["prize"], &claim.json()["results"][0]["award"].as_str().unwrap()[..3]),
        (&"kite".into(), "$20")
    );
    sandbox.ok("reprint a.run.toml");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    sandbox.ok("bingo --balls 75 --books 2 --games 2 --per-page 4 -o c.pdf").says("a page has just 1 card");
}

#[test]
fn guests_hold_lone_cards_and_the_spares_of_a_sheet_are_out() {
    let sandbox = Sandbox::new();
    sandbox.write("g.csv", "name,tickets\nAsha,2\nDev,3");
    sandbox.ok("bingo --balls 80 --guests g.csv --split -o a.png");
    sandbox.ok("bingo --balls 80 --guests g.csv --sheet-size 3 -o b.pdf");
    assert_eq!(sandbox.names_in("a"), ["1-Asha.png", "2-Dev.png"]);
    assert_eq!(sandbox.row("a.guests.csv", "-0003")["name"], "Dev");
    for has_records in [true, false] {
        let claim = |cited: &str, list: &str| {
            sandbox
                .run(&format!(
                    "check {cited} --list {list}.seeds.csv --called 1 --prize-set eighty --format json"
                ))
                .json()
        };
        assert_eq!(claim("2", "a")["name"] == "Asha" && claim("2-2", "b")["name"] == "Dev", has_records);
        assert_eq!(claim("2-3", "b")["verdict"], "unsold");
        let _ = ["a", "b"].map(|stem| std::fs::remove_file(sandbox.path(&format!("{stem}.run.toml"))));
    }
}

#[test]
fn a_flag_of_another_game_is_refused() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        ("--balls 75 --columns 1-10", "--columns: this does not apply to 75-ball bingo"),
        ("--sheet-size 3", "--sheet-size: this does not apply to 90-ball bingo"),
        ("--balls 75 --grid 4", "--grid: this does not apply"),
        ("--balls 75 --no-free", "this does not apply"),
        ("--balls 75 --free Hi", "this does not apply"),
        ("--balls 75 --captions", "--captions: this does not apply"),
        ("--balls 75 --sheet-size 7", "cannot have 7 cards"),
        ("--balls 75 --prize-set uk", "'uk' is for 90-ball tickets"),
        ("--prize-set us", "'us' is for cards of 5 by 5"),
        ("--balls 60", "invalid value"),
        ("--per-page 9", "not 9"),
    ] {
        sandbox.refuses(&format!("bingo {flags}"), cause);
    }
    assert_eq!(sandbox.names(), [""; 0]);
}
