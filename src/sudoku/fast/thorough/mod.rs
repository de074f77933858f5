//! A search that learns where a grid is tight, for those on which the fast one goes astray.
//!
//! With few givens, a contradiction can hide in one corner while guesses are made everywhere else.
//! So each *duty* (a cell needs a digit; a row, column or box needs each digit) gains weight whenever
//! it is broken, guesses go to the heaviest, and the search starts afresh from time to time.

#[cfg(test)]
mod tests;

use super::board::Geometry;
use crate::sudoku::{Grid, Size};

/// A *choice* is a digit in a cell, numbered `9 * cell + digit`.
const CHOICES: usize = 9 * 81;
const DUTIES: usize = 4 * 81;
/// Stands for the number of choices of a duty that is met, or that the size does not have.
const MET: u8 = u8::MAX;
/// Each fresh start may take half as many guesses again as the last, so one of them finishes.
const FIRST_ALLOWANCE: usize = 20;

pub struct Thorough {
    size: Size,
    duties_of: [[usize; 4]; CHOICES],
    choices_of: Vec<Vec<usize>>,
    weights: [u32; DUTIES],
    allowance: usize,
    pub guesses: usize,
    /// No two are the same.
    pub solutions: Vec<Grid>,
}

#[derive(Clone)]
struct Options {
    is_open: [bool; CHOICES],
    /// For each duty, how many of its choices are open.
    left: [u8; DUTIES],
    grid: Grid,
}

impl Thorough {
    /// Finds up to `limit` solutions.
    pub fn run(puzzle: &Grid, limit: usize) -> Self {
        let (mut search, mut options) = Self::new(puzzle.size());
        let givens = puzzle.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0);
        if !givens
            .into_iter()
            .all(|(cell, &digit)| search.choose(&mut options, 9 * cell + usize::from(digit) - 1))
        {
            return search;
        }
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            search.allowance = allowance;
            search.explore(options.clone(), limit);
            if search.allowance > 0 || search.solutions.len() >= limit {
                return search;
            }
            allowance += allowance / 2;
        }
    }

    fn new(size: Size) -> (Self, Options) {
        let (mut duties_of, mut choices_of) = ([[0; 4]; CHOICES], vec![Vec::new(); DUTIES]);
        let mut is_open = [false; CHOICES];
        for cell in 0..size.cells() {
            let [row, column, block] = Geometry::of(size).units[cell].map(usize::from);
            for digit in 0..size.side() {
                let choice = 9 * cell + digit;
                duties_of[choice] =
                    [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * block + digit];
                duties_of[choice].iter().for_each(|&duty| choices_of[duty].push(choice));
                is_open[choice] = true;
            }
        }
        let left =
            std::array::from_fn(|duty| if choices_of[duty].is_empty() { MET } else { size.side() as u8 });
        let search = Self {
            size,
            duties_of,
            choices_of,
            weights: [1; DUTIES],
            allowance: 0,
            guesses: 0,
            solutions: Vec::new(),
        };
        (search, Options { is_open, left, grid: Grid::blank(size) })
    }

    fn explore(&mut self, mut options: Options, limit: usize) {
        while self.allowance > 0 && self.solutions.len() < limit {
            let Some(duty) = self.tightest_duty(&options) else {
                if !self.solutions.contains(&options.grid) {
                    self.solutions.push(options.grid);
                }
                return;
            };
            let Some(&choice) = self.choices_of[duty].iter().find(|&&choice| options.is_open[choice]) else {
                return;
            };
            (self.allowance, self.guesses) = (self.allowance - 1, self.guesses + 1);
            let mut guess = options.clone();
            if self.choose(&mut guess, choice) {
                self.explore(guess, limit);
            }
            let mut forced = Vec::new();
            if !(self.close(&mut options, choice, &mut forced) && self.meet(&mut options, forced)) {
                return;
            }
        }
    }

    /// The one with the fewest choices for its weight; `None` if all are met.
    fn tightest_duty(&self, options: &Options) -> Option<usize> {
        let unmet = (0..DUTIES).filter(|&duty| options.left[duty] != MET);
        let choices = |duty: usize| u64::from(options.left[duty]).pow(2);
        unmet.min_by(|&a, &b| {
            (choices(a) * u64::from(self.weights[b])).cmp(&(choices(b) * u64::from(self.weights[a])))
        })
    }

    /// Makes `choice` and all that follows from it. Like the next three, it is false on a contradiction.
    fn choose(&mut self, options: &mut Options, choice: usize) -> bool {
        let is_made = usize::from(options.grid.cells[choice / 9]) == choice % 9 + 1;
        let mut forced = Vec::new();
        is_made
            || options.is_open[choice]
                && self.place(options, choice, &mut forced)
                && self.meet(options, forced)
    }

    /// Makes the one choice that is left to each of the `forced` duties.
    fn meet(&mut self, options: &mut Options, mut forced: Vec<usize>) -> bool {
        while let Some(duty) = forced.pop() {
            let last = self.choices_of[duty].iter().copied().find(|&choice| options.is_open[choice]);
            if last.is_some_and(|choice| !self.place(options, choice, &mut forced)) {
                return false;
            }
        }
        true
    }

    fn place(&mut self, options: &mut Options, choice: usize, forced: &mut Vec<usize>) -> bool {
        options.grid.cells[choice / 9] = (choice % 9) as u8 + 1;
        let duties = self.duties_of[choice];
        duties.iter().for_each(|&duty| options.left[duty] = MET);
        for duty in duties {
            for at in 0..self.size.side() {
                let rival = self.choices_of[duty][at];
                if options.is_open[rival] && !self.close(options, rival, forced) {
                    self.weights[duty] += 1;
                    return false;
                }
            }
        }
        true
    }

    fn close(&mut self, options: &mut Options, choice: usize, forced: &mut Vec<usize>) -> bool {
        options.is_open[choice] = false;
        for duty in self.duties_of[choice] {
            match options.left[duty] {
                MET => continue,
                1 => {
                    self.weights[duty] += 1;
                    return false;
                }
                2 => forced.push(duty),
                _ => {}
            }
            options.left[duty] -= 1;
        }
        true
    }
}
