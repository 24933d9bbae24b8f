//! The keys that say how a book looks, and what it says besides its puzzles.

use std::io::Read;
use std::num::NonZeroU32;

use print_sheets::{Font, Manuscript, Phrases};
use toolbox::options;

use super::section::Open;
use super::table::{Field, Table};
use crate::error::Error;

/// The bytes in the largest font. A collection of every weight of a CJK family has about 120 MB.
const LARGEST_FONT: u64 = 256 << 20;

/// The book with its sections, which are still empty.
pub(super) fn manuscript(
    book: &Table,
    sections: &[(usize, Table)],
    default_font: Font,
    open: &mut Open,
) -> Result<Manuscript, Error> {
    let mut manuscript = Manuscript::with_font(default_font);
    for (key, text) in [
        ("title", &mut manuscript.title),
        ("subtitle", &mut manuscript.subtitle),
        ("author", &mut manuscript.author),
        ("publisher", &mut manuscript.publisher),
        ("year", &mut manuscript.year),
        ("isbn", &mut manuscript.isbn),
        ("copyright", &mut manuscript.copyright),
        ("introduction", &mut manuscript.introduction),
        ("language", &mut manuscript.language),
        ("blurb", &mut manuscript.blurb),
    ] {
        book.set(key, text)?;
    }
    book.set("paper", &mut manuscript.page_size)?;
    let first_number = book.read("first-number", options::count::<NonZeroU32>)?;
    manuscript.first_number = first_number.map_or(1, NonZeroU32::get);
    book.set("cover-colour", &mut manuscript.cover_colour)?;
    book.set("stock", &mut manuscript.stock)?;
    manuscript.margin = book.parse("margin")?;
    manuscript.large_print = book.flag("large-print")?;
    manuscript.press_ready = book.flag("press-ready")?;
    manuscript.solutions_per_page = book.parse("solutions-per-page")?;
    manuscript.font = font(book, open)?.unwrap_or(manuscript.font);
    if let Some(field) = book.get("phrases") {
        manuscript.phrases = phrases(&field.table()?)?;
    }

    let per_page = book.parse("per-page")?;
    for (_, table) in sections {
        let mut section = print_sheets::Section::default();
        table.set("title", &mut section.title)?;
        table.set("introduction", &mut section.introduction)?;
        section.per_page = table.parse("per-page")?.or(per_page);
        manuscript.sections.push(section);
    }
    Ok(manuscript)
}

/// The font that the book names.
fn font(book: &Table, open: &mut Open) -> Result<Option<Font>, Error> {
    let face: Option<String> = book.parse("font-face")?;
    let mut load = |field: Field| {
        field.read(|name| {
            let font = open(name).map_err(Into::into).and_then(|it| read_font(it, face.as_deref()));
            font.map_err(|error| format!("{name}: {error}"))
        })
    };
    match (book.get("font"), book.get("bold-font"), book.get("font-face")) {
        (Some(regular), Some(bold), _) => Ok(Some(load(regular)?.with_bold(load(bold)?))),
        (Some(regular), None, _) => load(regular).map(Some),
        (None, Some(field), _) | (None, _, Some(field)) => Err(field.mistake("name a font too")),
        (None, None, None) => Ok(None),
    }
}

/// Reads a TrueType or OpenType file. `face` picks a font of a collection, by number or name.
pub fn read_font(
    file: impl Read,
    face: Option<&str>,
) -> Result<Font, Box<dyn std::error::Error + Send + Sync>> {
    let mut bytes = Vec::new();
    if file.take(LARGEST_FONT + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FONT {
        return Err("it is over 256 MiB, which is too large for a font".into());
    }
    Ok(match face {
        Some(face) => Font::from_collection(bytes, face)?,
        None => Font::new(bytes)?,
    })
}

fn phrases(table: &Table) -> Result<Phrases, Error> {
    let keys = Vec::from_iter(Phrases::english().map(|(key, _)| key));
    if let Some(field) = table.other_than(&keys) {
        return Err(field.unknown("[phrases]", &keys));
    }
    let mut phrases = Phrases::default();
    table.fields().try_for_each(|field| field.read(|text| phrases.set(field.key, text)))?;
    Ok(phrases)
}

/// A `[phrases]` table with every fixed phrase of a book in English, to be translated.
pub fn english_phrases() -> String {
    let line = |(key, text): (&str, &str)| format!("{key} = {text:?}\n");
    format!("[phrases]\n{}", String::from_iter(Phrases::english().map(line)))
}
