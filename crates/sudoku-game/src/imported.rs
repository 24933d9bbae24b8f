//! Puzzles and positions from any text that can be read, and the one text that a link holds.

use std::sync::Arc;

use grid::{Cell, Digit, DigitSet};
use puzzle_io::{Column, Options, Reader, Record, VariantRecord};
use rules::{Grid, Variant};

use crate::board::Writing;
use crate::{AnyBoard, AnyGame, AnyGrid, AnyPuzzle, Board, Details, Json, Move, Save};

/// A classic puzzle or a variant, with what a player has written in it and what its file says of it.
///
/// ```
/// use sudoku_game::Imported;
///
/// let link = "https://example.org/#/solve?puzzle=1204040020030300~u3-0-12-0-0-0-0-0-0";
/// let imported = Imported::read(link.as_bytes()).next().unwrap()?;
/// assert_eq!(imported.board.digits().to_string(), "1234.4..2..3.3..");
/// assert_eq!(imported.restarted().to_text(), "1204040020030300~");
/// # Ok::<(), sudoku_game::ImportError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The givens and rules, and the player's digits and notes. The givens may clash.
    pub board: AnyBoard,
    /// Its title, setter, rules in words and warnings.
    pub details: Details,
    /// The solution that the setter states. It may be wrong.
    pub stated_solution: Option<AnyGrid>,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// What else its record in a table or a list holds.
    pub columns: Arc<[Column]>,
}

/// Why a puzzle, or the rest of the text, cannot be read. It prints with its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ImportError {
    /// The line of the fault, counted from 1, unless it concerns the text as a whole.
    pub line: Option<u64>,
    /// What is wrong.
    pub cause: String,
}

impl ImportError {
    /// Where the text is in doubt, the reader advises a flag of the command, which cannot be given here.
    fn without_flag(mut self) -> Self {
        let advice = self.cause.rfind("; if ").filter(|&at| self.cause[at..].contains(" with --"));
        self.cause.truncate(advice.unwrap_or(self.cause.len()));
        self
    }
}

impl Imported {
    /// The puzzles of a text in any format of `puzzle-io`, or the position of a save. There is at
    /// least one item, and a damaged puzzle does not spoil those after it.
    pub fn read(text: &[u8]) -> impl Iterator<Item = Result<Self, ImportError>> {
        // The reader would find the givens of a classic save, but not replay its moves.
        let save = Save::is_start_of(text).then(|| match Save::from_json(text) {
            Ok(save) => Ok(Self::from(&save.game)),
            Err(error) => Err(ImportError { line: None, cause: format!("the save: {error}") }),
        });
        let items = |keeps_columns| {
            let options = Options::default().keep_columns(keeps_columns);
            let reader = save.is_none().then(|| Reader::with_options(text, options));
            reader.into_iter().flatten().map(Self::of_item)
        };
        // A reader that keeps columns takes a second puzzle in one for mere text, and says nothing.
        let mut with_columns = items(true).flatten().peekable();
        let puzzles = items(false).map(move |item| {
            let own = item.map_err(ImportError::without_flag)?;
            Ok(with_columns.next_if(|it| it.board == own.board).unwrap_or(own))
        });
        save.into_iter().chain(puzzles)
    }

    /// What a [`Reader`] gives, for a caller that streams a file. A variant is no error here.
    pub fn of_item(item: Result<Record, puzzle_io::Error>) -> Result<Self, ImportError> {
        let record = match item {
            Ok(record) => record,
            Err(error) => {
                let (line, columns) = (error.line(), error.columns().into());
                let variant = error.as_variant().map(Self::from);
                let placed = variant.map(|it| Self { line: line.unwrap_or(1), columns, ..it });
                return placed.ok_or_else(|| ImportError { line, cause: error.to_string() });
            }
        };
        let imported = record.as_variant().map(Self::from).unwrap_or_else(|| {
            let (entries, notes) = (record.entries.as_ref(), record.marks.as_deref());
            AnyBoard::from(Board::begun(record.puzzle.clone(), entries, notes)).into()
        });
        Ok(Self { line: record.line, columns: record.columns, ..imported })
    }

