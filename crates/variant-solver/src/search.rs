//! A round of the search: it takes a vector of nodes off the pile, sweeps them, and puts back those
//! that live, split in two if the sweep did little.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rules::Grid;

use crate::branching::{Brancher, Choice};
use crate::cells::Mask;
use crate::lanes::{Bits, Lanes, lanes_in};
use crate::model::Model;
use crate::pile::Pile;
use crate::sweep::Board;

/// So many rounds pass between two looks at the limits.
const ROUNDS_AT_A_TIME: usize = 64;
/// A node is split once a sweep removes no more candidates than this. Its halves catch up.
const LITTLE_PROGRESS: u16 = 8;
/// The same while half of the lanes are idle, so that a split costs nothing.
const WITH_IDLE_LANES: u16 = 100;

/// The solutions that a search has found.
#[derive(Debug)]
pub(crate) struct FoundSolutions {
    pub count: u64,
    pub grids: Vec<Grid>,
    most_grids: usize,
    enough: u64,
}

impl FoundSolutions {
    pub fn new(most_grids: usize, enough: u64) -> Self {
        Self { count: 0, grids: Vec::new(), most_grids, enough }
    }

    pub fn is_enough(&self) -> bool {
        self.count >= self.enough
    }

    /// How many more solutions are wanted.
    pub fn lack(&self) -> u64 {
        self.enough.saturating_sub(self.count)
    }

    /// An empty one that wants what this one lacks.
    pub fn empty_like(&self) -> Self {
        Self::new(self.most_grids - self.grids.len(), self.lack())
    }

    pub fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.grids.extend(other.grids.into_iter().take(self.most_grids - self.grids.len()));
    }

    #[inline(always)]
    fn gather<S: Simd>(&mut self, cells: &[Lanes<S>], solved: u64) {
        self.count += u64::from(solved.count_ones());
        for lane in lanes_in(solved).take(self.most_grids - self.grids.len()) {
            let values: Vec<u8> = cells.iter().map(|cell| cell[lane].ilog2() as u8 + 1).collect();
            self.grids.push(Grid::from_values(&values).expect("the cells make a grid"));
        }
    }
}

/// A search that drops nodes at random to stay one vector wide. Each node that it keeps stands for
/// those that it dropped, and so it tells how long the whole search would take.
#[derive(Debug)]
pub(crate) struct Sample {
    random: fastrand::Rng,
    /// How many nodes of the whole search each of its own stands for.
    scale: f32,
    pub estimated_rounds: f32,
    /// For each of the model's bounds, how many nodes it has changed or ended.
    pub hits: Vec<u32>,
    pub nodes: u32,
}

impl Sample {
    pub fn new(seed: u64, model: &Model) -> Self {
        let (random, hits) = (fastrand::Rng::with_seed(seed), vec![0; model.bounds.len()]);
        Self { random, scale: 1.0, estimated_rounds: 0.0, hits, nodes: 0 }
    }

    /// Clears bits at random until a vector holds the rest.
    fn thin(&mut self, chosen: &mut [u64; 2], width: usize) {
        let count = (chosen[0].count_ones() + chosen[1].count_ones()) as usize;
        let mut surplus = count.saturating_sub(width);
        while surplus > 0 {
            let (side, bit) =
                (&mut chosen[self.random.usize(..2)], 1 << self.random.usize(..width));
            surplus -= usize::from(*side & bit != 0);
            *side &= !bit;
        }
        // A nearly empty grid has more nodes than a float can count.
        self.scale = (self.scale * count.max(width) as f32 / width as f32).min(1e30);
        self.estimated_rounds += self.scale * count.min(width) as f32 / width as f32;
        self.nodes += count.min(width) as u32;
    }
}

/// A node is the digits left in each cell, their number before its next sweep, and the [`Choice`]
/// that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The instructions that it runs on.
    level: Level,
    pile: Pile,
    pub brancher: Brancher,
}

impl Search {
    pub fn new(root: &[Mask], brancher: Brancher) -> Self {
        Self {
            level: Level::new(),
            pile: Pile::new(&[root, &[u16::MAX, Choice::NONE.0]].concat()),
            brancher,
        }
    }

    pub fn is_done(&self) -> bool {
        self.pile.len() == 0
    }

    pub fn can_share(&self) -> bool {
        self.pile.len() > 1
    }

    /// Takes out one node in so many, as a search of their own.
    pub fn part(&mut self, one_in: usize) -> Self {
        Self { level: self.level, pile: self.pile.deal(one_in), brancher: self.brancher.clone() }
    }

    /// Takes back a part, and goes on with what that has learnt.
    pub fn absorb(&mut self, part: &Self) {
        self.pile.append(&part.pile);
        self.brancher.clone_from(&part.brancher);
    }

