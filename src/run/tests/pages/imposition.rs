//! Folds and cuts the laid-out paper, and reads what is printed on the pieces.

use super::*;
use crate::paper::page::inspect::ink;
use crate::paper::template::{Imposition, Order};

/// What the left and right halves of each side show: a sheet's number, a cover, or nothing.
fn halves(run: &Run, look: &Look) -> Vec<[Option<String>; 2]> {
    let read = |pages: &dyn Pages, index: usize, is_left: bool| {
        let inks = pages.page(index).iter().flat_map(ink).collect::<Vec<_>>();
        let on_half =
            inks.into_iter().filter(|ink| (ink.rect.origin.x < pages.size().width / 2.0) == is_left);
        let texts: Vec<String> = on_half.filter_map(|ink| Some(ink.text?.0)).collect();
        match texts.iter().any(|text| text == "How to play") {
            true => {
                texts.iter().find(|text| text.starts_with("Book ")).map(|book| format!("cover of {book}"))
            }
            false => texts.iter().find_map(|text| Some(text.strip_suffix("-1")?.split_once('-')?.1.into())),
        }
    };
    let sides = |pages: &dyn Pages| {
        (0..pages.count()).map(|index| [read(pages, index, true), read(pages, index, false)]).collect()
    };
    with_pages(run, look, sides).unwrap()
}

fn imposed(imposition: Imposition, cover: bool) -> Look {
    let mut look = look("classic", "Test");
    (look.options.impose, look.options.cover) = (imposition, cover);
    look
}

fn expected_book(book: u32, size: u32, cover: bool) -> Vec<String> {
    let sheets = (book * size + 1..=(book + 1) * size).map(|sheet| format!("{sheet:04}"));
    cover.then(|| format!("cover of Book {}", book + 1)).into_iter().chain(sheets).collect()
}

/// Nests sheets printed on both sides, folds them, and turns the pages. A sheet turned over its
/// short edge has the left of its back behind the right of its front.
fn fold(sides: &[[Option<String>; 2]]) -> Vec<Option<String>> {
    let [[front_left, front_right], [back_left, back_right], inner @ ..] = sides else { return Vec::new() };
    [vec![front_right.clone(), back_left.clone()], fold(inner), vec![back_right.clone(), front_left.clone()]]
        .concat()
}

const CASES: [(u32, u32); 9] = [(1, 1), (1, 3), (1, 4), (1, 5), (1, 101), (3, 1), (3, 5), (5, 6), (4, 3)];

#[test]
fn folded_booklets_read_in_order() {
    for ((books, size), cover) in CASES.into_iter().flat_map(|case| [(case, false), (case, true)]) {
        let sides = halves(&bingo(books * size, Some(size), 1), &imposed(Imposition::Booklet, cover));
        let leaves = (size as usize + usize::from(cover)).next_multiple_of(4);
        assert_eq!(sides.len(), books as usize * leaves / 2);
        for (book, sides) in (0..).zip(sides.chunks(leaves / 2)) {
            let mut expected: Vec<_> = expected_book(book, size, cover).into_iter().map(Some).collect();
            expected.resize(leaves, None);
            assert_eq!(fold(sides), expected, "{books} books of {size}");
        }
    }
}

#[test]
fn one_cut_leaves_two_piles_in_order_with_no_book_split() {
    for ((books, size), cover) in CASES.into_iter().flat_map(|case| [(case, false), (case, true)]) {
        let sides = halves(&bingo(books * size, Some(size), 1), &imposed(Imposition::CutStack, cover));
        let [left, right] =
            [0, 1].map(|half| sides.iter().map_while(|side| side[half].clone()).collect::<Vec<_>>());
        let leaves = size as usize + usize::from(cover);
        assert_eq!(
            sides.len(),
            if books == 1 { leaves.div_ceil(2) } else { leaves * books.div_ceil(2) as usize }
        );
        assert!(books == 1 || left.len().is_multiple_of(leaves));
        let expected: Vec<_> = (0..books).flat_map(|book| expected_book(book, size, cover)).collect();
        assert_eq!([left, right].concat(), expected, "{books} books of {size}");
    }
}

#[test]
fn games_never_share_a_sheet_of_coloured_paper() {
    let mut look = imposed(Imposition::CutStack, false);
    look.options.order = Order::Game;
    let sides = halves(&bingo(6, None, 2), &look);
    let numbers: Vec<_> = sides
        .iter()
        .map(|side| side.clone().map(|half| half.map_or(0, |text| text.parse().unwrap())))
        .collect();
    assert_eq!(numbers, [[1, 5], [3, 0], [2, 6], [4, 0]]);
}
