//! A variant as a saved game holds it: the member `variant` of a save of version 2.
//!
//! It is the only notation that holds every constraint without loss. Saves last, so a name or a
//! member here never changes its meaning.

mod constraint;
mod values;

use rules::{Cell, DigitSet, Grid, Size, Variant};
pub use serde_json::Value;
use serde_json::json;

pub(crate) use self::values::member;
use self::values::{items, parse_cell, parse_digits, read_parts, string, write_cells};
use crate::error::{Error, Result};
use crate::json::{check_members, list, misfit, number, text};
use crate::record::VariantRecord;

/// The version of the saves that hold a variant.
pub const VERSION: u64 = 2;

const MEMBERS: &[&str] =
    &["size", "givens", "regions", "constraints", "solution", "entries", "notes"];

/// The variant, with its solution and the player's digits and notes. Its texts are left to the save.
///
/// Digits are written as words such as `r1c3=5`. A reader that does not know this form would take a
/// line of them for a classic puzzle.
pub fn write(record: &VariantRecord) -> Value {
    let (variant, size) = (&record.variant, record.variant.size());
    let digits = |grid: &Grid| words(grid.filled().map(|(cell, digit)| (cell, digit.into())));
    json!({
        "size": size.get(),
        "givens": digits(variant.givens()),
        "regions": Value::from_iter(variant.regions().iter().map(|it| write_cells(it))),
        "constraints": Value::from_iter(variant.constraints().iter().map(|it| constraint::write(it, size))),
        "solution": record.solution.as_ref().map(digits),
        "entries": record.entries.as_ref().map(digits),
        "notes": record.marks.as_ref().map(|marks| words(size.cells().zip(marks.iter().copied()))),
    })
}

/// Reads what [`write()`] wrote. A member or a constraint that is not known is an error.
pub fn read(saved: &Value) -> Result<VariantRecord> {
    check_members(saved, MEMBERS)?;
    let size = Size::new(member(saved, "size", number)?)?;
    let grid = |value: &Value| (!value.is_null()).then(|| read_grid(value, size)).transpose();
    let mut variant = Variant::from(member(saved, "givens", |it| read_grid(it, size))?);
    member(saved, "regions", |it| Ok(variant.set_regions(read_parts(it)?)?))?;
    for (count, own) in (1..).zip(member(saved, "constraints", items)?) {
        let added = constraint::read(own, size).and_then(|own| Ok(variant.add(own)?));
        added.map_err(|error| error.within(format_args!("constraint {count}")))?;
    }
    let mut record = VariantRecord::from(variant);
    record.solution = member(saved, "solution", grid)?;
    record.entries = member(saved, "entries", grid)?;
    if !saved["notes"].is_null() {
        for (cell, notes) in member(saved, "notes", |it| read_words(it, size))? {
            crate::record::mark(&mut record.marks, size, cell, notes);
        }
    }
    Ok(record)
}

/// Whether JSON is a saved game of a version that may hold a variant.
pub(crate) fn is_save(save: &Value) -> bool {
    save["saved_at_ms"].is_number() && save["version"].as_u64().is_some_and(|own| own >= VERSION)
}

pub(crate) fn read_save(save: &Value) -> Result<VariantRecord> {
    if save["version"] != VERSION {
        let cause = format!("this save comes from a newer release (format {})", save["version"]);
        return Err(Error::unsupported(cause));
    }
    let mut record = member(save, "variant", read)?;
    read_about(&mut record, &save["about"])?;
    Ok(record)
}

pub(crate) fn read_about(record: &mut VariantRecord, about: &Value) -> Result<()> {
    [record.title, record.author, record.rules] =
        ["title", "author", "rules"].map(|key| text(&about[key]));
    for warning in list(&about["warnings"])? {
        record.warn(text(warning).replace(char::is_control, " "));
    }
    Ok(())
}

pub(crate) fn words(cells: impl Iterator<Item = (Cell, DigitSet)>) -> String {
    let words = cells.filter(|own| !own.1.is_empty()).map(|(cell, set)| format!("{cell}={set}"));
    Vec::from_iter(words).join(" ")
}

pub(crate) fn read_words(value: &Value, size: Size) -> Result<Vec<(Cell, DigitSet)>> {
    let read = |word: &str| {
        let (cell, digits) = word.split_once('=')?;
        let digits = parse_digits(digits, size)?.into_iter().collect();
        Some((parse_cell(cell).filter(|&cell| size.contains(cell))?, digits))
    };
    let wanted = "a cell of the grid with its digits";
    let words = string(value)?.split_whitespace();
    words.map(|word| read(word).ok_or_else(|| misfit(&word.into(), wanted))).collect()
}

fn read_grid(value: &Value, size: Size) -> Result<Grid> {
    let mut grid = Grid::empty(size);
    for (cell, digits) in read_words(value, size)? {
        let fault = || Error::damaged(format!("{cell} does not hold one digit"));
        grid.set(cell, Some(digits.single().ok_or_else(fault)?))?;
    }
    Ok(grid)
}
