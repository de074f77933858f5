//! Making a run, and seeing it first.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Visit;
use crate::english::counted;
use crate::export::Format;
use crate::games::Edition;
use crate::games::bingo::{Balls, Outlook, PrizeSet, Programme};
use crate::games::sudoku::{Day, Interval, Level, Technique};
use crate::input::Word;
use crate::language::BUILT_IN_LANGUAGES;
use crate::ops::{
    self, DrawnPage, Fact, Made, MadeBatch, MakeRequest, PaperPreview, Preview, Start, Stem, World,
    is_archival, safe_name,
};
use crate::page::Paper;
use crate::seed::RunSeed;
use crate::template::{BUILT_IN_TEMPLATES, Printing, Symbols, Template};
use crate::{Error, Result};

/// No file of the page's has this name, as it passes over hidden ones.
const PROGRAMME_FILE: &str = ".programme";

/// What is built in: the name of each, and what it is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    templates: Vec<(&'static str, &'static str)>,
    /// The names of those that are only for sudoku.
    sudoku_templates: Vec<&'static str>,
    languages: Vec<(&'static str, &'static str)>,
    techniques: Vec<(Technique, &'static str)>,
}

impl Choices {
    pub fn new() -> Self {
        let is_for_sudoku =
            |name: &&str| Template::built_in(name).is_some_and(|own| own.book || own.name_line);
        Self {
            sudoku_templates: BUILT_IN_TEMPLATES
                .map(|(name, ..)| name)
                .into_iter()
                .filter(is_for_sudoku)
                .collect(),
            techniques: Technique::ALL.iter().map(|&own| (own, own.title())).collect(),
            templates: BUILT_IN_TEMPLATES.map(|(name, purpose, _)| (name, purpose)).into(),
            languages: BUILT_IN_LANGUAGES.map(|(code, name, _)| (code, name)).into(),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunOrder {
    /// Its output's path is set from the `name`.
    request: MakeRequest,
    /// In place of a file.
    programme: Option<Programme>,
    /// For its files, as it was typed. If it is empty they are named after the title, or the run that is continued.
    name: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewOrder {
    run: RunOrder,
    /// From 0.
    page: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewView {
    /// "700 pages: 600 sheets, with 3,600 tickets".
    summary: String,
    /// Those of each batch.
    serials: Vec<String>,
    /// With it, the run will be the one that was shown.
    run_seed: RunSeed,
    kind: RunKind,
    games: u32,
    book_size: Option<u32>,
    levels: Vec<Level>,
    /// These two are `None` for text.
    page: Option<DrawnPage>,
    settings: Option<Settled>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RunKind {
    Balls(Balls),
    Words,
    Pictures,
    Sudoku,
}

/// What the settings come to, by the request, its template and the run that it continues.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settled {
    title: String,
    subtitle: String,
    footer: String,
    paper: Paper,
    mono: bool,
    captions: bool,
    language: String,
    printing: Printing,
    /// The name and title of each prize of the set.
    prizes: Vec<Fact>,
    prize_set: Option<String>,
    /// The built-in ones that suit the cards, each with its prizes.
    prize_sets: Vec<Fact>,
    puzzles: SettledPuzzles,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettledPuzzles {
    cycle: Vec<Level>,
    rising: bool,
    first_date: Option<Day>,
    every: Interval,
    symbols: Symbols,
    candidates: bool,
    solving_time: bool,
    two_sided: bool,
    hide_codes: bool,
    bare: bool,
    book: bool,
    author: String,
    copyright: String,
    introduction: String,
}

impl SettledPuzzles {
    fn of(PaperPreview { template, sequence, .. }: &PaperPreview) -> Self {
        let Template {
            symbols,
            candidates,
            solving_time,
            two_sided,
            hide_codes,
            bare,
            book,
            author,
            copyright,
            introduction,
            ..
        } = template.clone();
        let (cycle, rising, first_date, every) =
            (sequence.cycle.clone(), sequence.rising, sequence.first_date, sequence.every);
        Self {
            cycle,
            rising,
            first_date,
            every,
            symbols,
            candidates,
            solving_time,
            two_sided,
            hide_codes,
            bare,
            book,
            author,
            copyright,
            introduction,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizeOutlook {
    title: String,
    /// In calls.
    mean: f64,
    /// Nine games in ten lie between these.
    low: usize,
    high: usize,
    tie_chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MadeView {
    summary: String,
    facts: Vec<Fact>,
    advice: Vec<String>,
    /// Each part that is one file: the main one, the solutions, the pack.
    parts: Vec<PathBuf>,
    /// Those of the files written that must be kept. The rest can be made again from them.
    archive: Vec<PathBuf>,
    /// What they are all named after.
    stem: PathBuf,
}

impl RunOrder {
    fn request(&self, visit: &Visit) -> Result<MakeRequest> {
        let mut request = self.request.clone();
        if let Start::Afresh { seed: Some(seed), .. } = &request.start {
            seed.refuse_printed(|_| "to see it again, look it up under Check".into())?;
        }
        if let Some(programme) = &self.programme {
            programme.check()?;
            let text = toml::to_string(programme).map_err(|error| Error::input(error.to_string()))?;
            visit.folder.put(Path::new(PROGRAMME_FILE), text);
            request.programme = Some(PROGRAMME_FILE.into());
        }
        let format = request.output.format.unwrap_or_default();
        let extension = if format.has_pages() || format.is_table() { format.word() } else { "txt" };
        request.output.path = Some(format!("{}.{extension}", self.stem(visit.folder, extension)).into());
        request.output.format = Some(format);
        Ok(request)
    }

    /// One that is not typed is never that of another run in the folder.
    fn stem(&self, world: &dyn World, extension: &str) -> String {
        let typed = safe_name(self.name.trim().trim_end_matches(&format!(".{extension}")));
        let stem =
            match (&self.request.start, safe_name(self.request.look.title.as_deref().unwrap_or_default())) {
                _ if !typed.is_empty() => return typed,
                (Start::After { record, .. }, _) => {
                    format!("{}-top-up", safe_name(&Stem::of_any(record).with("").to_string_lossy()))
                }
                (Start::Afresh { .. }, title) if title.is_empty() => {
                    self.request.content.game().name().into()
                }
                (Start::Afresh { .. }, title) => title,
            };
        let is_free = |stem: &String| {
            let main = PathBuf::from(format!("{stem}.{}", Format::Pdf.word()));
            Stem::of(&main).usual_files(&main).iter().all(|path| !is_archival(path) || !world.has(path))
        };
        [stem.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{stem}-{number}")))
            .find(is_free)
            .unwrap_or(stem)
    }

    pub fn forecast(&self, visit: &mut Visit) -> Result<Vec<PrizeOutlook>> {
        let outlooks = ops::forecast_run(visit.folder, &self.request(visit)?).result?;
        let view = |outlook: &Outlook| {
            Some(PrizeOutlook {
                title: outlook.prize.title(),
                mean: outlook.mean()?,
                low: outlook.percentile(5)?,
                high: outlook.percentile(95)?,
                tie_chance: outlook.tie_chance()?,
            })
        };
        Ok(outlooks.iter().filter_map(view).collect())
    }

    pub fn make(&self, visit: &mut Visit) -> Result<MadeView> {
        let request = self.request(visit)?;
        let made = visit.heed(ops::make(visit.folder, &request))?;
        let mut advice = Vec::from_iter(made.advice.iter().flat_map(|own| own.sentences()).map(String::from));
        advice.extend(made.describe_spares());
        advice.extend(
            made.lacks_paper_list
                .then(|| "The organiser's pack leaves out the seed list, which is long.".into()),
        );
        let mut facts = made.facts();
        // The record has it, and others may see the screen.
        facts.retain(|(name, _)| made.archive.is_none() || name != "Run seed");
        Ok(MadeView {
            summary: summary(&made),
            facts,
            advice,
            parts: made.files.iter().filter(|file| file.files == 1).map(|file| file.path.clone()).collect(),
            archive: visit.folder.written().into_iter().filter(|path| is_archival(path)).collect(),
            stem: Stem::of(&request.output.path.unwrap_or_default()).with(""),
        })
    }
}

fn summary(made: &Made) -> String {
    match made.files.first().map(|main| (main.files, main.pages)) {
        Some((1, Some(pages))) => format!("{}: {}", counted(pages, "page"), made.amount()),
        Some((files, Some(_))) => format!("{}: {}", counted(files, "file"), made.amount()),
        _ => made.amount(),
    }
}

impl PreviewOrder {
    pub fn preview(&self, visit: &mut Visit) -> Result<PreviewView> {
        let request = self.run.request(visit)?;
        let Preview { made, editions, book_size, paper } =
            visit.heed(ops::preview(visit.folder, &request, self.page))?;
        let kind = match editions[0] {
            Edition::Sudoku(_) => RunKind::Sudoku,
            Edition::Bingo(deal) => match (deal.balls(), &made.deck) {
                (Some(balls), _) => RunKind::Balls(balls),
                (None, Some(deck)) if deck.has_pictures() => RunKind::Pictures,
                (None, _) => RunKind::Words,
            },
        };
        let level = |edition: &Edition| match edition {
            Edition::Sudoku(recipe) => recipe.level(),
            Edition::Bingo(_) => None,
        };
        let titles = |set: &PrizeSet| {
            Vec::from_iter(set.prizes.iter().map(|prize| (prize.name().to_owned(), prize.title())))
        };
        let named = |set: PrizeSet| {
            (set.name.clone(), Vec::from_iter(set.prizes.iter().map(|prize| prize.title())).join(", "))
        };
        let settings = paper.as_ref().map(|paper| Settled {
            title: paper.template.title.clone(),
            subtitle: paper.template.subtitle.clone(),
            footer: paper.template.footer.clone(),
            paper: paper.template.paper,
            mono: paper.template.mono,
            captions: made.deck.as_ref().is_some_and(|deck| deck.captions),
            language: paper.language.code.clone(),
            printing: paper.printing,
            puzzles: SettledPuzzles::of(paper),
            prizes: paper.prizes.as_ref().map(titles).unwrap_or_default(),
            prize_set: paper.prizes.as_ref().map(|set| set.name.clone()),
            prize_sets: paper
                .prizes
                .iter()
                .flat_map(|set| PrizeSet::all_for(set.shape()))
                .map(named)
                .collect(),
        });
        Ok(PreviewView {
            summary: summary(&made),
            serials: made.batches.iter().map(MadeBatch::describe).collect(),
            kind,
            games: made.games,
            book_size,
            levels: editions.iter().filter_map(level).collect(),
            page: paper.and_then(|paper| paper.page),
            settings,
            run_seed: made.run_seed,
        })
    }
}
