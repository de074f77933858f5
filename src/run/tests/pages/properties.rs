//! What must hold for every page that is not refused.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::cases::{some_cards, some_look, some_run};
use super::*;
use crate::ErrorKind;
use crate::bingo::{Calls, CallsForm, Seating};
use crate::fuzz::Dice;
use crate::input::Keyword;
use crate::language::{BUILT_IN_LANGUAGES, Language};
use crate::paper::layout::Supply;
use crate::paper::page::inspect::{Ink, flattened, ink};
use crate::paper::page::{Length, Mark, Rect, Shape, mm, point, pt};
use crate::paper::template::BUILT_IN_TEMPLATES;
use crate::paper::template::PackPart;
use crate::play::report::GameRecord;
use crate::play::{Award, Entrant, Race};
use crate::print::bingo::Pack;

const SLACK: Length = pt(0.02);

fn overlap(a: Rect, b: Rect) -> bool {
    let (a, b) = (a.inset(SLACK), b.inset(SLACK));
    a.origin.x < b.right() && b.origin.x < a.right() && a.origin.y < b.bottom() && b.origin.y < a.bottom()
}

/// A rule, or the four sides of an outline.
fn lines_of(mark: &Mark) -> Vec<Mark> {
    match *mark {
        Mark::Rule { .. } => vec![mark.clone()],
        Mark::Outline { shape: Shape { rect, .. }, stroke } => {
            let (near, far) = (rect.origin, point(rect.right(), rect.bottom()));
            let (upper, lower) = (point(far.x, near.y), point(near.x, far.y));
            [(near, upper), (near, lower), (upper, far), (lower, far)]
                .map(|(from, to)| Mark::Rule { from, to, stroke })
                .into()
        }
        _ => Vec::new(),
    }
}

/// Whether it is a ticket's seed, or the fingerprint or its word, which stay small in large print.
fn is_a_code(text: &str) -> bool {
    let is_a_word = |own: (&str, _, _)| Language::built_in(own.0).unwrap().fingerprint == text;
    let has_a_fingerprint = text
        .rsplit(' ')
        .take_while(|group| group.len() == 4 && u16::from_str_radix(group, 16).is_ok())
        .count()
        == 8;
    text.starts_with("B1-")
        || text.starts_with("W1-")
        || has_a_fingerprint
        || BUILT_IN_LANGUAGES.into_iter().any(is_a_word)
}

pub fn assert_sound(pages: &dyn Pages, margin: Length, least_size: f64, case: &str) {
    let paper = Rect { origin: Default::default(), size: pages.size() };
    let finished = pages.trim().map_or(paper, |trim| trim.finished);
    let inside = finished.inset(margin - SLACK);
    for index in (0..pages.count()).filter(|&index| index < 4 || index + 3 >= pages.count()) {
        let mut marks = flattened(pages.page(index));
        // Crop marks are the only thing beyond the bleed.
        let is_crop_mark = |mark: &Mark| {
            let (Mark::Rule { .. }, Some(trim)) = (mark, pages.trim()) else { return false };
            ink(mark).iter().all(|ink| !overlap(ink.rect, trim.bleed) && overlap(ink.rect, paper))
        };
        marks.retain(|mark| !is_crop_mark(mark));
        let inks: Vec<Ink> = marks.iter().flat_map(ink).collect();
        for Ink { rect, text, .. } in &inks {
            let is_inside = rect.origin.x >= inside.origin.x
                && rect.origin.y >= inside.origin.y
                && rect.right() <= inside.right()
                && rect.bottom() <= inside.bottom();
            assert!(is_inside, "{case}, page {index}: {text:?} at {rect:?} is in the margin");
            assert!(
                text.as_ref().is_none_or(|(text, size)| *size >= pt(least_size) || *size >= pt(6.0) && is_a_code(text)),
                "{case}: {text:?} is too small"
            );
        }
        let words: Vec<&Ink> = inks.iter().filter(|ink| ink.text.is_some() || ink.is_image).collect();
        let rules: Vec<Ink> = marks.iter().flat_map(lines_of).flat_map(|rule| ink(&rule)).collect();
        for (at, word) in words.iter().enumerate() {
            for other in words[..at].iter().copied().chain(&rules) {
                assert!(
                    !overlap(word.rect, other.rect),
                    "{case}, page {index}: {:?} at {:?} overlaps {:?} at {:?}",
                    word.text,
                    word.rect,
                    other.text,
                    other.rect
                );
            }
        }
    }
}

