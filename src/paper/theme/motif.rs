//! The small pictures of a theme.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::english::quoted;
use crate::input::serde_as_text;
use crate::paper::art::{Art, emoji, has_emoji};
use crate::paper::colour::Inks;
use crate::{Error, Result};

/// One that the built-in set has.
#[derive(Clone, Debug, PartialEq)]
pub struct Emoji(String);

#[derive(Clone, Debug, PartialEq)]
pub enum Motif {
    Emoji(Emoji),
    /// A PNG or JPEG, as the theme names it.
    File(String),
}

serde_as_text!(Emoji);
serde_as_text!(Motif);

impl Emoji {
    pub fn star() -> Self {
        Self("⭐".into())
    }

    pub fn art(&self, inks: Inks) -> Arc<Art> {
        emoji(&self.0, inks).expect("only one that the set has is parsed")
    }
}

impl FromStr for Emoji {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match has_emoji(text.trim()) {
            true => Ok(Self(text.trim().into())),
            false => Err(Error::input(format!("{} is not one of the built-in emoji", quoted(text)))
                .with_hint("give each between its own quotes")),
        }
    }
}

impl FromStr for Motif {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if [".png", ".jpg", ".jpeg"].iter().any(|ending| text.to_lowercase().ends_with(ending)) {
            return Ok(Self::File(text.into()));
        }
        let hint = "give one emoji, or the name of a .png or .jpg file, between each pair of quotes";
        text.parse().map(Self::Emoji).map_err(|error: Error| error.with_hint(hint))
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Emoji(Emoji(text)) | Self::File(text)) = self;
        f.write_str(text)
    }
}
