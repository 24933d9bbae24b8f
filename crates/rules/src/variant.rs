//! A puzzle with all its rules.

use grid::{Cell, Digit, Puzzle};

use crate::{Constraint, Grid, RuleError, Size};

const MOST_CONSTRAINTS: usize = 2000;
/// Setting up a search cannot be stopped, so it must be quick.
const MOST_BULK: usize = 20_000;

/// A puzzle with all its rules. No digit repeats in a row, a column or a region, and each constraint
/// holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    givens: Grid,
    regions: Vec<Vec<Cell>>,
    constraints: Vec<Constraint>,
    /// That of all the constraints.
    bulk: usize,
}

impl Variant {
    /// An empty grid with the [usual boxes](Size::boxes) as its regions.
    pub fn new(size: Size) -> Self {
        Grid::empty(size).into()
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The digits that the setter gives.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Gives a digit, or takes one away.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), RuleError> {
        self.givens.set(cell, digit)
    }

    /// The regions in the order of their first cells, each in reading order.
    pub fn regions(&self) -> &[Vec<Cell>] {
        &self.regions
    }

    /// Replaces the regions. They need not be connected or cover the grid, and there may be none.
    pub fn set_regions(&mut self, mut regions: Vec<Vec<Cell>>) -> Result<(), RuleError> {
        let mut is_taken = vec![false; self.size().cell_count()];
        for &cell in regions.iter().flatten() {
            self.size().check_cell(cell)?;
            if std::mem::replace(&mut is_taken[self.size().index_of(cell)], true) {
                return Err(RuleError::TwoRegions(cell));
            }
        }
        regions.retain(|region| !region.is_empty());
        regions.iter_mut().for_each(|region| region.sort());
        regions.sort();
        self.regions = regions;
        Ok(())
    }

    /// The place in [`regions`](Self::regions) of the one that holds a cell.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(&cell))
    }

    /// The constraints, in the order in which they were added.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Adds a constraint, if it makes sense in this grid. There may be 2,000, of 512 cells each
    /// and 20,000 in all. A rule for all pairs counts each pair as a cell.
    pub fn add(&mut self, constraint: Constraint) -> Result<(), RuleError> {
        if self.constraints.len() == MOST_CONSTRAINTS {
            return Err(RuleError::TooMany(MOST_CONSTRAINTS));
        }
        constraint.check(self.size())?;
        let bulk = self.bulk + constraint.bulk(self.size());
        if bulk > MOST_BULK {
            return Err(RuleError::Malformed("the constraints have more than 20,000 cells in all"));
        }
        self.bulk = bulk;
        self.constraints.push(constraint);
        Ok(())
    }

    /// Takes out one of the [`constraints`](Self::constraints).
    ///
    /// # Panics
    /// If there is none at that place.
    pub fn remove(&mut self, at: usize) -> Constraint {
        self.bulk -= self.constraints[at].bulk(self.size());
        self.constraints.remove(at)
    }

    /// The same puzzle for the classic solver, if it has the usual boxes and no other rule.
    pub fn as_classic(&self) -> Option<Puzzle> {
        let is_plain = self.constraints.is_empty() && self.regions == self.size().boxes();
        is_plain.then(|| Puzzle::from_values(self.givens.values()).ok()).flatten()
    }
}

/// These givens in the usual boxes.
impl From<Grid> for Variant {
    fn from(givens: Grid) -> Self {
        Self { regions: givens.size().boxes(), givens, constraints: Vec::new(), bulk: 0 }
    }
}
