//! Reads a JPEG, and keeps only what draws it. The rest may say where and with what it was taken.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Picture, Pixels, check_size, damaged, refusal};
use crate::Result;

const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const ADOBE: u8 = 0xee;

pub fn read(file: &[u8]) -> Result<Picture> {
    let segments = segments(file)?;
    // Some cameras leave padding between the segments.
    let unpadded = [&[0xff, START][..], &segments.concat(), &[0xff, END]].concat();
    let mut decoder = decoder(&unpadded);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let (width, height, channels) = (info.width.into(), info.height.into(), info.components.into());
    check_size(width, height)?;

    // Readers guess differently at how the colours are coded, unless Adobe's marker tells them.
    let is_adobes = |segment: &&[u8]| segment[1] == ADOBE && segment[4..].starts_with(b"Adobe");
    let is_inverted = channels == 4 && segments.iter().any(is_adobes);
    let mut data = vec![0xff, START];
    match decoder.input_colorspace() {
        Some(ColorSpace::RGB | ColorSpace::CMYK) => data.extend(adobe_marker(0)),
        Some(ColorSpace::YCbCr) => data.extend(adobe_marker(1)),
        Some(ColorSpace::YCCK) => data.extend(adobe_marker(2)),
        Some(ColorSpace::Luma) => {}
        _ => return Err(damaged("its colours are not grey, RGB or CMYK")),
    }
    let is_metadata = |segment: &[u8]| matches!(segment[1], 0xe0..=0xfe);
    data.extend(segments.into_iter().filter(|segment| !is_metadata(segment)).flatten());
    data.extend([0xff, END]);

    // Only decoding all of it shows whether a printer will be able to.
    if decode(&data, channels)?.len() != channels * width as usize * height as usize {
        return Err(damaged("it lacks some of its pixels"));
    }
    let pixels = Pixels::Jpeg { data, is_inverted };
    Ok(Picture { icc_profile: decoder.icc_profile(), ..Picture::new(width, height, channels, pixels) })
}

/// The samples as they are stored, which for CMYK may be inverted.
pub fn decode(data: &[u8], channels: usize) -> Result<Vec<u8>> {
    let mut decoder = decoder(data);
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(match channels {
        1 => ColorSpace::Luma,
        3 => ColorSpace::RGB,
        _ => ColorSpace::CMYK,
    }));
    decoder.decode().map_err(damaged)
}

fn decoder(file: &[u8]) -> JpegDecoder<Cursor<&[u8]>> {
    let any_size = usize::from(u16::MAX);
    let options =
        DecoderOptions::default().set_strict_mode(true).set_max_width(any_size).set_max_height(any_size);
    JpegDecoder::new_with_options(Cursor::new(file), options)
}

fn adobe_marker(transform: u8) -> [u8; 16] {
    let mut marker = *b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\0";
    marker[15] = transform;
    marker
}

/// Each marker with its length and content, up to the picture's end. A scan has its data with it.
fn segments(file: &[u8]) -> Result<Vec<&[u8]>> {
    let (mut segments, mut at) = (Vec::new(), 2);
    loop {
        at = next_marker(file, at)?;
        let marker = file[at + 1];
        if marker == END {
            return Ok(segments);
        }
        check_coding(marker)?;
        let length = file[at + 2..].first_chunk().map(|bytes| usize::from(u16::from_be_bytes(*bytes)));
        let end = length.filter(|&length| length >= 2).map(|length| at + 2 + length);
        let end = end.filter(|&end| end <= file.len()).ok_or_else(|| damaged("a part of it is not whole"))?;
        let end = if marker == SCAN { next_marker(file, end)? } else { end };
        segments.push(&file[at..end]);
        at = end;
    }
}

/// Passes over padding, and over the two kinds of marker that stand within a scan's data.
fn next_marker(file: &[u8], from: usize) -> Result<usize> {
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    let found = file[from..].windows(2).position(is_marker);
    found.map(|offset| from + offset).ok_or_else(|| damaged("it has no end"))
}

/// Refuses the kinds of JPEG that are sound, but that a PDF may not hold.
fn check_coding(marker: u8) -> Result<()> {
    let coding = match marker {
        0xc9..=0xcf => "arithmetic",
        0xc3 | 0xc5..=0xc7 => "lossless or hierarchical",
        _ => return Ok(()),
    };
    Err(refusal(format!("this JPEG uses {coding} coding, which PDF readers and printers cannot show")))
}
