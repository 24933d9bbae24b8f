//! Named patterns on one digit. They are built of *strings*: houses in which it has two places, so
//! that one end or the other is true.

use std::ops::Range;

use super::fish::directions;
use crate::board::{Board, Cells, Size, has_several};
use crate::reason::Reason;
use crate::{Step, Technique};

/// Each string of a digit in some houses, once from either end: the house, then the two ends.
fn strings<S: Size>(
    board: &Board<S>,
    houses: Range<usize>,
    digit: usize,
) -> impl Iterator<Item = (usize, usize, usize)> {
    let pairs = houses.filter_map(move |house| Some((house, board.two_places(house, digit)?)));
    pairs.flat_map(|(house, [a, b])| [(house, a, b), (house, b, a)])
}

pub(crate) fn skyscraper<S: Size>(board: &Board<S>) -> Option<Step> {
    let (rows, columns) = (board.rows(), board.columns());
    two_strings(board, Technique::Skyscraper, [rows.clone(), rows.clone(), columns.clone()])
        .or_else(|| two_strings(board, Technique::Skyscraper, [columns.clone(), columns, rows]))
}

pub(crate) fn kite<S: Size>(board: &Board<S>) -> Option<Step> {
    two_strings(board, Technique::TwoStringKite, [board.rows(), board.columns(), board.boxes()])
}

/// Two strings whose near ends share a joining house. At least one far end is true.
fn two_strings<S: Size>(
    board: &Board<S>,
    technique: Technique,
    [firsts, seconds, joints]: [Range<usize>; 3],
) -> Option<Step> {
    (0..board.n()).find_map(|digit| {
        let holders = board.cells_with(digit);
        strings(board, firsts.clone(), digit).find_map(|(first, a, far_a)| {
            strings(board, seconds.clone(), digit).find_map(|(second, b, far_b)| {
                let joint = board.shared_houses(a, b).find(|house| joints.contains(house))?;
                let ends: Cells<S> = [a, far_a, b, far_b].into_iter().collect();
                let victims = (board.common_peers([far_a, far_b]) & holders) - ends;
                if ends.iter().count() < 4 || victims.is_empty() {
                    return None;
                }
                let [near, far] = [[a, b], [far_a, far_b]].map(|ends| ends.map(|c| board.cell(c)));
                let step = Step::new(technique, Reason::TwoStrings { near, far })
                    .showing(board.candidates(ends.iter(), 1 << digit))
                    .within([first, second, joint].map(|house| board.house(house)));
                Some(step.removing(board.candidates(victims.iter(), 1 << digit)))
            })
        })
    })
}

/// A box has the digit only on two crossing lines, its arms, and a string has its near end on one
/// of them. The cell of the other arm that is level with the far end is false.
pub(crate) fn empty_rectangle<S: Size>(board: &Board<S>) -> Option<Step> {
    let n = board.n();
    let line_of = |cell: usize, first: usize| {
        first + if first == board.rows().start { cell / n } else { cell % n }
    };
    (0..n).find_map(|digit| {
        let holders = board.cells_with(digit);
        directions(board).into_iter().find_map(|(along, across)| {
            strings(board, along..along + n, digit).find_map(|(line, near, far)| {
                let arm = line_of(near, across);
                let level = board.house_cells(line_of(far, across)) & holders;
                board.crossings(arm).iter().find_map(|crossing| {
                    let (house, inside) = (crossing.other, board.house_cells(crossing.other));
                    let places = board.places(house, digit);
                    let rest = (inside & holders) - board.house_cells(arm);
                    let other_arm = line_of(rest.iter().next()?, along);
                    let victim = (level & board.house_cells(other_arm)).iter().next()?;
                    let fits = (rest - board.house_cells(other_arm)).is_empty()
                        && has_several(places)
                        && places & crossing.there != 0
                        && [near, far, victim].iter().all(|&cell| !inside.contains(cell));
                    fits.then(|| {
                        let reason =
                            Reason::EmptyRectangle { near: board.cell(near), far: board.cell(far) };
                        Step::new(Technique::EmptyRectangle, reason)
                            .showing(board.candidates(inside.iter().chain([near, far]), 1 << digit))
                            .within([house, line, arm, other_arm].map(|house| board.house(house)))
                            .removing([board.candidate(victim, digit)])
                    })
                })
            })
        })
    })
}

/// Strings that share ends form a net whose cells alternate between two colours. One colour is all
/// true and the other all false.
pub(crate) fn simple_colouring<S: Size>(board: &Board<S>) -> Option<Step> {
    (0..board.n()).find_map(|digit| {
        let holders = board.cells_with(digit);
        let mut uncoloured = holders;
        while let Some(start) = uncoloured.iter().next() {
            let [first, second] = colour_from(board, digit, start);
            uncoloured = uncoloured - (first | second);
            let seen_by = |colour: Cells<S>| {
                colour.iter().fold(Cells::default(), |seen, cell| seen | board.peers(cell))
            };
            let clash = [[first, second], [second, first]].into_iter().find_map(|colours| {
                let a = (colours[0] & seen_by(colours[0])).iter().next()?;
                let b = (colours[0] & board.peers(a)).iter().next()?;
                Some((colours, Some([a, b].map(|cell| board.cell(cell))), colours[0]))
            });
            let (colours, clash, victims) = clash.unwrap_or((
                [first, second],
                None,
                holders & seen_by(first) & seen_by(second),
            ));
            if !victims.is_empty() {
                let colours = colours.map(|cells| cells.iter().map(|c| board.cell(c)).collect());
                let step =
                    Step::new(Technique::SimpleColouring, Reason::Colouring { colours, clash })
                        .showing(board.candidates((first | second).iter(), 1 << digit));
                return Some(step.removing(board.candidates(victims.iter(), 1 << digit)));
            }
        }
        None
    })
}

fn colour_from<S: Size>(board: &Board<S>, digit: usize, start: usize) -> [Cells<S>; 2] {
    let mut colours = [Cells::<S>::default(); 2];
    let mut waiting = vec![(start, 0)];
    while let Some((cell, colour)) = waiting.pop() {
        if !(colours[0] | colours[1]).contains(cell) {
            colours[colour].insert(cell);
            let ends = board.seats(cell).map(|seat| board.two_places(seat.house(), digit));
            waiting.extend(ends.into_iter().flatten().flatten().map(|end| (end, 1 - colour)));
        }
    }
    colours
}
