use super::*;
use crate::sudoku::{Outcome, solve};

/// For each technique, a puzzle that the simpler ones cannot finish.
const CASES: &str = include_str!("../../../../tests/fixtures/techniques.txt");

#[test]
fn each_technique_is_needed_somewhere_and_never_removes_a_true_digit() {
    let cases: Vec<(&str, &str)> = CASES.lines().filter_map(|line| line.split_once(' ')).collect();
    assert_eq!(cases.len(), LADDER.len() + 1);
    for (rung, (puzzle, name)) in cases.into_iter().enumerate() {
        let puzzle: Grid = puzzle.parse().unwrap();
        let Outcome::Unique(solution) = solve(&puzzle) else { panic!("{name}") };
        assert_eq!(solution.technique.unwrap().name(), name);

        let mut position = Position::new(&puzzle);
        while (0..rung).any(|simpler| position.climb(simpler)) {}
        assert!(!position.open.is_empty(), "{name} is not needed");
        if let Some((technique, _)) = LADDER.get(rung) {
            assert_eq!(technique.name(), name);
            assert!(position.climb(rung), "{name} does not apply");
        }
        for (candidates, truth) in position.candidates.0.into_iter().zip(Board::givens(&solution.grid).0) {
            assert!(((truth & position.open) - candidates).is_empty(), "{name} removed a true digit");
        }
    }
}
