//! The branch and bound over rows and stacks.

use std::cmp::Ordering;

use grid::Puzzle;

use super::node::Node;
use super::view::{MOST, View};

/// Above every value, for the part of the best form that is not written yet.
const UNWRITTEN: u8 = u8::MAX;

/// The rows that are written between two calls of `go_on`.
const ROWS_PER_CHECK: u32 = 1024;

/// A row of the grid, on its way into the form.
#[derive(Clone, Copy)]
struct Row<'a> {
    view: &'a View,
    source: usize,
    target: usize,
    /// Whether to try just one order of its columns, and no further row.
    is_probe: bool,
}

/// Why a branch ends before it has been searched to the end.
enum Cutoff<E> {
    /// Below the choice at this depth, a symmetry of the puzzle maps it onto a finished branch.
    Mirrored(usize),
    Stopped(E),
}

pub struct Search<'a, E> {
    grid: &'a Puzzle,
    size: usize,
    /// The least form so far.
    best: Vec<u8>,
    /// The choices that lead to the node at hand, and those that led to `best` once it is whole.
    path: Vec<usize>,
    best_path: Option<Vec<usize>>,
    /// The rows of the grid, in the order of the form at hand.
    order: [u8; MOST],
    /// The puzzle, if the grid is only its pattern or its solution, and its least form so far.
    givens: Option<(&'a Puzzle, Vec<u8>)>,
    go_on: &'a mut dyn FnMut() -> Result<(), E>,
    rows_written: u32,
}

impl<'a, E> Search<'a, E> {
    pub fn new(
        grid: &'a Puzzle,
        givens: Option<&'a Puzzle>,
        go_on: &'a mut dyn FnMut() -> Result<(), E>,
    ) -> Self {
        Self {
            grid,
            size: grid.shape().size(),
            best: vec![UNWRITTEN; grid.values().len()],
            path: Vec::with_capacity(2 * MOST),
            best_path: None,
            order: [0; MOST],
            givens: givens.map(|givens| (givens, Vec::new())),
            go_on,
            rows_written: 0,
        }
    }

    pub fn run(mut self) -> Result<Puzzle, E> {
        let shape = self.grid.shape();
        let (size, width, stacks) = (self.size, shape.box_columns(), shape.box_rows());
        let puzzle = self.givens.as_ref().map_or(self.grid, |&(puzzle, _)| puzzle);
        let transposed = (stacks == width).then(|| View::new(self.grid, puzzle, true));
        let upright = View::new(self.grid, puzzle, false);
        // The emptiest rows go first, since they are the likeliest to win.
        let mut starts = Vec::with_capacity(2 * size);
        for view in [&upright].into_iter().chain(&transposed) {
            for source in (0..size).filter(|&row| view.twins[row] == 0) {
                let mut counts = [0; 5];
                for (count, values) in counts.iter_mut().zip(view.rows[source].chunks(width)) {
                    *count = values.iter().filter(|&&value| value != 0).count();
                }
                let mut rising = counts;
                rising[..stacks].sort_unstable();
                starts.push((rising, counts, Row { view, source, target: 0, is_probe: false }));
            }
        }
        starts.sort_by_key(|&(rising, ..)| rising);
        for (choice, (_, counts, row)) in starts.into_iter().enumerate() {
            let cuts = (0..=stacks).fold(0, |cuts, stack| cuts | 1 << (stack * width));
            let (columns, firsts) = ([0; MOST], [(0, 0); MOST + 1]);
            let node = Node { columns, places: columns, cuts, taken: 0, seen: 0, firsts };
            let left = (1 << stacks) - 1;
            let outcome = self.choose(choice, |it| it.order_stacks(node, row, &counts, left));
            if let Err(Cutoff::Stopped(error)) = outcome {
                return Err(error);
            }
        }
        let values = self.givens.map_or(self.best, |(_, least)| least);
        Ok(Puzzle::from_values(values).expect("an equivalent puzzle has the same shape"))
    }

    /// Searches one branch, which `choice` tells from its siblings.
    fn choose(
        &mut self,
        choice: usize,
        branch: impl FnOnce(&mut Self) -> Result<(), Cutoff<E>>,
    ) -> Result<(), Cutoff<E>> {
        self.path.push(choice);
        let outcome = branch(self);
        self.path.pop();
        match outcome {
            Err(Cutoff::Mirrored(depth)) if depth == self.path.len() => Ok(()),
            outcome => outcome,
        }
    }

    /// Tries each order of the stacks that are `left` in which the `counts` of the first row rise.
    fn order_stacks(
        &mut self,
        mut node: Node,
        row: Row<'_>,
        counts: &[usize],
        left: u32,
    ) -> Result<(), Cutoff<E>> {
        let Some(fewest) = members(left).map(|stack| counts[stack]).min() else {
            return self.write_row(node, row);
        };
        let width = self.grid.shape().box_columns();
        let start = self.size - width * left.count_ones() as usize;
        for stack in members(left).filter(|&stack| counts[stack] == fewest) {
            for (place, column) in (start..).zip(stack * width..(stack + 1) * width) {
                (node.columns[place], node.places[column]) = (column as u8, place as u8);
            }
            self.choose(stack, |it| it.order_stacks(node, row, counts, left ^ 1 << stack))?;
        }
        Ok(())
    }

