//! Reads a puzzle whose cells or rows have gaps between them.

use grid::Shape;

use super::LONG;
use super::likeness::Census;
use super::tokens::tokens;
use crate::Error;
use crate::cells::{self, LONGEST_ROW, Symbol, characters, decode_line, quoted};
use crate::found::Outcome;
use crate::record::completes;

/// The puzzle in a record with one field a cell, unless the record is a row of a spreadsheet.
pub(super) fn wide(number: u64, fields: &[&str]) -> Vec<Outcome> {
    let filled = || fields.iter().enumerate().filter(|(_, field)| !field.is_empty());
    let span = filled().next().zip(filled().next_back()).map_or(0, |(a, b)| b.0 - a.0 + 1);
    let is_whole = Shape::from_cell_count(fields.len()).is_some() && fields.len() >= LONG;
    if span == 0 || (span < LONG && !is_whole) {
        return Vec::new();
    }
    let ends_in_delimiter = span + 1 == fields.len() && filled().count() == span;
    let fields = if ends_in_delimiter && !is_whole && !fields[0].is_empty() {
        &fields[..span]
    } else {
        fields
    };
    vec![with_solution(number, fields)]
}

/// The puzzle of these cells, which its solution may follow.
fn with_solution(number: u64, cells: &[&str]) -> Outcome {
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    decode_line(cells, number).or_else(|error| {
        match (decode_line(puzzle, number), decode_line(solution, number)) {
            (Ok(record), Ok(full)) if completes(&full.puzzle, &record.puzzle) => Ok(record),
            _ => Err(error),
        }
    })
}

/// The puzzle of a line that has gaps between all its cells, or spaces for its blanks.
pub(super) fn spaced(number: u64, line: &str) -> Option<Outcome> {
    if line.len() < 2 * LONG - 1 {
        return None;
    }
    let words: Vec<&str> = tokens(line).map(|(word, _)| word).collect();
    let is_cell = |word: &&str| Symbol::of(word).is_cell() && (word.len() <= 2 || word.len() == 4);
    if has_spaces_as_blanks(line, &words) {
        let padded = format!("{line:81}");
        let cells: Vec<&str> = (0..81).map(|at| padded[at..=at].trim()).collect();
        return Some(decode_line(&cells, number));
    }
    if is_starred_row(&words) {
        return None;
    }
    let (first, last) = (words.iter().position(is_cell)?, words.iter().rposition(is_cell)?);
    let longest = words.split(|word| !is_cell(word)).max_by_key(|run| run.len())?;
    let count = words.iter().filter(|word| is_cell(word)).count();
    let cells = if count <= longest.len() + 2 { longest } else { &words[first..=last] };
    let has_values = cells.iter().any(|cell| Symbol::of(cell).value() > 0 || *cell == "0");
    let is_empty_grid = cells.len() == 81 && cells.iter().all(|&cell| cell == ".");
    (longest.len() >= LONG && (has_values || is_empty_grid)).then(|| with_solution(number, cells))
}

/// Whether the words are a row of 25 cells, give or take one, with `*` around its boxes.
fn is_starred_row(words: &[&str]) -> bool {
    let stars = words.iter().filter(|&&word| word == "*").count();
    matches!(words, ["*", .., "*"])
        && (6..=7).contains(&stars)
        && words.len() <= stars + LONGEST_ROW + 1
}

fn has_spaces_as_blanks(line: &str, words: &[&str]) -> bool {
    let bytes = line.as_bytes();
    let is_plain = bytes.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    // The numbers in a row of a 25×25 grid end in every third column.
    let ends = (0..bytes.len())
        .filter(|&at| bytes[at] != b' ' && bytes.get(at + 1).is_none_or(|&b| b == b' '));
    let phases = ends.fold(0u8, |phases, at| phases | 1 << (at % 3));
    is_plain
        && (73..=81).contains(&bytes.len())
        && words.len() > 9
        && line.trim().contains("  ")
        && phases.count_ones() > 1
}

/// The puzzle of a line that has its rows, or the rows of its boxes, as words.
pub(super) fn grouped(number: u64, line: &str) -> Option<Outcome> {
    if line.len() < 36 {
        return None;
    }
    let is_group = |word: &&str| {
        let census = Census::of(word);
        word.len() > 2 && census.digits + census.blanks() == word.len()
    };
    let words: Vec<&str> = tokens(line).map(|(word, _)| word).collect();
    let is_large = [12, 16, 25].iter().any(|&size| {
        words.len().abs_diff(size) <= 1
            && words.iter().all(|word| word.len().abs_diff(size) <= 1 && !word.contains("e+"))
    });
    let groups = if is_large {
        &words[..]
    } else {
        words.split(|word| !is_group(word)).max_by_key(|run| run.len())?
    };
    let width = groups.first()?.len();
    let cells: Vec<&str> = groups.iter().flat_map(|group| characters(group)).collect();
    let is_marks = groups.iter().all(|group| cells::candidates(group).is_some())
        && (groups.len() != 9 || groups.iter().all(|group| group.as_bytes().is_sorted()))
        && groups.len() <= 10;
    if groups.len() < 6 || cells.len() < 34 || is_marks || cells::largest(&cells) == 0 {
        return None;
    }
    let uneven = groups.iter().position(|group| group.len() != width);
    Some(match (Shape::from_cell_count(cells.len()), uneven) {
        (Some(_), Some(at)) => {
            let (odd, first) = (quoted(groups[at]), quoted(groups[0]));
            Err(Error::damaged(number, format!("the groups {first} and {odd} differ in length")))
        }
        _ => decode_line(&cells, number),
    })
}
