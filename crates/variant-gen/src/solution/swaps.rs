//! The small changes that turn a solution into another grid with the usual boxes.
//!
//! Most drafts of a killer that fail have cages that miss one of these, and that is quick to see.

use rules::{Cell, Side, Size};

use crate::cell_map::CellMap;

/// Cages nearly always notice a swap of more cells.
const MOST_CELLS: usize = 12;

/// Some cells, and how much the digit of each rises.
pub(crate) type Swap = Vec<(Cell, i8)>;

/// The swaps of two digits, and those between two rows of a band or two columns of a stack.
pub(crate) fn swaps(size: Size, values: &CellMap<u8>) -> Vec<Swap> {
    let boxes = size.boxes();
    let box_of = CellMap::numbering(&boxes);
    let lines =
        |side| Vec::from_iter((0..size.get()).map(|at| Vec::from_iter(size.line(side, at))));
    let families = [lines(Side::Left), lines(Side::Top), boxes];
    // For each family of houses, each house and each digit, its cell.
    let holders = families.each_ref().map(|houses| {
        let mut holders = [[Cell::new(0, 0); 17]; 16];
        for (house, holders) in houses.iter().zip(&mut holders) {
            house.iter().for_each(|&cell| holders[usize::from(values[cell])] = cell);
        }
        holders
    });
    let holder = |family: usize, beside: Cell, value: u8| {
        let house = [beside.row(), beside.column(), box_of[beside].into()][family];
        holders[family][house][usize::from(value)]
    };

    let mut swaps = Vec::new();
    for (a, b) in pairs(size) {
        let digits = [a as u8 + 1, b as u8 + 1];
        let other = |cell: Cell| digits[usize::from(values[cell] == digits[0])];
        let starts = (0..size.get()).map(|row| holders[0][row][a + 1]);
        let forced = |cell| [0, 1, 2].map(|family| holder(family, cell, other(cell)));
        collect(starts, forced, |cell| other(cell) as i8 - values[cell] as i8, &mut swaps);

        for family in [0, 1] {
            let (first, second) = (&families[family][a], &families[family][b]);
            let opposite = |cell: Cell| {
                let (line, along) =
                    [(cell.row(), cell.column()), (cell.column(), cell.row())][family];
                if line == a { second[along] } else { first[along] }
            };
            if box_of[first[0]] == box_of[second[0]] {
                let forced = |cell| [opposite(cell), holder(family, cell, values[opposite(cell)])];
                let rise = |cell| values[opposite(cell)] as i8 - values[cell] as i8;
                collect(first.iter().copied(), forced, rise, &mut swaps);
            }
        }
    }
    swaps
}

fn pairs(size: Size) -> impl Iterator<Item = (usize, usize)> {
    (0..size.get()).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// Adds the small groups of cells that change together, where a change in one forces some others.
fn collect<const N: usize>(
    starts: impl Iterator<Item = Cell>,
    forced: impl Fn(Cell) -> [Cell; N],
    rise: impl Fn(Cell) -> i8,
    swaps: &mut Vec<Swap>,
) {
    let mut is_seen = CellMap::filled_with(false);
    let mut group = Vec::with_capacity(32);
    for start in starts {
        let mut followed = 0;
        group.clear();
        group.extend((!std::mem::replace(&mut is_seen[start], true)).then_some(start));
        while let Some(&cell) = group.get(followed) {
            let is_new = |&next: &Cell| !std::mem::replace(&mut is_seen[next], true);
            group.extend(forced(cell).into_iter().filter(is_new));
            followed += 1;
        }
        if (1..=MOST_CELLS).contains(&group.len()) {
            swaps.push(group.iter().map(|&cell| (cell, rise(cell))).collect());
        }
    }
}
