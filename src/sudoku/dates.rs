//! The dates of puzzles that appear every day, week or month.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use crate::english::{capitalised, quoted};
use crate::input::table::plain_words;
use crate::input::{Keyword, serde_as_text, western_digit, whole_number};
use crate::language::{Language, month_named};
use crate::{Error, Result};

/// It is written with the year first, since 03/04 is in March to some and in April to others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(Date);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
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
        let hint = "write it like 4 Jan 2027, or 2027-01-04";
        let mut readings = readings(text);
        readings.dedup();
        match readings[..] {
            [only] => Ok(Self(only)),
            [one, other] => {
                Err(Error::input(format!("{} could be {} or {}", quoted(text), Self(one), Self(other)))
                    .with_hint(hint))
            }
            _ => Err(Error::input(format!("{} is not a date", quoted(text))).with_hint(hint)),
        }
    }
}

/// Every date that `text` could be. Its year has four digits, and a weekday must be the right one.
fn readings(text: &str) -> Vec<Date> {
    let text = String::from_iter(text.trim().chars().map(western_digit));
    let mut words = match whole_number(&text).filter(|_| text.len() == 8) {
        Some(_) => [&text[..4], &text[4..6], &text[6..]].map(String::from).into(),
        None => plain_words(&text),
    };
    words.retain(|word| !["of", "de", "the"].contains(&word.as_str()));
    let weekday = (words.len() == 4).then(|| words.remove(0));
    let date = |year: &String, month: &String, day: &String| {
        let year = whole_number(year).filter(|_| year.len() == 4)?;
        let month = Month::try_from(month.parse().ok().or_else(|| month_named(month))?).ok()?;
        let day = ["st", "nd", "rd", "th", "er", ""]
            .iter()
            .find_map(|ending| day.strip_suffix(ending)?.parse().ok())?;
        let date = Date::from_calendar_date(year as i32, month, day).ok()?;
        weekday
            .as_ref()
            .is_none_or(|own| date.weekday().to_string().to_lowercase().starts_with(own))
            .then_some(date)
    };
    let [a, b, c] = &words[..] else { return Vec::new() };
    [date(a, b, c), date(c, b, a), date(c, a, b)].into_iter().flatten().collect()
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl Keyword for Interval {
    const NOUN: &'static str = "time between puzzles";
}
