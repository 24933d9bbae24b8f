//! Each thing that a user can ask of a Sudoku puzzle, with answers as data.
//!
//! A front end makes a [`Toolbox`] for each thread and translates: its user's request into a call,
//! and the answer into its own kind of output. Every answer implements [`serde::Serialize`]. A
//! [`Stop`] says when to give up.
//!
//! ```
//! use toolbox::{Level, NoAnswer, Puzzle, Shape, Toolbox};
//!
//! let puzzle: Puzzle =
//!     ".........3.7....6......41.85.3....2...261.43....8....6...2....76....3.....1.4..5.".parse()?;
//! let mut toolbox = Toolbox::new();
//! assert_eq!(toolbox.rate(&puzzle)?.level, Level::Easy);
//! assert_eq!(toolbox.rate(&Puzzle::empty(Shape::CLASSIC)), Err(NoAnswer::Multiple));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The frame.
mod no_answer;
mod stop;
mod tools;
mod wire;

pub use no_answer::NoAnswer;
pub use stop::Stop;
pub use tools::Toolbox;

// The questions. Each has a module with its answer and an `impl Toolbox`; `rate` is a short model.
mod rate;

pub use rate::{Graded, Rated, Scale};

// The questions about steps, which are the same for a classic puzzle and a variant.
mod advice;
mod any_position;
mod any_step;
mod explain;
mod figure;
mod filter;
mod groups;
mod hint;
mod player_grid;
mod practice;
mod step_data;
mod steps;
mod tutor;

pub use advice::Advice;
pub use any_position::AnyPosition;
pub use any_step::{AnyStep, Area};
pub use explain::{Explanation, TechniqueCount};
pub use figure::Figure;
pub use filter::Criteria;
pub use hint::Hint;
pub use player_grid::{PlayerGrid, SizeMismatch};
pub use practice::{Attempt, Exercise, Feedback, NoExercise, Practice};
pub use scene::{Diagram, Markup};
pub use step_data::Data;
pub use steps::AvailableSteps;
pub use techniques::{Candidate, Depth, Family, Link, Mark, Mistake, Position, Repertoire, Step};
pub use variant_steps::Technique as AnyTechnique;

// The questions that make puzzles.
mod equivalent;
mod fingerprint;
mod generate;
mod order;

pub use equivalent::{Equivalent, MinlexBy};
pub use fingerprint::Fingerprint;
pub use generate::{Generated, NewPuzzles};
pub use order::{Made, MakeError, Order, OrderError, OrderedPuzzles, options};
pub use puzzle_gen::{GenerateError, MaskError, Pattern, Refusal, Request, Symmetry, Target};

// The questions about solutions.
mod candidates;
mod check;
mod clues;
mod count;
mod diagnose;
mod repair;
mod revise;
mod solutions;
mod solve;
mod verify;

pub use candidates::TrueCandidates;
pub use check::{Checked, Finding};
pub use clues::Clues;
pub use count::Counted;
pub use diagnose::Diagnosis;
pub use grid::CandidateGrid;
pub use repair::Repair;
pub use revise::Revised;
pub use solutions::Solutions;
pub use solve::Solved;
pub use solver::{Goal, Verdict};
pub use verify::Verified;

// The same questions about variants.
mod variant;

pub use rules::{
    Constraint, Dot, Grid, Heading, Indexer, Line, Outside, Relation, RuleError, Side, Size, Slope,
    Variant,
};
pub use variant::{CheckedVariant, Detail, Part, RevisedVariant, VariantCandidates};

// The question that makes variants.
pub use variant::{GeneratedVariant, NewVariants};
pub use variant_gen::{
    GenerateError as GenerateVariantError, Kind, Kinds, Refusal as VariantRefusal,
    Request as VariantRequest, UnknownKind,
};

// The types that the questions take and give.
pub use grid::{Cell, Digit, DigitSet, House, Puzzle, PuzzleError, Shape};
pub use solver::{Engine, EngineError};
pub use techniques::{Level, Rating, Technique};
