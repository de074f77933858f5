use std::collections::BTreeMap;

use rayon::prelude::*;

use super::deduction::Case;
use super::timing::{Effort, SECONDS};
use super::*;
use crate::input::Keyword;
use crate::seed::RunSeed;
use crate::sudoku::{
    Grid, GridKind, Level, Puzzle, Recipe, Size, Solvability, Symmetry, Technique, Variant, grade,
};

/// For each technique, a puzzle that the simpler ones cannot finish.
const CASES: &str = include_str!("../../../tests/fixtures/techniques.txt");
/// Arto Inkala's of 2012, which needs forcing chains with branches.
const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzles(size: Size, level: Level, count: usize) -> Vec<Puzzle> {
    puzzles_of(GridKind::classic(size), level, count)
}

fn puzzles_of(kind: GridKind, level: Level, count: usize) -> Vec<Puzzle> {
    let recipe = Recipe::variant_puzzle(kind.variant, kind.size, level, Symmetry::None).unwrap();
    let key = "steps".parse::<RunSeed>().unwrap().key(recipe.kind());
    (1..).filter_map(|number| Puzzle::candidate(key.candidate(number, 0), recipe)).take(count).collect()
}

fn solved(text: &str) -> (Grid, Grid) {
    let givens = text.parse().unwrap();
    let Ok(Solvability::Unique(solution)) = Solvability::of(&givens) else { panic!("{text}") };
    (givens, solution)
}

fn options(pencil: &Pencil, duty: Duty) -> Vec<Pick> {
    pencil.options(duty).iter().map(|option| duty.pick(option)).collect()
}

/// A reader who writes only what the proof tells must find that each sentence is true.
fn assert_proved(mut pencil: Pencil, case: &Case) {
    assert!(pencil.candidates().any(|own| own == case.supposed));
    let write = |pencil: &mut Pencil, pick: Pick| {
        pencil.place(pick);
        let misfits =
            pencil.regions.cage_of(pick.cell).map(|cage| Vec::from_iter(cages::misfits(pencil, cage)));
        misfits.into_iter().flatten().for_each(|misfit| pencil.remove(misfit));
    };
    write(&mut pencil, case.supposed);
    for &(pick, duty) in &case.forced {
        assert_eq!(options(&pencil, duty), [pick]);
        write(&mut pencil, pick);
    }
    let is_done = |cell: usize| match case.end {
        Duty::Fill { .. } => pencil.written()[cell] != 0,
        Duty::Place { digit, .. } => usize::from(pencil.written()[cell]) == digit,
    };
    assert!(!case.end.cells(&pencil.regions).iter().any(is_done));
    assert_eq!(options(&pencil, case.end), Vec::from_iter(case.branches.iter().map(|own| own.supposed)));
    case.branches.iter().for_each(|branch| assert_proved(pencil.clone(), branch));
}

fn assert_reason_holds(WalkStep { before, deduction }: &WalkStep) {
    let are_rivals = |a: Pick, b: Pick| before.rivals(a).any(|own| own == b);
    match &deduction.why {
        Why::Chain(links) => {
            for link in links {
                let mut ends = vec![link.unless, link.then];
                ends.sort();
                assert_eq!(options(before, link.duty), ends);
            }
            assert!(links.windows(2).all(|pair| are_rivals(pair[0].then, pair[1].unless)));
            let ends = [links[0].unless, links[links.len() - 1].then];
            assert!(deduction.removed.iter().all(|&gone| ends.iter().all(|&end| are_rivals(end, gone))));
        }
        Why::Forcing(case) => assert_proved(before.clone(), case),
        _ => {}
    }
}

/// Returns the name of each step.
fn walk_and_check(givens: &Grid, solution: &Grid) -> Vec<&'static str> {
    let steps = Vec::from_iter(Walk::new(givens, solution));
    steps.iter().for_each(assert_reason_holds);
    let hardest = steps.iter().filter_map(|step| step.deduction.technique).max();
    assert_eq!(hardest, grade(givens), "{givens}");
    steps.iter().map(|step| step.deduction.name()).collect()
}

