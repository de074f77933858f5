//! The flags for how pages look, and their resolution over a template or an earlier run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use sha2::{Digest, Sha256};

use super::args::word;
use super::files::{self, StoredRecord};
use crate::Error;
use crate::archive::Attachment;
use crate::font::{Face, Fonts};
use crate::input::limits;
use crate::language::{hex, quoted};
use crate::layout::Look;
use crate::page::{Logo, Paper};
use crate::template::{BUILT_IN_TEMPLATES, Imposition, Millimetres, NamedColour, PuzzlesPerPage, Template};

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// A line at the foot of every page
    #[arg(long, value_name = "TEXT")]
    footer: Option<String>,
    /// The paper in the printer: a4, letter, a5, a3, legal, or like 200x280mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// classic, colour, large-print, compact, or a file of your own [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    template: Option<PathBuf>,
    #[command(flatten)]
    pub assets: AssetArgs,
    /// A colour for each game, or one for the page: red,blue,#0a7,Mint=#0a7
    #[arg(long, alias = "colors", value_name = "LIST", value_delimiter = ',')]
    pub colours: Vec<NamedColour>,
    /// Use black ink only
    #[arg(long)]
    mono: bool,
}

/// The few that apply to a report for the organiser.
#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct ReportArgs {
    /// The name of the event [default: the run's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The paper in the printer [default: the run's paper]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// A font for scripts other than Latin, Greek, Cyrillic and Devanagari [default: the run's]
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl ReportArgs {
    pub fn resolve(&self, run: Option<&StoredRecord>) -> Result<Look> {
        let mut template = run.map_or_else(Template::default, |run| run.record.template.clone());
        template.title = self.title.clone().unwrap_or(template.title);
        template.paper = self.paper.unwrap_or(template.paper);
        template.check()?;
        let recorded = run.and_then(|run| Some((files::folder_of(&run.path), run.record.font.as_ref()?)));
        let own = load("font", self.font.as_deref(), recorded, Face::load)?.map(|(face, _)| face);
        Ok(Look { template, fonts: Fonts { own }, ..Look::default() }.for_reports())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct AssetArgs {
    /// A PNG or JPEG for the header and the cover
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// A font for scripts other than Latin, Greek, Cyrillic and Devanagari
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Binding")]
pub struct BindingArgs {
    /// Put a cover on each book, or on the whole run
    #[arg(long)]
    cover: bool,
    /// Millimetres of extra margin at the bound edge; 10 if no number is given
    #[arg(long, value_name = "MM", num_args = 0..=1, default_missing_value = "10", value_parser = millimetres)]
    gutter: Option<Millimetres>,
    /// Put two pages on a side, to fold and staple or to cut into two piles
    #[arg(long, value_parser = word::<Imposition>(), ignore_case = true)]
    impose: Option<Imposition>,
}

impl BindingArgs {
    pub fn apply(&self, look: &mut Look) {
        look.printing.cover |= self.cover;
        look.printing.impose = self.impose.unwrap_or(look.printing.impose);
        look.template.gutter = self.gutter.unwrap_or(look.template.gutter);
    }
}

fn millimetres(text: &str) -> crate::Result<Millimetres> {
    let number = text.trim().to_lowercase().trim_end_matches("mm").trim().replace(',', ".").parse::<f64>();
    let number = number.map_err(|_| Error::input(format!("{} is not a length", quoted(text))));
    number.and_then(Millimetres::try_from).map_err(|error| error.with_hint("give millimetres, such as 8"))
}

pub fn per_page(text: &str) -> crate::Result<PuzzlesPerPage> {
    let count = text.trim().parse::<u8>().ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| Error::input(format!("a page cannot hold {} puzzles", quoted(text))));
    count.and_then(PuzzlesPerPage::try_from).map_err(|error| error.with_hint("choose 1, 2, 4 or 6"))
}

/// A look, and the files that it came from.
#[derive(Default)]
pub struct Dressing {
    pub look: Look,
    pub logo: Option<Asset>,
    pub font: Option<Asset>,
}

pub struct Asset {
    path: PathBuf,
    pub sha256: String,
}

impl Asset {
    /// How a run record in `folder` notes this file.
    pub fn attachment(&self, folder: &Path) -> Result<Attachment> {
        let (path, folder) = (self.path.canonicalize()?, folder.canonicalize()?);
        let path = pathdiff::diff_paths(&path, folder).unwrap_or(path);
        let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Ok(Attachment { path, sha256: self.sha256.clone() })
    }
}

impl LookArgs {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.template.iter().chain(self.assets.files())
    }

    /// These flags, over `--template`, over the `earlier` run's look.
    pub fn resolve(&self, earlier: Option<&StoredRecord>) -> Result<Dressing> {
        let mut template = earlier.map_or_else(Template::default, |earlier| earlier.record.template.clone());
        if let Some(name) = &self.template {
            let names = BUILT_IN_TEMPLATES.map(|(name, ..)| name);
            let new = files::built_in_or_file("template", name, &names, Template::built_in, Template::read)?;
            template = new.for_event_of(template);
        }
        template.title = self.title.clone().unwrap_or(template.title);
        template.subtitle = self.subtitle.clone().unwrap_or(template.subtitle);
        template.footer = self.footer.clone().unwrap_or(template.footer);
        template.paper = self.paper.unwrap_or(template.paper);
        template.mono |= self.mono;
        if let Some(first) = self.colours.first() {
            template.accent = first.clone();
            template.colours = self.colours.clone();
        }
        template.check()?;
        self.assets.dress(template, earlier)
    }
}

impl AssetArgs {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.logo.iter().chain(&self.font)
    }

    /// Loads the logo and font that these flags name, or else that the `earlier` run used.
    pub fn dress(&self, template: Template, earlier: Option<&StoredRecord>) -> Result<Dressing> {
        let recorded = |pick: fn(&StoredRecord) -> &Option<Attachment>| {
            earlier.and_then(|earlier| Some((files::folder_of(&earlier.path), pick(earlier).as_ref()?)))
        };
        let logo = load("logo", self.logo.as_deref(), recorded(|run| &run.record.logo), |bytes| {
            Logo::read(bytes, template.mono)
        })?;
        let font = load("font", self.font.as_deref(), recorded(|run| &run.record.font), Face::load)?;
        let ((logo, logo_file), (own, font_file)) = (logo.unzip(), font.unzip());
        let printing = earlier.map(|earlier| earlier.record.printing).unwrap_or_default();
        let look = Look { template, printing, fonts: Fonts { own }, logo: logo.map(Arc::new) };
        Ok(Dressing { look, logo: logo_file, font: font_file })
    }
}

