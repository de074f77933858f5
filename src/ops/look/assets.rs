//! The logo and the font: files that pages depend on, and that a run record notes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::archive::Attachment;
use crate::english::hex;
use crate::error::{Cause, Setting};
use crate::font::{Face, Fonts};
use crate::input::limits;
use crate::layout::Look;
use crate::ops::World;
use crate::ops::files::{StoredRecord, noted_path, read_bytes};
use crate::page::{Inks, Logo};
use crate::template::{Printing, Template};
use crate::{Error, Result};

/// Each is the earlier run's if it is `None`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AssetRequest {
    pub logo: Option<PathBuf>,
    pub font: Option<PathBuf>,
}

/// A look, and the files that it came from.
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
    pub fn attachment(&self, world: &dyn World, folder: &Path) -> Result<Attachment> {
        Ok(Attachment { path: noted_path(world, folder, &self.path)?, sha256: self.sha256.clone() })
    }
}

impl AssetRequest {
    pub(in crate::ops) fn files(&self) -> Vec<PathBuf> {
        [&self.logo, &self.font].into_iter().flatten().cloned().collect()
    }

    pub(in crate::ops) fn dress(
        &self,
        world: &dyn World,
        template: Template,
        printing: Printing,
        earlier: Option<&StoredRecord>,
    ) -> Result<Dressing> {
        let recorded = earlier.and_then(|earlier| Some((earlier, earlier.record.logo.as_ref()?)));
        let inks = if template.mono { Inks::BlackOnly } else { Inks::All };
        let read_logo = |bytes| Logo::read(bytes, inks).map(Arc::new);
        let (logo, logo_file) = LOGO.load(world, self.logo.as_deref(), recorded, read_logo)?.unzip();
        let (own, font_file) = self.font(world, earlier)?.unzip();
        Ok(Dressing {
            look: Look { template, printing, fonts: Fonts { own }, logo },
            logo: logo_file,
            font: font_file,
        })
    }

    pub(in crate::ops) fn font(
        &self,
        world: &dyn World,
        earlier: Option<&StoredRecord>,
    ) -> Result<Option<(Face, Asset)>> {
        let recorded = earlier.and_then(|earlier| Some((earlier, earlier.record.font.as_ref()?)));
        FONT.load(world, self.font.as_deref(), recorded, Face::load)
    }
}

struct AssetKind {
    noun: &'static str,
    setting: Setting,
}

const LOGO: AssetKind = AssetKind { noun: "logo", setting: Setting::Logo };
const FONT: AssetKind = AssetKind { noun: "font", setting: Setting::Font };

impl AssetKind {
    /// The file that is `given`, or else the `recorded` one, which must be as it was.
    fn load<T>(
        &self,
        world: &dyn World,
        given: Option<&Path>,
        recorded: Option<(&StoredRecord, &Attachment)>,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<Option<(T, Asset)>> {
        let (path, recorded_hash) = match (given, recorded) {
            (Some(path), _) => (path.to_owned(), None),
            (None, Some((record, attachment))) => {
                (record.path_of(world, attachment), Some(&attachment.sha256))
            }
            (None, None) => return Ok(None),
        };
        let refuse = |why: &str| {
            Error::input(format!("the run's {}, {}, {why}", self.noun, path.display()))
                .because(Cause::LostAttachment(self.setting))
        };
        if recorded_hash.is_some() && !world.has_file(&path) {
            return Err(refuse("is missing"));
        }
        let bytes =
            read_bytes(world, &path, limits::ASSET_MB).map_err(|error| error.in_setting(self.setting))?;
        let sha256 = hex(&Sha256::digest(&bytes));
        if recorded_hash.is_some_and(|recorded| !recorded.eq_ignore_ascii_case(&sha256)) {
            return Err(refuse("has changed since the run"));
        }
        let parsed = parse(bytes).map_err(|error| error.at(format!("{} {}", self.noun, path.display())))?;
        Ok(Some((parsed, Asset { path, sha256 })))
    }
}
