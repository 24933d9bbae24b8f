//! How hard is it?

use std::fmt::Display;

use grid::Puzzle;
use rules::{Grid, Variant};
use serde::Serialize;
use techniques::{Analyst, Difficulty, Level, Rating, Repertoire, Stopped};

use crate::tools::{no_answer, only};
use crate::variant::grid_of;
use crate::{AnyTechnique, NoAnswer, Toolbox, wire};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rated {
    /// The rating of the hardest step.
    #[serde(serialize_with = "wire::rating")]
    pub rating: Rating,
    /// The scale of that number.
    pub scale: Scale,
    /// The level in which that rating lies.
    #[serde(serialize_with = "wire::text")]
    pub level: Level,
    /// The technique of the hardest step. A full grid has none.
    #[serde(serialize_with = "wire::optional_text")]
    pub technique: Option<AnyTechnique>,
}

/// What a rating is measured on. The levels are the same bands of either scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scale {
    /// That of Sudoku Explainer, for a classic puzzle.
    SudokuExplainer,
    /// This project's own. Sudoku Explainer rates no variants.
    Variant,
}

/// What a puzzle's label and its answer key need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(bound = "G: Display")]
pub struct Graded<G = Puzzle> {
    /// Its level.
    #[serde(serialize_with = "wire::text")]
    pub level: Level,
    /// Its only solution.
    #[serde(serialize_with = "wire::text")]
    pub solution: G,
}

impl Toolbox {
    /// Rates a puzzle that has exactly one solution.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Rated, NoAnswer> {
        only(self.rate_batch(std::slice::from_ref(puzzle)))
    }

    /// The rating, or `None` as soon as it proves to be above `ceiling`.
    pub fn rate_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Rating,
    ) -> Result<Option<Rating>, NoAnswer> {
        only(self.study(std::slice::from_ref(puzzle), |analyst, _, _| {
            Ok(analyst.rate_up_to(puzzle, ceiling)?.map(|difficulty| difficulty.rating))
        }))
    }

    /// The level and the solution. Whatever is beyond expert is extreme, which spares the slowest
    /// searches.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Graded, NoAnswer> {
        only(self.study(std::slice::from_ref(puzzle), |analyst, _, solution| {
            Ok(Graded { level: level(analyst, puzzle)?, solution: solution.clone() })
        }))
    }

    /// The level that [`grade`](Self::grade) gives, with no search for the solution. The puzzle must
    /// be known to have exactly one, as a new puzzle is.
    pub fn level_of_solved(&mut self, puzzle: &Puzzle) -> Result<Level, NoAnswer> {
        self.analyst.set_deadline(self.stop.start().deadline);
        level(&mut self.analyst, puzzle).map_err(|stopped| match stopped {
            Stopped::TimedOut | Stopped::Cancelled => no_answer(stopped),
            _ => NoAnswer::NoSolution,
        })
    }

    /// Rates many puzzles, which for easy ones is faster than one call each.
    pub fn rate_batch(&mut self, puzzles: &[Puzzle]) -> Vec<Result<Rated, NoAnswer>> {
        self.study(puzzles, |analyst, at, _| {
            let Difficulty { rating, hardest, .. } = analyst.rate(&puzzles[at])?;
            Ok(Rated::new(rating, Scale::SudokuExplainer, hardest.map(AnyTechnique::Classic)))
        })
    }

    /// Rates a variant that has exactly one solution, by its hardest step. One that has only the
    /// classic rules gets its classic rating.
    pub fn rate_variant(&mut self, variant: &Variant) -> Result<Rated, NoAnswer> {
        if let Some(puzzle) = variant.as_classic() {
            return self.rate(&puzzle);
        }
        let watch = self.stop.start();
        self.only_variant_solution(variant)?;
        let mut tutor = self.tutor(Repertoire::ALL, watch)?;
        let found = tutor.variant.rate(variant).map_err(|stopped| tutor.reason(stopped))?;
        Ok(Rated::new(found.rating, Scale::Variant, found.hardest))
    }

    /// As [`grade`](Self::grade), for a variant.
    pub fn grade_variant(&mut self, variant: &Variant) -> Result<Graded<Grid>, NoAnswer> {
        if let Some(puzzle) = variant.as_classic() {
            let Graded { level, solution } = self.grade(&puzzle)?;
            return Ok(Graded { level, solution: grid_of(&solution) });
        }
        let watch = self.stop.start();
        let solution = self.only_variant_solution(variant)?;
        Ok(Graded { level: self.tutor(Repertoire::ALL, watch)?.level(variant)?, solution })
    }
}

fn level(analyst: &mut Analyst, puzzle: &Puzzle) -> Result<Level, Stopped> {
    let found = analyst.rate_up_to(puzzle, *Level::Expert.ratings().end())?;
    Ok(found.map_or(Level::Extreme, |difficulty| difficulty.rating.level()))
}

impl Rated {
    fn new(rating: Rating, scale: Scale, technique: Option<AnyTechnique>) -> Self {
        Self { rating, scale, level: rating.level(), technique }
    }
}
