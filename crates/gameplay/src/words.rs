//! Numbers, times and kinds of puzzle in words.

use std::time::Duration;

use crate::settings::CLASSIC;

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

/// A [kind](crate::Rules::kind) of variant, such as `jigsaw, killer`. That of a classic puzzle is empty.
pub fn kind_name(kind: &str) -> String {
    let names = Vec::from_iter(kind.split(',').filter(|name| ![CLASSIC, "other"].contains(name)));
    match kind.contains("other") {
        true if names.is_empty() => "variant".into(),
        true => names.join(", ") + " and more",
        false => names.join(", "),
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
