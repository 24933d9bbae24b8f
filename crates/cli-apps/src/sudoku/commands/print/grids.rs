//! Bare grids, a file each.

use std::path::{Path, PathBuf};

use print_sheets::{BookError, Picture, PictureOptions, PictureSize};

use super::ending::Ending;
use super::entries;
use super::look::LookArgs;
use super::puzzles::PuzzleArgs;
use super::sheets::PAGES;
use crate::messages::Messages;
use crate::output::Destination;
use crate::progress::Progress;
use crate::search::SearchArgs;
use crate::status::Status;

/// The fewest digits of the number in a file's name.
const DIGITS: usize = 3;

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Single grids")]
#[group(conflicts_with_all = PAGES)]
pub struct GridArgs {
    /// Write each grid bare, to a file of its own; a .png name or any option below implies it
    ///
    /// With -o grid.svg, several puzzles go to grid-001.svg, grid-002.svg and so on, and their
    /// solutions to grid-001-solution.svg. A lone puzzle gets no number, unless by --first-number.
    #[arg(long)]
    grids: bool,

    /// The side of each grid, such as 1200px, 90mm or 3in [default: 80mm]
    #[arg(long, value_name = "SIZE")]
    width: Option<PictureSize>,

    /// The pixels to an inch of a PNG [default: 300]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,

    /// Pencil in the digits that the givens leave for each empty cell
    #[arg(long)]
    candidates: bool,
}

impl GridArgs {
    pub fn is_asked(&self) -> bool {
        *self != Self::default()
    }

    pub fn run(
        &self,
        puzzles: &PuzzleArgs,
        look: &LookArgs,
        path: &Path,
        search: &SearchArgs,
    ) -> anyhow::Result<Status> {
        let ending = Ending::of(path, [Ending::Svg, Ending::Png])?;
        let mut options = PictureOptions::default();
        (options.size, options.font) = (self.width.unwrap_or_default(), look.font.load()?);
        options.dpi = self.dpi.unwrap_or(options.dpi);
        options.check()?;
        // This finds a folder that is missing or protected. The draft is dropped.
        Destination::open(Some(&with_suffix(path, "-")))?;

        let mut messages = Messages::default();
        let puzzles = puzzles.gather(search, &mut messages)?;
        let entries = entries::entries(&puzzles, look.solutions, search, &mut messages);
        let first = u64::from(look.first_number());
        let digits = (first + entries.len() as u64 - 1).to_string().len().max(DIGITS);
        let is_numbered = entries.len() > 1 || look.first_number.is_some();
        let progress = Progress::start("Drawn", Some(entries.len() as u64));
        for ((number, entry), (_, puzzle)) in (first..).zip(&entries).zip(&puzzles) {
            let number = if is_numbered { format!("-{number:0digits$}") } else { String::new() };
            options.candidates = if self.candidates { puzzle.candidates() } else { Vec::new() };
            for (suffix, is_solution) in [("", false), ("-solution", true)] {
                options.solution = is_solution;
                let picture = match Picture::new(entry, &options) {
                    // None was asked for, or the puzzle has had its message.
                    Err(BookError::NoSolution) => continue,
                    picture => picture?,
                };
                let mut out =
                    Destination::open(Some(&with_suffix(path, &(number.clone() + suffix))))?;
                match ending {
                    Ending::Png => picture.write_png(&mut out)?,
                    _ => picture.write_svg(&mut out)?,
                }
                out.finish()?;
            }
            progress.advance(1);
        }
        Ok(messages.finish())
    }
}

/// The name with `suffix` before its ending.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    name.push(".");
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
