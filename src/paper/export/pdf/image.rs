//! Embeds a picture. printpdf's own image path would scale it down and compress it again.

use std::io::Write;

use lopdf::{Object, ObjectId, Stream, dictionary};

use super::file::{PdfFile, deflated};
use crate::Result;
use crate::paper::page::{Picture, Pixels};

pub fn write(picture: &Picture, file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
    let mut space = Object::from(match picture.channels {
        1 => "DeviceGray",
        3 => "DeviceRGB",
        _ => "DeviceCMYK",
    });
    if let Some(profile) = &picture.icc_profile {
        let profile = deflated(dictionary! { "N" => picture.channels as i64, "Alternate" => space }, profile);
        space = vec!["ICCBased".into(), file.add(profile)?.into()].into();
    }
    let mut image = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => picture.width,
        "Height" => picture.height,
        "ColorSpace" => space,
        "BitsPerComponent" => 8,
    };
    match &picture.pixels {
        Pixels::Jpeg { data, is_inverted } => {
            image.set("Filter", "DCTDecode");
            if *is_inverted {
                image.set("Decode", [1, 0].repeat(4).into_iter().map(Object::from).collect::<Vec<_>>());
            }
            file.add(Stream::new(image, data.clone()))
        }
        Pixels::Raw(samples) => file.add(deflated(image, samples)),
    }
}

/// The matrix that turns the stored picture upright within the unit square.
pub fn upright(picture: &Picture) -> [f32; 6] {
    match picture.orientation {
        2 => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        3 => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        4 => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        5 => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
        6 => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        7 => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        8 => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
        _ => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    }
}
