use crate::support::{Sandbox, utf16};

#[test]
fn a_printed_template_is_the_built_in_one() {
    let sandbox = Sandbox::new();
    for name in ["classic", "colour", "large-print", "compact", "paperback", "worksheet"] {
        sandbox.ok("template").says(name);
        sandbox.write("mine.toml", sandbox.ok(&format!("template {name}")).out);
        sandbox.ok(&format!("bingo --seed s --template {} -o a.pdf", name.to_uppercase()));
        let built_in = sandbox.bytes("a.pdf");
        sandbox.ok("bingo --seed s --template mine.toml -o a.pdf");
        assert!(sandbox.bytes("a.pdf") == built_in, "{name}");
    }
}

#[test]
fn a_file_needs_only_its_changes_and_flags_beat_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", utf16("title = \"From the file\"\r\nfooter = 'Fête'\r\npaper = \"A5\"\r\n"));
    sandbox.ok("bingo --template mine.toml --title Flag -o a.pdf");
    let page = sandbox.pages("a.pdf").remove(0);
    assert!(page.text().starts_with("FlagFête") && page.size.0 < 420.0);
}

#[test]
fn mistakes_get_their_line_and_the_nearest_name() {
    let sandbox = Sandbox::new();
    for (text, cause, hint) in [
        (&b"# mine\n\ntitel = \"x\""[..], "mine.toml: line 3: unknown key 'titel'", "'title'"),
        (b"colors = [\"red\"]", "line 1: unknown key 'colors'", "'colours'"),
        (b"title_size = 20", "unknown key 'title_size'", "'title-size'"),
        (b"\nmargin = -3", "line 2: -3.0 is not between 0 and 100", "`gridpress template` lists"),
        (b"tickets-per-page = 5", "4, 6 or 12 tickets, not 5", "`gridpress template` lists"),
        (b"accent = \"mauve\"", "'mauve' is not a colour (choose red, blue", "`gridpress template` lists"),
        (b"title = Winter", "line 1", "straight quotes"),
        (b"title = \"F\xeate\"", "line 1: the text is not UTF-8", "UTF-8"),
    ] {
        sandbox.write("mine.toml", text);
        assert!(sandbox.refuses("bingo --template mine.toml", cause).contains(hint));
    }
    sandbox.refuses("bingo --template fancy", "neither a built-in template nor a file");
    sandbox.refuses("template fancy", "no template 'fancy'");
}

#[test]
fn large_print_has_no_small_text() {
    let sandbox = Sandbox::after("bingo --books 1 --games 2 --cover --template large-print -o bingo.pdf");
    sandbox.ok("sudoku -n 3 --template large-print -o sudoku.pdf");
    for (name, grids) in [("bingo.pdf", &[0, 4, 4, 4, 4][..]), ("sudoku.pdf", &[2, 2, 2, 4])] {
        let pages = sandbox.pages(name);
        assert_eq!(pages.iter().map(|page| page.boxes.len()).collect::<Vec<_>>(), grids);
        assert!(pages.iter().flat_map(|page| &page.glyphs).all(|glyph| glyph.size > 15.99));
    }
    sandbox.refuses("bingo --template large-print --paper a5", "no room");
}

#[test]
fn every_key_takes_effect() {
    let sandbox = Sandbox::new();
    let pdf = |command: &str, key: &str| {
        sandbox.write("mine.toml", key);
        sandbox.ok(&format!("{command} --seed s --cover --template mine.toml --force -o a.pdf"));
        sandbox.bytes("a.pdf")
    };
    let any = "paper = 'letter'\nmargin = '0.5in'\ngutter = 4\ntitle = 'A'\nsubtitle = 'B'\nfooter = 'C'\ntitle-size = 25\n\
               label-size = 9\nmin-text-size = 9\nblank-tint = 5\nband-tint = 5\nborder-width = 3\nline-width = 1";
    let bingo =
        "bingo-rules = 'D'\ntickets-per-page = 3\ndigit-size = 20\nmin-digit-size = 28\ncut-lines = false";
    for (command, own) in [
        ("bingo", format!("{bingo}\naccent = 'red'")),
        (
            "bingo --books 1 --games 2",
            format!("{bingo}\ngame-tint = 50\nmono = true\ncolours = ['pink', 'red']\nsubtitle-size = 14"),
        ),
        (
            "sudoku",
            "sudoku-rules = 'D'\npuzzles-per-page = 4\naccent = 'red'\nsymbols = 'shapes'\ncandidates = true\nsolving-time = true\n\
             name-line = true\nrules-on-sheet = true\ntwo-sided = true\nhide-codes = true\nbare = true"
                .into(),
        ),
    ] {
        let usual = pdf(command, "");
        for key in any.lines().chain(own.lines()) {
            assert!(pdf(command, key) != usual, "{command}: {key}");
        }
    }
}
