//! Does a forcing chain prove this? They are too many to list, so a player's move is put to the test.

use std::collections::{BTreeMap, BTreeSet};

use techniques::{Candidate, Position, Technique};

use crate::groups::{excludes, groups_of};

/// A candidate, and whether it is said to be true.
pub(super) type Statement = (Candidate, bool);

/// The chains of one kind in a position.
struct Chains<'a> {
    position: &'a Position,
    /// Each candidate, with the groups that a link may run through.
    groups: BTreeMap<Candidate, Vec<Vec<Candidate>>>,
    /// A link may rest on several earlier ones.
    is_dynamic: bool,
    /// It may use pointing, claiming, pairs and X-wings on the way.
    has_patterns: bool,
}

/// Whether a true statement has a forcing chain of this kind. No other technique proves anything here.
pub(super) fn proves(technique: Technique, claim: Statement, position: &Position) -> bool {
    // A chain that branches follows each candidate of a cell, or each place of a digit in a house.
    let (is_dynamic, branches) = match technique {
        Technique::ForcingChain => (false, false),
        Technique::Nishio => (true, false),
        Technique::MultipleChains => (false, true),
        Technique::DynamicChains | Technique::DynamicChainsPlus => (true, true),
        // They nest as deeply as it takes.
        Technique::NestedChains => return true,
        _ => return false,
    };
    let candidates = position.shape().cells().flat_map(|cell| {
        position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
    });
    let with_groups = |candidate: Candidate| {
        let mut groups = groups_of(candidate, position);
        if technique == Technique::Nishio {
            groups.retain(|group| group.iter().all(|it| it.digit == candidate.digit));
        }
        (candidate, groups)
    };
    let groups = candidates.map(with_groups).collect();
    let has_patterns = technique == Technique::DynamicChainsPlus;
    let chains = Chains { position, groups, is_dynamic, has_patterns };

    let denial = chains.consequences((claim.0, !claim.1));
    if denial.iter().any(|&(it, is_true)| denial.contains(&(it, !is_true))) {
        return true;
    }
    let mut known = BTreeMap::new();
    let mut forces = |&it: &Candidate| {
        *known.entry(it).or_insert_with(|| chains.consequences((it, true)).contains(&claim))
    };
    branches && chains.each_group().any(|group| group.iter().all(&mut forces))
}

impl Chains<'_> {
    fn each_group(&self) -> impl Iterator<Item = &Vec<Candidate>> {
        self.groups.iter().flat_map(|(first, own)| own.iter().filter(move |it| it[0] == *first))
    }

    /// All that follows from a statement, and the statement itself.
    fn consequences(&self, start: Statement) -> BTreeSet<Statement> {
        let (mut known, mut next) = (BTreeSet::from([start]), vec![start]);
        while let Some((candidate, is_true)) = next.pop() {
            for group in self.groups.get(&candidate).into_iter().flatten() {
                let is_out = |it| self.is_dynamic && !is_true && known.contains(&(it, false));
                let mut others = group.clone();
                others.retain(|&it| it != candidate && !is_out(it));
                if !is_true && others.is_empty() {
                    // Nothing else is left in the group, which is a contradiction.
                    others.push(candidate);
                }
                if is_true || others.len() == 1 {
                    let follow = others.into_iter().map(|it| (it, !is_true));
                    next.extend(follow.filter(|&statement| known.insert(statement)));
                }
            }
            if next.is_empty() && self.has_patterns {
                let follow = self.removed_by_patterns(&known).into_iter().map(|it| (it, false));
                next.extend(follow.filter(|&statement| known.insert(statement)));
            }
        }
        known
    }

    /// What pointing, claiming, pairs and X-wings remove once these statements hold.
    fn removed_by_patterns(&self, known: &BTreeSet<Statement>) -> Vec<Candidate> {
        let is_left = |it: &Candidate| !known.contains(&(*it, false));
        let left = |group: &Vec<Candidate>| Vec::from_iter(group.iter().copied().filter(is_left));
        // Each of these sets has a true candidate.
        let mut sets = Vec::from_iter(self.each_group().map(left).filter(|set| set.len() > 1));
        let pairs = Vec::from_iter(sets.iter().filter_map(|it| <[_; 2]>::try_from(&it[..]).ok()));
        let clash = |a, b| excludes(a, b, self.position);
        for (at, &[a, b]) in pairs.iter().enumerate() {
            for [c, d] in pairs[..at].iter().flat_map(|&[c, d]| [[c, d], [d, c]]) {
                if clash(a, c) && clash(b, d) {
                    sets.extend([vec![a, c], vec![b, d]]);
                }
            }
        }
        let removed = sets.iter().flat_map(|set| {
            let near = self.groups[&set[0]].iter().flatten().copied();
            near.filter(move |&it| set.iter().all(|&own| clash(own, it)))
        });
        removed.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Practice, Toolbox, any_position};

    /// Each exercise has no simpler step, as the search that lists chains finds.
    #[test]
    fn patterns_prove_more_than_dynamic_chains_and_less_than_nested_ones() {
        let kinds =
            [Technique::DynamicChains, Technique::DynamicChainsPlus, Technique::NestedChains];
        for (technique, proofs) in
            [(kinds[1], [false, true, true]), (kinds[2], [false, false, true])]
        {
            let exercise = Toolbox::new().practice(&Practice::new(technique), 1).unwrap();
            let any_position::Position::Classic(position) = &exercise.position.0 else { panic!() };
            let claim = (exercise.step.eliminations()[0], false);
            assert_eq!(kinds.map(|kind| proves(kind, claim, position)), proofs, "{technique}");
        }
    }
}
