//! Prizes: patterns on a ticket, read from the sets under `templates/prizes/` or a user's own.

use serde::{Deserialize, Serialize};

use super::calls::NEVER;
use super::{Calls, Ticket};
use crate::input::{limits, read_settings};
use crate::language::{capitalised, listed, nearest, quoted};
use crate::{Error, Result};

/// The name and text of each built-in set. The first is the default.
pub const BUILT_IN_PRIZES: [(&str, &str); 2] = [
    ("uk", include_str!("../../../templates/prizes/uk.toml")),
    ("tambola", include_str!("../../../templates/prizes/tambola.toml")),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrizeSet {
    #[serde(default = "house_rules")]
    pub name: String,
    #[serde(rename = "prize")]
    pub prizes: Vec<Prize>,
}

fn house_rules() -> String {
    "house rules".into()
}

impl PrizeSet {
    pub fn read(text: &str) -> Result<Self> {
        let set: Self = read_settings(text)?;
        set.check()?;
        Ok(set)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let found = BUILT_IN_PRIZES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, text)| Self::read(text).expect("a test reads every built-in prize set"))
    }

    pub fn check(&self) -> Result<()> {
        limits::check_chars("prize set's name", &self.name, limits::TEXT_CHARS)?;
        if !(1..=limits::PRIZES).contains(&self.prizes.len()) {
            let (count, limit) = (self.prizes.len(), limits::PRIZES);
            return Err(Error::limit(format!("the set has {count} prizes; it may have 1 to {limit}"))
                .with_hint("`gridpress template uk` prints a set to start from"));
        }
        for (at, prize) in self.prizes.iter().enumerate() {
            if self.prizes[..at].iter().any(|earlier| earlier.is_named(prize.name())) {
                return Err(Error::input(format!("two prizes are named {}", quoted(prize.name())))
                    .with_hint("give each prize a name of its own"));
            }
        }
        Ok(())
    }

    /// The prize called `name` and its set: this one if it has it, else a built-in one.
    pub fn find(&self, name: &str) -> Result<Self> {
        let built_in = BUILT_IN_PRIZES.iter().filter_map(|(set, _)| Self::built_in(set));
        let sets: Vec<Self> = [self.clone()].into_iter().chain(built_in).collect();
        for set in &sets {
            if let Some(prize) = set.prizes.iter().find(|prize| prize.is_named(name)) {
                return Ok(Self { name: set.name.clone(), prizes: vec![prize.clone()] });
            }
        }
        let guess = nearest(name, sets.iter().flat_map(|set| &set.prizes).map(Prize::name));
        let own = listed(self.prizes.iter().map(Prize::name), "and");
        Err(Error::input(format!("there is no prize {}", quoted(name))).with_hint(format!(
            "did you mean '{}'? The set '{}' has {own}",
            guess.unwrap_or_default(),
            self.name
        )))
    }
}

impl Default for PrizeSet {
    fn default() -> Self {
        Self::built_in(BUILT_IN_PRIZES[0].0).expect("the name comes from the same table")
    }
}

/// A prize that has passed its checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Definition", into = "Definition")]
pub struct Prize(Definition);

/// A prize as it is written. Exactly one of the keys after `place` gives the pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Definition {
    name: String,
    title: Option<String>,
    place: Option<u8>,
    any_numbers: Option<u8>,
    any_rows: Option<u8>,
    rows: Option<Vec<u8>>,
    columns: Option<Vec<u8>>,
    positions: Option<Vec<[u8; 2]>>,
    ranks: Option<Vec<u8>>,
}

impl TryFrom<Definition> for Prize {
    type Error = String;

