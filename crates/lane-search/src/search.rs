//! The scheduler: which nodes fill the lanes next, and where each goes after its round of sweeps.
//!
//! A node is swept in rounds until it dies, is a solution or goes quiet. Then it splits: the first
//! child is swept at once and the second is deferred. The order of all this affects the speed and
//! never an answer.

use crate::block::{Block, CELLS, row_of};
use crate::branch::{Brancher, Strategy};
use crate::job::Job;
use crate::ledger::Ledger;
use crate::pile::Pile;
use crate::sweep::{Sweeper, pencil_in};
use crate::text::{self, Page};
use crate::vector::{Lanes, Vector};

/// The sweeps of a puzzle's first round, which are enough for most easy ones, and of every other.
const FIRST_SWEEPS: usize = 4;
const SWEEPS: usize = 2;
/// A node is quiet once a sweep changes no more row triads than this.
const STIR: u16 = 3;
/// A wave of new puzzles ends when it has deferred this many blocks.
const WAVE: usize = 24;
/// The rounds between two questions to [`Job::go_on`].
const POLL: usize = 256;

/// The memory of a search on one kind of vector.
pub(crate) struct Search<V> {
    /// The nodes in hand.
    block: Block<V>,
    sweeper: Sweeper<V>,
    brancher: Brancher<V>,
    /// Nodes that need another round.
    stirring: Pile<V>,
    /// Nodes that are ready to split.
    quiet: Pile<V>,
    /// Solutions that wait to be written, oldest first.
    solutions: Pile<V>,
    /// Second children, as the blocks in which they were made, and the lanes in use in each. Both
    /// grow as needed.
    deferred: Vec<Block<V>>,
    deferred_lanes: Vec<Lanes>,
    page: Page,
    /// The givens of each puzzle whose line may be overwritten before its search is over.
    givens: Vec<(usize, [u8; CELLS])>,
    /// The first puzzle that has not entered the lanes.
    next: usize,
    /// Whether new puzzles go before deferred nodes.
    admitting: bool,
}

/// What has just come into the block.
enum Arrival {
    Roots(Lanes),
    Nodes(Lanes),
}

