//! The dates of puzzles that appear every day, week or month.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use crate::english::{capitalised, quoted};
use crate::input::{Word, is_dash, serde_as_text};
use crate::language::Language;
use crate::{Error, Result};

/// It is read and written with the year first, since 03/04 is in March to some and in April to others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(Date);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Interval {
    #[default]
    Day,
    Week,
    Month,
}

impl Day {
    /// `None` past the year 9999.
    pub fn after(self, count: usize, interval: Interval) -> Option<Self> {
        let later = match interval {
            Interval::Day => self.0.checked_add(Duration::days(count as i64))?,
            Interval::Week => self.0.checked_add(Duration::weeks(count as i64))?,
            Interval::Month => {
                let months = usize::from(u8::from(self.0.month())) - 1 + count;
                let year = self.0.year().checked_add(i32::try_from(months / 12).ok()?)?;
                Date::from_calendar_date(year, Month::January.nth_next((months % 12) as u8), 1).ok()?
            }
        };
        (later.year() <= 9999).then_some(Self(later))
    }

    pub fn days_since(self, other: Self) -> i64 {
        (self.0 - other.0).whole_days()
    }

    /// "2027-01-01", or "2027-01" for a month.
    pub fn label(self, interval: Interval) -> String {
        match interval {
            Interval::Day | Interval::Week => self.to_string(),
            Interval::Month => format!("{:04}-{:02}", self.0.year(), u8::from(self.0.month())),
        }
    }

    /// "Friday 1 January 2027", or "January 2027".
    pub fn spelt(self, interval: Interval, words: &Language) -> String {
        let weekday = words.weekdays.translate(&self.0.weekday().to_string());
        let (month, year) = (words.months.translate(&self.0.month().to_string()), self.0.year());
        let others: [(&str, &dyn fmt::Display); 3] =
            [("weekday", &weekday), ("month", &month), ("year", &year)];
        capitalised(&match interval {
            Interval::Day | Interval::Week => {
                words.count_with(&words.long_date, self.0.day().into(), &others)
            }
            Interval::Month => words.month_date.with(&others),
        })
    }
}

serde_as_text!(Day);

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = Vec::from_iter(text.split(|c| is_dash(c) || c == '/' || c == '.').map(str::trim));
        let date = || match parts[..] {
            [year, month, day] if year.len() == 4 => {
                let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
                Date::from_calendar_date(year.parse::<u16>().ok()?.into(), month, day.parse().ok()?).ok()
            }
            _ => None,
        };
        date().map(Self).ok_or_else(|| {
            Error::input(format!("{} is not a date", quoted(text)))
                .with_hint("give the year, month and day in that order, like 2027-01-31")
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl Word for Interval {
    const NOUN: &'static str = "time between puzzles";
    const ALL: &'static [Self] = &[Self::Day, Self::Week, Self::Month];

    fn word(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Week => "week",
            Self::Month => "month",
        }
    }
}
