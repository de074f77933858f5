//! Which cards a request asks for.

use serde::{Deserialize, Serialize};

use super::plan::inherit;
use crate::bingo::{Balls, Columns, Deal, Deck, SquareDeal};
use crate::{Error, Result};

/// Whatever is `None` is as in the run that is continued, or else the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardsRequest {
    pub balls: Option<Balls>,
    /// For 90 balls.
    pub columns: Option<Columns>,
    /// Cards under one seed, for any other game.
    pub sheet_size: Option<u32>,
    /// These two are for words and pictures.
    pub grid: Option<u32>,
    pub has_free: Option<bool>,
}

impl CardsRequest {
    /// With everything set that applies to `deal`.
    pub fn of(deal: Deal) -> Self {
        let (shape, has_deck) = (deal.shape(), deal.balls().is_none());
        Self {
            balls: deal.balls(),
            columns: if let Deal::Ninety(columns) = deal { Some(columns) } else { None },
            sheet_size: Some(shape.cards_a_sheet.into()),
            grid: has_deck.then_some(shape.rows.into()),
            has_free: has_deck.then_some(shape.free_cell.is_some()),
        }
    }

    pub fn deal(self, deck: Option<&Deck>, earlier: Option<Deal>) -> Result<Deal> {
        if let Some(earlier) = earlier {
            inherit(
                "--words or --pictures|the list of words or pictures",
                deck.map(|deck| Some(deck.hash())),
                Some(earlier.deck_hash()),
            )?;
            inherit("--balls|the number of balls", self.balls.map(Some), Some(earlier.balls()))?;
        }
        let old = earlier.map(Self::of).unwrap_or_default();
        let columns = inherit("columns", self.columns, old.columns)?;
        let sheet_size = inherit("sheet-size", self.sheet_size, old.sheet_size)?;
        let grid = inherit("grid", self.grid, old.grid)?;
        let has_free = inherit("--free or --no-free|the free cell", self.has_free, old.has_free)?;

        let square = match deck {
            Some(deck) => Some(SquareDeal::of_deck(
                deck.counts()?,
                Some(deck.hash()),
                grid,
                has_free,
                sheet_size.unwrap_or(1),
            )?),
            None => SquareDeal::of_balls(
                self.balls.or(old.balls).unwrap_or(Balls::Ninety),
                sheet_size.unwrap_or(1),
            )?,
        };
        let deal = square.map_or(Deal::Ninety(columns.unwrap_or_default()), Deal::Square);
        let misplaced = [
            ("--balls|the number of balls", self.balls.is_some() && deck.is_some()),
            ("columns", columns.is_some() && square.is_some()),
            ("sheet-size", sheet_size.is_some_and(|size| size != u32::from(deal.shape().cards_a_sheet))),
            ("grid", grid.is_some() && deck.is_none()),
            ("--free or --no-free|the free cell", has_free.is_some() && deck.is_none()),
        ];
        match misplaced.into_iter().find(|&(_, is_misplaced)| is_misplaced) {
            Some((setting, _)) => Err(deal.has_no(setting)),
            None => Ok(deal),
        }
    }
}

impl Deal {
    pub fn has_no(self, setting: &'static str) -> Error {
        Error::input(format!("this does not apply to {}", self.describe()))
            .in_setting(setting)
            .advising(format!("leave out <{setting}>"))
    }
}
