//! Hints, steps and solving times. Steps are replayed on a board that shares no code with the engine.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::rules::solutions;
use crate::support::{Sandbox, rows};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each is a cell and a digit.
type Picks = Vec<(usize, u8)>;

struct Marks {
    side: usize,
    cells: Vec<u8>,
    /// A bit for each candidate.
    open: Vec<u16>,
    /// Boxes, then rows and columns.
    units: Vec<Vec<usize>>,
}

impl Marks {
    fn new(puzzle: &str) -> Self {
        let side = puzzle.len().isqrt();
        let (high, wide) = (side.isqrt(), side / side.isqrt());
        let kinds: [&dyn Fn(usize) -> usize; 3] =
            [&|at| at / side / high * high + at % side / wide, &|at| at / side, &|at| at % side];
        let units = kinds.iter().flat_map(|kind| {
            (0..side).map(move |own| Vec::from_iter((0..side * side).filter(|&at| kind(at) == own)))
        });
        let mut marks = Self {
            side,
            cells: vec![b'.'; side * side],
            open: vec![(2 << side) - 2; side * side],
            units: units.collect(),
        };
        puzzle
            .bytes()
            .enumerate()
            .filter(|&(_, cell)| cell != b'.')
            .for_each(|(at, cell)| marks.write(at, cell - b'0'));
        marks
    }

    fn write(&mut self, at: usize, digit: u8) {
        (self.cells[at], self.open[at]) = (b'0' + digit, 0);
        for unit in self.units.iter().filter(|unit| unit.contains(&at)) {
            unit.iter().for_each(|&other| self.open[other] &= !(1 << digit));
        }
    }

    /// The easiest kind of single that is open, with each that there is of it.
    fn singles(&self) -> Option<(&'static str, Picks)> {
        let hidden = |units: &[Vec<usize>], most_empty: usize| {
            let mut found = Vec::new();
            for unit in units
                .iter()
                .filter(|unit| unit.iter().filter(|&&at| self.cells[at] == b'.').count() <= most_empty)
            {
                for digit in 1..=self.side as u8 {
                    let mut places = unit.iter().filter(|&&at| self.open[at] >> digit & 1 == 1);
                    if let (Some(&at), None) = (places.next(), places.next()) {
                        found.push((at, digit));
                    }
                }
            }
            found
        };
        let naked = || {
            self.open
                .iter()
                .enumerate()
                .filter(|(_, open)| open.is_power_of_two())
                .map(|(at, open)| (at, open.ilog2() as u8))
                .collect()
        };
        let kinds: [(_, &dyn Fn() -> Picks); 4] = [
            ("last empty cell", &|| hidden(&self.units, 1)),
            ("hidden single in a box", &|| hidden(&self.units[..self.side], 9)),
            ("hidden single in a line", &|| hidden(&self.units[self.side..], 9)),
            ("naked single", &naked),
        ];
        kinds.into_iter().map(|(name, find)| (name, find())).find(|(_, found)| !found.is_empty())
    }

    fn take(&mut self, step: &Value, solution: &str) {
        let picks = |key: &str| {
            let picks: Vec<[usize; 3]> = serde_json::from_value(step[key].clone()).unwrap();
            Vec::from_iter(
                picks
                    .into_iter()
                    .map(|[row, column, digit]| ((row - 1) * self.side + column - 1, digit as u8)),
            )
        };
        let (placed, removed, text) = (picks("placed"), picks("removed"), step["text"].as_str().unwrap());
        assert!(text.ends_with('.') && !text.contains("guess"), "{step}");
        match self.singles() {
            Some((name, open)) => assert!(
                step["technique"] == name && removed.is_empty() && open.contains(&placed[0]),
                "{step}"
            ),
            None => assert!(placed.is_empty() && !removed.is_empty(), "{step}"),
        }
        for (at, digit) in removed {
            assert!(self.open[at] >> digit & 1 == 1 && solution.as_bytes()[at] != b'0' + digit, "{step}");
            self.open[at] ^= 1 << digit;
        }
        placed.into_iter().for_each(|(at, digit)| self.write(at, digit));
    }
}

