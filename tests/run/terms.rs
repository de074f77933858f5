//! The fingerprint covers who is paid: the guests, the tickets that were left out, the prizes and the programme.

use sha2::Digest;

use crate::support::{Sandbox, fingerprint_of, project};

const TOP: &str = "--called '70 16 83 41 61'";

const PROGRAMME: &str = "[[game]]\nname = 'Opener'\nsponsor = 'Hill Farm'\nawards = [{ prize = 'line', money = '£30', award = 'a ham' }]";

fn party() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.write("guests.csv", "name,tickets\nAsha Rao,1\nZoë,2");
    sandbox.write("night.toml", PROGRAMME);
    let fingerprint = sandbox
        .ok("bingo --seed demo --guests guests.csv --programme night.toml -o a.pdf")
        .fact("Fingerprint");
    (sandbox, fingerprint)
}

fn hash_of(terms: &str) -> String {
    let digest = sha2::Sha256::digest(format!("gridpress terms 1\n{terms}"));
    digest[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Never edit this text: it is what docs/seeds.md defines.
#[test]
fn the_terms_are_hashed_as_documented() {
    let (sandbox, fingerprint) = party();
    let terms = concat!(
        r#"{"guests":[{"name":"Asha Rao","tickets":1},{"name":"Zoë","tickets":2}],"left-out":0,"#,
        r#""prizes":{"name":"uk","prize":[{"any-rows":1,"name":"line"},{"any-rows":2,"name":"two-lines"},"#,
        r#"{"name":"full-house","rows":[1,2,3]}]},"rounds":[{"game":1,"name":"Opener","#,
        r#""prizes":[{"award":"a ham","money":"£30","rule":{"any-rows":1,"name":"line"}}],"sponsor":"Hill Farm"}]}"#,
    );
    let rows = sandbox.rows("a.seeds.csv");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["terms"])), [&hash_of(terms); 3]);
    assert_eq!(fingerprint_of(&sandbox.text("a.seeds.csv")), fingerprint);
}

/// A record with a set that is no longer built in would have terms, and another fingerprint.
#[test]
fn the_built_in_prize_sets_never_change() {
    let sets =
        ["uk", "tambola", "loto", "tombola", "us", "patterns", "eighty", "thirty", "words"].map(|name| {
            let text = std::fs::read_to_string(project(&format!("templates/prizes/{name}.toml"))).unwrap();
            serde_json::to_string(&text.parse::<toml::Table>().unwrap()).unwrap()
        });
    assert_eq!(hash_of(&sets.concat()), "08af439d4b1e3aac3423d89075699ead");
}

#[test]
fn the_look_is_not_covered() {
    let (sandbox, fingerprint) = party();
    let again = "bingo --seed demo --guests guests.csv --programme night.toml --title New --paper a5 --cover -o a.pdf";
    assert_eq!(sandbox.ok(again).fact("Fingerprint"), fingerprint);
}

#[test]
fn no_edit_of_the_terms_gets_a_yes() {
    let (sandbox, fingerprint) = party();
    let (record, list) = (sandbox.text("a.run.toml"), sandbox.text("a.seeds.csv"));
    let asks = |file: &str| {
        let flag = if file.ends_with(".toml") { "--run" } else { "--list" };
        ["verify".into(), format!("check 1-1 --prize line {TOP} {flag}"), format!("winners {TOP} {flag}")]
            .map(|command| format!("{command} {file} --fingerprint '{fingerprint}'"))
    };
    for line in [asks("a.run.toml"), asks("a.seeds.csv")].concat() {
        sandbox.ok(&line);
    }
    let without = |table: &str| record[..record.find(table).unwrap()].to_owned();
    for edited in [
        record.replace("Asha Rao", "Mallory"),
        record.replace("£30", "£3000"),
        record.replace("a ham", "a car"),
        record.replace("Hill Farm", "Mallory"),
        record.replace("tickets = 2", "tickets = 3"),
        record.replace("any-rows = 1", "any-numbers = 1"),
        record.replace("[[printing]]", "[[printing]]\nuncovered-terms = true"),
        without("[[printing.guest]]"),
        without("[[printing.programme"),
    ] {
        assert_ne!(edited, record);
        // A forger can work out the fingerprint that goes with his terms, and the list too.
        sandbox.write("a.run.toml", &edited);
        let refusal = sandbox.run("reprint a.run.toml --format csv").exits(2).says("altered").err;
        let own = &refusal.split("fingerprint ").nth(1).unwrap()[..fingerprint.len()];
        let signed = edited.replace(&fingerprint, own);
        sandbox.write("a.run.toml", &signed);
        let own_list = sandbox.ok("reprint a.run.toml --format csv").out;
        for (record, list) in [(&edited, &list), (&signed, &list), (&signed, &own_list)] {
            sandbox.write("a.run.toml", record);
            sandbox.write("a.seeds.csv", list);
            for line in [asks("a.run.toml"), asks("a.seeds.csv")].concat() {
                let ran = sandbox.run(&line).exits(1);
                assert!(
                    !["YES", "VERIFIED", "BWXV-0001-1  "].iter().any(|yes| ran.out.contains(yes)),
                    "{line}: {}",
                    ran.out
                );
            }
        }
        sandbox.write("a.run.toml", &edited);
        sandbox.write("a.seeds.csv", &list);
        sandbox.run("verify a.run.toml").exits(1);
        sandbox.refuses("bingo --continue a.run.toml -o b.pdf", "altered");
    }
}

