//! The requests that are known not to be worth a search.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grid::{Cell, House, Shape};
use techniques::{Family, Rating, Repertoire, Technique};

use crate::plan::{fewest_clues, is_large};
use crate::{Pattern, Request, Symmetry, Target};

/// The highest rating that has been found for a 9×9 puzzle.
const HARDEST_KNOWN: Rating = Rating::from_tenths(119);

/// Why a [`Request`] cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No puzzle of this size is so hard, the scale skips these ratings, or only a large puzzle that
    /// no technique finishes would do, and those are not searched for.
    #[error("{}", no_such_puzzle(*shape, target))]
    #[non_exhaustive]
    NoSuchPuzzle {
        /// The size asked for.
        shape: Shape,
        /// The difficulty asked for.
        target: Target,
    },
    /// A puzzle that full houses alone solve always has clues to spare.
    #[error("no minimal puzzle rates below 1.2; ask for a higher rating, or not for minimal")]
    TooEasyToBeMinimal,
    /// With so few clues, proving that a 25×25 puzzle has one solution takes too long.
    #[error("a minimal 25×25 puzzle is out of reach; ask for a smaller size, or not for minimal")]
    TooLargeToBeMinimal,
    /// The technique asked for is not one that the explanation may use.
    #[error("{0} is not among the chosen techniques; add it to them")]
    NotInRepertoire(Technique),
    /// Whatever the chosen techniques solve rates lower than was asked for.
    #[error("the chosen techniques solve no puzzle that rates above {0}; add harder ones")]
    BeyondRepertoire(Rating),
    /// No puzzle of this size has so few clues.
    #[error("no {shape} puzzle has fewer than {fewest} clues; this asks for {asked}")]
    #[non_exhaustive]
    TooFewClues {
        /// The size asked for.
        shape: Shape,
        /// The most clues that the request allows.
        asked: usize,
        /// The number that every puzzle is proved to need.
        fewest: usize,
    },
    /// The grid has fewer cells than the clues asked for.
    #[error("a {0} grid has room for only {cells} clues", cells = .0.cell_count())]
    TooManyClues(Shape),
    /// No minimal puzzle of this size has more clues than this.
    #[error("no minimal puzzle of this size has more than {0} clues")]
    TooManyCluesToBeMinimal(usize),
    /// The symmetry ties clues together in groups that add up to no number in the range.
    #[error("with the symmetry {0}, the number of clues goes from {1} straight to {2}")]
    CluesBreakSymmetry(Symmetry, usize, usize),
    /// The range of clues is empty.
    #[error("the range of clues is empty; the lower number comes first")]
    NoClueCount,
    /// The pattern has this size, and the request another.
    #[error("the pattern is {0}, but {1} was asked for")]
    PatternHasOtherSize(Shape, Shape),
    /// The pattern has this number of clues, which is outside the range asked for.
    #[error("the pattern has {0} clues, which is not the number asked for")]
    PatternHasOtherCount(usize),
    /// The symmetry maps a clue of the pattern onto a blank.
    #[error("the pattern lacks the symmetry {0}: {1} has a clue and {2} has none")]
    PatternBreaksSymmetry(Symmetry, Cell, Cell),
    /// Two rows of a band, or two columns of a stack, have no clue.
    #[error(
        "no puzzle has this pattern: {0} and {1} have no clue, so they can swap in any solution"
    )]
    TwoEmptyLines(House, House),
}

impl Request {
    /// Says at once if the request is known to be impossible or out of reach.
    ///
    /// ```
    /// # use puzzle_gen::{Level, Request, Shape};
    /// let tiny = Request::new(Shape::from_size(4).unwrap());
    /// assert!(tiny.clone().target(Level::Easy).check().is_ok());
    /// assert!(tiny.target(Level::Extreme).check().is_err());
    /// ```
    pub fn check(&self) -> Result<(), Refusal> {
        check(self)
    }
}

