//! Thermometers, arrows, whispers and renban lines, laid where the digits of a solution allow.
//!
//! No line crosses or touches itself or crosses another. Of all that fit, the next is the longest and
//! smoothest in the emptiest part of the grid.

use std::ops::RangeInclusive;

use rules::{Cell, Constraint, Line, Size};
use seeded::Random;

use crate::Kind;
use crate::cell_map::CellMap;
use crate::solution::Solution;

/// What a line scores, or loses, for each of these.
mod score {
    pub(super) const CELL: i32 = 12;
    pub(super) const DIAGONAL_STEP: i32 = -4;
    pub(super) const TURN: i32 = -3;
    /// An edge that it shares with another line.
    pub(super) const CONTACT: i32 = -5;
    /// A cell with no other line near it.
    pub(super) const ROOM: i32 = 3;
    /// At most, by chance.
    pub(super) const LUCK: usize = 10;
}

/// A kind whose clues are lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Thermo,
    Arrow,
    Whisper,
    Renban,
}

impl LineKind {
    pub(super) fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Thermo => Some(Self::Thermo),
            Kind::Arrow => Some(Self::Arrow),
            Kind::Whispers => Some(Self::Whisper),
            Kind::Renban => Some(Self::Renban),
            _ => None,
        }
    }

    /// The cells that a line may have, its bulb included.
    fn lengths(self, size: Size) -> RangeInclusive<usize> {
        let size = size.get();
        3..=match self {
            Self::Thermo => (size - 1).min(7),
            Self::Arrow => 5,
            Self::Whisper => size.min(7),
            Self::Renban => (size / 2 + 1).min(6),
        }
    }

    /// Whether a line with these values could go on to be one, and whether it is one.
    fn fits(self, values: &[u8], size: Size) -> (bool, bool) {
        let &[.., before, last] = values else { return (true, false) };
        let both = |fits| (fits, fits);
        match self {
            Self::Thermo => both(before < last),
            Self::Whisper => both(before.abs_diff(last) >= whisper_gap(size)),
            Self::Arrow => {
                let shaft: u8 = values[1..].iter().sum();
                (shaft <= values[0], shaft == values[0])
            }
            Self::Renban => {
                let digits = values.iter().fold(0u32, |digits, value| digits | 1 << value);
                let span = (digits >> digits.trailing_zeros()).ilog2() as usize + 1;
                let is_distinct = digits.count_ones() as usize == values.len();
                (is_distinct && span <= *self.lengths(size).end(), span == values.len())
            }
        }
    }

    fn constraint(self, path: Vec<Cell>, size: Size) -> Constraint {
        match self {
            Self::Thermo => Constraint::Line(Line::Thermo, path),
            Self::Arrow => Constraint::Arrow { bulb: path[..1].into(), shaft: path[1..].into() },
            Self::Whisper => Constraint::Line(Line::Whisper(whisper_gap(size)), path),
            Self::Renban => Constraint::Line(Line::Renban, path),
        }
    }
}

/// The least difference on a German whisper.
pub(crate) fn whisper_gap(size: Size) -> u8 {
    size.get().div_ceil(2) as u8
}

