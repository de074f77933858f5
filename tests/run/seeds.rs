//! Golden vectors and printed seeds. A released vector is never edited.

use gridpress::seed::PrintedSeed;

use crate::support::{Sandbox, project, rows, ticket};

const SEED: &str = "B1-00T6-CY3D-F3KZ-Y3V5";

/// Each line of `runs.txt` is a fingerprint and the arguments that give it.
#[test]
fn golden_runs_keep_their_fingerprints() {
    let sandbox = Sandbox::new();
    let runs = std::fs::read_to_string(project("tests/golden/runs.txt")).unwrap();
    let runs: Vec<_> = runs
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    assert!(runs.len() > 30);
    for (fingerprint, arguments) in runs {
        assert_eq!(
            sandbox.ok(&format!("{arguments} --format csv")).fact("Fingerprint").replace(' ', ""),
            fingerprint,
            "{arguments}"
        );
    }
}

/// `cards.txt` has a command, and under it the list that it gives, for each kind of square card.
#[test]
fn golden_cards_come_from_their_run_seed_and_from_their_printed_seed() {
    let sandbox = Sandbox::new();
    let golden = std::fs::read_to_string(project("tests/golden/cards.txt")).unwrap();
    let runs = Vec::from_iter(golden.split("$ ").skip(1).map(|run| run.split_once('\n').unwrap()));
    assert_eq!(runs.len(), 14);
    for (arguments, list) in runs {
        let made = sandbox
            .command(&format!("{arguments} --format csv"))
            .current_dir(project("tests/golden"))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(made.stdout).unwrap(), list, "{arguments}");
        let last = rows(list).pop().unwrap();
        assert_eq!(
            rows(&sandbox.ok(&format!("show {} --format csv", last["seed"])).out).pop().unwrap()["card"],
            last["card"]
        );
    }
}

/// `teaching.txt` is like `cards.txt`, for puzzles for beginners and those that need one technique.
#[test]
fn golden_puzzles_for_teaching_come_from_their_run_seed_and_from_their_printed_seed() {
    let golden = std::fs::read_to_string(project("tests/golden/teaching.txt")).unwrap();
    let runs = Vec::from_iter(golden.split("$ ").skip(1).map(|run| run.split_once('\n').unwrap()));
    assert_eq!(runs.len(), 28);
    for (arguments, list) in runs {
        assert_eq!(Sandbox::new().ok(&format!("{arguments} --format csv")).out, list);
        let last = rows(list).pop().unwrap();
        let puzzle = gridpress::sudoku::Puzzle::from_seed(last["seed"].parse().unwrap()).unwrap();
        assert_eq!(*puzzle.givens(), last["puzzle"].parse().unwrap());
    }
}

#[test]
fn golden_seeds_give_their_content_with_no_file_at_hand() {
    let golden = |name: &str| rows(&std::fs::read_to_string(project("tests/golden").join(name)).unwrap());
    let (sheets, puzzles) = (golden("bingo.csv"), golden("sudoku.csv"));
    assert!(sheets.len() >= 18 && puzzles.len() == 36);
    for expected in sheets.chunks(6) {
        let sheet = gridpress::bingo::Sheet::from_seed(expected[0]["seed"].parse().unwrap()).unwrap();
        assert_eq!(
            sheet.tickets().map(|ticket| ticket.rows())[..],
            expected.iter().map(ticket).collect::<Vec<_>>()
        );
    }
    for expected in puzzles {
        let puzzle = gridpress::sudoku::Puzzle::from_seed(expected["seed"].parse().unwrap()).unwrap();
        assert_eq!(
            [*puzzle.givens(), *puzzle.solution()],
            ["puzzle", "solution"].map(|name| expected[name].parse().unwrap())
        );
    }
}

#[test]
fn every_wrong_symbol_and_every_swap_of_neighbours_is_caught() {
    let sandbox = crate::bingo::words::with_words();
    let lists = ["-n 50", "-n 120 --words w.txt"]
        .map(|flags| rows(&sandbox.ok(&format!("bingo {flags} --seed typos --format csv")).out));
    for row in lists.concat().iter().step_by(6) {
        let symbols = row["seed"].replace('-', "").into_bytes();
        let is_accepted = |symbols: &[u8]| str::from_utf8(symbols).unwrap().parse::<PrintedSeed>().is_ok();
        for at in 0..symbols.len() {
            for &symbol in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
                let mut wrong = symbols.clone();
                wrong[at] = symbol;
                assert_eq!(is_accepted(&wrong), wrong == symbols);
            }
            let mut swapped = symbols.clone();
            swapped.swap(at, (at + 1).min(symbols.len() - 1));
            assert_eq!(is_accepted(&swapped), swapped == symbols);
        }
    }
}

#[test]
fn show_forgives_how_a_seed_is_typed() {
    let sandbox = Sandbox::new();
    let expected = sandbox.ok(&format!("show {SEED}")).says("16").out;
    for typed in ["b1oot6cy3df3kzy3v5", "Bl 00T6 CY3D F3KZ Y3V5", "'Seed BI–0OT6–CY3D–F3KZ–Y3V5'"] {
        assert_eq!(sandbox.ok(&format!("show {typed}")).out, expected);
    }
    sandbox.refuses("show B1-00T6-CY3D-F3KZ-Y3V6", "typing mistake");
    sandbox.refuses("show B1-00T6-CY3D", "10 symbols, not 18");
    sandbox.refuses("show 17-3", "no run record or seed list");
    assert!(sandbox.refuses(&format!("bingo --seed {SEED}"), "not a run seed").contains("gridpress show"));
}

#[test]
fn a_seed_from_a_newer_release_is_called_that() {
    let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let checks =
        symbols.chars().flat_map(|a| symbols.chars().map(move |b| format!("B2-0000-0000-0000-00{a}{b}")));
    let seed = checks.into_iter().find(|seed| seed.parse::<PrintedSeed>().is_ok()).unwrap();
    assert!(Sandbox::new().refuses(&format!("show {seed}"), "does not know").contains("newer"));
}
