//! How pages should look, and its resolution over a template or an earlier run.

mod assets;
mod loaded;
mod programme;
mod puzzles;

pub use assets::{AssetRequest, AssetSource};
pub use loaded::{LoadedLook, check_language};
pub use programme::{LoadedProgramme, ProgrammeFiles, event, read_programme};
pub use puzzles::PuzzleLookRequest;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::files::{StoredPrinting, built_in_or_file};
use super::output::TextOptions;
use super::task::Task;
use super::{Target, World};
use crate::bingo::{Deal, OneCurrency};
use crate::english::{counted, some_of};
use crate::input::keys_of;
use crate::language::{BUILT_IN_LANGUAGES, Language};
use crate::paper::export::Format;
use crate::paper::layout::Look;
use crate::paper::page::Paper;
use crate::paper::template::{
    BUILT_IN_TEMPLATES, Imposition, Millimetres, NamedColour, Order, PrintOptions, PuzzlesPerPage, Solutions,
    Template, TicketsPerPage,
};
use crate::print::bingo::usual_per_page;
use crate::{Error, Result};

/// What is set here beats the template, which beats the run that is continued.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LookRequest {
    pub template: Option<TemplateSource>,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub footer: Option<String>,
    pub price: Option<String>,
    pub paper: Option<Paper>,
    /// One for each game, or one for the page.
    pub colours: Vec<NamedColour>,
    pub mono: Option<bool>,
    pub gutter: Option<Millimetres>,
    pub puzzles_per_page: Option<PuzzlesPerPage>,
    pub tickets_per_page: Option<TicketsPerPage>,
    /// A built-in language, or else a file.
    pub language: Option<PathBuf>,
    pub assets: AssetRequest,
    pub puzzles: PuzzleLookRequest,

    /// By default a PDF shows seeds and text does not.
    pub show_seed: Option<bool>,
    pub cover: Option<bool>,
    pub order: Option<Order>,
    pub impose: Option<Imposition>,
    pub solutions: Option<Solutions>,
    pub organiser_pack: Option<bool>,

    /// By default the pack has it if it is short.
    pub pack_seed_list: Option<bool>,
    pub raffle_stub: Option<bool>,
    pub qr: Option<bool>,
    pub bleed: Option<Millimetres>,
    pub crop_marks: Option<bool>,
    /// Spaces beside each cell in text.
    pub padding: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TemplateSource {
    /// A built-in template, or else a file.
    Named(PathBuf),
    /// What a template file would hold.
    Text(String),
}

