//! Boards from puzzle files and pasted text.

use grid::{Cell, Digit, DigitSet, Puzzle};
use puzzle_io::{Reader, VariantRecord};

use crate::any_grid::Digits;
use crate::{AnyBoard, Board};

impl Board {
    /// A board that somebody has begun: their digits, and their notes for each cell, row by row.
    /// Whatever lies on a given or does not fit the grid is left out.
    pub fn begun(givens: Puzzle, entries: Option<&Puzzle>, notes: Option<&[DigitSet]>) -> Self {
        let entries = entries.filter(|entries| entries.shape() == givens.shape());
        Self::new(givens).filled_in(|cell| entries?.get(cell), notes, None)
    }

    /// The first puzzle in some text, in any format that `puzzle-io` recognises, with the digits and
    /// notes that it carries. `None` if the text is blank. A variant is an error.
    pub fn from_text(text: &str) -> Option<Result<Self, puzzle_io::Error>> {
        let first = Reader::new(text.as_bytes()).next().filter(|_| !text.trim().is_empty())?;
        Some(first.map(|it| Self::begun(it.puzzle, it.entries.as_ref(), it.marks.as_deref())))
    }
}

/// The variant, with the digits and notes that its file carries.
impl From<&VariantRecord> for AnyBoard {
    fn from(record: &VariantRecord) -> Self {
        let entries = record.entries.as_ref().filter(|it| it.size() == record.variant.size());
        let (notes, corners) = (record.marks.as_deref(), record.corner_marks.as_deref());
        Self::from(&record.variant).filled_in(|cell| entries?.get(cell), notes, corners)
    }
}

impl<G: Digits> Board<G> {
    fn filled_in(
        mut self,
        entry: impl Fn(Cell) -> Option<Digit>,
        notes: Option<&[DigitSet]>,
        corners: Option<&[DigitSet]>,
    ) -> Self {
        let digits = self.rules().digits();
        for (index, cell) in self.rules().cells().enumerate() {
            let own = |all: Option<&[DigitSet]>| all?.get(index).map(|&own| own & digits);
            self.edit(cell, |writing| {
                writing.entry = entry(cell);
                [writing.notes, writing.corners] =
                    [notes, corners].map(|it| own(it).unwrap_or_default());
            });
        }
        self
    }
}
