//! What the screen opens on.

use grid::Shape;
use sudoku_game::Game;
use techniques::Level;

/// What the screen opens on. The default is the last unfinished game, or else a new one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// Where the puzzle comes from.
    pub source: Source,
    /// The level of a puzzle that is to be made.
    pub level: Option<Level>,
    /// The size of a puzzle that is to be made.
    pub shape: Option<Shape>,
    /// Whether to begin afresh, even if there is an unfinished game that would do.
    pub fresh: bool,
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Source {
    /// The last game; or a random puzzle, if there is none or a level or size is asked for.
    #[default]
    Any,
    /// The puzzle of this seed. Unless said otherwise it is easy and 9×9.
    Seed(u64),
    /// Today's puzzle. Unless said otherwise it is easy and 9×9.
    Daily,
    /// A game from [`game_from`](crate::game_from).
    Game(Box<Game>),
}

/// A day of the calendar. It prints as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year.
    pub year: u16,
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

impl Date {
    /// The seed of the day's puzzle: the figures of the date and then the level's number, such as
    /// 202612253 for hard. Levels that shared a seed could share a solution.
    pub(crate) fn seed(self, level: Level) -> u64 {
        let [year, month, day] = [self.year, self.month.into(), self.day.into()].map(u64::from);
        (year * 10_000 + month * 100 + day) * 10 + level as u64 + 1
    }
}

impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
