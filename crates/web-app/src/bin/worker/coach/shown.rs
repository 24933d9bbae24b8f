//! From the reader's puzzles to the toolbox's, and from its steps to the view's.

use scene::Diagram;
use serde::Serialize;
use sudoku_game::Imported;
use toolbox::{AnyPosition, AnyStep, Cell, PlayerGrid};
use tsify::Tsify;
use web_app::board::{Position, index_of};

/// A position on the way to the solution, with the step that is taken from it.
#[derive(Serialize, Tsify)]
pub struct Frame {
    /// The position before the step.
    text: String,
    position: Position,
    /// The last frame of a solve has none.
    step: Option<StepWords>,
}

#[derive(Serialize, Tsify)]
pub struct StepWords {
    /// The name of its technique, as in the address of a lesson.
    technique: String,
    title: String,
    /// The argument, in one line or several.
    reason: String,
    conclusion: String,
}

impl From<&AnyStep> for StepWords {
    fn from(step: &AnyStep) -> Self {
        let technique = step.technique();
        Self {
            technique: technique.name().into(),
            title: technique.title().into(),
            reason: step.reason().trim_end().into(),
            conclusion: step.conclusion(),
        }
    }
}

/// A puzzle whose positions are to be shown.
pub struct Subject {
    pub imported: Imported,
    pub diagram: Diagram,
}

impl From<Imported> for Subject {
    fn from(imported: Imported) -> Self {
        let diagram = gameplay::diagram_of(imported.board.rules().puzzle());
        Self { imported, diagram }
    }
}

impl Subject {
    pub fn grid(&self) -> PlayerGrid {
        gameplay::player_grid(&self.imported.board, |cell| self.imported.notes(cell))
    }

    pub fn text_at(&self, position: &AnyPosition) -> String {
        let content = |cell| (position.digit(cell), position.candidates(cell));
        self.imported.with_position(content).to_text()
    }

    pub fn frame(&self, position: &AnyPosition, step: Option<&AnyStep>) -> Frame {
        Frame {
            text: self.text_at(position),
            position: Position::new(&self.diagram, &position.markup(step)),
            step: step.map(StepWords::from),
        }
    }

    pub fn indexes(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
        cells.into_iter().map(|cell| index_of(cell, self.diagram.size())).collect()
    }
}
