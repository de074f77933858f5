//! The organiser's pack: summary, sales ledger, a caller's board for each game, and the seed list.
//! It lies about on the night, so the run seed is not on it.

use super::game_name;
use crate::Result;
use crate::english::{counted, span};
use crate::games::bingo::card::numbers_in;
use crate::games::bingo::{CardShape, PrizeSet};
use crate::games::{Game, Item, Outline};
use crate::layout::{Align, Anchor, Look, RULE, Report, RuledGrid, does_not_fit, line_height};
use crate::page::{Colour, Length, Mark, Pages, Rect, Stroke, point, pt};
use crate::seed::{Books, Fingerprint, Span};

/// Loose sheets are handed to sellers in bundles of this many.
const BUNDLE: usize = 10;

pub struct Pack<'a> {
    shape: CardShape,
    span: Span,
    books: Books,
    prizes: &'a PrizeSet,
    fingerprint: Fingerprint,
}

impl<'a> Pack<'a> {
    /// `None` unless `outline` is of a run of cards.
    pub fn new(outline: &Outline, prizes: &'a PrizeSet) -> Option<Self> {
        let (shape, span) = (outline.game().card_shape()?, outline.groups[0].span?);
        Some(Self { shape, span, books: outline.books, prizes, fingerprint: Fingerprint::PLACEHOLDER })
    }

    pub fn sign(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = fingerprint;
    }

    /// `look` comes from [`Look::for_reports`]. The `sheets` are needed only once pages are drawn.
    pub fn lay_out(&self, look: &'a Look, sheets: &'a [Item]) -> Result<impl Pages + use<'a>> {
        let footer = format!("{}   List {}", self.span, self.fingerprint);
        let mut report = Report::new(look, Game::Bingo.title(look), footer)?;
        self.summary(&mut report)?;
        self.ledger(&mut report)?;
        for game in 1..=self.books.games() {
            let is_alone = self.books.games() == 1;
            report.chapter(&if is_alone { "Caller's board".into() } else { game_name(look, game) })?;
            board(&mut report, self.shape.balls.into())?;
            self.prize_log(&mut report)?;
        }
        self.seed_list(&mut report, sheets)?;
        Ok(report)
    }

    fn summary(&self, report: &mut Report) -> Result<()> {
        let sheets = self.span.count();
        let tickets = sheets * usize::from(self.shape.cards_a_sheet);
        report.chapter("Organiser's pack")?;
        report.fact("Serials", &self.span.describe())?;
        report.fact("Printed", &format!("{}, {}", counted(sheets, "sheet"), counted(tickets, "ticket")))?;
        let [first, last] = [self.span.first, self.span.last].map(|sheet| self.books.place(sheet).book);
        if let (Some(first), Some(last), Some(size)) = (first, last, self.books.size()) {
            report.fact("Books", &format!("{}, of {} each", span(first, last), counted(size, "sheet")))?;
        }
        report.fact("Games", &self.books.games().to_string())?;
        report.fact("Prize set", &report.style.look.fonts.printable(&self.prizes.label()))?;
        for (index, prize) in self.prizes.prizes.iter().enumerate() {
            report.fact(
                if index == 0 { "Prizes" } else { "" },
                &format!("{}: {}", prize.title(), prize.rule()),
            )?;
        }
        report.fact("Fingerprint", &self.fingerprint.to_string())?;
        report.gap(4.0);
        report.paragraph(
            "The same fingerprint stands at the foot of every sheet. It ties the printed tickets to \
             the seed list: if any number in the list changes, so does its fingerprint. It does not \
             cover the prizes: this page is their only witness. Before any ticket is sold, compare \
             the fingerprint with a sheet, read the prizes, and sign below.",
            report.body(),
        )?;
        report.signatures(&["Organiser", "Witness", "Date"])
    }

    fn ledger(&self, report: &mut Report<'a>) -> Result<()> {
        let (whole, books) = (self.span, self.books);
        let size = books.size().map_or(BUNDLE, |size| size as usize);
        report.chapter("Sales ledger")?;
        let first_column = if books.size().is_some() { "Book" } else { "Bundle" };
        let table = report.table(&[
            (first_column, 1.15),
            ("Sheets", 2.6),
            ("Seller", 3.4),
            ("Sold", 1.1),
            ("Returned", 1.45),
            ("Money", 1.5),
        ])?;
        table.check(0, &(whole.last as usize).div_ceil(size).to_string())?;
        table.check(1, &format!("{0:04} to {0:04}", whole.last))?;
        let count = whole.count().div_ceil(size);
        report.rows(count + 1, table.height, table.head(), move |row| {
            let first = whole.first + (row * size) as u32;
            let last = whole.last.min(first + size as u32 - 1);
            let number = books.place(first).book.unwrap_or(row as u32 + 1);
            let mut marks = table.cells();
            if row == count {
                marks.push(table.anchor(1).label("Total".into(), table.text.bold()));
            } else {
                marks.push(table.anchor(0).label(number.to_string(), table.text.bold()));
                marks.push(
                    table.anchor(1).label(span(format!("{first:04}"), format!("{last:04}")), table.text),
                );
            }
            marks
        })
    }

    fn prize_log(&self, report: &mut Report<'a>) -> Result<()> {
        report.heading("Prizes and payouts")?;
        let table = report.table(&[
            ("Prize", 2.4),
            ("Call", 0.9),
            ("Number", 1.35),
            ("Winning serials", 3.2),
            ("Paid", 1.3),
            ("Signed", 1.9),
        ])?;
        let mut titles = Vec::new();
        for prize in &self.prizes.prizes {
            let (line, style) =
                report.style.fit_line("a prize's title", &prize.title(), table.text, table.room(0))?;
            titles.push(table.anchor(0).text(&line, style));
        }
        report.rows(titles.len(), table.height, table.head(), move |row| {
            [table.cells(), vec![titles[row].clone()]].concat()
        })
    }

    fn seed_list(&self, report: &mut Report<'a>, sheets: &'a [Item]) -> Result<()> {
        let (cards, rows) = (self.shape.cards_a_sheet, self.shape.rows);
        report.chapter("Seed list")?;
        report.paragraph(
            &format!("Under each sheet's serial and seed are its tickets 1 to {cards}, from left to right."),
            report.body(),
        )?;
        report.gap(2.0);
        let (text, width) = (report.style.label(), report.width());
        let (line, pitch) = (line_height(text), width / f64::from(cards));
        let ticket = RuledGrid {
            rect: Rect::new(Length::ZERO, line * 1.3, pitch * 0.88, line * f64::from(rows)),
            rows: rows.into(),
            columns: self.shape.numbers_a_row(),
        };
        if ticket.cell_width() < text.width_of("00 ") {
            return Err(does_not_fit("the seed list"));
        }
        report.rows(self.span.count(), line * (f64::from(rows) + 1.9), None, move |row| {
            let item = &sheets[row];
            let (Some(sheet), Some(serial), Some(seed)) = (item.content.sheet(), item.serial, item.seed)
            else {
                return Vec::new();
            };
            let at = |x: Length, align| Anchor::new(x, line, align);
            let mut marks = vec![
                at(pt(1.0), Align::Left).label(serial.to_string(), text.bold()),
                at(pitch, Align::Left).label(format!("Seed {seed}"), text),
            ];
            if let Some(caption) = item.placing.caption() {
                marks.push(at(width - pitch * 0.12, Align::Right).label(caption, text));
            }
            for (index, card) in sheet.cards().enumerate() {
                let cells = ticket.moved(point(pitch.times(index) + RULE.width, Length::ZERO));
                marks.push(Mark::Outline {
                    shape: cells.rect.into(),
                    stroke: Stroke { colour: Colour::BLACK.tint(45.0), ..RULE },
                });
                for (row, numbers) in card.rows().enumerate() {
                    marks.push(cells.numbers(row, &Vec::from_iter(numbers_in(numbers)), text));
                }
            }
            marks
        })
    }
}

