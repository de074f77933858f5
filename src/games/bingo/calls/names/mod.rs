//! Writes each word of a deck as its number, so that the one reader of numbers can take the rest.
//!
//! Any number is some word's, so a stray one would mark a cell. Among words, a number must therefore
//! count the calls, or be the word's own, or plainly be a call of its own.

mod index;
mod line;
#[cfg(test)]
mod tests;

use super::CallsForm;
use super::counts::run_from_one;
use super::lines::{CallLine, CallWord, lines};
use crate::english::{likely, quoted};
use crate::error::Cause;
use crate::games::bingo::Deck;
use crate::{Error, Result};
pub use index::NameIndex;
use line::{NamedCell, NamedLine, NamedPiece, names_a_game};

/// A line of just these is a heading. Any other word is a call that was mistyped.
const HEADING_WORDS: &str = "game round call calls called order no nr n # number numbers word words item items \
                             picture pictures name clue time ball drawn";

pub struct Numbered {
    pub text: String,
    /// Whether it had words. Every number that it has now is then a call.
    pub had_words: bool,
    /// Whether a column of numbers was taken out.
    pub was_a_table: bool,
}

/// Without its `deck`, a game can be called only by number.
pub fn numbered(text: &str, deck: Option<&Deck>, form: Option<CallsForm>) -> Result<Numbered> {
    let index = deck.filter(|_| form != Some(CallsForm::Numbers)).map(NameIndex::new).unwrap_or_default();
    let is_one_line = text.lines().filter(|line| !line.trim().is_empty()).count() == 1;
    let at =
        |line: usize| move |error: Error| if is_one_line { error } else { error.at(format!("line {line}")) };
    let read = |(number, line)| NamedLine::read(number, line, is_one_line, &index).map_err(at(number));
    let lines = (1..).zip(text.lines()).map(read).collect::<Result<_>>()?;
    let mut calls = NamedCalls { lines, deck, index, are_words: form == Some(CallsForm::Words) };

    let had_words = calls.words().next().is_some();
    let had_counts = calls.clear_column(|call, _| call);
    let was_a_table = calls.clear_column(|_, word| word.into()) || had_counts;
    calls.refuse_words_that_could_be_numbers()?;
    let allows_numbers = !calls.are_words && (!had_words || !was_a_table && calls.may_mix());
    let filled = calls.filled_lines().count();
    for line in &calls.lines {
        calls.check(line, filled, allows_numbers).map_err(at(line.number))?;
    }
    let text = Vec::from_iter(calls.lines.iter().map(NamedLine::written)).join("\n");
    Ok(Numbered { text, had_words, was_a_table })
}

/// For a `text` that is no word of the deck.
pub fn unknown(text: &str, deck: Option<&Deck>) -> Error {
    let Some(deck) = deck else {
        return Error::input(format!("{} cannot be looked up, as the words are not known", quoted(text)))
            .because(Cause::DeckUnknown);
    };
    not_in(deck, text, "give each call as the card has it, on a line of its own or with commas between")
}

/// The `advice` is for when no word of the deck is near.
pub fn not_in(deck: &Deck, text: &str, advice: &str) -> Error {
    let names: Vec<String> = deck.items.iter().map(|item| item.name.to_lowercase()).collect();
    let guess = likely(text, names.iter().map(String::as_str));
    Error::input(format!("{} is not in the list", quoted(text))).with_hint(match guess {
        Some(guess) if guess != text.to_lowercase() => format!("did you mean {}?", quoted(guess)),
        _ => advice.into(),
    })
}

struct NamedCalls<'a> {
    lines: Vec<NamedLine>,
    deck: Option<&'a Deck>,
    index: NameIndex,
    /// Whether the user has said that no call is given by number.
    are_words: bool,
}

/// Whether `piece` has a number that is no word, nor that of a game.
fn is_a_number(piece: &NamedPiece) -> bool {
    piece.word.is_none() && piece.numbers().iter().any(Option::is_some) && !names_a_game(&piece.text)
}

