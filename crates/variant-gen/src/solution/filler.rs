//! Draws a full grid at random, with its regions.

use rules::{Size, Variant};
use seeded::Random;

use super::jigsaw::Jigsaw;
use super::{OutOfNodes, Search, Solution};
use crate::cell_map::CellMap;
use crate::meter::Meter;
use crate::refusal::{has_boxes, without_boxed_grid};
use crate::{GenerateError, Kind, Request};

/// A fill starts afresh after this many nodes for each cell, as a wrong early choice costs far more.
const NODES_PER_CELL: u64 = 4;

/// The starts of one attempt.
const STARTS: u64 = 64;

/// The trades for each region that make boxes into a jigsaw.
const TRADES: usize = 16;

/// How often those trades are made before the regions are given up.
const BENDS: usize = 32;

/// The jigsaws that an attempt tries to fill.
const LAYOUTS: usize = 20;

/// How the search for a grid ended.
pub(crate) enum Filled {
    Grid(Box<Solution>),
    GaveUp,
    Impossible,
}

/// Draws full grids for a request.
pub(crate) struct Filler {
    size: Size,
    search: Search,
    jigsaw: Option<Jigsaw>,
    /// Whether a jigsaw may start from a grid with the usual boxes.
    may_have_boxes: bool,
}

impl Filler {
    /// `blank` is an empty grid with the rules for the whole grid.
    pub(crate) fn new(request: &Request, blank: &Variant) -> Self {
        let (kinds, size) = (request.kinds, request.size);
        Self {
            size,
            search: Search::new(blank),
            jigsaw: kinds.contains(Kind::Jigsaw).then(|| Jigsaw::new(size)),
            may_have_boxes: has_boxes(size) && without_boxed_grid(kinds, size).is_none(),
        }
    }

    pub(crate) fn fill(
        &mut self,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Filled, GenerateError> {
        let Some(boxes) = self.jigsaw.clone() else {
            return self.fill_regions(STARTS, random, meter);
        };
        for failures in 0..LAYOUTS {
            // Under further rules, or in a large grid, few jigsaws can be filled. Then the regions are
            // bent less and less before the fill, and the rest of the way after it.
            let halvings =
                if self.may_have_boxes { failures.saturating_sub(LAYOUTS / 2) } else { 0 };
            let (mut jigsaw, any_cell) = (boxes.clone(), CellMap::filled_with(0));
            if halvings == 0 {
                self.bend_until_right(&mut jigsaw, &any_cell, random, meter)?;
            } else {
                jigsaw.bend((TRADES * self.size.get()) >> halvings, &any_cell, random);
            }
            self.search.set_regions(&jigsaw.regions());
            meter.charge(self.size.cell_count() as u64 / 2)?;
            let starts = if failures + 1 == LAYOUTS { STARTS } else { 1 };
            if let Filled::Grid(mut solution) = self.fill_regions(starts, random, meter)?
                && self.bend_until_right(&mut jigsaw, &solution.values, random, meter)?
            {
                self.search.set_regions(solution.regions.insert(jigsaw.regions()));
                return Ok(Filled::Grid(solution));
            }
        }
        // If rows and columns alone leave no grid, no regions do.
        self.search.set_regions(&[]);
        Ok(match self.fill_regions(STARTS / 8, random, meter)? {
            Filled::Impossible => Filled::Impossible,
            _ => Filled::GaveUp,
        })
    }

    /// A search under the rules for the whole grid, with the regions of the last fill.
    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    /// Says whether the regions have come to look right.
    fn bend_until_right(
        &self,
        jigsaw: &mut Jigsaw,
        values: &CellMap<u8>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, GenerateError> {
        for _ in 0..BENDS {
            if jigsaw.looks_right() {
                return Ok(true);
            }
            jigsaw.bend(TRADES * self.size.get(), values, random);
            meter.charge((TRADES * self.size.get() / 6) as u64)?;
        }
        Ok(false)
    }

    fn fill_regions(
        &self,
        starts: u64,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Filled, GenerateError> {
        for start in 1..=starts {
            // Every second start is twice as long, every fourth four times, and so on.
            let allowed =
                (NODES_PER_CELL * self.size.cell_count() as u64) << start.trailing_zeros();
            let mut nodes = allowed;
            let found = self.search.fill(random, &mut nodes);
            meter.charge((allowed - nodes) * self.size.get() as u64 / 8)?;
            match found {
                Ok(Some(values)) => {
                    return Ok(Filled::Grid(Solution::new(self.size, values).into()));
                }
                Ok(None) => return Ok(Filled::Impossible),
                Err(OutOfNodes) => {}
            }
        }
        Ok(Filled::GaveUp)
    }
}
