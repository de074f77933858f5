//! Full disks, signals, races and closed pipes.

use std::collections::BTreeMap;
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use crate::support::{Ran, Sandbox};

const LONG_RUN: &str = "bingo -q -n 100000 --seed long -o a.pdf --force";

fn with_old_run() -> (Sandbox, BTreeMap<String, Vec<u8>>) {
    let sandbox = Sandbox::after("bingo --seed old -o a.pdf");
    let files = sandbox.files();
    (sandbox, files)
}

fn assert_old_run_is_whole(sandbox: &Sandbox, old: &BTreeMap<String, Vec<u8>>) {
    old.iter().for_each(|(name, content)| assert!(sandbox.bytes(name) == *content, "{name} changed"));
}

fn hidden_files(sandbox: &Sandbox) -> Vec<String> {
    sandbox.names().into_iter().filter(|name| name.starts_with('.')).collect()
}

/// Starts a long run, and waits until it is writing `partial`.
fn in_mid_run(sandbox: &Sandbox, partial: &str) -> Child {
    until_it_writes(sandbox, sandbox.command(LONG_RUN), partial)
}

fn until_it_writes(sandbox: &Sandbox, mut command: Command, partial: &str) -> Child {
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    while !sandbox.path(partial).exists() {
        assert!(child.try_wait().unwrap().is_none(), "the run ended before it wrote {partial}");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child
}

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success()
    );
}

pub fn under_limit(sandbox: &Sandbox, limit: &str, line: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$0\" {line}"), env!("CARGO_BIN_EXE_gridpress")]);
    shell.current_dir(sandbox.path("")).output().unwrap().into()
}

#[test]
fn a_file_size_limit_is_an_error_and_the_old_run_stays_whole() {
    for (blocks, failing) in [(1, "a.seeds.csv"), (8, "a.pdf")] {
        let (sandbox, old) = with_old_run();
        under_limit(&sandbox, &format!("-f {blocks}"), "bingo -n 3 -o a.pdf --force")
            .refused_for(&format!("cannot write {failing}"));
        assert!(sandbox.files() == old, "{:?}", sandbox.names());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    for line in ["bingo -o -", "sudoku --format lines", "template", "man"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        Ran::from(sandbox.command(line).stdout(full).output().unwrap()).refused_for("No space left");
    }
}

#[test]
fn an_unwritable_folder_is_an_error() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("shut")).unwrap();
    // Root may write anywhere, so it runs a copy as nobody.
    std::fs::copy(env!("CARGO_BIN_EXE_gridpress"), sandbox.path("copy")).unwrap();
    for name in ["", "shut"] {
        std::fs::set_permissions(
            sandbox.path(name),
            std::fs::Permissions::from_mode(if name.is_empty() { 0o755 } else { 0o555 }),
        )
        .unwrap();
    }
    let mut command = Command::new(sandbox.path("copy"));
    command.args(["bingo", "-o", "shut/a.pdf"]).current_dir(sandbox.path(""));
    if sandbox.path("shut").metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    // Another test's fork may hold the new copy open for a moment.
    let is_busy = |result: &std::io::Result<_>| {
        result
            .as_ref()
            .is_err_and(|error: &std::io::Error| error.kind() == std::io::ErrorKind::ExecutableFileBusy)
    };
    let output = std::iter::repeat_with(|| command.output()).find(|result| !is_busy(result)).unwrap();
    Ran::from(output.unwrap()).refused_for("cannot write shut/a.pdf: Permission denied");
}

#[test]
fn ctrl_c_leaves_no_temporary_file() {
    for partial in [".a.seeds.csv.partial", ".a.pdf.partial"] {
        let (sandbox, old) = with_old_run();
        let mut child = in_mid_run(&sandbox, partial);
        signal(&child, "INT");
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        assert!(sandbox.files() == old, "{:?}", sandbox.names());
    }
}

#[test]
fn a_kill_leaves_the_old_run_whole_and_the_next_run_tidies_up() {
    let (sandbox, old) = with_old_run();
    let mut child = in_mid_run(&sandbox, ".a.pdf.partial");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_old_run_is_whole(&sandbox, &old);
    assert!(!hidden_files(&sandbox).is_empty());
    sandbox.ok("bingo --seed old -o a.pdf");
    assert_eq!(hidden_files(&sandbox), [""; 0]);
}

#[test]
fn one_run_at_a_time_holds_a_name() {
    let sandbox = Sandbox::new();
    let mut child = in_mid_run(&sandbox, ".a.seeds.csv.partial");
    signal(&child, "STOP");
    let (rival, neighbour) = (sandbox.run("bingo -o a.pdf --force"), sandbox.run("bingo -o b.pdf"));
    child.kill().unwrap();
    child.wait().unwrap();
    rival.refused_for("another run is writing a.pdf");
    neighbour.exits(0);
}

