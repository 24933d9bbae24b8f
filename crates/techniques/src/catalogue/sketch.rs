//! For tests: a grid that has one pattern and nothing else.

use grid::{Cell, Digit, DigitSet, Puzzle, Shape};

use crate::Technique::Trial;
use crate::step::reason::Reason;
use crate::{Analyst, Candidate, Position, Step};

/// An empty 9×9 grid but for some words. `r1c2:34` leaves a cell those candidates and `r1c2-34`
/// takes them out. `r1c2=3` is an entry and `r1c2!3` a given. `r12c345` is six cells.
pub(super) fn position(words: &str) -> Position {
    let numbers = |text: &str| text.bytes().map(|byte| byte - b'0').collect::<Vec<_>>();
    let (mut givens, mut changes) = (Puzzle::empty(Shape::CLASSIC), Vec::new());
    for word in words.split_whitespace() {
        let (cells, rest) = word[1..].split_at(word.find([':', '-', '=', '!']).unwrap() - 1);
        let (rows, columns) = cells.split_once('c').unwrap();
        let digits: DigitSet = numbers(&rest[1..]).into_iter().filter_map(Digit::new).collect();
        for row in numbers(rows) {
            for column in numbers(columns) {
                let cell = Cell::new(usize::from(row - 1), usize::from(column - 1));
                let each = |digits: DigitSet| digits.iter().map(|digit| Candidate { cell, digit });
                let step = Step::new(Trial, Reason::Trial { is_limited: false });
                match &rest[..1] {
                    "!" => givens.set(cell, digits.single()),
                    "=" => changes.push(step.placing(each(digits).next().unwrap())),
                    "-" => changes.push(step.removing(each(digits))),
                    _ => changes.push(step.removing(each(Shape::CLASSIC.digits() - digits))),
                }
            }
        }
    }
    let mut position = Position::new(&givens);
    changes.iter().for_each(|change| position.apply(change));
    position
}

pub(super) fn steps(repertoire: &str, position: &Position) -> Vec<Step> {
    let mut analyst = Analyst::new();
    analyst.set_repertoire(repertoire.parse().unwrap());
    analyst.available_steps(position).unwrap()
}

/// The technique and conclusion of every step of a repertoire.
pub(super) fn conclusions(repertoire: &str, words: &str) -> Vec<String> {
    let steps = steps(repertoire, &position(words));
    steps.iter().map(|step| format!("{}: {}", step.technique, step.conclusion())).collect()
}
