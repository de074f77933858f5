//! What a file of pages says about itself.

use time::OffsetDateTime;

use crate::seed::Fingerprint;
use crate::{Error, Result};

const PRODUCER: &str = concat!("gridpress ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Default)]
pub struct Metadata {
    pub title: String,
    /// Seconds since 1970.
    pub date: Option<i64>,
    /// Whether to ask for two-sided printing, turned over the short edge.
    pub is_booklet: bool,
    /// An image states this as text, since what it draws cannot be searched.
    pub fingerprint: Option<Fingerprint>,
    /// Whether to leave out the name of the program.
    pub is_anonymous: bool,
}

impl Metadata {
    pub(super) fn producer(&self) -> Option<&'static str> {
        (!self.is_anonymous).then_some(PRODUCER)
    }

    /// The date, like `2023-11-14T22:13:20Z`.
    pub(super) fn moment(&self) -> Result<Option<String>> {
        let Some(seconds) = self.date else { return Ok(None) };
        let moment = OffsetDateTime::from_unix_timestamp(seconds).ok().filter(|_| seconds >= 0);
        let moment = moment.ok_or_else(|| {
            Error::input(format!("the date {seconds} is not between the years 1970 and 9999"))
                .advising("<SOURCE_DATE_EPOCH|the date> counts seconds since 1970")
        })?;
        let ((year, month, day), (hour, minute, second)) = (moment.to_calendar_date(), moment.to_hms());
        Ok(Some(format!("{year:04}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month))))
    }
}
