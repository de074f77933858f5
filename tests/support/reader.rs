//! Reads a PDF back with hayro, which shares no code with its writer.

use hayro_interpret::font::{self, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Shape};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageData, ImageDrawProps,
    InterpreterCache, InterpreterSettings, Paint, SoftMask, interpret_page,
};

/// Positions are in points from the top left.
#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub size: (f64, f64),
    pub glyphs: Vec<Glyph>,
    /// Stroked rectangles, from the top down.
    pub boxes: Vec<Rect>,
    /// The area that each line or outline spans along its middle, and its width.
    pub strokes: Vec<(Rect, f64)>,
    /// The area that each filled shape spans.
    pub solids: Vec<Rect>,
    /// The two ends of each dashed line.
    pub dashed: Vec<Rect>,
    /// The colour of each thing that is filled.
    pub fills: Vec<[u8; 3]>,
    /// Where each image's first pixel is, and the area that it covers.
    pub images: Vec<(Point, Rect)>,
    /// The pixels of each image, row by row: a grey, or red, green and blue.
    pub pixels: Vec<Vec<Vec<u8>>>,
}

#[derive(Debug, PartialEq)]
pub struct Glyph {
    pub text: String,
    pub at: Point,
    pub size: f64,
    /// Of its outline, in thousandths of an em.
    pub ink_width: f64,
}

impl Glyph {
    /// It is taken to be as high as a capital.
    pub fn ink(&self) -> Rect {
        let Self { at, size, ink_width, .. } = self;
        Rect::new(at.x, at.y - size * 0.7, at.x + size * ink_width / 1000.0, at.y)
    }
}

pub fn read(bytes: Vec<u8>) -> Vec<Page> {
    let (pdf, cache) = (Pdf::new(bytes).unwrap(), InterpreterCache::new());
    let pages = pdf.pages().iter().map(|source| {
        let (width, height) = source.render_dimensions();
        let mut page = Page { size: (width.into(), height.into()), ..Page::default() };
        let flip = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.size.1]);
        let whole = Rect::new(0.0, 0.0, page.size.0, page.size.1);
        let mut context = Context::new(flip, whole, &cache, pdf.xref(), InterpreterSettings::default());
        interpret_page(source, &mut context, &mut page);
        page.boxes.sort_by_key(|rect| (rect.y0 as i64, rect.x0 as i64));
        page
    });
    pages.collect()
}

impl Page {
    /// Every glyph in the order in which it is drawn.
    pub fn text(&self) -> String {
        self.text_in(Rect::new(0.0, 0.0, self.size.0, self.size.1))
    }

    /// The ticket serials that are on it, as `17-3`, in the order in which they are drawn.
    pub fn tickets(&self, batch: &str) -> Vec<String> {
        let ticket = |after: &str| {
            let (sheet, ticket) = after.get(..6)?.split_once('-')?;
            Some(format!("{}-{}", sheet.parse::<u32>().ok()?, ticket.parse::<u8>().ok()?))
        };
        self.text().split(&format!("{batch}-")).skip(1).filter_map(ticket).collect()
    }

    /// The boxes under the banner.
    pub fn grids(&self) -> &[Rect] {
        let banners = self.boxes.iter().take_while(|own| own.y0 == self.boxes[0].y0).count();
        &self.boxes[banners..]
    }

    pub fn text_in(&self, area: Rect) -> String {
        self.glyphs_in(area).map(|glyph| glyph.text.as_str()).collect()
    }

    pub fn glyphs_in(&self, area: Rect) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(move |glyph| area.contains(glyph.at))
    }
}

impl Page {
    /// The sudoku on it, row by row of the page, each as the text of its cells with `.` for an empty one.
    pub fn sudoku(&self, side: usize) -> Vec<String> {
        let cells = |&grid: &Rect| {
            let texts = (0..side * side).map(|at| self.text_in(cell(grid, [side; 2], at / side, at % side)));
            texts.map(|text| if text.is_empty() { ".".into() } else { text }).collect()
        };
        self.squares().iter().map(cells).collect()
    }

    /// The outlines of its sudoku.
    pub fn squares(&self) -> Vec<Rect> {
        self.boxes
            .iter()
            .copied()
            .filter(|own| (own.width() - own.height()).abs() < 0.1 && own.width() > 50.0)
            .collect()
    }
}

pub fn cell(grid: Rect, [rows, columns]: [usize; 2], row: usize, column: usize) -> Rect {
    let (width, height) = (grid.width() / columns as f64, grid.height() / rows as f64);
    Rect::from_origin_size((grid.x0 + width * column as f64, grid.y0 + height * row as f64), (width, height))
}

/// The strip just above a grid, where its captions are.
pub fn above(grid: Rect) -> Rect {
    Rect::new(grid.x0, grid.y0 - 14.0, grid.x1, grid.y0)
}

impl Device<'_> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        let rect = props.transform.transform_rect_bbox(path.bounding_box());
        match (mode, &props.paint) {
            (DrawMode::Stroke(pen), _) if !pen.dash_array.is_empty() => self.dashed.push(rect),
            (DrawMode::Fill(_), Paint::Color(colour)) => {
                let [red, green, blue, _] = colour.to_rgba().to_rgba8();
                self.fills.push([red, green, blue]);
            }
            _ => {}
        }
        match mode {
            DrawMode::Stroke(pen) => {
                self.strokes.push((rect, f64::from(pen.line_width) * props.transform.as_coeffs()[0]))
            }
            _ => self.solids.push(rect),
        }
        if matches!(mode, DrawMode::Stroke(_)) && rect.width().min(rect.height()) > 1.0 {
            self.boxes.push(rect);
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        for glyph in run.glyphs() {
            let transform = props.transform * glyph.transform();
            let text = match glyph.as_unicode().expect("every glyph has its text") {
                BfString::Char(symbol) => symbol.into(),
                BfString::String(text) => text,
            };
            self.glyphs.push(Glyph {
                text,
                at: transform * Point::ZERO,
                size: transform.as_coeffs()[0] * 1000.0,
                ink_width: match &**glyph {
                    font::Glyph::Outline(outlined) => outlined.outline().bounding_box().width(),
                    font::Glyph::Type3(_) => 0.0,
                },
            });
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.images.push((props.transform * Point::ZERO, props.transform.transform_rect_bbox(pixels)));
        if let Image::Raster(raster) = image {
            let keep = |data, _| match data {
                ImageData::Luma(grey) => self.pixels.push(grey.data.chunks(1).map(Vec::from).collect()),
                ImageData::Rgb(colour) => self.pixels.push(colour.data.chunks(3).map(Vec::from).collect()),
            };
            raster.with_rgba(keep, None);
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}

/// A PNG, decoded.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub dpi: u32,
    pub samples: Vec<u8>,
}

impl Raster {
    pub fn read(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let dpi = (f64::from(reader.info().pixel_dims.unwrap().xppu) * 0.0254).round() as u32;
        let (width, height) = (frame.width as usize, frame.height as usize);
        Self { width, height, channels: frame.color_type.samples(), dpi, samples }
    }

    /// From 0 for a blank page to 1 for a black one.
    pub fn darkness(&self) -> f64 {
        self.samples.iter().map(|&sample| f64::from(!sample) / 255.0).sum::<f64>() / self.samples.len() as f64
    }
}
