//! The paper in the printer.

use std::fmt;
use std::str::FromStr;

use super::{Extent, millimetres, mm};
use crate::english::quoted;
use crate::input::serde_as_text;
use crate::{Error, Result};

const NAMED: [(&str, f64, f64); 5] = [
    ("a4", 210.0, 297.0),
    ("letter", 215.9, 279.4),
    ("a5", 148.0, 210.0),
    ("a3", 297.0, 420.0),
    ("legal", 215.9, 355.6),
];

/// A paper size, parsed from `a4`, `letter`, `a5`, `a3`, `legal` or sides like `200x280mm`, `21x28cm` or `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width_mm: f64,
    height_mm: f64,
}

impl Paper {
    pub(crate) fn of(size: Extent) -> Self {
        Self { width_mm: size.width.to_mm(), height_mm: size.height.to_mm() }
    }

    pub(crate) fn size(self) -> Extent {
        Extent { width: mm(self.width_mm), height: mm(self.height_mm) }
    }
}

serde_as_text!(Paper);

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.to_lowercase().replace(char::is_whitespace, "").replace(',', ".");
        if let Some(&(_, width_mm, height_mm)) = NAMED.iter().find(|(name, ..)| *name == plain) {
            return Ok(Self { width_mm, height_mm });
        }
        // A unit that stands once is for both sides.
        let unit = |side: &str| side.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').to_owned();
        let sides = plain
            .split_once(['x', '×'])
            .and_then(|(w, h)| millimetres(w, &unit(h)).zip(millimetres(h, &unit(w))));
        let (width_mm, height_mm) = sides.ok_or_else(|| {
            Error::input(format!("{} is not a paper size", quoted(text)))
                .with_hint("choose a4, letter, a5, a3, legal, or a size like 200x280mm or 6x9in")
        })?;
        if ![width_mm, height_mm].iter().all(|side| (50.0..=2000.0).contains(side)) {
            return Err(Error::limit(format!("paper {} has a side outside 50 to 2000 mm", quoted(text)))
                .with_hint("give the width and height with their unit, like 200x280mm or 6x9in"));
        }
        Ok(Self { width_mm, height_mm })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|&&(_, w, h)| (w, h) == (self.width_mm, self.height_mm)) {
            Some((name, ..)) => f.write_str(name),
            None => write!(f, "{}x{}mm", self.width_mm, self.height_mm),
        }
    }
}
