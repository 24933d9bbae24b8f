//! The argument behind a template step, for a reader with a pencil: follow the places that one digit
//! is forced to take, with one fork at most, until some house has none.

use grid::{Cell, House};

use crate::board::Size;
use crate::step::reason::{Impasse, Run};
use crate::survey::{CellSet, HouseSet, Layer};

/// A template under construction.
#[derive(Clone, Copy)]
pub(super) struct Partial<'a, S: Size> {
    layer: &'a Layer<'a, S>,
    open: CellSet<S>,
    /// The houses that still lack the digit.
    houses: HouseSet,
}

impl<'a, S: Size> Partial<'a, S> {
    /// An empty one, which may take some of a layer's places.
    pub fn new(layer: &'a Layer<S>, open: CellSet<S>) -> Self {
        Self { layer, open, houses: layer.houses }
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        let houses = self.houses - self.layer.houses_of(cell);
        Self { open: self.open - self.layer.peers(cell), houses, ..self }
    }

    /// The first of the houses with the fewest places left, and those. A whole template has none.
    #[inline]
    pub fn tightest(&self) -> Option<(House, CellSet<S>)> {
        self.options().min_by_key(|(_, places)| places.len())
    }

    /// Why this cannot become a template, if the argument is short. It is about `cell`.
    pub fn impasse(mut self, cell: Cell) -> Option<Impasse> {
        let (run, is_stuck) = self.follow()?;
        if is_stuck {
            return Some(Impasse { cell, run, cases: Vec::new() });
        }
        let case = |place| {
            let (run, is_stuck) = self.with(place).follow()?;
            is_stuck.then_some((place, run))
        };
        let forks = self.options().filter_map(|(house, places)| {
            Some((house, places.iter().map(case).collect::<Option<Vec<_>>>()?))
        });
        let length =
            |cases: &[(Cell, Run)]| cases.iter().map(|case| 2 + case.1.forced.len()).sum::<usize>();
        let (house, cases) = forks.min_by_key(|(_, cases)| length(cases))?;
        Some(Impasse { cell, run: Run { house, ..run }, cases })
    }

    #[inline]
    fn options(&self) -> impl Iterator<Item = (House, CellSet<S>)> {
        self.houses.iter().map(|house| (house, self.layer.places(house) & self.open))
    }

    /// Takes each forced place, and says whether a house then has none. `None` if they make a template.
    fn follow(&mut self) -> Option<(Run, bool)> {
        let mut forced = Vec::new();
        loop {
            let (house, places) = self.tightest()?;
            let Some(only) = places.first().filter(|_| places.len() == 1) else {
                return Some((Run { forced, house }, places.is_empty()));
            };
            forced.push(only);
            *self = self.with(only);
        }
    }
}
