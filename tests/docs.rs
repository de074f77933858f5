//! Runs the commands in the manual, in order, as they are written.

use crate::support::{Sandbox, project};

#[test]
fn the_manuals_commands_work() {
    for (page, least) in [
        ("README.md", 10),
        ("docs/games.md", 9),
        ("docs/printing.md", 12),
        ("docs/disputes.md", 8),
        ("docs/night.md", 7),
        ("docs/templates.md", 2),
        ("docs/sudoku.md", 13),
    ] {
        let sandbox = Sandbox::new();
        sandbox.copy_in("fixtures/logo.png");
        sandbox.write("calls.txt", "5 23 61 7 80 44");
        sandbox.write("guests.txt", "Asha Rao\nDev Patel");
        sandbox.write("sales.csv", "book,name,seller\n1-40,,Ann");
        sandbox.write("words.txt", crate::words::words().join("\n"));
        crate::picture_cards::add_pictures(&sandbox, "animals");
        let text = std::fs::read_to_string(project(page)).unwrap();
        let lines =
            text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
        let lines: Vec<&str> = lines
            .filter_map(|line| {
                line.strip_prefix("gridpress ").or(line.strip_prefix("cargo run --release --locked -- "))
            })
            .collect();
        assert!(lines.len() >= least, "{page} has {} commands", lines.len());
        for line in lines {
            let (line, file) = line.split_once(" > ").unwrap_or((line, "output"));
            // These meet random tickets with made-up calls, scraps and fingerprints.
            let may_say_no = line.starts_with("check")
                || line.contains('"') && line.starts_with("show")
                || line.contains("--fingerprint");
            let ran = if line.starts_with("call") {
                sandbox.pipe(line, "start\nmix plum pudding\ndraw\nend")
            } else {
                sandbox.run(line)
            };
            assert!(ran.code == Some(0) || may_say_no && ran.code == Some(1), "{line}: {ran:?}");
            assert!(!ran.err.contains("warning"), "{line}: {}", ran.err);
            sandbox.write(file, ran.out);
        }
    }
}

#[test]
fn the_seeds_in_the_help_are_real() {
    let sandbox = Sandbox::new();
    let help = sandbox.ok("show --help").out;
    let examples: Vec<&str> =
        help.lines().filter_map(|line| line.trim().strip_prefix("gridpress ")).take(2).collect();
    assert_eq!(
        examples.iter().map(|line| sandbox.ok(line).out.matches('┏').count()).collect::<Vec<_>>(),
        [6, 2]
    );
}
