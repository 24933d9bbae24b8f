//! The rule of 45: the sums that follow from the total of some houses and the sums inside them.

use std::collections::HashSet;

use itertools::Itertools;

use super::rule::Known;
use super::{CellList, GroupName, Indexes, Kind, Rule, RuleList, Rulebook, Source, Sum};
use crate::bits::{Cells, total_of};

/// The most lines, and the most regions, of an area that is near.
const NEAR: (usize, usize) = (4, 3);
/// The most regions of any area but the whole grid.
const MOST_REGIONS: usize = 5;
/// The most areas of one number of regions. Boxes come nowhere near it, but scattered regions
/// that all touch each other would.
const MOST_AREAS: usize = 500;
/// The most cells of a sum, on the near list and on the far one.
const MOST_CELLS: (usize, usize) = (6, 10);

/// How to count a cage that lies partly in an area.
#[derive(Clone, Copy)]
enum Count {
    Innies,
    Outies,
    /// By whichever part has fewer cells.
    Fewest,
}

impl Count {
    /// Whether it counts in a sum that lies partly in an area, so that the rest become outies.
    fn takes(self, sum: &Known, area: Cells) -> bool {
        match self {
            Self::Innies => false,
            Self::Outies => sum.right.is_empty(),
            Self::Fewest => (sum.left - area).len() + sum.right.len() < (sum.left & area).len(),
        }
    }
}

pub(super) fn rules(book: &Rulebook, rule_list: RuleList) -> Vec<Rule> {
    let known = known_sums(book);
    if known.is_empty() {
        return Vec::new();
    }
    let earlier = if rule_list == RuleList::Far { book.rule_list(RuleList::Near) } else { &[] };
    let mut seen: HashSet<Cells> = earlier.iter().map(|rule| rule.set).collect();
    let counts = [Count::Innies, Count::Outies, Count::Fewest];
    let counts = &counts[..if rule_list == RuleList::Near { 2 } else { 3 }];
    let (mut rules, mut straddling) = (Vec::with_capacity(64), Vec::new());
    for houses in areas(book, rule_list) {
        let area = book.area(&houses);
        let mut whole = Rest::of(book, area, houses.len());
        straddling.clear();
        for sum in known.iter().filter(|sum| sum.left.meets(area)) {
            if sum.left.is_within(area) { whole.take(sum, area) } else { straddling.push(sum) }
        }
        for &count in counts {
            let mut rest = whole.clone();
            straddling
                .iter()
                .filter(|sum| count.takes(sum, area))
                .for_each(|sum| rest.take(sum, area));
            rules.extend(rest.rule(book, &houses, rule_list).filter(|rule| seen.insert(rule.set)));
        }
    }
    if rule_list == RuleList::Near {
        rules.extend(super::joint::rules(book, &known));
    }
    rules
}

/// The sums with weights of 1 and -1, those with a plain total first and then the longest first.
fn known_sums(book: &Rulebook) -> Vec<Known> {
    let mut known = Vec::new();
    for (at, rule) in book.rules.iter().enumerate() {
        let is_usable = |sum: &&Sum| {
            let is_unweighted = sum.weights.iter().all(|weight| weight.abs() == 1);
            is_unweighted && sum.when.is_empty() && sum.total.unsigned_abs() < 1 << 16
        };
        let Some(sum) = rule.sum().filter(is_usable) else { continue };
        let added = rule.cells.iter().zip(&sum.weights).filter(|term| *term.1 > 0);
        let left: Cells = added.map(|term| *term.0).collect();
        let right = rule.set - left;
        for (left, right, total) in [(left, right, sum.total), (right, left, -sum.total)] {
            if left.len() >= right.len() {
                known.push(Known { rule: at as u16, left, right, total });
            }
        }
    }
    known.sort_by_key(|known| (!known.right.is_empty(), usize::MAX - known.left.len()));
    known
}

