//! Sudoku as exact cover, solved by Knuth's Algorithm X on circular lists.
//!
//! There are 324 demands: each cell wants a digit, and each house wants each digit. Each of the 729
//! placements meets four, and has a node in the list of each. A node that is unlinked keeps its own
//! links, so undoing in reverse order puts it back.

use std::iter::successors;

use stack::Stack;

use crate::{Line, Search, fewest, givens, houses_of};

const DEMANDS: usize = 4 * 81;

/// The head of the list of open demands.
const OPEN: usize = DEMANDS;

/// Circular, doubly linked lists in one array.
struct Rings(Vec<Links>);

#[derive(Clone, Copy)]
struct Links {
    before: u16,
    after: u16,
}

impl Rings {
    /// `len` lists of one node each.
    fn new(len: usize) -> Self {
        Self((0..len as u16).map(|node| Links { before: node, after: node }).collect())
    }

    fn append(&mut self, head: usize, node: usize) {
        self.0[node] = Links { before: self.0[head].before, after: head as u16 };
        self.relink(node);
    }

    fn unlink(&mut self, node: usize) {
        let Links { before, after } = self.0[node];
        self.0[usize::from(before)].after = after;
        self.0[usize::from(after)].before = before;
    }

    fn relink(&mut self, node: usize) {
        let Links { before, after } = self.0[node];
        self.0[usize::from(before)].after = node as u16;
        self.0[usize::from(after)].before = node as u16;
    }

    fn before(&self, node: usize) -> usize {
        self.0[node].before.into()
    }

    fn after(&self, node: usize) -> usize {
        self.0[node].after.into()
    }
}

/// The first nodes head the lists of the demands. Four nodes in a row follow for each placement.
pub struct DancingLinks {
    open: Rings,
    ways: Rings,
    /// The demand of each node.
    demand: Vec<u16>,
    /// The length of each demand's list.
    way_counts: [u8; DEMANDS],
    /// A node of each placement that is made.
    chosen: Stack<u16>,
}

/// The other three nodes of a node's placement.
fn siblings(node: usize) -> [usize; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}

impl Default for DancingLinks {
    fn default() -> Self {
        let nodes = DEMANDS + 4 * 729;
        let (mut open, mut ways) = (Rings::new(DEMANDS + 1), Rings::new(nodes));
        let mut demand = Vec::with_capacity(nodes);
        demand.extend(0..DEMANDS as u16);
        (0..DEMANDS).for_each(|head| open.append(OPEN, head));
        for (cell, digit) in (0..729).map(|placement| (placement / 9, placement % 9)) {
            for head in [cell].into_iter().chain(houses_of(cell).map(|h| 81 + h * 9 + digit)) {
                ways.append(head, demand.len());
                demand.push(head as u16);
            }
        }
        Self { open, ways, demand, way_counts: [9; DEMANDS], chosen: Stack::new() }
    }
}

impl Search for DancingLinks {
    fn solve(&mut self, lines: &mut [Line]) -> u64 {
        let solve = |line| {
            let steps = self.solve_one(line);
            while let Some(node) = self.unplace() {
                self.uncover(self.demand_of(node));
            }
            steps
        };
        lines.iter_mut().map(solve).sum()
    }
}

impl DancingLinks {
    fn solve_one(&mut self, line: &mut Line) -> u64 {
        for (cell, digit) in givens(line) {
            let node = DEMANDS + 4 * (cell * 9 + usize::from(digit) - 1);
            // A placement that clashes with an earlier one has left its cell's list.
            if self.ways.after(self.ways.before(node)) != node {
                return 0;
            }
            self.cover(cell);
            self.place(node);
        }
        let (given, mut steps) = (self.chosen.len(), 0);
        while let Some(demand) = self.tightest_demand() {
            self.cover(demand);
            let mut node = self.ways.after(demand);
            // Back at the head of a list, every way to meet that demand has failed.
            while node < DEMANDS {
                self.uncover(node);
                let Some(latest) = (self.chosen.len() > given).then(|| self.unplace()).flatten()
                else {
                    return steps;
                };
                node = self.ways.after(latest);
            }
            self.place(node);
            steps += 1;
        }
        for placement in self.chosen.iter().map(|&node| (usize::from(node) - DEMANDS) / 4) {
            line[placement / 9] = b'1' + (placement % 9) as u8;
        }
        steps
    }

    fn tightest_demand(&self) -> Option<usize> {
        let ring = successors(Some(OPEN), |&demand| Some(self.open.after(demand)));
        let open = ring.skip(1).take_while(|&demand| demand != OPEN);
        fewest(open.map(|demand| (demand, self.way_counts[demand].into())))
    }

    fn demand_of(&self, node: usize) -> usize {
        self.demand[node].into()
    }

    /// Makes the placement of a node whose own demand is covered already.
    fn place(&mut self, node: usize) {
        siblings(node).into_iter().for_each(|other| self.cover(self.demand_of(other)));
        self.chosen.push(node as u16);
    }

    /// Undoes the latest [`place`](Self::place), and returns its node.
    fn unplace(&mut self) -> Option<usize> {
        let node = self.chosen.take_top()?.into();
        siblings(node).into_iter().rev().for_each(|other| self.uncover(self.demand_of(other)));
        Some(node)
    }

    /// Closes a demand, and takes each placement that would meet it out of the other lists.
    fn cover(&mut self, demand: usize) {
        self.open.unlink(demand);
        let mut node = self.ways.after(demand);
        while node != demand {
            for other in siblings(node) {
                self.ways.unlink(other);
                self.way_counts[self.demand_of(other)] -= 1;
            }
            node = self.ways.after(node);
        }
    }

    fn uncover(&mut self, demand: usize) {
        let mut node = self.ways.before(demand);
        while node != demand {
            for other in siblings(node) {
                self.ways.relink(other);
                self.way_counts[self.demand_of(other)] += 1;
            }
            node = self.ways.before(node);
        }
        self.open.relink(demand);
    }
}
