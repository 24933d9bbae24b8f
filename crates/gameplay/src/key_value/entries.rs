//! Entries that are added and removed, and never changed.
//!
//! Windows that share a store have no lock, and each may see the others' writes late. So a new
//! version gets a key of its own, and only then are those that it was made from removed. Two windows
//! that write at once leave two versions, and neither is lost.

use std::collections::BTreeMap;
use std::time::Duration;

use sudoku_game::{Json, JsonError};

/// Texts by key, such as a browser's local storage, with the clock and the dice that name them.
pub trait KeyValue {
    /// Every key. A store that cannot be read has none.
    fn keys(&self) -> Vec<String>;

    /// The text of a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores a text, or says why not in a clause for the player.
    fn set(&mut self, key: &str, text: &str) -> Result<(), String>;

    /// Removes a key, if it is there.
    fn remove(&mut self, key: &str);

    /// The time since 1970.
    fn now(&self) -> Duration;

    /// A number that another window is unlikely to draw.
    fn random(&mut self) -> u32;
}

/// The store, as it will be once it has taken the entries that it has refused so far.
#[derive(Debug)]
pub(super) struct Entries<K> {
    store: K,
    unwritten: BTreeMap<String, Unwritten>,
    /// Why some are unwritten.
    refusal: Option<String>,
    /// Those that reading has found no sense in.
    unreadable: BTreeMap<String, JsonError>,
}

#[derive(Debug)]
struct Unwritten {
    text: String,
    /// The keys in the store that must stay until it is written.
    replaces: Vec<String>,
}

impl<K: KeyValue> Entries<K> {
    pub fn new(store: K) -> Self {
        Self { store, unwritten: BTreeMap::new(), refusal: None, unreadable: BTreeMap::new() }
    }

    pub fn now(&self) -> Duration {
        self.store.now()
    }

    /// A word that is new, and sorts after earlier ones.
    pub fn stamp(&mut self) -> String {
        format!("{:013}-{:08x}", self.now().as_millis(), self.store.random())
    }

    /// The keys that begin in some way, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let is_replaced = |key| self.unwritten.values().any(|it| it.replaces.contains(&key));
        let mut keys = self.store.keys();
        keys.extend(self.unwritten.keys().cloned());
        keys.retain(|key| key.starts_with(prefix) && !is_replaced(key.clone()));
        keys.sort();
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.unwritten.get(key).map(|it| it.text.clone()).or_else(|| self.store.get(key))
    }

    /// The content of an entry. One that makes no sense is noted, and left as it is.
    pub fn read<T: Json>(&mut self, key: &str) -> Option<T> {
        let content = T::from_json(self.text(key)?.as_bytes());
        content.map_err(|error| self.unreadable.insert(key.into(), error)).ok()
    }

    /// The keys that begin in some way and can be read, each with its content.
    pub fn read_all<T: Json>(&mut self, prefix: &str) -> Vec<(String, T)> {
        let keys = self.keys(prefix).into_iter();
        keys.filter_map(|key| self.read(&key).map(|content| (key, content))).collect()
    }

    pub fn unreadable(&self) -> impl Iterator<Item = (&String, &JsonError)> {
        self.unreadable.iter().filter(|(key, _)| self.store.get(key).is_some())
    }

    /// Adds an entry in place of others, and returns its key. [`flush`](Self::flush) writes it.
    pub fn add(&mut self, prefix: &str, content: &impl Json, replaced: Vec<String>) -> String {
        let key = format!("{prefix}{}", self.stamp());
        let replaces = replaced.into_iter().flat_map(|key| self.withdraw(key)).collect();
        self.unwritten.insert(key.clone(), Unwritten { text: content.to_json(), replaces });
        key
    }

    pub fn remove(&mut self, key: String) {
        self.withdraw(key).iter().for_each(|key| self.store.remove(key));
    }

    /// Writes all that the store will take.
    pub fn flush(&mut self) {
        self.refusal = None;
        self.unwritten.retain(|key, Unwritten { text, replaces }| {
            let written = self.store.set(key, text);
            let written = written.map(|()| replaces.iter().for_each(|key| self.store.remove(key)));
            written.map_err(|reason| self.refusal = Some(reason)).is_err()
        });
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Gives up writing an entry, and returns the keys in the store that stand for it.
    fn withdraw(&mut self, key: String) -> Vec<String> {
        self.unwritten.remove(&key).map_or_else(|| vec![key], |it| it.replaces)
    }
}
