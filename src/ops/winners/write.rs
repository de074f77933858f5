//! The winners as a table, or as a record to sign.

use std::io::Write;

use serde::Serialize;

use super::Winners;
use crate::Result;
use crate::export::Format;
use crate::export::pdf::{self, Metadata};
use crate::export::text::JsonArray;
use crate::font::Fonts;
use crate::games::Game;
use crate::games::bingo::GameRecord;
use crate::layout::Look;
use crate::ops::warning::Task;
use crate::ops::{LookRequest, OutputRequest, Target, Warned, World};
use crate::seed::TypedSerial;

#[derive(Serialize)]
struct Win<'a> {
    prize: &'a str,
    serial: TypedSerial,
    call: u8,
    number: u8,
}

impl Winners {
    pub fn target(&self, world: &dyn World, output: &OutputRequest, look: &LookRequest) -> Result<Target> {
        let target = Target::new(world, output, None, format!("winners-game-{}", self.round.game))?;
        target.spare(world, &[self.inputs.clone(), look.files()].concat())?;
        Ok(target)
    }

    /// As JSON if that is the target's format, and else as CSV.
    pub fn write_table(&self, world: &dyn World, target: &Target) -> Warned<()> {
        let write = if target.format == Some(Format::Json) { write_json } else { write_csv };
        Task::run(world, |task| target.deliver(task, |out| write(&self.wins(), out)))
    }

    /// `doubts` are the round's, in the front's words. Of `look`, the title, paper and font apply.
    pub fn write_record(
        &self,
        world: &dyn World,
        target: &Target,
        look: &LookRequest,
        doubts: Vec<String>,
    ) -> Warned<()> {
        Task::run(world, |task| {
            let template = look.template(world, self.run.as_ref())?;
            let own = look.assets.font(world, self.run.as_ref())?.map(|(face, _)| face);
            let look = Look { template, fonts: Fonts { own }, ..Look::default() }.for_reports();

            let mut facts = self.facts();
            facts.extend(doubts.into_iter().map(|doubt| ("Warning", doubt)));
            let heading = format!("Record of game {}", self.round.game);
            let title = format!("{}: {heading}", Game::Bingo.title(&look));
            let metadata = Metadata { title, date: world.date()?, is_booklet: false };
            let pages = GameRecord { heading, facts, calls: &self.round.calls, awards: &self.awards }
                .lay_out(&look)?;
            target.deliver(task, |out| pdf::write(&pages, &metadata, out, |_| Ok(())))
        })
    }

    fn wins(&self) -> Vec<Win<'_>> {
        let mut wins = Vec::new();
        for award in &self.awards {
            let Some(call) = award.call else { continue };
            let (prize, number) = (award.prize.name(), self.round.calls.number_on(call));
            wins.extend(award.winners.iter().map(|winner| Win {
                prize,
                serial: winner.serial(),
                call,
                number,
            }));
        }
        wins
    }
}

fn write_json(wins: &[Win], mut out: &mut dyn Write) -> Result<()> {
    let mut array = JsonArray::default();
    wins.iter().try_for_each(|win| array.push(&mut out, win))?;
    array.finish(out)
}

fn write_csv(wins: &[Win], out: &mut dyn Write) -> Result<()> {
    writeln!(out, "prize,serial,call,number")?;
    for Win { prize, serial, call, number } in wins {
        // A prize's name has been checked, and needs no quoting.
        writeln!(out, "{prize},{serial},{call},{number}")?;
    }
    Ok(())
}
