//! What a form can ask of new puzzles.

use serde::Serialize;
use toolbox::{Kind, Level, Shape, Size};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The values of `--level`, `--variant` and `--size`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OrderChoices {
    levels: Vec<&'static str>,
    kinds: Vec<&'static str>,
    classic_sizes: Vec<usize>,
    variant_sizes: Vec<usize>,
}

#[wasm_bindgen(js_name = orderChoices)]
pub fn order_choices() -> Result<Ts<OrderChoices>, JsError> {
    let classic_sizes = Vec::from_iter(Shape::ALL.iter().map(|shape| shape.size()));
    let largest = classic_sizes.iter().copied().max().unwrap_or_default();
    let choices = OrderChoices {
        levels: Level::ALL.iter().map(|level| level.name()).collect(),
        kinds: Kind::ALL.iter().map(|kind| kind.name()).collect(),
        variant_sizes: (0..=largest).filter(|&rows| Size::new(rows).is_ok()).collect(),
        classic_sizes,
    };
    Ok(choices.into_ts()?)
}
