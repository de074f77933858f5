//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::run::{Progress, Stage};

/// Shorter work than this gets no bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct ProgressDisplay {
    is_wanted: bool,
    stage_began: Instant,
    /// It leaves the screen when it is dropped.
    bar: Option<ProgressBar>,
}

impl ProgressDisplay {
    pub fn new(is_wanted: bool) -> Self {
        Self { is_wanted, stage_began: Instant::now(), bar: None }
    }

    /// Takes the bar away, and shows no more.
    pub fn hide(&mut self) {
        (self.is_wanted, self.bar) = (false, None);
    }

    pub fn clear(&mut self) {
        self.bar = None;
    }

    pub fn show(&mut self, Progress { stage, done, total }: Progress) {
        if done == 0 || done == total {
            (self.stage_began, self.bar) = (Instant::now(), None);
        } else if self.is_wanted && self.stage_began.elapsed() > PATIENCE {
            self.bar.get_or_insert_with(|| bar(stage, total)).set_position(done as u64);
        }
    }
}

fn bar(stage: Stage, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len}, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(stage.name())
        .with_finish(ProgressFinish::AndClear)
}
