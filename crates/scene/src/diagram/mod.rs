//! How a puzzle looks, at any size.

mod backdrop;

use rules::{Cell, Digit, Puzzle, Variant};

pub use self::backdrop::{Backdrop, ClueMark};
use crate::frame::{Frame, Margins, THICKEST};
use crate::markup::{Pencil, Room};
use crate::phrases::Own;
use crate::sketch::{Layer, Lettering, Sketch};
use crate::{Legibility, Mark, Markup, Point, Rect, Statement, Weight, statement, wording};

/// The em of a digit, as a share of the cell: alone, and where it shares the grid with clues.
const DIGIT_SIZE: f32 = 0.66;
const DIGIT_SIZE_AMONG_CLUES: f32 = 0.6;

/// The most to which it grows to be legible.
const LARGEST_DIGIT: f32 = 0.9;

/// How a [`Puzzle`] or a [`Variant`] looks, and what its rules are in words.
#[derive(Clone, Debug)]
pub struct Diagram {
    size: usize,
    /// Each cell's given and region, row by row.
    cells: Vec<(Option<Digit>, Option<usize>)>,
    /// The pictures of the constraints, lowest first, in a grid whose cells are 1 wide.
    clues: Vec<(Layer, Mark)>,
    /// The key of the look that each of those is part of.
    look_keys: Vec<&'static str>,
    margins: Margins,
    room: Room,
    statements: Vec<Statement>,
    lettering: Lettering,
    legibility: Legibility,
    /// It is sketched again for larger clues or other words.
    variant: Option<Variant>,
}

/// A diagram that is drawn at some place and size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// What there is to see, lowest first.
    pub marks: Vec<Mark>,
    /// The outer edge of the grid.
    pub grid: Rect,
    /// How far down it reaches, the clues outside the grid included.
    pub bottom: f32,
}

impl From<&Puzzle> for Diagram {
    fn from(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        Self {
            size: shape.size(),
            cells: shape.cells().map(|cell| (puzzle.get(cell), Some(shape.box_of(cell)))).collect(),
            clues: Vec::new(),
            look_keys: Vec::new(),
            margins: Margins::default(),
            room: Room::default(),
            statements: vec![classic_rule(&Own::new(), shape.size())],
            lettering: Lettering::new(0.0),
            legibility: Legibility::default(),
            variant: None,
        }
    }
}

impl From<&Variant> for Diagram {
    fn from(variant: &Variant) -> Self {
        let (size, sketch) = (variant.size(), Sketch::of(variant, 0.0));
        let region = |cell| variant.region_of(cell).filter(|_| sketch.shows_regions);
        Self {
            size: size.get(),
            cells: size.cells().map(|cell| (variant.givens().get(cell), region(cell))).collect(),
            statements: statement::all(&Own::new(), variant, &sketch),
            margins: sketch.margins,
            room: sketch.room,
            clues: sketch.marks,
            look_keys: sketch.look_keys,
            lettering: sketch.lettering,
            legibility: Legibility::default(),
            variant: Some(variant.clone()),
        }
    }
}

fn classic_rule(own: &Own, size: usize) -> Statement {
    Statement::basic(own, "sudoku", wording::basic(own, "sudoku-rule", size))
}

impl Diagram {
    /// Draws with no type or line finer than this, where the cells have room.
    #[must_use]
    pub fn with_legibility(self, legibility: Legibility) -> Self {
        Self { legibility, ..self }
    }

    /// States the rules with some [`phrases`](crate::phrases) of the caller's own.
    #[must_use]
    pub fn with_phrases(self, own: &Own) -> Self {
        let statements = match &self.variant {
            _ if own.is_empty() => self.statements,
            Some(variant) => statement::all(own, variant, &Sketch::of(variant, 0.0)),
            None => vec![classic_rule(own, self.size)],
        };
        Self { statements, ..self }
    }

    /// The givens and the regions alone, as for a small picture of the solution.
    #[must_use]
    pub fn without_clues(&self) -> Self {
        let (clues, look_keys, margins, room) = Default::default();
        Self { clues, look_keys, margins, room, lettering: Lettering::new(0.0), ..self.clone() }
    }

    /// The em of the smallest clue that has text, as a share of a cell, before it grows.
    pub fn smallest_clue(&self) -> Option<f32> {
        Some(self.lettering.smallest).filter(|em| em.is_finite())
    }

