//! Sales set against the lists: for each ticket, whether it was sold, to whom and by whom.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::catalogue::TicketId;
use super::{Catalogue, Goods, Sale, Sales};
use crate::english::{grouped, quoted};
use crate::error::Setting;
use crate::input::limits;
use crate::language::Language;
use crate::seed::{Serial, TypedSerial};
use crate::{Error, Result};

#[derive(Debug, Default)]
pub struct SoldTickets {
    pub sales: Sales,
    holdings: HashMap<TicketId, Holding>,
    void: HashSet<TypedSerial>,
    /// Sales that have tickets in common, and agree about them.
    pub doubles: Vec<DoubleSale>,
}

#[derive(Debug)]
pub struct DoubleSale {
    /// The later of the two, as an index of the sales.
    pub sale: usize,
    pub message: String,
}

/// The first sale of a ticket, and the first to name its buyer and its seller: each as an index of the sales.
#[derive(Clone, Copy, Debug)]
struct Holding {
    sale: usize,
    name: Option<usize>,
    seller: Option<usize>,
}

/// What one seller sold that is not void.
#[derive(Default)]
pub struct SellerCount {
    pub sheets: usize,
    pub tickets: usize,
}

impl SoldTickets {
    /// A ticket that two sales give to different people is refused: a prize must not go to whichever was read first.
    pub fn new(mut sales: Sales, catalogue: &Catalogue) -> Result<Self> {
        spell_sellers_alike(&mut sales.sold);
        let void = sales.void.iter().map(|&void| catalogue.whole_serial(void)).collect::<Result<_>>();
        let mut sold =
            Self { void: void.map_err(|error| error.in_setting(Setting::Void))?, sales, ..Self::default() };
        let mut repeats = 0;
        for index in 0..sold.sales.sold.len() {
            for goods in sold.sales.sold[index].goods.parts() {
                let sale = &sold.sales.sold[index];
                let tickets = sale
                    .check()
                    .and_then(|()| catalogue.tickets_of(&goods))
                    .map_err(|error| sale.blamed(error))?;
                for (earlier, tickets) in sold.add(index, tickets) {
                    repeats += tickets.len();
                    sold.note_double(earlier, index, &catalogue.ranges_of(tickets).to_string())?;
                }
                if repeats > limits::REPEATED_SALES {
                    let limit = grouped(limits::REPEATED_SALES);
                    return Err(Error::limit(format!("the sales repeat more than {limit} tickets"))
                        .with_hint("give each sale once"));
                }
            }
        }
        Ok(sold)
    }

    /// Returns those of `tickets` that were sold already, by the sale that this one is at odds with, or else their first.
    fn add(&mut self, index: usize, tickets: Vec<TicketId>) -> BTreeMap<usize, Vec<TicketId>> {
        let (sales, mut again) = (&self.sales.sold, BTreeMap::<usize, Vec<TicketId>>::new());
        let (name, seller) =
            (sales[index].name.as_ref().map(|_| index), sales[index].seller.as_ref().map(|_| index));
        for ticket in tickets {
            let Some(held) = self.holdings.get_mut(&ticket) else {
                self.holdings.insert(ticket, Holding { sale: index, name, seller });
                continue;
            };
            let at_odds = [held.name, held.seller]
                .into_iter()
                .flatten()
                .find(|&other| sales[other].is_at_odds_with(&sales[index]));
            again.entry(at_odds.unwrap_or(held.sale)).or_default().push(ticket);
            (held.name, held.seller) = (held.name.or(name), held.seller.or(seller));
        }
        again
    }

    fn note_double(&mut self, earlier: usize, later: usize, tickets: &str) -> Result<()> {
        let [first, second] = [earlier, later].map(|index| &self.sales.sold[index]);
        let message = match earlier == later {
            true => format!("{tickets} stands twice in {}", first.cited()),
            false => format!("{tickets} is sold twice: in {}, and in {}", first.cited(), second.cited()),
        };
        if first.is_at_odds_with(second) {
            return Err(Error::input(message)
                .with_hint("a ticket has one buyer and one seller: correct one of the two sales"));
        }
        self.doubles.push(DoubleSale { sale: later, message });
        Ok(())
    }

