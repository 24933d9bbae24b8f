//! The play that SadMan and Simple Sudoku save after a grid.

use grid::{Digit, Shape};

use crate::Record;
use crate::found::{Found, Outcome};
use crate::record::keeps_givens;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Givens,
    /// The next grid is the givens with the player's entries.
    State,
    /// Pencil marks, colours and the like, up to a blank line after them.
    Other { has_lines: bool },
}

/// Holds the last grid back, in case its play follows.
#[derive(Debug, Default)]
pub(super) struct Play {
    held: Option<Record>,
    section: Section,
    /// Whether a `[Puzzle]` or `[State]` has shown that names in brackets are sections.
    has_sections: bool,
}

impl Play {
    /// Whether the line names a section, or is a saved move such as `I255` or `E35006`.
    pub fn is_command(line: &str) -> bool {
        section_name(line).is_some() || saved_move(line).is_some()
    }

    pub fn command(&mut self, line: &str) {
        if let Some(name) = section_name(line) {
            self.section = match name.to_ascii_lowercase().as_str() {
                "puzzle" => Section::Givens,
                "state" => Section::State,
                _ if self.has_sections => Section::Other { has_lines: false },
                _ => return,
            };
            self.has_sections = true;
        } else if let (Some((index, digit, is_entry)), Some(record)) =
            (saved_move(line), &mut self.held)
            && record.puzzle.shape() == Shape::CLASSIC
        {
            let cell = Shape::CLASSIC.cell_at(index);
            if is_entry {
                let mut state = record.position();
                state.set(cell, Some(digit));
                record.set_state(&state);
                let peers = Shape::CLASSIC.peers(cell).filter(|_| record.marks.is_some());
                peers.collect::<Vec<_>>().into_iter().for_each(|peer| record.rule_out(peer, digit));
                record.marks.iter_mut().for_each(|marks| marks[index] = Default::default());
            } else {
                record.rule_out(cell, digit);
            }
        }
    }

    /// Whether the line belongs to a section that holds no puzzle.
    pub fn skips(&mut self, line: &str) -> bool {
        let Section::Other { has_lines } = &mut self.section else { return false };
        if !line.trim().is_empty() {
            *has_lines = true;
        } else if *has_lines {
            self.section = Section::Givens;
        }
        true
    }

    /// Notes a comment, which is the header of the next puzzle if a section is over.
    pub fn end_section(&mut self) {
        if self.section == (Section::Other { has_lines: true }) {
            self.section = Section::Givens;
        }
    }

    pub fn is_skipping(&self) -> bool {
        matches!(self.section, Section::Other { .. })
    }

    pub fn is_idle(&self) -> bool {
        self.section == Section::Givens && self.held.is_none()
    }

    pub fn extend(&mut self, outcomes: Vec<Outcome>, found: &mut Found) {
        outcomes.into_iter().for_each(|outcome| self.push(outcome, found));
    }

    fn push(&mut self, outcome: Outcome, found: &mut Found) {
        if self.section == Section::State {
            self.section = Section::Givens;
            if let (Ok(state), Some(record)) = (outcome, &mut self.held)
                && keeps_givens(&state.puzzle, &record.puzzle)
            {
                record.set_state(&state.puzzle);
            }
            return;
        }
        self.release(found);
        match outcome {
            Ok(record) => self.held = Some(record),
            Err(_) => found.push(outcome),
        }
    }

    pub fn release(&mut self, found: &mut Found) {
        if let Some(record) = self.held.take() {
            found.push(Ok(record));
        }
    }
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic())).then_some(name)
}

/// The index of the cell, the digit, and whether it is entered rather than ruled out.
fn saved_move(line: &str) -> Option<(usize, Digit, bool)> {
    let (is_entry, tens, ones, digit) = match *line.trim().as_bytes() {
        [b'I', tens, ones, digit] => (true, tens, ones, digit),
        [b'E', tens, ones, b'0', b'0', digit] => (false, tens, ones, digit),
        _ => return None,
    };
    let value = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
    let index = usize::from(value(tens)? * 10 + value(ones)?);
    Some((index, Digit::new(value(digit)?)?, is_entry)).filter(|_| index < 81)
}
