//! One representative for all the puzzles that are equivalent.
//!
//! The rows and columns, together the *lines*, get colours that are the same in every equivalent
//! puzzle ([`colouring`]). Once all lines differ in colour, sorting by colour puts them all in the
//! same order. Where lines stay alike, a search singles out each in turn and keeps the least grid
//! that results. This is the individualise-and-refine method of graph canonisation.

mod colouring;
mod minlex;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use grid::Puzzle;

use self::colouring::{Colouring, Graph};
pub use self::minlex::{minlex, minlex_by_pattern, minlex_by_solution};

/// The same puzzle for all puzzles that are equivalent, and for nothing else.
///
/// Two puzzles are equivalent if they are equal after relabelling the digits; reordering the bands,
/// the stacks, the rows of a band or the columns of a stack; and, where boxes are square,
/// transposing. The result is equivalent to the puzzle, which may have any size and any number of
/// solutions, and may clash.
///
/// Which puzzle is chosen may change between versions, so compare forms but do not store them.
///
/// ```
/// use puzzle_gen::canonical_form;
///
/// let form = |line: &str| line.parse().map(|puzzle| canonical_form(&puzzle));
/// assert_eq!(form("12..............")?, form("...4...3........")?);
/// assert_ne!(form("12..............")?, form("1.2.............")?);
/// # Ok::<(), puzzle_gen::PuzzleError>(())
/// ```
pub fn canonical_form(puzzle: &Puzzle) -> Puzzle {
    let graph = Graph::new(puzzle);
    let colouring = graph.colouring();
    let values = if graph.is_settled(&colouring) {
        graph.values_in(&graph.order(&colouring))
    } else {
        let mut search =
            Search { graph, path: Vec::new(), leaves: HashMap::new(), symmetries: Vec::new() };
        search.visit(&colouring);
        search.leaves.into_keys().map(|leaf| leaf.values).min().expect("a search has a leaf")
    };
    Puzzle::from_values(values).expect("an equivalent puzzle has the same size and as many digits")
}

/// What the search sees at the end of a path. When two paths see the same, a symmetry of the
/// puzzle turns the one into the other.
#[derive(PartialEq, Eq, Hash)]
struct Leaf {
    values: Vec<u8>,
    /// For each line in its new place, its rank among its twins and its place on the path.
    marks: Vec<(u8, Option<usize>)>,
}

/// How a leaf was first reached.
struct Route {
    path: Vec<usize>,
    order: Vec<usize>,
}

struct Search<'a> {
    graph: Graph<'a>,
    /// The lines that are singled out, in turn.
    path: Vec<usize>,
    leaves: HashMap<Leaf, Route>,
    /// Each is a list of lines with the lines that it moves them to.
    symmetries: Vec<Vec<(usize, usize)>>,
}

impl Search<'_> {
    /// Searches below the current path, and returns the depth at which the search must go on.
    fn visit(&mut self, colouring: &Colouring) -> usize {
        if self.graph.is_settled(colouring) {
            return self.visit_leaf(colouring);
        }
        // The symmetries that are found from here on, until this call ends, keep the path in place.
        let (depth, known) = (self.path.len(), self.symmetries.len());
        let mut done = 0_u64;
        for (line, child) in self.graph.best_splits(colouring) {
            if done >> line & 1 == 0 {
                self.path.push(line);
                let resume = self.visit(&child);
                self.path.pop();
                if resume < depth {
                    return resume;
                }
                done = with_images(done | 1 << line, &self.symmetries[known..]);
            }
        }
        depth
    }

    fn visit_leaf(&mut self, colouring: &Colouring) -> usize {
        let order = self.graph.order(colouring);
        let mark = |&line| (self.graph.twin_rank(line), self.path.iter().position(|&l| l == line));
        let leaf =
            Leaf { values: self.graph.values_in(&order), marks: order.iter().map(mark).collect() };
        let Some(earlier) = self.leaves.get(&leaf) else {
            self.leaves.insert(leaf, Route { path: self.path.clone(), order });
            return self.path.len();
        };
        // From where the two paths part, this branch mirrors one that is finished.
        self.symmetries.push(earlier.order.iter().copied().zip(order).collect());
        earlier.path.iter().zip(&self.path).take_while(|(theirs, ours)| theirs == ours).count()
    }
}

/// A set of lines, with every line that the symmetries can move one of them to.
fn with_images(mut lines: u64, symmetries: &[Vec<(usize, usize)>]) -> u64 {
    loop {
        let moves = symmetries.iter().flatten();
        let grown = moves.fold(lines, |lines, (from, to)| lines | (lines >> from & 1) << to);
        if grown == lines {
            return lines;
        }
        lines = grown;
    }
}
