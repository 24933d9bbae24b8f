//! Which candidates a cycle or forcing chain can start from, found for all of them at once.
//!
//! Every such step runs through a *pair*, a group of two candidates, one of which is true. What it
//! removes is off whichever one that is. The sieve follows both sides of 64 pairs together, one bit
//! for each, which is far quicker than a search from each candidate that would find nothing.

use super::graph::{Graph, Group, Id};

/// One bit for each pair: for its first candidate on, and for its second.
type Lanes = [u64; 2];

#[inline]
fn each(lane: impl Fn(usize) -> u64) -> Lanes {
    [lane(0), lane(1)]
}

/// The lanes in which a group has at least one, and at least two, candidates on.
#[derive(Clone, Copy, Default)]
struct OnCounts {
    once: Lanes,
    twice: Lanes,
}

/// What a search from a candidate on might find.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub chain: bool,
    pub cycle: bool,
}

#[derive(Default)]
pub(super) struct Sieve {
    pairs: Vec<[Id; 2]>,
    on: Vec<Lanes>,
    crowds: Vec<OnCounts>,
    prospects: Vec<Prospects>,
    doomed: Vec<Id>,
}

impl Sieve {
    /// Says whether the graph has any step.
    pub fn sift(&mut self, graph: &Graph) -> bool {
        self.pairs.clear();
        for group in 0..graph.tallies().len() as Group {
            if let &[a, b] = graph.members(group) {
                self.pairs.push([a, b]);
            }
        }
        self.prospects.clear();
        self.prospects.resize(graph.len(), Prospects::default());
        let mut has_step = false;
        for first in (0..self.pairs.len()).step_by(64) {
            self.follow(graph, first);
            has_step |= self.judge(graph);
        }
        self.doomed.clear();
        if has_step {
            self.doomed.extend(graph.ids().filter(|&id| self.prospects[usize::from(id)].chain));
        }
        has_step
    }

    /// The candidates that some step removes.
    pub fn doomed(&self) -> &[Id] {
        &self.doomed
    }

    #[inline]
    pub fn prospects(&self, id: Id) -> Prospects {
        self.prospects[usize::from(id)]
    }

    fn follow(&mut self, graph: &Graph, first: usize) {
        self.on.clear();
        self.on.resize(graph.len(), Lanes::default());
        self.crowds.clear();
        self.crowds.resize(graph.tallies().len(), OnCounts::default());
        let mut state = State { graph, on: &mut self.on, crowds: &mut self.crowds };
        for (lane, &[a, b]) in self.pairs[first..].iter().take(64).enumerate() {
            state.turn_on(a, [1 << lane, 0]);
            state.turn_on(b, [0, 1 << lane]);
        }
        // Going to and fro carries news along a chain quickly in whichever direction it runs.
        while state.sweep(self.pairs.iter()) && state.sweep(self.pairs.iter().rev()) {}
    }

    fn judge(&mut self, graph: &Graph) -> bool {
        let state = State { graph, on: &mut self.on, crowds: &mut self.crowds };
        let mut fruitful = 0;
        for (id, prospects) in graph.ids().zip(&mut self.prospects) {
            let [first, second] = state.off(id);
            prospects.chain |= first & second != 0;
            fruitful |= first & second;
        }
        if fruitful != 0 {
            // A candidate of a cycle is on for one side of each of its pairs, and off for the other.
            for &id in self.pairs.as_flattened() {
                let (on, off) = (state.on[usize::from(id)], state.off(id));
                let lanes = on[0] & off[1] | on[1] & off[0];
                self.prospects[usize::from(id)].cycle |= lanes & fruitful != 0;
            }
        }
        fruitful != 0
    }
}

struct State<'a> {
    graph: &'a Graph,
    on: &'a mut [Lanes],
    crowds: &'a mut [OnCounts],
}

impl State<'_> {
    /// Says whether anything changed.
    fn sweep<'p>(&mut self, pairs: impl Iterator<Item = &'p [Id; 2]>) -> bool {
        let mut news = 0;
        for &[a, b] in pairs {
            let (off_a, off_b) = (self.off(a), self.off(b));
            news |= self.turn_on(b, off_a) | self.turn_on(a, off_b);
        }
        news != 0
    }

    /// The lanes in which a rival is on.
    #[inline(always)]
    fn off(&self, id: Id) -> Lanes {
        let own = self.on[usize::from(id)];
        let groups = self.graph.groups(id);
        let crowd = |slot: usize| &self.crowds[usize::from(groups[slot])];
        let (a, b, c, d) = (crowd(0), crowd(1), crowd(2), crowd(3));
        each(|i| {
            let twice = a.twice[i] | b.twice[i] | c.twice[i] | d.twice[i];
            twice | (a.once[i] | b.once[i] | c.once[i] | d.once[i]) & !own[i]
        })
    }

    /// Gives zero unless that is news in some lane.
    #[inline(always)]
    fn turn_on(&mut self, id: Id, lanes: Lanes) -> u64 {
        let on = &mut self.on[usize::from(id)];
        let fresh = each(|i| lanes[i] & !on[i]);
        *on = each(|i| on[i] | fresh[i]);
        for group in self.graph.groups(id) {
            let OnCounts { once, twice } = &mut self.crowds[usize::from(group)];
            *twice = each(|i| twice[i] | once[i] & fresh[i]);
            *once = each(|i| once[i] | fresh[i]);
        }
        fresh[0] | fresh[1]
    }
}
