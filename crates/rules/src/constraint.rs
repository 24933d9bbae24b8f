//! The constraints, as setters draw them and files store them.

use grid::{Cell, Digit, DigitSet};

use crate::{Heading, Relation, Side, Size, Slope};

/// A rule beyond rows, columns and regions. It prints as its name and place: `cage 12 at r1c1`.
///
/// *Neighbours* are cells that share an edge. N is the size of the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// No digit repeats on a long diagonal.
    Diagonal(Slope),
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cells at the same place in their regions, in reading order, differ.
    DisjointGroups,
    /// No digit repeats in one of the [windows](Size::windows).
    Windoku,
    /// No neighbours are consecutive, whatever dot lies between them.
    NonConsecutive,
    /// The negative constraint: neighbours with no mark between them do not fit this dot. For a
    /// white or black dot either colour counts as a mark, and for an X or a V either letter.
    AllMarked(Dot),

    /// The cell holds one of these digits.
    Candidates(Cell, DigitSet),
    /// The cell's digit is odd.
    Odd(Cell),
    /// The cell's digit is even.
    Even(Cell),
    /// The cell is smaller than each neighbour that is not a minimum too.
    Minimum(Cell),
    /// The cell is larger than each neighbour that is not a maximum too.
    Maximum(Cell),
    /// The cell's digit points to another cell.
    Indexer(Indexer, Cell),

    /// A mark between two cells.
    Dot(Dot, [Cell; 2]),
    /// The first cell is larger than the second.
    GreaterThan([Cell; 2]),

    /// No digit repeats in these cells.
    ExtraRegion(Vec<Cell>),
    /// A killer cage: no digit repeats, and they add up to the total if there is one.
    Cage {
        /// Its cells, in any order.
        cells: Vec<Cell>,
        /// The number in its corner.
        total: Option<u16>,
    },
    /// No digit repeats, and adding up the figures of their total again and again gives the root.
    DigitalRootCage {
        /// Its cells, in any order.
        cells: Vec<Cell>,
        /// From 1 to 9.
        root: u8,
    },
    /// Digits, which may repeat, add up to a total.
    Sum {
        /// Each cell, and the weight by which its digit is multiplied.
        terms: Vec<(Cell, i16)>,
        /// What they add up to.
        total: i32,
    },
    /// Each digit is in the cells at least as often as it is listed.
    Quadruple {
        /// The cells round the circle, usually four.
        cells: Vec<Cell>,
        /// The digits in the circle.
        digits: Vec<Digit>,
    },
    /// The two cells of each pair hold the same digit.
    Clone(Vec<[Cell; 2]>),
    /// The parts, which are equally long, hold the same digits equally often, in any order.
    SameValues(Vec<Vec<Cell>>),

    /// A line through some cells, in order. A loop names its first cell again at the end.
    Line(Line, Vec<Cell>),
    /// The digits on the shaft, which may repeat, add up to the number in the bulb.
    Arrow {
        /// One cell, or a pill: several, whose digits are written side by side as one number.
        bulb: Vec<Cell>,
        /// The cells after the bulb, up to the tip.
        shaft: Vec<Cell>,
    },
    /// A rule of your own for each cell of a path and the next.
    Pairs {
        /// What the rule is called.
        name: String,
        /// The digits that a cell and the next may hold.
        relation: Relation,
        /// The cells, in order.
        path: Vec<Cell>,
    },
    /// A rule of your own for each cell of a list and every later one.
    AllPairs {
        /// What the rule is called.
        name: String,
        /// The digits that a cell and a later one may hold.
        relation: Relation,
        /// The cells, in order.
        cells: Vec<Cell>,
    },

    /// The digits on a [diagonal ray](Size::ray), which may repeat, add up to a total.
    LittleKiller {
        /// The cell next to the clue.
        first: Cell,
        /// Where the clue's arrow points.
        heading: Heading,
        /// The clue.
        total: u16,
    },
    /// A number beside a row or a column.
    Outside {
        /// What the number says.
        clue: Outside,
        /// Where it stands.
        side: Side,
        /// The row or column, from zero.
        index: usize,
    },
}