    /// Goes on for a moment, or until it has enough solutions. Says how many rounds that took.
    pub fn run(&mut self, model: &Model, solutions: &mut FoundSolutions) -> usize {
        self.rounds(model, solutions, None)
    }

    /// The same as a sample.
    pub fn sample(&mut self, model: &Model, sample: &mut Sample) -> usize {
        self.rounds(model, &mut FoundSolutions::new(0, u64::MAX), Some(sample))
    }

    fn rounds(
        &mut self,
        model: &Model,
        solutions: &mut FoundSolutions,
        mut sample: Option<&mut Sample>,
    ) -> usize {
        dispatch!(self.level, simd => {
            let (mut board, mut rounds) = (Board::new(simd), 0);
            while rounds < ROUNDS_AT_A_TIME && !self.is_done() && !solutions.is_enough() {
                self.round(&mut board, model, solutions, sample.as_deref_mut());
                rounds += 1;
            }
            rounds
        })
    }

    #[inline(always)]
    fn round<S: Simd>(
        &mut self,
        board: &mut Board<S>,
        model: &Model,
        solutions: &mut FoundSolutions,
        mut sample: Option<&mut Sample>,
    ) {
        let (zero, cell_count) = (board.zero(), model.start.len());
        let mut notes = [zero; 2];
        let count = self.pile.pop_lanes(zero.token(), [&mut board.cells[..cell_count], &mut notes]);
        let [before, last_choice] = notes;
        let in_use = (1u64 << count) - 1;
        let hits = sample.as_mut().map(|sample| &mut sample.hits[..]);
        let alive = board.sweep(model, in_use, hits);
        for lane in lanes_in(in_use & !alive) {
            self.brancher.blame(Choice(last_choice[lane]));
        }

        let split = self.brancher.choose(board, model);
        let is_full = split.digit.is_zero();
        let solved = (is_full & before.simd_eq(split.candidates)).to_bitmask() & alive;
        solutions.gather::<S>(&board.cells[..cell_count], solved);

        // Whatever the root can still lose, every node loses too, so it is swept to the end.
        let little = if 2 * count <= Lanes::<S>::LEN { WITH_IDLE_LANES } else { LITTLE_PROGRESS };
        let calm = zero.filled(little).only_if(last_choice.simd_ne(Choice::NONE.0));
        let splits = (before - split.candidates).simd_le(calm) & !is_full;
        let mut chosen = [alive & splits.to_bitmask(), alive & !solved];
        if let Some(sample) = sample {
            sample.thin(&mut chosen, Lanes::<S>::LEN);
        }
        let cell = splits.select(split.cell, !zero);
        let notes = [
            split.candidates - zero.filled(1).only_if(splits),
            splits.select(split.choice(), last_choice),
        ];
        self.pile.push_lanes::<S>(chosen, &board.cells[..cell_count], notes, [cell, split.digit]);
    }
}

/// Sweeps the start of a model until nothing changes.
pub(crate) fn settle(model: &mut Model) {
    dispatch!(Level::new(), simd => {
        let mut board = Board::new(simd);
        for (cell, &left) in board.cells.iter_mut().zip(&model.start) {
            *cell = cell.filled(left);
        }
        let mut has_changed = true;
        while has_changed {
            if board.sweep(model, 1, None) == 0 {
                return model.rule_out_all();
            }
            has_changed = false;
            for (left, cell) in model.start.iter_mut().zip(&board.cells) {
                has_changed |= std::mem::replace(left, cell[0]) != cell[0];
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use reference_variants::{KINDS, Maker, solutions};

    use super::*;
    use crate::branching::STYLES;

    fn levels() -> Vec<Level> {
        #[cfg(target_arch = "x86_64")]
        let middle = Level::new().as_avx2().map(Level::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        let middle = None;
        [Level::baseline(), Level::new()].into_iter().chain(middle).collect()
    }

    #[test]
    fn every_width_of_vector_and_every_style_finds_the_same_solutions() {
        let mut maker = Maker::new(1);
        for (&kind, style) in KINDS.iter().zip(STYLES.into_iter().cycle()) {
            let (mut variant, solution) = maker.solved(6, &[kind, "cage"]);
            maker.give(&mut variant, &solution, 10);
            let (model, expected) = (Model::new(&variant), solutions(&variant, usize::MAX));
            for level in levels() {
                let mut search =
                    Search { level, ..Search::new(&model.start, Brancher::new(&model, style)) };
                let mut solutions = FoundSolutions::new(usize::MAX, u64::MAX);
                while !search.is_done() {
                    search.run(&model, &mut solutions);
                }
                solutions.grids.sort();
                assert!(
                    solutions.grids.iter().map(Grid::values).eq(expected.clone()),
                    "{variant:?}"
                );
            }
        }
    }
}
