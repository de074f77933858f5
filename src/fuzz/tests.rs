//! Feeds every target damaged samples.

use rayon::prelude::*;

use super::*;

fn samples(target: &str) -> Vec<&'static [u8]> {
    match target {
        "seed" => vec![b"B1-00T6-CY3D-F3KZ-Y3V5", b"B1-71F3-59G6-H928-R7XQ", b"W1-C656-50PP-5J4N-T1Q5-F701", b"V1-R2QH-VE0Y-4WW3-JY96"],
        "serial" => vec![b"1-80,95,99-", b"2-3"],
        "calls" => vec![
            b"5 23, 61;07 # lunch\n90",
            b"1. 45\n2. 12\n3. 7\n4.",
            b"Game 1\nCall,Time,Number\n1,19:30,49\n2,19:31,90\n3,,",
            include_bytes!("../../tests/fixtures/calls.xlsx"),
            include_bytes!("../../tests/fixtures/calls.ods"),
        ],
        "list" => vec![
            include_bytes!("../../tests/format-1/bingo.seeds.csv"),
            include_bytes!("../../tests/format-1/sudoku.seeds.csv"),
            include_bytes!("../../tests/format-2/words.seeds.csv"),
            include_bytes!("../../tests/format-2/cards.seeds.csv"),
            include_bytes!("../../tests/format-2/killer.seeds.csv"),
            include_bytes!("../../tests/format-2/jigsaw.seeds.csv"),
        ],
        "puzzles" => vec![
            include_bytes!("../../tests/fixtures/puzzles.txt"),
            include_bytes!("../../tests/fixtures/other-programs.txt"),
            br#"[{"a":[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]},"1.....2..3.....4"]"#,
        ],
        "variants" => include_str!("../../tests/fixtures/variants.txt").split("\n\n").map(str::as_bytes).collect(),
        "theme" => vec![include_bytes!("../../templates/themes/fete.toml"), include_bytes!("../../templates/themes/spring.toml")],
        "template" => vec![include_bytes!("../../templates/classic.toml"), include_bytes!("../../templates/paperback.toml")],
        "prizes" => vec![include_bytes!("../../templates/prizes/tambola.toml")],
        "patterns" => vec![include_bytes!("../../templates/prizes/patterns.toml")],
        "words" => vec![
            b"a\n*b\nc, d\n\"e\n#f\n7\nA\ng h\n-\n1. i",
            b"a,b,c,d,e,f,g,h,i",
            b"word,clue,x\na,b,c\n\"d, e\",f,g\nh,i,j\nk,l,m\nn\no\np\nq",
        ],
        "word-calls" => vec![b"Game 1\nice cream, Hello, world\n#1 fan\nCAF\xc3\x89\n1984", b"8 3 1", b"call,word\n1,ice\n2,3 + 4\n3,*"],
        "programme" => vec![include_bytes!("../../templates/programme.toml")],
        "guests" => vec![b"Asha Rao\n\"Rao, Dev\"\n=Zoe", b"Party\nFirst name;Surname;Tickets\nAsha;Rao;2\nDev;;\n"],
        "sales" => vec![b"Serial,Book,Name,Seller,Sold\n17-3,,\"Rao, Asha\",Dev,yes\n,1-4,,dev,x\n20-1 to 22-4,,,,y\nTotal", b"8-4\n9 to 12, 14"],
        "expenses" => vec!["Item,Amount,Income\nHall,\"£1,200.50\",\nTea,(50p),\nBar,,7\nTotal,1200,7".as_bytes()],
        "language" => vec![b"code = 'pl'\nseed = 'Ziarno'\ngame = 'Gra {n}'\nsheets = { few = '{n} a', other = '{n} b' }\n[colours]\nred = 'x'"],
        "record" => vec![
            include_bytes!("../../tests/format-1/bingo.run.toml"),
            include_bytes!("../../tests/format-1/sudoku.run.toml"),
            include_bytes!("../../tests/format-2/words.run.toml"),
            include_bytes!("../../tests/format-2/cards.run.toml"),
            include_bytes!("../../tests/format-2/series.run.toml"),
            include_bytes!("../../tests/format-2/killer.run.toml"),
include_bytes!("../../tests/format-3/fair.run.toml"),
        ],
        "log" => vec![include_bytes!("../../tests/format-1/night.log")],
        "logo" | "card-picture" => vec![
            include_bytes!("../../tests/fixtures/logo.png"),
            include_bytes!("../../tests/fixtures/turned.jpg"),
            include_bytes!("../../tests/fixtures/logo-cmyk-no-adobe-marker.jpg"),
        ],
        _ => vec![include_bytes!("../../tests/fixtures/hebrew.ttf"), include_bytes!("../../tests/fixtures/variable.ttf"), include_bytes!("../../tests/fixtures/collection.ttc")],
    }
}

fn damage(dice: &mut Dice, bytes: &mut Vec<u8>) {
    const SCRAPS: [&str; 16] = [
        "0",
        "9",
        "-",
        "\n",
        "\r",
        ",",
        "\"",
        " ",
        "#",
        "é",
        "\u{feff}",
        "4294967295",
        "1e308",
        "nan",
        "[",
        "┃",
    ];
    let at = dice.below(bytes.len() + 1);
    let end = bytes.len().min(at + *dice.pick(&[0, 1, 1, 2, 10, 200]));
    let new = match dice.below(5) {
        0 => Vec::new(),
        1 => vec![dice.below(256) as u8; end - at],
        2 => bytes[at..end].repeat(2),
        3 if dice.below(8) == 0 => return bytes.truncate(at),
        _ => dice.pick(&SCRAPS).as_bytes().into(),
    };
    bytes.splice(at..end, new);
}

#[test]
fn damaged_input_is_refused_or_survived() {
    let rounds =
        std::env::var("GRIDPRESS_FUZZ_ROUNDS").map_or(super::cases(1000), |rounds| rounds.parse().unwrap());
    TARGETS.into_par_iter().for_each(|(name, target)| {
        let (mut dice, samples) = (Dice::new(name), samples(name));
        samples.iter().for_each(|sample| target(sample).unwrap_or_else(|error| panic!("{name}: {error}")));
        let mut refused = 0;
        for _ in 0..rounds {
            let mut bytes = dice.pick(&samples).to_vec();
            (0..=dice.below(3)).for_each(|_| damage(&mut dice, &mut bytes));
            let outcome = std::panic::catch_unwind(|| target(&bytes).is_err());
            refused += usize::from(outcome.unwrap_or_else(|_| panic!("{name}: {}", bytes.escape_ascii())));
        }
        assert!(refused > 0, "{name} refused nothing");
    });
}
