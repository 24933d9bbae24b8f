//! Chains, link by link.

use super::phrases::{and, or};
use crate::step::reason::{Because, Form, Statement};
use crate::{Candidate, Depth, Step};

pub(super) fn statement(link: &Statement) -> String {
    let Candidate { cell, digit } = link.candidate;
    format!("{cell} is {}{digit}", if link.is_true { "" } else { "not " })
}

/// Where a reader should start.
pub(super) fn start(form: Form, branches: &[Vec<Statement>]) -> String {
    let Candidate { cell, digit } = branches[0][0].candidate;
    match form {
        Form::Cases(Some(house)) => format!("Try each place for {digit} in {house}."),
        Form::Cases(None) => format!("Try each candidate of {cell}."),
        _ => format!("Start from the {digit} in {cell}."),
    }
}

pub(super) fn argument(form: Form, branches: &[Vec<Statement>]) -> String {
    let (first, last) = (&branches[0][0], &branches[0][branches[0].len() - 1]);
    let Candidate { cell, digit } = first.candidate;
    let starts = branches.iter().map(|branch| branch[0].candidate);
    let opening = match form {
        Form::Cycle | Form::Reversal | Form::Contradiction => {
            format!("Suppose that {}. Then:{}", statement(first), links(&branches[0], "  "))
        }
        Form::Either => format!("Either {cell} is {digit} or it is not.{}", cases(branches)),
        Form::Cases(None) => {
            format!("{cell} is {}.{}", or(starts.map(|c| c.digit)), cases(branches))
        }
        Form::Cases(Some(house)) => {
            format!(
                "The {digit} of {house} is in {}.{}",
                or(starts.map(|c| c.cell)),
                cases(branches)
            )
        }
    };
    let closing = match form {
        Form::Cycle => cycle(&branches[0]),
        Form::Reversal => "That is the opposite of what was supposed, so it was wrong.".to_owned(),
        Form::Contradiction => format!(
            "But {} cannot both be {digit} and not be {digit}, so what was supposed is wrong.",
            last.candidate.cell,
            digit = last.candidate.digit,
        ),
        Form::Either | Form::Cases(_) => format!("So in every case, {}.", statement(last)),
    };
    format!("{opening}\n{closing}")
}

fn cycle(links: &[Statement]) -> String {
    let half = |is_true: bool| {
        let half = links[1..].iter().filter(|link| link.is_true == is_true);
        and(half.map(|link| format!("{} in {}", link.candidate.digit, link.candidate.cell)))
    };
    format!(
        "The loop closes, and if the first statement is false it runs backwards with every \
         statement reversed. So the grid has either {}, or else {}. A candidate that sees its digit \
         in both lists is false.",
        half(true),
        half(false),
    )
}

fn cases(branches: &[Vec<Statement>]) -> String {
    let case = |branch: &Vec<Statement>| match &branch[..] {
        [only] => format!("\n  If {}, there is nothing more to show.", statement(only)),
        _ => format!("\n  If {}:{}", statement(&branch[0]), links(branch, "    ")),
    };
    branches.iter().map(case).collect()
}

/// Every link after the assumption, each on a new line.
fn links(branch: &[Statement], indent: &str) -> String {
    let mut text = String::new();
    let mut told: Vec<&Step> = Vec::new();
    for link in &branch[1..] {
        let why = match &link.because {
            Because::Assumed => String::new(),
            Because::Rival(rival, None) => format!(", as it is {}.", rival.digit),
            Because::Rival(rival, Some(house)) => format!(", as {house} has it in {}.", rival.cell),
            Because::Last(None) => ", its last candidate.".to_owned(),
            Because::Last(Some(house)) => format!(", the last place for it in {house}."),
            Because::Lemma(step) if told.contains(&&**step) => {
                format!(", by the same step as above ({}).", step.technique)
            }
            Because::Lemma(step) => {
                told.push(step);
                let inner = format!("\n{}", step.describe(Depth::Whole));
                format!(", by this step:{}", inner.replace('\n', &format!("\n{indent}    ")))
            }
        };
        text += &format!("\n{indent}{}{why}", statement(link));
    }
    text
}
