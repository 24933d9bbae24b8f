//! How one submission did, and the sums that give its score.

use std::collections::BTreeSet;

use crate::diff;
use crate::form::Slip;
use crate::problem::Problem;
use crate::results::{Check, Fault};
use crate::suite::{Requirement, Suite};
use crate::text::{excerpt, first_lines, last_lines, printable, same_but_for_space};
use crate::trial::Trial;

/// The lines of stderr that are kept from each end.
const STDERR_LINES: usize = 6;
/// The lines of stdin, and of each file, that are shown.
const INPUT_LINES: usize = 40;

/// How one submission did.
#[derive(Debug, Default)]
pub struct Marks {
    pub(crate) suite: String,
    pub(crate) name: String,
    pub(crate) language: Option<&'static str>,
    /// Why it could not be run at all.
    pub(crate) problem: Option<Problem>,
    /// What was left out or chosen on the way to a program.
    pub(crate) notes: Vec<String>,
    pub(crate) cases: Vec<CaseMarks>,
    pub(crate) requirements: Vec<RequirementMarks>,
    /// The points out of 100 that go to form.
    pub(crate) form_weight: f64,
    /// Each slip that is charged, with the cases that show it.
    pub(crate) slips: Vec<(Slip, Vec<usize>)>,
}

#[derive(Debug)]
pub(crate) struct CaseMarks {
    pub name: String,
    pub hidden: bool,
    /// There is none if it is right to the byte.
    pub failure: Option<Failure>,
}

#[derive(Debug)]
pub(crate) struct Failure {
    /// What the case checks.
    pub about: String,
    /// Its arguments, stdin and files, each with a label.
    pub input: Vec<(String, String)>,
    /// Why it fails to the byte.
    pub mismatch: String,
    /// Its wrong results, the likely cause first.
    pub faults: Vec<Fault>,
    pub slips: Vec<Slip>,
    pub diff: Option<String>,
    pub only_space: bool,
    pub stderr_start: Option<String>,
    pub stderr_end: Option<String>,
}

#[derive(Debug)]
pub(crate) struct RequirementMarks {
    pub name: String,
    pub points: f64,
    pub most: f64,
    pub cases: usize,
    /// Each case that fails it, with the first wrong result that it asks for.
    pub failed: Vec<(usize, Fault)>,
}

impl CaseMarks {
    pub fn new(check: &Check, trial: Trial, hidden: bool) -> Self {
        let Trial { stdout, stderr, expected, mismatch, mut faults, slips } = trial;
        faults.sort_by_key(|fault| fault.kind);
        let differs = stdout != expected;
        let end = |cut: fn(&[u8], usize) -> String| {
            (!stderr.is_empty()).then(|| cut(&stderr, STDERR_LINES))
        };
        let mismatch = mismatch.or_else(|| faults.first().map(|fault| fault.reason.clone()));
        let failure = mismatch.map(|mismatch| Failure {
            about: check.case.about().to_owned(),
            input: input(check),
            mismatch,
            faults,
            slips,
            diff: differs.then(|| diff::visible(&expected, &stdout)),
            only_space: differs && same_but_for_space(&expected, &stdout),
            stderr_start: end(first_lines),
            stderr_end: end(last_lines),
        });
        Self { name: check.case.name().to_owned(), hidden, failure }
    }
}

impl Failure {
    /// The first wrong result, or else the slip.
    pub fn reason(&self) -> &str {
        let fault = self.faults.first().map(|fault| &*fault.reason);
        fault.or(self.slips.first().map(|slip| slip.reason())).unwrap_or(&self.mismatch)
    }
}

fn input(check: &Check) -> Vec<(String, String)> {
    let args = check.case.args().iter().map(|arg| crate::text::quoted(arg));
    let args = crate::text::joined(args, " ");
    let streams = [("arguments".to_owned(), args.as_bytes()), ("stdin".into(), check.case.stdin())];
    let files = check.case.files().iter().map(|(name, bytes)| (printable(name), &bytes[..]));
    let given = streams.into_iter().filter(|(_, bytes)| !bytes.is_empty()).chain(files);
    given.map(|(label, bytes)| (label, excerpt(bytes, INPUT_LINES))).collect()
}

