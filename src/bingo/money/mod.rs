//! Amounts as people write them, shared out to the smallest coin.

mod currency;
mod sums;

pub use sums::{OneCurrency, Sum, is_no_amount, is_of_a_total};

use std::fmt;

use crate::english::{grouped, joined};
use crate::input::{is_dash, western_digit};
use currency::Currency;

/// In lower case: currencies and coins with nothing smaller, and currencies of a thousand parts.
const WHOLE: &[&str] = &[
    "¥", "￥", "円", "jpy", "yen", "₩", "원", "krw", "₫", "vnd", "ft", "huf", "rp", "idr", "clp", "isk",
    "cfa", "fcfa", "xof", "xaf", "p", "pence", "c", "¢", "cents",
];
const THOUSANDTHS: &[&str] = &["kd", "kwd", "bd", "bhd", "omr", "jd", "jod", "tnd", "lyd"];
/// After a number, these make it stand for another.
const SCALES: &[&str] = &["k", "m", "lakh", "lakhs", "crore", "million", "%"];

#[derive(Clone, Debug, PartialEq)]
struct Money {
    before: String,
    after: String,
    coins: u64,
    /// A unit is 10 to this power of the coins.
    decimals: u32,
    point: char,
    thousands: Option<char>,
    shows_decimals: bool,
}

/// How finely an amount is shared.
#[derive(Clone, Copy, PartialEq)]
pub enum Coins {
    /// Only into coins that exist.
    Real,
    /// To a hundredth of most currencies, as in a round of format 1.
    Nominal,
}

/// What `each` of so many `winners` gets of an `amount`, and what is left over if anything is. `None` if it is no plain amount.
pub fn share_out(amount: &str, winners: usize, coins: Coins) -> Option<(String, Option<String>)> {
    if winners <= 1 {
        return Some((amount.into(), None));
    }
    let (money, winners) = (Money::parse(amount)?, winners as u64);
    let coin = if coins == Coins::Real { money.smallest_coin() } else { 1 };
    let (each, part) =
        (money.coins / winners / coin * coin, |coins: u64| Money { coins, ..money.clone() }.to_string());
    Some((part(each), Some(money.coins - each * winners).filter(|&left| left > 0).map(part)))
}

/// Whether `text` is a figure in a known currency and no more, as "£20" and "£20 cash" are, and "2 bottles" is not.
pub fn is_money(text: &str) -> bool {
    let is_bare =
        |money: &Money| money.words().filter(|word| !word.eq_ignore_ascii_case("cash")).count() == 1;
    Money::parse(text).is_some_and(|money| money.known_currency().is_some() && is_bare(&money))
}

/// "£12.50 + 3 €": a sum for each currency, and then whatever is no plain amount.
pub fn total_of<'a>(amounts: impl IntoIterator<Item = &'a str>) -> String {
    let (mut sums, mut others) = (Vec::<Money>::new(), Vec::new());
    for amount in amounts {
        let Some(money) = Money::parse(amount) else {
            others.push(amount.to_owned());
            continue;
        };
        match sums.iter_mut().find(|sum| sum.currency() == money.currency()) {
            Some(sum) => sum.coins = sum.coins.saturating_add(money.coins),
            None => sums.push(money),
        }
    }
    joined(sums.iter().map(Money::to_string).chain(others), " + ")
}

impl Money {
    fn parse(text: &str) -> Option<Self> {
        let text: String = text.trim().chars().map(western_digit).collect();
        let (start, last) =
            (text.find(|c: char| c.is_ascii_digit())?, text.rfind(|c: char| c.is_ascii_digit())?);
        let (before, number, after) = (&text[..start], &text[start..=last], &text[last + 1..]);
        // "500/-" and "20.–" say that there are no coins.
        let after =
            after.strip_prefix(['/', '.', ',']).and_then(|rest| rest.strip_prefix(is_dash)).unwrap_or(after);
        let is_named = |names: &[&str]| {
            let names_it = |word: &str| names.contains(&word.trim_end_matches('.').to_lowercase().as_str());
            before.split_whitespace().chain(after.split_whitespace().take(1)).any(names_it)
        };
        let starts_with_a_point =
            before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
        if is_named(SCALES) || starts_with_a_point || after.contains(char::is_numeric) {
            return None;
        }
        let usual_decimals = if is_named(WHOLE) {
            0
        } else if is_named(THOUSANDTHS) {
            3
        } else {
            2
        };

        let is_a_fraction = |&at: &usize| {
            (1..=usual_decimals.max(2)).contains(&(number.len() - at - 1))
                && !number[..at].contains(&number[at..=at])
        };
        let at = number.rfind(['.', ',']).filter(is_a_fraction);
        let (whole, fraction) = at.map_or((number, ""), |at| (&number[..at], &number[at + 1..]));
        let (decimals, thousands) =
            (usual_decimals.max(fraction.len()), whole.chars().find(|c| !c.is_ascii_digit()));
        let is_continental = thousands == Some('.') || thousands != Some(',') && after.contains('€');
        Some(Self {
            before: before.into(),
            after: after.into(),
            coins: format!("{}{fraction:0<decimals$}", ungrouped(whole)?).parse().ok()?,
            decimals: decimals as u32,
            point: at.and_then(|at| number[at..].chars().next()).unwrap_or(if is_continental {
                ','
            } else {
                '.'
            }),
            thousands,
            shows_decimals: at.is_some(),
        })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.before.split_whitespace().chain(self.after.split_whitespace())
    }

