//! What must hold for every page that is not refused.

use std::sync::Arc;

use super::*;
use crate::ErrorKind;
use crate::fuzz::Dice;
use crate::games::bingo::{Pack, PrizeSet};
use crate::input::Word;
use crate::page::inspect::{Ink, flattened, ink};
use crate::page::{Length, Mark, Picture, Pixels, Rect, mm, pt};
use crate::template::{BUILT_IN_TEMPLATES, Imposition, Solutions};

const SLACK: Length = pt(0.02);

fn overlap(a: Rect, b: Rect) -> bool {
    let (a, b) = (a.inset(SLACK), b.inset(SLACK));
    a.origin.x < b.right() && b.origin.x < a.right() && a.origin.y < b.bottom() && b.origin.y < a.bottom()
}

fn assert_sound(pages: &dyn Pages, least_size: f64, case: &str) {
    let inside = Rect { origin: Default::default(), size: pages.size() }.inset(mm(10.0) - SLACK);
    for index in (0..pages.count()).filter(|&index| index < 4 || index + 2 >= pages.count()) {
        let marks = flattened(pages.page(index));
        let inks: Vec<Ink> = marks.iter().flat_map(ink).collect();
        for Ink { rect, text, .. } in &inks {
            let is_inside = rect.origin.x >= inside.origin.x
                && rect.origin.y >= inside.origin.y
                && rect.right() <= inside.right()
                && rect.bottom() <= inside.bottom();
            assert!(is_inside, "{case}, page {index}: {text:?} at {rect:?} is in the margin");
            assert!(
                text.as_ref().is_none_or(|(_, size)| *size >= pt(least_size)),
                "{case}: {text:?} is too small"
            );
        }
        let words: Vec<&Ink> = inks.iter().filter(|ink| ink.text.is_some() || ink.is_image).collect();
        let rules: Vec<Ink> =
            marks.iter().filter(|mark| matches!(mark, Mark::Rule { .. })).flat_map(ink).collect();
        for (at, word) in words.iter().enumerate() {
            for other in words[..at].iter().copied().chain(&rules) {
                assert!(
                    !overlap(word.rect, other.rect),
                    "{case}, page {index}: {:?} overlaps {:?}",
                    word.text,
                    other.text
                );
            }
        }
    }
}

fn some_text(dice: &mut Dice) -> String {
    const WORDS: [&str; 8] = [
        "Winter",
        "jÅWŊ",
        "तम्बोला",
        "हूँ",
        "Ελλάδα",
        "₹500",
        "(R&D)",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    ];
    let (length, joint) = (*dice.pick(&[0, 10, 25, 60, 120, 200]), *dice.pick(&[" ", " ", " ", ""]));
    (0..60)
        .map(|_| format!("{}{joint}", dice.pick(&WORDS)))
        .collect::<String>()
        .chars()
        .take(length)
        .collect()
}

fn some_look(dice: &mut Dice) -> Look {
    let mut look = look(dice.pick(&BUILT_IN_TEMPLATES).0, &some_text(dice));
    (look.template.subtitle, look.template.footer) = (some_text(dice), some_text(dice));
    let papers =
        ["a4", "a4", "a4", "letter", "a5", "a3", "legal", "297x210mm", "105x148mm", "60x400mm", "900x900mm"];
    look.template.paper = dice.pick(&papers).parse().unwrap();
    look.template.gutter = (*dice.pick(&[0.0, 0.0, 12.0])).try_into().unwrap();
    look.template.puzzles_per_page = (*dice.pick(&[0, 1, 2, 4, 6])).try_into().unwrap();
    look.printing.cover = dice.below(2) == 0;
    look.printing.show_seed = dice.below(5) > 0;
    look.printing.impose =
        *dice.pick(&[Imposition::None, Imposition::None, Imposition::Booklet, Imposition::CutStack]);
    look.printing.solutions = *dice.pick(Solutions::ALL);
    if dice.below(3) == 0 {
        let (width, height) = *dice.pick(&[(1, 1), (20, 1), (1, 20)]);
        look.logo = Some(Arc::new(Picture::new(width, height, 1, Pixels::Raw(Vec::new()))));
    }
    look
}