    /// Tries each row that can follow `last`.
    fn next_row(&mut self, node: &Node, last: Row<'_>) -> Result<(), Cutoff<E>> {
        let (view, target, height) = (last.view, last.target + 1, self.grid.shape().box_rows());
        if target == self.size {
            return self.finish(node, view);
        }
        let allowed = match target % height {
            0 => (1 << self.size) - 1,
            _ => ((1 << height) - 1) << (last.source / height * height),
        };
        let free = allowed & !node.taken;
        let sources = members(free).filter(|&source| view.twins[source] & free == 0);
        // Without a look at all of them first, a poor row would be followed to the end of the grid.
        if sources.clone().nth(1).is_some() && self.best[target * self.size] == UNWRITTEN {
            for source in sources.clone() {
                self.write_row(*node, Row { view, source, target, is_probe: true })?;
            }
        }
        for source in sources {
            let row = Row { view, source, target, is_probe: false };
            self.choose(source, |it| it.write_row(*node, row))?;
        }
        Ok(())
    }

    fn write_row(&mut self, mut node: Node, row: Row<'_>) -> Result<(), Cutoff<E>> {
        if self.rows_written.is_multiple_of(ROWS_PER_CHECK) {
            (self.go_on)().map_err(Cutoff::Stopped)?;
        }
        self.rows_written = self.rows_written.wrapping_add(1);
        node.taken |= 1 << row.source;
        self.order[row.target] = row.source as u8;
        self.write_from(&mut node, row, 0)
    }

    /// Writes a row from a place on, at which a tie starts, and then the rest of the form.
    fn write_from(&mut self, node: &mut Node, row: Row<'_>, from: usize) -> Result<(), Cutoff<E>> {
        let values = &row.view.rows[row.source];
        let value_at = |node: &Node, place: usize| values[usize::from(node.columns[place])];
        let mut place = from;
        while place < self.size {
            let tie = node.tie_from(place);
            // Blanks come first, and stay tied.
            for at in tie.clone() {
                if value_at(node, at) == 0 {
                    node.swap(place, at);
                    if !self.write(row, place, 0) {
                        return Ok(());
                    }
                    place += 1;
                }
            }
            node.cuts |= 1 << place;
            // Then come digits that have appeared. New ones stay tied, unless they repeat in the row.
            let clashes = row.view.clashing >> row.source & 1 != 0;
            let rivals = (place..tie.end)
                .filter(|&at| clashes || node.seen >> value_at(node, at) & 1 != 0)
                .fold(0_u32, |set, at| set | 1 << at);
            if rivals.count_ones() > 1 {
                return self.branch(node, row, place, rivals);
            }
            let mut end = tie.end;
            if rivals != 0 {
                end = node.settle(rivals.ilog2() as usize) + 1;
            }
            for at in place..end {
                let label = self.label(node, row, at);
                if !self.write(row, at, label) {
                    return Ok(());
                }
            }
            place = end;
        }
        if row.is_probe { Ok(()) } else { self.next_row(node, row) }
    }

    /// Tries at `place` each of the columns at the places `rivals` that gives the lowest label.
    fn branch(
        &mut self,
        node: &Node,
        row: Row<'_>,
        place: usize,
        rivals: u32,
    ) -> Result<(), Cutoff<E>> {
        let child = |search: &Self, rival| {
            let mut child = *node;
            child.settle(rival);
            (search.label(&mut child, row, place), child)
        };
        let lowest = members(rivals).map(|rival| child(self, rival).0).min().unwrap_or_default();
        if !self.write(row, place, lowest) {
            return Ok(());
        }
        for rival in members(rivals) {
            let (label, mut child) = child(self, rival);
            if label == lowest {
                self.choose(rival, |it| it.write_from(&mut child, row, place + 1))?;
                if row.is_probe {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The lowest label that the digit at a place can have, which it has from then on.
    fn label(&self, node: &mut Node, row: Row<'_>, place: usize) -> u8 {
        let column = node.columns[place];
        let value = usize::from(row.view.rows[row.source][usize::from(column)]);
        if node.seen >> value & 1 == 0 {
            node.seen |= 1 << value;
            node.firsts[value] = (row.target as u8, column);
            return node.seen.count_ones() as u8;
        }
        let (first_row, first_column) = node.firsts[value];
        let first_place = node.settle(node.places[usize::from(first_column)].into());
        self.best[usize::from(first_row) * self.size + first_place]
    }

    /// Gives the next cell of the form a label, unless the best form has a lower one there.
    fn write(&mut self, row: Row<'_>, place: usize, label: u8) -> bool {
        let at = row.target * self.size + place;
        match label.cmp(&self.best[at]) {
            Ordering::Less if self.best[at] != UNWRITTEN => {
                self.best[at..].fill(UNWRITTEN);
                self.best_path = None;
            }
            Ordering::Greater => return false,
            _ => {}
        }
        self.best[at] = label;
        true
    }

    /// Takes note of a path that has written all of the best form.
    fn finish(&mut self, node: &Node, view: &View) -> Result<(), Cutoff<E>> {
        if let Some((givens, least)) = &mut self.givens {
            // A solution labels the digits. A pattern does not, so they go by first appearance.
            let (mut labels, mut count) = ([0; MOST + 1], 0);
            let label = |(at, &in_grid): (usize, &u8)| {
                let (row, column) = (self.order[at / self.size], node.columns[at % self.size]);
                let given = givens.values()[view.index(self.size, row.into(), column.into())];
                let label = &mut labels[usize::from(given)];
                if given != 0 && *label == 0 {
                    count += 1;
                    *label = if node.seen.count_ones() > 1 { in_grid } else { count };
                }
                *label
            };
            let form: Vec<u8> = self.best.iter().enumerate().map(label).collect();
            if self.best_path.is_none() || form < *least {
                *least = form;
            }
        } else if let Some(earlier) = &self.best_path {
            let shared = earlier.iter().zip(&self.path).take_while(|(theirs, ours)| theirs == ours);
            return Err(Cutoff::Mirrored(shared.count()));
        }
        self.best_path = Some(self.path.clone());
        Ok(())
    }
}

/// The positions of the bits of a set, from the lowest.
fn members(set: u32) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
