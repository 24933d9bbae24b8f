//! Where can I practise this technique?

mod attempt;
mod forcing;
mod stock;

use grid::{Puzzle, Shape};
use puzzle_gen::{GenerateError, Refusal, Request, shuffles};
use serde::Serialize;
use techniques::{Position, Repertoire, Technique};

pub use self::attempt::{Attempt, Feedback};
use self::stock::Sample;
use crate::{AnyPosition, AnyStep, Generated, NoAnswer, Toolbox, wire};

/// The new puzzles that are tried before the stock. They take some milliseconds each.
const NEW_PUZZLES: usize = 40;

/// A shuffled puzzle may take another path, which goes round the technique. After so many tries,
/// the puzzle of the stock is taken as it is.
const SHUFFLES: usize = 8;

/// What to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// The technique.
    pub technique: Technique,
    /// The size of the grid.
    pub shape: Shape,
    /// The techniques among which it must be the simplest. Without a choice they are all, less any
    /// that nearly always get there first.
    pub repertoire: Option<Repertoire>,
}

/// A puzzle at the moment when a technique is the simplest move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Exercise {
    /// The givens.
    #[serde(serialize_with = "wire::text")]
    pub puzzle: Puzzle,
    /// Their only solution.
    #[serde(serialize_with = "wire::text")]
    pub solution: Puzzle,
    /// The digits and candidates that the earlier steps leave.
    pub position: AnyPosition,
    /// The move to find.
    pub step: AnyStep,
    /// The techniques among which that is the simplest.
    #[serde(serialize_with = "wire::text")]
    pub repertoire: Repertoire,
}

/// Why there is no [`Exercise`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoExercise {
    /// It is known that there is none.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The generator gave up.
    #[error(transparent)]
    NotFound(#[from] GenerateError),
    /// The [`Stop`](crate::Stop) ended the search.
    #[error(transparent)]
    Stopped(#[from] NoAnswer),
}

impl Practice {
    /// A technique on a 9×9 grid.
    pub fn new(technique: Technique) -> Self {
        Self { technique, shape: Shape::CLASSIC, repertoire: None }
    }

    /// Says at once if it is known that there is no exercise.
    pub fn check(&self) -> Result<(), Refusal> {
        if stock::samples(self, 0).is_empty() { self.request().check() } else { Ok(()) }
    }

    fn techniques(&self) -> Repertoire {
        self.repertoire.unwrap_or(Repertoire::ALL)
    }

    fn request(&self) -> Request {
        Request::new(self.shape).target(self.technique).repertoire(self.techniques())
    }
}

impl Toolbox {
    /// An exercise for a seed. A common technique turns up in a few new puzzles. A rare one gets a
    /// shuffled puzzle from a small stock of 9×9 ones, or else the generator searches for it. A
    /// timeout holds for each puzzle that is tried.
    pub fn practice(&mut self, practice: &Practice, seed: u64) -> Result<Exercise, NoExercise> {
        practice.check()?;
        let (technique, repertoire) = (practice.technique, practice.techniques());
        let samples = stock::samples(practice, seed);
        // A technique that needs others left out does not turn up by chance.
        let may_turn_up = practice.shape.size() <= 9
            && samples.iter().all(|sample| sample.repertoire == repertoire);
        let tries = if may_turn_up { NEW_PUZZLES } else { 0 };

        let new = |made: Result<Generated, _>| Ok((made?.puzzle, repertoire));
        let by_chance = self.generate(&Request::new(practice.shape), seed)?.take(tries).map(new);
        let from_stock = samples.into_iter().flat_map(|Sample { puzzle, repertoire, .. }| {
            let shuffled = shuffles(&puzzle, seed, 0).take(SHUFFLES);
            shuffled.chain([puzzle]).map(move |puzzle| Ok((puzzle, repertoire)))
        });
        let to_order = self.generate(&practice.request(), seed).into_iter().flatten().map(new);

        for candidate in by_chance.chain(from_stock).chain(to_order) {
            let (puzzle, repertoire) = match candidate {
                // The smallest grid has only a few puzzles.
                Err(GenerateError::NoMore) => continue,
                candidate => candidate?,
            };
            if let Some(exercise) = self.exercise(puzzle, technique, repertoire)? {
                return Ok(exercise);
            }
        }
        Err(GenerateError::NoMore.into())
    }

    /// Follows the steps of a puzzle up to the first of a technique.
    fn exercise(
        &mut self,
        puzzle: Puzzle,
        technique: Technique,
        repertoire: Repertoire,
    ) -> Result<Option<Exercise>, NoAnswer> {
        let solution = self.solve(puzzle.clone())?.solution;
        let mut position = AnyPosition::from(Position::new(&puzzle).with_solution(&solution));
        let mut tutor = self.tutor(repertoire, self.stop.start())?;
        while let Some(step) = tutor.next_step(&position)? {
            if step.technique().as_classic().is_some_and(|it| technique.includes(it)) {
                return Ok(Some(Exercise { puzzle, solution, position, step, repertoire }));
            }
            position.apply(&step);
        }
        Ok(None)
    }
}
