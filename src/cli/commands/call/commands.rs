//! The commands that the host types.

use crate::bingo::starts_with_a_column;
use crate::english::{likely, quoted};
use crate::input::{is_blank, tidy, western_digit, whole_number};
use crate::play::sales::{Goods, Sale};
use crate::play::{Claimed, Instruction, NextRound, Night, PaidTo};
use crate::seed::{Citation, TypedSerial};
use crate::{Error, Result};

pub const HELP: &str = "  start [GAME]               close sales, open the next round, show its seal
  start [GAME] for PRIZE [MONEY]
                             the same, for one prize alone
  mix WORDS                  the room's words, once, before the first ball
  draw, or Enter             the next ball
  47, or call WORD           with --manual: what came out of the cage
  undo [NOTE]                take the last ball back
  17-3, check SERIAL|NAME [PRIZE]
                             judge a claim
  award [SERIAL...] [PRIZE] [for NAME]
                             pay the good claims just checked, or those named
  out, in SERIAL             bar a ticket for the round, or take that back
  skip PRIZE                 go on without giving it
  reopen PRIZE [NOTE]        take an award or a skip back
  end, abandon REASON        close the round, and reveal its secret
Between rounds:
  sold [books|sheets|tickets] RANGES [SELLER] [for BUYER]
  return RANGES              take a sale back
  void, unvoid SERIALS       take tickets out of play, or back
  list FILE                  add the list of a top-up
  start raffle               seal a raffle among the sold books; then mix WORDS
  raffle [PRIZE]             draw its next winner
At any time:
  note TEXT                  write something in the record
  board, help, quit
";

const NAMES: &[&str] = &[
    "start", "mix", "draw", "call", "undo", "check", "award", "out", "in", "skip", "reopen", "end",
    "abandon", "sold", "return", "void", "unvoid", "list", "raffle", "note", "board", "help", "quit",
];

pub enum HostCommand {
    Night(Instruction),
    Help,
    Quit,
}

/// `line` is not empty.
pub fn read(line: &str, night: &Night) -> Result<HostCommand> {
    let (name, rest) = first_word(line);
    let (name, said) = (name.to_lowercase(), Some(rest.to_owned()).filter(|rest| !rest.is_empty()));
    let needed = |example: &str| {
        said.clone().ok_or_else(|| {
            Error::input(format!("`{name}` needs more")).with_hint(format!("type it like `{name} {example}`"))
        })
    };
    Ok(HostCommand::Night(match name.as_str() {
        "draw" | "end" | "board" | "quit" | "exit" if said.is_some() => {
            return Err(Error::input(format!("`{name}` takes nothing after it"))
                .with_hint(format!("type `{name}` alone")));
        }
        "help" | "?" => return Ok(HostCommand::Help),
        "quit" | "exit" => return Ok(HostCommand::Quit),
        "start" if rest.eq_ignore_ascii_case("raffle") => Instruction::SealRaffle,
        "start" => start(rest, night)?,
        "raffle" => Instruction::Raffle { prize: said },
        "mix" => Instruction::Mix(needed("plum pudding")?),
        "draw" => Instruction::Draw,
        "call" => Instruction::Call(needed("47")?),
        "undo" => Instruction::Undo { note: said },
        "check" => claim(&needed("17-3")?, night)?,
        "out" => Instruction::Out(serial(&needed("17-3")?)?),
        "in" => Instruction::In(serial(&needed("17-3")?)?),
        "award" => award(rest)?,
        "skip" => Instruction::Skip { prize: needed("line")? },
        "reopen" => {
            let (prize, note) =
                longest_start(&needed("line a second claim")?, |name| night.prize_named(name))?;
            Instruction::Reopen { prize, note }
        }
        "end" => Instruction::End,
        "abandon" => Instruction::Abandon { reason: needed("the lights failed")? },
        "sold" => sale(&needed("1-80 Ann")?)?,
        "return" | "returned" => sale_taken_back(&needed("books 31-40")?)?,
        "void" => Instruction::Void(figures(&needed("8-4,12")?).parse()?),
        "unvoid" => Instruction::Unvoid(figures(&needed("8-4,12")?).parse()?),
        "list" => Instruction::List(unquoted(&needed("more.seeds.csv")?).into()),
        "note" => Instruction::Note(needed("the interval was at nine")?),
        "board" => Instruction::Board,
        _ => bare(line, night)?,
    }))
}

fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    (first, rest.trim_matches(is_blank))
}

/// Tidied, and in western digits.
fn figures(text: &str) -> String {
    tidy(text).chars().map(western_digit).collect()
}

/// A file that is dragged onto a terminal comes between quotes.
fn unquoted(path: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| path.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(path)
}