impl<V: Vector> Search<V> {
    #[inline(always)]
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            block: Block::new(),
            sweeper: Sweeper::new(),
            brancher: Brancher::new(),
            stirring: Pile::new(),
            quiet: Pile::new(),
            solutions: Pile::new(),
            deferred: Vec::new(),
            deferred_lanes: Vec::new(),
            page: [[0; CELLS]; 32],
            givens: Vec::new(),
            next: 0,
            admitting: true,
        })
    }

    #[inline(always)]
    pub(crate) fn run(&mut self, job: &mut Job<'_>, ledger: &mut Ledger) {
        let puzzles = job.len();
        ledger.open(puzzles, job.rules);
        self.clear();
        let mut rounds = 0usize;
        while let Some(arrival) = self.fill_block(job, puzzles, ledger) {
            let (lanes, roots) = match arrival {
                Arrival::Roots(lanes) => (lanes, true),
                Arrival::Nodes(lanes) => (lanes, false),
            };
            let sweeps = if roots { FIRST_SWEEPS } else { SWEEPS };
            // A count meets few contradictions, so there is little to wait for.
            let stir = if roots || job.rules.strategy == Strategy::FarReaching { STIR } else { 27 };
            let standing = self.sweeper.round(&mut self.block, sweeps, stir);
            let alive = lanes & standing.alive;
            let (solved, open) = (alive & standing.full, alive - standing.full);
            if roots {
                self.finish_roots(solved, open, job, ledger);
            } else {
                self.keep_solutions(solved, job, ledger);
            }
            let open = ledger.wanted(&self.block, open);
            self.quiet.push(&self.block, open & standing.quiet);
            self.stirring.push(&self.block, open - standing.quiet);

            rounds += 1;
            if rounds.is_multiple_of(POLL) && !(job.go_on)(ledger.total) {
                ledger.abandon();
                break;
            }
            if self.solutions.fills_block() {
                self.write_solutions(job);
            }
        }
        self.write_solutions(job);
        for &(puzzle, givens) in &self.givens {
            if ledger.accounts[puzzle].is_unfinished()
                && let Some(cells) = job.cells_mut(puzzle)
            {
                *cells = givens;
            }
        }
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.stirring.clear();
        self.quiet.clear();
        self.solutions.clear();
        self.deferred.clear();
        self.deferred_lanes.clear();
        self.givens.clear();
        self.next = 0;
    }

    /// Puts the nodes to sweep next into the block, or returns `None` when the job is done.
    ///
    /// Nodes in hand go first, and more are fetched only while neither pile fills a block, so the
    /// two piles together never hold three blocks' worth. The larger is served first, so neither
    /// holds two when more is pushed.
    #[inline(always)]
    fn fill_block(
        &mut self,
        job: &Job<'_>,
        puzzles: usize,
        ledger: &mut Ledger,
    ) -> Option<Arrival> {
        loop {
            // Puzzles enter in waves. Each dives to the bottom of its tree before any second child
            // is taken up, so little is spent on nodes that the first solutions make needless.
            if self.deferred.is_empty() {
                self.admitting = true;
            } else if self.deferred.len() >= WAVE {
                self.admitting = false;
            }
            let in_hand = !(self.quiet.is_empty() && self.stirring.is_empty());
            let may_fetch = !(self.quiet.fills_block()
                || self.stirring.fills_block()
                || job.rules.in_order && in_hand);
            let lanes = if may_fetch && self.admitting && self.next < puzzles {
                return Some(Arrival::Roots(self.admit(job, puzzles)));
            } else if may_fetch
                && let (Some(lanes), Some(top)) = (self.deferred_lanes.pop(), self.deferred.last())
            {
                let lanes = ledger.take_up(top, lanes);
                if !lanes.is_empty() {
                    self.block.rows.copy_from_slice(&top.rows);
                }
                self.deferred.truncate(self.deferred_lanes.len());
                lanes
            } else if !self.stirring.fills_block() && !self.quiet.is_empty()
                || self.quiet.len() > self.stirring.len()
            {
                let lanes = self.quiet.pop(&mut self.block);
                self.brancher.split(&mut self.block, lanes, job.rules.strategy, &mut self.deferred);
                self.deferred_lanes.push(lanes);
                lanes
            } else if in_hand {
                return Some(Arrival::Nodes(self.stirring.pop(&mut self.block)));
            } else {
                return None;
            };
            if lanes.len() >= V::LANES - V::LANES / 8 {
                return Some(Arrival::Nodes(lanes));
            }
            self.stirring.push(&self.block, lanes);
        }
    }

    /// Reads the next puzzles into the block.
    #[inline(always)]
    fn admit(&mut self, job: &Job<'_>, puzzles: usize) -> Lanes {
        let (first, count) = (self.next, V::LANES.min(puzzles - self.next));
        self.next += count;
        let (mut lines, mut stride) = (job.lines_from(first), job.stride);
        if count == 1 {
            text::read_one(lines, &mut self.block);
        } else {
            if count < V::LANES {
                for (copy, line) in self.page.iter_mut().zip(lines.chunks_exact(stride)) {
                    copy.copy_from_slice(&line[..CELLS]);
                }
                (lines, stride) = (self.page.as_flattened(), CELLS);
            }
            text::read(lines, stride, &mut self.block);
        }
        pencil_in(&mut self.block);
        for (lane, ban) in job.bans.iter().skip(first).take(count).enumerate() {
            *self.block.rows[row_of(ban.cell())].lane_mut(lane) &= !ban.bit();
        }
        self.block.start_at_roots(first as u16);
        Lanes::first(count)
    }

    /// Most easy puzzles end here, and are written straight from the block.
    #[inline(always)]
    fn finish_roots(&mut self, solved: Lanes, open: Lanes, job: &mut Job<'_>, ledger: &mut Ledger) {
        ledger.enter_roots(&self.block, solved);
        if !job.writes() {
            return;
        }
        for lane in open {
            let puzzle = self.block.puzzle(lane);
            self.givens
                .extend(job.lines_from(puzzle).first_chunk().map(|&givens| (puzzle, givens)));
        }
        if solved.len() >= V::LANES / 2 {
            self.write_block(solved, job);
        } else {
            self.solutions.push(&self.block, solved);
        }
    }

    #[inline(always)]
    fn keep_solutions(&mut self, solved: Lanes, job: &Job<'_>, ledger: &mut Ledger) {
        let kept = ledger.enter(&self.block, solved);
        if job.writes() {
            self.solutions.push(&self.block, kept);
        }
    }

    /// Writes the oldest solutions, through the block. Of two for one puzzle, the newer wins.
    #[inline(always)]
    fn write_solutions(&mut self, job: &mut Job<'_>) {
        if !self.solutions.is_empty() {
            let lanes = self.solutions.pop(&mut self.block);
            self.write_block(lanes, job);
        }
    }

    #[inline(always)]
    fn write_block(&mut self, lanes: Lanes, job: &mut Job<'_>) {
        let one_by_one = lanes.len() <= 2;
        if !one_by_one {
            text::write(&self.block, &mut self.page);
        }
        for lane in lanes {
            match job.cells_mut(self.block.puzzle(lane)) {
                Some(cells) if one_by_one => text::write_one(&self.block, lane, cells),
                Some(cells) => *cells = self.page[lane],
                None => {}
            }
        }
    }
}
