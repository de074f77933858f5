//! The flag that says what a column of a table is for.

use std::collections::BTreeSet;
use std::path::Path;

use clap::{ArgMatches, Args};

use crate::bingo::{CALLS, GUESTS, SAVED_WORDS};
use crate::english::{listed, quoted};
use crate::input::table::{Heading, IGNORE};
use crate::play::EXPENSES;
use crate::play::sales::SALES;
use crate::run::TableFile;
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Tables")]
pub struct TableArgs {
    /// Give a column its role, as in "Sold (Y/N)=sold" or "column 2=tickets"; or set it aside, as in paid=ignore
    #[arg(long, value_name = "HEADING=ROLE", value_parser = heading)]
    heading: Vec<Heading>,
}

impl TableArgs {
    /// Refuses the `flags` of a command that have a heading, and no table for it.
    pub fn check(flags: &ArgMatches) -> Result<()> {
        let has = |flag: &str| flags.try_contains_id(flag).unwrap_or(false);
        if has("heading") && !["words", "guests", "sales", "calls_file", "expenses"].into_iter().any(has) {
            return Err(Error::input("--heading is for a table, and none is given")
                .with_hint("give the table too, or leave --heading out"));
        }
        Ok(())
    }

    pub fn file(&self, path: &Path) -> TableFile {
        TableFile { path: path.into(), headings: self.heading.clone() }
    }
}

fn heading(text: &str) -> Result<Heading> {
    let (column, role) = text.rsplit_once('=').unwrap_or((text, ""));
    let role = role.trim().to_lowercase().replace(' ', "-");
    let roles = [&GUESTS, &SALES, &EXPENSES, &SAVED_WORDS, &CALLS]
        .into_iter()
        .flat_map(|kind| kind.roles)
        .map(|role| role.name);
    let roles = BTreeSet::from_iter(roles.chain([IGNORE]));
    if !roles.contains(role.as_str()) {
        return Err(Error::input(format!("{} gives no role", quoted(text)))
            .with_hint(format!("after the heading and =, write {}", listed(roles, "or"))));
    }
    Ok(Heading { column: column.trim().into(), role })
}
