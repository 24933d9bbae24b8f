//! A storage on texts by key, which several windows share without a lock.

mod entries;
mod transfer;
mod versions;

use sudoku_game::{AnyGame, AnySaved, Choices, JsonError, Save, Statistics, Status};

use self::entries::Entries;
pub use self::entries::KeyValue;
pub use self::transfer::Restored;
use self::versions::{GAMES, Stored, prefix_of, stored};
use crate::{Elsewhere, Storage};

const STATISTICS: &str = "statistics/";
const SETTINGS: &str = "settings/";

/// A [`Storage`] on a [`KeyValue`] store. Windows that have the same game open follow each other's
/// moves. What the store refuses is kept in memory, and tried again with every later write.
#[derive(Debug)]
pub struct KeyValueStorage<K> {
    entries: Entries<K>,
}

/// The place of one game in a [`KeyValueStorage`].
#[derive(Debug)]
pub struct KeyValueSlot {
    name: String,
    /// The entries that the game in play comes from. A game that is new or deleted has none.
    keys: Vec<String>,
    /// The game as this window last wrote or followed it.
    stored: Option<AnyGame>,
}

/// Why a [`KeyValueStorage`] could not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyValueError {
    /// The store has refused a write, for this reason.
    #[error("{0}")]
    Refused(String),
    /// The game has left the store since it was listed.
    #[error("that game has been finished or deleted")]
    Gone,
}

impl KeyValueSlot {
    /// The name that the game is listed under.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl<K: KeyValue> KeyValueStorage<K> {
    /// The storage on a store.
    pub fn new(store: K) -> Self {
        Self { entries: Entries::new(store) }
    }

    /// Why something is only in memory, if anything is.
    pub fn refusal(&self) -> Option<&str> {
        self.entries.refusal()
    }

    /// Deletes a listed game. A window that has it open saves it again only after a new move.
    pub fn delete(&mut self, name: &str) {
        for key in self.find(name).into_iter().flat_map(|game| game.keys) {
            self.delete_entry(&key);
        }
    }

    /// The keys of the damaged and newer entries that reading has met. Nothing else touches them.
    pub fn unreadable(&self) -> Vec<(String, JsonError)> {
        self.entries.unreadable().map(|(key, error)| (key.clone(), error.clone())).collect()
    }

    /// The text of an entry, such as an [unreadable](Self::unreadable) one.
    pub fn entry(&self, key: &str) -> Option<String> {
        self.entries.text(key)
    }

    /// Deletes an entry. Its room goes to what could not be written.
    pub fn delete_entry(&mut self, key: &str) {
        self.entries.remove(key.into());
        self.entries.flush();
    }

    fn find(&mut self, name: &str) -> Option<Stored> {
        // Only a game that has parted from another is listed under a name that its key lacks.
        [&prefix_of(name), GAMES].into_iter().find_map(|prefix| {
            stored(&mut self.entries, prefix).into_iter().find(|game| game.name == name)
        })
    }

    fn flush(&mut self) -> Result<(), KeyValueError> {
        self.entries.flush();
        self.refusal().map_or(Ok(()), |reason| Err(KeyValueError::Refused(reason.into())))
    }

    /// The results in all the entries, and the keys of those.
    fn read_statistics(&mut self) -> (Statistics, Vec<String>) {
        let (keys, mut parts): (_, Vec<_>) = self.entries.read_all(STATISTICS).into_iter().unzip();
        let mut all: Statistics = parts.pop().unwrap_or_default();
        for part in parts {
            all.merge(part);
        }
        (all, keys)
    }

    /// The same for settings, where the later entry decides.
    fn read_settings(&mut self) -> (Choices, Vec<String>) {
        let (keys, parts): (_, Vec<Choices>) = self.entries.read_all(SETTINGS).into_iter().unzip();
        let mut all = Choices::new();
        parts.into_iter().for_each(|part| all.extend(part));
        (all, keys)
    }

