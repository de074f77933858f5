//! One page as PNG.

use std::io::{self, Write};

use image::RgbImage;
use serde::{Deserialize, Serialize};
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, Pattern, Pixmap, SpreadMode, StrokeDash, Transform,
};

use super::Metadata;
use super::paint::{Paint, coordinates, glyph_path, paints};
use crate::input::limits;
use crate::paper::page::{Colour, Extent, Mark, Picture, Rect, Stroke};
use crate::{Error, Result};

/// Pixels to the inch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dpi(u32);

impl Default for Dpi {
    fn default() -> Self {
        Self(300)
    }
}

impl TryFrom<u32> for Dpi {
    type Error = Error;

    fn try_from(dpi: u32) -> Result<Self> {
        if !limits::DPI.contains(&dpi) {
            let (least, most) = limits::DPI.into_inner();
            return Err(Error::limit(format!("{dpi} dpi is outside the limit of {least} to {most}"))
                .with_hint("150 suits a phone, and 300 a printer"));
        }
        Ok(Self(dpi))
    }
}

impl Dpi {
    /// The width and height in pixels of a page of `size`. Refuses one that would take too much memory.
    pub fn pixels(self, size: Extent) -> Result<[u32; 2]> {
        // A hair over a whole number is a rounding error, and no reason for another pixel.
        let [width, height] =
            [size.width, size.height].map(|side| (side.to_pt() * self.scale() - 0.001).ceil() as u32);
        if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
            let limit = limits::IMAGE_PIXELS / 1_000_000;
            return Err(Error::limit(format!(
                "the image would be {width} by {height}; the limit is {limit} megapixels"
            ))
            .advising("<use a lower --dpi, or --format svg|choose a lower resolution, or make an SVG>")
            .about("dpi"));
        }
        Ok([width, height])
    }

    /// Pixels to the point.
    fn scale(self) -> f64 {
        f64::from(self.0) / 72.0
    }
}

pub fn write(marks: &[Mark], size: Extent, dpi: Dpi, metadata: &Metadata, out: impl Write) -> Result<()> {
    let [width, height] = dpi.pixels(size)?;
    let mut canvas = Pixmap::new(width, height).ok_or_else(|| io::Error::other("the page has no area"))?;
    canvas.fill(Color::WHITE);
    let to_pixels = Transform::from_scale(dpi.scale() as f32, dpi.scale() as f32);
    for paint in paints(marks) {
        draw(paint, to_pixels, &mut canvas);
    }
    let pixels =
        canvas.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect::<Vec<_>>();
    let bitmap =
        RgbImage::from_raw(width, height, pixels.into_flattened()).expect("it is as large as the canvas");
    encode(&bitmap, dpi.0.into(), metadata, out)
}

fn draw(paint: Paint, to_pixels: Transform, canvas: &mut Pixmap) {
    match paint {
        Paint::Fill { path, colour } => {
            canvas.fill_path(&path, &ink(colour), FillRule::Winding, to_pixels, None)
        }
        Paint::Stroke { path, stroke: stroke @ Stroke { width, colour, .. } } => {
            let dash = StrokeDash::new(stroke.dash_pattern(), 0.0);
            let pen = tiny_skia::Stroke { width: width.to_pt() as f32, dash, ..Default::default() };
            canvas.stroke_path(&path, &ink(colour), &pen, to_pixels, None);
        }
        Paint::Glyph { face, id, at, size, colour } => {
            let ([x, y], scale) = (coordinates(at), size.to_pt() as f32 / 1000.0);
            if let Some(path) = glyph_path(face, id) {
                let placed = to_pixels.pre_translate(x, y).pre_scale(scale, scale);
                canvas.fill_path(&path, &ink(colour), FillRule::Winding, placed, None);
            }
        }
        Paint::Picture { picture, rect } => draw_picture(picture, rect, to_pixels, canvas),
    }
}

fn draw_picture(picture: &Picture, rect: Rect, to_pixels: Transform, canvas: &mut Pixmap) {
    let ([x, y], [width, height]) =
        (coordinates(rect.origin), [rect.size.width, rect.size.height].map(|side| side.to_pt() as f32));
    // A filter reads only a few neighbours, so a picture much finer than the page is averaged first.
    let bitmap = picture.bitmap((width * to_pixels.sx).into());
    let opaque =
        bitmap.pixels().flat_map(|&image::Rgb([red, green, blue])| [red, green, blue, u8::MAX]).collect();
    let source =
        IntSize::from_wh(bitmap.width(), bitmap.height()).and_then(|size| Pixmap::from_vec(opaque, size));
    let (Some(source), Some(area)) = (source, tiny_skia::Rect::from_xywh(x, y, width, height)) else {
        return;
    };
    let placed = Transform::from_translate(x, y)
        .pre_scale(width / bitmap.width() as f32, height / bitmap.height() as f32);
    let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, placed);
    canvas.fill_rect(area, &tiny_skia::Paint { shader, ..Default::default() }, to_pixels, None);
}

fn ink(Colour([red, green, blue]): Colour) -> tiny_skia::Paint<'static> {
    let mut ink = tiny_skia::Paint::default();
    ink.set_color_rgba8(red, green, blue, u8::MAX);
    ink
}

/// In grey if that loses nothing, so that a printer uses black ink only.
pub(super) fn encode(bitmap: &RgbImage, dpi: f64, metadata: &Metadata, out: impl Write) -> Result<()> {
    let is_grey = bitmap.pixels().all(|pixel| Colour(pixel.0).is_grey());
    let greys: Vec<u8> = if is_grey { bitmap.pixels().map(|pixel| pixel[0]).collect() } else { Vec::new() };
    let in_a_metre = (dpi / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(out, bitmap.width(), bitmap.height());
    encoder.set_color(if is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgb });
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: in_a_metre,
        yppu: in_a_metre,
        unit: png::Unit::Meter,
    }));
    let write = || -> Result<(), png::EncodingError> {
        if let Some(fingerprint) = metadata.fingerprint {
            encoder.add_text_chunk("Description".into(), format!("Fingerprint {fingerprint}"))?;
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(if is_grey { &greys } else { bitmap.as_raw() })?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    })
}
