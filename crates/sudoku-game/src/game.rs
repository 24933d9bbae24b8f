//! A game: a board with its history, clock and counts.

use std::time::Duration;

use grid::{Cell, Digit, Puzzle};

use crate::any_grid::Digits;
use crate::board::Change;
use crate::{AnyBoard, AnyGrid, Board, Details, Move, basics};

/// A game: a board with its history, clock and counts. A plain `Game` is always classic, and an
/// [`AnyGame`] may be a variant too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<G = Puzzle> {
    /// What is kept with the game but has no bearing on the rules.
    pub details: Details,
    pub(crate) start: Board<G>,
    pub(crate) solution: Option<G>,
    stated_solution: Option<G>,
    pub(crate) history: Vec<Change>,
    pub(crate) elapsed: Duration,
    pub(crate) mistakes: u32,
    pub(crate) hints: u32,
    pub(crate) mistake_limit: bool,
    board: Board<G>,
    /// What takes back each change that is in force. Those are the first of `history`.
    reverses: Vec<Change>,
}

/// The [`Game`] of a classic puzzle or a variant.
pub type AnyGame = Game<AnyGrid>;

/// How a [`Game`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The grid is full and meets every rule.
    Won,
    /// The limit on mistakes was passed.
    Lost,
}

/// The solution offered for a [`Game`] does not solve its givens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solution does not solve the puzzle")]
#[non_exhaustive]
pub struct WrongSolution;

impl AnyGame {
    /// The same game, if its puzzle is classic.
    pub fn to_classic(&self) -> Option<Game> {
        self.clone().convert(|board| AnyBoard::to_classic(&board), |grid| grid.to_puzzle())
    }
}

impl From<Game> for AnyGame {
    fn from(game: Game) -> Self {
        let game = game.convert(|board| Some(board.into()), |grid| Some(grid.to_any()));
        game.expect("any puzzle fits")
    }
}

impl<G: Digits> Game<G> {
    /// A game that begins at `start`. Pass the solution if there is exactly one: a digit that differs
    /// from it is then wrong. Without it, only a digit that clashes is wrong.
    pub fn new(start: Board<G>, solution: Option<G>) -> Result<Self, WrongSolution> {
        if solution.as_ref().is_some_and(|solution| !start.rules().is_solved_by(&solution.to_any()))
        {
            return Err(WrongSolution);
        }
        Ok(Self {
            details: Details::default(),
            board: start.clone(),
            start,
            solution,
            stated_solution: None,
            history: Vec::new(),
            reverses: Vec::new(),
            elapsed: Duration::ZERO,
            mistakes: 0,
            hints: 0,
            mistake_limit: false,
        })
    }

    /// The position now.
    pub fn board(&self) -> &Board<G> {
        &self.board
    }

