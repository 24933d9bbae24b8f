//! Plain depth-first search, one node at a time, for the start of a puzzle that comes alone.

use crate::block::row_of;
use crate::deferred::Deferred;
use crate::job::{Job, Strategy};
use crate::ledger::Ledger;
use crate::lone::{Lone, State};
use crate::output::Overwritten;
use crate::sweep::{STIR, WARM_UP};
use crate::vector::{Lanes, Square, Vector};

/// After this many second children the tree is likely to be large enough for all the lanes.
const BACKTRACKS: usize = 8;

pub(crate) struct DepthFirst<V> {
    node: Lone<V>,
    /// Second children, the deepest on top.
    stack: Vec<Lone<V>>,
}

impl<V: Square> DepthFirst<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { node: Lone::new(), stack: Vec::new() }
    }

    /// Searches a puzzle to the end, or until its remaining nodes are better left on `deferred`.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        puzzle: usize,
        job: &mut Job<'_>,
        ledger: &mut Ledger,
        deferred: &mut Deferred<impl Vector>,
        overwritten: &mut Overwritten,
    ) {
        self.stack.clear();
        self.node.read(job.lines_from(puzzle));
        job.bans.apply(puzzle, |cell, digits| *self.node.cell(row_of(cell)) &= digits);
        let (mut warm_up, mut backtracks) = (WARM_UP, 0);
        let in_order = job.rules.strategy == Strategy::InOrder;
        loop {
            match self.node.round(std::mem::take(&mut warm_up), STIR) {
                State::Stirring => continue,
                State::Quiet => {
                    self.split(in_order);
                    ledger.splits += 1;
                    continue;
                }
                State::Dead => {}
                State::Solved => {
                    if ledger.enter_one(puzzle)
                        && let Some(cells) = job.cells_mut(puzzle)
                    {
                        overwritten.save(puzzle, cells);
                        self.node.write(cells);
                    }
                    if !ledger.wants(puzzle) {
                        return;
                    }
                }
            }
            if backtracks == BACKTRACKS && !in_order {
                return self.hand_over(puzzle, deferred);
            }
            let Some(node) = self.stack.last().filter(|_| ledger.charge_one(puzzle)) else {
                return;
            };
            self.node = *node;
            self.stack.truncate(self.stack.len() - 1);
            backtracks += 1;
        }
    }

    /// Goes down to the first child.
    #[inline(always)]
    fn split(&mut self, in_order: bool) {
        let choice = if in_order { self.node.first_choice() } else { self.node.choose() };
        let top = self.stack.len();
        self.stack.push(self.node);
        *self.stack[top].cell(choice.row) = choice.others;
        *self.node.cell(choice.row) = choice.digit;
    }

    #[inline(always)]
    fn hand_over<W: Vector>(&mut self, puzzle: usize, deferred: &mut Deferred<W>) {
        for nodes in self.stack.chunks_mut(W::LANES) {
            let block = deferred.push_blank(Lanes::first(nodes.len()));
            for (lane, node) in nodes.iter_mut().enumerate() {
                node.copy_to(block, lane);
                block.set_puzzle(lane, puzzle);
            }
        }
    }
}
