//! The organiser's logo, checked and kept at its full quality.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::input::limits;
use crate::{Error, Result};

pub struct Logo {
    /// In pixels as stored, before `orientation` turns them.
    pub width: u32,
    pub height: u32,
    /// As EXIF numbers it, from 1 (upright) to 8.
    pub orientation: u8,
    /// 1 for grey, 3 for RGB, 4 for CMYK.
    pub channels: usize,
    pub pixels: Pixels,
    pub icc_profile: Option<Vec<u8>>,
}

pub enum Pixels {
    /// The file itself, which a PDF can hold unchanged.
    Jpeg(Vec<u8>),
    /// Big-endian samples of one or two bytes.
    Raw { sample_bytes: usize, colour: Vec<u8>, alpha: Option<Vec<u8>> },
}

/// What a picture will be printed with.
#[derive(Clone, Copy, PartialEq)]
pub enum Inks {
    All,
    BlackOnly,
}

impl Logo {
    /// Reads a PNG or a JPEG, and makes it grey if need be.
    pub fn read(file: Vec<u8>, inks: Inks) -> Result<Self> {
        let exif = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(&file));
        let orientation = exif
            .or_else(|error| error.distill_partial_result(drop))
            .ok()
            .and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
        let mut logo = match file.first_chunk() {
            Some(b"\x89PNG") => Self::from_png(&file)?,
            Some([0xff, 0xd8, ..]) => Self::from_jpeg(file, inks)?,
            _ => return Err(refusal("this is not a PNG or JPEG picture".into())),
        };
        logo.orientation = orientation.filter(|turn| (1..=8).contains(turn)).unwrap_or(1) as u8;
        if inks == Inks::BlackOnly {
            logo.make_grey();
        }
        logo.icc_profile = logo.icc_profile.filter(|profile| suits(profile, logo.channels));
        Ok(logo)
    }

    /// Width over height, once upright.
    pub fn aspect(&self) -> f64 {
        let aspect = f64::from(self.width) / f64::from(self.height);
        if self.orientation >= 5 { 1.0 / aspect } else { aspect }
    }

    fn from_png(file: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        check_size(width, height)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut colour = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut colour).map_err(damaged)?;
        reader.finish().map_err(damaged)?;
        if (frame.width, frame.height) != (width, height) {
            return Err(damaged("its first frame is smaller than the picture"));
        }

        let sample_bytes = if frame.bit_depth == png::BitDepth::Sixteen { 2 } else { 1 };
        let samples = frame.color_type.samples();
        let channels = if samples < 3 { 1 } else { 3 };
        let alpha =
            (samples > channels).then(|| split_alpha(&mut colour, channels * sample_bytes, sample_bytes));
        let pixels = Pixels::Raw { sample_bytes, colour, alpha };
        let icc_profile = reader.info().icc_profile.as_ref().map(|profile| profile.to_vec());
        Ok(Self { width, height, orientation: 1, channels, pixels, icc_profile })
    }

    /// Decodes the whole picture, as only that shows whether a printer will be able to.
    fn from_jpeg(file: Vec<u8>, inks: Inks) -> Result<Self> {
        let options = DecoderOptions::default()
            .set_strict_mode(true)
            .set_max_width(usize::from(u16::MAX))
            .set_max_height(usize::from(u16::MAX))
            .jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(&file), options);
        decoder.decode_headers().map_err(damaged)?;
        let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
        let (width, height) = (u32::from(info.width), u32::from(info.height));
        check_size(width, height)?;
        let colour = decoder.decode().map_err(damaged)?;
        let icc_profile = decoder.icc_profile();
        if ![1, 3, 4].contains(&info.components) || colour.len() != 3 * width as usize * height as usize {
            return Err(damaged("its colours are not grey, RGB or CMYK"));
        }
        let (channels, pixels) = match info.components {
            3 | 4 if inks == Inks::BlackOnly => (3, Pixels::Raw { sample_bytes: 1, colour, alpha: None }),
            channels => (channels.into(), Pixels::Jpeg(file)),
        };
        Ok(Self { width, height, orientation: 1, channels, pixels, icc_profile })
    }

    fn make_grey(&mut self) {
        self.icc_profile = None;
        if let (3, Pixels::Raw { sample_bytes, colour, .. }) = (self.channels, &mut self.pixels) {
            let bytes = *sample_bytes;
            let grey = colour.chunks_exact(3 * bytes).flat_map(|pixel| {
                let [red, green, blue] = [0, 1, 2].map(|channel| u32::from(pixel[channel * bytes]));
                std::iter::repeat_n(((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8, bytes)
            });
            (*colour, self.channels) = (grey.collect(), 1);
        }
    }
}

/// Moves the last `alpha_bytes` of each pixel out of `pixels`.
fn split_alpha(pixels: &mut Vec<u8>, colour_bytes: usize, alpha_bytes: usize) -> Vec<u8> {
    let stride = colour_bytes + alpha_bytes;
    let alpha = pixels.chunks_exact(stride).flat_map(|pixel| &pixel[colour_bytes..]).copied().collect();
    let count = pixels.len() / stride;
    for pixel in 0..count {
        pixels.copy_within(pixel * stride..pixel * stride + colour_bytes, pixel * colour_bytes);
    }
    pixels.truncate(count * colour_bytes);
    alpha
}

/// Whether an ICC profile is whole and describes pixels of this many channels.
fn suits(profile: &[u8], channels: usize) -> bool {
    let space: &[u8] = match channels {
        1 => b"GRAY",
        3 => b"RGB ",
        _ => b"CMYK",
    };
    profile.first_chunk().is_some_and(|length| u32::from_be_bytes(*length) as usize == profile.len())
        && profile.get(16..20) == Some(space)
        && profile.get(36..40) == Some(b"acsp")
}

fn check_size(width: u32, height: u32) -> Result<()> {
    if !(1..=limits::LOGO_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        let limit = limits::LOGO_PIXELS / 1_000_000;
        let message = format!("the picture is {width} by {height}; the limit is {limit} megapixels");
        return Err(Error::limit(message).with_hint("scale it down: 2,000 pixels across is plenty"));
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    refusal(format!("the picture is cut short or damaged ({})", cause.to_string().trim()))
}

fn refusal(message: String) -> Error {
    Error::input(message).with_hint("open the logo in a picture editor and save it as PNG or JPEG")
}
