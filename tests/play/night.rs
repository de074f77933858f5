//! `gridpress call`: its commands and house rules. `src/play/tests/nights` plays these rules at random.

use serde_json::json;

use crate::support::night::calling;
use crate::support::{Sandbox, utf16};

pub const PROGRAMME: &str = "[[game]]
name = 'Opener'
awards = [{ prize = 'line', money = '£10' }, { prize = 'full-house', award = 'A hamper' }]
[[game]]
[[game]]
page = 1";

/// Four books of two games, played in three rounds.
pub fn hall() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("programme.toml", PROGRAMME);
    sandbox.ok("bingo --seed demo --books 4 --games 2 --programme programme.toml -o a.pdf");
    sandbox
}

pub const BY_HAND: &str = "--list a.seeds.csv --manual";

/// Calls that end the top rows of these tickets of sheet 1, one after another.
pub fn lines(sandbox: &Sandbox, tickets: &[&str]) -> String {
    calling(tickets.iter().flat_map(|serial| sandbox.numbers(serial)[0]))
}

#[test]
fn a_claim_has_the_keys_of_check_and_the_same_values() {
    let sandbox = hall();
    let calls = lines(&sandbox, &["1-2"]);
    let mut claim = sandbox.play(BY_HAND, &format!("start|{calls}|check 1-2 line"));
    let mut alone = sandbox
        .ok(&format!(
            "check 1-2 --list a.seeds.csv --round 1 --prize line --format json --called '{}'",
            calls.replace('|', " ")
        ))
        .json();
    // Typed calls that look sorted are doubted, but a log knows their order.
    (alone["calls_read"], alone["warnings"]) = (json!("from the log"), json!([]));
    let mut again = sandbox.ok("check 1-2 --log n.log --round 1 --prize line --format json").json();
    assert!(again.as_object_mut().unwrap().remove("on_the_night").is_some() && again == alone);
    let own = ["event", "upheld"].map(|key| claim.as_object_mut().unwrap().remove(key).unwrap());
    assert_eq!((own, claim), ([json!("check"), json!(true)], alone));

    let seed = &sandbox.row("a.seeds.csv", "0001-2")["seed"];
    for typed in [
        "1-2",
        "BWXV-0001-2",
        "check bwxv 1 2",
        "CHECK 1/2 Line",
        "check 1",
        &format!("BWXV-0001-2 {seed}"),
        &format!("check {seed}"),
        "१-२",
    ] {
        let claim = sandbox.play("", typed);
        assert_eq!((&claim["verdict"], &claim["prize"]), (&json!("wins"), &json!("line")), "{typed}");
    }
    let other_seed = &sandbox.row("a.seeds.csv", "0003-2")["seed"];
    for (typed, verdict) in [
        ("1-3", "incomplete"),
        ("1-2 full house", "incomplete"),
        ("2-1", "wrong-game"),
        ("9-1", "not-listed"),
        ("KTRW-0001-2", "other-batch"),
        (&format!("1-2 {other_seed}"), "not-listed"),
    ] {
        let claim = sandbox.play("", typed);
        assert_eq!((&claim["verdict"], &claim["upheld"]), (&json!(verdict), &json!(false)), "{typed}");
    }
}

#[test]
fn a_mistyped_command_is_explained_and_changes_nothing() {
    let sandbox = hall();
    sandbox.play("--list a.seeds.csv", "");
    for (command, cause) in [
        ("draw", "no round is open"),
        ("strat", "there is no command 'strat'"),
        ("start 9", "there is no game 9"),
        ("start one", "not a game's number"),
        ("sold 1-2", "could be books or sheets"),
        ("sold books 5", "there is no book 5"),
        ("sold sheets 1-2 5", "neither a range nor a seller"),
        ("sold Ann", "not a number or a range"),
        ("void 9", "there is no sheet 9"),
        ("void ,", "names nothing"),
        ("list a.seeds.csv", "in play already"),
        ("list lost.csv", "cannot read lost.csv"),
        ("list -", "cannot be read again"),
        ("note", "`note` needs more"),
        (&format!("note {}", "a".repeat(501)), "the limit is 500"),
        (&"a".repeat(70_000), "longer than the limit"),
    ] {
        sandbox.refuses_command(command, cause);
    }
    sandbox.play("", "start");
    for (command, cause) in [
        ("1-2", "no ball has been called"),
        ("undo", "no ball"),
        ("mix ?!", "there are no words"),
        ("start", "round 1 is open"),
    ] {
        sandbox.refuses_command(command, cause);
    }
    sandbox.play("", "draw|undo");
    sandbox.refuses_command("mix late", "too late for words");
    sandbox.play("", "draw");
    for (command, cause) in [
        ("17", "gridpress draws the balls"),
        ("1 2", "could be balls or a claim"),
        ("1-7", "a sheet has tickets 1 to 6"),
        ("1-2 two-lines", "this round has no prize 'two-lines'"),
        ("draw 3", "takes nothing"),
        ("award", "no good claim"),
        ("award 1-2", "BWXV-0001-2 has no good claim"),
        ("reopen line", "still open"),
        ("abandon", "needs more"),
        ("sold books 1", "closed"),
        ("void 1", "closed"),
    ] {
        sandbox.refuses_command(command, cause);
    }
}

