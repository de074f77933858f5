//! The inside of a book, measured from its PDF as a print-on-demand check would.

use hayro_interpret::kurbo::Rect;

use crate::support::reader::{Glyph, Page};
use crate::support::{Sandbox, count};

pub const INCH: f64 = 72.0;
const BOOK: &str = "sudoku --template paperback --seed book --title 'Rainy Days' -o a.pdf";

/// All that is printed on a page.
fn inked(page: &Page) -> Option<Rect> {
    let glyphs = page.glyphs.iter().map(Glyph::ink);
    let strokes = page
        .strokes
        .iter()
        .map(|&(rect, width)| rect.inflate(if rect.height() > 0.0 { width / 2.0 } else { 0.0 }, width / 2.0));
    glyphs.chain(strokes).chain(page.solids.iter().copied()).reduce(|a, b| a.union(b))
}

/// The narrowest inside margin, and the narrowest of the others, in inches.
pub fn margins(pages: &[Page]) -> [f64; 2] {
    let (mut inside, mut outside) = (f64::MAX, f64::MAX);
    for (number, page) in (1..).zip(pages) {
        let Some(ink) = inked(page) else { continue };
        let (left, right) = (ink.x0, page.size.0 - ink.x1);
        let (bound, free) = if number % 2 == 1 { (left, right) } else { (right, left) };
        (inside, outside) = (inside.min(bound), outside.min(free).min(ink.y0).min(page.size.1 - ink.y1));
    }
    [inside, outside].map(|own| (own / INCH * 1000.0).round() / 1000.0)
}

/// The number after each `word` on a page.
pub fn numbers_after(page: &Page, word: &str) -> Vec<usize> {
    let mut lines: Vec<String> = Vec::new();
    for run in page.glyphs.chunk_by(|a, b| {
        a.at.y == b.at.y && a.size == b.size && (0.0..a.size * 1.5).contains(&(b.at.x - a.at.x))
    }) {
        lines.push(run.iter().map(|glyph| glyph.text.as_str()).collect());
    }
    lines.iter().filter_map(|line| line.strip_prefix(word)?.parse().ok()).collect()
}

#[test]
fn it_keeps_the_rules_of_print_on_demand() {
    for (paper, size, page_count) in [("6x9in", (432.0, 648.0), 136), ("8.5x11in", (612.0, 792.0), 82)] {
        let sandbox = Sandbox::after(&format!(
            "{BOOK} --paper {paper} --difficulty easy:40,medium:80,hard:80 --rising"
        ));
        let pages = sandbox.pages("a.pdf");
        assert_eq!((pages.len(), pages[0].size), (page_count, size));
        assert_eq!(margins(&pages), [0.625, 0.5], "{paper}");
        for (number, page) in (1..).zip(&pages) {
            assert!(page.glyphs.iter().all(|glyph| glyph.size >= 6.999), "{paper}, page {number}");
            assert!(page.strokes.iter().all(|&(_, width)| width >= 0.749), "{paper}, page {number}");
            for grid in page.squares() {
                let across = page.strokes.iter().filter(|(own, _)| {
                    own.height() == 0.0
                        && (own.width() - grid.width()).abs() < 0.1
                        && grid.contains(own.center())
                });
                let widths = Vec::from_iter(across.map(|&(_, width)| width));
                assert!(
                    widths.len() == 8 && widths[6] >= 2.0 * widths[5],
                    "{paper}, page {number}: {widths:?}"
                );
            }
            if let Some(folio) =
                page.glyphs.iter().find(|glyph| glyph.at.y > size.1 - 0.6 * INCH).filter(|_| number != 2)
            {
                let edge = if number % 2 == 1 { size.0 - folio.at.x } else { folio.at.x };
                assert!(edge < 0.8 * INCH, "{paper}, page {number}");
            } else {
                assert!(page.squares().is_empty(), "{paper}, page {number} has no number");
            }
        }
        let (bytes, text) = (sandbox.bytes("a.pdf"), String::from_iter(pages.iter().map(Page::text)));
        assert_eq!([count(&bytes, "/Outlines"), count(&bytes, "gridpress")], [0, 0]);
        let batch = &sandbox.rows("a.seeds.csv")[0]["serial"][..4];
        assert!(["gridpress", "Seed", "Fingerprint", batch].iter().all(|code| !text.contains(code)));
    }
}

