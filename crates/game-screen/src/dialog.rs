//! What can lie over the game. The clock stops for each of them.

use gameplay::{Command, Setting, Streak};
use sudoku_game::{AnySaved, Statistics};

use crate::action::Action;

/// The kind of a puzzle that is no variant.
pub const CLASSIC: &str = "classic";

#[derive(Debug)]
pub enum Dialog {
    Paused,
    Help,
    Rules,
    Menu {
        row: usize,
    },
    Games {
        games: Vec<AnySaved>,
        row: usize,
        deleting: bool,
    },
    /// Those of one kind of puzzle and number of rows.
    Times {
        statistics: Statistics,
        kind: (String, usize),
        streak: Streak,
    },
}

/// What a row of the menu is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Setting(Setting),
    NewGame,
    Daily,
    Shortcut(char, Action),
}

/// The rows of the menu, in groups.
pub const MENU: [&[(&str, Item)]; 4] = [
    &[
        ("Level", Item::Setting(Setting::Level)),
        ("Size", Item::Setting(Setting::Size)),
        ("Mistakes", Item::Setting(Setting::Mistakes)),
        ("Variant", Item::Setting(Setting::Variant)),
    ],
    &[("New game", Item::NewGame), ("Today's puzzle", Item::Daily)],
    &[
        ("Unfinished games", Item::Shortcut('o', Action::Games)),
        ("Best times", Item::Shortcut('s', Action::Times)),
        ("Restart this puzzle", Item::Shortcut('z', Action::Do(Command::Restart))),
    ],
    &[
        ("Input", Item::Setting(Setting::Input)),
        ("Highlights", Item::Setting(Setting::Highlights)),
        ("Clashes", Item::Setting(Setting::Clashes)),
        ("Auto notes", Item::Setting(Setting::AutoNotes)),
        ("Timer", Item::Setting(Setting::Timer)),
        ("Colours", Item::Setting(Setting::Colours)),
        ("Digits", Item::Setting(Setting::Digits)),
    ],
];

pub fn menu_items() -> Vec<Item> {
    MENU.into_iter().flatten().map(|&(_, item)| item).collect()
}

impl Item {
    /// Whether Enter starts a new game here. It does on the rows that describe one.
    pub fn starts_game(self) -> bool {
        use Setting::{Level, Mistakes, Size, Variant};
        matches!(self, Self::NewGame | Self::Setting(Level | Size | Mistakes | Variant))
    }
}
