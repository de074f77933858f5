//! A picture for a screen: upright, in sRGB, and no larger than it need be.

use std::borrow::Cow;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, imageops};
use moxcms::{ColorProfile, Layout, TransformOptions};

use super::{Picture, Pixels, jpeg};

pub fn upright(picture: &Picture, most_across: u32) -> RgbImage {
    let stored = RgbImage::from_raw(picture.width, picture.height, in_srgb(picture))
        .expect("it was checked when it was read");
    let mut small =
        DynamicImage::from(reduced(&stored, picture.width.max(picture.height).div_ceil(most_across)));
    small.apply_orientation(Orientation::from_exif(picture.orientation).unwrap_or(Orientation::NoTransforms));
    small.into_rgb8()
}

/// Each square of `factor` pixels a side becomes one, of their mean colour.
pub fn reduced(image: &RgbImage, factor: u32) -> RgbImage {
    imageops::thumbnail(image, image.width().div_ceil(factor), image.height().div_ceil(factor))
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
