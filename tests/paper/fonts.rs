use crate::support::{Sandbox, count};

fn with_fonts() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_in("fixtures/variable.ttf");
    sandbox.copy_in("fixtures/collection.ttc");
    sandbox
}

/// The width of the bar that stands for the first `letter` on the page.
fn bar(sandbox: &Sandbox, name: &str, letter: &str) -> i32 {
    let page = sandbox.pages(name).remove(0);
    page.glyphs.iter().find(|glyph| glyph.text == letter).unwrap().ink_width.round() as i32
}

#[test]
fn a_variable_font_is_set_at_regular_and_bold_weight() {
    let sandbox = with_fonts();
    sandbox.ok("bingo --font variable.ttf --title 日 --subtitle 本 -o a.pdf");
    assert_eq!([bar(&sandbox, "a.pdf", "日"), bar(&sandbox, "a.pdf", "本")], [310, 160]);
}

#[test]
fn a_collections_face_is_chosen_by_name_or_number_and_recorded() {
    let sandbox = with_fonts();
    let make = |flags: &str| {
        sandbox.ok(&format!("bingo --seed s --font collection.ttc --title 中文 {flags} -o a.pdf"))
    };
    make("").says("It has 'Bars JP' and 'Bars SC'; --font-face chooses");
    assert_eq!(bar(&sandbox, "a.pdf", "文"), 100);
    assert_eq!(count(&sandbox.bytes("a.pdf"), "/Subtype/CIDFontType0C"), 1);
    for face in ["2", "sc", "'Bars SC'"] {
        assert!(!make(&format!("--font-face {face}")).err.contains("warning"));
        assert_eq!([bar(&sandbox, "a.pdf", "中"), bar(&sandbox, "a.pdf", "文")], [200; 2]);
    }
    for flags in ["", "--font collection.ttc"] {
        sandbox.ok(&format!("reprint a.run.toml {flags} -o b.pdf"));
        assert!(sandbox.bytes("a.pdf") == sandbox.bytes("b.pdf"));
    }
    sandbox
        .refuses("bingo --font collection.ttc --font-face 3", "no face '3'; it has 'Bars JP' and 'Bars SC'");
    sandbox.refuses("bingo --font-face 2", "no font");
}

#[test]
fn a_fonts_licence_decides_how_it_is_embedded() {
    let sandbox = with_fonts();
    let with_rights = |rights: u16| {
        let mut font = sandbox.bytes("variable.ttf");
        let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
        let table = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize;
        font[table + 8..table + 10].copy_from_slice(&rights.to_be_bytes());
        sandbox.write("own.ttf", font);
        "bingo --seed s --font own.ttf --title 日 -o a.pdf"
    };
    sandbox.refuses(with_rights(0x0002), "forbids embedding");
    sandbox.refuses(with_rights(0x0208), "only its bitmaps");
    let [subset, whole] = [0x0008, 0x0108].map(|rights| {
        sandbox.ok(with_rights(rights));
        assert_eq!(bar(&sandbox, "a.pdf", "日"), 310);
        let pdf = String::from_utf8_lossy(&sandbox.bytes("a.pdf")).into_owned();
        let length = pdf.rsplit("/Length1 ").next().unwrap().split('/').next().unwrap();
        (pdf.contains("+OrganisersFont"), length.parse::<usize>().unwrap())
    });
    assert!(subset.0 && !whole.0 && whole.1 > subset.1, "{subset:?} {whole:?}");
}

#[test]
fn hindi_copies_in_its_own_order_from_the_glyphs_alone() {
    for title in ["दिवाली तम्बोला", "क्रिसमस की शुभकामनाएँ", "वार्षिक कार्यक्रम"]
    {
        let sandbox = Sandbox::after(&format!("bingo --title '{title}' -o a.pdf"));
        assert!(sandbox.pages("a.pdf")[0].text().contains(title), "{title}");
    }
}

#[test]
fn thai_breaks_between_its_words() {
    let (sandbox, words) = (with_fonts(), ["โรงเรียน", "ภาษา", "ไทย", "ประเทศ", "การ", "แข่งขัน"]);
    let title = words.concat().repeat(5);
    for paper in ["a4", "a5", "letter", "180x297mm"] {
        sandbox.ok(&format!("sudoku --seed s --font variable.ttf --title {title} --paper {paper} -o a.pdf"));
        let page = sandbox.pages("a.pdf").remove(0);
        let thai: Vec<_> = page.glyphs.iter().filter(|glyph| !glyph.text.is_ascii()).collect();
        let lines: Vec<_> = thai.chunk_by(|a, b| b.at.x > a.at.x - a.size * 2.0).collect();
        assert!(lines.len() > 1);
        for line in lines {
            let text: String = line.iter().map(|glyph| glyph.text.as_str()).collect();
            assert!(words.iter().any(|word| text.starts_with(word)), "{paper}: {text}");
        }
    }
}
