//! Puzzles and steps as SVG.

use print_sheets::{Entry, Picture, PictureOptions, PictureSize};
use pyo3::prelude::*;
use scene::{Cell, Diagram, Digit, DigitSet, Link, Markup};
use serde::{Deserialize, Serialize};
use sudoku_game::AnyPuzzle;
use toolbox::{AnyPosition, AnyStep};

use crate::errors::bad_puzzle;
use crate::puzzle::Core;

/// The place of a cell, row by row, and a value.
type Spot = (usize, u8);

/// A position with a step marked on it. A Python `Step` keeps it as JSON, also in its pickle, so a
/// change here needs a new format version there.
#[derive(Default, Deserialize, Serialize)]
pub struct Figure {
    digits: Vec<u8>,
    candidates: Vec<u32>,
    areas: Vec<Vec<usize>>,
    cells: Vec<usize>,
    pattern: Vec<Spot>,
    eliminations: Vec<Spot>,
    placements: Vec<Spot>,
    links: Vec<(Vec<Spot>, Vec<Spot>, bool)>,
}

impl Figure {
    pub fn of(position: &AnyPosition, step: &AnyStep) -> Self {
        let markup = position.markup(Some(step));
        let place = |cell: &Cell| cell.row() * position.size() + cell.column();
        let places = |cells: &Vec<Cell>| Vec::from_iter(cells.iter().map(place));
        let spots = |all: &[(Cell, Digit)]| {
            Vec::from_iter(all.iter().map(|(cell, digit)| (place(cell), digit.get())))
        };
        let link = |link: &Link| (spots(&link.from), spots(&link.to), link.is_strong);
        Self {
            digits: position.cells().map(|it| position.digit(it).map_or(0, Digit::get)).collect(),
            candidates: position.cells().map(|cell| position.candidates(cell).bits()).collect(),
            areas: markup.areas.iter().map(places).collect(),
            cells: places(&markup.cells),
            pattern: spots(&markup.pattern),
            eliminations: spots(&markup.eliminations),
            placements: spots(&markup.placements),
            links: markup.links.iter().map(link).collect(),
        }
    }

    fn markup(&self, grid: &[Cell]) -> Markup {
        let cells =
            |all: &Vec<usize>| Vec::from_iter(all.iter().flat_map(|&at| grid.get(at).copied()));
        let spot = |(at, value): Spot| Some((*grid.get(at)?, Digit::new(value)?));
        let spots = |all: &[Spot]| Vec::from_iter(all.iter().copied().filter_map(spot));
        let candidates = self.candidates.iter().map(|&bits| DigitSet::from_bits(bits));
        let mut markup = Markup::default();
        markup.entries.extend(self.digits.iter().copied().enumerate().filter_map(spot));
        markup
            .candidates
            .extend(grid.iter().copied().zip(candidates).filter(|it| !it.1.is_empty()));
        markup.areas = self.areas.iter().map(cells).collect();
        markup.cells = cells(&self.cells);
        markup.pattern = spots(&self.pattern);
        markup.eliminations = spots(&self.eliminations);
        markup.placements = spots(&self.placements);
        for (from, to, is_strong) in &self.links {
            markup.links.push(Link { from: spots(from), to: spots(to), is_strong: *is_strong });
        }
        markup.has_labels = true;
        markup
    }
}

/// The puzzle with the JSON of a [`Figure`], or else with what its player has written.
#[pyfunction]
pub fn draw(core: &Core, figure: Option<&str>) -> PyResult<String> {
    let written = core.writing().map(|(digits, marks)| {
        let candidates = marks.iter().map(|marks| marks.bits()).collect();
        Figure { digits, candidates, ..Figure::default() }
    });
    let figure = figure.map(serde_json::from_str).transpose().map_err(bad_puzzle)?.or(written);
    let mut options = PictureOptions::default();
    options.markup = figure.map(|figure| figure.markup(&Vec::from_iter(core.cells())));
    let pixels_a_cell = if options.markup.is_some() { 52 } else { 36 };
    options.size = PictureSize::Pixels(pixels_a_cell * core.size().max(6) as u32);
    let entry = match core.setting.clone() {
        AnyPuzzle::Classic(puzzle) => Entry::new(puzzle),
        AnyPuzzle::Variant(variant) => Entry::from_variant(variant),
    };
    let mut svg = Vec::new();
    Picture::new(&entry, &options).map_err(bad_puzzle)?.write_svg(&mut svg)?;
    String::from_utf8(svg).map_err(bad_puzzle)
}

/// Each kind of rule that the puzzle has, in words.
#[pyfunction]
pub fn statements(core: &Core) -> Vec<String> {
    let diagram = match &core.setting {
        AnyPuzzle::Classic(puzzle) => Diagram::from(puzzle),
        AnyPuzzle::Variant(variant) => Diagram::from(variant),
    };
    diagram.statements().iter().map(ToString::to_string).collect()
}
