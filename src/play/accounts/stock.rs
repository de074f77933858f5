//! Where each book is, and what each seller owes.

use std::collections::{BTreeMap, BTreeSet};

use crate::bingo::{OneCurrency, Sum};
use crate::input::table::plain_words;
use crate::play::round::ListedTickets;
use crate::play::sales::{Sales, StockPart, Whereabouts};
use crate::seed::{Selection, Serial};
use crate::{Error, Result};

#[derive(Default)]
pub struct Stock {
    /// Whether it is counted in books, and not in sheets.
    pub is_in_books: bool,
    pub has_several_batches: bool,
    pub printed: Pile,
    pub sold: Pile,
    pub returned: Pile,
    pub void: Pile,
    /// In play, though never sold.
    pub unpaid: Pile,
    pub not_handed_out: Pile,
    /// Those that anything was sold at.
    pub prices: BTreeSet<Sum>,
    pub has_parts_sold: bool,
    /// By their names without case, accents or punctuation, with `None` for sales that name none.
    pub sellers: BTreeMap<Option<String>, Seller>,
}

/// Some books or sheets, of which any may be only a part.
#[derive(Default)]
pub struct Pile {
    units: Vec<Serial>,
    count: f64,
}

#[derive(Default)]
pub struct Seller {
    pub name: Option<String>,
    pub sold: Pile,
    pub due: Sum,
    pub handed_in: Sum,
}

impl Stock {
    /// Without a `price`, each printing has that of its record.
    pub fn take(
        tickets: &ListedTickets,
        ledger: Sales,
        price: Option<&str>,
        currency: &mut OneCurrency,
    ) -> Result<Self> {
        let catalogue = tickets.catalogue();
        if catalogue.is_partly_in_books() {
            return Err(Error::input(
                "some of the tickets are in books and some are not, so one price cannot be for both",
            )
            .with_hint("give one run at a time"));
        }
        let given = price
            .map(|price| currency.read_price(price).map_err(|error| error.in_setting("price")))
            .transpose()?;
        let mut recorded = Vec::new();
        for stored in tickets
            .evidence
            .printings()
            .into_iter()
            .filter(|own| given.is_none() && !own.printing.template.price.is_empty())
        {
            recorded
                .push((stored.printing.run.label(), currency.read_price(&stored.printing.template.price)?));
        }

        let mut stock = Self {
            is_in_books: catalogue.is_in_books(),
            has_several_batches: catalogue.has_several_batches(),
            ..Self::default()
        };
        // One whose books have all come back owes nothing, and should be seen to.
        for name in ledger.sold.iter().filter_map(|sale| sale.seller.as_deref()) {
            stock.seller(Some(name));
        }
        for part in tickets.holders(ledger)?.sold.take_stock(&catalogue) {
            stock.printed.add(&part);
            match part.whereabouts {
                Whereabouts::Returned => stock.returned.add(&part),
                Whereabouts::Void => stock.void.add(&part),
                Whereabouts::Unpaid => stock.unpaid.add(&part),
                Whereabouts::NotHandedOut => stock.not_handed_out.add(&part),
                Whereabouts::Sold(name) => {
                    let own = recorded
                        .iter()
                        .find(|(run, _)| run.contains(part.first_sheet))
                        .map(|&(_, price)| price);
                    let price = given.or(own).ok_or_else(|| stock.no_price(part.first_sheet))?;
                    stock.sold.add(&part);
                    stock.prices.insert(price);
                    stock.has_parts_sold |= part.tickets < part.whole;
                    let seller = stock.seller(name);
                    seller.sold.add(&part);
                    seller.due = seller.due + currency.part_of(price, part.tickets, part.whole);
                }
            }
        }
        Ok(stock)
    }

    pub fn hand_in(&mut self, cash: Vec<(Option<String>, Sum)>) {
        for (name, amount) in cash {
            let seller = self.seller(name.as_deref());
            seller.handed_in = seller.handed_in + amount;
        }
    }

    fn seller(&mut self, name: Option<&str>) -> &mut Seller {
        self.sellers
            .entry(name.map(|name| plain_words(name).join(" ")))
            .or_insert_with(|| Seller { name: name.map(String::from), ..Seller::default() })
    }

    fn no_price(&self, sheet: Serial) -> Error {
        let unit = if self.is_in_books { "book" } else { "sheet" };
        Error::input(format!("no run record has a price for {sheet}"))
            .advising(format!("say what a {unit} costs<, as in --price \"£10\"|>"))
    }
}

impl Seller {
    pub fn owes(&self) -> Sum {
        self.due - self.handed_in
    }
}

impl Pile {
    fn add(&mut self, part: &StockPart) {
        self.units.push(part.unit);
        self.count += part.tickets as f64 / part.whole as f64;
    }

    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    /// To two decimals.
    pub fn count(&self) -> f64 {
        (self.count * 100.0).round() / 100.0
    }

    pub fn numbers(&self) -> Selection {
        Selection::of(&self.units)
    }
}
