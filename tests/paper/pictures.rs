use crate::support::{Sandbox, count};

#[test]
fn a_logo_is_embedded_once_upright_and_untouched() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/logo.png");
    sandbox.copy_in("fixtures/turned.jpg");
    sandbox.ok("bingo --books 2 --games 2 --cover --logo logo.png -o png.pdf");
    assert_eq!(["/Subtype/Image", "/SMask"].map(|text| count(&sandbox.bytes("png.pdf"), text)), [1, 0]);
    for page in sandbox.pages("png.pdf") {
        let [(first_pixel, area)] = page.images[..] else { panic!() };
        assert!(
            (area.width() / area.height() - 2.0).abs() < 0.01 && first_pixel.distance(area.origin()) < 0.1
        );
    }
    // It is stored 64 by 32, and its EXIF data asks for a quarter turn clockwise.
    sandbox.ok("bingo --logo turned.jpg -o jpeg.pdf");
    let (first_pixel, area) = sandbox.pages("jpeg.pdf")[0].images[0];
    assert!(
        (area.width() / area.height() - 0.5).abs() < 0.01
            && first_pixel.distance((area.x1, area.y0).into()) < 0.1
    );
    let jpeg = sandbox.bytes("turned.jpg");
    let jpeg = &jpeg[jpeg.windows(2).rposition(|marker| marker == [0xff, 0xda]).unwrap()..];
    assert!(sandbox.bytes("jpeg.pdf").windows(jpeg.len()).any(|window| window == jpeg));
    sandbox.ok("bingo --logo turned.jpg --mono -o mono.pdf");
    assert_eq!(["DeviceGray", "DeviceRGB"].map(|text| count(&sandbox.bytes("mono.pdf"), text)), [1, 0]);
}

fn with_logo(name: &str, flags: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.copy_in(&format!("fixtures/{name}"));
    let said = sandbox.ok(&format!("bingo --logo {name} {flags} -o a.pdf")).err;
    (sandbox, said)
}

fn pixels(name: &str, flags: &str) -> Vec<Vec<u8>> {
    with_logo(name, flags).0.pages("a.pdf").remove(0).pixels.remove(0)
}

#[test]
fn a_jpeg_tells_nothing_but_its_picture() {
    let (sandbox, _) = with_logo("logo-with-gps.jpg", "");
    for (name, times) in [("logo-with-gps.jpg", 1), ("a.pdf", 0)] {
        let found = ["Exif", "PRIVATE-MAKE", "PRIVATE-TRAILER"].map(|text| count(&sandbox.bytes(name), text));
        assert_eq!(found, [times; 3], "{name}");
    }
    assert_eq!(sandbox.pages("a.pdf")[0].pixels.len(), 1);
}

#[test]
fn transparency_becomes_white_and_a_stated_gamma_is_honoured() {
    assert_eq!(pixels("logo-transparent.png", "")[60 * 240 + 180], [255; 3]);
    assert_eq!(pixels("logo-transparent.png", "--mono")[60 * 240 + 180], [255]);
    // 55 of 255 in light is 127 at a gamma of 2.2.
    assert_eq!(pixels("linear.png", "")[0], [127]);
}

#[test]
fn jpegs_that_do_not_say_how_they_are_coded_have_their_true_colours() {
    for name in ["logo-rgb-no-adobe-marker.jpg", "logo-cmyk-no-adobe-marker.jpg"] {
        let [red, green, blue] = pixels(name, "")[0][..] else { panic!() };
        assert!(red > 190 && green < 80 && blue < 80, "{name}: {red} {green} {blue}");
        assert!(pixels(name, "--mono")[0][0].abs_diff(87) < 4, "{name}");
    }
}

#[test]
fn only_cmyk_without_a_profile_gives_a_plain_pdf_and_that_is_said() {
    for (name, flags, is_archival) in [
        ("logo-cmyk-no-adobe-marker.jpg", "", false),
        ("logo-cmyk-no-adobe-marker.jpg", "--mono", true),
        ("logo-rgb-no-adobe-marker.jpg", "", true),
    ] {
        let (sandbox, said) = with_logo(name, flags);
        let claims = ["<pdfaid:part>2", "/GTS_PDFA1"].map(|text| count(&sandbox.bytes("a.pdf"), text) == 1);
        assert_eq!((claims, said.contains("not PDF/A")), ([is_archival; 2], !is_archival), "{name} {flags}");
    }
}

#[test]
fn an_arithmetic_jpeg_is_called_that() {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/arithmetic.jpg");
    sandbox.refuses("bingo --logo arithmetic.jpg", "this JPEG uses arithmetic coding");
}

#[test]
fn a_jpeg_may_have_padding_between_its_segments() {
    let (sandbox, _) = with_logo("turned.jpg", "--seed s");
    let jpeg = sandbox.bytes("turned.jpg");
    let tables = jpeg.windows(2).position(|marker| marker == [0xff, 0xdb]).unwrap();
    for padding in [[0; 9], [0xff; 9]] {
        sandbox.write("padded.jpg", [&jpeg[..tables], &padding, &jpeg[tables..], &padding].concat());
        let expected = sandbox.bytes("a.pdf");
        sandbox.ok("bingo --logo padded.jpg --seed s --force -o a.pdf");
        assert!(sandbox.bytes("a.pdf") == expected);
    }
}
