//! From the places of a stroke to the clues that it draws, and back.

use rules::{Cell, Constraint, Line, Side, Size, Variant};

use crate::clue::{self, HEADINGS};
use crate::place::{Place, Step};
use crate::refusal::{Refusal, Result, require};

/// Clues like `model` on the places of a stroke, each part of which has some.
pub(crate) fn clues(
    model: &Constraint,
    parts: &[Vec<Place>],
    variant: &Variant,
) -> Result<Vec<Constraint>> {
    use Constraint as C;
    let size = variant.size();
    let cells_of = |part: &Vec<Place>| Vec::from_iter(part.iter().filter_map(|it| it.cell(size)));
    let (cells, second) = (cells_of(&parts[0]), parts.get(1).map(cells_of));
    let marks = |mark: &dyn Fn(Cell) -> C| Ok(cells.iter().copied().map(mark).collect());
    let clue = match *model {
        C::Odd(_) => return marks(&C::Odd),
        C::Even(_) => return marks(&C::Even),
        C::Minimum(_) => return marks(&C::Minimum),
        C::Maximum(_) => return marks(&C::Maximum),
        C::Indexer(kind, _) => return marks(&|cell| C::Indexer(kind, cell)),
        C::Candidates(_, digits) => return marks(&|cell| C::Candidates(cell, digits)),
        C::Dot(dot, _) => return edges(&cells, size, &|edge| clue::sorted(C::Dot(dot, edge))),
        C::GreaterThan(_) => return edges(&cells, size, &C::GreaterThan),
        C::Quadruple { ref digits, .. } => {
            C::Quadruple { cells: square(cells[0], size), digits: digits.clone() }
        }
        C::ExtraRegion(_) => C::ExtraRegion(cells),
        C::Cage { total, .. } => C::Cage { cells, total },
        C::DigitalRootCage { root, .. } => C::DigitalRootCage { cells, root },
        C::Line(line, _) => {
            let has_ends = matches!(line, Line::Between | Line::Lockout(_) | Line::DoubleArrow);
            require(cells.len() > 1, "a line needs two cells or more")?;
            require(cells.len() > 2 || !has_ends, "this line needs a cell between its ends")?;
            C::Line(line, cells)
        }
        C::Arrow { .. } => match second {
            Some(path) => arrow(pill(cells)?, &path)?,
            None => arrow(bulb_at(cells[0], variant), &cells)?,
        },
        C::Clone(_) => copy(&cells, second.unwrap_or_default(), size)?,
        C::SameValues(_) => {
            let second = second.unwrap_or_default();
            require(cells.len() == second.len(), "both groups need the same number of cells")?;
            C::SameValues(vec![cells, second])
        }
        C::LittleKiller { total, .. } => {
            let why = "a little killer points along a diagonal of the grid";
            let (first, step) = entry(&parts[0], size).ok_or_else(|| Refusal::new(why))?;
            let heading = HEADINGS.iter().find(|row| row.1 == step);
            C::LittleKiller { first, heading: heading.ok_or_else(|| Refusal::new(why))?.0, total }
        }
        C::Outside { clue, .. } => {
            let (side, index) = match entry(&parts[0], size) {
                Some((first, (0, 1))) => (Side::Left, first.row()),
                Some((first, (0, -1))) => (Side::Right, first.row()),
                Some((first, (1, 0))) => (Side::Top, first.column()),
                Some((first, (-1, 0))) => (Side::Bottom, first.column()),
                _ => return Err(Refusal::new("this clue stands beside a row or a column")),
            };
            C::Outside { clue, side, index }
        }
        _ => model.clone(),
    };
    Ok(vec![clue::sorted(clue)])
}

