//! Reads a book file, and finds every mistake that takes no search.

mod keys;
mod look;
mod section;
mod table;
mod text;

use std::collections::HashMap;
use std::io::{self, Read};

use print_sheets::{BookError, Entry, Font, Manuscript, Paperback};
use puzzle_gen::random_grid;
use toolbox::{Fingerprint, Puzzle, Shape, Size, Variant};

pub use self::look::{english_phrases, read_font};
use self::section::{MOST_PUZZLES, Seeds, parse_seed};
pub(crate) use self::section::{Section, Source};
use self::table::Table;
use self::text::Text;
use crate::error::Error;

/// A book file that has been read and checked. [`make`](Self::make) gives its book.
#[derive(Clone, Debug)]
pub struct BookFile {
    /// Its sections have no entries.
    pub(crate) manuscript: Manuscript,
    pub(crate) sections: Vec<Section>,
    /// The line of each key, by the index of its section if it is in one.
    lines: HashMap<(Option<usize>, String), usize>,
}

impl BookFile {
    /// Reads the bytes of a book file. `open` gives each font, mask and file of puzzles that it names.
    pub fn read<'r, R: Read + 'r>(
        bytes: &[u8],
        open: impl FnMut(&str) -> io::Result<R>,
    ) -> Result<Self, Error> {
        Self::read_with_font(bytes, Font::default(), open)
    }

    /// As [`read`](Self::read), with the font of a book that names none.
    pub fn read_with_font<'r, R: Read + 'r>(
        bytes: &[u8],
        font: Font,
        mut open: impl FnMut(&str) -> io::Result<R>,
    ) -> Result<Self, Error> {
        let open = &mut |name: &str| open(name).map(|file| Box::new(file) as Box<dyn Read + 'r>);
        let text = Text::decode(bytes)?;
        let toml = text.parse()?;
        let book = Table::new(&toml, &text);
        keys::check_book(&book)?;
        let tables = book.get("section").map(|field| field.tables()).transpose()?;
        let lack = "a book needs a [[section]], with a count of new puzzles or a file of them";
        let tables = tables.filter(|all| !all.is_empty()).ok_or(Error::mistake(None, lack))?;
        tables.iter().try_for_each(|(_, table)| keys::check_section(table))?;

        let manuscript = look::manuscript(&book, &tables, font, open)?;
        let of_title = Fingerprint::of(manuscript.title.as_bytes()).number();
        let mut seeds = Seeds::new(book.read("seed", parse_seed)?.unwrap_or(of_title));
        let phrases = book.get("phrases").map(|field| field.table()).transpose()?;
        let own = phrases.iter().chain([&book]).map(|table| (None, table));
        let all = own.chain(tables.iter().enumerate().map(|(at, (_, table))| (Some(at), table)));
        let lines = all.flat_map(|(section, table)| {
            table.fields().map(move |field| ((section, field.key.into()), field.line))
        });

        let mut file = Self { manuscript, sections: Vec::new(), lines: lines.collect() };
        let mut total = 0;
        for table in &tables {
            let section = Section::read(table, &mut seeds, open)?;
            total += section.count();
            if total > MOST_PUZZLES {
                let what = format!("a book holds up to {MOST_PUZZLES} puzzles; give a lower count");
                return Err(Error::mistake(section.line, what));
            }
            file.sections.push(section);
        }
        // A rehearsal finds what is wrong with the layout before any puzzle is made.
        file.lay_out(file.sections.iter().map(|section| vec![stand_in(section.rows())]))?;
        Ok(file)
    }

    /// How many puzzles the book has.
    pub fn puzzle_count(&self) -> usize {
        self.sections.iter().map(Section::count).sum()
    }

    /// The pages, with these entries in each section.
    pub(crate) fn lay_out(
        &self,
        entries: impl IntoIterator<Item = Vec<Entry>>,
    ) -> Result<Paperback, Error> {
        let mut manuscript = self.manuscript.clone();
        for (section, entries) in manuscript.sections.iter_mut().zip(entries) {
            section.entries = entries;
        }
        Paperback::new(manuscript).map_err(|error| self.place(&error))
    }

    /// An error of the layout, at the line that causes it.
    pub(crate) fn place(&self, error: &BookError) -> Error {
        let BookError::Field { section, key, fault, .. } = error else {
            return Error::mistake(None, error);
        };
        let line = |section| self.lines.get(&(section, (*key).into())).copied();
        let line = line(*section).or(line(None)).or(section.map(|at| self.sections[at].line));
        let advice = match **fault {
            BookError::MissingCharacter(_) => "; name a font of your own with font = \"FILE\"",
            _ => "",
        };
        Error::mistake(line, format_args!("{key}: {fault}{advice}"))
    }
}

/// The least that a puzzle of this size puts on a page. What cannot hold it holds no real one.
fn stand_in(rows: usize) -> Entry {
    match Shape::from_size(rows) {
        Some(shape) => Entry::new(Puzzle::empty(shape)).with_solution(random_grid(shape, 0)),
        None => Entry::from_variant(Variant::new(Size::new(rows).expect("the size was checked"))),
    }
}
