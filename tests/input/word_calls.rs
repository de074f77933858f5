//! Calls that are given as words.

use crate::bingo::words::{with_words, words};
use crate::support::cards::card;
use crate::support::{Sandbox, spaced};

/// The numbers that `called` is read as, in order. Each is told by a prize for that one number, on a card that has all nine.
fn read(sandbox: &Sandbox, called: &str, flags: &str) -> Vec<u64> {
    sandbox.write("calls.txt", called);
    let prizes = (1..=9).map(|rank| format!("[[prize]]\nname = 'n{rank}'\nranks = [{rank}]\n"));
    sandbox.write("p.toml", String::from_iter(prizes));
    let won = sandbox
        .ok(&format!(
            "winners --list a.seeds.csv --prize-set p.toml --calls-file calls.txt {flags} --format json"
        ))
        .json();
    let mut calls = Vec::from_iter(
        won.as_array().unwrap().iter().map(|win| ["call", "number"].map(|key| win[key].as_u64().unwrap())),
    );
    calls.sort_unstable();
    calls.into_iter().map(|[_, number]| number).collect()
}

fn with_nine(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", words.replace('|', "\n"));
    sandbox.ok("bingo --words w.txt --grid 3 --no-free -o a.pdf");
    sandbox
}

fn refuses(sandbox: &Sandbox, cases: &[(&str, &str)], flags: &str) {
    for (called, cause) in cases {
        sandbox.write("calls.txt", called);
        sandbox.refuses(&format!("winners --list a.seeds.csv --calls-file calls.txt {flags}"), cause);
    }
}

#[test]
fn words_are_read_as_people_write_them() {
    let sandbox = with_nine("ice|cream|ice cream|Hello, world|snow|Don’t|game|Oxbow-lake|man");
    for (called, expected) in [
        ("ice cream\nice\nHello, world\nsnow\n# a remark", &[3, 1, 4, 5][..]),
        ("ICE, hello, world; don't ,oxbow lake", &[1, 4, 6, 8]),
        ("ice\ncream\nice cream", &[1, 2, 3]),
        ("ice,game\ncream,man\nice cream,Don’t", &[1, 7, 2, 9, 3, 6]),
        ("cream game man", &[2, 7, 9]),
        ("8 3 1", &[8, 3, 1]),
        ("call,number\n1,8\n2,3", &[8, 3]),
        ("cream, 8, ice # so far", &[2, 8, 1]),
        ("cream\n8\nice", &[2, 8, 1]),
        ("1. game\n2. ice cream\n3. Hello, world", &[7, 3, 4]),
        ("- game\n- ice cream", &[7, 3]),
        ("19:30 game\n19:31 ice cream", &[7, 3]),
        ("1 ice\n2 game", &[1, 7]),
        ("1 snow\n2 game", &[5, 7]),
        ("snow,1\ngame,2", &[5, 7]),
        ("7 game\n3 ice cream", &[7, 3]),
        ("7 game", &[7]),
        ("call,number,word\n1,5,snow\n2,9,man", &[5, 9]),
        ("Game 1\ncall,word\n1,game\n2,\"Hello, world\"\n3,ice", &[7, 4, 1]),
        ("1,ice\n2,cream\n3,ice cream", &[1, 2, 3]),
    ] {
        assert_eq!(read(&sandbox, called, ""), expected, "{called}");
    }
    let cases = [
        ("crem\nice", "line 1: 'crem' is not in the list"),
        ("- crem\n- ice", "line 1: '- crem' is not in the list"),
        ("Round snow\nice", "line 1: 'Round' is not in the list"),
        ("ice, crem", "'crem' is not in the list"),
        ("game ice cream", "it is not clear which calls"),
        ("ice, snow man", "'snow man' is not in the list"),
        ("ice\nsnow man", "line 2: 'snow man' is not in the list"),
        ("5 game\n2 ice", "line 1: '5' is not in the list"),
        ("game\nice\n2 snow", "line 3: '2' is not in the list"),
        ("1,game\n3,snow", "line 1: '1' is not in the list"),
        ("1,game\n2,snow\n3,", "line 3: '3' is not in the list"),
        ("1,game,2,snow", "'1' is not in the list"),
        ("snow, 5", "call 2 repeats 5 (snow)"),
        ("ice, 10", "not a number from 1 to 9"),
    ];
    refuses(&sandbox, &cases, "");
    assert_eq!(
        sandbox.refuses("winners --list a.seeds.csv --called crem", "'crem'"),
        "did you mean 'cream'?"
    );
    assert!(!sandbox.refuses("winners --list a.seeds.csv --called x", "'x'").contains("did you mean"));
}

