//! Chooses a font, or a picture, for each part of a text.

use std::ops::Range;
use std::sync::Arc;

use harfrust::Direction;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Face, GlyphRun, Weight};
use crate::diagnostic::Cause;
use crate::english::{joined, listed};
use crate::paper::art::{Art, emoji, has_emoji};
use crate::paper::colour::Inks;
use crate::{Error, Result};

const JOINER: char = '\u{200d}';

pub struct Span {
    pub range: Range<usize>,
    pub source: Source,
}

pub enum Source {
    /// Text of one script, set in one font.
    Font(Face, Script),
    Emoji(Arc<Art>),
}

/// `text` with the letters of its country or region in place of each flag that has no picture.
pub fn with_flags_spelt(text: &str) -> String {
    let letter = |symbol: char| match u32::from(symbol) {
        code @ 0x1f1e6..=0x1f1ff => char::from_u32(code - 0x1f1e6 + u32::from('A')),
        code @ 0xe0061..=0xe007a => char::from_u32(code - 0xe0061 + u32::from('A')),
        _ => None,
    };
    let spelt = |cluster: &str| match String::from_iter(cluster.chars().filter_map(letter)) {
        letters if letters.is_empty() => cluster.to_owned(),
        // That of a region starts with its country: GBSCT is Scotland.
        letters if letters.len() > 2 => letters[2..].to_owned(),
        letters => letters,
    };
    let is_a_flag = |text: &str| text.contains(|c| letter(c).is_some());
    if !is_a_flag(text) {
        return text.into();
    }
    let clusters = Vec::from_iter(text.graphemes(true));
    let alike = clusters.chunk_by(|a, b| is_a_flag(a) && is_a_flag(b));
    alike.map(|flags| joined(flags.iter().copied().map(spelt), " ")).collect()
}

/// "🎄" and "Tree", if `text` starts with an emoji and has no other.
pub fn emoji_and_caption(text: &str) -> Option<(&str, &str)> {
    let emoji = words(text).into_iter().filter(|(_, script)| script.is_none());
    match Vec::from_iter(emoji)[..] {
        [(Range { start: 0, end }, _)] => Some((&text[..end], text[end..].trim())),
        _ => None,
    }
}

/// Refuses a `text` that the `faces` cannot set.
pub fn spans(text: &str, faces: &[&Face], inks: Inks) -> Result<Vec<Span>> {
    let (mut spans, mut lacking) = (Vec::<Span>::new(), Vec::new());
    for (range, script) in words(text) {
        let word = &text[range.clone()];
        let source = match script {
            Some(script) => face_for(word, faces).map(|face| Source::Font(face.clone(), script)),
            None => emoji(word.trim_end_matches(JOINER), inks).map(Source::Emoji),
        };
        match (spans.last_mut(), source) {
            (
                Some(Span { range: last, source: Source::Font(face, script) }),
                Some(Source::Font(next, own)),
            ) if (&*face, *script) == (&next, own) => {
                last.end = range.end;
            }
            (_, Some(source)) => spans.push(Span { range, source }),
            (_, None) => note_lacking(word, faces, &mut lacking),
        }
    }
    if lacking.is_empty() { Ok(spans) } else { Err(no_glyphs(&lacking)) }
}

/// Words and the gaps between them, split again where the script changes. Digits, spaces and
/// punctuation take the script of what comes before. Each emoji stands alone, and has none.
fn words(text: &str) -> Vec<(Range<usize>, Option<Script>)> {
    let script_of = |text: &str| {
        let mut scripts = text.chars().map(|c| c.script());
        scripts.find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
    };
    let mut script = script_of(text).unwrap_or(Script::Latin);
    let mut words: Vec<(Range<usize>, Option<Script>)> = Vec::new();
    for (word_start, word) in text.split_word_bound_indices() {
        for (offset, letter) in word.grapheme_indices(true) {
            let (own_script, mut start) = (script_of(letter), word_start + offset);
            if let Some(parts) = own_script.is_none().then(|| emoji_in(letter)).flatten() {
                for part in parts {
                    words.push((start..start + part.len(), None));
                    start += part.len();
                }
                continue;
            }
            script = own_script.unwrap_or(script);
            match words.last_mut() {
                Some((last, own)) if offset > 0 && *own == Some(script) => last.end = start + letter.len(),
                _ => words.push((start..start + letter.len(), Some(script))),
            }
        }
    }
    words
}

/// The emoji that a `cluster` is; or its parts, if the set lacks the whole, as it does a family.
/// What is a plain sign too, like © or ♥, is an emoji only if it is marked as one.
fn emoji_in(cluster: &str) -> Option<Vec<&str>> {
    let is_a_sign =
        |c| c == '\u{fe0e}' || Face::latin(Weight::Regular).glyph(c).or(Face::signs().glyph(c)).is_some();
    if cluster.is_ascii() || cluster.chars().all(is_a_sign) {
        return None;
    }
    let ways = [vec![cluster], cluster.split_inclusive(JOINER).collect()];
    ways.into_iter().find(|parts| parts.iter().all(|part| has_emoji(part.trim_end_matches(JOINER))))
}

/// A word is never shared between fonts, since its letters might then fail to join.
fn face_for<'a>(word: &str, faces: &[&'a Face]) -> Option<&'a Face> {
    // A font that lacks ≠ would make one badly, from = and a slash.
    let is_a_sign = !word.is_ascii() && !word.contains(char::is_alphanumeric);
    let has_it_whole = |face: &&Face| is_a_sign && word.nfc().all(|c| face.glyph(c).is_some());
    let faces = faces.iter().copied().filter(|_| !word.contains(char::is_control));
    faces.clone().find(has_it_whole).or_else(|| faces.clone().find(|face| covers(face, word)))
}

fn covers(face: &Face, word: &str) -> bool {
    // Shaping also finds composed forms, and knows which characters are invisible.
    word.chars().all(|c| face.glyph(c).is_some())
        || GlyphRun::shape(face, word, Direction::LeftToRight).is_ok_and(|run| run.is_whole())
}

/// Adds the characters of `word` that none of the `faces` has; or its last, if they only lack a font in common.
fn note_lacking(word: &str, faces: &[&Face], lacking: &mut Vec<char>) {
    let is_lacking = |c: &char| lacking.contains(c) || face_for(c.encode_utf8(&mut [0; 4]), faces).is_none();
    let own = Vec::from_iter(word.chars().filter(is_lacking));
    for symbol in if own.is_empty() { Vec::from_iter(word.chars().last()) } else { own } {
        lacking.extend((!lacking.contains(&symbol)).then_some(symbol));
    }
}

pub fn no_glyphs(symbols: &[char]) -> Error {
    /// More than this are a whole script, and need no codes to be told apart.
    const WITH_CODES: usize = 12;
    let named = match symbols.len() {
        ..=WITH_CODES => listed(symbols.iter().map(|&c| format!("'{c}' (U+{:04X})", u32::from(c))), "and"),
        _ => format!("'{}'", String::from_iter(symbols)),
    };
    let (noun, it) = if symbols.len() == 1 { ("character", "it") } else { ("characters", "them") };
    Error::layout(format!("no font has the {noun} {named}"))
        .advising(format!("leave {it} out, or <pass --font FILE with|choose> a font that has {it}"))
        .because(Cause::NoGlyph)
}
