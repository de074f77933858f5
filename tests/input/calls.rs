//! Calls as people keep them.

use crate::support::workbook::xlsx;
use crate::support::{Sandbox, spaced};

const BALLS: [u8; 4] = [49, 90, 19, 59];

struct Reader(Sandbox);

impl Reader {
    /// With a prize for each count of numbers, a sheet's tickets between them tell each ball and its call.
    fn new() -> Self {
        let sandbox = Sandbox::new();
        let prize = |rank| format!("[[prize]]\nname = 'p{rank}'\nranks = [{rank}]\n");
        sandbox.write("p.toml", (1..=15).map(prize).collect::<String>());
        sandbox.ok("bingo --seed s --prize-set p.toml -o a.pdf");
        Self(sandbox)
    }

    fn check(&self, file: impl AsRef<[u8]>, flags: &str) -> crate::support::Ran {
        self.0.write("calls", file);
        self.0.run(&format!("check 1 --list a.seeds.csv --calls-file calls --format json {flags}"))
    }

    /// The balls in calling order, how they were read, and the warnings.
    #[track_caller]
    fn read(&self, file: impl AsRef<[u8]>, flags: &str) -> (Vec<u8>, String, String) {
        let json = self.check(file, flags).exits(0).json();
        let results = json["results"].as_array().unwrap().iter();
        let mut called: Vec<_> =
            results.filter_map(|result| result["call"].as_u64().zip(result["number"].as_u64())).collect();
        called.sort_unstable();
        (
            called.iter().map(|&(_, ball)| ball as u8).collect(),
            json["calls_read"].as_str().unwrap().into(),
            json["warnings"].to_string(),
        )
    }
}

#[test]
fn a_numbered_log_gives_no_false_yes() {
    let sandbox = Sandbox::after("bingo -n 100 --seed s7 -o f.pdf");
    sandbox.write("calls.csv", "1,49\n2,90\n3,19\n4,59\n");
    let ran = sandbox
        .run("check 69-4 --list f.seeds.csv --calls-file calls.csv --prize line")
        .exits(1)
        .says("it needs 3\n");
    assert_eq!(ran.fact("Calls"), "4, the last being 59; read as a table, with the calls on the right");
}

