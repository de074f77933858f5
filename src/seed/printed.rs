//! The seed on the paper: 18 symbols of Crockford base 32, such as `B1-00T6-CY3D-F3KZ-Y3V5`.
//! A *long* seed has four more options, and so 22.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::english::quoted;
use crate::input::{is_blank, is_dash, serde_as_text};
use crate::{Error, Result};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const SYMBOLS: usize = 18;
pub(super) const LONG_SYMBOLS: usize = SYMBOLS + 4;
/// The letter of the seeds that are long.
pub(crate) const LONG_LETTER: u8 = b'W';
const RANDOM_BITS: u32 = 60;
const CHECK_BITS: u32 = 10;

/// A seed, read as one base-32 number, is a multiple of this prime. A wrong symbol changes that
/// number by `d * 32^k` and a swap of neighbours by `d * 31 * 32^k`, with `0 < |d| < 32`: never
/// by a multiple of it.
const CHECK_PRIME: u128 = 1021;

/// The first symbols of a seed: all that shapes the content, but for chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SeedKind {
    /// The game's letter.
    pub game: u8,
    pub version: u8,
    /// Two values below 32, whose meaning is the game's own.
    pub options: [u8; 2],
    /// In a long seed, four more such.
    pub more_options: Option<[u8; 4]>,
}

impl SeedKind {
    /// The two option symbols as one number below 1,024.
    pub fn option_code(self) -> u32 {
        u32::from(self.options[0]) * 32 + u32::from(self.options[1])
    }

    fn values(self) -> impl Iterator<Item = u8> {
        let first = [value_of(self.game.into()).unwrap_or_default(), self.version];
        first.into_iter().chain(self.options).chain(self.more_options.into_iter().flatten())
    }

    pub fn symbols(self) -> SeedText {
        self.values().map(|value| ALPHABET[usize::from(value)]).collect()
    }

    /// How many symbols a seed of this kind has.
    fn seed_length(self) -> usize {
        if self.more_options.is_some() { LONG_SYMBOLS } else { SYMBOLS }
    }
}

/// A seed or its start, in ASCII. A run has millions, so it is not on the heap.
#[derive(Default)]
pub(crate) struct SeedText {
    /// Room for a long seed and its five hyphens.
    bytes: [u8; LONG_SYMBOLS + 5],
    length: usize,
}

impl FromIterator<u8> for SeedText {
    fn from_iter<I: IntoIterator<Item = u8>>(bytes: I) -> Self {
        let mut text = Self::default();
        for byte in bytes {
            text.bytes[text.length] = byte;
            text.length += 1;
        }
        text
    }
}

impl Deref for SeedText {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length]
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
        let kind = self.kind.values().fold(0, |number, value| number << 5 | u128::from(value));
        let body = (kind << RANDOM_BITS | u128::from(self.random)) << CHECK_BITS;
        body + (CHECK_PRIME - body % CHECK_PRIME) % CHECK_PRIME
    }

    /// The printed form, in ASCII.
    pub(crate) fn printed(self) -> SeedText {
        let (mut number, length) = (self.number(), self.kind.seed_length());
        // Two symbols, and then groups of four with a hyphen before each.
        let mut text = SeedText { bytes: [b'-'; _], length: length + length / 4 };
        for symbol in (0..length).rev() {
            text.bytes[symbol + (symbol + 2) / 4] = ALPHABET[number as usize % 32];
            number >>= 5;
        }
        text
    }
}

/// Whether `text` starts as a long seed does: with its letter and a version.
pub(super) fn starts_long(text: &str) -> bool {
    let mut values = text.chars().filter(|&c| !is_blank(c) && !is_dash(c)).map(value_of);
    values.next() == Some(value_of(LONG_LETTER.into()))
        && values.next().flatten().is_some_and(|version| version < 10)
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
        let (length, example) = match starts_long(text) {
            true => (LONG_SYMBOLS, "XX-XXXX-XXXX-XXXX-XXXX-XXXX"),
            false => (SYMBOLS, "XX-XXXX-XXXX-XXXX-XXXX"),
        };
        let refuse = |why: String| {
            Error::input(format!("{} is not a printed seed: {why}", quoted(text)))
                .with_hint(format!("copy it again from the paper: {length} symbols, grouped like {example}"))
        };
        let (mut number, mut count) = (0_u128, 0);
        for symbol in text.chars().filter(|&c| !is_blank(c) && !is_dash(c)) {
            let value = value_of(symbol).ok_or_else(|| refuse(format!("none has '{symbol}'")))?;
            (number, count) = (number << 5 | u128::from(value), count + 1);
        }
        if count != length {
            return Err(refuse(format!("it has {count} symbols, not {length}")));
        }
        let value = |index: usize| (number >> (5 * (length - 1 - index))) as u8 % 32;
        let game = ALPHABET[usize::from(value(0))];
        let more_options = (length == LONG_SYMBOLS).then(|| [4, 5, 6, 7].map(value));
        let kind = SeedKind { game, version: value(1), options: [value(2), value(3)], more_options };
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
