//! The number or the digits of a clue.

use std::ops::RangeInclusive;

use rules::{Constraint, Digit, Dot, Line, Outside, Size};

/// What is typed into a clue: a number, or some digits of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// What it is called, such as `Total`.
    pub name: &'static str,
    /// As it is typed. It is empty for a cage with no total.
    pub text: String,
    /// The numbers that some digits can fit, or `None` if it is a list of digits.
    pub range: Option<RangeInclusive<u16>>,
    /// What most clues of its kind have, so that it is seldom typed.
    pub(crate) usual: Option<u16>,
    /// The most characters.
    pub(crate) length: usize,
}

impl Value {
    /// The value of a clue, if its kind has one.
    pub fn of(clue: &Constraint, size: Size) -> Option<Self> {
        use Constraint as C;
        let (last, count) = (size.get() as u16, clue.cells(size).len() as u16);
        let up_to = |digit: u16| digit * (digit + 1) / 2;
        let number = |name, number: Option<u16>, range: RangeInclusive<u16>| Self {
            name,
            text: number.map_or(String::new(), |number| number.to_string()),
            length: range.end().to_string().len(),
            range: Some(range),
            usual: None,
        };
        let setting = |name, own: u8, range, usual| Self {
            usual: Some(usual),
            ..number(name, Some(own.into()), range)
        };
        let digits = |text, length| Self { name: "Digits", text, range: None, usual: None, length };
        Some(match *clue {
            C::Cage { total, .. } => {
                let count = count.min(last);
                number("Total", total, up_to(count)..=up_to(last) - up_to(last - count))
            }
            C::DigitalRootCage { root, .. } => number("Root", Some(root.into()), 1..=9),
            C::LittleKiller { total, .. } => number("Total", Some(total), count..=count * last),
            C::Outside { clue: Outside::Sandwich(total), .. } => {
                number("Total", Some(total), 0..=up_to(last - 1) - 1)
            }
            C::Outside { clue: Outside::XSum(total), .. } => {
                number("Total", Some(total), 1..=up_to(last))
            }
            C::Outside { clue: Outside::Skyscraper(seen), .. } => {
                number("Count", Some(seen), 1..=last)
            }
            C::Dot(Dot::Difference(by), _) => setting("Difference", by, 1..=last - 1, 1),
            C::Dot(Dot::Ratio(times), _) => setting("Ratio", times, 2..=last, 2),
            C::Line(Line::Whisper(gap), _) => setting("Gap", gap, 1..=last - 1, last.div_ceil(2)),
            C::Line(Line::Lockout(gap), _) => setting("Gap", gap, 1..=last - 1, last / 2),
            C::Line(Line::Modular(modulus), _) => setting("Modulus", modulus, 2..=last, 3),
            C::Quadruple { digits: ref own, .. } => {
                digits(own.iter().map(|digit| digit.symbol()).collect(), count.into())
            }
            C::Candidates(_, own) => digits(own.to_string(), size.get()),
            _ => return None,
        })
    }

    /// Why no digits can fit it, or it is not finished.
    pub fn fault(&self) -> Option<String> {
        match (&self.range, self.text.parse()) {
            (None, _) if self.text.is_empty() => Some("It has no digits yet.".into()),
            (Some(range), Ok(number)) if !range.contains(&number) => {
                let (name, least, most) =
                    (self.name.to_ascii_lowercase(), range.start(), range.end());
                Some(match least == most {
                    true => format!("Its {name} must be {least}."),
                    false => format!("Its {name} must be from {least} to {most}."),
                })
            }
            _ => None,
        }
    }
}

/// A clue with the value that it has when it is first drawn.
pub(crate) fn initial(clue: Constraint, size: Size) -> Constraint {
    let text = match (&clue, Value::of(&clue, size)) {
        (Constraint::Candidates(..), _) => size.digits().to_string(),
        (Constraint::Cage { .. }, _) => return clue,
        (_, Some(Value { range: Some(range), usual, .. })) => {
            usual.unwrap_or(*range.start()).to_string()
        }
        _ => return clue,
    };
    with_value(&clue, &text).unwrap_or(clue)
}

/// The clue with another value, if the text is one.
pub(crate) fn with_value(clue: &Constraint, text: &str) -> Option<Constraint> {
    use Constraint as C;
    let mut clue = clue.clone();
    let digits = text.chars().filter_map(Digit::from_symbol);
    match &mut clue {
        C::Cage { total, .. } => *total = text.parse().ok(),
        C::Quadruple { digits: own, .. } if !text.is_empty() => *own = digits.collect(),
        C::Candidates(_, own) if !text.is_empty() => *own = digits.collect(),
        C::LittleKiller { total: number, .. }
        | C::Outside {
            clue: Outside::Sandwich(number) | Outside::XSum(number) | Outside::Skyscraper(number),
            ..
        } => *number = text.parse().ok()?,
        C::DigitalRootCage { root: number, .. }
        | C::Dot(Dot::Difference(number) | Dot::Ratio(number), _)
        | C::Line(Line::Whisper(number) | Line::Lockout(number) | Line::Modular(number), _) => {
            *number = text.parse().ok()?
        }
        _ => return None,
    }
    Some(clue)
}
