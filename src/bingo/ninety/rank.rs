//! A short name for a ticket's numbers.

/// The rank of 15 numbers among all choices of 15 from 90, where bit `n` of `set` stands for `n`.
/// It is half the size of the set, which matters when six million are kept.
pub fn rank(mut set: u128) -> u64 {
    (1..=15).fold(0, |rank, place| {
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        rank + BINOMIAL[lowest - 1][place]
    })
}

static BINOMIAL: [[u64; 16]; 90] = {
    let mut table = [[0; 16]; 90];
    table[0][0] = 1;
    let mut n = 1;
    while n < 90 {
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
    let fifteen = 0x7fff;
    assert_eq!(rank(fifteen << 1), 0);
    assert_eq!(rank(fifteen << 76), 45_795_673_964_460_816 - 1);
}
