//! Why the next step is what it is.

use grid::{Digit, House};

use super::Search;
use crate::classroom::Position;

/// What the search finds in the next missing cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The cell.
    pub position: Position,
    /// What becomes of each value, from 1 to the first that fits. If none does, the step is a pop.
    pub trials: Vec<Trial>,
}

/// What becomes of one value in an [`Attempt`]. The row is looked at first, then the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It is passed over: the search is back in this cell, and has popped it or a higher one.
    Tried,
    /// The row has it, in this cell.
    InRow(Position),
    /// The column has it, in this cell.
    InColumn(Position),
    /// The block has it, in this cell.
    InBlock(Position),
    /// It is pushed.
    Fits,
}

impl Search {
    /// The values that the next [`step`](Self::step) tries, unless no cell is missing.
    ///
    /// ```
    /// use solver::classroom::{Position, Search, Trial};
    ///
    /// let search = Search::new(&"1..4.4.......1.3".parse::<solver::Puzzle>()?.into());
    /// let corner = Position { row: 0, column: 0 };
    /// assert_eq!(search.attempt().unwrap().trials, [Trial::InRow(corner), Trial::Fits]);
    /// # Ok::<(), solver::PuzzleError>(())
    /// ```
    pub fn attempt(&self) -> Option<Attempt> {
        let gap = *self.gaps.get(self.stack.len())?;
        let (puzzle, shape) = (self.puzzle(), self.start.givens().shape());
        let blocked_in = |house, digit: Digit| {
            let mut cells = shape.cells_of(house).map(Position::from);
            let holder =
                cells.find(|at| puzzle.numbers()[(at.row, at.column)] == i32::from(digit.get()));
            holder.map(match house {
                House::Row(_) => Trial::InRow,
                House::Column(_) => Trial::InColumn,
                House::Box(_) => Trial::InBlock,
            })
        };
        let trial = |digit| match self.untried.contains(digit) {
            true => {
                let mut houses = shape.houses_of(gap.cell).into_iter();
                houses.find_map(|house| blocked_in(house, digit)).unwrap_or(Trial::Fits)
            }
            false => Trial::Tried,
        };
        let last = self.choices(gap).iter().next();
        let digits = self.digits.iter().take_while(|&digit| last.is_none_or(|last| digit <= last));
        Some(Attempt { position: gap.cell.into(), trials: digits.map(trial).collect() })
    }
}

#[cfg(test)]
mod tests {
    use grid::Puzzle;
    use reference_solver::Random;

    use super::*;
    use crate::classroom::Step;

    #[test]
    fn each_attempt_accounts_for_its_step() {
        let puzzle = Puzzle::from_values(Random::new(3).puzzle(9, 30)).unwrap();
        let (mut search, mut popped, mut pops) = (Search::new(&puzzle.into()), 0, 0);
        while let Some(Attempt { position, trials }) = search.attempt().filter(|_| pops < 100) {
            let numbers = search.puzzle().numbers().clone();
            for (value, trial) in (1..).zip(&trials) {
                let (at, is_peer) = match *trial {
                    Trial::InRow(at) => (at, at.row == position.row),
                    Trial::InColumn(at) => (at, at.column == position.column),
                    Trial::InBlock(at) => {
                        (at, (at.row / 3, at.column / 3) == (position.row / 3, position.column / 3))
                    }
                    Trial::Tried | Trial::Fits => {
                        assert_eq!(*trial == Trial::Tried, value <= popped);
                        continue;
                    }
                };
                assert!(is_peer && numbers[(at.row, at.column)] == value);
            }
            let pushed = (trials.last() == Some(&Trial::Fits)).then_some(trials.len() as i32);
            match search.step().unwrap() {
                Step::Push(it) => {
                    assert_eq!((it.position(), Some(it.value())), (position, pushed));
                    popped = 0;
                }
                Step::Pop(it) => {
                    assert_eq!((pushed, trials.len()), (None, 9));
                    (popped, pops) = (it.value(), pops + 1);
                }
            }
        }
        assert!(pops > 10);
    }
}
