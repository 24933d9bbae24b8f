//! All that each assumption forces with the means of a row, in no order and without proofs.

use super::lanes::Lanes;
use super::means::Means;
use super::net::Net;
use super::patterns::{Crossings, Rectangles};
use super::reach::Reach;
use super::set::Set;
use crate::Stopped;
use crate::chains::graph::{Graph, Id};
use crate::chains::lemma::Oracle;

/// What stays the same at every depth.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a, const W: usize> {
    pub graph: &'a Graph,
    pub net: &'a Net<W>,
    pub crossings: &'a Crossings,
    pub oracle: &'a dyn Oracle,
}

#[derive(Default)]
pub(super) struct Closure<const W: usize> {
    pub lanes: Lanes<W>,
    /// The candidates left in each lane.
    boards: Vec<Set<W>>,
    /// The board of each lane when chains last had nothing to remove from it.
    barren: Vec<Set<W>>,
    with_pair: Vec<Set<W>>,
    pairs: Vec<Id>,
    rectangles: Rectangles<W>,
    reach: Reach<W>,
    inner: Option<Box<Self>>,
}

impl<const W: usize> Closure<W> {
    /// Takes the lanes as far as `means` go. They may have come some way by lesser ones.
    pub fn extend(&mut self, scene: Scene<W>, means: Means) -> Result<(), Stopped> {
        let Scene { graph, net, crossings, .. } = scene;
        if means == Means::OneDigit {
            let cells = net.groups.partition_point(|&group| graph.house(group).is_none());
            self.lanes.settle(graph, &net.groups[cells..]);
            return Ok(());
        }
        if means == Means::Patterns {
            self.rectangles.load(graph, net);
        }
        self.barren.clear();
        self.barren.resize(graph.len(), Set::NONE);
        loop {
            self.lanes.settle(graph, &net.groups);
            // A rectangle is a short cycle, so whatever has chains needs no rectangles.
            let has_changed = means != Means::Singles
                && (crossings.apply(graph, &mut self.lanes)
                    || match means {
                        Means::Patterns => self.rectangles.apply(graph, net, &mut self.lanes),
                        _ => self.apply_chains(scene, means)?,
                    });
            if !has_changed {
                return Ok(());
            }
        }
    }

    /// For each candidate, what is off if it is on: everything, if that ends in a contradiction.
    pub fn if_on(&mut self) -> &[Set<W>] {
        self.lanes.boards(&mut self.boards);
        for (lane, board) in (0..).zip(&mut self.boards) {
            *board = if self.lanes.sound.contains(lane) { Set::ALL - *board } else { Set::ALL };
        }
        &self.boards
    }

    /// Removes from each lane what chains can. Says whether anything changed.
    fn apply_chains(&mut self, scene: Scene<W>, means: Means) -> Result<bool, Stopped> {
        let Scene { graph, net, oracle, .. } = scene;
        oracle.check()?;
        self.lanes.boards(&mut self.boards);
        self.lanes.find_pairs(graph, net, &mut self.with_pair);
        let mut has_changed = false;
        for lane in graph.ids() {
            let board = self.boards[usize::from(lane)];
            if !self.lanes.sound.contains(lane) || board == self.barren[usize::from(lane)] {
                continue;
            }
            let doomed = match means {
                Means::Linear => self.follow_fixed(scene, lane).off_by_pairs(),
                Means::Multiple => {
                    net.off_in_every_case(graph, self.follow_fixed(scene, lane).if_on(graph, net))
                }
                Means::Dynamic => self.doomed_inside(scene, board, Means::Singles)?,
                _ => self.doomed_inside(scene, board, Means::Linear)?,
            } & board;
            if doomed.is_empty() {
                self.barren[usize::from(lane)] = board;
            }
            doomed.for_each(|id| has_changed |= self.lanes.turn_off(graph, id, net.only(lane)));
        }
        Ok(has_changed)
    }

    fn follow_fixed(&mut self, Scene { graph, net, .. }: Scene<W>, lane: Id) -> &mut Reach<W> {
        self.pairs.resize(net.groups.len(), 0);
        let mut len = 0;
        for &group in &net.groups {
            self.pairs[len] = group;
            len += usize::from(self.with_pair[usize::from(group)].contains(lane));
        }
        let board = self.boards[usize::from(lane)];
        let pairs = self.pairs[..len].iter().map(|&group| {
            let pair = net.members(group) & board;
            let first = pair.first();
            [first, (pair - net.only(first)).first()]
        });
        self.reach.follow(graph, net, board, pairs);
        &mut self.reach
    }

    /// What the assumptions on one lane's board remove from it.
    fn doomed_inside(
        &mut self,
        scene: Scene<W>,
        board: Set<W>,
        means: Means,
    ) -> Result<Set<W>, Stopped> {
        let Scene { graph, net, oracle, .. } = scene;
        oracle.check()?;
        let inner = self.inner.get_or_insert_default();
        inner.lanes.assume(graph, net, board);
        inner.extend(scene, means)?;
        let refuted = board - inner.lanes.sound;
        Ok(refuted | net.off_in_every_case(graph, inner.if_on()))
    }
}