fn check(request: &Request) -> Result<(), Refusal> {
    let &Request { shape, ref target, minimal, .. } = request;
    if let Some(target) = target {
        if let Target::Technique(technique) = *target
            && !request.techniques().contains(technique)
        {
            return Err(Refusal::NotInRepertoire(technique));
        }
        let exists = match *target {
            Target::Technique(technique) => occurs(technique, shape, request.techniques()),
            _ => ratings(shape).any(|rating| target.ratings().contains(&rating)),
        };
        if !exists {
            return Err(Refusal::NoSuchPuzzle { shape, target: target.clone() });
        }
        if let Some(top) = request.repertoire.and_then(top_rating)
            && !matches!(target, Target::Technique(_))
            && top < *target.ratings().start()
        {
            return Err(Refusal::BeyondRepertoire(top));
        }
        if minimal && target.ratings().end() < Technique::HiddenSingle.ratings().start() {
            return Err(Refusal::TooEasyToBeMinimal);
        }
    }
    if minimal && fewest_clues(shape) > 0 {
        return Err(Refusal::TooLargeToBeMinimal);
    }
    match (&request.pattern, &request.clues) {
        (Some(pattern), _) => check_pattern(request, pattern),
        (None, Some(clues)) => check_clues(request, clues),
        (None, None) => Ok(()),
    }
}

fn check_pattern(request: &Request, pattern: &Pattern) -> Result<(), Refusal> {
    let count = pattern.cells().count();
    if pattern.shape() != request.shape {
        return Err(Refusal::PatternHasOtherSize(pattern.shape(), request.shape));
    }
    if request.clues.as_ref().is_some_and(|clues| !clues.contains(&count)) {
        return Err(Refusal::PatternHasOtherCount(count));
    }
    if let Some((clue, blank)) = pattern.breach_of(request.symmetry) {
        return Err(Refusal::PatternBreaksSymmetry(request.symmetry, clue, blank));
    }
    check_clues(request, &(count..=count))?;
    pattern.two_empty_lines().map_or(Ok(()), |[one, other]| Err(Refusal::TwoEmptyLines(one, other)))
}

fn check_clues(request: &Request, clues: &RangeInclusive<usize>) -> Result<(), Refusal> {
    let &Request { shape, symmetry, minimal, .. } = request;
    let (fewest, most_if_minimal) = match shape.size() {
        // These are the results of exhaustive searches.
        4 => (4, Some(6)),
        6 => (8, None),
        8 => (14, None),
        9 => (17, None),
        // Two digits that no clue has could swap places.
        size => (size - 1, None),
    };
    let (least, most) = (fewest.max(*clues.start()), *clues.end());
    if clues.is_empty() {
        return Err(Refusal::NoClueCount);
    }
    if most < fewest {
        return Err(Refusal::TooFewClues { shape, asked: most, fewest });
    }
    if least > shape.cell_count() {
        return Err(Refusal::TooManyClues(shape));
    }
    if let Some(limit) = most_if_minimal.filter(|&limit| minimal && least > limit) {
        return Err(Refusal::TooManyCluesToBeMinimal(limit));
    }
    let mut sums = BTreeSet::from([0]);
    for orbit in symmetry.orbits(shape) {
        sums.extend(Vec::from_iter(sums.iter().map(|sum| sum + orbit.len())));
    }
    match (sums.range(..least).last(), sums.range(least..).next()) {
        (Some(&below), Some(&above)) if above > most => {
            Err(Refusal::CluesBreakSymmetry(symmetry, below, above))
        }
        _ => Ok(()),
    }
}

/// The highest rating of a puzzle that a repertoire solves, if the scale has all its techniques.
fn top_rating(repertoire: Repertoire) -> Option<Rating> {
    // Singles are always at hand.
    let techniques = repertoire.iter().chain([Technique::NakedSingle]);
    let top = techniques.map(|it| it.is_rated().then(|| *it.ratings().end()));
    top.reduce(|one, other| Some(one?.max(other?)))?
}

