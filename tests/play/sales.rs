use crate::support::{Sandbox, spaced};

/// Twelve sheets in books of two, all for one game.
fn hall() -> Sandbox {
    let sandbox = Sandbox::after("bingo --seed demo --books 6 --book-size 2 -o a.pdf");
    sandbox.write("calls.txt", spaced(&Vec::from_iter((1..=90).map(|call| (37 * call % 91) as u8))));
    sandbox
}

const GAME: &str = "--list a.seeds.csv --calls-file calls.txt";

/// The tickets of sheets 1 to 6 that are in play, as "2-3".
fn in_play(sandbox: &Sandbox, sales: &str) -> String {
    let mut sold = Vec::new();
    for sheet in 1..=6 {
        let claim = sandbox.run(&format!("check {sheet} {GAME} --prize line --format json {sales}")).json();
        let results = (1..).zip(claim["results"].as_array().unwrap());
        sold.extend(
            results
                .filter(|(_, result)| result["verdict"] != "unsold")
                .map(|(ticket, _)| format!("{sheet}-{ticket}")),
        );
    }
    sold.join(" ")
}

#[test]
fn single_tickets_are_sold_by_serial_and_by_range() {
    let sandbox = hall();
    assert_eq!(
        in_play(&sandbox, "--sold-tickets '1-5, 2-6 to BWXV-0003-2' --sold-tickets 6/1"),
        "1-5 2-6 3-1 3-2 6-1"
    );
    assert_eq!(in_play(&sandbox, "--sold-tickets 1-2,4 --void 4-1,4-2,4-3"), "1-2 4-4 4-5 4-6");
    for (sales, cause) in [
        ("13-1", "--sold-tickets: there is no sheet 13"),
        ("1-8", "'1-8' is not a serial"),
        ("3-", "'3-' is not a serial"),
        ("3-2 to 3-1", "is not a serial"),
        ("3 2", "is not a serial"),
    ] {
        sandbox.refuses(&format!("winners {GAME} --sold-tickets '{sales}'"), cause);
    }
}

#[test]
fn where_each_card_is_alone_a_hyphen_makes_a_range() {
    let sandbox = Sandbox::after("bingo --balls 75 -n 20 -o a.pdf");
    let winners = sandbox.ok("winners --list a.seeds.csv --called '9 2' --sold-tickets '1-5,8-17,19 to 20'");
    assert_eq!(winners.fact("In play"), "17 cards");
}

#[test]
fn reports_name_the_buyer_and_the_seller_as_text() {
    let sandbox = hall();
    sandbox.write("sales.csv", "serial,name,seller,price\n1-2,=Zoe,\"Rao, Ann\",2");
    let table = sandbox.ok(&format!("winners {GAME} --sales sales.csv --prize line --format csv")).out;
    assert!(
        table.starts_with("prize,serial,call,number,name,seller\nline,BWXV-0001-2,")
            && table.ends_with(",'=Zoe,\"Rao, Ann\"\n"),
        "{table}"
    );
    let claim = sandbox.ok(&format!("check 1-2 {GAME} --sales sales.csv"));
    assert_eq!(
        [claim.fact("Sold to"), claim.fact("Sold by"), claim.fact("Sales")],
        ["=Zoe", "Rao, Ann", "serials 1-2"]
    );
    sandbox.ok(&format!("winners {GAME} --sales sales.csv -o record.pdf"));
    assert!(sandbox.pages("record.pdf")[0].text().contains("=Zoe"));
    sandbox.refuses(&format!("winners {GAME} --sales sales.csv -o sales.csv --force"), "own input");
}

#[test]
fn sales_may_overlap_unless_they_disagree() {
    let sandbox = hall();
    sandbox.write("sales.csv", "book,serial,name,seller\n1-2,,,Ann\n,3-4 to 4-1,Asha,ann");
    let claim = sandbox.ok(&format!("check 4-1 {GAME} --sales sales.csv"));
    assert_eq!([claim.fact("Sold to"), claim.fact("Sold by")], ["Asha", "Ann"]);
    assert_eq!(sandbox.ok(&format!("winners {GAME} --sold-sheets 1-4,4-6")).fact("In play"), "36 tickets");
    sandbox.write("sales.csv", "sheet,name\n1-6,\n2-3,Asha\n3-4,Dev");
    sandbox.refuses(
        &format!("winners {GAME} --sales sales.csv"),
        "BWXV-0003 is sold twice: in sales.csv: line 3 (to 'Asha'), and in sales.csv: line 4 (to 'Dev')",
    );
}

#[test]
fn a_night_goes_on_without_a_book_that_its_table_has_returned() {
    let sandbox = hall();
    sandbox.write("s.csv", "from,to,seller,returned\n1,6,Ann,\n5,6,Ann,yes\n");
    assert_eq!(sandbox.play("--run a.run.toml --sales s.csv", "start")["tickets"], 48);
    sandbox.play("--sales s.csv", "draw");
    sandbox.write("s.csv", sandbox.text("s.csv") + "4,4,Ann,yes\n");
    sandbox.refuses("call --log n.log --sales s.csv", "round 1 is open");
    sandbox.play("", "end");
    assert_eq!(sandbox.play("--sales s.csv", "start 1")["tickets"], 36);
}

