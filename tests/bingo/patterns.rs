//! Every built-in prize, against a game that is played call by call with rules written afresh.

use std::collections::BTreeSet;

use crate::support::cards::card;
use crate::support::{Dice, Row, Sandbox, rows, rules, spaced, ticket};

/// Whether each cell is marked. On a 90-ball ticket, a row is its five numbers.
struct Marked<'a> {
    numbers: &'a [Vec<u8>],
    called: &'a [u8],
}

impl Marked<'_> {
    fn has(&self, number: u8) -> bool {
        number == 0 || self.called.contains(&number)
    }

    /// Whether all cells are marked that `is_wanted`, by their row and column.
    fn all(&self, is_wanted: impl Fn(i32, i32) -> bool) -> bool {
        (0..)
            .zip(self.numbers)
            .all(|(r, row)| (0..).zip(row).all(|(c, &number)| !is_wanted(r, c) || self.has(number)))
    }

    fn any_turn(&self, is_wanted: impl Fn(i32, i32) -> bool) -> bool {
        self.all(&is_wanted)
            || self.all(|r, c| is_wanted(c, 4 - r))
            || self.all(|r, c| is_wanted(4 - r, 4 - c))
            || self.all(|r, c| is_wanted(4 - c, r))
    }

    fn blocks(&self, high: i32, wide: i32) -> impl Iterator<Item = (i32, i32)> {
        let corners = (0..=5 - high).flat_map(move |top| (0..=5 - wide).map(move |left| (top, left)));
        corners.filter(move |&(top, left)| {
            self.all(|r, c| (top..top + high).contains(&r) && (left..left + wide).contains(&c))
        })
    }

    fn wins(&self, prize: &str) -> bool {
        let (side, all) = (self.numbers.len() as i32, self.numbers.concat());
        let (last, is_ninety) = (side - 1, all.len() == 15);
        let rows = || (0..side).filter(|&own| self.all(|r, _| r == own));
        let columns = || (0..side).filter(|&own| self.all(|_, c| c == own));
        let diagonals = usize::from(self.all(|r, c| r == c)) + usize::from(self.all(|r, c| r + c == last));
        let lines = || rows().count() + if is_ninety { 0 } else { columns().count() + diagonals };
        let best_row =
            self.numbers.iter().map(|row| row.iter().filter(|&&own| self.has(own)).count()).max().unwrap();
        let third =
            |which: usize| all.iter().all(|&own| rules::column(own, false) / 3 != which || self.has(own));
        let (edge, ring) =
            (|at: i32| at == 0 || at == last, |r: i32, c: i32| (r - 2).abs().max((c - 2).abs()));
        let steps = |r: i32, c: i32| (r - 2).abs() + (c - 2).abs();
        match prize {
            "line" | "quine" | "cinquina" => lines() >= 1,
            "two-lines" | "double-line" | "double-quine" => lines() >= 2,
            "triple-line" => lines() >= 3,
            "full-house" | "coverall" | "carton-plein" | "tombola" | "tombolino" => self.all(|_, _| true),
            "ambo" => best_row >= 2,
            "terno" => best_row >= 3,
            "quaterna" => best_row >= 4,
            "early-five" => all.iter().filter(|&&own| self.has(own)).count() >= 5,
            "top-line" => self.all(|r, _| r == 0),
            "middle-line" => self.all(|r, _| r == 1),
            "bottom-line" => self.all(|r, _| r == 2),
            "corners" => self.all(|r, c| r != 1 && c % 4 == 0),
            "star" => self.wins("corners") && self.all(|r, c| (r, c) == (1, 2)),
            "breakfast" => third(0),
            "lunch" => third(1),
            "dinner" => third(2),
            "temperature" => self.has(*all.iter().min().unwrap()) && self.has(*all.iter().max().unwrap()),
            "four-corners" => self.all(|r, c| edge(r) && edge(c)),
            "centre-four" => self.all(|r, c| !edge(r) && !edge(c)),
            "inside-corners" => self.all(|r, c| r % 2 == 1 && c % 2 == 1),
            "hard-way" => rows().chain(columns()).any(|at| at != 2),
            "row" => rows().count() > 0,
            "column" => columns().count() > 0,
            "diagonal" => diagonals >= 1,
            "x" => diagonals == 2,
            "postage-stamp" => self.any_turn(|r, c| r < 2 && c < 2),
            "kite" => self.any_turn(|r, c| r < 2 && c < 2 || r == c),
            "t" => self.all(|r, c| r == 0 || c == 2),
            "crazy-t" => self.any_turn(|r, c| r == 0 || c == 2),
            "l" => self.all(|r, c| r == 4 || c == 0),
            "crazy-l" => self.any_turn(|r, c| r == 4 || c == 0),
            "plus" => self.all(|r, c| r == 2 || c == 2),
            "large-frame" => self.all(|r, c| ring(r, c) == 2),
            "small-frame" => self.all(|r, c| ring(r, c) == 1),
            "diamond" => self.all(|r, c| steps(r, c) == 2),
            "small-diamond" => self.all(|r, c| steps(r, c) == 1),
            "six-pack" => self.blocks(2, 3).chain(self.blocks(3, 2)).count() > 0,
            "hard-way-six-pack" => {
                self.blocks(2, 3).any(|(top, _)| top % 3 == 0)
                    || self.blocks(3, 2).any(|(_, left)| left % 3 == 0)
            }
            "nine-pack" => self.blocks(3, 3).count() > 0,
            _ => panic!("this test has no rule for {prize}"),
        }
    }
}

