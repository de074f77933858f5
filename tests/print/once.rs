//! A page says each thing once.

use crate::support::Sandbox;

fn times(text: &str, words: &[&str]) -> Vec<usize> {
    words.iter().map(|word| text.matches(word).count()).collect()
}

#[test]
fn a_word_card_has_its_title_and_logo_once() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/logo.png");
    sandbox.copy_in("golden/words.txt");
    for (flags, expected) in [
        ("-n 2", 2),
        ("-n 2 --theme spring", 2),
        ("--per-page 1", 1),
        ("--books 1 --games 2", 1),
        ("--sheet-size 2", 1),
    ] {
        sandbox.ok(&format!("bingo --words words.txt --grid 3 --title Quiz --subtitle Monday --logo logo.png {flags} --force -o a.pdf"));
        let page = &sandbox.pages("a.pdf")[0];
        assert_eq!(
            (times(&page.text(), &["Quiz", "Monday"]), page.images.len()),
            (vec![expected; 2], expected),
            "{flags}"
        );
    }
}

#[test]
fn a_word_card_has_a_line_for_a_name_at_any_usual_size() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("golden/words.txt");
    for cards in [1, 2, 4, 6] {
        sandbox
            .ok(&format!("bingo --words words.txt --grid 3 -n {cards} --per-page {cards} --force -o a.pdf"));
        assert_eq!(times(&sandbox.pages("a.pdf")[0].text(), &["Name"]), [cards]);
    }
}

#[test]
fn a_guests_file_is_an_invitation_and_an_image_holds_one_game() {
    let sandbox = Sandbox::new();
    sandbox.write("guests.txt", "Asha Rao");
    sandbox.ok("tambola --guests guests.txt --tickets-each 3 --games 2 --title Party --split -o a.pdf");
    let pages = sandbox.pages("a/1-Asha-Rao.pdf");
    assert_eq!(pages.len(), 2);
    for page in pages {
        let said = times(
            &page.text(),
            &["Party", "for Asha Rao", "Asha", "B1-", "Fingerprint", "GAME", "Game", "SHEET", "BOOK"],
        );
        assert_eq!((said, page.dashed.len()), (vec![1, 1, 1, 1, 1, 1, 0, 0, 0], 0));
    }
    sandbox.ok("reprint a.run.toml --split -o b.svg");
    assert_eq!(sandbox.names_in("b"), ["1-Asha-Rao-game-1.svg", "1-Asha-Rao-game-2.svg"]);
    assert!(
        sandbox.text("b/1-Asha-Rao-game-2.svg").contains("#1a56c4")
            && !sandbox.text("b/1-Asha-Rao-game-1.svg").contains("#1a56c4")
    );
}

#[test]
fn large_print_enlarges_the_numbers_and_not_the_codes() {
    let page = Sandbox::after("bingo --balls 30 --template large-print -o a.pdf").pages("a.pdf").remove(0);
    let small = String::from_iter(
        page.glyphs.iter().filter(|glyph| glyph.size < 15.9).map(|glyph| glyph.text.as_str()),
    );
    assert!(small.contains("Fingerprint") && small.contains("B1-") && small.len() == 51 + 22, "{small}");
    assert!(page.glyphs.iter().any(|glyph| glyph.size > 120.0));
}

#[test]
fn many_rounds_on_a_page_stand_in_a_table() {
    let sandbox = Sandbox::new();
    let round = |number| {
        format!(
            "[[game]]\nawards = [{{ prize = 'quine', award = 'Jambon' }}, {{ prize = 'carton-plein', money = '{number}00 €' }}]\n"
        )
    };
    sandbox.write("p.toml", String::from_iter((1..=12).map(round)));
    sandbox.ok("loto --games 1 --programme p.toml -o a.pdf");
    let text = sandbox.pages("a.pdf")[0].text();
    assert_eq!(times(&text, &["Jambon", "1200 €", "|", "Carton plein", "CARTON"]), [12, 1, 0, 0, 3]);
}

#[test]
fn black_ink_names_a_colour_only_for_coloured_paper() {
    let sandbox = Sandbox::new();
    for (flags, expected) in [("--cover", [0, 0]), ("--order game", [1, 6])] {
        sandbox.ok(&format!("bingo --books 1 --games 2 --mono {flags} --force -o a.pdf"));
        let pages = sandbox.pages("a.pdf");
        assert_eq!(
            times(&String::from_iter(pages.iter().map(|page| page.text())), &["RED", "Red"]),
            expected
        );
        assert!(pages.iter().all(|page| !page.fills.contains(&[0; 3])));
    }
}

#[test]
fn a_card_that_is_cut_out_keeps_its_pattern_key() {
    for (flags, expected) in
        [("-n 4", 4), ("-n 4 --theme fete --paper letter", 4), ("--sheet-size 4", 1), ("--per-page 1", 1)]
    {
        let pages = Sandbox::after(&format!("bingo --balls 75 {flags} -o a.pdf")).pages("a.pdf");
        assert_eq!(times(&pages[0].text(), &["Four corners"]), [expected], "{flags}");
    }
}
