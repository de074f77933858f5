use crate::support::reader::{Glyph, Raster};
use crate::support::{Sandbox, count};

fn title_as_printed(title: &str) -> String {
    let sandbox = Sandbox::after(&format!("sudoku --size 4 --title '<{title}>' -o a.pdf"));
    sandbox.pages("a.pdf")[0].text().split(['<', '>']).nth(1).unwrap().into()
}

#[test]
fn emoji_and_signs_copy_out_as_their_characters() {
    for title in
        ["🎄 Fête 🎅", "👩‍🚀", "👍🏽", "👉 💏🏽 👪", "𝄞 𝄢", "1️⃣", "❤️ ♥", "√ ∑ ≤ ∞ ♪ ♯ → ⇒ ♠ ★ ✓", "दिवाली 🪔"]
    {
        assert_eq!(title_as_printed(title), title);
    }
}

#[test]
fn a_flag_that_the_set_lacks_is_its_letters() {
    assert_eq!(title_as_printed("🇫🇷 🇮🇳🇺🇸 🏁"), "FR IN US 🏁");
}

#[test]
fn not_equal_is_one_sign() {
    let pages = Sandbox::after("sudoku --size 4 --title 'a≠b' -o a.pdf").pages("a.pdf");
    assert!(pages[0].glyphs.iter().any(|glyph| glyph.text == "≠"));
}

#[test]
fn a_skin_tone_takes_the_plain_picture_and_black_ink_a_grey_one() {
    let sandbox = Sandbox::new();
    let [plain, toned, other, grey] = ["👍", "👍🏿", "👎", "👍 --mono"].map(|title| {
        sandbox.ok(&format!("bingo --seed s --dpi 72 --force -o a.png --title {title}"));
        Raster::read(&sandbox.bytes("a.png"))
    });
    assert!(plain.samples == toned.samples && plain.samples != other.samples);
    assert_eq!([plain.channels, grey.channels], [3, 1]);
}

#[test]
fn a_picture_is_in_a_pdf_once_and_only_if_it_is_used() {
    let sandbox = Sandbox::new();
    let [none, once, often] = ["a", "🎄", "🎄🎄🎄"].map(|title| {
        sandbox.ok(&format!("bingo -n 3 --seed s --title {title} -o a.pdf"));
        sandbox.bytes("a.pdf")
    });
    assert_eq!([&none, &once, &often].map(|pdf| count(pdf, "/Type3")), [0, 1, 1]);
    assert!(often.len() < once.len() + 500);
}

#[test]
fn an_error_names_every_character_that_no_font_has() {
    let sandbox = Sandbox::new();
    sandbox.write("guests.txt", "Ann\n李\nBob 王");
    let said = sandbox.run("bingo --title 喜 --footer ש --guests guests.txt").exits(2).err;
    assert!("喜ש李王".chars().all(|symbol| said.contains(symbol)), "{said}");
}

#[test]
fn words_that_would_print_alike_are_one() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "👍\n👍🏽\n🕯\n🕯️\na\nb\nc\nd\ne\nf\ng");
    sandbox.ok("bingo --words w.txt --grid 3 --no-free --per-page 1 -o a.pdf");
    let text = sandbox.pages("a.pdf")[0].text();
    assert_eq!(['👍', '🕯'].map(|emoji| text.matches(emoji).count()), [1, 1]);
}

#[test]
fn an_item_that_starts_with_an_emoji_is_a_picture_over_its_caption() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "🎄 X\n🔔\nY 🎁\n🦁👑 Z\nstocking\nreindeer\nchestnut\nsnowball\npudding");
    sandbox.ok("bingo --words w.txt --grid 3 --no-free --per-page 1 -o a.pdf");
    let page = &sandbox.pages("a.pdf")[0];
    let glyph = |text: &str| page.glyphs.iter().find(|glyph| glyph.text == text).unwrap();
    let in_a_cell = |text: &str| {
        let on_the_card = |glyph: &&Glyph| glyph.text == text && page.boxes[0].contains(glyph.at);
        page.glyphs.iter().find(on_the_card).unwrap()
    };
    assert!(in_a_cell("X").at.y > glyph("🎄").at.y + 10.0);
    assert!(glyph("🎄").size > 2.0 * glyph("🎁").size && glyph("🔔").size >= glyph("🎄").size);
    assert_eq!([in_a_cell("Y").at.y, in_a_cell("Z").at.y], [glyph("🎁").at.y, glyph("🦁").at.y]);
}
