//! Chains of strong links: if this is not so then that is, which rules out the start of the next link.
//!
//! One end of a chain or the other must hold, so a rival of both ends cannot.

use super::deduction::StrongLink;
use super::pencil::DIGIT_SLOTS;
use super::{Deduction, Duty, Pencil, Pick, Why};
use crate::sudoku::Technique;
use crate::sudoku::bits::Cells;

/// If `duty` has two options, the link between them, both ways round.
pub fn strong_links(pencil: &Pencil, duty: Duty) -> Option<[StrongLink; 2]> {
    let [a, b] = pencil.options(duty).pair()?.map(|option| duty.pick(option));
    Some([StrongLink { unless: a, then: b, duty }, StrongLink { unless: b, then: a, duty }])
}

/// The chains of the fewest links that rule anything out. Which candidates those are does not depend on the order of the search.
pub fn shortest(pencil: &Pencil) -> Vec<Deduction> {
    let network = Network::new(pencil);
    let starts = pencil.candidates().filter(|start| network.starts[start.digit].has(start.cell));
    let mut searches = Vec::from_iter(starts.map(|start| ChainSearch::new(&network, start)));
    while !searches.is_empty() {
        searches.retain_mut(|search| search.lengthen(&network));
        let found = Vec::from_iter(searches.iter().flat_map(|search| search.deductions(pencil)));
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// All the strong links of a position.
struct Network<'a> {
    pencil: &'a Pencil,
    /// In the order of their `unless`.
    links: Vec<StrongLink>,
    /// Where those of each pick begin.
    first: Vec<[u16; DIGIT_SLOTS]>,
    /// For each digit, the cells at which a link starts.
    starts: [Cells; DIGIT_SLOTS],
}

impl<'a> Network<'a> {
    fn new(pencil: &'a Pencil) -> Self {
        let mut links =
            Vec::from_iter(pencil.duties().filter_map(|duty| strong_links(pencil, duty)).flatten());
        links.sort_by_key(|link| (link.unless, link.then));
        links.dedup_by_key(|link| (link.unless, link.then));
        let (mut first, mut starts) =
            (vec![[0; DIGIT_SLOTS]; pencil.written().len()], [Cells::NONE; DIGIT_SLOTS]);
        for (at, &StrongLink { unless: Pick { cell, digit }, .. }) in links.iter().enumerate().rev() {
            first[cell][digit] = at as u16;
            starts[digit].insert(cell);
        }
        Self { pencil, links, first, starts }
    }

    fn from(&self, start: Pick) -> impl Iterator<Item = &StrongLink> {
        let first = usize::from(self.first[start.cell][start.digit]);
        self.links[first..].iter().take_while(move |link| link.unless == start)
    }
}

/// The chains from one start, breadth first.
struct ChainSearch<'a> {
    start: Pick,
    /// Each link that was reached, with the index of the one before it.
    reached: Vec<(&'a StrongLink, Option<usize>)>,
    /// Where the last links of the longest chains begin.
    newest: usize,
    /// The starts of links that have yet to be reached.
    unreached: [Cells; DIGIT_SLOTS],
}

impl<'a> ChainSearch<'a> {
    fn new(network: &'a Network, start: Pick) -> Self {
        let mut unreached = network.starts;
        unreached[start.digit].remove(start.cell);
        Self { start, reached: network.from(start).map(|link| (link, None)).collect(), newest: 0, unreached }
    }

    /// Adds a link to each of the longest chains, and says whether any could take one.
    fn lengthen(&mut self, network: &'a Network) -> bool {
        let ends = self.newest..self.reached.len();
        self.newest = ends.end;
        for before in ends {
            for rival in network.pencil.rivals(self.reached[before].0.then) {
                if self.unreached[rival.digit].has(rival.cell) {
                    self.unreached[rival.digit].remove(rival.cell);
                    self.reached.extend(network.from(rival).map(|link| (link, Some(before))));
                }
            }
        }
        self.reached.len() > self.newest
    }

    /// What the longest chains rule out.
    fn deductions(&self, pencil: &Pencil) -> impl Iterator<Item = Deduction> {
        let (start, barred) = (self.start, &pencil.regions.barred);
        let is_rival_of_start = move |pick: &Pick| match pick.cell == start.cell {
            true => pick.digit != start.digit,
            false => pick.digit == start.digit && barred[start.cell].has(pick.cell),
        };
        (self.newest..self.reached.len()).filter_map(move |last| {
            let end = self.reached[last].0.then;
            let may_share_rivals =
                end.digit == start.digit || end.cell == start.cell || barred[start.cell].has(end.cell);
            let removed = may_share_rivals.then(|| pencil.rivals(end).filter(is_rival_of_start))?;
            Deduction::removing(Technique::Beyond, removed, || Why::Chain(self.chain_to(last)))
        })
    }

    fn chain_to(&self, last: usize) -> Vec<StrongLink> {
        let backwards = std::iter::successors(Some(last), |&at| self.reached[at].1);
        let mut chain = Vec::from_iter(backwards.map(|at| *self.reached[at].0));
        chain.reverse();
        chain
    }
}
