//! An array of objects with a "puzzle" key, as we write it or as a JSON tool lays it out again.

use serde::Deserialize;

use super::Reading;

#[derive(Deserialize)]
struct JsonPuzzle {
    puzzle: String,
}

/// `None` if `text` is anything else.
pub fn read(text: &str) -> Option<Vec<Reading>> {
    let objects: Vec<JsonPuzzle> = serde_json::from_str(text).ok()?;
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains("\"puzzle\""));
    let reading = |object: JsonPuzzle| Reading {
        line: lines.next().map_or(1, |(number, _)| number),
        puzzle: object.puzzle.parse(),
    };
    Some(objects.into_iter().map(reading).collect())
}
