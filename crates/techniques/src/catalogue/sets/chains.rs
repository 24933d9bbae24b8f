//! ALS-XZ, ALS-XY-wing and ALS chains: two, three or more almost locked sets in a row.
//!
//! Each set and the next have a *restricted common digit*, which they cannot both hold. If the first
//! set lacks a digit, it holds its restricted one. The second then lacks that, and so on to the last.
//! So a digit that both ends have, other than their restricted ones, is in one of them. Sets may
//! overlap.

use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use grid::DigitSet;

use crate::board::Size;
use crate::catalogue::shortlist::{Conclusion, Shortlist};
use crate::found::{Flow, Found};
use crate::inference::{Graph, NodeId, Path, Reach, Scope, StrongLink, Through};
use crate::step::reason::Reason;
use crate::survey::Survey;
use crate::{Step, Technique};

/// What the sets between the two ends may cost together.
fn costs(technique: Technique) -> RangeInclusive<usize> {
    const SET: usize = StrongLink::COST_AMONG_SETS;
    match technique {
        Technique::AlsXz => 0..=0,
        Technique::AlsXyWing => SET..=2 * SET - 1,
        _ => 2 * SET..=usize::MAX,
    }
}

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &Found, list: &mut Shortlist<S>) -> Flow {
    let (graph, costs) = (&Graph::new(survey, Scope::Sets), costs(found.technique));
    let mut reach = Reach::default();
    let in_sets = graph.ids().filter(|&id| !graph.sets_with(id).is_empty()).collect::<Vec<_>>();
    for (at, &exit) in in_sets.iter().enumerate() {
        found.keep_going()?;
        reach.suppose(graph, exit, true, list.limit().min(*costs.end()));
        for &entry in &in_sets[at..] {
            let Some(cost) = reach.cost(entry, false).filter(|cost| costs.contains(cost)) else {
                continue;
            };
            let ends = Ends { graph, technique: found.technique, nodes: [exit, entry] };
            ends.offer(cost, || reach.path(entry, false), list);
        }
    }
    Continue(())
}

/// The restricted digits of a first and a last set, which cannot both be true.
struct Ends<'a, S: Size> {
    graph: &'a Graph<'a, S>,
    technique: Technique,
    nodes: [NodeId; 2],
}

impl<S: Size> Ends<'_, S> {
    /// Offers a step for each two sets that have the nodes. `path` joins those at a `cost`.
    fn offer(&self, cost: usize, path: impl Fn() -> Path, list: &mut Shortlist<S>) {
        let Self { graph, nodes: [exit, entry], .. } = *self;
        let restricted: DigitSet = [graph[exit].digit, graph[entry].digit].into_iter().collect();
        for &first in graph.sets_with(exit) {
            for &last in graph.sets_with(entry) {
                let (a, b) = (graph.set(first), graph.set(last));
                let cost = cost + a.size() + b.size();
                let common = (a.digits & b.digits) - restricted;
                let cells = |digit| a.node(digit).rivals & b.node(digit).rivals;
                let digits: DigitSet = common.iter().filter(|&d| !cells(d).is_empty()).collect();
                if cost > list.limit() || first == last || digits.is_empty() {
                    continue;
                }
                let victims = digits.iter().flat_map(|d| graph.survey.candidates(cells(d), d));
                if let Some(conclusion) = Conclusion::removing(victims) {
                    list.offer(cost, conclusion, || self.step(path(), [first, last], digits));
                }
            }
        }
    }

    /// The chain is written for the lowest of the `digits` that go.
    fn step(&self, middle: Path, [first, last]: [u16; 2], digits: DigitSet) -> Option<Step> {
        let (graph, digit) = (self.graph, digits.iter().next()?);
        let path = middle.after(Some(Through::Set(first)), graph.id_in_set(first, digit));
        let chain = path.then(Some(Through::Set(last)), graph.id_in_set(last, digit)).chain(graph);
        Some(Step::new(self.technique, Reason::SetChain { chain: chain.clone() }).along(&chain))
    }
}
