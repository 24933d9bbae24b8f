//! Decides which values of a document are puzzles, by their keys and their form. It keeps only the
//! lists and objects that are still open.

use std::mem;

use super::value::Value;
use crate::Error;
use crate::cells::{LONGEST_ROW, Symbol};
use crate::found::{Found, Outcome};
use crate::record::keeps_givens;

/// More items of a list, or puzzles of an object, than this are not kept.
const MOST_ITEMS: usize = 1024;

/// What a key says about its value. Of two values in one object, the earlier role wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Givens,
    /// The givens, or the state of play if the givens stand beside it.
    Board,
    Unknown,
    /// Notes and moves, unless a key inside says otherwise.
    Play,
    Solution,
}

impl Role {
    fn of(key: &str, outer: Self) -> Self {
        let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
        let name = key.strip_suffix('s').unwrap_or(key);
        if outer == Self::Solution
            || (has(&["solution", "solved", "answer"]) && !has(&["unsolved"]))
        {
            Self::Solution
        } else if ["puzzle", "quiz", "quizze", "question", "given", "unsolved"].contains(&name)
            || has(&["initial", "original"])
        {
            Self::Givens
        } else if ["board", "grid"].contains(&name) {
            Self::Board
        } else if has(&["note", "candidate", "pencil", "mark", "history", "move", "undo", "step"]) {
            Self::Play
        } else {
            outer.max(Self::Unknown)
        }
    }
}

#[derive(Debug)]
struct Frame {
    line: u64,
    role: Role,
    /// The number of puzzles seen when it opened.
    seen_before: u64,
    wanted_before: u64,
    content: Content,
}

#[derive(Debug)]
enum Content {
    List { items: Vec<Value>, length: usize, holds_puzzles: bool },
    Object(Object),
}

#[derive(Debug, Default)]
struct Object {
    /// The last key, in lower case and with letters alone.
    key: String,
    puzzles: Vec<(Role, Outcome)>,
    /// The line of a key that promises a puzzle and holds none.
    unmet: Option<u64>,
    /// What it holds if it stands for one cell.
    cell: Option<String>,
    is_move: bool,
    has_place: bool,
}

#[derive(Debug, Default)]
pub(super) struct Tree {
    frames: Vec<Frame>,
    seen: u64,
    /// Those of the values seen that are to be handed on.
    wanted: u64,
}

impl Tree {
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The number of values so far that looked like a puzzle or a solution.
    pub fn puzzles_seen(&self) -> u64 {
        self.seen
    }

    pub fn is_in_object(&self) -> bool {
        matches!(self.frames.last(), Some(Frame { content: Content::Object(_), .. }))
    }

    /// Whether an object, or else a list, would be unlike the last item of the open list.
    pub fn is_foreign(&self, is_object: bool) -> bool {
        let Some(Frame { content: Content::List { items, .. }, .. }) = self.frames.last() else {
            return false;
        };
        match items.last() {
            Some(Value::Cell(_, cell)) => Symbol::of(cell) != Symbol::Blank || items.len() > 1,
            Some(Value::List { .. }) => is_object,
            _ => false,
        }
    }

    pub fn set_key(&mut self, key: &str) {
        if let Some(Frame { content: Content::Object(object), .. }) = self.frames.last_mut() {
            object.key = key
                .chars()
                .filter(char::is_ascii_alphabetic)
                .map(|c| c.to_ascii_lowercase())
                .collect();
        }
    }

    /// The role of the next value.
    fn role(&self) -> Role {
        match self.frames.last() {
            None => Role::Board,
            Some(Frame { content: Content::Object(object), role, .. }) => {
                Role::of(&object.key, *role)
            }
            Some(frame) => frame.role,
        }
    }

    pub fn open(&mut self, is_object: bool, line: u64) {
        let content = match is_object {
            true => Content::Object(Object::default()),
            false => Content::List { items: Vec::new(), length: 0, holds_puzzles: false },
        };
        self.frames.push(Frame {
            line,
            role: self.role(),
            seen_before: self.seen,
            wanted_before: self.wanted,
            content,
        });
    }

    pub fn close(&mut self, found: &mut Found) {
        let Some(Frame { line, seen_before, wanted_before, content, role }) = self.frames.pop()
        else {
            return;
        };
        let value = match content {
            Content::List { holds_puzzles: true, .. } => Value::Spent(line),
            Content::List { items, length, .. } => Value::List { line, items, length },
            Content::Object(mut object) => {
                object.hand_on(found);
                if let Some(line) =
                    object.unmet.filter(|_| self.wanted == wanted_before && role <= Role::Unknown)
                {
                    found.push(Err(Error::damaged(
                        line,
                        "the key promises a puzzle, but its value is none",
                    )));
                    self.seen += 1;
                    self.wanted += 1;
                }
                match object.cell.filter(|_| !object.has_place && self.seen == seen_before) {
                    Some(cell) if object.is_move && Symbol::of(&cell).value() > 0 => Value::Cell(
                        line,
                        if cell.len() == 1 { format!("+{cell}") } else { String::new() },
                    ),
                    Some(cell) => Value::Cell(line, cell),
                    None => Value::Spent(line),
                }
            }
        };
        let held_puzzles = self.seen > seen_before;
        self.add(if held_puzzles { Value::Spent(line) } else { value }, found);
    }

