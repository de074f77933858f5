//! Calls that are given as words.

use crate::support::cards::card;
use crate::support::{Sandbox, spaced};
use crate::words::{with_words, words};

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

#[test]
fn words_are_read_as_people_write_them() {
    let sandbox = with_nine("ice|cream|ice cream|Hello, world|#1 fan|Don’t|game|Oxbow-lake|1984");
    for (called, expected) in [
        ("ice cream\nice\nHello, world\n#1 fan\n# a remark", &[3, 1, 4, 5][..]),
        ("ICE, hello, world; don't ,oxbow lake", &[1, 4, 6, 8]),
        ("ice\ncream\nice cream", &[1, 2, 3]),
        ("ice,game\ncream,1984\nice cream,Don’t", &[1, 7, 2, 9, 3, 6]),
        ("cream game 1984", &[2, 7, 9]),
        ("8 3 1", &[8, 3, 1]),
        ("cream, 8, ice # so far", &[2, 8, 1]),
        ("1. game\n2. ice cream\n3. Hello, world", &[7, 3, 4]),
        ("- game\n- ice cream", &[7, 3]),
        ("7 game\n3 ice cream", &[7, 3]),
        ("Game 1\ncall,word\n1,game\n2,\"Hello, world\"\n3,ice", &[7, 4, 1]),
        ("1,game\n2,Don’t\n3,cream", &[7, 6, 2]),
    ] {
        assert_eq!(read(&sandbox, called, ""), expected, "{called}");
    }
    for (called, cause) in [
        ("crem\nice", "line 1: 'crem' is not in the list"),
        ("ice, crem", "'crem' is not in the list"),
        ("game ice cream", "it is not clear which calls"),
        ("ice, 1", "call 2 repeats 1 (ice)"),
        ("ice, 10", "not a number from 1 to 9"),
    ] {
        sandbox.refuses(&format!("winners --list a.seeds.csv --called '{called}'"), cause);
    }
}

#[test]
fn where_the_words_are_numbers_it_must_be_said_which_are_meant() {
    let sandbox = with_nine("12|8|6|2|40|3 + 4|-2|a|A");
    let hint = sandbox.refuses("winners --list a.seeds.csv --called '8 6'", "'8' is both in the list");
    assert!(hint.contains("--calls-as words"));
    assert_eq!(read(&sandbox, "8 6 2", "--calls-as words"), [2, 3, 4]);
    assert_eq!(read(&sandbox, "8 6 2", "--calls-as numbers"), [8, 6, 2]);
    assert_eq!(read(&sandbox, "40, 3 + 4, -2, A, a", ""), [5, 6, 7, 9, 8]);
    sandbox.refuses("winners --list a.seeds.csv --called '8 7' --calls-as words", "'7' is not in the list");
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

    sandbox.ok("winners --list a.seeds.csv --calls-file calls.txt -o won.pdf");
    assert!(sandbox.pages("won.pdf")[0].text().replace(' ', "").contains(&names[0].replace(' ', "")));
    sandbox.remove("a.run.toml");
    claim("--calls-file calls.txt").refused_for("the words are not known");
    assert_eq!(claim("--calls-file calls.txt --words w.txt").json()["results"], by_words["results"]);
    claim(&format!("--called '{}'", spaced(&top))).exits(0).says("each call is taken for a number");
}
