//! A game as it is being played: the cursor, the notes mode and the help on show.

use std::time::Duration;

use grid::{Cell, Digit};
use sudoku_game::{ALLOWED_MISTAKES, Game, Move, Status};
use techniques::Depth;

use crate::action::{Action, step_round};
use crate::hint::{self, Hint};
use crate::job::Job;
use crate::message::{Message, count};

/// A game as it is being played.
#[derive(Debug)]
pub struct Play {
    pub game: Game,
    pub cursor: Cell,
    pub notes_mode: bool,
    pub hint: Option<Hint>,
    pub ripple: Option<Ripple>,
    /// How much of the hint is shown, or will be once it is found.
    pub depth: Depth,
    search: Option<Job<Option<Hint>>>,
    /// Whether Enter came before the hint did.
    apply_when_found: bool,
    /// The wrong digits that the player has been told of.
    exposed: Vec<(Cell, Digit)>,
}

/// A wave of colour from a digit through the houses that it has completed.
#[derive(Debug)]
pub struct Ripple {
    origin: Cell,
    cells: Vec<Cell>,
    age: Duration,
}

impl Ripple {
    const STEP: Duration = Duration::from_millis(40);
    /// The number of cells that are lit one behind the other.
    const LENGTH: usize = 4;

    pub fn lights(&self, cell: Cell) -> bool {
        let behind = self.front().checked_sub(self.distance(cell));
        behind.is_some_and(|behind| behind < Self::LENGTH) && self.cells.contains(&cell)
    }

    fn is_over(&self) -> bool {
        self.cells.iter().all(|&cell| self.distance(cell) + Self::LENGTH <= self.front())
    }

    fn front(&self) -> usize {
        self.age.div_duration_f32(Self::STEP) as usize
    }

    fn distance(&self, cell: Cell) -> usize {
        cell.row().abs_diff(self.origin.row()) + cell.column().abs_diff(self.origin.column())
    }
}

