use std::collections::BTreeSet;

use hayro_interpret::kurbo::Rect;

use crate::support::reader::{Page, above};
use crate::support::{Sandbox, rows};

/// The number of the first sheet on each page, with 0 for a cover.
fn sheet_order(sandbox: &Sandbox, name: &str) -> Vec<u32> {
    let number = |text: String| {
        if text.contains("How to play") {
            0
        } else {
            text.split("BWXV-").nth(1).unwrap()[..4].parse().unwrap()
        }
    };
    sandbox.pages(name).iter().map(|page| number(page.text())).collect()
}

#[test]
fn book_and_game_follow_from_the_sheets_number() {
    let sandbox = Sandbox::new();
    let listed = rows(&sandbox.ok("bingo --books 2 --book-size 4 --games 2 --start 5 --format csv").out);
    let places: Vec<String> =
        listed.iter().step_by(6).map(|row| format!("{}.{}", row["book"], row["game"])).collect();
    assert_eq!(places, ["2.1", "2.2", "2.1", "2.2", "3.1", "3.2", "3.1", "3.2"]);
    sandbox.refuses("bingo --books 2", "how many sheets make a book");
    sandbox.refuses("bingo --book-size 5 --games 2", "does not divide");
    assert!(sandbox.refuses("bingo --games 6 --start 3", "middle of a book").contains("starts at 7"));
}

#[test]
fn a_top_up_after_a_short_book_starts_at_the_next() {
    let sandbox = Sandbox::new();
    sandbox.ok("bingo -n 8 --games 6 --seed demo -o a.pdf").says("only 2 of its 6 sheets");
    sandbox.ok("bingo --continue a.run.toml --books 1 -o b.pdf").says("BWXV-0013 to BWXV-0018 (book 3)");
}

#[test]
fn pages_come_book_by_book_or_game_by_game() {
    let sandbox = Sandbox::after("bingo --books 2 --games 3 --cover --seed demo -o a.pdf");
    assert_eq!(sheet_order(&sandbox, "a.pdf"), [0, 1, 2, 3, 0, 4, 5, 6]);
    let cover = sandbox.pages("a.pdf")[4].text();
    assert!(
        ["Book 2", "BWXV-0004 to BWXV-0006", "Green", "Name"].iter().all(|text| cover.contains(text)),
        "{cover}"
    );
    assert!(
        String::from_utf8_lossy(&sandbox.bytes("a.pdf")).contains("/Title<FEFF0042006F006F006B00200032>")
    );

    sandbox.ok("bingo --books 2 --games 3 --order game --seed demo -o a.pdf");
    assert_eq!(sheet_order(&sandbox, "a.pdf"), [1, 4, 2, 5, 3, 6]);
    sandbox.ok("bingo --books 2 --games 3 --template compact --seed demo -o a.pdf");
    assert_eq!(sheet_order(&sandbox, "a.pdf"), [1, 2, 3]);
    sandbox.refuses("bingo --games 3 --order game --cover", "game order");
    sandbox.refuses("bingo --games 3 --order game --impose booklet", "game order");
    sandbox.ok("bingo --impose booklet").says("flip on the SHORT edge");
}

#[test]
fn every_ticket_names_its_game_and_colour() {
    let sandbox = Sandbox::after("bingo --books 1 --games 3 --colours 'PINK,#1050d0,Mint=#0a7' -o a.pdf");
    for (page, name) in sandbox.pages("a.pdf").iter().zip(["Game 1 · Pink", "Game 2 · Blue", "Game 3 · Mint"])
    {
        assert_eq!(page.grids().iter().filter(|&&grid| page.text_in(above(grid)).contains(name)).count(), 6);
    }
    sandbox.refuses("bingo --games 3 --colours red", "--colours: 3 games have only 1 colour");
    sandbox.refuses("bingo --colours mauve", "'mauve' is not a colour");
}

#[test]
fn games_that_share_a_colour_name_are_warned_of() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.ok("bingo --books 1 --games 10").err.contains("warning"));
    sandbox.ok("bingo --books 1 --games 11").says("games 1 and 11 are both 'Red'");
    sandbox.ok("bingo --books 1 --games 3 --colours 'red,#00f,#11d'").says("games 2 and 3 are both 'Blue'");
}

#[test]
fn a_gutter_is_at_the_left_or_at_the_fold() {
    let millimetres = |points: f64| (points * 25.4 / 72.0).round() as i32;
    let sandbox = Sandbox::after("bingo --gutter 8 -o a.pdf");
    let grid = sandbox.pages("a.pdf")[0].boxes[0];
    assert_eq!([grid.x0, grid.x1].map(millimetres), [18, 200]);
    sandbox.ok("bingo -n 4 --gutter 8.5 --impose booklet -o b.pdf");
    let [left, right, ..] = sandbox.pages("b.pdf")[0].boxes[..] else { panic!() };
    assert_eq!([left.x0, left.x1, right.x0, right.x1].map(millimetres), [10, 130, 167, 287]);
}

