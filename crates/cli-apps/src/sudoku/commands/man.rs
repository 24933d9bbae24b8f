//! `sudoku man`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;
use crate::output::Destination;
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  sudoku man | man -l -
  sudoku man > ~/.local/share/man/man1/sudoku.1";

/// Print the manual page, with every subcommand, as roff
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

pub fn run(Args {}: Args) -> anyhow::Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH USAGE")?;
    verbatim_after_help(&command, &mut page)?;
    for subcommand in command.get_subcommands() {
        section(subcommand, &mut page)?;
    }
    Destination::open(None)?.write_all(&page)?;
    Ok(Status::Done)
}

/// What would be the page of a subcommand, with its headings one level down.
fn section(subcommand: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut own = Vec::new();
    let man = Man::new(subcommand.clone());
    man.render_synopsis_section(&mut own)?;
    man.render_description_section(&mut own)?;
    man.render_options_section(&mut own)?;
    writeln!(page, ".SH \"SUDOKU {}\"", subcommand.get_name().to_uppercase())?;
    page.extend(String::from_utf8_lossy(&own).replace("\n.SH ", "\n.SS ").as_bytes());
    verbatim_after_help(subcommand, page)
}

/// The examples, which must keep their lines.
fn verbatim_after_help(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_long_help().or(command.get_after_help());
    let text = text.map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".PP\n.nf")?;
    for line in text.lines() {
        writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(page, ".fi")
}
