use std::collections::BTreeSet;

use crate::support::{Sandbox, project};

/// Every kind of page that there is, with `flags`, as one text.
fn printed(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.write(
        "p.toml",
        "[[game]]\nsponsor = '1'\nawards = [{ prize = 'star', money = 5 }]\n[[game]]\npage = 1",
    );
    sandbox.write("g.txt", "1\n2");
    let make = |line: &str| sandbox.ok(&format!("{line} {flags} --seed {} --force", line.len()));
    make("tambola --books 2 --games 10 --programme p.toml --raffle-stub --organiser-pack -o a.pdf");
    make("bingo --guests g.txt --cover --organiser-pack --no-pack-seed-list -o b.pdf");
    make("sudoku -n 5 --difficulty easy,medium,hard,expert,extreme --cover -o c.pdf");
    make("sudoku --solutions together -o d.pdf");
    let calls = Vec::from_iter((1..=70).map(|call| (call * 37 % 91).to_string())).join(",");
    sandbox.ok(&format!(
        "winners --list a.seeds.csv --round 2 --sold-books 1 --void 1-2,2 --called {calls} --force -o e.pdf"
    ));
    sandbox.ok("winners --list b.seeds.csv --called 1 --force -o f.pdf");
    let names = ["a", "a.organiser", "b", "b.organiser", "c", "d", "e", "f"];
    let pages = names.iter().flat_map(|name| sandbox.pages(&format!("{name}.pdf")));
    pages.map(|page| page.text() + " ").collect()
}

#[test]
fn no_english_word_is_left_on_a_page() {
    let text = printed(&Sandbox::new(), "--language hi");
    let words = text.split(|c: char| !c.is_ascii_lowercase()).filter(|word| word.len() > 1);
    let is_hex = |word: &&str| word.chars().all(|c| c.is_ascii_hexdigit());
    // A command, two files' names and two prize sets' names.
    let names = ["gridpress", "run", "show", "solutions", "tambola", "toml", "uk"];
    assert_eq!(BTreeSet::from_iter(words.filter(|word| !is_hex(word))), names.into());
}

#[test]
fn each_language_has_its_players_words_and_changes_no_list_or_json() {
    let english = Sandbox::new();
    printed(&english, "");
    for (language, words) in [
        ("fr", ["PARTIE 3", "2 cartons", "20 planches", "Carton plein"]),
        ("IT", ["PARTITA 3", "2 cartelle", "1 foglio", "Tombola"]),
        ("es-MX", ["PARTIDA 3", "2 cartones", "1 tira,", "Línea"]),
        ("German", ["SPIEL 3", "2 Karten", "20 Bögen", "GRÜN"]),
        ("hi", ["खेल 3", "2 टिकट", "20 शीटें", "तम्बोला"]),
    ] {
        let sandbox = Sandbox::new();
        let text = printed(&sandbox, &format!("--language {language}"));
        assert!(words.iter().all(|word| text.contains(word)), "{language}: {text}");
        for line in
            ["reprint c.run.toml --format json", "check 1-1 --list b.seeds.csv --called 5 --format json"]
        {
            assert_eq!(sandbox.ok(line).out, english.ok(line).out);
        }
        assert_eq!(sandbox.text("a.seeds.csv"), english.text("a.seeds.csv"));
        // The same tickets may replace themselves, which takes finding their fingerprint on the page.
        sandbox.ok(&format!("sudoku --solutions together -o d.pdf --seed 36 --language {language}"));
    }
}

#[test]
fn a_users_own_words_and_titles_are_never_translated() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "bingo-rules = 'No cheating'");
    sandbox.write("prizes.toml", "[[prize]]\nname = 'line'\ntitle = 'Our line'\nany-rows = 1");
    sandbox.ok("bingo --books 1 --games 2 --colours Mint=#0a7,red --title Bingo --cover --template t.toml --prize-set prizes.toml --language hi -o a.pdf");
    let cover = sandbox.pages("a.pdf")[0].text();
    assert!(
        ["BINGO", "Mint", "लाल", "No cheating", "Our line"].iter().all(|part| cover.contains(part)),
        "{cover}"
    );
}

#[test]
fn a_file_gives_another_language_and_the_record_keeps_it() {
    let sandbox = Sandbox::new();
    sandbox.write("pl.toml", "code = 'pl'\nseed = 'Źródło'\nsheets = { one = 'arkusz', few = '{n} arkusze', other = '{n} arkuszy' }");
    sandbox.ok("bingo -n 22 --organiser-pack --language pl.toml -o a.pdf").says("which will be in English");
    assert!(
        sandbox.pages("a.pdf")[0].text().contains("Źródło")
            && sandbox.pages("a.organiser.pdf")[0].text().contains("22 arkusze")
    );
    sandbox.remove("pl.toml");
    sandbox.ok("reprint a.run.toml");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    assert!(sandbox.pages("b.pdf")[0].text().contains("Źródło"));

    sandbox.write("mine.toml", "code = 'fr-CA'\n[colours]\nred = 'Écarlate'");
    assert!(!sandbox.ok("bingo --books 1 --games 2 --language mine.toml -o c.pdf").err.contains("warning"));
    let texts: Vec<String> = sandbox.pages("c.pdf").iter().map(|page| page.text()).collect();
    assert!(texts[0].contains("Partie 1 · Écarlate") && texts[1].contains("Partie 2 · Bleu"));
    assert_eq!(
        sandbox.ok("template fr").out,
        std::fs::read_to_string(project("assets/languages/fr.toml")).unwrap()
    );
}

#[test]
fn mistakes_in_a_file_are_named() {
    let sandbox = Sandbox::new();
    for (text, cause) in [
        ("gme = 'x'", "unknown key 'gme'"),
        ("game = 'Gra'", "in game: {n} is missing"),
        ("game = 'Gra {number}'", "in game: no value goes in {number}"),
        ("game = 3", "in game: this must be a text"),
        ("sheets = { one = 'x' }", "'other' is missing"),
        ("sheets = { several = '{n}', other = '{n}' }", "unknown key 'several'"),
        ("code = 'not a code'", "not a language's code"),
        ("seed = '種'", "in the language's seed: no font has the character '種'"),
    ] {
        sandbox.write("x.toml", text);
        sandbox.refuses("bingo --language x.toml", cause);
    }
    sandbox.refuses("bingo --language pt", "neither a built-in language nor a file");
}