/// Whether a puzzle of this size can need a technique of a repertoire.
fn occurs(technique: Technique, shape: Shape, repertoire: Repertoire) -> bool {
    use Technique::*;
    // The simpler techniques that always do the same at this size.
    let stand_ins: &[Technique] = match (technique, shape.size()) {
        _ if !is_searched(technique, shape) => return false,
        (_, 4) if technique > HiddenSingle => &[HiddenSingle],
        // Among three lines, what claiming shows is also shown by direct pointing.
        (DirectClaiming, _) if shape.box_columns() <= 3 => &[HiddenSingle, DirectPointing],
        // In a small house, the cells or lines outside the pattern form a simpler one.
        (HiddenTriple, ..8) => &[NakedSingle, NakedPair, NakedTriple],
        (NakedQuad, ..8) => &[HiddenSingle, HiddenPair],
        (HiddenQuad, ..9) => &[NakedSingle, NakedPair, NakedTriple, NakedQuad],
        (Jellyfish, ..8) => &[HiddenSingle, XWing],
        (LargeFish, ..=9) => &[
            HiddenSingle,
            XWing,
            Swordfish,
            Jellyfish,
            FinnedXWing,
            FinnedSwordfish,
            FinnedJellyfish,
        ],
        _ => return true,
    };
    !stand_ins.iter().all(|&simpler| repertoire.contains(simpler))
}

fn is_searched(technique: Technique, shape: Shape) -> bool {
    match technique {
        Technique::Trial => false,
        Technique::NestedChains => shape.size() <= 12,
        _ => technique.family() != Family::Exotic || shape == Shape::CLASSIC,
    }
}

/// The ratings that a puzzle of this size may have, in no order.
fn ratings(shape: Shape) -> impl Iterator<Item = Rating> {
    let on_scale = Technique::ALL
        .iter()
        .filter(move |&&t| t.is_rated() && occurs(t, shape, Repertoire::STANDARD));
    let top = if is_large(shape) { Rating::MAX } else { HARDEST_KNOWN };
    on_scale.flat_map(move |&technique| {
        let (least, most) = technique.ratings().into_inner();
        // A hidden single has one rating in a box and another in a line, and none between.
        let step = if technique == Technique::HiddenSingle { 3 } else { 1 };
        (least.tenths()..=most.min(top).tenths()).step_by(step).map(Rating::from_tenths)
    })
}

fn no_such_puzzle(shape: Shape, target: &Target) -> String {
    let beyond = Rating::MAX;
    match ratings(shape).max() {
        Some(top) if is_large(shape) && target.ratings().contains(&beyond) => format!(
            "a {shape} puzzle that {target} is out of reach; the scale ends at {top} for this size, \
             and puzzles that no technique finishes, which rate {beyond}, are not searched for"
        ),
        _ => format!("there is no {shape} puzzle that {target}{}", advice(shape, target)),
    }
}

/// What would be right instead.
fn advice(shape: Shape, target: &Target) -> String {
    let (least, most) = target.ratings().into_inner();
    let below = ratings(shape).filter(|&rating| rating < least).max();
    // `rate` gives the top rating to a large puzzle that no technique finishes.
    let beyond = is_large(shape).then_some(Rating::MAX);
    let above = ratings(shape).chain(beyond).filter(|&rating| rating > most).min();
    match (target, below, above) {
        _ if least > most => "; the lower rating comes first".to_owned(),
        _ if shape.size() == 4 && above.is_none() => "; they are all easy".to_owned(),
        (Target::Technique(Technique::Trial), ..) => ", as far as anyone knows".to_owned(),
        (Target::Technique(Technique::NestedChains), ..) => "; they stop at 12×12".to_owned(),
        (Target::Technique(technique), ..) if technique.family() == Family::Exotic => {
            "; it is searched for at 9×9 alone".to_owned()
        }
        (Target::Technique(_), ..) => "; a simpler technique always does the same".to_owned(),
        (_, Some(below), Some(above)) => format!("; the scale goes from {below} to {above}"),
        (_, Some(end), None) => format!("; no known rating is above {end}"),
        (_, None, Some(start)) => format!("; the scale starts at {start}"),
        (_, None, None) => String::new(),
    }
}
