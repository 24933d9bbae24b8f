//! The steps of a search in a slab: how puzzles enter, what becomes of nodes, and when it ends.

use super::assignments::Assignments;
use super::shelf::Shelf;
use super::slab::{PLANES, Slab, WORDS};
use super::slots::{MOST, Slots};
use super::sweep::Standing;
use super::sweep::Sweep::{self, Full, Light, Tight};
use super::{node, split, text};
use crate::ban::Bans;
use crate::deferred::Deferred;
use crate::job::{Job, Strategy};
use crate::ledger::Ledger;
use crate::vector::{Lanes, Vector, apart};

/// The sweeps of a new puzzle, which solve many easy ones.
const FIRST_SWEEPS: &[Sweep] = &[Light, Light, Light, Full, Light];
/// The sweeps that follow for as long as more than one root in [`STIRRING`] still fills cells.
const MORE_SWEEPS: &[Sweep] = &[Light, Full];
const STIRRING: usize = 8;
/// The sweeps after a split. Fewer make the trees larger, and more are spent on dead nodes.
const FAR_REACHING_SWEEPS: &[Sweep] = &[Tight, Full, Tight, Light];
const IN_ORDER_SWEEPS: &[Sweep] = &[Full, Full];

pub(crate) struct Sliced<V> {
    /// The nodes in hand, in the `busy` slots.
    nodes: Box<Slab<V>>,
    busy: Slots,
    /// Their second children, and every node on its way in or out.
    spare: Box<Slab<V>>,
    /// Lines of text on their way in or out.
    codes: Box<Slab<V>>,
    assignments: Assignments,
    /// The first solutions of the puzzles that needed a split.
    solutions: Shelf,
    /// A copy of the last puzzles, when they are too few to fill a slab.
    page: Vec<u8>,
}

impl<V: Vector> Sliced<V> {
    const SLOTS: usize = Slab::<V>::SLOTS;

    /// The fewest puzzles that are worth a slab, and the fewest slots that are worth a step. A
    /// search in order holds on for longer, since what it leaves is done one puzzle at a time.
    #[inline(always)]
    fn fewest(job: &Job<'_>) -> (usize, usize) {
        match job.rules.strategy {
            Strategy::InOrder => (Self::SLOTS / 4, Self::SLOTS / 12),
            _ => (Self::SLOTS * 5 / 8, Self::SLOTS / 2),
        }
    }

    /// Whether a job is done sooner here than in blocks or one by one. Routes cannot hold a ban.
    #[inline(always)]
    pub(crate) fn suits(job: &Job<'_>) -> bool {
        job.len() >= Self::fewest(job).0
            && job.rules.strategy != Strategy::FewestCandidates
            && matches!(job.bans, Bans::None)
    }

