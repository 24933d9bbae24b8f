//! The puzzle behind Python's `Puzzle`: how it is made, compared and written.

mod values;

use std::borrow::Cow;

use grid::{Cell, Digit, DigitSet, Puzzle};
use pyo3::prelude::*;
use pyo3::types::PyString;
use sudoku_game::{AnyBoard, AnyPuzzle, Board, Details, Imported};
use toolbox::{Grid, NoAnswer, PlayerGrid, Toolbox, Variant};
use variant_io::saved::{self, Value};
use variant_io::{Format as Notation, GridRules, VariantRecord};

pub use self::values::{misfit, plain_line, size_of, values_of};
use crate::errors::{bad_argument, bad_puzzle, no_answer};
use crate::interrupt::{detached, with_toolbox};

const SAME_SIZE: &str = "the values are those of the puzzle's grid";

/// A classic puzzle or a variant.
#[pyclass(frozen, module = "sudoku_toolbox._native")]
pub struct Core {
    pub setting: AnyPuzzle,
    /// The same with its title and the player's position, if it came from text that can hold them.
    imported: Option<Box<Imported>>,
}

impl From<Puzzle> for Core {
    fn from(puzzle: Puzzle) -> Self {
        Self { setting: AnyPuzzle::Classic(puzzle), imported: None }
    }
}

impl From<Variant> for Core {
    fn from(variant: Variant) -> Self {
        let classic = variant.as_classic();
        classic.map_or(Self { setting: AnyPuzzle::Variant(variant), imported: None }, Self::from)
    }
}

impl From<Imported> for Core {
    fn from(imported: Imported) -> Self {
        Self { setting: imported.board.rules().puzzle().clone(), imported: Some(imported.into()) }
    }
}

impl From<&VariantRecord> for Core {
    fn from(record: &VariantRecord) -> Self {
        Imported::from(record).into()
    }
}

#[pymethods]
impl Core {
    /// The one puzzle in a text of any format.
    #[staticmethod]
    fn of_text(py: Python<'_>, text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let string = text.cast::<PyString>().ok().map(|text| text.to_string_lossy());
        let text: &[u8] = string.as_ref().map_or_else(|| text.extract(), |it| Ok(it.as_bytes()))?;
        if let Some(values) = plain_line(text) {
            return Self::of_values(&values);
        }
        py.detach(|| {
            let mut puzzles = Imported::read(text);
            let first = puzzles.next().expect("there is a puzzle or an error");
            match (first.map_err(bad_puzzle)?, puzzles.next().transpose().map_err(bad_puzzle)?) {
                (only, None) => Ok(only.into()),
                (_, Some(Imported { line, .. })) => Err(bad_puzzle(format_args!(
                    "line {line}: there is a second puzzle; read() takes many"
                ))),
            }
        })
    }

    /// A character for each cell, at any size that a variant can have.
    #[staticmethod]
    fn of_line(line: &str) -> PyResult<Self> {
        Ok(Variant::from(line.trim().parse::<Grid>().map_err(bad_puzzle)?).into())
    }

    /// A whole number for each cell, row by row.
    #[staticmethod]
    fn of_cells(cells: Vec<Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::of_values(&values_of(&cells)?)
    }

    /// A byte for each cell, row by row.
    #[staticmethod]
    fn of_values(values: &[u8]) -> PyResult<Self> {
        Puzzle::from_values(values).map(Self::from).or_else(|fault| {
            Ok(Variant::from(Grid::from_values(values).map_err(|_| bad_puzzle(fault))?).into())
        })
    }

    /// The same rules with other givens, and with no title or position.
    pub fn with_givens(&self, values: &[u8]) -> PyResult<Self> {
        let AnyPuzzle::Variant(variant) = &self.setting else { return Self::of_values(values) };
        let mut variant = variant.clone();
        for (cell, &value) in variant.size().cells().zip(values) {
            variant.set_given(cell, Digit::new(value)).map_err(bad_puzzle)?;
        }
        Ok(variant.into())
    }

