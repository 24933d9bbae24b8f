//! Shares the puzzles and solutions out among loose pages.

use std::collections::BTreeSet;
use std::io::{self, Write};

use scene::Point;

use crate::document::Document;
use crate::font::{Typesetter, folded};
use crate::heading::Heading;
use crate::item::{Caption, Item};
use crate::layout::{CLUE_ZOOM, Demand, Layout, READING_CELL, SMALLEST_GRID, WRITING_CELL};
use crate::overflow::Overflow;
use crate::page::{MM, Mark};
use crate::paragraph::{self, Paragraph};
use crate::sheet::{SIZES, Sheet};
use crate::{BookError, Entry, Font, Options, PerPage, Phrases, pdf, svg};

/// The em of the rules that do not fit beneath their grids.
const OVERFLOW_SIZE: f32 = 9.5;

/// Below this many millimetres, a cell is too small for a pencil.
const CRAMPED: f32 = 4.5;

/// Puzzles that are laid out on numbered pages. The same entries and options give the same bytes.
#[derive(Debug)]
pub struct Book {
    document: Document,
    sheet: Sheet,
    font: Font,
    first_number: u64,
    items: Vec<Item>,
    puzzles: Part,
    overflow: (Heading, Overflow),
    solutions: Part,
    missing: Vec<char>,
}

/// Pages that look alike.
#[derive(Debug)]
struct Part {
    heading: Heading,
    layout: Layout,
    /// The indices of the items that it shows.
    shown: Vec<usize>,
}

impl Book {
    /// Lays out the puzzles, and after them the solutions that there are.
    pub fn new(entries: Vec<Entry>, options: &Options) -> Result<Self, BookError> {
        if entries.is_empty() {
            return Err(BookError::Empty);
        }
        if let Some(index) = entries.iter().position(Entry::has_wrong_solution) {
            return Err(BookError::WrongSolution(index + 1));
        }
        let (set, phrases) = (&options.font.open(), Phrases::default());
        for label in entries.iter().map(|entry| &entry.label).collect::<BTreeSet<_>>() {
            set.require(label)?;
        }
        let (sheet, first_number) = (options.sheet()?, u64::from(options.first_number));
        let heading = Heading::new(set, &options.title, sheet)?;
        let items = Vec::from_iter(entries.into_iter().map(|entry| {
            let diagram = entry.diagram();
            let rules = if entry.is_variant() { diagram.statements().to_vec() } else { Vec::new() };
            Item::new(set, &phrases, entry, diagram, &rules)
        }));

        let puzzles = Part::new(sheet, heading.clone(), (0..items.len()).collect(), |demand| {
            let has_rules = items.iter().any(|item| !item.rules.is_empty());
            let suits =
                |layout: &Layout| items.iter().all(|it| it.has_room_in(layout, WRITING_CELL));
            Layout::for_puzzles(
                Demand { has_rules, ..demand },
                options.per_page.map(PerPage::count),
                suits,
            )
        })?;
        let solved = (0..items.len()).filter(|&at| items[at].entry.solution.is_some()).collect();
        let solutions =
            Part::new(sheet, heading.clone().with_part(set, "Solutions"), solved, |demand| {
                let suits = |layout: &Layout| items.iter().all(|item| is_readable(item, layout));
                let count = options.solutions_per_page.map(|count| count.0);
                Layout::for_solutions(demand, count, &puzzles.layout, suits)
            })?;
        let heading = heading.with_part(set, "Rules");
        let name = |at| Paragraph::new(set, &phrases.continued(first_number + at as u64), "");
        let area = sheet.body(heading.height());
        let overflow = (heading, Overflow::new(&items, &puzzles.layout, area, OVERFLOW_SIZE, name));
        let book = Self {
            document: Document::new(&folded(&options.title), sheet.size()),
            sheet,
            font: options.font.clone(),
            first_number,
            items,
            puzzles,
            overflow,
            solutions,
            missing: set.replaced(),
        };
        // Only setting every page shows whether a strange font has all that they need.
        if !set.is_built_in() {
            book.pages(set).for_each(drop);
        }
        set.check().map(|()| book)
    }

    /// The number of pages, solutions included.
    pub fn page_count(&self) -> usize {
        self.puzzles.page_count() + self.overflow.1.page_count() + self.solutions.page_count()
    }

