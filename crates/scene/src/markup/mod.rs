//! What a player or a tutor adds to a diagram.

mod candidates;
pub(crate) mod links;

use std::collections::BTreeMap;

use rules::{Cell, Digit, DigitSet};

pub(crate) use self::candidates::{Pencil, Room};
use crate::frame::Margins;
use crate::outline::outline;
use crate::{Align, Grey, Mark, Point, Rect, Shape, Stroke, Text};

const AREA: Grey = Grey(0.94);
const AREA_RIM: Stroke = Stroke::new(0.4, 0.05);
const CELL: Grey = Grey(0.86);

/// The room for the names of the rows and columns, and their em, in cells.
const LABEL_ROOM: f32 = 0.55;
const LABEL_SIZE: f32 = 0.3;

/// A position, and a step in it, for [`Diagram::draw_marked`](crate::Diagram::draw_marked). Each
/// part differs in shape, so none needs a colour. What lies outside the grid is not drawn.
///
/// ```
/// use scene::{Cell, Diagram, Digit, Markup, Point, Puzzle};
///
/// let puzzle: Puzzle = "12.4.4..2..34.2.".parse()?;
/// let (cell, three) = (Cell::new(0, 2), Digit::new(3).expect("a digit"));
/// let mut markup = Markup::default();
/// markup.candidates.insert(cell, three.into());
/// markup.placements.push((cell, three));
///
/// let diagram = Diagram::from(&puzzle);
/// let corner = Point::new(0.0, 0.0);
/// assert_ne!(diagram.draw_marked(corner, 200.0, &markup), diagram.draw(corner, 200.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Markup {
    /// The digits beside the givens, which are then bold. One in a given's cell is ignored.
    pub entries: BTreeMap<Cell, Digit>,
    /// Small digits, each at its own place in the cell and clear of any total. A cell that shows a
    /// digit shows none.
    pub candidates: BTreeMap<Cell, DigitSet>,
    /// Houses, cages or lines to look at. Each is pale, with a rim.
    pub areas: Vec<Vec<Cell>>,
    /// Cells to look at. They are darker.
    pub cells: Vec<Cell>,
    /// The candidates that an argument rests on. Each has a ring.
    pub pattern: Vec<(Cell, Digit)>,
    /// The candidates that it removes. Each is struck out.
    pub eliminations: Vec<(Cell, Digit)>,
    /// The candidates that it places. Each is white on black.
    pub placements: Vec<(Cell, Digit)>,
    /// The links of a chain, as arrows.
    pub links: Vec<Link>,
    /// A small number in the corner of some cells, such as that of the step which fills each.
    pub numbers: BTreeMap<Cell, usize>,
    /// Whether the rows and columns are named, as `r1` and `c1`.
    pub has_labels: bool,
}

/// An arrow between candidates. Several at one end are tied together by a band.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it starts.
    pub from: Vec<(Cell, Digit)>,
    /// Where it ends.
    pub to: Vec<(Cell, Digit)>,
    /// A strong link is solid, and a weak one dashed.
    pub is_strong: bool,
}

/// The line round one of a markup's areas.
pub(crate) fn rim(area: &[Cell]) -> Mark {
    Shape::Polygons(outline(area, AREA_RIM.width, true)).outlined(AREA_RIM)
}

/// The marks below are for a grid whose cells are 1 wide.
impl Markup {
    /// The margins of a diagram, with the room for the labels.
    pub(crate) fn around(&self, clues: Margins) -> Margins {
        let room = if self.has_labels { LABEL_ROOM } else { 0.0 };
        Margins { left: clues.left + room, top: clues.top + room, ..clues }
    }

    /// What lies under the lines of the grid.
    pub(crate) fn shading(&self, size: usize) -> Vec<Mark> {
        let within = |cells: &[Cell]| {
            Vec::from_iter(
                cells.iter().copied().filter(|cell| cell.row().max(cell.column()) < size),
            )
        };
        let shade = |grey, cells: &[Cell]| {
            let square = |cell| Rect::around(Point::centre(cell), 1.0, 1.0);
            Mark::Rects(grey, within(cells).into_iter().map(square).collect())
        };
        let rim = |area: &Vec<Cell>| rim(&within(area));
        let shades = [(AREA, self.areas.concat()), (CELL, self.cells.clone())];
        let shades = shades.into_iter().filter(|(_, cells)| !cells.is_empty());
        shades.map(|(grey, cells)| shade(grey, &cells)).chain(self.areas.iter().map(rim)).collect()
    }

    /// What lies over all else. `is_open` tells the cells of the grid that show no digit.
    pub(crate) fn writing(&self, pencil: &Pencil, is_open: impl Fn(Cell) -> bool) -> Vec<Mark> {
        let mut marks = links::draw(&self.links, pencil);
        marks.extend(pencil.draw(self, is_open));
        for (&cell, number) in self.numbers.iter().filter(|(cell, _)| pencil.contains(**cell)) {
            let at = Point::centre(cell) + Point::new(0.44, 0.34);
            let text = Text::new(number, at, 0.24).bold().within(0.34);
            marks.push(Text { align: Align::Right, ..text }.into());
        }
        marks
    }

    /// The names of the rows and columns, beyond any clues outside the grid.
    pub(crate) fn labels(&self, size: usize, clues: Margins) -> Vec<Mark> {
        let label = |text, at| Text { grey: Grey(0.3), ..Text::new(text, at, LABEL_SIZE) };
        let pair = |line: usize| {
            let (along, number) = (line as f32 + 0.5, line + 1);
            let row = label(format!("r{number}"), Point::new(-clues.left - 0.12, along));
            let column = label(format!("c{number}"), Point::new(along, -clues.top - 0.26));
            [Text { align: Align::Right, ..row.within(LABEL_ROOM - 0.12) }, column]
        };
        (0..size).filter(|_| self.has_labels).flat_map(pair).map(Mark::from).collect()
    }
}
