//! The flags that `bingo` and `sudoku` share.

use std::path::PathBuf;

use clap::Args;

use super::values::{positive, run_seed};
use super::{BindingArgs, DrawingArgs, LookArgs, OutputArgs};
use crate::run::games::ContentRequest;
use crate::run::{DeckRequest, MakeRequest, Start};
use crate::seed::RunSeed;

#[derive(Args)]
#[command(next_help_heading = "Seeds and top-ups")]
struct SeedArgs {
    /// The run seed: any text, to be kept secret [default: 128 random bits]
    #[arg(long, value_name = "TEXT", value_parser = run_seed)]
    seed: Option<RunSeed>,
    /// The number of the first sheet or puzzle [default: 1, or with --continue the next that is new]
    #[arg(long, value_name = "N", value_parser = positive)]
    start: Option<u32>,
    /// Go on from an earlier run, with its seed, options, look and count
    #[arg(long = "continue", value_name = "RUN.toml", conflicts_with = "seed")]
    earlier: Option<PathBuf>,
}

#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    binding: BindingArgs,
}

impl RunArgs {
    pub fn request(&self, content: ContentRequest) -> MakeRequest {
        let start = match &self.seed.earlier {
            Some(record) => Start::After { record: record.clone(), number: self.seed.start },
            None => Start::Afresh { seed: self.seed.seed.clone(), number: self.seed.start },
        };
        let mut look = self.look.request(&self.drawing);
        self.binding.apply(&mut look);
        MakeRequest {
            content,
            start,
            prize_set: None,
            programme: None,
            guests: None,
            deck: DeckRequest::default(),
            look,
            output: self.output.request(),
        }
    }
}
