//! Every theme on every kind of page.

use rayon::prelude::*;

use super::properties::assert_sound;
use super::snapshots::{assert_page, assert_run};
use super::*;
use crate::bingo::{Balls, Guest};
use crate::language::{BUILT_IN_LANGUAGES, Language};
use crate::paper::export::{Metadata, PageFormat};
use crate::paper::page::inspect::flattened;
use crate::paper::page::{Mark, mm};
use crate::paper::theme::{BUILT_IN_THEMES, Theme};

const KINDS: [&str; 9] = ["cover", "game", "sheet", "compact", "75", "30", "words", "guest", "worksheet"];

fn themed(theme: &str, look: &Look) -> Look {
    Look { theme: Theme::built_in(theme).map(Into::into), ..look.clone() }
}

fn look_for(kind: &str) -> Look {
    let mut look =
        look(if ["compact", "worksheet"].contains(&kind) { kind } else { "classic" }, "Winter Charity Bingo");
    (look.options.cover, look.options.raffle_stub) = (kind == "cover", kind == "cover");
    look
}

/// Hands over pages that start with one of this `kind`.
fn with_page<T>(kind: &str, look: &Look, inspect: impl FnOnce(&dyn Pages) -> T) -> T {
    let square = |balls, deck| {
        let (run, event) = cards(CardsRequest { balls, ..Default::default() }, deck, 6, Books::NONE);
        (Outline { event: event.into(), ..run.outline() }, run)
    };
    let with = |outline: fn(&Run) -> Outline, run: Run| (outline(&run), run);
    let (mut outline, run) = match kind {
        "cover" | "game" => with(scheduled, bingo(3, None, 3)),
        "75" => square(Some(Balls::SeventyFive), None),
        "30" => square(Some(Balls::Thirty), None),
        "words" => square(None, Some(deck((1..=30).map(|number| format!("Word {number}")), false))),
        "worksheet" => with(outline, run(&[puzzles(Size::Four, Level::Easy)], 1, 2, Books::NONE)),
        _ => with(outline, bingo(2, None, 1)),
    };
    if kind != "guest" {
        return with_outline(&run, &outline, look, inspect).unwrap();
    }
    let seating = Some(
        run.seat(vec![
            Guest { name: "Asha Rao".into(), tickets: 3 },
            Guest { name: "Bo".into(), tickets: 6 },
        ])
        .unwrap(),
    );
    outline.event = Event { seating, ..Event::default() }.into();
    let (pieces, (_, items)) = (outline.pieces(look).unwrap(), make(&run));
    inspect(&pieces.pages(&pieces.pieces[0], None, Supply::Made(&items)))
}

fn each_theme_and_kind(check: impl Fn(usize, &str, &str) + Sync) {
    let cases = Vec::from_iter(KINDS.iter().flat_map(|kind| BUILT_IN_THEMES.map(|(theme, _)| (theme, kind))));
    cases.into_par_iter().enumerate().for_each(|(number, (theme, kind))| check(number, theme, kind));
}

/// The size and colour of the numbers, and how many drawings there are.
fn numbers_and_art(pages: &dyn Pages) -> (Option<crate::paper::page::TextStyle>, usize) {
    let marks = flattened(pages.page(0));
    let numbers = marks
        .iter()
        .find_map(|mark| if let Mark::Numbers { style, .. } = mark { Some(*style) } else { None });
    (numbers, marks.iter().filter(|mark| matches!(mark, Mark::Art { .. })).count())
}

#[test]
fn a_theme_is_seen_and_keeps_clear_of_the_numbers_which_stay_black_and_within_a_tenth() {
    each_theme_and_kind(|number, theme, kind| {
        for (turn, paper) in ["a5", "a4", "letter", "a3"].into_iter().enumerate() {
            let (mut plain, case) = (look_for(kind), format!("{theme} {kind} {paper}"));
            plain.template.paper = paper.parse().unwrap();
            plain.language = Language::built_in(BUILT_IN_LANGUAGES[(number + turn) % 6].0).unwrap().into();
            let (before, plain_art) = with_page(kind, &plain, numbers_and_art);
            let (after, art) = with_page(kind, &themed(theme, &plain), |pages| {
                assert_sound(pages, mm(if kind == "guest" { 5.0 } else { 10.0 }), 6.0, &case);
                numbers_and_art(pages)
            });
            assert!(art > plain_art && (plain_art == 0 || kind == "cover"), "{case}");
            assert_eq!(before.is_some(), !["cover", "words"].contains(&kind), "{case}");
            assert_eq!(after.map(|own| own.colour), before.map(|own| own.colour), "{case}");
            assert!(after.map(|own| own.size) >= before.map(|own| own.size * 0.9), "{case}");
        }
    });
}

/// The mean darkness of the first page, in percent.
fn ink(pages: &dyn Pages) -> f64 {
    let mut file = Vec::new();
    PageFormat::Png(72.try_into().unwrap())
        .write(pages, &Metadata::default(), &mut file, |_| Ok(()))
        .unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    let page = &samples[..samples.len() / pages.count()];
    page.iter().map(|&sample| f64::from(!sample) / 2.55).sum::<f64>() / page.len() as f64
}

#[test]
fn a_cover_has_a_tenth_of_ink_at_most_a_theme_adds_five_points_and_black_ink_is_lighter() {
    each_theme_and_kind(|_, theme, kind| {
        let (plain, mut mono) = (look_for(kind), look_for(kind));
        mono.template.mono = true;
        let looks = [plain.clone(), mono.clone(), themed(theme, &plain), themed(theme, &mono)];
        let all @ [plain, mono, colour, grey] = looks.map(|look| with_page(kind, &look, ink));
        assert!(mono <= plain && grey < colour && colour - plain <= 5.0, "{theme} {kind}: {all:?}");
        assert!(kind != "cover" || plain.max(colour) <= 10.0, "{theme}: {all:?}");
    });
}

#[test]
fn decoration_gives_way_on_a_crowded_page() {
    let art = |per_page: u8, subtitle: &str| {
        let mut look = themed("christmas", &look_for("sheet"));
        (look.template.tickets_per_page, look.template.subtitle) =
            (per_page.try_into().unwrap(), subtitle.into());
        look.template.min_digit_size = if subtitle.is_empty() { 9.0 } else { 31.0 }.try_into().unwrap();
        with_page("sheet", &look, numbers_and_art).1
    };
    // A garland, two motifs and a trim of seven; then no trim; then nothing.
    assert_eq!([art(3, ""), art(6, ""), art(6, "For the roof")], [10, 3, 0]);
}

#[test]
fn snapshots() {
    assert_run("theme-sheet", &bingo(1, None, 1), &themed("diwali", &look_for("sheet")), 0);
    for (theme, kind) in [("christmas", "words"), ("wedding", "guest")] {
        with_page(kind, &themed(theme, &look_for(kind)), |pages| {
            assert_page(&format!("theme-{kind}"), pages, 0)
        });
    }
}
