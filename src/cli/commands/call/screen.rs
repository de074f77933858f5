//! The host's screen: the last ball large, the board, the last few calls and the prize. It fits 80 by 24.

use anstream::adapter::strip_str;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::bingo::{Balls, Deck};
use crate::english::{counted, harmless, joined};
use crate::play::{HallBoard, Night};

const WIDTH: usize = 80;
/// Of the part beside the board.
const BALL_WIDTH: usize = 28;
const LAST_CALLS: u8 = 5;
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// Row by row, the digits 0 to 9.
const DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

pub fn draw(night: &Night) -> String {
    let Some(board) = night.board() else { return "No round has been played yet.\n".into() };
    let over = if board.is_open { "" } else { " (over)" };
    let mut lines = vec![format!("{BOLD}{}{over}{BOLD:#}", harmless(&board.heading())), String::new()];
    lines.extend(match (board.deal.balls(), &board.deck) {
        (Some(balls), _) => side_by_side(&last_ball(&board), &numbers(&board, balls)),
        (None, deck) => [words(&board, deck.as_deref()), last_ball(&board)].concat(),
    });
    lines.push(String::new());
    lines.extend(
        facts(&board, night.one_away()).iter().map(|(name, value)| format!("{name:<7} {}", harmless(value))),
    );
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// `text` with its long lines broken at spaces, but for those of a drawing.
pub fn wrapped(text: &str) -> String {
    let width = |text: &str| strip_str(text).to_string().width();
    let mut out = String::new();
    for line in text.lines() {
        let (is_drawing, mut used) = (line.contains(['│', '┼', '┿']), 0);
        for word in line.split_inclusive(' ') {
            if used > 0 && used + width(word) > WIDTH && !is_drawing {
                out += "\n  ";
                used = 2;
            }
            out += word;
            used += width(word);
        }
        out.push('\n');
    }
    out
}

fn facts(board: &HallBoard, one_away: Option<usize>) -> Vec<(&'static str, String)> {
    let (count, mut facts) = (board.numbers.len() as u8, Vec::new());
    if count > 1 {
        facts.push((
            "Before",
            joined((1..count).rev().take(LAST_CALLS.into()).map(|call| board.ball(call).said()), ", "),
        ));
    }
    let mut open =
        board.prizes.iter().filter(|prize| prize.is_open && board.is_open).map(|prize| prize.label.clone());
    facts.extend(open.next().map(|prize| ("Prize", prize)));
    facts.extend(Some(joined(open, ", ")).filter(|later| !later.is_empty()).map(|later| ("Then", later)));
    let near =
        |tickets| format!("{} one away (for the host only)", counted(tickets, board.deal.shape().noun()));
    facts.extend(one_away.map(|tickets| ("Near", near(tickets))));
    facts.extend(board.given_earlier().into_iter().map(|(_, told)| ("Settled", told)));
    facts.extend((!board.out.is_empty()).then(|| ("Out", joined(&board.out, ", "))));
    facts.extend(board.sponsor.clone().map(|sponsor| ("Sponsor", sponsor)));
    facts.push(("Seal", board.seal.grouped()));
    facts.extend(board.words.clone().map(|words| ("Words", words)));
    facts
}

fn last_ball(board: &HallBoard) -> Vec<String> {
    let (count, balls) = (board.numbers.len() as u8, board.deal.shape().balls);
    if count == 0 {
        return vec!["  No ball yet".into()];
    }
    let ball = board.ball(count);
    let mut lines = match &ball.item {
        Some(item) => vec![format!("  {0} {1} {0:#}", BOLD.invert(), harmless(&item.to_uppercase()))],
        None => large(ball.number),
    };
    lines.extend([String::new(), harmless(&format!("  Call {count} of {balls}: {}", ball.said()))]);
    lines.extend(ball.clue.map(|clue| harmless(&format!("  Clue: {clue}"))));
    lines
}

fn large(number: u8) -> Vec<String> {
    let row = |row: &str| {
        let digits = number
            .to_string()
            .into_bytes()
            .into_iter()
            .map(|digit| &row[usize::from(digit - b'0') * 4..][..3]);
        format!("  {}", joined(digits, ".").replace('#', "██").replace('.', "  "))
    };
    DIGITS.map(row).into()
}

/// Called numbers are written out, so that the board needs no colour.
fn numbers(board: &HallBoard, balls: Balls) -> Vec<String> {
    let (across, width) = (balls.across(), if balls == Balls::SeventyFive { 2 } else { 3 });
    let cell = |&number: &u8| match board.numbers.iter().rev().position(|&own| own == number) {
        Some(0) => format!(" {0}{number:>width$}{0:#}", BOLD.invert()),
        Some(_) => format!(" {number:>width$}"),
        None => format!(" {FAINT}{:>width$}{FAINT:#}", "·"),
    };
    let name_width = balls.column_names().iter().map(|name| name.len()).max().unwrap_or(0);
    let row = |row: &[u8]| {
        let name = balls.named_column(row[0]).map_or("", |column| balls.column_names()[column]);
        format!("{name:<name_width$}{}", String::from_iter(row.iter().map(cell)))
    };
    Vec::from_iter(1..=balls.count()).chunks(across).map(row).collect()
}

/// Those that have been called, in the order of the alphabet.
fn words(board: &HallBoard, deck: Option<&Deck>) -> Vec<String> {
    let mut called =
        Vec::from_iter(board.numbers.iter().filter_map(|&number| Some(harmless(deck?.name(number)))));
    called.sort_by_key(|word| word.to_lowercase());
    let mut lines: Vec<String> = Vec::new();
    for word in called {
        match lines.last_mut().filter(|line| line.width() + word.width() + 3 < WIDTH) {
            Some(line) => *line += &format!(" · {word}"),
            None => lines.push(format!("  {word}")),
        }
    }
    lines.push(String::new());
    lines
}

/// `left` has no styles.
fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let line = |index: usize| {
        let [left, right] = [left, right].map(|side| side.get(index).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(BALL_WIDTH.saturating_sub(left.width())))
    };
    (0..left.len().max(right.len())).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_verdict_is_broken_between_words_and_its_colour_takes_no_room() {
        let text = format!("{BOLD}{}before{BOLD:#}\n", "late ".repeat(15));
        assert_eq!(wrapped(&text), text.replace("before", "\n  before"));
        let fitting = text.replace("before", "befor");
        assert_eq!(wrapped(&fitting), fitting);
    }
}