#[test]
fn just_so_many_tickets_are_printed_and_no_other_can_win() {
    let sandbox = Sandbox::new();
    sandbox.ok("bingo --tickets 20 --seed demo --organiser-pack -o a.pdf").says("20 tickets");
    assert_eq!(sandbox.pages("a.pdf").iter().flat_map(|page| page.tickets("BWXV")).count(), 20);
    assert_eq!(sandbox.ok("bingo --tickets 20 --seed demo --format oneliner").out.lines().count(), 20);
    assert_eq!(sandbox.rows("a.seeds.csv").len(), 20);
    let whole = crate::support::rows(&sandbox.ok("bingo -n 4 --seed demo --format csv").out);
    let game = format!("--list a.seeds.csv --prize line --called '{}'", whole[23]["top"]);
    let list = sandbox.text("a.seeds.csv");
    let row = sandbox.ok("bingo -n 4 --seed demo --format csv").out.lines().last().unwrap().to_owned();
    sandbox.write("more.csv", format!("{list}{row},{}\n", sandbox.rows("a.seeds.csv")[0]["terms"]));
    sandbox
        .run(&format!("check 4-6 {}", game.replace("a.seeds.csv", "more.csv")))
        .exits(1)
        .says("never printed");
    for _with_and_without_the_record in 0..2 {
        sandbox.run(&format!("check 4-6 {game}")).exits(1).says("NEVER PRINTED");
        sandbox.ok(&format!("winners {game} --sold-sheets 1-4")).says("not won yet").says("20 tickets");
        sandbox.ok("verify a.seeds.csv");
        let _ = std::fs::remove_file(sandbox.path("a.run.toml"));
    }
}

#[test]
fn a_lone_list_with_terms_needs_the_prize_and_names_no_one() {
    let (sandbox, fingerprint) = party();
    sandbox.remove("a.run.toml");
    let claim = format!("check 1-1 --list a.seeds.csv {TOP} --fingerprint '{fingerprint}'");
    assert!(sandbox.refuses(&claim, "only its run record says").contains("--prize"));
    let ran = sandbox.ok(&format!("{claim} --prize line")).says("YES").says("proved against the fingerprint");
    assert!(!ran.out.contains("Asha") && !ran.out.contains('£'));
}

#[test]
fn lists_with_and_without_terms_make_one_table() {
    let sandbox = Sandbox::after("bingo --seed demo -o a.pdf");
    sandbox.ok("bingo --continue a.run.toml --tickets 2 -o b.pdf");
    sandbox.ok("reprint a.run.toml -o all.csv");
    let top_up = sandbox.text("b.seeds.csv");
    sandbox.write("pasted.csv", sandbox.text("a.seeds.csv") + top_up.split_once('\n').unwrap().1);
    for list in ["all.csv", "pasted.csv"] {
        sandbox.ok(&format!("winners --list {list} {TOP}")).says("8 tickets");
    }
    assert_eq!(sandbox.rows("all.csv")[0]["terms"], "");
}

/// Never edit these files: every later release must read them.
#[test]
fn a_record_of_format_3_verifies_and_gives_its_lists_again() {
    let sandbox = Sandbox::holding("format-3");
    assert_eq!(
        sandbox.ok("verify fair.run.toml").says("whole and unaltered").out.matches("Agrees with").count(),
        3
    );
    for (printing, list) in (1..).zip(["fair", "late", "door"]) {
        let rebuilt = sandbox.ok(&format!("reprint fair.run.toml --printing {printing} --format csv")).out;
        assert_eq!(rebuilt, sandbox.text(&format!("{list}.seeds.csv")));
    }
    sandbox.ok("winners --log night.log").says("Asha Rao").says("£10");
}
