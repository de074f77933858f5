//! The raffle. `tests/judges/replay_draw.py` draws one again from the manual alone.

use std::collections::BTreeSet;

use serde_json::json;

use crate::play::night::hall;
use crate::play::night_proof::forged;
use crate::support::Sandbox;

#[test]
fn each_sold_book_is_drawn_once_in_an_order_that_the_seal_and_words_fix() {
    let sandbox = hall();
    sandbox.write("s.csv", "from,to,seller,name,returned\n1,4,Ann,Asha,\n2,,,,yes");
    let sealed = sandbox.play("--run a.run.toml --sales s.csv --void 7,8", "start raffle");
    assert_eq!((&sealed["event"], &sealed["entries"]), (&json!("seal"), &json!(2)));
    sandbox.play("", "mix plum");
    for (command, cause) in [
        ("mix holly", "has its words"),
        ("start", "must be drawn"),
        ("start raffle", "must be drawn"),
        ("sold books 2", "must be drawn"),
    ] {
        sandbox.refuses_command(command, cause);
    }
    let draws = sandbox.call("", "raffle a hamper|raffle £20");
    assert_eq!(BTreeSet::from_iter(draws.iter().map(|draw| draw["book"].as_u64().unwrap())), [1, 3].into());
    assert_eq!((&draws[0]["name"], &draws[0]["seal"]), (&json!("Asha"), &sealed["seal"]));
    sandbox.refuses_command("raffle", "nothing that was sold is left");

    let seen = format!(
        "--seal {} --mix plum --head {}",
        sealed["seal"].as_str().unwrap(),
        draws[1]["head"].as_str().unwrap()
    );
    assert!(
        !sandbox
            .ok(&format!("verify n.log {seen}"))
            .says("VERIFIED")
            .says("Raffle among 2")
            .out
            .contains("UNPROVED")
    );
    sandbox.run(&format!("verify n.log {}", seen.replace("plum", "holly"))).exits(1);
    sandbox.ok("winners --log n.log").says("a hamper").says("Secret");
    assert!(sandbox.ok("winners --log n.log --format csv").out.ends_with(",,,,,Asha,Ann,£20,,false\n"));
    sandbox.ok("winners --log n.log -o record.pdf");

    let log = sandbox.text("n.log");
    sandbox.write("n.log", forged(&log, &format!("\"number\":{}", draws[1]["book"]), "\"number\":2"));
    sandbox.run("verify n.log").exits(1).says("not the winner that the raffle's draw gives");
    let unsealed = String::from_iter(log.split_inclusive('\n').take(2));
    sandbox.write("n.log", forged(&unsealed, "BWXV-1, BWXV-3", "BWXV-3"));
    sandbox.run("verify n.log").exits(1).says("not among just those that were sold");
}

#[test]
fn a_raffle_without_words_is_unproved_and_a_later_one_has_the_new_sales_and_no_old_winner() {
    let sandbox = Sandbox::after("bingo -n 9 --seed demo -o a.pdf");
    assert_eq!(sandbox.play("--run a.run.toml --sold-sheets 4", "raffle £5")["sheet"], 4);
    sandbox.refuses_command("mix late", "too late for words");
    assert_eq!(sandbox.play("", "undo not in the room")["event"], "unclaimed");
    assert_eq!(sandbox.play("", "sold 7|raffle £5")["sheet"], 7);
    sandbox.ok("verify n.log").says("2 raffles UNPROVED");
    sandbox.ok("winners --log n.log").says("Taken back: not in the room").says("Raffle: UNPROVED");
    assert_eq!(sandbox.ok("accounts --log n.log --price £1 --format json").json()["prizes"], 5);
    sandbox.play("", "start");
    sandbox.refuses_command("raffle", "round 1 is open");
}
