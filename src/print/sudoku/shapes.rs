//! Nine shapes that a child can tell apart and copy. The first four are the easiest.

use crate::paper::page::{Bend, Colour, Length, Mark, Point, Shape, point};

/// Across and down from the middle, in hundredths of half the shape's width.
type Offset = [i8; 2];

const TRIANGLE: &[Offset] = &[[0, -92], [100, 82], [-100, 82]];
const SQUARE: &[Offset] = &[[-80, -80], [80, -80], [80, 80], [-80, 80]];
const STAR: &[Offset] = &[
    [0, -100],
    [26, -26],
    [105, -24],
    [42, 24],
    [65, 99],
    [0, 54],
    [-65, 99],
    [-42, 24],
    [-105, -24],
    [-26, -26],
];
const PLUS: &[Offset] = &[
    [-28, -92],
    [28, -92],
    [28, -28],
    [92, -28],
    [92, 28],
    [28, 28],
    [28, 92],
    [-28, 92],
    [-28, 28],
    [-92, 28],
    [-92, -28],
    [-28, -28],
];
const DIAMOND: &[Offset] = &[[0, -105], [68, 0], [0, 105], [-68, 0]];
const ARROW: &[Offset] = &[[-95, -26], [10, -26], [10, -78], [100, 0], [10, 78], [10, 26], [-95, 26]];
const HEART: &[[Offset; 4]] = &[
    [[0, -48], [14, -102], [98, -98], [98, -32]],
    [[98, -32], [98, 18], [40, 52], [0, 94]],
    [[0, 94], [-40, 52], [-98, 18], [-98, -32]],
    [[-98, -32], [-98, -98], [-14, -102], [0, -48]],
];
const MOON: &[[Offset; 4]] = &[
    [[58, -90], [-12, -112], [-72, -62], [-72, 0]],
    [[-72, 0], [-72, 62], [-12, 112], [58, 90]],
    [[58, 90], [12, 76], [-14, 42], [-14, 0]],
    [[-14, 0], [-14, -42], [12, -76], [58, -90]],
];

/// The shape for `digit`, which reaches about `radius` from its `centre`.
pub fn shape(digit: usize, centre: Point, radius: Length, colour: Colour) -> Mark {
    let at =
        |[x, y]: Offset| centre + point(radius * (f64::from(x) / 100.0), radius * (f64::from(y) / 100.0));
    let straight =
        |corners: &[Offset]| -> Vec<Bend> { corners.iter().map(|&corner| [at(corner); 4]).collect() };
    let curved = |bends: &[[Offset; 4]]| -> Vec<Bend> { bends.iter().map(|bend| bend.map(at)).collect() };
    let bends = match digit {
        1 => Shape::circle(centre, radius * 0.9).bends().into(),
        2 => straight(TRIANGLE),
        3 => straight(SQUARE),
        4 => straight(PLUS),
        5 => curved(HEART),
        6 => straight(STAR),
        7 => straight(DIAMOND),
        8 => curved(MOON),
        _ => straight(ARROW),
    };
    Mark::Solid { bends, colour }
}
