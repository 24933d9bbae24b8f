//! From submissions to marks: copy, build, try each case, and score.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::error::Error;
use crate::marks::{CaseMarks, Marks};
use crate::options::Options;
use crate::problem::Problem;
use crate::results::Check;
use crate::runner::{self, Runner};
use crate::submission::Submission;
use crate::suite::Suite;
use crate::trial::{Examiner, Trial, all_wrong};
use crate::{build, contrast};

impl Suite {
    /// Marks one submission. One that cannot be read, built or started scores 0, with the reason.
    pub fn mark(&self, submission: &Submission, options: &Options) -> Marks {
        let mut marks = Marks {
            suite: self.name.clone(),
            name: submission.name().to_owned(),
            ..Marks::default()
        };
        let trials = self.try_all(submission, options, &mut marks).unwrap_or_else(|problem| {
            let failed = self.checks.iter().map(|c| (c, Trial::failed(c, &problem.summary)));
            let trials = failed.collect();
            marks.problem = Some(problem);
            trials
        });
        let selected = trials.into_iter().filter(|(check, _)| self.selects(check.case.name()));
        let case = |(check, trial): (&Check, _)| {
            CaseMarks::new(check, trial, self.hides(check.case.name()))
        };
        marks.cases = selected.map(case).collect();
        marks.scored(self, options.exact)
    }

    fn try_all(
        &self,
        submission: &Submission,
        options: &Options,
        marks: &mut Marks,
    ) -> Result<Vec<(&Check, Trial)>, Problem> {
        let runner = Runner::new(options)
            .map_err(|error| Problem::ours(format!("cannot make a scratch folder: {error}")))?;
        let program = build::program(submission, self, options, &runner, marks)?;
        let mut examiner = Examiner::new(&runner, program, options);

        let is_selected = |check: &&Check| self.selects(check.case.name());
        let needs_all =
            !options.exact && self.checks.iter().filter(is_selected).any(contrast::is_needed);
        let checks = self.checks.iter().filter(|check| needs_all || is_selected(check));
        let trials = checks.map(|check| Ok((check, examiner.try_case(check)?)));
        let mut trials = trials.collect::<Result<Vec<_>, _>>()?;
        if options.exact {
            for (check, trial) in &mut trials {
                trial.faults =
                    trial.mismatch.iter().flat_map(|why| all_wrong(check, why)).collect();
            }
        } else {
            contrast::judge(&mut trials);
            marks.notes.extend(contrast::doubt(&trials).map(str::to_owned));
        }
        Ok(trials)
    }

    /// Marks `jobs` submissions at a time. `finished` is called as each is done, and `take` gets
    /// the marks in the order of the submissions.
    ///
    /// # Errors
    /// If the wrapper of `options` does not work, or `take` fails. Either stops the marking.
    pub fn mark_all<E: From<Error>>(
        &self,
        submissions: &[Submission],
        options: &Options,
        jobs: NonZeroUsize,
        mut finished: impl FnMut(&Marks),
        mut take: impl FnMut(Marks) -> Result<(), E>,
    ) -> Result<(), E> {
        runner::check_wrap(options)?;
        let next = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..jobs.get().min(submissions.len()) {
                let sender = sender.clone();
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(submission) = submissions.get(index) else { break };
                        if sender.send((index, self.mark(submission, options))).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (index, marks) in receiver {
                finished(&marks);
                waiting.insert(index, marks);
                while let Some(marks) = waiting.remove(&due) {
                    take(marks)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }
}
