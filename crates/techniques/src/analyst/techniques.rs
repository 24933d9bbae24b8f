//! Which techniques a solve uses, found without wording its steps.

use grid::Puzzle;

use super::Analyst;
use crate::board::{Board, with_size};
use crate::patterns::singles;
use crate::{Position, Repertoire, Stopped, Technique, TechniqueSet};

impl Analyst {
    /// The techniques on the path that [`steps`](Self::steps) takes through a puzzle. A path that
    /// gets stuck ends with [`Technique::Trial`]. A type of unique rectangle also counts as
    /// [`Technique::UniqueRectangle`].
    pub fn techniques(&mut self, puzzle: &Puzzle) -> Result<TechniqueSet, Stopped> {
        self.techniques_up_to(puzzle, Technique::Trial)
    }

    /// As [`techniques`](Self::techniques), but the path ends at the first step that is harder than
    /// `ceiling`. The set then holds that step's technique, or [`Technique::Trial`] in its stead.
    pub fn techniques_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Technique,
    ) -> Result<TechniqueSet, Stopped> {
        let rungs = self.repertoire.for_solving().up_to(ceiling);
        if self.repertoire != Repertoire::STANDARD {
            return self.techniques_from(Position::new(puzzle), rungs);
        }
        with_size!(puzzle.shape(), |size| {
            let mut board = Board::of_puzzle(size, puzzle)?;
            let mut used = TechniqueSet::default();
            self.budget.check()?;
            while !board.is_full() {
                // Once both kinds of single are in the set, their order no longer matters.
                if used.contains(Technique::FullHouse) && used.contains(Technique::HiddenSingle) {
                    singles::place_all_hidden_in_any_order(&mut board);
                    if board.is_full() {
                        break;
                    }
                }
                let Some(step) = self.ladder.explained_step(&board, rungs.clone(), &self.budget)?
                else {
                    used.insert(Technique::Trial);
                    break;
                };
                used.insert(step.technique);
                if step.technique > ceiling {
                    break;
                }
                board.apply(&step);
            }
            Ok(used)
        })
    }

    /// Whether `technique` is the hardest on the path that [`steps`](Self::steps) takes through a
    /// puzzle. It gives up as soon as a harder one would be needed.
    pub fn peaks_at(&mut self, puzzle: &Puzzle, technique: Technique) -> Result<bool, Stopped> {
        let used = self.techniques_up_to(puzzle, technique)?;
        Ok(self.repertoire.hardest(used).is_some_and(|hardest| technique.includes(hardest)))
    }

    fn techniques_from(
        &mut self,
        mut position: Position,
        rungs: impl Iterator<Item = Technique> + Clone,
    ) -> Result<TechniqueSet, Stopped> {
        let mut used = TechniqueSet::default();
        while let Some(step) = self.simplest_step(&position, rungs.clone())? {
            used.insert(step.technique);
            if Technique::UniqueRectangle.includes(step.technique) {
                used.insert(Technique::UniqueRectangle);
            }
            position.apply(&step);
        }
        if !position.digits().is_full() {
            used.insert(Technique::Trial);
        }
        Ok(used)
    }
}
