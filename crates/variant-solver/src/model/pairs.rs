//! Relations between two cells, and the sets of digits that some cells may hold.

use std::sync::Arc;

use rules::Relation;
use smallvec::SmallVec;

use super::{Link, Model, Sets};
use crate::cells::{CellId, Mask, indices, mask};

/// For each digit of one cell, those that the other may hold.
pub(super) type Table = [Mask; 16];

/// A relation as the sweep reads it. Many pairs have the same one.
#[derive(Clone, Debug)]
pub(super) struct Pairing {
    table: Table,
    ways: [Arc<[(Mask, Mask)]>; 2],
    /// The pairs as sets, if the cells differ, their order does not matter, and the sets are few.
    sets: Option<SmallVec<[Mask; 12]>>,
    /// The share of all pairs that it rules out.
    tightness: f32,
}

impl Pairing {
    fn new(table: Table, size: usize) -> Self {
        let pairs = || (0..size).flat_map(|a| indices(table[a]).map(move |b| (a, b)));
        let back = Relation::from_rows(table).reversed().rows();
        let count = pairs().count();
        let is_sets = back == table && count <= 2 * size && pairs().all(|(a, b)| a != b);
        let sets =
            is_sets.then(|| pairs().filter(|(a, b)| a < b).map(|(a, b)| 1 << a | 1 << b).collect());
        let forth = rows(&table);
        let ways = [forth.clone(), if back == table { forth } else { rows(&back) }];
        Self { table, ways, sets, tightness: 1.0 - count as f32 / (size * size) as f32 }
    }
}

/// Digits with the same partners share a row.
fn rows(table: &Table) -> Arc<[(Mask, Mask)]> {
    let mut rows: SmallVec<[(Mask, Mask); 16]> = SmallVec::new();
    for (at, &partners) in table.iter().enumerate().filter(|(_, partners)| **partners != 0) {
        match rows.iter_mut().find(|row| row.1 == partners) {
            Some(row) => row.0 |= 1 << at,
            None => rows.push((1 << at, partners)),
        }
    }
    rows[..].into()
}

impl Model {
    pub(super) fn add_pair(&mut self, cells: [CellId; 2], relation: &Relation) {
        let mut table = [0; 16];
        for digit in rules::DigitSet::from_bits(self.digits.into()) {
            table[digit.index()] = mask(relation.after(digit));
        }
        self.add_table(cells, table);
    }

    pub(super) fn add_table(&mut self, [a, b]: [CellId; 2], mut table: Table) {
        if a == b {
            return self.keep(a, (0..16).map(|at| table[at] & 1 << at).sum());
        }
        if self.layout.differ(a, b) {
            (0..16).for_each(|at| table[at] &= !(1 << at));
        }
        let known = self.pairings.iter().rposition(|pairing| pairing.table == table);
        let at = known.unwrap_or_else(|| {
            self.pairings.push(Pairing::new(table, self.size));
            self.pairings.len() - 1
        });
        let Pairing { ways: [forth, back], sets, tightness, .. } = self.pairings[at].clone();
        self.add_link(a, b, forth);
        self.add_link(b, a, back);
        match sets {
            Some(sets) => self.push_sets(&[a, b], sets),
            None => self.add_interest(&[a, b], 1.5 * tightness),
        }
    }

    /// Pairs of one cell that have the same relation share a link, if they come close together.
    fn add_link(&mut self, from: CellId, to: CellId, table: Arc<[(Mask, Mask)]>) {
        let mut recent = self.links.iter_mut().rev().take(2 * self.size);
        match recent.find(|link| link.from == from && Arc::ptr_eq(&link.table, &table)) {
            Some(link) => link.to.push(to),
            None => self.links.push(Link { from, to: [to][..].into(), table }),
        }
    }

    /// The cells are known to differ.
    pub(super) fn add_sets(&mut self, cells: &[CellId], sets: SmallVec<[Mask; 12]>) {
        match *cells {
            _ if sets.is_empty() => self.rule_out_all(),
            [cell] => self.keep(cell, sets.iter().fold(0, |all, set| all | set)),
            [a, b] => {
                let mut table = [0; 16];
                for set in sets {
                    indices(set).for_each(|at| table[at] |= set & !(1 << at));
                }
                self.add_table([a, b], table);
            }
            _ if (3..self.size).contains(&cells.len()) => self.push_sets(cells, sets),
            // No cells, or a whole house, have just one set.
            _ => {}
        }
    }

    fn push_sets(&mut self, cells: &[CellId], mut sets: SmallVec<[Mask; 12]>) {
        let left = cells.iter().map(|&cell| self.start[usize::from(cell)]);
        let union = left.clone().fold(0, |all, left| all | left);
        sets.retain(|set| *set & !union == 0 && left.clone().all(|left| left & *set != 0));
        self.add_interest(cells, 3.0 / cells.len() as f32);
        self.ties.push(cells.into());
        self.sets.push(Sets { group: self.layout.group(cells), sets });
    }
}
