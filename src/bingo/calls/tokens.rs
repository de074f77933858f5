//! Parts a line of calls into tokens, and says what each is.

use crate::english::joined;
use crate::input::{is_dash, western_digit, whole_number};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// With its number, from 1.
pub type CallLine = (usize, String);

#[derive(Clone, Debug)]
pub struct Token {
    pub line: usize,
    pub text: String,
    pub kind: TokenKind,
    /// For a number or an ordinal.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Number,
    /// A number with a full stop: a count, or a call that ends a sentence.
    Dotted,
    /// A number that can only be a count: `1)`, `1:`, `1 -` or `1st`.
    Ordinal,
    /// A time or a date.
    Time,
    Other,
}

/// A dash needs its space, or it could be a minus.
pub fn without_bullet(line: &str) -> &str {
    let after_dash =
        line.strip_prefix(is_dash).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
    after_dash.or(line.strip_prefix(['*', '•', '◦', '‣', '⁃', '·', '▪', '●'])).unwrap_or(line)
}

pub fn tokens(text: &str, line: usize) -> Vec<Token> {
    let plain = |symbol: char| match symbol {
        '।' | '。' => '.',
        gap if DELIMITERS.contains(&gap) || "،，、؛；\"'&[]".contains(gap) => ' ',
        other => western_digit(other),
    };
    let mut tokens: Vec<Token> = Vec::new();
    for text in String::from_iter(without_bullet(text).chars().map(plain)).split_whitespace() {
        let lower = text.to_lowercase();
        let is_a_pointer = text.chars().all(|c| is_dash(c) || "=:>→".contains(c));
        match tokens.last_mut() {
            Some(last)
                if last.kind == TokenKind::Time
                    && (is_a_pointer || ["am", "pm"].contains(&&*lower.replace('.', ""))) => {}
            Some(last) if last.kind == TokenKind::Number && is_a_pointer => last.kind = TokenKind::Ordinal,
            Some(last) if last.number.is_some() && lower == "and" => {}
            _ => {
                let (kind, number) = classify(&lower);
                tokens.push(Token { line, text: text.into(), kind, number });
            }
        }
    }
    tokens
}

fn classify(text: &str) -> (TokenKind, Option<u32>) {
    let endings: [(TokenKind, &[&str]); 3] = [
        // A spreadsheet may add decimals.
        (TokenKind::Number, &["", ".0", ".00"]),
        (TokenKind::Dotted, &["."]),
        (TokenKind::Ordinal, &[")", ".)", ":", "st", "nd", "rd", "th"]),
    ];
    let number =
        |endings: &[&str]| endings.iter().find_map(|ending| whole_number(text.strip_suffix(ending)?));
    let numbered = endings.into_iter().find_map(|(kind, endings)| Some((kind, Some(number(endings)?))));
    numbered.unwrap_or((if is_time_or_date(text) { TokenKind::Time } else { TokenKind::Other }, None))
}

/// `19:30`, `7.30pm`, `19h30`, `25/12/2026` or `2026-12-25T19:30:05Z`.
pub fn is_time_or_date(text: &str) -> bool {
    let text = text.trim_matches(['(', ')', ':']).trim_end_matches(['a', 'p', 'm', 'z']);
    let parts = Vec::from_iter(text.split([':', '.', 'h', '/', '-', 't', '+']));
    let is_up_to = |part: &str, most: u32| whole_number(part).is_some_and(|number| number <= most);
    match parts[..] {
        _ if !parts.iter().all(|part| whole_number(part).is_some()) => false,
        [first, _, third, ..] if first.len() == 4 || third.len() == 4 || text.contains('/') => true,
        [hour, minute, ..] => {
            is_up_to(hour, 23) && minute.len() == 2 && is_up_to(minute, 59) && !text.contains(['-', '/'])
        }
        _ => false,
    }
}

/// The first few, for a message.
pub fn preview(calls: &[Token]) -> String {
    let shown = joined(calls.iter().take(6).map(|token| token.text.trim_end_matches(['.', ')', ':'])), " ");
    if calls.len() > 6 { shown + " ..." } else { shown }
}
