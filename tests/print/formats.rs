use crate::support::{Sandbox, rows, ticket};

#[test]
fn text_formats_look_as_they_should() {
    let sandbox = Sandbox::new();
    let lines = [
        "bingo --seed demo --format oneliner --show-seed",
        "show 1-2 --list a.seeds.csv --format lines",
        "show 1-2 --list a.seeds.csv --format double --padding 0 --show-seed",
        "show 1-2 --list a.seeds.csv --format plain --padding 0",
        "show 1-2 --list a.seeds.csv --format json",
        "show B1-00T6-CY3D-F3KZ-Y3V5 --format csv",
        "sudoku --seed demo --solved --format lines",
        "sudoku --seed demo --size 6 --format double --show-seed",
        "sudoku --seed demo --size 4 --format lines --padding 3",
        "sudoku --seed demo --size 4 -n 2 --format plain --padding 0 --solutions back",
        "sudoku --seed demo --size 4 -n 2 --format oneliner --solutions together --show-seed",
        "sudoku --seed demo --size 4 --format csv",
        "sudoku --seed demo --size 4 --format json",
    ];
    sandbox.ok("bingo --seed demo --books 1 --games 2 -o a.pdf");
    let all = lines.map(|line| format!("$ gridpress {line}\n{}", sandbox.ok(line).out)).join("\n");
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("text-formats", all);
    });
}

#[test]
fn json_has_an_object_for_each_row_of_the_list() {
    let sandbox = Sandbox::after("bingo -n 3 --seed s -o a.pdf");
    assert_eq!(sandbox.ok("bingo -n 3 --seed s --format CSV").out, sandbox.text("a.seeds.csv"));
    let json = sandbox.ok("bingo -n 3 --seed s --format json").json();
    let listed = rows(&sandbox.text("a.seeds.csv"));
    assert_eq!(json.as_array().unwrap().len(), listed.len());
    for (object, row) in json.as_array().unwrap().iter().zip(&listed) {
        let [top, middle, bottom] = ticket(row);
        let expected = serde_json::json!({
            "serial": row["serial"], "seed": row["seed"], "book": null, "game": 1,
            "top": top, "middle": middle, "bottom": bottom, "run": row["run"],
        });
        assert_eq!(*object, expected);
    }
}

#[test]
fn the_extension_chooses_the_format() {
    let sandbox = Sandbox::new();
    for (name, start) in [("a.txt", "BWXV-0001-1\n┏"), ("b.CSV", "serial,"), ("c.json", "[\n")] {
        sandbox.ok(&format!("bingo --seed demo -o {name}"));
        assert!(sandbox.text(name).starts_with(start));
    }
    assert!(sandbox.ok("bingo -o -").out.starts_with("%PDF-"));
    sandbox.ok("sudoku --solutions separate -o d.txt");
    assert_eq!(
        sandbox.names().join(" "),
        "a.run.toml a.seeds.csv a.txt b.CSV b.run.toml c.json c.run.toml c.seeds.csv d.solutions.txt d.txt"
    );
    sandbox.ok("verify b.run.toml").says("b.CSV").says("VERIFIED");
    sandbox.refuses("bingo -o a.docx", "names no format");
}
