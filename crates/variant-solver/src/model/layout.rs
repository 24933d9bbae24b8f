//! Which cells differ: the houses, and the houses and leftovers that follow from them.

use super::{Crossing, Group, SharedPeers};
use crate::cells::{CellId, CellList, CellSet, list};

/// A grid has at most so many times its size in houses. The cells of any more only count as peers.
const MOST_HOUSES_TO_A_DIGIT: usize = 6;

type Groups = smallvec::SmallVec<[CellSet; 8]>;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub size: usize,
    /// The rows, the columns, and then all others.
    pub houses: Vec<CellSet>,
    /// For each cell, itself and the cells from which it differs.
    peers: Vec<CellSet>,
}

impl Layout {
    pub fn new(size: usize) -> Self {
        let mut layout = Self {
            size,
            houses: Vec::with_capacity(4 * size),
            peers: vec![CellSet::default(); size * size],
        };
        for (across, along) in [(size, 1), (1, size)] {
            for line in 0..size {
                layout.add_distinct(
                    &(0..size)
                        .map(|at| (line * across + at * along) as CellId)
                        .collect::<CellList>(),
                );
            }
        }
        layout
    }

    /// No digit repeats in the cells.
    pub fn add_distinct(&mut self, cells: &[CellId]) {
        let set = CellSet::of(cells);
        for &cell in cells {
            self.peers[usize::from(cell)] = self.peers(cell) | set;
        }
        let has_room = self.houses.len() < MOST_HOUSES_TO_A_DIGIT * self.size;
        if cells.len() == self.size && has_room && !self.houses.contains(&set) {
            self.houses.push(set);
        }
    }

    pub fn peers(&self, cell: CellId) -> CellSet {
        self.peers[usize::from(cell)]
    }

    pub fn differ(&self, a: CellId, b: CellId) -> bool {
        a != b && self.peers[usize::from(a)].contains(b)
    }

    pub fn are_distinct(&self, cells: &[CellId]) -> bool {
        let set = CellSet::of(cells);
        set.len() == cells.len() && cells.iter().all(|&cell| set.is_within(self.peers(cell)))
    }

    /// For each cell that has any, the peers with which it shares no house.
    pub fn rivals(&self) -> Vec<(CellId, CellList)> {
        let mut rivals = self.peers.clone();
        for &house in &self.houses {
            for cell in house.iter() {
                rivals[usize::from(cell)] = rivals[usize::from(cell)] - house;
            }
        }
        let rivals = (0..=CellId::MAX).zip(rivals).filter(|(_, rivals)| !rivals.is_empty());
        rivals.map(|(cell, rivals)| (cell, list(rivals))).collect()
    }

    /// Each run of adjacent rows or columns, and how many they are.
    pub fn runs(&self) -> impl Iterator<Item = (CellSet, usize)> {
        self.houses[..2 * self.size].chunks(self.size).flat_map(|lines| {
            (0..lines.len()).flat_map(move |first| {
                lines[first..].iter().scan((CellSet::default(), 0), |run, &line| {
                    *run = (run.0 | line, run.1 + 1);
                    Some(*run)
                })
            })
        })
    }

    /// The houses other than lines, in families within which no two meet.
    pub fn families(&self) -> Vec<Vec<CellSet>> {
        let mut families: Vec<Vec<CellSet>> = Vec::new();
        for &house in &self.houses[2 * self.size..] {
            match families.iter_mut().find(|family| family.iter().all(|other| !other.meets(house)))
            {
                Some(family) => family.push(house),
                None => families.push(vec![house]),
            }
        }
        families
    }

    /// Where some lines hold one house fewer than they are, the rest of them is a house too.
    pub fn add_hidden_houses(&mut self) {
        while self.houses.len() < MOST_HOUSES_TO_A_DIGIT * self.size
            && let Some(house) = self.hidden_house()
        {
            self.add_distinct(&list(house));
        }
    }

    fn hidden_house(&self) -> Option<CellSet> {
        let families = self.families();
        let is_whole = |family: &&Vec<CellSet>| family.len() == self.size;
        families.iter().filter(|family| !is_whole(family)).find_map(|family| {
            let mut rests = self.runs().map(|(run, _)| {
                family
                    .iter()
                    .filter(|house| house.is_within(run))
                    .fold(run, |rest, &house| rest - house)
            });
            rests.find(|rest| rest.len() == self.size && !self.houses.contains(rest))
        })
    }

