//! Takes away row labels and column headings, which may be digits or letters like the cells.

use grid::{Cell, Shape};

use super::line::cells_of;
use super::{Gap, Kind, Line, Row, commonest};
use crate::cells::{Symbol, characters, words};

/// Strips the labels from rows that all have one, and turns sure headings into comments.
pub(super) fn strip(lines: &mut [Line]) {
    strip_last(lines);
    for line in lines.iter_mut().filter(|line| line.may_be_row()) {
        if matches!(heading_of(&line.text), Some((Symbol::Letter(_), ..=9)))
            || names_columns(&line.text)
        {
            line.kind = Kind::Comment;
        }
    }
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].may_be_row()).collect();
    let mut first = 0;
    while first < rows.len() {
        let length = labelled_length(lines, &rows[first..]);
        let stretch = &rows[first..first + length];
        if !(is_under_heading(lines, stretch) || (length >= 3 && has_labels(lines, stretch))) {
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

/// Takes away the labels that stand only after the rows, outside their frame or across a gap.
fn strip_last(lines: &mut [Line]) {
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].kind == Kind::Row).collect();
    let mut first = 0;
    while first < rows.len() {
        let parts = rows[first..].iter().map_while(|&at| split_last_label(&lines[at].text));
        let counts_on = |&((label, _), count): &((Symbol, &str), u8)| match label {
            Symbol::Number(number) => number == u32::from(count),
            // Some leave out I, which looks like 1.
            Symbol::Letter(letter) => letter == count || (count >= 9 && letter == count + 1),
            _ => false,
        };
        let ends: Vec<usize> =
            parts.zip(1..=26).take_while(counts_on).map(|((_, row), _)| row.len()).collect();
        let rest = |(&at, &end): (&usize, &usize)| Line::new(0, Kind::Row, &lines[at].text[..end]);
        let width =
            commonest(rows[first..].iter().zip(&ends).map(|row| cells_of(&rest(row)).len()));
        // Rows that lost their labels must not pass for a grid with a column less.
        let is_framed = lines[rows[first]].text.contains('|');
        if ends.len() >= 3 && (is_framed || width == Some(ends.len())) {
            rows[first..].iter().zip(&ends).for_each(|(&at, &end)| lines[at].text.truncate(end));
        }
        first += ends.len().max(1);
    }
}

/// The label that may end a row, and the row before it.
fn split_last_label(text: &str) -> Option<(Symbol, &str)> {
    let text = text.trim_end();
    let row = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let bars = row.matches('|').count();
    let is_outside = row.trim_start().starts_with('|')
        && row.trim_end().ends_with('|')
        && (3..=6).contains(&bars);
    let is_apart = bars == 0 && row.ends_with("   ") && !row.trim().contains("   ");
    let label = Symbol::of(&text[row.len()..]);
    (is_outside || is_apart).then_some((label, row))
}

/// Whether the line is the head of a Markdown table that has nothing in it.
fn is_empty_heading(lines: &[Line], at: usize) -> bool {
    lines[at].text.trim_matches([' ', '|']).is_empty()
        && lines.get(at + 1).is_some_and(Line::is_rule)
}

