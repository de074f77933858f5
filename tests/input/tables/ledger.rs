//! Sales.

use super::Hall;
use super::Kind::Sales;
use crate::support::Sandbox;

#[test]
fn a_ledger_is_read_from_the_top() {
    let hall = Hall::new();
    for (table, expected) in [
        ("book,Sold?\n1,yes\n2,no", "books 1"),
        ("Book No.,Sold (Y/N)\n1,Y\n2,N", "books 1"),
        ("book,sold\n1,✓\n2,", "books 1"),
        ("book,sold\n1,1\n2,0", "books 1"),
        ("book,status\n1,Sold\n2,Not sold", "books 1"),
        ("book,Returned?\n1,\n2,yes", "books 1"),
        ("book,returned,refunded\n1,,\n2,,yes\n3,x,", "books 1"),
        ("book,status\n1,\n2,Returned", "books 1"),
        ("book,seller,returned\n1-6,Ann,no\n5-6,Ann,yes", "books 1-4"),
        ("book,seller,returned\n2,Ann,yes\n1 TO 3,Ann,", "books 1-3"),
        ("book,sheet,returned\n1,,\n,2,yes", "serials BWXV-0001"),
        ("seller,book,to\nAnn,1,3\nBob,6,", "books 1-3, 6"),
        ("First sheet,Last sheet\n1,3.00", "sheets 1-3"),
        ("from,to\nBWXV-0001-2,BWXV-0002-1", "serials BWXV-0001-2 to BWXV-0002-1"),
        ("name,books\nAnn,1-2\nBob,4", "books 1-2, 4"),
        ("Sales\n\nSerial\tSheets\n१-२\t\n\t5 – 6\nGrand total\t13", "sheets 5-6 and serials 1-2"),
        ("1-2\n\nBWXV-0005, 6", "serials 1-2, BWXV-0005, 6"),
        ("book,name,amount\n5,Ann,5\n6,Bob,5\n2,books sold,10", "books 5-6"),
        ("book,price,paid,notes\n1,5,£5,no change\n2,5,£5,", "books 1-2"),
    ] {
        assert_eq!(hall.read(Sales, table, ""), expected, "{table}");
        assert!(!hall.give(Sales, table, "").err.contains("warning"));
    }
    let loose = Hall(Sandbox::after("bingo -n 9 -o a.pdf"));
    assert_eq!(loose.read(Sales, "from,to\n2,8", ""), "sheets 2-8");
}

#[test]
fn a_book_that_was_returned_may_go_to_someone_else() {
    let (hall, sold) = (Hall::new(), "book,seller,name,returned\n1 to 2,Ann,,\n2,,Asha,\n");
    let holders = |more: &str| {
        hall.0.write("s.csv", format!("{sold}{more}"));
        hall.0.run("check 3-1 --run a.run.toml --called 5 --sales s.csv --format json")
    };
    let claim = holders("2,Ann,,yes\n2,Bob,,").json();
    assert!(claim["seller"] == "Bob" && claim["name"].is_null());
    assert_eq!(holders("2,Ann,,yes").exits(1).json()["verdict"], "unsold");
    holders("2,Bob,,")
        .refused_for("sold twice: in s.csv: line 2 (by 'Ann'), and in s.csv: line 4 (by 'Bob')");
}

