//! Templates: the ways to put one digit in every row, column and box that lacks it.
//!
//! A place that is in no template is false. One that is in every template is true, and so is lost to
//! the templates of the other digits.

use grid::Cell;

use super::impasse::Partial;
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::step::reason::{Impasse, Reason};
use crate::survey::{CellSet, Layer};
use crate::{Candidate, Step, Technique};

/// The most places that are tried for one digit. Those not settled by then count as possible.
const MAX_TRIES: usize = 10_000;

/// Offers what each digit shows alone, and then what it shows once the digits have taken all the
/// cells that they can from each other.
pub(crate) fn search<S: Size>(layers: &[Layer<S>], found: &mut Found) -> Flow {
    let mut digits = Vec::new();
    for layer in layers {
        found.keep_going()?;
        digits.push(Templates::new(layer));
    }
    offer(&digits, &[], found)?;
    let mut taken = Vec::new();
    loop {
        let is_contested = |c: &Candidate| digits.iter().any(|other| other.loses(*c));
        let certain = digits.iter().flat_map(|own| own.layer.candidates(own.certain()));
        let news: Vec<Candidate> = certain.filter(is_contested).collect();
        if news.is_empty() {
            return offer(&digits, &taken, found);
        }
        taken.extend(&news);
        for templates in &mut digits {
            found.keep_going()?;
            let lost: CellSet<S> =
                news.iter().filter(|&&c| templates.loses(c)).map(|c| c.cell).collect();
            if !lost.is_empty() {
                templates.possible -= lost;
                templates.premises = taken.len();
                templates.narrow();
            }
        }
    }
}

/// Offers the placements of each digit, and then the eliminations.
fn offer<S: Size>(digits: &[Templates<S>], taken: &[Candidate], found: &mut Found) -> Flow {
    let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
    for own @ Templates { layer, .. } in digits.iter().filter(|own| !own.possible.is_empty()) {
        found.keep_going()?;
        let step = |impasse: Option<Impasse>| {
            let (taken, impasse) = (taken[..own.premises].to_vec(), impasse.map(Box::new));
            Step::new(Technique::Template, Reason::Templates { taken, impasse })
                .showing(layer.candidates(own.possible))
        };
        let without = |cell: Cell| Partial::new(layer, layer.cells - cell.into()).impasse(cell);
        let with = |cell| Partial::new(layer, layer.cells).with(cell).impasse(cell);
        let certain = layer.candidates(own.certain()).into_iter();
        placements.push(certain.fold(step(own.certain().find_map(without)), Step::placing));
        let impossible = own.impossible();
        eliminations
            .push(step(impossible.iter().find_map(with)).removing(layer.candidates(impossible)));
    }
    placements.into_iter().chain(eliminations).try_for_each(|step| found.add(step))
}

/// What is known of the templates of one digit.
pub(crate) struct Templates<'a, S: Size> {
    layer: &'a Layer<'a, S>,
    /// The places that may be in a template.
    possible: CellSet<S>,
    /// How many of the cells that digits have taken this rests on.
    premises: usize,
    tries_left: usize,
}

struct OutOfTries;

impl<'a, S: Size> Templates<'a, S> {
    pub fn new(layer: &'a Layer<S>) -> Self {
        let mut templates =
            Self { layer, possible: layer.cells, premises: 0, tries_left: MAX_TRIES };
        templates.narrow();
        templates
    }

    /// The places that are proved to be in no template.
    pub fn impossible(&self) -> CellSet<S> {
        self.layer.cells - self.possible
    }

    /// The places that are in every template.
    fn certain(&self) -> impl Iterator<Item = Cell> {
        self.possible.iter().filter(|&cell| !self.layer.peers(cell).meets(self.possible))
    }

    /// Whether a true candidate takes a possible place.
    fn loses(&self, to: Candidate) -> bool {
        to.digit != self.layer.digit && self.possible.contains(to.cell)
    }

    /// Keeps the possible places that some template of possible places has.
    fn narrow(&mut self) {
        let mut used = CellSet::default();
        while let Some(cell) = (self.possible - used).first() {
            match self.complete(Partial::new(self.layer, self.possible).with(cell), used) {
                Ok(Some(rest)) => used |= rest | cell.into(),
                Ok(None) => self.possible -= cell.into(),
                Err(OutOfTries) => break,
            }
        }
    }

    /// The cells that complete a partial template. It prefers those not `used` before, so that few
    /// templates settle many places.
    fn complete(
        &mut self,
        partial: Partial<S>,
        used: CellSet<S>,
    ) -> Result<Option<CellSet<S>>, OutOfTries> {
        self.tries_left = self.tries_left.checked_sub(1).ok_or(OutOfTries)?;
        let Some((_, fewest)) = partial.tightest() else { return Ok(Some(CellSet::default())) };
        for next in (fewest - used).iter().chain(fewest & used) {
            if let Some(rest) = self.complete(partial.with(next), used)? {
                return Ok(Some(rest | next.into()));
            }
        }
        Ok(None)
    }
}
