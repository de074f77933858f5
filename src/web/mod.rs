//! The browser page's front. It answers the page's requests on a folder of files that it holds in memory.
//!
//! The page only draws what it is told, and stores the files that come back.

#[cfg(feature = "web")]
mod bridge;
mod check;
mod choices;
mod folder;
mod make;
mod message;
mod night;
mod preview;
mod refusal;
mod sudoku;
mod table;
#[cfg(test)]
mod tests;

pub use folder::{Browser, Folder};

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::error::Front;
use crate::export::Format;
use crate::games::bingo::Programme;
use crate::ops::{
    self, Holdings, Instruction, JoinRequest, LookUpRequest, OutputRequest, ReprintRequest, VerifyRequest,
    Warned, Warning,
};
use crate::{Error, Result};
use check::{CheckOrder, ClaimView, LookUpView, RecordOrder, VerifiedView};
use choices::Choices;
use make::{MadeView, PrizeOutlook, ReprintedView, RunOrder};
use night::{Hosted, NightOrder, NightView};
use preview::{PreviewOrder, PreviewView};
use refusal::Refusal;
use sudoku::{HelpOrder, PuzzleView, StepsView, WalkOrder};
use table::{TableOrder, TableView};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Request {
    Choices(()),
    ReadProgramme(PathBuf),
    Table(TableOrder),
    Preview(Box<PreviewOrder>),
    Forecast(Box<RunOrder>),
    Make(Box<RunOrder>),
    Reprint(ReprintRequest),
    Holdings(()),
    Join(JoinRequest),
    Verify(VerifyRequest),
    Check(Box<CheckOrder>),
    LookUp(LookUpRequest),
    Record(Box<RecordOrder>),
    OpenNight(Box<NightOrder>),
    Obey(Instruction),
    /// What would be lost by it, if the host should be asked first.
    Risk(Instruction),
    Puzzle(HelpOrder),
    Steps(HelpOrder),
    WalkThrough(WalkOrder),
}

/// Each has the name of its request.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Reply {
    Choices(Choices),
    ReadProgramme(Programme),
    Table(TableView),
    Preview(Box<PreviewView>),
    Forecast(Vec<PrizeOutlook>),
    Make(MadeView),
    /// How to print it.
    Reprint(Vec<ReprintedView>),
    Holdings(Holdings),
    Join(bool),
    Verify(VerifiedView),
    Check(ClaimView),
    LookUp(LookUpView),
    Record(()),
    OpenNight(Box<NightView>),
    Obey(Box<NightView>),
    Risk(Option<String>),
    Puzzle(PuzzleView),
    Steps(StepsView),
    WalkThrough(()),
}

pub struct Engine {
    folder: Folder,
    night: Option<Hosted>,
}

/// One request under way.
struct Visit<'a> {
    folder: &'a Folder,
    warnings: Vec<String>,
}

impl Visit<'_> {
    fn heed<T>(&mut self, Warned { result, warnings }: Warned<T>) -> Result<T> {
        self.tell(&warnings);
        result
    }

    /// Adds those `warnings` that are new to the answer, and gives the words of all.
    fn tell(&mut self, warnings: &[Warning]) -> Vec<String> {
        let worded = Vec::from_iter(warnings.iter().map(|warning| warning.worded(Front::Plain)));
        self.warnings
            .extend(Vec::from_iter(worded.iter().filter(|own| !self.warnings.contains(own)).cloned()));
        worded
    }
}

impl Engine {
    pub fn new(browser: Browser) -> Self {
        Self { folder: Folder::new(browser), night: None }
    }

    /// Answers one message with another.
    pub fn serve(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut visit = Visit { folder: &self.folder, warnings: Vec::new() };
        let outcome = message::read(bytes, &self.folder).and_then(|request| {
            answer(request, &mut visit, &mut self.night).map_err(|error| Refusal::of(&error))
        });
        message::write(outcome, visit.warnings, &self.folder)
    }
}

fn answer(request: Request, visit: &mut Visit, night: &mut Option<Hosted>) -> Result<Reply> {
    let folder = visit.folder;
    Ok(match request {
        Request::Choices(()) => Reply::Choices(Choices::new()),
        Request::ReadProgramme(path) => Reply::ReadProgramme(ops::read_programme(folder, &path)?),
        Request::Table(order) => Reply::Table(order.view(visit)?),
        Request::Preview(order) => Reply::Preview(order.preview(visit)?.into()),
        Request::Forecast(order) => Reply::Forecast(order.forecast(visit)?),
        Request::Make(order) => Reply::Make(order.make(visit)?),
        Request::Reprint(request) => Reply::Reprint(make::reprint(visit, &request)?),
        Request::Join(request) => Reply::Join(visit.heed(ops::join(folder, &request))?),
        Request::Holdings(()) => Reply::Holdings(holdings(visit)?),
        Request::Verify(request) => Reply::Verify(check::verify(visit, &request)?),
        Request::Check(order) => Reply::Check(order.check(visit)?),
        Request::LookUp(request) => Reply::LookUp(check::look_up(visit, &request)?),
        Request::Record(order) => Reply::Record(order.write(visit)?),
        Request::Puzzle(order) => Reply::Puzzle(order.puzzle(visit)?),
        Request::Steps(order) => Reply::Steps(order.steps(visit)?),
        Request::WalkThrough(order) => Reply::WalkThrough(order.write(visit)?),
        Request::OpenNight(order) => {
            *night = None;
            Reply::OpenNight(night.insert(order.open(visit)?).view().into())
        }
        Request::Risk(instruction) => {
            Reply::Risk(night.as_ref().and_then(|night| night.risk_of(&instruction)))
        }
        Request::Obey(instruction) => {
            let night =
                night.as_mut().ok_or_else(|| Error::input("no night is open").with_hint("open it again"))?;
            Reply::Obey(night.obey(visit, instruction)?.into())
        }
    })
}

/// For a PDF that replaces any of its name.
fn pdf_at(path: PathBuf) -> OutputRequest {
    OutputRequest { path: Some(path), format: Some(Format::Pdf), force: true, ..OutputRequest::default() }
}

/// A browser is often given files without their folders, so a picture or font is first copied to where a record looks for it.
fn holdings(visit: &mut Visit) -> Result<Holdings> {
    let (folder, mut held) = (visit.folder, visit.heed(ops::holdings(visit.folder))?);
    let (names, missing) = (folder.names(), std::mem::take(&mut held.missing));
    for path in missing {
        match names.iter().find(|own| own.file_name() == path.file_name()) {
            Some(stray) => {
                folder.copy(stray, &path);
                held.others.retain(|other| other != stray);
            }
            None => held.missing.push(path),
        }
    }
    Ok(held)
}