fn load<T>(
    what: &str,
    given: Option<&Path>,
    recorded: Option<(&Path, &Attachment)>,
    parse: impl FnOnce(Vec<u8>) -> crate::Result<T>,
) -> Result<Option<(T, Asset)>> {
    let recorded = recorded.filter(|_| given.is_none());
    let recorded_path = recorded.map(|(folder, attachment)| folder.join(&attachment.path));
    let Some(path) = given.map(Path::to_owned).or(recorded_path) else { return Ok(None) };
    let refuse = |why: &str| {
        Error::input(format!("the run's {what}, {}, {why}", path.display()))
            .with_hint(format!("put the original back, or name the one to use with --{what} FILE"))
    };
    if recorded.is_some() && !path.is_file() {
        return Err(refuse("is missing").into());
    }
    let bytes = files::read_bytes(&path, limits::ASSET_MB).with_context(|| format!("--{what}"))?;
    let sha256 = hex(&Sha256::digest(&bytes));
    if recorded.is_some_and(|(_, attachment)| !attachment.sha256.eq_ignore_ascii_case(&sha256)) {
        return Err(refuse("has changed since the run").into());
    }
    let parsed = parse(bytes).with_context(|| format!("{what} {}", path.display()))?;
    Ok(Some((parsed, Asset { path, sha256 })))
}

/// The date for a PDF. It has none, and so the same bytes every time, unless this is set.
pub fn source_date() -> Result<Option<i64>> {
    let Some(text) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let text = text.to_string_lossy();
    let seconds = text.trim().parse().map_err(|_| {
        Error::input(format!("SOURCE_DATE_EPOCH is {}, not a whole number", quoted(&text)))
            .with_hint("set it to seconds since 1970, or unset it")
    })?;
    Ok(Some(seconds))
}
