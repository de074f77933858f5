//! Verifying, judging a claim after the event, looking a ticket up, and the records to sign.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::responder::{Responder, pdf_at};
use crate::Result;
use crate::diagnostic::Front;
use crate::paper::export::Format;
use crate::paper::template::{Settings, Solutions};
use crate::play::{
    self, CallsRequest, CheckRequest, Claimed, LoggedRounds, MarkedCard, RoundRequest, VerifyRequest,
};
use crate::run::{self, Fact, Headline, LookRequest, OutputRequest, STREAM, ShowRequest, fact_of};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerifiedView {
    headline: Headline,
    /// Each has a heading.
    sections: Vec<(String, Vec<Fact>)>,
}

pub fn verify(responder: &mut Responder, request: &VerifyRequest) -> Result<VerifiedView> {
    let verified = responder.heed(play::verify(responder.folder, request))?;
    Ok(VerifiedView { headline: verified.headline(), sections: verified.sections(Front::Plain) })
}

/// Where the calls of a game are.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Played {
    Logged(LoggedRounds),
    Called { round: Box<RoundRequest>, calls: CallsRequest },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckOrder {
    /// A serial, a seed or both, or a name.
    cited: String,
    played: Played,
    strict: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClaimView {
    pub headline: Headline,
    /// What must be read with the verdict.
    pub cautions: Vec<String>,
    pub card: Option<MarkedCard>,
    pub facts: Vec<Fact>,
}

impl CheckOrder {
    pub fn check(self, responder: &mut Responder) -> Result<ClaimView> {
        let (claimed, strict) =
            (Claimed::typed(&self.cited).map_err(|error| error.about("cited"))?, self.strict);
        let checked = responder.heed(match self.played {
            Played::Logged(rounds) => play::check_logged(responder.folder, &rounds, &claimed, strict),
            Played::Called { round, calls } => {
                play::check(responder.folder, &CheckRequest { claimed, round: *round, calls, strict })
            }
        })?;
        let (best, round) = (checked.claim.best(), &checked.round);
        let mut facts = Vec::from_iter(checked.award().map(|award| fact_of("Award", award)));
        facts.extend(best.prize_facts(&round.calls));
        facts.extend(checked.other_tickets().iter().map(|other| fact_of("On its sheet", other)));
        facts.extend(checked.facts().into_iter().filter(|(_, value)| !round.on_the_night.contains(value)));
        Ok(ClaimView {
            headline: checked.headline(&checked.claim),
            // A prize that was given on the night must not be paid again.
            cautions: [
                round.on_the_night.clone(),
                checked.rivals(),
                round.doubts.iter().map(|doubt| doubt.worded(Front::Plain)).collect(),
            ]
            .concat(),
            card: best.marked(round),
            facts,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordOrder {
    played: Played,
    look: LookRequest,
    path: PathBuf,
}

impl RecordOrder {
    pub fn write(self, responder: &mut Responder) -> Result<()> {
        let (world, look, output) = (responder.folder, &self.look, pdf_at(self.path));
        let written = match &self.played {
            Played::Logged(rounds) => {
                let winners = responder.heed(play::night_winners(world, rounds))?;
                let doubts = responder.tell(&winners.doubts);
                winners.write_record(world, &winners.target(world, &output, look)?, look, &doubts)
            }
            Played::Called { round, calls } => {
                let winners = responder.heed(play::winners(world, round, calls))?;
                let doubts = responder.tell(&winners.round.doubts);
                winners.write_record(world, &winners.target(world, &output, look)?, look, &doubts)
            }
        };
        responder.heed(written).map(drop)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShowView {
    /// Whether it was found, with nothing against it.
    is_sound: bool,
    remarks: Vec<String>,
    /// A puzzle is drawn with its solution.
    svg: Option<String>,
}

pub fn show(responder: &mut Responder, request: &ShowRequest) -> Result<ShowView> {
    let (world, found) = (responder.folder, responder.heed(run::show(responder.folder, request))?);
    let is_unsolved = found.item.as_ref().is_some_and(|item| item.is_unsolved());
    let settings = Settings { solutions: is_unsolved.then_some(Solutions::Together), ..Settings::default() };
    let look = LookRequest { settings, ..LookRequest::default() };
    let output =
        OutputRequest { path: Some(STREAM.into()), format: Some(Format::Svg), ..OutputRequest::default() };
    responder.heed(found.write(world, &found.target(world, &output, &look)?, &look))?;
    Ok(ShowView {
        is_sound: found.is_sound,
        remarks: found.remarks.iter().map(|remark| remark.worded(Front::Plain)).collect(),
        svg: world.take(Path::new(STREAM)).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
    })
}