/// The kinds of page that a case has, each with its outcome.
fn try_case(run: &Run, outline: &Outline, look: &Look, case: &str) -> Vec<(&'static str, crate::Result<()>)> {
    let (least, (fingerprint, items), plain) =
        (look.template.min_text_size.get(), make(run), look.for_reports());
    let bound = with_outline(run, outline, look, |pages| assert_sound(pages, mm(10.0), least, case));
    let split = outline.pieces(look).map(|mut pieces| {
        pieces.sign(fingerprint);
        pieces.pieces.iter().take(3).for_each(|piece| {
            assert_sound(&pieces.pages(piece, None, Supply::Made(&items)), mm(5.0), least, case)
        });
    });
    let mut outcomes = vec![("pages", bound), ("split", split)];
    if let Some(pack) = Pack::new(outline, &plain, look, PackPart::ALL.to_vec().into()) {
        let papers = [
            ("pack", pack.papers(Supply::Made(&items), fingerprint)),
            ("calls", pack.call_list(fingerprint)),
        ];
        for (name, pages) in papers {
            outcomes.push((name, pages.map(|pages| assert_sound(&pages.unwrap(), mm(10.0), 6.0, case))));
        }

        let (deal, deck) = (run.edition().deal().unwrap(), outline.event.deck.clone());
        let balls = u32::from(deal.shape().balls);
        let called = (1..balls - 1).map(|call| call * 37 % balls + 1);
        let calls =
            Calls::typed(&crate::english::joined(called, " "), deal, deck, Some(CallsForm::Numbers)).unwrap();
        let (entrants, event) = (Vec::from_iter(Entrant::all_of(&items[0])), &outline.event);
        let prizes = event.prizes.iter().flat_map(|set| set.prizes.iter().rev());
        let awards: Vec<Award> = prizes.map(|prize| Race::new(prize, &entrants, &calls).award()).collect();
        let record = GameRecord {
            heading: look.language.record.of(1),
            facts: vec![(look.language.calls.clone(), calls.describe(&look.language))],
            deal,
            calls: &calls,
            awards: &awards,
            scheduled: event.schedule.first().map(|(scheduled, _)| scheduled),
            names: &event.seating.as_ref().map(Seating::names_by_ticket).unwrap_or_default(),
        };
        outcomes
            .push(("record", record.lay_out(&plain).map(|pages| assert_sound(&pages, mm(10.0), 6.0, case))));
    }
    outcomes
}

#[test]
fn nothing_is_in_the_margins_and_no_text_overlaps_or_else_it_is_refused() {
    assert_sound_or_refused(900, |dice, _| some_run(dice));
}

#[test]
fn the_same_holds_for_square_cards() {
    assert_sound_or_refused(360, some_cards);
}

fn assert_sound_or_refused(full: usize, some_run: fn(&mut Dice, &mut Look) -> (Run, Outline)) {
    let outcomes = |number: usize| {
        let (case, mut dice) = (format!("case {number}"), Dice::new(&format!("layout {number}")));
        let mut look = some_look(&mut dice, number);
        let (run, outline) = some_run(&mut dice, &mut look);
        let tally = |(kind, outcome): (&'static str, crate::Result<()>)| {
            if let Err(error) = &outcome {
                assert!(
                    error.kind() == ErrorKind::Layout && error.to_string().contains("no room"),
                    "{case}: {error}"
                );
            }
            ((kind, look.language.game.of(1)), outcome.is_ok())
        };
        try_case(&run, &outline, &look, &case).into_iter().map(tally).collect::<Vec<_>>()
    };
    let mut tallies: BTreeMap<_, [usize; 2]> = BTreeMap::new();
    for (key, is_accepted) in
        (0..crate::fuzz::cases(full)).into_par_iter().flat_map(outcomes).collect::<Vec<_>>()
    {
        tallies.entry(key).or_default()[usize::from(is_accepted)] += 1;
    }
    assert_eq!(tallies.len(), 5 * 6);
    let [refused, accepted] = [0, 1].map(|at| tallies.values().map(|own| own[at]).sum::<usize>());
    assert!(tallies.values().all(|own| own[1] > 0) && (1..accepted / 2).contains(&refused), "{tallies:?}");
    // A quarter of the cases leaves too few of each kind in each language to say this of them.
    let is_thorough = crate::fuzz::cases(full) == full;
    assert!(!is_thorough || tallies.values().all(|[refused, accepted]| accepted > refused), "{tallies:?}");
}

#[test]
fn serials_are_11_points_or_more_on_a4_and_clear_of_the_scissors() {
    for ((template, ..), per_page) in
        BUILT_IN_TEMPLATES.into_iter().take(4).flat_map(|own| [0, 1, 2, 3].map(|count| (own, count)))
    {
        let (run, mut look) = (bingo(6, None, 3), look(template, "Winter Charity Bingo"));
        look.template.tickets_per_page = per_page.try_into().unwrap();
        let marks = with_outline(&run, &scheduled(&run), &look, |pages| flattened(pages.page(0))).unwrap();
        let is_serial =
            |ink: &Ink| ink.text.as_ref().is_some_and(|(text, _)| text.contains("-000") && text.len() == 11);
        let serials: Vec<Ink> = marks.iter().flat_map(ink).filter(is_serial).collect();
        let usual = match template {
            "large-print" => 3,
            "compact" => 12,
            _ => 6,
        };
        assert_eq!(serials.len(), look.template.tickets_per_page.fixed().unwrap_or(usual), "{template}");
        let cuts: Vec<Ink> = marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Rule { stroke, .. } if stroke.dashes.is_some()))
            .flat_map(ink)
            .collect();
        for Ink { rect, text, .. } in serials {
            assert!(text.unwrap().1 >= pt(11.0), "{template}");
            assert!(cuts.iter().all(|cut| !overlap(cut.rect, rect.inset(mm(-1.6)))), "{template}");
        }
    }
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
            if let Mark::Rule { from, stroke, .. } = mark {
                stroke.dashes.is_some().then_some(from.y)
            } else {
                None
            }
        };
        (0..pages.count())
            .map(|index| flattened(pages.page(index)).iter().filter_map(cut).collect())
            .collect()
    };
    let look =
        look("classic", "A title that is long enough to have to wrap onto a second line of the header");
    let books = Books::new(None, 3).unwrap();
    let [first, later] = [1, 601].map(|start| {
        with_pages(&run(&[Edition::Bingo(Deal::default())], start, 6, books), &look, cuts).unwrap()
    });
    assert_eq!(first[0].len(), 5);
    assert!(first.iter().chain(&later).all(|page| *page == first[0]));
}
