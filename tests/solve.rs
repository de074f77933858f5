use crate::support::{Sandbox, rows, utf16};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn puzzles_in(input: impl AsRef<[u8]>) -> Vec<String> {
    let ran = Sandbox::new().pipe("solve --format csv", input).exits(0);
    rows(&ran.out).iter().map(|row| row["puzzle"].replace('/', "")).collect()
}

fn grid(row: impl Fn(&str) -> String, between_bands: &str) -> String {
    let lines: Vec<String> = (0..9).map(|at| row(&PUZZLE[9 * at..9 * at + 9]) + "\n").collect();
    lines.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(between_bands)
}

fn spaced(text: &str, gap: &str) -> String {
    text.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn it_reads_what_people_have() {
    let boxes = |row: &str, bar: &str, gap: &str| [0, 3, 6].map(|at| spaced(&row[at..at + 3], gap)).join(bar);
    let plain = grid(str::to_owned, "");
    for input in [
        format!("{PUZZLE}\n"),
        format!("# 123456789\n\n{}  # mine\n", PUZZLE.replace('.', "0")),
        format!("{} 1.2 easy\n", PUZZLE.replace('.', "_")),
        format!("{},{SOLUTION},30,Easy,\n", PUZZLE.replace('.', "x")),
        format!("0000183b305c {PUZZLE}  1.2\n"),
        format!("Solution;Puzzle\n\"{SOLUTION}\";\"{PUZZLE}\"\n"),
        format!("{}\n", spaced(PUZZLE, " ")),
        format!("Grid 01\n{plain}"),
        format!("10.\n{plain}"),
        format!("#AAuthor\n[Puzzle]\n{plain}[State]\n{plain}"),
        format!(
            "{plain}\nThe solution to the puzzle is unique.\nNumber of Givens: 30\nTime: 19.638 milliseconds\n1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 5)\n"
        ),
        grid(|row| boxes(row, " ", ""), "\n"),
        grid(|row| boxes(row, "|", ""), "-----------\n"),
        format!(
            "*-----------*\n{}*-----------*\n",
            grid(|row| format!("|{}|", boxes(row, "|", "")), "|---+---+---|\n")
        ),
        grid(|row| format!(" {}", boxes(row, " | ", " ")), "-------|-------|-------\n"),
        grid(|row| spaced(row, ",").replace('.', ""), ""),
        grid(|row| spaced(row, "\t").replace('.', ""), ""),
    ] {
        assert_eq!(puzzles_in(&input), [PUZZLE], "{input}");
        assert_eq!(
            puzzles_in(utf16(&format!("{input}\n{input}").replace('\n', "\r\n"))),
            [PUZZLE; 2],
            "{input}"
        );
    }
    assert_eq!(puzzles_in(plain.repeat(3)), [PUZZLE; 3]);
    let with_solutions =
        Sandbox::new().ok("sudoku --size 4 -n 200 --seed a --solutions back --format oneliner");
    assert_eq!(puzzles_in(with_solutions.out).len(), 200);
}

#[test]
fn it_reads_every_format_that_we_write() {
    let sandbox = Sandbox::new();
    for size in [4, 6, 9] {
        let make = |flags: &str| sandbox.ok(&format!("sudoku -n 12 --size {size} --seed read {flags}")).out;
        let expected: Vec<String> = make("--format oneliner").lines().map(String::from).collect();
        for format in ["lines", "double", "plain", "oneliner", "csv", "json"] {
            for flags in [
                "--padding 0",
                "--show-seed --solutions",
                "--padding 5 --solutions back",
                "--padding 2 --show-seed",
            ] {
                assert_eq!(
                    puzzles_in(make(&format!("--format {format} {flags}"))),
                    expected,
                    "{size} {format} {flags}"
                );
            }
        }
        for format in ["csv", "json"] {
            assert_eq!(
                puzzles_in(sandbox.pipe(&format!("solve --format {format}"), expected.join("\n")).out),
                expected
            );
        }
    }
}

#[test]
fn it_tells_solution_level_and_technique() {
    let sandbox = Sandbox::new();
    sandbox
        .ok(&format!("solve {PUZZLE}"))
        .says("level: easy; hardest technique: hidden single in a box")
        .says("┃ 5 │ 3 │ 4 ┃");
    assert_eq!(sandbox.ok(&format!("solve {PUZZLE} --format oneliner")).out, format!("{SOLUTION}\n"));
    sandbox.write("mixed.txt", format!("{PUZZLE}\n{}\n{}\n", ".".repeat(81), PUZZLE.replacen('.', "1", 1)));
    let json = sandbox.run("solve mixed.txt --format json").exits(1).json();
    let expected = serde_json::json!({ "puzzle": PUZZLE, "status": "unique", "level": "easy", "technique": "hidden single in a box", "solution": SOLUTION });
    assert_eq!(
        (&json[0], &json[1]["status"], &json[2]["status"]),
        (&expected, &"multiple".into(), &"none".into())
    );
    assert!(sandbox.run("solve mixed.txt --format csv").out.ends_with(",none,,,\n"));
    sandbox.run("solve mixed.txt -o a.pdf").exits(1).says("line 2: more than one solution");
    assert_eq!(sandbox.pages("a.pdf").iter().map(|page| page.boxes.len()).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn one_bad_puzzle_is_named_and_hides_no_other() {
    let plain = grid(str::to_owned, "");
    for (bad, code, cause) in [
        (PUZZLE[1..].to_owned(), 2, "line 3: a puzzle has 80 cells"),
        (PUZZLE.replace('.', "-"), 2, "line 3: '-' is not a sudoku cell"),
        (PUZZLE.replace('.', "o"), 2, "line 3: 'o' is not a sudoku cell"),
        (PUZZLE.replace('.', "1"), 1, "line 3: no solution"),
        (plain.replace('.', "*"), 2, "line 3: '*' is not a sudoku cell"),
        (PUZZLE.replacen('7', "?", 1), 2, "line 3: '?' is not a sudoku cell"),
        (plain.replacen("6..195...", "6..195..", 1), 2, "line 4: a row has 8 cells, not 9"),
        (plain[10..].to_owned(), 2, "line 3: the grid that starts here has 8 rows, not 9"),
        (PUZZLE.replacen('.', "5", 1), 1, "the 5 at row 1 column 1 clashes with the one at row 1 column 3"),
    ] {
        let ran = Sandbox::new()
            .pipe("solve --format oneliner", format!("{PUZZLE}\n\n{bad}\n\n{plain}"))
            .exits(code)
            .says(cause);
        assert_eq!(ran.out, format!("{SOLUTION}\n{SOLUTION}\n"));
    }
    Sandbox::new().pipe("solve", "Dear diary").refused_for("standard input holds no puzzle");
    Sandbox::new().refuses("solve puzzles.txt", "cannot read puzzles.txt");
}
