//! Random nights against a naive model, with crashes and full disks.

mod forged;
mod mistakes;
mod model;
mod round;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::fuzz::{Dice, cases};
use crate::language::Language;
use crate::play::report::RecordRow;
use crate::play::{self, Answer, Claimed, Instruction, Night, NightRequest};
use crate::run::tests::memory::Memory;
use crate::run::{self, LookRequest};
use model::{Id, Model, Move, PRIZES, ROUNDS, Tickets, serial, written};

const LOG: &str = "night.log";

fn request<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// Six sheets for two games, and a top-up of two.
fn hall() -> (Memory, Tickets) {
    let world = Memory::default();
    let prizes = [
        ("line", "any-rows = 1"),
        ("top-line", "rows = [1]"),
        ("house", "any-rows = 3"),
        ("second-house", "whole-card = true\nplace = 2"),
    ];
    world.put(
        "prizes.toml",
        String::from_iter(prizes.map(|(name, rule)| format!("[[prize]]\nname = '{name}'\n{rule}\n"))),
    );
    let awards = Vec::from_iter((0..4).map(|prize| {
        format!("{{ prize = '{}', money = '{}' }}", PRIZES[prize].0, written(PRIZES[prize].2, prize))
    }));
    world.put(
        "programme.toml",
        format!("[[game]]\nawards = [{}]\n", awards.join(", ")).repeat(ROUNDS as usize),
    );
    for (start, books, name) in [
        (json!({ "afresh": { "seed": "demo" } }), 3, "a"),
        (json!({ "after": { "record": "a.run.toml" } }), 1, "b"),
    ] {
        let content = json!({ "bingo": { "amount": { "books": books }, "games": 2 } });
        let run = json!({ "content": content, "start": start, "look": {}, "output": { "path": format!("{name}.pdf") } });
        run::make(&world, &request(run)).result.unwrap();
    }
    let lists = world.text("a.seeds.csv") + &world.text("b.seeds.csv");
    let rows =
        lists.lines().filter(|line| !line.starts_with("serial")).map(|line| Vec::from_iter(line.split(',')));
    let ticket = |row: Vec<&str>| {
        let numbers =
            [4, 5, 6].map(|cell| row[cell].split(' ').map(|number| number.parse().unwrap()).collect());
        ((row[0][5..9].parse().unwrap(), row[0][10..].parse().unwrap()), numbers)
    };
    (world, rows.map(ticket).collect())
}

fn instruction(step: &Move) -> Instruction {
    let cited = |id: &Id| format!("{}-{}", id.0, id.1);
    request(match step {
        Move::Start => json!({ "start": "in-turn" }),
        Move::Mix(words) => json!({ "mix": words }),
        Move::Draw => json!("draw"),
        Move::Call(number) => json!({ "call": number.to_string() }),
        Move::Undo => json!({ "undo": {} }),
        Move::Check(id, prize) => {
            json!({ "check": { "cited": cited(id), "prize": prize.map(|prize| PRIZES[prize].0) } })
        }
        Move::Award(named) => json!({ "award": { "named": Vec::from_iter(named.iter().map(cited)) } }),
        Move::Tick(id, is_ticked) => json!({ "tick": { "serial": serial(*id), "is_ticked": is_ticked } }),
        Move::Out(id) => json!({ "out": cited(id) }),
        Move::In(id) => json!({ "in": cited(id) }),
        Move::Return(sheet) => {
            json!({ "sold": { "sale": { "sheets": sheet.to_string(), "returned": true }, "may_be_books": false } })
        }
        Move::ResumeReturned(_) | Move::ResumeVoid(_) => unreachable!(),
        Move::Skip(prize) => json!({ "skip": { "prize": PRIZES[*prize].0 } }),
        Move::Reopen(prize) => json!({ "reopen": { "prize": PRIZES[*prize].0 } }),
        Move::End => json!("end"),
        Move::Abandon => json!({ "abandon": { "reason": "rain" } }),
        Move::Sold(sheet) => {
            json!({ "sold": { "sale": { "sheets": sheet.to_string(), "seller": "Ann" }, "may_be_books": false } })
        }
        Move::Void(id) => json!({ "void": serial(*id) }),
        Move::Unvoid(id) => json!({ "unvoid": serial(*id) }),
        Move::TopUp => json!({ "list": "b.seeds.csv" }),
    })
}

