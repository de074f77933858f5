//! What stands above the grids of a page.

use super::lettering::Lettering;
use super::rules::{rules, unfamiliar_rules};
use crate::Result;
use crate::paper::layout::{Align, Anchor, Band, Banner, BannerText, Field, RuledGrid, Style, does_not_fit};
use crate::paper::page::{Colour, Extent, Length, Mark, Rect, TextStyle, point};
use crate::paper::template::Symbols;
use crate::sudoku::{GridKind, Size};

#[derive(Default)]
pub struct PageHead {
    pub marks: Vec<Mark>,
    /// With the gap under it.
    pub height: Length,
    /// Where a book's page names its chapter.
    pub chapter: Option<(Anchor, TextStyle)>,
}

impl PageHead {
    /// `heading` may be empty.
    pub fn banner(style: &Style, title: String, heading: &str) -> Result<Self> {
        let (look, colour) = (style.look, style.look.colour(None).colour);
        let large = style.text(style.template().title_size.get() * 0.7);
        let field = look.field(heading, large);
        let corner = Extent { width: field.width, height: field.height() };
        let banner = Banner::new(style, &BannerText { title, corner, ..BannerText::default() }, colour)?;
        let mut marks = banner.marks(style, colour, banner.height());
        if !heading.is_empty() {
            let at = banner.corner(style, corner, banner.height());
            marks.push(look.label(Anchor::new(at.x, at.y + field.ascent, Align::Right), heading, large));
        }
        let Band { marks, height } =
            Band::stacked([style.garland(), Band { marks, height: banner.height() + gap(style) }]);
        Ok(Self { marks, height, chapter: None })
    }

    /// A book has its title on the left-hand page, and the name of one of its `chapters` on the right.
    pub fn running(style: &Style, title: &str, chapters: &[String], is_left_hand: bool) -> Result<Self> {
        let (look, width, text) = (style.look, style.area.width, style.label());
        let (title, title_style) = style.fit_line("the title", title, text, width)?;
        let mut field = Field::any_of([&title], title_style);
        for name in chapters {
            field = field.or(look.field(name, text));
        }
        if field.width > width {
            return Err(does_not_fit("the name of a level"));
        }
        let (stroke, y) = (style.line(look.colour(None).colour), field.height() + text.size * 0.3);
        let mut marks = vec![Mark::Rule { from: point(Length::ZERO, y), to: point(width, y), stroke }];
        marks.extend(
            is_left_hand
                .then(|| Anchor::new(Length::ZERO, field.ascent, Align::Left).text(&title, title_style)),
        );
        let chapter = (!is_left_hand).then_some((Anchor::new(width, field.ascent, Align::Right), text));
        Ok(Self { marks, height: y + gap(style) * 2.0, chapter })
    }

    /// Adds what the template has for a solver: a line for a name, the rules, and the symbols to use. Outside a
    /// book, the rules that a reader cannot be expected to know are always there.
    pub fn with_guidance(
        mut self,
        style: &Style,
        lettering: &Lettering,
        kinds: &[GridKind],
        is_book: bool,
    ) -> Result<Self> {
        let text = style.subtitle();
        if style.template().name_line {
            self.name_line(style, text)?;
        }
        let told = match style.template().rules_on_sheet {
            true => rules(style.look, kinds),
            false if is_book => Vec::new(),
            false => unfamiliar_rules(style.look, kinds),
        };
        if style.template().rules_on_sheet || !told.is_empty() {
            let block = style.prose("the rules", &told.join("\n"), text, style.area.width)?;
            self.marks.extend(block.marks(Length::ZERO, self.height, Align::Left));
            self.height += block.height() + gap(style);
        }
        if style.template().symbols != Symbols::Digits {
            self.key(style, text, lettering, kinds.last().copied().unwrap_or_default().size)?;
        }
        Ok(self)
    }

    fn name_line(&mut self, style: &Style, text: TextStyle) -> Result<()> {
        let (look, width, stroke) = (style.look, style.area.width, style.line(Colour::BLACK));
        let (baseline, mut depth) = (self.height + text.size * (1.2 + style.ease), Length::ZERO);
        for (word, left, right) in [(&look.language.name, 0.0, 0.62), (&look.language.date, 0.65, 1.0)] {
            let (field, left, right) = (look.field(word, text), width * left, width * right);
            let start = left + field.width + text.size * 0.5;
            if start + text.size * 2.0 > right {
                return Err(does_not_fit("the line for a name"));
            }
            self.marks.push(look.label(Anchor::new(left, baseline, Align::Left), word, text));
            self.marks.push(Mark::Rule { from: point(start, baseline), to: point(right, baseline), stroke });
            depth = depth.max(field.descent);
        }
        self.height = baseline + depth + gap(style);
        Ok(())
    }

    /// The givens of a puzzle may lack one of its symbols.
    fn key(&mut self, style: &Style, text: TextStyle, lettering: &Lettering, size: Size) -> Result<()> {
        let symbol = text.bold().sized(text.size * 1.2 / lettering.scale());
        let (pitch, whole) = (symbol.size * 1.5, style.area.width);
        let width = pitch.times(size.side());
        if width > whole {
            return Err(does_not_fit("the list of symbols"));
        }
        let words = style.prose("the list of symbols", &style.look.language.symbol_key, text, whole)?;
        let indent = text.size * (words.lines.iter().map(|line| line.width).fold(0.0, f64::max) + 0.3);
        let (left, top) = match indent + width <= whole && words.height() <= pitch {
            true => (indent, self.height),
            false => (Length::ZERO, self.height + words.height()),
        };
        let lowered = if top == self.height { (pitch - words.height()) / 2.0 } else { Length::ZERO };
        self.marks.extend(words.marks(Length::ZERO, self.height + lowered, Align::Left));
        let digits = Vec::from_iter(1..=size.side() as u8);
        self.marks.extend(lettering.write(
            RuledGrid::new(Rect::new(left, top, width, pitch), 1, size.side()),
            &digits,
            symbol,
        ));
        self.height = top + pitch + gap(style) * 0.5;
        Ok(())
    }
}

/// Between the parts of a page.
pub fn gap(style: &Style) -> Length {
    style.gap(2.0 + style.ease)
}
