//! The host's lines: from a terminal, with editing, or from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::input::{decoded, limits};
use crate::{Error, Result};

pub enum HostInput {
    /// With the lines of a paste that are yet to be obeyed.
    Terminal(Box<DefaultEditor>, VecDeque<String>),
    Pipe(Box<dyn BufRead>),
}

impl HostInput {
    pub fn open(is_at_a_terminal: bool) -> Result<Self> {
        if is_at_a_terminal {
            return Ok(Self::Terminal(
                DefaultEditor::new().map_err(io::Error::other)?.into(),
                VecDeque::new(),
            ));
        }
        // A byte order mark takes three bytes to tell, and a script may wait for its answer after two.
        let mut pipe = io::stdin().lock();
        Ok(Self::Pipe(if pipe.fill_buf()?.len() < 3 {
            Box::new(pipe)
        } else {
            Box::new(BufReader::new(decoded(pipe)))
        }))
    }

    /// `None` at the end, or after Ctrl-C. The inner error spoils only its own line.
    pub fn line(&mut self) -> Result<Option<Result<String>>> {
        match self {
            Self::Terminal(_, pasted) if !pasted.is_empty() => Ok(pasted.pop_front().map(Ok)),
            Self::Terminal(editor, pasted) => match editor.readline("> ") {
                Ok(text) => {
                    editor.add_history_entry(&text).map_err(io::Error::other)?;
                    pasted.extend(text.lines().filter(|line| !line.trim().is_empty()).map(String::from));
                    Ok(Some(Ok(pasted.pop_front().unwrap_or_default())))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(Err(not_utf8())))
                }
                Err(error) => Err(io::Error::other(error).into()),
            },
            Self::Pipe(pipe) => {
                let mut line = Vec::new();
                if pipe.take(limits::LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?
                    <= limits::LINE_BYTES
                    || line.ends_with(b"\n")
                {
                    return Ok((!line.is_empty()).then(|| String::from_utf8(line).map_err(|_| not_utf8())));
                }
                pipe.skip_until(b'\n')?;
                let message =
                    format!("the line is longer than the limit of {} KB", limits::LINE_BYTES / 1024);
                Ok(Some(Err(Error::limit(message).with_hint("give one command a line"))))
            }
        }
    }
}

fn not_utf8() -> Error {
    Error::input("the line is not UTF-8").with_hint("set the terminal or the script to UTF-8")
}
