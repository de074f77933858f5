use crate::support::Sandbox;
use crate::support::reader::Raster;

const PARTY: &str = "name,tickets\nAsha Rao,2\n\"Brien, Zoë\",\nदिव्या,5\n";

fn party(guests: &str, flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("guests.csv", guests);
    sandbox.ok(&format!("bingo --seed demo --guests guests.csv {flags}"));
    sandbox
}

fn top_line(sandbox: &Sandbox, ticket: &str) -> String {
    // The list has no row for a ticket that was left out.
    let all = crate::support::rows(&sandbox.ok("bingo -n 4 --seed demo --format csv").out);
    let numbers =
        Vec::from_iter(all.iter().find(|row| row["serial"].ends_with(ticket)).unwrap()["top"].split(' '));
    format!("--list a.seeds.csv --prize line --called '{} {}'", numbers[1..].join(" "), numbers[0])
}

#[test]
fn each_ticket_has_its_guests_name_and_spares_are_not_printed() {
    let sandbox = party(PARTY, "--games 2 --organiser-pack -o a.pdf");
    let pages = sandbox.pages("a.pdf");
    assert_eq!(pages.iter().map(|page| page.tickets("BWXV").len()).collect::<Vec<_>>(), [6, 6, 2, 2]);
    assert!(pages[1].text().contains("Asha RaoAsha RaoBrien, Zoëदिव्यादिव्यादिव्या"));
    let holders = sandbox.text("a.guests.csv");
    assert!(holders.starts_with(
        "\u{feff}serial,name\nBWXV-0001-1,Asha Rao\nBWXV-0001-2,Asha Rao\nBWXV-0001-3,\"Brien, Zoë\"\n"
    ));
    assert!(holders.lines().count() == 17 && holders.ends_with("BWXV-0004-2,दिव्या\n"));
    assert!(
        sandbox.pages("a.organiser.pdf")[1]
            .text()
            .contains("Asha RaoBWXV-0001-1 to BWXV-0001-2; BWXV-0002-1 to")
    );
    assert_eq!(sandbox.rows("a.seeds.csv").len(), 16);
    sandbox.remove("guests.csv");
    sandbox.ok("reprint a.run.toml");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    assert_eq!(sandbox.ok("reprint a.run.toml --format oneliner").out.lines().count(), 16);
    for per_page in [1, 4, 12] {
        let pages = party(PARTY, &format!("--per-page {per_page} -o a.pdf")).pages("a.pdf");
        assert_eq!(
            (pages.len(), pages.iter().flat_map(|page| page.tickets("BWXV")).count()),
            (8_usize.div_ceil(per_page), 8)
        );
    }
}

#[test]
fn only_guests_tickets_are_in_play_even_without_the_record() {
    let sandbox = party(PARTY, "-o a.pdf");
    let (calls, spare) = (top_line(&sandbox, "0001-3"), top_line(&sandbox, "0002-3"));
    sandbox.ok(&format!("check 1-3 {calls}")).says("YES: BWXV-0001-3 (Brien, Zoë) completes LINE");
    assert_eq!(sandbox.ok(&format!("check 1-3 {calls} --format json")).json()["name"], "Brien, Zoë");
    sandbox.ok(&format!("winners {calls}")).says("BWXV-0001-3  Brien, Zoë").says("8 tickets");
    assert!(sandbox.ok(&format!("winners {calls} --format csv")).out.ends_with(",\"Brien, Zoë\"\n"));
    sandbox.ok(&format!("winners {calls} -o won.pdf"));
    assert!(sandbox.pages("won.pdf")[0].text().contains("Brien, Zoë"));
    for lost in ["nothing", "a.run.toml", "a.guests.csv"] {
        let _ = std::fs::remove_file(sandbox.path(lost));
        for claim in ["2-3", "2-3 --sold-sheets 1-2"] {
            sandbox.run(&format!("check {claim} {spare}")).exits(1).says("BWXV-0002-3 was NEVER PRINTED");
        }
        sandbox.run(&format!("check 2 {spare}")).exits(1);
        sandbox.ok(&format!("winners {spare}")).says("not won yet").says("8 tickets");
        sandbox.run("show 2-3 --list a.seeds.csv -o spare.pdf").exits(1);
        assert!(!sandbox.path("spare.pdf").exists());
    }
}

