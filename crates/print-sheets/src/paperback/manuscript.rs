//! A paperback as the caller gives it.

use super::stock::Stock;
use crate::document::Document;
use crate::font::{Typesetter, folded};
use crate::{
    BookError, Colour, Entry, Font, InvalidValue, Length, PageSize, PerPage, Phrases,
    SolutionsPerPage,
};

/// All that goes into a [`Paperback`](crate::Paperback). Any text may be empty. In a longer text,
/// each line is a paragraph.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Manuscript {
    /// On the title page and the cover, and at the head of left-hand pages.
    pub title: String,
    /// Beneath the title.
    pub subtitle: String,
    /// On the title page, the copyright page and the cover.
    pub author: String,
    /// On the title page and the copyright page.
    pub publisher: String,
    /// On the copyright page.
    pub isbn: String,
    /// The year of the copyright.
    pub year: String,
    /// More text for the copyright page.
    pub copyright: String,
    /// Opens the pages on how to play.
    pub introduction: String,
    /// The text of the back cover.
    pub blurb: String,
    /// A tag such as `en` or `pt-BR`, for the PDF and for the forms of letters. It is `en` by default.
    pub language: String,
    /// The size of the trimmed pages, 6 × 9 inches by default.
    pub page_size: PageSize,
    /// The blank border at the top, the bottom and the outer edge. The inner one is wider, by as much
    /// as the number of pages asks.
    pub margin: Option<Length>,
    /// The font of all text and digits.
    pub font: Font,
    /// Whether all type must be 16 pt or more.
    pub large_print: bool,
    /// Whether the PDFs leave out what KDP asks not to be sent: the bookmarks, the metadata, and the
    /// invisible dot in each empty cell.
    pub press_ready: bool,
    /// The paper, on which the width of the spine and the most pages depend.
    pub stock: Stock,
    /// The ground of the cover, which has white text.
    pub cover_colour: Colour,
    /// The number of the first puzzle, 1 by default.
    pub first_number: u32,
    /// How many solutions share a page. With `None`, as many as can be read with ease.
    pub solutions_per_page: Option<SolutionsPerPage>,
    /// The book's fixed words.
    pub phrases: Phrases,
    /// The puzzles.
    pub sections: Vec<Section>,
}

/// Puzzles that open on a right-hand page of their own.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section {
    /// Its name. One with none is called by its number.
    pub title: String,
    /// Text for its opening page.
    pub introduction: String,
    /// How many puzzles share a page. With `None`, as many as leave room to write in the cells.
    pub per_page: Option<PerPage>,
    /// A label that is a level, such as `easy`, is printed as the phrase with that key.
    pub entries: Vec<Entry>,
}

impl Default for Manuscript {
    fn default() -> Self {
        Self::with_font(Font::default())
    }
}

impl Manuscript {
    /// The default manuscript in another font.
    pub fn with_font(font: Font) -> Self {
        let (title, subtitle, author, publisher, isbn, year, copyright, introduction, blurb) =
            Default::default();
        let (margin, stock, cover_colour, solutions_per_page, phrases) = Default::default();
        Self {
            title,
            subtitle,
            author,
            publisher,
            isbn,
            year,
            copyright,
            introduction,
            blurb,
            language: "en".into(),
            page_size: PageSize::inches(6.0, 9.0),
            margin,
            font,
            large_print: false,
            press_ready: false,
            stock,
            cover_colour,
            first_number: 1,
            solutions_per_page,
            phrases,
            sections: Vec::new(),
        }
    }

    pub(super) fn document(&self, size: (f32, f32)) -> Document {
        let (author, language) = (folded(&self.author), self.language.clone());
        Document {
            author,
            language,
            is_press_ready: self.press_ready,
            ..Document::new(&self.name(), size)
        }
    }

    pub(super) fn check_text(&self, set: &Typesetter) -> Result<(), BookError> {
        let is_subtag =
            |it: &str| (1..=8).contains(&it.len()) && it.bytes().all(|b| b.is_ascii_alphanumeric());
        let mut subtags = self.language.split('-');
        let is_tag =
            subtags.clone().all(is_subtag) && subtags.next().is_some_and(|it| it.len() <= 3);
        if !is_tag && !self.language.is_empty() {
            let fault = InvalidValue("a language is a tag such as en, ja or pt-BR");
            return Err(BookError::from(fault).at(None, "language"));
        }
        let fields = [
            ("title", &self.title),
            ("subtitle", &self.subtitle),
            ("author", &self.author),
            ("publisher", &self.publisher),
            ("isbn", &self.isbn),
            ("year", &self.year),
            ("copyright", &self.copyright),
            ("introduction", &self.introduction),
            ("blurb", &self.blurb),
        ];
        let phrases = self.phrases.own.iter().map(|(&key, text)| (key, text));
        let own = fields.into_iter().chain(phrases).map(|(key, text)| (None, key, text));
        let sections = self.sections.iter().enumerate().flat_map(|(at, section)| {
            [(Some(at), "title", &section.title), (Some(at), "introduction", &section.introduction)]
        });
        own.chain(sections).try_for_each(|(section, key, text)| {
            set.require(&folded(text)).map_err(|fault| fault.at(section, key))
        })
    }

    /// The title as it is printed.
    pub(super) fn name(&self) -> String {
        Some(folded(&self.title))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| self.phrases.say("sudoku", &[]))
    }

    /// The title of a section as it is printed.
    pub(super) fn section_name(&self, at: usize) -> String {
        let numbered = || self.phrases.say("section", &[("number", &(at + 1))]);
        Some(folded(&self.sections[at].title)).filter(|it| !it.is_empty()).unwrap_or_else(numbered)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }

    /// What the title page and the cover say of the contents.
    pub(super) fn summary(&self) -> String {
        let count = self.phrases.puzzle_count(self.entries().count());
        let large = self.large_print.then(|| self.phrases.say("large-print", &[]));
        Vec::from_iter([count].into_iter().chain(large).filter(|it| !it.is_empty())).join(" · ")
    }
}
