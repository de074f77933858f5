use crate::support::{Sandbox, count, utf16};

const NIGHT: &str = r#"
[[game]]
sponsor = "Hill Farm"
awards = [{ prize = "line", money = "£10" }, { prize = "full-house", award = "Christmas hamper" }]

[[game]]
name = "Jackpot"
sponsor = "The Red Lion"
advert = "logo.png"
awards = [{ prize = "full-house", money = "£100" }]
"#;

fn night(programme: &str, flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("plans")).unwrap();
    sandbox.copy_in("fixtures/logo.png");
    std::fs::rename(sandbox.path("logo.png"), sandbox.path("plans/logo.png")).unwrap();
    sandbox.write("plans/night.toml", utf16(&programme.replace('\n', "\r\n")));
    sandbox.ok(&format!("bingo --seed demo --programme plans/night.toml {flags} -o a.pdf"));
    sandbox
}

/// Calls that complete the whole of a ticket, its top line first.
fn full_house(sandbox: &Sandbox, ticket: &str) -> String {
    let row = sandbox.row("a.seeds.csv", ticket);
    format!("--list a.seeds.csv --called '{} {} {}'", row["top"], row["bottom"], row["middle"])
}

#[test]
fn each_game_is_told_of_on_its_own_pages_the_cover_and_the_pack() {
    let sandbox = night(NIGHT, "--books 2 --cover --organiser-pack");
    let pages = sandbox.pages("a.pdf");
    let (first, second) =
        (["Line £10", "Christmas hamper", "Hill Farm"], ["Jackpot", "Full house £100", "The Red Lion"]);
    for (page, own, other, adverts) in [(4, first, second, 0), (5, second, first, 1)] {
        let text = pages[page].text();
        assert!(
            own.iter().all(|part| text.contains(part)) && !other.iter().any(|part| text.contains(part)),
            "{text}"
        );
        assert_eq!(pages[page].images.len(), adverts);
    }
    for page in [&pages[3], &sandbox.pages("a.organiser.pdf")[0]] {
        let (text, table) = (
            page.text(),
            "LINEFULL HOUSETHANKS TORed£10Christmas hamperHill FarmBlue · Jackpot–£100The Red Lion",
        );
        assert!(text.contains(table) && page.images.len() == 1, "{text}");
    }
    let board = sandbox.pages("a.organiser.pdf")[3].text();
    assert!(
        board.contains("Game 2 · Blue · Jackpot")
            && board.contains("Full house £100")
            && !board.contains("Line")
    );
    assert_eq!(count(&sandbox.bytes("a.pdf"), "/Subtype/Image"), 1);
    assert_eq!(
        sandbox.text("a.seeds.csv"),
        sandbox.ok("bingo --seed demo --books 2 --programme plans/night.toml --format csv").out
    );
}

#[test]
fn the_record_alone_reprints_it_and_a_top_up_keeps_it() {
    let sandbox = night(NIGHT, "--books 2 --cover");
    sandbox.remove("plans/night.toml");
    sandbox.ok("reprint a.run.toml");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    for (flags, is_kept) in [("-o plans/b.pdf", true), ("--no-programme -o plans/c.pdf", false)] {
        sandbox.ok(&format!("bingo --continue a.run.toml {flags}"));
        assert_eq!(sandbox.pages(flags.rsplit(' ').next().unwrap())[2].text().contains("Jackpot"), is_kept);
    }
    sandbox.ok("bingo --continue a.run.toml --no-programme --organiser-pack -o d.pdf");
    assert!(sandbox.pages("d.organiser.pdf")[0].text().contains("Jackpot"));
    sandbox.ok("reprint a.run.toml --printing 3 -o again.pdf");
    assert!(sandbox.bytes("plans/c.pdf") == sandbox.bytes("again.pdf"));
    sandbox.ok("winners --run a.run.toml --printing 3 --game 2 --called 5").says("Jackpot");
    sandbox.write("plans/logo.png", "changed");
    sandbox.refuses("reprint a.run.toml --force", "advert, ./plans/logo.png, has changed");
}

