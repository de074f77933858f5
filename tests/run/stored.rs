//! What gridpress 1.0.0 stored. Never edit these files: every later release must read them.

use crate::support::{Sandbox, fingerprint_of};

#[test]
fn a_record_of_each_kind_gives_its_list_and_its_pages_again() {
    let sandbox = Sandbox::holding("format-2/kinds");
    for kind in ["pictures", "columns", "eighty", "thirty", "own-prizes", "x", "needs", "solved", "book"] {
        let list = sandbox.text(&format!("{kind}.seeds.csv"));
        sandbox.ok(&format!("verify {kind}.seeds.csv")).says("VERIFIED");
        assert_eq!(sandbox.ok(&format!("reprint {kind}.run.toml --format csv")).out, list);
        assert_eq!(
            sandbox.ok(&format!("reprint {kind}.run.toml")).fact("Fingerprint"),
            fingerprint_of(&list)
        );
    }
}

#[test]
fn a_closed_log_gives_who_was_paid_and_an_open_one_goes_on() {
    let sandbox = Sandbox::holding("format-2/gala");
    sandbox.ok("verify closed.log");
    assert_eq!(sandbox.ok("winners --log closed.log --format csv").out, sandbox.text("closed.winners.csv"));
    sandbox.pipe("call --log open.log", "undo\ndraw\ndraw\nend\n").exits(0).says("Call 3: 58").says("Call 4");
    sandbox.ok("verify open.log --mix 'plum pudding'").says("4 calls");
}
