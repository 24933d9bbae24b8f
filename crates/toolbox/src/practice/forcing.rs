//! Does a forcing chain prove this? They are too many to list, so a player's move is put to the test.

use std::collections::{BTreeMap, BTreeSet};

use techniques::{Candidate, Position, Technique};

/// A candidate, and whether it is said to be true.
pub(super) type Statement = (Candidate, bool);

/// What a kind of chain may do.
#[derive(Clone, Copy)]
struct Means {
    /// A link may rest on several earlier ones.
    is_dynamic: bool,
    has_one_digit: bool,
    /// It may follow each candidate of a cell, or each place of a digit in a house.
    branches: bool,
}

/// Whether a true statement has a forcing chain of this kind. No other technique proves anything here.
pub(super) fn proves(technique: Technique, claim: Statement, position: &Position) -> bool {
    let (is_dynamic, has_one_digit, branches) = match technique {
        Technique::ForcingChain => (false, false, false),
        Technique::Nishio => (true, true, false),
        Technique::MultipleChains => (false, false, true),
        Technique::DynamicChains => (true, false, true),
        Technique::DynamicChainsPlus | Technique::NestedChains => return true,
        _ => return false,
    };
    let means = Means { is_dynamic, has_one_digit, branches };
    let is_absurd =
        |all: &BTreeSet<Statement>| all.iter().any(|&(it, is)| all.contains(&(it, !is)));
    if is_absurd(&means.consequences((claim.0, !claim.1), position)) {
        return true;
    }
    means.branches && {
        let all = position.shape().cells().flat_map(|cell| {
            position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
        });
        let forces = |it| (it, means.consequences((it, true), position).contains(&claim));
        let forces = BTreeMap::from_iter(all.map(forces));
        let mut groups = forces.keys().flat_map(|&it| means.groups(it, position));
        groups.any(|group| group.iter().all(|it| forces[it]))
    }
}

/// Whether two candidates cannot both be true.
pub(super) fn excludes(a: Candidate, b: Candidate, position: &Position) -> bool {
    if a.cell == b.cell {
        a.digit != b.digit
    } else {
        a.digit == b.digit && position.shape().sees(a.cell, b.cell)
    }
}

impl Means {
    /// All that follows from a statement, and the statement itself.
    fn consequences(self, start: Statement, position: &Position) -> BTreeSet<Statement> {
        let (mut known, mut next) = (BTreeSet::from([start]), vec![start]);
        while let Some((candidate, is_true)) = next.pop() {
            for mut others in self.groups(candidate, position) {
                let is_out = |it| self.is_dynamic && !is_true && known.contains(&(it, false));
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
        }
        known
    }

    /// The sets of candidates that hold this one, and have exactly one that is true.
    fn groups(
        self,
        Candidate { cell, digit }: Candidate,
        position: &Position,
    ) -> Vec<Vec<Candidate>> {
        let shape = position.shape();
        let places = |house| {
            let cells = shape.cells_of(house).filter(|&it| position.candidates(it).contains(digit));
            cells.map(|cell| Candidate { cell, digit }).collect()
        };
        let in_cell =
            || position.candidates(cell).iter().map(|digit| Candidate { cell, digit }).collect();
        let houses = shape.houses_of(cell).into_iter().map(places);
        houses.chain((!self.has_one_digit).then(in_cell)).collect()
    }
}
