//! A page as the outlines that SVG and PNG both draw, in the order in which a PDF does. Lengths are in points.

use harfrust::font::glyph::outline::PathElement;
use tiny_skia::{Path, PathBuilder, Transform};

use crate::paper::art::{Art, Layer};
use crate::paper::font::{DIGIT_WIDTH, Emoji, Face, Run, label_glyph};
use crate::paper::page::{
    Bend, Blanks, Colour, Length, Mark, Picture, Point, Qr, Rect, Shape, Stroke, TextStyle, point,
};

pub enum Paint<'a> {
    Fill { path: Path, colour: Colour },
    Stroke { path: Path, stroke: Stroke },
    Glyph { face: &'a Face, id: u16, at: Point, size: Length, colour: Colour },
    Picture { picture: &'a Picture, rect: Rect },
}

pub fn paints(marks: &[Mark]) -> Vec<Paint<'_>> {
    let mut paints = Vec::new();
    add(marks, Point::default(), &mut paints);
    paints
}

fn add<'a>(marks: &'a [Mark], by: Point, paints: &mut Vec<Paint<'a>>) {
    let moved = |rect: &Rect| Rect { origin: rect.origin + by, ..*rect };
    let outline = |shape: &Shape| closed_path(Shape { rect: moved(&shape.rect), ..*shape }.bends());
    let mut labels = Vec::new();
    for mark in marks {
        match mark {
            Mark::Rule { from, to, stroke } => {
                paints.extend(
                    rule_path(*from + by, *to + by).map(|path| Paint::Stroke { path, stroke: *stroke }),
                );
            }
            Mark::Outline { shape, stroke } => {
                paints.extend(outline(shape).map(|path| Paint::Stroke { path, stroke: *stroke }));
            }
            Mark::Fill { shape, colour } => {
                paints.extend(outline(shape).map(|path| Paint::Fill { path, colour: *colour }));
            }
            Mark::Solid { bends, colour } => {
                let path = closed_path(bends.iter().map(|bend| bend.map(|at| at + by)));
                paints.extend(path.map(|path| Paint::Fill { path, colour: *colour }));
            }
            &Mark::Text { at, ref line, size, colour } => {
                line.runs.iter().for_each(|run| text(run, at + by, size, colour, paints));
            }
            Mark::Art { rect, art } => paints.extend(layers(art, moved(rect))),
            Mark::Blanks(blanks) => {
                let path = blanks_path(&Blanks { rect: moved(&blanks.rect), ..*blanks });
                paints.extend(path.map(|path| Paint::Fill { path, colour: blanks.colour }));
            }
            Mark::Label { at, text, style } => label(text.codes(), *at + by, *style, &mut labels),
            Mark::Numbers { at, pitch, cells, style } => {
                for (column, number) in cells.iter().enumerate().filter(|&(_, &number)| number != 0) {
                    let digits = number.to_string();
                    let left =
                        *pitch * (column as f64 + 0.5) - (style.size * DIGIT_WIDTH).times(digits.len()) / 2.0;
                    label(digits.bytes(), *at + by + point(left, Length::ZERO), *style, &mut labels);
                }
            }
            Mark::Image { rect, picture } => paints.push(Paint::Picture { picture, rect: moved(rect) }),
            Mark::Qr { rect, code } => paints
                .extend(qr_path(moved(rect), code).map(|path| Paint::Fill { path, colour: Colour::BLACK })),
            Mark::Stamp { at, stamp } => add(&stamp.marks, *at + by, paints),
        }
    }
    paints.append(&mut labels);
}

fn text<'a>(run: &'a Run, at: Point, size: Length, colour: Colour, paints: &mut Vec<Paint<'a>>) {
    match run {
        Run::Glyphs(run) => paints.extend(run.glyphs.iter().map(|glyph| {
            let at = at + point(size * glyph.x, size * -glyph.y);
            Paint::Glyph { face: &run.face, id: glyph.id, at, size, colour }
        })),
        Run::Emoji(Emoji { art, x, .. }) => {
            let side = size * Emoji::SIDE;
            paints.extend(layers(art, Rect::new(at.x + size * *x, at.y - size * Emoji::TOP, side, side)));
        }
    }
}

fn layers(art: &Art, rect: Rect) -> impl Iterator<Item = Paint<'_>> {
    let placed = art.placed(coordinates(rect.origin), coordinates(point(rect.size.width, rect.size.height)));
    placed.map(|Layer { colour, path }| Paint::Fill { path, colour })
}

