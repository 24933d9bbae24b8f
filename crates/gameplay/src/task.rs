//! Work that must not hold up the player.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_game::{AnyGame, AnyPuzzle};
use toolbox::{Level, Repertoire, Stop, Toolbox};

use crate::convert::player_grid;
use crate::hint::Advice;
use crate::{Deal, wire};

/// Work that may take seconds. A front end runs it where it likes, and hands the result to
/// [`Session::deliver`](crate::Session::deliver). A task is equal only to its own clones.
///
/// It can travel as text, to a worker that shares no memory. Both ends must be of one release. The
/// end that never calls [`run`](Self::run) links no solver, generator or technique.
///
/// ```
/// # use gameplay::{Date, Deal, Host, Level, Memory, Session, Shape, Stop, Task};
/// # let host = Host::new(|| Date { year: 2026, month: 12, day: 25 }, || 7, |_| "the button");
/// # let mut session = Session::new(Memory::default(), host);
/// fn worker(question: &str) -> String {
///     Task::from_text(question).unwrap().run(Stop::never()).to_text()
/// }
///
/// session.deal(Deal::seeded(Level::Easy, Shape::CLASSIC, 42));
/// for task in session.tasks() {
///     let answer = worker(&task.to_text());
///     session.deliver(task.answered(&answer));
/// }
/// assert!(session.play().is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Task(Arc<Work>);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    Deal(Deal),
    Rate(#[serde(with = "wire")] AnyGame),
    Hint(#[serde(with = "wire")] AnyGame),
}

/// The result of a [`Task`].
#[derive(Debug)]
pub struct Done {
    pub(crate) task: Task,
    pub(crate) outcome: Outcome,
}

/// A search that was stopped has nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Dealt(#[serde(with = "wire")] Box<AnyGame>),
    Rated(#[serde(with = "wire")] Option<Level>),
    Advised(Option<Advice>),
    Failed(String),
}

impl Task {
    /// How long to let it run, if not for as long as it is wanted.
    pub fn time_limit(&self) -> Option<Duration> {
        self.deal().and_then(Deal::time_limit)
    }

    /// Does the work, on the calling thread.
    pub fn run(self, stop: Stop) -> Done {
        let mut toolbox = Toolbox::new();
        toolbox.set_stop(stop);
        let outcome = match &*self.0 {
            Work::Deal(deal) => match deal.make(&mut toolbox) {
                Ok(game) => Outcome::Dealt(game.into()),
                Err(reason) => Outcome::Failed(reason),
            },
            Work::Rate(game) => Outcome::Rated(grade(&mut toolbox, game)),
            Work::Hint(game) => Outcome::Advised(advise(&mut toolbox, game)),
        };
        Done { task: self, outcome }
    }

    /// The text for a worker.
    pub fn to_text(&self) -> String {
        serde_json::to_string(&*self.0).expect("a task is plain data")
    }

    /// The worker's copy of a task, if that is what the text is.
    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self::new)
    }

    /// The result, from the [text](Done::to_text) that the worker has sent back.
    pub fn answered(self, text: &str) -> Done {
        match serde_json::from_str(text) {
            Ok(outcome) => Done { task: self, outcome },
            Err(error) => self.failed(format!("the worker's answer makes no sense: {error}")),
        }
    }

    /// The result when the work could not be run. The reason is a clause, for the player to read.
    pub fn failed(self, reason: impl Into<String>) -> Done {
        Done { task: self, outcome: Outcome::Failed(reason.into()) }
    }

    pub(crate) fn new(work: Work) -> Self {
        Self(Arc::new(work))
    }

    pub(crate) fn deal(&self) -> Option<&Deal> {
        match &*self.0 {
            Work::Deal(deal) => Some(deal),
            _ => None,
        }
    }
}

impl Done {
    /// The text for a worker to send back, for [`Task::answered`].
    pub fn to_text(&self) -> String {
        serde_json::to_string(&self.outcome).expect("a result is plain data")
    }
}

/// The techniques that a game's hints use.
pub(crate) fn repertoire_of(game: &AnyGame) -> Repertoire {
    let chosen = game.details.techniques.as_ref().and_then(|words| words.parse().ok());
    chosen.unwrap_or(Repertoire::ALL)
}

fn grade(toolbox: &mut Toolbox, game: &AnyGame) -> Option<Level> {
    match game.board().rules().puzzle() {
        AnyPuzzle::Classic(givens) => toolbox.grade(givens).ok().map(|it| it.level),
        AnyPuzzle::Variant(variant) => toolbox.grade_variant(variant).ok().map(|it| it.level),
    }
}

fn advise(toolbox: &mut Toolbox, game: &AnyGame) -> Option<Advice> {
    let (board, solution) = (game.board(), game.solution()?);
    let grid = player_grid(board, |cell| board.notes(cell));
    Advice::new(board, toolbox.hint_in_game(&grid, &solution.values(), repertoire_of(game)).ok()?)
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Task {}
