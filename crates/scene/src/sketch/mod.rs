//! The pictures of a variant's constraints, in a grid whose cells are 1 wide.

mod areas;
mod arrows;
mod cells;
mod edges;
mod labels;
mod lettering;
mod lines;
mod outside;
mod pens;

use std::collections::{HashMap, HashSet};

use rules::{Cell, Constraint, Line, Variant};

pub use self::lettering::Lettering;
pub use self::pens::SAMPLE_WIDTH;
use crate::Mark;
use crate::frame::Margins;
use crate::markup::Room;
use crate::point::Spot;

/// What covers what, lowest first. The lines of the grid come just below [`Layer::Cage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Tint,
    Shade,
    Band,
    Stripe,
    Parity,
    Line,
    Cage,
    Clue,
    /// They make way for a digit in their cell.
    Candidates(Cell),
}

/// How a constraint is drawn.
#[derive(Debug, Default)]
pub struct Look {
    /// The key of its phrase. It is empty for a rule of the whole grid, which needs no picture.
    pub key: &'static str,
    /// The number that it is marked with.
    pub number: Option<u8>,
    pub sample: Vec<Mark>,
}

impl From<&'static str> for Look {
    fn from(key: &'static str) -> Self {
        Self { key, ..Self::default() }
    }
}

/// The marks so far, and the room that they take, so that later ones can keep clear.
pub struct Sketch<'a> {
    variant: &'a Variant,
    pub marks: Vec<(Layer, Mark)>,
    /// For each mark, the key of the [`Look`] that it is part of, if any.
    pub look_keys: Vec<&'static str>,
    pub margins: Margins,
    pub room: Room,
    pub lettering: Lettering,
    pub shows_regions: bool,
    /// Each constraint once, in the variant's order. One that is not drawn has no look.
    pub looks: Vec<(&'a Constraint, Option<Look>)>,
    /// How many marks stand on each edge, corner and place outside the grid.
    crowds: HashMap<Spot, usize>,
    corners: HashSet<(Cell, labels::Corner)>,
    covers: areas::Covers,
    /// The lines that take each step from one cell to another.
    lanes: HashMap<[Cell; 2], Vec<(Line, usize)>>,
    letters: usize,
}

impl<'a> Sketch<'a> {
    /// Clues grow, as far as they can, until their type has the em `least`.
    pub fn of(variant: &'a Variant, least: f32) -> Self {
        let mut seen = HashSet::new();
        let constraints = variant.constraints().iter().filter(|&constraint| {
            seen.insert(constraint) && !is_said_by_a_given(constraint, variant)
        });
        let mut sketch = Self {
            variant,
            marks: Vec::new(),
            look_keys: Vec::new(),
            margins: Margins::default(),
            room: Room::default(),
            lettering: Lettering::new(least),
            shows_regions: regions_matter(variant),
            looks: constraints.map(|constraint| (constraint, None)).collect(),
            crowds: HashMap::new(),
            corners: HashSet::new(),
            covers: areas::covers(variant),
            lanes: HashMap::new(),
            letters: 0,
        };
        sketch.draw_all(Turn::Fixed);
        sketch.mark_regions();
        sketch.look_keys.resize(sketch.marks.len(), "");
        sketch.draw_all(Turn::Early);
        sketch.draw_all(Turn::Late);
        let mut keyed = Vec::from_iter(sketch.marks.drain(..).zip(sketch.look_keys.drain(..)));
        keyed.sort_by_key(|((layer, _), _)| *layer);
        (sketch.marks, sketch.look_keys) = keyed.into_iter().unzip();
        sketch.room.has_lined_edges =
            sketch.marks.iter().any(|(layer, _)| matches!(layer, Layer::Cage | Layer::Clue));
        sketch
    }

    fn draw_all(&mut self, turn: Turn) {
        for at in 0..self.looks.len() {
            if Turn::of(self.looks[at].0) == turn {
                let look = self.draw(self.looks[at].0);
                self.look_keys.resize(self.marks.len(), look.as_ref().map_or("", |look| look.key));
                self.looks[at].1 = look;
            }
        }
    }

