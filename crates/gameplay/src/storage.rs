//! Where a session keeps what outlasts it.

use std::error::Error;
use std::fmt::Debug;

use sudoku_game::{AnyGame, AnySaved, Choices, Statistics};

/// What another window has done with the game in play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Elsewhere {
    /// It has brought the game this far.
    Played(Box<AnyGame>),
    /// It has won or lost the game.
    Finished,
}

/// Where a [`Session`](crate::Session) keeps unfinished games, statistics and settings: a folder,
/// say, or a browser's local storage. [`sudoku_game::Json`] gives the text of each.
pub trait Storage {
    /// The place where one game is saved.
    type Slot: Debug;
    /// Why something could not be read or written.
    type Error: Error;

    /// The unfinished games, the latest first.
    fn games(&mut self) -> Vec<AnySaved>;

    /// A place for a new game. Nothing is written until it is saved.
    fn new_slot(&mut self) -> Self::Slot;

    /// Takes up a listed game as it now stands.
    fn resume(&mut self, saved: &AnySaved) -> Result<(AnyGame, Self::Slot), Self::Error>;

    /// Saves a game. If this fails, it is tried again after the next move.
    fn save(&mut self, game: &AnyGame, slot: &mut Self::Slot) -> Result<(), Self::Error>;

    /// What another window has done since this slot was last read or saved. The slot moves on with
    /// the game. A storage that gives each game to one window at a time has nothing to say.
    fn changed_elsewhere(&mut self, _slot: &mut Self::Slot) -> Option<Elsewhere> {
        None
    }

    /// Moves a game that is over from its slot into the statistics.
    fn finish(&mut self, game: &AnyGame, slot: Self::Slot) -> Result<(), Self::Error>;

    /// The results of finished games.
    fn statistics(&mut self) -> Statistics;

    /// The player's settings.
    fn settings(&mut self) -> Choices;

    /// Changes one setting and keeps the others.
    fn set_setting(&mut self, name: &str, value: &str) -> Result<(), Self::Error>;
}