#[test]
fn no_row_of_a_table_is_applied_twice() {
    let sandbox = hall();
    let in_play = |rows: &str, script: &str| {
        sandbox.write("s.csv", format!("from,to,seller,returned\n{rows}"));
        let start = sandbox.play("--run a.run.toml --sales s.csv", &format!("{script}start 1"));
        sandbox.play("", "end");
        start["tickets"].as_u64().unwrap() / 12
    };
    let first = "1,4,Ann,\n4,,Ann,yes\n";
    assert_eq!(in_play(first, "return 1-2|sold 4 Bob|"), 2);
    let log = sandbox.text("n.log");
    sandbox.pipe("call --log n.log --sales s.csv", "").exits(0);
    assert_eq!(sandbox.text("n.log"), log);
    // The treasurer writes the night's changes down in other shapes.
    assert_eq!(in_play(&format!("{first}1,,Ann,yes\n2,,Ann,yes\n4,,Bob,\n"), ""), 2);
    assert_eq!(in_play(&format!("{first}2,,,yes\n2,,Cy,\n"), ""), 3);
    assert_eq!(in_play(&format!("{first}2,,,yes\n2,,Cy,\n2,,,yes\n"), ""), 2);

    sandbox.write("s.csv", format!("from,to,seller,returned\n{first}2,,,yes\n2,,Cy,\n"));
    sandbox
        .refuses("call --log n.log --sales s.csv", "disagree on whether BWXV-0003 to BWXV-0004 is returned");
}

#[test]
fn a_table_that_is_edited_or_regrouped_undoes_nothing_that_the_host_typed() {
    for (typed, table, sellers) in [
        ("return books 3", "1,4,Ann,", "Ann,3"),
        ("return books 3", "1,,Ann,\n2,3,Ann,", "Ann,2"),
        ("return books 3", "1,3,Ann,\n3,,Bob,", "Ann,2 Bob,1"),
        ("sold books 4 Bob|sold books 5-6 Bob|return books 6", "1,3,Ann,\n4,6,Bob,", "Ann,3 Bob,2"),
        ("return books 2|return books 3|sold books 2 Bob", "1,3,Ann,\n2,3,Ann,yes", "Ann,1 Bob,1"),
        ("sold books 4", "1,3,Ann,\n4,,Bob,", "Ann,3 Bob,1"),
    ] {
        let sandbox = hall();
        sandbox.write("s.csv", "from,to,seller\n1,3,Ann");
        sandbox.play("--run a.run.toml --sales s.csv", typed);
        sandbox.write("s.csv", format!("from,to,seller,returned\n{table}"));
        // Before the night has taken the table in, and after.
        for _ in 0..2 {
            let rows = crate::support::rows(
                &sandbox.ok("accounts --log n.log --sales s.csv --price 1 --format csv").out,
            );
            assert_eq!(
                Vec::from_iter(rows.iter().map(|row| format!("{},{}", row["seller"], row["sold"]))).join(" "),
                sellers,
                "{table}"
            );
            sandbox.play("--sales s.csv", "");
        }
    }
}

#[test]
fn a_table_is_refused_where_it_contradicts_itself_or_the_log() {
    let sandbox = hall();
    for (table, cause) in [
        ("1,3,Ann,\n3,,Bob,\n2,3,Ann,yes", "is sold twice"),
        ("1,3,Ann,\n3,,Bob,yes", "but another returns it in s.csv: line 3"),
    ] {
        sandbox.write("s.csv", format!("from,to,seller,returned\n{table}"));
        sandbox.refuses("call --log n.log --run a.run.toml --sales s.csv", cause);
    }
    sandbox.write("s.csv", "book,seller,name\n1-2,Ann,\n1,,Asha");
    sandbox.play("--run a.run.toml --sales s.csv", "");
    sandbox.write("s.csv", "book,seller,name\n1-2,Anne,\n1,,Asha");
    sandbox
        .refuses("call --log n.log --sales s.csv", "sold twice: in the log (by 'Ann'), and in s.csv: line 2");
    sandbox.write("s.csv", "book,seller,name\n1-2,Ann,\n2,,Asha");
    sandbox.pipe("call --log n.log --sales s.csv", "").says("they stand: BWXV-0001 to BWXV-0002");
}

#[test]
fn a_sale_is_returned_and_sold_again() {
    let sandbox = hall();
    let script = "return books 1-3|sold 2 Bob for Asha|return tickets 3-1|return sheets 3-4|sold books 3";
    let answers = sandbox.call("--run a.run.toml --sold-books 1-3", script);
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| answer["tickets"].as_u64().unwrap())),
        [0, 12, 11, 0, 12]
    );
    assert_eq!((&answers[0]["event"], &answers[0]["returned"]), (&"return".into(), &"books 1-3".into()));
    sandbox.refuses_command("return books 5", "none of that is sold");
    sandbox.refuses_command("return books 3 Ann", "'Ann' is not a range");
    sandbox.refuses_command("return 3", "could be books or sheets");
    sandbox.play("", "start");
    sandbox.refuses_command("return books 3", "closed");
    sandbox.ok("verify n.log");
}

#[test]
fn tickets_that_have_played_stay_sold() {
    let sandbox = hall();
    let all = sandbox.play("--run a.run.toml", "start|draw|end|start")["tickets"].as_u64().unwrap();
    sandbox.ok("bingo --continue a.run.toml --books 2 -o b.pdf");
    let last = sandbox.rows("b.seeds.csv").pop().unwrap()["book"].clone();
    assert_eq!(
        sandbox.play("", &format!("end|list b.seeds.csv|sold books {last}|start"))["tickets"],
        all + 12
    );

    for (script, books) in
        [("return books 1|start", all / 12 - 1), ("start|abandon no sales|sold books 1|start", 1)]
    {
        sandbox.remove("n.log");
        assert_eq!(sandbox.play("--list a.seeds.csv --printing 1", script)["tickets"], books * 12);
    }
}
