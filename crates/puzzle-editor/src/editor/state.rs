//! What an editor holds, and what it shows of that.

use rules::{Cell, Constraint, Size, Variant};
use scene::Point;

use crate::draft::{Draft, Text};
use crate::gesture::{Gesture, Pen};
use crate::history::History;
use crate::refusal::Refusal;
use crate::stroke::Stroke;
use crate::tool::Tool;
use crate::{clue, shape};

/// A [`Draft`] under a setter's hand: the tool, the selection, what is being drawn, and undo.
#[derive(Clone, Debug)]
pub struct Editor {
    /// With the stroke in it, if that makes a clue yet.
    pub(super) draft: Draft,
    pub(super) history: History,
    pub(super) tool: &'static Tool,
    pub(super) cursor: Cell,
    /// Where a given goes.
    pub(super) cells: Vec<Cell>,
    pub(super) selected: Option<usize>,
    pub(super) stroke: Option<Stroke>,
    pub(super) pointer: Option<Pointer>,
    pub(super) typing: Option<Typing>,
    pub(super) report: Result<String, Refusal>,
}

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub at: Point,
    pub has_moved: bool,
}

/// Keys in a row, which are undone together.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Typing {
    Value(String),
    /// The last character of a value that its clue cannot do without has been taken back.
    Emptied,
    Text(Text),
}

impl Editor {
    /// Opens a draft, with the tool for givens in hand.
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            history: History::default(),
            tool: &Tool::all()[0],
            cursor: Cell::new(0, 0),
            cells: Vec::new(),
            selected: None,
            stroke: None,
            pointer: None,
            typing: None,
            report: Ok(String::new()),
        }
    }

    /// The puzzle as it is to be shown and stored, with what is being drawn.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The tool in hand.
    pub fn tool(&self) -> &'static Tool {
        self.tool
    }

    /// Where the keyboard is.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The place of the selected clue in the variant's constraints.
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// The cells to highlight: those being drawn, those of the selected clue, or the selected ones.
    pub fn highlighted(&self) -> Vec<Cell> {
        match (&self.stroke, self.selected_clue()) {
            (Some(stroke), _) => {
                stroke.parts().iter().flatten().filter_map(|it| it.cell(self.size())).collect()
            }
            (None, Some(clue)) => clue.cells(self.size()),
            (None, None) => self.cells.clone(),
        }
    }

    /// Whether a drawing waits for more taps, or for [`Action::Finish`](crate::Action::Finish).
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some() && !self.pointer.is_some_and(|pointer| pointer.has_moved)
    }

    /// Whether the regions are being edited, so that their sizes are worth showing.
    pub fn edits_regions(&self) -> bool {
        self.tool.gesture == Gesture::Region
    }

    /// Whether [`Action::Reshape`](crate::Action::Reshape) applies.
    pub fn can_reshape(&self) -> bool {
        self.selected_clue().is_some_and(|clue| shape::parts(clue, self.size()).is_some())
    }

    /// Whether [`Action::Reverse`](crate::Action::Reverse) applies.
    pub fn can_reverse(&self) -> bool {
        self.selected_clue().and_then(clue::reversed).is_some()
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        self.stroke.is_some() || !self.history.past.is_empty()
    }

    /// Whether there is a change to redo.
    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    /// What to do next with the tool.
    pub fn prompt(&self) -> &'static str {
        let gesture = self.tool.gesture;
        match self.stroke.as_ref().filter(|_| self.is_drawing()) {
            None => gesture.prompt(0),
            Some(stroke) if stroke.part().is_empty() || stroke.pen() == Pen::Spot => {
                gesture.prompt(stroke.parts().len() - 1)
            }
            Some(_) if gesture.fixed_length().is_some() => "Now tap a cell next to it.",
            Some(stroke) if stroke.pen() == Pen::Path => "Tap the next cell, or the last to end.",
            Some(_) => "Tap cells to add them or take them out.",
        }
    }

    /// What the last action did, which may be empty, or why it was refused.
    pub fn report(&self) -> Result<&str, &Refusal> {
        self.report.as_deref()
    }

    pub(super) fn size(&self) -> Size {
        self.draft.variant.size()
    }

    pub(super) fn selected_clue(&self) -> Option<&Constraint> {
        self.draft.variant.constraints().get(self.selected?)
    }

    /// Makes a change that can be undone.
    pub(super) fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.history.record(std::mem::replace(&mut self.draft, draft));
        }
    }

    pub(super) fn change_variant(&mut self, variant: Variant) {
        self.change(Draft { variant, ..self.draft.clone() });
    }

    pub(super) fn say(&mut self, text: String) {
        self.report = Ok(text);
    }
}
