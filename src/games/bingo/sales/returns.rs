//! Sales are a ledger, read from the top: a return takes back whatever was sold above it.

use std::collections::HashSet;

use super::catalogue::TicketId;
use super::{Catalogue, Sale};
use crate::{Error, Result};

/// The sales that stand, and the tickets that were ever returned.
pub fn settle(ledger: Vec<Sale>, catalogue: &Catalogue) -> Result<(Vec<Sale>, HashSet<TicketId>)> {
    let (mut standing, mut returned, mut named) = (Vec::new(), HashSet::new(), 0);
    if !ledger.iter().any(|sale| sale.is_return) {
        return Ok((ledger, returned));
    }
    for sale in ledger.into_iter().rev() {
        let mut tickets = catalogue.tickets_in_sale(&sale, &mut named)?;
        let count = tickets.len();
        tickets.retain(|ticket| !returned.contains(ticket));
        match tickets.len() {
            _ if sale.is_return => returned.extend(tickets),
            0 => {}
            left if left == count => standing.push(sale),
            _ => standing.push(Sale { goods: catalogue.rest_of(&sale.goods, tickets), ..sale }),
        }
    }
    // No sales would mean that everything was sold.
    if standing.is_empty() {
        return Err(Error::input("there are no sales: every row is unsold or returned")
            .with_hint("give a row for each serial, sheet or book that was sold"));
    }
    standing.reverse();
    Ok((standing, returned))
}
