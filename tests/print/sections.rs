//! One run of several variants.

use super::paperback::{INCH, margins, numbers_after};
use crate::support::reader::Page;
use crate::support::{Sandbox, fingerprint_of, rows};

const MIXED: &str = "sudoku --variant classic,killer,jigsaw --seed mixed";

/// How many of each variant and level follow one another in a list.
fn batches(list: &str) -> String {
    let listed = rows(list);
    let batches = listed.chunk_by(|a, b| a["serial"][..4] == b["serial"][..4]);
    Vec::from_iter(batches.map(|own| format!("{} {} {}", own.len(), own[0]["level"], own[0]["variant"])))
        .join(", ")
}

#[test]
fn the_variants_share_every_count_and_go_without_a_level_that_they_lack() {
    let sandbox = Sandbox::new();
    for (flags, made) in [
        ("", "1 medium classic, 1 medium killer, 1 medium jigsaw"),
        (
            "-n 9 --difficulty easy,medium",
            "2 easy classic, 1 medium classic, 2 easy killer, 1 medium killer, 1 easy jigsaw, 2 medium jigsaw",
        ),
        (
            "--difficulty beginner:4,easy:3 --symmetry mirror",
            "2 beginner classic, 1 easy classic, 1 easy killer, 2 beginner jigsaw, 1 easy jigsaw",
        ),
    ] {
        assert_eq!(batches(&sandbox.ok(&format!("{MIXED} --size 6 {flags} --format csv")).out), made);
    }
    sandbox.ok(&format!("{MIXED} -n 2 --format csv")).says("a count of 2 leaves none for medium jigsaw");
    for (flags, cause) in [
        ("--difficulty beginner", "killer sudoku cannot be made at the level beginner"),
        ("--size 4", "4x4 killer sudoku cannot be made"),
        ("--difficulty easy,hard --cycle", "the levels cannot take turns"),
        ("--players 3", "players would get different ones"),
        ("--variant killer", "the variant killer is named twice"),
    ] {
        sandbox.refuses(&format!("{MIXED} {flags}"), cause);
    }
}

#[test]
fn its_puzzles_are_those_of_each_variant_alone_and_its_list_proves_itself() {
    let sandbox = Sandbox::new();
    let fingerprint = sandbox.ok(&format!("{MIXED} -n 6 -o a.pdf")).fact("Fingerprint");
    let (list, listed) = (sandbox.text("a.seeds.csv"), sandbox.rows("a.seeds.csv"));
    assert_eq!(fingerprint_of(&list), fingerprint);
    for (variant, own) in ["classic", "killer", "jigsaw"].into_iter().zip(listed.chunks(2)) {
        let alone =
            rows(&sandbox.ok(&format!("sudoku -n 2 --variant {variant} --seed mixed --format csv")).out);
        assert!(
            alone
                .iter()
                .zip(own)
                .all(|(a, b)| ["serial", "seed", "puzzle"].iter().all(|&key| a[key] == b[key]))
        );
    }
    let elsewhere = Sandbox::new();
    elsewhere.write("a.seeds.csv", &list);
    elsewhere.ok(&format!("verify a.seeds.csv --fingerprint '{fingerprint}'"));
    assert_eq!(sandbox.ok("reprint a.run.toml --format csv").out, list);
    let solved = rows(&sandbox.ok("solve a.seeds.csv --format csv").out);
    assert!(solved.iter().map(|row| &row["solution"]).eq(listed.iter().map(|row| &row["solution"])));

    sandbox.ok("sudoku --continue a.run.toml -o b.pdf");
    assert_eq!(batches(&sandbox.text("b.seeds.csv")), "2 medium classic, 2 medium killer, 2 medium jigsaw");
    // This one is all classic, so its own list has fewer columns than the list of the whole run.
    sandbox.ok("sudoku --continue a.run.toml -n 1 -o c.pdf");
    sandbox.ok("reprint a.run.toml -o all.csv");
    sandbox.ok("verify all.csv");
    sandbox.ok("verify a.run.toml");
    sandbox.refuses("sudoku --continue a.run.toml --variant killer", "differs from the run");
}