    /// The notes of an empty cell as they were written, with any that the board would cover.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let is_empty = self.board.digits().get(cell).is_none();
        if is_empty { self.board.writing(cell).notes } else { DigitSet::EMPTY }
    }

    /// The same puzzle with nothing written in it.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { board: self.board.after(&Move::Restart), ..self.clone() }
    }

    /// The same puzzle with another digit and other notes in each cell that is no given.
    #[must_use]
    pub fn with_position(&self, content: impl Fn(Cell) -> (Option<Digit>, DigitSet)) -> Self {
        let mut moved = self.clone();
        for cell in self.board.rules().cells() {
            let (entry, notes) = content(cell);
            moved.board.edit(cell, |own| *own = Writing { entry, notes, ..Writing::default() });
        }
        moved
    }

    /// All of it but the colours, as the notations of variants take it. A 25×25 grid has no record.
    pub fn to_record(&self) -> Option<VariantRecord> {
        let (board, details) = (&self.board, self.details.clone());
        let mut record = VariantRecord::from(match board.rules().puzzle() {
            AnyPuzzle::Classic(givens) => Variant::from(Grid::try_from(givens).ok()?),
            AnyPuzzle::Variant(variant) => variant.clone(),
        });
        [record.title, record.author, record.rules] =
            [details.title, details.author, details.rules].map(Option::unwrap_or_default);
        details.warnings.into_iter().for_each(|warning| record.warn(warning));
        record.solution = self.stated_solution.as_ref().and_then(AnyGrid::to_grid);
        for (cell, digit) in board.entries() {
            let entries = record.entries.get_or_insert_with(|| Grid::empty(record.variant.size()));
            entries.set(cell, Some(digit)).expect("an entry fits its grid");
        }
        let all = |notes: &dyn Fn(Cell) -> DigitSet| {
            let all: Box<[_]> = board.rules().cells().map(notes).collect();
            all.iter().any(|own| !own.is_empty()).then_some(all)
        };
        record.marks = all(&|cell| self.notes(cell));
        record.corner_marks = all(&|cell| board.corners(cell));
        Some(record)
    }

    /// One word that a link can hold, and that [`read`](Self::read) reads back. A classic puzzle is
    /// its digits, and its position follows a `~`. What has rules, words or corner notes is packed.
    ///
    /// Colours are left out, and so are the words and corner notes of a 25×25 grid.
    pub fn to_text(&self) -> String {
        let says_more = |record: &VariantRecord| {
            self.board.rules().variant().is_some()
                || self.details.has_rules_in_words()
                || !(record.title.is_empty() && record.author.is_empty())
                || record.corner_marks.is_some()
        };
        match self.to_record().filter(says_more) {
            Some(record) => variant_io::page_payload(&record),
            None => self.classic_text(),
        }
    }

    fn classic_text(&self) -> String {
        let (board, rules) = (&self.board, self.board.rules());
        // Chat programs take dots at the end of a link for punctuation.
        let givens = board.givens().to_string().replace('.', "0");
        let field = |cell| match (board.digits().get(cell), self.notes(cell)) {
            (Some(digit), _) => format!("u{}", digit.symbol()),
            (None, DigitSet::EMPTY) => "0".into(),
            (None, notes) => notes.to_string(),
        };
        let fields = Vec::from_iter(rules.cells().filter(|&cell| board.is_open(cell)).map(field));
        if fields.iter().any(|field| field != "0") {
            format!("{givens}~{}", fields.join("-"))
        } else if rules.size() == 9 {
            givens
        } else {
            // Without the sign, the reader guesses at the alphabet, or takes a short line for a row.
            givens + "~"
        }
    }
}

impl From<AnyBoard> for Imported {
    fn from(board: AnyBoard) -> Self {
        let (details, stated_solution, columns) = Default::default();
        Self { board, details, stated_solution, line: 1, columns }
    }
}

impl From<&VariantRecord> for Imported {
    fn from(record: &VariantRecord) -> Self {
        let stated_solution = record.solution.as_ref().map(AnyGrid::from);
        Self { details: record.into(), stated_solution, ..AnyBoard::from(record).into() }
    }
}

/// The position as the player sees it, without the notes that are covered.
impl From<&AnyGame> for Imported {
    fn from(game: &AnyGame) -> Self {
        let (seen, mut board) = (game.board(), game.board().clone());
        for cell in seen.rules().cells() {
            board.edit(cell, |own| own.notes = seen.notes(cell));
        }
        let (details, stated_solution) = (game.details.clone(), game.stated_solution().cloned());
        Self { details, stated_solution, ..board.into() }
    }
}
