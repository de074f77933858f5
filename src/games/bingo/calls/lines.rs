//! Parts a text of calls into lines of words, and says what each word is.

use crate::english::joined;
use crate::input::{is_blank, is_dash, western_digit, whole_number};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const BULLETS: [char; 8] = ['*', '•', '◦', '‣', '⁃', '·', '▪', '●'];

/// A line that has something on it.
pub struct CallLine {
    /// Counted from 1.
    pub number: usize,
    /// Without its comment or bullet, and with western digits and commas.
    pub text: String,
    pub words: Vec<CallWord>,
}

#[derive(Clone, Debug)]
pub struct CallWord {
    pub line: usize,
    pub text: String,
    pub kind: WordKind,
    /// For a number or an ordinal.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordKind {
    Number,
    /// A number with a full stop: a count, or a call that ends a sentence.
    Dotted,
    /// A number that can only be a count: `1)`, `1:`, `1 -` or `1st`.
    Ordinal,
    /// A time or a date.
    Time,
    Other,
}

pub fn lines(text: &str) -> Vec<CallLine> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        for part in line.split('\r') {
            let plain: String = part.chars().map(plain_symbol).collect();
            let text = without_bullet(without_comment(&plain)).to_owned();
            let words = words(&text, number);
            if !words.is_empty() {
                lines.push(CallLine { number, text, words });
            }
        }
    }
    lines
}

fn plain_symbol(symbol: char) -> char {
    match symbol {
        '،' | '，' | '、' => ',',
        '؛' | '；' => ';',
        '।' | '。' => '.',
        '\t' => '\t',
        blank if is_blank(blank) => ' ',
        other => western_digit(other),
    }
}

/// In a header such as `#,Ball` or `Call #,Ball`, the sign names a column.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let ends_a_cell = after.trim_start_matches('"').starts_with(DELIMITERS)
        || after.trim().is_empty() && before.contains(DELIMITERS);
    if ends_a_cell && !line.contains(|c: char| c.is_ascii_digit()) { line } else { before }
}

/// A dash needs its space, or it could be a minus.
fn without_bullet(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    let after_dash = start.strip_prefix(is_dash).filter(|rest| rest.starts_with([' ', '\t']));
    after_dash.or(start.strip_prefix(BULLETS)).unwrap_or(line)
}

pub fn words(text: &str, line: usize) -> Vec<CallWord> {
    let is_gap = |c: char| c == ' ' || DELIMITERS.contains(&c) || "\"'&[]".contains(c);
    let mut words: Vec<CallWord> = Vec::new();
    for text in text.split(is_gap).filter(|text| !text.is_empty()) {
        let lower = text.to_lowercase();
        let is_pointer = text.chars().all(|c| is_dash(c) || "=:>→".contains(c));
        match words.last_mut() {
            Some(last) if last.kind == WordKind::Time && (is_pointer || is_half_of_day(&lower)) => {}
            Some(last) if last.kind == WordKind::Number && is_pointer => last.kind = WordKind::Ordinal,
            Some(last) if last.number.is_some() && lower == "and" => {}
            _ => {
                let (kind, number) = classify(&lower);
                words.push(CallWord { line, text: text.into(), kind, number });
            }
        }
    }
    words
}

fn classify(word: &str) -> (WordKind, Option<u32>) {
    let before =
        |endings: &[&str]| endings.iter().find_map(|ending| whole_number(word.strip_suffix(ending)?));
    // A spreadsheet may add decimals.
    if let Some(number) = before(&["", ".0", ".00"]) {
        return (WordKind::Number, Some(number));
    }
    if let Some(number) = before(&["."]) {
        return (WordKind::Dotted, Some(number));
    }
    if let Some(number) = before(&[")", ".)", ":", "st", "nd", "rd", "th"]) {
        return (WordKind::Ordinal, Some(number));
    }
    (if is_time_or_date(word) { WordKind::Time } else { WordKind::Other }, None)
}

/// Whether a number after `word` is that of a game or a round, and so no call.
pub fn is_game_or_round(word: &str) -> bool {
    ["game", "round"].contains(&word.to_lowercase().as_str())
}

fn is_half_of_day(word: &str) -> bool {
    ["am", "pm"].contains(&word.replace('.', "").as_str())
}

/// `19:30`, `7.30pm`, `19h30`, `25/12/2026` or `2026-12-25T19:30:05Z`.
fn is_time_or_date(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', ':']).trim_end_matches(['a', 'p', 'm', 'z']);
    let parts: Vec<&str> = word.split([':', '.', 'h', '/', '-', 't', '+']).collect();
    if !parts.iter().all(|part| whole_number(part).is_some()) {
        return false;
    }
    let is_up_to = |part: &str, most: u32| whole_number(part).is_some_and(|number| number <= most);
    match parts[..] {
        [first, _, third, ..] if first.len() == 4 || third.len() == 4 || word.contains('/') => true,
        [hour, minute, ..] => {
            is_up_to(hour, 23) && minute.len() == 2 && is_up_to(minute, 59) && !word.contains(['-', '/'])
        }
        _ => false,
    }
}

impl CallLine {
    /// The cells of a row of a table, parted at `delimiter`, or else at spaces.
    pub fn cells(&self, delimiter: Option<char>) -> Vec<String> {
        let Some(delimiter) = delimiter else {
            return self.words.iter().map(|word| word.text.clone()).collect();
        };
        let mut builder = csv::ReaderBuilder::new();
        let mut reader =
            builder.delimiter(delimiter as u8).has_headers(false).from_reader(self.text.as_bytes());
        let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
        record.iter().map(|cell| cell.trim_matches([' ', '"']).to_owned()).collect()
    }

    pub fn delimiter(&self) -> Option<char> {
        DELIMITERS.into_iter().find(|&delimiter| self.text.contains(delimiter))
    }

    pub fn has_numbers(&self) -> bool {
        self.words.iter().any(|word| word.number.is_some())
    }
}

/// The first few, for a message.
pub fn preview(calls: &[CallWord]) -> String {
    let shown = joined(calls.iter().take(6).map(|word| word.text.trim_end_matches(['.', ')', ':'])), " ");
    if calls.len() > 6 { shown + " ..." } else { shown }
}
