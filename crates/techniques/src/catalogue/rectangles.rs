//! Unique rectangles by type, and hidden and avoidable rectangles.
//!
//! Take four cells in two rows, two columns and two boxes, none of them a given. If the solution had
//! just two digits there, they could swap places, and the givens would have a second solution. That
//! is a fact about the solution and the givens alone. So it holds whichever candidates have been
//! ruled out, and whichever corners have been filled, as long as that was done correctly.

use std::ops::ControlFlow::Continue;

use grid::{Cell, Digit, DigitSet, House};

use crate::Technique::*;
use crate::board::Size;
use crate::found::{Flow, Found};
use crate::patterns::escapes::{Consequence, Extras, LARGEST_SUBSET};
use crate::patterns::loops::Loop;
use crate::step::reason::{Escape, Reason};
use crate::survey::{CellSet, PencilMarks, Survey};
use crate::{Candidate, Step};

/// The corners of a rectangle in order round it, so that the first is opposite the third.
type Corners = [Cell; 4];

/// The rectangles in two boxes that have all their corners among some cells.
fn among<S: Size>(marks: &PencilMarks<S>, cells: CellSet<S>) -> impl Iterator<Item = Corners> {
    cells.iter().flat_map(move |start| {
        let [in_box, in_row, in_column] = marks.houses_of(start).map(|h| marks.cells_of(h) & cells);
        let later = move |line: CellSet<S>| line.iter().filter(move |&cell| cell > start);
        later(in_row).flat_map(move |right| {
            let in_two_boxes =
                if in_box.contains(right) { in_column - in_box } else { in_column & in_box };
            later(in_two_boxes).filter_map(move |below| {
                let opposite = Cell::new(below.row(), right.column());
                cells.contains(opposite).then_some([start, right, opposite, below])
            })
        })
    })
}

/// Types 1 to 6 and the hidden rectangle. Those with missing candidates come last.
pub(super) fn unique<S: Size>(marks: &PencilMarks<S>, found: &mut Found) -> Flow {
    let open = marks.cells_where(|digits| digits.len() > 1);
    let mut rectangles = Vec::new();
    for corners in among(marks, open) {
        let digits = corners.map(|cell| marks.digits(cell));
        // Every type has a corner without extras.
        for (at, &pair) in digits.iter().enumerate().filter(|(_, pair)| pair.len() == 2) {
            let (on_one, on_other) = (pair & digits[0] & digits[2], pair & digits[1] & digits[3]);
            let can_fill = !on_one.is_empty() && !on_other.is_empty() && on_one | on_other == pair;
            if can_fill && !digits[..at].contains(&pair) {
                rectangles.push(Rectangle { marks, corners, pair });
            }
        }
    }
    rectangles.sort_by_key(Rectangle::missing);
    if found.technique == UniqueRectangle3 {
        return (2..=LARGEST_SUBSET).try_for_each(|size| {
            rectangles.iter().try_for_each(|rectangle| rectangle.subsets(size, found))
        });
    }
    rectangles.iter().try_for_each(|rectangle| rectangle.search(found))
}

/// Four empty cells that could be filled with just a pair of digits, in one way at least.
struct Rectangle<'a, S: Size> {
    marks: &'a PencilMarks<'a, S>,
    corners: Corners,
    pair: DigitSet,
}

