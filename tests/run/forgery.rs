//! Edits a list at random, leaves one witness true, and claims whatever the edit would favour.

use crate::support::{Dice, Sandbox, fingerprint_of};

const RUN: &str = "bingo --books 4 --games 2";
const PRIZES: &str =
    "[[prize]]\nname = 'line'\nany-rows = 1\n[[prize]]\nname = 'second-line'\nany-rows = 1\nplace = 2\n";
const SEED: usize = 1;
const BOOK: usize = 2;
const GAME: usize = 3;
const TOP: usize = 4;
const LABEL: usize = 7;

type Table = Vec<Vec<String>>;

fn table(csv: &str) -> Table {
    csv.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
}

fn csv(table: &Table) -> String {
    let rows: String = table.iter().map(|row| row.join(",") + "\n").collect();
    format!("serial,seed,book,game,top,middle,bottom,run\n{rows}")
}

/// Changes `row`, or its whole sheet. `foreign` is another run, whose sheets agree with their seeds.
fn edit(dice: &mut Dice, list: &mut Table, row: usize, foreign: &Table) {
    let (sheet, other) = (row / 6 * 6, 6 * dice.below(8));
    let rows = if dice.below(4) == 0 { row..row + 1 } else { sheet..sheet + 6 };
    let (kind, book, own) = (dice.below(7), 1 + dice.below(4), list.clone());
    for at in rows {
        let mut take = |from: &Table, columns: &[usize]| {
            columns.iter().for_each(|&column| list[at][column] = from[other + at % 6][column].clone());
        };
        match kind {
            0 => take(foreign, &[SEED, TOP, TOP + 1, TOP + 2]),
            1 => take(&own, &[SEED, TOP, TOP + 1, TOP + 2]),
            2 => take(foreign, &[SEED]),
            3 => take(foreign, &[TOP]),
            4 => list[at][BOOK] = book.to_string(),
            5 => list[at][GAME] = if own[at][GAME] == "1" { "2" } else { "1" }.into(),
            _ => {
                for column in [SEED, TOP, TOP + 1, TOP + 2] {
                    list[at][column] = own[other + at % 6][column].clone();
                    list[other + at % 6][column] = own[at][column].clone();
                }
            }
        }
    }
}

/// Makes two runs of one, so that neither has the record's name.
fn split_run(list: &mut Table, after: usize) {
    for (at, row) in list.iter_mut().enumerate() {
        let span = if at / 6 < after { format!("0001-{after:04}") } else { format!("{:04}-0008", after + 1) };
        row[LABEL] = row[LABEL].replace("0001-0008", &span);
    }
}

#[test]
fn no_edit_gets_a_yes_that_the_true_run_would_refuse() {
    let truth = Sandbox::new();
    truth.write("p.toml", PRIZES);
    let fingerprint = truth.ok(&format!("{RUN} --seed true --prize-set p.toml -o n.pdf")).fact("Fingerprint");
    let (genuine, record) = (table(&truth.text("n.seeds.csv")), truth.text("n.run.toml"));
    let foreign = table(&truth.ok(&format!("{RUN} --seed forger --format csv")).out);
    let (mut yeses, mut foiled) = (0, 0);

    let quarters = if std::env::var_os("GRIDPRESS_THOROUGH").is_some() { 4 } else { 2 };
    for case in 0..100 * quarters {
        let (dice, mut list, hall) = (&mut Dice(case), genuine.clone(), Sandbox::new());
        let edited: Vec<usize> = (0..=dice.below(3)).map(|_| dice.below(48)).collect();
        edited.iter().for_each(|&row| edit(dice, &mut list, row, &foreign));
        if dice.below(3) == 0 {
            split_run(&mut list, 1 + dice.below(7));
        }
        let name = ["n.seeds.csv", "n.csv", "copy.csv"][dice.below(3)];
        hall.write(name, csv(&list));
        hall.write("p.toml", PRIZES);
        let pasted = record.replace(&fingerprint, &fingerprint_of(&csv(&list)));
        let players = format!("--fingerprint '{fingerprint}'");
        let (record, witness) = match dice.below(6) {
            0 | 1 => (Some(record.clone()), ""),
            2 => (Some(pasted), ""),
            3 => (Some(pasted.replace("games = 2", "games = 1")), players.as_str()),
            4 => (Some(record.clone()), players.as_str()),
            _ => (None, players.as_str()),
        };
        if let Some(record) = record {
            hall.write("n.run.toml", record);
        }

        // An edited ticket and any other both finish a line, in either order, and one of them claims.
        let mut pair = [edited[0], dice.below(48)];
        pair.rotate_left(dice.below(2));
        let mut calls: Vec<&str> = Vec::new();
        for number in pair.iter().flat_map(|&row| list[row][TOP].split(' ')) {
            if !calls.contains(&number) {
                calls.push(number);
            }
        }
        let row = &list[pair[dice.below(2)]];
        let claimed = if dice.below(4) == 0 { format!("--book {}", row[BOOK]) } else { row[0].clone() };
        let sales = if dice.below(2) == 0 { format!("--sold-books {}", row[BOOK]) } else { String::new() };
        let prize = ["line", "line", "second-line"][dice.below(3)];
        let game = format!(
            "--game {} --called '{}' {sales} --prize-set p.toml --prize {prize}",
            row[GAME],
            calls.join(" ")
        );
        let is_yes = |sandbox: &Sandbox, list: &str| {
            sandbox.run(&format!("check {claimed} {game} --list {list}")).code == Some(0)
        };

        let (is_true, is_given) =
            (is_yes(&truth, "n.seeds.csv"), is_yes(&hall, &format!("{name} {witness}")));
        assert!(is_true || !is_given, "case {case}: a false yes");
        let winners = |sandbox: &Sandbox, list: &str| {
            sandbox.run(&format!("winners {game} --format csv --list {list}"))
        };
        let named = winners(&hall, &format!("{name} {witness}"));
        assert!(
            named.code != Some(0) || named.out == winners(&truth, "n.seeds.csv").out,
            "case {case}: false winners"
        );

        yeses += usize::from(is_given);
        let unwitnessed = Sandbox::new();
        unwitnessed.write(name, csv(&list));
        unwitnessed.write("p.toml", PRIZES);
        foiled += usize::from(!is_true && is_yes(&unwitnessed, name));
    }
    assert!(
        4 * yeses > 30 * quarters as usize && foiled > 5 * quarters as usize,
        "{yeses} claims were upheld, and {foiled} were foiled by a witness alone"
    );
}
