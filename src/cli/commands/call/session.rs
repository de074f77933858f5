//! The loop of a night: read a line, obey it, show what came of it.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::commands::{self, HELP, HostCommand};
use super::input::HostInput;
use super::{answers, screen};
use crate::cli::console::{self, Console};
use crate::cli::exit::Exit;
use crate::diagnostic::{Cause, Front};
use crate::english::harmless;
use crate::input::is_blank;
use crate::paper::export::Format;
use crate::paper::export::text::{Drawing, harmless_json};
use crate::play::{Answer, Instruction, Night};
use crate::run::Warned;
use crate::{Error, ErrorKind};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(Clone, Copy)]
enum Manner {
    /// A person is typing, and the screen is drawn afresh.
    Terminal(Drawing),
    Lines(Drawing),
    Json,
}

pub struct Session<'a> {
    night: Night,
    log: &'a Path,
    manner: Manner,
    console: &'a Console,
    /// The last line, if it was held up as a likely slip.
    held_up: Option<String>,
}

impl<'a> Session<'a> {
    pub fn new(night: Night, log: &'a Path, format: Format, console: &'a Console) -> Result<Self> {
        let manner = match format {
            Format::Json => Manner::Json,
            _ if io::stdin().is_terminal() && io::stdout().is_terminal() => {
                Manner::Terminal(Drawing::new(format, 0)?)
            }
            _ => Manner::Lines(Drawing::new(format, 0)?),
        };
        Ok(Self { night, log, manner, console, held_up: None })
    }

    pub fn run(mut self) -> Result<Exit> {
        let is_at_a_terminal = matches!(self.manner, Manner::Terminal(_));
        answers::welcome(&self.night, self.log).iter().for_each(|line| self.console.say(line));
        if is_at_a_terminal {
            console::show(&format!("{}\n{}\n", screen::draw(&self.night), answers::next_step(&self.night)))?;
        }
        let mut input = HostInput::open(is_at_a_terminal)?;
        while let Some(line) = input.line()? {
            match line.and_then(|line| self.command(line.trim_matches(is_blank))) {
                Ok(None) => {}
                Ok(Some(HostCommand::Night(instruction))) => self.obey(instruction)?,
                Ok(Some(HostCommand::Help)) => self.show(&json!({ "event": "help", "text": HELP }), HELP)?,
                Ok(Some(HostCommand::Quit)) => {
                    self.show(&json!({ "event": "quit" }), "")?;
                    break;
                }
                Err(error) => self.refuse(&error)?,
            }
        }
        if is_at_a_terminal {
            answers::farewell(&self.night, self.log).iter().for_each(|line| self.console.say(line));
        }
        Ok(Exit::Yes)
    }

    /// `None` for a line that says nothing. At a terminal, a slip of the finger must not cost a player a prize.
    fn command(&mut self, line: &str) -> crate::Result<Option<HostCommand>> {
        let is_insisted_on = self.held_up.take().is_some_and(|last| last == line);
        if !matches!(self.manner, Manner::Terminal(_)) {
            return (!line.is_empty()).then(|| commands::read(line, &self.night)).transpose();
        }
        let command = if line.is_empty() {
            HostCommand::Night(Instruction::Draw)
        } else {
            commands::read(line, &self.night)?
        };
        // Someone is there to show the seal, and to ask the room for words.
        if matches!(command, HostCommand::Night(Instruction::Raffle { .. }))
            && self.night.raffle_state().is_none()
        {
            return Ok(Some(HostCommand::Night(Instruction::SealRaffle)));
        }
        // Enter and a bare ball come so often that giving one twice says nothing.
        let in_words = match &command {
            HostCommand::Night(Instruction::Draw) if !self.night.is_manual() => Some("draw".to_owned()),
            HostCommand::Night(Instruction::Call(ball)) if self.night.is_manual() && ball == line => {
                Some(format!("call {ball}"))
            }
            _ => None,
        };
        if let Some((claim, in_words)) = self.night.waiting_claim(None).zip(in_words) {
            if line.eq_ignore_ascii_case("draw") {
                return Ok(Some(command));
            }
            let hint = format!("type `award`, or `{in_words}` to go on without");
            self.held_up = Some(in_words);
            return Err(Error::input(claim).with_hint(hint));
        }
        if let HostCommand::Night(instruction) = &command
            && let Some(risk) = self.night.risk_of(instruction).filter(|_| !is_insisted_on)
        {
            self.held_up = Some(line.into());
            let again = if line.is_empty() { "press Enter again" } else { "type it again" };
            return Err(Error::input(risk).with_hint(format!("{again} if you mean it")));
        }
        Ok(Some(command))
    }