/// The answer, for a step that the `night` takes or for opening it again.
fn take(world: &Memory, night: &mut Night, step: &Move) -> crate::Result<Value> {
    let sales = match step {
        Move::ResumeReturned(sheet) => {
            world.put("sales.csv", format!("sheet,returned\n{sheet},yes"));
            json!({ "tables": [{ "path": "sales.csv", "headings": [] }] })
        }
        Move::ResumeVoid(id) => json!({ "void": serial(*id) }),
        _ => return night.obey(world, instruction(step)).result.map(|answer| as_json(&answer)),
    };
    *night = Night::open(world, &request(json!({ "files": { "log": LOG }, "sales": sales }))).result?;
    Ok(json!({ "event": "resume" }))
}

/// Mostly what a host would do next, and sometimes anything at all.
fn choose(dice: &mut Dice, model: &Model, tickets: &Tickets) -> Move {
    let (any, prize) = ((dice.below(9) as u32 + 1, dice.below(6) as u8 + 1), dice.below(4));
    let hopeful = model.round.as_ref().map(|round| round.hopeful(tickets)).unwrap_or_default();
    let out = model.round.iter().find_map(|round| round.out.first().copied()).unwrap_or(any);
    let claimant = if hopeful.is_empty() { any } else { *dice.pick(&hopeful) };
    let ball = if model.manual { Move::Call(dice.below(92) as u8 + 1) } else { Move::Draw };
    let (mix, calls) = (
        Move::Mix(format!("Word {}", dice.below(1000))),
        model.round.as_ref().map(|round| round.calls.len()),
    );
    let between = [
        Move::Start,
        Move::Start,
        Move::Start,
        Move::Start,
        Move::Sold(any.0),
        Move::Return(any.0),
        dice.pick(&[Move::ResumeReturned(any.0), Move::ResumeVoid(any)]).clone(),
        Move::Void(any),
        Move::Unvoid(*model.void.first().unwrap_or(&any)),
        Move::TopUp,
    ];
    match (calls, dice.below(100)) {
        (None, 0..80) => dice.pick(&between).clone(),
        (Some(0), 0..40) => mix,
        (Some(80..), 0..8) => Move::End,
        (Some(_), 0..60) if !hopeful.is_empty() => {
            let claims = [
                Move::Check(claimant, None),
                Move::Check(claimant, None),
                Move::Check(claimant, Some(prize)),
                Move::Award(None),
                Move::Award(Some(claimant)),
                Move::Tick(claimant, dice.below(2) == 0),
            ];
            dice.pick(&claims).clone()
        }
        (Some(_), 0..90) => ball,
        _ if dice.below(25) == 0 => dice.pick(&[Move::End, Move::Abandon, Move::Abandon]).clone(),
        _ => {
            let others = [
                mix,
                Move::Draw,
                Move::Call(7),
                Move::Undo,
                Move::Undo,
                Move::Check(any, None),
                Move::Check(any, Some(prize)),
                Move::Out(claimant),
                Move::In(out),
            ];
            let prizes = [
                Move::Award(None),
                Move::Award(Some(any)),
                Move::Skip(prize),
                Move::Reopen(prize),
                Move::Reopen(prize),
            ];
            dice.pick(&[&between[..], &others, &prizes].concat()).clone()
        }
    }
}

/// The secret and the stakes of the round that has just begun, from the log's own text.
fn sealed(log: &str) -> Vec<u8> {
    let [secret, start] = [0, 1].map(|back| log.lines().nth_back(back).unwrap());
    let secret = serde_json::from_str::<Value>(secret).unwrap()["secret"].as_str().unwrap().to_owned();
    let bytes = (0..32).map(|at| u8::from_str_radix(&secret[2 * at..][..2], 16).unwrap());
    bytes.chain(Sha256::digest(start)).collect()
}