/// Each of the `balls`, with a box for the call that it came on.
fn board(report: &mut Report, balls: usize) -> Result<()> {
    const ACROSS: usize = 10;
    report.paragraph(
        "As each number is drawn, write its place in the calling order in the box beside it.",
        report.body(),
    )?;
    report.gap(2.0);
    let heavy = Stroke { width: pt(1.2), ..RULE };
    let height = report.style.gap(105.0);
    let cells = RuledGrid {
        rect: Rect::new(Length::ZERO, Length::ZERO, report.width(), height).inset(heavy.width),
        rows: balls.div_ceil(ACROSS),
        columns: ACROSS,
    };
    let style = report.style.text(13.0).bold();
    if style.width_of("00") > cells.cell_width() * 0.45 || style.size > cells.cell_height() {
        return Err(does_not_fit("the caller's board"));
    }
    let mut marks = cells.plain_rules(RULE, heavy);
    for index in 0..balls {
        let Rect { origin, size } = cells.block(index / ACROSS, index % ACROSS, 1, 1);
        let number = Anchor::new(
            origin.x + size.width * 0.26,
            origin.y + size.height / 2.0 + style.size * 0.35,
            Align::Centre,
        );
        marks.push(number.label((index + 1).to_string(), style));
        let rect = Rect::new(
            origin.x + size.width * 0.52,
            origin.y + size.height * 0.16,
            size.width * 0.41,
            size.height * 0.68,
        );
        marks.push(Mark::Outline {
            shape: rect.into(),
            stroke: Stroke { colour: Colour::BLACK.tint(40.0), ..RULE },
        });
    }
    report.block(height, marks)
}
