//! Logs that a forger has changed with care: the chain and the seals are made good again.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{LOG, hall, play_a_night, request, sealed};
use crate::english::hex;
use crate::fuzz::{Dice, cases};
use crate::language::Language;
use crate::paper::layout::Look;
use crate::paper::page::Pages;
use crate::play::{self, Night};

fn chained(lines: &[Value]) -> String {
    let mut log = String::new();
    for line in lines {
        let mut line = line.clone();
        if let Some(last) = log.lines().last() {
            line["previous"] = hex(&Sha256::digest(last)).into();
        }
        if line["event"] == "secret"
            && line["secret"].as_str().is_some_and(|secret| secret.len() == 64)
            && !log.is_empty()
        {
            let sealed = sealed(&format!("{log}{line}"));
            line["seal"] = hex(&Sha256::digest([b"gridpress seal 1\n", &sealed[..]].concat())).into();
        }
        log += &format!("{line}\n");
    }
    log
}

/// The path to each number, text and truth in `value`.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(keys) => {
            keys.iter().flat_map(|(key, own)| leaves(own, &format!("{path}/{key}"))).collect()
        }
        Value::Array(values) => {
            values.iter().enumerate().flat_map(|(at, own)| leaves(own, &format!("{path}/{at}"))).collect()
        }
        _ => vec![path.into()],
    }
}

#[test]
fn a_forged_log_is_refused_or_survived_and_no_false_verdict_or_payment_passes() {
    let ((world, tickets), mut dice, mut passed) = (hall(), Dice::new("forged"), 0);
    let numbers = [0, 1, 2, 7, 90, 91, 255, u32::MAX].map(|number| json!(number));
    let texts = ["", "wins", "line", "house", "BWXV-0003-2", "BWXV-0001", "£9", "end", "\u{1b}[2J", "1-"]
        .map(|text| json!(text));
    for _ in 0..cases(16) {
        play_a_night(&world, &tickets, &mut dice, &mut Default::default());
        let lines: Vec<Value> =
            world.text(LOG).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let rare =
            Vec::from_iter((0..lines.len()).filter(|&at| lines[at]["event"] != "call" || at % 20 == 0));
        for _ in 0..60 {
            let (mut forged, at) = (lines.clone(), *dice.pick(&rare));
            let path = dice.pick(&leaves(&lines[at], "")).clone();
            let leaf = forged[at].pointer_mut(&path).unwrap();
            *leaf = match &leaf {
                Value::Bool(truth) => json!(!truth),
                Value::Number(_) => dice.pick(&numbers).clone(),
                _ => dice.pick(&texts).clone(),
            };
            world.put(LOG, chained(&forged));
            if !play::verify(&world, &request(json!({ "files": [LOG] })))
                .result
                .is_ok_and(|verified| verified.problems() == 0 && verified.logs[0].unchecked.is_none())
            {
                continue;
            }
            let decides = ["/verdict", "/each", "/remainder", "/winners/0/call", "/call", "/tickets"]
                .contains(&path.as_str());
            assert!(forged == lines || !decides, "{} passed as {}", lines[at], forged[at]);
            passed += 1;

            let whole = json!({ "files": { "log": LOG } });
            Night::open(&world, &request(whole.clone())).result.unwrap().one_away();
            if let Ok(winners) = play::night_winners(&world, &request(whole)).result {
                let (record, look) = (winners.record(Language::english(), &[]).unwrap(), Look::default());
                assert!(!record.lay_out(&look).unwrap().page(0).is_empty());
            }
        }
    }
    assert!(passed > cases(28), "{passed}");
}
