//! Undo and redo.

use crate::draft::Draft;

/// So many changes can be undone.
const DEPTH: usize = 1000;

/// The drafts before and after the present one.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub past: Vec<Draft>,
    pub future: Vec<Draft>,
}

impl History {
    /// Keeps the draft that a change has replaced.
    pub fn record(&mut self, old: Draft) {
        if self.past.len() == DEPTH {
            self.past.remove(0);
        }
        self.past.push(old);
        self.future.clear();
    }

    /// Says whether there was a change to undo.
    pub fn undo(&mut self, draft: &mut Draft) -> bool {
        self.past.pop().map(|old| self.future.push(std::mem::replace(draft, old))).is_some()
    }

    /// Says whether there was a change to redo.
    pub fn redo(&mut self, draft: &mut Draft) -> bool {
        self.future.pop().map(|new| self.past.push(std::mem::replace(draft, new))).is_some()
    }
}
