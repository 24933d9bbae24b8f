//! The links that one pass of the search for cycles and forcing chains may follow.

use std::ops::Range;

use super::graph::{Graph, Group, Id};
use super::ranking::Kind;

/// Two links from a candidate that is on: `via` is off, so `to` is on.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub via: Id,
    pub to: Id,
}

/// The hops from each candidate, listed when first asked for.
#[derive(Default)]
pub(super) struct Hops {
    hops: Vec<Hop>,
    spans: Vec<Option<Range<u32>>>,
    /// For each candidate, a bit for each of its groups that is a pair.
    pairs: Vec<u8>,
}

/// Which of a candidate's groups lead from off to on in a pass.
fn strong_slots(kind: Kind) -> u8 {
    match kind {
        Kind::X => 0b1110,
        Kind::Y => 0b0001,
        _ => 0b1111,
    }
}

/// The groups in which a pass leads from a candidate on to the others off.
pub(super) fn weak_groups(graph: &Graph, id: Id, kind: Kind) -> impl Iterator<Item = Group> {
    graph.groups(id).into_iter().skip(usize::from(kind == Kind::X))
}

impl Hops {
    pub fn load(&mut self, graph: &Graph) {
        let is_pair = |group: Group| u8::from(graph.tallies()[usize::from(group)].len() == 2);
        let slots =
            |id| graph.groups(id).iter().rfold(0, |bits, &group| bits << 1 | is_pair(group));
        self.pairs.clear();
        self.pairs.extend(graph.ids().map(slots));
    }

    pub fn start_pass(&mut self) {
        self.hops.clear();
        self.spans.clear();
        self.spans.resize(self.pairs.len(), None);
    }

    #[inline]
    pub fn has_partner(&self, id: Id, kind: Kind) -> bool {
        self.pairs[usize::from(id)] & strong_slots(kind) != 0
    }

    /// What is on if a candidate is off, and in which group.
    #[inline]
    pub fn partners(&self, graph: &Graph, id: Id, kind: Kind) -> impl Iterator<Item = (Id, Group)> {
        partners(graph, id, self.pairs[usize::from(id)] & strong_slots(kind))
    }

    #[inline]
    pub fn from(&mut self, graph: &Graph, id: Id, kind: Kind) -> &[Hop] {
        let span = match &self.spans[usize::from(id)] {
            Some(span) => span.clone(),
            None => self.list(graph, id, kind),
        };
        &self.hops[span.start as usize..span.end as usize]
    }

    /// A hop is listed twice if its candidates share a box and a line, which does no harm.
    fn list(&mut self, graph: &Graph, id: Id, kind: Kind) -> Range<u32> {
        let start = self.hops.len() as u32;
        let (mut vias, mut len) = ([0; 100], 0);
        for group in weak_groups(graph, id, kind) {
            for &via in graph.members(group) {
                vias[len] = via;
                len += usize::from(self.has_partner(via, kind) & (via != id));
            }
        }
        for &via in &vias[..len] {
            let slots = self.pairs[usize::from(via)] & strong_slots(kind);
            self.hops.extend(partners(graph, via, slots).map(|(to, _)| Hop { via, to }));
        }
        self.spans[usize::from(id)].insert(start..self.hops.len() as u32).clone()
    }
}

#[inline]
fn partners(graph: &Graph, id: Id, slots: u8) -> impl Iterator<Item = (Id, Group)> {
    let groups = crate::board::ones(slots).map(move |slot| graph.groups(id)[slot]);
    groups.filter_map(move |group| Some((graph.partner(id, group)?, group)))
}
