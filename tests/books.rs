use crate::support::reader::above;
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
        ["Book 2", "BWXV-0004 to BWXV-0006", "Game 3 · Green", "Name"]
            .iter()
            .all(|text| cover.contains(text)),
        "{cover}"
    );
    assert!(
        String::from_utf8_lossy(&sandbox.bytes("a.pdf")).contains("/Title<FEFF0042006F006F006B00200032>")
    );

    sandbox.ok("bingo --books 2 --games 3 --order game --seed demo -o a.pdf");
    assert_eq!(sheet_order(&sandbox, "a.pdf"), [1, 4, 2, 5, 3, 6]);
    sandbox.ok("bingo --books 2 --games 3 --template compact --seed demo -o a.pdf");
    assert_eq!(sheet_order(&sandbox, "a.pdf"), [1, 3, 4, 6]);
    sandbox.refuses("bingo --games 3 --order game --cover", "game order");
    sandbox.refuses("bingo --games 3 --order game --impose booklet", "game order");
    sandbox.ok("bingo --impose booklet").says("flip on the SHORT edge");
}

#[test]
fn every_ticket_names_its_game_and_colour() {
    let sandbox = Sandbox::after("bingo --books 1 --games 3 --colours 'PINK,#1050d0,Mint=#0a7' -o a.pdf");
    for (page, name) in sandbox.pages("a.pdf").iter().zip(["Game 1 · Pink", "Game 2 · Blue", "Game 3 · Mint"])
    {
        assert_eq!(page.boxes.iter().filter(|&&grid| page.text_in(above(grid)).contains(name)).count(), 6);
    }
    sandbox.refuses("bingo --games 3 --colours red", "1 colour for 3 games");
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
