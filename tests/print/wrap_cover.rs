//! The outside of a book, measured from its PDF as a print-on-demand check would.

use hayro_interpret::kurbo::Rect;

use super::paperback::INCH;
use crate::support::Sandbox;
use crate::support::reader::{Glyph, Page};

const BOOK: &str = "sudoku --wrap-cover --size 4 --per-page 1 --solutions none --title 'Rainy Days' --author Jo --force -o a.pdf";
const BLEED: f64 = 0.125 * INCH;

/// The back, the spine and the front, for pages of this `size`.
fn parts(cover: &Page, (width, height): (f64, f64)) -> [Rect; 3] {
    let edges = [BLEED, BLEED + width, cover.size.0 - BLEED - width, cover.size.0 - BLEED];
    [0, 1, 2].map(|at| Rect::new(edges[at], BLEED, edges[at + 1], BLEED + height))
}

/// Everything but the ground and its faint lines, which run off the page.
fn things(cover: &Page) -> Vec<Rect> {
    let glyphs = cover.glyphs.iter().map(Glyph::ink);
    let shapes = cover.solids[1..].iter().copied().chain(cover.images.iter().map(|own| own.1));
    glyphs.chain(shapes).collect()
}

fn is_within(thing: Rect, area: Rect, inches: f64) -> bool {
    area.inset(0.02 - inches * INCH).contains_rect(thing)
}

/// Returns the ink of the spine, if that has text.
fn assert_printable(cover: &Page, size: (f64, f64), case: &str) -> Option<Rect> {
    let [back, spine, front] = parts(cover, size);
    assert!(cover.solids[0].inflate(0.02, 0.02).contains_rect(Rect::new(
        0.0,
        0.0,
        cover.size.0,
        cover.size.1
    )));
    let barcode =
        Rect::new(back.x1 - 2.25 * INCH, back.y1 - 1.45 * INCH, back.x1 - 0.25 * INCH, back.y1 - 0.25 * INCH);
    let (on_the_spine, others): (Vec<Rect>, Vec<Rect>) =
        things(cover).into_iter().partition(|own| own.overlaps(spine));
    assert!(on_the_spine.iter().all(|&own| is_within(own, spine, 0.0625)), "{case}");
    assert!(others.iter().all(|&own| is_within(own, back, 0.25) || is_within(own, front, 0.25)), "{case}");
    let [white] = Vec::from_iter(others.into_iter().filter(|own| own.overlaps(barcode)))[..] else {
        panic!("{case}")
    };
    assert!(is_within(barcode, white, 0.0), "{case}");
    assert!(cover.glyphs.iter().all(|glyph| glyph.size >= 6.999), "{case}");
    on_the_spine.into_iter().reduce(|a, b| a.union(b))
}

#[test]
fn its_spine_is_as_wide_as_its_pages_and_has_text_only_where_that_is_allowed() {
    let sandbox = Sandbox::new();
    for (pages, stock, thickness, has_text) in [
        (24, "white", 0.002_252, false),
        (78, "cream", 0.002_5, false),
        (80, "white", 0.002_252, false),
        (110, "white", 0.002_252, true),
        (400, "cream", 0.002_5, true),
    ] {
        sandbox.ok(&format!("{BOOK} -n {} --stock {stock}", pages - 7));
        let [cover] = &sandbox.pages("a.cover.pdf")[..] else { panic!() };
        assert_eq!(sandbox.pages("a.pdf").len(), pages);
        let width = (12.25 + thickness * pages as f64) * INCH;
        assert!(
            (cover.size.0 - width).abs() < 0.01 && cover.size.1 == 9.25 * INCH,
            "{pages}: {:?}",
            cover.size
        );
        let text = assert_printable(cover, (6.0 * INCH, 9.0 * INCH), &format!("{pages} pages"));
        assert_eq!(text.is_some(), has_text, "{pages}");
        assert!(
            text.is_none_or(
                |ink| ink.height() > 8.0 * ink.width() && (ink.center().x - width / 2.0).abs() < 0.1
            )
        );
    }
}

