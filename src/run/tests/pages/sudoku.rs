//! Books, worksheets, newsletters and walk-throughs.

use rayon::prelude::*;

use super::cases::some_look;
use super::properties::assert_sound;
use super::snapshots::{assert_page, assert_run};
use super::*;
use crate::fuzz::Dice;
use crate::input::Keyword;
use crate::paper::page::mm;
use crate::paper::template::{Imposition, Solutions, Symbols};
use crate::print::Sequence;
use crate::print::sudoku::{StepCards, WalkThrough};
use crate::sudoku::{GridKind, Variant, Walk};

#[test]
fn a_paperback() {
    let (run, mut look) =
        (run(&[puzzles(Size::Four, Level::Easy)], 1, 2, Books::NONE), look("paperback", "Rainy Days"));
    (look.options.solutions, look.template.author) = (Solutions::Back, "A. Setter".into());
    for (index, name) in [(0, "title"), (3, "how-to-play"), (4, "contents"), (6, "divider"), (7, "puzzles")] {
        assert_run(&format!("paperback-{name}"), &run, &look, index);
    }
}

#[test]
fn a_worksheet_with_shapes() {
    let mut look = look("worksheet", "Class 3");
    look.template.symbols = Symbols::Shapes;
    assert_run(
        "sudoku-worksheet",
        &run(&[puzzles(Size::Four, Level::Beginner)], 1, 1, Books::NONE),
        &look,
        0,
    );
}

#[test]
fn a_dated_puzzle_over_the_previous_solution() {
    let (run, mut look) =
        (run(&[puzzles(Size::Four, Level::Easy)], 1, 2, Books::NONE), look("classic", "Parish News"));
    (look.options.solutions, look.template.candidates) = (Solutions::Previous, true);
    let sequence = Sequence { first_date: Some("2027-01-01".parse().unwrap()), ..Sequence::default() };
    with_outline(&run, &Outline { sequence, ..run.outline() }, &look, |pages| {
        assert_page("sudoku-previous", pages, 1)
    })
    .unwrap();
}

#[test]
fn a_step_with_its_candidates() {
    let (_, items) = make(&run(&[puzzles(Size::Six, Level::Expert)], 1, 1, Books::NONE));
    let puzzle = items[0].content.puzzle().unwrap();
    let step = Walk::new(puzzle.givens(), puzzle.solution()).find(|step| !step.emphasis().arrows.is_empty());
    let walk = WalkThrough {
        heading: String::new(),
        summary: String::new(),
        givens: *puzzle.givens(),
        steps: vec![step.unwrap()],
    };
    assert_page("sudoku-step", &StepCards::new(&Look::default(), &[walk]).unwrap(), 0);
}

fn of_kind(kind: GridKind, level: Level) -> Edition {
    Edition::Sudoku(Recipe::variant_puzzle(kind.variant, kind.size, level, kind.symmetries()[0]).unwrap())
}

#[test]
fn each_variant_and_a_large_grid() {
    let kinds = [
        (Variant::X, Size::Six),
        (Variant::Jigsaw, Size::Six),
        (Variant::Killer, Size::Six),
        (Variant::Classic, Size::Twelve),
    ];
    for (variant, size) in kinds {
        let run = run(&[of_kind(GridKind { size, variant }, Level::Easy)], 1, 1, Books::NONE);
        assert_run(&format!("sudoku-{variant}-{size}"), &run, &look("classic", ""), 0);
    }
}

#[test]
fn whatever_is_switched_on_nothing_is_in_the_margins_and_no_text_overlaps_or_else_it_is_refused() {
    let is_accepted = |number: usize| {
        let (case, mut dice) = (format!("case {number}"), Dice::new(&format!("sudoku {number}")));
        let mut look = some_look(&mut dice, number);
        let [
            book,
            bare,
            candidates,
            two_sided,
            hide_codes,
            solving_time,
            name_line,
            rules_on_sheet,
            is_dated,
        ] = [3, 8, 4, 2, 2, 2, 3, 3, 3].map(|odds| dice.below(odds) == 0);
        let (symbols, author) = (
            dice.pick(&[Symbols::Digits, Symbols::Letters, Symbols::Shapes]).clone(),
            look.template.footer.clone(),
        );
        let introduction = look.template.subtitle.repeat(number % 20);
        look.template = Template {
            book,
            bare,
            candidates,
            two_sided,
            hide_codes,
            solving_time,
            name_line,
            rules_on_sheet,
            symbols,
            author,
            introduction,
            ..look.template
        };
        (look.options.solutions, look.options.cover) =
            (*dice.pick(Solutions::ALL), look.options.cover && !book);
        look.options.raffle_stub = false;
        if two_sided && look.options.impose == Imposition::CutStack {
            look.options.impose = Imposition::None;
        }
        let kind = *dice.pick(&Vec::from_iter(GridKind::made()));
        if kind.variant == Variant::Killer || kind.size.has_letters() {
            look.template.symbols = Symbols::Digits;
        }
        let run = run(
            &[of_kind(kind, kind.levels()[0]), of_kind(kind, kind.levels()[1])],
            1,
            *dice.pick(&[1, 3]),
            Books::NONE,
        );
        let sequence =
            Sequence { first_date: is_dated.then(|| "2027-09-21".parse().unwrap()), ..Sequence::default() };
        let outline = Outline { sequence, ..run.outline() };
        let outcome = outline.document(&look, Volume::Main).map(|mut document| {
            let (fingerprint, items) = make(&run);
            document.sign(fingerprint);
            // The rings of a worked example are meant to be around its digits.
            let is_example = |page: &usize| {
                let marks = document.pages(Supply::Made(&items), None).page(*page);
                marks.iter().any(|mark| matches!(mark, crate::paper::page::Mark::Outline { shape, .. } if !shape.is_square_cornered()))
            };
            let pages = Vec::from_iter((0..document.page_count()).filter(|page| !is_example(page)));
            for some in pages.chunks(7) {
                let (margin, least) = (mm(if bare { 1.0 } else { 10.0 }), look.template.min_text_size.get());
                assert_sound(&document.pages(Supply::Made(&items), Some(some)), margin, least, &case);
            }
        });
        outcome.inspect_err(|error| assert!(error.to_string().contains("no room"), "{case}: {error}")).is_ok()
    };
    let cases = crate::fuzz::cases(240);
    let accepted = (0..cases).into_par_iter().filter(|&number| is_accepted(number)).count();
    assert!((cases / 2..cases).contains(&accepted), "{accepted}");
}
