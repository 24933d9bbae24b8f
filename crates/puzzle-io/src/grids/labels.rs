//! Takes away row labels and column headings, which may be digits or letters like the cells.

use grid::{Cell, Shape};

use super::{Kind, Line, Row, commonest};
use crate::cells::{Symbol, characters, words};

/// Strips the labels from rows that all have one, and turns sure headings into comments.
pub(super) fn strip(lines: &mut [Line]) {
    let is_row = |line: &Line| line.may_be_row() || line.kind == Kind::Dashes;
    for line in lines.iter_mut().filter(|line| line.may_be_row()) {
        if matches!(heading_of(&line.text), Some((Symbol::Letter(_), ..=9))) {
            line.kind = Kind::Comment;
        }
    }
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].may_be_row()).collect();
    let mut first = 0;
    while first < rows.len() {
        let length = labelled_length(lines, &rows[first..]);
        let stretch = &rows[first..first + length];
        let next = stretch.last().and_then(|&last| lines.get(last + 1));
        let goes_on = next.is_some_and(|next| is_row(next) && heading_of(&next.text).is_none());
        if length < 3 || !has_labels(lines, stretch, goes_on) {
            first += 1;
            continue;
        }
        let both_sides = stretch.iter().all(|&at| without_last_label(&lines[at].text).is_some());
        for &at in stretch {
            let text = &lines[at].text;
            let text = without_last_label(text).filter(|_| both_sides).unwrap_or(text);
            lines[at].text = split_label(text).map_or("", |(_, rest)| rest).into();
        }
        for neighbour in [first.checked_sub(1), Some(first + length)] {
            if let Some(&at) = neighbour.and_then(|index| rows.get(index))
                && (heading_of(&lines[at].text).is_some() || is_empty_heading(lines, at))
            {
                lines[at].kind = Kind::Comment;
            }
        }
        first += length;
    }
}

fn is_empty_heading(lines: &[Line], at: usize) -> bool {
    lines[at].text.trim_matches([' ', '|']).is_empty()
        && lines.get(at + 1).is_some_and(|next| !next.may_be_row())
}

/// The label that may start a row, and the row after it.
fn split_label(text: &str) -> Option<(Symbol, &str)> {
    let text = text.trim_start_matches([' ', '|']);
    let (label, rest) = text.split_at(text.find([' ', '|', ','])?);
    let label = label.trim_matches('*');
    let symbol = Symbol::of(label.strip_suffix('.').unwrap_or(label));
    let rest = rest.strip_prefix(',').unwrap_or(rest);
    matches!(symbol, Symbol::Number(..=25) | Symbol::Letter(_)).then_some((symbol, rest))
}

/// The row without its last word, if that repeats its label.
fn without_last_label(text: &str) -> Option<&str> {
    let (label, _) = split_label(text)?;
    let text = text.trim_end();
    let rest = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let is_repeat = Symbol::of(&text[rest.len()..]) == label && split_label(rest).is_some();
    is_repeat.then(|| rest.strip_suffix(',').unwrap_or(rest))
}

/// The number of rows whose first words count upwards, with a gap where a row may be missing.
fn labelled_length(lines: &[Line], rows: &[usize]) -> usize {
    let mut last: Option<Symbol> = None;
    let mut gaps = 0;
    let counts_on = |&&at: &&usize| {
        let label = split_label(&lines[at].text).map(|(label, _)| label);
        let step = match (last, label) {
            (None, Some(Symbol::Number(..=2) | Symbol::Letter(..=2))) => Some(1),
            (Some(Symbol::Number(a)), Some(Symbol::Number(b))) => b.checked_sub(a),
            (Some(Symbol::Letter(a)), Some(Symbol::Letter(b))) => b.checked_sub(a).map(u32::from),
            _ => None,
        };
        last = label;
        gaps += usize::from(step != Some(1));
        matches!(step, Some(0..=2)) && gaps <= 2
    };
    let length = rows.iter().take_while(counts_on).count();
    // A heading `1 2 3 …` above the row labelled 1 is not a row with the same label.
    let starts_with_heading = rows.first().is_some_and(|&at| heading_of(&lines[at].text).is_some());
    let labels = |at: usize| {
        rows.get(at).and_then(|&row| split_label(&lines[row].text)).map(|(label, _)| label)
    };
    if starts_with_heading && labels(1).is_some_and(|label| label.value() <= 1) {
        0
    } else {
        length
    }
}

