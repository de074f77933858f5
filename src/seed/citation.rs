//! How a ticket is named to a command: by its serial, its seed, or both, as its QR code has them.

use std::fmt;
use std::str::FromStr;

use super::printed::{LONG_SYMBOLS, SYMBOLS, starts_long};
use super::{PrintedSeed, TypedSerial};
use crate::input::{is_blank, serde_as_text};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Citation {
    Serial(TypedSerial),
    Seed(PrintedSeed),
    Both(TypedSerial, PrintedSeed),
}

/// The most letters and digits in a serial.
const SERIAL_SYMBOLS: usize = 12;

impl Citation {
    pub fn serial(self) -> Option<TypedSerial> {
        match self {
            Self::Serial(serial) | Self::Both(serial, _) => Some(serial),
            Self::Seed(_) => None,
        }
    }

    pub fn seed(self) -> Option<PrintedSeed> {
        match self {
            Self::Seed(seed) | Self::Both(_, seed) => Some(seed),
            Self::Serial(_) => None,
        }
    }
}

serde_as_text!(Citation);

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Serial(serial) => serial.fmt(f),
            Self::Seed(seed) => seed.fmt(f),
            Self::Both(serial, seed) => write!(f, "{serial} {seed}"),
        }
    }
}

impl FromStr for Citation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let symbols: Vec<usize> =
            text.match_indices(|c: char| c.is_ascii_alphanumeric()).map(|(at, _)| at).collect();
        if symbols.len() <= SERIAL_SYMBOLS {
            return text.parse().map(Self::Serial);
        }
        let start_of_last = |count: usize| Some(symbols[symbols.len().checked_sub(count)?]);
        let long_start = start_of_last(LONG_SYMBOLS).filter(|&start| starts_long(&text[start..]));
        let start = long_start.or(start_of_last(SYMBOLS)).unwrap_or(0);
        if !text[..start].ends_with(is_blank) {
            return text.parse().map(Self::Serial).or_else(|_| text.parse().map(Self::Seed));
        }
        // The word for "seed" is printed before each, in some language, and gets copied with it.
        let before = text[..start].trim_end_matches(|c: char| !c.is_ascii_digit());
        let seed = text[start..].parse()?;
        Ok(if before.is_empty() { Self::Seed(seed) } else { Self::Both(before.parse()?, seed) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::SeedKind;

    #[test]
    fn a_serial_a_seed_or_both() {
        let (serial, seed) = ("KTRW-0017-3".parse().unwrap(), "B1-00T6-CY3D-F3KZ-Y3V5".parse().unwrap());
        for (text, citation) in [
            ("ktrw 17 3", Citation::Serial(serial)),
            (" b1 00t6 cy3d f3kz y3v5", Citation::Seed(seed)),
            ("Graine B1-00T6-CY3D-F3KZ-Y3V5", Citation::Seed(seed)),
            ("सीड B1-00T6-CY3D-F3KZ-Y3V5", Citation::Seed(seed)),
            ("KTRW-0017-3 B1-00T6-CY3D-F3KZ-Y3V5\n", Citation::Both(serial, seed)),
            ("KTRW-0017-3 Seed B1-00T6-CY3D-F3KZ-Y3V5", Citation::Both(serial, seed)),
        ] {
            assert_eq!(text.parse::<Citation>().unwrap(), citation, "{text}");
        }
        let kind = SeedKind { game: b'W', version: 1, options: [18, 0], more_options: Some([0, 0, 3, 0]) };
        let long = PrintedSeed::new(kind, u64::MAX);
        assert!(long.to_string().starts_with("W1-J000-30ZZ-ZZZZ-ZZZZ-ZZ"));
        assert_eq!(format!("Seed {long}").parse::<Citation>().unwrap(), Citation::Seed(long));
        assert_eq!(format!("KTRW-0017-3 {long}").parse::<Citation>().unwrap(), Citation::Both(serial, long));
        for wrong in
            ["KTRW-0017-9 B1-00T6-CY3D-F3KZ-Y3V5", "KTRW-0017-3 B1-00T6-CY3D-F3KZ-Y3V6", "B1-00T6-CY3D-F3KZ"]
        {
            assert!(wrong.parse::<Citation>().is_err(), "{wrong}");
        }
    }
}
