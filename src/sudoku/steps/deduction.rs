//! One step, and its reason.

use super::{Cage, Duty, Pencil, Pick};
use crate::english::capitalised;
use crate::sudoku::bits::{Cells, Digits, RegionSet};
use crate::sudoku::{GridKind, Size, Technique, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    /// `None` for a wrong entry, which takes no technique to put right.
    pub technique: Option<Technique>,
    pub placed: Option<Pick>,
    /// Candidates that are ruled out, or entries that are wrong. What a placed digit rules out is left unsaid.
    pub removed: Vec<Pick>,
    pub why: Why,
}

/// Regions stand by their indices.
#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    WrongEntries,
    /// The duty has one option.
    Single(Duty),
    /// All the places for a digit `within` one region are seen by other cells, often as they lie `along` another.
    Confined {
        digit: usize,
        within: usize,
        along: Option<usize>,
    },
    NakedSubset {
        region: usize,
        cells: Cells,
        digits: Digits,
    },
    HiddenSubset {
        region: usize,
        cells: Cells,
        digits: Digits,
    },
    /// All the places for a digit in the `bases` lie in as many `covers`.
    Fish {
        digit: usize,
        bases: RegionSet,
        covers: RegionSet,
    },
    Wing {
        digit: usize,
        pivot: usize,
        pincers: [usize; 2],
    },
    /// Each link's `then` rules out the next one's `unless`. So the first `unless` holds, or the last `then`.
    Chain(Vec<StrongLink>),
    /// What is supposed leads to a duty that nothing can do.
    Forcing(Case),
    /// No chain is short enough to tell, so the digit is taken from the solution.
    Search,
    /// The digits that the rest of a cage has, or can have, decide.
    Sum(Cage),
    /// Every way to fill a cage has a digit.
    CageNeeds {
        cage: Cage,
        digit: usize,
    },
    Overhang(Overhang),
    /// Some `lines`, and as many `regions` that lie mostly in them.
    Leftovers {
        lines: RegionSet,
        regions: RegionSet,
    },
}

/// The empty cells that are left over when an area is compared with the cages that lie in it, or that cover it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overhang {
    /// Regions that share no cell.
    pub area: RegionSet,
    pub cells: Cells,
    /// Of their digits.
    pub sum: usize,
    /// Whether they are *outies*, which stick out of the area, or else *innies*, which lie in it.
    pub is_outside: bool,
}

/// A duty with two options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrongLink {
    pub unless: Pick,
    pub then: Pick,
    pub duty: Duty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub supposed: Pick,
    /// What follows in turn, each as the one option that is left to a duty. Only what the end rests on is here.
    pub forced: Vec<(Pick, Duty)>,
    /// It has an option left for each of the `branches`, and so none if there are none.
    pub end: Duty,
    pub branches: Vec<Case>,
}

impl Deduction {
    /// `None` if there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        removed: impl Iterator<Item = Pick>,
        why: impl FnOnce() -> Why,
    ) -> Option<Self> {
        let removed = Vec::from_iter(removed);
        (!removed.is_empty()).then(|| Self { technique: Some(technique), placed: None, removed, why: why() })
    }

    pub(super) fn placing(technique: Technique, pick: Pick, why: Why) -> Self {
        Self { technique: Some(technique), placed: Some(pick), removed: Vec::new(), why }
    }

    pub fn name(&self) -> &'static str {
        match (self.technique, &self.why) {
            (None, _) => "wrong entry",
            (Some(Technique::Beyond), Why::Chain(_)) => "chain",
            (Some(Technique::Beyond), Why::Search) => "trial and error",
            (Some(Technique::Beyond), _) => "forcing chain",
            (Some(technique), _) => technique.name(),
        }
    }

    /// Its name in the terms of one `kind` of grid.
    pub fn heading(&self, kind: GridKind) -> String {
        let (name, total) = (capitalised(self.name()), (1..=kind.size.side()).sum::<usize>());
        match self.technique {
            Some(Technique::HiddenSingleInBox) if kind.variant == Variant::Jigsaw => {
                name.replace("box", "region")
            }
            Some(Technique::RuleOf45) if kind.size != Size::Nine => {
                format!("{name}, which is {total} at this size")
            }
            _ => name,
        }
    }

    /// How many digits a reader must keep in mind to follow a chain.
    pub(super) fn length(&self) -> usize {
        match &self.why {
            Why::Chain(links) => links.len(),
            Why::Forcing(case) => case.length(),
            _ => 0,
        }
    }

    /// If another step has filled its cell or barred its digit since it was found, it writes nothing.
    pub(super) fn apply(&self, pencil: &mut Pencil) {
        self.removed.iter().for_each(|&pick| pencil.remove(pick));
        if let Some(pick) = self.placed.filter(|pick| pencil.digits_in(pick.cell).has(pick.digit)) {
            pencil.place(pick);
        }
    }
}

impl Case {
    /// How many digits it writes, with those of its branches.
    pub(super) fn length(&self) -> usize {
        1 + self.forced.len() + self.branches.iter().map(Self::length).sum::<usize>()
    }
}