fn as_json(answer: &Answer) -> Value {
    match answer {
        Answer::Check(ruling) => {
            let checked = &ruling.checked;
            json!({ "prize": checked.round.stakes.prizes[ruling.decisive].name(), "verdict": checked.verdict, "upheld": checked.is_upheld })
        }
        Answer::Award(awarded) => {
            let mut json = serde_json::to_value(answer).unwrap();
            json["serials"] = json!(Vec::from_iter(awarded.winners.iter().map(|winner| winner.serial)));
            json
        }
        other => serde_json::to_value(other).unwrap(),
    }
}

fn paid_by_the_log(world: &Memory) -> Vec<String> {
    let Ok(winners) = play::night_winners(world, &request(json!({ "files": { "log": LOG } }))).result else {
        return Vec::new();
    };
    let target =
        winners.target(world, &request(json!({ "format": "csv" })), &LookRequest::default()).unwrap();
    winners.write_table(world, &target, &[]).result.unwrap();
    let row = |line: &str| [4, 0, 1, 8].map(|cell| line.split(',').nth(cell).unwrap()).join(" ");
    world.text("-").lines().skip(1).map(row).collect()
}

/// However play went on, one who was paid is upheld by the log, and the record for one prize has them all.
fn look_back(world: &Memory, payments: &[String]) {
    let Some(last) = payments.last() else { return };
    let [round, prize, serial] = [0, 1, 2].map(|word| last.split(' ').nth(word).unwrap());
    let rounds =
        request(json!({ "files": { "log": LOG }, "round": round.parse::<u32>().unwrap(), "prize": prize }));
    let checked = play::check_logged(world, &rounds, &Claimed::typed(serial).unwrap(), false).result.unwrap();
    assert!(
        checked.is_upheld && checked.round.on_the_night.concat().contains(&format!("{serial} was paid for")),
        "{last}"
    );

    let winners = play::night_winners(world, &request(json!({ "files": { "log": LOG }, "prize": prize })))
        .result
        .unwrap();
    let rows = winners.record(Language::english(), &[]).unwrap().payouts.rows;
    let is_paid = |row: &&RecordRow| {
        row.cells[1].starts_with("BWXV") && !row.cells[row.cells.len() - 1].starts_with("Taken back")
    };
    assert_eq!(rows.iter().filter(is_paid).count(), payments.len());
}

