//! Lists and other small pieces of English.

use itertools::Itertools;
pub(super) use techniques::phrases::{all, and, or};

use crate::bits::{Mask, between, digit_at, least, most, ones, set_of};

/// The most items of a list that a reader is asked to go through.
pub(super) const MOST_LISTED: usize = 8;

/// Joins the items that have the same thing said of them, in the order of their first mention.
pub(super) fn grouped<T, S: PartialEq>(
    pairs: impl IntoIterator<Item = (T, S)>,
) -> Vec<(Vec<T>, S)> {
    let mut groups: Vec<(Vec<T>, S)> = Vec::new();
    for (item, said) in pairs {
        match groups.iter_mut().find(|group| group.1 == said) {
            Some(group) => group.0.push(item),
            None => groups.push((vec![item], said)),
        }
    }
    groups
}

/// `1, 2 or 4`; `3 to 8`.
pub(super) fn one_of(digits: Mask) -> String {
    if digits.count_ones() > 3 && digits == between(least(digits), most(digits)) {
        format!(
            "{} to {}",
            digit_at(least(digits) as usize - 1),
            digit_at(most(digits) as usize - 1)
        )
    } else {
        or(set_of(digits))
    }
}

/// `1, 2 and 4`.
pub(super) fn all_of(digits: Mask) -> String {
    and(set_of(digits))
}

/// `1+2+4`.
pub(super) fn added(digits: Mask) -> String {
    ones(digits).map(|digit| digit + 1).join("+")
}

/// The first form for one thing, and the second for several.
pub(super) fn agree<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// For the start of a sentence. The name of a cell stays as it is.
pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if !second.is_ascii_digit() => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}
