//! Books on both sides of the paper, and tickets without their codes.

use crate::support::{Sandbox, count, fingerprint_of};

/// The book on each page, by the serials of its sheets; 0 for a blank page.
fn books(sandbox: &Sandbox, name: &str, size: u32) -> Vec<u32> {
    let batch = sandbox.rows("a.seeds.csv")[0]["serial"][..5].to_owned();
    let book = |text: String| {
        let sheets =
            text.split(&batch).skip(1).map(|after| after[..4].parse::<u32>().unwrap().div_ceil(size));
        sheets
            .reduce(|book, other| if book == other { book } else { panic!("two books on a page") })
            .unwrap_or(0)
    };
    sandbox.pages(name).iter().map(|page| book(page.text())).collect()
}

#[test]
fn each_book_starts_on_a_new_leaf() {
    for (flags, size, expected) in [
        ("--games 2 --cover", 2, vec![1, 1, 1, 0, 2, 2, 2, 0, 3, 3, 3]),
        ("--games 2", 2, vec![1, 1, 2, 2, 3, 3]),
        ("--games 2 --raffle-stub", 2, vec![1, 0, 1, 1, 2, 0, 2, 2, 3, 0, 3, 3]),
        ("--games 3 --template compact", 3, vec![1, 1, 1, 0, 2, 2, 2, 0, 3, 3, 3]),
        ("--book-size 4 --balls 75", 4, vec![1, 0, 2, 0, 3]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("bingo --books 3 {flags} --two-sided -o a.pdf")).says("on both sides");
        assert_eq!(books(&sandbox, "a.pdf", size), expected, "{flags}");
    }
}

#[test]
fn a_reprint_has_both_sides_of_each_leaf() {
    let sandbox = Sandbox::after("bingo --books 3 --games 2 --cover --two-sided -o a.pdf");
    for (flags, expected) in [
        ("--book 2-3", vec![2, 2, 2, 0, 3, 3, 3]),
        ("--pages 7", vec![2, 0]),
        ("--serials 5", vec![3, 3]),
        ("--serials 6", vec![3]),
    ] {
        sandbox.ok(&format!("reprint a.run.toml {flags} --force -o b.pdf"));
        assert_eq!(books(&sandbox, "b.pdf", 2), expected, "{flags}");
    }
}

#[test]
fn the_gutter_is_at_the_bound_edge_in_every_book() {
    let lefts = |flags: &str| {
        let sandbox = Sandbox::after(&format!("bingo --books 2 --games 3 --gutter 10 {flags} -o a.pdf"));
        let left = |page: &crate::support::reader::Page| {
            Some((page.boxes.iter().map(|own| own.x0).reduce(f64::min)? / 72.0 * 25.4) as u32)
        };
        Vec::from_iter(sandbox.pages("a.pdf").iter().filter_map(left))
    };
    assert_eq!(lefts("--two-sided"), [20, 10, 20, 20, 10, 20]);
    assert_eq!(lefts("--impose booklet"), [168, 10, 168, 10]);
}

#[test]
fn two_players_never_share_a_leaf() {
    let sandbox = Sandbox::new();
    sandbox.write("guests.txt", "Ann\nBob");
    sandbox.refuses(
        "bingo --guests guests.txt --two-sided",
        "one guest's tickets would be on the back of another's",
    );
    sandbox.refuses(
        "bingo --books 2 --games 2 --order game --two-sided",
        "one player's tickets would be on the back",
    );
    sandbox.refuses("bingo --balls 75 --cards 8 --two-sided", "one player's tickets would be on the back");
    sandbox.write("both-games.toml", "two-sided = true");
    sandbox
        .ok("bingo -n 2 --template both-games.toml -o a.pdf")
        .says("cannot be two-sided")
        .says("(actual size)");
    sandbox.refuses("bingo --books 2 --games 2 --impose cut-stack --two-sided", "printed on one side");
}

#[test]
fn hidden_codes_leave_the_serial_and_the_organiser_has_the_fingerprint() {
    let sandbox = Sandbox::after("bingo --books 2 --games 2 --cover --hide-codes --organiser-pack -o a.pdf");
    let (row, fingerprint) = (&sandbox.rows("a.seeds.csv")[0], fingerprint_of(&sandbox.text("a.seeds.csv")));
    let text = |name: &str| String::from_iter(sandbox.pages(name).iter().map(|page| page.text()));
    let pages = text("a.pdf");
    assert!(pages.contains(&row["serial"]) && !pages.contains("B1-") && !pages.contains("Fingerprint"));
    assert_eq!(count(&sandbox.bytes("a.pdf"), "gridpress"), 0);
    assert!(text("a.organiser.pdf").replace(' ', "").contains(&fingerprint.replace(' ', "")));
    sandbox.ok("reprint a.run.toml --show-seed -o b.pdf");
    assert!(text("b.pdf").contains(&row["seed"]));
}

#[test]
fn tickets_that_cost_or_win_money_keep_their_codes() {
    let sandbox = Sandbox::new();
    sandbox.write("money.toml", sandbox.ok("template programme").out);
    sandbox.write("hamper.toml", "[[game]]\nawards = [{ prize = 'line', award = 'Hamper' }]");
    sandbox.write("mine.toml", "hide-codes = true");
    sandbox.refuses("bingo --hide-codes --price £2", "tickets that have a price keep their seeds");
    sandbox.refuses("bingo --template mine.toml --programme money.toml", "tickets that play for money keep");
    sandbox.ok("bingo --hide-codes --programme hamper.toml -o hamper.pdf");

    sandbox.ok("bingo --books 1 --programme money.toml -o a.pdf");
    sandbox.refuses("bingo --continue a.run.toml --no-programme --hide-codes", "play for money");
    // As 1.0.0 stored it, when bingo passed the key over.
    sandbox.write(
        "a.run.toml",
        sandbox.text("a.run.toml").replace("cut-lines = true", "cut-lines = true\nhide-codes = true"),
    );
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
}

#[test]
fn the_back_of_a_raffle_stub_is_blank_in_a_booklet_too() {
    let pages =
        Sandbox::after("bingo --books 1 --games 2 --raffle-stub --impose booklet -o a.pdf").pages("a.pdf");
    assert!(pages[0].text().contains("Raffle 1") && pages[1].text().contains("GAME 1"));
    assert!(pages[1].glyphs.iter().all(|glyph| glyph.at.x > pages[1].size.0 / 2.0));
}
