//! Pages as tests see them: flattened, measured, and described one mark a line.

use super::{Bend, Blanks, Length, MOST_IN_A_ROW, Mark, Pages, Point, Rect, Shape, Stroke, point};
use crate::english::joined;
use crate::paper::font::{ASCENT, CAP_HEIGHT, DESCENT, DIGIT_WIDTH, Run};

/// The marks of a page with its stamps opened.
pub fn flattened(marks: Vec<Mark>) -> Vec<Mark> {
    let open = |mark| match mark {
        Mark::Stamp { at, stamp } => stamp.marks.iter().map(|mark| mark.clone().moved(at)).collect(),
        other => vec![other],
    };
    marks.into_iter().flat_map(open).collect()
}

/// One thing that is printed, and the box that holds it.
pub struct Ink {
    pub rect: Rect,
    /// The words and their size, if it is text.
    pub text: Option<(String, Length)>,
    pub is_image: bool,
}

pub fn ink(mark: &Mark) -> Vec<Ink> {
    let shape = |rect| Ink {
        rect,
        text: None,
        is_image: matches!(mark, Mark::Image { .. } | Mark::Art { .. } | Mark::Qr { .. }),
    };
    let words = |at: Point, text: String, size: Length, width: Length, [above, below]: [f64; 2]| Ink {
        text: Some((text, size)),
        ..shape(Rect::new(at.x, at.y - size * above, width, size * (above + below)))
    };
    match mark {
        Mark::Rule { from, to, stroke } => {
            let half = stroke.width / 2.0;
            let (x, y) = if from.y == to.y { (Length::ZERO, half) } else { (half, Length::ZERO) };
            vec![shape(Rect::new(from.x - x, from.y - y, to.x - from.x + x * 2.0, to.y - from.y + y * 2.0))]
        }
        Mark::Outline { shape: Shape { rect, .. }, stroke } => vec![shape(rect.inset(stroke.width * -0.5))],
        Mark::Fill { shape: Shape { rect, .. }, .. }
        | Mark::Image { rect, .. }
        | Mark::Art { rect, .. }
        | Mark::Blanks(Blanks { rect, .. })
        | Mark::Qr { rect, .. } => {
            vec![shape(*rect)]
        }
        Mark::Solid { bends, .. } => vec![shape(bounds(bends))],
        Mark::Text { at, line, size, .. } => {
            let text = line.runs.iter().map(|run| text_and_font(run).0).collect();
            vec![words(*at, text, *size, *size * line.width, [line.ascent, line.descent])]
        }
        Mark::Label { at, text, style } => {
            vec![words(
                *at,
                text.to_string(),
                style.size,
                style.size * text.width(style.weight),
                [ASCENT, DESCENT],
            )]
        }
        Mark::Numbers { at, pitch, cells, style } => {
            let numbers =
                cells.iter().enumerate().filter(|&(_, &number)| number != 0).map(|(column, number)| {
                    let width = (style.size * DIGIT_WIDTH).times(number.to_string().len());
                    let left = at.x + *pitch * (column as f64 + 0.5) - width / 2.0;
                    words(point(left, at.y), number.to_string(), style.size, width, [CAP_HEIGHT, 0.0])
                });
            numbers.collect()
        }
        Mark::Stamp { .. } => flattened(vec![mark.clone()]).iter().flat_map(ink).collect(),
    }
}

fn text_and_font(run: &Run) -> (&str, &str) {
    match run {
        Run::Glyphs(run) => (&run.text, run.face.name()),
        Run::Emoji(emoji) => (&emoji.text, "emoji"),
    }
}

fn bounds(bends: &[Bend]) -> Rect {
    let corner = |pick: fn(Length, Length) -> Length| {
        bends
            .as_flattened()
            .iter()
            .fold(bends[0][0], |corner, at| point(pick(corner.x, at.x), pick(corner.y, at.y)))
    };
    let (near, far) = (corner(Length::min), corner(Length::max));
    Rect::new(near.x, near.y, far.x - near.x, far.y - near.y)
}

/// A page for a snapshot, in millimetres.
pub fn describe(pages: &dyn Pages, index: usize) -> String {
    let size = pages.size();
    let head = format!(
        "page {} of {}, {:.0} x {:.0} mm",
        index + 1,
        pages.count(),
        size.width.to_mm(),
        size.height.to_mm()
    );
    joined([head].into_iter().chain(flattened(pages.page(index)).iter().map(describe_mark)), "\n")
}

fn describe_mark(mark: &Mark) -> String {
    let at = |at: &Point| format!("{:5.1} {:5.1}", at.x.to_mm(), at.y.to_mm());
    let area = |rect: &Rect| {
        format!("{}  {:.1} x {:.1}", at(&rect.origin), rect.size.width.to_mm(), rect.size.height.to_mm())
    };
    let form = |shape: &Shape| area(&shape.rect) + if shape.is_square_cornered() { "" } else { " rounded" };
    let pen = |pen: &Stroke| {
        format!(
            "{:.1}pt {}{}",
            pen.width.to_pt(),
            pen.colour,
            if pen.dashes.is_some() { " dashed" } else { "" }
        )
    };
    match mark {
        Mark::Rule { from, to, stroke } => format!("rule    {} to {}  {}", at(from), at(to), pen(stroke)),
        Mark::Outline { shape, stroke } => format!("outline {}  {}", form(shape), pen(stroke)),
        Mark::Fill { shape, colour } => format!("fill    {}  {colour}", form(shape)),
        Mark::Solid { bends, colour } => {
            format!("solid   {}  {} corners  {colour}", area(&bounds(bends)), bends.len())
        }
        Mark::Image { rect, .. } => format!("image   {}", area(rect)),
        Mark::Art { rect, art } => format!("art     {}  {} layers", area(rect), art.layers.len()),
        Mark::Blanks(Blanks { rect, rows, colour }) => {
            let cells =
                |row: u16| (0..MOST_IN_A_ROW).map(move |at| if row >> at & 1 == 1 { '#' } else { '.' });
            let rows = rows.map(|row| String::from_iter(cells(row)));
            format!("blanks  {}  {}  {colour}", area(rect), rows.join(" "))
        }
        Mark::Qr { rect, .. } => format!("qr      {}", area(rect)),
        Mark::Text { at: start, line, size, .. } => {
            let runs = line.runs.iter().map(text_and_font).map(|(text, font)| format!("\"{text}\" {font}"));
            format!("text    {}  {:.1}pt {}", at(start), size.to_pt(), joined(runs, ", "))
        }
        Mark::Label { at: start, text, style } => {
            format!("label   {}  {:.1}pt \"{text}\" {:?}", at(start), style.size.to_pt(), style.weight)
        }
        Mark::Numbers { at: start, pitch, cells, style } => {
            let cells =
                cells.map(|number| if number == 0 { " .".into() } else { format!("{number:2}") }).join(" ");
            format!(
                "numbers {}  {:.1}pt every {:.1}: {cells}  {:?}",
                at(start),
                style.size.to_pt(),
                pitch.to_mm(),
                style.weight
            )
        }
        Mark::Stamp { at: start, .. } => format!("stamp   {}", at(start)),
    }
}