/// Groups of houses that share no cell, the smallest first.
fn areas(book: &Rulebook, rule_list: RuleList) -> Vec<Indexes> {
    let count = book.size.get();
    let (lines, regions) = if rule_list == RuleList::Near { NEAR } else { (count, MOST_REGIONS) };
    let mut areas: Vec<Indexes> = (1..=lines).flat_map(|length| book.runs(length)).collect();
    let others = 2 * count as u16..book.house_count as u16;
    areas.extend(others.clone().map(|house| [house][..].into()));

    let is_region = |&at: &u16| matches!(book.groups[usize::from(at)].name, GroupName::Region(_));
    let with_border = |at: u16| {
        let cells = book.groups[usize::from(at)].set.iter();
        let border = cells.flat_map(|cell| book.size.neighbours(book.cell(cell)));
        (at, border.map(|cell| book.size.index_of(cell)).collect::<Cells>())
    };
    let borders: Vec<(u16, Cells)> = others.filter(is_region).map(with_border).collect();
    let mut groups: Vec<Indexes> = borders.iter().map(|&(at, _)| [at][..].into()).collect();
    for _ in 1..regions {
        let grown = groups.iter().flat_map(|group| {
            let area = book.area(group);
            let next = borders
                .iter()
                .filter(move |(at, border)| border.meets(area) && !group.contains(at));
            next.map(|&(at, _)| {
                let mut group = group.clone();
                group.insert(group.partition_point(|&other| other < at), at);
                group
            })
        });
        groups = grown.sorted_unstable().dedup().take(MOST_AREAS).collect();
        areas.extend(groups.iter().cloned());
    }
    areas.sort_by_key(|houses| houses.len());
    areas
}

/// What is left of an area's total once some known sums are taken away.
#[derive(Clone)]
struct Rest {
    innies: Cells,
    outies: Cells,
    /// Cells that stand in for others, as an arrow's circle does for its shaft. One may do so twice.
    stand_ins: Vec<usize>,
    total: i32,
    sums: Indexes,
}

impl Rest {
    fn of(book: &Rulebook, area: Cells, houses: usize) -> Self {
        let total = total_of(book.digits()) * houses as i32;
        Self {
            innies: area,
            outies: Cells::NONE,
            stand_ins: Vec::new(),
            total,
            sums: Indexes::new(),
        }
    }

    /// Takes a sum away, unless it overlaps one that is taken.
    #[inline]
    fn take(&mut self, sum: &Known, area: Cells) {
        let (inside, outside) = (sum.left & area, sum.left - area);
        // An equation with two equally long sides is known from either.
        let is_taken = !sum.right.is_empty() && self.sums.contains(&sum.rule);
        if inside.is_within(self.innies) && !outside.meets(self.outies) && !is_taken {
            (self.innies, self.outies) = (self.innies - inside, self.outies | outside);
            self.total -= sum.total;
            self.sums.push(sum.rule);
            if !sum.right.is_empty() {
                self.stand_ins.extend(sum.right);
            }
        }
    }

    /// The sum that it says, if that belongs on a list.
    fn rule(self, book: &Rulebook, houses: &Indexes, rule_list: RuleList) -> Option<Rule> {
        let Self { innies, outies, stand_ins, total, sums } = self;
        let added = stand_ins.iter().copied().collect::<Cells>() | innies;
        let most = if rule_list == RuleList::Near { MOST_CELLS.0 } else { MOST_CELLS.1 };
        let is_pure = stand_ins.is_empty() && (innies.is_empty() || outies.is_empty());
        let is_plain_enough = rule_list == RuleList::Far || is_pure || houses.len() == 1;
        if sums.is_empty() || (added | outies).len() > most || !is_plain_enough {
            return None;
        }
        let sign = if added.is_empty() { -1 } else { 1 };
        let weight = |cell: usize| {
            let stands_in = stand_ins.iter().filter(|&&other| other == cell).count() as i32;
            sign * (stands_in + i32::from(innies.contains(cell)) - i32::from(outies.contains(cell)))
        };
        let terms = (added | outies).iter().map(|cell| (cell, weight(cell)));
        let (cells, weights): (CellList, _) = terms.filter(|term| term.1 != 0).unzip();
        let kind = Kind::Sum(Sum { weights, total: sign * total, when: Vec::new() });
        let source = Source::Total { houses: houses.clone(), sums };
        (!cells.is_empty()).then(|| book.rule(cells, kind, source))
    }
}
