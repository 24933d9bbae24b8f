//! Draws one grid with its caption.

use grid::{Cell, Digit, Puzzle, Shape};

use crate::font::{CAP_HEIGHT, Run, Weight};
use crate::page::{Align, Mark, Rect};

/// How far the caption's baseline stands above the grid, in its ems.
pub const CAPTION_LIFT: f32 = 0.55;

/// The em of a digit, as a share of the cell.
const DIGIT_SIZE: f32 = 0.66;

/// The grey behind the givens of a solution: light, yet it survives a photocopier.
const GIVEN_GREY: f32 = 0.87;

/// A grid's place on the page.
pub struct Board {
    shape: Shape,
    /// The outer edge of the frame.
    outline: Rect,
    cell: f32,
    thick: f32,
    thin: f32,
}

impl Board {
    pub fn new(shape: Shape, (x, y): (f32, f32), side: f32) -> Self {
        let rough_cell = side / shape.size() as f32;
        // A press loses a line under a quarter of a point.
        let thin = (rough_cell / 60.0).clamp(0.25, 0.7);
        let thick = (0.6 + rough_cell / 18.0).min(3.0);
        let cell = (side - thick) / shape.size() as f32;
        Self { shape, outline: Rect { x, y, width: side, height: side }, cell, thick, thin }
    }

    /// The name on the left, and on the right the label, after the symbols if some are letters.
    pub fn draw_caption(&self, name: &str, label: &str, size: f32, marks: &mut Vec<Mark>) {
        let Rect { x, y, width, .. } = self.outline;
        let y = y - CAPTION_LIFT * size;
        let name = Run::known(name, Weight::Bold, size);
        let room = width - name.width() - size;
        marks.push(Mark::text(name, Align::Left, x, y));

        let last = self.shape.digits().iter().last().filter(|last| last.get() > 9);
        let symbols = last.map(|last| format!("1–9, A–{last}"));
        let notes = [symbols.as_deref().unwrap_or_default(), label];
        let notes = Vec::from_iter(notes.into_iter().filter(|note| !note.is_empty())).join(" · ");
        if !notes.is_empty() {
            let notes = Run::known(&notes, Weight::Regular, size).within(room);
            marks.push(Mark::text(notes, Align::Right, x + width, y));
        }
    }

    pub fn draw_puzzle(&self, puzzle: &Puzzle, marks: &mut Vec<Mark>) {
        self.draw_rules(marks);
        self.draw_digits(puzzle, |_| Weight::Regular, marks);
    }

    /// The givens are bold on grey.
    pub fn draw_solution(&self, puzzle: &Puzzle, solution: &Puzzle, marks: &mut Vec<Mark>) {
        let square = |(cell, _): (Cell, Digit)| {
            let (x, y) = self.corner(cell.row(), cell.column());
            Rect { x, y, width: self.cell, height: self.cell }
        };
        marks.push(Mark::Fill { grey: GIVEN_GREY, rects: puzzle.givens().map(square).collect() });
        self.draw_rules(marks);
        let weight = |cell| if puzzle.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
        self.draw_digits(solution, weight, marks);
    }

    fn draw_rules(&self, marks: &mut Vec<Mark>) {
        let mut rects = Vec::new();
        for line in 0..=self.shape.size() {
            let (x, y) = self.corner(line, line);
            let [height, width] = [self.shape.box_rows(), self.shape.box_columns()]
                .map(|per_box| if line % per_box == 0 { self.thick } else { self.thin });
            rects.push(Rect { y: y - height / 2.0, height, ..self.outline });
            rects.push(Rect { x: x - width / 2.0, width, ..self.outline });
        }
        marks.push(Mark::Fill { grey: 0.0, rects });
    }

    /// Row by row, which is the order in which they are copied.
    fn draw_digits(&self, grid: &Puzzle, weight: impl Fn(Cell) -> Weight, marks: &mut Vec<Mark>) {
        let size = self.cell * DIGIT_SIZE;
        let cells: Vec<Cell> = self.shape.cells().collect();
        for alike in cells.chunk_by(|&a, &b| a.row() == b.row() && weight(a) == weight(b)) {
            let (x, y) = self.corner(alike[0].row(), alike[0].column());
            let symbols = alike.iter().map(|&cell| grid.get(cell).map(Digit::symbol));
            let run = Run::spaced(symbols, weight(alike[0]), size, self.cell);
            let (x, y) = (x + self.cell / 2.0, y + (self.cell + CAP_HEIGHT * size) / 2.0);
            marks.push(Mark::Text { x, y, run });
        }
    }

    /// Where the middles of the rules cross, above and left of a cell.
    fn corner(&self, row: usize, column: usize) -> (f32, f32) {
        let along = |start: f32, line: usize| start + self.thick / 2.0 + line as f32 * self.cell;
        (along(self.outline.x, column), along(self.outline.y, row))
    }
}