/// Whether the first words of these rows are labels, and not a first column that counts upwards.
fn has_labels(lines: &[Line], rows: &[usize], goes_on: bool) -> bool {
    let texts = || rows.iter().map(|&at| lines[at].text.as_str());
    let rests = || texts().filter_map(split_label).map(|(_, rest)| rest);
    // Every other box has bars on both sides, and the first word stands outside them.
    let is_outside = |text: &str| {
        let starts_with_bar =
            split_label(text).is_some_and(|(_, rest)| rest.trim_start().starts_with('|'));
        let framed = without_last_label(text).unwrap_or(text).trim_end().ends_with('|');
        starts_with_bar && framed && !text.trim_start().starts_with('|')
    };
    if texts().all(is_outside) {
        return true;
    }
    let both_sides = texts().all(|text| without_last_label(text).is_some());
    let ways: [fn(&str) -> usize; 4] = [
        |text| text.split(',').count(),
        |text| words(text).count(),
        |text| characters(text).len(),
        |text| {
            text.trim()
                .trim_start_matches('|')
                .trim_end_matches('|')
                .split('|')
                .count()
                .max(text.matches('|').count().saturating_sub(1))
        },
    ];
    let ways = if lines[rows[0]].kind == Kind::Record { &ways[..1] } else { &ways[1..] };
    ways.iter().any(|count| {
        let usual = commonest(rests().map(count)).unwrap_or(0);
        let agrees = rests().filter(|rest| count(rest) == usual).count() + 1 >= rows.len();
        let width = usual.saturating_sub(both_sides.into());
        let is_size = |width| Shape::from_size(width).is_some();
        let could_be_cells = is_size(width + 1) || !rows.len().abs_diff(width).le(&1);
        agrees && is_size(width) && (!could_be_cells || (rows.len() == width && !goes_on))
    })
}

/// The first symbol and the length of a line that only counts upwards, from 0, 1 or A.
fn heading_of(text: &str) -> Option<(Symbol, usize)> {
    let text = text.replace(',', " ");
    let cells: Vec<&str> = words(&text).map(|word| word.trim_matches('*')).collect();
    counts_upwards(&cells).or_else(|| counts_upwards(&characters(&text)))
}

fn counts_upwards(cells: &[&str]) -> Option<(Symbol, usize)> {
    let symbols: Vec<Symbol> = cells.iter().map(|cell| Symbol::of(cell)).collect();
    let first = *symbols
        .first()
        .filter(|first| matches!(first, Symbol::Number(..=1) | Symbol::Letter(1)))?;
    let follows = |pair: &[Symbol]| match (pair[0], pair[1]) {
        (Symbol::Letter(a), Symbol::Letter(b)) => b == a + 1 || (a, b) == (8, 10),
        (a, b) => b.value() == a.value().saturating_add(1),
    };
    (symbols.len() >= 4 && symbols.windows(2).all(follows)).then_some((first, symbols.len()))
}

/// Takes out the headings that only the rows under them can tell from a row of values.
pub(super) fn drop_headings(rows: &mut Vec<Row>, shape: Shape) {
    let size = shape.size();
    let (mut at, mut grid_start) = (0, 0);
    while at < rows.len() {
        let has_spare_row = !(rows.len() - grid_start).is_multiple_of(size);
        let only_empty_before = rows[grid_start..at].iter().all(Row::is_empty);
        if !(at - grid_start).is_multiple_of(size) && !only_empty_before {
            at += 1;
            continue;
        }
        let (row, below) = (&rows[at], &rows[at + 1..rows.len().min(at + size)]);
        // The first row of a Markdown table has a rule under it, and the others have none.
        let is_ruled_off =
            matches!(below, [next, after, ..] if next.gap.rules == 1 && after.gap.rules == 0);
        let is_heading = if counts_upwards(&row.cells).is_some() {
            let clashes = clashes(row, below, shape);
            let is_footer = at > 0 && below.first().is_none_or(|next| next.gap.blanks > 0);
            let looks_different = below.first().is_some_and(|next| next.bars != row.bars);
            is_ruled_off
                || (clashes >= 2 && size >= 9)
                || (has_spare_row && (clashes >= 1 || looks_different || row.cells[0] == "0"))
                || (has_spare_row && is_footer && !only_empty_before)
        } else {
            is_ruled_off && row.is_empty()
        };
        if !is_heading {
            at += 1;
            continue;
        }
        let from = if only_empty_before { grid_start } else { at };
        rows.drain(from..=at);
        (at, grid_start) = (from, from);
        if let Some(next) = rows.get_mut(at) {
            next.gap = super::assemble::Gap::HEADING;
        }
    }
}

/// The number of values under a first row that it would clash with.
fn clashes(first: &Row, below: &[Row], shape: Shape) -> usize {
    let cells = below.iter().enumerate().flat_map(|(row, below)| {
        let cells = below.cells.iter().take(shape.size()).enumerate();
        cells.map(move |(column, text)| (Cell::new(row + 1, column), Symbol::of(text)))
    });
    let clashes = |&(cell, symbol): &(Cell, Symbol)| {
        let column =
            first.cells.iter().take(shape.size()).position(|text| Symbol::of(text) == symbol);
        !symbol.is_blank() && column.is_some_and(|column| shape.sees(cell, Cell::new(0, column)))
    };
    cells.filter(clashes).count()
}
