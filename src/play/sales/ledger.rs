//! Sales are a ledger, read from the top: a return takes back whatever was sold above it.

use std::collections::HashSet;

use super::{Catalogue, Sale};
use crate::Result;

/// What is left of each sale.
pub fn standing(ledger: &[Sale], catalogue: &Catalogue) -> Result<Vec<Sale>> {
    let (mut standing, mut returned, mut named) = (Vec::new(), HashSet::new(), 0);
    if !ledger.iter().any(|sale| sale.is_return) {
        return Ok(ledger.into());
    }
    for sale in ledger.iter().rev() {
        let mut tickets = catalogue.tickets_in_sale(sale, &mut named)?;
        let count = tickets.len();
        tickets.retain(|ticket| !returned.contains(ticket));
        match tickets.len() {
            _ if sale.is_return => returned.extend(tickets),
            0 => {}
            left if left == count => standing.push(sale.clone()),
            _ => standing.push(Sale { goods: catalogue.rest_of(&sale.goods, tickets), ..sale.clone() }),
        }
    }
    standing.reverse();
    Ok(standing)
}
