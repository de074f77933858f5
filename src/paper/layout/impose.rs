//! Puts leaves on sides of paper, so that folding or cutting leaves them in order.

use crate::paper::template::Imposition;

/// The leaves on the left and right of one side of paper. Unimposed, only the left is used.
pub type Side = [Option<usize>; 2];

/// `stacks` gives the number of leaves in each book of each stack; leaves are numbered through.
pub fn impose(imposition: Imposition, is_two_sided: bool, stacks: &[Vec<usize>]) -> Vec<Side> {
    let (mut sides, mut first) = (Vec::new(), 0);
    for books in stacks {
        if imposition == Imposition::CutStack {
            sides.extend(cut_stack(first, books));
        }
        for &length in books {
            match imposition {
                Imposition::None => {
                    // A book starts on a sheet of its own.
                    sides.extend((is_two_sided && sides.len() % 2 == 1).then_some([None; 2]));
                    sides.extend((first..first + length).map(|leaf| [Some(leaf), None]));
                }
                Imposition::Booklet => sides.extend(booklet(first, length)),
                Imposition::CutStack => {}
            }
            first += length;
        }
    }
    sides
}

/// Fronts and backs in turn, from the outermost sheet inwards. Blanks pad the end.
fn booklet(first: usize, length: usize) -> impl Iterator<Item = Side> {
    let padded = length.next_multiple_of(4);
    let leaf = move |at: usize| (at < length).then_some(first + at);
    (0..padded / 2).map(move |early| {
        let (early_leaf, late_leaf) = (leaf(early), leaf(padded - 1 - early));
        if early % 2 == 0 { [late_leaf, early_leaf] } else { [early_leaf, late_leaf] }
    })
}

/// The first half of the books on the left and the rest on the right. One book is split.
fn cut_stack(first: usize, books: &[usize]) -> impl Iterator<Item = Side> {
    let total: usize = books.iter().sum();
    let left: usize = match books {
        [_] => total.div_ceil(2),
        _ => books[..books.len().div_ceil(2)].iter().sum(),
    };
    let right = total - left;
    (0..left.max(right))
        .map(move |at| [(at < left).then_some(first + at), (at < right).then_some(first + left + at)])
}
