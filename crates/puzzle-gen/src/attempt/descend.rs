//! Makes an easy puzzle harder, a clue at a time.

use super::Searcher;
use crate::dig::{Draft, Job};
use crate::error::Cancelled;
use crate::judge::Fit;
use crate::plan::fewest_clues;

impl Searcher {
    /// Takes out each clue that leaves the puzzle no harder than the target, until it fits.
    pub(super) fn descend(&mut self) -> Result<Option<Draft>, Cancelled> {
        let job = self.fresh_job();
        let (full, order, few_enough) = (job.draft.clone(), job.order.clone(), job.floor + 1);
        let mut draft = self.dig([job])?.remove(0);
        let mut fit = self.fit(&draft)?;
        if matches!(fit, Fit::TooHard(_)) {
            (draft, fit) = (full, Fit::TooEasy(0));
        }
        let floor = fewest_clues(self.plan.shape);
        for orbit in order {
            let is_done = fit == Fit::Fits && draft.clues() <= few_enough;
            if is_done || self.judge.cost.work >= self.plan.attempt_work {
                break;
            }
            if !draft.has(orbit) {
                continue;
            }
            let next =
                self.dig([Job { draft: draft.clone(), order: vec![orbit], floor }])?.remove(0);
            if !next.has(orbit) {
                match self.fit(&next)? {
                    Fit::TooHard(_) => {}
                    nearer => (draft, fit) = (next, nearer),
                }
            }
        }
        Ok((fit == Fit::Fits).then_some(draft))
    }
}
