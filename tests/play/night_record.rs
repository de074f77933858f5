//! `winners --log` and `check --log`.

use crate::play::night::{BY_HAND, hall, lines};
use crate::support::Sandbox;

/// Ticket 1-1 sleeps on its line, and two others share it.
fn played() -> (Sandbox, String) {
    let sandbox = hall();
    sandbox.write("sales.csv", "serial,name,seller\n1-1,Sleepy,Ann\n1-2,=Asha,Ann\n1-3,Dev,Bob\n2,,Bob");
    let script = format!(
        "start|{}|90|undo misheard|1-2|1-3|3-1|award 1-2 1-3|skip full house|end|start|5|abandon rain",
        lines(&sandbox, &["1-1", "1-2", "1-3"])
    );
    let head =
        sandbox.play(&format!("{BY_HAND} --sales sales.csv"), &script)["head"].as_str().unwrap().into();
    (sandbox, head)
}

#[test]
fn the_table_has_those_who_were_paid() {
    let (sandbox, head) = played();
    let last = |serial| sandbox.numbers(serial)[0][4];
    let expected = format!(
        "prize,serial,call,number,round,game,name,seller,money,award,abandoned\nline,BWXV-0001-2,10,{},1,1,'=Asha,Ann,£5,,false\nline,BWXV-0001-3,15,{},1,1,Dev,Bob,£5,,false\n",
        last("1-2"),
        last("1-3")
    );
    for flags in ["", "--round 1", "--game 1 --prize line"] {
        assert_eq!(sandbox.ok(&format!("winners --log n.log --format csv {flags}")).out, expected);
    }
    assert_eq!(sandbox.ok("winners --log n.log --format json").json()[0]["head"], head);
    assert_eq!(sandbox.ok("winners --log n.log --round 2 --format json").out, "[]\n");
    assert!(sandbox.refuses("winners --log n.log --round 3", "has no round 3").contains("--round 1 or 2"));
    sandbox.refuses("winners --log n.log --prize star", "no prize 'star'");
    sandbox.refuses("winners --log n.log --sold-sheets 1", "cannot be used with");
    sandbox.refuses("winners --log n.log -o n.log --format csv --force", "own input");
}

#[test]
fn the_record_tells_all_that_happened_in_any_language() {
    let (sandbox, head) = played();
    sandbox.ok("winners --log n.log --format pdf");
    let pages = Vec::from_iter(
        sandbox.pages("winners-night.pdf").iter().map(|page| page.text().replace(char::is_whitespace, "")),
    );
    let parts = [
        vec![&head, "=AshaAnn£5", "Total£10", "Ann121£5", "Bob271£5", "Round2:ABANDONED(rain)", "Witness"],
        vec![
            "90:misheard",
            "BWXV-0003-1·Line:refused,asnotsold",
            "£10:£5each",
            "oncall5,butdidnotcall:BWXV-0001-1(Sleepy)",
            "Fullhouse:notgiven",
        ],
    ];
    for (page, parts) in pages.iter().zip(parts) {
        parts.into_iter().for_each(|part| assert!(page.contains(part), "no {part} in {page}"));
    }
    for flags in ["fr", "it --paper a5", "es --paper letter", "de --paper a5", "hi"] {
        sandbox.ok(&format!("winners --log n.log -o record.pdf --force --language {flags}"));
        let text = String::from_iter(sandbox.pages("record.pdf").iter().map(|page| page.text()));
        assert!(text.contains("Sleepy") && !text.contains("ABANDONED"), "{text}");
    }
}

#[test]
fn the_record_opens_with_who_was_paid_and_is_whole_whatever_prize_is_named() {
    let (sandbox, _) = played();
    let record = sandbox.ok("winners --log n.log --prize full-house").says("Won by their buyers").out;
    assert_eq!(record, sandbox.ok("winners --log n.log").out);
    assert!(
        record.find("=Asha") < record.find("Head of the log")
            && record.find("Head of the log") < record.find("Fingerprint")
    );
    sandbox.ok("winners --log n.log -o whole.pdf");
    sandbox.ok("winners --log n.log --prize full-house -o one.pdf");
    assert!(sandbox.bytes("one.pdf") == sandbox.bytes("whole.pdf"));
}

#[test]
fn a_claim_is_judged_again_from_the_log() {
    let (sandbox, _) = played();
    sandbox.refuses("check 1-1 --log n.log", "several rounds");
    let claim = sandbox
        .ok("check 1-1 --log n.log --round 1 --prize line")
        .says("YES, BUT LATE: BWXV-0001-1 (Sleepy)");
    assert_eq!(claim.fact("On the night"), "Line was given on call 15 to BWXV-0001-2, BWXV-0001-3");
    sandbox.run("check 1-4 --log n.log --round 1").exits(1).says("NOT SOLD");
    sandbox.ok("check 2-1 --log n.log --game 2").says("round 2 was ABANDONED: rain");
}
