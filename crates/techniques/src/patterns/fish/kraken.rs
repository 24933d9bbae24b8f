//! Kraken fish: a finned fish whose fins need not see the victim, because chains lead there.
//!
//! In type 1 the fish would remove the victim, and each fin rules it out. In type 2 the victim is any
//! candidate that is ruled out by each fin, and by each place of the base in one cover line.

use std::collections::HashMap;
use std::ops::ControlFlow::Continue;

use grid::{Cell, House};

use super::general::{DIRECTIONS, Fish};
use crate::board::{Size, combinations};
use crate::eureka::Chain;
use crate::found::{Flow, Found};
use crate::inference::{Graph, Reach, Scope};
use crate::step::reason::Reason;
use crate::survey::{CandidateSet, CellSet, Layer, Survey};
use crate::{Candidate, Step, Technique};

const MAX_SIZE: usize = 4;
const MAX_FINS: usize = 2;
/// The most fish from which chains are followed. The smallest are kept.
const MAX_FISH: usize = 10_000;
/// What a chain may [cost](Reach::cost) in each round: one, two, three and six plain strong links.
const CHAIN_COSTS: [usize; 4] = [2, 4, 6, 12];

/// Offers one step for each victim, from the first round that reaches it.
pub(crate) fn search<S: Size>(survey: &Survey<S>, layers: &[Layer<S>], found: &mut Found) -> Flow {
    let mut school = Vec::new();
    for size in 2..=MAX_SIZE {
        for layer in layers {
            found.keep_going()?;
            add_fish(layer, size, &mut school);
        }
    }
    school.sort_by_key(|fish| (fish.base.len(), fish.fins.len()));
    school.truncate(MAX_FISH);
    let graph = Graph::new(survey, Scope::Grouped);
    let mut removed = CandidateSet::<S>::new(survey.n());
    for limit in CHAIN_COSTS {
        let mut chains =
            Chains { graph: &graph, limit, reach: Reach::default(), known: HashMap::new() };
        let mut steps = Vec::new();
        let first_type = school.iter().map(|fish| (fish, None));
        let second_type =
            school.iter().flat_map(|fish| fish.cover.iter().map(move |line| (fish, Some(line))));
        for (fish, line) in first_type.chain(second_type) {
            found.keep_going()?;
            for victim in chains.victims(fish, line) {
                if !removed.contains(victim) {
                    removed.add(victim.digit, victim.cell.into());
                    steps.push(chains.step(fish, line, victim));
                }
            }
        }
        steps.sort_by_key(|step| step.links.len());
        steps.into_iter().try_for_each(|step| found.add(step))?;
    }
    Continue(())
}

/// Adds the fish of rows and columns that have a few fins, wherever those lie.
fn add_fish<'a, S: Size>(layer: &'a Layer<S>, size: usize, school: &mut Vec<Fish<'a, S>>) {
    for [along, across] in DIRECTIONS {
        let crossings = |line| layer.crossings(along.nth(line));
        let lines = super::finned::open_lines(layer, along);
        let _ = combinations::<()>(
            lines,
            size,
            (0, size + MAX_FINS),
            &crossings,
            &mut |base, crossed| {
                combinations(crossed, size, (0, 0), &|_| 0, &mut |cover, _| {
                    let fish = Fish::new(layer, along.at(base), across.at(cover));
                    let has_body = |line| !layer.places(line).is_within(fish.fins);
                    if (1..=MAX_FINS).contains(&fish.fins.len()) && fish.base.iter().all(has_body) {
                        school.push(fish);
                    }
                    Continue(())
                })
            },
        );
    }
}

/// The cells from which chains must lead to a victim.
fn starts<S: Size>(fish: &Fish<S>, line: Option<House>) -> CellSet<S> {
    line.map_or(fish.fins, |line| fish.fins | fish.cells & fish.layer.places(line))
}

/// The chains up to some cost.
struct Chains<'a, S: Size> {
    graph: &'a Graph<'a, S>,
    limit: usize,
    reach: Reach,
    /// What each candidate rules out, once that has been asked.
    known: HashMap<Candidate, CandidateSet<S>>,
}

impl<S: Size> Chains<'_, S> {
    fn ruled_out_by(&mut self, start: Candidate) -> &CandidateSet<S> {
        let Self { graph, limit, reach, known } = self;
        known.entry(start).or_insert_with(|| {
            reach.suppose(graph, graph.id(start), true, *limit);
            let mut ruled_out = CandidateSet::new(graph.survey.n());
            let rivals = reach.true_nodes().iter().flat_map(|&id| graph.weak(id));
            for rival in rivals.filter_map(|&id| graph[id].candidate()) {
                ruled_out.add(rival.digit, rival.cell.into());
            }
            ruled_out
        })
    }

    /// The victims of type 1, or of type 2 in a `line`, for which a chain is needed.
    fn victims(&mut self, fish: &Fish<S>, line: Option<House>) -> Vec<Candidate> {
        let (layer, starts) = (fish.layer, starts(fish, line));
        let common = layer.candidates(starts).into_iter().fold(None, |common, start| {
            let own = self.ruled_out_by(start);
            Some(common.map_or_else(|| own.clone(), |common: CandidateSet<S>| common & own))
        });
        let unchained = layer.common_peers(starts) | starts;
        let is_victim = |c: &Candidate| match (c.digit == layer.digit, line) {
            (true, None) => (fish.threatened - unchained).contains(c.cell),
            (true, Some(_)) => !unchained.contains(c.cell),
            (false, _) => line.is_some() && !starts.contains(c.cell),
        };
        common.iter().flat_map(CandidateSet::iter).filter(is_victim).collect()
    }

    fn step(&mut self, fish: &Fish<S>, line: Option<House>, victim: Candidate) -> Step {
        let chain = |start| {
            self.reach.suppose(self.graph, self.graph.id(start), true, self.limit);
            self.reach.path(self.graph.id(victim), false).chain(self.graph)
        };
        let chains: Vec<Chain> =
            fish.layer.candidates(starts(fish, line)).into_iter().map(chain).collect();
        let fins: Vec<Cell> = fish.fins.iter().collect();
        let reason = Reason::KrakenFish { fins, line, chains: chains.clone() };
        chains
            .iter()
            .fold(fish.outline(Technique::KrakenFish, reason), Step::along)
            .removing([victim])
    }
}
