//! Writes each word of a deck as its number, so that the one reader of numbers can take the rest.

use std::collections::HashMap;

use super::CallsForm;
use super::lines::{DELIMITERS, words};
use crate::english::{joined, nearest, quoted};
use crate::error::Cause;
use crate::games::bingo::Deck;
use crate::input::{is_dash, limits, tidy, whole_number};
use crate::{Error, Result};

/// A line of just these, with any numbers, is a heading. Any other word is a call that was mistyped.
const HEADING_WORDS: &str = "game round call calls called order no nr n # number numbers word words item items \
                             picture pictures name clue time ball drawn";

pub struct Numbered {
    pub text: String,
    /// Whether any number stood there already, and so may count the calls or be one.
    pub had_numbers: bool,
}

/// Without its `deck`, a game can be called only by number.
pub fn numbered(text: &str, deck: Option<&Deck>, form: Option<CallsForm>) -> Result<Numbered> {
    let index = deck.filter(|_| form != Some(CallsForm::Numbers)).map(NameIndex::new).unwrap_or_default();
    let mut reader = NameReader { index, are_all_words: form == Some(CallsForm::Words), had_numbers: false };
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let read = reader.line(line).and_then(|line| check_heading(&line, deck).map(|()| line));
        lines.push(read.map_err(|error| {
            if text.trim().contains('\n') { error.at(format!("line {number}")) } else { error }
        })?);
    }
    Ok(Numbered { text: lines.join("\n"), had_numbers: reader.had_numbers })
}

/// For a `word` that is neither one of the deck nor a number of one.
pub fn unknown(word: &str, deck: Option<&Deck>) -> Error {
    let Some(deck) = deck else {
        return Error::input(format!("{} is not a number, and the words are not known", quoted(word)))
            .because(Cause::DeckUnknown);
    };
    let names: Vec<String> = deck.items.iter().map(|item| item.name.to_lowercase()).collect();
    if names.contains(&word.to_lowercase()) {
        return Error::input(format!("it is not clear which calls there are around {}", quoted(word)))
            .with_hint("give a call on each line, or put commas between them");
    }
    let guess = nearest(word, names.iter().map(String::as_str)).unwrap_or_default();
    Error::input(format!("{} is not in the list, nor a number from 1 to {}", quoted(word), names.len()))
        .with_hint(format!(
            "did you mean {}? Give a call on each line, or put commas between them",
            quoted(guess)
        ))
}

/// The reader of numbers would pass over any first line that has only words.
fn check_heading(line: &str, deck: Option<&Deck>) -> Result<()> {
    let line = line.split('#').next().unwrap_or_default();
    let words = words(line, 0);
    let is_plain = |text: &str| {
        HEADING_WORDS.split(' ').any(|own| text.trim_end_matches([':', '.']).eq_ignore_ascii_case(own))
    };
    let names_a_game = words.windows(2).any(|pair| is_game(&pair[0].text) && pair[1].number.is_some());
    match words.first() {
        Some(first)
            if first.text.contains(char::is_alphabetic)
                && !first.text.contains(|c: char| c.is_ascii_digit())
                && !names_a_game
                && !words.iter().all(|word| is_plain(&word.text)) =>
        {
            Err(unknown(
                line.split(DELIMITERS).map(str::trim).find(|piece| !piece.is_empty()).unwrap_or(line),
                deck,
            ))
        }
        _ => Ok(()),
    }
}

fn is_game(word: &str) -> bool {
    ["game", "round"].iter().any(|own| word.eq_ignore_ascii_case(own))
}

#[derive(Default)]
struct NameIndex {
    exact: HashMap<String, u8>,
    loose: HashMap<String, Vec<u8>>,
}

/// As it may be typed in a hurry: in any case, and with any kind of quote, dash or space.
fn loosely(text: &str) -> String {
    let plain = |c: char| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        c if c == '_' || is_dash(c) => '-',
        c => c,
    };
    let text = tidy(&String::from_iter(text.to_lowercase().chars().map(plain))).replace("\"\"", "\"");
    // A hyphen at either end may be a minus.
    let text = text.trim_matches(['"', ' ']);
    let is_inner = |at: usize| {
        text[..at].ends_with(char::is_alphabetic) && text[at + 1..].starts_with(char::is_alphabetic)
    };
    text.char_indices().map(|(at, c)| if c == '-' && is_inner(at) { ' ' } else { c }).collect()
}

impl NameIndex {
    fn new(deck: &Deck) -> Self {
        let mut index = Self::default();
        for (number, item) in (1..).zip(&deck.items) {
            index.exact.insert(item.name.clone(), number);
            index.loose.entry(loosely(&item.name)).or_default().push(number);
        }
        index.loose.remove("");
        index
    }

