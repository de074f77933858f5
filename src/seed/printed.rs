//! The seed on the paper: 18 symbols of Crockford base 32, such as `B1-00T6-CY3D-F3KZ-Y3V5`.

use std::fmt;
use std::str::FromStr;

use crate::english::quoted;
use crate::input::{is_blank, is_dash, serde_as_text};
use crate::{Error, Result};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const SYMBOLS: usize = 18;
/// The symbols and their four hyphens.
const PRINTED_LENGTH: usize = SYMBOLS + 4;
const RANDOM_BITS: u32 = 60;
const CHECK_BITS: u32 = 10;

/// A seed, read as one base-32 number, is a multiple of this prime. A wrong symbol changes that
/// number by `d * 32^k` and a swap of neighbours by `d * 31 * 32^k`, with `0 < |d| < 32`: never
/// by a multiple of it.
const CHECK_PRIME: u128 = 1021;

/// The first four symbols of a seed: all that shapes the content, but for chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SeedKind {
    /// The game's letter.
    pub game: u8,
    pub version: u8,
    /// Two values below 32, whose meaning is the game's own.
    pub options: [u8; 2],
}

impl SeedKind {
    /// The two option symbols as one number below 1,024.
    pub fn option_code(self) -> u32 {
        u32::from(self.options[0]) * 32 + u32::from(self.options[1])
    }

    pub fn symbols(self) -> [u8; 4] {
        let symbol = |value: u8| ALPHABET[usize::from(value)];
        [self.game, symbol(self.version), symbol(self.options[0]), symbol(self.options[1])]
    }
}

/// The seed printed on one sheet or puzzle, from which it can be drawn again.
///
/// Parsing forgives letter case, spaces, hyphens, `O` for `0`, and `I` or `L` for `1`. It catches
/// every single wrong symbol and every swap of neighbours.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PrintedSeed {
    kind: SeedKind,
    random: u64,
}

impl PrintedSeed {
    /// Takes the top 60 bits of `random`.
    pub(crate) fn new(kind: SeedKind, random: u64) -> Self {
        Self { kind, random: random >> (64 - RANDOM_BITS) }
    }

    pub(crate) fn kind(self) -> SeedKind {
        self.kind
    }

    /// The error for a well-formed seed whose game, version or options this release lacks.
    pub(crate) fn unknown(self) -> Error {
        Error::input(format!("seed {self} is of a kind that this release does not know"))
            .with_hint("check its first four symbols; if they are right, install a newer gridpress")
    }

    fn number(self) -> u128 {
        let game = value_of(self.kind.game.into()).unwrap_or_default();
        let kind = (u32::from(game) * 32 + u32::from(self.kind.version)) * 1024;
        let kind = u128::from(kind + self.kind.option_code());
        let body = (kind << RANDOM_BITS | u128::from(self.random)) << CHECK_BITS;
        body + (CHECK_PRIME - body % CHECK_PRIME) % CHECK_PRIME
    }

    /// The printed form, in ASCII.
    pub(crate) fn printed(self) -> [u8; PRINTED_LENGTH] {
        let number = self.number();
        let mut text = [b'-'; PRINTED_LENGTH];
        for symbol in 0..SYMBOLS {
            let hyphens_before = (symbol + 2) / 4;
            text[symbol + hyphens_before] = ALPHABET[(number >> (5 * (SYMBOLS - 1 - symbol))) as usize % 32];
        }
        text
    }
}

pub(super) fn value_of(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => b'0',
        'I' | 'L' => b'1',
        other => u8::try_from(other).ok()?,
    };
    ALPHABET.binary_search(&symbol).ok().map(|value| value as u8)
}

impl FromStr for PrintedSeed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: String| {
            Error::input(format!("{} is not a printed seed: {why}", quoted(text)))
                .with_hint("copy it again from the paper: 18 symbols, grouped like B1-XXXX-XXXX-XXXX-XXXX")
        };
        let (mut number, mut count) = (0_u128, 0);
        for symbol in text.chars().filter(|&c| !is_blank(c) && !is_dash(c)) {
            let value = value_of(symbol).ok_or_else(|| refuse(format!("none has '{symbol}'")))?;
            (number, count) = (number << 5 | u128::from(value), count + 1);
        }
        if count != SYMBOLS {
            return Err(refuse(format!("it has {count} symbols, not {SYMBOLS}")));
        }
        let value = |index: usize| (number >> (5 * (SYMBOLS - 1 - index))) as u8 % 32;
        let game = ALPHABET[usize::from(value(0))];
        let kind = SeedKind { game, version: value(1), options: [value(2), value(3)] };
        let random = (number >> CHECK_BITS) as u64 % (1 << RANDOM_BITS);
        let seed = Self { kind, random };
        if seed.number() != number || !game.is_ascii_alphabetic() {
            return Err(refuse("its check symbols show a typing mistake".into()));
        }
        Ok(seed)
    }
}

serde_as_text!(PrintedSeed);

impl fmt::Display for PrintedSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.printed()))
    }
}

impl fmt::Debug for PrintedSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PrintedSeed({self})")
    }
}
