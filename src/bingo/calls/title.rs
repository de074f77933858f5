//! A line above the calls, and the game that it says they are of.

use super::tokens::is_time_or_date;
use crate::input::table::{place_in, plain_words};
use crate::input::{limits, western_digit, whole_number};
use crate::language::month_named;

const GAME: &str = "game partie jeu partita gioco juego partida spiel खेल गेम";
const ROUND: &str = "round manche ronda runde turno राउंड दौर";

/// Each counts from 1, and the first two stand before their noun too.
const NUMBERS: [&str; 9] = [
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "premiere deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme dixieme",
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
    "un deux trois quatre cinq six sept huit neuf dix",
    "uno due tre quattro cinque sei sette otto nove dieci",
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "eins zwei drei vier funf sechs sieben acht neun zehn",
    "एक दो तीन चार पाँच छह सात आठ नौ दस",
];

#[derive(Default)]
pub struct Title {
    pub game: Option<u32>,
    pub round: Option<u32>,
    pub has_date: bool,
}

impl Title {
    /// `None` if `line` has anything that could be a call, even one that was spelt out or mistyped.
    pub fn read(line: &str) -> Option<Self> {
        let (mut title, mut words) = (Self::default(), Vec::new());
        let line = String::from_iter(line.to_lowercase().chars().map(western_digit));
        for part in line.split([',', ';', '\t', '|', '(', ')', '–', '—']).flat_map(|part| part.split(" - "))
        {
            words.extend(title.words_but_dates(part));
        }
        let is_spelt = |word: &String| {
            place_in(NUMBERS[2], word)
                .or(place_in("thirty forty fifty sixty seventy eighty ninety", word))
                .is_some()
        };
        let has_words = words.iter().any(|word| word.contains(char::is_alphabetic));
        (title.game, title.round) = (take_number(GAME, &mut words), take_number(ROUND, &mut words));
        take_number("week session", &mut words);
        let could_be_a_call = |word: &String| whole_number(word).is_some_and(|number| number < 1000);
        ((has_words || title.has_date)
            && !words.first().is_some_and(is_spelt)
            && !words.iter().any(could_be_a_call))
        .then_some(title)
    }

    /// Digits and letters are parted, as in "game2" and "2nd".
    fn words_but_dates(&mut self, text: &str) -> Vec<String> {
        let mut spaced = String::new();
        // A prize is no call.
        for word in text.split_whitespace().filter(|word| !word.contains(['£', '$', '€', '₹'])) {
            if is_time_or_date(word) || word.strip_suffix("pm").and_then(whole_number).is_some() {
                self.has_date |= word.matches(['/', '-', '.']).count() > 1;
                continue;
            }
            for symbol in word.replace('/', " of ").chars().chain([' ']) {
                spaced.extend(
                    (symbol.is_ascii_digit() != spaced.ends_with(|c: char| c.is_ascii_digit()))
                        .then_some(' '),
                );
                spaced.push(symbol);
            }
        }
        let mut words = plain_words(&spaced);
        let is_a_day = |word: &String| whole_number(word).is_some_and(|number| number <= 31);
        if let Some(month) =
            words.iter().position(|word| words.len() > 1 && word.len() > 2 && month_named(word).is_some())
        {
            let start = words[..month].iter().rposition(|word| place_in("st nd rd th er of", word).is_none());
            let after = words
                .get(month + 1)
                .is_some_and(|word| whole_number(word).is_some_and(|number| number <= 31 || number > 999));
            // In "Game 2 Jan 4", the day is the later.
            let is_of_a_game = |day: usize| {
                day > 0
                    && place_in(GAME, &words[day - 1]).is_some()
                    && words.get(month + 1).is_some_and(is_a_day)
            };
            let day = start.filter(|&day| is_a_day(&words[day]) && !is_of_a_game(day));
            if day.is_some() || after {
                self.has_date = true;
                words.drain(day.unwrap_or(month)..=month + usize::from(after));
            }
        }
        words
    }
}

/// The number in "game 2", "game no. two", "2nd game" or "game 2 of 6", which is taken out of the `words`.
fn take_number(nouns: &str, words: &mut Vec<String>) -> Option<u32> {
    words.retain(|word| place_in("no nr n num number numero", word).is_none());
    let number = |word: &str, lists: &[&str]| {
        whole_number(word)
            .or(lists.iter().find_map(|list| place_in(list, word)))
            .filter(|&own| own <= limits::GAMES)
    };
    let (own, range) =
        (0..words.len()).filter(|&at| place_in(nouns, &words[at]).is_some()).find_map(|at| {
            let after = match &words[at + 1..] {
                [own, of, all, ..] if of == "of" && number(all, &NUMBERS).is_some() => {
                    number(own, &NUMBERS).zip(Some(at..at + 4))
                }
                [own, ..] => number(own, &NUMBERS).zip(Some(at..at + 2)),
                [] => None,
            };
            after.or(match &words[..at] {
                [.., own, ending] if place_in("st nd rd th e eme a", ending).is_some() => {
                    number(own, &[]).zip(Some(at - 2..at))
                }
                [.., own] => NUMBERS[..2].iter().find_map(|list| place_in(list, own)).zip(Some(at - 1..at)),
                [] => None,
            })
        })?;
    words.drain(range);
    Some(own)
}
