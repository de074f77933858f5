//! A look, and the files that it came from.

use std::sync::Arc;

use super::AssetRequest;
use super::assets::Asset;
use crate::Result;
use crate::font::{Fonts, OwnFont};
use crate::layout::Look;
use crate::ops::Warning;
use crate::ops::files::StoredRecord;
use crate::ops::warning::Task;
use crate::page::{Inks, Picture};
use crate::template::{Printing, Template};

pub struct Dressing {
    pub look: Look,
    pub logo: Option<Asset<Arc<Picture>>>,
    pub font: Option<Asset<OwnFont>>,
}

impl Dressing {
    pub fn new(
        task: &mut Task,
        assets: &AssetRequest,
        template: Template,
        printing: Printing,
        earlier: Option<&StoredRecord>,
    ) -> Result<Self> {
        let inks = if template.mono { Inks::BlackOnly } else { Inks::All };
        let (logo, font) = (assets.logo(task.world, earlier, inks)?, assets.font(task, earlier)?);
        let look = Look {
            template,
            printing,
            fonts: Fonts { own: font.as_ref().map(|font| font.content.clone()) },
            logo: logo.as_ref().map(|logo| Arc::clone(&logo.content)),
        };
        if let Some(logo) = logo.as_ref().filter(|logo| logo.content.is_bare_cmyk()) {
            task.warn(Warning::NotArchival { picture: logo.path.clone() });
        }
        Ok(Self { look, logo, font })
    }
}
