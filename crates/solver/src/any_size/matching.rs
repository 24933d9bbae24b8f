//! Pigeonhole reasoning, which takes backtracking and clause learning exponential time.
//!
//! The digits of a house must pair off with its cells. For one digit, the rows must pair off with
//! the columns, and both with the boxes. A candidate that is in no such pairing goes, which covers
//! subsets, fish and locked candidates of every size.

use super::board::{Board, DeadEnd};
use super::layout::{Candidate, Constraint, Kind, bits};

/// The most nodes on one side of a pairing.
const MOST: usize = 25;

/// Removes candidates until every one that is left is in a pairing of each kind.
pub(super) fn prune(board: &mut Board) -> Result<(), DeadEnd> {
    let layout = board.layout;
    let size = layout.shape.size();
    let house = |kind: Kind, candidate| layout.slots(candidate)[kind as usize].constraint.index();
    let option = |kind: Kind, candidate| layout.slots(candidate)[kind as usize].option.into();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for i in 0..size {
            for kind in [Kind::Row, Kind::Column, Kind::Box] {
                let digits = |digit| layout.constraint(kind, i, digit);
                changed |= prune_pairing(board, digits, |candidate| option(kind, candidate))?;
            }
            for (from, to) in
                [(Kind::Row, Kind::Column), (Kind::Row, Kind::Box), (Kind::Column, Kind::Box)]
            {
                let lines = |line| layout.constraint(from, line, i);
                changed |= prune_pairing(board, lines, |c| house(to, c) / size % size)?;
            }
        }
    }
    Ok(())
}

/// Pairs the constraints `left(0..size)` with the nodes that `right` gives for their options.
/// Returns whether a candidate went.
fn prune_pairing(
    board: &mut Board,
    left: impl Fn(usize) -> Constraint,
    right: impl Fn(Candidate) -> usize,
) -> Result<bool, DeadEnd> {
    let size = board.layout.shape.size();
    let mut edges = [0; MOST];
    for (node, edges) in edges[..size].iter_mut().enumerate() {
        *edges = board.options(left(node)).fold(0, |set, option| set | 1 << right(option));
    }
    let usable = usable_edges(&edges[..size]).ok_or(DeadEnd)?;
    for node in (0..size).filter(|&node| usable[node] != edges[node]) {
        for option in board.options(left(node)) {
            if usable[node] >> right(option) & 1 == 0 {
                board.rule_out(option)?;
            }
        }
    }
    Ok(usable != edges)
}

/// The edges that are in some perfect matching, if there is one.
fn usable_edges(edges: &[u32]) -> Option<[u32; MOST]> {
    let mut partners = [None; MOST];
    for node in 0..edges.len() {
        augment(edges, node, &mut partners, &mut 0).then_some(())?;
    }
    // An edge is usable when it closes a cycle along which everyone can move on to the next.
    let partners = || partners.iter().flatten().copied().enumerate();
    let mut reach = [0; MOST];
    partners().for_each(|(right, left)| reach[right] = edges[left]);
    for via in 0..edges.len() {
        let onward = reach[via];
        reach.iter_mut().for_each(|set| *set |= onward * (*set >> via & 1));
    }
    let mut usable = [0; MOST];
    for (own, left) in partners() {
        let cycles = bits(edges[left]).filter(|&other| reach[other] >> own & 1 != 0);
        usable[left] = cycles.fold(0, |set, other| set | 1 << other);
    }
    Some(usable)
}

/// Finds `left` a partner, moving others aside as needed.
fn augment(edges: &[u32], left: usize, partners: &mut [Option<usize>], seen: &mut u32) -> bool {
    let fresh = edges[left] & !*seen;
    *seen |= fresh;
    let free = bits(fresh).find(|&right| partners[right].is_none());
    let moves_on =
        |&right: &usize| partners[right].is_some_and(|p| augment(edges, p, partners, seen));
    let found = free.or_else(|| bits(fresh).find(moves_on));
    found.inspect(|&right| partners[right] = Some(left)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_nodes_cannot_share_two_partners() {
        assert_eq!(usable_edges(&[0b0011, 0b0011, 0b0011, 0b1111]), None);
    }

    #[test]
    fn a_pair_keeps_its_two_partners_from_the_others() {
        let usable = usable_edges(&[0b1111, 0b0011, 0b1110, 0b0011]).unwrap();
        assert_eq!(usable[..4], [0b1100, 0b0011, 0b1100, 0b0011]);
    }
}
