//! Disks that cannot lock, link or sync, a file that a viewer holds, and a kill between renames.

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::support::{Ran, Sandbox, project};

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
    let mut rustc = Command::new(std::env::var("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition", "2024", "--crate-type", "cdylib", "-C", "strip=symbols", "--out-dir"])
        .arg(&folder);
    assert!(rustc.arg(project("tests/fixtures/faulty_system.rs")).status().unwrap().success());
    folder.join("libfaulty_system.so")
});

fn faulty(sandbox: &Sandbox, faults: &str, line: &str) -> Command {
    let mut command = sandbox.command(line);
    command.env("LD_PRELOAD", &*LIBRARY).env("FAULTS", faults);
    command
}

fn run(sandbox: &Sandbox, faults: &str, line: &str) -> Ran {
    faulty(sandbox, faults, line).output().unwrap().into()
}

const NEW_RUN: &str = "bingo --seed new --organiser-pack -o a.pdf --force";
const FILES: [&str; 4] = ["a.seeds.csv", "a.run.toml", "a.pdf", "a.organiser.pdf"];

#[test]
fn a_rename_that_fails_puts_every_old_file_back() {
    for (held, links) in FILES.iter().flat_map(|held| [(held, ""), (held, "no-links")]) {
        for sandbox in [Sandbox::new(), Sandbox::after("bingo --seed old -o a.pdf")] {
            let before = sandbox.files();
            run(&sandbox, &format!("held:{held} {links}"), NEW_RUN)
                .refused_for(&format!("cannot write {held}"));
            assert!(sandbox.files() == before, "{held} {links}: {:?}", sandbox.names());
        }
    }
}

#[test]
fn a_kill_between_renames_is_made_good_by_the_next_command() {
    let expected = Sandbox::after("bingo --seed old -o a.pdf");
    expected.ok(NEW_RUN);
    let readers =
        ["verify a.seeds.csv", "check 1-1 --list a.seeds.csv --called 5", "reprint a.run.toml --format csv"];
    for (last, reader) in FILES[1..].iter().zip(readers) {
        let sandbox = Sandbox::after("bingo --seed old -o a.pdf");
        assert_eq!(
            faulty(&sandbox, &format!("kill-at:{last}"), NEW_RUN).output().unwrap().status.signal(),
            Some(9)
        );
        sandbox.ok(reader).says("are now in place");
        assert!(sandbox.files() == expected.files(), "{last}: {:?}", sandbox.names());
    }
}

#[test]
fn a_disk_that_cannot_sync_or_link_is_no_fault_but_a_failed_sync_is() {
    let sandbox = Sandbox::after("bingo --seed old -o a.pdf");
    let before = sandbox.files();
    run(&sandbox, "bad-sync", NEW_RUN).refused_for("cannot write a.seeds.csv: Input/output error");
    assert!(sandbox.files() == before);
    run(&sandbox, "no-sync no-links no-locks", NEW_RUN).exits(0).says("is kept as");
    assert!(
        sandbox.files().values().any(|file| *file == before["a.seeds.csv"]) && sandbox.names().len() == 6
    );
}

#[test]
fn without_locks_one_of_racing_runs_still_wins_whole() {
    let sandbox = Sandbox::new();
    let start = |seed| {
        faulty(&sandbox, "no-locks", &format!("bingo -n 300 --seed {seed} -o a.pdf"))
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let codes: Vec<_> =
        (0..6).map(start).collect::<Vec<_>>().iter_mut().map(|child| child.wait().unwrap().code()).collect();
    assert_eq!(codes.iter().filter(|&&code| code == Some(0)).count(), 1);
    sandbox.ok("reprint a.run.toml -o again.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("again.pdf"));

    faulty(&sandbox, "no-locks kill-at:b.seeds.csv", "bingo -o b.pdf").output().unwrap();
    for faults in ["no-locks", ""] {
        assert!(
            run(&sandbox, faults, "bingo -o b.pdf").refused_for("or was stopped").contains("delete .b.lock")
        );
    }
}

#[test]
fn a_lock_file_that_can_never_be_opened_ends_the_run() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("nowhere/at/all", sandbox.path(".a.lock")).unwrap();
    sandbox.refuses("bingo -o a.pdf", "cannot write a.pdf");
}

#[test]
fn a_ball_whose_line_cannot_be_synced_is_not_shown() {
    let sandbox = Sandbox::new();
    sandbox.play("--balls 90", "start");
    sandbox.write("script", "draw");
    let (before, script) = (sandbox.bytes("n.log"), || std::fs::File::open(sandbox.path("script")).unwrap());
    let draw = |faults: &str| {
        Ran::from(faulty(&sandbox, faults, "call -q --log n.log").stdin(script()).output().unwrap())
    };
    let failed = draw("bad-sync").exits(2).says("cannot save to n.log");
    assert!(failed.out.is_empty() && sandbox.bytes("n.log") == before);
    draw("no-sync no-locks").exits(0).says("Call 1");
}

#[test]
fn a_top_up_that_is_killed_or_cannot_be_recorded_never_repeats_a_ticket() {
    for fault in
        ["kill-at:a.run.toml", "kill-at:b.seeds.csv", "kill-at:b.pdf", "held:a.run.toml", "held:b.pdf"]
    {
        let sandbox = Sandbox::after("bingo -n 2 --seed demo -o a.pdf");
        assert!(
            !faulty(&sandbox, fault, "bingo --continue a.run.toml -o b.pdf")
                .output()
                .unwrap()
                .status
                .success()
        );
        assert!(!sandbox.path("b.pdf").exists(), "{fault}");
        sandbox.ok("bingo --continue a.run.toml -o c.pdf");
        // This puts in place whatever the kill left under way.
        sandbox.run("bingo --continue a.run.toml -o b.pdf");
        let lists = ["a", "b", "c"].map(|stem| sandbox.rows(&format!("{stem}.seeds.csv"))).concat();
        assert_eq!(
            std::collections::BTreeSet::from_iter(lists.iter().map(|row| &row["serial"])).len(),
            36,
            "{fault}"
        );
        sandbox.ok("verify a.run.toml").says("VERIFIED");
    }
}
