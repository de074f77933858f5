//! Whether a log is whole, keeps the rules, and agrees with what the room saw.

mod wording;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::journal::torn_line;
use super::played::PlayedRound;
use super::raffle::Raffle;
use super::replay::{Evening, LogRequest, read_log, walk};
use crate::bingo::{CopiedSha, Sha, mix_of};
use crate::diagnostic::Diagnostic;
use crate::english::quoted;
use crate::language::Language;
use crate::play::log::{ReadLine, ReadLog, Step};
use crate::run::evidence::Proof;
use crate::run::files::name_of;
use crate::run::task::Task;
use crate::seed::Fingerprint;
use crate::{Error, ErrorKind, Result};

/// What was photographed or signed on the night.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Witnesses {
    pub seals: Vec<CopiedSha>,
    /// The room's words: for each of the seals in turn, or with no seal, of any round.
    pub words: Vec<String>,
    pub heads: Vec<CopiedSha>,
}

#[derive(Debug, Default)]
pub struct VerifiedLog {
    pub name: String,
    pub runs: Vec<Proof>,
    /// Empty if the log breaks its chain or the rules of the draw.
    pub rounds: Vec<VerifiedRound>,
    /// Those that were drawn.
    pub raffles: Vec<VerifiedRaffle>,
    pub head: Option<Sha>,
    /// How many lines come after the latest head that was given; `None` if none was.
    pub lines_unwitnessed: Option<usize>,
    pub problems: Vec<String>,
    pub doubts: Vec<Diagnostic>,
    /// Why the verdicts and awards could not be held against the lists.
    pub unchecked: Option<Error>,
    pub fingerprints: Vec<Fingerprint>,
}

#[derive(Debug)]
pub struct VerifiedRound {
    pub round: u32,
    pub attempt: u32,
    pub game: u32,
    pub calls: u8,
    pub taken_back: usize,
    pub claims: usize,
    pub awards: usize,
    pub seal: Sha,
    pub is_seal_witnessed: bool,
    pub words: Option<String>,
    /// `None` while the round is open.
    pub secret: Option<Sha>,
    pub abandoned: Option<String>,
    pub is_manual: bool,
    pub is_unproved: bool,
    /// Whether it was ended, not abandoned, with none of its prizes given.
    pub gave_nothing: bool,
}

#[derive(Debug)]
pub struct VerifiedRaffle {
    pub entries: usize,
    /// "Book 17", and so on.
    pub winners: Vec<String>,
    pub seal: Sha,
    pub is_seal_witnessed: bool,
    pub words: Option<String>,
    pub secret: Sha,
}

impl Witnesses {
    pub fn is_empty(&self) -> bool {
        self.seals.is_empty() && self.words.is_empty() && self.heads.is_empty()
    }

    fn problems_in(&self, history: &History, lines: &[ReadLine]) -> Vec<String> {
        let mut problems = Vec::new();
        let rounds =
            history.rounds.iter().map(|own| (format!("round {}", own.number()), own.draw.seal(), &own.words));
        let raffles = history.raffles.iter().map(|own| ("the raffle".into(), own.draw.seal(), &own.words));
        let draws = Vec::from_iter(rounds.chain(raffles));
        let has =
            |own: &Option<String>, words: &str| mix_of(own.as_deref().unwrap_or_default()) == mix_of(words);
        for (index, seal) in self.seals.iter().enumerate() {
            match (draws.iter().find(|draw| seal.is_of(draw.1)), self.words.get(index)) {
                (None, _) => problems.push(format!(
                    "no round has the seal {seal}: it was miscopied, or the log was rewritten or cut short"
                )),
                (Some((name, _, own)), Some(words)) if !has(own, words) => {
                    problems.push(format!("{name} was not mixed with {}", quoted(words)))
                }
                (Some(_), _) => {}
            }
        }
        let unused = self
            .words
            .iter()
            .filter(|words| self.seals.is_empty() && !draws.iter().any(|draw| has(draw.2, words)));
        problems.extend(unused.map(|words| format!("no round was mixed with {}", quoted(words))));
        let strange = self.heads.iter().filter(|head| !lines.iter().any(|line| head.is_of(line.hash)));
        problems.extend(strange.map(|head| {
            format!("no line has the head {head}: it was miscopied, or the log was rewritten or cut short")
        }));
        problems
    }
}