#[test]
fn each_step_of_thousands_of_puzzles_is_sound_and_the_last_solves_it() {
    let sandbox = Sandbox::new();
    let levels = "--difficulty easy,medium,hard,expert,extreme";
    let flags = [
        format!("-n 2000 {levels}"),
        format!("-n 500 {levels} --symmetry none"),
        format!("-n 100 {levels} --size 6"),
        "-n 50 --size 4".into(),
    ];
    let listed = flags
        .map(|flags| rows(&sandbox.ok(&format!("sudoku {flags} --seed replay --format csv")).out))
        .concat();
    sandbox
        .write("all.txt", String::from_iter(listed.iter().map(|row| row["puzzle"].replace('/', "") + "\n")));
    let (solved, mut names) = (sandbox.ok("solve all.txt --steps --format json").json(), BTreeSet::new());
    assert_eq!(solved.as_array().unwrap().len(), 2650);
    for (row, solved) in listed.iter().zip(solved.as_array().unwrap()) {
        let (mut marks, solution) =
            (Marks::new(&row["puzzle"].replace('/', "")), row["solution"].replace('/', ""));
        for step in solved["steps"].as_array().unwrap() {
            marks.take(step, &solution);
            names.insert(step["technique"].as_str().unwrap());
        }
        assert_eq!(marks.cells, solution.as_bytes());
    }
    assert_eq!(names.len(), 19, "{names:?}");
}

#[test]
fn a_hint_is_the_first_step_and_gives_no_more_away() {
    let sandbox = Sandbox::new();
    let steps =
        |flag: &str| sandbox.ok(&format!("solve {PUZZLE} {flag} --format json")).json()[0]["steps"].take();
    assert_eq!(steps("--hint").as_array().unwrap()[..], steps("--steps").as_array().unwrap()[..1]);
    assert_eq!((steps("").is_null(), steps("--steps").as_array().unwrap().len()), (true, 51));
    let hint =
        sandbox.ok(&format!("solve {PUZZLE} --hint")).says(steps("--hint")[0]["text"].as_str().unwrap()).out;
    assert_eq!(hint.lines().count(), 2);
    sandbox.ok(&format!("solve {PUZZLE} --steps -o steps.txt"));
    assert!(
        sandbox.text("steps.txt").contains("51. Last empty cell. ")
            && sandbox.text("steps.txt").contains('┏')
    );
    sandbox.refuses(&format!("solve {PUZZLE} --hint --format csv"), "steps do not go in the format csv");
    let several = sandbox.run(&format!("solve {} --hint --format json", ".".repeat(81))).exits(1).json();
    assert_eq!(several[0]["steps"], serde_json::json!([]));
}

#[test]
fn a_printed_seed_stands_for_its_puzzle() {
    let sandbox = Sandbox::new();
    let row = rows(&sandbox.ok("sudoku --difficulty hard --format csv").out).remove(0);
    let (seed, expected) = (&row["seed"], sandbox.ok(&format!("solve {} --hint", row["puzzle"])).out);
    for typed in
        [seed.clone(), seed.replace('-', "").to_lowercase(), format!("'Seed {}'", seed.replace('-', " "))]
    {
        assert_eq!(sandbox.ok(&format!("solve {typed} --hint")).out, expected);
    }
    assert_eq!(sandbox.pipe("solve --hint", format!("{seed}\r\n")).out, expected);
    sandbox.refuses("solve S1-99Y7-VMYN-TBSQ-EMYV", "typing mistake");
    sandbox.refuses("solve s199y7vmyntbsqemyv", "typing mistake");
    let several =
        sandbox.pipe("solve --format csv", format!("{seed}\n\nS1-99Y7-VMYN-TBSQ-EMYV\n{seed}\n")).exits(2);
    assert!(several.err.contains("line 3: ") && several.err.contains("typing mistake"), "{}", several.err);
    assert_eq!(Vec::from_iter(rows(&several.out).iter().map(|own| &own["puzzle"])), [&row["puzzle"]; 2]);
    sandbox.refuses("solve B1-00T6-CY3D-F3KZ-Y3V5", "not the seed of a sudoku");
}

