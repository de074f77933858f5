//! What a front should ask about before it is obeyed.

use serde_json::{Value, json};

use super::{LOG, hall, request};
use crate::play::{self, Night};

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

    let verified = play::verify(&world, &request(json!({ "files": [LOG] }))).result.unwrap();
    assert!(verified.headline().detail.ends_with("; 1 round with NO PRIZE GIVEN"));
}

#[test]
fn so_are_another_name_a_winner_left_out_and_a_ticket_put_out_for_nothing() {
    let (world, _) = hall();
    let sales = json!({ "sold": [{ "sheets": "1", "name": "Asha Rao" }] });
    let opening = json!({ "files": { "log": LOG, "evidence": { "lists": ["a.seeds.csv"], "printings": "1" } }, "sales": sales });
    let mut night = Night::open(&world, &request(opening)).result.unwrap();
    let steps = [json!({ "start": "in-turn" })].into_iter().chain(vec![json!("draw"); 90]);
    for step in steps.chain([json!({ "check": { "cited": "1-1" } })]) {
        night.obey(&world, request(step)).result.unwrap();
    }
    let risk = |night: &Night, instruction: Value| night.risk_of(&request(instruction)).unwrap_or_default();
    let paid_to = |name: &str| json!({ "award": { "named": [], "names": [{ "name": name }] } });
    assert_eq!(risk(&night, paid_to("asha")), "");
    assert!(risk(&night, paid_to("Dev Rao")).ends_with("in the name of 'Asha Rao', not 'Dev Rao'"));
    assert!(risk(&night, json!({ "out": "1-1" })).ends_with("has made no false claim"));
    for step in
        [paid_to("Asha"), json!({ "reopen": { "prize": "line" } }), json!({ "check": { "cited": "1-2" } })]
    {
        night.obey(&world, request(step)).result.unwrap();
    }
    assert!(
        risk(&night, json!({ "award": { "named": ["1-2"] } })).ends_with("was given Line, and would lose it")
    );
}
