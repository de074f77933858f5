use std::collections::HashSet;

use gridpress::bingo::Columns;
use gridpress::{Format, Job};

use crate::support::rules::{broken_rule, column};
use crate::support::{Sandbox, rows, ticket};

fn tickets(seed: &str, columns: Columns, count: u32) -> Vec<[[u8; 5]; 3]> {
    let mut job = Job::bingo(seed.parse().unwrap(), columns, count);
    job.format = Format::Csv;
    let mut list = Vec::new();
    job.render(&mut list).unwrap();
    let numbers = |line: &str| {
        let mut numbers =
            line.split(',').skip(4).flat_map(|row| row.split(' ')).map(|number| number.parse().unwrap());
        [(); 3].map(|()| [(); 5].map(|()| numbers.next().unwrap()))
    };
    String::from_utf8(list).unwrap().lines().skip(1).map(numbers).collect()
}

#[test]
fn two_hundred_thousand_sheets_keep_every_rule_and_repeat_no_ticket() {
    for (columns, count) in [(Columns::OneToNine, 200_000), (Columns::OneToTen, 30_000)] {
        let tickets = tickets("rules", columns, count);
        assert_eq!(tickets.len(), 6 * count as usize);
        for sheet in tickets.chunks(6) {
            assert_eq!(broken_rule(sheet, columns == Columns::OneToTen), None, "{sheet:?}");
        }
        let sets: HashSet<u128> = tickets
            .iter()
            .map(|ticket| ticket.as_flattened().iter().map(|number| 1 << number).sum())
            .collect();
        assert_eq!(sets.len(), tickets.len());
    }
}

#[test]
fn no_place_on_the_sheet_is_favoured() {
    let mut counts = [[0; 91]; 6];
    for (index, ticket) in tickets("fair", Columns::OneToNine, 30_000).iter().enumerate() {
        ticket.as_flattened().iter().for_each(|&number| counts[index % 6][usize::from(number)] += 1);
        assert!(ticket.as_flattened().iter().filter(|&&number| column(number, false) == 0).count() < 3);
    }
    // 5,000 are expected, and five standard deviations are 323.
    assert!(
        counts.iter().flat_map(|place| &place[1..]).all(|count| (4677..=5323).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_count_gives_exactly_that_many() {
    for count in [1, 2, 51, 101] {
        let sandbox = Sandbox::after(&format!("bingo --sheets {count} -o a.pdf"));
        assert_eq!((sandbox.pages("a.pdf").len(), sandbox.rows("a.seeds.csv").len()), (count, 6 * count));
    }
}

#[test]
fn a_sheet_depends_only_on_the_run_seed_its_number_and_the_columns() {
    let sandbox = Sandbox::new();
    let sheet_19 = |flags: &str| {
        let all = rows(&sandbox.ok(&format!("bingo --format csv {flags}")).out);
        let own = all.iter().filter(|row| row["serial"].contains("-0019-"));
        own.map(|row| (row["serial"].clone(), row["seed"].clone(), ticket(row))).collect::<Vec<_>>()
    };
    let expected = sheet_19("--seed fête -n 20");
    assert_eq!(expected.len(), 6);
    for flags in
        ["--seed fête -n 2000", "--seed fête --start 19", "--seed ' fe\u{302}te ' --books 4 --games 6"]
    {
        assert_eq!(sheet_19(flags), expected, "{flags}");
    }
    for flags in ["--seed Fête -n 20", "--seed fête -n 20 --columns 1-10", "-n 20"] {
        assert_ne!(sheet_19(flags)[0].0, expected[0].0, "{flags}");
    }
}

#[test]
fn the_random_run_seed_is_told_and_gives_the_run_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.ok("bingo --format csv");
    assert_eq!(first.fact("Run seed").len(), 32);
    assert_eq!(sandbox.ok(&format!("bingo --format csv --seed {}", first.fact("Run seed"))).out, first.out);
    assert_ne!(sandbox.ok("bingo --format csv").out, first.out);
}

#[test]
fn a_top_up_starts_after_every_record_of_its_batch_and_keeps_the_look() {
    let sandbox = Sandbox::after("bingo -n 5 --seed demo --title Fete --paper a5 -o a.pdf");
    sandbox.ok("bingo -n 50 --seed other -o other.pdf");
    sandbox.ok("bingo --continue a.run.toml -n 3 -o b.pdf").says("BWXV-0006 to BWXV-0008");
    let third =
        sandbox.ok("bingo --continue a.run.toml --template colour -o c.pdf").says("BWXV-0009 to BWXV-0013");
    assert!(!third.err.contains("warning"));
    let page = &sandbox.pages("c.pdf")[0];
    assert!(page.text().contains("Fete") && page.size.0 < 420.0);

    let whole = rows(&sandbox.ok("bingo -n 13 --seed demo --format csv").out);
    let parts = ["a", "b", "c"].map(|stem| sandbox.rows(&format!("{stem}.seeds.csv"))).concat();
    assert_eq!(parts.iter().map(ticket).collect::<Vec<_>>(), whole.iter().map(ticket).collect::<Vec<_>>());

    sandbox.refuses("bingo --seed demo --start 8 -o d.pdf", "a.run.toml already has BWXV-0008");
    sandbox.refuses("bingo --seed demo --start 14 -o d.csv", "a.run.toml is the record of this batch");
    sandbox.refuses("bingo -o a.txt --force", "a.pdf is of the run that would be replaced");
    sandbox.refuses("bingo --continue a.run.toml --columns 1-10", "--columns: it differs");
    sandbox.refuses("sudoku --continue a.run.toml", "is a bingo run");
}
