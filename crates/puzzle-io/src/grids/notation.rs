//! Rewrites the ways in which a row is labelled, bracketed and divided as bare cells and bars.

use grid::Shape;

use crate::cells::{Symbol, candidates, words};
use crate::lists::list_items;

/// The line without a label that can be nothing else, such as `Row 3`, `r3` or `C:`.
pub(super) fn without_label(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '"']);
    let text = text.strip_prefix('|').map_or(text, |text| text.trim_start_matches(' '));
    // R prints the rows of a matrix after `[1,]`.
    let indexed = text.strip_prefix('[').and_then(|text| text.split_once(",] "));
    if let Some((_, rest)) = indexed.filter(|(index, _)| index.parse::<u8>().is_ok()) {
        return rest;
    }
    let item = line.trim().strip_prefix("- ").or(line.trim().strip_prefix("* "));
    if let Some(row) = item.filter(|row| row.len() > 2 && !row.contains([' ', '|', '/'])) {
        return row;
    }
    // A number before a long row with no gaps in it is none of its cells.
    let numbered =
        line.trim().split_once([' ', '\t']).filter(|(label, _)| label.parse::<u8>().is_ok());
    let is_row = |row: &&str| {
        matches!(row.len(), 11..=26) && row.contains('.') && !row.contains([' ', '\t', '|', ','])
    };
    if let Some(row) = numbered.map(|(_, row)| row.trim_start()).filter(is_row) {
        return row;
    }
    let named = ["row ", "row", "r"].iter().find_map(|name| {
        let rest =
            text.get(name.len()..).filter(|_| text[..name.len()].eq_ignore_ascii_case(name))?;
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        // `R1` can also be the values of a 25×25 row, but these are never letters and digits both.
        (1..=2).contains(&(rest.len() - after.len())).then(|| after.trim_start_matches([':', '"']))
    });
    let short = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_label = |name: &str| matches!(name.as_bytes(), [_] | [_, b'0'..=b'9']);
    let marked =
        short.strip_prefix([':', ')']).filter(|_| is_label(&text[..text.len() - short.len()]));
    match named.or(marked) {
        Some(rest) if rest.starts_with([',', ';', '\t']) => &rest[1..],
        Some(rest) if rest.starts_with([' ', '|']) && rest.len() > 4 => rest,
        _ => line,
    }
}

/// The row with bars, if each of its cells has brackets of its own, as in `[5][3][ ]`.
pub(super) fn bracketed_cells(line: &str) -> Option<String> {
    let mut row = String::from("|");
    let mut rest = line.trim();
    while !rest.is_empty() {
        let (cell, after) = rest.strip_prefix(['[', '('])?.split_once([']', ')'])?;
        let cell = Some(cell.trim()).filter(|cell| cell.len() <= 2)?;
        row.extend([" ", cell, " |"]);
        rest = after.trim_start_matches([' ', '|']);
    }
    (row.matches('|').count() > 3).then_some(row)
}

/// The row with commas, if it is one of a LaTeX table.
pub(super) fn latex_cells(line: &str) -> Option<String> {
    let row = line.split('\\').next().filter(|row| row.matches('&').count() >= 3)?;
    Some(row.replace('&', ","))
}

/// The items of a list as a record, or with spaces between them if it has no commas.
pub(super) fn as_fields(list: &str) -> String {
    list_items(list).join(if list.contains(',') { "," } else { " " })
}

