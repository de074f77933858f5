//! `gridpress template`.

use anyhow::Result;

use crate::Error;
use crate::cli::{Exit, console};
use crate::english::{listed, quoted};
use crate::games::bingo::{BUILT_IN_PRIZES, EXAMPLE_PROGRAMME};
use crate::language::BUILT_IN_LANGUAGES;
use crate::template::BUILT_IN_TEMPLATES;

pub const EXAMPLES: &str = "Examples:
  gridpress template
  gridpress template colour > mine.toml
  gridpress template tambola > our-prizes.toml
  gridpress template programme > programme.toml";

#[derive(clap::Args)]
pub struct TemplateArgs {
    /// A built-in template, prize set or language, or the example programme
    name: Option<String>,
}

pub fn run(args: &TemplateArgs) -> Result<Exit> {
    let uses = BUILT_IN_PRIZES.map(|set| format!("a prize set for {}, for --prize-set", set.cards()));
    let prize_sets = Vec::from_iter(
        BUILT_IN_PRIZES.iter().zip(&uses).map(|(set, own)| (set.name, own.as_str(), set.text)),
    );
    let programme = [("programme", "what each game is played for, for --programme", EXAMPLE_PROGRAMME)];
    let purposes = BUILT_IN_LANGUAGES.map(|(_, name, _)| format!("{name}, for --language"));
    let languages = BUILT_IN_LANGUAGES
        .iter()
        .zip(&purposes)
        .map(|(&(code, _, text), purpose)| (code, purpose.as_str(), text));
    let all = [&BUILT_IN_TEMPLATES[..], &prize_sets, &programme, &Vec::from_iter(languages)].concat();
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