#[test]
fn of_racing_runs_exactly_one_wins() {
    let sandbox = Sandbox::new();
    let start = |seed| {
        sandbox.command(&format!("bingo -n 50 --seed {seed} -o a.pdf")).stderr(Stdio::null()).spawn().unwrap()
    };
    let codes: Vec<_> =
        (0..6).map(start).collect::<Vec<_>>().iter_mut().map(|child| child.wait().unwrap().code()).collect();
    assert_eq!([0, 2].map(|code| codes.iter().filter(|&&own| own == Some(code)).count()), [1, 5]);
    sandbox.ok("reprint a.run.toml -o again.pdf");
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("again.pdf"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in ["bingo -n 100000 --format lines", "bingo -n 3000 -o -", "sudoku -n 1000000 --format json"] {
        let mut child = Sandbox::new()
            .command(line)
            .current_dir("/")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).err, "");
    }
    let sandbox = Sandbox::after("bingo -o a.pdf");
    let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
    let verdict =
        sandbox.command("check 1-1 --list a.seeds.csv --called 5 --prize line").stdout(closed).output();
    assert_eq!(Ran::from(verdict.unwrap()).exits(1).err, "");

    sandbox.write("a.seeds.csv", sandbox.text("a.seeds.csv").replace(",,1,", ",1,1,"));
    for (line, code) in [
        ("winners --list a.seeds.csv --called 5", 1),
        ("winners --list a.seeds.csv --called 5 --format pdf -o -", 1),
        ("show 1-1 --list a.seeds.csv --format json", 1),
        ("verify a.seeds.csv", 1),
        ("solve ................", 1),
        ("solve ...............", 2),
    ] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        Ran::from(sandbox.command(line).stdout(closed).output().unwrap()).exits(code);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn every_limit_refuses_under_a_cap_on_memory() {
    let sandbox = Sandbox::after("bingo -o a.pdf");
    let (long, longer) = ("x".repeat(201), "x".repeat(1001));
    sandbox.write("big", "#\n".repeat(600_000));
    sandbox.write("vast", sandbox.bytes("big").repeat(16));
    sandbox.write("vast.png", std::fs::read(crate::support::project("tests/fixtures/vast.png")).unwrap());
    for (line, cause) in [
        ("bingo -n 1000001 --format csv", "limit of 1,000,000"),
        ("bingo -n 99999999999999999999", "limit of 1,000,000"),
        ("bingo --start 4294967295 -n 4294967295", "limit of 1,000,000"),
        ("bingo --books 4000000000 --games 100", "limit of 1,000,000"),
        ("bingo --games 101", "1 to 100"),
        ("bingo -n 100001", "limit for a PDF is 100,000"),
        ("bingo -n 1000000 --template large-print", "limit for a PDF is 100,000"),
        ("sudoku -n 1000000 --difficulty extreme", "limit for a PDF is 100,000"),
        ("sudoku -n 289 --size 4 --solved", "limit of 288"),
        ("sudoku --format lines --padding 101", "limit of 100"),
        (&format!("bingo --title {long}"), "limit is 200"),
        (&format!("bingo --subtitle {long}"), "limit is 200"),
        (&format!("bingo --footer {long}"), "limit is 200"),
        (&format!("bingo --seed {longer}"), "limit is 1,000"),
        ("bingo --template big", "limit of 1 MB"),
        ("bingo --prize-set big", "limit of 1 MB"),
        ("reprint vast", "limit of 16 MB"),
        ("bingo --guests vast", "limit of 16 MB"),
        ("bingo --programme big", "limit of 1 MB"),
        ("bingo --language big", "limit of 1 MB"),
        ("winners --list a.seeds.csv --calls-file big", "limit of 1 MB"),
        ("bingo --logo /dev/zero", "limit of 30 MB"),
        ("bingo --font /dev/zero", "limit of 100 MB"),
        ("bingo --logo vast.png", "limit is 50 megapixels"),
        ("solve /dev/zero", "limit of 64 KB"),
        ("verify /dev/zero", "limit of 64 KB"),
    ] {
        under_limit(&sandbox, "-d 200000", line).refused_for(cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_leaves_no_temporary_file_and_is_still_ignored_under_nohup() {
    for (setting, last_signal) in [("--default-signal=HUP", 1), ("--ignore-signal=HUP", 15)] {
        let (sandbox, old) = with_old_run();
        let mut command = Command::new("env");
        command
            .args([setting, env!("CARGO_BIN_EXE_gridpress")])
            .args(LONG_RUN.split(' '))
            .current_dir(sandbox.path(""));
        let mut child = until_it_writes(&sandbox, command, ".a.seeds.csv.partial");
        signal(&child, "HUP");
        if last_signal == 15 {
            signal(&child, "TERM");
        }
        assert_eq!(child.wait().unwrap().signal(), Some(last_signal));
        assert!(sandbox.files() == old, "{:?}", sandbox.names());
    }
}

#[test]
fn a_new_record_is_its_owners_alone_and_a_replaced_file_keeps_its_permissions() {
    let sandbox = Sandbox::new();
    under_limit(&sandbox, "-c 0 && umask 022", "bingo -o a.pdf").exits(0);
    let names = ["a.pdf", "a.seeds.csv", "a.run.toml"];
    let modes = || names.map(|name| sandbox.path(name).metadata().unwrap().mode() & 0o777);
    assert_eq!(modes(), [0o644, 0o644, 0o600]);
    for (name, mode) in names.into_iter().zip([0o600, 0o444, 0o640]) {
        std::fs::set_permissions(sandbox.path(name), std::fs::Permissions::from_mode(mode)).unwrap();
    }
    sandbox.ok("bingo -o a.pdf --force");
    assert_eq!(modes(), [0o600, 0o444, 0o640]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_logo_whose_name_is_not_utf8_is_found_again() {
    use std::os::unix::ffi::OsStrExt;

    let sandbox = Sandbox::new();
    let logo = std::path::Path::new(std::ffi::OsStr::from_bytes(b"f\xeate/\xe9t\xe9.png"));
    std::fs::create_dir(sandbox.path("").join(logo.parent().unwrap())).unwrap();
    std::fs::copy(crate::support::project("tests/fixtures/logo.png"), sandbox.path("").join(logo)).unwrap();
    Ran::from(sandbox.command("bingo -o a.pdf --logo").arg(logo).output().unwrap()).exits(0);
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
}