/// The stroke that draws a clue, if its shape is the setter's choice.
pub(crate) fn parts(clue: &Constraint, size: Size) -> Option<Vec<Vec<Place>>> {
    use Constraint as C;
    let parts = match clue {
        C::Arrow { bulb, shaft } if bulb.len() > 1 => vec![bulb.clone(), shaft.clone()],
        C::Clone(pairs) => vec![pairs.iter().map(|pair| pair[0]).collect(), vec![pairs[0][1]]],
        C::SameValues(groups) if groups.len() == 2 => groups.clone(),
        C::ExtraRegion(_) | C::Cage { .. } | C::DigitalRootCage { .. } => vec![clue.cells(size)],
        C::Line(..) | C::Arrow { .. } => vec![clue.cells(size)],
        _ => return None,
    };
    Some(parts.into_iter().map(|part| part.into_iter().map(Place::from).collect()).collect())
}

fn edges(
    path: &[Cell],
    size: Size,
    mark: &dyn Fn([Cell; 2]) -> Constraint,
) -> Result<Vec<Constraint>> {
    let is_edge = |pair: &&[Cell]| size.neighbours(pair[0]).any(|cell| cell == pair[1]);
    let marks = Vec::from_iter(path.windows(2).filter(is_edge).map(|it| mark([it[0], it[1]])));
    require(!marks.is_empty(), "this mark goes between two cells that share an edge")?;
    Ok(marks)
}

/// The four cells that meet below and to the right of one, or as near as the grid has them.
fn square(cell: Cell, size: Size) -> Vec<Cell> {
    let (top, left) = (cell.row().min(size.get() - 2), cell.column().min(size.get() - 2));
    (0..4).map(|at| Cell::new(top + at / 2, left + at % 2)).collect()
}

/// A pill is read rightwards or downwards, whichever way it was drawn.
fn pill(mut cells: Vec<Cell>) -> Result<Vec<Cell>> {
    cells.sort();
    let is_straight = cells.iter().all(|cell| cell.row() == cells[0].row())
        || cells.iter().all(|cell| cell.column() == cells[0].column());
    let is_pill = is_straight && (2..=3).contains(&cells.len());
    require(is_pill, "a pill is two or three cells of a row or a column")?;
    Ok(cells)
}

/// A further shaft from a pill adds up to the whole pill.
fn bulb_at(cell: Cell, variant: &Variant) -> Vec<Cell> {
    let shared = variant.constraints().iter().find_map(|clue| match clue {
        Constraint::Arrow { bulb, .. } if bulb.contains(&cell) => Some(bulb.clone()),
        _ => None,
    });
    shared.unwrap_or_else(|| vec![cell])
}

fn arrow(bulb: Vec<Cell>, path: &[Cell]) -> Result<Constraint> {
    let shaft = Vec::from_iter(path.iter().copied().skip_while(|cell| bulb.contains(cell)));
    require(!shaft.is_empty(), "an arrow needs a cell beyond its bulb")?;
    let is_joined = bulb.iter().any(|&cell| Place::from(cell).touches(shaft[0].into()));
    require(is_joined, "the shaft starts next to the pill")?;
    require(!shaft.iter().any(|cell| bulb.contains(cell)), "a shaft cannot cross its own bulb")?;
    Ok(Constraint::Arrow { bulb, shaft })
}

/// `target` holds the copy of the first cell.
fn copy(cells: &[Cell], target: Vec<Cell>, size: Size) -> Result<Constraint> {
    let step = target.first().map_or((0, 0), |&to| Place::from(cells[0]).step_to(to.into()));
    let pair = |&cell: &Cell| Some([cell, Place::from(cell).moved(step).cell(size)?]);
    let pairs: Option<Vec<_>> = cells.iter().map(pair).collect();
    let pairs = pairs.ok_or_else(|| Refusal::new("the copy does not fit in the grid there"))?;
    require(!pairs.iter().any(|it| cells.contains(&it[1])), "the copy overlaps its original")?;
    Ok(Constraint::Clone(pairs))
}

/// Where the line through the first two places enters the grid, and its direction.
fn entry(path: &[Place], size: Size) -> Option<(Cell, Step)> {
    let [from, to, ..] = *path else { return None };
    let (down, right) = from.step_to(to);
    let start = if to.cell(size).is_some() { to } else { from };
    let back = std::iter::successors(Some(start), |place| Some(place.moved((-down, -right))));
    Some((back.map_while(|place| place.cell(size)).last()?, (down, right)))
}
