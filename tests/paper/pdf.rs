use crate::support::reader::{above, cell};
use crate::support::rules::column;
use crate::support::{Sandbox, count, ticket};

#[test]
fn every_number_is_centred_in_the_right_cell_of_the_right_ticket() {
    for (flags, tens_end_columns) in
        [("-n 300", false), ("-n 3 --columns 1-10 --paper letter --template colour", true)]
    {
        let sandbox = Sandbox::new();
        let fingerprint = sandbox.ok(&format!("bingo {flags} --title Fete -o a.pdf")).fact("Fingerprint");
        let (pages, rows) = (sandbox.pages("a.pdf"), sandbox.rows("a.seeds.csv"));
        assert_eq!(6 * pages.len(), rows.len());
        for (page, rows) in pages.iter().zip(rows.chunks(6)) {
            assert!(page.grids().len() == 6 && page.text().contains(&fingerprint));
            for (&grid, listed) in page.grids().iter().zip(rows) {
                assert_eq!(
                    page.text_in(above(grid)),
                    format!("Fete{}Seed {}", listed["serial"], listed["seed"])
                );
                for (row, at) in (0..3).flat_map(|row| (0..9).map(move |at| (row, at))) {
                    let area = cell(grid, [3, 9], row, at);
                    let number = ticket(listed)[row]
                        .into_iter()
                        .find(|&number| column(number, tens_end_columns) == at);
                    let text = page.text_in(area);
                    assert_eq!(text, number.map(|number| number.to_string()).unwrap_or_default());
                    if let Some(first) = page.glyphs_in(area).next() {
                        let middle = first.at + (0.286 * first.size * text.len() as f64, -0.357 * first.size);
                        assert!(
                            first.size >= 22.0 && middle.distance(area.center()) < 0.3,
                            "{first:?} in {area:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn sudoku_and_their_solutions_are_on_the_page_as_listed() {
    for side in [4, 6, 9] {
        let sandbox = Sandbox::after(&format!("sudoku -n 7 --size {side} --per-page 6 --cover -o a.pdf"));
        let (pages, rows) = (sandbox.pages("a.pdf"), sandbox.rows("a.seeds.csv"));
        let grids: Vec<_> =
            pages[1..].iter().flat_map(|page| page.grids().iter().map(move |&grid| (page, grid))).collect();
        assert_eq!((pages.len(), grids.len()), (4, 14));
        for (index, (page, grid)) in grids.into_iter().enumerate() {
            let cells = (0..side * side).map(|at| page.text_in(cell(grid, [side; 2], at / side, at % side)));
            let printed: String = cells.map(|text| if text.is_empty() { ".".into() } else { text }).collect();
            let listed = &rows[index % 7];
            assert_eq!(printed, listed[if index < 7 { "puzzle" } else { "solution" }].replace('/', ""));
            assert!(page.text_in(above(grid)).ends_with(&format!(" {}{}", index % 7 + 1, listed["serial"])));
        }
        assert!(
            pages[2].text().contains(&rows[6]["seed"]) && pages[2].text().contains("show SEED --solutions")
        );
        assert_eq!(
            [2, 3].map(|page| pages[3].text().matches(&format!("Puzzle on page {page}")).count()),
            [6, 1]
        );
    }
}

#[test]
fn titles_come_back_as_typed() {
    for title in [r"Fête (R&D) 100% \ ₹50", "Ελλάδα и Россия, office", ") Tj ET /T0 <00> %%EOF"]
    {
        let sandbox = Sandbox::after(&format!("bingo --title {} -o a.pdf", shlex::try_quote(title).unwrap()));
        assert_eq!(sandbox.pages("a.pdf")[0].text().matches(title).count(), 7);
        let in_info: String = title.encode_utf16().map(|unit| format!("{unit:04X}")).collect();
        assert_eq!(count(&sandbox.bytes("a.pdf"), &format!("/Title<FEFF{in_info}>")), 1);
    }
}

#[test]
fn hindi_is_shaped_and_right_to_left_text_is_ordered() {
    let sandbox = Sandbox::after("bingo --title 'दिवाली तम्बोला' -o hindi.pdf");
    let hindi = &sandbox.pages("hindi.pdf")[0];
    // Fourteen characters: the conjunct's virama has no glyph of its own.
    assert_eq!(hindi.glyphs.iter().take_while(|glyph| glyph.size > 17.0).count(), 13);

    sandbox.refuses(
        "bingo --title 'Bingo שלום עם 25'",
        "in the title: no font has the characters 'ש' (U+05E9), 'ל'",
    );
    sandbox.copy_in("fixtures/hebrew.ttf");
    sandbox.ok("bingo --title 'Bingo שלום עם 25' --font hebrew.ttf -o hebrew.pdf");
    let mut title: Vec<_> = sandbox
        .pages("hebrew.pdf")
        .remove(0)
        .glyphs
        .into_iter()
        .take_while(|glyph| glyph.size > 17.0)
        .collect();
    title.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
    let backwards: String = "שלום עם".chars().rev().collect();
    assert_eq!(
        title.into_iter().map(|glyph| glyph.text).collect::<String>(),
        format!("Bingo 25 {backwards}")
    );
}

#[test]
fn the_same_input_gives_the_same_bytes_on_any_number_of_threads() {
    for line in [
        "bingo --books 100 --games 3 --cover --organiser-pack",
        "sudoku -n 600 --size 6 --difficulty easy,medium",
    ] {
        let [one, five] = ["1", "5"].map(|threads| {
            let sandbox = Sandbox::new();
            assert!(
                sandbox
                    .command(&format!("{line} -q --seed s -o a.pdf"))
                    .env("RAYON_NUM_THREADS", threads)
                    .status()
                    .unwrap()
                    .success()
            );
            sandbox.files()
        });
        assert!(one == five, "{line}");
    }
}

#[test]
fn a_pdf_is_small_unscaled_undated_and_keeps_the_run_seed_secret() {
    let sandbox = Sandbox::after("bingo -n 100 --seed open-sesame --organiser-pack -o a.pdf");
    let pdf = sandbox.bytes("a.pdf");
    assert!(pdf.len() < 250_000);
    assert_eq!(["/PrintScaling/None", "/FontFile2", "Date"].map(|text| count(&pdf, text)), [1, 2, 0]);
    for name in ["a.pdf", "a.organiser.pdf"] {
        assert!(sandbox.pages(name).iter().all(|page| !page.text().contains("sesame")));
    }
    assert!(
        sandbox
            .command("bingo -q -o b.pdf")
            .env("SOURCE_DATE_EPOCH", "1700000000")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(count(&sandbox.bytes("b.pdf"), "/CreationDate(D:20231114221320Z)"), 1);
    sandbox.ok("reprint b.run.toml -o c.pdf");
    assert!(sandbox.bytes("b.pdf") == sandbox.bytes("c.pdf"));
}

#[test]
fn papers_have_their_sizes_and_seeds_can_be_hidden() {
    for (paper, size) in [
        ("A4", (595, 842)),
        ("letter", (612, 792)),
        ("a5", (420, 595)),
        ("a3", (842, 1191)),
        ("legal", (612, 1008)),
        ("200x280mm", (567, 794)),
    ] {
        let page =
            Sandbox::after(&format!("bingo --paper {paper} --hide-seed -o a.pdf")).pages("a.pdf").remove(0);
        assert_eq!((page.size.0.round() as i32, page.size.1.round() as i32), size);
        assert!(!page.text().contains("Seed"));
    }
    Sandbox::new().refuses("bingo --paper 100x100mm", "no room on the page for the tickets");
}

#[test]
fn damaged_logos_and_fonts_are_refused() {
    let sandbox = Sandbox::new();
    for (flag, name) in [("logo", "logo.png"), ("logo", "turned.jpg"), ("font", "hebrew.ttf")] {
        sandbox.copy_in(&format!("fixtures/{name}"));
        let whole = sandbox.bytes(name);
        for tenths in [1, 5, 9] {
            sandbox.write("cut", &whole[..whole.len() * tenths / 10]);
            sandbox.refuses(&format!("bingo --{flag} cut"), "cut short or damaged");
        }
    }
    let mut font = sandbox.bytes("hebrew.ttf");
    let middle = font.len() / 3;
    font[middle] ^= 0x55;
    sandbox.write("flipped.ttf", font);
    sandbox.refuses("bingo --font flipped.ttf", "damaged");
    sandbox.refuses("bingo --font logo.png", "not a TrueType or OpenType font");
    sandbox.refuses("bingo --logo hebrew.ttf", "not a PNG or JPEG");
}