#[test]
fn every_usual_form_gives_the_same_calls_and_says_how_it_was_read() {
    let reader = Reader::new();
    for (file, reading) in [
        ("49, 90, 19 & 59.", "read as a list"),
        ("49 90.\n19 and 59.", "read as a list"),
        ("49. 90. 19. 59.", "read as a list"),
        ("- 49\n* 90\n•19\n– 59", "read as a list"),
        ("४९ ९० १९ ५९।", "read as a list"),
        ("٤٩، ٩٠، ۱۹، ۵۹", "read as a list"),
        ("\u{202a}49\u{202c} \u{200e}90\u{200f},\u{2066}19\u{2069} 59", "read as a list"),
        ("[49, 90, 19, 59]", "read as a list"),
        ("49.0\n90.0\n19.0\n59.0", "read as a list"),
        ("Numbers called\n49\n90\n19\n59", "under the heading 'Numbers called'"),
        ("Winter Bingo 2026, game 3\n\n49 90\n19 59", "under the heading 'Winter Bingo 2026, game 3'"),
        ("Bingo night, 4 Jan 2027\n49 90 19 59", "under the heading"),
        ("Friday 25th December 2026 7.30pm\n,,\n49,90,19,59", "under the heading"),
        ("25/12/2026\n49\n90\n19\n59", "under the heading"),
        ("Week 14, prize £50\n49 90 19 59", "under the heading"),
        ("23:59 49\n23:59 90\n00:00 19\n00:01 59", "leaving out the times"),
        (
            "Number,Call\n49,PC\n90,Top of the shop\n19,Goodbye teens\n59,Brighton line",
            "in the column 'Number'",
        ),
        ("संख्या\n49\n90\n19\n59", "under the heading"),
        ("19:30 49\n19:30 90\n19:31 19\n19:32 59", "list, leaving out the times"),
        ("49 7:30 PM\n90 7.31pm\n19 [19:31:20]\n59 19h32", "list, leaving out the times"),
        ("2026-12-25 19:30:01,49,90\n25/12/2026 19:31,19,59", "list, leaving out the times"),
        ("1,49\n2,90\n3,19\n4,59", "with the calls on the right"),
        ("49\t1\n90\t2\n19\t3\n59\t4", "with the calls on the left"),
        ("4;59\n3;19\n2;90\n1;49", "with the calls on the right"),
        ("1,49\n2,90\n3,19\n4,59\n5,\n6,\n", "with the calls on the right"),
        ("1. 49\n2. 90\n3. 19\n4. 59", "with the calls on the right"),
        ("1) 49  2) 90\n3) 19  4) 59", "with the calls after their counts"),
        ("1 - 49\n2 - 90\n3 - 19\n4 - 59", "with the calls on the right"),
        ("१. ४९\n२. ९०\n३. १९\n४. ५९", "with the calls on the right"),
        ("1 19:30 49\n2 19:30 90\n3 19:31 19\n4 19:32 59", "on the right, leaving out the times"),
        ("Call,Number\n1,49\n2,90\n3,19\n4,59", "in the column 'Number'"),
        ("Number,Call\n1,49\n2,90\n3,19\n4,59", "in the column 'Call'"),
        ("Number,Call\n19,3\n49,1\n59,4\n90,2", "in the column 'Number'"),
        ("call ball\n1 49\n2 90\n3 19\n4 59", "with the calls on the right"),
        ("#,Ball\n1,49\n2,90\n3,19\n4,59\n5,", "in the column 'Ball'"),
        ("Tirage;Boule\n1;49\n2;90\n3;19\n4;59", "in the column 'Boule'"),
        (
            "Game 2,,\nTime,Number,Note\n19.30,49,\"PC, 49\"\n19.31,90,\n19.32,19,2\n,59,",
            "in the column 'Number'",
        ),
        ("Game,Call #,Number\n2,1,49\n2,2,90\n2,3,19\n2,4,59", "in the column 'Number'"),
    ] {
        let (balls, read, warnings) = reader.read(file, "");
        assert_eq!((&balls[..], &warnings[..]), (&BALLS[..], "[]"), "{file}");
        assert!(read.contains(reading), "{file}: {read}");
    }
    for name in ["calls.xlsx", "calls.ods"] {
        reader.0.copy_in(&format!("fixtures/{name}"));
        assert_eq!(reader.read(reader.0.bytes(name), "").0, BALLS);
    }
}

#[test]
fn a_short_file_that_reads_in_two_ways_must_say_which() {
    let reader = Reader::new();
    for (file, as_list, as_table) in [
        ("1,49", &[1, 49][..], &[49][..]),
        ("1 49\n2 90", &[1, 49, 2, 90], &[49, 90]),
        ("49 1\n90 2", &[49, 1, 90, 2], &[49, 90]),
        ("1 49 2 90 3 19", &[1, 49, 2, 90, 3, 19], &[49, 90, 19]),
        ("1,2,3\n49,90,19", &[1, 2, 3, 49, 90, 19], &[49, 90, 19]),
    ] {
        assert!(reader.check(file, "").refused_for("two ways").contains("--calls-as"), "{file}");
        for (form, expected) in [("list", as_list), ("table", as_table)] {
            let (balls, _, warnings) = reader.read(file, &format!("--calls-as {form}"));
            assert_eq!((&balls[..], &warnings[..]), (expected, "[]"), "{file}");
        }
    }
    for file in ["1. 49\n2. 90", "call,number\n1,49\n2,90"] {
        assert_eq!(reader.read(file, "").0, [49, 90]);
    }
    assert_eq!(reader.read("1,49\n2,90\n3,19", "--calls-as list").0, [1, 49, 2, 90, 3, 19]);
    assert_eq!(reader.read("1\n2\n3\n49\n7", "").0, [1, 2, 3, 49, 7]);
}

