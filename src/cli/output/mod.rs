//! Where results go, and how they get there without harming what is there already.

mod interrupt;
mod overwrite;
mod staging;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use overwrite::make_way_for_run;
pub use staging::Staging;

use super::args::OutputArgs;
use super::files::{Stem, is_same_file};
use crate::Error;
use crate::export::Format;
use crate::input::Word;
use crate::language::{listed, quoted};
use crate::ops::press::OutputPart;

/// The format and destination that the flags come to.
pub struct Target {
    /// `None` is a report for a person to read.
    pub format: Option<Format>,
    pub place: Destination,
    pub force: bool,
}

pub enum Destination {
    Stdout,
    /// A device or a named pipe, which is written to and never replaced.
    Stream(PathBuf),
    File(PathBuf),
}

impl Target {
    /// `default` applies when the flags name no format. A PDF without a name gets `pdf_stem`.
    pub fn new(
        args: &OutputArgs,
        default: Option<Format>,
        pdf_stem: impl FnOnce() -> PathBuf,
    ) -> Result<Self> {
        let named = args.output.as_deref().filter(|path| *path != Path::new("-"));
        let ends_in_separator = |path: &Path| path.to_string_lossy().ends_with(std::path::is_separator);
        if let Some(folder) =
            named.filter(|path| path.is_dir() || ends_in_separator(path) || path.file_name().is_none())
        {
            return Err(Error::input(format!("{} is a folder, not a file", folder.display()))
                .with_hint(format!("name a file in it, such as {}", folder.join("sheets.pdf").display()))
                .into());
        }
        let is_stream = named.is_some_and(|path| {
            path.starts_with("/dev/fd") || path.starts_with("/dev/stdout") || path.exists() && !path.is_file()
        });
        let format = match (args.format, named.filter(|_| !is_stream).and_then(Path::extension)) {
            (None, Some(extension)) => Some(format_of(&extension.to_string_lossy())?),
            (format, _) => format.or(default),
        };
        let is_pdf = format == Some(Format::Pdf);
        let place = match named {
            Some(path) if is_stream => Destination::Stream(path.into()),
            Some(path) if is_pdf && path.extension().is_none() => {
                Destination::File(path.with_extension("pdf"))
            }
            Some(path) => Destination::File(path.into()),
            None if is_pdf && args.output.is_none() => {
                Destination::File(pdf_stem().with_added_extension("pdf"))
            }
            None if is_pdf && io::stdout().is_terminal() => return Err(pdf_on_terminal().into()),
            None => Destination::Stdout,
        };
        Ok(Self { format, place, force: args.force })
    }

    pub fn is_pdf(&self) -> bool {
        self.format == Some(Format::Pdf)
    }

    /// The format, unless it is a PDF or a report for a person.
    pub fn text_format(&self) -> Option<Format> {
        self.format.filter(|_| !self.is_pdf())
    }

