//! `gridpress template`.

use anyhow::Result;

use crate::Error;
use crate::bingo::{BUILT_IN_PRIZES, EXAMPLE_PROGRAMME};
use crate::cli::console;
use crate::cli::exit::Exit;
use crate::english::{listed, quoted};
use crate::input::with_values_of;
use crate::language::BUILT_IN_LANGUAGES;
use crate::paper::template::{BUILT_IN_TEMPLATES, Template};
use crate::paper::theme::BUILT_IN_THEMES;

pub const EXAMPLES: &str = "Examples:
  gridpress template
  gridpress template colour > mine.toml
  gridpress template christmas > our-theme.toml
  gridpress template tambola > our-prizes.toml
  gridpress template programme > programme.toml";

#[derive(clap::Args)]
pub struct TemplateArgs {
    /// A built-in template, theme, prize set or language, or the example programme
    name: Option<String>,
}

pub fn run(args: &TemplateArgs) -> Result<Exit> {
    // Each has its name, its purpose and its text.
    let mut all = Vec::from(
        BUILT_IN_TEMPLATES.map(|(name, purpose, text)| (name, purpose.to_owned(), Template::whole(text))),
    );
    all.extend(BUILT_IN_THEMES.map(|(name, text)| {
        let heading = text.lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default().1;
        (
            name,
            format!("{}, for --theme", heading.trim_end_matches('.')),
            with_values_of(BUILT_IN_THEMES[0].1, text),
        )
    }));
    let purpose = |cards| format!("a prize set for {cards}, for --prize-set");
    all.extend(BUILT_IN_PRIZES.map(|set| (set.name, purpose(set.cards()), set.text.into())));
    all.push(("programme", "what each game is played for, for --programme".into(), EXAMPLE_PROGRAMME.into()));
    all.extend(
        BUILT_IN_LANGUAGES.map(|(code, name, text)| (code, format!("{name}, for --language"), text.into())),
    );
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
