//! Quick signs that a 9×9 puzzle is near the top of the scale, where a rating takes up to seconds.

use grid::Shape;

use crate::dig::Draft;

const ALL_DIGITS: u16 = 0x1FF;

const ROUNDS: u32 = 8;

/// The candidates of each cell of a 9×9 grid.
type Candidates = [u16; 81];

pub(crate) struct Toughness {
    houses: Vec<[u8; 9]>,
    peers: Vec<[u8; 20]>,
}

impl Toughness {
    pub(crate) fn new() -> Self {
        fn positions<const N: usize>(mut cells: impl Iterator<Item = grid::Cell>) -> [u8; N] {
            [(); N].map(|()| cells.next().map_or(0, |cell| Shape::CLASSIC.index_of(cell) as u8))
        }
        let shape = Shape::CLASSIC;
        Self {
            houses: shape.houses().map(|house| positions(shape.cells_of(house))).collect(),
            peers: shape.cells().map(|cell| positions(shape.peers(cell))).collect(),
        }
    }

    /// Each round takes out every wrong candidate that leads to a contradiction by singles, which is
    /// all that dynamic forcing chains can do. This is the sum of those left in each round,
    /// before and after the singles that it opens.
    pub(crate) fn of(&self, draft: &Draft) -> u32 {
        let mut grid = [ALL_DIGITS; 81];
        let givens = (0..).zip(&draft.values).filter(|&(_, &value)| value != 0);
        let mut pending: Vec<(u8, u16)> =
            givens.map(|(cell, value)| (cell, 1 << (value - 1))).collect();
        self.follow(&mut grid, &mut pending);
        let mut sum = 0;
        for rounds_left in (1..=ROUNDS).rev() {
            let before = grid;
            for ((cell, left), right) in (0..).zip(&mut grid).zip(&draft.solution) {
                let wrong = *left & !(1 << (right - 1));
                for digit in (0..9).map(|index| 1 << index).filter(|digit| wrong & digit != 0) {
                    pending.clear();
                    pending.push((cell, digit));
                    if self.follow(&mut { before }, &mut pending).is_none() {
                        *left ^= digit;
                    }
                }
            }
            sum += wrong_candidates(&grid);
            pending.clear();
            pending.extend((0..).zip(grid).filter(|(_, left)| left.is_power_of_two()));
            self.follow(&mut grid, &mut pending);
            let wrong = wrong_candidates(&grid);
            if wrong == 0 || grid == before {
                return sum + wrong * (2 * rounds_left - 1);
            }
            sum += wrong;
        }
        sum
    }

    /// Places the pending digits and every single that follows, unless that ends in a contradiction.
    fn follow(&self, grid: &mut Candidates, pending: &mut Vec<(u8, u16)>) -> Option<()> {
        while !pending.is_empty() {
            while let Some((cell, digit)) = pending.pop() {
                let cell = usize::from(cell);
                (grid[cell] & digit != 0).then_some(())?;
                grid[cell] = digit;
                for peer in self.peers[cell] {
                    let left = &mut grid[usize::from(peer)];
                    if *left & digit != 0 {
                        *left ^= digit;
                        if *left & left.wrapping_sub(1) == 0 {
                            pending.push((peer, *left));
                        }
                    }
                }
            }
            for house in &self.houses {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for left in house.map(|cell| grid[usize::from(cell)]) {
                    (once, twice) = (once | left, twice | once & left);
                    placed |= if left & left.wrapping_sub(1) == 0 { left } else { 0 };
                }
                (once == ALL_DIGITS).then_some(())?;
                let hidden = once & !twice & !placed;
                if hidden != 0 {
                    let lowest = hidden & hidden.wrapping_neg();
                    let place = house.iter().find(|&&cell| grid[usize::from(cell)] & lowest != 0);
                    pending.extend(place.map(|&cell| (cell, lowest)));
                }
            }
        }
        Some(())
    }
}

/// The clues that follow another in the same line of the same box. The hardest puzzles have hardly
/// any, since clues that are spread out leave the fewest locked candidates.
pub(crate) fn crowding(draft: &Draft) -> u32 {
    let extra = |first: usize, step: usize| {
        let clues = (0..3).map(|at| u32::from(draft.values[first + at * step] != 0));
        clues.sum::<u32>().saturating_sub(1)
    };
    (0..27).map(|third| extra(third * 3, 1) + extra(third / 9 * 27 + third % 9, 9)).sum()
}

fn wrong_candidates(grid: &Candidates) -> u32 {
    grid.iter().map(|left| left.count_ones() - 1).sum()
}