fn blanks_path(blanks: &Blanks) -> Option<Path> {
    let (mut path, cell) = (PathBuilder::new(), blanks.cell());
    let corner = |column, row| {
        coordinates(blanks.rect.origin + point(cell.width.times(column), cell.height.times(row)))
    };
    for (row, cells) in blanks.rows.into_iter().enumerate() {
        for [column, length] in Blanks::stretches(cells) {
            let ([left, top], [right, bottom]) = (corner(column, row), corner(column + length, row + 1));
            path.push_rect(tiny_skia::Rect::from_ltrb(left, top, right, bottom)?);
        }
    }
    path.finish()
}

fn label(codes: impl Iterator<Item = u8>, mut at: Point, style: TextStyle, paints: &mut Vec<Paint>) {
    let face = Face::latin(style.weight);
    for id in codes.map(|code| label_glyph(code, style.weight)) {
        paints.push(Paint::Glyph { face, id, at, size: style.size, colour: style.colour });
        at.x += style.size * face.advance(id);
    }
}

pub fn coordinates(at: Point) -> [f32; 2] {
    [at.x.to_pt() as f32, at.y.to_pt() as f32]
}

fn rule_path(from: Point, to: Point) -> Option<Path> {
    let (mut path, [[x0, y0], [x1, y1]]) = (PathBuilder::new(), [from, to].map(coordinates));
    path.move_to(x0, y0);
    path.line_to(x1, y1);
    path.finish()
}

fn closed_path(bends: impl IntoIterator<Item = Bend>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for bend in bends {
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = bend.map(coordinates);
        if path.is_empty() {
            path.move_to(x0, y0)
        } else {
            path.line_to(x0, y0)
        }
        if bend[0] != bend[3] {
            path.cubic_to(x1, y1, x2, y2, x3, y3);
        }
    }
    path.close();
    path.finish()
}

fn qr_path(rect: Rect, code: &Qr) -> Option<Path> {
    let (mut path, [left, top]) = (PathBuilder::new(), coordinates(rect.origin));
    let squares = |count: i32| rect.size.width.to_pt() as f32 * count as f32 / code.side() as f32;
    for bar in code.bars() {
        let [x0, x1] = [bar.column, bar.column + bar.length].map(|column| left + squares(column));
        let [y0, y1] = [bar.row, bar.row + 1].map(|row| top + squares(row));
        path.push_rect(tiny_skia::Rect::from_ltrb(x0, y0, x1, y1)?);
    }
    path.finish()
}

/// In thousandths of an em, with `y` downwards. `None` if the glyph has no ink.
pub fn glyph_path(face: &Face, id: u16) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in face.outline(id) {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, -y),
            PathElement::LineTo { x, y } => path.line_to(x, -y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, -cy0, x, -y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, -cy0, cx1, -cy1, x, -y),
            PathElement::Close => path.close(),
        }
    }
    path.finish()
}

/// The text among these `marks` as a drawing, turned to read downwards and cropped to its ink. `None` if it has no ink.
pub fn text_turned(marks: &[Mark]) -> Option<Art> {
    let layer = |paint: Paint| {
        let (path, colour) = match paint {
            Paint::Glyph { face, id, at, size, colour } => {
                let ([x, y], scale) = (coordinates(at), size.to_pt() as f32 / 1000.0);
                (glyph_path(face, id)?.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y))?, colour)
            }
            Paint::Fill { path, colour } => (path, colour),
            Paint::Stroke { .. } | Paint::Picture { .. } => return None,
        };
        Some(Layer { colour, path: path.transform(Transform::from_row(0.0, 1.0, -1.0, 0.0, 0.0, 0.0))? })
    };
    let layers = Vec::from_iter(paints(marks).into_iter().filter_map(layer));
    let bounds = layers.iter().filter_map(|layer| layer.path.compute_tight_bounds());
    let corners = bounds.flat_map(|own| [(own.left(), own.top()).into(), (own.right(), own.bottom()).into()]);
    let ink = tiny_skia::Rect::from_points(&Vec::from_iter(corners))?;
    let uncropped = Art { width: ink.width(), height: ink.height(), layers };
    let layers = uncropped.placed([-ink.left(), -ink.top()], [ink.width(), ink.height()]).collect();
    Some(Art { layers, ..uncropped })
}
