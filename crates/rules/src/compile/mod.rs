//! From a constraint to its primitives.

mod lines;
mod outside;
mod parts;

use grid::Cell;

use crate::Primitive::{Allowed, Cases, Contains, Differ, Distinct, Pair, SameValues, Sets};
use crate::{Constraint, Dot, Grid, Indexer, Primitive, Relation, Side, Size, Variant};
use parts::{all_pairs, each_once, equation, sets_with, successive, total_of};

impl Variant {
    /// What one of its constraints comes to. That can depend on the regions and on the other
    /// constraints, as a negative constraint depends on the dots.
    ///
    /// # Panics
    /// If there is none at that place in [`constraints`](Self::constraints).
    pub fn primitives(&self, at: usize) -> Vec<Primitive> {
        primitives(self, &self.constraints()[at])
    }

    /// Whether a grid is full, keeps the givens and meets every rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let size = self.size();
        let lines = [Side::Left, Side::Top]
            .into_iter()
            .flat_map(|side| (0..size.get()).map(move |index| size.line(side, index).collect()));
        let houses = lines.chain(self.regions().iter().cloned()).map(Primitive::Distinct);
        let mut rules =
            houses.chain((0..self.constraints().len()).flat_map(|at| self.primitives(at)));
        grid.size() == size
            && grid.is_full()
            && self.givens().filled().all(|(cell, digit)| grid.get(cell) == Some(digit))
            && !rules.any(|rule| rule.is_broken_by(grid))
    }
}

fn primitives(variant: &Variant, constraint: &Constraint) -> Vec<Primitive> {
    let size = variant.size();
    let relation = |allows: &dyn Fn(usize, usize) -> bool| Relation::new(size, allows);
    let distinct = |cells: &[Cell]| Distinct(each_once(cells));
    match constraint {
        Constraint::Diagonal(slope) => vec![Distinct(size.diagonal(*slope).collect())],
        Constraint::AntiKnight => {
            apart(size, &[(1, -2), (1, 2), (2, -1), (2, 1)]).map(Differ).collect()
        }
        Constraint::AntiKing => apart(size, &[(1, -1), (1, 1)]).map(Differ).collect(),
        Constraint::DisjointGroups => {
            let group = |at| variant.regions().iter().filter_map(|r| r.get(at).copied()).collect();
            (0..size.get()).map(|at| Distinct(group(at))).collect()
        }
        Constraint::Windoku => size.windows().into_iter().map(Distinct).collect(),
        Constraint::NonConsecutive => {
            let relation = relation(&|a, b| a.abs_diff(b) != 1);
            edges(size).map(|edge| Pair(edge, relation)).collect()
        }
        Constraint::AllMarked(dot) => unmarked(variant, *dot),

        Constraint::Candidates(cell, digits) => vec![Allowed(*cell, *digits)],
        Constraint::Odd(cell) => vec![Allowed(*cell, size.digits_where(|digit| digit % 2 == 1))],
        Constraint::Even(cell) => vec![Allowed(*cell, size.digits_where(|digit| digit % 2 == 0))],
        Constraint::Minimum(cell) => extreme(variant, *cell, Constraint::Minimum, |a, b| a < b),
        Constraint::Maximum(cell) => extreme(variant, *cell, Constraint::Maximum, |a, b| a > b),
        Constraint::Indexer(kind, cell) => indexer(variant, *kind, *cell),

        Constraint::Dot(dot, cells) => vec![Pair(*cells, relation(&|a, b| dot.fits(a, b)))],
        Constraint::GreaterThan(cells) => vec![Pair(*cells, relation(&|a, b| a > b))],

        Constraint::ExtraRegion(cells) | Constraint::Cage { cells, total: None } => {
            vec![distinct(cells)]
        }
        Constraint::Cage { cells, total: Some(total) } => {
            vec![distinct(cells), equation(&each_once(cells), &[], (*total).into())]
        }
        Constraint::DigitalRootCage { cells, root } => {
            let cells = each_once(cells);
            let has_root = |set| total_of(set) % 9 == usize::from(*root) % 9;
            vec![Sets(
                cells.clone(),
                sets_with(size.digits(), cells.len()).filter(|&s| has_root(s)).collect(),
            )]
        }
        Constraint::Sum { terms, total } => {
            vec![parts::sum(terms.iter().map(|&(cell, weight)| (cell, weight.into())), *total, &[])]
        }
        Constraint::Quadruple { cells, digits } => vec![Contains(each_once(cells), digits.clone())],
        Constraint::Clone(pairs) => pairs.iter().map(|&pair| parts::equal(pair)).collect(),
        Constraint::SameValues(parts) => vec![SameValues(parts.clone())],

        Constraint::Line(line, cells) => lines::line(variant, *line, cells),
        Constraint::Arrow { bulb, shaft } => lines::arrow(size, bulb, shaft),
        Constraint::Pairs { relation, path, .. } => successive(path, 1, *relation).collect(),
        Constraint::AllPairs { relation, cells, .. } => all_pairs(size, cells, *relation),

        Constraint::LittleKiller { total, .. } => {
            vec![equation(&constraint.cells(size), &[], (*total).into())]
        }
        Constraint::Outside { clue, .. } => {
            vec![outside::clue(size, *clue, constraint.cells(size))]
        }
    }
}

