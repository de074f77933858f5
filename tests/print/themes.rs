use hayro_interpret::kurbo::Rect;

use crate::support::reader::cell;
use crate::support::{Sandbox, count};

fn pictures(sandbox: &Sandbox, name: &str) -> usize {
    sandbox.pages(name)[0].images.len()
}

#[test]
fn a_run_keeps_its_theme_for_reprints_and_top_ups_until_another_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", sandbox.ok("template christmas").out);
    sandbox.ok("bingo --seed s --theme mine.toml -o a.pdf");
    sandbox.remove("mine.toml");
    sandbox.ok("reprint a.run.toml -o again.pdf");
    sandbox.ok("reprint a.run.toml --theme Christmas -o built-in.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("again.pdf"));
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("built-in.pdf"));

    let is_red = |flags: &str| sandbox.ok(&format!("{flags} --format svg -o -")).out.contains("#d9272e");
    assert!(is_red("bingo --continue a.run.toml") && is_red("show 1-1 --run a.run.toml"));
    assert!(
        !is_red("bingo --continue a.run.toml --theme none") && !is_red("reprint a.run.toml --theme baby")
    );
}

#[test]
fn a_theme_changes_no_ticket_and_no_paper_of_the_organiser() {
    let [plain, themed] = ["none", "diwali"].map(|theme| {
        Sandbox::after(&format!(
            "bingo --seed s --books 2 --games 2 --organiser-pack --theme {theme} -o a.pdf"
        ))
    });
    for name in ["a.seeds.csv", "a.organiser.pdf"] {
        assert!(plain.bytes(name) == themed.bytes(name), "{name}");
    }
}

#[test]
fn games_keep_their_colours_and_a_chosen_colour_beats_the_themes() {
    let sandbox = Sandbox::new();
    let lines = |flags: &str| {
        let svg = sandbox.ok(&format!("bingo -n 1 --theme music --format svg -o - {flags}")).out;
        svg.rsplit("stroke=\"").next().unwrap()[..7].to_owned()
    };
    assert_eq!([lines(""), lines("--template colour")], ["#6b21a8"; 2]);
    assert_eq!([lines("--colours green"), lines("--set accent=blue")], ["#1e9e2e", "#1a56c4"]);
    sandbox.ok("bingo --books 1 --games 2 --theme music -o a.pdf");
    assert!(sandbox.pages("a.pdf")[1].fills.contains(&[0x1a, 0x56, 0xc4]));
}

#[test]
fn a_themes_own_picture_is_found_beside_it_embedded_once_and_recorded() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/logo.png");
    std::fs::create_dir(sandbox.path("club")).unwrap();
    sandbox.write("club/crest.png", sandbox.bytes("logo.png"));
    sandbox.write("club/theme.toml", "motifs = ['crest.png']\nfree = ['crest.png']");
    sandbox.ok("bingo --balls 75 -n 8 --theme club/theme.toml -o a.pdf");
    assert_eq!([pictures(&sandbox, "a.pdf"), count(&sandbox.bytes("a.pdf"), "/Subtype/Image")], [6, 1]);
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
    sandbox.remove("club/crest.png");
    sandbox.refuses("reprint a.run.toml -o c.pdf", "crest.png, is missing");
    sandbox.refuses("bingo --theme club/theme.toml", "crest.png");
}

#[test]
fn a_bad_theme_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("garland = 'tinsel'", "tinsel"),
        ("font = 'comic'", "comic"),
        ("heading = 'reddish'", "'reddish' is not a colour"),
        ("motifs = ['tree']", "'tree' is not one of the built-in emoji"),
        ("motifs = ['🎄🎅']", "between each pair of quotes"),
        ("motifs = ['🎄', '🎅', '⛄']", "from 0 to 2, and has 3"),
        ("trim = ['lost.png']", "there is no picture 'lost.png'"),
        ("palette = []", "from 1 to 12"),
        ("charms = ['crest.png']", "not one of the built-in emoji"),
        ("garlnd = 'vine'", "garland"),
        ("lines = #fff", "key = value"),
    ] {
        sandbox.write("mine.toml", format!("# Ours\n\n{line}"));
        sandbox.run("bingo --theme mine.toml").exits(2).says("mine.toml: line 3").says(cause);
    }
    assert!(sandbox.refuses("bingo --theme easter", "neither").contains("halloween, spring"));
    assert!(sandbox.refuses("bingo --template christmas", "is a theme").contains("--theme"));
    sandbox.refuses("bingo --theme spring --format lines", "no place for the theme");
    sandbox.refuses("sudoku --theme spring --bare", "no place for the theme");
}

#[test]
fn a_theme_adds_at_most_200_bytes_to_a_page() {
    let sandbox = Sandbox::new();
    for game in
        ["bingo", "bingo --games 2", "bingo --balls 75 --sheet-size 4", "sudoku --size 4 --per-page 1"]
    {
        let [plain, themed] = ["none", "halloween"].map(|theme| {
            // By then the file holds, once, nearly every pattern of blanks that a row can have.
            let [few, many] = [100, 140].map(|count| {
                sandbox.ok(&format!("{game} -n {count} --seed s --theme {theme} --force -o a.pdf"));
                sandbox.bytes("a.pdf").len()
            });
            (many - few) / 40
        });
        assert!(themed <= plain + 200, "{game}: {plain} {themed}");
    }
}

#[test]
fn a_tint_spans_the_blank_cells_of_each_row() {
    for flags in ["", "--per-page 12", "--paper a5"] {
        let sandbox = Sandbox::after(&format!("bingo --seed s -n 12 --theme halloween {flags} -o a.pdf"));
        let mut rows = 0;
        for page in sandbox.pages("a.pdf") {
            for (&ticket, row) in page.boxes.iter().flat_map(|ticket| (0..3).map(move |row| (ticket, row))) {
                let cells = (0..9).map(|column| cell(ticket, [3, 9], row, column));
                let blanks =
                    cells.filter(|&own| page.text_in(own).is_empty()).reduce(|a, b| a.union(b)).unwrap();
                // The lines' own width is all that may part the two.
                let is_its_tint = |own: &Rect| {
                    own.inflate(1.0, 1.0).contains_rect(blanks)
                        && blanks.inflate(1.0, 1.0).contains_rect(*own)
                };
                assert!(page.solids.iter().any(is_its_tint), "{flags}: {blanks:?}");
                rows += 1;
            }
        }
        assert_eq!(rows, 12 * 18, "{flags}");
    }
}

#[test]
fn a_long_tinted_run_knows_its_own_pages_when_it_is_made_again() {
    let run = "bingo --seed s --books 30 --games 3 --theme halloween -o a.pdf";
    Sandbox::after(run).ok(&format!("{run} --title New"));
}

#[test]
fn a_title_that_the_display_font_cannot_set_is_all_in_the_usual_one() {
    let sandbox = Sandbox::new();
    let has_script = |title: &str| {
        sandbox.ok(&format!("bingo --seed s --theme wedding --title '{title}' -o a.pdf"));
        count(&sandbox.bytes("a.pdf"), "+Script") > 0
    };
    assert!(has_script("Zoë & Łukasz 💐") && !has_script("Asha की शादी"));
}