#[test]
fn nothing_is_in_the_margins_and_no_text_overlaps_or_else_it_is_refused() {
    let mut dice = Dice::new("layout");
    let (mut accepted, mut refused) = (0, 0);
    for case in 0..600 {
        let look = some_look(&mut dice);
        let run = match dice.below(3) {
            0 => run(
                &[puzzles(*dice.pick(Size::ALL), Level::Easy)],
                *dice.pick(&[1, 995]),
                *dice.pick(&[1, 2, 13]),
                Books::NONE,
            ),
            _ => bingo(*dice.pick(&[1, 3, 13]), None, *dice.pick(&[1, 1, 2, 6, 12])),
        };
        let case = format!("case {case}");
        let mut outcomes = vec![with_pages(&run, &look, |pages| {
            assert_sound(pages, look.template.min_text_size.get(), &case)
        })];
        if run.game() == Game::Bingo && dice.below(4) == 0 {
            let ((fingerprint, sheets), prizes, look) =
                (make(&run), PrizeSet::built_in("tambola").unwrap(), look.for_reports());
            let mut pack = Pack::new(&run.outline(Vec::new()), &prizes).unwrap();
            pack.sign(fingerprint);
            outcomes.push(pack.lay_out(&look, &sheets).map(|pages| assert_sound(&pages, 6.0, &case)));
        }
        for outcome in outcomes {
            match outcome {
                Ok(()) => accepted += 1,
                Err(error) => {
                    assert!(
                        error.kind() == ErrorKind::Layout && error.to_string().contains("no room"),
                        "{case}: {error}"
                    );
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > refused && refused > 0, "{accepted} accepted, {refused} refused");
}

fn number_sizes(run: &Run, look: &Look) -> Vec<f64> {
    let size =
        |mark: &Mark| if let Mark::Numbers { style, .. } = mark { Some(style.size.to_pt()) } else { None };
    with_pages(run, look, |pages| pages.page(0).iter().filter_map(size).collect()).unwrap()
}

#[test]
fn numbers_keep_their_promised_size_under_the_longest_texts() {
    let long = "Winter Charity Bingo ".repeat(10)[..200].to_owned();
    let mut classic = look("classic", &long);
    (classic.template.subtitle, classic.template.footer) = (long.clone(), long);
    let sizes = number_sizes(&bingo(6, None, 6), &classic);
    assert!(sizes.len() == 18 && sizes.iter().all(|&size| size >= 22.0), "{sizes:?}");
    let sizes = number_sizes(&bingo(6, None, 6), &look("large-print", "Winter Charity Bingo"));
    assert!(sizes.len() == 9 && sizes.iter().all(|&size| size >= 40.0), "{sizes:?}");
}

#[test]
fn cut_lines_are_in_the_same_place_on_every_page_and_in_a_top_up() {
    let cuts = |pages: &dyn Pages| -> Vec<Vec<Length>> {
        let cut = |mark: &Mark| {
            if let Mark::Rule { from, stroke, .. } = mark { stroke.dashed.then_some(from.y) } else { None }
        };
        (0..pages.count())
            .map(|index| flattened(pages.page(index)).iter().filter_map(cut).collect())
            .collect()
    };
    let look =
        look("classic", "A title that is long enough to have to wrap onto a second line of the header");
    let books = Books::new(None, 3).unwrap();
    let [first, later] = [1, 601].map(|start| {
        with_pages(&run(&[Variant::Bingo(Deal::default())], start, 6, books), &look, cuts).unwrap()
    });
    assert_eq!(first[0].len(), 5);
    assert!(first.iter().chain(&later).all(|page| *page == first[0]));
}
