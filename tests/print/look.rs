//! What makes a page pass for a bought one.

use crate::support::Sandbox;
use crate::support::reader::Page;

/// The lines of text of at least `size` points.
fn lines(page: &Page, size: f64) -> Vec<String> {
    let glyphs: Vec<_> = page.glyphs.iter().filter(|glyph| glyph.size >= size).collect();
    let text =
        |line: &[&crate::support::reader::Glyph]| line.iter().map(|glyph| glyph.text.as_str()).collect();
    glyphs.chunk_by(|a, b| (a.at.y - b.at.y).abs() < 1.0).map(text).collect()
}

#[test]
fn classic_with_one_game_is_black_lines_and_text_alone() {
    let sandbox = Sandbox::after("bingo --books 1 --book-size 2 -o a.pdf");
    for page in sandbox.pages("a.pdf") {
        assert!(page.fills.is_empty() && page.text().contains("Fingerprint "));
    }
    assert_eq!(crate::support::count(&sandbox.bytes("a.pdf"), "DeviceRGB"), 0);
}

#[test]
fn each_game_is_large_on_a_block_of_its_colour() {
    let sandbox = Sandbox::after("bingo --books 1 --games 4 -o a.pdf");
    for (page, (game, colour)) in sandbox.pages("a.pdf").iter().zip([
        (1, [214, 31, 38]),
        (2, [26, 86, 196]),
        (3, [30, 158, 46]),
        (4, [240, 204, 0]),
    ]) {
        assert!(
            lines(page, 26.0).contains(&format!("GAME {game}")) && page.fills.contains(&colour),
            "{game}"
        );
    }
}

#[test]
fn a_title_breaks_evenly_and_rules_keep_their_lines() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "bingo-rules = \"\"\"\r\n1. Eyes down.\r\n2. Shout.\r\n\r\nGood luck\"\"\"");
    sandbox.ok("bingo --cover --template mine.toml --title 'Grand Winter Charity Bingo Night' -o a.pdf");
    let cover = sandbox.pages("a.pdf").remove(0);
    assert_eq!(lines(&cover, 40.0)[..2], ["Grand Winter", "Charity Bingo Night"]);
    assert!(lines(&cover, 0.0).windows(3).any(|three| three == ["1. Eyes down.", "2. Shout.", "Good luck"]));
}

#[test]
fn large_print_has_one_line_above_a_ticket_and_larger_numbers() {
    let page = Sandbox::after("bingo --books 1 --games 2 --template large-print --title Fete -o a.pdf")
        .pages("a.pdf")
        .remove(0);
    assert_eq!(page.text().matches("Fete").count(), 1);
    assert_eq!(lines(&page, 43.0).len(), 9);
    let [first, second] = [0, 1].map(|index| page.grids()[index]);
    assert!(second.y0 - first.y1 < 40.0);
    assert!(page.grids().iter().map(|grid| grid.height()).sum::<f64>() > page.size.1 * 0.68);
}
