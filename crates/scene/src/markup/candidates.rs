//! Candidates, each at its own place in its cell.

use std::collections::{BTreeMap, HashMap};

use rules::{Cell, Digit};

use super::Markup;
use crate::{Grey, Mark, Point, Rect, Shape, Stroke, Text};

/// From the edge of a cell to its candidates: in a bare grid, and where outlines and dots run there.
const INSET: f32 = 0.07;
const INSET_AMONG_CLUES: f32 = 0.125;

/// The largest em, in cells. It is reached only where a cell has four candidates.
const LARGEST: f32 = 0.34;

/// What the clues leave of the cells.
#[derive(Clone, Debug, Default)]
pub struct Room {
    /// Whether something is drawn along the edges of cells.
    pub has_lined_edges: bool,
    /// How far labels reach into a cell, from its top and from its bottom.
    pub labels: HashMap<Cell, [f32; 2]>,
}

/// Places and draws the candidates of a grid whose cells are 1 wide.
pub struct Pencil<'a> {
    size: usize,
    room: &'a Room,
    columns: usize,
    rows: usize,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Plain,
    Pattern,
    Eliminated,
    Placed,
}

impl<'a> Pencil<'a> {
    pub fn new(size: usize, room: &'a Room) -> Self {
        let columns = (size - 1).isqrt() + 1;
        Self { size, room, columns, rows: size.div_ceil(columns) }
    }

    /// The middle of the grid.
    pub fn middle(&self) -> Point {
        Point::new(0.5, 0.5) * self.size as f32
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size
    }

    /// The part of a cell that its candidates share, from its top left corner.
    pub fn room_in(&self, cell: Cell) -> Rect {
        let inset = if self.room.has_lined_edges { INSET_AMONG_CLUES } else { INSET };
        let labels = self.room.labels.get(&cell).copied().unwrap_or_default();
        let [top, bottom] = labels.map(|reach| reach.max(inset));
        Rect { x: inset, y: top, width: 1.0 - 2.0 * inset, height: 1.0 - top - bottom }
    }

    /// The middle of a candidate, and its em, if the grid has it.
    pub fn place(&self, (cell, digit): (Cell, Digit)) -> Option<(Point, f32)> {
        let room = self.room_in(cell);
        let (across, down) = (room.width / self.columns as f32, room.height / self.rows as f32);
        let (row, column) = (digit.index() / self.columns, digit.index() % self.columns);
        let within = Point::new(
            room.x + (column as f32 + 0.5) * across - 0.5,
            room.y + (row as f32 + 0.5) * down - 0.5,
        );
        let em = across.min(down * 1.15).min(LARGEST);
        (self.contains(cell) && digit.index() < self.size)
            .then(|| (Point::centre(cell) + within, em))
    }

    /// A candidate that plays a part is drawn even if it is not listed. The marked ones come last,
    /// so that nothing covers them.
    pub fn draw(&self, markup: &Markup, is_open: impl Fn(Cell) -> bool) -> Vec<Mark> {
        let listed = markup.candidates.iter();
        let listed = listed.flat_map(|(&cell, digits)| digits.iter().map(move |it| (cell, it)));
        let mut roles = BTreeMap::from_iter(listed.map(|candidate| (candidate, Role::Plain)));
        let parts = [
            (&markup.pattern, Role::Pattern),
            (&markup.eliminations, Role::Eliminated),
            (&markup.placements, Role::Placed),
        ];
        for (candidates, role) in parts {
            roles.extend(candidates.iter().map(|&candidate| (candidate, role)));
        }
        let mut roles = Vec::from_iter(roles);
        roles.sort_by_key(|&(_, role)| role);
        let marks = |((cell, digit), role): ((Cell, Digit), Role)| {
            let (at, em) = self.place((cell, digit)).filter(|_| is_open(cell))?;
            Some(role.marks(Text::new(digit, at, em)))
        };
        roles.into_iter().filter_map(marks).flatten().collect()
    }
}

/// The radius of the ring round a candidate of this em.
pub fn radius(em: f32) -> f32 {
    0.56 * em
}

impl Role {
    fn marks(self, digit: Text) -> Vec<Mark> {
        let (at, em) = (digit.at, digit.size);
        let disc = Shape::Circle(at, radius(em));
        match self {
            Self::Plain => vec![Text { grey: Grey(0.25), ..digit }.into()],
            Self::Pattern => {
                vec![
                    disc.painted(Grey::BACKGROUND, Stroke::new(0.0, 0.07 * em)),
                    digit.bold().into(),
                ]
            }
            Self::Eliminated => {
                let arm = Point::new(0.5, -0.42) * em;
                vec![digit.into(), Stroke::new(0.0, 0.12 * em).line([at - arm, at + arm])]
            }
            Self::Placed => {
                let digit = Text { grey: Grey::BACKGROUND, ..digit.bold() };
                vec![Shape::Circle(at, 1.1 * radius(em)).filled(Grey::INK), digit.into()]
            }
        }
    }
}
