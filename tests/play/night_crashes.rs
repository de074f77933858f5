//! No crash, full disk or second window loses a ball that was shown.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::support::{Dice, Sandbox};

struct Host {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Host {
    fn new(sandbox: &Sandbox, flags: &str) -> Self {
        let mut command = sandbox.command(&format!("call --log n.log --format json {flags}"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    fn answer(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    fn ask(&mut self, line: &str) -> Value {
        self.send(line);
        self.answer().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn board(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.play("", "board")["numbers"].as_array().unwrap().clone()
}

#[test]
fn a_kill_at_any_moment_loses_no_ball_that_was_shown() {
    let (sandbox, mut dice) = (Sandbox::new(), Dice(13));
    for _ in 0..12 {
        sandbox.play("--balls 90", "start|mix a");
        let mut host = Host::new(&sandbox, "");
        host.send(&"draw\n".repeat(90));
        let mut shown =
            Vec::from_iter((0..=dice.below(60)).map(|_| host.answer().unwrap()["number"].clone()));
        host.child.kill().unwrap();
        shown.extend(std::iter::from_fn(|| host.answer()).map(|ball| ball["number"].clone()));
        drop(host);
        assert!(board(&sandbox).starts_with(&shown));
        sandbox.play("", "end");
    }
    sandbox.ok("verify n.log");
}

#[test]
fn a_torn_line_is_set_aside_and_the_same_ball_comes_again() {
    let sandbox = Sandbox::new();
    let last = sandbox.play("--balls 90", "start|draw|draw");
    let whole = sandbox.bytes("n.log");
    sandbox.write("n.log", &whole[..whole.len() - 20]);
    sandbox.ok("verify n.log").says("line 5, the last of n.log, is torn");
    sandbox.ok("winners --log n.log").says("is passed over");
    assert_eq!(sandbox.names(), ["n.log"]);

    let ran = sandbox.pipe("call --log n.log --format json", "draw").exits(0).says("set aside in n.log.torn");
    assert_eq!(ran.json(), last);
    assert!(whole[..whole.len() - 20].ends_with(sandbox.text("n.log.torn").trim_end().as_bytes()));
    assert!(!sandbox.ok("verify n.log").out.contains("torn"));
}

#[test]
fn a_log_that_was_saved_again_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.play("--balls 90", "start|draw");
    let clean = sandbox.text("n.log");
    for saved in
        [format!("\u{feff}{}", clean.replace('\n', "\r\n")), clean.trim_end().into(), format!("{clean}\n \n")]
    {
        sandbox.write("n.log", &saved);
        assert_eq!(sandbox.play("", "draw")["call"], 2);
        assert!(sandbox.text("n.log").starts_with(&saved) && sandbox.names() == ["n.log"]);
        sandbox.ok("verify n.log");
    }
    sandbox.write("n.log", crate::support::utf16(&clean));
    sandbox.ok("verify n.log");
    assert!(sandbox.refuses("call --log n.log", "not the log of a night").contains("UTF-8"));
}

#[test]
fn a_file_that_is_no_log_is_never_touched_and_a_refusal_makes_none() {
    let sandbox = Sandbox::after("bingo -o a.pdf");
    sandbox.write("note.txt", "remember the milk");
    sandbox.write("data.json", "{\"event\":\"party\"}");
    sandbox.write("new.log", "{\"event\":\"night\",\"format\":3}\n");
    sandbox.write("b.seeds.csv", sandbox.text("a.seeds.csv").replacen(",1,", ",2,", 1));
    let before = sandbox.files();
    for name in ["note.txt", "data.json", "a.seeds.csv", "a.pdf"] {
        sandbox.refuses(&format!("call --balls 90 --log {name}"), "not the log of a night");
    }
    for (flags, cause) in [
        ("new.log", "the log has format 3"),
        ("n.log", "no night has begun"),
        (". --balls 90", "must be a file"),
        ("lost/n.log --balls 90", "cannot write"),
        ("n.log --balls 90 --sold-sheets 1", "need the run's record or seed list"),
        ("n.log --list b.seeds.csv", "does not verify"),
        ("n.log --list a.seeds.csv a.seeds.csv", "a.seeds.csv has"),
        ("n.log --list a.seeds.csv --sold-sheets 2", "there is no sheet 2"),
    ] {
        sandbox.refuses(&format!("call --log {flags}"), cause);
    }
    assert!(sandbox.files() == before);
}

#[test]
fn a_second_call_is_refused_under_any_name_while_readers_are_welcome() {
    let sandbox = Sandbox::new();
    let mut host = Host::new(&sandbox, "--balls 90");
    host.ask("start");
    sandbox.refuses("call --log ./n.log", "is open in another gridpress");
    #[cfg(unix)]
    {
        use std::os::unix::fs::{PermissionsExt, symlink};
        symlink("n.log", sandbox.path("soft.log")).unwrap();
        std::fs::hard_link(sandbox.path("n.log"), sandbox.path("hard.log")).unwrap();
        for name in ["soft.log", "hard.log"] {
            sandbox.refuses(&format!("call --log {name}"), "is open in another gridpress");
        }
        assert_eq!(sandbox.path("n.log").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    sandbox.ok("verify n.log");
    assert_eq!(host.ask("draw")["call"], 1);
}

#[cfg(unix)]
#[test]
fn no_ball_is_saved_to_a_log_that_was_replaced() {
    let sandbox = Sandbox::new();
    let mut host = Host::new(&sandbox, "--balls 90");
    host.ask("start");
    sandbox.write("copy", sandbox.bytes("n.log"));
    std::fs::rename(sandbox.path("copy"), sandbox.path("n.log")).unwrap();
    assert!(
        host.ask("draw")["message"].as_str().unwrap().contains("another program has moved or changed it")
    );
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_a_ball_that_cannot_be_saved_is_not_shown() {
    use crate::support::night::answers;

    let sandbox = Sandbox::new();
    sandbox.write("script", format!("start\n{}", "draw\n".repeat(90)));
    let line = format!(
        "ulimit -f 4; exec '{}' call --balls 90 --log n.log --format json < script",
        env!("CARGO_BIN_EXE_gridpress")
    );
    let ran = crate::support::Ran::from(
        std::process::Command::new("sh").args(["-c", &line]).current_dir(sandbox.path(".")).output().unwrap(),
    );
    let mut answers = answers(&ran.exits(2).says("cannot save to n.log"));
    assert_eq!(answers.pop().unwrap()["event"], "error");
    let shown = Vec::from_iter(answers[1..].iter().map(|ball| ball["number"].clone()));
    assert!(shown.len() > 3 && sandbox.text("n.log").ends_with("}\n"));
    assert_eq!(board(&sandbox), shown);
}
