//! Puzzles that come one at a time: bare grids, dates, patterns of levels, and the previous solution.

use crate::support::reader::Raster;
use crate::support::{Sandbox, count, rows};

const WEEK: &str = "easy,easy,medium,medium,hard,hard,expert";

/// The heading, the puzzle and any solution on each page.
fn issues(sandbox: &Sandbox, name: &str) -> Vec<(String, Vec<String>)> {
    sandbox.pages(name).iter().map(|page| (page.text(), page.sudoku(9))).collect()
}

#[test]
fn a_dated_year_has_a_level_for_each_weekday_and_yesterdays_solution() {
    let line = format!(
        "sudoku -n 365 --difficulty {WEEK} --cycle --dates 2027-01-04 --solutions previous --seed year"
    );
    let sandbox = Sandbox::after(&format!("{line} -o a.pdf"));
    let (pages, listed) = (issues(&sandbox, "a.pdf"), sandbox.rows("a.seeds.csv"));
    let row_of = |givens: &str| listed.iter().find(|row| row["puzzle"].replace('/', "") == givens).unwrap();
    let weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    assert_eq!((pages.len(), pages[0].1.len()), (365, 1));
    for (day, (text, grids)) in pages.iter().enumerate() {
        assert!(text.contains(weekdays[day % 7]) && !text.contains("gridpress"), "{text}");
        assert_eq!(row_of(&grids[0])["level"], WEEK.split(',').nth(day % 7).unwrap());
        assert!(day == 0 || grids[1] == row_of(&pages[day - 1].1[0])["solution"].replace('/', ""));
    }
    assert!(pages[0].0.contains("Monday 4 January 2027") && pages[364].0.contains("Monday 3 January 2028"));
    let counts = "--difficulty easy:105,medium:104,hard:104,expert:52";
    assert_eq!(
        sandbox.ok(&format!("sudoku {counts} --seed year --format csv")).out,
        sandbox.text("a.seeds.csv")
    );
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
    assert_eq!(
        sandbox.ok(&format!("{line} --format oneliner")).out.lines().nth(1).unwrap(),
        format!("2027-01-05 {}", pages[1].1.join(" "))
    );
}

#[test]
fn top_ups_carry_the_pattern_the_dates_and_the_last_solution_on() {
    let first = format!(
        "sudoku --difficulty {WEEK} --cycle --dates 2027-02-26 --every week --solutions previous --seed on"
    );
    let whole = Sandbox::after(&format!("{first} -n 16 -o a.pdf"));
    let sandbox = Sandbox::after(&format!("{first} -n 3 -o a.pdf"));
    let mut pages = issues(&sandbox, "a.pdf");
    for (from, flags, name) in [("a", "", "b"), ("a", "-n 1", "c"), ("b", "-n 1", "d"), ("d", "-n 8", "e")] {
        sandbox.ok(&format!("sudoku --continue {from}.seeds.csv {flags} -o {name}.pdf"));
        pages.extend(issues(&sandbox, &format!("{name}.pdf")));
    }
    let date = |text: &str| text.split("Friday").nth(1).unwrap().split(" 2027").next().unwrap().to_owned();
    let essence = |pages: Vec<(String, Vec<String>)>| {
        Vec::from_iter(pages.into_iter().map(|(text, grids)| (date(&text), grids)))
    };
    assert_eq!(essence(pages), essence(issues(&whole, "a.pdf")));
    sandbox.ok("reprint a.run.toml --printing 5 -o again.pdf");
    assert!(sandbox.bytes("e.pdf") == sandbox.bytes("again.pdf"));

    // A top-up that is made again by force takes the place of the one that it replaces.
    sandbox.ok("sudoku --continue a.run.toml -n 8 -o e.pdf --force");
    assert_eq!(date(&issues(&sandbox, "e.pdf")[0].0), date(&issues(&sandbox, "again.pdf")[0].0));
    sandbox.ok("sudoku --continue a.run.toml --no-dates --no-cycle --solutions none -o g.pdf");
    assert!(!sandbox.text("a.run.toml").rsplit("[[printing]]").next().unwrap().contains("sequence"));
}

