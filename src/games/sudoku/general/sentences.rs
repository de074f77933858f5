//! Each step in words.

use super::deduction::{Case, StrongLink};
use super::{Bits, Deduction, Duty, Pencil, Pick, Regions, WalkStep, Why};
use crate::english::{capitalised, listed};
use crate::games::sudoku::Technique;

/// To stand before steps that speak of candidates.
pub const NOTATION: &str = "Rows count from the top and columns from the left, and r2c7 is row 2 column 7. \
    The candidates of a cell are the digits that can still go in it. A cell sees the others of its row, column and box.";

impl WalkStep {
    pub fn text(&self) -> String {
        let (teller, Deduction { technique, placed, removed, why }) =
            (Teller { pencil: &self.before, regions: self.before.regions }, &self.deduction);
        let name = |region: usize| &teller.regions.all[region].name;
        let reason = match *why {
            Why::WrongEntries => return teller.wrong_entries(removed),
            Why::Single(duty) => {
                return placed.map(|pick| teller.single(*technique, duty, pick)).unwrap_or_default();
            }
            Why::Confined { digit, within, along } => format!(
                "In {}, every place for {digit} lies in {}, so the rest of {} cannot have {digit}.",
                name(within),
                name(along),
                name(along)
            ),
            Why::NakedSubset { region, cells, digits } => format!(
                "{} can hold only {} between them, so they use those up for {}.",
                teller.cells(cells, "and"),
                listed(digits.iter(), "and"),
                name(region)
            ),
            Why::HiddenSubset { region, cells, digits } => format!(
                "In {}, {} can go only in {}, which leaves those cells no room for other digits.",
                name(region),
                listed(digits.iter(), "and"),
                teller.cells(cells, "and")
            ),
            Why::Fish { digit, bases, covers } => {
                let [bases, covers] = [bases, covers].map(|lines| listed(lines.iter().map(name), "and"));
                format!(
                    "{} each need {digit}, and can have it only in {covers}. So that is where {covers} have their {digit}s, and nowhere else.",
                    capitalised(&bases)
                )
            }
            Why::Wing { digit, pivot, pincers } => teller.wing(digit, pivot, pincers),
            Why::Chain(ref links) => teller.chain(links),
            Why::Forcing(ref case) => format!("Suppose that {}", teller.case(case, "")),
        };
        let lead = match why {
            Why::Forcing(case) if case.branches.is_empty() => " That cannot be, so cross",
            Why::Forcing(_) => "\nNo case works, so cross",
            _ => " Cross",
        };
        format!("{reason}{lead} out {}.", teller.candidates(removed))
    }
}

struct Teller<'a> {
    pencil: &'a Pencil,
    regions: &'a Regions,
}

