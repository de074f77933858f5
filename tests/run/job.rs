//! The library's one call, field by field, against the command.

use std::io;

use gridpress::bingo::{Columns, Sheet};
use gridpress::sudoku::{Level, Recipe, Size, Symmetry};
use gridpress::{ErrorKind, Format, Job};

use crate::support::Sandbox;

fn bingo() -> Job {
    Job::bingo("job".parse().unwrap(), Columns::OneToTen, 2)
}

fn sudoku() -> Job {
    Job::sudoku("job".parse().unwrap(), Recipe::puzzle(Size::Six, Level::Hard, Symmetry::Mirror).unwrap(), 3)
}

fn changed(mut job: Job, change: fn(&mut Job)) -> Job {
    change(&mut job);
    job
}

#[test]
fn every_field_does_what_its_flag_does() {
    const BINGO: &str = "bingo --columns 1-10 -n 2";
    const SUDOKU: &str = "sudoku --size 6 --difficulty hard --symmetry mirror -n 3";
    let solved = Job::sudoku("job".parse().unwrap(), Recipe::solved(Size::Four), 2);
    let cases = [
        (bingo(), BINGO, ""),
        (sudoku(), SUDOKU, ""),
        (solved, "sudoku --size 4 --solved -n 2", ""),
        (changed(bingo(), |job| job.seed = "other".parse().unwrap()), BINGO, "--seed other"),
        (changed(bingo(), |job| job.start = 41), BINGO, "--start 41"),
        (changed(sudoku(), |job| job.count = 5), SUDOKU, "-n 5"),
        (changed(bingo(), |job| job.template = Some("Color".into())), BINGO, "--template colour"),
        (changed(bingo(), |job| job.template = Some("footer = 'Mine'".into())), BINGO, "--footer Mine"),
        (changed(sudoku(), |job| job.title = Some("Fête".into())), SUDOKU, "--title Fête"),
        (changed(bingo(), |job| job.subtitle = Some("Roof".into())), BINGO, "--subtitle Roof"),
        (changed(bingo(), |job| job.paper = Some("a5".parse().unwrap())), BINGO, "--paper a5"),
        (changed(bingo(), |job| job.show_seed = Some(false)), BINGO, "--hide-seed"),
        (changed(sudoku(), |job| job.solutions = Some(false)), SUDOKU, "--solutions none"),
        (changed(bingo(), |job| job.format = Format::Csv), BINGO, "--format csv"),
        (changed(sudoku(), |job| job.format = Format::Json), SUDOKU, "--format json"),
        (changed(sudoku(), |job| job.format = Format::Lines), SUDOKU, "--format lines"),
        (
            changed(bingo(), |job| (job.format, job.padding) = (Format::Double, 3)),
            BINGO,
            "--format double --padding 3",
        ),
        (
            changed(bingo(), |job| (job.format, job.show_seed) = (Format::Oneliner, Some(true))),
            BINGO,
            "--format oneliner --show-seed",
        ),
        (
            changed(sudoku(), |job| (job.format, job.solutions) = (Format::Plain, Some(true))),
            SUDOKU,
            "--format plain --solutions back",
        ),
    ];
    let (sandbox, mut outputs) = (Sandbox::new(), Vec::new());
    for (job, command, flags) in cases {
        let ran = sandbox.command(&format!("{command} --seed job -o - {flags}")).output().unwrap();
        let mut rendered = Vec::new();
        let fingerprint = job.render(&mut rendered).unwrap();
        assert!(rendered == ran.stdout, "{command} {flags}");
        assert!(
            String::from_utf8(ran.stderr).unwrap().contains(&fingerprint.to_string()),
            "{command} {flags}"
        );
        assert!(!outputs.contains(&rendered), "{flags} changed nothing");
        outputs.push(rendered);
    }
}

#[test]
fn a_refusal_has_its_kind_and_a_hint_without_flags_and_writes_nothing() {
    for (job, kind, message, hint) in [
        (changed(bingo(), |job| job.count = 0), ErrorKind::Input, "sheets are counted from 1", "at least 1"),
        (
            changed(sudoku(), |job| job.count = 0),
            ErrorKind::Input,
            "puzzles are counted from 1",
            "at least 1",
        ),
        (
            changed(sudoku(), |job| job.start = 10_000),
            ErrorKind::Limit,
            "limit of 10,000",
            "another run seed",
        ),
        (changed(bingo(), |job| job.count = 100_001), ErrorKind::Limit, "100,001 pages", "several runs"),
        (
            changed(bingo(), |job| job.title = Some("喜".into())),
            ErrorKind::Layout,
            "U+559C",
            "a font that has it",
        ),
        (
            changed(bingo(), |job| job.paper = Some("60x60".parse().unwrap())),
            ErrorKind::Layout,
            "no room",
            "larger paper",
        ),
        (
            changed(bingo(), |job| job.template = Some("titel = ''".into())),
            ErrorKind::Input,
            "line 1: unknown key",
            "'title'",
        ),
        (
            changed(bingo(), |job| (job.format, job.padding) = (Format::Lines, 101)),
            ErrorKind::Limit,
            "padding of 101",
            "smaller padding",
        ),
    ] {
        let mut out = Vec::new();
        let error = job.render(&mut out).unwrap_err();
        assert_eq!((error.kind(), out.len()), (kind, 0), "{error}");
        assert!(error.to_string().contains(message), "{error}");
        assert!(error.hint().is_some_and(|own| own.contains(hint) && !own.contains("--")), "{error:?}");
    }
}

#[test]
fn text_has_no_use_for_a_template_and_a_full_writer_is_an_error() {
    let job =
        changed(bingo(), |job| (job.format, job.template) = (Format::Csv, Some("not a template".into())));
    assert_eq!(job.render(io::sink()).unwrap(), bingo().render(io::sink()).unwrap());
    for job in [job, bingo()] {
        assert_eq!(job.render(&mut [0; 10][..]).unwrap_err().kind(), ErrorKind::Io);
    }
}

#[test]
fn a_ticket_gives_its_numbers_by_row_and_by_cell() {
    let ticket = Sheet::from_seed("B1-00T6-CY3D-F3KZ-Y3V5".parse().unwrap()).unwrap().tickets()[0];
    assert_eq!(ticket.rows(), [[16, 41, 61, 70, 83], [4, 25, 49, 73, 85], [8, 27, 30, 59, 79]]);
    assert_eq!(ticket.cells()[0], [None, Some(16), None, None, Some(41), None, Some(61), Some(70), Some(83)]);
}
