//! Groups rows of one width into grids by the gaps between them, so that no grid borrows a row from
//! the next.

use grid::Shape;

use super::check::{claim, decode_grid};
use super::labels::counting;
use super::row::{Row, Style, are_damaged_grid, commonest};
use super::titles::{stand_in, without_titles};
use crate::cells::{decode_line, has_repeat, largest};
use crate::claim::{Claim, What};
use crate::options::Format;
use crate::segments::Page;

/// Reads rows that are meant to have the width of `shape`. Lines of 16 cells may be 4×4 puzzles,
/// since the rows of a 16×16 grid have values above 4.
pub(super) fn stack(page: &Page, rows: &[Row], shape: Shape) -> Vec<Claim> {
    let is_framed = |row: &Row| row.bars > 0 || row.style == Style::Celled;
    let are_rows = page.options.shape == Some(shape)
        || matches!(page.options.format, Some(Format::Grid | Format::Sdk | Format::Ss))
        || (rows.len() >= 14 && rows.iter().all(is_framed));
    if shape.size() != 16 || are_rows {
        return group(page, rows, shape);
    }
    let highs = || rows.iter().filter(|row| largest(&row.cells) > 4);
    let sound = highs().filter(|row| !has_repeat(&row.cells)).count();
    let is_small = |row: &Row| {
        largest(&row.cells) <= 4
            && (row.style == Style::Compact || has_repeat(&row.cells) || row.width() != 16)
    };
    let is_whole = rows.len().is_multiple_of(16) && (sound > 0 || !rows.iter().any(is_small));
    if !(is_whole || (highs().count() >= 3 && sound >= 2) || (sound > 0 && rows.len() <= 2)) {
        return rows.iter().filter_map(small).collect();
    }
    // Small puzzles that a blank line sets apart from a grid are not its rows.
    let parts = || rows.chunk_by(|_, next| next.gap.blanks == 0);
    let is_apart = |part: &&[Row]| !is_whole && part.iter().all(is_small);
    let (head, rest) = rows.split_at(parts().take_while(is_apart).flatten().count());
    let (own, tail) =
        rest.split_at(rest.len() - parts().rev().take_while(is_apart).flatten().count());
    let [head, tail] = [head, tail].map(|rows| rows.iter().filter_map(small));
    head.chain(group(page, own, shape)).chain(tail).collect()
}

fn small(row: &Row) -> Option<Claim> {
    let rows = std::slice::from_ref(row);
    let own = claim(rows, decode_line(&row.cells, row.line));
    let is_meant = (own.is_sound() && row.value_count() > 1)
        || (row.is_alone() && (own.puzzle().is_some() || are_damaged_grid(rows)));
    let is_sure = has_repeat(&row.cells) || (row.style == Style::Compact && row.value_count() >= 4);
    is_meant.then(|| own.open_if(!is_sure || largest(&row.cells) > 4))
}