impl LookRequest {
    /// The files that this reads.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.assets.files();
        if let Some(TemplateSource::Named(path)) = &self.template {
            files.push(path.clone());
        }
        files.extend(self.language.clone());
        files
    }

    /// `usual_solutions` applies if neither this nor an `earlier` run says where they go.
    pub(super) fn resolve(
        &self,
        task: &mut Task,
        earlier: Option<&StoredPrinting>,
        usual_solutions: Solutions,
        deal: Option<Deal>,
        target: &Target,
    ) -> Result<LoadedLook> {
        let template = self.template(task.world, earlier, deal)?;
        if deal.is_none() {
            self.warn_of_unused(task, &template, target);
        }
        // A bare grid is wanted in a file by itself, and a class is given every page of its file.
        let usual_solutions = match (usual_solutions, target.file()) {
            (Solutions::Back, Some(_)) if template.bare || template.name_line => Solutions::Separate,
            (Solutions::Back, None) if template.bare => Solutions::None,
            _ => usual_solutions,
        };
        let usual = match earlier {
            Some(earlier) => earlier.printing.options,
            None => PrintOptions { solutions: usual_solutions, ..PrintOptions::default() },
        };
        let options = PrintOptions {
            show_seed: self.show_seed.unwrap_or(usual.show_seed),
            cover: self.cover.or(self.raffle_stub.filter(|&is_wanted| is_wanted)).unwrap_or(usual.cover),
            raffle_stub: self.raffle_stub.unwrap_or(usual.raffle_stub && self.cover != Some(false)),
            pack_seed_list: self.pack_seed_list.or(usual.pack_seed_list),
            qr: self.qr.unwrap_or(usual.qr),
            bleed: self.bleed.unwrap_or(usual.bleed),
            crop_marks: self.crop_marks.unwrap_or(usual.crop_marks),
            hide_programme: false,
            order: self.order.unwrap_or(usual.order),
            impose: self.impose.unwrap_or(usual.impose),
            solutions: self.solutions.unwrap_or(usual.solutions),
            organiser_pack: self
                .organiser_pack
                .or(self.pack_seed_list.filter(|&is_wanted| is_wanted))
                .unwrap_or(usual.organiser_pack),
        };
        let language = self.language(task, earlier)?;
        LoadedLook::new(
            task,
            Look { template, options, language, ..Look::default() },
            &self.assets,
            earlier,
            target,
        )
    }

    pub fn language(&self, task: &mut Task, earlier: Option<&StoredPrinting>) -> Result<Arc<Language>> {
        let Some(name) = &self.language else {
            return Ok(earlier.map(|earlier| Arc::clone(&earlier.printing.language)).unwrap_or_default());
        };
        let codes = BUILT_IN_LANGUAGES.map(|(code, ..)| code);
        let language =
            built_in_or_file(task.world, "language", name, &codes, Language::built_in, Language::read)?;
        if let keys @ [_, ..] = &language.untranslated()[..] {
            let (file, count) = (name.display(), counted(keys.len(), "key"));
            task.note(format!("{file} lacks {count}, which will be in English: {}", some_of(keys)));
        }
        Ok(Arc::new(language))
    }

    /// A built-in template counts 90-ball tickets, so for any other `deal` its count is only a guide.
    pub fn template(
        &self,
        world: &dyn World,
        earlier: Option<&StoredPrinting>,
        deal: Option<Deal>,
    ) -> Result<Template> {
        let has_own_count = Cell::new(self.template.is_none() && earlier.is_some());
        let earlier = earlier.map(|earlier| &earlier.printing.template);
        let built_in = |name: &str| Some(Template::built_in(name)?.built_in_over(earlier));
        let read = |text: &str| {
            has_own_count.set(keys_of(text).iter().any(|key| key == "tickets-per-page"));
            Template::read_over(text, earlier)
        };
        let mut template = match &self.template {
            None => earlier.cloned().unwrap_or_default(),
            Some(TemplateSource::Text(text)) => read(text)?,
            Some(TemplateSource::Named(name)) => built_in_or_file(
                world,
                "template",
                name,
                &BUILT_IN_TEMPLATES.map(|(name, ..)| name),
                built_in,
                read,
            )?,
        };
        template.title = self.title.clone().unwrap_or(template.title);
        template.subtitle = self.subtitle.clone().unwrap_or(template.subtitle);
        template.footer = self.footer.clone().unwrap_or(template.footer);
        template.price = self.price.clone().unwrap_or(template.price);
        template.paper = self.paper.unwrap_or(template.paper);
        template.mono = self.mono.unwrap_or(template.mono);
        template.gutter = self.gutter.unwrap_or(template.gutter);
        template.puzzles_per_page = self.puzzles_per_page.unwrap_or(template.puzzles_per_page);
        if let Some(deal) = deal.filter(|_| !has_own_count.get()) {
            template.tickets_per_page = usual_per_page(deal, template.tickets_per_page);
        }
        template.tickets_per_page = self.tickets_per_page.unwrap_or(template.tickets_per_page);
        if let Some(first) = self.colours.first() {
            (template.accent, template.colours) = (first.clone(), self.colours.clone());
        }
        template.hide_codes &= self.show_seed != Some(true);
        let template = self.puzzles.over(template);
        template.check()?;
        if !template.price.is_empty() {
            OneCurrency::default().read_price(&template.price).map_err(|error| error.in_setting("price"))?;
        }
        Ok(template)
    }

    pub(super) fn text_options(&self, format: Format) -> Result<TextOptions> {
        if self.puzzles.changes_the_cells() {
            return Err(Error::input("symbols and candidates go only on pages")
                .with_hint("make a PDF or images, or leave them out"));
        }
        // A table always has a column for solutions.
        let solutions = self.solutions.filter(|_| !format.is_table()).unwrap_or(Solutions::None);
        Ok(TextOptions {
            show_seed: self.show_seed == Some(true),
            solutions,
            ..TextOptions::new(format, self.padding)?
        })
    }
}