    /// Draws nothing if there is no picture that says what the constraint does, or no room for it.
    fn draw(&mut self, constraint: &Constraint) -> Option<Look> {
        use Constraint::*;
        match constraint {
            AntiKnight | AntiKing | DisjointGroups | NonConsecutive | AllMarked(_) => {
                Some(Look::default())
            }
            Diagonal(slope) => self.diagonal(*slope),
            Windoku => self.windows(),
            Candidates(cell, digits) => self.candidates(*cell, *digits),
            Odd(cell) => self.odd(*cell),
            Even(cell) => self.even(*cell),
            Minimum(cell) => self.extreme(*cell, false),
            Maximum(cell) => self.extreme(*cell, true),
            Indexer(indexer, cell) => self.indexer(*indexer, *cell),
            Dot(dot, cells) => self.dot(*dot, *cells),
            GreaterThan(cells) => self.greater_than(*cells),
            Quadruple { cells, digits } => self.quadruple(cells, digits),
            ExtraRegion(cells) => self.extra_region(cells),
            Cage { cells, total } => self.cage(cells, total.map(|total| total.to_string())),
            DigitalRootCage { cells, root } => self.cage(cells, Some(format!("DR{root}"))),
            Clone(pairs) => self.clones(pairs),
            SameValues(parts) => self.same_values(parts),
            Line(line, cells) => self.line(*line, cells),
            Arrow { bulb, shaft } => self.arrow(bulb, shaft),
            LittleKiller { first, heading, total } => self.little_killer(*first, *heading, *total),
            Outside { clue, side, index } => self.outside(*clue, *side, *index),
            _ => None,
        }
    }

    fn add<M: Into<Mark>>(&mut self, layer: Layer, marks: impl IntoIterator<Item = M>) {
        self.marks.extend(marks.into_iter().map(|mark| (layer, mark.into())));
    }

    /// The puzzle's constraints, each once.
    fn constraints(&self) -> impl Iterator<Item = &'a Constraint> {
        self.looks.iter().map(|(constraint, _)| *constraint)
    }

    /// Takes one of so many places at a spot, and says how many were taken before.
    fn claim(&mut self, spot: Spot, places: usize) -> Option<usize> {
        let crowd = self.crowds.entry(spot).or_default();
        (*crowd < places).then(|| std::mem::replace(crowd, *crowd + 1))
    }
}

/// Who chooses a place first.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// What has only one place to go.
    Fixed,
    /// A cage gets the corner where solvers look, and a thermometer the middle of its cells.
    Early,
    Late,
}

impl Turn {
    fn of(constraint: &Constraint) -> Self {
        use Constraint::*;
        match constraint {
            Quadruple { .. } | LittleKiller { .. } | Dot(..) | GreaterThan(_) | Windoku => {
                Self::Fixed
            }
            Cage { .. } | DigitalRootCage { .. } | Line(self::Line::Thermo, _) => Self::Early,
            _ => Self::Late,
        }
    }
}

/// Files often keep a cell's candidates after it has become a given.
fn is_said_by_a_given(constraint: &Constraint, variant: &Variant) -> bool {
    matches!(*constraint, Constraint::Candidates(cell, digits)
        if variant.givens().get(cell).is_some_and(|given| digits.contains(given)))
}

/// Regions that are only the rows or the columns again say nothing, unless a rule speaks of them.
pub fn regions_matter(variant: &Variant) -> bool {
    let is_straight = |region: &Vec<Cell>| {
        let first = region[0];
        region.iter().all(|cell| cell.row() == first.row())
            || region.iter().all(|cell| cell.column() == first.column())
    };
    let speaks_of_them = |constraint: &Constraint| {
        use Constraint::*;
        matches!(
            constraint,
            DisjointGroups | Indexer(rules::Indexer::Box, _) | Line(self::Line::RegionSum, _)
        )
    };
    !variant.regions().iter().all(is_straight)
        || (!variant.regions().is_empty() && variant.constraints().iter().any(speaks_of_them))
}