#[test]
fn the_organisers_pack_has_every_part() {
    let sandbox = Sandbox::new();
    let fingerprint =
        sandbox.ok("tambola --books 40 --games 2 --organiser-pack -o a.pdf").fact("Fingerprint");
    let text: String = sandbox.pages("a.organiser.pdf").iter().map(|page| page.text()).collect();
    assert!(
        [&fingerprint, "Witness", "Seller", "400079 to 0080", "Game 2 · Blue"]
            .iter()
            .all(|part| text.contains(part))
    );
    assert_eq!(text.matches("Early five").count(), 3);
    for row in sandbox.rows("a.seeds.csv") {
        assert!(
            text.contains(&row["seed"])
                && text
                    .contains(&["top", "middle", "bottom"].map(|name| row[name].replace(' ', "")).concat())
        );
    }
    sandbox.refuses("bingo --organiser-pack -o -", "needs a name");
}

#[test]
fn any_number_to_a_page_has_every_ticket_once_and_never_two_games_together() {
    for (flags, per_page) in [
        "--books 3 --games 2",
        "-n 5",
        "--books 3 --games 2 --order game",
        "--books 2 --book-size 4 --games 2",
    ]
    .into_iter()
    .flat_map(|flags| [1, 2, 3, 4, 6, 12].map(|per_page| (flags, per_page)))
    {
        let sandbox = Sandbox::after(&format!("bingo {flags} --per-page {per_page} --seed demo -o a.pdf"));
        let (rows, mut seen) = (sandbox.rows("a.seeds.csv"), Vec::new());
        let row = |ticket: &String| {
            rows.iter().find(|row| row["serial"].ends_with(&format!("-000{ticket}"))).unwrap()
        };
        let pages = sandbox.pages("a.pdf");
        for page in &pages {
            let tickets = page.tickets("BWXV");
            assert!(
                (1..=per_page).contains(&tickets.len()) && tickets.len() == page.grids().len(),
                "{flags} {per_page}"
            );
            assert!(
                tickets.iter().all(|ticket| row(ticket)["game"] == row(&tickets[0])["game"]),
                "{flags} {per_page}"
            );
            for ticket in &tickets {
                let numbers =
                    ["top", "middle", "bottom"].map(|name| row(ticket)[name].replace(' ', "")).concat();
                assert!(page.text().contains(&numbers), "{flags} {per_page}: {ticket}");
            }
            seen.extend(tickets);
        }
        assert_eq!(
            (seen.len(), BTreeSet::from_iter(&seen).len()),
            (rows.len(), rows.len()),
            "{flags} {per_page}"
        );
        if flags == "-n 5" {
            assert_eq!(pages.len(), 30_usize.div_ceil(per_page));
        }
    }
    Sandbox::new().refuses("bingo --per-page 5", "1, 2, 3, 4, 6 or 12 tickets");
}

/// What the left and right halves of each page say.
fn halves(sandbox: &Sandbox, name: &str) -> Vec<[String; 2]> {
    let of_page = |page: &Page| {
        let (width, height) = page.size;
        [0.0, width / 2.0].map(|left| page.text_in(Rect::new(left, 0.0, left + width / 2.0, height)))
    };
    sandbox.pages(name).iter().map(of_page).collect()
}

#[test]
fn one_cut_down_the_middle_gives_whole_books_with_covers_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox
        .ok("bingo --books 3 --games 2 --cover --template compact --gutter 5 --seed demo -o a.pdf")
        .says("cut it down the middle");
    let pages = halves(&sandbox, "a.pdf");
    let piles: Vec<&[[String; 2]]> = pages.chunks(3).collect();
    for (book, (pile, side)) in (1..).zip([(0, 0), (0, 1), (1, 0)]) {
        let [cover, first, second] = [0, 1, 2].map(|page| &piles[pile][page][side]);
        assert!(cover.contains(&format!("Book {book}")) && cover.contains("How to play"), "{cover}");
        assert!(
            first.contains(&format!("-000{}-6", 2 * book - 1))
                && second.contains(&format!("-000{}-6", 2 * book))
        );
    }
    assert!(pages.len() == 6 && piles[1].iter().all(|[_, right]| right.is_empty()));

    // A folded page cannot be cut, so each half of it has one sheet.
    sandbox.ok("bingo --books 1 --games 4 --template compact --impose booklet -o b.pdf");
    assert!(halves(&sandbox, "b.pdf").iter().flatten().all(|half| half.matches("GAME").count() == 1));
}