#[test]
fn a_column_that_could_change_who_is_in_play_is_refused_with_each_reading() {
    let hall = Hall::new();
    for (table, cause, readings) in [
        ("book,paid\n1,yes\n2,no", "line 3: 'no' under 'paid'", &["books 1", "books 2", "books 1-2"][..]),
        ("book,back\n1,\n2,x", "line 2: the empty cell under 'back'", &["books 2", "books 1", "books 1-2"]),
        (
            "book,notes\n1,cash\n2,handed back",
            "line 3: 'handed back' under 'notes'",
            &["books 1", "books 1", "books 1-2"],
        ),
        ("book,Date returned\n1,\n2,4 Jan", "line 3: '4 Jan'", &["books 2", "books 1", "books 1-2"]),
        ("book,paid\n1,cash\n2,", "line 3: the empty cell", &["books 1", "books 2", "books 1-2"]),
        ("book,Statut\n1,vendu\n2,invendu", "line 3: 'invendu'", &["books 1", "books 1", "books 1-2"]),
        ("book,Sold by 1 Oct\n1,yes\n2,no", "line 3: 'no'", &["books 1", "books 2", "books 1-2"]),
        ("book,amount\n1-2,10\n2,-5", "line 3: '-5'", &["refused", "refused", "books 1-2"]),
        ("book,Books back\n1-4,3-4", "line 2: '3-4'", &["refused", "refused", "books 1-4"]),
        ("book,Qty sold\n1-4,3", "line 2: '3'", &["refused", "refused", "books 1-4"]),
        ("book,name\n1,Ann\n2,VOID", "line 3: 'VOID' under 'name'", &["books 1-2"]),
        ("book,buyer,amount\n1,Ann,5\n2,,", "line 3: '2' under 'book' has no buyer", &["books 1-2"]),
        (
            "book,status\n1,paid\n2,\n3,returned",
            "line 3: the empty cell",
            &["books 1", "books 1-2", "books 1-3"],
        ),
        ("name,books\nAnn,2\nBob,1", "line 2: '2' under 'books' may say how many", &["books 1-2"]),
        (
            "book,hasta\n1,2\n4,5",
            "line 2: '2' under 'hasta' may be the end",
            &["books 1-2, 4-5", "books 1, 4"],
        ),
        ("book,Book #\n1,2", "'book' and 'Book #' could each", &["books 1", "books 2"]),
        ("name,tickets\nAnn,2", "no column says which", &["books 2", "sheets 2", "serials 2"]),
        ("book,returned\n1,\n2,4 Jan", "line 3: '4 Jan' under 'returned' is more than", &["books 1"]),
        ("book,sold\n1-3,1", "line 2: '1' under 'sold' is neither", &["books 1-3"]),
        ("book,sold\n1,✓\n2,x", "line 3: 'x' under 'sold' is neither", &["books 1-2"]),
    ] {
        assert_eq!(hall.readings(Sales, table, cause), readings, "{table}");
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused() {
    let hall = Hall::new();
    for (table, cause) in [
        ("sheet\n1-4\n12-14", "t.csv: line 3: there is no sheet 13"),
        ("serial\nKTRW-0001-1", "line 2: there is no sheet 1"),
        ("book,returned\n1,\n7,yes", "line 3: there is no book 7"),
        ("serial,name", "it has no sales"),
        ("", "it has no sales"),
        ("book,returned\n1,\n1,yes", "there are no sales"),
        ("serial,name\n,Asha", "line 2: it names no serial"),
        ("sheet,ticket\n1,2", "it fills 'sheet' and 'ticket'"),
        ("book,status\n1,sold but no refund", "is more than a yes or a no"),
        ("book,status\n1,not sure", "is neither yes nor no"),
        ("book,to\n1,Asha", "line 2: 'Asha' under 'to' is not the end of a range"),
        ("book,name\n\"1,234\",Asha", "could be one number or several"),
        ("serial\n1-5\n6-10", "line 3: '6-10' is not a serial"),
        ("1-2,Asha", "line 1: 'Asha' is not a serial"),
        ("Unsold books\nbook,seller\n1,Ann", "line 1: 'Unsold books' may mean"),
        ("book,name,,book,name\n1,Ann,,2,Bob", "could each be"),
        ("1,4/1/2027\nbook,date\n2,5/1/2027", "line 1 is above"),
        ("1,Ann\nbook,seller\n2,Bob", "line 1 is above the headings on line 2"),
        (&format!("sheet,name\n1,{}", "a".repeat(81)), "line 2: the name has 81 characters"),
        (&hall.0.text("a.seeds.csv"), "this is a seed list"),
    ] {
        hall.give(Sales, table, "").refused_for(cause);
    }
    for date in ["Jan-40", "02-Mar", "01/01/1940", "1940-01-01 00:00:00", "1 Jan 1940"] {
        let hint = hall.give(Sales, format!("book\n{date}"), "").refused_for("is a date");
        assert!(hint.contains("1 to 40") && hint.contains("from and to"));
    }
}
