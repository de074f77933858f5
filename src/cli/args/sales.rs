//! The flags that say which tickets were sold.

use std::path::PathBuf;

use clap::Args;

use super::TableArgs;
use crate::play::SalesRequest;
use crate::play::sales::{Goods, Sale, SerialRanges, Void};
use crate::seed::Selection;

#[derive(Args)]
#[command(next_help_heading = "Sales")]
pub struct SalesArgs {
    /// A table of what was sold: a column of book, sheet or serial, or from and to; and name, seller, returned and cash if you have them
    #[arg(long, value_name = "FILE")]
    sales: Vec<PathBuf>,
    /// The sheets that were sold, such as 1-80,95 [default: all]
    #[arg(long, value_name = "RANGES")]
    sold_sheets: Vec<Selection>,
    /// The books that were sold
    #[arg(long, value_name = "RANGES")]
    sold_books: Vec<Selection>,
    /// The single tickets that were sold, such as "17-3,20-1 to 21-4"
    #[arg(long, alias = "sold-cards", value_name = "SERIALS")]
    sold_tickets: Vec<SerialRanges>,
    /// Tickets and sheets that do not count: 8-4,12 is ticket 4 of sheet 8, and sheet 12
    #[arg(long, value_name = "SERIALS")]
    void: Vec<Void>,
}

impl SalesArgs {
    pub fn request(&self, tables: &TableArgs) -> SalesRequest {
        let goods = [
            Selection::union(&self.sold_sheets).map(Goods::Sheets),
            Selection::union(&self.sold_books).map(Goods::Books),
            SerialRanges::union(&self.sold_tickets).map(Goods::Serials),
        ];
        SalesRequest {
            tables: self.sales.iter().map(|path| tables.file(path)).collect(),
            sold: goods.into_iter().flatten().map(Sale::from).collect(),
            void: Void(self.void.iter().flat_map(|void| void.0.clone()).collect()),
        }
    }
}