    fn try_from(prize: Definition) -> Result<Self, String> {
        let refuse = |why: &str| Err(format!("prize {} {why}", quoted(&prize.name)));
        // A name goes into CSV cells, where one that starts with = or looks like a date is changed.
        let is_name_part = |c: char| c.is_alphanumeric() || !c.is_ascii() || " -_".contains(c);
        if !prize.name.starts_with(char::is_alphabetic)
            || !prize.name.chars().all(|c| is_name_part(c) && !c.is_control())
            || prize.name.chars().count() > 40
        {
            return refuse("needs a name of up to 40 letters, digits and hyphens, a letter first");
        }
        if prize.title.as_ref().is_some_and(|title| title.chars().count() > 60) {
            return refuse("has a title of more than 60 characters");
        }
        if prize.place.is_some_and(|place| !(1..=9).contains(&place)) {
            return refuse("needs a place from 1 to 9");
        }
        let within = |values: &[u8], last: u8| {
            !values.is_empty() && values.iter().all(|value| (1..=last).contains(value))
        };
        let on_ticket = |at: &[u8; 2]| within(&at[..1], 3) && within(&at[1..], 5);
        let patterns = [
            prize.any_numbers.map(|count| (within(&[count], 15), "any-numbers from 1 to 15")),
            prize.any_rows.map(|count| (within(&[count], 3), "any-rows from 1 to 3")),
            prize.rows.as_ref().map(|rows| (within(rows, 3), "rows from 1 to 3")),
            prize.columns.as_ref().map(|columns| (within(columns, 9), "columns from 1 to 9")),
            prize.ranks.as_ref().map(|ranks| (within(ranks, 15), "ranks from 1 to 15")),
            prize.positions.as_ref().map(|positions| {
                let valid = !positions.is_empty() && positions.iter().all(on_ticket);
                (valid, "positions like [row 1 to 3, number 1 to 5]")
            }),
        ];
        match patterns.into_iter().flatten().collect::<Vec<_>>()[..] {
            [(true, _)] => Ok(Self(prize)),
            [(false, rule)] => refuse(&format!("needs {rule}")),
            _ => refuse("needs just one of any-numbers, any-rows, rows, columns, positions, ranks"),
        }
    }
}

impl From<Prize> for Definition {
    fn from(prize: Prize) -> Self {
        prize.0
    }
}

/// What a ticket still needs for a prize: any `count` of `numbers`.
#[derive(Debug, PartialEq)]
pub struct Missing {
    pub count: usize,
    pub numbers: Vec<u8>,
}

impl Prize {
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn title(&self) -> String {
        self.0.title.clone().unwrap_or_else(|| capitalised(&self.0.name.replace(['-', '_'], " ")))
    }

    /// 1 for the first call that completes the pattern on some ticket, 2 for the next, and so on.
    pub fn place(&self) -> usize {
        self.0.place.unwrap_or(1).into()
    }

    fn is_named(&self, typed: &str) -> bool {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        plain(self.name()) == plain(typed)
    }

    /// The call that completes this prize on `ticket`, counted from 1.
    pub fn completed_on(&self, ticket: &Ticket, calls: &Calls) -> Option<u8> {
        let mut positions = ticket.rows.map(|row| row.map(|number| calls.position(number)));
        let call = if let Some(count) = self.0.any_numbers {
            *positions.as_flattened_mut().select_nth_unstable(usize::from(count) - 1).1
        } else if let Some(count) = self.0.any_rows {
            let mut rows = positions.map(|row| row.into_iter().fold(0, u8::max));
            *rows.select_nth_unstable(usize::from(count) - 1).1
        } else if let Some(rows) = &self.0.rows {
            rows.iter().flat_map(|&row| positions[usize::from(row) - 1]).fold(0, u8::max)
        } else {
            self.required(ticket).map(|number| calls.position(number)).fold(0, u8::max)
        };
        (call != NEVER).then_some(call)
    }

    /// The shortest way for `ticket` to complete this prize.
    pub fn missing(&self, ticket: &Ticket, calls: &Calls) -> Missing {
        let is_open = |number: &u8| !calls.has(*number);
        let mut rows = ticket.rows;
        let mut numbers: Vec<u8> = if self.0.any_numbers.is_some() {
            rows.into_iter().flatten().filter(is_open).collect()
        } else if let Some(count) = self.0.any_rows {
            rows.sort_by_key(|row| row.iter().copied().filter(is_open).count());
            rows.into_iter().take(count.into()).flatten().filter(is_open).collect()
        } else {
            self.required(ticket).filter(is_open).collect()
        };
        numbers.sort_unstable();
        let spare = self.0.any_numbers.map_or(0, |count| 15 - usize::from(count));
        Missing { count: numbers.len().saturating_sub(spare), numbers }
    }

    /// The numbers of a pattern that leaves no choice.
    fn required<'a>(&'a self, ticket: &'a Ticket) -> impl Iterator<Item = u8> + 'a {
        let numbers = ticket.rows.as_flattened();
        let is_required = move |&(at, &number): &(usize, &u8)| {
            let (row, position) = (at as u8 / 5 + 1, at as u8 % 5 + 1);
            let column = || ticket.columns.of(number) as u8 + 1;
            let rank = || numbers.iter().filter(|&&other| other <= number).count() as u8;
            self.0.rows.as_ref().is_some_and(|rows| rows.contains(&row))
                || self.0.columns.as_ref().is_some_and(|columns| columns.contains(&column()))
                || self.0.positions.as_ref().is_some_and(|all| all.contains(&[row, position]))
                || self.0.ranks.as_ref().is_some_and(|ranks| ranks.contains(&rank()))
        };
        numbers.iter().enumerate().filter(is_required).map(|(_, &number)| number)
    }
}