#[test]
fn the_inside_margin_grows_with_the_pages() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tight.toml",
        sandbox.ok("template paperback").out.replace("0.5in\"\ngutter = \"0.125in", "0.25in\"\ngutter = \"0"),
    );
    for (pages, inside) in [
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
    ] {
        let flags =
            "--size 4 --per-page 1 --solutions none --no-solving-time --template tight.toml --force -o a.pdf";
        sandbox.ok(&format!("sudoku -n {} {flags}", pages - 7));
        let read = sandbox.pages("a.pdf");
        assert_eq!((read.len(), margins(&read)), (pages, [inside, 0.25]));
    }
}

#[test]
fn every_number_in_it_leads_to_the_right_page() {
    let sandbox =
        Sandbox::after(&format!("{BOOK} --difficulty easy:5,hard:14,expert:2 --rising --author 'A. Setter'"));
    let (pages, listed) = (sandbox.pages("a.pdf"), sandbox.rows("a.seeds.csv"));
    let starts = ["Rainy Days", "Rainy Days© A. Setter", "Introduction", "How to play", "Contents"];
    assert!(pages.iter().zip(starts).all(|(page, start)| page.text().starts_with(start)));
    assert!(
        pages[0].text().contains("21 puzzles · Easy to ExpertA. Setter") && pages[3].squares().len() == 2
    );
    for (name, number) in [("Easy", 7), ("Hard", 11), ("Expert", 19), ("Solutions", 21)] {
        assert!(pages[4].text().contains(&format!("{name}{number}")), "{}", pages[4].text());
        assert!(pages[number - 1].text().starts_with(name) && pages[number - 1].squares().is_empty());
    }
    let mut seen = Vec::new();
    for (at, page) in pages.iter().enumerate().take(20).skip(7) {
        let pointers =
            numbers_after(page, "Puzzle ").into_iter().zip(numbers_after(page, "Solution on page "));
        for (givens, (number, there)) in page.sudoku(9).into_iter().zip(pointers) {
            let row = listed.iter().find(|row| row["puzzle"].replace('/', "") == givens).unwrap();
            let there = &pages[there - 1];
            let place = numbers_after(there, "Puzzle ").iter().position(|&own| own == number).unwrap();
            assert_eq!(there.sudoku(9)[place], row["solution"].replace('/', ""));
            assert_eq!(numbers_after(there, "Puzzle on page ")[place], at + 1);
            let minutes = sandbox.ok(&format!("solve {givens} --rate --format json")).json()[0]["minutes"]
                .as_f64()
                .unwrap();
            assert!(minutes > 19.0 || page.text().contains(&format!("about {} minutes", minutes.round())));
            seen.push((number, row["level"].clone(), minutes));
        }
    }
    assert!(seen.iter().map(|own| own.0).eq(1..=21));
    assert!(seen.windows(2).all(|pair| pair[0].1 != pair[1].1 || pair[0].2 <= pair[1].2), "{seen:?}");
}

