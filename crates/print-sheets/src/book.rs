//! Shares the puzzles and solutions out among pages.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::board::Board;
use crate::font::{Run, Weight};
use crate::heading::Heading;
use crate::layout::{Demand, FOLIO_SIZE, Layout};
use crate::page::{Align, MM, Mark};
use crate::{BookError, Entry, Options, Paper, pdf, svg};

/// Puzzles that are laid out on numbered pages. The same entries and options give the same bytes.
#[derive(Debug)]
pub struct Book {
    pub(crate) title: String,
    pub(crate) paper: Paper,
    entries: Vec<Entry>,
    puzzles: Part,
    solutions: Part,
}

/// Pages that look alike.
#[derive(Debug)]
struct Part {
    heading: Heading,
    layout: Layout,
    /// The indices of the entries that it shows.
    shown: Vec<usize>,
}

impl Book {
    /// Lays out the puzzles, and after them the solutions that there are.
    pub fn new(entries: Vec<Entry>, options: &Options) -> Result<Self, BookError> {
        let most_rows = entries.iter().map(|entry| entry.puzzle.shape().size()).max();
        let most_rows = most_rows.ok_or(BookError::Empty)?;
        let is_wrong =
            |entry: &Entry| entry.solution.as_ref().is_some_and(|s| !s.solves(&entry.puzzle));
        if let Some(index) = entries.iter().position(is_wrong) {
            return Err(BookError::WrongSolution(index + 1));
        }
        for label in entries.iter().map(|entry| &entry.label).collect::<BTreeSet<_>>() {
            Run::new(label, Weight::Regular, 1.0)?;
        }

        let paper = options.paper;
        let part = |heading: Heading, shown: Vec<usize>, layout: &dyn Fn(Demand) -> Layout| {
            let demand =
                Demand { paper, heading_height: heading.height(), grids: shown.len(), most_rows };
            Part { heading, layout: layout(demand), shown }
        };
        let heading = Heading::new(&options.title, paper)?;
        let all = 0..entries.len();
        let solved = all.clone().filter(|&index| entries[index].solution.is_some()).collect();
        let puzzles = part(heading.clone(), all.collect(), &|demand| {
            Layout::for_puzzles(demand, options.per_page)
        });
        let solutions = part(heading.with_part("Solutions"), solved, &|demand| {
            Layout::for_solutions(demand, &puzzles.layout)
        });
        Ok(Self {
            title: Vec::from_iter(options.title.split_ascii_whitespace()).join(" "),
            paper,
            entries,
            puzzles,
            solutions,
        })
    }

    /// The number of pages, solutions included.
    pub fn page_count(&self) -> usize {
        self.puzzles.page_count() + self.solutions.page_count()
    }

    /// The width of the smallest cell of any puzzle, in millimetres. Few people can write in
    /// less than 5.
    pub fn smallest_cell_mm(&self) -> f32 {
        let cell = |entry: &Entry| self.puzzles.layout.side / entry.puzzle.shape().size() as f32;
        self.entries.iter().map(cell).fold(f32::INFINITY, f32::min) / MM
    }

    /// Writes a PDF that holds the part of the font which it uses.
    pub fn write_pdf(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&pdf::document(self))
    }

    /// Writes one SVG, with each page below the one before. Letters are outlines, so it needs no
    /// font.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        svg::write(self, &mut out)?;
        out.flush()
    }

    /// The marks of each page, made as they are asked for.
    pub(crate) fn pages(&self) -> impl Iterator<Item = Vec<Mark>> {
        let parts = [(&self.puzzles, false), (&self.solutions, true)].into_iter();
        let pages = parts.flat_map(|(part, solved)| {
            part.shown.chunks(part.layout.corners.len()).map(move |shown| (part, solved, shown))
        });
        pages.zip(1_usize..).map(|((part, solved, shown), number)| {
            let mut marks = Vec::new();
            part.heading.draw(self.paper, &mut marks);
            for (&index, &corner) in shown.iter().zip(&part.layout.corners) {
                let Entry { puzzle, label, solution } = &self.entries[index];
                let board = Board::new(puzzle.shape(), corner, part.layout.side);
                let name = format!("{} {}", if solved { "Solution" } else { "Puzzle" }, index + 1);
                board.draw_caption(&name, label, part.layout.caption_size, &mut marks);
                match solution {
                    Some(solution) if solved => board.draw_solution(puzzle, solution, &mut marks),
                    _ => board.draw_puzzle(puzzle, &mut marks),
                }
            }
            let (width, height) = self.paper.size();
            let folio = Run::known(&number.to_string(), Weight::Regular, FOLIO_SIZE);
            marks.push(Mark::text(folio, Align::Centre, width / 2.0, height - self.paper.margin()));
            marks
        })
    }
}

impl Part {
    fn page_count(&self) -> usize {
        self.shown.len().div_ceil(self.layout.corners.len())
    }
}
