//! Turns characters into positioned glyphs.

use harfrust::{Buffer, BufferFlags, Direction, GlyphId, GlyphInfo, ShapeOptions};
use std::sync::Arc;

use super::{ASCENT, DESCENT, Face};
use crate::paper::art::Art;
use crate::{Error, Result};

/// One line of shaped text, from left to right. Its box holds all of its ink.
#[derive(Clone)]
pub struct Line {
    pub runs: Vec<Run>,
    pub width: f64,
    pub ascent: f64,
    pub descent: f64,
}

#[derive(Clone)]
pub enum Run {
    Glyphs(GlyphRun),
    Emoji(Emoji),
}

#[derive(Clone)]
pub struct Emoji {
    pub art: Arc<Art>,
    pub text: String,
    /// From the start of the line.
    pub x: f64,
}

impl Emoji {
    pub const SIDE: f64 = 1.1;
    /// Above the baseline, so that its middle is level with that of a capital.
    pub const TOP: f64 = 0.91;
}

/// Glyphs of one font, script and direction.
#[derive(Clone)]
pub struct GlyphRun {
    pub face: Face,
    pub text: String,
    pub is_right_to_left: bool,
    pub glyphs: Vec<Glyph>,
    advance: f64,
    /// Left, bottom, right, top.
    ink: [f64; 4],
}

#[derive(Clone)]
pub struct Glyph {
    pub id: u16,
    /// From the start of the line.
    pub x: f64,
    /// Above the baseline.
    pub y: f64,
    /// The characters that a viewer copies for it.
    pub text: String,
}

impl Line {
    /// Sets runs one after another.
    pub(super) fn new(mut runs: Vec<Run>) -> Self {
        let (mut ascent, mut descent, mut width) = (ASCENT, DESCENT, 0.0_f64);
        let mut pen = if let Some(Run::Glyphs(first)) = runs.first() { -first.ink[0] } else { 0.0 };
        for run in &mut runs {
            match run {
                Run::Glyphs(run) => {
                    run.glyphs.iter_mut().for_each(|glyph| glyph.x += pen);
                    (descent, ascent) = (descent.max(-run.ink[1]), ascent.max(run.ink[3]));
                    width = width.max(pen + run.ink[2]);
                    pen += run.advance;
                }
                Run::Emoji(emoji) => (emoji.x, pen) = (pen, pen + Emoji::SIDE),
            }
            width = width.max(pen);
        }
        Self { runs, width, ascent, descent }
    }

    pub fn has_emoji(&self) -> bool {
        self.runs.iter().any(|run| matches!(run, Run::Emoji(_)))
    }

    /// With so much more between its letters, which must not be joined ones.
    pub fn spaced(mut self, more: f64) -> Self {
        let mut added = -more;
        for run in &mut self.runs {
            let Run::Glyphs(run) = run else { continue };
            for glyph in &mut run.glyphs {
                added += more;
                glyph.x += added;
            }
        }
        Self { width: self.width + added.max(0.0), ..self }
    }
}

impl GlyphRun {
    pub(super) fn shape(face: &Face, text: &str, direction: Direction) -> Result<Self> {
        let is_right_to_left = direction == Direction::RightToLeft;
        let shaper = face.shaper();
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let plan = face.plan(direction, buffer.script());
        harfrust::shape(&shaper, &mut buffer, ShapeOptions::new().plan(Some(&plan)))
            .map_err(|error| Error::layout(format!("the font cannot shape this text: {error}")))?;

        let texts = texts_of_glyphs(text, buffer.glyph_infos(), is_right_to_left);
        let (mut glyphs, mut pen, mut ink) = (Vec::new(), 0.0, [0.0_f64; 4]);
        for ((info, position), own) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(texts) {
            let (x, y) = (pen + face.ems(position.x_offset), face.ems(position.y_offset));
            pen += face.ems(position.x_advance);
            if let Some(extents) = shaper.glyph_extents(GlyphId::new(info.glyph_id)) {
                let (left, top) = (x + face.ems(extents.x_bearing), y + face.ems(extents.y_bearing));
                let (right, bottom) = (left + face.ems(extents.width), top + face.ems(extents.height));
                ink = [ink[0].min(left), ink[1].min(bottom), ink[2].max(right), ink[3].max(top)];
            }
            glyphs.push(Glyph { id: u16::try_from(info.glyph_id).unwrap_or(0), x, y, text: own });
        }
        Ok(Self { face: face.clone(), text: text.into(), is_right_to_left, glyphs, advance: pen, ink })
    }

    /// Whether the font had a glyph for everything.
    pub(super) fn is_whole(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.id != 0)
    }
}

/// What a viewer copies for each of `glyphs`. Shaping keeps the glyphs of a cluster together, and the clusters in order.
fn texts_of_glyphs(text: &str, glyphs: &[GlyphInfo], is_right_to_left: bool) -> Vec<String> {
    let mut starts = Vec::from_iter(glyphs.iter().map(|glyph| glyph.cluster as usize));
    starts.sort_unstable();
    let mut texts = Vec::with_capacity(glyphs.len());
    for fellows in starts.chunk_by(|a, b| a == b) {
        let end = starts.get(texts.len() + fellows.len()).copied().unwrap_or(text.len());
        let cluster = &text[fellows[0]..end];
        texts.extend((0..fellows.len()).map(|before| share(cluster, before, fellows.len() - 1 - before)));
    }
    if is_right_to_left {
        texts.reverse();
    }
    texts
}

/// The characters of `cluster` for a glyph that has so many of its fellows `before` and `after` it.
///
/// They go out in their own order, whichever glyph draws which: the vowel of दि is drawn first, and
/// must be copied last. Each glyph gets one, and the first gets any that are left over.
fn share(cluster: &str, before: usize, after: usize) -> String {
    let spare = cluster.chars().count().saturating_sub(before + 1 + after);
    let (skipped, taken) = if before == 0 { (0, 1 + spare) } else { (before + spare, 1) };
    cluster.chars().skip(skipped).take(taken).collect()
}
