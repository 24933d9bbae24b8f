//! The editor: what each action does.

mod action;
mod changes;
mod drawing;
mod state;

use rules::Digit;

pub use self::action::Action;
pub use self::state::Editor;
use self::state::{Pointer, Typing};
use crate::clue;
use crate::draft::Draft;
use crate::place::Place;
use crate::refusal::Result;
use crate::stroke::Stroke;
use crate::tool::Tool;

impl Editor {
    /// Does what the setter asks. If that is refused, [`report`](Self::report) says why.
    pub fn act(&mut self, action: Action) {
        // The refusal of a drag is still to be read when the pointer comes up.
        let is_end_of_drag =
            action == Action::Release && self.pointer.is_some_and(|it| it.has_moved);
        let refusal = std::mem::replace(&mut self.report, Ok(String::new())).err();
        let typing = self.typing.take();
        if let Some(refusal) = self.run(action, typing).err().or(refusal.filter(|_| is_end_of_drag))
        {
            self.report = Err(refusal);
        }
        // A change of size may have left these outside.
        let size = self.size();
        self.cells.retain(|&cell| size.contains(cell));
        if !size.contains(self.cursor) {
            self.cursor = rules::Cell::new(0, 0);
        }
    }

    /// The actions that are part of drawing.
    fn run(&mut self, action: Action, typing: Option<Typing>) -> Result<()> {
        let size = self.size();
        match action {
            Action::Press(at) => {
                self.pointer = Some(Pointer { at, has_moved: false });
                self.cells.clear();
                self.point_at(Place::at(at, size));
            }
            Action::Drag(at) => {
                let Some(Pointer { at: last, has_moved }) = self.pointer else { return Ok(()) };
                let (from, to) = (Place::at(last, size), Place::at(at, size));
                if from != to {
                    self.pointer = Some(Pointer { at, has_moved: true });
                    self.point_at(to);
                    self.drag(from, to, !has_moved)?;
                }
            }
            Action::Release => match self.pointer.take() {
                Some(Pointer { has_moved: true, .. }) => self.finish()?,
                Some(Pointer { at, .. }) => self.tap(at)?,
                None => {}
            },
            Action::Move(cell) if size.contains(cell) => {
                (self.cursor, self.cells) = (cell, vec![cell]);
                self.selected = self.selected.filter(|_| self.stroke.is_some());
            }
            Action::Extend(cell) if size.contains(cell) => {
                let from = std::mem::replace(&mut self.cursor, cell);
                self.drag(from.into(), cell.into(), true)?;
            }
            Action::Activate => self.tap(Place::from(self.cursor).centre())?,
            Action::Finish => self.finish()?,
            Action::Cancel => {
                self.abandon();
                self.cells.clear();
            }
            Action::Undo if self.stroke.is_some() => self.abandon(),
            other => {
                // What could not be finished is dropped, and does not hold up the next thing.
                let settled = self.settle();
                self.pointer = None;
                self.edit(other, typing)?;
                settled?;
            }
        }
        Ok(())
    }

    /// The actions that end any drawing first.
    fn edit(&mut self, action: Action, typing: Option<Typing>) -> Result<()> {
        let cells = if self.cells.is_empty() { vec![self.cursor] } else { self.cells.clone() };
        let has_given = cells.iter().any(|&cell| self.draft.variant.givens().get(cell).is_some());
        match (action, self.value()) {
            (Action::Choose(tool), _) => match tool.switch() {
                Some(rule) => self.switch(rule)?,
                None => (self.tool, self.selected) = (tool, None),
            },
            (Action::Digit(digit), Some(value)) => self.type_digit(&value, digit, typing)?,
            (Action::Digit(digit), None) => self.give(&cells, Digit::new(digit))?,
            (Action::Backspace, Some(value))
                if !value.text.is_empty() && typing != Some(Typing::Emptied) =>
            {
                self.take_back(&value, typing)?
            }
            (Action::Backspace | Action::Erase, _) => match self.selected {
                Some(at) => self.erase_clue(at),
                None if has_given || cells.len() > 1 => self.give(&cells, None)?,
                None => self.erase_at(Place::from(cells[0]).centre())?,
            },
            (Action::Select(at), _) => {
                self.select(at);
                let tool = self.selected_clue().and_then(Tool::of);
                self.tool = tool.filter(|tool| tool.switch().is_none()).unwrap_or(self.tool);
            }
            (Action::Reshape, _) => {
                self.stroke = self.selected.and_then(|at| Stroke::redraw(&self.draft.variant, at));
                self.tool = self.stroke.as_ref().map_or(self.tool, |stroke| stroke.tool);
            }
            (Action::Reverse, _) => {
                if let Some(clue) = self.selected_clue().and_then(clue::reversed) {
                    self.say(format!("Changed to {clue}."));
                    self.change_variant(self.with_selected(clue)?);
                }
            }
            (Action::Write(which, text), _) => self.write(which, text, typing),
            (other, _) => {
                self.selected = None;
                self.revise(other)?;
            }
        }
        Ok(())
    }

    /// The actions after which no clue is selected.
    fn revise(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Resize(size) => self.resize(size),
            Action::StandardRules => {
                self.change(Draft { rules: self.draft.standard_rules(), ..self.draft.clone() })
            }
            Action::UsualBoxes => self.set_regions(self.size().boxes())?,
            Action::NoRegions => self.set_regions(Vec::new())?,
            Action::Givens(givens) => self.replace_givens(&givens)?,
            Action::Replace(draft) => self.change(draft),
            Action::Undo if self.history.undo(&mut self.draft) => self.say("Undone.".into()),
            Action::Redo if self.history.redo(&mut self.draft) => self.say("Redone.".into()),
            _ => {}
        }
        Ok(())
    }

    fn point_at(&mut self, place: Place) {
        self.cursor = place.cell(self.size()).unwrap_or(self.cursor);
    }
}