#[test]
fn progress_is_gone_on_from_once_its_wrong_entries_are_pointed_out() {
    let sandbox = Sandbox::new();
    let steps = |progress: &str| {
        sandbox.ok(&format!("solve {PUZZLE} --steps --progress {progress} --format json")).json()[0]["steps"]
            .take()
    };
    let half = format!("{}{}", &SOLUTION[..40], &PUZZLE[40..]);
    let mut marks = Marks::new(&half);
    steps(&half).as_array().unwrap().iter().for_each(|step| marks.take(step, SOLUTION));
    assert_eq!(marks.cells, SOLUTION.as_bytes());
    assert_eq!(steps(&format!("{}{}", &SOLUTION[..40], "-".repeat(41))), steps(&half));

    let wrong = steps(&format!("5314{}", &PUZZLE[4..]));
    assert_eq!(
        (&wrong[0]["technique"], &wrong[0]["removed"]),
        (&"wrong entry".into(), &serde_json::json!([[1, 3, 1], [1, 4, 4]]))
    );
    assert_eq!(
        wrong[0]["text"],
        "The 1 in row 1 column 3 is wrong. The 4 in row 1 column 4 is wrong: column 4 already has 4. Rub them out."
    );
    assert_eq!(wrong.as_array().unwrap()[1..], steps(PUZZLE).as_array().unwrap()[..]);
    assert_eq!(solutions(&format!("531{}", &PUZZLE[3..])).len(), 0);
    sandbox.run(&format!("solve 531{} --hint", &PUZZLE[3..])).exits(1).says("your grid as the progress");

    sandbox.write("mine.txt", SOLUTION.as_bytes().chunks(9).collect::<Vec<_>>().join(&b"\r\n"[..]));
    sandbox.ok(&format!("solve {PUZZLE} --progress mine.txt")).says("Every cell is filled in, and right.");
    sandbox.refuses(
        &format!("solve {PUZZLE} --progress 9{}", &PUZZLE[1..]),
        "it has 9 at row 1 column 1, where the puzzle gives 5",
    );
    sandbox.refuses(&format!("solve {PUZZLE} --progress 1.....2..3.....4"), "it is 4x4");
    sandbox.refuses(&format!("solve {PUZZLE} --progress {}", &PUZZLE[1..]), "the progress given");
    sandbox.write("two.txt", format!("{PUZZLE}\n{PUZZLE}"));
    sandbox.refuses(&format!("solve two.txt --progress {PUZZLE}"), "two.txt holds 2");
}

#[test]
fn a_walk_through_draws_each_step_on_the_grid_as_it_then_stands() {
    let sandbox = Sandbox::after(&format!("solve {PUZZLE} --steps -o a.pdf"));
    let (pages, mut marks) = (sandbox.pages("a.pdf"), Marks::new(PUZZLE));
    let grids = Vec::from_iter(pages.iter().flat_map(|page| page.sudoku(9)));
    let steps = sandbox.ok(&format!("solve {PUZZLE} --steps --format json")).json()[0]["steps"].take();
    assert_eq!(grids.len(), 51);
    for (grid, step) in grids.iter().zip(steps.as_array().unwrap()) {
        marks.take(step, SOLUTION);
        assert_eq!(grid.as_bytes(), marks.cells);
    }
    assert!(pages[0].text().contains("1. Hidden single in a box"));
    sandbox.ok(&format!("solve {PUZZLE} --hint -o hint.svg"));
    assert!(sandbox.text("hint.svg").contains(r#"width="130mm""#));
    sandbox.write("many.txt", format!("{PUZZLE}\n").repeat(101));
    sandbox.refuses("solve many.txt --steps -o b.pdf", "the limit is 100");
}

#[test]
fn minutes_are_added_only_on_request_and_order_the_puzzles() {
    let sandbox = Sandbox::new();
    let made = sandbox.ok("sudoku -n 12 --difficulty extreme,easy --seed rate --format oneliner").out;
    sandbox.write("mine.txt", made + &".".repeat(81));
    let solve = |flags: &str| sandbox.run(&format!("solve mine.txt {flags}")).exits(1);
    let (plain, rated) = (solve("--format csv").out, solve("--rate --format csv").out);
    assert_eq!(
        String::from_iter(rated.lines().map(|line| line.rsplit_once(',').unwrap().0.to_owned() + "\n")),
        plain
    );
    assert!(
        rated.starts_with("puzzle,status,level,technique,solution,minutes\n")
            && rated.ends_with(",multiple,,,,\n")
    );
    let json = solve("--rate --format json").json();
    assert!(
        json[12]["minutes"].is_null()
            && json[0]["minutes"] == rows(&rated)[0]["minutes"].parse::<f64>().unwrap()
    );
    assert!(solve("--format json").json()[0].get("minutes").is_none());
    solve("--rate").says("hardest technique: chains; about ");

    let risen = rows(&solve("--rate --rising --format csv").out);
    let minutes = Vec::from_iter(risen[1..].iter().map(|row| row["minutes"].parse::<f64>().unwrap()));
    assert!(
        risen[6]["level"] == "easy" && minutes[..6].is_sorted() && minutes[6..].is_sorted(),
        "{minutes:?}"
    );
    solve("--rate -o a.pdf");
    assert!(sandbox.pages("a.pdf")[0].text().contains("About "));
}
