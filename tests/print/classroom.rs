//! Sudoku for teaching: the beginner's level, symbols, candidates, one technique, and the worksheet.

use gridpress::sudoku::{Level, Outcome, solve};

use crate::support::reader::cell;
use crate::support::rules::solutions;
use crate::support::{Sandbox, rows};

#[test]
fn a_beginners_puzzle_is_easy_and_over_half_given() {
    let sandbox = Sandbox::new();
    for (side, least) in [(4, 9), (6, 20), (9, 45)] {
        for symmetry in ["rotational", "mirror", "none"] {
            let line = format!(
                "sudoku -n 30 --size {side} --difficulty beginner --symmetry {symmetry} --format csv"
            );
            for row in rows(&sandbox.ok(&line).out) {
                let givens = row["puzzle"].parse().unwrap();
                assert!(matches!(solve(&givens), Outcome::Unique(own) if own.level == Level::Easy));
                assert!(
                    row["level"] == "beginner" && (least..least + 4).contains(&givens.givens()),
                    "{row:?}"
                );
                assert_eq!(solutions(&row["puzzle"]), [row["solution"].replace('/', "")]);
            }
        }
    }
    assert!(Level::Beginner < Level::Easy && Level::Easy as i8 == 0);
    sandbox.ok("sudoku -n 4 --difficulty beginner,easy -o a.pdf");
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
}

#[test]
fn puzzles_that_need_a_technique_have_it_as_their_hardest_step() {
    let sandbox = Sandbox::new();
    for (typed, name, level) in [
        ("naked-single", "naked single", "medium"),
        ("'Hidden Pair'", "hidden pair", "hard"),
        ("XWING", "X-wing", "expert"),
    ] {
        sandbox.ok(&format!("sudoku -n 3 --needs {typed} --seed needs --force -o a.pdf"));
        sandbox.ok("sudoku --continue a.run.toml --force -o b.pdf");
        sandbox.ok("verify a.seeds.csv b.seeds.csv").says("VERIFIED");
        for row in [sandbox.rows("a.seeds.csv"), sandbox.rows("b.seeds.csv")].concat() {
            let solved = sandbox.ok(&format!("solve {} --steps --format json", row["seed"])).json()[0].take();
            assert_eq!(
                [&solved["technique"], &solved["level"], &solved["puzzle"]],
                [name, level, &row["puzzle"].replace('/', "")]
            );
            assert!(solved["steps"].as_array().unwrap().iter().any(|step| step["technique"] == name));
        }
        let plain = rows(&sandbox.ok(&format!("sudoku --difficulty {level} --seed needs --format csv")).out);
        assert_ne!(plain[0]["serial"], sandbox.rows("a.seeds.csv")[0]["serial"]);
    }
    sandbox.refuses("sudoku --needs last-cell", "too rare to find");
    assert!(sandbox.refuses("sudoku --needs swordfish --size 6", "too rare to find").contains("skyscraper"));
    sandbox.refuses("sudoku --needs x-wing --size 4", "a 4x4 sudoku that needs x-wing");
    sandbox.refuses("sudoku --needs x-wing --difficulty easy", "needs x-wing is expert, not easy");
    sandbox.refuses("sudoku --needs jellyfish", "is not a technique");
}

