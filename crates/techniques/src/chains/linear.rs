//! Cycles and forcing chains: one line of links, each of which holds on the board as it stands.

use std::ops::Range;

use super::graph::{Graph, Group, Id, Literal};
use super::hops::{Hop, Hops, weak_groups};
use super::lemma::{Lemmas, Need, fingerprint};
use super::ranking::{Aim, Kind, Rank, Winner, Winners, rating};
use super::sieve::{Prospects, Sieve};
use crate::step::reason::{Because, Form, Notation, Reason, Statement};
use crate::{Rating, Step, Technique};

/// What to look for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Any,
    XCycle,
    XyCycle,
    /// Those of several digits alone.
    Mixed {
        cycles: bool,
        chains: bool,
    },
}

/// A run of [`Linear::paths`]. A cycle's run stops one link short of its start.
#[derive(Clone, Copy)]
struct Path {
    start: usize,
    end: usize,
    is_cycle: bool,
}

impl Path {
    fn rank(self, kind: Kind, turn: (Id, u32)) -> Rank {
        let size = (self.end - self.start) as u32;
        Rank { rating: rating(base_rating(kind, self.is_cycle), size), size, kind, turn }
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    hop: Hop,
    /// The place in the queue of the visit that led here, or this visit's own for a first one.
    from: u16,
    /// The number of nodes up to and including `hop.to`.
    size: u16,
}

#[derive(Default)]
pub(super) struct Linear {
    sieve: Sieve,
    hops: Hops,
    queue: Vec<Visit>,
    /// For each candidate, the last round that reached it and the last that it would end.
    marks: Vec<Marks>,
    round: u32,
    /// The most nodes with which a step of this pass could still win.
    limit: u16,
    /// The candidates from which a chain of this pass leads to themselves off.
    refuted: Vec<Id>,
    paths: Vec<Literal>,
    victims: Vec<Id>,
    sides: Vec<u8>,
    winners: Winners<Path>,
}

#[derive(Clone, Copy, Default)]
struct Marks {
    reached: u32,
    ends: u32,
}

impl Marks {
    /// Says whether this is the first time in this round.
    #[inline]
    fn reach(&mut self, round: u32) -> bool {
        std::mem::replace(&mut self.reached, round) != round
    }
}

fn base_rating(kind: Kind, is_cycle: bool) -> f64 {
    match (kind, is_cycle) {
        (Kind::Mixed, _) => 7.0,
        (_, true) => 6.5,
        (_, false) => 6.6,
    }
}

impl Linear {
    pub fn best_step(&mut self, graph: &Graph, wanted: Wanted) -> Option<Step> {
        self.search(graph, wanted, Aim::Best);
        Some(self.step(graph, *self.winners.best()?))
    }

    pub fn lemmas(&mut self, graph: &Graph, lemmas: &mut Lemmas) {
        self.search(graph, Wanted::Any, Aim::Each);
        for (id, Winner { rank, proof, .. }) in self.winners.removals(graph) {
            let path = self.literals(proof);
            let links = path.windows(2).filter(|link| link[1].is_on());
            let needs = links.map(|link| Need::all(self.strong_group(graph, link, rank.kind)));
            let print = fingerprint(graph, path.iter().copied());
            lemmas.push(graph.cell(id).into(), graph.digit(id), (rank.size, print), needs);
        }
    }

    /// The step behind the lemma that removes a candidate.
    pub fn lemma_step(&mut self, graph: &Graph, removed: crate::Candidate) -> Option<Step> {
        self.search(graph, Wanted::Any, Aim::Each);
        let mut removals = self.winners.removals(graph).into_iter();
        let (_, winner) = removals.find(|&(id, _)| graph.candidate(id) == removed)?;
        Some(self.step(graph, winner))
    }

