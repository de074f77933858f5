//! What a front should ask about before it is obeyed.

use serde_json::{Value, json};

use super::{LOG, hall, request};
use crate::ops::{self, Night};

#[test]
fn a_first_ball_without_words_an_early_end_and_an_unseen_winner_are_risks() {
    let (world, _) = hall();
    let opening =
        json!({ "files": { "log": LOG, "evidence": { "lists": ["a.seeds.csv"], "printings": "1" } } });
    let mut night = Night::open(&world, &request(opening)).result.unwrap();
    let mut risk = |instruction: Value, is_obeyed: bool| {
        let risk = night.risk_of(&request(instruction.clone()));
        assert!(!is_obeyed || night.obey(&world, request(instruction)).result.is_ok());
        risk.unwrap_or_default()
    };
    let award = json!({ "award": { "named": ["1-1"] } });

    assert_eq!(risk(json!({ "start": "in-turn" }), true), "");
    assert!(risk("draw".into(), false).contains("UNPROVED"));
    assert_eq!(risk(json!({ "mix": "plum" }), true), "");
    assert!((0..90).all(|_| risk("draw".into(), true).is_empty()));
    assert!(risk("end".into(), false).ends_with("without Line, Two lines and Full house"));
    assert!(
        risk(award.clone(), false)
            .ends_with("-0001-1 would be paid without having been checked on this ball")
    );
    assert_eq!(risk(json!({ "check": { "cited": "1-1" } }), true), "");
    assert!(risk("end".into(), false).ends_with("has a good claim to Line"));
    assert_eq!(risk(award, false), "");
    assert!(!risk("end".into(), true).is_empty());

    let verified = ops::verify(&world, &request(json!({ "files": [LOG] }))).result.unwrap();
    assert!(verified.headline().detail.ends_with("; 1 round with NO PRIZE GIVEN"));
}
