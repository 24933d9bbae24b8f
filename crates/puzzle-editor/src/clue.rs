//! What the editor needs to know of each kind of clue.

use rules::{Cell, Constraint, Dot, Heading, Line, Size, Variant};
use scene::Point;

use crate::place::{Place, Step};

pub(crate) const HEADINGS: [(Heading, Step); 4] = [
    (Heading::UpLeft, (-1, -1)),
    (Heading::UpRight, (-1, 1)),
    (Heading::DownLeft, (1, -1)),
    (Heading::DownRight, (1, 1)),
];

/// The same clue with its cells in reading order, where their order says nothing.
pub(crate) fn sorted(mut clue: Constraint) -> Constraint {
    use Constraint as C;
    match &mut clue {
        C::ExtraRegion(cells)
        | C::Cage { cells, .. }
        | C::DigitalRootCage { cells, .. }
        | C::Quadruple { cells, .. } => cells.sort(),
        C::Dot(_, cells) => cells.sort(),
        _ => {}
    }
    clue
}

/// The clue from its other end, if that is another clue or can be extended from there.
pub(crate) fn reversed(clue: &Constraint) -> Option<Constraint> {
    let backwards = |cells: &[Cell]| Vec::from_iter(cells.iter().rev().copied());
    Some(match clue {
        Constraint::Line(line, cells) => Constraint::Line(*line, backwards(cells)),
        Constraint::GreaterThan([a, b]) => Constraint::GreaterThan([*b, *a]),
        Constraint::Arrow { bulb, shaft } if bulb.len() == 1 => {
            let mut shaft = backwards(&[&bulb[..], shaft].concat());
            Constraint::Arrow { bulb: vec![shaft.remove(0)], shaft }
        }
        _ => return None,
    })
}

/// Whether drawing one of the two takes the other out, as both would stand in one spot.
pub(crate) fn are_rivals(a: &Constraint, b: &Constraint) -> bool {
    use Constraint as C;
    let is_letter = |dot: &Dot| matches!(dot, Dot::X | Dot::V);
    let is_one_edge = |a: &[Cell; 2], b: &[Cell; 2]| a == b || *a == [b[1], b[0]];
    match (a, b) {
        (C::Odd(a) | C::Even(a), C::Odd(b) | C::Even(b)) => a == b,
        (C::Minimum(a) | C::Maximum(a), C::Minimum(b) | C::Maximum(b)) => a == b,
        (C::Dot(one, a), C::Dot(other, b)) => {
            is_letter(one) == is_letter(other) && is_one_edge(a, b)
        }
        (C::GreaterThan(a), C::GreaterThan(b)) => is_one_edge(a, b),
        _ => a == b,
    }
}

/// Whether no digit repeats in it, so that it has at most as many cells as a row.
pub(crate) fn is_distinct(clue: &Constraint) -> bool {
    use Constraint as C;
    matches!(clue, C::ExtraRegion(_) | C::Cage { .. } | C::DigitalRootCage { .. })
        || matches!(clue, C::Line(Line::Thermo | Line::Renban | Line::Nabner, _))
}

/// Whether it is a line whose ends play no part in its rule.
pub(crate) fn may_loop(clue: &Constraint) -> bool {
    use Line::*;
    matches!(
        clue,
        Constraint::Line(Whisper(_) | RegionSum | Entropic | Modular(_) | Renban | Nabner, _)
    )
}

/// The place before a little killer's first cell, or an outside clue's.
pub(crate) fn home(clue: &Constraint, size: Size) -> Option<Place> {
    let (first, (down, right)) = match *clue {
        Constraint::LittleKiller { first, heading, .. } => {
            (first.into(), HEADINGS.iter().find(|row| row.0 == heading)?.1)
        }
        Constraint::Outside { side, index, .. } => {
            let mut line = size.line(side, index).map(Place::from);
            let first = line.next()?;
            (first, first.step_to(line.next()?))
        }
        _ => return None,
    };
    Some(first.moved((-down, -right)))
}

pub(crate) fn distance(a: Point, b: Point) -> f32 {
    ((a.x - b.x).powi(2) + (a.y - b.y).powi(2)).sqrt()
}

/// The clue that is drawn nearest to a point, if one is within reach. Of equals it is the latest.
pub(crate) fn nearest(variant: &Variant, point: Point) -> Option<(usize, f32)> {
    /// From the centre of a cell to just beyond its corner.
    const REACH: f32 = 0.72;
    let own = Place::at(point, variant.size());
    let clues = variant.constraints().iter().enumerate().rev();
    let distances = clues.filter_map(|(at, clue)| {
        let places = Vec::from_iter(clue.cells(variant.size()).into_iter().map(Place::from));
        let spot = match (clue, home(clue, variant.size())) {
            (_, Some(home)) => (home == own).then(|| home.centre())?,
            (Constraint::Diagonal(_) | Constraint::Windoku, _) => return None,
            _ if !places.contains(&own) => return None,
            (
                Constraint::Dot(..) | Constraint::GreaterThan(_) | Constraint::Quadruple { .. },
                _,
            ) => {
                let sum = places.iter().fold(Point::new(0.0, 0.0), |sum, it| sum + it.centre());
                sum * (1.0 / places.len() as f32)
            }
            _ => own.centre(),
        };
        Some((at, distance(spot, point)))
    });
    distances.filter(|found| found.1 < REACH).min_by(|a, b| a.1.total_cmp(&b.1))
}
