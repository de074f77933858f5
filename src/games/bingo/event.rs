//! All that a run's pages say of the night, beyond the tickets.

use std::sync::Arc;

use super::{Billing, PrizeSet, Seating};
use crate::page::Picture;

#[derive(Default)]
pub struct Event {
    /// `None` in a game without prizes, or where they are not known.
    pub prizes: Option<PrizeSet>,
    /// Each round of the programme with its advert. Empty if there is no programme.
    pub bill: Vec<(Billing, Option<Arc<Picture>>)>,
    pub seating: Option<Seating>,
}

impl Event {
    pub fn played_on(&self, game: u32) -> impl Iterator<Item = &(Billing, Option<Arc<Picture>>)> {
        self.bill.iter().filter(move |(billing, _)| billing.game == game)
    }
}
