use std::collections::HashSet;

use gridpress::sudoku::{Outcome, solve};

use crate::support::rules::solutions;
use crate::support::{Sandbox, rows};

const LEVELS: &str = "easy,medium,hard,expert,extreme";

#[test]
fn every_recipe_gives_one_solution_its_level_and_its_symmetry() {
    let sandbox = Sandbox::new();
    for (side, levels) in [(4, "easy"), (6, LEVELS), (9, LEVELS)] {
        for symmetry in ["rotational", "mirror", "none"] {
            let line = format!(
                "sudoku -n 25 --size {side} --difficulty {levels} --symmetry {symmetry} --seed rules --format csv"
            );
            let listed = rows(&sandbox.ok(&line).out);
            assert_eq!(listed.len(), 25);
            for row in listed {
                assert_eq!(solutions(&row["puzzle"]), [row["solution"].replace('/', "")], "{row:?}");
                let Outcome::Unique(solved) = solve(&row["puzzle"].parse().unwrap()) else {
                    panic!("{row:?}")
                };
                assert_eq!(solved.level.to_string(), row["level"]);

                let shape: String =
                    row["puzzle"].chars().map(|c| if c.is_ascii_digit() { '#' } else { c }).collect();
                let is_palindrome = |text: &str| text.chars().eq(text.chars().rev());
                assert!(symmetry != "rotational" || is_palindrome(&shape));
                assert!(symmetry != "mirror" || shape.split('/').all(is_palindrome));
                assert!(side < 9 || row["level"] != "easy" || shape.matches('#').count() >= 36);
            }
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_backtracking_on_spoilt_puzzles() {
    let sandbox = Sandbox::new();
    let mut seen = [0; 3];
    for side in [4, 6, 9] {
        for (index, line) in sandbox
            .ok(&format!("sudoku -n 200 --size {side} --seed spoilt --format oneliner"))
            .out
            .lines()
            .enumerate()
        {
            let mut cells = line.as_bytes().to_vec();
            let at = index * 7 % cells.len();
            cells[at] = if cells[at] == b'.' { b'1' + (index % side) as u8 } else { b'.' };
            let text = String::from_utf8(cells).unwrap();
            // Backtracking fills blanks and never looks at the givens, so its grids are tested again.
            let is_sound = |grid: &String| {
                (0..grid.len())
                    .all(|at| solutions(&format!("{}.{}", &grid[..at], &grid[at + 1..])) == [grid.clone()])
            };
            let expected: Vec<String> = solutions(&text).into_iter().filter(is_sound).collect();
            match solve(&text.parse().unwrap()) {
                Outcome::None => assert_eq!(expected.len(), 0, "{text}"),
                Outcome::Unique(solution) => assert_eq!(expected, [solution.grid.to_string()], "{text}"),
                Outcome::Multiple => assert_eq!(expected.len(), 2, "{text}"),
            }
            seen[expected.len()] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn small_sizes_reach_their_limit_without_a_repeat() {
    let sandbox = Sandbox::new();
    for (flags, limit) in [("--solved", 288), ("--symmetry mirror", 2000)] {
        let grids =
            sandbox.ok(&format!("sudoku --size 4 {flags} -n {limit} --seed all --format oneliner")).out;
        assert_eq!(grids.lines().collect::<HashSet<_>>().len(), limit);
        let last =
            sandbox.ok(&format!("sudoku --size 4 {flags} --start {limit} --seed all --format oneliner")).out;
        assert_eq!(last.trim(), grids.lines().last().unwrap());
        sandbox.refuses(&format!("sudoku --size 4 {flags} --start {limit} -n 2"), "past the limit");
    }
    assert!(
        sandbox
            .refuses("sudoku --size 4 --difficulty easy,hard", "4x4 sudoku cannot be made at the level hard")
            .ends_with("choose beginner or easy")
    );
}

#[test]
fn levels_share_the_count_and_each_goes_on_by_itself() {
    let sandbox = Sandbox::after("sudoku -n 7 --difficulty hard,EASY,medium -o a.pdf");
    sandbox.ok("sudoku --continue a.run.toml -o b.pdf");
    sandbox.ok("sudoku --continue a.run.toml -n 2 --difficulty easy,expert -o c.pdf");
    let names = |list: &str| {
        sandbox
            .rows(list)
            .iter()
            .map(|row| format!("{} {}", row["level"], &row["serial"][8..]))
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(names("a.seeds.csv"), "hard 1, hard 2, hard 3, easy 1, easy 2, medium 1, medium 2");
    assert_eq!(names("b.seeds.csv"), "hard 4, hard 5, hard 6, easy 3, easy 4, medium 3, medium 4");
    assert_eq!(names("c.seeds.csv"), "easy 5, expert 1");
    sandbox.ok("verify a.seeds.csv b.seeds.csv c.seeds.csv").says("VERIFIED");
    sandbox.refuses("show 1 --list a.seeds.csv", "could mean");
    sandbox.refuses("sudoku --difficulty easy,easy", "twice");
}

#[test]
fn solutions_and_puzzles_go_where_they_are_asked_for() {
    for (flags, grids) in [
        ("-n 1", &[1, 1][..]),
        ("-n 2", &[2, 2]),
        ("-n 13", &[4, 4, 4, 1, 12, 1]),
        ("-n 3 --per-page 1 --solutions none", &[1, 1, 1]),
        ("-n 7 --per-page 6 --solutions together", &[12, 2]),
        ("-n 3 --solutions --paper a5", &[6]),
        ("-n 2 --solutions --template large-print", &[2, 2]),
        ("-n 3 --solutions separate", &[3]),
        ("-n 3 --solved", &[3]),
    ] {
        let sandbox = Sandbox::after(&format!("sudoku {flags} -o a.pdf"));
        assert_eq!(
            sandbox.pages("a.pdf").iter().map(|page| page.grids().len()).collect::<Vec<_>>(),
            grids,
            "{flags}"
        );
        assert_eq!(sandbox.path("a.solutions.pdf").exists(), flags.contains("separate"));
    }
}

#[test]
fn show_redraws_a_puzzle_and_its_solution() {
    let sandbox = Sandbox::new();
    let row = rows(&sandbox.ok("sudoku --difficulty expert --format csv").out).remove(0);
    let [puzzle, solution] = ["puzzle", "solution"].map(|name| row[name].replace('/', ""));
    assert_eq!(sandbox.ok(&format!("show {} --format oneliner", row["seed"])).out, format!("{puzzle}\n"));
    assert_eq!(
        sandbox.ok(&format!("show {} --solutions --format oneliner", row["seed"])).out,
        format!("{puzzle} {solution}\n")
    );
    sandbox.ok(&format!("show {} --solutions -o a.pdf", row["seed"]));
    assert_eq!((sandbox.pages("a.pdf")[0].grids().len(), sandbox.names().len()), (2, 1));
}

#[test]
fn a_bare_solutions_flag_may_come_before_the_seed_or_puzzle() {
    let sandbox = Sandbox::new();
    let row = rows(&sandbox.ok("sudoku --format csv").out).remove(0);
    let (seed, puzzle) = (&row["seed"], &row["puzzle"]);
    assert_eq!(
        sandbox.ok(&format!("show --solutions {seed}")).out,
        sandbox.ok(&format!("show {seed} --solutions")).out
    );
    sandbox.write("mine.txt", puzzle);
    sandbox.ok("solve --solutions mine.txt -o a.pdf");
    assert_eq!(sandbox.pages("a.pdf").iter().map(|page| page.grids().len()).collect::<Vec<_>>(), [2]);
    sandbox.refuses(&format!("show --solutions bak {seed}"), "invalid value 'bak'");
}