#[test]
fn late_claims_share_if_they_are_named_and_a_missed_prize_passes_on() {
    let sandbox = hall();
    let calls = lines(&sandbox, &["1-1", "1-2", "1-3"]);
    let award = sandbox.play(BY_HAND, &format!("start|{calls}|1-3|1-1|1-2|1-2|1-4|award 1-1, 1-2 and 1-3"));
    let calls_of = |award: &serde_json::Value| {
        Vec::from_iter(award["winners"].as_array().unwrap().iter().map(|own| own["call"].clone()))
    };
    assert_eq!(
        (calls_of(&award), &award["each"], &award["remainder"]),
        (vec![json!(5), json!(10), json!(15)], &json!("£3.33"), &json!("£0.01"))
    );

    sandbox.remove("n.log");
    let late = sandbox.play(&format!("{BY_HAND} --strict"), &format!("start|{calls}|1-1"));
    assert_eq!((&late["verdict"], &late["upheld"]), (&json!("late"), &json!(false)));
    sandbox.refuses_command("award 1-1", "no good claim");
    assert_eq!(calls_of(&sandbox.play("", "1-3|award")), [15]);
    sandbox.refuses_command("check 1-3 line", "Line was given on call 15 to BWXV-0001-3");
    sandbox.refuses_command("undo", "cannot be taken back");
    assert_eq!(sandbox.play("", "reopen line misheard|undo it was 9")["call"], 15);
    sandbox.refuses_command("award", "no good claim");
}

#[test]
fn a_second_place_goes_to_the_next_who_calls() {
    let sandbox = Sandbox::after("tombola --seed demo -o a.pdf");
    let calls = calling(["1-1", "1-2"].iter().flat_map(|serial| sandbox.numbers(serial).concat()));
    let waiting = sandbox.play(
        BY_HAND,
        &format!("start|skip ambo|skip terno|skip quaterna|skip cinquina|{calls}|1-2 tombolino"),
    );
    assert_eq!(waiting["results"][0]["reason"], "must wait until Tombola is settled");
    assert_eq!(sandbox.play("", "award 1-2")["prize"], "tombola");
    assert_eq!(sandbox.play("", "1-2")["results"][0]["reason"], "has taken Tombola already");
    assert_eq!(sandbox.play("", "1-1|award")["prize"], "tombolino");
    sandbox.refuses_command("reopen tombola", "has a later place");
    sandbox.run("check 1-2 --log n.log --prize tombolino").exits(1);
}

#[test]
fn rounds_follow_the_programme_and_an_abandoned_one_is_played_again() {
    let sandbox = hall();
    let answers =
        sandbox.call("--list a.seeds.csv", "start|end|start|abandon rain|start|end|start|end|start|start 2");
    let starts = answers
        .iter()
        .filter(|answer| answer["event"] == "start")
        .map(|start| format!("{}.{} on {}", start["round"], start["attempt"], start["game"]));
    assert_eq!(Vec::from_iter(starts), ["1.1 on 1", "2.1 on 2", "2.2 on 2", "3.1 on 1", "4.1 on 2"]);
    assert_eq!(answers[8]["message"], "every round of the programme has been played");
    assert_ne!(answers[2]["seal"], answers[4]["seal"]);

    let loto = Sandbox::after("loto -o a.pdf");
    assert_eq!(loto.play("--list a.seeds.csv", "start|end|start|end|start")["round"], 3);
}

#[test]
fn sales_voids_and_top_ups_come_between_rounds() {
    let sandbox = hall();
    sandbox.play(&format!("{BY_HAND} --sold-books 1"), "note before the top-up");
    sandbox.ok("bingo --continue a.run.toml --books 1 -o 'top up.pdf'");
    sandbox.ok("bingo --seed other --books 1 --games 2 --programme programme.toml -o c.pdf");
    let script = "list \"top up.seeds.csv\"|sold 5 Bob Rao for Asha|sold tickets 5-1 to 5-2|void 1-6|list c.run.toml|start";
    let answers = sandbox.call(&format!("{BY_HAND} --sold-books 1"), script);
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| answer["tickets"].as_u64().unwrap())),
        [12, 24, 26, 25, 25, 13]
    );
    let claim = sandbox.play("", "1|BWXV-9-1");
    assert_eq!((&claim["name"], &claim["seller"]), (&json!("Asha"), &json!("Bob Rao")));
    sandbox.refuses_command("1-1", "could mean");
    sandbox.play("", "end");
    sandbox.refuses_command("unvoid BWXV-1", "BWXV-0001 was not made void");
    assert_eq!(sandbox.play("", "unvoid BWXV-1-6")["tickets"], 26);
    sandbox.refuses_command("sold books 5 Zoe", "is sold twice");
    sandbox.ok("bingo --balls 75 -o d.pdf");
    sandbox.refuses_command("list d.seeds.csv", "75-ball");
    sandbox.ok("verify n.log");
}

