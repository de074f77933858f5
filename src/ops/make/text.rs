//! A run as text.

use std::sync::Arc;

use super::Made;
use super::top_up::TopUp;
use crate::Result;
use crate::archive::{self, Medium};
use crate::games::bingo::Deck;
use crate::games::sudoku::Sequence;
use crate::ops::output::{Delivery, TextOptions, TextWriter, write_solutions};
use crate::ops::warning::Task;
use crate::ops::world::meter;
use crate::ops::{FileRole, Stage, Target, WrittenFile};
use crate::run::Run;
use crate::template::Solutions;

pub struct TextRun {
    pub deck: Option<Arc<Deck>>,
    pub options: TextOptions,
    pub sequence: Sequence,
    pub top_up: Option<TopUp>,
}

impl TextRun {
    pub fn write(self, task: &mut Task, run: &Run, target: &Target) -> Result<Made> {
        let Self { deck, options, mut sequence, mut top_up } = self;
        let is_arranged = options.follows(&sequence);
        let mut delivery = Delivery::begin(task, target)?;
        let solutions_file = match options.solutions {
            Solutions::Separate => target.file_for(FileRole::Solutions)?,
            Solutions::None | Solutions::Together | Solutions::Back | Solutions::Previous => None,
        };
        // A file may yet be refused, but what goes to a stream is out at once.
        if let Some(top_up) = top_up.take_if(|_| target.file().is_none()) {
            top_up.note(task, run, Medium::Text, target);
        }
        let mut kept = Vec::new();
        let fingerprint = delivery.write(FileRole::Main, |out| {
            let mut progress = meter(task.world, Stage::Making, run.count())?;
            let mut writer = TextWriter::new(out, options, run.edition(), deck, run.label().to_string())?;
            let fingerprint = archive::generate(run, |items, lines| {
                if solutions_file.is_some() || is_arranged {
                    kept.extend_from_slice(items);
                }
                if !is_arranged {
                    writer.write_listed(items, lines)?;
                }
                progress(items.len())
            })?;
            if is_arranged {
                kept = sequence.arrange(&run.outline().groups, std::mem::take(&mut kept));
                writer.write_arranged(&kept, &sequence, |_| true)?;
            }
            writer.finish()?;
            Ok(fingerprint)
        })?;

        let mut files = Vec::new();
        if let Some(path) = target.file() {
            files.push(WrittenFile { role: FileRole::Main, path: path.into(), files: 1, pages: None });
        }
        if let Some(path) = solutions_file {
            write_solutions(&kept, options, &mut delivery)?;
            files.push(WrittenFile { role: FileRole::Solutions, path, files: 1, pages: None });
        }
        delivery.finish(task)?;
        if let Some(top_up) = top_up {
            top_up.note(task, run, Medium::Text, target);
        }
        Ok(Made::new(run, fingerprint, files))
    }
}