    fn obey(&mut self, instruction: Instruction) -> Result<()> {
        let Warned { result, warnings } = self.night.obey(self.console.world(), instruction);
        match result {
            Ok(answer) => self.answer(&answer)?,
            // The lines that a script sends next rest on this one. A person can free the disk and try again.
            Err(error)
                if error.cause() == Some(Cause::StepNotSaved)
                    && !matches!(self.manner, Manner::Terminal(_)) =>
            {
                self.show(&json_of(&error), "")?;
                return Err(error.into());
            }
            Err(error) => self.refuse(&error)?,
        }
        warnings.iter().for_each(console::warn_of);
        Ok(())
    }

    fn answer(&self, answer: &Answer) -> Result<()> {
        console::show(&match (self.manner, answer) {
            (Manner::Json, _) => harmless_json(&answers::json(answer)?) + "\n",
            (Manner::Lines(_), Answer::Board { .. }) => screen::draw(&self.night),
            (Manner::Lines(drawing), _) => answers::text(answer, &self.night, drawing),
            (Manner::Terminal(drawing), _) => {
                let (text, next) = (
                    screen::wrapped(&answers::text(answer, &self.night, drawing)),
                    answers::next_step(&self.night),
                );
                match answer {
                    Answer::Sold { .. }
                    | Answer::Return { .. }
                    | Answer::Void { .. }
                    | Answer::Unvoid { .. }
                    | Answer::List { .. }
                    | Answer::Note { .. } => text,
                    Answer::Mix { .. } if self.night.raffle_state().is_some() => format!("{text}{next}\n"),
                    // A card of words can push the verdict off the top of the screen.
                    Answer::Check(_) if self.night.deal().balls().is_none() => {
                        format!(
                            "{CLEAR_SCREEN}{text}{}{next}\n",
                            screen::wrapped(&harmless(&self.night.describe(answer)))
                        )
                    }
                    Answer::Check(_)
                    | Answer::End(_)
                    | Answer::Abandon(_)
                    | Answer::Seal { .. }
                    | Answer::Raffle(_)
                    | Answer::Unclaimed(_) => {
                        format!("{CLEAR_SCREEN}{text}{next}\n")
                    }
                    Answer::Start(_) | Answer::Call(_) | Answer::Mix { .. } | Answer::Board { .. } => {
                        format!("{CLEAR_SCREEN}{}\n{next}\n", screen::draw(&self.night))
                    }
                    Answer::Undo(_)
                    | Answer::Tick { .. }
                    | Answer::Out { .. }
                    | Answer::In { .. }
                    | Answer::Award(_)
                    | Answer::Skip { .. }
                    | Answer::Reopen { .. } => {
                        format!("{CLEAR_SCREEN}{}\n{text}{next}\n", screen::draw(&self.night))
                    }
                }
            }
        })
    }

    fn show(&self, json: &serde_json::Value, text: &str) -> Result<()> {
        match self.manner {
            Manner::Json => console::show(&(harmless_json(&json.to_string()) + "\n")),
            Manner::Terminal(_) | Manner::Lines(_) => console::show(text),
        }
    }

    fn refuse(&self, error: &Error) -> Result<()> {
        if !matches!(self.manner, Manner::Json) {
            console::error(&error.diagnostic().message(Front::Command), &hint_of(error));
        }
        self.show(&json_of(error), "")
    }
}

fn hint_of(error: &Error) -> String {
    let usual =
        if error.kind() == ErrorKind::Io { "check the file's name" } else { "`help` lists the commands" };
    error.diagnostic().hint(Front::Command).unwrap_or(usual).into()
}

fn json_of(error: &Error) -> serde_json::Value {
    json!({ "event": "error", "message": error.diagnostic().message(Front::Command), "hint": hint_of(error) })
}