/// Plays one night, and counts in `seen` what kinds of thing happened.
fn play_a_night(world: &Memory, tickets: &Tickets, dice: &mut Dice, seen: &mut BTreeMap<String, usize>) {
    let (strict, manual, has_sales) = (dice.below(2) == 0, dice.below(4) == 0, dice.below(2) == 0);
    let first: NightRequest = request(json!({
        "files": { "log": LOG, "evidence": { "lists": ["a.seeds.csv"], "printings": "1" } }, "strict": strict, "manual": manual,
        "programme": "programme.toml", "prize_set": "prizes.toml",
        "sales": { "sold": Vec::from_iter(has_sales.then(|| json!({ "sheets": "1-4" }))) },
    }));
    world.put(LOG, "");
    let mut night = Night::open(world, &first).result.unwrap();
    let mut model = Model::new(strict, manual, 6, has_sales.then(|| (1..=4).collect()));
    // The model as it stood once the log had so many bytes, less its line end.
    let mut past = vec![(0, model.clone())];
    let mut count = |kind: String| *seen.entry(kind).or_default() += 1;
    for _ in 0..dice.below(400) {
        let before = world.bytes(LOG);
        if dice.below(60) == 0 {
            let (drop_at_most, zeros) =
                (*dice.pick(&[3, 300, 300, 3000, 3000, before.len()]), *dice.pick(&[0, 0, 50]));
            let cut = before.len().saturating_sub(dice.below(drop_at_most + 1));
            // Zeros spoil a line that lacks only its end.
            past.retain(|&(length, _)| length == 0 || length + usize::from(zeros > 0) <= cut);
            world.put(LOG, [&before[..cut], &vec![0; zeros]].concat());
            // The first sales would contradict a later table's return.
            let again = if past[past.len() - 1].1.has_a_tables_return || past.len() > 1 && dice.below(2) == 0
            {
                request(json!({ "files": { "log": LOG } }))
            } else {
                first.clone()
            };
            (night, model) = (Night::open(world, &again).result.unwrap(), past[past.len() - 1].1.clone());
            let open = night.board().filter(|board| board.is_open);
            assert_eq!(
                open.map(|board| board.numbers),
                model.round.as_ref().map(|round| round.calls.clone())
            );
            count("crash".into());
            continue;
        }
        let (step, is_full) = (choose(dice, &model, tickets), dice.below(50) == 0);
        if let Some(is_held_up) = model.round.as_ref().and_then(|round| round.holds_up(tickets, &step)) {
            assert_eq!(night.risk_of(&instruction(&step)).is_some(), is_held_up, "{step:?}");
            count(if is_held_up { "held up" } else { "let through" }.into());
        }
        let is_full = is_full && !matches!(step, Move::ResumeReturned(_) | Move::ResumeVoid(_));
        world.is_full.set(is_full);
        let (answer, expected) =
            (take(world, &mut night, &step), if is_full { None } else { model.play(tickets, &step) });
        world.is_full.set(false);
        let Some(expected) = expected else {
            assert!(answer.is_err() && world.bytes(LOG) == before, "{step:?}: {answer:?}");
            count("refusal".into());
            continue;
        };
        let answer = answer.unwrap_or_else(|error| panic!("{step:?}: {error}"));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&answer[key], value, "{step:?}: {answer}"));
        assert!(world.bytes(LOG).starts_with(&before));
        if let (Move::Start, Some(round)) = (&step, &mut model.round) {
            round.sealed = sealed(&world.text(LOG));
            assert_eq!(
                answer["seal"],
                crate::english::hex(&Sha256::digest([b"gridpress seal 1\n", &round.sealed[..]].concat()))
            );
        }
        past.push((world.bytes(LOG).len() - 1, model.clone()));
        let kind = answer["verdict"].as_str().or(answer["event"].as_str()).unwrap();
        count(kind.into());
        if kind == "start"
            && answer["prizes"].as_array().unwrap().iter().any(|prize| prize["is_open"] == false)
        {
            count("given earlier".into());
        }
        if kind == "award" {
            count(answer["prize"].as_str().unwrap().into());
            count(if answer["paid_before"] == json!([]) { "a first award" } else { "paid before" }.into());
            count(if answer["not_paid"] == json!([]) { "all paid" } else { "some left out" }.into());
            count(if answer["remainder"].is_null() { "no remainder" } else { "a remainder" }.into());
        }
    }
    assert_eq!(paid_by_the_log(world), model.payments());
    look_back(world, &model.payments());
    assert_eq!(play::verify(world, &request(json!({ "files": [LOG] }))).result.unwrap().problems(), 0);
}

#[test]
fn random_nights_go_as_a_naive_model_says_through_crashes_and_full_disks() {
    let play_some = |group: usize| {
        let ((world, tickets), mut dice, mut seen) =
            (hall(), Dice::new(&format!("nights {group}")), BTreeMap::new());
        (0..cases(80)).for_each(|_| play_a_night(&world, &tickets, &mut dice, &mut seen));
        seen
    };
    let seen: Vec<_> = (0..8).into_par_iter().map(play_some).collect();
    let kinds = "crash,refusal,start,mix,call,undo,skip,reopen,end,abandon,sold,void,unvoid,list,wins,late,incomplete,unsold,wrong-game,not-listed,line,house,second-house,a remainder,\
        return,resume,tick,out,in,tied,held up,paid before,some left out,given earlier";
    for kind in kinds.split(',') {
        assert!(
            seen.iter().filter_map(|own| own.get(kind)).sum::<usize>() >= cases(13),
            "too few of {kind}: {seen:?}"
        );
    }
}
