//! Runs the command in a folder of its own.

pub mod cards;
pub mod cover;
pub mod night;
pub mod reader;
pub mod rules;
pub mod workbook;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Sandbox(tempfile::TempDir);

/// A test that fails on a random run seed can be repeated only with that seed, so every one is
/// printed. The test runner shows this just for a test that fails.
impl Drop for Sandbox {
    fn drop(&mut self) {
        self.note_recorded_seeds();
    }
}

#[allow(clippy::disallowed_macros, reason = "the test runner captures only what this macro prints")]
fn note(line: &str) {
    println!("{line}");
}

/// A row of a seed list, by column name.
pub type Row = BTreeMap<String, String>;

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A sandbox in which `line` has been run.
    pub fn after(line: &str) -> Self {
        let sandbox = Self::new();
        sandbox.ok(line);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridpress"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command.env_remove("SOURCE_DATE_EPOCH").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.note_recorded_seeds();
        note(&format!("$ gridpress {line}"));
        self.command(line).output().unwrap().into()
    }

    /// A quiet run tells its seed only in its record, which the next command may replace.
    fn note_recorded_seeds(&self) {
        for entry in std::fs::read_dir(self.0.path()).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".run.toml")
                && let Ok(record) = std::fs::read_to_string(entry.path())
                && let Some(seed) = record.lines().find(|line| line.starts_with("seed = "))
            {
                note(&format!("{name}: {seed}"));
            }
        }
    }

    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self
            .command(line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that is refused at once reads none of it.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.run(line).exits(0)
    }

    /// Expects one error line that holds `cause`, and a hint. Returns the hint.
    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) -> String {
        self.run(line).refused_for(cause)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Copies a file from under `tests/`.
    pub fn copy_in(&self, path: &str) {
        self.write(path.rsplit('/').next().unwrap(), std::fs::read(project("tests").join(path)).unwrap());
    }

    /// A sandbox with a copy of a folder from under `tests/`.
    pub fn holding(folder: &str) -> Self {
        fn copy(from: &Path, to: &Path) {
            std::fs::create_dir_all(to).unwrap();
            for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
                match entry.path().is_dir() {
                    true => copy(&entry.path(), &to.join(entry.file_name())),
                    false => drop(std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
                }
            }
        }
        let sandbox = Self::new();
        copy(&project("tests").join(folder), sandbox.0.path());
        sandbox
    }

    pub fn remove(&self, name: &str) {
        std::fs::remove_file(self.path(name)).unwrap();
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn rows(&self, name: &str) -> Vec<Row> {
        rows(&self.text(name))
    }

    pub fn pages(&self, name: &str) -> Vec<reader::Page> {
        reader::read(self.bytes(name))
    }

    /// The row of a seed list for the ticket whose serial ends in `ticket`.
    pub fn row(&self, list: &str, ticket: &str) -> Row {
        self.rows(list).into_iter().find(|row| row["serial"].ends_with(ticket)).unwrap()
    }

    /// The names in a folder, in order.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        BTreeSet::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()))
            .into_iter()
            .collect()
    }

    /// Every file, hidden ones too, by name.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = std::fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        entries
            .map(|entry| {
                (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap_or_default())
            })
            .collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.files().into_keys().collect()
    }
}

pub fn rows(csv: &str) -> Vec<Row> {
    let mut lines = csv.lines().map(|line| line.split(',').map(String::from));
    let header: Vec<String> = lines.next().unwrap().collect();
    lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}

/// The three rows of numbers of a ticket in a seed list.
pub fn ticket(row: &Row) -> [[u8; 5]; 3] {
    ["top", "middle", "bottom"]
        .map(|name| row[name].split(' ').map(|n| n.parse().unwrap()).collect::<Vec<u8>>().try_into().unwrap())
}

/// Seeded choices for tests.
pub struct Dice(pub u64);

impl Dice {
    /// The numbers from 1 to `last`, in some order.
    pub fn shuffled(&mut self, last: u8) -> Vec<u8> {
        let mut left = Vec::from_iter(1..=last);
        (0..last).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
}

/// The fingerprint of a list of one run, as docs/seeds.md defines it.
pub fn fingerprint_of(list: &str) -> String {
    use sha2::Digest;
    let digest = sha2::Sha256::digest(format!("gridpress list 1\n{}", list.split_once('\n').unwrap().1));
    digest[..16].chunks(2).map(|pair| format!("{:02x}{:02x}", pair[0], pair[1])).collect::<Vec<_>>().join(" ")
}

pub fn spaced(numbers: &[u8]) -> String {
    Vec::from_iter(numbers.iter().map(u8::to_string)).join(" ")
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let err = text(&output.stderr);
        err.lines().filter(|line| line.contains("Run seed")).for_each(note);
        Self { code: output.status.code(), out: text(&output.stdout), err }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    /// Expects `text` on standard output or standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.out.contains(text) || self.err.contains(text),
            "no {text:?} in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn refused_for(self, cause: &str) -> String {
        let ran = self.exits(2);
        let lines: Vec<&str> = ran.err.lines().filter(|line| !line.starts_with("warning: ")).collect();
        let [error, hint] = lines[..] else { panic!("not an error and a hint:\n{}", ran.err) };
        assert!(error.starts_with("error: ") && error.contains(cause), "no {cause:?} in {error:?}");
        hint.strip_prefix("hint: ").unwrap().into()
    }

    /// The value on the line of a summary or report that starts with `name`.
    #[track_caller]
    pub fn fact(&self, name: &str) -> String {
        self.err
            .lines()
            .chain(self.out.lines())
            .find_map(|line| line.trim().strip_prefix(name))
            .unwrap()
            .trim()
            .into()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[test]
#[ignore = "fails on purpose, for the test below"]
fn a_failure_with_random_seeds() {
    if std::env::var_os("GRIDPRESS_FAIL_ON_PURPOSE").is_some() {
        let sandbox = Sandbox::after("bingo -q -o a.pdf");
        let told = sandbox.ok("sudoku --format csv").fact("Run seed");
        let recorded = sandbox.text("a.run.toml").split("\nseed = \"").nth(1).unwrap()[..32].to_owned();
        panic!("seeds backwards: {}", format!("{told} {recorded}").chars().rev().collect::<String>());
    }
}

#[test]
fn a_failing_test_prints_its_random_run_seeds() {
    let mut suite = Command::new(std::env::current_exe().unwrap());
    suite.args(["--ignored", "a_failure_with_random_seeds"]).env("GRIDPRESS_FAIL_ON_PURPOSE", "1");
    let report = String::from_utf8(suite.env_remove("RUST_TEST_NOCAPTURE").output().unwrap().stdout).unwrap();
    let backwards = report.split("seeds backwards: ").nth(1).unwrap().lines().next().unwrap();
    for seed in backwards.chars().rev().collect::<String>().split(' ') {
        assert!(seed.len() == 32 && report.contains(seed), "no {seed} in {report}");
    }
}

/// How often `text` stands in `bytes`.
pub fn count(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).filter(|window| *window == text.as_bytes()).count()
}
