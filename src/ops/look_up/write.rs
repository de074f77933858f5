//! Draws or prints what was found.

use super::Found;
use crate::error::Cause;
use crate::export::Format;
use crate::games::Item;
use crate::ops::output::{Delivery, TextOptions, TextWriter, print_loose_items, write_solutions};
use crate::ops::warning::Task;
use crate::ops::{FileRole, LookRequest, OutputRequest, Target, Warned, World, WrittenFile};
use crate::template::Solutions;
use crate::{Error, Result};

impl Found {
    pub fn target(&self, world: &dyn World, output: &OutputRequest, look: &LookRequest) -> Result<Target> {
        let seed = self.item.and_then(|item| item.seed);
        let mut target =
            Target::new(world, output, None, seed.map(|seed| seed.to_string()).unwrap_or_default())?;
        target.spare(world, &[self.inputs.clone(), look.files()].concat())?;
        Ok(target)
    }

    /// Writes the item, if there is one. Returns the PDFs written.
    pub fn write(&self, world: &dyn World, target: &Target, look: &LookRequest) -> Warned<Vec<WrittenFile>> {
        Task::run(world, |task| {
            let Some(item) = self.item else { return Ok(Vec::new()) };
            if look.solutions.is_some_and(|place| place != Solutions::None)
                && item.solution_figure().is_none()
            {
                let message = format!("a {} {} has no solution", item.game().name(), item.game().noun());
                return Err(Error::input(message).because(Cause::NoSolution));
            }
            if target.has_pages() {
                let fingerprint =
                    self.run.as_ref().filter(|_| self.is_sound).map(|&(_, fingerprint)| fingerprint);
                let look = look.resolve(task, None, Solutions::None)?.look;
                return print_loose_items(task, &[item], &look, fingerprint, target);
            }
            let options = look.text_options(target.format.unwrap_or(Format::Lines))?;
            self.write_text(task, item, TextOptions { ticket: self.ticket, ..options }, target)?;
            Ok(Vec::new())
        })
    }

    fn write_text(&self, task: &mut Task, item: Item, options: TextOptions, target: &Target) -> Result<()> {
        let mut delivery = Delivery::begin(task, target)?;
        if options.solutions == Solutions::Separate {
            write_solutions(&[item], options, &mut delivery)?;
        }
        let run = self.run.as_ref().map(|(label, _)| label.to_string()).unwrap_or_default();
        delivery.write(FileRole::Main, |out| {
            let mut writer = TextWriter::new(out, options, item.game(), run)?;
            writer.write(&item)?;
            writer.finish()
        })?;
        delivery.finish(task)
    }
}