#[test]
fn each_level_may_have_its_own_count_which_a_top_up_keeps() {
    let sandbox =
        Sandbox::after("sudoku --difficulty 'Easy: 1,hard:4' --cycle --per-page 1 --solutions none -o a.pdf");
    let levels = |name: &str| String::from_iter(sandbox.rows(name).iter().map(|row| &row["level"][..1]));
    sandbox.ok("sudoku --continue a.run.toml -o b.pdf");
    sandbox.ok("sudoku -n 6 --difficulty easy:1,medium,hard -o c.pdf");
    assert_eq!(
        ["a", "b", "c"].map(|stem| levels(&format!("{stem}.seeds.csv"))),
        ["ehhhh", "ehhhh", "emmmhh"]
    );
    sandbox.refuses(
        "sudoku -n 9 --difficulty easy:2,hard:3",
        "the total is 9, but the levels' counts add up to 5",
    );
    sandbox.refuses("sudoku -n 2 --difficulty easy:2,hard", "with 1 more level to come");
    sandbox.refuses("sudoku --difficulty easy:2,hard", "some levels have a count");
    sandbox.refuses("sudoku --difficulty easy:0", "'0' is not a number of puzzles");
    sandbox.refuses("sudoku --difficulty easy:4000000000,easy:4000000000 --cycle", "past the limit");
    assert!(sandbox.refuses("sudoku --difficulty easy,easy", "twice").contains("--cycle"));
}

#[test]
fn dates_that_could_mislead_are_refused() {
    let sandbox = Sandbox::new();
    for date in ["2027-02-30", "27-1-1", "4 Jan 27", "Tuesday 4 Jan 2027", "4 Jui 2027", "tomorrow"] {
        sandbox.refuses(&format!("sudoku --dates '{date}'"), "is not a date");
    }
    sandbox.refuses("sudoku --dates 01/02/2027", "could be 2027-02-01 or 2027-01-02");
    sandbox.refuses("sudoku --dates 9999-12-31 -n 2", "past the year 9999");
    sandbox.refuses("sudoku --every week", "no dates");
    sandbox.ok("sudoku --dates 2028/2/28 -n 3 --language fr -o a.pdf");
    let text = sandbox.pages("a.pdf")[0].text();
    assert!(text.contains("Mardi 29 février 2028") && text.contains("Mercredi 1er mars 2028"), "{text}");
}