#[test]
fn books_are_reprinted_whole_and_alone() {
    for flags in [
        "--cover",
        "--cover --template compact",
        "--impose cut-stack",
        "--order game",
        "--impose booklet --cover",
    ] {
        let sandbox = Sandbox::after(&format!("bingo --books 6 --games 2 {flags} --seed demo -o a.pdf"));
        sandbox.ok("reprint a.run.toml --book 2,4-5").says("BWXV-0003 to BWXV-0004, BWXV-0007 to BWXV-0010");
        let pages = sandbox.pages("a.reprint.pdf");
        let tickets = BTreeSet::from_iter(pages.iter().flat_map(|page| page.tickets("BWXV")));
        let sheets = [3, 4, 7, 8, 9, 10].into_iter();
        assert_eq!(
            tickets,
            sheets.flat_map(|sheet| (1..=6).map(move |ticket| format!("{sheet}-{ticket}"))).collect()
        );
        let covers: usize = pages.iter().map(|page| page.text().matches("How to play").count()).sum();
        assert_eq!(covers, if flags.contains("cover") { 3 } else { 0 }, "{flags}");
    }
    let sandbox = Sandbox::after("bingo --books 6 --games 2 --cover -o a.pdf");
    sandbox.ok("reprint a.run.toml --book 6");
    assert!(sandbox.pages("a.reprint.pdf")[..] == sandbox.pages("a.pdf")[15..]);
    assert_eq!(rows(&sandbox.ok("reprint a.run.toml --book 6 --format csv").out).len(), 12);
    sandbox.refuses("reprint a.run.toml --book 7", "--book: there is no book 7");
}

#[test]
fn a_raffle_stub_has_its_books_number() {
    let sandbox = Sandbox::after("bingo --books 2 --games 2 --start 23 --raffle-stub -o a.pdf");
    let cover = sandbox.pages("a.pdf").remove(3);
    let stub = cover.text_in(Rect::new(0.0, cover.dashed[0].y0, cover.size.0, cover.size.1));
    assert_eq!(stub, "NamePhoneRaffle 13");
    for (flags, covers, stubs) in [("", 2, 2), ("--no-raffle-stub", 2, 0), ("--no-cover", 0, 0)] {
        sandbox.ok(&format!("bingo --continue a.run.toml {flags} --force -o b.pdf"));
        let text: String = sandbox.pages("b.pdf").iter().map(|page| page.text()).collect();
        assert_eq!(
            ["How to play", "Raffle"].map(|part| text.matches(part).count()),
            [covers, stubs],
            "{flags}"
        );
    }
    sandbox.refuses("bingo -n 5 --raffle-stub", "the run has no books");
    sandbox.refuses("bingo --books 1 --games 2 --raffle-stub --no-cover", "part of a cover");
}

#[test]
fn a_long_seed_list_is_in_the_pack_only_if_it_is_asked_for() {
    let sandbox = Sandbox::new();
    let list_pages =
        |name: &str| sandbox.pages(name).iter().filter(|page| page.text().contains("B1-")).count();
    assert!(!sandbox.ok("bingo -n 300 --organiser-pack -o a.pdf").err.contains("--pack-seed-list"));
    assert!((15..=20).contains(&list_pages("a.organiser.pdf")));
    sandbox.ok("bingo -n 400 --organiser-pack -o b.pdf").says("--pack-seed-list puts it in");
    assert_eq!(list_pages("b.organiser.pdf"), 0);
    sandbox.ok("reprint b.run.toml --pack-seed-list -o c.pdf");
    assert!(list_pages("c.organiser.pdf") > 20);
    sandbox.ok("bingo --organiser-pack --no-pack-seed-list -o d.pdf");
    assert_eq!(list_pages("d.organiser.pdf"), 0);
}

#[test]
fn the_board_and_its_log_fill_one_page() {
    for flags in ["bingo", "tambola", "tambola --paper letter --language hi", "bingo --paper a5"] {
        let pages = Sandbox::after(&format!("{flags} --organiser-pack --no-pack-seed-list -o a.pdf"))
            .pages("a.organiser.pdf");
        let [_, _, board, counters, ..] = &pages[..] else { panic!("{flags}: {} pages", pages.len()) };
        assert!(
            counters.text().contains(if flags.ends_with("hi") {
                "गोटियाँ"
            } else {
                "Counters"
            }),
            "{flags}"
        );
        assert!(board.boxes.iter().any(|own| own.y1 > board.size.1 * 0.88), "{flags}");
    }
}
