//! How long a puzzle takes a practised person. `docs/levels.md` has the model's reasons and its error.
//!
//! A person fills singles until none is left, and is then *stuck* until harder steps open another. The order
//! of the singles is a matter of chance, and is averaged. Where they run out is not.
//!
//! Pages print the result, so the arithmetic is only of the kinds that give the same on every machine.

use super::walk::easiest_steps;
use super::{Deduction, Duty, Pencil, Pick, RegionKind, forcing};
use crate::seed::Stream;
use crate::sudoku::{Grid, Technique};

/// How readily the eye falls on each kind of single.
const EASE_IN_A_BOX: usize = 20;
const EASE_IN_A_LINE: usize = 12;
const EASE_IN_A_CELL: usize = 1;
/// People follow one digit across the grid, which makes its singles so many times as easy.
const SAME_DIGIT: usize = 6;
/// Even a single that does not catch the eye is found in the end.
const LEAST_EASE: usize = 9;
const ORDERS_TRIED: usize = 32;

/// The seconds for a unit of writing, of looking and of being stuck, as fitted to people's times.
pub(super) const SECONDS: [f64; 3] = [148.0, 25.0, 0.7];

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct SolvingTime {
    seconds: f64,
}

impl SolvingTime {
    pub fn of(givens: &Grid, solution: &Grid) -> Self {
        Self { seconds: Effort::of(givens, solution).seconds(SECONDS) }
    }

    /// To a hundredth.
    pub fn minutes(self) -> f64 {
        (self.seconds / 0.6).round() / 100.0
    }

    /// For print, where a long time is no more exact than it can be.
    pub fn round_minutes(self) -> usize {
        let step = [(20.0, 1), (60.0, 5)]
            .into_iter()
            .find(|&(below, _)| self.minutes() < below)
            .map_or(15, |own| own.1);
        ((self.minutes() / step as f64).round() as usize).max(1) * step
    }
}

#[derive(Debug, Default)]
pub(super) struct Effort {
    /// The empty cells, as a share of those of a usual 9x9.
    writing: f64,
    /// For each single: the empty cells, over the ease of all the singles that are open.
    looking: f64,
    /// The empty cells at each point where the singles run out.
    stuck: f64,
    /// In seconds. For each round of harder steps: the empty cells times its [weight], over the root of how many candidates it rules out.
    reasoning: f64,
}

impl Effort {
    pub(super) fn of(givens: &Grid, solution: &Grid) -> Self {
        let (mut pencil, mut stream) = (Pencil::new(givens), Stream::of_text(b"solving time"));
        let mut effort = Self { writing: pencil.empty.len() as f64 / 53.0, ..Self::default() };
        let mut was_stuck = false;
        while !pencil.empty.is_empty() {
            let singles = Vec::from_iter(pencil.duties().filter_map(|duty| Single::of(&pencil, duty)));
            if singles.is_empty() {
                let empty = pencil.empty.len() as f64;
                effort.stuck += if was_stuck { 0.0 } else { empty };
                effort.reasoning += empty * reason(&mut pencil, solution);
            } else {
                let start = pencil.clone();
                for _ in 0..ORDERS_TRIED {
                    pencil = start.clone();
                    effort.looking += fill(&mut pencil, singles.clone(), &mut stream) / ORDERS_TRIED as f64;
                }
            }
            was_stuck = singles.is_empty();
        }
        // In a killer the next digit is usually found in the cage that was just worked on.
        effort.looking /= if pencil.regions.cages.is_empty() { 1.0 } else { 4.0 };
        effort
    }

    pub(super) fn seconds(&self, [writing, looking, stuck]: [f64; 3]) -> f64 {
        self.writing * writing + self.looking * looking + self.stuck * stuck + self.reasoning
    }
}

/// One way to see that a cell must have a digit.
#[derive(Clone, Copy, PartialEq)]
struct Single {
    pick: Pick,
    duty: Duty,
    ease: usize,
}

impl Single {
    fn of(pencil: &Pencil, duty: Duty) -> Option<Self> {
        let pick = duty.pick(pencil.options(duty).only()?);
        let ease = match duty {
            Duty::Place { region, .. } if pencil.regions.all[region].kind == RegionKind::Box => EASE_IN_A_BOX,
            Duty::Place { .. } => EASE_IN_A_LINE,
            Duty::Fill { .. } => EASE_IN_A_CELL,
        };
        Some(Self { pick, duty, ease })
    }
}

/// Writes the `singles` and all that they open, each as likely to be next as it is easy. Returns the looking that this took.
fn fill(pencil: &mut Pencil, mut singles: Vec<Single>, stream: &mut Stream) -> f64 {
    let (mut looking, mut last_digit) = (0.0, 0);
    while !singles.is_empty() {
        let ease =
            |single: &Single| single.ease * if single.pick.digit == last_digit { SAME_DIGIT } else { 1 };
        let total: usize = singles.iter().map(ease).sum();
        looking += pencil.empty.len() as f64 / (total + LEAST_EASE) as f64;

        let (lot, mut passed) = (stream.below(total), 0);
        let is_drawn = |single: &&Single| {
            passed += ease(single);
            passed > lot
        };
        let Some(&Single { pick, .. }) = singles.iter().find(is_drawn) else { break };
        // Each rival goes by itself, so that a duty is down to one option at just one of them.
        for rival in pencil.rivals(pick) {
            pencil.remove(rival);
            singles.extend(pencil.duties_of(rival).filter_map(|duty| Single::of(pencil, duty)));
        }
        pencil.place(pick);
        singles.retain(|single| single.pick.cell != pick.cell);
        last_digit = pick.digit;
    }
    looking
}

/// Takes every open step of the easiest kind at once, so that no choice among them sways the result. Returns its cost for each empty cell.
fn reason(pencil: &mut Pencil, solution: &Grid) -> f64 {
    let steps = easiest_steps(pencil, |technique| !technique.is_single());
    let Some(first) = steps.first() else {
        let refuted = forcing::refuted(pencil, solution);
        refuted.iter().for_each(|&pick| pencil.remove(pick));
        if refuted.is_empty() {
            *pencil = Pencil::new(solution);
        }
        return if refuted.is_empty() { BRANCHING_WEIGHT } else { FORCING_WEIGHT };
    };
    let before = pencil.candidates().count();
    steps.iter().for_each(|step| step.apply(pencil));
    weight(first) / ((before - pencil.candidates().count()) as f64).sqrt()
}

/// A round of these stands for the many that a person would need, however much it rules out.
const FORCING_WEIGHT: f64 = 50.0;
/// For all the rest of a puzzle that needs forcing chains with branches.
const BRANCHING_WEIGHT: f64 = 250.0;

/// These are judged, not fitted: the data has too few puzzles of each kind.
fn weight(step: &Deduction) -> f64 {
    match step.technique {
        Some(Technique::LastInCage) => 0.05,
        Some(Technique::CageCombinations) => 0.25,
        Some(Technique::Pointing | Technique::Claiming) => 1.0,
        Some(Technique::NakedPair | Technique::HiddenPair) => 2.0,
        Some(Technique::RuleOf45 | Technique::CagePointing) => 4.0,
        Some(Technique::NakedTriple | Technique::HiddenTriple | Technique::Leftovers) => 4.0,
        Some(Technique::Swordfish | Technique::XyzWing) => 8.0,
        Some(Technique::Beyond) => 2.5 * step.length() as f64,
        _ => 6.0,
    }
}
