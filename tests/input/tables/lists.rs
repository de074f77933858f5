//! Guests and words, which may be plain lines.

use super::Hall;
use super::Kind::{Guests, Words};
use crate::bingo::words::words;
use crate::support::utf16;

#[test]
fn only_guests_get_tickets_and_every_guest_does() {
    let hall = Hall::new();
    for (table, expected) in [
        ("  Asha\u{a0} Rao \n\"Rao, Dev\"\n\nZoë,,\n,,\n", "Asha Rao=1|Rao, Dev=1|Zoë=1"),
        ("1. Asha\n2. Rao, Dev\n3.\tZoë", "Asha=1|Rao, Dev=1|Zoë=1"),
        ("Name\nAsha\nRao, Dev", "Asha=1|Rao, Dev=1"),
        ("Asha\nBob\nGuest\nCara", "Asha=1|Bob=1|Guest=1|Cara=1"),
        ("Christmas party guest list\n\nAsha\nBob\nTotal: 2", "Asha=1|Bob=1"),
        ("name,tickets\nAsha,2\nBob,\nNobody,0\nGrand Total,3", "Asha=2|Bob=1"),
        ("name;tickets\nAsha;2,00\nTotal Wines;5\n;7", "Asha=2|Total Wines=5"),
        ("name,raffle tickets,bingo tickets\nAsha,10,1\nBob,5,2", "Asha=1|Bob=2"),
        ("name,tickets\nA,2\nB,3\nSum Yi,5\nTable 2 total,5\nTickets sold,10", "A=2|B=3|Sum Yi=5"),
        ("name,Quantity\nAsha,3", "Asha=3"),
        ("No,First name,Surname,Table,Vegetarian\n1,Asha,Rao,4,yes\n2,Dev,,5,no", "Asha Rao=1|Dev=1"),
    ] {
        assert_eq!(hall.read(Guests, table, ""), expected, "{table}");
    }
    hall.give(Guests, "Asha\nasha", "").says("more than once, and get tickets each time: 'asha'");
    hall.give(Guests, "name,tickets\nAsha,1\nDev,0", "")
        .says("no ticket goes to these lines of t.csv: 'Dev 0'");
}

#[test]
fn what_is_unclear_in_a_list_of_guests_is_refused() {
    let hall = Hall::new();
    for (table, cause, readings) in [
        (
            "name,adults\nAsha,3",
            "line 2: '3' under 'adults' may be a number of tickets",
            &["Asha=3", "Asha=1"][..],
        ),
        (
            "name,tickets,extra tickets\nAsha,2,3",
            "could each be the column for 'tickets'",
            &["Asha=2", "Asha=3"],
        ),
        ("name,RSVP\nAsha,yes\nBob,no", "line 3: 'no' under 'RSVP'", &["Asha=1", "Bob=1", "Asha=1|Bob=1"]),
        (
            "name;Can you come?\nAsha;Yes, gladly\nBob;Sorry, can't",
            "line 3: 'Sorry, can't'",
            &["Asha=1", "refused", "Asha=1|Bob=1"],
        ),
        ("name,notes\nAsha,\nBob,not coming", "line 3: 'not coming'", &["refused", "Asha=1", "Asha=1|Bob=1"]),
        (
            "name,tickets\nAsha,1\nBob (cancelled),3",
            "line 3: 'Bob (cancelled)'",
            &["Asha=1|Bob (cancelled)=3"],
        ),
        ("Asha\nSmith party\nRao, Dev", "'Smith party' under column 1", &["Asha=1|Smith party=1|Rao, Dev=1"]),
        (
            "name,tickets\nTable 1,\nAsha,2",
            "line 2: 'Table 1' under 'name' may be no guest",
            &["Table 1=1|Asha=2"],
        ),
    ] {
        assert_eq!(hall.readings(Guests, table, cause), readings, "{table}");
    }
    for (table, cause) in [
        ("Asha,2\nDev,3", "line 1 has several columns"),
        ("Asha, 2", "no headings"),
        ("Asha, Bob, Carl", "may not be just a name"),
        ("Bob\nAsha x2", "line 2 may not be just a name"),
        ("Asha\nBob\nName\nZoe", "line 3 may not be just a name"),
        ("Winter Fete\n\nAsha\nBob", "line 1: 'Winter Fete' may be a title"),
        ("Guest list\nAsha", "may be a title"),
        ("Asha,2\nname,tickets\nZoe,1", "line 1 is above the headings"),
        ("name,tickets\nAsha,two", "line 2: 'two' is not a number of tickets"),
        ("name,tickets\n,2", "line 2: the name is missing"),
        ("name,tickets\nAsha,601", "1 to 600"),
        ("name\n", "there are 0 guests"),
        ("Asha 喜", "in the name 'Asha 喜': no font has"),
        ("serial,name\nBWXV-0001-1,Asha", "is not a list of guests"),
    ] {
        hall.give(Guests, table, "").refused_for(cause);
    }
    hall.give(Guests, "Asha", "-n 3").refused_for("the guests decide");
    hall.0.refuses("bingo --guests t.csv --format lines", "only on pages");
}

#[test]
fn typed_words_stand_as_they_are_and_saved_ones_lose_the_spreadsheets_quotes() {
    let (hall, words) = (Hall::new(), words());
    let quoted = Vec::from_iter(words.iter().map(|word| format!("\"{}\"", word.replace('"', "\"\""))));
    for saved in
        [quoted.join("\r\n"), format!("Word,,\n{},,\n,,\n", quoted.join(",,\n")).replace("back", "\nback")]
    {
        assert_eq!(hall.read(Words, saved, ""), words.join("|"));
    }
    hall.give(Words, "Year 3 animals\n\ncat\ndog", "").refused_for("may be a title");
    let typed = |text: Vec<u8>| {
        hall.0.write("w.txt", text);
        hall.0.ok("bingo --words w.txt --grid 3 --seed a --format csv").out
    };
    let saved = |text: &str| {
        hall.0.write("w.csv", text);
        hall.0.ok("bingo --words w.csv --grid 3 --seed a --format csv").out
    };
    assert_eq!(typed(words.join("\n").into()), saved(&quoted.join("\n")));
    assert_eq!(typed(utf16(&format!("\r\n{} \r\n", words.join(" \r\n\r\n ")))), saved(&quoted.join("\n")));
    assert_eq!(typed("a, b,c ,word,e f,g,h,i,\n".into()), saved("a\nb\nc\nword\ne f\ng\nh\ni"));
    assert_eq!(typed(",\n;\n.\n!\n?\n:\n(\n)".into()), saved("\",\"\n\";\"\n.\n!\n?\n:\n(\n)"));
}

#[test]
fn a_wide_table_gives_its_words_and_a_word_that_stands_twice_keeps_both_clues() {
    let rows =
        String::from_iter((1..9).map(|own| format!("{own},{},Album,{own} x 3,1981,181,7,no\n", own * 3)));
    let read = Hall::new().read(
        Words,
        format!("Id,Answer,Album,Sum,Year,Length,Plays,Liked\n{rows}9,3,,3 x 1\n10,3,,1 x 3"),
        "",
    );
    assert!(read.starts_with("3=1 x 3 / 3 x 1|6=2 x 3|"), "{read}");
}
