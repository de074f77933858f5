//! `gridpress completions` and `gridpress man`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::console;
use crate::cli::exit::Exit;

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
    let opening = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
    ];
    let mut page = sections(&command, &opening)?;
    for subcommand in command.get_subcommands() {
        let parts =
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section];
        page += &format!(".SH \"GRIDPRESS {}\"\n", subcommand.get_name().to_uppercase());
        page += &sections(subcommand, &parts)?.replace("\n.SH ", "\n.SS ");
    }
    page += ".SH \"EXIT STATUS\"\n0 for done or yes, 1 for a clean no, 2 for bad input or a failure.\n";
    console::print(&page)?;
    Ok(Exit::Yes)
}

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

fn sections(command: &Command, sections: &[Section]) -> Result<String> {
    let [about, examples] = [command.get_about(), command.get_before_help()]
        .map(|text| text.map(ToString::to_string).unwrap_or_default());
    let man = Man::new(command.clone().long_about(format!("{about}.\n\n{examples}")));
    let mut roff = Vec::new();
    sections.iter().try_for_each(|section| section(&man, &mut roff))?;
    Ok(String::from_utf8(roff)?)
}
