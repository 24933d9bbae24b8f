//! What stays the same on a board while its puzzle is solved.

use scene::{Cell, ClueMark, Diagram, Digit, Point, Puzzle, Rect, Statement, Variant};
use serde::Serialize;
use sudoku_game::{AnyPuzzle, Colour};
use tsify::Tsify;

use super::ink::{Bounds, Ink, Spot, length, path};
use super::{cells, index_of, reading};

/// How a puzzle looks, and what it says to one who cannot see it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The number of rows.
    size: usize,
    /// The given of each cell, or 0.
    givens: Vec<u8>,
    /// The clues on each cell, in words.
    readings: Vec<String>,
    /// For each cell, its place in `rooms`.
    room_of: Vec<usize>,
    rooms: Vec<NoteRoom>,
    digit_size: i32,
    /// The clues under the lines of the grid, the path of its thick lines, and the clues over them.
    under: Vec<ClueInk>,
    borders: String,
    over: Vec<ClueInk>,
    bounds: Bounds,
    /// The names of the rows and columns, and the bounds with room for them.
    labels: Vec<Ink>,
    labelled_bounds: Bounds,
    rules: Vec<RuleText>,
    /// The colours that cells can be given, as the digits 1 to 9 stand for them.
    palette: Vec<Swatch>,
}

/// Where the notes of a cell go, from its own top left corner.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct NoteRoom {
    bounds: Bounds,
    /// The place of each digit as a candidate, and their em.
    places: Vec<Spot>,
    size: i32,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClueInk {
    ink: Ink,
    /// The class that colours it, such as `look-renban`.
    look: String,
    /// The cell in which it makes way for what is written there.
    yields_in: Option<usize>,
}

/// A rule in words. `text` follows `name`, from the space or colon on.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleText {
    name: String,
    text: String,
    /// A piece of its line, or nothing.
    sample: Vec<Ink>,
    sample_bounds: Bounds,
    look: String,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Swatch {
    name: String,
    sign: char,
}

impl From<&Puzzle> for Picture {
    fn from(puzzle: &Puzzle) -> Self {
        let readings = vec![String::new(); puzzle.values().len()];
        Self::new(&puzzle.into(), puzzle.values(), readings)
    }
}

impl From<&Variant> for Picture {
    fn from(variant: &Variant) -> Self {
        Self::new(&variant.into(), &variant.givens().values(), reading::of_cells(variant))
    }
}

impl From<&AnyPuzzle> for Picture {
    fn from(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Classic(puzzle) => puzzle.into(),
            AnyPuzzle::Variant(variant) => variant.into(),
        }
    }
}

impl Picture {
    fn new(diagram: &Diagram, givens: &[u8], readings: Vec<String>) -> Self {
        let (size, backdrop) = (diagram.size(), diagram.backdrop());
        let clue = |clue: &ClueMark| {
            let yields_in = clue.yields_in.map(|cell| index_of(cell, size));
            Some(ClueInk { ink: Ink::of(&clue.mark)?, look: clue.look.into(), yields_in })
        };
        let mut rooms = Vec::<NoteRoom>::new();
        let room_of = Vec::from_iter(cells(size).map(|cell| {
            let bounds = diagram.room_in(cell).into();
            rooms.iter().position(|room| room.bounds == bounds).unwrap_or_else(|| {
                rooms.push(NoteRoom::of(diagram, cell));
                rooms.len() - 1
            })
        }));
        let swatch = |colour: Colour| Swatch { name: colour.name().into(), sign: colour.sign() };
        Self {
            size,
            givens: givens.into(),
            readings,
            room_of,
            rooms,
            digit_size: length(backdrop.digit_size),
            under: backdrop.under.iter().filter_map(clue).collect(),
            borders: path(&backdrop.borders),
            over: backdrop.over.iter().filter_map(clue).collect(),
            bounds: backdrop.bounds.into(),
            labels: Ink::all(&backdrop.labels),
            labelled_bounds: backdrop.labelled_bounds.into(),
            rules: diagram.statements().iter().map(RuleText::from).collect(),
            palette: Colour::ALL.map(swatch).into(),
        }
    }
}

impl NoteRoom {
    fn of(diagram: &Diagram, cell: Cell) -> Self {
        let corner = Point::new(cell.column() as f32, cell.row() as f32);
        let places = (1..).map_while(|value| diagram.place_of(cell, Digit::new(value)?));
        let (places, ems): (Vec<_>, Vec<_>) =
            places.map(|(at, em)| (Spot::from(at - corner), length(em))).unzip();
        Self { bounds: diagram.room_in(cell).into(), places, size: ems[0] }
    }
}

impl From<&Statement> for RuleText {
    fn from(statement: &Statement) -> Self {
        // The lines of a smaller sample would be widened to the thinnest that can be printed.
        const HEIGHT: f32 = 16.0;
        let width = Statement::SAMPLE_WIDTH * HEIGHT;
        Self {
            name: statement.name().into(),
            text: statement.text().into(),
            sample: Ink::all(&statement.sample(Point::default(), HEIGHT)),
            sample_bounds: Rect { x: 0.0, y: 0.0, width, height: HEIGHT }.into(),
            look: format!("look-{}", statement.key()),
        }
    }
}
