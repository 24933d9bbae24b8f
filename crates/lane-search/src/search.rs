//! The scheduler: which nodes fill the lanes next, and where each goes after its round of sweeps.
//!
//! A node is swept in rounds until it dies, is a solution or goes quiet. Then it splits: the first
//! child is swept at once and the second is deferred. The order of all this affects the speed and
//! never an answer.

use crate::block::{Block, row_of};
use crate::branch::Brancher;
use crate::deferred::Deferred;
use crate::depth_first::DepthFirst;
use crate::job::{Job, Strategy};
use crate::ledger::Ledger;
use crate::output::Output;
use crate::pace::{Pace, Source};
use crate::pile::Pile;
use crate::sliced::Sliced;
use crate::sweep::{STIR, Sweeper, WARM_UP, pencil_in};
use crate::text;
use crate::vector::{Lanes, Vector, apart};

/// Up to this many puzzles start faster one by one.
const FEW: usize = 3;
/// The rounds between two questions to [`Job::go_on`].
const POLL: usize = 256;

/// The memory of a search on one kind of vector.
pub(crate) struct Search<V: Vector> {
    /// The nodes in hand.
    block: Box<Block<V>>,
    sweeper: Sweeper<V>,
    brancher: Brancher<V>,
    /// Nodes that need another round.
    stirring: Pile<V>,
    /// Nodes that are ready to split.
    quiet: Pile<V>,
    deferred: Deferred<V>,
    depth_first: DepthFirst<V::Square>,
    /// The puzzles that are to be searched one by one.
    alone: Vec<usize>,
    /// Made when the first large batch comes.
    sliced: Option<Box<Sliced<V>>>,
    output: Output<V>,
    /// A copy of the last puzzles, when they are too few to fill a block.
    page: Vec<u8>,
    /// The first puzzle that has not entered the lanes.
    next: usize,
    source: Source,
    pace: Pace,
}

