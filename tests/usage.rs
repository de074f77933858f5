use crate::support::Sandbox;

const COMMANDS: [&str; 11] = [
    "bingo",
    "sudoku",
    "solve",
    "show",
    "check",
    "winners",
    "verify",
    "reprint",
    "template",
    "completions",
    "man",
];

#[test]
fn help_opens_with_examples_and_a_bare_command_shows_how_to_start() {
    let sandbox = Sandbox::new();
    let (bare, manual) = (
        sandbox.ok("").says("gridpress bingo --sheets 100"),
        sandbox.ok("man").says("\\-\\-organiser\\-pack"),
    );
    for command in COMMANDS {
        let help = sandbox.ok(&format!("{command} --help")).out;
        assert!(help.starts_with("Example") && !help.contains('\u{1b}'), "{help}");
        assert!(
            bare.out.contains(command)
                && manual.out.contains(&format!("GRIDPRESS {}", command.to_uppercase()))
        );
    }
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        sandbox.ok(&format!("completions {shell}")).says("organiser-pack");
    }
    assert_eq!(sandbox.names(), [""; 0]);
}

#[test]
fn a_mistake_is_one_line_and_a_hint() {
    let sandbox = Sandbox::new();
    assert!(sandbox.refuses("bingo --sheet 3", "'--sheet'").contains("--sheets"));
    assert!(sandbox.refuses("bingo --paper a9", "--paper: 'a9' is not a paper size").contains("letter"));
    for (line, cause) in [
        ("bingo -n 0", "'0' is not a whole number from 1"),
        ("bingo -n 2 --tickets 3", "cannot be used with"),
        ("bingo --seed ' '", "run seed is empty"),
        ("bingo --format xml", "'xml'"),
        ("bingo --title '🎉'", "U+1F389"),
        ("sudoku --per-page 3", "1, 2, 4 or 6"),
        ("check 1-1 --called 5", "--list"),
        ("verify nowhere.csv", "cannot read nowhere.csv"),
        ("dance", "'dance'"),
    ] {
        sandbox.refuses(line, cause);
    }
    assert_eq!(sandbox.names(), [""; 0]);
}

#[test]
fn users_text_stays_text_in_the_terminal_and_the_record() {
    let sandbox = Sandbox::new();
    let ran = sandbox.ok("bingo --seed '\u{1b}[2J\"\n[bingo]' --title '\"\"\" = \\' -o a.pdf");
    assert_eq!(ran.fact("Run seed"), "\\u{1b}[2J\"\\n[bingo]");
    sandbox.ok("reprint a.run.toml -o b.pdf");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
    sandbox.refuses("bingo --title 'a\u{7}'", "'\\u{7}' (U+0007)");
}