#[test]
fn check_and_winners_know_what_is_played_for() {
    let sandbox = night(NIGHT, "--books 2");
    let calls = full_house(&sandbox, "0002-1");
    sandbox
        .ok(&format!("check 2-1 --game 2 --prize full-house {calls}"))
        .says("Award: £100")
        .says("Jackpot · Full house £100 · thanks to The Red Lion");
    // The ticket has a line, but no line is played for in this game.
    sandbox.refuses(
        &format!("check 2-1 --game 2 --prize line {calls}"),
        "the programme has no prize 'line' for this game",
    );
    let claim = sandbox.ok(&format!("check 2-1 --game 2 {calls} --format json")).json();
    assert_eq!(
        (&claim["game_name"], &claim["sponsor"], &claim["round"]),
        (&"Jackpot".into(), &"The Red Lion".into(), &2.into())
    );
    assert_eq!(
        (claim["results"].as_array().unwrap().len(), &claim["results"][0]["award"]),
        (1, &"£100".into())
    );

    let calls = full_house(&sandbox, "0001-1");
    let winners =
        sandbox.ok(&format!("winners --game 1 {calls}")).says("Award: Christmas hamper").says("Hill Farm");
    assert!(!winners.out.contains("TWO LINES"));
    assert_eq!(sandbox.ok(&format!("winners --game 1 {calls} --format json")).json()[0]["award"], "£10");
    assert!(
        sandbox
            .ok(&format!("winners --game 1 {calls} --format csv"))
            .out
            .starts_with("prize,serial,call,number\n")
    );
    sandbox.ok(&format!("winners --game 1 {calls} -o won.pdf"));
    assert!(sandbox.pages("won.pdf")[0].text().contains("Christmas hamper"));
}

#[test]
fn winners_who_tie_are_told_to_share_the_money() {
    let sandbox = night(NIGHT, "--books 40");
    let rows: Vec<_> = sandbox.rows("a.seeds.csv").into_iter().filter(|row| row["game"] == "1").collect();
    let last = rows[0]["top"].rsplit(' ').next().unwrap();
    let rival = rows[1..].iter().find(|row| row["top"].split(' ').any(|number| number == last)).unwrap();
    let others = std::collections::BTreeSet::from_iter(
        [&rows[0], rival].into_iter().flat_map(|row| row["top"].split(' ')),
    );
    let calls = Vec::from_iter(others.into_iter().filter(|&number| number != last).chain([last])).join(" ");
    sandbox
        .ok(&format!("winners --list a.seeds.csv --game 1 --in-order --called '{calls}'"))
        .says("Award: £10 to share");
}

#[test]
fn rounds_go_round_again_on_the_same_tickets() {
    let rounds =
        (1..=3).map(|round| format!("[[game]]\nawards = [{{ prize = 'full-house', money = {round}00 }}]\n"));
    let sandbox = night(&rounds.collect::<String>(), "--books 1 --games 2");
    let page = sandbox.pages("a.pdf")[0].text();
    assert!(
        page.contains("Round 1 · Full house 100")
            && page.contains("Round 3 · Full house 300")
            && !page.contains("Round 2")
    );

    let claim = format!("check 1-1 --prize full-house {}", full_house(&sandbox, "0001-1"));
    sandbox.ok(&format!("{claim} --round 3")).says("Award: 300");
    sandbox.refuses(&format!("{claim} --game 3"), "no game 3");
    assert!(sandbox.refuses(&format!("{claim} --game 1"), "for different prizes").contains("--round 1 or 3"));
    sandbox.run(&format!("{claim} --round 2")).exits(1).says("is for GAME 1, not game 2");
    sandbox.refuses(&format!("{claim} --round 3 --game 2"), "round 3 is played on game 1, not on game 2");
    sandbox.refuses(&format!("{claim} --round 4"), "no round 4");

    let calls = sandbox.row("a.seeds.csv", "0001-1")["top"].replace(' ', "\n");
    for (heading, cause) in
        [("Round 1", "of round 1, not of round 3"), ("Game 1", "of game 1, not of game 3")]
    {
        sandbox.write("calls.txt", format!("{heading}\n{calls}"));
        sandbox.ok("winners --list a.seeds.csv --round 1 --calls-file calls.txt");
        sandbox.refuses("winners --list a.seeds.csv --game 1 --round 3 --calls-file calls.txt", cause);
    }
    sandbox.write("calls.csv", format!("round,ball\n3,{}", calls.replace('\n', "\n3,")));
    sandbox
        .refuses("winners --list a.seeds.csv --round 1 --calls-file calls.csv", "of round 3, not of round 1");
    sandbox.ok("winners --list a.seeds.csv --round 3 --calls-file calls.csv --format pdf");
    assert!(sandbox.pages("winners-round-3.pdf")[0].text().starts_with("Record of game 1 · Round 3"));

    let loto = night("[[game]]\n[[game]]\n", "-n 2");
    loto.ok(&format!("winners {}", full_house(&loto, "0001-1"))).says("BWXV-0001-1");
}