#[test]
fn the_same_command_goes_on_and_adds_only_what_is_new() {
    let sandbox = hall();
    sandbox.write("sales.csv", "book,seller\n1,Ann");
    let flags = "--list a.seeds.csv --sales sales.csv --void 1-1 --programme programme.toml --strict";
    sandbox.play(flags, "start|draw");
    let before = sandbox.bytes("n.log");
    sandbox.write("sales.csv", "book,seller\n1,Ann\n2,Bob");
    sandbox.refuses(&format!("call --log n.log {flags}"), "round 1 is open");
    assert!(sandbox.bytes("n.log") == before);
    sandbox.play("", "end|unvoid 1-1");
    assert_eq!(sandbox.play(flags, "start 1")["tickets"], 12);
    sandbox.pipe("call --log n.log --sold-books 2", "").says("they stand");
    for (flag, cause) in [
        ("--manual", "with a draw by gridpress"),
        ("--balls 75", "with other balls"),
        ("--prize-set tambola", "with other prizes"),
    ] {
        sandbox.refuses(&format!("call --log n.log {flag}"), cause);
    }
}

#[test]
fn every_card_game_is_played_and_any_can_be_only_called() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", crate::bingo::words::words().join("\n"));
    crate::bingo::picture_cards::add_pictures(&sandbox, "animals");
    for game in
        ["--balls 90", "--balls 75", "--balls 80", "--balls 30", "--words words.txt", "--pictures animals"]
    {
        sandbox.ok(&format!(
            "bingo {game} {} -n 3 -o a.pdf --force",
            if game.contains("pictures") { "--grid 3" } else { "" }
        ));
        for flags in ["--list a.seeds.csv", game] {
            let answers =
                sandbox.call(flags, &format!("start|mix a|{}check 2|award|end", "draw|".repeat(91)));
            let mut drawn = Vec::from_iter(answers.iter().filter_map(|answer| answer["number"].as_u64()));
            assert!(!drawn.is_sorted());
            drawn.sort_unstable();
            assert!(drawn.len() >= 8 && drawn.into_iter().zip(1..).all(|(number, place)| number == place));
            assert_eq!(answers[94]["event"], if flags == game { "error" } else { "award" }, "{game}");
            assert_eq!(answers[2]["item"].is_string(), !game.contains("balls"));
            sandbox.ok("verify n.log");
            sandbox.ok("winners --log n.log -o record.pdf --force");
            sandbox.remove("n.log");
        }
    }
}

#[test]
fn a_ball_from_the_cage_is_typed_as_it_is_said() {
    let sandbox = Sandbox::new();
    let answers = sandbox.call("--balls 75 --manual", "start|B4|n 33|07|७५|call 8");
    assert_eq!(
        Vec::from_iter(answers[1..].iter().map(|ball| ball["number"].as_u64().unwrap())),
        [4, 33, 7, 75, 8]
    );
    for (command, cause) in [
        ("4", "out already"),
        ("76", "from 1 to 75"),
        ("0", "from 1 to 75"),
        ("B20", "goes with I"),
        ("call 5 6", "from 1 to 75"),
        ("draw", "from a cage"),
        ("mix a", "cage"),
    ] {
        sandbox.refuses_command(command, cause);
    }
    sandbox.remove("n.log");
    sandbox.write("sums.txt", "12\n3\n40\n7\nice cream\n9\n100\n21");
    assert_eq!(sandbox.play("--words sums.txt --manual", "start|call Ice  Cream|3")["number"], 2);
    sandbox.refuses_command("5", "not in the list");
}

#[test]
fn a_person_sees_the_verdict_first_and_the_board_on_request() {
    let sandbox = hall();
    let script =
        format!("start|{}|1-2|award|board|quit|draw", lines(&sandbox, &["1-2"])).replace('|', "\r\n\r\n");
    let shown = sandbox.pipe(&format!("call --log n.log {BY_HAND}"), utf16(&script)).exits(0).out;
    let shown = Vec::from_iter(shown.lines().filter(|line| !line.contains("Seal "))).join("\n");
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("night-answers", shown);
    });
}

#[test]
fn only_the_hosts_board_tells_who_is_near() {
    let sandbox = hall();
    let answers =
        sandbox.call(BY_HAND, &format!("start|{}|board", calling(sandbox.numbers("1-2")[0][..4].to_vec())));
    assert_eq!(answers[5]["one_away"], 1);
    assert_eq!(answers[4], json!({ "event": "call", "call": 4, "number": sandbox.numbers("1-2")[0][3] }));
}
