//! `verify` of a night's log.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::play::night::{BY_HAND, hall, lines};
use crate::support::Sandbox;

fn hash(line: impl AsRef<[u8]>) -> String {
    Sha256::digest(line).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The log with `from` changed to `to` where it last stands, and the chain made good after it.
pub fn forged(log: &str, from: &str, to: &str) -> String {
    let (before, after) = log.rsplit_once(from).unwrap();
    let mut lines = Vec::from_iter(format!("{before}{to}{after}").lines().map(String::from));
    for at in 1..lines.len() {
        let (own, _) = lines[at].rsplit_once("\"previous\"").unwrap();
        lines[at] = format!("{own}\"previous\":\"{}\"}}", hash(&lines[at - 1]));
    }
    lines.join("\n") + "\n"
}

/// A log that ends in a round's secret, with its chain and that seal made good.
pub fn resealed(log: &str) -> String {
    let log = forged(log, "\n", "\n");
    let last: Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    let digits = text(&last, "secret") + &text(&last, "previous");
    let bytes = (0..64).map(|at| u8::from_str_radix(&digits[2 * at..][..2], 16).unwrap());
    log.replace(&text(&last, "seal"), &hash([b"gridpress seal 1\n".to_vec(), bytes.collect()].concat()))
}

fn text(answer: &Value, key: &str) -> String {
    answer[key].as_str().unwrap().into()
}

#[test]
fn a_seal_or_a_head_shows_a_log_that_was_rewritten_or_cut_short() {
    let sandbox = hall();
    let answers = sandbox
        .call("--list a.seeds.csv", "start|mix Plum pudding|draw|note all well|end|start|mix holly|draw|end");
    let (log, seal, early, head) = (
        sandbox.text("n.log"),
        text(&answers[5], "seal"),
        text(&answers[4], "head"),
        text(&answers[8], "head"),
    );
    assert_eq!(head, hash(log.lines().last().unwrap()));
    sandbox.ok("verify n.log").says("CONSISTENT");
    sandbox
        .ok(&format!(
            "verify n.log --head {head} --seal '{} {}' --mix HOLLY!",
            &seal[..8],
            seal[8..32].to_uppercase()
        ))
        .says("VERIFIED");
    sandbox
        .ok(&format!("verify n.log --head {early} --mix plum-pudding"))
        .says("the last 5 lines, after the head given");
    sandbox
        .run(&format!("verify n.log --seal {seal} --mix 'plum pudding'"))
        .exits(1)
        .says("round 2 was not mixed with");
    sandbox.run("verify n.log --mix ivy").exits(1);
    sandbox.refuses(&format!("verify n.log --head {}", &head[..31]), "not a seal or a head");

    let first = |count: usize| String::from_iter(log.split_inclusive('\n').take(count));
    for (changed, witness) in [
        (first(11), format!("--head {head}")),
        (first(8), format!("--seal {seal}")),
        (forged(&first(7), "all well", "oh dear"), format!("--head {early}")),
    ] {
        sandbox.write("n.log", changed);
        sandbox.ok("verify n.log");
        sandbox.run(&format!("verify n.log {witness}")).exits(1).says("rewritten or cut short");
    }
    sandbox.write("n.log", "");
    sandbox.run(&format!("verify n.log --head {head}")).exits(1);
    sandbox.write("n.log", forged(&log, "all well", "oh dear"));
    sandbox.run("verify n.log").exits(1).says("the seal does not fit");
}

#[test]
fn any_line_that_is_changed_dropped_or_repeated_breaks_the_chain() {
    let sandbox = hall();
    sandbox.play("--list a.seeds.csv", "start|draw|1-1|end");
    let log = sandbox.text("n.log");
    let lines = Vec::from_iter(log.lines());
    for at in 0..lines.len() - 1 {
        for new in [vec![], vec![lines[at]; 2], vec![&lines[at][1..]], vec![&lines[at].replace("Z\"", "z\"")]]
        {
            sandbox.write("n.log", [&lines[..at], &new, &lines[at + 1..]].concat().join("\n"));
            sandbox.run("verify n.log").exits(1).says("FAILED");
            sandbox.refuses("call --log n.log", "n.log");
            sandbox.refuses("winners --log n.log", "n.log");
        }
    }
    sandbox.write("n.log", log.replace("\"end\"", "\"end"));
    sandbox.run("verify n.log").exits(1).says("line 6 is damaged");
}

#[test]
fn a_careful_forgery_fails_against_the_draw_and_the_lists() {
    let sandbox = hall();
    sandbox.play(BY_HAND, &format!("start|{}|1-3|1-2|award|end", lines(&sandbox, &["1-2"])));
    let log = sandbox.text("n.log");
    for (from, to, cause) in [
        ("incomplete", "wins", "do not bear out the verdict on BWXV-0001-3"),
        ("BWXV-0001-2", "BWXV-0001-3", "BWXV-0001-3, which had no such claim"),
        ("£10", "£100", "does not agree"),
    ] {
        sandbox.write("n.log", forged(&log, from, to));
        sandbox.run("verify n.log").exits(1).says(cause);
    }
    sandbox.remove("n.log");
    let ball = sandbox.play("--balls 90", "start|draw")["number"].as_u64().unwrap();
    sandbox.write(
        "n.log",
        forged(
            &sandbox.text("n.log"),
            &format!("\"number\":{ball}"),
            &format!("\"number\":{}", ball % 90 + 1),
        ),
    );
    sandbox.run("verify n.log").exits(1).says("call 1 is not the ball that the draw gives");
}

#[test]
fn lists_may_move_but_not_change() {
    let sandbox = hall();
    sandbox.play("--list a.seeds.csv", "start|draw|1-1");
    std::fs::create_dir(sandbox.path("old")).unwrap();
    for name in ["a.seeds.csv", "a.run.toml"] {
        std::fs::rename(sandbox.path(name), sandbox.path("old").join(name)).unwrap();
    }
    sandbox
        .run("verify n.log")
        .exits(2)
        .says("NOT CHECKED")
        .says("cannot read the night's tickets in a.seeds.csv");
    sandbox.ok("verify n.log old/a.seeds.csv");
    assert_eq!(sandbox.play("--list old/a.seeds.csv", "draw")["call"], 2);
    sandbox.ok("winners --log n.log --list old/a.seeds.csv");

    let list = sandbox.text("old/a.seeds.csv");
    let swapped = list
        .replace("BWXV-0001-1,", "X,")
        .replace("BWXV-0001-2,", "BWXV-0001-1,")
        .replace("X,B", "BWXV-0001-2,B");
    let [one, other] =
        ["0001-1", "0003-1"].map(|serial| sandbox.row("old/a.seeds.csv", serial)["seed"].clone());
    // Each sheet still agrees with its seed, and there is no record to say that two have changed places.
    let replaced = String::from_iter(list.lines().map(|line| match line {
        _ if line.contains(&one) => {
            format!("{}\n", line.replacen("0001", "0003", 1).replacen(",1,1,", ",2,1,", 1))
        }
        _ if line.contains(&other) => {
            format!("{}\n", line.replacen("0003", "0001", 1).replacen(",2,1,", ",1,1,", 1))
        }
        _ => format!("{line}\n"),
    }));
    for (list, cause) in [(swapped, "does not verify"), (replaced, "is not what the night was played with")] {
        sandbox.write("a.seeds.csv", list);
        sandbox.run("verify n.log").exits(1).says(cause);
        sandbox.refuses("call --log n.log", cause);
    }
}

#[test]
fn an_open_rounds_secret_is_never_shown_and_doubtful_rounds_are_flagged() {
    let sandbox = hall();
    let shown = sandbox.pipe(
        "call --log n.log --list a.seeds.csv",
        "start\ndraw\nabandon rain\nstart\nmix a\ndraw\n1-1\nboard",
    );
    let log = sandbox.text("n.log");
    let [closed, open] = [1, 2].map(|nth| log.split("\"secret\":\"").nth(nth).unwrap()[..8].to_owned());
    sandbox.ok("winners --log n.log -o record.pdf");
    let record = String::from_iter(sandbox.pages("record.pdf").iter().map(|page| page.text()));
    for report in [record, sandbox.ok("verify n.log").out, sandbox.ok("winners --log n.log").out] {
        assert!(
            [&closed, "ABANDONED", "UNPROVED", "FINISHED"].iter().all(|part| report.contains(part))
                && !report.contains(&open),
            "{report}"
        );
    }
    let mut others = vec![
        shown,
        sandbox.pipe("call --log n.log --format json", "board"),
        sandbox.run("check 1-1 --log n.log --format json"),
    ];
    sandbox.write("n.log", log.replace(&format!("\"secret\":\"{open}"), &format!("\"secret\":\"x{open}")));
    others.extend([
        sandbox.run("verify n.log"),
        sandbox.run("call --log n.log"),
        sandbox.run("show 1-1 --list n.log"),
    ]);
    assert!(others.iter().all(|ran| !ran.out.contains(&open) && !ran.err.contains(&open)), "{others:?}");
}

#[test]
fn a_log_of_format_1_verifies_and_goes_on() {
    let sandbox = Sandbox::new();
    for name in ["night.log", "night.seeds.csv", "night-more.seeds.csv"] {
        sandbox.copy_in(&format!("format-1/{name}"));
    }
    let printed =
        "--fingerprint a5cee268bc502344af43aad1b2c68acc --fingerprint 2ace7b82314ba2178ee0f05b1eebd083";
    let seen = "--head b3365c9c5297f9474621b983a4c4a730 --seal a49f1819d73e336364fcd7067ff32cb1 --mix 'plum pudding'";
    sandbox.ok("verify night.log").says("CONSISTENT");
    sandbox.ok(&format!("verify night.log {seen}")).says("VERIFIED");
    sandbox.ok(&format!("verify night.log {seen} {printed}")).says("VERIFIED");
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("night-record", sandbox.ok(&format!("winners --log night.log {printed}")).out);
    });
    sandbox.pipe("call --log night.log", "start 1\ndraw").exits(0).says("Call 1");
}
