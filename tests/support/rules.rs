//! The rules of both games, written plainly and sharing no code with the product.

pub fn column(number: u8, tens_end_columns: bool) -> usize {
    let starts: [u8; 9] = if tens_end_columns {
        [1, 11, 21, 31, 41, 51, 61, 71, 81]
    } else {
        [1, 10, 20, 30, 40, 50, 60, 70, 80]
    };
    starts.iter().rposition(|&start| start <= number).unwrap()
}

/// The first rule that a sheet breaks.
pub fn broken_rule(sheet: &[[[u8; 5]; 3]], tens_end_columns: bool) -> Option<&'static str> {
    let mut numbers: Vec<u8> = sheet.iter().flatten().flatten().copied().collect();
    numbers.sort_unstable();
    if !numbers.into_iter().eq(1..=90) {
        return Some("a sheet holds 1 to 90 once each");
    }
    for ticket in sheet {
        let mut lowest_so_far = [0; 9];
        for row in ticket {
            if !row.map(|number| column(number, tens_end_columns)).is_sorted_by(|a, b| a < b) {
                return Some("a row has its five numbers in five columns");
            }
            for &number in row {
                if std::mem::replace(&mut lowest_so_far[column(number, tens_end_columns)], number) > number {
                    return Some("a column rises downwards");
                }
            }
        }
        if lowest_so_far.contains(&0) {
            return Some("a column has a number");
        }
    }
    None
}

/// Up to two solutions of a grid written as digits and dots, by plain backtracking.
pub fn solutions(grid: &str) -> Vec<String> {
    fn search(cells: &mut [u8], side: usize, found: &mut Vec<String>) {
        let (high, wide) = (if side == 9 { 3 } else { 2 }, if side == 4 { 2 } else { 3 });
        let options = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            let in_box = |k: usize| (row / high * high + k / wide) * side + column / wide * wide + k % wide;
            let seen = (0..side).flat_map(|k| [row * side + k, k * side + column, in_box(k)]);
            let taken = seen.fold(0_u16, |taken, other| taken | 1 << cells[other]);
            (1..=side as u8).filter(move |digit| taken >> digit & 1 == 0)
        };
        let Some(cell) =
            (0..cells.len()).filter(|&cell| cells[cell] == 0).min_by_key(|&cell| options(cell).count())
        else {
            return found.push(cells.iter().map(u8::to_string).collect());
        };
        for digit in options(cell).collect::<Vec<_>>() {
            if found.len() < 2 {
                cells[cell] = digit;
                search(cells, side, found);
            }
        }
        cells[cell] = 0;
    }
    let mut cells: Vec<u8> =
        grid.chars().filter(|&c| c != '/').map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    let (side, mut found) = (cells.len().isqrt(), Vec::new());
    search(&mut cells, side, &mut found);
    found
}

#[test]
fn the_checkers_can_fail() {
    let sheet = gridpress::bingo::Sheet::from_seed("B1-00T6-CY3D-F3KZ-Y3V5".parse().unwrap()).unwrap();
    let sound = sheet.tickets().map(|ticket| ticket.rows());
    assert_eq!(broken_rule(&sound, false), None);
    let (mut repeated, mut upside_down, mut unordered) = (sound, sound, sound);
    repeated[0][0][0] = sound[1][0][0];
    upside_down[0].reverse();
    unordered[0][0].swap(0, 1);
    assert_eq!(broken_rule(&repeated, false), Some("a sheet holds 1 to 90 once each"));
    assert_eq!(broken_rule(&upside_down, false), Some("a column rises downwards"));
    assert_eq!(broken_rule(&unordered, false), Some("a row has its five numbers in five columns"));
    assert_eq!(
        ["................", "1.....2..3.....4", "12....3....4...3"].map(|grid| solutions(grid).len()),
        [2, 1, 0]
    );
}