    #[inline(always)]
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            nodes: Slab::new(),
            busy: Slots::default(),
            spare: Slab::new(),
            codes: Slab::new(),
            assignments: Assignments::new(),
            solutions: Shelf::default(),
            page: Vec::new(),
        })
    }

    /// Searches while there is work for enough slots. Then [`leave_nodes`](Self::leave_nodes) or
    /// [`leave_puzzles`](Self::leave_puzzles) gives the rest away. Returns the number of puzzles
    /// that have entered.
    #[inline(always)]
    pub(crate) fn run(&mut self, job: &mut Job<'_>, ledger: &mut Ledger) -> usize {
        let (fewest_puzzles, fewest_slots) = Self::fewest(job);
        let in_order = job.rules.strategy == Strategy::InOrder;
        let (mut next, puzzles) = (0, job.len());
        self.busy = Slots::default();
        loop {
            while next + fewest_puzzles <= puzzles && self.assignments.waiting.len() < Self::SLOTS {
                self.admit(next, job, ledger);
                next += Self::SLOTS;
            }
            let (stacked, waiting) =
                (self.assignments.stacked::<V>(), self.assignments.waiting.len());
            // Unless the search is in order, a stack can give another slot work.
            let work = if in_order {
                (self.busy | stacked).len()
            } else {
                self.busy.len() + stacked.len()
            };
            if work + waiting < fewest_slots {
                break;
            }
            self.refill(stacked, in_order, ledger);
            self.step(in_order, ledger);
        }
        if !self.busy.is_empty() {
            self.nodes.transpose(PLANES);
        }
        self.assignments.unseat(&self.nodes, self.busy);
        next.min(puzzles)
    }

    /// Sweeps the roots of a slab of puzzles, from number `first` on. It writes those that this
    /// solves, and makes the others wait.
    #[inline(always)]
    fn admit(&mut self, first: usize, job: &mut Job<'_>, ledger: &mut Ledger) {
        let count = Self::SLOTS.min(job.len() - first);
        let (lines, stride) = job.padded_lines(first, Self::SLOTS, &mut self.page);
        let (roots, codes) = (&mut *self.spare, &mut *self.codes);
        let sound = Slots::of(text::read(lines, stride, codes, roots));
        let mut standing = roots.sweep(sound & Slots::first(count), FIRST_SWEEPS);
        while standing.stirring.len() * STIRRING > Self::SLOTS {
            standing = roots.sweep(standing.open | standing.solved, MORE_SWEEPS);
        }
        apart!(V, { standing.solved.for_each(|slot| ledger.enter_root(first + slot)) });
        if !standing.solved.is_empty() {
            text::write(roots, codes, standing.solved, job, |slot| first + slot);
        }
        roots.transpose(PLANES);
        let waiting = &mut self.assignments.waiting;
        apart!(V, {
            standing.open.for_each(|slot| roots.get_record(slot, waiting.push(first + slot)))
        });
    }

    /// Finds a node for each idle slot, as far as there are any.
    #[inline(always)]
    fn refill(&mut self, stacked: Slots, in_order: bool, ledger: &mut Ledger) {
        let (assignments, records) = (&mut self.assignments, &mut *self.spare);
        let idle = Slots::first(Self::SLOTS) - self.busy;
        let popped = apart!(V, { assignments.pop(records, idle & stacked, ledger) });
        let free = idle - popped;
        if !in_order && assignments.waiting.len() < free.len() {
            assignments.lend::<V>(free.len(), ledger);
        }
        let filled = popped | apart!(V, { assignments.seat(records, free) });
        self.nodes.load(records, filled.plane());
        self.busy = self.busy | filled;
    }

    /// Splits every node, sweeps the children and sorts them.
    #[inline(always)]
    fn step(&mut self, in_order: bool, ledger: &mut Ledger) {
        let (nodes, spare, assignments) =
            (&mut *self.nodes, &mut *self.spare, &mut self.assignments);
        ledger.splits += self.busy.len() as u64;
        let [first, second] = if in_order {
            split::in_order(nodes, spare)
        } else {
            split::far_reaching(nodes, spare)
        };
        let (first, second) = (Slots::of(first) & self.busy, Slots::of(second) & self.busy);
        let (first, second) = if in_order {
            (nodes.sweep(first, IN_ORDER_SWEEPS), Standing { open: second, ..Standing::default() })
        } else {
            (nodes.sweep(first, FAR_REACHING_SWEEPS), spare.sweep(second, FAR_REACHING_SWEEPS))
        };

        // What goes on belongs in `nodes`, and what is stacked or written in `spare`.
        nodes.trade_and_unload(spare, (first.solved | (second.open - first.open)).plane());
        apart!(V, { assignments.push(spare, first.open & second.open) });
        let ended = apart!(V, {
            let solved = first.solved | second.solved;
            let firsts = solved.keep(|slot| ledger.enter_one(assignments.puzzle(slot)));
            firsts.for_each(|slot| {
                spare.get_record(slot, self.solutions.push(assignments.puzzle(slot)))
            });
            (first.solved & second.solved)
                .for_each(|slot| _ = ledger.enter_one(assignments.puzzle(slot)));
            let ended = solved.keep(|slot| !ledger.wants(assignments.puzzle(slot)));
            ended.for_each(|slot| assignments.clear(slot));
            ended
        });
        self.busy = (first.open | second.open) - ended;
    }

    /// Puts the nodes that are left on `deferred`.
    #[inline(always)]
    pub(crate) fn leave_nodes(&mut self, deferred: &mut Deferred<V>) {
        let left = &mut self.assignments.waiting;
        apart!(V, {
            while left.len() > 0 {
                let lanes = Lanes::first(left.len().min(V::LANES));
                let block = deferred.push_blank(lanes);
                let mut words = [V::splat(0); WORDS];
                for lane in lanes {
                    let (puzzle, record) = left.pop().expect("the nodes were counted");
                    block.set_puzzle(lane, puzzle);
                    for (words, &word) in words.iter_mut().zip(record.words()) {
                        *words.lane_mut(lane) = word;
                    }
                }
                node::unpack(&words, block);
            }
        })
    }

    /// Lists the puzzles that have nodes left, to be searched afresh.
    pub(crate) fn leave_puzzles(&mut self, ledger: &mut Ledger, puzzles: &mut Vec<usize>) {
        while let Some((puzzle, _)) = self.assignments.waiting.pop() {
            ledger.reopen(puzzle);
            puzzles.push(puzzle);
        }
        puzzles.sort_unstable();
        puzzles.dedup();
    }

    /// Writes the solutions that have turned out to be answers.
    #[inline(always)]
    pub(crate) fn finish(&mut self, job: &mut Job<'_>, ledger: &Ledger) {
        while self.solutions.len() > 0 {
            let (mut puzzles, mut count) = ([0; MOST], 0);
            while count < Self::SLOTS
                && let Some((puzzle, record)) = self.solutions.pop()
            {
                self.spare.set_record(count, record);
                puzzles[count] = puzzle as u16;
                count += usize::from(ledger.is_answered(puzzle));
            }
            if count > 0 {
                self.spare.transpose(node::ROUTE_SQUARES);
                let puzzle = |slot: usize| puzzles[slot].into();
                text::write(&self.spare, &mut self.codes, Slots::first(count), job, puzzle);
            }
        }
    }
}
