//! Where games come from: the generator, an exercise, a file or pasted text.

use std::fmt::Display;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_game::{AnyBoard, AnyGame, AnyGrid, Board};
use toolbox::{Exercise, Level, Practice, Repertoire, Request, Toolbox, VariantRequest};

use crate::{Date, SOLVING_TIME, Style, own_puzzle, wire};

/// A game to be made, for [`Session::deal`](crate::Session::deal). If there is an unfinished game
/// of the same puzzle, that one goes on instead.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    origin: Origin,
    pub(crate) is_fresh: bool,
    may_be_easier: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Origin {
    Generator {
        #[serde(with = "wire")]
        level: Level,
        #[serde(with = "wire")]
        style: Style,
        seed: u64,
        #[serde(with = "wire")]
        daily: Option<Date>,
    },
    Exercise {
        #[serde(with = "wire")]
        practice: Practice,
        seed: u64,
    },
    Text {
        text: String,
        is_link: bool,
    },
}

impl Deal {
    /// The puzzle of a seed, which is the first that the generator makes of it.
    pub fn seeded(level: Level, style: impl Into<Style>, seed: u64) -> Self {
        Self::of(Origin::Generator { level, style: style.into(), seed, daily: None })
    }

    /// The puzzle of a day, which is the same for everyone.
    pub fn daily(level: Level, style: impl Into<Style>, date: Date) -> Self {
        Self::of(Origin::Generator {
            level,
            style: style.into(),
            seed: date.seed(level),
            daily: Some(date),
        })
    }

    /// A puzzle at the moment when a technique is the simplest move, with its notes filled in.
    pub fn exercise(practice: Practice, seed: u64) -> Self {
        Self::of(Origin::Exercise { practice, seed })
    }

    /// The first puzzle in some text, in any format, with the digits and notes that it carries. It
    /// may be a variant. The text of a save gives that game, with its history and its clock.
    pub fn pasted(text: impl Into<String>) -> Self {
        Self::of(Origin::Text { text: text.into(), is_link: false })
    }

    /// As [`pasted`](Self::pasted), for text that came in a link.
    pub fn linked(text: impl Into<String>) -> Self {
        Self::of(Origin::Text { text: text.into(), is_link: true })
    }

    /// Whether to begin afresh, even if there is an unfinished game of the same puzzle.
    #[must_use]
    pub fn fresh(self, is_fresh: bool) -> Self {
        Self { is_fresh, ..self }
    }

    /// Small variants lack some levels, and only the search finds out which. This lets it go on to
    /// the next level below.
    pub(crate) fn or_easier(self) -> Self {
        Self { may_be_easier: true, ..self }
    }

    /// What to say while the game is on its way.
    pub fn activity(&self) -> String {
        match self.origin {
            Origin::Generator { level, style, .. } => {
                format!("Making a new puzzle: {style} {level}…")
            }
            Origin::Exercise { practice, .. } => {
                format!("Making an exercise: {}…", practice.technique.title())
            }
            Origin::Text { is_link: true, .. } => "Opening the puzzle…".into(),
            Origin::Text { .. } => "Reading the pasted puzzle…".into(),
        }
    }

    fn of(origin: Origin) -> Self {
        Self { origin, is_fresh: false, may_be_easier: false }
    }

    /// The level and style that were asked for.
    pub(crate) fn kind(&self) -> Option<(Level, Style)> {
        match self.origin {
            Origin::Generator { level, style, .. } => Some((level, style)),
            _ => None,
        }
    }

    pub(crate) fn time_limit(&self) -> Option<Duration> {
        matches!(self.origin, Origin::Text { .. }).then_some(SOLVING_TIME)
    }

    /// The game, or why there is none.
    pub(crate) fn make(&self, toolbox: &mut Toolbox) -> Result<AnyGame, String> {
        match self.origin {
            Origin::Generator { level, style, seed, daily } => {
                let may_ease = self.may_be_easier && style.kinds().is_some();
                let easier = style.levels().rev().filter(|&other| may_ease && other < level);
                let at = |level| {
                    generated(toolbox, level, style, daily.map_or(seed, |date| date.seed(level)))
                };
                let mut game = easier.fold(at(level), |game, level| game.or_else(|_| at(level)))?;
                game.details.daily = daily.map(|date| date.to_string());
                Ok(game)
            }
            Origin::Exercise { practice, seed } => exercise(toolbox, &practice, seed),
            Origin::Text { ref text, is_link } => own_puzzle::game_of_text(text, is_link, toolbox),
        }
    }
}

fn generated(toolbox: &Toolbox, level: Level, style: Style, seed: u64) -> Result<AnyGame, String> {
    let wanted = format!("{style} {level}");
    let mut game = match style {
        Style::Classic(shape) => {
            let made = first(toolbox.generate(&Request::new(shape).target(level), seed), &wanted)?;
            seeded_game(Board::new(made.puzzle).into(), (&made.solution).into(), seed)
        }
        Style::Variant(kinds, size) => {
            let request = VariantRequest::new(kinds, size).level(level);
            let made = first(toolbox.generate_variants(&request, seed), &wanted)?;
            seeded_game((&made.puzzle).into(), (&made.solution).into(), seed)
        }
    };
    game.details.level = Some(level.to_string());
    Ok(game)
}

fn first<T>(
    puzzles: Result<impl Iterator<Item = Result<T, impl Display>>, impl Display>,
    wanted: &str,
) -> Result<T, String> {
    let first = puzzles.map_err(|refusal| refusal.to_string())?.next();
    let first = first.ok_or_else(|| format!("no {wanted} puzzle was found"))?;
    first.map_err(|error| format!("no {wanted} puzzle was found: {error}"))
}

fn exercise(toolbox: &mut Toolbox, practice: &Practice, seed: u64) -> Result<AnyGame, String> {
    let Exercise { puzzle, solution, position, repertoire, .. } = toolbox
        .practice(practice, seed)
        .map_err(|error| format!("no exercise for {} was found: {error}", practice.technique))?;
    let notes = Vec::from_iter(position.cells().map(|cell| position.candidates(cell)));
    let board = Board::begun(puzzle, position.classic_digits(), Some(&notes));
    let mut game = seeded_game(board.into(), (&solution).into(), seed);
    game.details.practice = Some(practice.technique.to_string());
    game.details.techniques = (repertoire != Repertoire::ALL).then(|| repertoire.to_string());
    Ok(game)
}

pub(crate) fn seeded_game(board: AnyBoard, solution: AnyGrid, seed: u64) -> AnyGame {
    let mut game =
        AnyGame::new(board, Some(solution)).expect("the toolbox gives a puzzle's solution");
    game.details.seed = Some(seed);
    game
}
