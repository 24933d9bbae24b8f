//! What is known so far about each puzzle of a job, and so which nodes are still worth searching.

use crate::block::{Block, Path};
use crate::job::Rules;
use crate::vector::{Lanes, Vector};

/// The second children that a puzzle may take up before it is left unfinished. The hardest known
/// puzzles need a twentieth of this. Only a contradiction that hides in a nearly empty grid needs
/// more, and clause learning finds those at once.
const PATIENCE: i64 = 10_000;

/// What is known about one puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Account {
    /// The solutions found, which may overshoot the limit.
    pub(crate) found: u64,
    /// The second children that it may still take up. Once negative, it stays so.
    credit: i64,
    /// The last pass in which it had a node on its way down.
    busy_in: u32,
    /// The order in the tree of the leftmost solution found.
    leftmost: u64,
}

impl Account {
    /// Whether a part of its tree that mattered was left out.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.credit < 0
    }
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    pub(crate) accounts: Vec<Account>,
    /// The solutions of all puzzles together.
    pub(crate) total: u64,
    /// The nodes split so far, in every job.
    pub(crate) splits: u64,
    rules: Rules,
    /// The puzzles that have reached their limit after a split. Until one has, every node is wanted.
    pub(crate) early_ends: u64,
    pass: u32,
}

impl Ledger {
    pub(crate) fn open(&mut self, puzzles: usize, rules: Rules) {
        self.accounts.clear();
        self.accounts.resize(
            puzzles,
            Account { found: 0, credit: PATIENCE, busy_in: 0, leftmost: u64::MAX },
        );
        (self.total, self.rules, self.early_ends, self.pass) = (0, rules, 0, 0);
    }

    /// Leaves every puzzle unfinished.
    pub(crate) fn abandon(&mut self) {
        self.accounts.iter_mut().for_each(|account| account.credit = -1);
    }

    /// Enters the puzzles that their first round has solved, and returns them.
    #[inline(always)]
    pub(crate) fn enter_roots<V: Vector>(&mut self, block: &Block<V>, solved: Lanes) -> Lanes {
        self.total += solved.len() as u64;
        for lane in solved {
            self.accounts[block.puzzle(lane)].found = 1;
        }
        solved
    }

    /// Enters solutions, and returns those that now stand for their puzzle.
    #[inline(always)]
    pub(crate) fn enter<V: Vector>(&mut self, block: &Block<V>, solved: Lanes) -> Lanes {
        if self.accounts.len() == 1 && !self.rules.leftmost {
            // Counting one puzzle finds many solutions a round, and needs no look at each.
            let first = self.accounts[0].found == 0;
            self.add(0, solved.len() as u64);
            return if first { Lanes(solved.0 & solved.0.wrapping_neg()) } else { Lanes(0) };
        }
        solved.keep(|lane| self.enter_one(block.puzzle(lane), || block.path(lane)))
    }

    /// Enters a solution, and returns whether it now stands for its puzzle.
    #[inline(always)]
    pub(crate) fn enter_one(&mut self, puzzle: usize, path: impl FnOnce() -> Path) -> bool {
        self.add(puzzle, 1);
        let account = &mut self.accounts[puzzle];
        if !self.rules.leftmost {
            return account.found == 1;
        }
        let Some(order) = path().order() else {
            account.credit = -1;
            return false;
        };
        account.leftmost = account.leftmost.min(order);
        account.leftmost == order
    }

    #[inline(always)]
    fn add(&mut self, puzzle: usize, solutions: u64) {
        let (account, limit) = (&mut self.accounts[puzzle], self.rules.limit);
        self.early_ends += u64::from(account.found < limit && account.found + solutions >= limit);
        self.total += solutions;
        account.found += solutions;
        if !account.is_unfinished() {
            account.credit += self.rules.reward * solutions as i64;
        }
    }

    /// Of some solutions that [`enter`](Self::enter) has returned, those not outdone since.
    #[inline(always)]
    pub(crate) fn standing<V: Vector>(&self, block: &Block<V>, lanes: Lanes) -> Lanes {
        if self.early_ends == 0 || !self.rules.leftmost {
            return lanes;
        }
        lanes.keep(|lane| {
            let account = &self.accounts[block.puzzle(lane)];
            account.found == 1 || block.path(lane).order() == Some(account.leftmost)
        })
    }

    /// The nodes that can still change an answer.
    #[inline(always)]
    pub(crate) fn wanted<V: Vector>(&self, block: &Block<V>, lanes: Lanes) -> Lanes {
        if self.early_ends == 0 {
            return lanes;
        }
        let Rules { limit, leftmost, .. } = self.rules;
        let at_limit = lanes.keep(|lane| self.accounts[block.puzzle(lane)].found >= limit);
        if !leftmost {
            return lanes - at_limit;
        }
        lanes
            - at_limit.keep(|lane| {
                block.path(lane).order().unwrap_or(0) > self.accounts[block.puzzle(lane)].leftmost
            })
    }

    /// Starts a pass in which no puzzle is busy yet.
    #[inline(always)]
    pub(crate) fn start_pass(&mut self) {
        self.pass += 1;
    }

    /// Marks the puzzles of some nodes as busy in this pass, and returns the nodes that were first to.
    #[inline(always)]
    pub(crate) fn claim<V: Vector>(&mut self, block: &Block<V>, lanes: Lanes) -> Lanes {
        lanes.keep(|lane| {
            std::mem::replace(&mut self.accounts[block.puzzle(lane)].busy_in, self.pass)
                != self.pass
        })
    }

    /// The second children that their puzzles have the credit for.
    #[inline(always)]
    pub(crate) fn charge<V: Vector>(&mut self, block: &Block<V>, lanes: Lanes) -> Lanes {
        if let [account] = &mut self.accounts[..] {
            account.credit -= lanes.len() as i64;
            return if account.is_unfinished() { Lanes(0) } else { lanes };
        }
        lanes.keep(|lane| self.charge_one(block.puzzle(lane)))
    }

    /// Whether a puzzle has the credit for a second child.
    #[inline(always)]
    pub(crate) fn charge_one(&mut self, puzzle: usize) -> bool {
        let account = &mut self.accounts[puzzle];
        account.credit -= 1;
        !account.is_unfinished()
    }
}
