//! Chains and contradictions, a link to a line.

use itertools::Itertools;
use techniques::{Link, Rating};

use super::phrases::{agree, and, grouped, one_of};
use super::{Argument, Writer, candidate, candidates, finish, says};
use crate::bits::{Cells, Mask, digit_at, ones};
use crate::contradiction::{Contradiction, MOST_MOVES};
use crate::deduction::{Deduction, Node, Why};
use crate::moves::chains::StrongLinks;
use crate::step::Basis;
use crate::{Position, Step, Technique};

/// The rating of a contradiction, in tenths, before two for each of its moves.
const BASE_TENTHS: u8 = 74;

impl Writer<'_> {
    fn is(&self, node: Node, is_true: bool) -> String {
        format!(
            "{} is {}{}",
            self.cell(node.cell),
            if is_true { "" } else { "not " },
            digit_at(node.digit)
        )
    }

    /// Why one of two candidates is true.
    fn strong(&mut self, a: Node, b: Node) -> String {
        if a.cell == b.cell {
            return "its only other candidate".to_owned();
        }
        let both = Cells::one(a.cell) | Cells::one(b.cell);
        let house = self
            .book
            .houses()
            .iter()
            .position(|house| house.set & self.board.places[a.digit] == both);
        format!(
            "the only other place in {}",
            house.map_or_else(String::new, |house| self.house(house))
        )
    }

    pub(super) fn chain(&mut self, ends: [Node; 2], strong: usize) -> Argument {
        let book = self.book;
        let path = StrongLinks::new(book, self.board).path(book, self.board, ends, strong);
        path.iter().for_each(|node| self.show(Cells::one(node.cell), 1 << node.digit));
        let mut why = format!("Suppose {}. Then:", self.is(ends[0], false));
        for (at, (&a, &b)) in path.iter().tuple_windows().enumerate() {
            let is_strong = at % 2 == 0;
            self.step.links.push(Link::new(
                vec![candidate(book, a)],
                vec![candidate(book, b)],
                is_strong,
            ));
            why += &match (is_strong, a.cell == b.cell) {
                (true, _) if at == 0 => format!("\n  {} ({})", self.is(b, true), self.strong(a, b)),
                (true, _) => format!(", so {} ({})", self.is(b, true), self.strong(a, b)),
                (false, true) => format!(";\n  {}", self.is(b, false)),
                (false, false) => format!(";\n  {} ({})", self.is(b, false), self.exclusion(a, b)),
            };
        }
        why += &match ends {
            [a, b] if a == b => format!(".\n  So {} either way.", self.is(a, true)),
            [a, b] => format!(".\n  So {} or {}.", self.is(a, true), self.is(b, true)),
        };
        let targets = self
            .cuts
            .iter()
            .flat_map(|&(cell, lost)| ones(lost).map(move |digit| Node { cell, digit }));
        let mut reasons = Vec::new();
        for target in targets {
            let mut reason = |end: Node| {
                if end.cell == target.cell {
                    "in its own cell".to_owned()
                } else {
                    self.exclusion(end, target)
                }
            };
            reasons.push((
                candidate(book, target),
                ends.map(&mut reason).into_iter().unique().join(", or "),
            ));
        }
        let reasons =
            grouped(reasons).into_iter().map(|(targets, how)| format!("{} ({how})", and(targets)));
        why += &format!(" Either rules out {}.", and(reasons));
        let place =
            format!("Start from the {} in {}.", digit_at(ends[0].digit), self.cell(ends[0].cell));
        Argument { technique: Technique::Chain, place, why }
    }

    /// How a cell that is filled sees the others that lose its digit, where that is not plain.
    fn reach_of(&mut self, cell: usize) -> String {
        self.sights((self.targets() - Cells::one(cell)).iter().map(|other| (cell, other)))
    }

    /// One move of a contradiction. What it leaves is said only if its argument does not.
    fn consequence(&mut self, deduction: &Deduction) -> String {
        match (deduction.why, deduction.placed) {
            (Why::NakedSingle { .. }, Some(node)) => {
                format!("{}, its last candidate{}.", self.is(node, true), self.reach_of(node.cell))
            }
            (Why::HiddenSingle { house, .. }, Some(node)) => {
                let (house, sights) = (self.house(house), self.reach_of(node.cell));
                format!("{}, the last place for it in {house}{sights}.", self.is(node, true))
            }
            (Why::HiddenSingle { house, digit }, None) => {
                format!("{} has no place left in {}.", digit_at(digit), self.house(house))
            }
            (Why::Neighbour { .. } | Why::Barred { .. }, _) => self.argue(deduction).why,
            _ if self.cuts.is_empty() => self.argue(deduction).why,
            _ => {
                let left = |&(cell, lost): &(usize, Mask)| {
                    let kept = self.board.mask(cell) & !lost;
                    let is_short = kept != 0 && kept.count_ones() <= lost.count_ones();
                    (
                        self.cell(cell),
                        if is_short { one_of(kept) } else { format!("not {}", one_of(lost)) },
                    )
                };
                let left = grouped(self.cuts.iter().map(left)).into_iter().map(|(cells, said)| {
                    format!("{} {} {said}", and(&cells), agree(cells.len(), "is", "are"))
                });
                let left = left.collect_vec().join("; ");
                let why = self.argue(deduction).why;
                if says(&why, &left) { why } else { format!("{why} So {left}.") }
            }
        }
    }
}

pub(crate) fn contradiction(position: &Position, line: &Contradiction) -> Step {
    let Position { book, board: start, .. } = position;
    let rating = Rating::from_tenths(BASE_TENTHS + 2 * line.moves.len().min(MOST_MOVES) as u8);
    let mut step = Step::new(Technique::Contradiction, rating);
    let mut board = line.suppose(book, start);
    let (cell, digits) = (book.cell(line.cell), one_of(line.digits));
    let (first, needs) = line.needs(book, start);
    let sights = Writer { book, board: start, cuts: &first, step: &mut step }.reach_of(line.cell);
    let count = line.moves.len();
    let mut why = format!(
        "Suppose {cell} is {digits}{sights}. Then, in {count} {}:",
        agree(count, "move", "moves")
    );
    *step.basis = Basis::Contradiction(line.clone());
    step.eliminations.extend(candidates(book, line.cell, line.digits));
    let mut truths = vec![step.eliminations.clone()];
    for (deduction, needed) in line.moves.iter().zip(needs) {
        let cuts = if needed.is_empty() { &deduction.cuts } else { &needed };
        let mut writer = Writer { book, board: &board, cuts, step: &mut step };
        why += &format!("\n  {}", writer.consequence(deduction));
        truths.extend(deduction.placed.map(|node| vec![candidate(book, node)]));
        deduction.apply(book, &mut board);
    }
    if let Some(emptied) = board.emptied(book) {
        why += &format!("\n  {} has no candidate left.", book.cell(emptied));
        step.cells.push(book.cell(emptied));
    }
    why += "\n  That is impossible.";
    let links = truths.iter().cloned().tuple_windows();
    step.links = links.map(|(from, to)| Link::new(from, to, true)).collect();
    step.pattern = truths.concat();
    step.cells.extend(step.pattern.iter().map(|candidate| candidate.cell));
    let place = format!("Try {digits} in {cell}.");
    finish(step, Argument { technique: Technique::Contradiction, place, why })
}
