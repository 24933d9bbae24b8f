//! What the questions about a player's grid have in common.

use serde::Serialize;
use techniques::{Mistake, Repertoire};

use crate::player_grid::Setting;
use crate::step_data::as_data;
use crate::tutor::Tutor;
use crate::{AnyPosition, NoAnswer, PlayerGrid, Toolbox};

/// The answer to a question about a [`PlayerGrid`]. It serialises as an object whose `status` is
/// `proceed`, `mistake` or `solved`, beside the fields of its content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Advice<T> {
    /// What the player has written is right, and this is how to go on.
    Proceed(T),
    /// This must be mended first. Wrong entries come before wrong marks.
    Mistake(#[serde(serialize_with = "as_data")] Mistake),
    /// The grid is full, and right.
    Solved,
}

impl<T> Advice<T> {
    /// Goes on from the content, if there is any.
    pub(crate) fn and_then<U>(
        self,
        next: impl FnOnce(T) -> Result<U, NoAnswer>,
    ) -> Result<Advice<U>, NoAnswer> {
        match self {
            Self::Proceed(content) => next(content).map(Advice::Proceed),
            Self::Mistake(mistake) => Ok(Advice::Mistake(mistake)),
            Self::Solved => Ok(Advice::Solved),
        }
    }

    /// Calls `proceed` on a position that has no mistake and is not full.
    pub(crate) fn on(
        position: Result<AnyPosition, Mistake>,
        proceed: impl FnOnce(AnyPosition) -> Result<T, NoAnswer>,
    ) -> Result<Self, NoAnswer> {
        match position {
            Err(mistake) => Ok(Self::Mistake(mistake)),
            Ok(position) if position.is_full() => Ok(Self::Solved),
            Ok(position) => proceed(position).map(Self::Proceed),
        }
    }
}

impl Toolbox {
    /// Solves the givens, checks what the player wrote, and calls `proceed` if that is right.
    pub(crate) fn advise<T>(
        &mut self,
        grid: &PlayerGrid,
        repertoire: Repertoire,
        proceed: impl FnOnce(&mut Tutor, AnyPosition) -> Result<T, NoAnswer>,
    ) -> Result<Advice<T>, NoAnswer> {
        let watch = self.stop.start();
        let solution = match &grid.setting {
            Setting::Classic(givens) => {
                let answer = self.solver.solve(givens);
                self.only_solution(answer)?.values().into()
            }
            Setting::Variant(variant) => self.only_variant_solution(variant)?.values(),
        };
        let mut tutor = self.tutor(repertoire, watch)?;
        Advice::on(grid.position(&solution)?, |position| proceed(&mut tutor, position))
    }
}
