//! The order in which the techniques are tried.

use crate::board::{Board, Size};
use crate::budget::Budget;
use crate::patterns::intersections::Base;
use crate::patterns::subsets::Kind;
use crate::patterns::{fish, intersections, singles, subsets, wings};
use crate::{Rating, Step, Stopped, Technique};

/// The searches, with their working memory.
#[derive(Default)]
pub(crate) struct Ladder {}

impl Ladder {
    /// The step that the rating takes, from a board that has no hidden single left. `None` if there
    /// is none, or none that could be within `ceiling`.
    pub fn rated_step<S: Size>(
        &mut self,
        board: &Board<S>,
        ceiling: Rating,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        let rungs = Technique::ALL.iter().copied().filter(|&rung| {
            rung > Technique::HiddenSingle && rung.is_rated() && rung.least_rating() <= ceiling
        });
        self.climb(board, rungs, budget)
    }

    /// The step that an explanation takes. `None` if there is none up to `ceiling`.
    pub fn explained_step<S: Size>(
        &mut self,
        board: &Board<S>,
        ceiling: Technique,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        budget.check()?;
        self.climb(board, Technique::ALL.iter().copied().filter(|&rung| rung <= ceiling), budget)
    }

    fn climb<S: Size>(
        &mut self,
        board: &Board<S>,
        rungs: impl Iterator<Item = Technique>,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        use Technique::*;
        for rung in rungs {
            if rung > HiddenTriple {
                budget.check()?;
            }
            let step = match rung {
                FullHouse => singles::full_house(board),
                HiddenSingle => singles::hidden(board),
                DirectPointing => intersections::find_direct(board, Base::Box),
                DirectClaiming => intersections::find_direct(board, Base::Line),
                DirectHiddenPair => subsets::find_direct(board, 2),
                NakedSingle => singles::naked(board),
                DirectHiddenTriple => subsets::find_direct(board, 3),
                Pointing => intersections::find(board, Base::Box),
                Claiming => intersections::find(board, Base::Line),
                NakedPair => subsets::find(board, Kind::Naked, 2),
                XWing => fish::find(board, 2),
                HiddenPair => subsets::find(board, Kind::Hidden, 2),
                NakedTriple => subsets::find(board, Kind::Naked, 3),
                Swordfish => fish::find(board, 3),
                HiddenTriple => subsets::find(board, Kind::Hidden, 3),
                XyWing if board.is_broken() => return Err(Stopped::Broken),
                XyWing => wings::find(board, 2),
                XyzWing => wings::find(board, 3),
                NakedQuad => subsets::find(board, Kind::Naked, 4),
                Jellyfish => fish::find(board, 4),
                HiddenQuad => subsets::find(board, Kind::Hidden, 4),
                _ => None,
            };
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }
}