    fn find(&self, text: &str) -> Result<Option<u8>> {
        match (self.exact.get(&tidy(text)), self.loose.get(&loosely(text)).map(Vec::as_slice)) {
            (Some(&number), _) | (None, Some(&[number])) => Ok(Some(number)),
            (None, None) => Ok(None),
            (None, Some(several)) => Err(Error::input(format!(
                "{} could be number {}",
                quoted(text.trim()),
                joined(several, " or ")
            ))
            .with_hint("write it just as the card has it, or give its number")),
        }
    }
}

struct NameReader {
    index: NameIndex,
    are_all_words: bool,
    had_numbers: bool,
}

impl NameReader {
    /// A word may have commas in it, so the longest stretch between two that is one wins.
    fn line(&mut self, line: &str) -> Result<String> {
        let ends: Vec<usize> = line.match_indices(DELIMITERS).map(|(at, _)| at).chain([line.len()]).collect();
        let (mut written, mut start) = (String::new(), 0);
        while start <= line.len() {
            let later = &ends[ends.partition_point(|&end| end < start)..];
            let reach = later.partition_point(|&end| end - start <= 4 * limits::WORD_CHARS);
            let mut found = None;
            for &end in &later[..reach] {
                found = self.counted_word(&line[start..end])?.map(|text| (text, end)).or(found);
            }
            let (text, end) = match found {
                Some(found) => found,
                None if line[start..later[0]].contains('#') => {
                    let (before, comment) = line[start..].split_once('#').unwrap_or_default();
                    (format!("{} #{comment}", self.line(before)?), line.len())
                }
                None => (self.word_by_word(&line[start..later[0]])?, later[0]),
            };
            written += &text;
            written += line.get(end..end + 1).unwrap_or_default();
            start = end + 1;
        }
        Ok(written)
    }

    /// The number of the word that `text` is, after any bullet, count or time that stands before it.
    fn counted_word(&mut self, text: &str) -> Result<Option<String>> {
        if let Some(number) = self.word(text)? {
            return Ok(Some(number.to_string()));
        }
        let parts = text.trim().split_once(' ').filter(|(mark, _)| {
            !mark.contains(|c: char| c.is_alphabetic() || c == '#' || DELIMITERS.contains(&c))
        });
        let Some((mark, rest)) = parts.filter(|(_, rest)| rest.contains(char::is_alphabetic)) else {
            return Ok(None);
        };
        let Some(number) = self.word(rest)?.filter(|_| self.index.find(mark).is_ok_and(|own| own.is_none()))
        else {
            return Ok(None);
        };
        // A slip has both the number and the word.
        if mark == number.to_string() {
            return Ok(Some(mark.into()));
        }
        self.had_numbers |= mark.contains(char::is_numeric);
        Ok(Some(format!("{mark} {number}")))
    }

    /// For calls with only spaces between them. "ice cream" could be one or two, so it is left to be refused.
    fn word_by_word(&mut self, text: &str) -> Result<String> {
        let loose = format!(" {} ", loosely(text));
        let has_a_phrase =
            self.index.loose.keys().any(|name| name.contains(' ') && loose.contains(&format!(" {name} ")));
        let (own, mut written) = (Vec::from_iter(text.split_whitespace()), Vec::new());
        let is_heading = matches!(own[..], [.., game, number] if is_game(game) && whole_number(number).is_some_and(|own| own <= limits::GAMES));
        for word in own {
            let number = if has_a_phrase || is_heading { None } else { self.word(word)? };
            if number.is_none() && word.contains(char::is_numeric) && !is_heading {
                if self.are_all_words {
                    return Err(Error::input(format!("{} is not in the list", quoted(word)))
                        .with_hint("give only what the cards show"));
                }
                self.had_numbers = true;
            }
            written.push(number.map_or(word.into(), |number| number.to_string()));
        }
        Ok(written.join(" "))
    }

    /// Where the words are themselves numbers, as in sums, "12" could be either.
    fn word(&self, text: &str) -> Result<Option<u8>> {
        let Some(number) = self.index.find(text)? else { return Ok(None) };
        let as_numbers = Vec::from_iter(words(text, 0).iter().map(|word| word.number));
        let is_a_ball =
            |own: &Option<u32>| own.is_some_and(|own| (1..=self.index.exact.len() as u32).contains(&own));
        if !self.are_all_words
            && !as_numbers.is_empty()
            && as_numbers.iter().all(is_a_ball)
            && as_numbers != [Some(number.into())]
        {
            return Err(Error::input(format!(
                "{} is both in the list, as its number {number}, and the number of another",
                quoted(text.trim())
            ))
            .because(Cause::WordOrNumber));
        }
        Ok(Some(number))
    }
}