#[test]
fn a_top_up_shares_its_count_as_a_new_run_would() {
    let sandbox = Sandbox::after(&format!("{MIXED} --difficulty easy,medium -n 6 -o a.pdf"));
    sandbox.ok("sudoku --continue a.run.toml -n 8 -o b.pdf");
    let new = sandbox.ok(&format!("{MIXED} --difficulty easy,medium -n 8 --format csv")).out;
    assert_eq!(batches(&sandbox.text("b.seeds.csv")), batches(&new));
}

#[test]
fn on_loose_pages_each_variant_has_its_own_heading_rule_and_number_to_a_page() {
    let sandbox = Sandbox::after(&format!("{MIXED} -n 12 --solutions none -o a.pdf"));
    let told = |page: &Page| {
        let has = |text: &&str| page.text().contains(text);
        let words = ["Classic Sudoku", "Killer Sudoku", "Jigsaw Sudoku", "dashed", "Irregular"];
        format!("{} {}", page.squares().len(), Vec::from_iter(words.into_iter().filter(has)).join(" "))
    };
    assert_eq!(
        Vec::from_iter(sandbox.pages("a.pdf").iter().map(told)),
        ["4 Classic Sudoku", "2 Killer Sudoku dashed", "2 Killer Sudoku dashed", "4 Jigsaw Sudoku Irregular"]
    );
}

#[test]
fn a_book_has_a_section_for_each_with_full_pages_and_contents_to_match() {
    let sandbox =
        Sandbox::after(&format!("{MIXED} --difficulty easy:9,medium:9 --template paperback -o a.pdf"));
    let pages = sandbox.pages("a.pdf");
    assert_eq!((pages.len(), margins(&pages)), (28, [0.625, 0.5]));
    let mut glyphs = Vec::from_iter(&pages[4].glyphs);
    glyphs.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
    let contents = String::from_iter(glyphs.iter().map(|own| own.text.as_str()));
    for (name, rule, example, page, first) in [
        ("Classic Sudoku", "every heavy box", "Find a place", 7, 1),
        ("Killer Sudoku", "dashed", "Start with a small cage", 13, 7),
        ("Jigsaw Sudoku", "Irregular", "Find a place", 19, 13),
    ] {
        let entries = format!(
            "{name}{page}How to play{}Easy · Puzzles {first} to {}{}Medium · Puzzles {} to {}{}",
            page + 1,
            first + 2,
            page + 2,
            first + 3,
            first + 5,
            page + 3
        );
        assert!(contents.contains(&entries), "{contents}");
        let [divider, lesson, puzzles @ ..] = &pages[page - 1..page + 4] else { panic!() };
        assert!(divider.text().starts_with(name) && divider.text().contains(rule), "{}", divider.text());
        assert!(lesson.text().contains(example) && lesson.squares().len() == 2);
        assert!(puzzles.iter().flat_map(|own| numbers_after(own, "Puzzle ")).eq(first..first + 6));
        assert!(puzzles[0].text().contains(name));
        assert!(puzzles.iter().all(|own| own.squares()[1].y1 > 7.9 * INCH));
    }
    assert!(pages[7].sudoku(9) != pages[19].sudoku(9));

    sandbox.ok("solve a.seeds.csv --template paperback --rising -o own.pdf");
    let own = sandbox.pages("own.pdf");
    assert!(
        [(6, "Classic"), (12, "Jigsaw"), (18, "Killer")]
            .iter()
            .all(|&(at, name)| own[at].text().starts_with(name))
    );
}

#[test]
fn the_longest_contents_go_on_to_a_second_page_and_no_grey_is_too_pale_to_print() {
    let levels = "beginner,easy,medium,hard,expert,extreme";
    let sandbox = Sandbox::after(&format!(
        "{MIXED} --variant x --size 6 -n 24 --difficulty {levels} --template paperback -o a.pdf"
    ));
    let pages = sandbox.pages("a.pdf");
    assert!(pages[4].text().starts_with("Contents") && pages[5].text().contains("Solutions"));
    assert!(pages[6].text().starts_with("Classic Sudoku"));
    assert!(pages.iter().flat_map(|page| &page.fills).all(|&[grey, ..]| grey == 255 || grey <= 229));
}
