//! Takes off what a caller says before a number: the B of "B 4", or the red of "red 4".

use super::tokens::DELIMITERS;
use crate::bingo::Balls;
use crate::english::quoted;
use crate::input::{is_dash, whole_number};
use crate::{Error, Result};

/// A letter that is not its number's shows a slip in one of them, and is refused.
pub fn stripped(line: &str, balls: Option<Balls>) -> Result<String> {
    let Some(balls) = balls else { return Ok(line.into()) };
    let (mut text, mut rest) = (String::new(), line);
    while let Some(next) = rest.chars().next() {
        let starts_a_word = !text.ends_with(char::is_alphanumeric);
        let Some((name, gap, digits, after)) = named_number(rest, balls).filter(|_| starts_a_word) else {
            text.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let number = whole_number(digits).filter(|number| (1..=balls.count().into()).contains(number));
        let own =
            number.and_then(|number| balls.named_column(number as u8)).map(|at| balls.column_names()[at]);
        if let Some(own) = own.filter(|&own| own != name) {
            let said = quoted(&rest[..rest.len() - after.len()]);
            return Err(Error::input(format!("{said} is no ball, as {digits} goes with {own}"))
                .with_hint("check it against the board"));
        }
        // A letter in a column of its own leaves that column empty.
        (text, rest) = (text + &gap.replace(is_dash, "") + digits, after);
    }
    Ok(text)
}

/// If `text` starts with a column's name and digits: those two with the gap between them, and the rest.
pub fn named_number(text: &str, balls: Balls) -> Option<(&'static str, &str, &str, &str)> {
    let starts_it =
        |name: &&&str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let name = balls.column_names().iter().find(starts_it)?;
    let rest = text[name.len()..].trim_start_matches(|c| c == ' ' || is_dash(c) || DELIMITERS.contains(&c));
    let gap = &text[name.len()..text.len() - rest.len()];
    let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    (!digits.is_empty()).then_some((name, gap, digits, after))
}
