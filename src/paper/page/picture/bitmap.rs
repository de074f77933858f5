//! A picture for a screen: upright, in sRGB, and no larger than it need be.

use std::borrow::Cow;

use moxcms::{ColorProfile, Layout, TransformOptions};

use super::{Picture, Pixels, jpeg};

#[derive(Clone)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    pub(super) fn of(picture: &Picture, most_across: usize) -> Self {
        let factor = (picture.width.max(picture.height) as usize).div_ceil(most_across);
        Self::reduced(in_srgb(picture).as_chunks().0, picture.width as usize, factor)
            .turned(picture.orientation)
    }

    /// As small as it can be made while it stays `width` pixels across or more.
    pub fn reduced_towards(&self, width: f64) -> Self {
        Self::reduced(&self.pixels, self.width, ((self.width as f64 / width.max(1.0)) as usize).max(1))
    }

    /// Each square of `factor` pixels a side becomes one, of their mean colour.
    fn reduced(pixels: &[[u8; 3]], across: usize, factor: usize) -> Self {
        let (width, height) = (across.div_ceil(factor), (pixels.len() / across).div_ceil(factor));
        let mean = |index: usize| {
            let (left, top) = (index % width * factor, index / width * factor);
            let (mut sums, mut count) = ([0_u64; 3], 0);
            for row in pixels.chunks(across).skip(top).take(factor) {
                for pixel in row.iter().skip(left).take(factor) {
                    sums = std::array::from_fn(|channel| sums[channel] + u64::from(pixel[channel]));
                    count += 1;
                }
            }
            sums.map(|sum| ((sum + count / 2) / count) as u8)
        };
        Self { width, height, pixels: (0..width * height).map(mean).collect() }
    }

    fn turned(&self, orientation: u8) -> Self {
        let is_on_its_side = orientation >= 5;
        let (width, height) =
            if is_on_its_side { (self.height, self.width) } else { (self.width, self.height) };
        let pixel = |index: usize| {
            let (x, y) = (index % width, index / width);
            let (x, y) = if is_on_its_side { (y, x) } else { (x, y) };
            let x = if matches!(orientation, 2 | 3 | 7 | 8) { self.width - 1 - x } else { x };
            let y = if matches!(orientation, 3 | 4 | 6 | 7) { self.height - 1 - y } else { y };
            self.pixels[y * self.width + x]
        };
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}

/// Red, green and blue for each pixel as it is stored.
pub(super) fn in_srgb(picture: &Picture) -> Vec<u8> {
    let samples: Cow<[u8]> = match &picture.pixels {
        Pixels::Raw(samples) => samples.into(),
        Pixels::Jpeg { data, is_inverted } => {
            let stored = jpeg::decode(data, picture.channels).expect("it was decoded when it was read");
            stored.into_iter().map(|sample| if *is_inverted { !sample } else { sample }).collect()
        }
    };
    let plainly = |pixel: &[u8]| match *pixel {
        [cyan, magenta, yellow, black] => {
            [cyan, magenta, yellow].map(|ink| (u32::from(!ink) * u32::from(!black) / 255) as u8)
        }
        _ => [pixel[0]; 3],
    };
    match by_profile(picture, &samples) {
        Some(converted) => converted,
        None if picture.channels == 3 => samples.into_owned(),
        None => samples.chunks_exact(picture.channels).flat_map(plainly).collect(),
    }
}

/// `None` if the picture has no profile that can be used.
fn by_profile(picture: &Picture, samples: &[u8]) -> Option<Vec<u8>> {
    let profile = ColorProfile::new_from_slice(picture.icc_profile.as_ref()?).ok()?;
    let layout = match picture.channels {
        1 => Layout::Gray,
        3 => Layout::Rgb,
        _ => Layout::Rgba,
    };
    let to_srgb = profile.create_transform_8bit(
        layout,
        &ColorProfile::new_srgb(),
        Layout::Rgb,
        TransformOptions::default(),
    );
    let mut converted = vec![0; samples.len() / picture.channels * 3];
    to_srgb.ok()?.transform(samples, &mut converted).ok()?;
    Some(converted)
}
