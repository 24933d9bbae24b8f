//! Puzzles on numbered pages.

use std::path::Path;

use anyhow::Context;
use print_sheets::{Book, Length, Options, PageSize, PerPage, SolutionsPerPage};

use super::ending::Ending;
use super::entries;
use super::look::LookArgs;
use super::puzzles::PuzzleArgs;
use crate::messages::{self, Messages};
use crate::output::Destination;
use crate::search::SearchArgs;
use crate::status::Status;

/// The options of [`SheetArgs`].
pub const PAGES: [&str; 5] = ["per_page", "solutions_per_page", "paper", "margin", "title"];

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Pages")]
pub struct SheetArgs {
    /// Puzzles on a page: 1, 2, 4 or 6 [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// Solutions on a page: 1, 2, 4, 6, 9 or 12; implies --solutions [default: as many as can be read]
    #[arg(long, value_name = "N")]
    solutions_per_page: Option<SolutionsPerPage>,

    /// The size of the pages: a name such as a5, letter or legal, or 6x9in or 148x210mm [default: a4]
    #[arg(long)]
    paper: Option<PageSize>,

    /// The blank border, such as 12mm or 0.5in [default: 16mm, or less on small pages]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// A heading for every page; other letters than Latin, Greek and Cyrillic need --font
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl SheetArgs {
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
        let ending = Ending::of(path, [Ending::Pdf, Ending::Svg])?;
        let (options, input) = (self.options(look)?, puzzles.input()?);
        let mut out = Destination::open(Some(path))?;

        let mut messages = Messages::default();
        let puzzles = puzzles.gather(search, &mut messages)?;
        if puzzles.is_empty() {
            return Ok(messages.finish());
        }
        let with_solutions = look.solutions || self.solutions_per_page.is_some();
        let entries = entries::entries(&puzzles, with_solutions, search, &mut messages);
        let book = Book::new(entries, &options)?;
        if ending == Ending::Pdf { book.write_pdf(&mut out) } else { book.write_svg(&mut out) }?;
        // A puzzle on which the time ran out is printed all the same.
        out.finish_unless_lossy(messages.unread(), input.iter().flat_map(|it| it.names()))?;
        messages::missing_characters(book.missing_characters());
        if book.is_cramped() {
            messages::say(format_args!(
                "sudoku: cells are only {:.1} mm wide; try fewer --per-page or a larger --paper",
                book.smallest_cell_mm()
            ));
        }
        Ok(messages.finish())
    }

    fn options(&self, look: &LookArgs) -> anyhow::Result<Options> {
        let mut options = Options::default();
        (options.page_size, options.margin) = (self.paper, self.margin);
        (options.per_page, options.solutions_per_page) = (self.per_page, self.solutions_per_page);
        (options.font, options.first_number) = (look.font.load()?, look.first_number());
        options.check()?;
        options.title = self.title.clone().unwrap_or_default();
        options.check().context("--title")?;
        Ok(options)
    }
}
