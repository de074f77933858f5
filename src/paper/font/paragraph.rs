//! Users' text on its way to lines: a font for each word, bidirectional order and wrapping.

use std::ops::Range;

use harfrust::Direction;
use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_bidi::{LTR_LEVEL, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Face, GlyphRun, Line};
use crate::{Error, Result};

/// No line starts with a separator, nor parts a prize from its money.
const STAYS_WITH_ITS_WORD: [char; 6] = ['·', '|', '£', '€', '$', '₹'];

pub struct Paragraph {
    text: String,
    spans: Vec<ScriptSpan>,
    /// Whether all of it runs from left to right, so that no line needs to be put in order.
    is_left_to_right: bool,
}

/// Text of one script, set in one font.
struct ScriptSpan {
    range: Range<usize>,
    script: Script,
    face: Face,
}

impl Paragraph {
    pub(super) fn new(text: &str, faces: &[&Face]) -> Result<Self> {
        let is_break = |c: char| matches!(c, '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}');
        let text = text.trim().replace("\r\n", " ").replace(is_break, " ");
        if let Some(control) = text.chars().find(|c| c.is_control()) {
            return Err(no_glyph(control));
        }
        let mut spans: Vec<ScriptSpan> = Vec::new();
        for (range, script) in words(&text) {
            let word = &text[range.clone()];
            // A word is never shared between fonts, since its letters might then fail to join.
            let face = faces.iter().find(|face| covers(face, word)).ok_or_else(|| {
                let lacks = |face: &&Face, c: char| !covers(face, c.encode_utf8(&mut [0; 4]));
                let in_none = word.chars().find(|&c| faces.iter().all(|face| lacks(face, c)));
                no_glyph(in_none.or(word.chars().last()).unwrap_or_default())
            })?;
            match spans.last_mut() {
                Some(last) if last.script == script && last.face == **face => last.range.end = range.end,
                _ => spans.push(ScriptSpan { range, script, face: Face::clone(face) }),
            }
        }
        let is_left_to_right = ParagraphBidiInfo::new(&text, None).levels.iter().all(|&own| own == LTR_LEVEL);
        Ok(Self { text, spans, is_left_to_right })
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn one_line(&self) -> Result<Line> {
        self.line(0..self.text.len())
    }

    /// The fewest lines of at most `width`, broken between words and as even as they can be; `None` if one word is wider.
    pub fn wrap_evenly(&self, width: f64) -> Result<Option<Vec<Line>>> {
        let breaks = self.word_breaks();
        let Some(mut lines) = self.wrap_at(width, &breaks, &[])? else { return Ok(None) };
        while lines.len() > 1 {
            let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
            match self.wrap_at(widest - 0.01, &breaks, &[])? {
                Some(narrower) if narrower.len() == lines.len() => lines = narrower,
                _ => break,
            }
        }
        Ok(Some(lines))
    }

    /// The same lines, each as full as it can be.
    pub fn wrap(&self, width: f64) -> Result<Option<Vec<Line>>> {
        self.wrap_at(width, &self.word_breaks(), &[])
    }

    /// Lines broken between words, but a word that is too wide is broken between its letters.
    pub fn wrap_anywhere(&self, width: f64) -> Result<Option<Vec<Line>>> {
        self.wrap_at(width, &self.word_breaks(), &self.letter_breaks())
    }

    /// As much of the start as fits in `width`, in whole words if any fit.
    pub fn start_within(&self, width: f64) -> Result<&str> {
        let mut end = self.farthest(0, width, &self.word_breaks())?;
        if end.is_none() {
            end = self.farthest(0, width, &self.letter_breaks())?;
        }
        Ok(self.text[..end.map_or(0, |(end, _)| end)].trim_end())
    }

    /// Thai and its neighbours have no spaces, so their words are found by a model.
    fn word_breaks(&self) -> Vec<usize> {
        let breaks = LineSegmenter::new_lstm(LineBreakOptions::default()).segment_str(&self.text);
        breaks
            .filter(|&at| !parts_a_vowel(&self.text, at) && !self.text[at..].starts_with(STAYS_WITH_ITS_WORD))
            .collect()
    }

    fn letter_breaks(&self) -> Vec<usize> {
        let ends = self.text.grapheme_indices(true).map(|(at, letter)| at + letter.len());
        ends.filter(|&at| !parts_a_vowel(&self.text, at)).collect()
    }

    fn wrap_at(&self, width: f64, breaks: &[usize], fallbacks: &[usize]) -> Result<Option<Vec<Line>>> {
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < self.text.len() {
            let mut next = self.farthest(start, width, breaks)?;
            if next.is_none() {
                next = self.farthest(start, width, fallbacks)?;
            }
            let Some((end, line)) = next else { return Ok(None) };
            lines.push(line);
            start = end;
        }
        Ok(Some(lines))
    }

    /// The last of `breaks` that a line from `start` reaches within `width`, and that line.
    fn farthest(&self, start: usize, width: f64, breaks: &[usize]) -> Result<Option<(usize, Line)>> {
        let mut breaks = &breaks[breaks.partition_point(|&at| at <= start)..];
        let mut best = None;
        while let Some(&end) = breaks.get(breaks.len() / 2) {
            let line = self.line(start..start + self.text[start..end].trim_end().len())?;
            if line.width <= width {
                (best, breaks) = (Some((end, line)), &breaks[breaks.len() / 2 + 1..]);
            } else {
                breaks = &breaks[..breaks.len() / 2];
            }
        }
        Ok(best)
    }

    fn line(&self, range: Range<usize>) -> Result<Line> {
        if range.is_empty() {
            return Ok(Line::new(Vec::new()));
        }
        let mut runs = Vec::new();
        for (part, is_right_to_left) in self.in_visual_order(range) {
            let first = runs.len();
            let direction = if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
            for span in &self.spans {
                let shared = span.range.start.max(part.start)..span.range.end.min(part.end);
                if !shared.is_empty() {
                    let run = GlyphRun::shape(&span.face, &self.text[shared], direction)?;
                    if let Some(lost) = run.glyphs.iter().find(|glyph| glyph.id == 0) {
                        return Err(no_glyph(lost.text.chars().next().unwrap_or_default()));
                    }
                    runs.push(run);
                }
            }
            if is_right_to_left {
                runs[first..].reverse();
            }
        }
        Ok(Line::new(runs))
    }

    /// The parts of a line as they stand from the left, each with whether it runs from right to left.
    fn in_visual_order(&self, line: Range<usize>) -> Vec<(Range<usize>, bool)> {
        if self.is_left_to_right {
            return vec![(line, false)];
        }
        let (levels, parts) = ParagraphBidiInfo::new(&self.text, None).visual_runs(line);
        parts.into_iter().map(|part| (part.clone(), levels[part.start].is_rtl())).collect()
    }
}

/// Words and the gaps between them, split again where the script changes. Digits, spaces and
/// punctuation take the script of what comes before.
fn words(text: &str) -> Vec<(Range<usize>, Script)> {
    let script_of = |text: &str| {
        let mut scripts = text.chars().map(|c| c.script());
        scripts.find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
    };
    let mut script = script_of(text).unwrap_or(Script::Latin);
    let mut words: Vec<(Range<usize>, Script)> = Vec::new();
    for (word_start, word) in text.split_word_bound_indices() {
        for (offset, letter) in word.grapheme_indices(true) {
            script = script_of(letter).unwrap_or(script);
            let range = word_start + offset..word_start + offset + letter.len();
            match words.last_mut() {
                Some((last, own)) if offset > 0 && *own == script => last.end = range.end,
                _ => words.push((range, script)),
            }
        }
    }
    words
}

/// Whether a break `at` would part a Thai or Lao consonant from a vowel that is written beside it.
fn parts_a_vowel(text: &str, at: usize) -> bool {
    let leads = |c| matches!(c, '\u{e40}'..='\u{e44}' | '\u{ec0}'..='\u{ec4}');
    let follows = |c| matches!(c, '\u{e30}'..='\u{e33}' | '\u{e45}' | '\u{eb0}'..='\u{eb3}');
    at < text.len() && (text[..at].ends_with(leads) || text[at..].starts_with(follows))
}

fn covers(face: &Face, word: &str) -> bool {
    // Shaping also finds composed forms, and knows which characters are invisible.
    word.chars().all(|c| face.glyph(c).is_some())
        || GlyphRun::shape(face, word, Direction::LeftToRight).is_ok_and(|run| run.is_whole())
}

fn no_glyph(symbol: char) -> Error {
    Error::layout(format!("no font has the character '{symbol}' (U+{:04X})", u32::from(symbol)))
        .advising("leave it out, or <pass --font FILE with|choose> a font that has it")
}
