//! Where games come from: the generator, a file or pasted text.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use grid::{Clash, Puzzle, Shape};
use puzzle_gen::{Generator, Request};
use solver::{Solver, Verdict};
use sudoku_game::{Board, Game};
use techniques::{Analyst, Level};

use crate::Date;
use crate::job::Job;

/// Only a large grid with few givens can take this long.
const SOLVING_TIME: Duration = Duration::from_secs(30);

/// Why a puzzle makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// Two givens clash.
    #[error("the puzzle cannot be won: {0}")]
    Clash(Clash),
    /// It has no solution.
    #[error("the puzzle cannot be won: it has no solution")]
    NoSolution,
    /// There is nothing left to do.
    #[error("the puzzle is solved already")]
    Solved,
    /// Its solution was not found in 30 seconds.
    #[error("no solution was found in {} seconds", SOLVING_TIME.as_secs())]
    TimedOut,
}

/// A game on a board that can be won. A puzzle with several solutions makes a game without hints.
pub fn game_from(board: Board) -> Result<Game, Unplayable> {
    if let Some(clash) = board.givens().clashes().next() {
        return Err(Unplayable::Clash(clash));
    }
    if board.is_solved() {
        return Err(Unplayable::Solved);
    }
    let mut solver = Solver::new();
    solver.set_timeout(Some(SOLVING_TIME));
    let answer = solver.solve(board.givens());
    let solution = match answer.verdict {
        Verdict::NoSolution => return Err(Unplayable::NoSolution),
        Verdict::TimedOut => return Err(Unplayable::TimedOut),
        verdict => answer.solution.filter(|_| verdict == Verdict::Unique),
    };
    Game::new(board, solution).map_err(|_| Unplayable::NoSolution)
}

/// A game on its way.
#[derive(Debug)]
pub(crate) struct Dealing {
    pub job: Option<Job<Result<Game, String>>>,
    /// What to say in the meantime.
    pub activity: String,
    /// The level and size that were asked for.
    pub kind: Option<(Level, Shape)>,
    /// Whether to begin afresh, even if there is an unfinished game of the same puzzle.
    pub fresh: bool,
}

impl Dealing {
    pub fn seeded(level: Level, shape: Shape, seed: u64) -> Self {
        Self::generated(level, shape, seed, None)
    }

    pub fn daily(level: Level, shape: Shape, date: Date) -> Self {
        Self::generated(level, shape, date.seed(level), Some(date))
    }

    fn generated(level: Level, shape: Shape, seed: u64, daily: Option<Date>) -> Self {
        let job = Job::start(move |unwanted| {
            let puzzle = generate(level, shape, seed, unwanted)?;
            let mut game = game_from(Board::new(puzzle)).map_err(|error| error.to_string())?;
            game.details.level = Some(level.to_string());
            game.details.daily = daily.map(|date| date.to_string());
            game.details.seed = Some(seed);
            Ok(game)
        });
        let activity = format!("Making a new puzzle: {shape} {level}…");
        Self { job: Some(job), activity, kind: Some((level, shape)), fresh: false }
    }

    pub fn pasted(text: String) -> Self {
        let job = Job::start(move |_| {
            // Terminals paste line ends as carriage returns.
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            let board = Board::from_text(&text).ok_or("the pasted text is blank")?;
            let board = board.map_err(|error| match error.line() {
                Some(line) => format!("line {line} of the pasted text: {error}"),
                None => format!("the pasted text: {error}"),
            })?;
            game_from(board).map_err(|error| error.to_string())
        });
        Self {
            job: Some(job),
            activity: "Reading the pasted puzzle…".into(),
            kind: None,
            fresh: false,
        }
    }
}

fn generate(
    level: Level,
    shape: Shape,
    seed: u64,
    unwanted: Arc<AtomicBool>,
) -> Result<Puzzle, String> {
    let request = Request::new(shape).target(level);
    let generator = Generator::new(&request, seed).map_err(|refusal| refusal.to_string())?;
    let puzzle = generator.cancel_flag(unwanted).generate();
    puzzle.map_err(|error| format!("no {shape} {level} puzzle was found: {error}"))
}

/// The levels at which puzzles of a shape can be made.
pub(crate) fn levels(shape: Shape) -> Vec<Level> {
    let exists = |&level: &Level| Request::new(shape).target(level).check().is_ok();
    Level::ALL.iter().copied().filter(exists).collect()
}

/// The level of a puzzle. Whatever is beyond expert is extreme, which spares the slowest searches.
pub(crate) fn rate(puzzle: &Puzzle, unwanted: Arc<AtomicBool>) -> Option<Level> {
    let mut analyst = Analyst::new();
    analyst.set_cancel_flag(Some(unwanted));
    let difficulty = analyst.rate_up_to(puzzle, *Level::Expert.ratings().end()).ok()?;
    Some(difficulty.map_or(Level::Extreme, |difficulty| difficulty.rating.level()))
}
