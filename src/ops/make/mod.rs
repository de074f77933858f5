//! A new run, or a top-up.

mod paper;
mod summary;
mod text;
mod top_up;

pub use summary::Made;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{StoredRecord, read_prize_set};
use super::warning::Task;
use super::{LookRequest, OutputRequest, Target, Warned, Warning, World};
use crate::english::{counted, hex};
use crate::error::Cause;
use crate::export::Format;
use crate::games::bingo::PrizeSet;
use crate::games::{ContentRequest, Origin, Plan};
use crate::run::Run;
use crate::seed::RunSeed;
use crate::template::{Solutions, Template};
use crate::{Error, Result};
use paper::PaperRun;
use top_up::TopUp;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MakeRequest {
    pub content: ContentRequest,
    pub start: Start,
    /// A built-in set, or else a file.
    pub prize_set: Option<PathBuf>,
    pub look: LookRequest,
    pub output: OutputRequest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// By default the seed is random, and the first number is 1.
    Afresh { seed: Option<RunSeed>, number: Option<u32> },
    /// With the seed, options, look and count of the run that has this record.
    /// By default it starts after all that is known to have been printed.
    After { record: PathBuf, number: Option<u32> },
}

/// Makes a run. Beside a PDF file go its seed list and run record.
pub fn make(world: &dyn World, request: &MakeRequest) -> Warned<Made> {
    Task::run(world, |task| request.make(task))
}

impl MakeRequest {
    fn make(&self, task: &mut Task) -> Result<Made> {
        let world = task.world;
        let (origin, earlier, top_up) = match &self.start {
            Start::Afresh { seed, number } => {
                let seed = seed.clone().map_or_else(|| random_seed(world), Ok)?;
                (Origin { seed, start: *number, earlier: None }, None, None)
            }
            Start::After { record, number } => {
                let earlier = StoredRecord::read_to_use(task, record)?;
                let top_up = TopUp::begin(task, &earlier, self.content.game(), &self.output)?;
                (top_up.origin(&earlier.record.run, *number), Some(earlier), Some(top_up))
            }
        };
        let plan = self.content.plan(&origin)?;
        if !plan.left_out.is_empty() {
            task.warn(Warning::NoneLeftFor { count: plan.parts.len(), kinds: plan.left_out.clone() });
        }
        let run = Run::new(origin.seed, plan.parts.clone(), plan.books)?;

        let stem = format!("{}-{}", run.game().name(), run.label().spans()[0]);
        let mut target = Target::new(world, &self.output, Some(Format::Pdf), stem)?;
        target.spare(world, &self.look.files())?;
        if let Some(earlier) = &earlier {
            target.spare(world, &earlier.files(world))?;
        }
        let mut dressing = self.look.resolve(task, earlier.as_ref(), plan.usual_solutions)?;
        if let Some(title) =
            plan.usual_title.as_ref().filter(|_| dressing.look.template.title.trim().is_empty())
        {
            dressing.look.template.title.clone_from(title);
        }
        target.spare(world, self.prize_set.as_slice())?;
        let prizes = self.prizes(world, &plan, earlier.as_ref())?;
        self.check_colours(&run)?;

        if let Some(earlier) = &earlier {
            self.warn_of_lost_words(task, &earlier.record.template, &dressing.look.template, &plan);
        }

        let mut made = match target.text_format() {
            None => PaperRun { run: &run, dressing, prizes, spare_tickets: plan.spare_tickets, top_up }
                .print(task, &target)?,
            Some(_) if self.look.organiser_pack == Some(true) => {
                return Err(
                    Error::input("the organiser's pack goes only with a PDF").because(Cause::PackWithoutPdf)
                );
            }
            Some(format) => {
                let mut options = self.look.text_options(format)?;
                if !plan.has_solutions {
                    options.solutions = Solutions::None;
                }
                text::write(task, &run, options, &target, top_up)?
            }
        };
        made.spare_tickets = run.last_tickets(plan.spare_tickets);
        warn_of_a_short_book(task, &run);
        Ok(made)
    }

    /// `None` in a game without prizes.
    fn prizes(
        &self,
        world: &dyn World,
        plan: &Plan,
        earlier: Option<&StoredRecord>,
    ) -> Result<Option<PrizeSet>> {
        let Some(usual) = &plan.usual_prizes else { return Ok(None) };
        Ok(Some(match (&self.prize_set, earlier) {
            (Some(name), _) => read_prize_set(world, name)?,
            (None, Some(earlier)) => earlier.record.prizes.clone().unwrap_or_default(),
            (None, None) => usual.clone(),
        }))
    }

    /// A whole copy of a built-in template says `title = ""`, perhaps without its user meaning it.
    fn warn_of_lost_words(&self, task: &mut Task, earlier: &Template, new: &Template, plan: &Plan) {
        let is_own = |text: &String| !text.is_empty() && Some(text) != plan.usual_title.as_ref();
        for (key, asked, was, is) in [
            ("title", &self.look.title, &earlier.title, &new.title),
            ("subtitle", &self.look.subtitle, &earlier.subtitle, &new.subtitle),
            ("footer", &self.look.footer, &earlier.footer, &new.footer),
        ] {
            if asked.is_none() && is_own(was) && !is_own(is) {
                task.warn(Warning::WordsLost { key, was: was.clone() });
            }
        }
    }

    fn check_colours(&self, run: &Run) -> Result<()> {
        let (colours, games) = (self.look.colours.len(), run.books().games() as usize);
        if (1..games).contains(&colours) {
            return Err(Error::input(format!("{games} games have only {}", counted(colours, "colour")))
                .because(Cause::TooFewColours { colours, games }));
        }
        Ok(())
    }
}

fn random_seed(world: &dyn World) -> Result<RunSeed> {
    let mut bytes = [0; 16];
    world.fill_with_entropy(&mut bytes)?;
    hex(&bytes).parse()
}

fn warn_of_a_short_book(task: &mut Task, run: &Run) {
    let last = run.span(&run.parts()[0]).last;
    if let Some(size) = run.books().size().filter(|&size| !last.is_multiple_of(size)) {
        task.warn(Warning::ShortBook { sheets: last % size, size });
    }
}
