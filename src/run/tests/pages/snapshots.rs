use super::*;
use crate::bingo::{Balls, Calls, Guest};
use crate::input::Keyword;
use crate::paper::layout::Supply;
use crate::paper::page::inspect::describe;
use crate::paper::page::{Picture, Pixels};
use crate::paper::template::PackPart;
use crate::paper::template::{Imposition, Solutions};
use crate::play::report::GameRecord;
use crate::play::{Award, Entrant, Race};
use crate::print::bingo::Pack;

const TITLE: &str = "Winter Charity Bingo";

pub fn assert_page(name: &str, pages: &dyn Pages, index: usize) {
    insta::with_settings!({ snapshot_path => "../../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, describe(pages, index));
    });
}

pub fn assert_run(name: &str, run: &Run, look: &Look, index: usize) {
    with_pages(run, look, |pages| assert_page(name, pages, index)).unwrap();
}

#[test]
fn bingo_templates() {
    let mut classic = look("classic", TITLE);
    classic.template.subtitle = "In aid of the village hall roof".into();
    assert_run("bingo-classic", &bingo(2, None, 1), &classic, 1);
    assert_run("bingo-colour", &bingo(2, None, 2), &look("colour", "दिवाली तम्बोला Night ₹500"), 1);
    assert_run("bingo-large-print", &bingo(1, None, 1), &look("large-print", TITLE), 1);
    assert_run("bingo-compact", &bingo(2, None, 1), &look("compact", TITLE), 0);
}

#[test]
fn a_booklet_with_its_cover() {
    let mut look = look("classic", TITLE);
    (look.options.cover, look.options.impose) = (true, Imposition::Booklet);
    look.template.gutter = 5.0.try_into().unwrap();
    assert_run("bingo-booklet-outside", &bingo(3, None, 3), &look, 0);
}

#[test]
fn a_programme_on_a_cover_and_on_a_page() {
    let (run, mut look) = (bingo(3, None, 3), look("classic", TITLE));
    (look.options.cover, look.options.raffle_stub) = (true, true);
    with_outline(&run, &scheduled(&run), &look, |pages| {
        assert_page("programme-cover", pages, 0);
        assert_page("programme-page", pages, 3);
    })
    .unwrap();
}

#[test]
fn a_guests_file_for_a_print_shop() {
    let (run, mut look) = (bingo(1, None, 1), look("colour", TITLE));
    (look.options.qr, look.options.crop_marks) = (true, true);
    let seating = Some(run.seat(vec![Guest { name: "Asha Rao".into(), tickets: 2 }]).unwrap());
    let outline = Outline { event: Event { seating, ..Event::default() }.into(), ..run.outline() };
    let (mut pieces, (fingerprint, items)) = (outline.pieces(&look).unwrap(), make(&run));
    pieces.sign(fingerprint);
    assert_page("guest-file", &pieces.pages(&pieces.pieces[0], None, Supply::Made(&items)), 0);
}

fn assert_cards(name: &str, (run, event): (Run, Event), per_page: u8) {
    let mut look = look("colour", TITLE);
    look.template.tickets_per_page = per_page.try_into().unwrap();
    let outline = Outline { event: event.into(), ..run.outline() };
    with_outline(&run, &outline, &look, |pages| assert_page(name, pages, 0)).unwrap();
}

#[test]
fn cards_of_numbers() {
    for (balls, per_page) in [(Balls::SeventyFive, 4), (Balls::Eighty, 4), (Balls::Thirty, 6)] {
        let request = CardsRequest { balls: Some(balls), ..CardsRequest::default() };
        assert_cards(&format!("cards-{}", balls.count()), cards(request, None, 2, Books::NONE), per_page);
    }
}

#[test]
fn cards_of_words_and_pictures() {
    let long = "Someone says \"can you all see my screen?\", and shares the wrong window again";
    let names =
        ["Tide", "Oxbow lake", "Photosynthesis", long, "रंगोली", "Dune", "Delta", "Fjord"].map(String::from);
    let request = CardsRequest { grid: Some(3), ..CardsRequest::default() };
    assert_cards("cards-words", cards(request, Some(deck(names.clone(), false)), 1, Books::NONE), 2);

    let (run, mut event) = cards(request, Some(Deck { captions: true, ..deck(names, true) }), 1, Books::NONE);
    event.pictures = (1..=8).map(|width| Picture::new(width, 4, 1, Pixels::Raw(Vec::new())).into()).collect();
    assert_cards("cards-pictures", (run, event), 2);
}

#[test]
fn sudoku_pages() {
    let mut look = look("classic", "");
    look.options.solutions = Solutions::Back;
    let two_levels =
        run(&[puzzles(Size::Nine, Level::Easy), puzzles(Size::Nine, Level::Hard)], 3, 1, Books::NONE);
    assert_run("sudoku-puzzles", &two_levels, &look, 0);
    assert_run("sudoku-solutions", &two_levels, &look, 1);
    look.options.solutions = Solutions::Together;
    assert_run("sudoku-6-together", &run(&[puzzles(Size::Six, Level::Medium)], 1, 2, Books::NONE), &look, 0);
    look.options.impose = Imposition::CutStack;
    (look.options.cover, look.options.solutions) = (true, Solutions::None);
    assert_run("sudoku-4-cut-stack", &run(&[puzzles(Size::Four, Level::Easy)], 1, 1, Books::NONE), &look, 0);
}

#[test]
fn papers_for_the_organiser() {
    let (run, prizes, look) =
        (bingo(2, Some(2), 1), Deal::default().usual_prizes(), look("classic", TITLE).for_reports());
    let (fingerprint, sheets) = make(&run);
    let outline = outline(&run);
    let pack = Pack::new(&outline, &look, &look, PackPart::ALL[..5].to_vec().into()).unwrap();
    let pages = pack.papers(Supply::Made(&sheets), fingerprint).unwrap().unwrap();
    for (index, name) in ["pack-summary", "pack-ledger", "pack-board", "pack-seed-list"].iter().enumerate() {
        assert_page(name, &pages, index);
    }

    let entrants = &Vec::from_iter(Entrant::all_of(&sheets[0]).take(1));
    let middle_row = entrants[0].card.rows().nth(1).unwrap().iter().filter(|&&cell| cell != 0);
    let calls = Calls::typed(&crate::english::joined(middle_row, " "), Deal::default(), None, None).unwrap();
    let awards: Vec<Award> =
        prizes.prizes.iter().map(|prize| Race::new(prize, entrants, &calls).award()).collect();
    let record = GameRecord {
        heading: "Record of game 1".into(),
        facts: vec![("Sales".into(), "sheets 1-2".into())],
        deal: Deal::default(),
        calls: &calls,
        awards: &awards,
        scheduled: None,
        names: &[(entrants[0].serial(), "Asha Rao".into())].into(),
    };
    assert_page("game-record", &record.lay_out(&look).unwrap(), 0);
}
