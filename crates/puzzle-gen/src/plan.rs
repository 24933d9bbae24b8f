//! How a request is searched for. Every number here decides which puzzles a seed gives.

use std::ops::RangeInclusive;

use grid::Shape;
use techniques::{Level, Rating, Repertoire, Technique};

use crate::symmetry::Orbit;
use crate::toughness::Toughness;
use crate::{Pattern, Request, Symmetry, Target};

/// The units of work in about a minute.
const BUDGET: u64 = 1_000_000;

/// The most puzzles that are dug side by side.
const WIDEST: usize = 512;

/// From this rating up, blind drawing finds next to nothing, and rating every candidate is too slow.
const TOUGH: Rating = Rating::from_tenths(92);

/// The drafts that a generation is bred from, where they can be dug side by side.
const PARENTS: usize = 8;

/// Where the clues go in a search that anneals them.
pub(crate) enum Places {
    Fixed(Pattern),
    /// Anywhere that the symmetry allows, in this number.
    Any(RangeInclusive<usize>),
}

pub(crate) struct Plan {
    pub(crate) shape: Shape,
    pub(crate) target: Option<Target>,
    pub(crate) repertoire: Repertoire,
    /// Whether a puzzle that meets the target may yet be too hard for the repertoire.
    pub(crate) tests_repertoire: bool,
    pub(crate) clues: Option<RangeInclusive<usize>>,
    /// If clues are annealed rather than dug.
    pub(crate) places: Option<Places>,
    pub(crate) seed: u64,
    pub(crate) orbits: Vec<Orbit>,
    /// The single cells, if a puzzle from which no orbit can go must still be tested for them.
    pub(crate) singles: Option<Vec<Orbit>>,
    /// Digging stops at a number of clues drawn from this range.
    pub(crate) floor: RangeInclusive<usize>,
    /// Whether to rate after each clue that goes, rather than once at the end.
    pub(crate) descends: bool,
    /// If ratings are so slow that only the toughest candidates get one.
    pub(crate) toughness: Option<Toughness>,
    /// The units of work in one job of digging.
    pub(crate) dig_work: u64,
    /// The units of work after which an attempt gives way to a fresh one.
    pub(crate) attempt_work: u64,
    /// The units of work that one puzzle may take at an effort of 1.
    pub(crate) budget: u64,
}

impl Plan {
    pub(crate) fn new(request: &Request, seed: u64) -> Self {
        let &Request { shape, ref target, symmetry, minimal, .. } = request;
        let ceiling = target.as_ref().map(|target| *target.ratings().end());
        let is_easy = ceiling.is_some_and(|rating| rating.level() == Level::Easy);
        let only_full_houses =
            ceiling.is_some_and(|r| r < *Technique::HiddenSingle.ratings().start());
        let repertoire = request.techniques();
        // Up to 9×9, nested chains solve every puzzle.
        let tests_repertoire = request.repertoire.is_some()
            && !matches!(target, Some(Target::Technique(_)))
            && (is_large(shape) || !repertoire.contains(Technique::NestedChains));
        // With few clues, a large grid is nearly always extreme, and slow to rate.
        let avoids_extremes = (target.is_some() || tests_repertoire) && is_large(shape) && !minimal;
        let places = places(request, avoids_extremes);
        let descends =
            (only_full_houses || avoids_extremes) && request.clues.is_none() && places.is_none();
        let floor = match &request.clues {
            _ if minimal => 0..=0,
            Some(clues) => floor_within(clues, shape),
            None if is_easy || descends => easy_clues(shape),
            None => fewest_clues(shape)..=fewest_clues(shape),
        };
        let is_shallow = floor.start() >= easy_clues(shape).start();
        let dig_work = match (shape.size(), is_shallow) {
            (..=6 | 9, _) => 1,
            (8, _) | (12, true) => 4,
            (16, true) => 10,
            (12, false) | (_, true) => 50,
            _ => 1_000,
        };
        let is_tough = target.as_ref().is_some_and(|target| match *target {
            Target::Technique(technique) => technique > Technique::DynamicChains,
            _ => *target.ratings().start() >= TOUGH,
        });
        let toughness = (is_tough && shape == Shape::CLASSIC).then(Toughness::new);
        let attempt_work = if is_tough || descends { 500_000 } else { 1_000 * dig_work.max(50) };
        // A large grid that keeps many clues takes far less time than its units of work suggest.
        let scale = if is_large(shape) && is_shallow && request.clues.is_some() { 32 } else { 1 };
        let singles = (minimal && (symmetry != Symmetry::None || places.is_some()))
            .then(|| Symmetry::None.orbits(shape));
        let orbits = symmetry.orbits(shape);
        Self {
            shape,
            target: target.clone(),
            repertoire,
            tests_repertoire,
            clues: request.clues.clone(),
            places,
            seed,
            orbits,
            singles,
            floor,
            descends,
            toughness,
            dig_work,
            attempt_work: scale * attempt_work,
            budget: scale * BUDGET,
        }
    }

    /// The number of fresh puzzles in an attempt. The first attempts are small, so that one puzzle
    /// comes quickly.
    pub(crate) fn width(&self, attempt: u64) -> usize {
        if is_large(self.shape) { 1 } else { WIDEST.min(16 << attempt.min(8)) }
    }

    /// The number of drafts that a generation is bred from.
    pub(crate) fn parents(&self) -> usize {
        if is_large(self.shape) { 1 } else { PARENTS }
    }
}

/// Where to anneal the clues, unless digging can meet the request.
fn places(request: &Request, avoids_extremes: bool) -> Option<Places> {
    if let Some(pattern) = &request.pattern {
        return Some(Places::Fixed(pattern.clone()));
    }
    // Digging seldom gets down to so few clues.
    let sparse = match request.shape.size() {
        4 => 0,
        6 => 8,
        8 => 17,
        9 => 20,
        12 => 48,
        16 => 92,
        _ => fewest_clues(request.shape) - 1,
    };
    let most = match request.symmetry {
        _ if avoids_extremes => easy_clues(request.shape).start() - 1,
        // Annealing leaves spare clues, which take long to lose.
        Symmetry::None if request.minimal => sparse - sparse / 16,
        Symmetry::None => sparse,
        _ => sparse + sparse / 8,
    };
    request.clues.clone().filter(|clues| *clues.end() <= most).map(Places::Any)
}

/// As in a newspaper.
fn easy_clues(shape: Shape) -> RangeInclusive<usize> {
    match shape.size() {
        4 => 6..=8,
        6 => 15..=18,
        8 => 27..=31,
        9 => 34..=39,
        12 => 66..=74,
        16 => 126..=138,
        _ => 345..=365,
    }
}

/// The numbers of clues to dig down to. A range with no upper end does not ask for nearly full grids.
fn floor_within(clues: &RangeInclusive<usize>, shape: Shape) -> RangeInclusive<usize> {
    let least = fewest_clues(shape).max(*clues.start());
    let is_open = *clues.end() >= shape.cell_count();
    least..=least.max(if is_open { *easy_clues(shape).end() } else { *clues.end() })
}

/// Whether a batch can run out of puzzles that are not equivalent.
pub(crate) fn is_tiny(shape: Shape) -> bool {
    shape.size() <= 6
}

/// Whether digging and rating are slow enough to be done one puzzle at a time.
pub(crate) fn is_large(shape: Shape) -> bool {
    shape.size() > 9
}

/// The number of clues below which proving that the solution is unique gets too slow.
pub(crate) fn fewest_clues(shape: Shape) -> usize {
    if shape.size() == 25 { 300 } else { 0 }
}
