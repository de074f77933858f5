use crate::support::{Sandbox, fingerprint_of, utf16};

#[test]
fn a_printed_template_is_the_built_in_one() {
    let sandbox = Sandbox::new();
    for name in ["classic", "colour", "large-print", "compact", "paperback", "worksheet"] {
        sandbox.ok("template").says(name);
        sandbox.write("mine.toml", sandbox.ok(&format!("template {name}")).out);
        sandbox.ok(&format!("template {name}")).says("# Black ink only.\nmono = false");
        for command in ["bingo", "bingo --balls 30 -n 12", "sudoku"] {
            let pdf = |template: &str| {
                sandbox.ok(&format!("{command} --seed s --template {template} --force -o a.pdf"));
                sandbox.bytes("a.pdf")
            };
            assert!(pdf(&name.to_uppercase()) == pdf("mine.toml"), "{command}: {name}");
        }
    }
}

#[test]
fn set_changes_one_key_as_a_file_would() {
    let sandbox = Sandbox::new();
    let pdf = |flags: &str| {
        sandbox.ok(&format!("bingo --seed s --books 1 --games 2 {flags} --force -o a.pdf"));
        sandbox.bytes("a.pdf")
    };
    sandbox.write("mine.toml", "margin = '1.5cm'\ntitle = '2027'\nfooter = 'a=b'\ncut-lines = false\nline-width = 1\ncolours = ['pink', 'red']\naccent = 'pink'");
    let set = "--set margin=1.5cm --set title=2027 --set footer=a=b --set cut-lines=false --set line-width=2 --set line-width=1 --set colours=pink,red";
    assert!(pdf(set) == pdf("--template mine.toml") && pdf(set) != pdf(""));
    assert!(pdf("--title Flag --set title=Set") == pdf("--title Flag"));
}

#[test]
fn a_key_or_flag_that_does_not_apply_is_refused_but_a_file_may_have_it() {
    let sandbox = Sandbox::new();
    for (command, cause) in [
        ("bingo --set name-line=true", "'name-line' does not apply to bingo"),
        ("sudoku --set cut-lines=false", "'cut-lines' does not apply to sudoku"),
        ("show B1-00T6-CY3D-F3KZ-Y3V5 --candidates", "'candidates' does not apply to bingo"),
        ("bingo --pictures . --by-column", "--by-column"),
        ("bingo --padding 3 -o a.pdf", "no place for the padding in pages"),
        ("bingo --title Fete --set margin=3 --format lines", "no place for the margin or title in text"),
        ("show B1-00T6-CY3D-F3KZ-Y3V5 --language fr", "no place for the language in text"),
        ("sudoku --bare --per-page 4 -o a.pdf", "no place for the number on a page"),
        ("bingo --heading who=name -o a.pdf", "--heading is for a table"),
        ("bingo --pack-seed-list --no-organiser-pack -o a.pdf", "no place for the seed list"),
        ("bingo --set margn=3", "unknown key 'margn'"),
        ("bingo --set margin=-3", "not between 0 and 100"),
        ("bingo --set margin", "'margin' has no value"),
        ("bingo --set cover=true", "'cover' is not a key of a template"),
    ] {
        sandbox.refuses(command, cause);
    }
    sandbox.write("mine.toml", "name-line = true\ncut-lines = false");
    sandbox.ok("bingo --template mine.toml -o a.pdf");
    sandbox.ok("sudoku --template mine.toml -o b.pdf");
}

#[test]
fn large_print_is_a_key_that_older_files_and_records_tell_by_their_size() {
    let sandbox = Sandbox::new();
    let has_the_word = |name: &str| sandbox.pages(name)[0].text().contains("Seed");
    let names_its_seeds = |flags: &str| {
        sandbox.ok(&format!("bingo --per-page 3 {flags} --force -o a.pdf"));
        has_the_word("a.pdf")
    };
    sandbox.write("old.toml", "min-text-size = 12");
    assert!(
        names_its_seeds("")
            && !names_its_seeds("--set large-print=true")
            && !names_its_seeds("--template old.toml")
    );
    assert!(names_its_seeds("--set min-text-size=12"));
    sandbox.ok("reprint a.run.toml -o same.pdf");
    sandbox.write("a.run.toml", sandbox.text("a.run.toml").replace("large-print = false\n", ""));
    sandbox.ok("reprint a.run.toml -o older.pdf");
    assert!(has_the_word("same.pdf") && !has_the_word("older.pdf"));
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
fn large_print_has_no_small_text_but_codes() {
    let sandbox = Sandbox::after("bingo --books 1 --games 2 --cover --template large-print -o bingo.pdf");
    sandbox.ok("sudoku -n 3 --template large-print -o sudoku.pdf");
    for (name, grids) in [("bingo.pdf", &[0, 4, 4, 4, 4][..]), ("sudoku.pdf", &[2, 2, 2, 4])] {
        let pages = sandbox.pages(name);
        assert_eq!(pages.iter().map(|page| page.boxes.len()).collect::<Vec<_>>(), grids);
        for page in pages {
            let small = String::from_iter(
                page.glyphs.iter().filter(|glyph| glyph.size < 15.99).map(|own| &*own.text),
            );
            let rows = &sandbox.rows("bingo.seeds.csv");
            let fingerprint = fingerprint_of(&sandbox.text(&name.replace("pdf", "seeds.csv")));
            assert_eq!(
                rows.iter().fold(small, |small, row| small.replace(&row["seed"], "")),
                format!("Fingerprint {fingerprint}")
            );
        }
    }
    sandbox.refuses("bingo --template large-print --paper a5", "no room");
}

#[test]
fn every_key_takes_effect() {
    let sandbox = Sandbox::new();
    let pdf = |command: &str, key: &str| {
        sandbox.write("mine.toml", key);
        let cover = if key.starts_with("bare") { "" } else { "--cover" };
        sandbox.ok(&format!("{command} --seed s {cover} --template mine.toml --force -o a.pdf"));
        sandbox.bytes("a.pdf")
    };
    let any = "paper = 'letter'\nmargin = '0.5in'\ngutter = 4\ntitle = 'A'\nsubtitle = 'B'\nfooter = 'C'\ntitle-size = 25\n\
               label-size = 9\nmin-text-size = 9\nblank-tint = 5\nband-tint = 5\nborder-width = 3\nline-width = 1";
    let bingo = "bingo-rules = 'D'\ntickets-per-page = 3\ndigit-size = 20\nmin-digit-size = 28\ncut-lines = false\nticket-size = 'large'\nlarge-print = true";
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

#[test]
fn a_whole_copy_of_a_template_leaves_a_top_up_its_price() {
    let sandbox = Sandbox::after("bingo --books 1 --games 2 --cover --price £10 -o a.pdf");
    sandbox.write("mine.toml", sandbox.ok("template colour").out);
    sandbox.ok("bingo --continue a.run.toml --template mine.toml -o b.pdf");
    assert!(sandbox.pages("b.pdf")[0].text().contains("£10"));
}
