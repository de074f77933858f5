//! Embeds the logo. printpdf's own image path would scale it down and compress it again.

use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};

use super::file::{PdfFile, deflated};
use crate::Result;
use crate::page::{Logo, Pixels};

pub fn write(logo: &Logo, file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
    let mut space = Object::from(match logo.channels {
        1 => "DeviceGray",
        3 => "DeviceRGB",
        _ => "DeviceCMYK",
    });
    if let Some(profile) = &logo.icc_profile {
        let profile = deflated(dictionary! { "N" => logo.channels as i64, "Alternate" => space }, profile);
        space = vec!["ICCBased".into(), file.add(profile)?.into()].into();
    }
    let image = |space: Object, sample_bytes: usize| -> Dictionary {
        dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => logo.width,
            "Height" => logo.height,
            "ColorSpace" => space,
            "BitsPerComponent" => 8 * sample_bytes as i64,
        }
    };
    match &logo.pixels {
        Pixels::Jpeg(bytes) => {
            let mut image = image(space, 1);
            image.set("Filter", "DCTDecode");
            if logo.channels == 4 {
                // CMYK JPEGs follow Photoshop in storing their ink inverted.
                image.set("Decode", [1, 0].repeat(4).into_iter().map(Object::from).collect::<Vec<_>>());
            }
            file.add(Stream::new(image, bytes.clone()))
        }
        Pixels::Raw { sample_bytes, colour, alpha } => {
            let mut colours = image(space, *sample_bytes);
            if let Some(alpha) = alpha {
                colours.set("SMask", file.add(deflated(image("DeviceGray".into(), *sample_bytes), alpha))?);
            }
            file.add(deflated(colours, colour))
        }
    }
}

/// The matrix that turns the stored picture upright within the unit square.
pub fn upright(logo: &Logo) -> [f32; 6] {
    match logo.orientation {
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