#[test]
fn the_record_outweighs_an_edited_table_and_other_guests_never_replace_it_unasked() {
    let sandbox = party(PARTY, "-o a.pdf");
    sandbox.write("a.guests.csv", sandbox.text("a.guests.csv") + "BWXV-0002-3,Mallory\n");
    sandbox.run(&format!("check 2-3 {}", top_line(&sandbox, "0002-3"))).exits(1).says("NEVER PRINTED");

    sandbox.ok("bingo --seed demo --guests guests.csv --title New -o a.pdf");
    sandbox.write("guests.csv", PARTY.replace("Asha", "Usha"));
    for flags in ["--guests guests.csv", "-n 2"] {
        sandbox.refuses(&format!("bingo --seed demo {flags} -o a.pdf"), "has other guests");
    }
    sandbox
        .ok("bingo --seed demo --guests guests.csv --force -o a.pdf")
        .says("the old a.guests.csv is kept as");
    sandbox.ok("show 1-1 --list a.seeds.csv").says("BWXV-0001-1 is for Usha Rao");
}

#[test]
fn a_stored_list_that_has_lost_its_record_goes_by_its_table_of_guests() {
    let sandbox = Sandbox::new();
    ["seeds.csv", "guests.csv"].iter().for_each(|end| sandbox.copy_in(&format!("format-2/gala/late.{end}")));
    sandbox.write("renamed.csv", sandbox.text("late.seeds.csv"));
    for list in ["late.seeds.csv", "renamed.csv"] {
        sandbox.ok(&format!("check 5-1 --list {list} --game 1 --called 5")).says("Asha Rao");
        sandbox.run(&format!("check 5-6 --list {list} --game 1 --called 5")).exits(1).says("NEVER PRINTED");
    }
    sandbox.write("late.guests.csv", "serial,name\nSNKN,Asha");
    sandbox.refuses("check 5-6 --list late.seeds.csv --game 1 --called 5", "late.guests.csv: line 2");
}

#[test]
fn a_ticket_that_was_made_for_two_guests_is_given_to_neither() {
    let sandbox = party("Asha", "-o a.pdf");
    sandbox.write("other.txt", "Eve");
    sandbox.refuses("bingo --seed demo --guests other.txt -o b.pdf", "the same tickets again");
    sandbox.ok("bingo --seed demo --guests other.txt -o b.pdf --force");
    sandbox.refuses(
        &format!("check 1-1 --list b.seeds.csv {}", top_line(&sandbox, "0001-1")),
        "made for both 'Eve' and 'Asha'",
    );
}

#[test]
fn an_organisers_own_file_with_the_tables_name_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("a.guests.csv", "Asha,paid");
    assert!(!sandbox.ok("bingo --seed demo -o a.pdf").err.contains("warning"));
    sandbox.remove("a.run.toml");
    assert_eq!(sandbox.ok("winners --list a.seeds.csv --called 5").fact("In play"), "6 tickets");
    sandbox.write("g.txt", "Dev");
    sandbox.refuses("bingo --seed demo --guests g.txt -o a.pdf", "already exists");
    assert_eq!(sandbox.text("a.guests.csv"), "Asha,paid");
    sandbox.write("g.txt", "Dev\nEve");
    sandbox.ok("bingo --guests g.txt --games 2 --raffle-stub -o b.pdf").says("guests share books");
}

