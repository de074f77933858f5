//! A margin, gutter or bleed.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::english::quoted;
use crate::input::Within;
use crate::paper::page::{Length, millimetres, mm};
use crate::{Error, Result};

/// From 0 to 100. It is read from a bare number, or from a text like `0.5in` or `1 cm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenLength")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number | string"))]
pub struct Millimetres(f64);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected millimetres, or a length like \"0.5in\"")]
enum WrittenLength {
    Bare(f64),
    WithUnit(String),
}

impl Millimetres {
    pub fn length(self) -> Length {
        mm(self.0)
    }
}

impl TryFrom<f64> for Millimetres {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        Ok(Self(Within::<0, 100>::try_from(number)?.get()))
    }
}

impl TryFrom<WrittenLength> for Millimetres {
    type Error = Error;

    fn try_from(written: WrittenLength) -> Result<Self> {
        match written {
            WrittenLength::Bare(number) => number.try_into(),
            WrittenLength::WithUnit(text) => text.parse(),
        }
    }
}

impl FromStr for Millimetres {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number =
            millimetres(text, "mm").ok_or_else(|| Error::input(format!("{} is not a length", quoted(text))));
        number
            .and_then(Self::try_from)
            .map_err(|error| error.with_hint("give up to 100 mm, such as 8, 1.5cm or 0.25in"))
    }
}