#[test]
fn a_reprint_goes_by_the_ranking_in_its_record() {
    let sandbox = Sandbox::after("sudoku -n 4 --rising --seed r --solutions none --per-page 1 -o a.pdf");
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
    assert_eq!(sandbox.ok("sudoku -n 4 --seed r --format csv").out, sandbox.text("a.seeds.csv"));

    let record = sandbox.text("a.run.toml");
    let ranking = record.split("ranking = \"\"\"\n").nth(1).unwrap().lines().next().unwrap();
    sandbox.write("c.run.toml", record.replace(ranking, "2 4 1 3"));
    sandbox.ok("reprint c.run.toml -o d.pdf");
    let listed = sandbox.rows("a.seeds.csv");
    let grids = Vec::from_iter(sandbox.pages("d.pdf").iter().flat_map(|page| page.sudoku(9)));
    assert_eq!(grids, [1, 3, 0, 2].map(|at| listed[at]["puzzle"].replace('/', "")));
    sandbox
        .ok("reprint c.run.toml --serials 4 -o e.pdf")
        .says(&format!("Serials      {}", listed[3]["serial"]));
    assert_eq!(sandbox.pages("e.pdf")[0].sudoku(9), grids[1..2]);
    for broken in ["2 4 1", "2 4 1 1", "2 4 1 5", "2 4 1 3 3"] {
        sandbox.write("c.run.toml", record.replace(ranking, broken));
        sandbox.refuses("reprint c.run.toml --force", "does not have each puzzle once");
    }
}

#[test]
fn its_texts_come_from_the_template_or_the_language_and_may_be_long() {
    let sandbox = Sandbox::after(&format!("{BOOK} --language de --size 6"));
    let pages = sandbox.pages("a.pdf");
    assert!(
        pages[1].text().contains("Alle Rechte")
            && pages[2].text().starts_with("VorwortJedes")
            && pages[3].text().contains("Wohin")
    );
    sandbox.write(
        "long.toml",
        format!(
            "book = true\ncopyright = '© 2027 Us'\nintroduction = '{}The end.'",
            "Word after word. ".repeat(400)
        ),
    );
    sandbox.ok("sudoku --template long.toml --paper a5 -o b.pdf");
    let texts = Vec::from_iter(sandbox.pages("b.pdf").iter().map(Page::text));
    assert_eq!(texts.concat().matches("Word").count(), 400);
    assert!(
        texts[1].contains("© 2027 Us") && !texts[2].contains("The end") && texts.concat().contains("end.")
    );
    sandbox.refuses(&format!("{BOOK} --cover"), "title page");
    sandbox.refuses(&format!("{BOOK} --impose cut-stack"), "one side");
}

#[test]
fn a_users_own_puzzles_make_a_book_too() {
    let sandbox = Sandbox::new();
    let made = sandbox.ok("sudoku -n 6 --difficulty hard,easy --cycle --seed own --format oneliner").out;
    sandbox.write("mine.txt", made);
    for (flags, chapters) in
        [("", "Puzzles7Puzzles 1 to 6"), ("--rising", "Easy7Puzzles 1 to 3Hard11Puzzles 4 to 6")]
    {
        sandbox.ok(&format!("solve mine.txt --template paperback {flags} --force -o a.pdf"));
        let contents = &sandbox.pages("a.pdf")[4];
        let mut glyphs = Vec::from_iter(&contents.glyphs);
        glyphs.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        assert!(
            String::from_iter(glyphs.iter().map(|own| own.text.as_str())).contains(chapters),
            "{}",
            contents.text()
        );
    }
}

#[test]
fn plain_pages_can_be_mirrored() {
    let sandbox = Sandbox::after(
        "sudoku -n 3 --per-page 1 --two-sided --gutter 1in --template classic --seed 1 -o a.pdf",
    );
    let pages = sandbox.pages("a.pdf");
    assert_eq!(margins(&pages), [1.394, 0.394]);
    let number_at =
        |page: &Page| page.glyphs.iter().rfind(|glyph| glyph.text == "P" && glyph.at.y > 800.0).unwrap().at.x;
    assert!(number_at(&pages[0]) > 500.0 && number_at(&pages[1]) < 30.0);
    sandbox.ok("reprint a.run.toml --pages 2 -o b.pdf").says("2 pages").says("both sides");
}