#[test]
fn letters_and_a_users_symbols_stand_for_the_digits() {
    for (flag, symbols) in [
        ("letters", "ABCDEF"),
        ("'α, β, γ, δ, ε, (' ", "αβγδε("),
        ("PLANET", "PLANET"),
        ("🍎🍐🍋🍒🍇🍉", "🍎🍐🍋🍒🍇🍉"),
    ] {
        let sandbox =
            Sandbox::after(&format!("sudoku --size 6 --symbols {flag} --solutions together -o a.pdf"));
        let (page, row) = (sandbox.pages("a.pdf").remove(0), sandbox.rows("a.seeds.csv").remove(0));
        let spelt = |key: &str| -> String {
            row[key]
                .replace('/', "")
                .chars()
                .map(|c| c.to_digit(10).map_or(c, |digit| symbols.chars().nth(digit as usize - 1).unwrap()))
                .collect()
        };
        assert_eq!(page.sudoku(6), ["puzzle", "solution"].map(spelt));
        assert!(page.text().contains(&format!("In place of digits:{symbols}")));
        sandbox.ok("reprint a.run.toml -o b.pdf");
        assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
    }
    let sandbox = Sandbox::new();
    sandbox.refuses("sudoku --symbols PLANET", "has 6 symbols, and a 9x9 sudoku needs 9");
    sandbox.refuses("sudoku --symbols letter", "has 't' twice");
    sandbox.refuses("sudoku --size 4 --symbols 東西南北", "no font has");
    sandbox.refuses("sudoku --symbols letters --format lines", "only on pages");
}

#[test]
fn each_digit_has_a_shape_of_its_own() {
    let sandbox = Sandbox::after("sudoku --solved --symbols shapes -o a.pdf");
    let (page, row) = (sandbox.pages("a.pdf").remove(0), sandbox.rows("a.seeds.csv").remove(0));
    let mut shapes = std::collections::BTreeSet::new();
    for (at, digit) in row["solution"].replace('/', "").chars().enumerate() {
        let own = cell(page.squares()[0], [9; 2], at / 9, at % 9);
        let [shape] = Vec::from_iter(page.solids.iter().filter(|solid| own.contains_rect(**solid)))[..]
        else {
            panic!("cell {at}")
        };
        shapes.insert((
            [shape.width(), shape.height()].map(|side| (side / own.width() * 60.0).round() as u32),
            digit,
        ));
    }
    assert_eq!(shapes.len(), 9, "{shapes:?}");
    assert_eq!(page.sudoku(9), [".".repeat(81)]);
}

#[test]
fn candidates_are_the_digits_that_the_givens_allow() {
    let sandbox = Sandbox::after("sudoku -n 4 --difficulty hard --candidates -o a.pdf");
    let expected = |puzzle: &str| {
        let cells = Vec::from_iter(puzzle.replace('/', "").chars());
        let sees = |a: usize, b: usize| {
            a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
        };
        let is_shown = |at: usize, digit: char| {
            cells[at] == digit || cells[at] == '.' && !(0..81).any(|own| cells[own] == digit && sees(at, own))
        };
        String::from_iter((0..81).flat_map(|at| ('1'..='9').filter(move |&digit| is_shown(at, digit))))
    };
    assert_eq!(
        sandbox.pages("a.pdf")[0].sudoku(9),
        Vec::from_iter(sandbox.rows("a.seeds.csv").iter().map(|row| expected(&row["puzzle"])))
    );
    sandbox.refuses(
        "sudoku -n 6 --per-page 6 --paper a5 --candidates",
        "no room on the page for 6 puzzles with candidates",
    );
}

#[test]
fn a_worksheet_has_a_name_line_and_the_rules_and_no_way_to_the_answer() {
    let sandbox = Sandbox::new();
    for flags in ["", "--no-hide-codes"] {
        sandbox
            .ok(&format!("sudoku -n 4 --difficulty beginner --template worksheet {flags} --force -o a.pdf"));
        let pages = Vec::from_iter(sandbox.pages("a.pdf").iter().map(|page| page.text()));
        assert_eq!(pages.len(), 2);
        for text in &pages {
            assert!(
                ["Name", "Date", "Fill the grid", "Beginner"].iter().all(|word| text.contains(word)),
                "{text}"
            );
            assert!(!text.contains("gridpress") && !text.contains("Solution"), "{text}");
            assert_eq!(text.contains("Seed"), !flags.is_empty());
        }
        let key = sandbox.pages("a.solutions.pdf")[0].text();
        assert!(key.contains("Solutions") && !key.contains("Name"));
    }
}
