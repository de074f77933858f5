//! The host's lines: from a terminal, with editing, or from a pipe.

use std::io::{self, BufRead, BufReader, Read};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::input::{as_utf8, limits};
use crate::{Error, Result};

pub enum HostInput {
    Terminal(Box<DefaultEditor>),
    Pipe(Box<dyn BufRead>),
}

impl HostInput {
    pub fn open(is_at_a_terminal: bool) -> Result<Self> {
        if is_at_a_terminal {
            return Ok(Self::Terminal(DefaultEditor::new().map_err(io::Error::other)?.into()));
        }
        // Decoding waits for several bytes, which a script may not send before it has its answer. So only UTF-16 is decoded.
        let mut pipe = io::stdin().lock();
        let is_utf16 =
            matches!(pipe.fill_buf()?, [0xfe | 0xff, 0xfe | 0xff, ..] | [0, 1..=127, ..] | [1..=127, 0, ..]);
        Ok(Self::Pipe(if is_utf16 { Box::new(BufReader::new(as_utf8(pipe)?)) } else { Box::new(pipe) }))
    }

    /// `None` at the end, or after Ctrl-C. The inner error spoils only its own line.
    pub fn line(&mut self) -> Result<Option<Result<String>>> {
        match self {
            Self::Terminal(editor) => match editor.readline("> ") {
                Ok(line) => {
                    editor.add_history_entry(&line).map_err(io::Error::other)?;
                    Ok(Some(Ok(line)))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(Err(not_utf8())))
                }
                Err(error) => Err(io::Error::other(error).into()),
            },
            Self::Pipe(pipe) => Ok(piped_line(pipe)?.map(|bytes| match bytes.len() > limits::LINE_BYTES {
                true => Err(Error::limit(format!(
                    "the line is longer than the limit of {} KB",
                    limits::LINE_BYTES / 1024
                ))
                .with_hint("give one command a line")),
                false => String::from_utf8(bytes).map_err(|_| not_utf8()),
            })),
        }
    }
}

fn not_utf8() -> Error {
    Error::input("the line is not UTF-8").with_hint("set the terminal or the script to UTF-8")
}

/// It ends at `\n` or `\r`. Past the limit, one more byte is kept.
fn piped_line(pipe: &mut dyn BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    for byte in pipe.bytes() {
        match byte? {
            b'\n' | b'\r' => return Ok(Some(line)),
            byte if line.len() <= limits::LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
