//! Cards of pictures.

use std::collections::BTreeSet;

use crate::support::cards::{Card, Rules, borders, card, cells};
use crate::support::{Dice, Sandbox, count, project, rows};

fn png(width: u32, height: u32, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

/// In the byte order of their files' names. Each is of one colour, whose red is its number.
const NAMES: [&str; 12] =
    ["10", "2", "Zebra", "ant", "bee", "cat", "dog", "eel", "fox", "red panda", "école", "हाथी"];

pub fn add_pictures(sandbox: &Sandbox, folder: &str) {
    std::fs::create_dir(sandbox.path(folder)).unwrap();
    for (number, name) in (1..).zip(NAMES) {
        sandbox.write(
            &format!("{folder}/{name}.png"),
            png(u32::from(number), 6, &[number, 200, 100].repeat(6 * usize::from(number))),
        );
    }
}

fn with_pictures() -> Sandbox {
    let sandbox = Sandbox::new();
    add_pictures(&sandbox, "zoo");
    sandbox
}

#[test]
fn the_deal_is_even_and_the_pdf_has_each_picture_once_and_in_its_cells() {
    let (sandbox, rules) = (with_pictures(), Rules::of_items(12, 3, true));
    let list = sandbox.ok("bingo --pictures zoo --grid 3 -n 20000 --seed even --format csv").out;
    let cards: Vec<Card> = rows(&list).iter().map(card).collect();
    assert!(cards.iter().all(|card| rules.broken_by(card).is_none()) && rules.unevenness(&cards) < 4.0);
    assert_eq!(BTreeSet::from_iter(&cards).len(), 20_000);

    for has_captions in [false, true] {
        sandbox.ok(&format!(
            "bingo --pictures zoo --grid 3 -n 20 --seed s -o a.pdf {}",
            if has_captions { "--captions" } else { "" }
        ));
        assert_eq!(count(&sandbox.bytes("a.pdf"), "/Subtype/Image"), 12);
        for (page, listed) in sandbox.pages("a.pdf").iter().zip(sandbox.rows("a.seeds.csv").chunks(2)) {
            assert_eq!((borders(page).len(), page.images.len()), (2, 16));
            for (border, row) in borders(page).into_iter().zip(listed) {
                for (cell, number) in
                    cells(border, 3, false).into_iter().zip(card(row).concat()).filter(|&(_, own)| own > 0)
                {
                    let at = page.images.iter().position(|(_, area)| cell.contains_rect(*area)).unwrap();
                    assert_eq!(page.pixels[at][0], [number, 200, 100]);
                    assert!((page.images[at].1.aspect_ratio_width() - f64::from(number) / 6.0).abs() < 0.01);
                    assert_eq!(
                        page.text_in(cell),
                        if has_captions { NAMES[usize::from(number) - 1] } else { "" }
                    );
                }
            }
        }
    }
}

#[test]
fn photos_are_made_small_upright_and_anonymous() {
    let (sandbox, mut dice) = (with_pictures(), Dice(1));
    let grain = Vec::from_iter((0..3 * 2000 * 1500).map(|at| (at / 60 % 100 + dice.below(60)) as u8));
    sandbox.write("zoo/photo.PNG", png(2000, 1500, &grain));
    for name in ["logo-with-gps.jpg", "turned.jpg", "logo-cmyk-no-adobe-marker.jpg"] {
        sandbox.write(&format!("zoo/{name}"), std::fs::read(project("tests/fixtures").join(name)).unwrap());
    }
    assert!(sandbox.bytes("zoo/photo.PNG").len() > 5_000_000);
    sandbox.ok("bingo --pictures zoo --grid 4 -o a.pdf");
    let pdf = sandbox.bytes("a.pdf");
    assert!(pdf.len() < 250_000, "{}", pdf.len());
    assert_eq!([count(&pdf, "/Subtype/Image"), count(&pdf, "Exif"), count(&pdf, "DeviceCMYK")], [16, 0, 0]);
    sandbox.ok("bingo --pictures zoo --grid 4 -n 2 -o c.svg");
    let svg = sandbox.bytes("c.svg");
    assert!(svg.len() < 400_000 && [count(&svg, "<image"), count(&svg, "\"#p")] == [16, 32], "{}", svg.len());
    sandbox.ok("bingo --pictures zoo --grid 4 --mono -o b.pdf");
    assert!(
        sandbox.pages("b.pdf")[0]
            .pixels
            .iter()
            .flatten()
            .all(|pixel| pixel.iter().all(|&part| part == pixel[0]))
    );
}

#[test]
fn a_folder_is_taken_as_people_have_it() {
    let sandbox = with_pictures();
    let line = "bingo --pictures zoo --grid 3 --seed s --format csv";
    let plain = sandbox.ok(line).out;
    std::fs::rename(sandbox.path("zoo/école.png"), sandbox.path("zoo/e\u{301}cole.png")).unwrap();
    for name in [".DS_Store", "._cat.png", "Thumbs.db", "owl.heic"] {
        sandbox.write(&format!("zoo/{name}"), "clutter");
    }
    sandbox.write("zoo/cat (1).png", sandbox.bytes("zoo/cat.png"));
    let cluttered = sandbox
        .ok(line)
        .says("PNG or JPEG file in zoo: 'owl.heic'\n")
        .says("1 duplicate from zoo: 'cat (1).png'");
    assert_eq!(cluttered.out, plain);

    sandbox.refuses("bingo --pictures zoo", "just 12 pictures, and a card of 5 by 5 needs 12 more");
    sandbox.refuses("bingo --pictures zoo/cat.png", "is not a folder");
    sandbox.write("zoo/gnu.jpg", "not a picture");
    sandbox.refuses("bingo --pictures zoo --grid 3", "gnu.jpg: this is not a PNG or JPEG");
    sandbox.write("zoo/cat.jpg", "another");
    sandbox.refuses("bingo --pictures zoo --grid 3", "two pictures named 'cat'");
    assert_eq!(sandbox.names(), ["zoo"]);
}

#[test]
fn a_claim_needs_no_picture_and_a_reprint_needs_the_same_ones() {
    let sandbox = with_pictures();
    sandbox.ok("bingo --pictures zoo --grid 3 --captions -n 3 --organiser-pack -o a.pdf");
    let slips = sandbox.pages("a.organiser.pdf").pop().unwrap();
    assert!(slips.images.len() == 12 && slips.text().contains("red panda"));
    sandbox.ok("bingo --continue a.run.toml -o b.pdf");
    sandbox.refuses("bingo --continue a.run.toml -o zoo/cat.png --force", "own input");

    std::fs::rename(sandbox.path("zoo"), sandbox.path("moved")).unwrap();
    let top = card(&sandbox.rows("b.seeds.csv")[0]).remove(0);
    let called = Vec::from_iter(top.iter().map(|&number| NAMES[usize::from(number) - 1])).join(",");
    sandbox.ok(&format!("check 4 --list b.seeds.csv --called '{called}' --calls-as words --prize line"));
    sandbox.ok("verify a.seeds.csv").says("is missing; a reprint needs it");
    assert!(sandbox.refuses("reprint a.run.toml", "is missing").contains("--pictures"));
    sandbox.ok("reprint a.run.toml --pictures moved");
    assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    sandbox.ok("show 2 --list a.seeds.csv --pictures moved -o one.svg");

    sandbox.write("moved/cat.png", png(1, 1, &[0; 3]));
    sandbox.refuses("reprint a.run.toml --pictures moved -o c.pdf", "does not have the pictures");
    sandbox.run("verify a.seeds.csv --pictures moved").exits(1);
}