impl NamedCalls<'_> {
    fn words(&self) -> impl Iterator<Item = &NamedPiece> {
        self.lines.iter().flat_map(NamedLine::words)
    }

    /// Those with a word or a number.
    fn filled_lines(&self) -> impl Iterator<Item = &NamedLine> {
        self.lines.iter().filter(|line| line.pieces().any(|piece| piece.word.is_some() || is_a_number(piece)))
    }

    /// Takes out a column that has on each line the number that is `expected` of its call and its one word.
    fn clear_column(&mut self, expected: impl Fn(u32, u8) -> u32) -> bool {
        let mut lines = Vec::from_iter(self.lines.iter_mut().filter(|line| line.words().next().is_some()));
        // Alone, "1 Delta" is one call, but "Delta, 1" and "1 40" are two.
        let is_a_list = |line: &NamedLine| {
            line.cells.len() > 1 || line.words().any(|word| !word.text.contains(char::is_alphabetic))
        };
        if lines.is_empty() || matches!(&lines[..], [only] if is_a_list(only)) {
            return false;
        }
        let has_it = |line: &NamedLine, call: u32, place: usize| {
            let others = line.pieces().enumerate().filter(|&(own, _)| own != place);
            let words = Vec::from_iter(others.filter_map(|(_, piece)| piece.word).take(2));
            let numbers = line.pieces().nth(place).map(NamedPiece::numbers);
            matches!(words[..], [word] if numbers == Some(vec![Some(expected(call, word))]))
        };
        let mut places = 0..lines[0].pieces().count().min(8);
        let place = places.find(|&place| (1..).zip(&lines).all(|(call, line)| has_it(line, call, place)));
        place.inspect(|&place| lines.iter_mut().for_each(|line| line.clear(place))).is_some()
    }

    /// Where the words are themselves numbers, as in sums, "12" could be either, until one can only be a word.
    fn refuse_words_that_could_be_numbers(&self) -> Result<()> {
        let is_in_range =
            |own: &Option<u32>| own.is_some_and(|own| (1..=self.index.count() as u32).contains(&own));
        let could_be =
            |piece: &NamedPiece| !piece.numbers().is_empty() && piece.numbers().iter().all(is_in_range);
        match self.words().find(|piece| piece.numbers() != [piece.word.map(u32::from)]) {
            Some(piece) if !self.are_words && self.words().all(could_be) => Err(Error::input(format!(
                "{} is both a word of the list and the number of another",
                quoted(&piece.text)
            ))
            .because(Cause::WordOrNumber)),
            _ => Ok(()),
        }
    }

    /// Whether the numbers among the words can be neither slips for words, nor counts, nor a second column.
    fn may_mix(&self) -> bool {
        let is_alone = |cell: &NamedCell| cell.pieces.len() == 1 || !cell.pieces.iter().any(is_a_number);
        let is_one_kind = |line: &NamedLine| line.words().next().is_none() || !line.pieces().any(is_a_number);
        let numbers = self.lines.iter().flat_map(NamedLine::pieces).filter(|piece| is_a_number(piece));
        !self.index.has_symbol(char::is_numeric)
            && self.lines.iter().flat_map(|line| &line.cells).all(is_alone)
            && (self.filled_lines().count() == 1 || self.lines.iter().all(is_one_kind))
            && !run_from_one(numbers.flat_map(NamedPiece::numbers))
    }

    /// There are `filled` lines in all.
    fn check(&self, line: &NamedLine, filled: usize, allows_numbers: bool) -> Result<()> {
        self.check_heading(line)?;
        // Where a word has a #, nothing is a comment.
        if let Some(piece) = line.pieces().find(|piece| piece.word.is_none() && piece.text.contains('#')) {
            return Err(unknown(&piece.text, self.deck));
        }
        if let Some(piece) = line.pieces().filter(|piece| !allows_numbers && is_a_number(piece)).last() {
            return Err(self.stray(&piece.text));
        }
        // Spaces part words only where nothing else does.
        let has_others = filled > 1 || line.cells.iter().filter(|cell| !cell.text.is_empty()).count() > 1;
        let has_several =
            |cell: &&NamedCell| cell.pieces.iter().filter(|piece| piece.word.is_some()).count() > 1;
        if let Some(cell) = line.cells.iter().find(has_several).filter(|_| has_others) {
            return Err(unknown(&cell.text, self.deck));
        }
        let could_count =
            |piece: &&NamedPiece| matches!(piece.numbers()[..], [Some(own)] if own as usize <= filled);
        match line.words().find(could_count) {
            Some(piece) if filled > 1 && line.words().count() > 1 => {
                Err(Error::input(format!("{} could be a call, or count the calls", quoted(&piece.text)))
                    .with_hint("give a call on each line; counts must run 1, 2, 3 without a gap"))
            }
            _ => Ok(()),
        }
    }

    fn stray(&self, text: &str) -> Error {
        if self.deck.is_none() {
            return unknown(text, None);
        }
        Error::input(format!("{} is not in the list, and does not number every line", quoted(text))).with_hint(
            "give every call as the card has it, or every call by its number; counts must run 1, 2, 3 without a gap",
        )
    }

    /// The reader of numbers would pass over any first line that starts without a digit.
    fn check_heading(&self, line: &NamedLine) -> Result<()> {
        let is_plain = |word: &CallWord| {
            HEADING_WORDS
                .split(' ')
                .any(|own| word.text.trim_end_matches([':', '.']).eq_ignore_ascii_case(own))
        };
        let may_be_passed_over = |seen: &CallLine| {
            !seen.words[0].text.contains(|c: char| c.is_ascii_digit()) && !seen.words.iter().all(is_plain)
        };
        let is_a_title =
            line.words().next().is_none() && line.cells.iter().any(|cell| names_a_game(&cell.text));
        match line.cells.iter().find(|cell| !cell.text.is_empty()) {
            Some(first) if !is_a_title && lines(&line.written()).iter().any(may_be_passed_over) => {
                Err(unknown(&first.text, self.deck))
            }
            _ => Ok(()),
        }
    }
}