    /// Adds rules for the whole grid by their names. `json` has `constraints` to add and perhaps
    /// `regions` to replace, as a save has them.
    fn with_rules(&self, names: Vec<String>, json: &str) -> PyResult<Self> {
        let mut record = self.record()?;
        let mut whole = saved::write(&record);
        whole["constraints"] = Value::Array(Vec::new());
        let added: serde_json::Map<_, _> = serde_json::from_str(json).map_err(bad_puzzle)?;
        added.into_iter().for_each(|(key, value)| whole[key] = value);
        let added = saved::read(&whole).map_err(bad_puzzle)?.variant;

        let variant = &mut record.variant;
        variant.set_regions(added.regions().into()).map_err(bad_puzzle)?;
        for constraint in added.constraints() {
            variant.add(constraint.clone()).map_err(bad_puzzle)?;
        }
        for name in names {
            name.parse::<GridRules>().and_then(|it| it.add_to(variant)).map_err(bad_puzzle)?;
        }
        record.solution = None;
        Ok((&record).into())
    }

    /// The same puzzle, with the player's entries and pencil marks as clues.
    fn with_marks_as_clues(&self) -> PyResult<Self> {
        let mut record = self.record()?;
        record.take_play_as_clues().map_err(bad_puzzle)?;
        Ok((&record).into())
    }

    #[getter]
    pub fn size(&self) -> usize {
        size_of(&self.setting)
    }

    /// The givens.
    #[getter]
    pub fn values(&self) -> Cow<'_, [u8]> {
        match &self.setting {
            AnyPuzzle::Classic(puzzle) => puzzle.values().into(),
            AnyPuzzle::Variant(variant) => variant.givens().values().into(),
        }
    }

    #[getter]
    fn is_variant(&self) -> bool {
        matches!(self.setting, AnyPuzzle::Variant(_))
    }

    /// The title, the author and the rules in the author's words.
    #[getter]
    fn texts(&self) -> (String, String, String) {
        let Details { title, author, rules, .. } = self.details().cloned().unwrap_or_default();
        [title, author, rules].map(Option::unwrap_or_default).into()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.details().map(|details| details.warnings.clone()).unwrap_or_default()
    }

    /// The digit and the marks of each cell, if the player has written any.
    #[getter]
    fn position(&self) -> Option<Vec<(u8, u32)>> {
        let (digits, marks) = self.writing()?;
        Some(digits.into_iter().zip(marks.iter().map(|marks| marks.bits())).collect())
    }

    /// The JSON of the `constraints` and `regions`, as a save has them.
    fn rules(&self) -> String {
        let whole = match &self.setting {
            AnyPuzzle::Variant(variant) => saved::write(&variant.clone().into()),
            AnyPuzzle::Classic(puzzle) => {
                let shape = puzzle.shape();
                let mut boxes = vec![String::new(); shape.size()];
                shape.cells().for_each(|cell| boxes[shape.box_of(cell)] += &format!("{cell} "));
                serde_json::json!({ "constraints": [], "regions": boxes })
            }
        };
        whole.to_string()
    }

    /// Writes a format of `sudoku convert`, or with none the word that holds everything.
    fn to_text(&self, format: Option<&str>) -> PyResult<String> {
        let Some(name) = format else { return Ok(self.imported().to_text()) };
        if let Ok(notation) = name.parse::<Notation>() {
            return notation.write(&self.record()?).map_err(bad_puzzle);
        }
        let notations = Vec::from_iter(Notation::ALL.iter().map(|it| it.name())).join(", ");
        let unknown = |fault| bad_argument("format", format_args!("{fault}, {notations}"));
        let format = name.parse::<puzzle_io::Format>().map_err(unknown)?;
        let AnyPuzzle::Classic(puzzle) = &self.setting else {
            let fault = format!("{format} cannot hold a variant; these can: {notations}");
            return Err(bad_puzzle(fault));
        };
        let mut writer = puzzle_io::Writer::new(Vec::new(), format);
        let text = writer.write(puzzle).and_then(|()| writer.finish()).map_err(bad_puzzle)?;
        Ok(String::from_utf8_lossy(&text).trim_end().into())
    }
}