/// What the most words at the start of `text` come to, and the rest. If none do, the error is that of the first word.
fn longest_start<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<(T, Option<String>)> {
    let (text, mut failure) = (tidy(text), None);
    for end in text.match_indices(' ').map(|(at, _)| at).chain([text.len()]).rev() {
        match read(&text[..end]) {
            Ok(found) => {
                return Ok((found, Some(text[end..].trim().to_owned()).filter(|rest| !rest.is_empty())));
            }
            Err(error) => failure = Some(error),
        }
    }
    Err(failure.unwrap_or_else(|| Error::input("there is nothing to read")))
}

fn start(text: &str, night: &Night) -> Result<Instruction> {
    let (text, number) = (tidy(text), |word: &str| whole_number(&figures(word)));
    let (unit, rest) = first_word(&text);
    let (unit, rest) = match unit.to_lowercase() {
        unit if unit == "round" || unit == "game" => (unit, rest),
        _ => (String::new(), text.as_str()),
    };
    let (first, after) = first_word(rest);
    let (game, wanted) = (number(first), if number(first).is_some() { after } else { rest });
    let no_game = || {
        Error::input(format!("{} is not a game's number, or a prize", quoted(&text)))
            .with_hint("type `start`, `start 3`, `start round 7` or `start for full house £20`")
    };
    match (unit.as_str(), game, wanted) {
        ("", None, "") => Ok(Instruction::Start(NextRound::InTurn)),
        ("round", Some(round), "") => Ok(Instruction::Start(NextRound::Round(round))),
        (_, Some(game), "") => Ok(Instruction::Start(NextRound::Game(game))),
        ("round", ..) | ("game", None, _) => Err(no_game()),
        _ => {
            let read = |text: &str| longest_start(text, |name| night.any_prize_named(name));
            let (prize, reward) = match first_word(wanted) {
                (word, rest) if word.eq_ignore_ascii_case("for") => read(rest)?,
                _ => read(wanted).map_err(|_| no_game())?,
            };
            Ok(Instruction::StartFor { game, prize, reward })
        }
    }
}

/// One that is typed, or in a ticket's code.
fn serial(text: &str) -> Result<TypedSerial> {
    figures(text).parse::<Citation>()?.serial().map_or_else(|| text.parse(), Ok)
}

fn claim(text: &str, night: &Night) -> Result<Instruction> {
    let (cited, prize) = longest_start(text, |start| night.knows(start).map(|()| start.to_owned()))?;
    match prize.as_deref().map(|prize| night.prize_named(prize)) {
        // What is no prize may be the rest of another person's name.
        Some(Err(_)) if matches!(Claimed::typed(&cited)?, Claimed::Holder(_)) => {
            Ok(Instruction::Check { cited: text.into(), prize: None })
        }
        _ => Ok(Instruction::Check { cited, prize }),
    }
}

/// Serials and a prize, and then perhaps `for` and a name. More serials may follow, each with its own `for`.
fn award(text: &str) -> Result<Instruction> {
    let text = tidy(text);
    let words = Vec::from_iter(text.split(' ').filter(|word| !word.is_empty()));
    let mut parts = words.split(|word| word.eq_ignore_ascii_case("for")).peekable();
    let (mut named, prize) = tickets_and_prize(parts.next().unwrap_or_default())?;
    let (mut names, mut whose) = (Vec::new(), named.clone());
    while let Some(part) = parts.next() {
        let is_a_ticket = |word: &&str| parts.peek().is_some() && figures(word).parse::<Citation>().is_ok();
        let (name, next) = part.split_at(part.iter().position(is_a_ticket).unwrap_or(part.len()));
        let name =
            name.strip_suffix(&["and"]).unwrap_or(name).join(" ").trim_end_matches([',', ';']).to_owned();
        let (next, rest) = tickets_and_prize(next)?;
        if name.is_empty()
            || rest.is_some()
            || parts.peek().is_some() && (next.is_empty() || whose.is_empty())
        {
            return Err(Error::input("it is not clear who is paid")
                .with_hint("type it like `award for Asha`, or `award 17-3 for Asha 20-1 for Dev`"));
        }
        let tickets =
            if whose.is_empty() { vec![None] } else { whose.iter().map(|cited| cited.serial()).collect() };
        names.extend(tickets.into_iter().map(|ticket| PaidTo { ticket, name: name.clone() }));
        named.extend(&next);
        whose = next;
    }
    Ok(Instruction::Award { named, prize, names })
}