impl Marks {
    /// Works out the points from the cases.
    pub(crate) fn scored(mut self, suite: &Suite, exact: bool) -> Self {
        let cases = &self.cases;
        let members = |requirement: &Requirement| -> Vec<usize> {
            (0..cases.len()).filter(|&index| requirement.has(&cases[index].name)).collect()
        };
        let requirements = suite.rubric.requirements.iter().map(|r| (r, members(r)));
        let requirements: Vec<_> = requirements.filter(|(_, cases)| !cases.is_empty()).collect();
        // Optional cases count when they are all that is marked.
        let all_optional = requirements.iter().all(|(requirement, _)| requirement.weight == 0.0);
        let weight =
            |requirement: &Requirement| if all_optional { 1.0 } else { requirement.weight };
        let total: f64 = requirements.iter().map(|(requirement, _)| weight(requirement)).sum();
        self.form_weight = if exact { 0.0 } else { suite.rubric.form };

        let mut counted = BTreeSet::new();
        for (requirement, members) in requirements {
            let fault = |&index: &usize| {
                let mut faults = cases[index].failure.as_ref()?.faults.iter();
                Some((index, faults.find(|fault| requirement.asks_for(fault.kind))?.clone()))
            };
            let failed: Vec<_> = members.iter().filter_map(fault).collect();
            let credit = if failed.is_empty() { 1.0 } else { suite.rubric.partial_credit / 100.0 };
            let share = credit * (members.len() - failed.len()) as f64 / members.len() as f64;
            let most = (100.0 - self.form_weight) * weight(requirement) / total;
            counted.extend(members.iter().copied().filter(|_| weight(requirement) > 0.0));
            let (name, cases) = (requirement.name.clone(), members.len());
            self.requirements.push(RequirementMarks {
                name,
                points: most * share,
                most,
                cases,
                failed,
            });
        }

        // A wrong result changes the text too, and is not charged a second time for that. One that
        // no requirement asks for is charged here.
        let failed = self.requirements.iter().filter(|r| r.most > 0.0).flat_map(|r| &r.failed);
        let (failed, charged): (BTreeSet<_>, BTreeSet<_>) =
            failed.map(|(case, fault)| (*case, fault.kind)).unzip();
        for slip in Slip::ALL {
            let shows = |index: &usize| {
                cases[*index].failure.as_ref().is_some_and(|failure| {
                    failure.slips.contains(&slip)
                        && !failed.contains(index)
                        && !failure.faults.iter().any(|fault| charged.contains(&fault.kind))
                })
            };
            let showing: Vec<usize> = counted.iter().copied().filter(shows).collect();
            let is_covered = slip == Slip::Space && !self.slips.is_empty();
            if !showing.is_empty() && !is_covered {
                self.slips.push((slip, showing));
            }
        }
        self
    }

    /// The points for form. They are in proportion to the results, so form alone earns nothing.
    pub(crate) fn form_points(&self) -> f64 {
        let results: f64 = self.requirements.iter().map(|requirement| requirement.points).sum();
        let lost: f64 = self.slips.iter().map(|(slip, _)| slip.cost()).sum();
        self.form_weight * results / (100.0 - self.form_weight) * (1.0 - lost).max(0.0)
    }

    /// The name of the submission.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The score out of 100, rounded down.
    pub fn percent(&self) -> u8 {
        let results: f64 = self.requirements.iter().map(|requirement| requirement.points).sum();
        // Shares such as thirds must not add up to just under a whole number.
        (results + self.form_points() + 1e-9) as u8
    }

    /// How many cases are right to the byte.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.failure.is_none()).count()
    }

    /// How many cases were marked.
    pub fn total(&self) -> usize {
        self.cases.len()
    }

    /// What this machine lacked to mark it, such as a compiler. Its 0 is then not the student's.
    pub fn obstacle(&self) -> Option<&str> {
        self.problem.as_ref().filter(|problem| problem.is_ours).map(|problem| &*problem.summary)
    }
}