/// Reads rows that may be many grids.
fn group(page: &Page, rows: &[Row], shape: Shape) -> Vec<Claim> {
    let (size, height, rows) = (shape.size(), shape.box_rows(), without_titles(rows, shape));
    let one = |rows: &[Row]| one(page, rows, shape);
    if rows.len() <= size {
        return one(rows).into_iter().collect();
    }
    let is_cut = page.is_cut && rows.len() > 8 * size;
    let lines = |row: &Row| (row.gap.blanks, row.gap.rules);
    // Gaps stand only between boxes or between all rows, and are the same in every grid.
    let is_regular = |(at, row): (usize, &Row)| match at % size {
        0 => at == 0 || row.gap == rows[size].gap,
        at => {
            let model = &rows[if at % height == 0 { height } else { 1 }];
            row.gap == rows[at].gap && row.gap.rules <= 1 && lines(row) == lines(model)
        }
    };
    if (rows.len().is_multiple_of(size) || is_cut) && rows.iter().enumerate().all(is_regular) {
        let mut claims: Vec<Claim> = rows.chunks(size).filter_map(one).collect();
        // If nothing marks where a grid ends, two in a row that clash show that they start at the
        // wrong row: where their number is unknown, or a sound grid lies across them.
        let clashes =
            |pair: &[Claim]| pair.iter().all(|own| own.puzzle().is_some() && !own.is_sound());
        let is_shifted = |at: &usize| {
            rows[at * size..].windows(size).take(size).any(|own| decode_grid(own, shape).is_sound())
        };
        let first = claims.windows(2).position(clashes).filter(|_| rows[size].gap == rows[1].gap);
        if let Some(at) = first.filter(|at| is_cut || is_shifted(at)) {
            claims.splice(at.., [decode_grid(&rows[at * size..], shape)]);
        }
        return claims;
    }
    // The gaps between grids are no weaker than those inside them.
    let gaps = rows[1..].iter().map(|row| row.gap);
    let strongest = gaps
        .max_by_key(|gap| (gap.blanks.saturating_add(gap.rules), gap.blanks, gap.rule_length))
        .unwrap_or_default();
    let parts: Vec<usize> =
        rows.chunk_by(|_, next| next.gap != strongest).map(<[Row]>::len).collect();
    let are_bands = !strongest.is_outer()
        && commonest(parts.iter().copied()) == height
        && parts.iter().all(|part| part.abs_diff(height) <= 1);
    // One line stands between boxes as often as between grids.
    let has_short_ends = parts[0] < size && parts[parts.len() - 1] < size;
    let splits_boxes = parts.iter().any(|part| part + 1 < size)
        && parts.iter().filter(|&&part| part == size).count() * 2
            < parts.len() + 2 * usize::from(size == 4)
        && matches!((strongest.blanks, strongest.rules, has_short_ends), (0, 1, _) | (1, 0, true));
    let mut rest = rows;
    let mut take = |count: usize| rest.split_off(..count).unwrap_or_default();
    if are_bands && parts.len().is_multiple_of(size / height) {
        return parts
            .chunks(size / height)
            .filter_map(|bands| one(take(bands.iter().sum())))
            .collect();
    } else if are_bands || splits_boxes || parts.len() == rows.len() {
        return one(rows).into_iter().collect();
    }
    // Short parts that follow each other are one grid, which a stray line has split.
    let mut grids: Vec<usize> = Vec::new();
    for part in parts {
        let joined = grids.pop_if(|last| *last + part <= size && !strongest.is_outer());
        grids.push(joined.unwrap_or(0) + part);
    }
    grids.into_iter().flat_map(|count| group(page, take(count), shape)).collect()
}

/// Reads rows that are one grid or one fault.
pub(super) fn one(page: &Page, rows: &[Row], shape: Shape) -> Option<Claim> {
    let (size, rows) = (shape.size(), without_titles(rows, shape));
    let has_heading = counting(rows.first()?).is_some();
    let mut own = decode_grid(rows, shape);
    if !own.is_sound()
        && (rows.len() != size || !rows.iter().any(Row::is_alone))
        && !are_damaged_grid(rows)
    {
        return None;
    }
    own.what = match own.what {
        // With `--size N`, any N rows in a run count as a grid.
        what if page.options.shape.is_some() => what,
        What::Fault(error) if size == 16 && (8..16).contains(&rows.len()) => {
            What::Fault(error.settled_by("--size 16", "the 4×4 puzzles beside it are its rows"))
        }
        what @ (What::Puzzle(_) | What::Fault(_)) => {
            stand_in(rows, shape).map_or(what, What::Fault)
        }
        what => what,
    };
    let is_sure = match own.puzzle() {
        Some(puzzle) => !has_heading || puzzle.is_full(),
        None => !own.is_fault() || (size >= 9 && rows.iter().any(|row| row.width() != size)),
    };
    Some(own.open_if(rows.len() != size || !is_sure))
}
