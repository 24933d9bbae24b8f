//! The JSON values that can be a puzzle or a part of one.

use grid::Shape;

use crate::cells::{LONGEST_ROW, Symbol, characters, decode_line, words, wrong_count};
use crate::found::Outcome;
use crate::grids::{Row, assemble_list};
use crate::text::{clean, one_line};

#[derive(Debug)]
pub(super) enum Value {
    /// A number, a word, or a string short enough for a cell.
    Cell(u64, String),
    Text(u64, String),
    /// `length` counts the items that were too many to keep as well.
    List {
        line: u64,
        items: Vec<Value>,
        length: usize,
    },
    /// An object, or a list whose puzzles have been handed on.
    Spent(u64),
}

impl Value {
    pub fn text(line: u64, text: &str) -> Self {
        let text = clean(text);
        match text.trim() {
            cell if text.len() <= 2 => Self::Cell(line, cell.into()),
            _ => Self::Text(line, text.into()),
        }
    }

    pub fn word(line: u64, word: String) -> Self {
        if word.len() > LONGEST_ROW { Self::Text(line, word) } else { Self::Cell(line, word) }
    }

    pub fn line(&self) -> u64 {
        match *self {
            Self::Cell(line, _)
            | Self::Text(line, _)
            | Self::List { line, .. }
            | Self::Spent(line) => line,
        }
    }

    fn as_cell(&self) -> &str {
        match self {
            Self::Cell(_, text) | Self::Text(_, text) => text,
            Self::List { .. } => "[…]",
            Self::Spent(_) => "{…}",
        }
    }

    /// The value as a row of a grid.
    pub fn row(&self) -> Option<Row<'_>> {
        let (cells, is_compact) = match self {
            Self::Text(_, text) => {
                let plain = text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
                let cells: Vec<&str> = if text.contains(',') {
                    text.split(',').map(str::trim).collect()
                } else if plain && text.len() == 9 {
                    (0..9).map(|at| text[at..=at].trim()).collect()
                } else if words(text).count() > 5 {
                    words(text).collect()
                } else {
                    characters(text)
                };
                (cells, true)
            }
            Self::List { items, .. } if is_flat(items) => {
                (items.iter().map(Self::as_cell).collect(), false)
            }
            _ => return None,
        };
        let is_cells =
            cells.iter().filter(|cell| Symbol::of(cell).is_cell()).count() * 2 > cells.len();
        (is_cells && cells.len() <= LONGEST_ROW + 1)
            .then(|| Row::new(self.line(), cells, is_compact))
    }

    /// The puzzles that the value is, or their faults. It is empty if the value looks like none.
    pub fn puzzles(&self) -> Vec<Outcome> {
        match self {
            Self::Text(line, text) => one_line::field(*line, text),
            Self::List { line, items, length } if is_flat(items) => {
                let cells: Vec<&str> = items.iter().map(Self::as_cell).collect();
                let sound = cells.iter().filter(|cell| Symbol::of(cell).is_cell()).count();
                match *length {
                    _ if *length < 14 || sound * 2 < cells.len() => Vec::new(),
                    length if length > cells.len() => vec![Err(wrong_count(*line, length))],
                    _ => vec![decode_line(&cells, *line)],
                }
            }
            Self::List { line, items, .. } => {
                let rows: Vec<Option<Row>> = items.iter().map(Self::row).collect();
                if rows.iter().flatten().count() * 2 <= rows.len() {
                    return Vec::new();
                }
                let or_empty = |(row, item): (Option<_>, &Self)| {
                    row.unwrap_or(Row::new(item.line(), Vec::new(), false))
                };
                let rows: Vec<Row> = rows.into_iter().zip(items).map(or_empty).collect();
                let mut puzzles = assemble_list(&rows);
                if let [Ok(record)] = &mut puzzles[..] {
                    record.line = *line;
                }
                puzzles
            }
            Self::Cell(..) | Self::Spent(_) => Vec::new(),
        }
    }

    /// Whether it is within a row of a grid's size, with blanks and the values of such a grid.
    pub fn is_nearly_grid(&self) -> bool {
        let symbols = self.symbols();
        let blanks = symbols.iter().filter(|symbol| symbol.is_blank()).count();
        let fits = |shape: &Shape| {
            let size = shape.size();
            let is_odd = |symbol: &&Symbol| {
                !symbol.is_cell() || (size < 16 && symbol.value() as usize > size)
            };
            symbols.len().abs_diff(shape.cell_count()) <= size
                && symbols.iter().filter(is_odd).count() <= 1
        };
        blanks * 4 >= symbols.len()
            && symbols.iter().any(|symbol| symbol.value() > 1)
            && Shape::ALL.iter().any(fits)
    }

    fn symbols(&self) -> Vec<Symbol> {
        match self {
            Self::Cell(_, cell) => vec![Symbol::of(cell)],
            Self::Text(_, text) => characters(text).into_iter().map(Symbol::of).collect(),
            Self::List { items, .. } => items.iter().flat_map(Self::symbols).collect(),
            Self::Spent(_) => Vec::new(),
        }
    }

    /// The number of cells in it, roughly.
    pub fn weight(&self) -> usize {
        match self {
            Self::Cell(..) => 1,
            Self::Text(_, text) => text.len(),
            Self::List { items, .. } => items.iter().map(Self::weight).sum(),
            Self::Spent(_) => 0,
        }
    }
}

fn is_flat(items: &[Value]) -> bool {
    items.iter().filter(|item| matches!(item, Value::Cell(..))).count() * 2 > items.len()
}