/// The line without the brackets and quotes that it has as a row in a program's source.
pub(super) fn without_brackets(line: &str) -> String {
    let is_bracket = |c: char| "[]{}()".contains(c);
    let assigned = line.split_once('=').map(|(_, value)| value.trim_start());
    let text = assigned.filter(|value| value.starts_with(['[', '{'])).unwrap_or(line).trim();
    let list = text.strip_prefix("array").or(text.strip_prefix("- "));
    let text = list.filter(|list| list.starts_with(['[', '('])).unwrap_or(text);
    let ends_closed = text.trim_end_matches([',', ';', ' ']).ends_with([']', '}', ')']);
    // A title such as `(week 3)` has letters that no blank, number or `null` has.
    let is_word = |c: char| c.is_ascii_alphabetic() && !"xnuloea".contains(c.to_ascii_lowercase());
    let is_list = text.starts_with(is_bracket) && text.contains(',');
    if ends_closed && (is_list || (text.len() > 5 && !text.contains(is_word))) {
        let text = text.trim_end_matches(|c| is_bracket(c) || ",; ".contains(c));
        let text = text.trim_start_matches(is_bracket);
        if is_list && !text.contains(is_bracket) {
            return as_fields(text);
        }
        return text.replace(['[', ']'], "|");
    }
    let string = text.trim_end_matches([',', ';', ' ', '+']);
    let inner = string.strip_prefix(['"', '\'']).and_then(|text| text.strip_suffix(['"', '\'']));
    inner.filter(|inner| !inner.contains(['"', '\''])).unwrap_or(line).into()
}

/// The line with `|` for the other marks that people put between boxes, and without the marks that
/// end a row or adorn a cell.
pub(super) fn with_plain_bars(line: &str) -> String {
    // Among spaced cells, a tab is a wider gap.
    let mut line = line.replace('\t', if line.contains(['.', '0']) { "    " } else { " " });
    for arrow in [" --> ", " -> ", " => ", " → "] {
        if line.contains(arrow) {
            line = line.replace(arrow, &" ".repeat(arrow.chars().count()));
        }
    }
    if line.contains(':') && line.split(' ').any(|word| word == ":") {
        let plain = line.split(' ').map(|word| if word == ":" { "|" } else { word });
        line = plain.collect::<Vec<_>>().join(" ");
    }
    let lone_bar = usize::from(!line.trim_end().ends_with('!'));
    for (mark, least) in [('!', 2 - lone_bar), ('/', 3), (',', 2), (';', 2)] {
        if line.matches(mark).count() >= least {
            line = line.replace(mark, "|");
        }
    }
    let row = line.trim_end();
    // The LaTeX package `sudoku` ends each row with a full stop.
    let is_typeset = row.starts_with('|')
        && row
            .strip_suffix("|.")
            .is_some_and(|cells| cells.contains("| |") || cells.matches('|').count() == 9);
    if is_typeset || row.ends_with([',', ';', '\\']) {
        line.truncate(row.len() - 1);
    }
    if is_boxes(line.split(',').map(|part| part.trim().len())) {
        line = line.replace(',', "|");
    }
    without_underlines(without_tags(line))
}

/// Whether stretches of so many cells are the boxes of a row.
pub(super) fn is_boxes(lengths: impl Iterator<Item = usize> + Clone) -> bool {
    let shape = Shape::from_size(lengths.clone().sum());
    shape.is_some_and(|shape| lengths.clone().all(|length| length == shape.box_columns()))
}

/// A row of pencil marks without the braces around its groups, or the tags with which a forum post
/// points at some, as in `{159}`, `*25` or `a36`.
fn without_tags(line: String) -> String {
    let is_tag = |c: char| matches!(c, '{' | '}' | '*' | '^' | '@' | 'a'..='w' | 'A'..='W');
    let is_cell = |word: &str| {
        let group = word.trim_matches(is_tag);
        let most_tags = if word.starts_with('{') { 2 } else { usize::from(group.len() > 1) };
        !group.is_empty() && candidates(group).is_some() && word.len() <= group.len() + most_tags
    };
    let is_marks = line.contains(is_tag) && words(&line).count() == 9 && words(&line).all(is_cell);
    if is_marks { line.replace(is_tag, " ") } else { line }
}

/// A row such as `|_5_|___|` without the lines under its values.
fn without_underlines(line: String) -> String {
    let is_cell = |part: &str| {
        part.len() == 3
            && part.starts_with('_')
            && part.ends_with('_')
            && Symbol::of(part.trim_matches('_')).is_cell()
    };
    let cells = line.trim().trim_matches('|').split('|');
    // With three parts, they are the boxes of a row that has `_` for blanks.
    if cells.clone().count() > 3 && cells.clone().all(is_cell) {
        return cells.fold("|".into(), |row: String, cell| row + " " + &cell[1..2] + " |");
    }
    line
}