#[test]
fn any_theme_paper_and_language_keeps_to_the_rules() {
    let sandbox = Sandbox::new();
    let (title, blurb) =
        ("The Very Big Book of Puzzles for a Long Winter", "One more, and then bed. ".repeat(20));
    let themes = [
        "fete",
        "christmas",
        "diwali",
        "halloween",
        "spring",
        "birthday",
        "baby",
        "wedding",
        "music",
        "school",
        "new-year",
        "lanterns",
    ];
    let papers = [(5.0, 8.0), (6.0, 9.0), (8.5, 11.0), (8.5, 8.5)].into_iter().cycle();
    for ((theme, (width, height)), language) in
        themes.into_iter().zip(papers).zip(["en", "de", "hi"].into_iter().cycle())
    {
        let flags = format!("--theme {theme} --paper {width}x{height}in --language {language}");
        sandbox.ok(&format!(
            "sudoku --variant classic,x,killer,jigsaw --size 6 --title '{title}' --subtitle 'Volume 2' --author Jo \
             --blurb '{blurb}' {flags} --force -o a.pdf"
        ));
        let (cover, size) = (sandbox.pages("a.cover.pdf").remove(0), (width * INCH, height * INCH));
        assert_printable(&cover, size, &flags);
        let [back, _, front] = parts(&cover, size).map(|part| cover.text_in(part));
        assert!(
            back.matches("bed").count() == 20 && front.contains("Volume 2") && front.contains("Jo"),
            "{flags}"
        );
        assert_eq!(cover.squares().len(), 4, "{flags}");
    }
}

#[test]
fn the_front_has_its_first_puzzle_or_a_picture_that_is_sharp_and_in_colour() {
    let sandbox = Sandbox::after("sudoku --wrap-cover -n 3 --seed a -o a.pdf");
    let cover = sandbox.pages("a.cover.pdf").remove(0);
    assert_eq!(cover.sudoku(9), [sandbox.rows("a.seeds.csv")[0]["puzzle"].replace('/', "")]);
    assert!(cover.text().contains("3 puzzles · Medium") && cover.text().contains("reasoning alone"));

    sandbox.ok("sudoku --wrap-cover --variant x,killer --paper 4x6in -o small.pdf");
    let killer = sandbox.rows("small.seeds.csv")[1]["solution"].replace('/', "");
    assert!(sandbox.pages("small.cover.pdf")[0].text().contains(&killer));

    for (pixels, part) in [(1200, 2), (300, 0)] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, pixels, pixels);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&[200, 30, 90].repeat((pixels * pixels) as usize))
            .unwrap();
        sandbox.write("art.png", file);
        sandbox.ok(&format!("{BOOK} --logo art.png --mono"));
        let (cover, size) = (sandbox.pages("a.cover.pdf").remove(0), (6.0 * INCH, 9.0 * INCH));
        assert_printable(&cover, size, "a picture");
        let (_, picture) = cover.images[0];
        assert!(
            parts(&cover, size)[part].contains_rect(picture)
                && picture.width() <= f64::from(pixels) / 299.9 * INCH
        );
        assert_eq!(cover.pixels[0][0], [200, 30, 90]);
    }
}

#[test]
fn it_is_reprinted_with_its_book_and_refused_where_there_is_no_spine() {
    let sandbox = Sandbox::after(&format!("{BOOK} -n 120 --blurb 'Short & <sweet>.' --stock cream"));
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.cover.pdf") == sandbox.bytes("b.cover.pdf"));
    sandbox.ok("sudoku --continue a.run.toml --subtitle 'Volume 2' -o second.pdf");
    let [first, second] = ["a.cover.pdf", "second.cover.pdf"]
        .map(|name| assert_printable(&sandbox.pages(name)[0], (6.0 * INCH, 9.0 * INCH), name).unwrap());
    assert!(second.height() > 1.3 * first.height());
    sandbox.ok("sudoku --continue a.run.toml --no-wrap-cover -o c.pdf");
    assert!(!sandbox.path("c.cover.pdf").exists());
    for (flags, cause) in [
        ("--wrap-cover --template classic", "no place for the wrap cover in anything but a paperback"),
        ("--wrap-cover --split", "no place for the wrap cover in files that are split"),
        ("--wrap-cover --impose booklet", "has no spine"),
        ("--wrap-cover -o -", "needs a name"),
        ("--template paperback --no-wrap-cover --blurb Hello", "no place for the blurb"),
        (&format!("--blurb '{}'", "A\n".repeat(80)), "no room on the page for the blurb"),
    ] {
        sandbox.refuses(&format!("sudoku {flags}"), cause);
    }
}
