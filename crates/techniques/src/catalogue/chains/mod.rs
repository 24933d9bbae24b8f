//! Alternating inference chains and nice loops, with their special cases.
//!
//! Each is a path from a false node to a true one, so one of its two ends is true. The techniques
//! differ in the links that they may use, and in how the ends relate.

mod victims;

#[cfg(test)]
mod tests;

use grid::DigitSet;

use super::shortlist::{Conclusion, Shortlist};
use crate::Step;
use crate::Technique::{self, *};
use crate::board::Size;
use crate::found::{Flow, Found, Wanted};
use crate::inference::{Graph, NodeId, Path, Reach, Scope, StrongLink, Through};
use crate::step::reason::{Ending, Reason};
use crate::survey::Survey;

/// Each kind of nice loop, and the open chain with the same links. Neither is the simpler as such,
/// so the length decides between them.
const SIBLINGS: [[Technique; 2]; 3] =
    [[NiceLoop, Aic], [GroupedNiceLoop, GroupedAic], [AlsNiceLoop, AlsAic]];

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    let scopes = match found.technique {
        RemotePair => pairs(survey).into_iter().map(Scope::Pair).collect(),
        XChain | XCycle => vec![Scope::OneDigit],
        XyChain | XyCycle => vec![Scope::Pairs],
        Aic | NiceLoop => vec![Scope::Plain],
        GroupedAic | GroupedNiceLoop => vec![Scope::Grouped],
        _ => vec![Scope::WithSets],
    };
    // A loop is the simplest step only if no open chain, which is tried next, is shorter.
    let mut techniques = vec![found.technique];
    if found.wanted == Wanted::Simplest {
        let siblings = SIBLINGS.iter().filter(|pair| pair[0] == found.technique);
        techniques.extend(siblings.map(|pair| pair[1]).filter(|&t| survey.repertoire.contains(t)));
    }
    let techniques = Ending::ALL
        .map(|ending| techniques.iter().copied().find(|&t| endings(t).contains(&ending)));
    let mut shortlist = Shortlist::new(survey.table(), found);
    for scope in scopes {
        let graph = &Graph::new(survey, scope);
        let mut reach = Reach::default();
        for start in graph.ids().filter(|&id| !graph.strong(id).is_empty()) {
            found.keep_going()?;
            reach.suppose(graph, start, false, cost_limit(shortlist.limit()));
            let search = Search { graph, reach: &reach, techniques, start };
            reach.true_nodes().iter().for_each(|&end| search.offer(end, &mut shortlist));
        }
    }
    shortlist.finish(found)
}

/// In a list of steps in the order of their techniques, merges each kind of loop with its sibling.
pub(super) fn merge_siblings(steps: &mut [Step]) {
    let kind = |step: &Step| SIBLINGS.iter().position(|pair| pair.contains(&step.technique));
    for run in steps.chunk_by_mut(|a, b| kind(a).is_some() && kind(a) == kind(b)) {
        run.sort_by_key(|step| match step.reason {
            Reason::Alternating { rank, .. } => rank,
            _ => 0,
        });
    }
}

/// The pairs of candidates that some cell has.
fn pairs<S: Size>(survey: &Survey<S>) -> Vec<DigitSet> {
    let cells = survey.cells_where(|digits| digits.len() == 2);
    let all: Vec<DigitSet> = cells.iter().map(|cell| survey.digits(cell)).collect();
    let has_enough = |pair: &DigitSet| all.iter().filter(|&other| other == pair).count() >= 4;
    let mut pairs: Vec<DigitSet> = all.iter().copied().filter(has_enough).collect();
    pairs.sort_unstable_by_key(|pair| pair.bits());
    pairs.dedup();
    pairs
}

fn endings(technique: Technique) -> &'static [Ending] {
    match technique {
        XCycle | XyCycle => &[Ending::Loop],
        XChain => &[Ending::Open, Ending::ProvesStart],
        NiceLoop | GroupedNiceLoop | AlsNiceLoop => {
            &[Ending::Loop, Ending::ProvesStart, Ending::RefutesStart]
        }
        _ => &[Ending::Open],
    }
}

/// The place of a path among the others: by its cost, and then by its ending. One that places a
/// digit is worth a link more.
fn rank(cost: usize, ending: Ending) -> usize {
    let bonus = if ending == Ending::ProvesStart { StrongLink::LEAST_COST } else { 0 };
    (cost - bonus) * Ending::ALL.len() + ending as usize
}

/// The highest cost of a path whose rank can be within a limit.
fn cost_limit(rank: usize) -> usize {
    rank / Ending::ALL.len() + StrongLink::LEAST_COST
}

/// The paths from one node, supposed false.
struct Search<'a, S: Size> {
    graph: &'a Graph<'a, S>,
    reach: &'a Reach,
    /// For each ending, the technique that it belongs to, if that is wanted.
    techniques: [Option<Technique>; Ending::ALL.len()],
    start: NodeId,
}

impl<S: Size> Search<'_, S> {
    /// Offers all that the path to a true node proves.
    fn offer(&self, end: NodeId, shortlist: &mut Shortlist<S>) {
        let Self { graph, reach, start, .. } = *self;
        let Some(cost) = reach.cost(end, true) else { return };
        let mut offer = |ending: Ending,
                         conclusion: Option<Conclusion>,
                         path: &dyn Fn() -> Path| {
            if let Some((technique, conclusion)) = self.techniques[ending as usize].zip(conclusion)
            {
                let rank = rank(cost, ending);
                shortlist.offer(rank, conclusion, || self.step(technique, &path(), ending, rank));
            }
        };
        let path = || reach.path(end, true);
        if end == start {
            offer(Ending::ProvesStart, graph[start].candidate().map(Conclusion::Place), &path);
        }
        if self.techniques[Ending::Loop as usize].is_some() && graph.has_weak_link(end, start) {
            let ring = path().then(None, start);
            let conclusion = Conclusion::removing(victims::of_loop(graph, &ring));
            offer(Ending::Loop, conclusion, &|| ring.clone());
        }
        let victims = victims::of_ends(graph, start, end);
        for &victim in &victims {
            let id = graph.id(victim);
            let ring = || path().after(None, id).then(None, id);
            offer(Ending::RefutesStart, Conclusion::removing([victim]), &ring);
        }
        offer(Ending::Open, Conclusion::removing(victims), &path);
    }

    /// `None` if the path is not a true case of the technique.
    fn step(&self, technique: Technique, path: &Path, ending: Ending, rank: usize) -> Option<Step> {
        let graph = self.graph;
        let mut strong_links = path.links.iter().filter_map(|&(through, _)| through);
        let is_chain = strong_links.clone().count() >= 2 && !path.crosses_itself();
        let earns_name = match graph.scope {
            Scope::Grouped => path.nodes().any(|id| graph[id].cell.is_none()),
            Scope::WithSets => strong_links.any(|through| matches!(through, Through::Set(_))),
            _ => true,
        };
        let chain = (is_chain && earns_name).then(|| path.chain(graph))?;
        let reason = Reason::Alternating { chain: chain.clone(), ending, rank };
        Some(Step::new(technique, reason).along(&chain))
    }
}