#[test]
fn two_readings_are_refused_and_both_are_named() {
    let reader = Reader::new();
    for (file, as_list, as_table) in [
        ("1,49\n2,90\n4,19", "1 49 2 90 4 19", "49 90 19"),
        ("11,49\n12,90\n13,19", "11 49 12 90 13 19", "49 90 19"),
        ("3,19\n1,49\n2,90", "3 19 1 49 2 90", "49 90 19"),
        ("4. 49\n5. 90", "4 49 5 90", "49 90"),
    ] {
        let cause = format!("as a list, {as_list}; or as a table with a count on each line, {as_table}");
        assert!(reader.check(file, "").refused_for(&cause).contains("--calls-as"));
        assert_eq!(reader.read(file, "--calls-as table").0[..2], [49, 90]);
    }
    for (file, cause) in [
        ("1,49\n2,90 7\n3,19", "two ways"),
        ("1,49\n2,\n3,19\n4,59", "two ways"),
        ("1,\n2,\n3,", "no call is filled in"),
        ("call,ball\n1,\n2,\n3,", "no called numbers"),
        ("call,ball\n1,five\n2,six", "line 2: call 1 is 'five'"),
        ("Number,Ball\n1,\n2,\n3,", "no called numbers"),
        ("time,number\n19:30,1\n19:31,2\n19:32,3", "counts the calls, but no column has them"),
        ("ball,called\n49,yes\n90,no", "under 'called' may mean that the row does not count"),
        ("time,Number,Out\n,49,x\n,90,\n,19,x", "line 3: the empty cell under 'Out'"),
        ("time,ball\n19:09,49\n19:07,90\n19:06,19", "run backwards"),
        ("10:00 49\n9:59 90\n9:58 19", "run backwards"),
        ("a,b\n5,23\n61,7", "whose headings 'a,b' are not known"),
        ("call,ball\n1,49\n2,90\n4,19", "'call' does not count the calls 1, 2, 3"),
        ("call,ball\n1,49\n2,\n3,19", "'call' does not count the calls 1, 2, 3"),
        ("Number,Call\n19,2\n20,\n49,1", "'Call' does not count the calls 1, 2, 3"),
        ("call,ball\n1,49\n2,9O", "line 3: call 2 is '9O'"),
        ("time,ball\n19:30,49\n19:31,\n19:32,19", "line 3: the call under 'ball' is missing"),
        ("time,ball\n19:30,49\nTotal,1", "line 3: a total is not a call"),
        ("game,ball\n1,49\n2,90", "more than one game"),
        ("7 5:23 61", "call 2 is '5:23'"),
        ("7\n5.23\n61", "line 2: call 2 is '5.23'"),
        ("5 - 9 23", "two ways"),
        ("49\n90\ncall,ball\n1,19", "line 1: '49' could be calls, or a heading"),
        ("ball,,time\n49,7,19:30\n90,23,19:31", "'7' under column 2 may be a call"),
        ("time,ball\n19:31,45\n19:31,12\n19:30,78\n19:30,4", "run backwards"),
        ("ball,note\n45,\n12,miscall", "line 3: 'miscall'"),
        ("call,ball,call,ball\n1,45,3,9\n2,12,4,61", "could each be"),
        ("call,ball\n1,49\nn/a,90\n3,19\n4,59", "line 3: 'call' does not count"),
        ("1,45\n2,34", "two ways"),
        ("six\n49", "line 1: call 1 is 'six'"),
        ("l9\n49", "line 1: call 1 is 'l9'"),
        ("First 49\n90", "line 1: call 1 is 'First'"),
        ("-5\n49", "line 1: call 1 is '-5'"),
    ] {
        let ran = reader.check(file, "");
        assert_eq!(ran.code, Some(2), "{file}");
        ran.refused_for(cause);
    }
    reader.0.copy_in("fixtures/two-tabs.ods");
    reader
        .check(reader.0.bytes("two-tabs.ods"), "")
        .refused_for("several tabs that are filled in: 'Game 1' and 'Game 2'");
}

