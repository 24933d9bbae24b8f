//! Decides by the lines around it whether a row with a margin is part of a grid or of prose.

use grid::Shape;

use super::line::cells_of;
use super::margin::Margin;
use super::{Kind, Line, commonest};
use crate::cells::{has_blank, has_repeat, indent, largest, words};

/// So many lines above and below a row hold all of its grid.
const MOST_AROUND: usize = 52;

/// Turns the rows with margins into prose, unless they stand in a grid.
pub(super) fn settle(lines: &mut [Line]) {
    let is_prose = |&at: &usize| match lines[at].margin {
        None => false,
        Some(_) if !lines[at].may_be_row() => {
            !lines[at.saturating_sub(1)..lines.len().min(at + 2)].iter().any(Line::may_be_row)
        }
        Some(margin) => {
            let above = neighbour(lines[..at].iter().rev());
            let below = neighbour(lines[at + 1..].iter());
            !above.into_iter().chain(below).any(|other| is_vouched_for(lines, at, margin, other))
        }
    };
    for at in (0..lines.len()).filter(is_prose).collect::<Vec<_>>() {
        lines[at].kind = Kind::Prose;
    }
}

/// Whether a row of 16 cells has a letter among them, or a row of the same form above it.
pub(super) fn is_large_row(line: &Line, above: Option<&Line>) -> bool {
    let cells = cells_of(line);
    let is_word = words(&line.text).count() == 1 && line.kind == Kind::Row;
    let has_letter = is_word && line.margin != Some(Margin::Label) && largest(&cells) > 9;
    cells.len() == 16
        && !has_repeat(&cells)
        && (has_letter || above.is_some_and(|above| is_alike(above, line)))
}

/// The next row, if no blank line stands before it, or one stands after it as well.
fn neighbour<'a>(mut lines: impl Iterator<Item = &'a Line> + Clone) -> Option<&'a Line> {
    let is_apart = lines
        .clone()
        .take(2)
        .take_while(|line| !line.may_be_row())
        .any(|line| line.kind == Kind::Blank);
    let row = lines.by_ref().take(2).find(|line| line.may_be_row())?;
    let is_double_spaced = lines.next().is_some_and(|line| line.kind == Kind::Blank)
        && lines.next().is_some_and(|next| is_alike(row, next) && !next.is_in_doubt());
    (!is_apart || is_double_spaced).then_some(row)
}

/// Whether the row `other` shows that the line beside it is a row too.
fn is_vouched_for(lines: &[Line], at: usize, margin: Margin, other: &Line) -> bool {
    let line = &lines[at];
    if !is_alike(line, other) || !(is_convincing(line) || is_convincing(other)) {
        return false;
    }
    let cells = cells_of(line);
    // A title may start with a number, a rating or a line of dots.
    let may_be_title = is_number(line) || (words(&line.text).count() == 1 && largest(&cells) == 0);
    let is_aligned = line.kind == Kind::Row && indent(&line.text) == indent(&other.text);
    (!other.is_in_doubt() || cells.len() >= 8 || around(lines, at, true).len() >= 2)
        && match margin {
            Margin::Remark if may_be_title && has_repeat(&cells) => false,
            Margin::Code | Margin::Remark if may_be_title && !other.is_in_doubt() => {
                is_needed(lines, at)
            }
            Margin::Code | Margin::Remark => true,
            Margin::Label if is_aligned && is_convincing(other) => true,
            Margin::Label => has_blank(&cells) && !is_number(line) && is_needed(lines, at),
        }
}

/// The rows of the same form around a line, in their order and without it.
fn around(lines: &[Line], at: usize, crosses_blanks: bool) -> Vec<&Line> {
    let goes_on = |other: &&Line| match other.kind {
        Kind::Blank => crosses_blanks,
        _ => !other.may_be_row() || is_alike(&lines[at], other),
    };
    let above = lines[..at].iter().rev().take(MOST_AROUND).take_while(goes_on).count();
    let below = lines[at + 1..].iter().take(MOST_AROUND).take_while(goes_on);
    let all = lines[at - above..at].iter().chain(below);
    all.filter(|other| other.may_be_row() && other.margin != Some(Margin::Label)).collect()
}

/// Whether the rows around a line make no whole grids, or do only because one stands twice.
fn is_needed(lines: &[Line], at: usize) -> bool {
    let mut rows = around(lines, at, false);
    let width = commonest(rows.iter().map(|row| cells_of(row).len()));
    let are_whole = rows.len().is_multiple_of(width.unwrap_or(0));
    // A sentence may well quote the row beside it.
    if lines[at].margin != Some(Margin::Label) {
        rows.insert(rows.partition_point(|row| row.number < lines[at].number), &lines[at]);
    }
    let is_doubled = |pair: &[&Line]| {
        pair[0].text.trim() == pair[1].text.trim() && largest(&cells_of(pair[0])) > 0
    };
    !are_whole || rows.windows(2).any(is_doubled)
}

/// Whether the line is a sound row, and unlike the numbers and versions in other text.
fn is_convincing(line: &Line) -> bool {
    let cells = cells_of(line);
    let is_bare = line.margin.is_none_or(|margin| margin == Margin::Code);
    let has_marks = line.text.contains('|') && words(&line.text).count() == 9;
    let is_sound = Shape::from_size(cells.len()).is_some()
        && !has_repeat(&cells)
        && (cells.len() >= 16 || largest(&cells) as usize <= cells.len())
        && (!is_number(line) || is_bare || cells.len() >= 9);
    line.margin != Some(Margin::Label) && (is_sound || has_marks)
}

/// Whether the row is digits, with at most single dots between them.
fn is_number(line: &Line) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    line.text.trim().split('.').all(is_digits)
}

/// Whether two rows have the same form and, but for a slip, the same width.
pub(super) fn is_alike(a: &Line, b: &Line) -> bool {
    let is_compact = |line: &Line| words(&line.text).count() == 1;
    let is_near = |count: fn(&Line) -> usize| count(a).abs_diff(count(b)) <= 1;
    a.kind == b.kind
        && a.bars().abs_diff(b.bars()) <= usize::from(a.bars() > 4)
        && is_compact(a) == is_compact(b)
        && (a.bars() > 2
            || is_near(|line| cells_of(line).len())
            || (words(&a.text).count() > 7 && is_near(|line| words(&line.text).count())))
}
