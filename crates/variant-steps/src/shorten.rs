//! From every step of a solve to those that its digits rest on.
//!
//! Going backwards, each step that is kept is tried with the earlier removals undone, which shows
//! the ones that it needs. Then the kept steps are made afresh, so that their words fit the
//! candidates that are there now.

use itertools::Itertools;
use techniques::{Candidate, Stopped};

use crate::bits::{Cells, Mask, ones};
use crate::board::Board;
use crate::context::Cancel;
use crate::deduction::{Deduction, Node, Why};
use crate::ladder::{SINGLES, look};
use crate::rulebook::Rulebook;
use crate::step::Basis;
use crate::{Position, Step, Technique, contradiction, wording};

/// For each cell, the digits whose removal a later step rests on.
type Needed = [Mask; 256];

pub(crate) struct Solve<'a> {
    pub start: &'a Position,
    pub steps: &'a [Step],
    pub cancel: &'a Cancel,
}

impl Solve<'_> {
    pub fn shortened(&self) -> Result<Vec<Step>, Stopped> {
        let needed = self.needed()?;
        let (mut short, mut whole, mut kept) = (self.start.clone(), self.start.clone(), Vec::new());
        for (at, step) in self.steps.iter().enumerate() {
            whole.apply(step);
            if !self.is_kept(step, &needed) {
                continue;
            }
            let fresh = match self.redo(step, &short.board, &needed)? {
                Some(Basis::Move(mut found)) => {
                    // The steps to come count on the candidates that the whole solve still has.
                    found.cuts.iter_mut().for_each(|cut| cut.1 &= !whole.board.mask(cut.0));
                    found.cuts.retain(|cut| cut.1 != 0);
                    wording::step(&short, &found)
                }
                Some(Basis::Contradiction(line)) => wording::contradiction(&short, &line),
                Some(Basis::Words) => step.clone(),
                // Fewer candidates can turn a move into another, so that the step does not repeat.
                None => {
                    (short, kept) = (whole.clone(), self.steps[..=at].to_vec());
                    continue;
                }
            };
            short.apply(&fresh);
            kept.push(fresh);
        }
        Ok(kept)
    }

    fn book(&self) -> &Rulebook {
        &self.start.book
    }

    fn nodes(&self, candidates: &[Candidate]) -> impl Iterator<Item = Node> {
        let size = self.start.size();
        candidates
            .iter()
            .map(move |it| Node { cell: size.index_of(it.cell), digit: it.digit.index() })
    }

    fn is_kept(&self, step: &Step, needed: &Needed) -> bool {
        !step.placements.is_empty() || self.nodes(&step.eliminations).any(|node| has(needed, node))
    }

    fn needed(&self) -> Result<Needed, Stopped> {
        let mut needed = [0; 256];
        // The rating of the puzzle is that of this step.
        if let Some(hardest) = Step::hardest(self.steps) {
            add(&mut needed, self.nodes(&hardest.eliminations));
        }
        let fill = |board: &mut Board, step: &Step| {
            let before = board.clone();
            self.nodes(&step.placements).for_each(|it| board.place(self.book(), it.cell, it.digit));
            Some(before)
        };
        let bare_boards = self.steps.iter().scan(self.start.board.clone(), fill).collect_vec();
        for (at, bare) in bare_boards.iter().enumerate().rev() {
            if self.is_kept(&self.steps[at], &needed) {
                let premises = self.premises(at, bare, &needed)?;
                add(&mut needed, premises);
            }
        }
        Ok(needed)
    }

    /// The earlier removals that a step needs, besides those that are needed anyway. The `bare`
    /// board has only the digits that were placed before it.
    fn premises(&self, at: usize, bare: &Board, needed: &Needed) -> Result<Vec<Node>, Stopped> {
        let step = &self.steps[at];
        // The cheapest come first: those of a step that is there anyway, and then of the easiest.
        let earlier = self.steps[..at].iter().filter(|it| !it.eliminations.is_empty());
        let (sure, open): (Vec<Node>, Vec<Node>) = earlier
            .sorted_by_cached_key(|it| (!self.is_kept(it, needed), it.rating))
            .flat_map(|it| self.nodes(&it.eliminations))
            .filter(|node| bare.places[node.digit].contains(node.cell))
            .partition(|&node| has(needed, node));
        let reach = self.reach(step);
        let near = open.iter().copied().filter(|&node| has(&reach, node)).collect_vec();
        if step.basis.as_ref() == &Basis::Words {
            return Ok(near);
        }
        let board = without(bare, &sure);
        let holds = |board: &Board| Ok(self.redo(step, board, needed)?.is_some());
        let enough = if holds(&without(&board, &near))? { near } else { open };
        fewest(&board, &enough, &holds)
    }

    /// The candidates whose absence a step may rest on.
    fn reach(&self, step: &Step) -> Needed {
        let book = self.book();
        let named = step.cells.iter().map(|&cell| book.size.index_of(cell));
        let changed = self.nodes(&step.placements).map(|node| node.cell);
        let mut areas = vec![(named.chain(changed).collect(), Mask::MAX)];
        match step.basis.as_ref() {
            Basis::Move(found) if !matches!(found.why, Why::Chain { .. }) => {
                areas.extend(found.why.premises(book));
            }
            Basis::Contradiction(line) => {
                areas.extend(line.moves.iter().flat_map(|found| found.why.premises(book)));
            }
            _ if step.technique == Technique::Trial => {}
            _ => {
                let shown = self.nodes(&step.pattern).chain(self.nodes(&step.eliminations));
                areas.push((book.cells, shown.fold(0, |all, node| all | 1 << node.digit)));
            }
        }
        let mut reach = [0; 256];
        for (cells, digits) in areas {
            cells.iter().for_each(|cell| reach[cell] |= digits);
        }
        reach
    }

    /// The same argument on a board with more candidates, if it is no harder there and still does
    /// what is needed of it.
    fn redo(&self, step: &Step, board: &Board, needed: &Needed) -> Result<Option<Basis>, Stopped> {
        Ok(match step.basis.as_ref() {
            Basis::Move(old) => self.redo_move(step, old, board, needed)?.map(Basis::Move),
            Basis::Contradiction(line) => {
                contradiction::repeat(self.book(), board, line, self.cancel)?
                    .map(Basis::Contradiction)
            }
            Basis::Words => Some(Basis::Words),
        })
    }

    fn redo_move(
        &self,
        step: &Step,
        old: &Deduction,
        board: &Board,
        needed: &Needed,
    ) -> Result<Option<Deduction>, Stopped> {
        let (book, mut found) = (self.book(), Vec::new());
        if let Some(node) = old.placed {
            // Any single will do that places the digit.
            look(book, board, Cells::one(node.cell), 0..SINGLES, self.cancel, &mut found)?;
            let alike = found.into_iter().filter(|new| new.placed == old.placed);
            return Ok(alike.min_by_key(|new| new.why != old.why));
        }
        look(book, board, old.why.premises(book)[0].0, [old.rung], self.cancel, &mut found)?;
        let rivals = self.nodes(&step.placements).flat_map(|Node { cell, digit }| {
            ones(board.mask(cell) & !(1 << digit)).map(move |digit| Node { cell, digit })
        });
        let wanted = self.nodes(&step.eliminations).filter(|&node| has(needed, node));
        let wanted = wanted.chain(rivals).collect_vec();
        let does_all = |new: &Deduction| wanted.iter().all(|&node| new.removes(node));
        let mut new = found.into_iter().find(|new| new.why == old.why && does_all(new));
        if let Some(new) = new.as_mut().filter(|_| !step.placements.is_empty()) {
            new.cuts.retain(|cut| wanted.iter().any(|node| node.cell == cut.0));
        }
        Ok(new)
    }
}

fn has(masks: &Needed, node: Node) -> bool {
    masks[node.cell] >> node.digit & 1 != 0
}

fn add(masks: &mut Needed, nodes: impl IntoIterator<Item = Node>) {
    nodes.into_iter().for_each(|node| masks[node.cell] |= 1 << node.digit);
}

fn without(board: &Board, nodes: &[Node]) -> Board {
    let mut board = board.clone();
    nodes.iter().for_each(|node| board.remove(node.cell, 1 << node.digit));
    board
}

/// Of some removals that together make a test hold, a part from which none can be spared. The
/// earlier ones are preferred. This is Junker's QuickXplain.
fn fewest(
    board: &Board,
    removals: &[Node],
    holds: &impl Fn(&Board) -> Result<bool, Stopped>,
) -> Result<Vec<Node>, Stopped> {
    if removals.is_empty() || holds(board)? {
        return Ok(Vec::new());
    } else if removals.len() == 1 {
        return Ok(removals.to_vec());
    }
    let (first, second) = removals.split_at(removals.len() / 2);
    let mut kept = fewest(&without(board, first), second, holds)?;
    kept.extend(fewest(&without(board, &kept), first, holds)?);
    Ok(kept)
}