#[test]
fn a_bare_grid_is_all_that_its_file_has() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "title = 'Unseen'\nfooter = 'Unseen'");
    sandbox.ok("sudoku --bare --seed bare --template t.toml -o a.pdf");
    let row = sandbox.rows("a.seeds.csv").remove(0);
    for (name, key) in [("a.pdf", "puzzle"), ("a.solutions.pdf", "solution")] {
        let [page] = &sandbox.pages(name)[..] else { panic!("{name}") };
        assert_eq!(page.sudoku(9), [row[key].replace('/', "")]);
        assert_eq!(page.text().len(), row[key].matches(|c: char| c.is_ascii_digit()).count());
        assert!(page.size.0 == page.size.1 && page.squares()[0].width() > 0.97 * page.size.0);
    }
    sandbox.ok(&format!("show {} --bare --paper 60x60mm --dpi 254 -o b.png", row["seed"]));
    let image = Raster::read(&sandbox.bytes("b.png"));
    assert_eq!((image.width, image.height), (600, 600));
    let svg = sandbox.ok("sudoku --bare --format svg -o -").out;
    assert!(svg.contains(r#"width="100mm" height="100mm""#) && !svg.contains("Fingerprint"));

    sandbox.ok("sudoku -n 2 --bare --dates 2027-12-31 --solutions previous --split -o days.svg");
    assert_eq!(sandbox.names_in("days"), ["2027-12-31.svg", "2028-01-01.svg"]);
    sandbox.ok("sudoku --bare --dates 2027-12-31 --split -o day.pdf");
    assert_eq!(sandbox.names_in("day"), ["2027-12-31-solution.pdf", "2027-12-31.pdf"]);
    let solution = sandbox.rows("day.seeds.csv")[0]["solution"].replace('/', "");
    assert_eq!(sandbox.pages("day/2027-12-31-solution.pdf")[0].sudoku(9), [solution]);
}

#[test]
fn hidden_codes_are_nowhere_in_the_file() {
    let sandbox = Sandbox::after("sudoku -n 5 --hide-codes --cover -o a.pdf");
    let (text, listed) = (
        String::from_iter(sandbox.pages("a.pdf").iter().map(|page| page.text())),
        rows(&sandbox.text("a.seeds.csv")),
    );
    assert!(text.contains("Medium 5") && text.contains("5 puzzles"));
    assert!(
        [&listed[0]["serial"][..4], "S1-", "Fingerprint", "gridpress"]
            .iter()
            .all(|code| !text.contains(code)),
        "{text}"
    );
    assert_eq!(count(&sandbox.bytes("a.pdf"), "gridpress"), 0);
    sandbox.ok("sudoku --continue a.run.toml --no-hide-codes -o b.pdf");
    assert!(sandbox.pages("b.pdf")[1].text().contains("Fingerprint"));
    sandbox.ok("sudoku --continue a.run.toml --show-seed -o c.pdf");
    sandbox.ok("reprint a.run.toml --show-seed -o d.pdf");
    assert!(["c.pdf", "d.pdf"].iter().all(|name| sandbox.pages(name)[1].text().contains("Seed S1-")));
}

#[test]
fn a_stored_series_opens_and_goes_on() {
    let sandbox = Sandbox::new();
    ["run.toml", "seeds.csv"].iter().for_each(|end| sandbox.copy_in(&format!("format-2/series.{end}")));
    sandbox.ok("verify series.seeds.csv").says("VERIFIED");
    let stored = sandbox.rows("series.seeds.csv");
    let order = sandbox.ok("reprint series.run.toml --format oneliner").out;
    let places = order
        .lines()
        .map(|line| stored.iter().position(|row| line.ends_with(&row["puzzle"].replace('/', ""))).unwrap());
    assert_eq!(Vec::from_iter(places), [1, 3, 2, 0, 4]);
    sandbox.ok("sudoku --continue series.run.toml -o next.pdf");
    assert!(sandbox.pages("next.pdf")[0].text().contains("A. Setter"));
    assert!(sandbox.text("series.run.toml").contains("first-date = \"2027-03-12\""));
}

#[test]
fn an_issue_that_is_redone_keeps_its_date_and_its_previous_solution() {
    let first =
        "sudoku --dates 2027-11-30 --every month --solutions previous --symbols letters --language es";
    let sandbox = Sandbox::after(&format!("{first} -o a.pdf"));
    sandbox.ok("sudoku --continue a.run.toml --symbols digits -o b.pdf");
    let before = issues(&sandbox, "b.pdf").remove(0);
    let redone =
        sandbox.ok("sudoku --continue a.run.toml --symbols digits --difficulty hard --force -o b.pdf");
    let (text, grids) = issues(&sandbox, "b.pdf").remove(0);
    assert!(redone.fact("Dates") == "2027-12" && text.contains("Diciembre de 2027"), "{text}");
    assert!(grids[1] == before.1[1] && grids[1].chars().all(|c| c.is_ascii_uppercase()), "{grids:?}");

    sandbox.ok("sudoku --continue a.run.toml -o c.pdf");
    let (text, grids) = issues(&sandbox, "c.pdf").remove(0);
    assert!(text.contains("Enero de 2028"), "{text}");
    assert_eq!(grids[1], sandbox.rows("b.seeds.csv")[0]["solution"].replace('/', ""));
}

#[test]
fn a_pattern_keeps_its_weekdays_after_a_break() {
    let sandbox =
        Sandbox::after(&format!("sudoku -n 3 --difficulty {WEEK} --cycle --dates 2027-01-04 -o a.pdf"));
    sandbox.ok("sudoku --continue a.run.toml -n 1 --dates 2027-02-07 -o b.pdf");
    assert!(sandbox.pages("b.pdf")[0].text().contains("Sunday 7 February 2027Expert"));
}

#[test]
fn what_has_no_place_in_the_output_is_refused_or_named() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        ("--bare --cover --solving-time -o a.svg", "no place for the cover or solving time in a bare grid"),
        ("--author Me -o b.pdf", "no place for the author in anything but a paperback"),
        ("--template paperback --solutions previous -o d.pdf", "no place for the last puzzle's solution"),
        ("--solving-time --format lines", "no place for the solving time in text"),
    ] {
        sandbox.refuses(&format!("sudoku {flags}"), cause);
    }
    for (flags, warning) in [
        ("--dates 2027-01-01 --format csv", "no place for the dates in a table"),
        ("--difficulty easy,hard,hard --cycle -o c.pdf", "leaves none for hard;"),
    ] {
        let ran = sandbox.ok(&format!("sudoku {flags}"));
        assert!(ran.err.contains(warning), "{}", ran.err);
    }
    sandbox.ok("sudoku -n 2 --solutions previous --format plain").says("Previous solution");
}

#[test]
fn a_date_may_have_any_spelling_that_has_one_meaning() {
    let sandbox = Sandbox::new();
    let first = |date: &str| {
        sandbox.ok(&format!("sudoku --size 4 --seed a --format oneliner --show-seed --dates '{date}'")).out
    };
    for (date, spellings) in [
        (
            "2027-01-04",
            &[
                "4 Jan 2027",
                "Jan 4, 2027",
                "Monday, 4th of January 2027",
                "04-JAN-2027",
                "20270104",
                "4 janvier 2027",
                "४ जनवरी २०२७",
            ][..],
        ),
        ("2027-12-25", &["25/12/2027", "12/25/2027", "25.12.2027"]),
        ("2027-04-04", &["4/4/2027"]),
    ] {
        for spelling in spellings {
            assert!(first(spelling).contains(date), "{spelling}: {}", first(spelling));
        }
    }
}
