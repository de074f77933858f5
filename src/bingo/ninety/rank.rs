//! A short name for a ticket's numbers.

use crate::bingo::card::CardCells;

/// The rank of a whole ticket's 15 numbers among all choices of 15 from 90.
/// It is half the size of their set, which matters when six million are kept.
pub fn rank(cells: &CardCells) -> u64 {
    // Down each column in turn, the numbers rise.
    let rising = (0..9).flat_map(|column| [0, 9, 18].map(|row| usize::from(cells[row + column])));
    let (mut rank, mut place) = (0, 0);
    for number in rising {
        place += usize::from(number != 0);
        rank += BINOMIAL[number][place];
    }
    rank
}

/// For each number, the ways to choose so many of those below it. A blank has none.
static BINOMIAL: [[u64; 16]; 91] = {
    let mut table = [[0; 16]; 91];
    let mut n = 1;
    while n <= 90 {
        table[n][0] = 1;
        let mut k = 1;
        while k < 16 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[test]
fn ranks_run_from_zero_to_the_number_of_choices() {
    let fifteen_from = |first: u8| {
        let place = |cell: usize| (cell % 9 * 3 + cell / 9) as u8;
        std::array::from_fn(|cell| if cell % 9 < 5 && cell < 27 { first + place(cell) } else { 0 })
    };
    assert_eq!(rank(&fifteen_from(1)), 0);
    assert_eq!(rank(&fifteen_from(76)), 45_795_673_964_460_816 - 1);
}

#[test]
fn a_dealt_ticket_has_the_rank_of_its_numbers_however_they_lie() {
    let ways =
        |of: u128, chosen: u128| (0..chosen).fold(1, |ways, at| ways * of.saturating_sub(at) / (at + 1));
    let mut stream = crate::seed::Stream::of_text(b"rank");
    for &columns in <super::Columns as strum::VariantArray>::VARIANTS {
        for cells in (0..100).flat_map(|_| super::deal_tickets(&mut stream, columns)) {
            let numbers = (1..=90).filter(|number| cells.contains(number));
            let expected: u128 =
                (1..).zip(numbers).map(|(place, number)| ways(u128::from(number) - 1, place)).sum();
            assert_eq!(u128::from(rank(&cells)), expected);
        }
    }
}
