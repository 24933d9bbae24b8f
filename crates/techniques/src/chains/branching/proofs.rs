//! The winners of a search, turned into steps and lemmas.

use super::{Branching, Proof, Task, Use};
use crate::chains::graph::Graph;
use crate::chains::lemma::{Lemmas, Need, Oracle, fingerprint};
use crate::chains::ranking::{Aim, Kind, Winner, rating};
use crate::chains::row::Row;
use crate::chains::trails::{Cause, NodeIndex};
use crate::chains::{because_of_rival, concluding};
use crate::step::reason::{Because, Form, Notation, Reason, Statement};
use crate::{Candidate, Rating, Step, Stopped};

impl Branching {
    pub fn lemmas(
        &mut self,
        graph: &Graph,
        row: Row,
        oracle: &mut dyn Oracle,
        lemmas: &mut Lemmas,
    ) -> Result<(), Stopped> {
        self.search(Task { graph, row }, Aim::Each, oracle)?;
        for (id, Winner { rank, proof, .. }) in self.winners.removals(graph) {
            let mut needs = Vec::from_iter(proof.group.map(Need::all));
            let mut literals = Vec::new();
            for nth in proof.start..proof.end {
                for index in self.trails.branch(self.ends[nth]).to_vec() {
                    literals.push(self.trails.node(index).literal);
                    match self.trails.cause(index) {
                        Cause::Last(group) => needs.push(Need::all(group)),
                        Cause::Lemma(used) => {
                            needs.extend(&self.needs[self.uses[used as usize].needs.clone()]);
                        }
                        Cause::Assumed | Cause::Rival(_) => {}
                    }
                }
            }
            let print = fingerprint(graph, literals.into_iter());
            lemmas.push(graph.cell(id).into(), graph.digit(id), (rank.size, print), needs);
        }
        Ok(())
    }

    pub(super) fn step(
        &mut self,
        Task { graph, row }: Task,
        Winner { rank, conclusion, proof }: Winner<Proof>,
        oracle: &mut dyn Oracle,
    ) -> Result<Step, Stopped> {
        let ends = &self.ends[proof.start..proof.end];
        let mut branches: Vec<Vec<NodeIndex>> =
            ends.iter().map(|&end| self.trails.branch(end).to_vec()).collect();
        let form = match rank.kind {
            Kind::Contradiction => {
                branches = vec![branches.concat()];
                Form::Contradiction
            }
            Kind::Double => Form::Either,
            _ => Form::Cases(proof.group.and_then(|group| graph.house(group))),
        };
        let mut linked = Vec::new();
        for mut nodes in branches {
            nodes.sort_unstable();
            nodes.dedup();
            let links = nodes.into_iter().map(|index| self.link(graph, index, oracle));
            linked.push(links.collect::<Result<Vec<Statement>, _>>()?);
        }
        let pattern: Vec<Candidate> = linked.iter().flatten().map(|link| link.candidate).collect();
        let reason = Reason::Chains { form, branches: linked, notation: Notation::Prose };
        let step = Step::new(row.technique, reason)
            .showing(pattern)
            .rated(Rating::nearest(rating(row.base_rating, rank.size)));
        Ok(concluding(step, graph, conclusion))
    }

    fn link(
        &self,
        graph: &Graph,
        index: NodeIndex,
        oracle: &mut dyn Oracle,
    ) -> Result<Statement, Stopped> {
        let literal = self.trails.node(index).literal;
        let candidate = graph.candidate(literal.id());
        let because = match self.trails.cause(index) {
            Cause::Assumed => Because::Assumed,
            Cause::Rival(parent) => {
                because_of_rival(graph, self.trails.node(parent).literal.id(), literal.id())
            }
            Cause::Last(group) => Because::Last(graph.house(group)),
            Cause::Lemma(used) => {
                let Use { family, before, .. } = &self.uses[used as usize];
                oracle.restore();
                self.remove_from(oracle, graph, before.clone());
                Because::Lemma(Box::new(oracle.lemma_step(*family, candidate)?))
            }
        };
        Ok(Statement { candidate, is_true: literal.is_on(), because })
    }
}
