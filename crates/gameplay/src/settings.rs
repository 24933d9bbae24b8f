//! What the player chooses.

use grid::Shape;
use sudoku_game::Choices;
use toolbox::{Kind, Kinds, Level};

use crate::Style;

/// The value of [`Setting::Variant`] for no variant.
pub(crate) const CLASSIC: &str = "classic";

/// A larger variant takes long to make, so it is offered only once it has been asked for.
const LARGEST_OFFERED_VARIANT: usize = 9;

/// Something that the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The level of new games.
    Level,
    /// The number of rows of new games.
    Size,
    /// Whether mistakes are `unlimited` or `limited`.
    Mistakes,
    /// The theme: `auto`, `dark`, `light` or `none`.
    Colours,
    /// Whether digits are drawn `large` or `plain`.
    Digits,
    /// Whether to choose the `cell-first` or the `digit-first`.
    Input,
    /// The rules of new games: `classic`, or kinds of variant such as `killer` or `diagonal,thermo`.
    Variant,
    /// Whether the cursor's digit, and the cells that it sees, are highlighted: `on` or `off`.
    Highlights,
    /// Whether digits that clash are pointed out: `on` or `off`.
    Clashes,
    /// Whether a cell without notes shows every digit that would not clash: `off` or `on`.
    AutoNotes,
    /// Whether the clock is on show during play: `on` or `off`. It runs either way.
    Timer,
    /// Whether each note has its own place in a cell, `positional`, or they stand in the `centre`.
    Notes,
}

impl Setting {
    /// Every setting.
    pub const ALL: &[Self] = {
        use Setting::*;
        &[
            Level, Size, Mistakes, Colours, Digits, Input, Variant, Highlights, Clashes, AutoNotes,
            Timer, Notes,
        ]
    };

    /// Its name in the settings file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Size => "size",
            Self::Mistakes => "mistakes",
            Self::Colours => "colours",
            Self::Digits => "digits",
            Self::Input => "input",
            Self::Variant => "variant",
            Self::Highlights => "highlights",
            Self::Clashes => "clashes",
            Self::AutoNotes => "auto-notes",
            Self::Timer => "timer",
            Self::Notes => "notes",
        }
    }
}

/// The player's choices. A stored value that makes no sense reads as the default.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(crate) Choices);

impl Settings {
    /// The values that a setting can take. But for the size, the first is the default.
    pub fn values(&self, setting: Setting) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(ToString::to_string).collect();
        match setting {
            Setting::Level => self.style().levels().map(|level| level.to_string()).collect(),
            Setting::Size => self.sizes().map(|size| size.to_string()).collect(),
            Setting::Variant => {
                let mut all = Vec::from_iter(Kind::ALL.iter().copied().map(Kinds::from));
                all.extend(self.style().kinds().filter(|mix| !all.contains(mix)));
                [CLASSIC.into()].into_iter().chain(all.iter().map(Kinds::to_string)).collect()
            }
            Setting::Mistakes => words(&["unlimited", "limited"]),
            Setting::Colours => words(&["auto", "dark", "light", "none"]),
            Setting::Digits => words(&["large", "plain"]),
            Setting::Input => words(&["cell-first", "digit-first"]),
            Setting::Highlights | Setting::Clashes | Setting::Timer => words(&["on", "off"]),
            Setting::AutoNotes => words(&["off", "on"]),
            Setting::Notes => words(&["positional", "centre"]),
        }
    }

    /// The one of its [`values`](Self::values) that a setting has.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Level => self.level_at(self.style()).to_string(),
            Setting::Size => self.style().size().to_string(),
            Setting::Variant => self.style().kinds().map_or(CLASSIC.into(), |it| it.to_string()),
            _ => {
                let mut values = self.values(setting);
                let at = values.iter().position(|value| value == self.stored(setting));
                values.swap_remove(at.unwrap_or(0))
            }
        }
    }

    /// The rules and the size of new games. A size that does not suit the rules gives way to 9×9.
    pub fn style(&self) -> Style {
        let kinds = self.stored(Setting::Variant).parse().ok();
        let sizes = self.stored(Setting::Size).parse().into_iter().chain([9]);
        { sizes }.find_map(|size| Style::of(kinds, size)).unwrap_or(Shape::CLASSIC.into())
    }

    /// The chosen level, or the nearest below it that puzzles of this style can have.
    pub(crate) fn level_at(&self, style: impl Into<Style>) -> Level {
        let (style, wanted) =
            (style.into(), self.stored(Setting::Level).parse().unwrap_or(Level::Easy));
        let below = style.levels().rfind(|&level| level <= wanted);
        below.or_else(|| style.levels().next()).unwrap_or(Level::Easy)
    }

    /// Whether new games have a limit on mistakes.
    pub fn limits_mistakes(&self) -> bool {
        self.stored(Setting::Mistakes) == "limited"
    }

    /// Whether a setting is `on`.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    pub(crate) fn is_digit_first(&self) -> bool {
        self.stored(Setting::Input) == "digit-first"
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        let (kinds, chosen) = (self.style().kinds(), self.style().size());
        let is_offered =
            move |size| kinds.is_none() || size <= LARGEST_OFFERED_VARIANT || size == chosen;
        (4..=25).filter(move |&size| is_offered(size) && Style::of(kinds, size).is_some())
    }

    fn stored(&self, setting: Setting) -> &str {
        self.0.get(setting.key()).map_or("", String::as_str)
    }
}
