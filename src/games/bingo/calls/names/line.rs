//! Parts a line of calls into cells, and finds the words of the deck in them.

use super::index::NameIndex;
use crate::english::quoted;
use crate::games::bingo::calls::lines::{DELIMITERS, is_game_or_round, words};
use crate::input::{limits, whole_number};
use crate::{Error, Result};

pub struct NamedLine {
    /// Counted from 1.
    pub number: usize,
    pub cells: Vec<NamedCell>,
    /// With its `#`.
    comment: String,
}

pub struct NamedCell {
    pub text: String,
    /// One, unless spaces part it: into several calls, or a call and its bullet, count or time.
    pub pieces: Vec<NamedPiece>,
    /// Empty at the end of the line.
    delimiter: String,
}

#[derive(Default)]
pub struct NamedPiece {
    pub text: String,
    /// The number of the word that this is.
    pub word: Option<u8>,
}

impl NamedPiece {
    /// What it would be to the reader of numbers.
    pub fn numbers(&self) -> Vec<Option<u32>> {
        words(&self.text, 0).iter().map(|word| word.number).collect()
    }
}

impl NamedLine {
    /// A word may have commas in it, so the longest stretch between two that is one wins.
    pub fn read(number: usize, line: &str, is_only_line: bool, index: &NameIndex) -> Result<Self> {
        let comment = line.find('#').filter(|_| !index.has_symbol(|c| c == '#'));
        let (line, comment) = line.split_at(comment.unwrap_or(line.len()));
        let ends: Vec<usize> = line.match_indices(DELIMITERS).map(|(at, _)| at).chain([line.len()]).collect();
        let (mut cells, mut start) = (Vec::new(), 0);
        while start <= line.len() {
            let later = &ends[ends.partition_point(|&end| end < start)..];
            let mut longest = None;
            for &end in later.iter().take_while(|&&end| end - start <= 4 * limits::WORD_CHARS) {
                longest = one_word(&line[start..end], index)?.map(|pieces| (pieces, end)).or(longest);
            }
            let (pieces, end) = match longest {
                Some(found) => found,
                None => (word_by_word(&line[start..later[0]], index)?, later[0]),
            };
            let text = line[start..end].trim();
            if is_only_line || text != line.trim() {
                refuse_two_readings(text, index)?;
            }
            let delimiter = line.get(end..end + 1).unwrap_or_default().into();
            cells.push(NamedCell { text: text.into(), pieces, delimiter });
            start = end + 1;
        }
        Ok(Self { number, cells, comment: comment.into() })
    }

    pub fn pieces(&self) -> impl Iterator<Item = &NamedPiece> {
        self.cells.iter().flat_map(|cell| &cell.pieces)
    }

    pub fn words(&self) -> impl Iterator<Item = &NamedPiece> {
        self.pieces().filter(|piece| piece.word.is_some())
    }

    /// Empties its piece at this `place`, from 0.
    pub fn clear(&mut self, place: usize) {
        if let Some(piece) = self.cells.iter_mut().flat_map(|cell| &mut cell.pieces).nth(place) {
            *piece = NamedPiece::default();
        }
    }

    /// With each word as its number.
    pub fn written(&self) -> String {
        let piece = |piece: &NamedPiece| piece.word.map_or(piece.text.clone(), |word| word.to_string());
        let cell =
            |cell: &NamedCell| Vec::from_iter(cell.pieces.iter().map(piece)).join(" ") + &cell.delimiter;
        String::from_iter(self.cells.iter().map(cell)) + &self.comment
    }
}

/// Whether `text` ends as "Spring term, game 2" does.
pub fn names_a_game(text: &str) -> bool {
    matches!(Vec::from_iter(text.split_whitespace())[..], [.., noun, number]
        if is_game_or_round(noun)
            && whole_number(number).is_some_and(|number| number <= limits::GAMES))
}

fn piece(text: &str, index: &NameIndex) -> Result<NamedPiece> {
    Ok(NamedPiece { text: text.trim().into(), word: index.find(text)? })
}

/// If `text` is a word, after any bullet, count or time that stands before it.
fn one_word(text: &str, index: &NameIndex) -> Result<Option<Vec<NamedPiece>>> {
    let (mut pieces, mut rest) = (Vec::new(), text.trim());
    while index.find(rest)?.is_none() {
        let is_a_mark = |mark: &str| !mark.contains(|c: char| c.is_alphabetic() || DELIMITERS.contains(&c));
        let Some((mark, more)) = rest.split_once(' ').filter(|(mark, _)| is_a_mark(mark)) else {
            return Ok(None);
        };
        pieces.push(piece(mark, index)?);
        rest = more.trim();
    }
    pieces.push(piece(rest, index)?);
    Ok(Some(pieces))
}

fn word_by_word(text: &str, index: &NameIndex) -> Result<Vec<NamedPiece>> {
    let pieces = text.split_whitespace().map(|own| piece(own, index)).collect::<Result<Vec<_>>>()?;
    if pieces.iter().all(|piece| piece.word.is_none()) || names_a_game(text) {
        return Ok(vec![NamedPiece { text: text.trim().into(), word: None }]);
    }
    if index.joins_some_of(text) {
        return Err(Error::input(format!(
            "it is not clear which calls there are in {}",
            quoted(text.trim())
        ))
        .with_hint("write each as the card has it, on a line of its own or with commas between"));
    }
    Ok(pieces)
}

/// For "salt, pepper", where the deck has that, and salt, and pepper.
fn refuse_two_readings(text: &str, index: &NameIndex) -> Result<()> {
    let is_a_word = |part: &str| !matches!(one_word(part, index), Ok(None));
    if text.contains(DELIMITERS) && !text.starts_with('"') && text.split(DELIMITERS).all(is_a_word) {
        return Err(Error::input(format!("{} could be one call or several", quoted(text)))
            .with_hint("give a call on each line"));
    }
    Ok(())
}
