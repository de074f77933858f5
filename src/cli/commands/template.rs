//! `gridpress template`.

use anyhow::Result;

use crate::Error;
use crate::cli::{Exit, console};
use crate::english::{listed, quoted};
use crate::games::bingo::BUILT_IN_PRIZES;
use crate::template::BUILT_IN_TEMPLATES;

pub const EXAMPLES: &str = "Examples:
  gridpress template
  gridpress template colour > mine.toml
  gridpress template tambola > our-prizes.toml";

#[derive(clap::Args)]
pub struct TemplateArgs {
    /// A built-in template or prize set
    name: Option<String>,
}

pub fn run(args: &TemplateArgs) -> Result<Exit> {
    let prize_sets = BUILT_IN_PRIZES.map(|(name, text)| (name, "a prize set, for --prize-set", text));
    let all = [&BUILT_IN_TEMPLATES[..], &prize_sets].concat();
    let Some(name) = &args.name else {
        console::print(
            &all.iter().map(|(name, purpose, _)| format!("{name:<12} {purpose}\n")).collect::<String>(),
        )?;
        return Ok(Exit::Yes);
    };
    let wanted = name.to_lowercase().replace("color", "colour");
    let (.., text) = all.iter().find(|(own, ..)| *own == wanted).ok_or_else(|| {
        Error::input(format!("there is no template {}", quoted(name)))
            .with_hint(format!("choose {}", listed(all.iter().map(|(name, ..)| name), "or")))
    })?;
    console::print(text)?;
    Ok(Exit::Yes)
}
