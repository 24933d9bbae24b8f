//! The examples and exercises of the Learn screen.

use serde::{Deserialize, Serialize};
use sudoku_game::{AnyBoard, Board, Imported};
use toolbox::{
    Advice, AnyStep, Attempt, Candidate, Depth, Digit, DigitSet, Exercise, Family, Feedback,
    Markup, Practice, Repertoire, Technique, Toolbox,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::{Marks, Picture, cell_at};

use super::shown::{Frame, Subject};
use crate::read;

/// A position in which a technique is the simplest move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownExercise {
    picture: Picture,
    /// The position, with the answer.
    frame: Frame,
    /// The repertoire in which that is the simplest step.
    techniques: String,
    hints: Vec<ExerciseHint>,
    /// Whether the answer places a digit.
    places: bool,
    /// Whether the answer cannot be seen from the digits alone.
    needs_candidates: bool,
}

#[derive(Serialize, Tsify)]
pub struct ExerciseHint {
    words: String,
    marks: Marks,
    /// The digit to pick out, or 0.
    lit: u8,
}

#[wasm_bindgen(js_name = makeExercise)]
pub fn make_exercise(technique: &str, seed: u32) -> Result<Ts<ShownExercise>, JsError> {
    let technique: Technique = technique.parse()?;
    let exercise = Toolbox::new().practice(&Practice::new(technique), seed.into())?;
    let Exercise { puzzle, position, step, repertoire, .. } = &exercise;
    let subject = Subject::from(Imported::from(AnyBoard::from(Board::new(puzzle.clone()))));
    let digits = position.classic_digits().expect("an exercise is classic");
    let is_plain =
        |cell| digits.get(cell).is_some() || digits.candidates(cell) == position.candidates(cell);
    let places = !step.placements().is_empty();
    let is_basic =
        [Family::Singles, Family::Intersections, Family::Subsets].contains(&technique.family());
    let shown = ShownExercise {
        picture: puzzle.into(),
        frame: subject.frame(position, Some(step)),
        techniques: repertoire.to_string(),
        hints: hints(&subject, step, position.markup(Some(step))),
        places,
        needs_candidates: !(is_basic && places && position.cells().all(is_plain)),
    };
    Ok(shown.into_ts()?)
}

/// The digits to look at, the place, and the pattern without what follows from it.
fn hints(subject: &Subject, step: &AnyStep, mut pattern: Markup) -> Vec<ExerciseHint> {
    let digits_of = |all: &[Candidate]| DigitSet::from_iter(all.iter().map(|it| it.digit));
    // A list of many digits narrows nothing down, so then those that the step changes are named.
    let digits = Some(digits_of(step.pattern())).filter(|digits| (1..=4).contains(&digits.len()));
    let digits = digits.unwrap_or(digits_of(step.placements()) | digits_of(step.eliminations()));
    let lit = digits.single().map_or(0, Digit::get);
    let hint = |words, markup: &Markup| ExerciseHint {
        words,
        marks: Marks::new(&subject.diagram, markup),
        lit,
    };

    let names = Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(", ");
    let which = format!("It is about the digit{} {names}.", if lit == 0 { "s" } else { "" });
    let place = step.describe(Depth::Place).split_off(step.describe(Depth::Name).len() + 1);
    let mut areas = Markup::default();
    areas.areas.clone_from(&pattern.areas);
    pattern.placements.clear();
    pattern.eliminations.clear();
    vec![
        hint(which, &Markup::default()),
        hint(place, &areas),
        ExerciseHint {
            lit: 0,
            ..hint("The pattern is marked. What follows from it?".into(), &pattern)
        },
    ]
}

/// The player's move, as pairs of a cell and a digit.
#[derive(Deserialize, Tsify)]
pub struct PlayerMove {
    placed: Vec<(usize, u8)>,
    struck: Vec<(usize, u8)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MoveVerdict {
    Right,
    Partly,
    OtherTechnique,
    Wrong,
}

#[derive(Serialize, Tsify)]
pub struct MoveFeedback {
    verdict: MoveVerdict,
    words: String,
    /// The cells that the words name.
    cells: Vec<usize>,
    /// The step that the player found.
    found: Option<Frame>,
}

#[wasm_bindgen(js_name = checkMove)]
pub fn check_move(
    text: &str,
    technique: &str,
    own: Ts<PlayerMove>,
) -> Result<Ts<MoveFeedback>, JsError> {
    let (subject, own) = (Subject::from(read::one(text)?), own.to_rust()?);
    let (technique, grid, mut toolbox) = (technique.parse()?, subject.grid(), Toolbox::new());
    let candidate = |(cell, digit)| {
        Some(Candidate { cell: cell_at(cell, subject.diagram.size()), digit: Digit::new(digit)? })
    };
    let [placements, eliminations] =
        [own.placed, own.struck].map(|all| all.into_iter().filter_map(candidate).collect());
    let attempt = Attempt { placements, eliminations };
    let Advice::Proceed(feedback) = toolbox.check_attempt(&grid, technique, &attempt)? else {
        return Err(JsError::new("this position is no exercise"));
    };
    let moves = |all: &[Candidate]| {
        let words =
            |it @ Candidate { cell, digit }: &Candidate| match attempt.placements.contains(it) {
                true => format!("placing {digit} in {cell}"),
                false => format!("striking out {digit} in {cell}"),
            };
        Vec::from_iter(all.iter().map(words)).join(", ")
    };
    let mut found = None;
    let (verdict, words, named) = match feedback {
        Feedback::Right { step } => {
            if let (Some(step), Advice::Proceed(start)) =
                (step, toolbox.begin_explanation(&grid, Repertoire::ALL)?)
            {
                found = Some(subject.frame(start.start(), Some(&step)));
            }
            (MoveVerdict::Right, String::new(), Vec::new())
        }
        Feedback::Partly { missing } => {
            let more = if missing == 1 {
                "One more change follows".into()
            } else {
                format!("{missing} more changes follow")
            };
            (MoveVerdict::Partly, format!("{more} from the same pattern."), Vec::new())
        }
        Feedback::OtherTechnique { others, technique } => {
            let by = technique.map(|it| format!(" Another one does: {}.", it.title()));
            let words =
                format!("It does not justify {}.{}", moves(&others), by.unwrap_or_default());
            (MoveVerdict::OtherTechnique, words, others)
        }
        Feedback::Wrong { mistakes } => {
            (MoveVerdict::Wrong, format!("The solution rules out {}.", moves(&mistakes)), mistakes)
        }
    };
    let cells = subject.indexes(named.iter().map(|it| it.cell));
    Ok(MoveFeedback { verdict, words, cells, found }.into_ts()?)
}
