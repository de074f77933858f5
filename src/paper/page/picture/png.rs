//! Reads a PNG as it looks on white paper.

use std::io::Cursor;

use png::{Decoder, Info, Transformations};

use super::{Picture, Pixels, check_size, damaged};
use crate::Result;

pub fn read(file: &[u8]) -> Result<Picture> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    reader.finish().map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(damaged("its first frame is smaller than the picture"));
    }

    let stride = frame.color_type.samples();
    let (channels, tones) = (if stride < 3 { 1 } else { 3 }, tones(reader.info()));
    let mut opaque = Vec::with_capacity(samples.len() / stride * channels);
    for pixel in samples.chunks_exact(stride) {
        let alpha = pixel.get(channels).copied().unwrap_or(u8::MAX);
        opaque.extend(pixel[..channels].iter().map(|&sample| on_white(tones[usize::from(sample)], alpha)));
    }
    let icc_profile = reader.info().icc_profile.as_ref().map(|profile| profile.to_vec());
    Ok(Picture { icc_profile, ..Picture::new(width, height, channels, Pixels::Raw(opaque)) })
}

/// PostScript has no transparency, so a printer would make a four-colour bitmap of any page that had
/// some. Layouts put every picture on white.
fn on_white(sample: u8, alpha: u8) -> u8 {
    u8::MAX - ((u32::from(u8::MAX - sample) * u32::from(alpha) + 127) / 255) as u8
}

/// What each sample comes to at the gamma that everything else assumes. A profile overrules a stated gamma.
fn tones(info: &Info) -> [u8; 256] {
    const USUAL_GAMMA: f64 = 2.2;
    let stated =
        info.gamma().filter(|_| info.icc_profile.is_none()).map(|gamma| f64::from(gamma.into_value()));
    let exponent = stated.filter(|&gamma| gamma > 0.0).map_or(1.0, |gamma| 1.0 / (gamma * USUAL_GAMMA));
    std::array::from_fn(|sample| ((sample as f64 / 255.0).powf(exponent) * 255.0).round() as u8)
}