#[test]
fn it_agrees_with_the_fast_grader_and_every_chain_holds_link_by_link() {
    let batches = Level::ALL.iter().flat_map(|&level| [(Size::Nine, level, 400), (Size::Six, level, 30)]);
    let batches = Vec::from_iter(batches.chain([(Size::Four, Level::Easy, 50)]));
    let all: Vec<Puzzle> =
        batches.into_par_iter().flat_map(|(size, level, count)| puzzles(size, level, count)).collect();
    let mut names: Vec<&str> =
        all.par_iter().flat_map(|own| walk_and_check(own.givens(), own.solution())).collect();
    names.sort_unstable();
    names.dedup();
    // Past the named techniques there are two kinds of chain.
    assert_eq!(names.len(), Technique::ladder(Variant::Classic).count() + 1, "{names:?}");
}

#[test]
fn every_chain_of_a_variant_holds_and_its_own_steps_are_told_in_words() {
    let kinds =
        [Variant::X, Variant::Jigsaw, Variant::Killer].map(|variant| GridKind { size: Size::Nine, variant });
    let all: Vec<Puzzle> =
        kinds.into_par_iter().flat_map(|kind| puzzles_of(kind, Level::Extreme, 12)).collect();
    all.par_iter().for_each(|own| drop(walk_and_check(own.givens(), own.solution())));
    let mut first = BTreeMap::new();
    for puzzle in all.iter().step_by(3) {
        for step in Walk::new(puzzle.givens(), puzzle.solution()) {
            let key = (puzzle.givens().variant().word(), step.deduction.technique, step.deduction.name());
            first.entry(key).or_insert_with(|| step.text());
        }
    }
    let told = String::from_iter(
        first.iter().map(|((variant, _, name), text)| format!("{variant}, {name}: {text}\n")),
    );
    insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("variant-sentences", told);
    });
}

#[test]
fn a_search_that_runs_out_of_guesses_says_so() {
    let blank = Grid::blank(Size::Sixteen);
    assert_eq!(
        [10, 1_000].map(|most| first_solutions(&blank, most).map(|found| found.len())),
        [None, Some(2)]
    );
}

#[test]
fn the_hardest_puzzle_is_proved_in_branches() {
    let (givens, solution) = solved(HARDEST);
    let names = walk_and_check(&givens, &solution);
    assert_eq!((names[0], names[names.len() - 1]), ("forcing chain", "last empty cell"));
    assert!(Walk::new(&givens, &solution).next().unwrap().text().contains("Case 2: "));
}

#[test]
fn each_kind_of_step_is_told_in_words() {
    let mut first = BTreeMap::new();
    let hard = puzzles(Size::Nine, Level::Extreme, 20).into_iter().map(|own| own.givens().to_string());
    for puzzle in CASES.lines().map(|line| line[..81].to_owned()).chain(hard) {
        let (givens, solution) = solved(&puzzle);
        for step in Walk::new(&givens, &solution) {
            first.entry((step.deduction.technique, step.deduction.name())).or_insert_with(|| step.text());
        }
    }
    let told = String::from_iter(first.iter().map(|((_, name), text)| format!("{name}: {text}\n")));
    insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("sudoku-sentences", told);
    });
}

