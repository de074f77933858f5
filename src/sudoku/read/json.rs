//! Puzzles in JSON, however it is laid out: as text, as cells or rows of cells, or under a "puzzle" key.

use serde::Deserialize;
use serde_json::Value;

use super::solutions::without_full_grids;
use super::{Reading, read_lines};
use crate::sudoku::{CageJson, Grid, RulesJson, RulesText};
use crate::{Error, Result};

/// As we write it. A million of these take far less memory than as values.
#[derive(Deserialize)]
struct JsonPuzzle {
    puzzle: String,
    variant: Option<String>,
    regions: Option<String>,
    cages: Option<Vec<CageJson>>,
}

/// `None` if `text` is not JSON that has a puzzle.
pub fn read(text: &str) -> Option<Vec<Reading>> {
    if !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let mut finder = LineFinder { rest: text, line: 1 };
    let mut readings = Vec::new();
    match serde_json::from_str::<Vec<JsonPuzzle>>(text) {
        Ok(objects) => objects.into_iter().for_each(|JsonPuzzle { puzzle, variant, regions, cages }| {
            let puzzle = named(&puzzle).and_then(|grid| ruled(grid, RulesJson { variant, regions, cages }));
            readings.push(Reading { line: finder.line_of("\"puzzle\""), puzzle })
        }),
        Err(_) => readings = in_value(&serde_json::from_str(text).ok()?, &mut finder),
    }
    (!readings.is_empty()).then_some(readings)
}

/// Text that is said to be a puzzle, and so is an error if it is none.
fn named(text: &str) -> Result<Grid> {
    text.parse().or_else(|error| read_lines(text).0.pop().map_or(Err(error), |reading| reading.puzzle))
}

fn ruled(grid: Grid, rules: RulesJson) -> Result<Grid> {
    RulesText::from(rules).if_meant().map_or(Ok(grid), |rules| grid.ruled_by(&rules))
}

/// Other programs have keys of these names too, and values of another type are taken to be theirs.
fn rules_in(object: &Value) -> Result<RulesJson> {
    let text = |name: &str| object[name].as_str().map(String::from);
    let numbered =
        Vec::<u8>::deserialize(&object["regions"]).ok().filter(|all| all.iter().all(|&own| own < 26));
    let lettered = numbered.map(|all| all.iter().map(|own| char::from(b'A' + own)).collect());
    let cages =
        object["cages"][0].is_object().then(|| Vec::deserialize(&object["cages"])).transpose().map_err(
            |_| {
                Error::input("its cages cannot be read")
                    .with_hint(r#"write each with whole numbers, like {"sum": 12, "cells": [0, 1, 9]}"#)
            },
        )?;
    Ok(RulesJson { variant: text("variant"), regions: text("regions").or(lettered), cages })
}

/// Whatever puzzles an object has are under the rules that stand beside them.
fn in_value(value: &Value, finder: &mut LineFinder) -> Vec<Reading> {
    let mut readings = grids_in(value, finder);
    for reading in
        readings.iter_mut().filter(|_| RulesText::NAMES.iter().any(|name| value.get(name).is_some()))
    {
        if let Ok(grid) = reading.puzzle {
            reading.puzzle = rules_in(value).and_then(|rules| ruled(grid, rules));
        }
    }
    readings
}

fn grids_in(value: &Value, finder: &mut LineFinder) -> Vec<Reading> {
    let at = |line: usize, puzzles: Vec<Result<Grid>>| {
        puzzles.into_iter().map(|puzzle| Reading { line, puzzle }).collect()
    };
    match value {
        // Short text may be a number or a date, which a line of its own would make a row.
        Value::String(text) if text.len() >= 16 => {
            let puzzles: Vec<_> = read_lines(text).0.into_iter().map(|reading| reading.puzzle).collect();
            let is_meant = text.len() >= 60 || puzzles.iter().any(Result::is_ok);
            if is_meant && !puzzles.is_empty() {
                at(finder.line_of(text.lines().next().unwrap_or_default()), puzzles)
            } else {
                Vec::new()
            }
        }
        Value::Array(elements) => match grid_of(elements) {
            Some(puzzle) => at(finder.line, vec![puzzle]),
            None => elements.iter().flat_map(|element| in_value(element, finder)).collect(),
        },
        Value::Object(members) => match members.get("puzzle") {
            Some(Value::String(text)) => at(finder.line_of("\"puzzle\""), vec![named(text)]),
            _ => {
                let inner: Vec<Reading> =
                    members.values().flat_map(|member| in_value(member, finder)).collect();
                let line = inner.first().map_or(1, |first| first.line);
                if inner.len() > 2 {
                    inner
                } else {
                    at(line, without_full_grids(inner.into_iter().map(|reading| reading.puzzle).collect()))
                }
            }
        },
        _ => Vec::new(),
    }
}

/// For an array of cells, of rows of cells, or of rows as text.
fn grid_of(elements: &[Value]) -> Option<Result<Grid>> {
    let cell = |value: &Value| match value {
        Value::Null => Some(".".to_owned()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if text.trim().is_empty() => Some(".".into()),
        Value::String(text) => Some(text.clone()).filter(|text| text.len() == 1),
        _ => None,
    };
    let row = |value: &Value| match value {
        Value::Array(cells)
            if (4..=25).contains(&cells.len()) && (cells.len() != 16 || elements.len() == 16) =>
        {
            Some(cells.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" "))
        }
        Value::String(text)
            if text.len() == elements.len()
                && !text.contains(' ')
                && text.contains(|c: char| !c.is_alphabetic()) =>
        {
            Some(text.clone())
        }
        _ => None,
    };
    let text = match elements.iter().map(cell).collect::<Option<Vec<_>>>() {
        Some(cells) if cells.len() >= 16 => cells.join(" "),
        _ if elements.len() >= 4 => elements.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"),
        _ => return None,
    };
    let mut readings = read_lines(&text).0;
    match readings.len() {
        1 => readings.pop().map(|reading| reading.puzzle),
        _ => Some(Err(Error::input("an array of cells is not a grid of a size from 4x4 to 16x16"))),
    }
}

/// Finds the lines of things in the order in which they stand. A parsed value does not know its own.
struct LineFinder<'a> {
    rest: &'a str,
    line: usize,
}

impl LineFinder<'_> {
    /// That of the last thing found, if `needle` is not close after it.
    fn line_of(&mut self, needle: &str) -> usize {
        const REACH: usize = 4096;
        if let Some(at) = self.rest[..self.rest.floor_char_boundary(REACH)].find(needle) {
            self.line += self.rest[..at].matches('\n').count();
            self.rest = &self.rest[at + needle.len()..];
        }
        self.line
    }
}
