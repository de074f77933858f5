use serde_json::json;

use crate::support::{Sandbox, spaced, utf16};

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
fn a_table_gives_the_same_sales_however_it_was_saved() {
    let sandbox = hall();
    let clean = "serial,book,name,seller\n1-2,,Asha Rao,Ann\n,3,\"Patel, Dev\",Bob\n";
    let expected = "1-2 5-1 5-2 5-3 5-4 5-5 5-6 6-1 6-2 6-3 6-4 6-5 6-6";
    for table in [
        clean.as_bytes().to_vec(),
        utf16(&clean.replace('\n', "\r\n")),
        "\u{feff}sep=;\nSold by;Book No.;Ticket number;Buyer\nAnn;;BWXV-0001-2;Asha Rao\n;;;\nBob;3,00;;Patel, Dev\n".into(),
        "Sales\n\nSerial\tSheets\tName\tSeller\n१-२\t\tAsha  Rao\tAnn\n\t5 – 6\tPatel, Dev\tBob\nTotal\t13".into(),
        "serial,name,seller,sold,returned\n1-2,Asha Rao,Ann,Yes,\n2,Zoe,Ann,,\n3,Zoe,Ann,x,x\n5 to 6,\"Patel, Dev\",Bob,y,no".into(),
    ] {
        sandbox.write("sales.csv", table);
        assert_eq!(in_play(&sandbox, "--sales sales.csv"), expected);
        let claim = sandbox.ok(&format!("check 6-1 {GAME} --sales sales.csv --format json")).json();
        assert_eq!((&claim["name"], &claim["seller"]), (&json!("Patel, Dev"), &json!("Bob")));
    }
    sandbox.write("sales.txt", "1-2\n\nBWXV-0005, 6\n");
    assert_eq!(in_play(&sandbox, "--sales sales.txt"), expected);
}

#[test]
fn reports_name_the_buyer_and_the_seller_as_text() {
    let sandbox = hall();
    sandbox.write("sales.csv", "serial,name,seller,price\n1-2,=Zoe,\"Rao, Ann\",2");
    let table = sandbox
        .ok(&format!("winners {GAME} --sales sales.csv --prize line --format csv"))
        .says("whatever it has under 'price'")
        .out;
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
fn overlaps_are_named_and_refused_if_they_disagree() {
    let sandbox = hall();
    sandbox.write("sales.csv", "book,serial,name,seller\n1-2,,,Ann\n,3-4 to 4-1,Asha,ann");
    let claim = sandbox.ok(&format!("check 4-1 {GAME} --sales sales.csv"));
    let claim = claim.says(
        "BWXV-0003-4 to BWXV-0004-1 is sold twice: in sales.csv: line 2 (by 'Ann'), and in sales.csv: line 3",
    );
    assert_eq!([claim.fact("Sold to"), claim.fact("Sold by")], ["Asha", "Ann"]);
    sandbox
        .ok(&format!("winners {GAME} --sold-sheets 1-4,4-6"))
        .says("BWXV-0004 stands twice in sheets 1-4, 4-6");

    sandbox.write("sales.csv", "sheet,name\n1-6,\n2-3,Asha\n3-4,Dev");
    sandbox.refuses(
        &format!("winners {GAME} --sales sales.csv"),
        "BWXV-0003 is sold twice: in sales.csv: line 3 (to 'Asha'), and in sales.csv: line 4 (to 'Dev')",
    );
}

#[test]
fn a_table_that_could_be_misread_is_refused() {
    let sandbox = hall();
    for (table, cause) in [
        ("sheet\n1-4\n12-14", "sales.csv: line 3: there is no sheet 13"),
        ("serial\nKTRW-0001-1", "line 2: there is no sheet 1"),
        ("book\n7", "line 2: there is no book 7"),
        ("serial,name", "it has no sales"),
        ("", "it has no sales"),
        ("serial,name\n,Asha", "line 2: it names no serial"),
        ("sheet,ticket\n1,2", "it fills 'ticket' and 'sheet'"),
        ("serial\n02-Mar", "'02-Mar' is not a serial"),
        ("serial\n1-5\n6-10", "line 3: '6-10' is not a serial"),
        ("book,sold\n1,2", "'2' under 'sold' is neither yes nor no"),
        ("sheet,name\n1,2,Asha", "line 2 does not fit"),
        ("sheet,note\n1,\"open\n2,x", "line 2 does not fit"),
        ("1-2,Asha", "line 1: 'Asha' is not a serial"),
        (&format!("sheet,name\n1,{}", "a".repeat(81)), "line 2: the name has 81 characters"),
        (&sandbox.text("a.seeds.csv"), "this is a seed list"),
    ] {
        sandbox.write("sales.csv", table);
        sandbox.refuses(&format!("winners {GAME} --sales sales.csv"), cause);
    }
}
