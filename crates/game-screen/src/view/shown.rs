//! What the view reads.

use gameplay::{Session, Streak};
use grid::{DigitSet, Shape};

use super::Viewport;
use crate::action::Prefix;
use crate::dialog::Dialog;
use crate::folder::Folder;

/// The state of the screen for one frame.
pub struct Shown<'a> {
    pub session: &'a Session<Folder>,
    pub dialog: &'a Option<Dialog>,
    pub scroll: usize,
    pub prefix: Option<Prefix>,
    pub viewport: Viewport,
    pub follows_hint: bool,
    pub streak: Option<Streak>,
}

impl Shown<'_> {
    /// The digits of the game, or those of 9×9 if there is none.
    pub fn digits(&self) -> DigitSet {
        let play = self.session.play();
        play.map_or(Shape::CLASSIC.digits(), |play| play.game().board().rules().digits())
    }
}