    /// The width of the smallest cell of any puzzle, in millimetres. Few people can write in
    /// less than 5.
    pub fn smallest_cell_mm(&self) -> f32 {
        let cells = self.items.iter().map(|item| item.cell(&self.puzzles.layout));
        cells.fold(f32::INFINITY, f32::min) / MM
    }

    /// Whether some cells are too small for a pencil, which is worth a warning.
    pub fn is_cramped(&self) -> bool {
        self.smallest_cell_mm() < CRAMPED
    }

    /// The characters in the entries' titles, rules and notes that the font lacks. Each is printed
    /// as �, so that a puzzle from a file is not refused for an emoji.
    pub fn missing_characters(&self) -> &[char] {
        &self.missing
    }

    /// Writes a PDF that holds the part of the font which it uses.
    pub fn write_pdf(&self, out: impl Write) -> io::Result<()> {
        let set = self.font.open();
        pdf::write(&self.document, &set, self.pages(&set), out)
    }

    /// Writes one SVG, with each page below the one before. Letters are outlines, so it needs no
    /// font.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        let set = self.font.open();
        svg::write(&self.document, &set, self.page_count(), self.pages(&set), out)
    }

    /// An SVG for each page, up to `most` of them.
    pub fn svg_pages(&self, most: usize) -> Vec<String> {
        let set = self.font.open();
        svg::pages(&self.document, &set, self.pages(&set).take(most))
    }

    /// The marks of each page, made as they are asked for.
    fn pages(&self, set: &Typesetter) -> impl Iterator<Item = Vec<Mark>> {
        let (sheet, (heading, overflow)) = (self.sheet, &self.overflow);
        let caption = move |name: &str, at: usize| Caption {
            name: format!("{name} {}", self.first_number + at as u64),
            label: self.items[at].with_symbols(&self.items[at].entry.label),
            ..Caption::default()
        };
        let puzzles = self.puzzles.pages(sheet, move |at, layout, corner| {
            let rest = overflow.starts.get(&at).map(|page| self.puzzles.page_count() + page + 1);
            let pointer =
                rest.map(|page| Phrases::default().more_on_page(page)).unwrap_or_default();
            self.items[at].draw_puzzle(
                set,
                &Caption { pointer, ..caption("Puzzle", at) },
                layout,
                corner,
            )
        });
        let rules = overflow.pages().map(move |lines| {
            let (mut marks, area) = (Vec::new(), sheet.body(heading.height()));
            heading.draw(sheet, &mut marks);
            paragraph::draw(set, &lines, Point::new(area.x, area.y), &mut marks);
            marks
        });
        let solutions = self.solutions.pages(sheet, move |at, layout, corner| {
            let item = &self.items[at];
            item.draw_solution(set, &caption("Solution", at), &item.diagram, layout, corner)
        });
        puzzles.chain(rules).chain(solutions).zip(1..).map(move |(mut marks, number)| {
            marks.push(sheet.folio(set, number));
            marks
        })
    }
}

fn is_readable(item: &Item, layout: &Layout) -> bool {
    let zoom = if item.entry.is_variant() { CLUE_ZOOM } else { 1.0 };
    layout.side >= READING_CELL * zoom * item.diagram.span()
}

impl Part {
    fn new(
        sheet: Sheet,
        heading: Heading,
        shown: Vec<usize>,
        layout: impl FnOnce(Demand) -> Layout,
    ) -> Result<Self, BookError> {
        let (area, grids) = (sheet.body(heading.height()), shown.len());
        let layout =
            layout(Demand { area, sizes: SIZES, grids, has_rules: false, has_footnotes: false });
        if grids > 0 && layout.side < SMALLEST_GRID {
            return Err(BookError::NoRoom);
        }
        Ok(Self { heading, layout, shown })
    }

    fn page_count(&self) -> usize {
        self.layout.page_count(self.shown.len())
    }

    /// Its pages, on which `draw` puts each item in its place.
    fn pages(
        &self,
        sheet: Sheet,
        draw: impl Fn(usize, &Layout, Point) -> Vec<Mark>,
    ) -> impl Iterator<Item = Vec<Mark>> {
        let grids =
            self.layout.pages(&self.shown, move |at, corner| draw(at, &self.layout, corner));
        grids.map(move |mut grids| {
            let mut marks = Vec::new();
            self.heading.draw(sheet, &mut marks);
            marks.append(&mut grids);
            marks
        })
    }
}
