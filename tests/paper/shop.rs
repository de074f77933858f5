//! Lengths, bleed and crop marks.

use crate::support::{Sandbox, count};

fn size(sandbox: &Sandbox, name: &str) -> (i32, i32) {
    let (width, height) = sandbox.pages(name)[0].size;
    (width.round() as i32, height.round() as i32)
}

#[test]
fn lengths_are_in_millimetres_centimetres_or_inches() {
    for paper in
        ["6x9in", "6inx9in", "'6 x 9 IN'", "15.24x22,86cm", "152.4x228.6", "6inx228.6mm", "'6\"x9\"'"]
    {
        let sandbox = Sandbox::after(&format!("sudoku --paper {paper} -o a.pdf"));
        assert_eq!(size(&sandbox, "a.pdf"), (432, 648), "{paper}");
        assert!(sandbox.text("a.run.toml").contains("paper = \"152.4x228.6mm\""), "{paper}");
    }
    for gutter in ["12.7", "12.7mm", "1,27cm", "0.5in"] {
        assert!(
            Sandbox::after(&format!("bingo --gutter {gutter} -o a.pdf"))
                .text("a.run.toml")
                .contains("gutter = 12.7")
        );
    }
    let sandbox = Sandbox::new();
    sandbox.refuses("bingo --paper 6x9", "outside 50 to 2000 mm");
    sandbox.refuses("bingo --paper 6x9ft", "not a paper size");
    sandbox.refuses("bingo --bleed 5in", "not between 0 and 100");
}

#[test]
fn bleed_and_crop_marks_go_around_an_unchanged_page() {
    let sandbox = Sandbox::after("bingo -n 2 --seed s -o plain.pdf");
    assert_eq!(count(&sandbox.bytes("plain.pdf"), "TrimBox"), 0);
    for (flags, border, boxes) in [
        ("--bleed 0.125in", 9.0, "/TrimBox[9.0 9.0 604.28 850.89]/BleedBox[0.0 0.0 613.28 859.89]"),
        (
            "--bleed 0.125in --crop-marks",
            26.01,
            "/TrimBox[26.01 26.01 621.28 867.9]/BleedBox[17.01 17.01 630.28 876.9]",
        ),
    ] {
        sandbox.ok(&format!("bingo -n 2 --seed s {flags} -o a.pdf --force"));
        assert_eq!(count(&sandbox.bytes("a.pdf"), boxes), 2, "{flags}");
        let (plain, page) = (sandbox.pages("plain.pdf").remove(0), sandbox.pages("a.pdf").remove(0));
        assert_eq!(plain.text(), page.text());
        assert!((plain.boxes[1].origin() + (border, border)).distance(page.boxes[1].origin()) < 0.05);
        sandbox.ok("reprint a.run.toml --force");
        assert!(sandbox.bytes("a.pdf") == sandbox.bytes("a.reprint.pdf"));
    }
    sandbox.ok("bingo --continue a.run.toml --bleed 0 --no-crop-marks -o b.pdf");
    assert_eq!(size(&sandbox, "b.pdf"), (595, 842));
}

#[test]
fn no_dashed_line_is_where_a_guillotine_cuts() {
    for (flags, upright_lines) in [
        ("-n 2 --template compact", 1),
        ("-n 2 --template compact --crop-marks", 0),
        ("--books 2 --games 2 --template compact", 0),
        ("-n 2 --impose cut-stack", 0),
    ] {
        let page = Sandbox::after(&format!("bingo {flags} -o a.pdf")).pages("a.pdf").remove(0);
        let (upright, level): (Vec<_>, Vec<_>) =
            page.dashed.into_iter().partition(|line| line.height() > 1.0);
        assert_eq!((upright.len(), level.len()), (upright_lines, 10), "{flags}");
    }
}
