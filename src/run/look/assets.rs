//! Pictures and the font: files that pages depend on, and that a run record notes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::diagnostic::{Cause, Diagnostic};
use crate::english::{hex, listed, quoted};
use crate::input::limits;
use crate::paper::export::Format;
use crate::paper::font::OwnFont;
use crate::paper::page::{Inks, Picture};
use crate::run::archive::Attachment;
use crate::run::files::{StoredPrinting, noted_path, read_bytes};
use crate::run::task::Task;
use crate::run::{Target, World};
use crate::{Error, Result};

/// Each is the earlier run's if it is `None`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AssetRequest {
    /// A built-in one, `none`, or else a file.
    pub theme: Option<PathBuf>,
    pub logo: Option<PathBuf>,
    pub font: Option<PathBuf>,
    /// Which face of a collection, by its name or its number from 1.
    pub font_face: Option<String>,
}

/// What was made of a file, and what tells that file again.
pub struct Asset<T> {
    pub content: T,
    pub path: PathBuf,
    pub sha256: String,
}

impl<T> Asset<T> {
    /// How a run record in `folder` notes this file.
    pub fn attachment(&self, world: &dyn World, folder: &Path) -> Result<Attachment> {
        Ok(Attachment { path: noted_path(world, folder, &self.path)?, sha256: self.sha256.clone() })
    }
}

impl Asset<Vec<u8>> {
    pub fn parsed<T>(self, noun: &str, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<Asset<T>> {
        let Self { content, path, sha256 } = self;
        let content = parse(content).map_err(|error| error.at(format!("{noun} {}", path.display())))?;
        Ok(Asset { content, path, sha256 })
    }
}

impl Asset<Arc<Picture>> {
    pub fn warn_if_not_archival(&self, task: &mut Task, target: &Target) {
        if self.content.is_bare_cmyk() && target.format == Some(Format::Pdf) {
            task.note(format!(
                "{} is CMYK with no colour profile, so the PDF is a plain one and not PDF/A. It prints just as well; \
                for an archive, save the picture as RGB or with its profile",
                self.path.display()
            ));
        }
    }
}

/// Where a file is, and the hash that it must have if a record names it.
#[derive(Clone, Debug)]
pub struct AssetSource {
    pub path: PathBuf,
    pub recorded_hash: Option<String>,
}

impl AssetSource {
    pub fn given(path: &Path) -> Self {
        Self { path: path.into(), recorded_hash: None }
    }

    pub fn recorded(world: &dyn World, stored: &StoredPrinting, attachment: &Attachment) -> Self {
        Self { path: stored.path_of(world, attachment), recorded_hash: Some(attachment.sha256.clone()) }
    }

    /// `noun` is what messages call it, and `setting` is how another could be chosen.
    pub fn picture(
        self,
        world: &dyn World,
        noun: &str,
        setting: &'static str,
        inks: Inks,
    ) -> Result<Asset<Arc<Picture>>> {
        let memo = world.memo(&self.path);
        let known = memo.picture(false, inks);
        let read = |bytes: Vec<u8>| {
            known.get().cloned().map_or_else(|| Picture::read(&bytes, inks).map(Arc::new), Ok)
        };
        let asset = self.read(world, noun, setting)?.parsed(noun, read)?;
        _ = known.set(Arc::clone(&asset.content));
        Ok(asset)
    }

    /// Refuses a file that is not the one that was recorded.
    pub fn read(&self, world: &dyn World, noun: &str, setting: &'static str) -> Result<Asset<Vec<u8>>> {
        let Self { path, recorded_hash } = self.clone();
        let refuse = |why: &str| {
            Error::input(format!("the run's {noun}, {}, {why}", path.display()))
                .advising(format!("<put the original back, or name the one to use with --{setting}|add the original file to this run>")).because(Cause::LostAttachment)
        };
        if recorded_hash.is_some() && !world.has_file(&path) {
            return Err(refuse("is missing"));
        }
        let megabytes = if setting == "font" { limits::FONT_MB } else { limits::PICTURE_MB };
        let bytes = read_bytes(world, &path, megabytes).map_err(|error| error.in_setting(setting))?;
        let sha256 = world.memo(&path).sha256.get_or_init(|| hex(&Sha256::digest(&bytes))).clone();
        if recorded_hash.is_some_and(|recorded| !recorded.eq_ignore_ascii_case(&sha256)) {
            return Err(refuse("has changed since the run"));
        }
        Ok(Asset { content: bytes, path, sha256 })
    }
}

impl AssetRequest {
    pub fn files(&self) -> Vec<PathBuf> {
        [&self.theme, &self.logo, &self.font].into_iter().flatten().cloned().collect()
    }

    pub fn logo(
        &self,
        world: &dyn World,
        earlier: Option<&StoredPrinting>,
        inks: Inks,
    ) -> Result<Option<Asset<Arc<Picture>>>> {
        let recorded = || Some(AssetSource::recorded(world, earlier?, earlier?.printing.logo.as_ref()?));
        let source = self.logo.as_deref().map(AssetSource::given).or_else(recorded);
        source.map(|source| source.picture(world, "logo", "logo", inks)).transpose()
    }

    pub fn font(&self, task: &mut Task, earlier: Option<&StoredPrinting>) -> Result<Option<Asset<OwnFont>>> {
        let world = task.world;
        let recorded = || Some(AssetSource::recorded(world, earlier?, earlier?.printing.font.as_ref()?));
        let Some(source) = self.font.as_deref().map(AssetSource::given).or_else(recorded) else {
            return match self.font_face {
                Some(_) => Err(Error::input("a face was chosen, but no font")
                    .advising("<add --font FILE|choose the font too>, or leave out <font-face>")
                    .about("font-face")),
                None => Ok(None),
            };
        };
        let font = source.read(world, "font", "font")?.parsed("font", |bytes| {
            let is_the_runs =
                |font: &Attachment| font.sha256.eq_ignore_ascii_case(&hex(&Sha256::digest(&bytes)));
            let run =
                earlier.map(|earlier| &earlier.printing).filter(|printing| printing.font_face.is_some());
            let recorded = run.filter(|record| record.font.as_ref().is_some_and(is_the_runs));
            let wanted =
                self.font_face.clone().or(recorded.and_then(|record| Some(record.font_face?.to_string())));
            OwnFont::load(bytes, wanted.as_deref())
        })?;
        let OwnFont { index, names, .. } = &font.content;
        if self.font.is_some() && self.font_face.is_none() && *index == 0 && names.len() > 1 {
            let (file, faces) = (font.path.display(), listed(names.iter().map(|name| quoted(name)), "and"));
            task.warn(Diagnostic::new(
                format!("{file} has several faces, and the first is used. It has {faces}"),
                "<font-face> chooses one",
            ));
        }
        Ok(Some(font))
    }
}
