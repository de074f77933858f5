use crate::support::{Sandbox, rows};

fn near(found: &serde_json::Value, expected: f64, within: f64) -> bool {
    (found.as_f64().unwrap() - expected).abs() <= within
}

/// Each bound is four standard errors of the games that are played, and for 600 tickets their rounding too.
#[test]
fn the_figures_are_the_known_ones() {
    let sandbox = Sandbox::new();
    let card = &sandbox.ok("forecast --balls 75 --cards 1 --prize line --format json").json()[0];
    assert!(near(&card["mean"], 41.37, 0.13), "{card}");
    assert!(
        near(&card["chance_by_call"][19], 0.022874, 0.0019)
            && near(&card["chance_by_call"][24], 0.063961, 0.0031)
    );
    let ticket = &sandbox.ok("forecast --tickets 1 --prize line --format json").json()[0];
    assert!(near(&ticket["chance_by_call"][49], 0.13929, 0.0044), "{ticket}");

    let hall = sandbox.ok("forecast --tickets 600 --seconds-per-call 6 --format json").json();
    for (outlook, mean) in hall.as_array().unwrap().iter().zip([20.6, 43.6, 59.9]) {
        assert!(
            near(&outlook["mean"], mean, 0.18) && near(&outlook["minutes"], mean / 10.0, 0.1),
            "{outlook}"
        );
        assert_eq!(outlook["games"], 20_000);
    }
}

/// A card of 9 from 30 is full by call `n` with chance C(n, 9) / C(30, 9).
#[test]
fn the_columns_are_those_of_the_exact_distribution() {
    let csv = Sandbox::new().ok("forecast --balls 30 --cards 1 --format csv").out;
    assert!(csv.starts_with("prize,mean,p5,p50,p95,tie_chance\nfull-house,27."), "{csv}");
    let row = &rows(&csv)[0];
    assert_eq!(["p5", "p50", "p95", "tie_chance"].map(|name| &*row[name]), ["23", "29", "30", "0.0000"]);
    assert!((row["mean"].parse::<f64>().unwrap() - 27.9).abs() < 0.04);
}

#[test]
fn it_plays_the_tickets_in_play_and_is_the_same_every_time() {
    let sandbox = Sandbox::after("tombola --books 20 --games 2 -o a.pdf");
    let line = "forecast --list a.seeds.csv --game 2 --sold-books 1-3 --void 2-1";
    let report = sandbox.ok(line).says("17 tickets of 90-ball bingo").says("Tombolino").says("█").out;
    assert_eq!(
        sandbox.command(line).env("RAYON_NUM_THREADS", "1").output().unwrap().stdout,
        report.as_bytes()
    );

    // Cards that all hold the same words fill up together, so no one is ever second.
    sandbox.write("w.txt", "a,b,c,d,e,f,g,h");
    sandbox.write(
        "p.toml",
        "[[prize]]\nname = 'all'\nwhole-card = true\n[[prize]]\nname = 'next'\nwhole-card = true\nplace = 2",
    );
    let tied = "forecast --words w.txt --grid 3 --cards 5 --prize-set p.toml";
    assert!(
        sandbox.ok(&format!("{tied} --format csv")).out.ends_with("\nall,8.00,8,8,8,1.0000\nnext,,,,,\n")
    );
    sandbox.ok(tied).says("never won");
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let sandbox = Sandbox::after("bingo -o a.pdf");
    for (flags, cause) in [
        ("", "this folder has a.run.toml"),
        ("--list a.seeds.csv --tickets 5", "cannot be used with"),
        ("--list a.seeds.csv --balls 75", "cannot be used with"),
        ("--tickets 5 --sold-sheets 1", "cannot be used with"),
        ("--list a.seeds.csv --void 1", "no ticket is in play"),
        ("--tickets 5 --seconds-per-call 0", "not between 1 and 3600"),
        ("--tickets 200000 --balls 30", "past the limit"),
        ("--tickets 5 -o f.pdf", "cannot write the format pdf"),
        ("--list a.seeds.csv -o a.seeds.csv --force", "own input"),
    ] {
        sandbox.refuses(&format!("forecast {flags}"), cause);
    }
}
