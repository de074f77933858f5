use crate::support::reader::Raster;
use crate::support::{Sandbox, count};

#[test]
fn each_page_is_a_file_with_the_list_and_record_beside_them() {
    let sandbox = Sandbox::new();
    sandbox
        .ok("bingo -n 10 --seed s --organiser-pack --dpi 20 -o a.png")
        .says("a-01.png and 9 more (10 pages)");
    let images = (1..=10).map(|page| format!("a-{page:02}.png"));
    let others = ["a.organiser.pdf", "a.run.toml", "a.seeds.csv"].map(String::from);
    assert_eq!(sandbox.names(), Vec::from_iter(images.chain(others)));
    sandbox.ok("verify a.seeds.csv").says("VERIFIED");
    sandbox.ok("reprint a.run.toml --pages 3 --dpi 20 -o third.png");
    assert!(sandbox.bytes("third.png") == sandbox.bytes("a-03.png"));
}

#[test]
fn every_command_that_makes_pages_makes_images() {
    let sandbox = Sandbox::after("bingo -o a.pdf");
    sandbox.copy_in("fixtures/puzzles.txt");
    for (name, command) in [
        ("bingo", "bingo"),
        ("sudoku", "sudoku --solutions none"),
        ("solve", "solve puzzles.txt --solutions none --per-page 6 --paper a3"),
        ("show", "show 1-2 --list a.seeds.csv"),
        ("reprint", "reprint a.run.toml"),
        ("winners", "winners --list a.seeds.csv --called '5 3 9'"),
    ] {
        sandbox.ok(&format!("{command} --format svg -o {name}"));
        sandbox.ok(&format!("{command} --dpi 30 -o {name}.png --force"));
        let first = |extension: &str| {
            let is_it = |file: &String| file.starts_with(name) && file.ends_with(extension);
            sandbox.bytes(&sandbox.names().into_iter().find(is_it).unwrap())
        };
        assert!(first(".svg").starts_with(b"<svg") && count(&first(".svg"), "<text") == 0, "{command}");
        assert!(Raster::read(&first(".png")).darkness() > 0.005, "{command}");
    }
}

#[test]
fn a_png_has_the_papers_size_and_black_pages_are_grey() {
    let sandbox = Sandbox::after("bingo --paper letter -o a.png");
    let Raster { width, height, channels, dpi, .. } = Raster::read(&sandbox.bytes("a.png"));
    assert_eq!((width, height, channels, dpi), (2550, 3300, 1, 300));
    sandbox.ok("bingo --template colour --paper letter --dpi 50 -o b.png");
    let Raster { width, channels, dpi, .. } = Raster::read(&sandbox.bytes("b.png"));
    assert_eq!((width, channels, dpi), (425, 3, 50));
}

#[test]
fn a_title_is_never_markup() {
    let sandbox = Sandbox::new();
    let svg = sandbox.ok("bingo --title '</title><script>&' --format svg -o -").out;
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>") && !svg.contains("<script"));
    sandbox.ok("bingo --title '</rdf:li><b>' -o a.pdf");
    assert_eq!(count(&sandbox.bytes("a.pdf"), "&lt;/rdf:li&gt;&lt;b&gt;"), 1);
}

#[test]
fn images_are_replaced_only_by_the_same_tickets_and_stale_ones_are_never_left() {
    for flags in ["-o a.svg", "--dpi 20 -o a.png"] {
        let sandbox = Sandbox::after(&format!("bingo -n 3 --seed one {flags}"));
        sandbox.ok(&format!("bingo -n 3 --seed one --title New {flags}"));
        sandbox.refuses(&format!("bingo -n 2 --seed two {flags}"), "is not of this run");
        sandbox.refuses(&format!("bingo -n 2 --seed two --force {flags}"), "would lie among the new tickets");
        sandbox.ok(&format!("bingo -n 3 --seed two --force {flags}"));
    }
}

#[test]
fn the_next_run_clears_away_or_finishes_the_images_of_a_killed_one() {
    for was_renaming in [false, true] {
        let sandbox = Sandbox::after("bingo --seed s --split -o a.svg");
        for hidden in [".a-2.svg.partial", "a/.7-Asha.svg.partial", ".about-2.svg.partial"] {
            sandbox.write(hidden, "whole");
        }
        if was_renaming {
            sandbox.write(".a.unfinished", "");
        }
        sandbox.ok("bingo --seed s --split -o a.svg");
        let hidden =
            |names: Vec<String>| Vec::from_iter(names.into_iter().filter(|name| name.starts_with('.')));
        assert!(
            hidden(sandbox.names()) == [".about-2.svg.partial"] && hidden(sandbox.names_in("a")).is_empty()
        );
        assert_eq!(["a-2.svg", "a/7-Asha.svg"].map(|name| sandbox.path(name).exists()), [was_renaming; 2]);
    }
}

#[test]
fn a_job_of_one_page_can_be_an_image() {
    let mut job = gridpress::Job::bingo("job".parse().unwrap(), gridpress::bingo::Columns::OneToNine, 1);
    (job.format, job.title) = (gridpress::Format::Svg, Some("Fete".into()));
    let mut svg = Vec::new();
    job.render(&mut svg).unwrap();
    assert_eq!(count(&svg, "<title>Fete</title>"), 1);
    job.count = 2;
    assert!(job.render(&mut svg).unwrap_err().to_string().contains("2 pages make as many images"));
}

#[test]
fn more_images_than_may_be_open_at_once_are_written() {
    let sandbox = Sandbox::after("bingo -n 300 -o a.svg");
    assert_eq!(sandbox.names().len(), 302);
}

#[test]
fn what_images_cannot_be_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.refuses("bingo -n 2 --format svg -o -", "2 pages make as many images");
    sandbox.refuses("bingo --dpi 150 -o a.pdf", "only a PNG");
    sandbox.refuses("bingo --dpi 5000 -o a.png", "outside the limit of 10 to 1200");
    sandbox.refuses("bingo --dpi 1200 --paper a3 -o a.png", "the limit is 150 megapixels");
    sandbox.refuses("bingo -n 10001 -o a.png", "10,001 files");
    sandbox.refuses("bingo -n 1000000 --split -o a.pdf", "6,000,000 files");
    assert!(sandbox.names().is_empty());
}