    fn change_settings(&mut self, changes: Choices) {
        let (mut settings, keys) = self.read_settings();
        settings.extend(changes);
        self.entries.add(SETTINGS, &settings, keys);
    }
}

impl<K: KeyValue> Storage for KeyValueStorage<K> {
    type Slot = KeyValueSlot;
    type Error = KeyValueError;

    fn games(&mut self) -> Vec<AnySaved> {
        let now = self.entries.now();
        let list = |Stored { name, save, .. }| {
            AnySaved::new(name, save.game, now.saturating_sub(save.saved_at))
        };
        stored(&mut self.entries, GAMES).into_iter().map(list).collect()
    }

    fn new_slot(&mut self) -> KeyValueSlot {
        KeyValueSlot { name: self.entries.stamp(), keys: Vec::new(), stored: None }
    }

    fn resume(&mut self, saved: &AnySaved) -> Result<(AnyGame, KeyValueSlot), KeyValueError> {
        let Stored { name, save, keys } = self.find(&saved.name).ok_or(KeyValueError::Gone)?;
        Ok((save.game, KeyValueSlot { name, keys, stored: None }))
    }

    fn save(&mut self, game: &AnyGame, slot: &mut KeyValueSlot) -> Result<(), KeyValueError> {
        let is_deleted = slot.keys.is_empty();
        if slot.stored.as_ref().is_some_and(|it| it == game || is_deleted && it.includes(game)) {
            return self.flush();
        }
        let replaced = std::mem::take(&mut slot.keys);
        // Another window has made a move of its own at the same moment, so the two games part.
        if self.entries.keys(&prefix_of(&slot.name)).iter().any(|key| !replaced.contains(key)) {
            slot.name = self.entries.stamp();
        }
        let save = Save { game: game.clone(), saved_at: self.entries.now() };
        slot.keys = vec![self.entries.add(&prefix_of(&slot.name), &save, replaced)];
        slot.stored = Some(save.game);
        self.flush()
    }

    fn changed_elsewhere(&mut self, slot: &mut KeyValueSlot) -> Option<Elsewhere> {
        let (ours, prefix) = (slot.stored.as_ref()?, prefix_of(&slot.name));
        if self.entries.keys(&prefix) == slot.keys {
            return None;
        }
        let mut versions = stored(&mut self.entries, &prefix);
        versions.retain(|it| it.save.game.begins_like(ours));
        if versions.is_empty() {
            slot.keys.clear();
            return self.statistics().has_result(&slot.name).then_some(Elsewhere::Finished);
        }
        // Beside our own version, only one with all its moves is the same game.
        let is_ours = |it: &Stored| it.keys.iter().any(|key| slot.keys.contains(key));
        let at = versions.iter().position(is_ours).unwrap_or(0);
        let Stored { save, keys, .. } = versions.swap_remove(at);
        if save.game == *ours {
            slot.keys = keys;
            return None;
        }
        (slot.keys, slot.stored) = (keys, Some(save.game.clone()));
        Some(match save.game.status() {
            Status::Playing => Elsewhere::Played(save.game.into()),
            _ => Elsewhere::Finished,
        })
    }

    fn finish(&mut self, game: &AnyGame, slot: KeyValueSlot) -> Result<(), KeyValueError> {
        let (mut statistics, keys) = self.read_statistics();
        statistics.record(&slot.name, game, self.entries.now());
        // The save stays until its result is written.
        self.entries.add(STATISTICS, &statistics, [keys, slot.keys].concat());
        self.flush()
    }

    fn statistics(&mut self) -> Statistics {
        self.read_statistics().0
    }

    fn settings(&mut self) -> Choices {
        self.read_settings().0
    }

    fn set_setting(&mut self, name: &str, value: &str) -> Result<(), KeyValueError> {
        self.change_settings([(name.into(), value.into())].into());
        self.flush()
    }
}