/// Each pair of cells that one of some moves joins.
fn apart(size: Size, moves: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().flat_map(move |cell| {
        moves.iter().filter_map(move |&by| Some([cell, size.step(cell, by)?]))
    })
}

/// Each pair of neighbours, the earlier one first.
fn edges(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    apart(size, &[(0, 1), (1, 0)])
}

fn unmarked(variant: &Variant, dot: Dot) -> Vec<Primitive> {
    let marked = variant.constraints().iter().filter_map(|constraint| match *constraint {
        Constraint::Dot(mark, [a, b]) if mark.is_letter() == dot.is_letter() => {
            Some([a.min(b), a.max(b)])
        }
        _ => None,
    });
    let mut marked: Vec<[Cell; 2]> = marked.collect();
    marked.sort();
    let relation = Relation::new(variant.size(), |a, b| !dot.fits(a, b));
    let bare = edges(variant.size()).filter(|edge| marked.binary_search(edge).is_err());
    bare.map(|edge| Pair(edge, relation)).collect()
}

fn extreme(
    variant: &Variant,
    cell: Cell,
    mark: fn(Cell) -> Constraint,
    beats: fn(usize, usize) -> bool,
) -> Vec<Primitive> {
    let relation = Relation::new(variant.size(), beats);
    let neighbours = variant.size().neighbours(cell);
    let unmarked = neighbours.filter(|&other| !variant.constraints().contains(&mark(other)));
    unmarked.map(|other| Pair([cell, other], relation)).collect()
}

/// A cell that is in no region points nowhere.
fn indexer(variant: &Variant, kind: Indexer, cell: Cell) -> Vec<Primitive> {
    let size = variant.size();
    let house: Vec<Cell> = match kind {
        Indexer::Column => size.line(Side::Left, cell.row()).collect(),
        Indexer::Row => size.line(Side::Top, cell.column()).collect(),
        Indexer::Box => {
            variant.region_of(cell).map_or(Vec::new(), |at| variant.regions()[at].clone())
        }
    };
    let Some(own) = house.iter().position(|&other| other == cell) else { return Vec::new() };
    let (all, number) = (size.digits(), size.digits_where(|digit| digit == own + 1));
    // No digit repeats in the house, so the number is in no other place of it.
    let case = |place: usize| {
        let mut case = vec![all - number; house.len()];
        case[place] = number;
        case[own] = size.digits_where(|digit| digit == place + 1);
        case
    };
    vec![Cases(house.clone(), (0..house.len()).map(case).collect())]
}
