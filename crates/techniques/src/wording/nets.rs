//! Forcing chains in brief: each branch as runs of Eureka notation, and in braces each step that
//! it uses on the way.

use grid::Shape;

use super::chains::statement;
use super::phrases::{and, digits_of, or};
use crate::eureka::{Chain, Inference};
use crate::step::reason::premises;
use crate::step::reason::{Because, Form, Reason, Statement};
use crate::{Candidate, Step};

pub(super) fn argument(shape: Shape, form: Form, branches: &[Vec<Statement>]) -> String {
    let mut text = outline(shape, form, branches);
    if text.contains("=[") {
        text += " A link =[ ]= also needs its bracket to be false, by what came before.";
    }
    text
}

fn outline(shape: Shape, form: Form, branches: &[Vec<Statement>]) -> String {
    let (first, last) = (&branches[0][0], &branches[0][branches[0].len() - 1]);
    let Candidate { cell, digit } = first.candidate;
    let starts = branches.iter().map(|branch| branch[0].candidate);
    let runs = |branch: &Vec<Statement>| NetWriter::tell_all(shape, branch);
    let cases = |opening: String| {
        let lines =
            branches.iter().map(|branch| format!("\n  {}", runs(branch).replace('\n', "\n  ")));
        format!("{opening}:{}\nIn each case, {}.", lines.collect::<String>(), statement(last))
    };
    let supposing = || format!("Suppose that {}: {}.", statement(first), runs(&branches[0]));
    match form {
        Form::Cycle => format!(
            "{}. The loop closes, so every second term is true, and a candidate that sees both \
             ends of a weak link (-) is false.",
            runs(&branches[0])
        ),
        Form::Reversal => format!("{} Then {} after all.", supposing(), statement(last)),
        Form::Contradiction => {
            let Candidate { cell, digit } = last.candidate;
            format!("{} Then {cell} both is and is not {digit}.", supposing())
        }
        Form::Either => cases(format!("Either {cell} is {digit} or it is not")),
        Form::Cases(None) => cases(format!("{cell} is {}", or(starts.map(|c| c.digit)))),
        Form::Cases(Some(house)) => {
            cases(format!("The {digit} of {house} is in {}", or(starts.map(|c| c.cell))))
        }
    }
}

/// Cuts a branch into runs, each statement after all that it rests on.
struct NetWriter<'a> {
    shape: Shape,
    branch: &'a [Statement],
    is_told: Vec<bool>,
    passages: Vec<String>,
    /// The run under way, and its last statement.
    run: Option<(Chain, usize)>,
    lemmas: Vec<&'a Step>,
}

impl<'a> NetWriter<'a> {
    fn tell_all(shape: Shape, branch: &'a [Statement]) -> String {
        if let [only] = branch {
            return Chain::new(shape.size(), only.candidate).to_string();
        }
        let (passages, lemmas, is_told) = (Vec::new(), Vec::new(), vec![false; branch.len()]);
        let mut teller = Self { shape, branch, is_told, passages, run: None, lemmas };
        let last = &branch[branch.len() - 1];
        let denies_last =
            |s: &Statement| s.candidate == last.candidate && s.is_true != last.is_true;
        branch.iter().position(denies_last).into_iter().for_each(|at| teller.tell(at));
        teller.tell(branch.len() - 1);
        teller.end_run();
        teller.passages.join(if teller.lemmas.is_empty() { "; " } else { ";\n  " })
    }

    fn tell(&mut self, at: usize) {
        if std::mem::replace(&mut self.is_told[at], true) {
            return;
        }
        if let Because::Lemma(step) = &self.branch[at].because {
            return self.tell_lemma(at, step);
        }
        let premises = premises(self.shape, self.branch, at);
        let Some((&main, others)) = premises.split_last() else { return };
        others.iter().for_each(|&other| self.tell_cause(other));
        self.tell(main);
        let inference = match (self.branch[at].is_true, others) {
            (false, _) => Inference::Weak,
            (true, []) => Inference::Strong,
            (true, _) => {
                Inference::Without(others.iter().map(|&at| self.branch[at].candidate).collect())
            }
        };
        if self.run.as_ref().is_none_or(|&(_, end)| end != main) {
            self.end_run();
        }
        let new = || (Chain::new(self.shape.size(), self.branch[main].candidate), main);
        let (mut chain, _) = self.run.take().unwrap_or_else(new);
        chain.push(inference, self.branch[at].candidate);
        self.run = Some((chain, at));
    }

    /// A candidate that a true one rules out needs no link of its own.
    fn tell_cause(&mut self, at: usize) {
        match self.branch[at].because {
            Because::Rival(..) => self.tell(premises(self.shape, self.branch, at)[0]),
            _ => self.tell(at),
        }
    }

    /// A lemma may rest on anything before it.
    fn tell_lemma(&mut self, at: usize, step: &'a Step) {
        if self.lemmas.contains(&step) {
            return;
        }
        self.lemmas.push(step);
        (0..at).rev().for_each(|earlier| self.tell_cause(earlier));
        self.end_run();
        let title = step.technique.title();
        let argument = match &step.reason {
            Reason::Chains { form, branches, .. } => {
                format!("{title}. {}", outline(self.shape, *form, branches).replace('\n', "\n  "))
            }
            _ => format!("{title} of {} in {}.", and(digits_of(&step.pattern)), and(step.cells())),
        };
        self.passages.push(format!("{{{argument} {}}}", step.conclusion()));
    }

    fn end_run(&mut self) {
        self.passages.extend(self.run.take().map(|(chain, _)| chain.to_string()));
    }
}

#[cfg(test)]
mod tests;