/// Each word is a serial or a seed, and a seed after a serial goes with it, as in a ticket's code. The rest is the prize.
fn tickets_and_prize(words: &[&str]) -> Result<(Vec<Citation>, Option<String>)> {
    let (words, mut named) = (words.iter().flat_map(|word| word.split([',', ';'])), Vec::new());
    let mut words = words.filter(|word| !word.is_empty() && *word != "and").peekable();
    while let Some(word) = words.next_if(|word| {
        figures(word).contains(|c: char| c.is_ascii_digit())
            && (figures(word).parse::<Citation>().is_ok() || !word.starts_with(char::is_alphabetic))
    }) {
        match (named.last_mut(), figures(word).parse()?) {
            (Some(last @ &mut Citation::Serial(serial)), Citation::Seed(seed)) => {
                *last = Citation::Both(serial, seed)
            }
            (_, cited) => named.push(cited),
        }
    }
    Ok((named, Some(Vec::from_iter(words).join(" ")).filter(|prize| !prize.is_empty())))
}

/// The goods at the start of `text`, the rest of it, and whether bare numbers may be of books.
fn goods(text: &str) -> Result<(Goods, Option<String>, bool)> {
    let (unit, rest) = first_word(text);
    let ranges =
        |text: &str, read: fn(&str) -> Result<Goods>| longest_start(text, |start| read(&figures(start)));
    let ((goods, people), may_be_books) = match unit.to_lowercase().trim_end_matches('s') {
        "book" => (ranges(rest, |text| text.parse().map(Goods::Books))?, false),
        "sheet" => (ranges(rest, |text| text.parse().map(Goods::Sheets))?, false),
        "ticket" | "card" => (ranges(rest, |text| text.parse().map(Goods::Serials))?, false),
        _ => (
            ranges(text, |text| {
                text.parse()
                    .map(Goods::Sheets)
                    .or_else(|error| text.parse().map(Goods::Serials).or(Err(error)))
            })?,
            true,
        ),
    };
    Ok((goods, people, may_be_books))
}

fn sale_taken_back(text: &str) -> Result<Instruction> {
    match goods(text)? {
        (goods, None, may_be_books) => {
            Ok(Instruction::Sold { sale: Sale { is_return: true, ..goods.into() }, may_be_books })
        }
        (_, Some(rest), _) => Err(Error::input(format!("{} is not a range", quoted(&rest)))
            .with_hint("give only what comes back, as in `return books 31-40,45`")),
    }
}

fn sale(text: &str) -> Result<Instruction> {
    let (goods, people, may_be_books) = goods(text)?;
    let people = format!(" {}", people.unwrap_or_default());
    let (seller, name) = people.split_once(" for ").unwrap_or((&people, ""));
    // What looks like more of the ranges must not be dropped into a name.
    let (start, _) = first_word(seller.trim());
    if start.contains(char::is_numeric)
        || start.starts_with(|c: char| !c.is_alphabetic())
        || ["to", "and"].contains(&start)
    {
        return Err(Error::input(format!("{} is neither a range nor a seller", quoted(seller.trim())))
            .with_hint("put commas between ranges, as in `sold 1-80,95 Ann`; a buyer comes after `for`"));
    }
    let [seller, name] = [seller.strip_prefix(" by ").unwrap_or(seller), name]
        .map(|who| Some(tidy(who)).filter(|who| !who.is_empty()));
    Ok(Instruction::Sold { sale: Sale { name, seller, ..goods.into() }, may_be_books })
}

/// A ball, or a claim. A bare number is never a serial.
fn bare(line: &str, night: &Night) -> Result<Instruction> {
    let text = figures(line);
    let is_a_number =
        |word: &str| word.trim_matches(|c: char| c.is_ascii_punctuation()).parse::<u64>().is_ok();
    if is_a_number(&text) || starts_with_a_column(&text, night.deal()) {
        return Ok(Instruction::Call(line.into()));
    }
    let (first, rest) = first_word(&text);
    if is_a_number(first) {
        return Err(Error::input(format!(
            "{} could be balls or a claim",
            quoted(&format!("{first} {rest}"))
        ))
        .with_hint("give one ball a line; a claim is like `17-3` or `check 17`"));
    }
    if text.contains(|c: char| c.is_ascii_digit())
        && (claim(line, night).is_ok() || !first.starts_with(char::is_alphabetic))
    {
        return claim(line, night);
    }
    let guess = likely(first, NAMES.iter().copied()).map(|name| format!("did you mean `{name}`? "));
    let word = (night.is_manual() && night.deal().balls().is_none())
        .then(|| "a word is typed as `call WORD`; ".into());
    Err(Error::input(format!("there is no command {}", quoted(first)))
        .with_hint(guess.or(word).unwrap_or_default() + "`help` lists the commands"))
}