/// The lines so far.
pub(super) struct Sheet<'a> {
    solution: &'a Solution,
    /// Whether the long diagonals are drawn, so that a line along one would hide it.
    has_diagonals: bool,
    is_taken: CellMap<bool>,
    taken: usize,
    /// What a line scores for passing through each cell.
    worth: CellMap<i32>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(solution: &'a Solution, has_diagonals: bool) -> Self {
        let worth = CellMap::filled_with(score::CELL + score::ROOM);
        Self { solution, has_diagonals, is_taken: CellMap::filled_with(false), taken: 0, worth }
    }

    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.is_taken[cell]
    }

    /// The cells that have a line.
    pub(super) fn taken(&self) -> usize {
        self.taken
    }

    /// Draws the best line that fits, if any looks good enough.
    pub(super) fn draw(&mut self, pen: LineKind, random: &mut Random) -> Option<Constraint> {
        let size = self.solution.size;
        let mut walk = Walk { sheet: self, pen, path: Vec::new(), values: Vec::new(), best: None };
        for start in size.cells().filter(|&cell| !self.is_taken[cell]) {
            walk.visit(start, random.below(score::LUCK) as i32);
        }
        let (_, path) = walk.best.filter(|&(points, _)| points >= 2 * score::CELL)?;
        self.taken += path.len();
        path.iter().for_each(|&cell| self.is_taken[cell] = true);
        for cell in size.cells() {
            let contacts = size.neighbours(cell).filter(|&next| self.is_taken[next]).count() as i32;
            let has_room = !around(cell, size).any(|next| self.is_taken[next]);
            self.worth[cell] =
                score::CELL + contacts * score::CONTACT + i32::from(has_room) * score::ROOM;
        }
        Some(pen.constraint(path, size))
    }
}

/// A search through every line that could be drawn next.
struct Walk<'a> {
    sheet: &'a Sheet<'a>,
    pen: LineKind,
    path: Vec<Cell>,
    values: Vec<u8>,
    best: Option<(i32, Vec<Cell>)>,
}

impl Walk<'_> {
    fn visit(&mut self, cell: Cell, points: i32) {
        let Sheet { solution, worth, .. } = self.sheet;
        let lengths = self.pen.lengths(solution.size);
        self.path.push(cell);
        self.values.push(solution.values[cell]);
        let points = points + worth[cell];
        if let (true, is_whole) = self.pen.fits(&self.values, solution.size) {
            let is_best = self.best.as_ref().is_none_or(|(best, _)| points > *best);
            if is_whole && is_best && lengths.contains(&self.path.len()) {
                self.best = Some((points, self.path.clone()));
            }
            if self.path.len() < *lengths.end() {
                for next in around(cell, solution.size) {
                    if let Some(step) = self.step(cell, next) {
                        self.visit(next, points + step);
                    }
                }
            }
        }
        self.path.pop();
        self.values.pop();
    }

    /// What a step from the end of the path scores, if it may be taken.
    fn step(&self, from: Cell, to: Cell) -> Option<i32> {
        let is_taken = &self.sheet.is_taken;
        let is_diagonal = from.row() != to.row() && from.column() != to.column();
        let squeezes = is_diagonal
            && is_taken[Cell::new(from.row(), to.column())]
            && is_taken[Cell::new(to.row(), from.column())];
        let last = self.sheet.solution.size.get() - 1;
        let hides = self.sheet.has_diagonals
            && ([from, to].iter().all(|cell| cell.row() == cell.column())
                || [from, to].iter().all(|cell| cell.row() + cell.column() == last));
        let apart =
            |cell: &Cell| (cell.row().abs_diff(to.row()), cell.column().abs_diff(to.column()));
        let mut earlier = self.path.iter().rev().skip(1).map(apart);
        // The cell before the last may touch at a corner: that is a right angle.
        let (down, across) = earlier.next().unwrap_or((0, 2));
        let touches = down + across < 2 || earlier.any(|(down, across)| down.max(across) < 2);
        let is_turn = down % 2 == 1 || across % 2 == 1 || (is_diagonal && down != across);
        let is_turn = is_turn && self.path.len() > 1;
        (!is_taken[to] && !squeezes && !hides && !touches).then(|| {
            i32::from(is_diagonal) * score::DIAGONAL_STEP + i32::from(is_turn) * score::TURN
        })
    }
}

/// The cells that touch a cell at an edge or a corner.
fn around(cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let near = move |at: usize| at.saturating_sub(1)..size.get().min(at + 2);
    let block = near(cell.row())
        .flat_map(move |row| near(cell.column()).map(move |column| Cell::new(row, column)));
    block.filter(move |&other| other != cell)
}