    /// Refuses to write over a file that the command reads, even with `--force`.
    pub fn spare(&self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        match &self.place {
            Destination::File(path) if inputs.into_iter().any(|input| is_same_file(input.as_ref(), path)) => {
                Err(Error::input(format!("{} is this command's own input", path.display()))
                    .with_hint("choose another name with -o")
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// The file for `which` part of the output. Only the main part can go anywhere else.
    pub fn file_for(&self, which: OutputPart) -> Result<Option<PathBuf>> {
        let (name, flag) = match which {
            OutputPart::Main => ("", ""),
            OutputPart::Solutions => (".solutions", "--solutions separate"),
            OutputPart::OrganiserPack => (".organiser", "--organiser-pack"),
        };
        match &self.place {
            Destination::File(path) if which == OutputPart::Main => Ok(Some(path.clone())),
            Destination::File(path) => {
                Ok(Some(Stem::of(path).with(name).with_added_extension(path.extension().unwrap_or_default())))
            }
            _ if which == OutputPart::Main => Ok(None),
            _ => Err(Error::input(format!("{flag} writes a second file, so the first needs a name"))
                .with_hint("add -o FILE")
                .into()),
        }
    }

    /// Starts writing. Nothing reaches its final name before [`Delivery::finish`].
    pub fn begin(&self) -> Result<Delivery<'_>> {
        let staging = self.file_for(OutputPart::Main)?.map(|path| Staging::hold(&path)).transpose()?;
        Ok(Delivery { target: self, staging })
    }

    /// Writes output that has one part.
    pub fn deliver<T>(&self, write: impl FnOnce(&mut dyn Write) -> crate::Result<T>) -> Result<T> {
        let mut delivery = self.begin()?;
        let value = delivery.write(OutputPart::Main, write)?;
        delivery.finish()?;
        Ok(value)
    }
}

/// Refuses any format but `allowed`.
pub fn allow_only(format: Option<Format>, command: &str, allowed: &[Format]) -> Result<()> {
    match format.filter(|format| !allowed.contains(format)) {
        Some(format) => Err(Error::input(format!("{command} cannot write the format {}", format.word()))
            .with_hint(format!("choose {}", listed(allowed.iter().map(|format| format.word()), "or")))
            .into()),
        None => Ok(()),
    }
}

fn pdf_on_terminal() -> Error {
    Error::input("a PDF cannot be shown on a terminal")
        .with_hint("use -o FILE.pdf, or a text format such as --format lines")
}

fn format_of(extension: &str) -> crate::Result<Format> {
    match extension.to_lowercase().as_str() {
        "pdf" => Ok(Format::Pdf),
        "txt" => Ok(Format::Lines),
        "csv" => Ok(Format::Csv),
        "json" => Ok(Format::Json),
        _ => Err(Error::input(format!("the extension {} names no format", quoted(extension)))
            .with_hint("end the name in .pdf, .txt, .csv or .json, or add --format")),
    }
}

/// Output on its way to a [`Target`].
pub struct Delivery<'a> {
    target: &'a Target,
    /// `None` unless the target is a file.
    pub staging: Option<Staging>,
}

impl Delivery<'_> {
    pub fn write<T>(
        &mut self,
        which: OutputPart,
        write: impl FnOnce(&mut dyn Write) -> crate::Result<T>,
    ) -> Result<T> {
        let (name, out): (_, Box<dyn Write>) =
            match (self.staging.as_mut().zip(self.target.file_for(which)?), &self.target.place) {
                (Some((staging, path)), _) => return staging.write(&path, write),
                (None, Destination::Stream(path)) => {
                    let stream = std::fs::File::options().append(true).open(path);
                    let stream = stream.with_context(|| format!("cannot write {}", path.display()))?;
                    if self.target.is_pdf() && stream.is_terminal() {
                        return Err(pdf_on_terminal().into());
                    }
                    (path.display().to_string(), Box::new(stream))
                }
                (None, _) => ("to standard output".into(), Box::new(io::stdout().lock())),
            };
        Ok(buffered(out, &name, write)?.0)
    }

    /// Puts files in place. An existing one is replaced only by the same bytes, or with `--force`.
    pub fn finish(self) -> Result<()> {
        let Some(mut staging) = self.staging else { return Ok(()) };
        overwrite::make_way_for_files(&mut staging, self.target.force)?;
        staging.commit()
    }
}

/// Runs `write` on `out` through a buffer, naming the destination if writing fails.
fn buffered<W: Write, T>(
    out: W,
    name: &str,
    write: impl FnOnce(&mut dyn Write) -> crate::Result<T>,
) -> crate::Result<(T, W)> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let written = write(&mut out).and_then(|value| {
        out.flush()?;
        Ok((value, out.into_parts().0))
    });
    written.map_err(
        |error| if error.io_kind().is_some() { error.at(format!("cannot write {name}")) } else { error },
    )
}