impl<S: Size> Rectangle<'_, S> {
    /// How many candidates of the pair the corners lack.
    fn missing(&self) -> usize {
        self.corners.iter().map(|&cell| (self.pair - self.marks.digits(cell)).len()).sum()
    }

    fn extras(&self) -> Extras<'_, S> {
        Extras::beyond(self.marks, &self.corners, self.pair)
    }

    /// The extras, if they are in the two corners of one side.
    fn roof(&self) -> Option<Extras<'_, S>> {
        Some(self.extras()).filter(|roof| roof.cells.len() == 2 && roof.houses().next().is_some())
    }

    fn search(&self, found: &mut Found) -> Flow {
        let consequences = match (found.technique, self.roof()) {
            (UniqueRectangle1, _) => Vec::from_iter(self.extras().one_cell()),
            (UniqueRectangle2, Some(roof)) => Vec::from_iter(roof.one_digit()),
            (UniqueRectangle4, Some(roof)) => roof.locked(self.pair).collect(),
            (UniqueRectangle5, None) => Vec::from_iter(self.extras().one_digit()),
            (UniqueRectangle6, _) => self.views().filter_map(|view| self.x_wing(view)).collect(),
            (HiddenRectangle, _) => self.views().filter_map(|view| self.hidden(view)).collect(),
            _ => Vec::new(),
        };
        consequences.into_iter().try_for_each(|consequence| self.offer(consequence, found))
    }

    fn offer(&self, consequence: Consequence, found: &mut Found) -> Flow {
        let rectangle = Loop { marks: self.marks, cells: &self.corners, pair: self.pair };
        found.add(rectangle.outline(found.technique, consequence))
    }

    /// Type 3. One extra digit alone makes it type 2.
    fn subsets(&self, size: usize, found: &mut Found) -> Flow {
        let Some(roof) = self.roof().filter(|roof| roof.digits.len() > 1) else {
            return Continue(());
        };
        found.keep_going()?;
        for house in roof.houses() {
            let mut offer = |subset| self.offer(in_every_house(roof, subset), found);
            roof.naked_subsets((house, size), roof.digits, &mut offer)?;
            roof.hidden_subsets((house, size), self.pair, &mut offer)?;
        }
        Continue(())
    }

    /// The rectangle from each corner that has no extras, with the pair in either order.
    fn views(&self) -> impl Iterator<Item = (Corners, [Digit; 2])> {
        let turns = (0..4).map(|turn| [0, 1, 2, 3].map(|at| self.corners[(turn + at) % 4]));
        turns.filter(|corners| self.marks.digits(corners[0]) == self.pair).flat_map(|corners| {
            let orders = self.pair.iter().zip(self.pair.iter().skip(1).chain(self.pair));
            orders.map(move |(digit, other)| (corners, [digit, other]))
        })
    }

    /// The lines of two sides, if each has a digit in both its corners and nowhere else.
    fn strong_sides(&self, digit: Digit, sides: [[Cell; 2]; 2]) -> Option<Vec<House>> {
        let line_of = |[a, b]: [Cell; 2]| {
            let is_strong =
                |&line: &House| self.marks.places(line, digit) == CellSet::from_iter([a, b]);
            self.marks.shape().shared_house(a, b).filter(is_strong)
        };
        let (first, second) = (line_of(sides[0])?, line_of(sides[1])?);
        Some(vec![first.min(second), first.max(second)])
    }

    /// Type 6.
    fn x_wing(&self, ([a, b, c, d], [digit, other]): (Corners, [Digit; 2])) -> Option<Consequence> {
        if self.extras().cells != CellSet::from_iter([b, d]) {
            return None;
        }
        let houses = (self.strong_sides(digit, [[a, b], [c, d]]))
            .or_else(|| self.strong_sides(digit, [[a, d], [c, b]]))?;
        Some(Consequence {
            escape: Escape::XWing { digit, other, floor: [a, c] },
            houses,
            victims: self.marks.candidates([b, d], digit).collect(),
        })
    }

    fn hidden(&self, (corners, [digit, other]): (Corners, [Digit; 2])) -> Option<Consequence> {
        let [_, b, c, d] = corners;
        let houses = self.strong_sides(digit, [[c, b], [c, d]])?;
        let victims = self.marks.candidates([c], other).collect();
        Some(Consequence { escape: Escape::Crossing { digit, other, corners }, houses, victims })
    }
}

/// A naked subset that lies in a box and a line at once clears both.
fn in_every_house<S: Size>(roof: Extras<S>, mut subset: Consequence) -> Consequence {
    if let Escape::NakedSet { others, digits } = &subset.escape {
        let cells = roof.cells | others.iter().copied().collect();
        subset.houses = Extras { cells, ..roof }.houses().collect();
        subset.victims = roof.marks.candidates(roof.marks.common_peers(cells), *digits).collect();
    }
    subset
}

/// Type 1, with one empty corner, and then type 2, whose empty corners have the same one extra.
///
/// A position that does not tell entries from givens counts all as givens, and so has none.
pub(super) fn avoidable<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    let Some(position) = survey.position else { return Continue(()) };
    let entry = |cell| position.digits().get(cell);
    let options = |cell| entry(cell).map_or_else(|| survey.digits(cell), DigitSet::from);
    let not_given = survey.shape().cells().filter(|&cell| !position.is_given(cell));
    let mut steps = Vec::new();
    for corners in among(survey, not_given.collect()) {
        if corners.iter().all(|&cell| entry(cell).is_none()) {
            continue;
        }
        let [a, b, c, d] = corners.map(options);
        for first in a & c {
            for second in (b & d) - first.into() {
                let filling = corners.into_iter().zip([first, second, first, second]);
                let filling = filling.map(|(cell, digit)| Candidate { cell, digit });
                let (entered, open) = filling.partition(|corner| entry(corner.cell).is_some());
                steps.extend(avoid(survey, entered, open));
            }
        }
    }
    steps.sort_by_key(|step| step.pattern.chunk_by(|a, b| a.cell == b.cell).count());
    steps.into_iter().try_for_each(|step| found.add(step))
}

/// The step that keeps the `open` corners from all taking their digits.
fn avoid<S: Size>(
    marks: &PencilMarks<S>,
    entered: Vec<Candidate>,
    open: Vec<Candidate>,
) -> Option<Step> {
    let rivals = |&Candidate { cell, digit }: &Candidate| {
        marks.candidates([cell], marks.digits(cell) - digit.into())
    };
    let listed: Vec<Candidate> = open.iter().flat_map(rivals).collect();
    let extras = Extras::of(marks, &listed);
    if extras.cells.len() < open.len() {
        return None;
    }
    let consequence = extras.one_cell().or_else(|| extras.one_digit())?;
    let reason = |escape| Reason::Avoidable { entered, open, extras: listed, escape };
    let shown = marks.candidates(extras.cells, marks.shape().digits());
    Some(consequence.step(marks, AvoidableRectangle, reason).showing(shown))
}
