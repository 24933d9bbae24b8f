//! Best times and streaks.

use gameplay::{Level, Statistics, Storage};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::view::{StreakView, style_name};
use super::{Session, seconds};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StatisticsView {
    streak: StreakView,
    /// Dates such as `2026-12-25`.
    dailies_won: Vec<String>,
    styles: Vec<StyleResults>,
}

/// The results at one kind and size, for each level that has any.
#[derive(Serialize, Tsify)]
pub struct StyleResults {
    style: String,
    levels: Vec<LevelResults>,
}

/// The times are in seconds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelResults {
    level: String,
    finished: usize,
    won: usize,
    best: Option<u32>,
    best_with_help: Option<u32>,
}

#[wasm_bindgen]
impl Session {
    pub fn statistics(&mut self) -> Result<Ts<StatisticsView>, JsError> {
        let statistics = self.inner.storage().statistics();
        let of_style = |(kind, size): (String, _)| StyleResults::new(&statistics, &kind, size);
        let view = StatisticsView {
            streak: self.inner.streak().into(),
            dailies_won: statistics.dailies_won().map(String::from).collect(),
            styles: statistics.kinds().into_iter().map(of_style).collect(),
        };
        Ok(view.into_ts()?)
    }
}

impl StyleResults {
    fn new(statistics: &Statistics, kind: &str, size: usize) -> Self {
        let of_level = |level: Option<&str>| {
            let tally = statistics.tally_of(kind, size, level);
            (tally.finished > 0).then(|| LevelResults {
                level: level.unwrap_or("unrated").into(),
                finished: tally.finished,
                won: tally.won,
                best: tally.best.map(seconds),
                best_with_help: tally.best_with_help.map(seconds),
            })
        };
        let levels = Level::ALL.iter().map(|level| Some(level.name())).chain([None]);
        Self { style: style_name(kind, size), levels: levels.filter_map(of_level).collect() }
    }
}