/// What the nodes in the block need next.
#[derive(Clone, Copy)]
enum Need {
    /// They are the roots of new puzzles.
    FirstRound(Lanes),
    Round(Lanes),
    Split(Lanes),
    /// The block is empty.
    Fetch,
    /// The job is done.
    Nothing,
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
            deferred: Deferred::new(),
            depth_first: DepthFirst::new(),
            alone: Vec::new(),
            sliced: None,
            page: Vec::new(),
            output: Output::new(),
            next: 0,
            source: Source::Wave,
            pace: Pace::default(),
        })
    }

    #[inline(always)]
    pub(crate) fn run(&mut self, job: &mut Job<'_>, ledger: &mut Ledger) {
        let puzzles = job.len();
        ledger.open(puzzles, job.rules);
        self.clear();
        self.start(job, ledger);
        let (mut need, mut rounds) = (Need::Fetch, 0usize);
        loop {
            need = match need {
                Need::Fetch => self.fetch(job, puzzles, ledger),
                Need::Split(lanes) => {
                    self.pace.splits += lanes.len() as u64;
                    ledger.splits += lanes.len() as u64;
                    self.brancher.split(
                        &mut self.block,
                        lanes,
                        job.rules.strategy,
                        &mut self.deferred,
                    );
                    self.sweep_or_pile(lanes)
                }
                Need::FirstRound(lanes) | Need::Round(lanes) => {
                    rounds += 1;
                    if rounds.is_multiple_of(POLL) && !(job.go_on)(ledger.total) {
                        ledger.abandon();
                        break;
                    }
                    self.round(lanes, matches!(need, Need::FirstRound(_)), job, ledger)
                }
                Need::Nothing => break,
            };
        }
        self.output.finish(job, ledger);
        if let Some(sliced) = &mut self.sliced {
            sliced.finish(job, ledger);
        }
    }

    /// A large batch starts in a slab, and a tiny one with each puzzle alone. Either leaves its last
    /// nodes on the stack. A search in order never uses blocks.
    #[inline(always)]
    fn start(&mut self, job: &mut Job<'_>, ledger: &mut Ledger) {
        let (puzzles, strategy) = (job.len(), job.rules.strategy);
        if Sliced::<V>::suits(job) {
            let sliced = match &mut self.sliced {
                Some(sliced) => sliced,
                none => none.insert(Sliced::new()),
            };
            self.next = apart!(V, { sliced.run(job, ledger) });
            match strategy {
                Strategy::InOrder => sliced.leave_puzzles(ledger, &mut self.alone),
                _ => sliced.leave_nodes(&mut self.deferred),
            }
        }
        if strategy == Strategy::InOrder || strategy == Strategy::FarReaching && puzzles <= FEW {
            self.alone.extend(std::mem::replace(&mut self.next, puzzles)..puzzles);
        }
        for puzzle in self.alone.drain(..) {
            self.depth_first.run(
                puzzle,
                job,
                ledger,
                &mut self.deferred,
                &mut self.output.overwritten,
            );
        }
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.stirring.empty();
        self.quiet.empty();
        self.deferred.clear();
        (self.next, self.source, self.pace.started) = (0, Source::Wave, 0);
    }

    /// Sweeps the block and sorts its nodes.
    #[inline(always)]
    fn round(&mut self, lanes: Lanes, roots: bool, job: &mut Job<'_>, ledger: &mut Ledger) -> Need {
        let warm_up = if roots { WARM_UP } else { 0 };
        // A count meets few contradictions, so there is little to wait for.
        let stir = if roots || job.rules.strategy == Strategy::FarReaching { STIR } else { 27 };
        let standing = self.sweeper.round(&mut self.block, warm_up, stir);
        let alive = lanes & standing.alive;
        let (solved, open) = (alive & standing.full, alive - standing.full);
        let early_ends = ledger.early_ends;
        let kept = if roots {
            solved.for_each(|lane| ledger.enter_root(self.block.puzzle(lane)));
            solved
        } else {
            ledger.enter(&self.block, solved)
        };
        self.pace.early_ends += ledger.early_ends - early_ends;
        if job.writes() {
            self.output.keep(&self.block, kept, roots, job);
        }

        let open = ledger.wanted(&self.block, open);
        let (quiet, stirring) = (open & standing.quiet, open - standing.quiet);
        let all = Lanes::first(V::LANES);
        if !self.quiet.completes(quiet) {
            self.quiet.push(&self.block, quiet);
            return self.sweep_or_pile(stirring);
        }
        if self.stirring.completes(stirring) {
            self.stirring.fill(self.deferred.push(&self.block, all), stirring);
        } else {
            self.stirring.push(&self.block, stirring);
        }
        self.quiet.fill(&mut self.block, quiet);
        Need::Split(all)
    }

    /// Decides about nodes that need a round, but may be too few to be worth one.
    #[inline(always)]
    fn sweep_or_pile(&mut self, lanes: Lanes) -> Need {
        if lanes.len() >= V::LANES - V::LANES / 8 {
            Need::Round(lanes)
        } else if self.stirring.completes(lanes) {
            self.stirring.fill(&mut self.block, lanes);
            Need::Round(Lanes::first(V::LANES))
        } else {
            self.stirring.push(&self.block, lanes);
            Need::Fetch
        }
    }

    /// Puts nodes into the empty block.
    #[inline(always)]
    fn fetch(&mut self, job: &Job<'_>, puzzles: usize, ledger: &mut Ledger) -> Need {
        match self.source {
            Source::Wave
                if self.next < puzzles
                    && !self.pace.wave_is_full(self.deferred.len(), V::LANES) =>
            {
                let lanes = self.admit(job, puzzles);
                self.pace.started += lanes.len();
                return Need::FirstRound(lanes);
            }
            Source::Wave => self.end_wave(ledger),
            Source::Pass => return self.continue_pass(ledger),
            Source::Top if self.deferred.len() == 0 && self.next < puzzles => {
                self.source = Source::Wave
            }
            Source::Top => return self.pop_or_drain(ledger),
        }
        Need::Fetch
    }

    #[inline(always)]
    fn end_wave(&mut self, ledger: &mut Ledger) {
        self.source = self.pace.after_wave(V::LANES);
        self.deferred.start_pass();
        ledger.start_pass();
        for (block, lanes) in [self.quiet.nodes(), self.stirring.nodes()] {
            ledger.claim(block, lanes);
        }
    }

    #[inline(always)]
    fn continue_pass(&mut self, ledger: &mut Ledger) -> Need {
        while let Some((block, lanes)) = self.deferred.visit() {
            let wanted = ledger.wanted(block, *lanes);
            let claimed = ledger.claim(block, wanted);
            *lanes = wanted - claimed;
            let taken = ledger.charge(block, claimed);
            self.pace.started += taken.len();
            if self.stirring.completes(taken) {
                *self.block = *block;
                return self.sweep_or_pile(taken);
            }
            self.stirring.push(block, taken);
        }
        self.source = Source::Wave;
        Need::Fetch
    }

    /// The piles are drained only when nothing else is left.
    #[inline(always)]
    fn pop_or_drain(&mut self, ledger: &mut Ledger) -> Need {
        if let Some(lanes) = self.deferred.pop(&mut self.block) {
            let wanted = ledger.wanted(&self.block, lanes);
            self.sweep_or_pile(ledger.charge(&self.block, wanted))
        } else if !self.quiet.is_empty() {
            Need::Split(self.quiet.drain(&mut self.block))
        } else if !self.stirring.is_empty() {
            Need::Round(self.stirring.drain(&mut self.block))
        } else {
            Need::Nothing
        }
    }

    /// Reads the next puzzles into the block.
    #[inline(always)]
    fn admit(&mut self, job: &Job<'_>, puzzles: usize) -> Lanes {
        let (first, count) = (self.next, V::LANES.min(puzzles - self.next));
        self.next += count;
        let (lines, stride) = job.padded_lines(first, V::LANES, &mut self.page);
        text::read(lines, stride, &mut self.block);
        pencil_in(&mut self.block);
        for lane in 0..count {
            let rows = &mut self.block.rows;
            job.bans
                .apply(first + lane, |cell, digits| *rows[row_of(cell)].lane_mut(lane) &= digits);
        }
        self.block.number_from(first as u16);
        Lanes::first(count)
    }
}
