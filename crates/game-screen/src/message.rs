//! Words for the player.

use std::fmt::Display;
use std::time::Duration;

/// What kind of news a [`Message`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A sentence or two beside the board.
#[derive(Clone, Debug)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, text: text.into() }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { tone: Tone::Good, text: text.into() }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self { tone: Tone::Bad, text: text.into() }
    }

    /// An error as a sentence.
    pub fn error(error: impl Display) -> Self {
        let mut text = format!("{error}.");
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self::bad(text)
    }
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `4:05`, `1:04:05`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `just now`, `3 hours ago`.
pub fn ago(time: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| time.as_secs() >= length) {
        Some((length, unit)) => format!("{} ago", count((time.as_secs() / length) as usize, unit)),
        None => "just now".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_on_a_clock() {
        let times = [0, 59, 605, 3600, 180_061].map(Duration::from_secs);
        assert_eq!(times.map(clock), ["0:00", "0:59", "10:05", "1:00:00", "50:01:01"]);
        let ages = ["just now", "just now", "10 minutes ago", "1 hour ago", "2 days ago"];
        assert_eq!(times.map(ago), ages);
    }
}
