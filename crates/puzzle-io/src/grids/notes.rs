//! Notes that share the records of a spreadsheet with its grid.

use super::{Kind, Line, commonest};
use crate::cells::Symbol;

/// Cuts off the notes that stand to the right of a spreadsheet's grid, after an empty column.
pub(super) fn strip(lines: &mut [Line]) {
    for sheet in lines.split_mut(|line| line.kind != Kind::Record) {
        let Some(width) = width_before_notes(sheet) else { continue };
        let length = |line: &Line| line.text.split(',').count();
        let usual = commonest(sheet.iter().map(length)).unwrap_or(0);
        let is_even = sheet.iter().filter(|line| length(line) != usual).count() <= 1;
        for line in sheet {
            // One record of another length has lost or gained a cell.
            let kept = if is_even { (width + length(line)).saturating_sub(usual) } else { width };
            line.text = line.text.split(',').take(kept).collect::<Vec<_>>().join(",");
        }
    }
}

fn width_before_notes(sheet: &[Line]) -> Option<usize> {
    let is_note = |field: &&str| Symbol::of(field) == Symbol::Other;
    let first_note = sheet
        .iter()
        .filter_map(|line| line.text.split(',').position(|field| is_note(&field)))
        .min()?;
    let rows: Vec<Vec<&str>> = sheet.iter().map(|line| line.text.split(',').collect()).collect();
    let is_filled =
        |at: &usize| rows.iter().any(|row| row.get(*at).is_some_and(|field| !field.is_empty()));
    let width = (0..first_note).rfind(is_filled)? + 1;
    let notes = || {
        rows.iter()
            .flat_map(|row| row.iter().skip(width).copied())
            .filter(|field| !field.is_empty())
    };
    let height =
        rows.iter().filter(|row| row.iter().take(width).any(|field| !field.is_empty())).count();
    (width < first_note
        && height < first_note
        && 2 * notes().filter(is_note).count() >= notes().count())
    .then_some(first_note - 1)
}