/// A mark between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dot {
    /// A white dot: the digits differ by so much, usually 1.
    Difference(u8),
    /// A black dot: one digit is so many times the other, usually 2.
    Ratio(u8),
    /// The digits add up to 10.
    X,
    /// The digits add up to 5.
    V,
}

/// Where the digit v of an indexing cell points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Indexer {
    /// Column v of its row holds the number of the cell's own column.
    Column,
    /// Row v of its column holds the number of the cell's own row.
    Row,
    /// Place v of its region, in reading order, holds the number of the cell's own place.
    Box,
}

/// The rule of a line. Digits may repeat on it unless the rule says otherwise. A line of one cell
/// says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// The digits rise from the first cell.
    Thermo,
    /// The digits never fall from the first cell.
    SlowThermo,
    /// The digits read the same from both ends.
    Palindrome,
    /// The inner digits lie strictly between those at the ends.
    Between,
    /// The digits are an unbroken run, in any order and without repeats.
    Renban,
    /// Each digit and the next differ by at least so much.
    Whisper(u8),
    /// The borders of regions cut the line into pieces with equal totals. A cell that is in no
    /// region is passed over, and a loop is not cut where it starts.
    RegionSum,
    /// Any three successive digits are a low, a middle and a high one. The low and the high digits
    /// number N/3 each, rounded to the nearest.
    Entropic,
    /// Any so many successive digits leave different remainders when divided by that number.
    Modular(u8),
    /// No two digits anywhere on it are equal or consecutive.
    Nabner,
    /// The two ends add up to as much as the inner digits.
    DoubleArrow,
    /// Digits equally far from the middle have one total, which a middle cell holds.
    Zipper,
    /// The ends differ by at least so much, and the inner digits are below or above both.
    Lockout(u8),
}

/// What a number beside a row or a column says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outside {
    /// The total of the digits between 1 and N.
    Sandwich(u16),
    /// The total of the nearest X digits, where X is the nearest digit.
    XSum(u16),
    /// How many digits are larger than all that are nearer to the clue.
    Skyscraper(u16),
}

impl Dot {
    /// Whether two values fit the mark.
    pub(crate) fn fits(self, a: usize, b: usize) -> bool {
        match self {
            Self::Difference(by) => a.abs_diff(b) == by.into(),
            Self::Ratio(times) => a.max(b) == a.min(b) * usize::from(times),
            Self::X => a + b == 10,
            Self::V => a + b == 5,
        }
    }

    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::X | Self::V)
    }
}

impl Constraint {
    /// The cells that it is drawn on or points along, in its own order. A rule for the whole grid
    /// has none.
    pub fn cells(&self, size: Size) -> Vec<Cell> {
        use Constraint::*;
        match self {
            AntiKnight | AntiKing | DisjointGroups | NonConsecutive | AllMarked(_) => Vec::new(),
            Diagonal(slope) => size.diagonal(*slope).collect(),
            Windoku => size.windows().concat(),
            Candidates(cell, _) | Odd(cell) | Even(cell) => vec![*cell],
            Minimum(cell) | Maximum(cell) | Indexer(_, cell) => vec![*cell],
            Dot(_, cells) | GreaterThan(cells) => cells.to_vec(),
            ExtraRegion(cells) | Cage { cells, .. } | DigitalRootCage { cells, .. } => {
                cells.clone()
            }
            Quadruple { cells, .. } | Line(_, cells) | AllPairs { cells, .. } => cells.clone(),
            Pairs { path, .. } => path.clone(),
            Sum { terms, .. } => terms.iter().map(|term| term.0).collect(),
            Clone(pairs) => pairs.concat(),
            SameValues(parts) => parts.concat(),
            Arrow { bulb, shaft } => [&bulb[..], shaft].concat(),
            LittleKiller { first, heading, .. } => size.ray(*first, *heading).collect(),
            Outside { side, index, .. } => size.line(*side, *index).collect(),
        }
    }
}