    /// The side of the smallest square in which all its type is as large as its [`Legibility`] asks.
    pub fn least_side(&self) -> f32 {
        self.legibility.text / self.lettering.smallest_grown.min(LARGEST_DIGIT) * self.span()
            + THICKEST
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many cells wide and high it is, with the room for clues outside the grid.
    pub fn span(&self) -> f32 {
        self.margins.span(self.size)
    }

    /// The rule of rows, columns and regions, and then each kind of constraint that it has.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// Draws the puzzle in a square. Lengths are taken to be about points or CSS pixels, which
    /// matters only to the thickness of lines.
    pub fn draw(&self, corner: Point, side: f32) -> Scene {
        self.scene(corner, side, None, &Markup::default())
    }

    /// Draws the puzzle with digits in its other cells, such as its solution. The givens are bold,
    /// and on grey if no clue is drawn.
    pub fn draw_filled(
        &self,
        corner: Point,
        side: f32,
        digits: impl Fn(Cell) -> Option<Digit>,
    ) -> Scene {
        let givens = self.all_cells().filter(|&cell| self.at(cell).0.is_some());
        let mut scene = self.scene(corner, side, Some(&digits), &Markup::default());
        if self.clues.is_empty() {
            scene.marks.insert(0, self.frame(self.margins, corner, side).shade(givens));
        }
        scene
    }

    /// Draws a position of the puzzle, with whatever is marked in it. The givens are bold. The labels
    /// of the rows and columns take their room from the square.
    pub fn draw_marked(&self, corner: Point, side: f32, markup: &Markup) -> Scene {
        self.scene(corner, side, Some(&|cell| markup.entries.get(&cell).copied()), markup)
    }

    fn frame(&self, margins: Margins, corner: Point, side: f32) -> Frame {
        Frame::new(self.size, margins, corner, side, self.legibility.line)
    }

    fn digit_size(&self) -> f32 {
        if self.clues.is_empty() { DIGIT_SIZE } else { DIGIT_SIZE_AMONG_CLUES }
    }

    fn all_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).map(|at| Cell::new(at / self.size, at % self.size))
    }

    fn at(&self, cell: Cell) -> (Option<Digit>, Option<usize>) {
        self.cells[cell.row() * self.size + cell.column()]
    }

    fn scene(
        &self,
        corner: Point,
        side: f32,
        filling: Option<&dyn Fn(Cell) -> Option<Digit>>,
        markup: &Markup,
    ) -> Scene {
        let frame = self.frame(markup.around(self.margins), corner, side);
        let least = self.legibility.text / frame.cell;
        let grown = self.variant.as_ref().filter(|_| least > self.lettering.smallest);
        let grown = grown.map(|variant| Sketch::of(variant, least));
        let (sketched, room, Lettering { intrusion, .. }) = match &grown {
            Some(sketch) => (&sketch.marks, &sketch.room, sketch.lettering),
            None => (&self.clues, &self.room, self.lettering),
        };
        let shown = |cell| match (self.at(cell).0, filling) {
            (given, None) if !self.legibility.has_bold_givens => (given, Weight::Regular),
            (None, Some(digits)) => (digits(cell), Weight::Regular),
            (given, _) => (given, Weight::Bold),
        };
        let is_written = |cell| shown(cell).0.is_some() || markup.candidates.contains_key(&cell);
        let place = |mark: &Mark| mark.placed(frame.corner(0, 0), frame.cell, self.legibility.line);
        let clues = |layers: &dyn Fn(Layer) -> bool| {
            let clue = |(layer, mark): &(Layer, Mark)| match *layer {
                layer if !layers(layer) => None,
                Layer::Candidates(cell) if is_written(cell) => None,
                Layer::Line if !markup.candidates.is_empty() => Some(place(mark).faded()),
                _ => Some(place(mark)),
            };
            Vec::from_iter(sketched.iter().filter_map(clue))
        };

        let mut marks = clues(&|layer| layer <= Layer::Shade);
        marks.extend(markup.shading(self.size).iter().map(place));
        marks.extend(clues(&|layer| Layer::Shade < layer && layer < Layer::Cage));
        marks.push(frame.lines(|a, b| self.at(a).1 != self.at(b).1));
        marks.extend(clues(&|layer| layer >= Layer::Cage));
        // Digits make way for labels that have grown.
        let em = (self.digit_size() - 0.6 * intrusion).max(least.min(LARGEST_DIGIT));
        marks.extend(frame.digits(em, Point::new(0.4, 1.05) * intrusion, shown));
        let pencil = Pencil::new(self.size, room);
        marks.extend(markup.writing(&pencil, |cell| shown(cell).0.is_none()).iter().map(place));
        marks.extend(markup.labels(self.size, self.margins).iter().map(place));
        let grid = frame.outline;
        Scene { marks, grid, bottom: grid.y + grid.height + self.margins.bottom * frame.cell }
    }
}
