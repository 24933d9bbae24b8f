//! The entries of games. A game has one, unless two windows have saved it at the same moment.

use sudoku_game::Save;

use super::entries::{Entries, KeyValue};

pub(super) const GAMES: &str = "games/";

/// An unfinished game.
#[derive(Debug)]
pub(super) struct Stored {
    pub name: String,
    pub save: Save,
    /// The key of that save, and of those that hold nothing more.
    pub keys: Vec<String>,
}

/// How the keys of a game begin.
pub(super) fn prefix_of(name: &str) -> String {
    format!("{GAMES}{name}/")
}

/// The name of the game and the stamp in a key.
pub(super) fn split(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix(GAMES)?.split_once('/')
}

/// The games whose keys begin in some way, the latest first. Of two versions, the one with all the
/// moves stands for both. If each has moves of its own, the earlier is a game under another name.
pub(super) fn stored(entries: &mut Entries<impl KeyValue>, prefix: &str) -> Vec<Stored> {
    let mut games = Vec::<Stored>::new();
    // Keys are in the order of their stamps, so the later versions come first.
    for (key, save) in entries.read_all::<Save>(prefix).into_iter().rev() {
        let Some((name, stamp)) = split(&key) else { continue };
        let name = match games.iter_mut().find(|later| later.name == name) {
            Some(later) if later.save.game.includes(&save.game) => {
                later.keys.push(key);
                continue;
            }
            Some(later) if save.game.includes(&later.save.game) => {
                later.save = save;
                later.keys.push(key);
                continue;
            }
            Some(_) => stamp.into(),
            None => name.into(),
        };
        let at = games.partition_point(|other| other.save.saved_at >= save.saved_at);
        games.insert(at, Stored { name, save, keys: vec![key] });
    }
    games
}
