//! `gridpress completions` and `gridpress man`.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::{Exit, console};

pub const COMPLETIONS_EXAMPLES: &str = "Example:
  gridpress completions bash > ~/.local/share/bash-completion/completions/gridpress";

pub const MAN_EXAMPLES: &str = "Example:
  gridpress man > gridpress.1";

pub fn completions(shell: Shell, mut command: Command) -> Result<Exit> {
    // The generator panics if a write fails, so it is given a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridpress", &mut script);
    console::print(&String::from_utf8(script)?)?;
    Ok(Exit::Yes)
}

/// One page, with a section for each command.
pub fn man(command: Command) -> Result<Exit> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let man = Man::new(
        command.clone().about(about.lines().next().unwrap_or_default().to_owned()).long_about(about),
    );
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
    ] {
        section(&man, &mut page)?;
    }
    let mut page = String::from_utf8(page)?;
    for subcommand in command.get_subcommands() {
        let [about, examples] = [subcommand.get_about(), subcommand.get_before_help()]
            .map(|text| text.map(ToString::to_string).unwrap_or_default());
        let man = Man::new(subcommand.clone().long_about(format!("{about}.\n\n{examples}")));
        let mut sections = Vec::new();
        for section in
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
        {
            section(&man, &mut sections)?;
        }
        page += &format!(".SH \"GRIDPRESS {}\"\n", subcommand.get_name().to_uppercase());
        page += &String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ");
    }
    console::print(
        &(page + ".SH \"EXIT STATUS\"\n0 for done or yes, 1 for a clean no, 2 for bad input or a failure.\n"),
    )?;
    Ok(Exit::Yes)
}
