//! The steps of a solve, and all those of one position.

use js_sys::Date;
use serde::Serialize;
use toolbox::{Advice, Depth, DigitSet, Mistake, Toolbox};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::{Marks, Position};

use super::shown::{Frame, StepWords, Subject};
use crate::read;

/// A part of a solve ends with the first step after so many milliseconds.
const PART_TIME: f64 = 250.0;

#[derive(Default, Serialize, Tsify)]
pub struct WalkPart {
    frames: Vec<Frame>,
    /// The position from which the next part starts, if there is one.
    rest: Option<String>,
    /// What keeps the solve from starting.
    mistake: Option<PlayerMistake>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlayerMistake {
    words: String,
    cells: Vec<usize>,
    /// The position with this mistake put right.
    mended: String,
    /// The position with no notes, if they are at fault.
    without_notes: Option<String>,
}

/// The next steps from a position of a puzzle that has one solution.
#[wasm_bindgen(js_name = walkPart)]
pub fn walk_part(text: &str, techniques: &str) -> Result<Ts<WalkPart>, JsError> {
    let (subject, mut toolbox) = (Subject::from(read::one(text)?), Toolbox::new());
    let mut part = WalkPart::default();
    match toolbox.begin_explanation(&subject.grid(), techniques.parse()?)? {
        Advice::Solved => {}
        Advice::Mistake(mistake) => part.mistake = Some(mend(&subject, mistake)),
        Advice::Proceed(mut explanation) => {
            // A variant is solved to the end before its first step is known, so it comes whole.
            let is_variant = subject.imported.board.rules().variant().is_some();
            let (most, end) = (if is_variant { usize::MAX } else { 1 }, Date::now() + PART_TIME);
            loop {
                toolbox.extend_explanation(&mut explanation, most)?;
                if explanation.is_complete() || Date::now() >= end {
                    break;
                }
            }
            let mut position = explanation.start().clone();
            for step in explanation.steps() {
                part.frames.push(subject.frame(&position, Some(step)));
                position.apply(step);
            }
            match explanation.is_complete() {
                true => part.frames.push(subject.frame(&position, None)),
                false => part.rest = Some(subject.text_at(&position)),
            }
        }
    }
    Ok(part.into_ts()?)
}

fn mend(subject: &Subject, mistake: Mistake) -> PlayerMistake {
    let imported = &subject.imported;
    let entry = |cell| imported.board.digits().get(cell);
    let mended = imported.with_position(|cell| match mistake {
        Mistake::WrongEntry(it) if it.cell == cell => (None, DigitSet::EMPTY),
        Mistake::MissingMark(it) if it.cell == cell => {
            (None, imported.notes(cell) | it.digit.into())
        }
        _ => (entry(cell), imported.notes(cell)),
    });
    let without_notes = || imported.with_position(|cell| (entry(cell), DigitSet::EMPTY)).to_text();
    PlayerMistake {
        words: mistake.describe(Depth::Whole),
        cells: subject.indexes([mistake.cell()]),
        mended: mended.to_text(),
        without_notes: matches!(mistake, Mistake::MissingMark(_)).then(without_notes),
    }
}

#[derive(Default, Serialize, Tsify)]
pub struct OpenSteps {
    /// The candidates that they start from. A position that is full or wrong has none.
    start: Option<Position>,
    steps: Vec<OpenStep>,
}

/// One of the steps that a position offers.
#[derive(Serialize, Tsify)]
pub struct OpenStep {
    step: StepWords,
    marks: Marks,
    /// The position that it leads to.
    after: String,
}

/// Every step of a position on a solve, simplest first.
#[wasm_bindgen(js_name = openSteps)]
pub fn open_steps(text: &str, techniques: &str) -> Result<Ts<OpenSteps>, JsError> {
    let (subject, mut open) = (Subject::from(read::one(text)?), OpenSteps::default());
    if let Advice::Proceed(all) = Toolbox::new().steps(&subject.grid(), techniques.parse()?)? {
        open.start = Some(Position::new(&subject.diagram, &all.position.markup(None)));
        for step in &all.steps {
            let marks = Marks::new(&subject.diagram, &all.position.markup(Some(step)));
            let mut after = all.position.clone();
            after.apply(step);
            open.steps.push(OpenStep { step: step.into(), marks, after: subject.text_at(&after) });
        }
    }
    Ok(open.into_ts()?)
}
