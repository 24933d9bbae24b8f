//! A bound book, with front matter, sections and mirrored margins.

mod chapter;
mod cover;
mod design;
mod examples;
mod flow;
mod front_matter;
mod how_to_play;
mod kdp;
mod manuscript;
mod pages;
mod plan;
mod stock;
mod warning;

use std::io::{self, Write};

use self::chapter::Chapter;
pub use self::cover::Cover;
use self::design::{Design, Leaf};
pub use self::manuscript::{Manuscript, Section};
use self::plan::Plan;
pub use self::stock::Stock;
pub use self::warning::Warning;
use crate::document::Document;
use crate::layout::READING_CELL;
use crate::page::{Mark, smallest_type};
use crate::{BookError, Entry, Length, pdf, svg};

/// A book for a printer such as Amazon KDP. The same manuscript gives the same bytes.
///
/// It has a title page, a copyright page, contents, how to play, the sections and the solutions.
/// Pages are numbered from the title page, so a folio is also the page's place in the file.
///
/// ```
/// use print_sheets::{Entry, Manuscript, Paperback, Section, Warning};
///
/// let mut section = Section::default();
/// section.title = "Warm-up".into();
/// section.entries.push(Entry::new("12.4.4..2..34.2.".parse()?).with_label("easy"));
/// let mut manuscript = Manuscript::default();
/// manuscript.title = "Sudoku for Sundays".into();
/// manuscript.sections.push(section);
///
/// let book = Paperback::new(manuscript)?;
/// assert_eq!(book.warnings(), [Warning::TooFewPages(6)]);
/// book.write_pdf(std::io::sink())?;
/// book.cover()?.write_pdf(std::io::sink())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Paperback {
    manuscript: Manuscript,
    document: Document,
    pages: Vec<Vec<Mark>>,
    gutter: Length,
    warnings: Vec<Warning>,
}

impl Paperback {
    /// Lays out every page.
    pub fn new(manuscript: Manuscript) -> Result<Self, BookError> {
        if manuscript.sections.is_empty() {
            return Err(BookError::Empty);
        }
        if let Some(index) = manuscript.entries().position(Entry::has_wrong_solution) {
            return Err(BookError::WrongSolution(index + 1));
        }
        let set = manuscript.font.open_for(&manuscript.language);
        manuscript.check_text(&set)?;
        let mut gutter = kdp::gutter(0);
        let (mut chapters, mut number) = (Vec::new(), u64::from(manuscript.first_number));
        for (index, section) in manuscript.sections.iter().enumerate() {
            chapters.push(Chapter::new(&Design::new(&manuscript, &set, gutter)?, index, number)?);
            number += section.entries.len() as u64;
        }
        // A wider gutter can make for more pages, which can ask for a wider gutter.
        loop {
            match kdp::gutter(
                Plan::new(&Design::new(&manuscript, &set, gutter)?, &chapters)?.page_count,
            ) {
                needed if needed > gutter => gutter = needed,
                _ => break,
            }
        }
        let design = Design::new(&manuscript, &set, gutter)?;
        let plan = Plan::new(&design, &chapters)?;
        let mut warnings = printers_warnings(&manuscript, plan.page_count);
        for (section, planned) in plan.sections.iter().enumerate() {
            let cell = planned.pages.smallest_cell();
            let warning = Warning::SmallCells { section, cell: Length::from_points(cell.into()) };
            warnings.extend((cell < READING_CELL).then_some(warning));
        }
        let document = manuscript.document(manuscript.page_size.points());
        let document = Document { is_bound: true, bookmarks: plan.bookmarks.clone(), ..document };
        let leaves = plan.into_leaves();
        let small_type = check_type(&design, &leaves);
        let pages =
            leaves.into_iter().zip(1..).map(|(leaf, number)| design.finish(leaf, number)).collect();
        set.check()?;
        warnings.extend(small_type?);
        warnings.extend(
            Some(set.replaced()).filter(|it| !it.is_empty()).map(Warning::MissingCharacters),
        );
        let gutter = design.inner;
        drop(set);
        Ok(Self { manuscript, document, pages, gutter, warnings })
    }

    /// The number of pages, which is even.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The inner margin.
    pub fn gutter(&self) -> Length {
        self.gutter
    }

    /// Where it breaks KDP's rules or may trouble a reader.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Lays out a cover that fits it.
    pub fn cover(&self) -> Result<Cover, BookError> {
        Cover::new(&self.manuscript, self.page_count())
    }

    /// Writes a PDF with bookmarks, which holds the part of the font that it uses.
    pub fn write_pdf(&self, out: impl Write) -> io::Result<()> {
        pdf::write(&self.document, &self.manuscript.font.open(), &self.pages, out)
    }

    /// Writes one SVG, with each page below the one before.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        svg::write(&self.document, &self.manuscript.font.open(), self.pages.len(), &self.pages, out)
    }

    /// An SVG for each page, up to `most` of them.
    pub fn svg_pages(&self, most: usize) -> Vec<String> {
        svg::pages(&self.document, &self.manuscript.font.open(), self.pages.iter().take(most))
    }
}

fn printers_warnings(manuscript: &Manuscript, pages: usize) -> Vec<Warning> {
    let Manuscript { page_size, margin, stock, .. } = *manuscript;
    let most = kdp::most_pages(page_size, stock);
    let warnings = [
        (!kdp::takes(page_size)).then_some(Warning::PageSize(page_size)),
        margin.filter(|&margin| margin < kdp::MARGIN).map(Warning::Margin),
        (pages < kdp::FEWEST_PAGES).then_some(Warning::TooFewPages(pages)),
        (pages > most).then_some(Warning::TooManyPages { pages, most }),
    ];
    warnings.into_iter().flatten().collect()
}

/// Measures the type as it has been set. Too small a size is an error in large print, and otherwise
/// a warning.
fn check_type(design: &Design, leaves: &[Leaf]) -> Result<Option<Warning>, BookError> {
    let sizes = leaves.iter().zip(1..).map(|(leaf, page)| (smallest_type(&leaf.marks), leaf, page));
    let smallest = sizes.min_by(|a, b| a.0.total_cmp(&b.0));
    let Some((size, leaf, page)) = smallest.filter(|it| it.0 < design.least - 0.004) else {
        return Ok(None);
    };
    let (size, (section, key)) =
        (Length::from_points(size.into()), leaf.cause.unwrap_or((None, "large-print")));
    match design.manuscript.large_print {
        true => Err(BookError::SmallType { size, puzzle: leaf.puzzle }.at(section, key)),
        false => Ok(Some(Warning::SmallType { page, size })),
    }
}