/// The label that may start a row, and the row after it.
fn split_label(text: &str) -> Option<(Symbol, &str)> {
    let text = text.trim_start();
    let text = text.strip_prefix('|').unwrap_or(text).trim_start();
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

/// The number of rows whose first words count upwards, but for one row that is missing or doubled.
fn labelled_length(lines: &[Line], rows: &[usize]) -> usize {
    // A heading `1 2 3 …` above the row labelled 1 is not a row with the same label.
    let label = |&at: &usize| {
        let (label, _) = split_label(&lines[at].text)?;
        let mut above = lines[..at].iter().rev().take_while(|line| !line.may_be_row());
        let follows_blank = above.any(|line| line.kind == Kind::Blank);
        let width = |line: &Line| (line.kind, line.text.matches(['|', ',']).count());
        let starts_other = follows_blank && width(&lines[at]) != width(&lines[rows[0]]);
        (!starts_other && heading_of(&lines[at].text).is_none()).then_some((label, follows_blank))
    };
    let mut last: Option<Symbol> = None;
    let mut slips = 0;
    let counts_on = |&(label, follows_blank): &(Symbol, bool)| {
        let step = match (last.replace(label), label) {
            (None, Symbol::Number(..=2) | Symbol::Letter(..=2)) => Some(1),
            (Some(Symbol::Number(a)), Symbol::Number(b)) => b.checked_sub(a),
            // Some leave out I, which looks like 1.
            (Some(Symbol::Letter(8)), Symbol::Letter(10)) => Some(1),
            (Some(Symbol::Letter(a)), Symbol::Letter(b)) => b.checked_sub(a).map(u32::from),
            _ => None,
        };
        slips += usize::from(step != Some(1));
        matches!(step, Some(0..=2)) && slips <= 1 && (step == Some(1) || !follows_blank)
    };
    rows.iter().map_while(label).take_while(counts_on).count()
}

/// Whether a heading above the rows has just as many columns as they have after their first words.
fn is_under_heading(lines: &[Line], rows: &[usize]) -> bool {
    let Some(&first) = rows.first() else { return false };
    let is_top = |&at: &usize| lines[..at].last().is_none_or(|line| !line.may_be_row());
    let above = (0..first).rev().take(2).filter(is_top).find_map(|at| heading_of(&lines[at].text));
    let Some((start, columns)) = above else { return false };
    let Some((label, rest)) = split_label(&lines[first].text) else { return false };
    // The heading and the labels count from the same number, and a last comma is no column.
    let is_first = label == start
        || matches!(
            (label, start),
            (Symbol::Letter(1), _) | (Symbol::Number(1), Symbol::Letter(_))
        );
    if !is_first || lines[first - 1].text.ends_with(',') {
        return false;
    }
    let counts =
        [rest.split(',').count(), words(rest).count(), rest.matches('|').count().saturating_sub(1)];
    Shape::from_size(columns).is_some() && counts.contains(&columns)
}

/// Whether the first words of these rows are labels, and not a first column that counts upwards.
fn has_labels(lines: &[Line], rows: &[usize]) -> bool {
    let texts = || rows.iter().map(|&at| lines[at].text.as_str());
    let rests = || texts().filter_map(split_label).map(|(_, rest)| rest);
    let has_bar_after = rests().all(|rest| rest.trim_start().starts_with('|'));
    // Every box has bars on both sides, and the first word stands outside them.
    let is_outside = |text: &str| {
        let is_framed = without_last_label(text).unwrap_or(text).trim_end().ends_with('|');
        is_framed && !text.trim_start().starts_with('|')
    };
    if has_bar_after && texts().all(is_outside) {
        return true;
    }

    let is_unlabelled = |at: Option<usize>| {
        let line = at.and_then(|at| lines.get(at));
        line.is_some_and(|line| {
            line.may_be_row()
                && heading_of(&line.text).is_none()
                && split_label(&line.text).is_none_or(|(label, _)| {
                    label != Symbol::Letter(1) && label != Symbol::Letter(2)
                })
        })
    };
    let is_record = lines[rows[0]].kind == Kind::Record;
    let is_enclosed =
        is_unlabelled(rows[0].checked_sub(1)) || is_unlabelled(Some(rows[rows.len() - 1] + 1));
    let is_lettered =
        texts().filter_map(split_label).all(|(label, _)| matches!(label, Symbol::Letter(_)));
    if !is_lettered
        && (is_enclosed
            || (is_record && texts().all(|text| text.ends_with(',') && !text.contains(",,"))))
    {
        return false;
    }
    let both_sides = texts().all(|text| without_last_label(text).is_some());
    let is_table = |text: &str| {
        text.matches('|').count() > 3
            && text.split('|').all(|part| words(part).count() <= 1 && part.trim().len() <= 2)
    };
    let is_drawn = !is_record && !rests().all(is_table);
    type Count = fn(&str) -> usize;
    let ways: [(bool, Count); 4] = [
        (is_record, |text| text.split(',').count()),
        (is_drawn, |text| words(text).count()),
        (is_drawn, |text| characters(text).len()),
        (has_bar_after, |text| text.matches('|').count().saturating_sub(1)),
    ];
    ways.iter().filter(|(applies, _)| *applies).any(|(_, count)| {
        let usual = commonest(rests().map(count)).unwrap_or(0);
        let agrees = rests().filter(|rest| count(rest) == usual).count() + 1 >= rows.len();
        let width = usual.saturating_sub(both_sides.into());
        let is_size = |width| Shape::from_size(width).is_some();
        // Eight labelled rows of eight could be nine rows of nine with one missing, but not the reverse.
        let slack = usize::from(is_lettered || !is_size(usual + 1));
        agrees && is_size(width) && rows.len().abs_diff(width) <= slack
    })
}

/// Whether a line counts upwards in names such as `C1`, or after a word in its corner.
fn names_columns(text: &str) -> bool {
    let text = text.replace(',', " ");
    let cells: Vec<&str> = words(&text).collect();
    let has_corner = cells.first().is_some_and(|corner| Symbol::of(corner) == Symbol::Other);
    let numbers =
        cells.iter().filter(|cell| cell.len() > 1).filter_map(|cell| cell.strip_prefix(['c', 'C']));
    let numbers: Vec<&str> = numbers.collect();
    (has_corner && counts_upwards(&cells[1..]).is_some()) || counts_upwards(&numbers).is_some()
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
    let (mut at, mut grid_start, mut has_headings) = (0, 0, false);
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
        let is_doubled = below.first().is_some_and(|next| {
            next.cells == row.cells && next.gap.is_none() && next.bars == row.bars
        });
        let is_heading = if counts_upwards(&row.cells).is_some() && !is_doubled {
            let clashes = clashes(row, below, shape);
            let is_first = only_empty_before || row.gap.blanks > 0 || row.gap.rules > 1;
            let is_footer = grid_start < at
                && has_headings
                && below.first().is_none_or(|next| next.gap.blanks > 0);
            let looks_different = below.first().is_some_and(|next| next.bars != row.bars);
            // With no row to spare, it is a heading over a grid that lacks a row, or a row that clashes.
            let is_bare = !row.is_compact && row.bars == 0;
            (is_ruled_off && is_first)
                || (clashes >= 2 && size >= 9 && is_bare)
                || (has_spare_row && is_first && (clashes >= 1 || looks_different))
                || (has_spare_row && is_footer)
        } else {
            is_ruled_off && row.is_empty()
        };
        if !is_heading {
            at += 1;
            continue;
        }
        let from = if only_empty_before { grid_start } else { at };
        rows.drain(from..=at);
        (at, grid_start, has_headings) = (from, from, true);
        if let Some(next) = rows.get_mut(at) {
            next.gap = Gap::HEADING;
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

/// Takes the rule under the first row of a Markdown table for what it is: a sign that a grid starts
/// above it, and no border.
pub(super) fn move_markdown_rules(rows: &mut [Row], shape: Shape) {
    let [first, second, third, ..] = &*rows else { return };
    let rule = second.gap;
    let is_table = first.bars + 1 >= shape.size() && first.boxes.iter().all(|&cells| cells == 1);
    if !is_table || (rule.rules, rule.blanks) != (1, 0) || third.gap.rules > 0 {
        return;
    }
    let mut start = 0;
    for at in 1..rows.len() {
        let is_between_boxes = (at - start) % shape.box_rows() == 0
            && at - start < shape.size()
            && rows[at - 1].gap.is_none();
        let is_ruled = |at: usize| rows.get(at).is_some_and(|row| row.gap == rule);
        if is_ruled(at) && !is_ruled(at - 1) && !is_ruled(at + 1) && !is_between_boxes {
            (rows[at - 1].gap, rows[at].gap) = (Gap::HEADING, Gap::default());
            start = at - 1;
        }
    }
}