    /// The words beside the figure. That after it comes first, as it tells more in "$10 CAD".
    fn signs(&self) -> impl Iterator<Item = &str> {
        self.after.split_whitespace().next().into_iter().chain(self.before.split_whitespace().last())
    }

    fn known_currency(&self) -> Option<&'static Currency> {
        self.signs().find_map(Currency::named)
    }

    /// In its own `coins`.
    fn smallest_coin(&self) -> u64 {
        self.known_currency().map_or(1, |currency| currency.coin * 10_u64.pow(self.decimals) / 1000).max(1)
    }

    fn currency(&self) -> (String, u32) {
        (
            String::from_iter(self.words().filter(|word| !word.eq_ignore_ascii_case("cash"))).to_lowercase(),
            self.decimals,
        )
    }
}

/// The digits of a whole number, if its groups are of three, or of two as in India.
fn ungrouped(whole: &str) -> Option<String> {
    let groups = Vec::from_iter(whole.split(|c: char| c.is_whitespace() || ".,'’".contains(c)));
    let is_grouped = match groups[..] {
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    is_grouped.then(|| groups.concat())
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, width) = (10_u64.pow(self.decimals), self.decimals as usize);
        let whole = grouped(self.coins / unit).replace(',', &String::from_iter(self.thousands));
        write!(f, "{}{whole}", self.before)?;
        if self.shows_decimals || !self.coins.is_multiple_of(unit) {
            write!(f, "{}{:0width$}", self.point, self.coins % unit)?;
        }
        f.write_str(&self.after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_shared_to_the_smallest_coin() {
        for (amount, winners, each, left) in [
            ("£10", 3, "£3.33", Some("£0.01")),
            ("£10", 2, "£5", None),
            ("£10.5", 2, "£5.25", None),
            ("10.00", 2, "5.00", None),
            ("7,50 €", 4, "1,87 €", Some("0,02 €")),
            ("10 €", 3, "3,33 €", Some("0,01 €")),
            ("10.000 €", 3, "3.333,33 €", Some("0,01 €")),
            ("1\u{202f}000,10 €", 2, "500,05 €", None),
            ("$1,000", 7, "$142.85", Some("$0.05")),
            ("Rs. 1,00,000/-", 3, "Rs. 33,333", Some("Rs. 1")),
            ("₹500", 3, "₹166", Some("₹2")),
            ("CHF 100", 3, "CHF 33.30", Some("CHF 0.10")),
            ("$10 CAD", 3, "$3.30 CAD", Some("$0.10 CAD")),
            ("1000 Ft", 3, "330 Ft", Some("10 Ft")),
            ("Rs.५००", 2, "Rs.250", None),
            ("CHF 1'000.–", 3, "CHF 333.30", Some("CHF 0.10")),
            ("¥1,000", 3, "¥333", Some("¥1")),
            ("50p", 3, "16p", Some("2p")),
            ("KD 1.500", 7, "KD 0.214", Some("KD 0.002")),
            ("£1k", 1, "£1k", None),
        ] {
            assert_eq!(
                share_out(amount, winners, Coins::Real),
                Some((each.into(), left.map(String::from))),
                "{amount}"
            );
        }
        for unclear in [
            "£1k",
            "2 lakh",
            "50%",
            "$.50",
            "£0.500",
            "1,0000",
            "1.2.3",
            "5 10",
            "£5½",
            "99999999999999999999",
        ] {
            assert_eq!(share_out(unclear, 2, Coins::Real), None, "{unclear}");
        }
    }

    #[test]
    fn a_round_of_format_1_shares_to_the_hundredth() {
        assert_eq!(share_out("₹500", 3, Coins::Nominal), Some(("₹166.66".into(), Some("₹0.02".into()))));
    }

    #[test]
    fn money_is_told_from_other_prizes() {
        assert!(["£20", "£20 cash", "100 zł", "7,50 €", "Rs. 500/-"].into_iter().all(is_money));
        assert!(!["2 bottles", "a £20 voucher", "20", "£1k"].into_iter().any(is_money));
    }

    #[test]
    fn totals_keep_currencies_apart() {
        assert_eq!(total_of(["£10", "3,50 €", "£ 3.33", "£1k", "€1"]), "£13.33 + 4,50 € + £1k");
    }
}
