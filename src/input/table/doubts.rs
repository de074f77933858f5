//! What keeps a table from having one reading. An unknown column is passed over in silence,
//! unless it could change who is in play or for how many tickets.

use std::fmt::Display;

use super::{Column, IGNORE, Row, Table, is_harmless, plain_heading};
use crate::english::{listed, quoted};
use crate::input::figure;
use crate::{Error, Result};

const BY_MENU: &str = "say what each column is for, in the menu over it";

impl Table {
    /// Refuses a table that lacks a heading that the user has named, or has two columns for one role.
    pub fn check(&self) -> Result<()> {
        if let Some(heading) = &self.unmatched {
            let known = listed((0..self.columns.len()).take(12).map(|at| self.named(at)), "and");
            return Err(Error::input(format!("no column is headed {}", quoted(heading)))
                .with_hint(format!("it has {known}")));
        }
        for role in self.kind.roles.iter().filter(|role| !role.may_repeat) {
            // A merged cell fills two columns alike.
            let all = self.columns_for(role.name);
            if let Some(&other) =
                all.iter().find(|&&at| self.rows.iter().any(|row| row.cell(at) != row.cell(all[0])))
            {
                let both = format!("{} and {}", self.named(all[0]), self.named(other));
                let error = self.at_headings(Error::input(format!(
                    "{both} could each be the column for '{}'",
                    role.name
                )));
                let is_repeated = all
                    .iter()
                    .any(|&at| !self.columns[at].heading.is_empty() && self.own_heading(at).is_none());
                return Err(match is_repeated {
                    true => error.with_hint(
                        "if two tables stand side by side, put one under the other; or else change a heading",
                    ),
                    false => error.advising(self.readings(&[all[0], other], &[role.name])),
                });
            }
        }
        Ok(())
    }

    pub fn columns_for(&self, role: &str) -> Vec<usize> {
        (0..self.columns.len()).filter(|&at| self.columns[at].role == Some(role)).collect()
    }

    /// Those that have no role, and were not set aside.
    pub fn unknown(&self) -> impl Iterator<Item = (usize, &Column)> {
        self.columns.iter().enumerate().filter(|(_, column)| column.role.is_none())
    }

    /// Refuses a table that has none of these `roles`, which it needs to say `what`.
    pub fn need(&self, roles: &[&'static str], what: &str) -> Result<()> {
        if self.rows.is_empty() || roles.iter().any(|role| self.column(role).is_some()) {
            return Ok(());
        }
        let error = self.at_headings(Error::input(format!("no column says {what}")));
        let filled = self
            .unknown()
            .filter(|&(at, own)| !is_harmless(&own.heading) && !self.rows[0].cell(at).is_empty());
        Err(match Vec::from_iter(filled.map(|(at, _)| at).take(3)) {
            columns if columns.is_empty() => error.with_hint(format!("add one, headed {}", roles[0])),
            columns => error.advising(self.readings(&columns, roles)),
        })
    }

    /// Those of the unknown columns that have whole numbers and nothing else, and may be for anything.
    pub fn unknown_numbers(&self, rows: &[&Row]) -> Vec<usize> {
        let has_numbers = |at: usize| {
            let mut filled = rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty()).peekable();
            filled.peek().is_some() && filled.all(|cell| figure(cell).is_some())
        };
        self.unknown()
            .filter(|&(at, own)| !is_harmless(&own.heading) && has_numbers(at))
            .map(|(at, _)| at)
            .collect()
    }

    /// The refusal of one cell, whose column could have any of these `roles`, or none.
    pub fn doubt(&self, row: &Row, at: usize, why: impl Display, roles: &[&'static str]) -> Error {
        let cell = if row.cell(at).is_empty() { "the empty cell".into() } else { quoted(row.cell(at)) };
        Error::input(format!("line {}: {cell} under {} {why}", row.line, self.named(at))).advising(
            self.readings(
                &[at],
                &[
                    roles,
                    if self.columns[at].role.is_some_and(|own| roles == [own]) { &[] } else { &[IGNORE] },
                ]
                .concat(),
            ),
        )
    }

    /// "'paid'", or "column 3" if its heading does not tell it from the others.
    pub fn named(&self, at: usize) -> String {
        self.own_heading(at).map_or(format!("column {}", at + 1), quoted)
    }

    fn own_heading(&self, at: usize) -> Option<&str> {
        let plain = plain_heading(&self.columns[at].heading);
        let alike = self.columns.iter().filter(|other| plain_heading(&other.heading) == plain);
        (!plain.is_empty() && alike.count() == 1).then_some(&self.columns[at].heading)
    }

    /// Advice to give one of the `columns` one of the `roles`.
    pub fn readings(&self, columns: &[usize], roles: &[&'static str]) -> String {
        // Punctuation does not count in a heading, and a shell would act on some of it.
        let name = |at: usize| {
            self.own_heading(at)
                .map_or(format!("column {}", at + 1), |own| own.replace(|c| "\"$`!\\%<|>".contains(c), " "))
        };
        let flags = columns
            .iter()
            .flat_map(|&at| roles.iter().map(move |role| format!("\"{}={role}\"", name(at).trim())));
        format!("<correct the table, or add --heading {}|{BY_MENU}>", listed(flags, "or"))
    }

    fn at_headings(&self, error: Error) -> Error {
        error.at(format!("line {}", self.headings.iter().chain(&self.rows).next().map_or(1, |row| row.line)))
    }
}

/// Advice for a table that has no headings, with an `example` of some.
pub fn add_headings(example: &str) -> String {
    format!(
        "<start with headings such as {example}; or give a column its role, as in --heading \"column 2=name\"|{BY_MENU}>"
    )
}