#[test]
fn the_calls_of_another_game_are_refused_however_it_is_spelt() {
    let sandbox = Sandbox::after("bingo --books 1 --games 2 --seed a -o a.pdf");
    let winners =
        |game: u32| sandbox.run(&format!("winners --list a.seeds.csv --calls-file c.txt --game {game}"));
    let titles = "Game 2|Game #2|GAME TWO|game2|Game no. 2|Game: 2|Game,2|2nd game|Second game|Game II|Game 2 of 6|Game 2/6|# Game 2|\
        Partie n°2|खेल २|Fete, 4 Jan 2027 (game 2)|Game 2 - 1 May 2027|Game 2 Jan 4, 2027|Game 2, March 2027";
    let tables = [
        "game,ball\n2,49\n2,90",
        "ball,game\n49,Game two\n90,",
        "Game 2\ncall,ball\n1,49",
        "49\n# Game 2\n90",
        "Ball,Partie\n49,2",
    ]
    .map(String::from);
    for file in titles.split('|').map(|title| format!("{title}\n49 90")).chain(tables) {
        sandbox.write("c.txt", &file);
        assert_eq!(winners(2).code, Some(0), "{file}");
        winners(1).refused_for("they are of game 2, not of game 1");
    }
    sandbox.write("c.txt", xlsx(&[vec!["49"]], &[]));
    winners(1).refused_for("they are of game 2");
    for title in ["Bingo game 2 Jan 2027", "Game 2/1/2027", "Game night 2027"] {
        sandbox.write("c.txt", format!("{title}\n49 90"));
        winners(1).exits(0);
    }
}

#[test]
fn sorted_calls_say_whether_a_ticket_is_complete_and_never_who_won() {
    let sandbox = Sandbox::after("bingo --seed demo -o a.pdf");
    let mut numbers =
        Vec::from_iter(sandbox.numbers("1-1")[0].into_iter().chain([2, 27, 38, 55, 66, 77, 89]));
    let run = |command: &str, numbers: &[u8]| {
        sandbox.run(&format!("{command} --run a.run.toml --called '{}'", spaced(numbers)))
    };
    let keys: [fn(&u8) -> String; 4] = [
        |number| format!("{number:02}"),
        |number| format!("{}", 200 - number),
        |number| format!("{} {number:02}", (number - 1) % 10),
        u8::to_string,
    ];
    for key in keys {
        numbers.sort_by_key(key);
        for command in ["winners", "check 1-1 --prize line --strict"] {
            assert!(run(command, &numbers).refused_for("cannot say who was first").contains("--in-order"));
        }
        run("winners --in-order", &numbers).exits(0).says("BWXV-0001-1");
        let claim = run("check 1-1 --prize line --format json", &numbers).exits(0).json();
        assert_eq!(claim["verdict"], "complete");
        assert!(["call", "number", "place"].iter().all(|key| claim["results"][0][key].is_null()));
        assert!(!run("check 1-1 --prize line", &numbers).exits(0).says("COMPLETE").out.contains("on call"));
        run("check 1-1 --prize two-lines", &numbers).exits(1).says("has NOT completed");
    }
    numbers.sort_unstable();
    run("winners", &[&numbers[..], &[1]].concat()).exits(2);
    run("winners", &numbers[..8]).exits(2);
    run("winners", &numbers[..7]).exits(0);
}

#[test]
fn a_table_that_was_pasted_a_cell_to_a_line_is_refused() {
    let (reader, file) = (Reader::new(), "1\n49\n2\n90\n3\n19");
    reader.check(file, "").refused_for("two ways");
    assert_eq!(reader.read(file, "--calls-as table").0, [49, 90, 19]);
}
