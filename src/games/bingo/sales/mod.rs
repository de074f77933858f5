//! Which tickets were sold, to whom and by whom. Only those can win.

mod catalogue;
mod read;
mod returns;
mod serials;
mod sold;

pub use catalogue::Catalogue;
pub use read::{SALES, read_sales};
pub use serials::{SerialRanges, Void};
pub use sold::SoldTickets;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::english::joined;
use crate::input::limits;
use crate::language::Language;
use crate::seed::{Selection, TypedSerial};

/// Of a table of sales, a report names this many ranges of each kind.
const RANGES_DESCRIBED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sales {
    /// With none, everything was sold.
    pub sold: Vec<Sale>,
    pub void: Vec<TypedSerial>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sale {
    #[serde(flatten)]
    pub goods: Goods,
    /// The buyer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seller: Option<String>,
    /// Whether it takes the goods out of play. Returns are settled before sales are stored.
    #[serde(skip)]
    pub is_return: bool,
    /// The file and line that it was read from.
    #[serde(skip)]
    pub origin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Goods {
    Sheets(Selection),
    Books(Selection),
    Serials(SerialRanges),
}

impl From<Goods> for Sale {
    fn from(goods: Goods) -> Self {
        Self { goods, name: None, seller: None, is_return: false, origin: None }
    }
}

impl Sale {
    fn check(&self) -> Result<()> {
        for (what, text) in [("name", &self.name), ("seller's name", &self.seller)] {
            limits::check_chars(what, text.as_deref().unwrap_or_default(), limits::NAME_CHARS)?;
        }
        Ok(())
    }

    /// "sheets 1-80".
    pub fn describe(&self, words: &Language) -> String {
        Sales { sold: vec![self.clone()], void: Vec::new() }.describe(words)
    }
}

impl Sales {
    /// For tickets of one batch, where "books KTRW-1-3" would only look like a serial.
    pub fn without_batches(mut self) -> Self {
        for sale in &mut self.sold {
            if let Goods::Sheets(ranges) | Goods::Books(ranges) = &mut sale.goods {
                ranges.drop_batches();
            }
        }
        self.void.iter_mut().for_each(|void| void.batch = None);
        self
    }

    pub fn has_names(&self) -> bool {
        self.sold.iter().any(|sale| sale.name.is_some())
    }

    pub fn has_sellers(&self) -> bool {
        self.sold.iter().any(|sale| sale.seller.is_some())
    }

    pub fn describe(&self, words: &Language) -> String {
        let (mut sheets, mut books, mut serials) = (Vec::new(), Vec::new(), Vec::new());
        for sale in &self.sold {
            match &sale.goods {
                Goods::Sheets(ranges) => sheets.push(ranges.clone()),
                Goods::Books(ranges) => books.push(ranges.clone()),
                Goods::Serials(ranges) => serials.extend(ranges.parts()),
            }
        }
        let kinds = [
            (&words.sold_sheets, together(&sheets)),
            (&words.sold_books, together(&books)),
            (&words.sold_serials, some_of(serials)),
        ];
        let kinds = kinds.iter().filter(|(_, list)| !list.is_empty());
        let sold = words.list(kinds.map(|(what, list)| what.with(&[("list", list)])));
        let sold = if sold.is_empty() { words.all_sold.clone() } else { sold };
        if self.void.is_empty() {
            return sold;
        }
        let void = self.void.iter().map(|void| {
            let sheet = TypedSerial { ticket: None, ..*void };
            match void.ticket {
                Some(ticket) => words.void_ticket.with(&[("n", &ticket), ("sheet", &sheet)]),
                None => words.void_sheet.with(&[("sheet", &sheet)]),
            }
        });
        words.void.with(&[("sold", &sold), ("list", &joined(void, ", "))])
    }
}

/// One selection stays as it was given.
fn together(selections: &[Selection]) -> String {
    match selections {
        [only] => only.to_string(),
        _ => Selection::union(selections).map(|all| some_of(all.merged().parts())).unwrap_or_default(),
    }
}

fn some_of(ranges: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let mut ranges = ranges.into_iter();
    let first = joined(ranges.by_ref().take(RANGES_DESCRIBED), ", ");
    if ranges.next().is_some() { first + ", ..." } else { first }
}
