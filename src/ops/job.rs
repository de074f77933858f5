//! The one call that renders a job.

use std::io::{self, Write};

use crate::Result;
use crate::export::Format;
use crate::games::bingo::{Columns, Deal};
use crate::games::sudoku::Recipe;
use crate::games::{Part, Variant};
use crate::layout::Look;
use crate::ops::press::{self, OutputPart, Press};
use crate::ops::text::TextOptions;
use crate::page::Paper;
use crate::run::Run;
use crate::seed::{Books, Fingerprint, RunSeed};
use crate::template::{Solutions, Template};

/// What to make and how it should look. Start from [`Job::bingo`] or [`Job::sudoku`], and set
/// the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// The run seed. The same job always gives the same bytes.
    pub seed: RunSeed,
    /// The number of the first sheet or puzzle; 1 at first.
    pub start: u32,
    /// How many sheets or puzzles.
    pub count: u32,
    /// What to write; a PDF at first. [`Format::Csv`] is the seed list for the same job's PDF.
    pub format: Format,
    /// The name of a built-in template, or the text of a template file; `classic` if `None`.
    pub template: Option<String>,
    /// Overrides the template's title.
    pub title: Option<String>,
    /// Overrides the template's subtitle.
    pub subtitle: Option<String>,
    /// Overrides the template's paper.
    pub paper: Option<Paper>,
    /// Spaces beside each cell in text formats; 1 at first.
    pub padding: usize,
    /// Whether printed seeds are shown. If `None`, a PDF shows them and a text drawing does not.
    pub show_seed: Option<bool>,
    /// Whether sudoku solutions follow the last puzzle. If `None`, they do in a PDF only.
    pub solutions: Option<bool>,
    variant: Variant,
}

impl Job {
    /// A job for `count` bingo sheets.
    pub fn bingo(seed: RunSeed, columns: Columns, count: u32) -> Self {
        Self::new(seed, Variant::Bingo(Deal { columns }), count)
    }

    /// A job for `count` sudoku.
    pub fn sudoku(seed: RunSeed, recipe: Recipe, count: u32) -> Self {
        Self::new(seed, Variant::Sudoku(recipe), count)
    }

    fn new(seed: RunSeed, variant: Variant, count: u32) -> Self {
        Self {
            seed,
            variant,
            count,
            start: 1,
            format: Format::Pdf,
            template: None,
            title: None,
            subtitle: None,
            paper: None,
            padding: 1,
            show_seed: None,
            solutions: None,
        }
    }

    /// Writes the job to `out`, using every core, and returns the fingerprint of its seed list.
    ///
    /// # Errors
    /// If the job is past a limit or does not fit its paper, which is found before anything is
    /// written; or if writing fails.
    pub fn render(&self, out: impl Write) -> Result<Fingerprint> {
        let part = Part { variant: self.variant, start: self.start, count: self.count };
        let run = Run::new(self.seed.clone(), vec![part], Books::NONE)?;
        let is_pdf = self.format == Format::Pdf;
        let show_seed = self.show_seed.unwrap_or(is_pdf);
        let solutions = if self.solutions.unwrap_or(is_pdf) { Solutions::Back } else { Solutions::None };
        if !is_pdf {
            let options =
                TextOptions { show_seed, solutions, ..TextOptions::new(self.format, self.padding)? };
            return Ok(press::write_text(&run, options, io::BufWriter::new(out), &mut |_| ())?.0);
        }
        let mut look = Look { template: self.template()?, ..Look::default() };
        (look.printing.show_seed, look.printing.solutions) = (show_seed, solutions);
        let mut press = Press::for_run(&run, &look, None, None)?;
        let (fingerprint, items) = press::make(&run, io::sink(), &mut |_| ())?;
        press.sign(fingerprint);
        press.write(OutputPart::Main, &items, None, out, &mut |_| ())?;
        Ok(fingerprint)
    }

    fn template(&self) -> Result<Template> {
        let source = self.template.as_deref().unwrap_or_default();
        let mut template = Template::built_in(source).map_or_else(|| Template::read(source), Ok)?;
        template.title = self.title.clone().unwrap_or(template.title);
        template.subtitle = self.subtitle.clone().unwrap_or(template.subtitle);
        template.paper = self.paper.unwrap_or(template.paper);
        template.check()?;
        Ok(template)
    }
}
