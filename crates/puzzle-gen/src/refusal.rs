//! The requests that are known not to be worth a search.

use grid::Shape;
use techniques::{Rating, Technique};

use crate::{Request, Symmetry, Target};

/// Why a [`Request`] cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No puzzle of this size is so hard, or the scale skips these ratings.
    #[error("there is no {shape} puzzle that {target}{}", advice(*shape, target))]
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
    /// Such puzzles exist, but finding one takes hours.
    #[error(
        "a minimal {shape} puzzle{} takes hours to find; do not ask for minimal, and it will still \
         have few clues",
        if *symmetry == Symmetry::None { "" } else { " with symmetry" }
    )]
    #[non_exhaustive]
    TooLargeToBeMinimal {
        /// The size asked for.
        shape: Shape,
        /// The symmetry asked for.
        symmetry: Symmetry,
    },
}

pub(crate) fn check(request: &Request) -> Result<(), Refusal> {
    let &Request { shape, ref target, symmetry, minimal } = request;
    if let Some(target) = target {
        let exists = match *target {
            Target::Technique(technique) => occurs(technique, shape),
            _ => ratings(shape).any(|rating| target.ratings().contains(&rating)),
        };
        if !exists {
            return Err(Refusal::NoSuchPuzzle { shape, target: target.clone() });
        }
        if minimal && target.ratings().end() < Technique::HiddenSingle.ratings().start() {
            return Err(Refusal::TooEasyToBeMinimal);
        }
    }
    let largest_minimal = if symmetry == Symmetry::None { 16 } else { 12 };
    if minimal && shape.size() > largest_minimal {
        return Err(Refusal::TooLargeToBeMinimal { shape, symmetry });
    }
    Ok(())
}

/// Whether a puzzle of this size can need a technique.
fn occurs(technique: Technique, shape: Shape) -> bool {
    match technique {
        Technique::Trial => false,
        _ if shape.size() == 4 => technique <= Technique::HiddenSingle,
        // Among three lines, what claiming shows is also shown by direct pointing, which is simpler.
        Technique::DirectClaiming => shape.box_columns() > 3,
        // In a small house, the cells or lines outside the pattern form a simpler one.
        Technique::HiddenTriple | Technique::NakedQuad | Technique::Jellyfish => shape.size() >= 8,
        Technique::HiddenQuad => shape.size() >= 9,
        _ => true,
    }
}

/// The ratings that a puzzle of this size may have, in no order.
fn ratings(shape: Shape) -> impl Iterator<Item = Rating> {
    let on_scale = Technique::ALL.iter().filter(move |&&t| t.is_rated() && occurs(t, shape));
    on_scale.flat_map(|&technique| {
        let (least, most) = technique.ratings().into_inner();
        // A hidden single has one rating in a box and another in a line, and none between.
        let step = if technique == Technique::HiddenSingle { 3 } else { 1 };
        (least.tenths()..=most.tenths()).step_by(step).map(Rating::from_tenths)
    })
}

/// What would be right instead.
fn advice(shape: Shape, target: &Target) -> String {
    let (least, most) = target.ratings().into_inner();
    let below = ratings(shape).filter(|&rating| rating < least).max();
    let above = ratings(shape).filter(|&rating| rating > most).min();
    match (target, below, above) {
        _ if least > most => "; the lower rating comes first".to_owned(),
        _ if shape.size() == 4 && above.is_none() => "; they are all easy".to_owned(),
        (Target::Technique(Technique::Trial), ..) => ", as far as anyone knows".to_owned(),
        (Target::Technique(_), ..) => "; a simpler technique always does the same".to_owned(),
        (_, Some(below), Some(above)) => format!("; the scale goes from {below} to {above}"),
        (_, Some(end), None) => format!("; the scale ends at {end}"),
        (_, None, Some(start)) => format!("; the scale starts at {start}"),
        (_, None, None) => String::new(),
    }
}
