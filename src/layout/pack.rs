//! The organiser's pack: summary, sales ledger, a caller's board for each game, and the seed list.
//! It lies about on the night, so the run seed is not on it.

use super::Look;
use super::grid::RuledGrid;
use super::report::{RULE, Report};
use super::style::does_not_fit;
use super::text::{Align, Anchor, line_height};
use crate::Result;
use crate::games::bingo::PrizeSet;
use crate::language::{counted, span};
use crate::page::{Colour, Length, Mark, Pages, Rect, Stroke, point, pt};
use crate::run::{Content, Item, Run};
use crate::seed::{Books, Fingerprint, Span};

/// Loose sheets are handed to sellers in bundles of this many.
const BUNDLE: usize = 10;

pub struct Pack<'a> {
    pub span: Span,
    pub books: Books,
    pub prizes: &'a PrizeSet,
    pub fingerprint: Fingerprint,
    /// Needed only once pages are drawn.
    pub sheets: &'a [Item],
}

impl<'a> Pack<'a> {
    pub fn new(run: &Run, prizes: &'a PrizeSet, fingerprint: Fingerprint, sheets: &'a [Item]) -> Self {
        Self { span: run.span(&run.parts()[0]), books: run.books(), prizes, fingerprint, sheets }
    }

    /// `look` comes from [`Look::for_reports`].
    pub fn lay_out(&self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let mut report = Report::new(look, format!("{}   List {}", self.span, self.fingerprint))?;
        self.summary(&mut report)?;
        self.ledger(&mut report)?;
        for game in 1..=self.books.games() {
            let is_alone = self.books.games() == 1;
            report.chapter(&if is_alone { "Caller's board".into() } else { look.game_name(game) })?;
            board(&mut report)?;
            self.prize_log(&mut report)?;
        }
        self.seed_list(&mut report)?;
        Ok(report)
    }

    fn summary(&self, report: &mut Report) -> Result<()> {
        let sheets = self.span.count();
        report.chapter("Organiser's pack")?;
        report.fact("Serials", &self.span.describe())?;
        report
            .fact("Printed", &format!("{}, {}", counted(sheets, "sheet"), counted(6 * sheets, "ticket")))?;
        let [first, last] = [self.span.first, self.span.last].map(|sheet| self.books.place(sheet).book);
        if let (Some(first), Some(last), Some(size)) = (first, last, self.books.size()) {
            report.fact("Books", &format!("{}, of {} each", span(first, last), counted(size, "sheet")))?;
        }
        report.fact("Games", &self.books.games().to_string())?;
        let titles: Vec<String> = self.prizes.prizes.iter().map(|prize| prize.title()).collect();
        report.fact("Prizes", &titles.join(", "))?;
        report.fact("Fingerprint", &self.fingerprint.to_string())?;
        report.gap(4.0);
        report.paragraph(
            "The same fingerprint stands at the foot of every sheet. It ties the printed tickets to \
             the seed list: if any number in the list changes, so does its fingerprint. Before any \
             ticket is sold, compare it with a sheet and sign below.",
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

    fn seed_list(&self, report: &mut Report<'a>) -> Result<()> {
        report.chapter("Seed list")?;
        report.paragraph(
            "Under each sheet's serial and seed are its tickets 1 to 6, from left to right.",
            report.body(),
        )?;
        report.gap(2.0);
        let (text, width, sheets) = (report.style.label(), report.width(), self.sheets);
        let (line, pitch) = (line_height(text), width / 6.0);
        let ticket = RuledGrid {
            rect: Rect::new(Length::ZERO, line * 1.3, pitch * 0.88, line * 3.0),
            rows: 3,
            columns: 5,
        };
        if ticket.cell_width() < text.width_of("00 ") {
            return Err(does_not_fit("the seed list"));
        }
        report.rows(self.span.count(), line * 4.9, None, move |row| {
            let item = &sheets[row];
            let (Content::Sheet(sheet), Some(serial), Some(seed)) = (&item.content, item.serial, item.seed)
            else {
                return Vec::new();
            };
            let at = |x: Length, align| Anchor::new(x, line, align);
            let mut marks = vec![
                at(pt(1.0), Align::Left).label(serial.to_string(), text.bold()),
                at(pitch, Align::Left).label(format!("Seed {seed}"), text),
            ];
            marks.extend(
                item.placing
                    .caption()
                    .map(|caption| at(width - pitch * 0.12, Align::Right).label(caption, text)),
            );
            for (index, rows) in sheet.tickets().iter().map(|ticket| ticket.rows()).enumerate() {
                let cells = ticket.moved(point(pitch.times(index) + RULE.width, Length::ZERO));
                marks.push(Mark::Outline {
                    rect: cells.rect,
                    stroke: Stroke { colour: Colour::BLACK.tint(45.0), ..RULE },
                });
                let padded =
                    |numbers: [u8; 5]| std::array::from_fn(|at| numbers.get(at).copied().unwrap_or(0));
                marks.extend((0..3).map(|row| cells.numbers(row, padded(rows[row]), text)));
            }
            marks
        })
    }
}

/// The numbers 1 to 90, each with a box for the call that it came on.
fn board(report: &mut Report) -> Result<()> {
    report.paragraph(
        "As each number is drawn, write its place in the calling order in the box beside it.",
        report.body(),
    )?;
    report.gap(2.0);
    let heavy = Stroke { width: pt(1.2), ..RULE };
    let height = report.style.gap(105.0);
    let cells = RuledGrid {
        rect: Rect::new(Length::ZERO, Length::ZERO, report.width(), height).inset(heavy.width),
        rows: 9,
        columns: 10,
    };
    let style = report.style.text(13.0).bold();
    if style.width_of("00") > cells.cell_width() * 0.45 || style.size > cells.cell_height() {
        return Err(does_not_fit("the caller's board"));
    }
    let mut marks = cells.rules([9, 10], RULE, heavy);
    for index in 0..90 {
        let Rect { origin, size } = cells.block(index / 10, index % 10, 1, 1);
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
        marks.push(Mark::Outline { rect, stroke: Stroke { colour: Colour::BLACK.tint(40.0), ..RULE } });
    }
    report.block(height, marks)
}