    fn search(&mut self, graph: &Graph, wanted: Wanted, aim: Aim) {
        self.winners.reset(graph, aim);
        if !self.sieve.sift(graph) {
            return;
        }
        self.hops.load(graph);
        self.paths.clear();
        self.queue.resize(graph.len() + 1, Visit::default());
        self.marks.clear();
        self.marks.resize(graph.len(), Marks::default());
        self.round = 0;
        let passes: &[Kind] = match wanted {
            Wanted::Any => &[Kind::X, Kind::Y, Kind::Mixed],
            Wanted::XCycle => &[Kind::X],
            Wanted::XyCycle => &[Kind::Y],
            Wanted::Mixed { .. } => &[Kind::Mixed],
        };
        let (cycles, chains) = match wanted {
            Wanted::Mixed { cycles, chains } => (cycles, chains),
            _ => (true, wanted == Wanted::Any),
        };
        for &kind in passes {
            self.limit = self.size_limit(kind);
            if self.limit < 4 {
                continue;
            }
            self.hops.start_pass();
            self.refuted.clear();
            for source in graph.ids() {
                let Prospects { chain, cycle } = self.sieve.prospects(source);
                let chain = chain && chains && kind != Kind::Y;
                let cycle = cycle && cycles && self.hops.has_partner(source, kind);
                if chain || cycle {
                    self.follow_on(graph, source, kind, Prospects { chain, cycle });
                }
            }
            // A chain from off to on, turned by one link, leads from a partner on to that partner
            // off. So only the partners of refuted candidates have one.
            let partners = self.refuted.iter().flat_map(|&id| self.hops.partners(graph, id, kind));
            let mut sources: Vec<Id> = partners.map(|(partner, _)| partner).collect();
            sources.sort_unstable();
            sources.dedup();
            for source in sources {
                self.follow_off(graph, source, kind);
            }
        }
    }

    fn size_limit(&self, kind: Kind) -> u16 {
        let Some(best) = self.winners.overall() else { return u16::MAX };
        let can_win = |&size: &u16| {
            (rating(base_rating(kind, true), size.into()), size.into()) <= (best.rating, best.size)
        };
        (4..u16::MAX).step_by(2).take_while(can_win).last().unwrap_or(0)
    }

    fn follow_on(&mut self, graph: &Graph, source: Id, kind: Kind, mut open: Prospects) {
        self.round += 1;
        if open.chain {
            for &rival in weak_groups(graph, source, kind).flat_map(|group| graph.members(group)) {
                self.marks[usize::from(rival)].ends = self.round;
            }
        }
        self.marks[usize::from(source)] = Marks { reached: self.round, ends: 0 };
        self.queue[0] = Visit { hop: Hop { via: source, to: source }, from: 0, size: 1 };
        let (mut at, mut len) = (0, 1);
        while at < len && self.queue[at].size < self.limit {
            let Visit { hop: Hop { to: id, .. }, size, .. } = self.queue[at];
            if open.chain && self.marks[usize::from(id)].ends == self.round {
                open.chain = false;
                self.refuted.push(source);
                let path = self.trace(None, at, Literal::off(source));
                self.offer(path.rank(kind, (source, u32::MAX - 1)), path, Literal::off(source));
                if !open.cycle {
                    return;
                }
            }
            let closes;
            (len, closes) = self.expand(graph, kind, at..len, source);
            if open.cycle && closes && size > 1 {
                self.close_cycles(graph, kind, at, source);
            }
            at += 1;
        }
    }

    fn follow_off(&mut self, graph: &Graph, source: Id, kind: Kind) {
        self.round += 1;
        let mut len = 0;
        for (to, _) in self.hops.partners(graph, source, kind) {
            self.queue[len] = Visit { hop: Hop { via: source, to }, from: len as u16, size: 2 };
            len += usize::from(self.marks[usize::from(to)].reach(self.round));
        }
        let mut at = 0;
        while at < len && self.queue[at].size <= self.limit {
            if self.queue[at].hop.to == source {
                let mut path = self.trace(Some(Literal::off(source)), at, Literal::on(source));
                path.end -= 1;
                return self.offer(path.rank(kind, (source, u32::MAX)), path, Literal::on(source));
            }
            (len, _) = self.expand(graph, kind, at..len, source);
            at += 1;
        }
    }

    /// Queues what the first of the waiting visits leads to. Gives the queue's new length, and
    /// whether a hop leads to `source`.
    #[inline]
    fn expand(
        &mut self,
        graph: &Graph,
        kind: Kind,
        waiting: Range<usize>,
        source: Id,
    ) -> (usize, bool) {
        let (at, mut len) = (waiting.start, waiting.end);
        let Visit { hop, size, .. } = self.queue[at];
        let mut closes = false;
        for &hop in self.hops.from(graph, hop.to, kind) {
            // Writing in any case, and keeping it or not, spares a branch that is hard to predict.
            self.queue[len] = Visit { hop, from: at as u16, size: size + 2 };
            len += usize::from(self.marks[usize::from(hop.to)].reach(self.round));
            closes |= hop.to == source;
        }
        (len, closes)
    }

