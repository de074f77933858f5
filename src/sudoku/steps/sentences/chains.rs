//! Chains in words.

use super::Teller;
use crate::english::listed;
use crate::sudoku::steps::deduction::{Case, StrongLink};
use crate::sudoku::steps::{Duty, Pick};
use crate::sudoku::symbol;

impl Teller<'_> {
    fn is(&self, pick: Pick) -> String {
        format!("{} is {}", self.cell(pick.cell), symbol(pick.digit))
    }

    fn is_not(&self, pick: Pick) -> String {
        format!("{} is not {}", self.cell(pick.cell), symbol(pick.digit))
    }

    pub fn chain(&self, links: &[StrongLink]) -> String {
        let told = |link: &StrongLink| match link.duty {
            Duty::Fill { .. } => format!("it is {}, its only other candidate", symbol(link.then.digit)),
            Duty::Place { region, .. } => {
                format!("{}, the only other place in {}", self.is(link.then), self.region(region))
            }
        };
        let [first, rest @ ..] = links else { return String::new() };
        let mut text = format!("If {}, then {}.", self.is_not(first.unless), told(first));
        text.extend(
            rest.iter().map(|link| format!(" Then {}, so {}.", self.is_not(link.unless), told(link))),
        );
        let last = rest.last().unwrap_or(first);
        text + &format!(
            " So at least one is true: {}, or {}. A candidate that each would rule out is wrong either way.",
            self.is(first.unless),
            self.is(last.then)
        )
    }

    /// `label` is the number of this case, if it is a branch of another.
    pub fn case(&self, case: &Case, label: &str) -> String {
        let forced = |&(pick, duty): &(Pick, Duty)| match duty {
            Duty::Fill { .. } => format!("{} (its last candidate)", self.is(pick)),
            Duty::Place { region, .. } => {
                format!("{} (the last place in {})", self.is(pick), self.region(region))
            }
        };
        let mut text = format!("{}.", self.is(case.supposed));
        if !case.forced.is_empty() {
            text += &format!(" Then {}.", listed(case.forced.iter().map(forced), "and"));
        }
        let options = || case.branches.iter().map(|branch| branch.supposed);
        text += &match case.end {
            Duty::Fill { cell } if case.branches.is_empty() => {
                format!(" Now {} has no candidate left.", self.cell(cell))
            }
            Duty::Place { digit, region } if case.branches.is_empty() => {
                format!(" Now {} has no place for {}.", self.region(region), symbol(digit))
            }
            Duty::Fill { cell } => {
                format!(
                    " Now {} can only be {}.",
                    self.cell(cell),
                    listed(options().map(|own| symbol(own.digit)), "or")
                )
            }
            Duty::Place { digit, region } => {
                let places = listed(options().map(|own| self.cell(own.cell)), "or");
                format!(" Now {} can have {} only in {places}.", self.region(region), symbol(digit))
            }
        };
        for (number, branch) in (1..).zip(&case.branches) {
            let label = if label.is_empty() { format!("{number}") } else { format!("{label}.{number}") };
            text += &format!("\nCase {label}: {}", self.case(branch, &label));
        }
        text
    }
}
