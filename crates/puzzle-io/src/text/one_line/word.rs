//! Reads a word that has one character for each cell, or for each candidate.

use grid::{Cell, Digit, DigitSet, Shape};

use super::CANDIDATE_PLACES;
use super::likeness::is_plain;
use crate::cells::{self, Symbol, characters, decode_line, quoted};
use crate::found::Outcome;
use crate::{Error, Record};

pub(super) fn decode_word(number: u64, word: &str) -> Outcome {
    if is_plain(word) {
        let values = word.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
        return Ok(Record::new(number, cells::puzzle_of(values)));
    }
    let cells = characters(word);
    match cells.len().abs_diff(CANDIDATE_PLACES) {
        0 => candidate_places(number, &cells),
        1..=9 => {
            let cause = format!("these pencil marks have {} places, not 729", cells.len());
            Err(Error::damaged(number, cause))
        }
        _ => decode_line(&cells, number),
    }
}

fn candidate_places(number: u64, places: &[&str]) -> Outcome {
    let mut record = Record::new(number, grid::Puzzle::empty(Shape::CLASSIC));
    let mut marks = Vec::new();
    for (cell, places) in Shape::CLASSIC.cells().zip(places.chunks(9)) {
        let mut set = DigitSet::EMPTY;
        for (digit, place) in Shape::CLASSIC.digits().iter().zip(places) {
            match Symbol::of(place) {
                symbol if symbol.is_blank() => {}
                Symbol::Number(value) if value == u32::from(digit.get()) => set.insert(digit),
                _ => {
                    let found = quoted(place);
                    let cause =
                        format!("the pencil marks of {cell} have {found} in the place of {digit}");
                    return Err(Error::damaged(number, cause));
                }
            }
        }
        if set.is_empty() {
            return Err(Error::damaged(
                number,
                format!("the pencil marks leave {cell} no candidate"),
            ));
        }
        record.puzzle.set(cell, set.single());
        marks.push(if set.len() == 1 { DigitSet::EMPTY } else { set });
    }
    record.marks = marks.iter().any(|set| !set.is_empty()).then(|| marks.into());
    Ok(record)
}

/// Applies the field of a HoDoKu library line that lists digit, row and column of each candidate
/// that the player took out.
pub(super) fn rule_out_candidates(record: &mut Record, fields: &str) {
    for word in fields.split(':').nth(1).unwrap_or_default().split(' ') {
        if let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *word.as_bytes()
            && let Some(digit) = Digit::new(digit - b'0')
            && record.puzzle.shape() == Shape::CLASSIC
        {
            record.rule_out(Cell::new((row - b'1').into(), (column - b'1').into()), digit);
        }
    }
}