pub fn verify_log(task: &mut Task, request: &LogRequest, witnesses: &Witnesses) -> Result<VerifiedLog> {
    if !witnesses.seals.is_empty() && ![0, witnesses.seals.len()].contains(&witnesses.words.len()) {
        return Err(Error::input("it is not clear which words go with which seal")
            .with_hint("give words for each seal, in the same order, or for none"));
    }
    let ReadLog { lines, fault, torn } = read_log(task.world, &request.log)?;
    let mut verified = VerifiedLog { name: name_of(&request.log), ..VerifiedLog::default() };
    match torn {
        Some(torn) if torn.looks_edited => verified.problems.push(format!("line {} is damaged", torn.number)),
        Some(torn) => verified.doubts.push(torn_line(&request.log, torn.number, None)),
        None => {}
    }
    let history = match fault.map_or_else(|| walk(&lines, |_, _| Ok(())), Err) {
        Ok(history) => history,
        Err(fault) => {
            verified.problems.push(fault.to_string());
            return Ok(verified);
        }
    };
    verified.problems.extend(witnesses.problems_in(&history, &lines));
    verified.lines_unwitnessed =
        lines.iter().rev().position(|line| witnesses.heads.iter().any(|head| head.is_of(line.hash)));
    verified.head = Some(history.head);
    verified.rounds = history.rounds.iter().map(|round| VerifiedRound::new(round, witnesses)).collect();
    verified.raffles =
        history.raffles.iter().filter_map(|raffle| VerifiedRaffle::new(raffle, witnesses)).collect();
    verified.fingerprints = history.runs().map(|run| run.fingerprint).collect();
    // A signed head covers the fingerprints that are logged before it, as surely as a printed page does.
    let mut request = request.clone();
    if let Some(signed) =
        verified.lines_unwitnessed.and_then(|after| walk(&lines[..lines.len() - after], |_, _| Ok(())).ok())
    {
        request.evidence.fingerprints.extend(signed.runs().map(|run| run.fingerprint));
    }
    match Evening::of_lines(task, &request, &lines) {
        Ok(evening) => {
            if let Some(tickets) = evening.lists.latest() {
                verified.runs.clone_from(&tickets.evidence.proofs);
                verified.doubts.extend(tickets.doubts.clone());
            }
        }
        Err(error) if error.kind() == ErrorKind::Io => verified.unchecked = Some(error),
        Err(error) => verified.problems.push(error.to_string()),
    }
    Ok(verified)
}

impl VerifiedLog {
    /// Whether a signed head covers every line, and every list is proved.
    pub fn is_proved(&self) -> bool {
        self.lines_unwitnessed == Some(0)
            && self.unchecked.is_none()
            && self.runs.iter().all(Proof::is_proved)
    }
}

impl VerifiedRound {
    fn new(round: &PlayedRound, witnesses: &Witnesses) -> Self {
        Self {
            round: round.number(),
            attempt: round.terms.attempt,
            game: round.terms.plan.game,
            calls: round.count(),
            taken_back: round.steps.iter().filter(|(_, step)| matches!(step, Step::Undo { .. })).count(),
            claims: round.claims().count(),
            awards: round.given().count(),
            seal: round.draw.seal(),
            is_seal_witnessed: witnesses.seals.iter().any(|seal| seal.is_of(round.draw.seal())),
            words: round.words.clone(),
            secret: round.secret(),
            abandoned: round.abandoned().map(String::from),
            is_manual: round.is_manual,
            is_unproved: round.is_unproved(),
            gave_nothing: round.close.is_some()
                && round.abandoned().is_none()
                && !round.prizes.is_empty()
                && round.prizes.iter().all(|own| own.payees().is_empty()),
        }
    }
}

impl VerifiedRaffle {
    /// `None` unless it was drawn.
    fn new(raffle: &Raffle, witnesses: &Witnesses) -> Option<Self> {
        Some(Self {
            secret: raffle.secret()?,
            entries: raffle.size(),
            winners: raffle.winners.iter().map(|own| raffle.label(&own.drawn, Language::english())).collect(),
            seal: raffle.draw.seal(),
            is_seal_witnessed: witnesses.seals.iter().any(|seal| seal.is_of(raffle.draw.seal())),
            words: raffle.words.clone(),
        })
    }
}
