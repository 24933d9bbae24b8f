//! The rules of a variant, laid out for the moves.

mod build;
mod joint;
mod leftovers;
mod rule;
mod totals;

use std::sync::OnceLock;

use rules::{Cell, Constraint, Size, Variant};
use smallvec::SmallVec;

pub(crate) use rule::{CellList, Indexes, Kind, Rule, Source, Sum, Table};

use crate::bits::{Cells, Mask, mask_of};

/// The rules of a variant, prepared for the [`Judge`](crate::Judge): its houses, which cells see
/// each other, and what each constraint asks. The givens are no part of it, so one rulebook serves
/// for any givens.
#[derive(Clone, Debug)]
pub struct Rulebook {
    pub(crate) size: Size,
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) cells: Cells,
    /// The houses (rows, columns, then the others), and after them the shorter groups.
    pub(crate) groups: Vec<Group>,
    pub(crate) house_count: usize,
    /// Whether the regions are the usual boxes.
    pub(crate) has_boxes: bool,
    /// For each cell, the houses that hold it.
    pub(crate) houses_of: Vec<SmallVec<[u16; 8]>>,
    /// For each cell, those that cannot hold the same digit.
    pub(crate) peers: Vec<Cells>,
    /// The cells that must hold one digit, in classes. Each sees what the others of its class see.
    pub(crate) twins: Vec<Cells>,
    /// The cells that a rule for pairs is about.
    pub(crate) paired: Cells,
    /// The rules for pairs that hold all over the grid, such as non-consecutive, each with its
    /// constraint.
    pub(crate) negatives: Vec<([usize; 2], Table, usize)>,
    /// The candidates that the setter gives.
    pub(crate) pencilled: Vec<(usize, Mask)>,
    /// The puzzle's own rules.
    pub(crate) rules: Vec<Rule>,
    // An easy puzzle is judged without these, so they are made when first wanted.
    partners: OnceLock<Vec<Vec<Partner>>>,
    near: OnceLock<Vec<Rule>>,
    far: OnceLock<Vec<Rule>>,
}

/// Cells in which no digit repeats. With as many cells as digits it is a house.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub cells: SmallVec<[u8; 16]>,
    pub set: Cells,
    pub name: GroupName,
}

impl Group {
    /// The constraint that it comes from, if any.
    pub fn constraint(&self) -> Option<usize> {
        if let GroupName::Constraint(at, _) = self.name { Some(at) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupName {
    Row(usize),
    Column(usize),
    Region(usize),
    /// A constraint, and which of its groups this is.
    Constraint(usize, usize),
}

/// A cell that is tied to another by rules for pairs, and what all of them together allow it.
#[derive(Clone, Debug)]
pub(crate) struct Partner {
    pub cell: usize,
    pub table: Table,
}

/// One of the lists of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleList {
    /// The puzzle's own.
    Own,
    /// Innies, outies and leftovers of a few houses, and sums that are added together.
    Near,
    /// Those of many houses, and differences of innies and outies.
    Far,
}

impl Rulebook {
    /// Prepares the regions and constraints of a variant.
    pub fn new(variant: &Variant) -> Self {
        build::rulebook(variant)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every digit.
    #[inline]
    pub(crate) fn digits(&self) -> Mask {
        mask_of(self.size.digits())
    }

    pub(crate) fn cell(&self, cell: usize) -> Cell {
        Cell::new(cell / self.size.get(), cell % self.size.get())
    }

    #[inline]
    pub(crate) fn houses(&self) -> &[Group] {
        &self.groups[..self.house_count]
    }

    /// Those of some cells that see every one of some others.
    #[inline]
    pub(crate) fn seeing_all(&self, mut among: Cells, seen: Cells) -> Cells {
        for cell in seen {
            among = among & self.peers[cell];
            if among.is_empty() {
                break;
            }
        }
        among
    }

    #[inline]
    pub(crate) fn partners(&self, cell: usize) -> &[Partner] {
        &self.partners.get_or_init(|| build::partners(self))[cell]
    }

    #[inline]
    pub(crate) fn rule_list(&self, rule_list: RuleList) -> &[Rule] {
        let derive = || {
            let mut rules = totals::rules(self, rule_list);
            rules.extend(leftovers::rules(self, rule_list));
            rules
        };
        match rule_list {
            RuleList::Own => &self.rules,
            RuleList::Near => self.near.get_or_init(derive),
            RuleList::Far => self.far.get_or_init(derive),
        }
    }

    /// The constraint that a rule comes from, if it is just one.
    #[inline]
    pub(crate) fn constraint_of(&self, rule: &Rule) -> Option<&Constraint> {
        if let Source::Constraint(at) = rule.source { Some(&self.constraints[at]) } else { None }
    }

    pub(crate) fn rule(&self, cells: CellList, kind: Kind, source: Source) -> Rule {
        let set: Cells = cells.iter().copied().collect();
        let sees_the_rest = |&cell: &usize| set - self.peers[cell] == Cells::one(cell);
        let is_distinct = set.len() == cells.len() && cells.iter().all(sees_the_rest);
        Rule { cells, set, is_distinct, kind, source }
    }

    /// Every run of so many rows, and of so many columns.
    fn runs(&self, length: usize) -> impl Iterator<Item = Indexes> {
        let count = self.size.get();
        let starts = (0..=count - length).flat_map(move |start| [start, count + start]);
        starts.map(move |start| (start as u16..(start + length) as u16).collect())
    }

    /// The cells of some houses.
    pub(crate) fn area(&self, houses: &[u16]) -> Cells {
        houses.iter().fold(Cells::NONE, |all, &house| all | self.groups[usize::from(house)].set)
    }
}