    pub fn has(&self, sheet: Serial, ticket: u8) -> bool {
        (self.sales.sold.is_empty() || self.holdings.contains_key(&(sheet, ticket)))
            && !self.is_void(sheet, ticket)
    }

    fn is_void(&self, sheet: Serial, ticket: u8) -> bool {
        !self.void.is_empty()
            && [None, Some(ticket)]
                .into_iter()
                .any(|ticket| self.void.contains(&TypedSerial { ticket, ..sheet.into() }))
    }

    fn holding(&self, ticket: TypedSerial) -> Option<&Holding> {
        self.holdings
            .get(&(Serial { batch: ticket.batch?, number: ticket.number }, ticket.ticket.unwrap_or(1)))
    }

    pub fn buyer_of(&self, ticket: TypedSerial) -> Option<&str> {
        self.sales.sold[self.holding(ticket)?.name?].name.as_deref()
    }

    pub fn seller_of(&self, ticket: TypedSerial) -> Option<&str> {
        self.sales.sold[self.holding(ticket)?.seller?].seller.as_deref()
    }

    /// By seller, with `None` for sales that name none.
    pub fn by_seller(&self) -> BTreeMap<Option<&str>, SellerCount> {
        let (mut counts, mut sheets) = (BTreeMap::<Option<&str>, SellerCount>::new(), HashSet::new());
        for (&(sheet, _), held) in
            self.holdings.iter().filter(|((sheet, ticket), _)| !self.is_void(*sheet, *ticket))
        {
            let seller = held.seller.and_then(|index| self.sales.sold[index].seller.as_deref());
            let count = counts.entry(seller).or_default();
            count.tickets += 1;
            count.sheets += usize::from(sheets.insert((seller, sheet)));
        }
        counts
    }
}

/// "ann" and "Ann" are one seller, who is spelt as in the first sale.
fn spell_sellers_alike(sales: &mut [Sale]) {
    let mut spellings = HashMap::new();
    for seller in sales.iter_mut().filter_map(|sale| sale.seller.as_mut()) {
        *seller = spellings.entry(seller.to_lowercase()).or_insert_with(|| seller.clone()).clone();
    }
}

impl Goods {
    fn parts(&self) -> Vec<Self> {
        match self {
            Self::Sheets(ranges) => ranges.parts().map(Self::Sheets).collect(),
            Self::Books(ranges) => ranges.parts().map(Self::Books).collect(),
            Self::Serials(ranges) => ranges.parts().map(Self::Serials).collect(),
        }
    }
}

impl Sale {
    fn is_at_odds_with(&self, other: &Self) -> bool {
        let differ = |own: &Option<String>, other: &Option<String>| {
            own.as_ref()
                .zip(other.as_ref())
                .is_some_and(|(own, other)| own.to_lowercase() != other.to_lowercase())
        };
        differ(&self.name, &other.name) || differ(&self.seller, &other.seller)
    }

    /// "sales.csv: line 3 (to 'Asha')", or "sheets 1-80 (by 'Dev')".
    fn cited(&self) -> String {
        let people = [("to", &self.name), ("by", &self.seller)];
        let people = Vec::from_iter(
            people.iter().filter_map(|(word, who)| Some(format!("{word} {}", quoted(who.as_ref()?)))),
        );
        let place = self.origin.clone().unwrap_or_else(|| self.describe(Language::english()));
        if people.is_empty() { place } else { format!("{place} ({})", people.join(" ")) }
    }

    fn blamed(&self, error: Error) -> Error {
        match (&self.origin, &self.goods) {
            (Some(origin), _) => error.at(origin),
            (None, Goods::Sheets(_)) => error.in_setting(Setting::SoldSheets),
            (None, Goods::Books(_)) => error.in_setting(Setting::SoldBooks),
            (None, Goods::Serials(_)) => error.in_setting(Setting::SoldTickets),
        }
    }
}