    /// The law of leftovers: where as many regions nearly fill some lines, what sticks out holds
    /// the same digits as what is left over.
    pub fn leftovers(&self, regions: &[CellSet]) -> Vec<[CellList; 2]> {
        let mut leftovers = Vec::new();
        for (run, count) in self.runs() {
            let inside = regions.iter().filter(|&&region| 2 * (region & run).len() > self.size);
            let (union, found) =
                inside.fold((CellSet::default(), 0), |(all, n), &region| (all | region, n + 1));
            let mut parts = [run - union, union - run];
            parts.sort();
            if count > 1
                && found == count
                && (1..=self.size).contains(&parts[0].len())
                && !leftovers.contains(&parts)
            {
                leftovers.push(parts);
            }
        }
        leftovers.into_iter().map(|parts| parts.map(list)).collect()
    }

    /// Each family of houses against the rows, the columns and each earlier family.
    pub fn crossings(&self) -> Vec<Crossing> {
        let others = self.families();
        let mut families: Vec<&[CellSet]> =
            self.houses[..2 * self.size].chunks(self.size).collect();
        families.extend(others.iter().map(Vec::as_slice));
        let pairs = (2..families.len()).flat_map(|at| (0..at).map(move |earlier| (at, earlier)));
        pairs.filter_map(|(a, b)| crossing(families[a], families[b])).collect()
    }

    /// Splits some cells into groups within which all differ, as large as it can find. It starts from
    /// the rows, from the columns and from each further N houses in turn, and keeps the best.
    pub fn distinct_groups(&self, cells: CellSet) -> Groups {
        let greedy = self.groups_from(cells, &[]);
        if greedy.len() < 3 || cells.len() <= self.size {
            return greedy;
        }
        let families = self.houses.chunks(self.size).map(|family| self.groups_from(cells, family));
        let crowding =
            |groups: &Groups| groups.iter().map(|group| group.len().pow(2)).sum::<usize>();
        families.chain([greedy]).max_by_key(crowding).unwrap_or_default()
    }

    fn groups_from(&self, mut cells: CellSet, houses: &[CellSet]) -> Groups {
        let mut groups = Groups::new();
        for &house in houses {
            if (house & cells).len() > 2 {
                groups.push(house & cells);
                cells = cells - house;
            }
        }
        while let Some(first) = cells.first() {
            let near = cells & self.peers(first);
            let shared =
                self.houses.iter().filter(|house| house.contains(first)).map(|&house| house & near);
            let mut group = shared.max_by_key(|shared| shared.len()).unwrap_or_default();
            for cell in (near - group).iter() {
                if group.is_within(self.peers(cell)) {
                    group.insert(cell);
                }
            }
            groups.push(group);
            cells = cells - group;
        }
        groups
    }

    pub fn group(&self, cells: &[CellId]) -> Group {
        let inside = CellSet::of(cells);
        let (mut once, mut twice) = (CellSet::default(), CellSet::default());
        for &cell in cells {
            twice |= once & self.peers(cell);
            once |= self.peers(cell);
        }
        let mut peers = twice - inside;
        let mut shared_peers = smallvec::SmallVec::new();
        while let Some(peer) = peers.first() {
            let (mut alike, mut unseen) = (peers, CellList::new());
            for &cell in cells {
                if self.peers(cell).contains(peer) {
                    alike = alike & self.peers(cell);
                } else {
                    alike = alike - self.peers(cell);
                    unseen.push(cell);
                }
            }
            peers = peers - alike;
            shared_peers.push(SharedPeers { peers: list(alike), unseen });
        }
        Group { cells: cells.into(), shared_peers }
    }
}

/// None if no two of the houses share more than a cell.
fn crossing(first: &[CellSet], second: &[CellSet]) -> Option<Crossing> {
    let mut crossing = Crossing {
        segments: Vec::with_capacity(32),
        houses: vec![Default::default(); first.len() + second.len()],
    };
    let mut rests = [first, second].concat();
    for (a, &house) in first.iter().enumerate() {
        for (b, &other) in (first.len()..).zip(second) {
            let shared = house & other;
            if shared.len() > 1 {
                for at in [a, b] {
                    crossing.houses[at].push(crossing.segments.len() as u8);
                    rests[at] = rests[at] - shared;
                }
                crossing.segments.push(list(shared));
            }
        }
    }
    for (house, rest) in crossing.houses.iter_mut().zip(rests) {
        if !house.is_empty() && !rest.is_empty() {
            house.push(crossing.segments.len() as u8);
            crossing.segments.push(list(rest));
        }
    }
    crossing.houses.retain(|house| !house.is_empty());
    (!crossing.houses.is_empty()).then_some(crossing)
}