#[test]
fn a_top_up_has_guests_of_its_own_or_none() {
    let sandbox = party(PARTY, "-o a.pdf");
    sandbox.write("late.txt", "Dev");
    sandbox.ok("bingo --continue a.run.toml --guests late.txt --tickets-each 3 -o b.pdf");
    sandbox.ok("bingo --continue a.run.toml -n 1 -o c.pdf");
    assert!(
        sandbox.text("b.guests.csv").ends_with("BWXV-0003-3,Dev\n") && !sandbox.path("c.guests.csv").exists()
    );
    let lists = "--list a.seeds.csv --list b.seeds.csv --list c.seeds.csv";
    assert_eq!(sandbox.ok(&format!("winners {lists} --called 5")).fact("In play"), "17 tickets");
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_in_a_file_name() {
    let names = ["=1+1", "'=x", "../../etc/passwd", "CON", "Zoë", "ZOË", "+", "दिव्या शर्मा"];
    let sandbox = party(&names.join("\n"), "--split -o a.pdf");
    assert_eq!(
        sandbox.names_in("a"),
        ["1-1-1", "2-x", "3-etc-passwd", "4-CON", "5-Zoë", "6-ZOË", "7", "8-दिव्या-शर्मा"]
            .map(|name| format!("{name}.pdf"))
    );
    assert!(sandbox.text("a.guests.csv").contains(",'=1+1\nBWXV-0001-2,''=x\n"));
    sandbox.ok("show 1 --list a.seeds.csv").says("-1 is for =1+1\n").says("-2 is for '=x\n");
}

#[test]
fn each_guest_gets_a_cropped_file_with_their_tickets_for_every_game() {
    let sandbox = party(PARTY, "--games 2 --split -o a.pdf");
    assert_eq!(sandbox.names(), ["a", "a.guests.csv", "a.run.toml", "a.seeds.csv", "guests.csv"]);
    let tickets =
        |name: &str| Vec::from_iter(sandbox.pages(name).iter().map(|page| page.tickets("BWXV").join(" ")));
    assert_eq!(tickets("a/2-Brien-Zoë.pdf"), ["1-3", "2-3"]);
    assert_eq!(tickets("a/3-दिव्या.pdf"), ["1-4 1-5 1-6 3-1 3-2", "2-4 2-5 2-6 4-1 4-2"]);
    let page = sandbox.pages("a/2-Brien-Zoë.pdf").remove(1);
    assert!(page.size.1 < 260.0 && page.text().contains("GAME 2") && !page.text().contains("Asha"));

    sandbox.ok("bingo --seed demo --guests guests.csv --games 2 --split -o a/");
    sandbox.ok("reprint a.run.toml --split --serials 3 --dpi 72 -o again.png");
    assert_eq!(sandbox.names_in("again"), ["3-दिव्या-game-1.png", "3-दिव्या-game-2.png"]);
    let one_game = sandbox.pages("a/3-दिव्या.pdf")[0].size.1;
    assert_eq!(Raster::read(&sandbox.bytes("again/3-दिव्या-game-2.png")).height, one_game.ceil() as usize);
}

#[test]
fn without_guests_each_ticket_or_puzzle_gets_a_file() {
    let sandbox = Sandbox::after("bingo --seed demo --split -o a.svg");
    assert_eq!(sandbox.names_in("a"), [1, 2, 3, 4, 5, 6].map(|ticket| format!("BWXV-0001-{ticket}.svg")));
    sandbox.refuses("bingo --seed other --split -o a.svg", "is not of this run");
    sandbox.refuses(
        "bingo --seed other --split --force -o a.svg",
        "a/BWXV-0001-1.svg is of the run that would be replaced",
    );
    sandbox.ok("sudoku -n 2 --split -o s.pdf");
    let (files, rows) = (sandbox.names_in("s"), sandbox.rows("s.seeds.csv"));
    assert_eq!(files, Vec::from_iter(rows.iter().map(|row| format!("{}.pdf", row["serial"]))));
    assert!(
        sandbox.pages(&format!("s/{}", files[1]))[0]
            .text()
            .contains(&rows[1]["puzzle"].replace(['.', '/'], ""))
    );
    assert_eq!(sandbox.pages("s.solutions.pdf")[0].grids().len(), 2);

    sandbox.refuses("bingo --split -o -", "only pages that go to files");
    sandbox.refuses("bingo --split -o b.csv", "only pages that go to files");
    sandbox.write("c", "a file");
    sandbox.refuses("bingo --split -o c.pdf", "cannot write c");
    assert!(!sandbox.path("c.seeds.csv").exists());
}

#[test]
fn show_gives_one_ticket_as_its_run_printed_it() {
    let sandbox = party(PARTY, "--games 2 --title Diwali -o a.pdf");
    sandbox.ok("show 2-3 --list a.seeds.csv -o x.pdf");
    let [page] = &sandbox.pages("x.pdf")[..] else { panic!() };
    let (text, row) = (page.text(), sandbox.row("a.seeds.csv", "0002-3"));
    assert!(page.tickets("BWXV") == ["2-3"] && page.boxes.len() == 1);
    assert!(
        ["Diwali", "GAME 2", "Brien, Zoë", &row["seed"], &row["top"].replace(' ', "")]
            .iter()
            .all(|part| text.contains(part))
    );

    sandbox.ok("show 3 --list a.seeds.csv --split -o sheet.svg");
    assert_eq!(sandbox.names_in("sheet"), ["BWXV-0003-1.svg", "BWXV-0003-2.svg"]);

    sandbox.remove("a.run.toml");
    sandbox.ok("show 2-3 --list a.seeds.csv -o y.pdf");
    assert!(sandbox.pages("y.pdf")[0].text().contains("GAME 2"));
    assert_eq!(party("Asha", "-o a.pdf").ok("show 1 --list a.seeds.csv").out.matches("┏").count(), 1);
}