impl Teller<'_> {
    fn cell(&self, cell: usize) -> String {
        let [row, column] = self.regions.row_and_column(cell);
        format!("r{row}c{column}")
    }

    /// For steps that a beginner meets.
    fn spelt_cell(&self, cell: usize) -> String {
        let [row, column] = self.regions.row_and_column(cell);
        format!("row {row} column {column}")
    }

    fn cells(&self, cells: Bits, last: &str) -> String {
        listed(cells.iter().map(|cell| self.cell(cell)), last)
    }

    fn is(&self, pick: Pick) -> String {
        format!("{} is {}", self.cell(pick.cell), pick.digit)
    }

    fn is_not(&self, pick: Pick) -> String {
        format!("{} is not {}", self.cell(pick.cell), pick.digit)
    }

    fn candidates(&self, removed: &[Pick]) -> String {
        let cells_of =
            |digit| Bits::from_iter(removed.iter().filter(|own| own.digit == digit).map(|own| own.cell));
        let digits = Bits::from_iter(removed.iter().map(|pick| pick.digit));
        let parts = Vec::from_iter(
            digits.iter().map(|digit| format!("{digit} in {}", self.cells(cells_of(digit), "and"))),
        );
        parts.join("; ")
    }

    fn wrong_entries(&self, entries: &[Pick]) -> String {
        let sentence = |&Pick { cell, digit }: &Pick| {
            let has_it = |&&region: &&usize| {
                self.regions.all[region]
                    .cells
                    .iter()
                    .any(|other| usize::from(self.pencil.written()[other]) == digit)
            };
            let clash = self.regions.around[cell].iter().find(has_it);
            let clash =
                clash.map(|&region| format!(": {} already has {digit}", self.regions.all[region].name));
            format!("The {digit} in {} is wrong{}. ", self.spelt_cell(cell), clash.unwrap_or_default())
        };
        String::from_iter(entries.iter().map(sentence))
            + if entries.len() == 1 { "Rub it out." } else { "Rub them out." }
    }

    fn single(&self, technique: Option<Technique>, duty: Duty, Pick { cell, digit }: Pick) -> String {
        let place = self.spelt_cell(cell);
        let Duty::Place { region, .. } = duty else {
            let seen = self.regions.peers[cell].iter().map(|peer| usize::from(self.pencil.written()[peer]));
            let crossed_out =
                Bits::from_iter(self.regions.digits()) - Bits::from_iter(seen) - Bits::of(digit);
            let rest = if crossed_out.is_empty() { "" } else { ", or has been crossed out" };
            return format!(
                "Only {digit} fits in {place}: every other digit is in its row, column or box{rest}. Write {digit} there."
            );
        };
        let name = &self.regions.all[region].name;
        match technique {
            Some(Technique::LastCell) => {
                format!(
                    "{} has one empty cell, and lacks only {digit}. Write {digit} in {place}.",
                    capitalised(name)
                )
            }
            _ => format!(
                "{} needs {digit}, which is ruled out of all its empty cells but one. Write {digit} in {place}.",
                capitalised(name)
            ),
        }
    }

    fn wing(&self, digit: usize, pivot: usize, pincers: [usize; 2]) -> String {
        let own = self.pencil.digits_in(pivot);
        let outcomes = pincers.map(|pincer| {
            let shared = listed((self.pencil.digits_in(pincer) - Bits::of(digit)).iter(), "or");
            format!("If it is {shared}, then {} is {digit}.", self.cell(pincer))
        });
        let holders = Bits::from_iter(pincers.into_iter().chain(own.has(digit).then_some(pivot)));
        format!(
            "{} is {}. {} So {} is {digit}, and no cell that sees {} can be.",
            self.cell(pivot),
            listed(own.iter(), "or"),
            outcomes.join(" "),
            self.cells(holders, "or"),
            if own.has(digit) { "all three" } else { "both" }
        )
    }

    fn chain(&self, links: &[StrongLink]) -> String {
        let told = |link: &StrongLink| match link.duty {
            Duty::Fill { .. } => format!("it is {}, its only other candidate", link.then.digit),
            Duty::Place { region, .. } => {
                format!("{}, the only other place in {}", self.is(link.then), self.regions.all[region].name)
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
    fn case(&self, case: &Case, label: &str) -> String {
        let forced = |&(pick, duty): &(Pick, Duty)| match duty {
            Duty::Fill { .. } => format!("{} (its last candidate)", self.is(pick)),
            Duty::Place { region, .. } => {
                format!("{} (the last place in {})", self.is(pick), self.regions.all[region].name)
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
                format!(" Now {} has no place for {digit}.", self.regions.all[region].name)
            }
            Duty::Fill { cell } => {
                format!(
                    " Now {} can only be {}.",
                    self.cell(cell),
                    listed(options().map(|own| own.digit), "or")
                )
            }
            Duty::Place { digit, region } => {
                let places = listed(options().map(|own| self.cell(own.cell)), "or");
                format!(" Now {} can have {digit} only in {places}.", self.regions.all[region].name)
            }
        };
        for (number, branch) in (1..).zip(&case.branches) {
            let label = if label.is_empty() { format!("{number}") } else { format!("{label}.{number}") };
            text += &format!("\nCase {label}: {}", self.case(branch, &label));
        }
        text
    }
}