impl Core {
    /// Puts a question to the toolbox, and makes an exception of the lack of an answer.
    pub fn ask<T: Send>(
        &self,
        py: Python<'_>,
        timeout: Option<f64>,
        question: impl FnOnce(&mut Toolbox) -> Result<T, NoAnswer> + Send,
    ) -> PyResult<T> {
        let answer = detached(py, timeout, |stop, _| with_toolbox(stop, question))?;
        answer.map_err(|reason| no_answer(reason, self.cause(reason)))
    }

    /// What can be said of a failure without another search.
    fn cause(&self, reason: NoAnswer) -> Option<String> {
        let clash = match &self.setting {
            AnyPuzzle::Classic(puzzle) => puzzle.clashes().next(),
            AnyPuzzle::Variant(_) => None,
        };
        let has_marks = |(_, marks): (_, Vec<DigitSet>)| marks.iter().any(|it| !it.is_empty());
        Some(match (reason, clash) {
            (NoAnswer::NoSolution, Some(clash)) => clash.to_string(),
            (NoAnswer::Multiple, _) if self.writing().is_some_and(has_marks) => {
                "its pencil marks are clues only with within_candidates=True".into()
            }
            (NoAnswer::NoSolution | NoAnswer::Multiple, _) => "check() names the cells".into(),
            _ => return None,
        })
    }

    /// The player's digits, with the givens, and pencil marks, if there are any.
    pub fn writing(&self) -> Option<(Vec<u8>, Vec<DigitSet>)> {
        let imported = self.imported.as_ref()?;
        let board = &imported.board;
        let marks = Vec::from_iter(board.rules().cells().map(|cell| imported.notes(cell)));
        let is_begun = board.entries().next().is_some() || marks.iter().any(|it| !it.is_empty());
        is_begun.then(|| (board.digits().values(), marks))
    }

    /// The puzzle as its player has it, or else with these entries, which must be of its size.
    pub fn player_grid(&self, entries: Option<&[u8]>) -> PlayerGrid {
        let (digits, marks) = self.writing().filter(|_| entries.is_none()).unzip();
        let (entries, marks) = (entries.or(digits.as_deref()), marks.as_deref());
        let grid = match self.setting.clone() {
            AnyPuzzle::Classic(givens) => {
                let entries = entries.map(|it| Puzzle::from_values(it).expect(SAME_SIZE));
                PlayerGrid::new(givens, entries.as_ref(), marks)
            }
            AnyPuzzle::Variant(variant) => {
                let entries = entries.map(|it| Grid::from_values(it).expect(SAME_SIZE));
                PlayerGrid::of_variant(variant, entries.as_ref(), marks)
            }
        };
        grid.expect(SAME_SIZE)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size();
        (0..size * size).map(move |at| Cell::new(at / size, at % size))
    }

    fn details(&self) -> Option<&Details> {
        self.imported.as_ref().map(|imported| &imported.details)
    }

    fn imported(&self) -> Cow<'_, Imported> {
        let bare = || match &self.setting {
            AnyPuzzle::Classic(puzzle) => AnyBoard::from(Board::new(puzzle.clone())),
            AnyPuzzle::Variant(variant) => variant.into(),
        };
        self.imported.as_deref().map_or_else(|| Cow::Owned(bare().into()), Cow::Borrowed)
    }

    fn record(&self) -> PyResult<VariantRecord> {
        let record = self.imported().to_record();
        record.ok_or_else(|| bad_puzzle("a variant has 4 to 16 rows, not 25"))
    }
}