#[test]
fn runs_with_different_programmes_are_not_judged_by_either() {
    let sandbox = night(NIGHT, "--books 1");
    sandbox.write("other.toml", "[[game]]\nname = 'Other'");
    sandbox.ok("bingo --games 2 --books 1 --programme other.toml -o b.pdf");
    let winners = format!("winners --game 1 --list b.seeds.csv {}", full_house(&sandbox, "0001-1"));
    sandbox.refuses(&winners, "different programmes");
    sandbox.ok(&format!("{winners} --programme other.toml")).says("1 · Other");
}

#[test]
fn a_programme_is_dropped_only_by_force_and_one_that_leaves_a_game_out_is_warned_of() {
    let sandbox = night(NIGHT, "--books 1");
    let record = sandbox.bytes("a.run.toml");
    sandbox.refuses("bingo --seed demo --books 1 --games 2 -o a.pdf", "has other guests or prizes");
    sandbox
        .ok("bingo --seed demo --books 1 --games 2 -o a.pdf --force")
        .says("the old a.run.toml is kept as");
    assert!(sandbox.files().values().any(|file| *file == record));
    sandbox.ok("bingo --books 1 --games 3 --programme plans/night.toml").says("says nothing of game 3");
}

#[test]
fn a_narrow_cover_shrinks_its_table_before_it_breaks_a_word() {
    let long = NIGHT
        .replace("Hill Farm", "Featherstonehaugh and Daughters")
        .replace("Christmas hamper", "A large box of chocolates");
    let cover = night(&long, "--books 2 --cover --template compact").pages("a.pdf").remove(0);
    let lines = cover.glyphs.chunk_by(|a, b| a.at.y == b.at.y);
    let lines: Vec<String> =
        lines.map(|line| line.iter().map(|glyph| glyph.text.as_str()).collect()).collect();
    assert!(
        ["Featherstonehaugh", "chocolates"].iter().all(|word| lines.iter().any(|line| line.contains(word))),
        "{lines:?}"
    );
}

/// These files were written by the first release that had programmes. Every later one must pass this unchanged.
#[test]
fn a_stored_record_with_every_key_of_format_2_still_opens() {
    let sandbox = Sandbox::new();
    for name in ["party.run.toml", "party.seeds.csv", "party.guests.csv"] {
        sandbox.copy_in(&format!("format-2/{name}"));
    }
    sandbox.copy_in("fixtures/logo.png");
    sandbox.copy_in("fixtures/collection.ttc");
    sandbox.ok("verify party.seeds.csv").says("VERIFIED");
    sandbox.ok("reprint party.run.toml -o again.pdf");
    let text: String = sandbox.pages("again.pdf").iter().map(|page| page.text()).collect();
    assert!(
        ["中文", "Asha Rao", "Jackpot", "£100", "Semence", "Partie 2"].iter().all(|part| text.contains(part))
    );
    let calls = sandbox.row("party.seeds.csv", "0001-3")["top"].clone();
    let claim = format!("check 1-3 --list party.seeds.csv --game 1 --prize line --called '{calls}'");
    sandbox.ok(&claim).says("(=Dev)").says("Award: £10");
    sandbox.remove("party.run.toml");
    sandbox.ok(&claim).says("(=Dev)");
}

#[test]
fn mistakes_are_named_before_anything_is_written() {
    let sandbox = Sandbox::new();
    for (text, cause, hint) in [
        ("", "has 0 games", "gridpress template"),
        ("[[game]]\nsponser = 'x'", "line 2: unknown key 'sponser'", "'sponsor'"),
        (
            "[[game]]\n[[game]]\npage = 3",
            "[[game]] 2 of the programme: it is played on page 3, but the run has 2 games",
            "--games 3",
        ),
        ("[[game]]\nawards = []", "leave the key out to play every prize", "gridpress template"),
        ("[[game]]\npage = 0", "a page is a number from 1", "gridpress template"),
        ("[[game]]\nawards = [{ prize = 'ful-house' }]", "no prize 'ful-house'", "'full-house'"),
        ("[[game]]\nawards = [{ prize = 'line' }, { prize = 'Line' }]", "awarded twice", "one award"),
        (
            "[[game]]\nawards = [{ prize = 'line', money = '£5 or £10' }]",
            "not one amount of money",
            "as an award",
        ),
        ("[[game]]\nadvert = 'lost.png'", "cannot read lost.png", ""),
        ("[[game]]\nname = '喜'", "in the programme: no font has", "--font"),
    ] {
        sandbox.write("p.toml", text);
        assert!(
            sandbox.refuses("bingo --books 1 --games 2 --programme p.toml", cause).contains(hint),
            "{text}"
        );
    }
    assert_eq!(sandbox.names(), ["p.toml"]);
}