    fn close_cycles(&mut self, graph: &Graph, kind: Kind, at: usize, source: Id) {
        let id = self.queue[at].hop.to;
        for nth in 0..self.hops.from(graph, id, kind).len() {
            let Hop { via, to } = self.hops.from(graph, id, kind)[nth];
            if to != source {
                continue;
            }
            let path = Path { is_cycle: true, ..self.trace(None, at, Literal::off(via)) };
            self.victims.clear();
            if !self.paths[path.start..path.end - 1].contains(&Literal::off(via)) {
                self.cycle_victims(graph, path);
            }
            let rank = path.rank(kind, (source, (at << 16 | nth) as u32));
            for victim in 0..self.victims.len() {
                self.offer(rank, path, Literal::off(self.victims[victim]));
            }
            if self.victims.is_empty() {
                self.paths.truncate(path.start);
            }
        }
    }

    /// Lists the candidates outside a cycle's cells that see both an on and an off node of their
    /// digit.
    fn cycle_victims(&mut self, graph: &Graph, cycle: Path) {
        let cycle = &self.paths[cycle.start..cycle.end];
        // For each group, a bit for an off node and a bit for an on node.
        self.sides.resize(graph.tallies().len(), 0);
        let sides = &mut self.sides[..];
        for literal in cycle {
            for group in graph.groups(literal.id()) {
                sides[usize::from(group)] |= 1 << u8::from(literal.is_on());
            }
        }
        self.victims.clear();
        self.victims.extend(self.sieve.doomed().iter().filter(|&&id| {
            let [cell, a, b, c] = graph.groups(id).map(|group| sides[usize::from(group)]);
            (cell == 0) & (a | b | c == 0b11)
        }));
        sides.fill(0);
    }

    /// The group that makes the link from an off literal to an on literal.
    fn strong_group(&self, graph: &Graph, link: &[Literal], kind: Kind) -> Group {
        let mut partners = self.hops.partners(graph, link[0].id(), kind);
        partners.find(|&(partner, _)| partner == link[1].id()).expect("the search took this link").1
    }

    /// Stores the path to a visit, between a first and a last literal.
    fn trace(&mut self, first: Option<Literal>, mut at: usize, last: Literal) -> Path {
        let start = self.paths.len();
        self.paths.push(last);
        loop {
            let Visit { hop, from, .. } = self.queue[at];
            self.paths.push(Literal::on(hop.to));
            if usize::from(from) == at {
                break;
            }
            self.paths.push(Literal::off(hop.via));
            at = from.into();
        }
        self.paths.extend(first);
        self.paths[start..].reverse();
        Path { start, end: self.paths.len(), is_cycle: false }
    }

    #[inline]
    fn offer(&mut self, rank: Rank, path: Path, conclusion: Literal) {
        if self.winners.offer(rank, conclusion, || path) {
            self.limit = self.size_limit(rank.kind);
        }
    }

    /// A path's literals, with a cycle's first one again at the end.
    fn literals(&self, path: Path) -> Vec<Literal> {
        let literals = &self.paths[path.start..path.end];
        literals.iter().chain(literals.first().filter(|_| path.is_cycle)).copied().collect()
    }

    fn step(&mut self, graph: &Graph, Winner { rank, conclusion, proof }: Winner<Path>) -> Step {
        let path = self.literals(proof);
        let because = path.windows(2).map(|link| match link[1].is_on() {
            true => Because::Last(graph.house(self.strong_group(graph, link, rank.kind))),
            false => super::because_of_rival(graph, link[0].id(), link[1].id()),
        });
        let links = path.iter().zip([Because::Assumed].into_iter().chain(because));
        let links = links.map(|(literal, because)| Statement {
            candidate: graph.candidate(literal.id()),
            is_true: literal.is_on(),
            because,
        });
        let (technique, form) = match (rank.kind, proof.is_cycle) {
            (Kind::X, true) => (Technique::XCycle, Form::Cycle),
            (Kind::Y, true) => (Technique::XyCycle, Form::Cycle),
            (_, true) => (Technique::Cycle, Form::Cycle),
            (Kind::X, false) => (Technique::XChain, Form::Reversal),
            (_, false) => (Technique::ForcingChain, Form::Reversal),
        };
        let branches = vec![links.collect()];
        let step =
            Step::new(technique, Reason::Chains { form, branches, notation: Notation::Prose })
                .showing(path.iter().map(|literal| graph.candidate(literal.id())))
                .rated(Rating::nearest(rank.rating));
        if proof.is_cycle {
            self.cycle_victims(graph, proof);
            step.removing(self.victims.iter().map(|&id| graph.candidate(id)))
        } else {
            super::concluding(step, graph, conclusion)
        }
    }
}
