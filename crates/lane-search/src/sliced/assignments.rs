//! Which puzzle each slot works on, the nodes that it has put off, and what it takes up next.

use super::shelf::Shelf;
use super::slab::{Record, Slab};
use super::slots::{MOST, Slots};
use crate::ledger::Ledger;
use crate::vector::Vector;

pub(super) struct Assignments {
    puzzles: [u16; MOST],
    /// A stack for each slot: all the bottoms, then the records above those, and so on.
    stacks: Vec<[Record; MOST]>,
    heights: [u16; MOST],
    /// Nodes that any idle slot may take.
    pub(super) waiting: Shelf,
}

impl Assignments {
    pub(super) fn new() -> Self {
        Self {
            puzzles: [0; MOST],
            stacks: Vec::new(),
            heights: [0; MOST],
            waiting: Shelf::default(),
        }
    }

    #[inline(always)]
    pub(super) fn puzzle(&self, slot: usize) -> usize {
        self.puzzles[slot % MOST].into()
    }

    /// The slots that have put something off.
    #[inline(always)]
    pub(super) fn stacked<V: Vector>(&self) -> Slots {
        Slots::with_any::<V>(&self.heights)
    }

    /// Puts off the records in some slots.
    #[inline(always)]
    pub(super) fn push<V: Vector>(&mut self, records: &Slab<V>, slots: Slots) {
        let highest = usize::from(self.heights.iter().copied().fold(0, u16::max));
        if highest == self.stacks.len() {
            self.grow();
        }
        let (stacks, heights) = (&mut self.stacks[..], &mut self.heights);
        slots.for_each(|slot| {
            let height = &mut heights[slot % MOST];
            *height += 1;
            records.get_record(slot, &mut stacks[usize::from(*height - 1)][slot % MOST]);
        });
    }

    #[cold]
    fn grow(&mut self) {
        self.stacks.push([Record::default(); MOST]);
    }

    /// Forgets what a slot has put off.
    #[inline(always)]
    pub(super) fn clear(&mut self, slot: usize) {
        self.heights[slot % MOST] = 0;
    }

    /// Gives [stacked](Self::stacked) slots their newest records. Returns the slots whose puzzles
    /// had a use and the credit for them.
    #[inline(always)]
    pub(super) fn pop<V: Vector>(
        &mut self,
        records: &mut Slab<V>,
        slots: Slots,
        ledger: &mut Ledger,
    ) -> Slots {
        let (stacks, heights, puzzles) = (&self.stacks[..], &mut self.heights, &self.puzzles);
        slots.keep(|slot| {
            let (height, puzzle) = (&mut heights[slot % MOST], puzzles[slot % MOST].into());
            let goes_on = ledger.wants(puzzle) && ledger.charge_one(puzzle);
            records.set_record(slot, &stacks[usize::from(*height - 1)][slot % MOST]);
            *height = if goes_on { *height - 1 } else { 0 };
            goes_on
        })
    }

    /// Makes up to `count` nodes wait, from the bottoms of the stacks, where the trees are largest.
    /// No puzzle is lent more than a few slots, since one with many solutions would waste them.
    #[inline(always)]
    pub(super) fn lend<V: Vector>(&mut self, count: usize, ledger: &mut Ledger) {
        self.stacked::<V>().for_each(|slot| {
            let puzzle = self.puzzle(slot);
            let lent = &mut ledger.accounts[puzzle].lent;
            if self.waiting.len() < count && (*lent as usize) < Slab::<V>::SLOTS / 16 {
                *lent += 1;
                self.heights[slot] -= 1;
                *self.waiting.push(puzzle) = self.stacks[0][slot];
                self.stacks[0][slot] = self.stacks[usize::from(self.heights[slot])][slot];
            }
        });
    }

    /// Gives waiting nodes to some slots with empty stacks, and returns those that got one.
    #[inline(always)]
    pub(super) fn seat<V: Vector>(&mut self, records: &mut Slab<V>, slots: Slots) -> Slots {
        slots.keep(|slot| {
            let Some((puzzle, record)) = self.waiting.pop() else { return false };
            records.set_record(slot, record);
            self.puzzles[slot % MOST] = puzzle as u16;
            true
        })
    }

    /// Makes every node wait: the `busy` ones of `records`, and then the stacks from their tops down.
    /// Whoever takes them over can then go on depth first, with many puzzles side by side.
    #[inline(always)]
    pub(super) fn unseat<V: Vector>(&mut self, records: &Slab<V>, busy: Slots) {
        busy.for_each(|slot| records.get_record(slot, self.waiting.push(self.puzzle(slot))));
        let mut stacked = self.stacked::<V>();
        while !stacked.is_empty() {
            stacked = stacked.keep(|slot| {
                self.heights[slot] -= 1;
                let height = usize::from(self.heights[slot]);
                *self.waiting.push(self.puzzle(slot)) = self.stacks[height][slot];
                height > 0
            });
        }
    }
}
