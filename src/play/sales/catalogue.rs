//! What there is to sell, and which tickets a sale or a void comes to.

use std::collections::{HashMap, HashSet};

use super::serials::SerialRange;
use super::{BAD_VOID, Goods, Sale, Sales, SerialRanges};
use crate::english::grouped;
use crate::input::limits;
use crate::seed::{KnownSerials, Placing, Selection, Serial, TypedSerial};
use crate::{Error, Result};

/// A sheet, and a ticket's place on it from 1.
pub type TicketId = (Serial, u8);

pub struct Catalogue {
    sheets: KnownSerials,
    books: KnownSerials,
    sheets_of_books: HashMap<Serial, Vec<Serial>>,
    /// How many cards were printed on each sheet.
    cards: HashMap<Serial, u8>,
    has_lone_cards: bool,
    /// Whether pinned sales may name sheets that it lacks, as their list is lost.
    pub is_partial: bool,
}

impl Catalogue {
    /// `listed` is what the lists say, and `printed` what is known to be true of it.
    pub fn new(
        listed: &[(Serial, Placing)],
        printed: &[(Serial, Placing)],
        cards: HashMap<Serial, u8>,
        has_lone_cards: bool,
    ) -> Self {
        let book_of = |&(sheet, placing): &(Serial, Placing)| Some(Serial { number: placing.book?, ..sheet });
        let mut sheets_of_books: HashMap<Serial, Vec<Serial>> = HashMap::new();
        for (book, sheet) in printed.iter().filter_map(|placed| Some((book_of(placed)?, placed.0))) {
            sheets_of_books.entry(book).or_default().push(sheet);
        }
        Self {
            sheets: listed.iter().map(|&(sheet, _)| sheet).collect(),
            books: listed.iter().filter_map(book_of).collect(),
            sheets_of_books,
            cards,
            has_lone_cards,
            is_partial: false,
        }
    }

    /// Whether a book is more than a sheet, so that a bare number could count either.
    pub fn has_books(&self) -> bool {
        self.sheets_of_books.values().any(|sheets| sheets.len() > 1)
    }

    /// Whether every sheet is in a book. If so books are what is sold, and else sheets are.
    pub fn is_in_books(&self) -> bool {
        self.sheets_of_books.values().map(Vec::len).sum::<usize>() == self.cards.len()
    }

    /// Each book or sheet that can be sold, in order, with its tickets.
    pub fn units(&self) -> Vec<(Serial, Vec<TicketId>)> {
        let mut units = match self.is_in_books() {
            true => {
                Vec::from_iter(self.sheets_of_books.keys().map(|book| (*book, self.tickets_in_book(book))))
            }
            false => Vec::from_iter(self.cards.keys().map(|&sheet| (sheet, self.tickets_on(&[sheet])))),
        };
        units.sort_unstable_by_key(|&(unit, _)| unit);
        units
    }

    /// Some of its `units`, of which there is one at least.
    pub fn goods_of(&self, units: impl IntoIterator<Item = Serial>) -> Goods {
        let units = Selection::of(&Vec::from_iter(units));
        if self.is_in_books() { Goods::Books(units) } else { Goods::Sheets(units) }
    }

    /// Whether only some sheets are in books, as where two runs are played together.
    pub fn is_partly_in_books(&self) -> bool {
        !self.sheets_of_books.is_empty() && !self.is_in_books()
    }

    pub fn has_several_batches(&self) -> bool {
        HashSet::<_>::from_iter(self.cards.keys().map(|sheet| sheet.batch)).len() > 1
    }

    fn cards_on(&self, sheet: Serial) -> u8 {
        self.cards.get(&sheet).copied().unwrap_or(1)
    }

    fn sheets_in(&self, sheets: &Selection, noun: &str) -> Result<Vec<Serial>> {
        if self.is_partial { Ok(sheets.among(&self.sheets)) } else { sheets.resolve(&self.sheets, noun) }
    }

    fn tickets_on(&self, sheets: &[Serial]) -> Vec<TicketId> {
        sheets
            .iter()
            .flat_map(|&sheet| (1..=self.cards_on(sheet)).map(move |ticket| (sheet, ticket)))
            .collect()
    }

    /// Anything that is not listed is refused, as a list may have been forgotten. `named` counts the tickets of all sales.
    pub(super) fn tickets_in_sale(&self, sale: &Sale, named: &mut usize) -> Result<Vec<TicketId>> {
        let blame = |error: Error| match (&sale.origin, &sale.goods) {
            (Some(origin), _) => error.at(origin),
            (None, Goods::Sheets(_)) => error.in_setting("sold-sheets"),
            (None, Goods::Books(_)) => error.in_setting("sold-books"),
            (None, Goods::Serials(_)) => error.in_setting("sold-tickets"),
        };
        sale.check().and_then(|()| self.tickets_of(&sale.goods, named)).map_err(blame)
    }

    fn tickets_of(&self, goods: &Goods, named: &mut usize) -> Result<Vec<TicketId>> {
        let mut all = Vec::new();
        let mut add = |tickets: Vec<TicketId>| {
            *named += tickets.len();
            all.extend(tickets);
            if *named > limits::REPEATED_SALES + limits::CARDS_A_SHEET * self.cards.len() {
                let limit = grouped(limits::REPEATED_SALES);
                return Err(Error::limit(format!("the sales repeat more than the limit of {limit} tickets"))
                    .with_hint("give each sale once"));
            }
            Ok(())
        };
        match goods {
            Goods::Sheets(sheets) => {
                sheets.parts().try_for_each(|part| add(self.tickets_on(&self.sheets_in(&part, "sheet")?)))
            }
            Goods::Books(books) => books.parts().try_for_each(|part| {
                add(self.books_in(&part)?.iter().flat_map(|book| self.tickets_in_book(book)).collect())
            }),
            Goods::Serials(ranges) => ranges.0.iter().try_for_each(|range| add(self.tickets_in(range)?)),
        }?;
        Ok(all)
    }

