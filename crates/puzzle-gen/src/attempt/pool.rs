//! The most promising drafts of an attempt, from which it breeds others.

use std::collections::HashSet;

use crate::dig::Draft;
use crate::fingerprint::exact_fingerprint;
use crate::judge::Score;

/// The drafts that wait for their turn as a parent.
const WAITING: usize = 256;

/// The generations for which a draft is a parent. If it stayed for good, the search would stall on
/// the first peak whose neighbours are all worse.
const TURNS: u32 = 3;

/// The most promising drafts so far.
#[derive(Default)]
pub(super) struct Pool {
    members: Vec<Member>,
    seen: HashSet<u64>,
}

struct Member {
    draft: Draft,
    score: Score,
    turns: u32,
}

impl Pool {
    pub(super) fn add(&mut self, score: Score, draft: Draft) {
        self.members.push(Member { draft, score, turns: 0 });
    }

    /// Whether a draft comes for the first time.
    pub(super) fn is_new(&mut self, draft: &Draft) -> bool {
        self.seen.insert(exact_fingerprint(&draft.values))
    }

    /// Whether every member has had all its turns as a parent.
    pub(super) fn is_spent(&self) -> bool {
        self.members.iter().all(|member| member.turns >= TURNS)
    }

    /// Among equals the newest come first, so that the search drifts along a plateau.
    pub(super) fn parents(&mut self, count: usize) -> Vec<&Draft> {
        self.members.sort_by_key(|member| (member.turns < TURNS, member.score));
        self.members.drain(..self.members.len().saturating_sub(WAITING));
        let best = self.members.iter_mut().rev().take(count);
        best.map(|member| {
            member.turns += 1;
            &member.draft
        })
        .collect()
    }
}
