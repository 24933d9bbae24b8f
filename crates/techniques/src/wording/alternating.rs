//! Alternating chains and loops: the chain in Eureka notation, and how to read it.

use super::phrases::{and, digits_of, or};
use crate::eureka::{Chain, Term};
use crate::step::reason::Ending;
use crate::{Step, Technique};

/// `r1c1 is 5`, or `r1c1 or r1c2 is 5`.
fn is_true(term: &Term) -> String {
    format!("{} is {}", or(&term.cells), term.digit)
}

fn is_false(term: &Term) -> String {
    let verb = if term.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", and(&term.cells), term.digit)
}

/// Where a reader should start.
pub(super) fn start(chain: &Chain) -> String {
    format!("Start from the {} in {}.", chain.first().digit, and(&chain.first().cells))
}

pub(super) fn argument(step: &Step, chain: &Chain, ending: Ending) -> String {
    let (first, last) = (chain.first(), chain.last());
    let follow =
        |start, turns, end| format!("If {start}, the terms are {turns} in turn, and {end}");
    let forwards = follow(is_false(first), "false and true", is_true(last));
    let reading = match ending {
        Ending::Open if step.technique == Technique::RemotePair => format!(
            "Each cell is {} and sees the next, so the two ends hold one each, and a cell that \
             sees both can hold neither.",
            or(digits_of(&step.pattern)),
        ),
        Ending::Open if first == last => format!("{forwards} after all."),
        Ending::Open if first.digit == last.digit => format!(
            "{forwards}. So one end is true, and a cell that sees both ends cannot be {}.",
            first.digit
        ),
        Ending::Open => {
            format!("{forwards}. So one end is true, and a candidate that rules out both is false.")
        }
        Ending::ProvesStart => format!("{forwards} after all."),
        Ending::RefutesStart => {
            follow(is_true(first), "true and false", is_false(last)) + " after all."
        }
        Ending::Loop => {
            let sets = " A set lacks its first or its last digit, and holds all the others.";
            return format!(
                "{chain}. The loop closes, so every second term is true, and a candidate that \
                 rules out both ends of a weak link (-) is false.{}",
                chain.sets().next().map_or("", |_| sets),
            );
        }
    };
    format!("{chain}. {}{reading}", set_key(chain))
}

/// How to read the first almost locked set of a chain, if it has one.
fn set_key(chain: &Chain) -> String {
    chain.sets().next().map_or_else(String::new, |(entry, set)| {
        let mut cells: Vec<_> = set.iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        let others = digits_of(set) - entry.into();
        format!("Without {entry}, the set {} must hold {}. ", and(cells), and(others))
    })
}
