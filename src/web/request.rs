//! All that the page can ask, and what it is answered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::check::{CheckOrder, ClaimView, RecordOrder, ShowView, VerifiedView};
use super::choices::Choices;
use super::make::{MadeView, PrizeOutlook, ReprintedView, RunOrder};
use super::night::{NightOrder, NightView};
use super::preview::{PreviewOrder, PreviewView};
use super::sudoku::{HelpOrder, PuzzleView, StepsView, WalkOrder};
use super::table::{TableOrder, TableView};
use crate::bingo::Programme;
use crate::play::{Instruction, Inventory, JoinRequest, VerifyRequest};
use crate::run::{ReprintRequest, ShowRequest};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Request {
    Choices(()),
    ReadProgramme(PathBuf),
    Table(TableOrder),
    Preview(Box<PreviewOrder>),
    Forecast(Box<RunOrder>),
    Make(Box<RunOrder>),
    Reprint(ReprintRequest),
    Inventory(()),
    Join(JoinRequest),
    Verify(VerifyRequest),
    Check(Box<CheckOrder>),
    Show(ShowRequest),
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
pub enum Reply {
    Choices(Choices),
    ReadProgramme(Programme),
    Table(TableView),
    Preview(Box<PreviewView>),
    Forecast(Vec<PrizeOutlook>),
    Make(MadeView),
    /// How to print it.
    Reprint(Vec<ReprintedView>),
    Inventory(Inventory),
    Join(bool),
    Verify(VerifiedView),
    Check(ClaimView),
    Show(ShowView),
    Record(()),
    OpenNight(Box<NightView>),
    Obey(Box<NightView>),
    Risk(Option<String>),
    Puzzle(PuzzleView),
    Steps(StepsView),
    WalkThrough(()),
}