    /// The position that the game began at.
    pub fn start(&self) -> &Board<G> {
        &self.start
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&G> {
        self.solution.as_ref()
    }

    /// The setter's solution, of a puzzle that has several under the rules that the game checks.
    pub fn stated_solution(&self) -> Option<&G> {
        self.stated_solution.as_ref()
    }

    /// Lets the setter's solution decide which digits are wrong and which grid wins. It is for a
    /// puzzle with further rules in words, and changes nothing if there is only one solution.
    pub fn set_stated_solution(&mut self, stated: G) -> Result<(), WrongSolution> {
        if !self.start.rules().is_solved_by(&stated.to_any()) {
            return Err(WrongSolution);
        }
        self.stated_solution = self.solution.is_none().then_some(stated);
        Ok(())
    }

    /// How the game stands. One that is over takes no moves, undos or time.
    pub fn status(&self) -> Status {
        if self.mistake_limit && basics::is_lost(self.mistakes, basics::ALLOWED_MISTAKES) {
            Status::Lost
        } else if self.board.is_solved()
            && self.stated_solution().is_none_or(|stated| stated == self.board.digits())
        {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Makes a move, and says whether it changed anything. If it did, nothing is left to redo.
    pub fn play(&mut self, action: &Move) -> bool {
        let change = self.board.change_to(&self.board.after(action));
        if change.is_empty() || self.status() != Status::Playing {
            return false;
        }
        let cells = cells_of(&change);
        self.history.truncate(self.moves_played());
        self.history.push(change);
        self.step_forward();
        if matches!(action, Move::Place(..) | Move::PlaceAll(..)) {
            let wrong = cells.into_iter().filter(|&cell| self.is_wrong(cell)).count();
            self.mistakes = self.mistakes.saturating_add(wrong as u32);
        }
        true
    }

    /// The number of moves that can be undone.
    pub fn moves_played(&self) -> usize {
        self.reverses.len()
    }

    /// Whether another game began at the same position of the same puzzle.
    pub fn begins_like(&self, other: &Self) -> bool {
        // Puzzles whose rules are only in words may have the same givens, or none.
        self.start == other.start
            && self.details.rules == other.details.rules
            && self.stated_solution == other.stated_solution
    }

    /// Whether this game has every move of another, so that undo and redo reach all its positions.
    pub fn includes(&self, other: &Self) -> bool {
        self.begins_like(other) && self.history.starts_with(&other.history)
    }

    /// Whether there is a move to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        self.status() == Status::Playing && self.moves_played() < self.history.len()
    }

    /// Takes back the last move, if there is one, and returns the cells that it had changed.
    pub fn undo(&mut self) -> Option<Vec<Cell>> {
        if self.status() != Status::Playing {
            return None;
        }
        let reverse = self.reverses.pop()?;
        self.board.make(&reverse);
        Some(cells_of(&reverse))
    }

    /// Makes the move that was last undone, if there is one, and returns the cells that it changes.
    pub fn redo(&mut self) -> Option<Vec<Cell>> {
        if self.status() == Status::Playing { self.step_forward() } else { None }
    }

    pub(crate) fn step_forward(&mut self) -> Option<Vec<Cell>> {
        let change = self.history.get(self.moves_played())?;
        self.reverses.push(self.board.make(change));
        Some(cells_of(change))
    }

    /// Whether the player's digit in a cell is wrong.
    pub fn is_wrong(&self, cell: Cell) -> bool {
        let differs = |digit: Digit| match self.solution().or(self.stated_solution()) {
            Some(solution) => solution.get(cell) != Some(digit),
            None => self.board.clashes(cell),
        };
        self.board.is_open(cell) && self.board.digits().get(cell).is_some_and(differs)
    }

    /// The cells whose digits are wrong, row by row.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        self.board.rules().cells().filter(|&cell| self.is_wrong(cell)).collect()
    }

    /// Undoes moves until no digit is wrong, and returns their number. Wrong digits that the game
    /// began with are out of its reach.
    pub fn rewind(&mut self) -> usize {
        let begun_wrong = |cell: Cell, game: &Self| {
            game.start.digits().get(cell) == game.board.digits().get(cell)
        };
        let played = self.moves_played();
        while self.wrong_cells().into_iter().any(|cell| !begun_wrong(cell, self))
            && self.undo().is_some()
        {}
        played - self.moves_played()
    }

    /// The wrong digits that were ever placed. Undoing one does not take it off the count.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// Whether more than [`ALLOWED_MISTAKES`](crate::ALLOWED_MISTAKES) lose the game.
    pub fn has_mistake_limit(&self) -> bool {
        self.mistake_limit
    }

    /// Turns the limit on mistakes on or off. Turning it off lets a lost game go on.
    pub fn set_mistake_limit(&mut self, limit: bool) {
        self.mistake_limit = limit;
    }

    /// How often the player has had help.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Whether the player has had a hint, or began with digits filled in.
    pub fn had_help(&self) -> bool {
        self.hints > 0 || self.start.entries().next().is_some()
    }

    /// Counts a hint, a check or other help.
    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Adds to the time played.
    pub fn add_time(&mut self, time: Duration) {
        if self.status() == Status::Playing {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    fn convert<H>(
        self,
        board: fn(Board<G>) -> Option<Board<H>>,
        grid: fn(G) -> Option<H>,
    ) -> Option<Game<H>> {
        Some(Game {
            details: self.details,
            start: board(self.start)?,
            solution: self.solution.and_then(grid),
            stated_solution: self.stated_solution.and_then(grid),
            history: self.history,
            elapsed: self.elapsed,
            mistakes: self.mistakes,
            hints: self.hints,
            mistake_limit: self.mistake_limit,
            board: board(self.board)?,
            reverses: self.reverses,
        })
    }
}

fn cells_of(change: &Change) -> Vec<Cell> {
    change.iter().map(|&(cell, _)| cell).collect()
}
