//! The names by which a content stream refers to what pages share.

use std::collections::HashMap;
use std::sync::Arc;

use super::fonts::FontTable;
use crate::page::Stamp;

/// A PDF holds one logo at most.
pub const LOGO_NAME: &str = "I";

pub struct Names {
    pub fonts: FontTable,
    /// By address. Holding the stamp keeps its address from being used again.
    stamps: HashMap<usize, (usize, Arc<Stamp>)>,
}

impl Names {
    pub fn new() -> Self {
        Self { fonts: FontTable::new(), stamps: HashMap::new() }
    }

    pub fn has_stamp(&self, stamp: &Arc<Stamp>) -> bool {
        self.stamps.contains_key(&Arc::as_ptr(stamp).addr())
    }

    pub fn add_stamp(&mut self, stamp: &Arc<Stamp>) {
        self.stamps.insert(Arc::as_ptr(stamp).addr(), (self.stamps.len(), Arc::clone(stamp)));
    }

    /// The name of a stamp that was added.
    pub fn of_stamp(&self, stamp: &Arc<Stamp>) -> String {
        format!("S{}", self.stamps[&Arc::as_ptr(stamp).addr()].0)
    }
}
