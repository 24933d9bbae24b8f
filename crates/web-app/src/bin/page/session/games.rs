//! The unfinished games, and the files that take them elsewhere.

use gameplay::words::ago;
use gameplay::{AnySaved, Json, JsonError, Restored, Save, Storage};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::view::GameAbout;
use super::{Session, host};

/// All that is stored but for results and settings.
#[derive(Serialize, Tsify)]
pub struct StoredGames {
    /// The latest comes first.
    games: Vec<StoredGame>,
    unreadable: Vec<UnreadableEntry>,
}

#[derive(Serialize, Tsify)]
pub struct StoredGame {
    name: String,
    about: GameAbout,
    size: usize,
    /// The digit of each cell, or 0: the givens alone, and with the player's.
    givens: Vec<u8>,
    digits: Vec<u8>,
    seconds: u32,
    /// Such as `3 hours ago`.
    age: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UnreadableEntry {
    key: String,
    /// Otherwise it is damaged.
    is_newer: bool,
    reason: String,
}

/// What an imported file has added. The save of one game has a `name`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    name: Option<String>,
    games: usize,
    known_games: usize,
    results: usize,
    has_settings: bool,
    unreadable: Vec<UnreadableEntry>,
}

#[wasm_bindgen]
impl Session {
    pub fn games(&mut self) -> Result<Ts<StoredGames>, JsError> {
        let storage = self.inner.storage();
        let games = storage.games().into_iter().map(StoredGame::from).collect();
        // Only reading them tells whether they can be read.
        storage.statistics();
        let unreadable = storage.unreadable().into_iter().map(UnreadableEntry::from).collect();
        Ok(StoredGames { games, unreadable }.into_ts()?)
    }

    /// The number of unreadable entries that have been met so far.
    #[wasm_bindgen(js_name = countUnreadable)]
    pub fn count_unreadable(&mut self) -> usize {
        self.inner.storage().unreadable().len()
    }

    /// Goes on with the unfinished game of a name, and says whether there is one.
    pub fn resume(&mut self, name: &str) -> bool {
        if self.name().as_deref() == Some(name) {
            return true;
        }
        let saved = self.listed(name);
        self.inner.dismiss();
        saved.is_some_and(|saved| self.inner.resume(&saved))
    }

    #[wasm_bindgen(js_name = deleteGame)]
    pub fn delete_game(&mut self, name: &str) {
        if self.name().as_deref() == Some(name) {
            self.inner.leave();
        }
        self.inner.storage().delete(name);
    }

    /// Deletes a game that the generator has dealt at random, if nothing was ever written in it.
    #[wasm_bindgen(js_name = deleteIfUntouched)]
    pub fn delete_if_untouched(&mut self, name: &str) {
        let is_untouched = |AnySaved { game, .. }: AnySaved| {
            let is_random = game.details.seed.is_some() && game.details.daily.is_none();
            is_random && game.moves_played() == 0 && !game.can_redo()
        };
        if self.listed(name).is_some_and(is_untouched) {
            self.delete_game(name);
        }
    }

    /// The save of a listed game, or else of the game on show.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&mut self, name: Option<String>) -> Option<String> {
        self.inner.save();
        match name {
            Some(name) => self.inner.storage().export(&name),
            None => Some(Save { game: self.game()?.clone(), saved_at: host::now() }.to_json()),
        }
    }

    pub fn backup(&mut self) -> String {
        self.inner.save();
        self.inner.storage().backup()
    }

    /// Adds what a save, a backup, or a file of statistics or settings holds.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, text: &str) -> Result<Ts<ImportReport>, JsError> {
        let imported = self.inner.storage().import(text).map_err(|error| match error {
            JsonError::Newer(_) => JsError::new(&error.to_string()),
            _ => JsError::new(&format!("it is no saved game or backup, or is damaged ({error})")),
        });
        self.inner.catch_up();
        let Restored { name, games, known_games, results, has_settings, unreadable, .. } =
            imported?;
        let unreadable = unreadable.into_iter().map(UnreadableEntry::from).collect();
        Ok(ImportReport { name, games, known_games, results, has_settings, unreadable }
            .into_ts()?)
    }

    /// The text of an unreadable entry.
    pub fn entry(&mut self, key: &str) -> Option<String> {
        self.inner.storage().entry(key)
    }

    #[wasm_bindgen(js_name = deleteEntry)]
    pub fn delete_entry(&mut self, key: &str) {
        self.inner.storage().delete_entry(key);
    }
}

impl Session {
    fn listed(&mut self, name: &str) -> Option<AnySaved> {
        self.inner.storage().games().into_iter().find(|saved| saved.name == name)
    }
}

/// Whether a text is meant as the save of a game.
#[wasm_bindgen(js_name = isSave)]
pub fn is_save(text: &str) -> bool {
    Save::is_start_of(text.as_bytes())
}

impl From<AnySaved> for StoredGame {
    fn from(AnySaved { name, game, age, .. }: AnySaved) -> Self {
        Self {
            name,
            about: (&game).into(),
            size: game.board().rules().size(),
            givens: game.board().givens().values(),
            digits: game.board().digits().values(),
            seconds: super::seconds(game.elapsed()),
            age: ago(age),
        }
    }
}

impl From<(String, JsonError)> for UnreadableEntry {
    fn from((key, error): (String, JsonError)) -> Self {
        Self { key, is_newer: matches!(error, JsonError::Newer(_)), reason: error.to_string() }
    }
}
