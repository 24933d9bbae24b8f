//! Files that take games out of a storage, and bring them into another.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use sudoku_game::{Choices, Json, JsonError, Save, Statistics};

use super::versions::{GAMES, Stored, prefix_of, split, stored};
use super::{KeyValue, KeyValueStorage, SETTINGS, STATISTICS};
use crate::Storage;

const BACKUP_VERSION: u64 = 1;

/// Every entry as it is stored, even one that cannot be read.
#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    entries: BTreeMap<String, String>,
}

/// The fields that tell the kinds of file apart.
#[derive(Deserialize)]
struct File {
    version: u64,
    entries: Option<IgnoredAny>,
    results: Option<IgnoredAny>,
    settings: Option<IgnoredAny>,
}

/// What [`KeyValueStorage::import`] has made of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// The name of the game, if the file was the save of one.
    pub name: Option<String>,
    /// The games that are new, or have been brought further.
    pub games: usize,
    /// The games that were here already, or have been finished here.
    pub known_games: usize,
    /// The results that are new.
    pub results: usize,
    /// Whether it held settings, which are now in force.
    pub has_settings: bool,
    /// The entries of a backup that were left out, each with the reason.
    pub unreadable: Vec<(String, JsonError)>,
}

impl<K: KeyValue> KeyValueStorage<K> {
    /// The save of a listed game, as the terminal has it in a file.
    pub fn export(&mut self, name: &str) -> Option<String> {
        self.find(name).map(|game| game.save.to_json())
    }

    /// One file with all the games, results and settings, even those that are only in memory.
    pub fn backup(&self) -> String {
        let mut entries = BTreeMap::new();
        for key in self.entries.keys("") {
            entries.extend(self.entries.text(&key).map(|text| (key, text)));
        }
        let text = serde_json::to_string_pretty(&Backup { version: BACKUP_VERSION, entries });
        text.expect("a backup is plain data") + "\n"
    }

    /// Adds what is in a save, a [backup](Self::backup), or a file of statistics or settings. No
    /// move or result that is here is lost, and a second import of a file adds nothing.
    pub fn import(&mut self, text: &str) -> Result<Restored, JsonError> {
        let text = text.trim_start_matches('\u{feff}');
        let (mut restored, bytes) = (Restored::default(), text.as_bytes());
        match parse(text)? {
            File { entries: Some(_), version, .. } if version > BACKUP_VERSION => {
                return Err(JsonError::Newer(version));
            }
            File { entries: Some(_), .. } => self.restore(parse(text)?, &mut restored),
            File { results: Some(_), .. } => self.add_results(bytes, &mut restored)?,
            File { settings: Some(_), .. } => self.add_settings(bytes, &mut restored)?,
            _ => {
                let (save, name) = (Save::from_json(bytes)?, self.entries.stamp());
                let mut here = stored(&mut self.entries, GAMES);
                restored.name = Some(self.add_game(&name, save, &mut here, &mut restored));
            }
        }
        self.entries.flush();
        Ok(restored)
    }

    fn restore(&mut self, backup: Backup, restored: &mut Restored) {
        let (mut here, finished) = (stored(&mut self.entries, GAMES), self.statistics());
        for (key, text) in backup.entries {
            let added = match split(&key) {
                Some((name, _)) if finished.has_result(name) => {
                    restored.known_games += 1;
                    Ok(())
                }
                Some((name, _)) => Save::from_json(text.as_bytes())
                    .map(|save| drop(self.add_game(name, save, &mut here, restored))),
                None if key.starts_with(STATISTICS) => self.add_results(text.as_bytes(), restored),
                None if key.starts_with(SETTINGS) => self.add_settings(text.as_bytes(), restored),
                None => Err(JsonError::Damaged("it is of no known kind".into())),
            };
            restored.unreadable.extend(added.err().map(|error| (key, error)));
        }
    }

    /// Returns the name that the game has `here`. A save with fewer moves than a game of another
    /// name is a game of its own, since the player may want to go back to it.
    fn add_game(
        &mut self,
        name: &str,
        save: Save,
        here: &mut Vec<Stored>,
        restored: &mut Restored,
    ) -> String {
        let is_continued = |old: &Stored| save.game.includes(&old.save.game);
        let has_it_all = |old: &&Stored| {
            let is_later = old.save.saved_at >= save.saved_at;
            old.save.game.includes(&save.game)
                && if is_continued(old) { is_later } else { old.name == name }
        };
        if let Some(old) = here.iter().find(has_it_all) {
            restored.known_games += 1;
            return old.name.clone();
        }
        let (name, replaced) = match here.iter().position(is_continued).map(|at| here.remove(at)) {
            Some(Stored { name, keys, .. }) => (name, keys),
            None if here.iter().any(|old| old.name == name) => (self.entries.stamp(), Vec::new()),
            None => (name.into(), Vec::new()),
        };
        let keys = vec![self.entries.add(&prefix_of(&name), &save, replaced)];
        here.push(Stored { name: name.clone(), save, keys });
        restored.games += 1;
        name
    }

    fn add_results(&mut self, text: &[u8], restored: &mut Restored) -> Result<(), JsonError> {
        let (mut statistics, keys) = self.read_statistics();
        restored.results += statistics.merge(Statistics::from_json(text)?);
        self.entries.add(STATISTICS, &statistics, keys);
        Ok(())
    }

    fn add_settings(&mut self, text: &[u8], restored: &mut Restored) -> Result<(), JsonError> {
        self.change_settings(Choices::from_json(text)?);
        restored.has_settings = true;
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    serde_json::from_str(text).map_err(|error| JsonError::Damaged(error.to_string()))
}
