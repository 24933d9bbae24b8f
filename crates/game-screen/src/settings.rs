//! The choices of the menu.

use std::collections::BTreeMap;

use grid::Shape;
use techniques::Level;

use crate::action::step_round;
use crate::deal;

/// Something that the player chooses in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Level,
    Size,
    Mistakes,
    Colours,
    Digits,
}

impl Setting {
    /// Its name in the settings file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Size => "size",
            Self::Mistakes => "mistakes",
            Self::Colours => "colours",
            Self::Digits => "digits",
        }
    }
}

/// The values as the settings file holds them. One that makes no sense reads as the default.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub BTreeMap<String, String>);

impl Settings {
    /// The values that a setting can take. But for the size, the first is the default.
    fn choices(&self, setting: Setting) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(ToString::to_string).collect();
        match setting {
            Setting::Level => deal::levels(self.shape()).iter().map(Level::to_string).collect(),
            Setting::Size => Shape::ALL.iter().map(|shape| shape.size().to_string()).collect(),
            Setting::Mistakes => words(&["unlimited", "limited"]),
            Setting::Colours => words(&["auto", "dark", "light", "none"]),
            Setting::Digits => words(&["large", "plain"]),
        }
    }

    fn stored(&self, setting: Setting) -> &str {
        self.0.get(setting.key()).map_or("", String::as_str)
    }

    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Level => self.level_at(self.shape()).to_string(),
            Setting::Size => self.shape().size().to_string(),
            _ => {
                let mut choices = self.choices(setting);
                let at = choices.iter().position(|choice| choice == self.stored(setting));
                choices.swap_remove(at.unwrap_or(0))
            }
        }
    }

    /// The value that lies `step` places on.
    pub fn stepped(&self, setting: Setting, step: isize) -> String {
        let (mut choices, value) = (self.choices(setting), self.get(setting));
        let at = choices.iter().position(|choice| *choice == value).unwrap_or(0);
        choices.swap_remove(step_round(at, step, choices.len()))
    }

    pub fn shape(&self) -> Shape {
        self.stored(Setting::Size).parse().ok().and_then(Shape::from_size).unwrap_or(Shape::CLASSIC)
    }

    /// The chosen level, or the nearest below it that grids of this shape can have.
    pub fn level_at(&self, shape: Shape) -> Level {
        let wanted = self.stored(Setting::Level).parse().unwrap_or(Level::Easy);
        deal::levels(shape).into_iter().rfind(|&level| level <= wanted).unwrap_or(Level::Easy)
    }

    pub fn limits_mistakes(&self) -> bool {
        self.stored(Setting::Mistakes) == "limited"
    }

    pub fn wants_large_digits(&self) -> bool {
        self.stored(Setting::Digits) != "plain"
    }
}
