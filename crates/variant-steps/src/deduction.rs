//! What a move finds, before it is put in words.

use smallvec::SmallVec;

use crate::bits::{Cells, Mask};
use crate::board::Board;
use crate::rulebook::{Rule, RuleList, Rulebook};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node {
    pub cell: usize,
    pub digit: usize,
}

/// Cells, and digits to remove from each.
pub(crate) type Cuts = SmallVec<[(usize, Mask); 6]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleId(pub RuleList, pub usize);

impl RuleId {
    pub fn get(self, book: &Rulebook) -> &Rule {
        &book.rule_list(self.0)[self.1]
    }
}

/// Where a move looked. With the board, that is enough to find the argument again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    NakedSingle {
        cell: usize,
    },
    HiddenSingle {
        house: usize,
        digit: usize,
    },
    /// Every place of the digit in the house sees the cells that lose it.
    Locked {
        house: usize,
        digit: usize,
    },
    /// Every place of the digit in the house rules out the candidates, some by a rule for pairs.
    Barred {
        house: usize,
        digit: usize,
    },
    NakedSet {
        group: usize,
        digits: Mask,
    },
    HiddenSet {
        house: usize,
        digits: Mask,
    },
    /// No candidate of the cell goes with what its partners lose.
    Neighbour {
        cell: usize,
    },
    /// A digit in the cell would leave two partners that see each other the same one digit.
    Crowded {
        cell: usize,
        partners: [usize; 2],
    },
    /// The candidates are in no way of meeting the rule.
    Ways(RuleId),
    /// The same, for the 1 and the largest digit of a sandwich alone.
    Crusts(RuleId),
    Bounds(RuleId),
    /// The rule cannot do without the digits in the cells that those which lose them see.
    Required(RuleId),
    /// A house has the digit only in the cells of a cage.
    Confined {
        rule: RuleId,
        house: usize,
        digit: usize,
    },
    /// A cage must leave a digit for a cell that sees all of it.
    Spared {
        rule: RuleId,
        cell: usize,
    },
    /// An alternating chain with so many strong links.
    Chain {
        ends: [Node; 2],
        strong: usize,
    },
}

/// One that neither places nor removes anything says that the position has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    /// Its place on the ladder.
    pub rung: usize,
    pub why: Why,
    pub placed: Option<Node>,
    pub cuts: Cuts,
}

impl Deduction {
    pub fn is_dead_end(&self) -> bool {
        self.placed.is_none() && self.cuts.is_empty()
    }

    pub fn removes(&self, node: Node) -> bool {
        self.cuts.iter().any(|&(cell, digits)| cell == node.cell && digits >> node.digit & 1 != 0)
    }

    pub fn apply(&self, book: &Rulebook, board: &mut Board) {
        board.is_broken |= self.is_dead_end();
        self.cuts.iter().for_each(|&(cell, digits)| board.remove(cell, digits));
        if let Some(Node { cell, digit }) = self.placed {
            board.place(book, cell, digit);
        }
    }
}

impl Why {
    /// Whether the same argument is found on a lower rung once there are fewer candidates.
    pub fn changes_rung(self) -> bool {
        matches!(self, Self::Ways(_) | Self::Neighbour { .. } | Self::Locked { .. })
    }

    /// The cells, and the digits in them, whose absence the argument may rest on.
    pub fn premises(self, book: &Rulebook) -> [(Cells, Mask); 2] {
        let (all, none) = (book.digits(), (Cells::NONE, 0));
        let group = |at: usize| book.groups[at].set;
        match self {
            Self::NakedSingle { cell } | Self::Neighbour { cell } => {
                [(Cells::one(cell), all), none]
            }
            Self::HiddenSingle { house, digit }
            | Self::Locked { house, digit }
            | Self::Barred { house, digit } => [(group(house), 1 << digit), none],
            Self::NakedSet { group: at, digits } => [(group(at), !digits), none],
            Self::HiddenSet { house, digits } => [(group(house), digits), none],
            Self::Crowded { partners, .. } => [(partners.into_iter().collect(), all), none],
            Self::Ways(rule) | Self::Crusts(rule) | Self::Bounds(rule) | Self::Required(rule) => {
                let rule = rule.get(book);
                let guards = rule.sum().into_iter().flat_map(|sum| &sum.when);
                [(rule.set, all), (guards.map(|guard| guard.0).collect(), all)]
            }
            Self::Confined { rule, house, digit } => {
                [(rule.get(book).set, all), (group(house), 1 << digit)]
            }
            Self::Spared { rule, cell } => [(rule.get(book).set | Cells::one(cell), all), none],
            Self::Chain { .. } => [(book.cells, all), none],
        }
    }
}
