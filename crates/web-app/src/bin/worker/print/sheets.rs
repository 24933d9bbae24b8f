//! Sheets of new puzzles, or of the visitor's own.

use std::fmt::Display;
use std::str::FromStr;

use js_sys::Array;
use print_sheets::{Book, Entry, Font, Options, Warning};
use puzzle_book::Printable;
use serde::Deserialize;
use sudoku_game::{AnyPuzzle, Imported};
use toolbox::{Order, Toolbox, options};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fonts;
use super::printed::{PREVIEWED, PrintReport, placed, written};
use crate::{progress, read};

/// Which puzzles to make. Each text is as it follows its flag, or empty for no flag.
#[derive(Deserialize, Tsify)]
pub struct SheetOrder {
    count: usize,
    level: String,
    size: usize,
    variant: String,
    seed: String,
}

/// How the pages look. Each text is as it follows its flag, or empty for no flag.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetLook {
    title: String,
    paper: String,
    per_page: String,
    solutions: bool,
}

/// As `sudoku print -n`.
#[wasm_bindgen(js_name = printNewPuzzles, unchecked_return_type = "Printed")]
pub fn print_new_puzzles(
    font_file: &[u8],
    look: Ts<SheetLook>,
    asked: Ts<SheetOrder>,
) -> Result<Array, JsError> {
    let mut sheets = Sheets::new(fonts::read(font_file)?, look.to_rust()?)?;
    let (asked, mut order) = (asked.to_rust()?, Order::default());
    order.size = Some(asked.size);
    order.levels = flag("Level", &asked.level, options::levels)?.unwrap_or_default();
    order.variant = flag("Variant", &asked.variant, str::parse)?;
    let seeds = |_| JsError::new(&format!("Seed: give a whole number from 0 to {}", u64::MAX));
    let puzzles = sheets.toolbox.make(&order, asked.seed.parse().map_err(seeds)?)?;
    for (index, made) in puzzles.take(asked.count).enumerate() {
        match made {
            Ok(made) => sheets.add(&Printable::new(made, &order, index), None, asked.count),
            Err(error) => sheets.warnings.push(format!("made {index} of {}: {error}", asked.count)),
        }
    }
    sheets.finish()
}

/// As `sudoku print FILE`, for a file of up to `most` puzzles.
#[wasm_bindgen(js_name = printOwnPuzzles, unchecked_return_type = "Printed")]
pub fn print_own_puzzles(
    font_file: &[u8],
    look: Ts<SheetLook>,
    text: &[u8],
    most: usize,
) -> Result<Array, JsError> {
    let mut sheets = Sheets::new(fonts::read(font_file)?, look.to_rust()?)?;
    let items = Vec::from_iter(read::all(text)?.take(most + 1));
    if items.len() > most {
        let what = format!("there are more than {most} puzzles; the command prints any number");
        return Err(JsError::new(&what));
    }
    let total = items.iter().flatten().count();
    for item in &items {
        match item {
            Ok(puzzle) => sheets.add(&printable(puzzle), Some(puzzle.line), total),
            Err(error) => sheets.warnings.push(error.to_string()),
        }
    }
    if let Some(begun) = items.iter().flatten().find(|it| it.restarted().board != it.board) {
        let what = "only the givens are printed, not a player's digits or pencil marks";
        sheets.warnings.push(placed(Some(begun.line), what));
    }
    sheets.finish()
}

fn printable(puzzle: &Imported) -> Printable {
    match (puzzle.to_record(), puzzle.board.rules().puzzle()) {
        (Some(record), _) => record.into(),
        (None, AnyPuzzle::Classic(givens)) => givens.clone().into(),
        (None, AnyPuzzle::Variant(_)) => unreachable!("every variant has a record"),
    }
}

/// The value of a flag, unless its text is empty.
fn flag<T, E: Display>(
    name: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, JsError> {
    let value = (!text.is_empty()).then(|| parse(text)).transpose();
    value.map_err(|error| JsError::new(&format!("{name}: {error}")))
}

/// Sheets under way.
struct Sheets {
    options: Options,
    with_solutions: bool,
    toolbox: Toolbox,
    entries: Vec<Entry>,
    warnings: Vec<String>,
}

impl Sheets {
    /// Finds what is wrong with the look before any puzzle is made.
    fn new(font: Font, look: SheetLook) -> Result<Self, JsError> {
        let mut options = Options::with_font(font);
        options.page_size = flag("Paper", &look.paper, FromStr::from_str)?;
        options.per_page = flag("Puzzles on a page", &look.per_page, FromStr::from_str)?;
        options.check()?;
        options.title = look.title;
        options.check().map_err(|error| JsError::new(&format!("Title: {error}")))?;
        let (toolbox, entries, warnings) = Default::default();
        Ok(Self { options, with_solutions: look.solutions, toolbox, entries, warnings })
    }

    fn add(&mut self, puzzle: &Printable, line: Option<u64>, total: usize) {
        let (entry, remarks) = puzzle.entry(&mut self.toolbox, self.with_solutions);
        self.entries.push(entry);
        self.warnings.extend(remarks.iter().map(|remark| placed(line, remark)));
        progress::report(self.entries.len(), total);
    }

    fn finish(self) -> Result<Array, JsError> {
        let Self { options, entries, mut warnings, .. } = self;
        if let ([], [cause, ..]) = (&entries[..], &warnings[..]) {
            return Err(JsError::new(cause));
        }
        let (puzzle_count, book) = (entries.len(), Book::new(entries, &options)?);
        if let missing @ [_, ..] = book.missing_characters() {
            warnings.push(Warning::MissingCharacters(missing.into()).to_string());
        }
        if book.is_cramped() {
            let cell = book.smallest_cell_mm();
            warnings.push(format!(
                "cells are only {cell:.1} mm wide; try fewer on a page, or larger paper"
            ));
        }
        let (page_count, pages) = (book.page_count(), book.svg_pages(PREVIEWED));
        let report = PrintReport { puzzle_count, page_count, pages, cover: None, warnings };
        report.with([written(|out| book.write_pdf(out))?])
    }
}
