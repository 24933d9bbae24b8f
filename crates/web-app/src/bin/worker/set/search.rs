//! The searches. Each is a call of its own, so that the quick ones show first.

use std::num::NonZeroU64;

use serde::Serialize;
use toolbox::{Cell, Detail, Finding, Part, Symmetry};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::index_of;

use super::ask;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DraftCount {
    count: f64,
    /// If not, there may be more.
    is_exact: bool,
}

#[wasm_bindgen(js_name = countDraft)]
pub fn count(draft: &str, limit: u32, seconds: f64) -> Result<Option<Ts<DraftCount>>, JsError> {
    let limit = NonZeroU64::new(limit.into());
    let counted = ask(draft, seconds, |toolbox, variant| toolbox.count_variant(variant, limit))?;
    let count = counted.map(|it| DraftCount { count: it.count as f64, is_exact: it.is_exact });
    Ok(count.map(|count| count.into_ts()).transpose()?)
}

/// The bits of each cell's true candidates.
#[wasm_bindgen(js_name = draftCandidates)]
pub fn candidates(draft: &str, seconds: f64) -> Result<Option<Vec<u32>>, JsError> {
    let found = ask(draft, seconds, |toolbox, variant| toolbox.variant_candidates(variant))?;
    Ok(found.map(|found| found.candidates.iter().map(|digits| digits.bits()).collect()))
}

/// For an extreme puzzle this is much quicker than its rating.
#[wasm_bindgen(js_name = draftLevel)]
pub fn level(draft: &str, seconds: f64) -> Result<Option<String>, JsError> {
    let graded = ask(draft, seconds, |toolbox, variant| toolbox.grade_variant(variant))?;
    Ok(graded.map(|graded| graded.level.to_string()))
}

#[derive(Serialize, Tsify)]
pub struct DraftRating {
    rating: String,
    /// That of the hardest step.
    technique: Option<String>,
}

#[wasm_bindgen(js_name = rateDraft)]
pub fn rate(draft: &str, seconds: f64) -> Result<Option<Ts<DraftRating>>, JsError> {
    let rated = ask(draft, seconds, |toolbox, variant| toolbox.rate_variant(variant))?;
    let rating = rated.map(|rated| DraftRating {
        rating: rated.rating.to_string(),
        technique: rated.technique.map(|technique| technique.title().into()),
    });
    Ok(rating.map(|rating| rating.into_ts()).transpose()?)
}

/// The givens and clues that contradict each other, or some of which any one is spare.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DraftCheck {
    parts: Vec<DraftPart>,
    cells: Vec<usize>,
    /// Whether some searches were given up, so that a part of a conflict may be innocent.
    is_rough: bool,
    is_minimal: bool,
}

/// A given's cell, or a clue's place in the list.
#[derive(Serialize, Tsify)]
pub struct DraftPart {
    name: String,
    cell: Option<usize>,
    clue: Option<usize>,
}

#[wasm_bindgen(js_name = checkDraft)]
pub fn check(draft: &str, seconds: f64) -> Result<Option<Ts<DraftCheck>>, JsError> {
    let check = ask(draft, seconds, |toolbox, variant| {
        let checked = toolbox.check_variant(variant, Detail::Brief)?;
        let index = |cell: &Cell| index_of(*cell, variant.size().get());
        let part = |part: &Part| DraftPart {
            name: part.to_string(),
            cell: if let Part::Given(cell, _) = part { Some(index(cell)) } else { None },
            clue: if let Part::Constraint(at, _) = part { Some(*at) } else { None },
        };
        Ok(DraftCheck {
            parts: checked.conflict.iter().chain(&checked.spare).map(part).collect(),
            cells: checked.cells.iter().map(index).collect(),
            is_rough: !checked.undecided.is_empty(),
            is_minimal: checked.finding == Finding::Minimal,
        })
    })?;
    Ok(check.map(|check| check.into_ts()).transpose()?)
}

/// The givens, with as few more as leave one solution.
#[wasm_bindgen(js_name = makeDraftUnique)]
pub fn make_unique(draft: &str) -> Result<Option<Vec<u8>>, JsError> {
    let made = ask(draft, f64::INFINITY, |toolbox, variant| toolbox.make_variant_unique(variant))?;
    Ok(made.map(|made| made.variant.givens().values()))
}

/// The givens without those that are spare. The seed decides which go first.
#[wasm_bindgen(js_name = minimiseDraft)]
pub fn minimise(draft: &str, is_symmetric: bool, seed: u32) -> Result<Option<Vec<u8>>, JsError> {
    let symmetry = if is_symmetric { Symmetry::Rotational } else { Symmetry::None };
    let made = ask(draft, f64::INFINITY, |toolbox, variant| {
        toolbox.minimise_variant(variant, symmetry, seed.into())
    })?;
    Ok(made.map(|made| made.variant.givens().values()))
}
