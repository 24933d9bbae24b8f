//! What the Solve and Learn screens need at once: the names of the techniques, and a typed grid.

use serde::Serialize;
use sudoku_game::{AnyBoard, Board, Imported};
use toolbox::{AnyTechnique, Family, Puzzle, Repertoire, Technique};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::{Picture, index_of};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    /// The names and titles of the families, in the order in which players learn them.
    families: Vec<(String, String)>,
    /// In the order in which a person would look for them.
    techniques: Vec<ListedTechnique>,
    /// The moves that only variants have.
    variant_moves: Vec<ListedMove>,
}

#[derive(Serialize, Tsify)]
pub struct ListedMove {
    name: String,
    title: String,
    summary: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedTechnique {
    #[serde(flatten)]
    words: ListedMove,
    family: String,
    /// That of its simplest steps.
    level: String,
    /// A trial is no deduction, so it has none.
    has_exercises: bool,
}

impl From<AnyTechnique> for ListedMove {
    fn from(it: AnyTechnique) -> Self {
        Self { name: it.name().into(), title: it.title().into(), summary: it.summary().into() }
    }
}

#[wasm_bindgen(js_name = techniqueCatalogue)]
pub fn catalogue() -> Result<Ts<Catalogue>, JsError> {
    let listed = |technique: Technique| ListedTechnique {
        words: AnyTechnique::Classic(technique).into(),
        family: technique.family().name().into(),
        level: technique.ratings().start().level().to_string(),
        has_exercises: technique != Technique::Trial,
    };
    let own_moves = AnyTechnique::ALL.iter().filter(|it| it.as_classic().is_none());
    let catalogue = Catalogue {
        families: Family::ALL.iter().map(|it| (it.name().into(), it.title().into())).collect(),
        techniques: Repertoire::ALL.iter().map(listed).collect(),
        variant_moves: own_moves.map(|&it| it.into()).collect(),
    };
    Ok(catalogue.into_ts()?)
}

/// The names of the techniques in a list such as `all,-uniqueness`.
#[wasm_bindgen(js_name = techniquesIn)]
pub fn techniques_in(list: &str) -> Result<Vec<String>, JsError> {
    Ok(list.parse::<Repertoire>()?.iter().map(|it| it.name().into()).collect())
}

/// The same list in few words.
#[wasm_bindgen(js_name = tidyTechniques)]
pub fn tidy_techniques(list: &str) -> Result<String, JsError> {
    Ok(list.parse::<Repertoire>()?.to_string())
}

#[derive(Serialize, Tsify)]
pub struct TypedPuzzle {
    picture: Picture,
    clashes: Vec<usize>,
    /// For a link.
    text: String,
}

/// The classic puzzle with these givens, a character for each cell.
#[wasm_bindgen(js_name = typedPuzzle)]
pub fn typed_puzzle(cells: &str) -> Result<Ts<TypedPuzzle>, JsError> {
    let puzzle: Puzzle = cells.parse()?;
    let clashing = puzzle.clashes().flat_map(|clash| [clash.first, clash.second]);
    let typed = TypedPuzzle {
        picture: (&puzzle).into(),
        clashes: clashing.map(|cell| index_of(cell, puzzle.shape().size())).collect(),
        text: Imported::from(AnyBoard::from(Board::new(puzzle.clone()))).to_text(),
    };
    Ok(typed.into_ts()?)
}