#[test]
fn a_turned_and_relabelled_puzzle_takes_nearly_as_long_and_harder_levels_take_longer() {
    let turned = |grid: &Grid| {
        let digit = |cell: usize| grid.digits()[(8 - cell % 9) * 9 + cell / 9];
        Grid::from_digits(&Vec::from_iter(
            (0..81).map(digit).map(|own| if own == 0 { 0 } else { own % 9 + 1 }),
        ))
        .unwrap()
    };
    let median = |&level: &Level| {
        let mut times = Vec::new();
        for puzzle in puzzles(Size::Nine, level, 101) {
            let (own, other) = (
                puzzle.solving_time(),
                SolvingTime::of(&turned(puzzle.givens()), &turned(puzzle.solution())),
            );
            assert!((own.minutes() / other.minutes() - 1.0).abs() < 0.12, "{puzzle:?}: {own:?}, {other:?}");
            assert_eq!(own, puzzle.solving_time());
            times.push(own.minutes());
        }
        times.sort_by(f64::total_cmp);
        assert!(level != Level::Extreme || times[90] > 3.0 * times[10], "{times:?}");
        times[50]
    };
    let (givens, solution) = solved(HARDEST);
    let mut medians: Vec<f64> = Level::ALL.par_iter().map(median).collect();
    medians.push(SolvingTime::of(&givens, &solution).minutes());
    assert!(medians.is_sorted_by(|a, b| a < b), "{medians:?}");
}

/// Each line of the file that `GRIDPRESS_TIMES` names has a puzzle, and last of all its mean time in seconds.
#[test]
#[ignore = "needs a file of people's times"]
#[allow(clippy::disallowed_macros, reason = "the test runner captures only what this macro prints")]
fn the_seconds_are_those_that_fit_peoples_times() {
    let Some(path) = std::env::var_os("GRIDPRESS_TIMES") else {
        return println!("GRIDPRESS_TIMES is not set");
    };
    let timed = |line: &str| {
        let (givens, solution) = solved(&line[..81]);
        (Effort::of(&givens, &solution), line.split_whitespace().last().unwrap().parse::<f64>().unwrap())
    };
    let data: Vec<(Effort, f64)> = std::fs::read_to_string(path).unwrap().par_lines().map(timed).collect();
    let fitted_without = |fold: Option<usize>| {
        // Small errors count by their square and large ones by their size, as one idle player can double a mean.
        let loss = |seconds: [f64; 3]| -> f64 {
            let used = data.iter().enumerate().filter(|(at, _)| Some(at % 5) != fold);
            used.map(|(_, (effort, time))| (effort.seconds(seconds) / time).ln().hypot(0.2)).sum()
        };
        let mut best = [100.0, 10.0, 1.0];
        for round in 0..2_000 {
            let (weight, factor) = (round % 3, 1.0 + 0.3 / (1.0 + round as f64 / 10.0));
            let tried = [factor, 1.0, 1.0 / factor]
                .map(|by| std::array::from_fn(|at| best[at] * if at == weight { by } else { 1.0 }));
            best = tried.into_iter().min_by(|a, b| loss(*a).total_cmp(&loss(*b))).unwrap();
        }
        best
    };
    let folds: Vec<[f64; 3]> = (0..5).into_par_iter().map(|fold| fitted_without(Some(fold))).collect();
    let guesses =
        Vec::from_iter(data.iter().enumerate().map(|(at, (effort, _))| effort.seconds(folds[at % 5])));
    let times = Vec::from_iter(data.iter().map(|own| own.1));
    let rank = |value: f64, all: &[f64]| {
        all.iter().map(|&own| f64::from(u8::from(own < value) + u8::from(own <= value))).sum::<f64>() / 2.0
    };
    let squares: f64 = guesses
        .iter()
        .zip(&times)
        .map(|(&guess, &time)| (rank(guess, &guesses) - rank(time, &times)).powi(2))
        .sum();
    let spearman = 1.0 - 6.0 * squares / (data.len().pow(3) - data.len()) as f64;
    let mut errors =
        Vec::from_iter(guesses.iter().zip(&times).map(|(guess, time)| (guess / time).max(time / guess)));
    errors.sort_by(f64::total_cmp);
    let fitted = fitted_without(None);
    println!(
        "seconds {fitted:.2?}; Spearman {spearman:.3}; off by a factor of {:.2?}",
        [50, 90].map(|own| errors[errors.len() * own / 100])
    );
    assert!(spearman >= 0.7);
    assert!(fitted.iter().zip(SECONDS).all(|(fitted, used)| (fitted / used - 1.0).abs() < 0.15));
}