impl Play {
    pub fn new(game: Game) -> Self {
        let digits = game.board().digits();
        let first_empty = digits.shape().cells().find(|&cell| digits.get(cell).is_none());
        Self {
            cursor: game.details.cursor.or(first_empty).unwrap_or(Cell::new(0, 0)),
            game,
            notes_mode: false,
            hint: None,
            ripple: None,
            depth: Depth::Name,
            search: None,
            apply_when_found: false,
            exposed: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether a cell is to be shown as wrong. With a limit, the player must see what it cost.
    pub fn is_exposed(&self, cell: Cell) -> bool {
        let was_told = |digit| self.exposed.contains(&(cell, digit));
        self.game.is_wrong(cell)
            && (self.game.has_mistake_limit()
                || self.game.board().digits().get(cell).is_some_and(was_told))
    }

    /// Lets time pass for what moves, and takes in a hint that has been found.
    pub fn tick(&mut self, time: Duration) -> Option<Message> {
        if let Some(ripple) = &mut self.ripple {
            ripple.age += time;
        }
        self.ripple.take_if(|ripple| ripple.is_over());
        self.hint = Job::collect(&mut self.search)?;
        if self.hint.is_none() {
            return Some(Message::plain("No step was found."));
        }
        self.game.count_hint();
        if self.apply_when_found { self.apply_hint() } else { None }
    }

    pub fn act(&mut self, action: Action) -> Option<Message> {
        let size = self.game.board().shape().size();
        match action {
            Action::Go(rows, columns) => {
                let row = step_round(self.cursor.row(), rows, size);
                self.cursor = Cell::new(row, step_round(self.cursor.column(), columns, size));
            }
            Action::NextEmpty(step) => self.go_to_empty(step),
            // A click is aimed at the last frame, which may have shown a larger grid.
            Action::Select(cell) if self.game.board().shape().contains(cell) => self.cursor = cell,
            Action::Write(digit) if !self.notes_mode => return self.place(digit),
            Action::Write(digit) | Action::Note(digit) => return self.note(digit),
            Action::Erase => return self.refuse_given().or_else(|| self.erase()),
            Action::NotesMode => self.notes_mode = !self.notes_mode,
            Action::FillNotes => {
                let unchanged =
                    "Every empty cell has notes. To begin them afresh, press w, then f.";
                return (!self.play(&Move::FillNotes)).then(|| Message::plain(unchanged));
            }
            Action::WipeNotes => return self.clear(&Move::ClearNotes, "The notes are wiped."),
            Action::Restart => return self.clear(&Move::Restart, "Back at the start."),
            Action::Undo => return self.travel(Game::undo, "Nothing to undo."),
            Action::Redo => return self.travel(Game::redo, "Nothing to redo."),
            Action::Check => return Some(self.check()),
            Action::Rewind => return Some(self.rewind()),
            Action::Hint => return self.ask_hint(),
            Action::Confirm if self.is_searching() => self.apply_when_found = true,
            Action::Confirm => return self.apply_hint(),
            Action::Cancel if self.hint.is_some() || self.is_searching() => self.drop_hint(),
            Action::Cancel => self.notes_mode = false,
            _ => {}
        }
        None
    }

    fn go_to_empty(&mut self, step: isize) {
        let digits = self.game.board().digits();
        let (shape, from) = (digits.shape(), digits.shape().index_of(self.cursor));
        let cells = (1..shape.cell_count() as isize)
            .map(|steps| shape.cell_at(step_round(from, steps * step, shape.cell_count())));
        self.cursor = { cells }.find(|&cell| digits.get(cell).is_none()).unwrap_or(self.cursor);
    }

    fn play(&mut self, action: &Move) -> bool {
        let changed = self.game.play(action);
        if changed {
            self.drop_hint();
        }
        changed
    }

    fn refuse_given(&self) -> Option<Message> {
        let is_given = !self.game.board().is_open(self.cursor);
        is_given.then(|| Message::plain(format!("{} is given and cannot be changed.", self.cursor)))
    }

    fn place(&mut self, digit: Digit) -> Option<Message> {
        let cell = self.cursor;
        if !self.play(&Move::Place(cell, digit)) {
            return self.refuse_given();
        }
        self.start_ripple(cell);
        let (board, mistakes) = (self.game.board(), self.game.mistakes());
        let clash =
            board.house_holding(cell, digit).map(|house| format!("{digit} is already in {house}."));
        if self.is_over() {
            None
        } else if self.game.has_mistake_limit() && self.game.is_wrong(cell) {
            let why = clash.unwrap_or_else(|| format!("{cell} is not {digit}."));
            let last = if mistakes == ALLOWED_MISTAKES { " One more ends the game." } else { "" };
            Some(Message::bad(format!("{why}{last}")))
        } else if board.digits().is_full() {
            Some(Message::bad("The grid is full, but not right. Press c to see where."))
        } else {
            clash.map(Message::bad)
        }
    }

    /// Only what the player can see decides, so the ripple gives no wrong digit away.
    fn start_ripple(&mut self, origin: Cell) {
        let board = self.game.board();
        let shape = board.shape();
        let is_sound = |cell| board.digits().get(cell).is_some() && !board.clashes(cell);
        let houses = shape.houses_of(origin).into_iter().map(|house| shape.cells_of(house));
        let cells = match self.game.status() {
            Status::Won => shape.cells().collect(),
            _ => houses.filter(|cells| cells.clone().all(is_sound)).flatten().collect(),
        };
        self.ripple = Some(Ripple { origin, cells, age: Duration::ZERO });
    }

    fn note(&mut self, digit: Digit) -> Option<Message> {
        let cell = self.cursor;
        if self.play(&Move::ToggleNote(cell, digit)) {
            return None;
        }
        let board = self.game.board();
        self.refuse_given().or_else(|| {
            Some(Message::plain(match board.digits().get(cell) {
                Some(held) => format!("{cell} holds {held}. Erase it with x to write notes."),
                None => format!("{digit} is already in {}.", board.house_holding(cell, digit)?),
            }))
        })
    }

    fn erase(&mut self) -> Option<Message> {
        self.play(&Move::Erase(self.cursor));
        None
    }

    fn clear(&mut self, action: &Move, done: &str) -> Option<Message> {
        self.play(action).then(|| Message::plain(format!("{done} Press u to undo that.")))
    }

    /// The cursor follows a move of one cell, so that the player sees what changed.
    fn travel(&mut self, go: fn(&mut Game) -> Option<Vec<Cell>>, end: &str) -> Option<Message> {
        let Some(cells) = go(&mut self.game) else { return Some(Message::plain(end)) };
        if let [cell] = cells[..] {
            self.cursor = cell;
        }
        self.drop_hint();
        None
    }

    fn check(&mut self) -> Message {
        let entries: Vec<_> = self.game.board().entries().collect();
        if entries.is_empty() {
            return Message::plain("You have written no digit yet.");
        }
        self.game.count_hint();
        self.exposed = entries.into_iter().filter(|&(cell, _)| self.game.is_wrong(cell)).collect();
        match self.exposed.len() {
            0 => self.all_is_well(),
            wrong => Message::bad(format!(
                "{}. Press b to go back to before the first.",
                count(wrong, "wrong digit")
            )),
        }
    }

    fn all_is_well(&self) -> Message {
        Message::good(match self.game.solution() {
            Some(_) => "Every digit so far is right.",
            None => "No digit clashes. With several solutions, that is all a check can tell.",
        })
    }

    fn rewind(&mut self) -> Message {
        let wrong = self.game.wrong_cells();
        if wrong.is_empty() {
            return self.check();
        }
        self.game.count_hint();
        self.drop_hint();
        let undone = self.game.rewind();
        // What is still wrong came with the puzzle's file, where undoing cannot reach.
        if self.play(&Move::EraseDigits(self.game.wrong_cells())) {
            return Message::good("The wrong digits are erased.");
        }
        self.game.redo();
        self.travel(Game::undo, "");
        Message::good(format!("Went back {}, to before your first mistake.", count(undone, "move")))
    }

    fn ask_hint(&mut self) -> Option<Message> {
        if self.hint.is_some() || self.is_searching() {
            self.depth = if self.depth == Depth::Name { Depth::Place } else { Depth::Whole };
            return None;
        }
        let Some(solution) = self.game.solution().cloned() else {
            return Some(Message::plain("A hint needs a puzzle with exactly one solution."));
        };
        let board = self.game.board().clone();
        self.search = Some(Job::start(move |unwanted| hint::find(&board, &solution, unwanted)));
        None
    }

    fn apply_hint(&mut self) -> Option<Message> {
        let hint = self.hint.take()?;
        self.drop_hint();
        self.game.play(&hint.remedy);
        if let Some(&(cell, _)) = hint.marks.placements.first().or(hint.marks.eliminations.first())
        {
            self.cursor = cell;
        }
        if !hint.marks.placements.is_empty() {
            self.start_ripple(self.cursor);
        }
        (!self.is_over()).then(|| Message::good(hint.effect))
    }

    fn drop_hint(&mut self) {
        (self.hint, self.search, self.depth) = (None, None, Depth::Name);
        self.apply_when_found = false;
    }
}