fn numbers(row: &Row) -> Vec<Vec<u8>> {
    if row.contains_key("card") { card(row) } else { ticket(row).map(Vec::from).into() }
}

/// The lines of `winners --format csv` for one prize.
fn played(prize: &str, listed: &[Row], calls: &[u8]) -> Vec<String> {
    let mut waiting = Vec::from_iter(listed.iter().map(|row| (&row["serial"], numbers(row))));
    let mut places_to_go = if prize == "tombolino" { 2 } else { 1 };
    for call in 1..=calls.len() {
        let done =
            waiting.extract_if(.., |(_, numbers)| Marked { numbers, called: &calls[..call] }.wins(prize));
        let lines =
            Vec::from_iter(done.map(|(serial, _)| format!("{prize},{serial},{call},{}", calls[call - 1])));
        places_to_go -= usize::from(!lines.is_empty());
        if places_to_go == 0 {
            return lines;
        }
    }
    Vec::new()
}

#[test]
fn winners_agrees_with_a_game_played_call_by_call_for_every_built_in_prize() {
    let (sandbox, mut dice, mut tried) = (Sandbox::new(), Dice(12), BTreeSet::new());
    sandbox.write("w.txt", Vec::from_iter((1..=40).map(|number| format!("word {number}"))).join("\n"));
    for (index, (flags, balls, sets)) in [
        ("", 90, &["uk", "tambola", "loto", "tombola"][..]),
        ("--balls 75", 75, &["us", "patterns"]),
        ("--balls 80 --sheet-size 2", 80, &["eighty"]),
        ("--balls 30", 30, &["thirty", "words"]),
        ("--words w.txt", 40, &["words", "us"]),
        ("--words w.txt --grid 3", 40, &["words"]),
        ("--words w.txt --grid 4", 40, &["words", "eighty"]),
    ]
    .into_iter()
    .enumerate()
    {
        sandbox.ok(&format!("bingo {flags} --tickets 18 --seed play -o {index}.pdf"));
        let listed = sandbox.rows(&format!("{index}.seeds.csv"));
        for (&set, _game) in sets.iter().flat_map(|set| (0..12).map(move |game| (set, game))) {
            let (text, calls) = (sandbox.ok(&format!("template {set}")).out, dice.shuffled(balls));
            let prizes =
                text.split("[[prize]]\nname = \"").skip(1).map(|rest| rest.split('"').next().unwrap());
            let expected = Vec::from_iter(prizes.flat_map(|prize| played(prize, &listed, &calls)));
            let found = sandbox.ok(&format!(
                "winners --list {index}.seeds.csv --prize-set {set} --called '{}' --format csv",
                spaced(&calls)
            ));
            assert_eq!(Vec::from_iter(found.out.lines().skip(1)), expected, "{flags} {set}");
            tried.insert(set);
        }
    }
    let listing = sandbox.ok("template").out;
    let built_in = listing
        .lines()
        .filter(|line| line.contains("--prize-set"))
        .map(|line| line.split(' ').next().unwrap());
    assert_eq!(tried, built_in.collect());
}