    fn books_in(&self, books: &Selection) -> Result<Vec<Serial>> {
        if self.is_partial { Ok(books.among(&self.books)) } else { books.resolve_books(&self.books) }
    }

    fn tickets_in_book(&self, book: &Serial) -> Vec<TicketId> {
        self.sheets_of_books.get(book).map(|sheets| self.tickets_on(sheets)).unwrap_or_default()
    }

    /// The tickets that are `left` of some `goods`: still as books, if they are whole ones.
    pub(super) fn rest_of(&self, goods: &Goods, left: Vec<TicketId>) -> Goods {
        let is_left = HashSet::<_>::from_iter(&left);
        let mut books = if let Goods::Books(books) = goods {
            self.books_in(books).unwrap_or_default()
        } else {
            Vec::new()
        };
        books.retain(|book| self.tickets_in_book(book).iter().all(|ticket| is_left.contains(ticket)));
        match books.iter().map(|book| self.tickets_in_book(book).len()).sum::<usize>() == left.len() {
            true => Goods::Books(Selection::of(&books)),
            false => Goods::Serials(self.ranges_of(left)),
        }
    }

    fn tickets_in(&self, range: &SerialRange) -> Result<Vec<TicketId>> {
        match (&range.as_sheets, range.as_ends) {
            (Some(sheets), _) if self.has_lone_cards => Ok(self.tickets_on(&self.sheets_in(sheets, "card")?)),
            (_, Some([first, last])) => self.tickets_between(first, last),
            (_, None) => Err(range.is_no_serial()),
        }
    }

    fn tickets_between(&self, first: TypedSerial, last: TypedSerial) -> Result<Vec<TicketId>> {
        let sheets = Selection::between(first.batch.or(last.batch), first.number, last.number);
        let sheets = self.sheets_in(&sheets, "sheet")?;
        for (end, &sheet) in [(first, sheets.first()), (last, sheets.last())]
            .into_iter()
            .filter_map(|(end, sheet)| Some((end, sheet.filter(|sheet| sheet.number == end.number)?)))
        {
            self.refuse_a_missing_card(sheet, end.ticket)?;
        }
        let wanted =
            (first.number, first.ticket.unwrap_or(1))..=(last.number, last.ticket.unwrap_or(u8::MAX));
        let mut tickets = self.tickets_on(&sheets);
        tickets.retain(|&(sheet, ticket)| wanted.contains(&(sheet.number, ticket)));
        Ok(tickets)
    }

    fn refuse_a_missing_card(&self, sheet: Serial, ticket: Option<u8>) -> Result<()> {
        match ticket.filter(|&ticket| ticket > self.cards_on(sheet)) {
            Some(ticket) => Err(Error::input(format!("{sheet} has no card {ticket}"))
                .with_hint("copy the serial from the card")),
            None => Ok(()),
        }
    }

    /// `void` with its batch.
    pub fn whole_serial(&self, void: TypedSerial) -> Result<TypedSerial> {
        let missing = || {
            Error::input(format!("there is no sheet {}", void.number))
                .advising("give every list of the game< with --list|>")
        };
        if self.is_partial {
            return Ok(void);
        }
        let sheet = void.resolve(self.sheets.numbered(void.number))?.ok_or_else(missing)?;
        self.refuse_a_missing_card(sheet, void.ticket)
            .map_err(|error| error.advising(BAD_VOID).about("void"))?;
        Ok(TypedSerial { ticket: void.ticket, ..sheet.into() })
    }

    /// `sales` with their batches and ends, so that no list that is added later can change their meaning.
    pub fn pin(&self, sales: &Sales) -> Result<Sales> {
        let pin = |sale: &Sale| Ok(Sale { goods: self.pinned(&sale.goods)?, ..sale.clone() });
        Ok(Sales {
            sold: sales.sold.iter().map(pin).collect::<Result<_>>()?,
            void: sales.void.iter().map(|&void| self.whole_serial(void)).collect::<Result<_>>()?,
        })
    }

    pub fn pinned(&self, goods: &Goods) -> Result<Goods> {
        Ok(match goods {
            Goods::Sheets(sheets) => Goods::Sheets(Selection::of(&sheets.resolve(&self.sheets, "sheet")?)),
            Goods::Books(books) => Goods::Books(Selection::of(&books.resolve_books(&self.books)?)),
            Goods::Serials(_) => Goods::Serials(self.ranges_of(self.tickets_of(goods, &mut 0)?)),
        })
    }

    /// The fewest ranges that hold just these `tickets`.
    pub(super) fn ranges_of(&self, mut tickets: Vec<TicketId>) -> SerialRanges {
        tickets.sort_unstable();
        tickets.dedup();
        let after = |(sheet, ticket): TicketId| match ticket < self.cards_on(sheet) {
            true => (sheet, ticket + 1),
            false => (Serial { number: sheet.number + 1, ..sheet }, 1),
        };
        let ends = |run: &[TicketId]| {
            let (first, last) = (run[0], run[run.len() - 1]);
            let is_whole_sheets = first.1 == 1 && last.1 == self.cards_on(last.0);
            [first, last].map(|(sheet, ticket)| TypedSerial {
                ticket: (!is_whole_sheets).then_some(ticket),
                ..sheet.into()
            })
        };
        SerialRanges::of(tickets.chunk_by(|&own, &next| after(own) == next).map(ends).collect())
    }
}
