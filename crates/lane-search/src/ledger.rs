//! What is known so far about each puzzle of a job, and so which nodes are still worth searching.

use crate::block::Block;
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
    rules: Rules,
    /// Until a puzzle reaches its limit, every node in hand is still wanted.
    any_at_limit: bool,
}

impl Ledger {
    pub(crate) fn open(&mut self, puzzles: usize, rules: Rules) {
        self.accounts.clear();
        self.accounts.resize(puzzles, Account { found: 0, credit: PATIENCE, leftmost: u64::MAX });
        (self.total, self.rules, self.any_at_limit) = (0, rules, false);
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
        self.total += solved.len() as u64;
        let Rules { limit, leftmost, reward, .. } = self.rules;
        solved.keep(|lane| {
            let account = &mut self.accounts[block.puzzle(lane)];
            account.found += 1;
            self.any_at_limit |= account.found >= limit;
            if !account.is_unfinished() {
                account.credit += reward;
            }
            if !leftmost {
                return account.found == 1;
            }
            let Some(order) = block.path(lane).order() else {
                account.credit = -1;
                return false;
            };
            account.leftmost = account.leftmost.min(order);
            account.leftmost == order
        })
    }

    /// Of some solutions that [`enter`](Self::enter) has returned, those not outdone since.
    #[inline(always)]
    pub(crate) fn standing<V: Vector>(&self, block: &Block<V>, lanes: Lanes) -> Lanes {
        if !(self.any_at_limit && self.rules.leftmost) {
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
        if !self.any_at_limit {
            return lanes;
        }
        lanes.keep(|lane| {
            let account = &self.accounts[block.puzzle(lane)];
            account.found < self.rules.limit
                || self.rules.leftmost
                    && block.path(lane).order().is_none_or(|order| order < account.leftmost)
        })
    }

    /// The second children that are wanted and that their puzzles have the credit for.
    #[inline(always)]
    pub(crate) fn take_up<V: Vector>(&mut self, block: &Block<V>, lanes: Lanes) -> Lanes {
        self.wanted(block, lanes).keep(|lane| {
            let account = &mut self.accounts[block.puzzle(lane)];
            account.credit -= 1;
            !account.is_unfinished()
        })
    }
}
