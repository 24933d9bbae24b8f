//! Alternating chains, whose weak links include the rules for pairs and the sums of two cells.

use crate::bits::{Mask, has_several, ones};
use crate::board::Board;
use crate::context::Context;
use crate::deduction::{Node, Why};
use crate::rulebook::Rulebook;

/// Whether two candidates cannot both be true: a weak link.
pub(crate) fn excludes(book: &Rulebook, a: Node, b: Node) -> bool {
    if a.cell == b.cell {
        return a.digit != b.digit;
    }
    let partner = || book.partners(a.cell).iter().find(|partner| partner.cell == b.cell);
    a.digit == b.digit && book.peers[a.cell].contains(b.cell)
        || partner().is_some_and(|partner| partner.table.0[a.digit] >> b.digit & 1 == 0)
}

/// Shows `visit` the candidates that one excludes, cell by cell.
#[inline]
fn each_weak(book: &Rulebook, board: &Board, node: Node, mut visit: impl FnMut(usize, Mask)) {
    let Node { cell, digit } = node;
    visit(cell, board.mask(cell) & !(1 << digit));
    (board.places[digit] & book.peers[cell]).iter().for_each(|peer| visit(peer, 1 << digit));
    for partner in book.partners(cell) {
        visit(partner.cell, board.mask(partner.cell) & !partner.table.0[digit]);
    }
}

/// The strong links of a position: if a candidate is false, its twins are true.
pub(crate) struct StrongLinks {
    twins: Vec<(Node, Node)>,
    /// For each cell, where its links start in `twins`, and the digits that have one.
    starts: [u32; 257],
    linked: [Mask; 256],
    /// The last search: each candidate, false and true by turns, with the entry that it came from.
    entries: Vec<(Node, usize)>,
}

impl StrongLinks {
    pub fn new(book: &Rulebook, board: &Board) -> Self {
        let mut web =
            Self { twins: Vec::new(), starts: [0; 257], linked: [0; 256], entries: Vec::new() };
        for cell in board.open.iter().filter(|&cell| board.mask(cell).count_ones() == 2) {
            let mut digits = ones(board.mask(cell)).map(|digit| Node { cell, digit });
            web.twins.extend(digits.next().zip(digits.next()));
        }
        for (house, filled) in book.houses().iter().zip(&board.filled) {
            for digit in ones(book.digits() & !filled) {
                let mut places =
                    (board.places[digit] & house.set).iter().map(|cell| Node { cell, digit });
                web.twins
                    .extend(places.next().zip(places.next()).filter(|_| places.next().is_none()));
            }
        }
        let count = web.twins.len();
        web.twins.extend_from_within(..);
        web.twins[count..].iter_mut().for_each(|(a, b)| std::mem::swap(a, b));
        web.twins.sort_unstable();
        web.twins.dedup();
        for (from, _) in &web.twins {
            web.starts[from.cell + 1] += 1;
            web.linked[from.cell] |= 1 << from.digit;
        }
        (0..256).for_each(|cell| web.starts[cell + 1] += web.starts[cell]);
        web
    }

    /// Supposes a candidate false, and follows up to so many strong links. `visit` hears of each
    /// candidate that is then true: the links that it took, and the candidates that both exclude.
    fn search(
        &mut self,
        book: &Rulebook,
        board: &Board,
        start: Node,
        most_strong: usize,
        mut visit: impl FnMut(Node, usize, usize, Mask),
    ) {
        let (mut excluded, mut is_false, mut is_true) = ([0; 256], [0; 256], [0; 256]);
        each_weak(book, board, start, |cell, digits| excluded[cell] |= digits);
        is_false[start.cell] = 1 << start.digit;
        self.entries.clear();
        self.entries.push((start, 0));
        let mut next = 0;
        for strong in 1..=most_strong {
            let first_true = self.entries.len();
            for at in next..first_true {
                let node = self.entries[at].0;
                let own = self.starts[node.cell] as usize..self.starts[node.cell + 1] as usize;
                for &(from, twin) in &self.twins[own] {
                    if from == node && is_true[twin.cell] & 1 << twin.digit == 0 {
                        is_true[twin.cell] |= 1 << twin.digit as Mask;
                        self.entries.push((twin, at));
                    }
                }
            }
            next = self.entries.len();
            for at in first_true..next {
                let end = self.entries[at].0;
                each_weak(book, board, end, |cell, digits| {
                    if digits & excluded[cell] != 0 {
                        visit(end, strong, cell, digits & excluded[cell]);
                    }
                    let fresh = digits & self.linked[cell] & !is_false[cell];
                    if fresh != 0 && strong < most_strong {
                        is_false[cell] |= fresh;
                        self.entries.extend(ones(fresh).map(|digit| (Node { cell, digit }, at)));
                    }
                });
            }
        }
    }

    /// The candidates of the chain that [`chains`] found between two ends.
    pub fn path(
        &mut self,
        book: &Rulebook,
        board: &Board,
        ends: [Node; 2],
        strong: usize,
    ) -> Vec<Node> {
        self.search(book, board, ends[0], strong, |_, _, _, _| {});
        let last = self.entries.iter().rposition(|entry| entry.0 == ends[1]);
        let back = std::iter::successors(last, |&at| (at > 0).then(|| self.entries[at].1));
        let mut path: Vec<Node> = back.map(|at| self.entries[at].0).collect();
        path.reverse();
        path
    }
}

/// One end of a chain is true, so what both ends exclude can go. The chains have from `least` to
/// `most` strong links.
pub(crate) fn chains(context: &mut Context, least: usize, most: usize) {
    let book = context.book;
    let board = context.board.clone();
    let mut web = StrongLinks::new(book, &board);
    for cell in board.open.iter().filter(|&cell| has_several(board.mask(cell))) {
        if context.should_stop() {
            return;
        }
        for start in ones(web.linked[cell]).map(|digit| Node { cell, digit }) {
            let mut current = None;
            web.search(book, &board, start, most, |end, strong, cell, digits| {
                if strong >= least && start <= end {
                    let why = Why::Chain { ends: [start, end], strong };
                    if let Some(earlier) = current.replace(why).filter(|&earlier| earlier != why) {
                        context.conclude(earlier);
                    }
                    context.cut(cell, digits);
                }
            });
            if let Some(why) = current {
                context.conclude(why);
            }
        }
    }
}
