//! A user's font file: one of its faces, at the two weights that pages use.

use harfrust::Font;
use harfrust::font::Blob;

use super::tables::{DAMAGED, check_face, face_starts};
use super::{Face, Weight};
use crate::english::{listed, quoted};
use crate::input::whole_number;
use crate::{Error, Result};

#[derive(Clone)]
pub struct OwnFont {
    /// One and the same, unless the font is variable.
    weights: [Face; 2],
    /// Which face of the file it is, from 0.
    pub index: usize,
    /// Of every face in the file.
    pub names: Vec<String>,
}

impl OwnFont {
    /// Loads a TrueType or OpenType font. `wanted` is a face's name, or part of it, or its number from 1.
    pub fn load(data: Vec<u8>, wanted: Option<&str>) -> Result<Self> {
        let refuse = |why: &str| {
            Error::input(why).with_hint("give a whole .ttf, .otf or .ttc file, such as a Noto font")
        };
        let (starts, data) = (face_starts(&data).map_err(refuse)?, Blob::from(data));
        let open =
            |index: usize| Font::new(data.clone(), index as u32).filter(|font| font.units_per_em() >= 16);
        let names: Vec<String> =
            (0..starts.len()).map(|index| name_of(open(index)).unwrap_or_default()).collect();
        let index = wanted.map_or(Ok(0), |wanted| choose(&names, wanted))?;

        let embedding = check_face(&data, starts[index]).map_err(refuse)?;
        let font = open(index).ok_or_else(|| refuse(DAMAGED))?;
        let regular = Face::own(data.clone(), index as u32, &font, Weight::Regular, embedding);
        let bold = match regular.variable_weight() {
            Some(_) => Face::own(data, index as u32, &font, Weight::Bold, embedding),
            None => regular.clone(),
        };
        Ok(Self { weights: [regular, bold], index, names })
    }

    pub fn face(&self, weight: Weight) -> &Face {
        &self.weights[weight as usize]
    }
}

fn name_of(font: Option<Font>) -> Option<String> {
    const FULL_NAME: u16 = 4;
    Some(font?.names().get(FULL_NAME.into())?.english_or_first()?.name().to_string())
}

/// A whole name beats a part of one, and the shortest of those that have the part beats the rest.
fn choose(names: &[String], wanted: &str) -> Result<usize> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let found = match whole_number(wanted.trim()) {
        Some(number) => (number as usize).checked_sub(1).filter(|&index| index < names.len()),
        None => (0..names.len())
            .filter(|&index| plain(&names[index]).contains(&plain(wanted)))
            .min_by_key(|&index| names[index].len()),
    };
    found.ok_or_else(|| {
        let names = listed(names.iter().map(|name| quoted(name)), "and");
        Error::input(format!("the font has no face {}; it has {names}", quoted(wanted)))
            .advising("give <font-face> one of those names, or its number from 1")
            .about("font-face")
    })
}