    pub fn add(&mut self, value: Value, found: &mut Found) {
        let role = self.role();
        // A list in a list may be a record, with a name or a level beside its puzzle.
        let is_record =
            matches!(self.frames[..], [.., Frame { content: Content::List { .. }, .. }, _]);
        let (seen, wanted) = (&mut self.seen, &mut self.wanted);
        let mut read = |value: &Value| {
            let puzzles = value.puzzles();
            *seen += puzzles.len() as u64;
            let is_wanted =
                role < Role::Unknown || (role == Role::Unknown && is_unmistakable(value, &puzzles));
            *wanted += u64::from(is_wanted && !puzzles.is_empty());
            if is_wanted { puzzles } else { Vec::new() }
        };
        match self.frames.last_mut().map(|frame| &mut frame.content) {
            None => read(&value).into_iter().for_each(|outcome| found.push(outcome)),
            Some(Content::Object(object)) => {
                let puzzles = read(&value);
                object.note(&value, role, puzzles.is_empty());
                object.puzzles.extend(puzzles.into_iter().map(|outcome| (role, outcome)));
                if object.puzzles.len() > MOST_ITEMS {
                    object.hand_on(found);
                }
            }
            Some(Content::List { items, length, holds_puzzles }) => {
                // Rows of 16 cells are puzzles of their own once they are too many for a grid.
                let is_row = value.row().is_some();
                let is_too_high = is_row && value.weight() == 16 && *length > LONGEST_ROW;
                let is_puzzle =
                    !is_row && !matches!(value, Value::Cell(..)) && !value.puzzles().is_empty();
                *holds_puzzles |= is_puzzle || is_too_high;
                *length += 1;
                if items.len() < MOST_ITEMS {
                    items.push(value);
                }
                if *holds_puzzles {
                    for item in mem::take(items) {
                        let mut puzzles = read(&item);
                        if puzzles.is_empty()
                            && role < Role::Unknown
                            && !(is_record && matches!(item, Value::Text(..)))
                            && !matches!(item, Value::Spent(_) | Value::Cell(..))
                        {
                            puzzles.push(Err(Error::damaged(
                                item.line(),
                                "this item in a list of puzzles is not a puzzle",
                            )));
                        }
                        puzzles.into_iter().for_each(|outcome| found.push(outcome));
                    }
                }
            }
        }
    }
}

/// Whether a value under a key that promises nothing is a puzzle all the same.
fn is_unmistakable(value: &Value, puzzles: &[Outcome]) -> bool {
    match puzzles {
        [Ok(record), ..] => {
            let puzzle = &record.puzzle;
            !puzzle.is_full()
                && puzzle.values().iter().any(|&value| value > 1)
                && (puzzle.shape().size() > 4 || puzzle.clashes().next().is_none())
        }
        _ => (70..=90).contains(&value.weight()) || value.is_nearly_grid(),
    }
}

impl Object {
    /// Notes what a member that is no puzzle says.
    fn note(&mut self, value: &Value, role: Role, holds_none: bool) {
        let is_promised =
            role < Role::Unknown && ["puzzle", "board", "grid"].contains(&self.key.as_str());
        let is_empty = match value {
            Value::Cell(_, cell) => Symbol::of(cell) == Symbol::Blank,
            _ => holds_none,
        };
        if is_promised && is_empty {
            self.unmet = Some(value.line());
        }
        let Value::Cell(_, word) = value else { return };
        match self.key.trim_start_matches("is") {
            "value" | "val" | "digit" => self.cell = Some(word.clone()),
            "given" | "fixed" | "locked" | "readonly" | "initial" | "prefilled" | "clue" => {
                self.is_move |= word.eq_ignore_ascii_case("false");
            }
            "editable" => self.is_move |= word.eq_ignore_ascii_case("true"),
            "row" | "col" | "column" | "x" | "y" | "index" => self.has_place = true,
            _ => {}
        }
    }

    /// Hands on the puzzles of the surest role. A board beside one is its state of play.
    fn hand_on(&mut self, found: &mut Found) {
        let Some(best) = self.puzzles.iter().map(|&(role, _)| role).min() else { return };
        let (mut puzzles, others): (Vec<_>, Vec<_>) =
            self.puzzles.drain(..).partition(|&(role, _)| role == best);
        // Two names for the givens, such as `puzzle` and `initial`: the fuller one is the state.
        if let [(_, Ok(a)), (_, Ok(b))] = &puzzles[..]
            && best < Role::Unknown
        {
            let fuller = [(a, b), (b, a)]
                .iter()
                .position(|(state, givens)| keeps_givens(&state.puzzle, &givens.puzzle));
            if let Some(Ok(state)) = fuller.map(|at| puzzles.remove(at).1)
                && let [(_, Ok(record))] = &mut puzzles[..]
                && !state.puzzle.is_full()
            {
                record.set_state(&state.puzzle);
            }
        }
        if let [(_, Ok(record))] = &mut puzzles[..] {
            let mut states = others.iter().filter_map(|(_, other)| other.as_ref().ok());
            if let Some(state) = states.find(|state| {
                !state.puzzle.is_full() && keeps_givens(&state.puzzle, &record.puzzle)
            }) {
                record.set_state(&state.puzzle);
            }
        }
        puzzles.into_iter().for_each(|(_, outcome)| found.push(outcome));
    }
}
