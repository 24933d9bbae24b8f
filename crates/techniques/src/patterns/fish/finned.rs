//! Finned and sashimi fish of rows and columns. Their victims see all their fins, so in a classic grid
//! both lie in one box.

use std::ops::ControlFlow::{Break, Continue};

use grid::Cell;

use super::general::{DIRECTIONS, Fish};
use crate::board::{Board, Mask, Size, combinations, count, has_several, lowest, ones};
use crate::step::reason::Reason;
use crate::survey::{HouseKind, Layer};
use crate::{Step, Technique};

/// The most bases that are tried for one digit in one direction. Only large fish on 25×25 have more.
const MAX_BASES: usize = 15_000;

/// The finned fish of a size that remove something, for each direction and digit in turn.
pub(crate) fn schools<'a, S: Size>(
    layers: &'a [Layer<S>],
    size: usize,
) -> impl Iterator<Item = Vec<Fish<'a, S>>> {
    let scans =
        DIRECTIONS.into_iter().flat_map(|direction| layers.iter().map(move |l| (direction, l)));
    scans.map(move |(direction, layer)| {
        let search = if layer.board.is_classic() { by_box } else { by_victim };
        search(layer, direction, size)
    })
}

/// The fish whose fins lie in one box.
fn by_box<'a, S: Size>(
    layer: &'a Layer<S>,
    direction: [HouseKind; 2],
    size: usize,
) -> Vec<Fish<'a, S>> {
    let along = direction[0];
    let crossings = |line| layer.crossings(along.nth(line));
    let limit = size + layer.board.shape().box_columns();
    let (mut school, mut bases) = (Vec::new(), 0);
    let _ = combinations(open_lines(layer, along), size, (0, limit), &crossings, &mut |base, _| {
        add_on_base(layer, direction, base, &mut school);
        bases += 1;
        if bases < MAX_BASES { Continue(()) } else { Break(()) }
    });
    school
}

/// The fish whose fins a place sees in any way. The cover has the line of that victim, and that of
/// each place of the base that it does not see.
fn by_victim<'a, S: Size>(
    layer: &'a Layer<S>,
    [along, across]: [HouseKind; 2],
    size: usize,
) -> Vec<Fish<'a, S>> {
    let bit =
        |kind, cell: Cell| 1 << if kind == HouseKind::Row { cell.row() } else { cell.column() };
    let (open, mut school) = (open_lines(layer, along), Vec::new());
    let crossings = |line| layer.crossings(along.nth(line));
    for victim in layer.cells {
        let mut unseen: Vec<Mask> = (0..layer.board.n()).map(crossings).collect();
        for peer in layer.peers(victim) {
            unseen[lowest(bit(along, peer))] &= !bit(across, peer);
        }
        let (lines, own) = (open & !bit(along, victim), bit(across, victim));
        let _ = combinations::<()>(
            lines,
            size,
            (own, size),
            &|line| unseen[line],
            &mut |base, cover| {
                // A smaller cover means that a smaller fish removes the victim.
                if count(cover) == size && ones(base).all(|line| crossings(line) & cover != 0) {
                    let fish = Fish::new(layer, along.at(base), across.at(cover));
                    school.extend((!fish.fins.is_empty()).then_some(fish));
                }
                Continue(())
            },
        );
    }
    school.sort_by_key(|fish| fish.fins.len());
    school
}

/// The indices of the lines of one kind that have several places.
pub(super) fn open_lines<S: Size>(layer: &Layer<S>, kind: HouseKind) -> Mask {
    let is_open = |&line: &usize| has_several(layer.crossings(kind.nth(line)));
    (0..layer.board.n()).filter(is_open).fold(0, |mask, line| mask | 1 << line)
}

fn add_on_base<'a, S: Size>(
    layer: &'a Layer<S>,
    [along, across]: [HouseKind; 2],
    base: Mask,
    school: &mut Vec<Fish<'a, S>>,
) {
    let shape = layer.board.shape();
    let crossed =
        |lines: Mask| ones(lines).fold(0, |all, line| all | layer.crossings(along.nth(line)));
    for fin_box in 0..shape.size() {
        let (height, width) = (shape.box_rows(), shape.box_columns());
        let rows: Mask = ((1 << height) - 1) << (fin_box / height * height);
        let columns: Mask = ((1 << width) - 1) << (fin_box % height * width);
        let (through, in_box) =
            if along == HouseKind::Row { (rows, columns) } else { (columns, rows) };
        let inside = crossed(base & through) & in_box;
        if inside == 0 {
            continue;
        }
        // The cover must have every line that the base meets outside the box.
        let outside = crossed(base & !through) | crossed(base & through) & !in_box;
        let Some(spare) = count(base).checked_sub(count(outside)) else { continue };
        let threatened = crossed(through & !base) & in_box;
        let _ = combinations::<()>(inside & !outside, spare, (0, 0), &|_| 0, &mut |more, _| {
            let cover = outside | more;
            let meets_cover = |line| layer.crossings(along.nth(line)) & cover != 0;
            if threatened & cover != 0 && inside & !cover != 0 && ones(base).all(meets_cover) {
                school.push(Fish::new(layer, along.at(base), across.at(cover)));
            }
            Continue(())
        });
    }
}

/// The step of a fish from [`schools`].
pub(crate) fn step<S: Size>(fish: Fish<S>, technique: Technique) -> Step {
    // The released wording names the fins line by line of the base.
    let fins: Vec<Cell> =
        fish.base.iter().flat_map(|line| fish.layer.places(line) & fish.fins).collect();
    let fin_box = fish.layer.board.table().houses_with(fish.fins | fish.victims()).iter().next();
    fish.step(technique, Reason::FinnedFish { fins, fin_box })
}

/// The standard repertoire's finned X-wing or swordfish, which may be sashimi.
pub(crate) fn find<S: Size>(board: &Board<S>, size: usize) -> Option<Step> {
    let technique = if size == 2 { Technique::FinnedXWing } else { Technique::FinnedSwordfish };
    let layers: Vec<_> = Layer::each(board).collect();
    schools(&layers, size).flatten().next().map(|fish| step(fish, technique))
}