#[test]
fn a_slip_is_never_taken_for_other_words_or_for_a_comment() {
    let sandbox = with_nine("snow|man|snowman|salt|pepper|salt, pepper|#blessed|C#|C");
    assert_eq!(read(&sandbox, "#blessed\nsalt, pepper\nC#\nC", ""), [7, 6, 8, 9]);
    assert_eq!(read(&sandbox, "man, \"salt, pepper\"", ""), [2, 6]);
    let cases = [
        ("salt snow man", "it is not clear which calls"),
        ("salt, pepper, snow", "'salt, pepper' could be one call or several"),
        ("snow\n#blesed", "line 2: '#blesed' is not in the list"),
        ("snow\nC #", "line 2: it is not clear which calls"),
    ];
    refuses(&sandbox, &cases, "");
}

#[test]
fn where_the_words_are_numbers_none_is_taken_for_the_number_of_another() {
    let sandbox = with_nine("12|8|1/4|2|40|3 + 4|-2|a|A");
    let hint = sandbox.refuses("winners --list a.seeds.csv --called '8 2'", "'8' is both a word of the list");
    assert!(hint.contains("--calls-as words"));
    assert_eq!(read(&sandbox, "8 2", "--calls-as words"), [2, 4]);
    assert_eq!(read(&sandbox, "8 2", "--calls-as numbers"), [8, 2]);
    assert_eq!(read(&sandbox, "40, 3 + 4, -2, A, a", ""), [5, 6, 7, 9, 8]);
    for flags in ["", "--calls-as words"] {
        assert_eq!(read(&sandbox, "40 8 12", flags), [5, 2, 1]);
        assert_eq!(read(&sandbox, "1,40\n2,8\n3,12", flags), [5, 2, 1]);
        let cases = [
            ("40 12 1", "'1' is not in the list"),
            ("1 40", "'1' is not in the list"),
            ("40, 12, 7", "'7' is not in the list"),
            ("40, 3 1/4", "'3' is not in the list"),
            ("40, 2 1/4", "'2 1/4' is not in the list"),
            ("40\n2,12\n8", "'2' could be a call, or count the calls"),
        ];
        refuses(&sandbox, &cases, flags);
    }
}

#[test]
fn a_claim_by_words_is_the_claim_by_numbers_also_once_the_record_is_lost() {
    let (sandbox, words) = (with_words(), words());
    sandbox.ok("bingo --words w.txt -n 5 -o a.pdf");
    let top = card(&sandbox.rows("a.seeds.csv")[2]).remove(0);
    let names = Vec::from_iter(top.iter().map(|&number| &*words[usize::from(number) - 1]));
    sandbox.write("calls.txt", names.join("\n"));
    let claim =
        |flags: &str| sandbox.run(&format!("check 3 --list a.seeds.csv --prize line --format json {flags}"));
    let by_words = claim("--calls-file calls.txt").exits(0).json();
    assert_eq!((&by_words["verdict"], &by_words["results"][0]["item"]), (&"wins".into(), &names[4].into()));
    assert_eq!(claim(&format!("--called '{}'", spaced(&top))).json()["results"], by_words["results"]);
    assert_eq!(
        claim(&format!("--called '{}'", spaced(&top[..4]))).exits(1).json()["results"][0]["missing_items"][0],
        names[4]
    );

    let short = format!("check 3 --list a.seeds.csv --prize line --called '{}'", spaced(&top[..4]));
    sandbox.run(&short).exits(1).says(&format!("it needs '{}'\n", names[4]));

    sandbox.ok("winners --list a.seeds.csv --calls-file calls.txt -o won.pdf");
    assert!(sandbox.pages("won.pdf")[0].text().replace(' ', "").contains(&names[0].replace(' ', "")));
    sandbox.remove("a.run.toml");
    claim("--calls-file calls.txt").refused_for("are not known");
    claim("--called '6 9' --calls-as words").refused_for("are not known");
    assert_eq!(claim("--calls-file calls.txt --words w.txt").json()["results"], by_words["results"]);
    claim(&format!("--called '{}'", spaced(&top))).refused_for("are not known");
    claim(&format!("--called '{}' --calls-as numbers", spaced(&top))).exits(0);
}