#[test]
fn what_a_card_is_said_to_need_is_enough_and_no_less_will_do() {
    let (sandbox, mut dice) = (Sandbox::after("bingo --balls 75 --seed needs -o a.pdf"), Dice(3));
    let numbers = card(&sandbox.rows("a.seeds.csv")[0]);
    for set in ["us", "patterns"].repeat(4) {
        let calls = &dice.shuffled(75)[..30];
        let report = sandbox.ok(&format!(
            "check 1 --list a.seeds.csv --prize-set {set} --called '{}' --format json",
            spaced(calls)
        ));
        for result in report.json()["results"].as_array().unwrap() {
            let missing: Vec<u8> = serde_json::from_value(result["missing"].clone()).unwrap();
            let wins_with = |more: &[u8]| {
                Marked { numbers: &numbers, called: &[calls, more].concat() }
                    .wins(result["prize"].as_str().unwrap())
            };
            assert!(wins_with(&missing) && result["needs"] == missing.len(), "{result}");
            assert!(
                (0..missing.len()).all(|at| !wins_with(&[&missing[..at], &missing[at + 1..]].concat())),
                "{result}"
            );
        }
    }
}

#[test]
fn a_users_pattern_turns_moves_and_keeps_off_the_free_cell() {
    let sandbox = Sandbox::after("bingo --balls 75 -o a.pdf");
    let numbers = card(&sandbox.rows("a.seeds.csv")[0]);
    for (keys, cells, wins) in [
        ("", [[0, 0], [0, 1], [1, 0]], true),
        ("", [[0, 4], [0, 3], [1, 4]], false),
        ("turns = true", [[0, 4], [0, 3], [1, 4]], true),
        ("turns = true", [[3, 1], [3, 2], [4, 1]], false),
        ("anywhere = true", [[3, 1], [3, 2], [4, 1]], true),
        ("anywhere = true", [[4, 4], [3, 4], [4, 3]], false),
        ("anywhere = true\nturns = true", [[4, 4], [3, 4], [4, 3]], true),
        ("anywhere = true", [[2, 3], [3, 2], [0, 0]], true),
        ("anywhere = true\nhard-way = true", [[2, 3], [3, 2], [0, 0]], false),
    ] {
        sandbox.write("p.toml", format!("[[prize]]\nname = 'hook'\npattern = ['XX...', 'x....', '.....', '. . . . .', '.....']\n{keys}"));
        let called = spaced(&cells.map(|[row, column]| numbers[row][column]));
        sandbox
            .run(&format!("check 1 --list a.seeds.csv --prize-set p.toml --prize hook --called '{called}'"))
            .exits(i32::from(!wins));
    }
    sandbox.ok("bingo --balls 75 --prize-set p.toml -o b.pdf");
    let won = sandbox
        .ok(&format!("winners --list b.seeds.csv --called '{}' --format csv", spaced(&Dice(1).shuffled(75))));
    assert_eq!(rows(&won.out)[0]["prize"], "hook");
}

#[test]
fn a_pattern_that_cannot_be_played_is_refused() {
    let sandbox = Sandbox::new();
    for (keys, cause) in [
        ("pattern = ['X.X']", "a pattern of 5 rows of 5"),
        ("pattern = ['XX', 'X']\nanywhere = true", "all of one length"),
        ("pattern = ['XXXXXX']\nanywhere = true", "fits in 5 rows of 5"),
        ("pattern = ['..']\nanywhere = true", "at least one X"),
        ("pattern = ['XO']\nanywhere = true", "not 'O'"),
        ("positions = [[3, 3]]", "more than the free cell"),
        ("pattern = ['XXX', 'XXX', 'XXX']\nanywhere = true\nhard-way = true", "keep clear of the free cell"),
        ("any-lines = 13", "any-lines from 1 to 12"),
        ("any-lines = 9\nhard-way = true", "any-lines from 1 to 8"),
        ("rows = [1]\nturns = true", "only with pattern"),
    ] {
        sandbox.write("p.toml", format!("[[prize]]\nname = 'a'\n{keys}"));
        sandbox.refuses("bingo --balls 75 --prize-set p.toml", cause);
    }
}

#[test]
fn a_prize_is_looked_for_only_in_sets_for_the_same_cards() {
    let sandbox = Sandbox::after("bingo --balls 75 -o a.pdf");
    sandbox.ok("bingo -o b.pdf");
    sandbox.refuses("check 1 --list a.seeds.csv --called 1 --prize top-line", "there is no prize");
    sandbox.refuses("check 1-1 --list b.seeds.csv --called 1 --prize coverall", "there is no prize");
    // Three rows are a full house only where there are three.
    let three_rows = card(&sandbox.rows("a.seeds.csv")[0])[..3].concat().into_iter().filter(|&own| own > 0);
    let claim = format!(
        "check 1 --list a.seeds.csv --called '{}' --prize full-house",
        spaced(&Vec::from_iter(three_rows))
    );
    sandbox.run(&claim).exits(1).says("has NOT completed COVERALL").says("■ ■ ■ ■ ■");
}
