//! Checks that rows make a grid, and names the fault if they do not.

use grid::Shape;

use super::Row;
use crate::cells::{self, LONGEST_ROW, SIZE_LIMIT, counted};
use crate::found::Outcome;
use crate::{Error, ErrorKind};

/// The fault of rows whose length no grid has.
pub(super) fn no_size(rows: &[Row], width: usize) -> Error {
    let found = format!("{} of {}", counted(rows.len(), "row"), counted(width, "cell"));
    if width > LONGEST_ROW && rows.len() > 3 {
        return Error::new(
            ErrorKind::Unsupported,
            rows[0].line,
            format!("this grid has {found}; {SIZE_LIMIT}"),
        );
    }
    if rows.len() == 1 && (width > 12 || rows[0].is_compact) {
        return cells::wrong_count(rows[0].line, width);
    }
    Error::damaged(
        rows[0].line,
        format!("this grid has {found}; the sizes are 4, 6, 8, 9, 12, 16 and 25"),
    )
}

/// The puzzle in rows that are meant to be one grid.
pub(super) fn decode(rows: &[Row], shape: Shape) -> Outcome {
    let size = shape.size();
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    if let [row] = rows
        && row.is_compact
        && cells::has_repeat(&row.cells)
    {
        return Err(cells::wrong_count(first, row.cells.len()));
    }
    if rows.len() != size {
        let place =
            if first == last { String::new() } else { format!(" (lines {first} to {last})") };
        let count = counted(rows.len(), "row");
        let cause = if rows.len() < 2 * size - 2 {
            format!("this grid has {count}, not {size}{place}")
        } else {
            format!(
                "these {count}{place} do not divide into grids of {size}; put a blank line between grids"
            )
        };
        return Err(Error::damaged(first, cause));
    }
    for (at, row) in rows.iter().enumerate() {
        if row.cells.len() != size {
            let cause =
                format!("row {} has {}, not {size}", at + 1, counted(row.cells.len(), "cell"));
            return Err(Error::damaged(row.line, cause));
        }
    }
    check_frame(rows, shape)?;
    let cells: Vec<&str> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    let line_of = |at: usize| rows[at / size].line;
    if rows[0].may_have_marks {
        cells::decode_marked(&cells, shape, line_of)
    } else {
        cells::decode(&cells, shape, line_of)
    }
}

/// Checks that bars and rules stand where the boxes end.
fn check_frame(rows: &[Row], shape: Shape) -> Result<(), Error> {
    let (height, width) = (shape.box_rows(), shape.box_columns());
    let ruled: Vec<usize> = (1..rows.len()).filter(|&at| rows[at].gap.rules > 0).collect();
    let is_turned = height != width
        && (rows
            .iter()
            .all(|row| row.boxes.len() == width && row.boxes.iter().all(|&cells| cells == height))
            || (ruled.len() == height - 1
                && ruled.iter().zip(1..).all(|(&at, band)| at == band * width)
                && !ruled.iter().all(|at| at % height == 0)));
    if is_turned {
        let cause = format!(
            "these boxes are {width} rows by {height} columns, but those of a {shape} grid are {height} by {width}"
        );
        return Err(Error::new(ErrorKind::Unsupported, rows[0].line, cause));
    }
    for (at, row) in rows.iter().enumerate() {
        if row.boxes.len() == height && row.boxes.iter().any(|&cells| cells != width) {
            let cause =
                format!("the bars in row {} do not stand after every {width} cells", at + 1);
            return Err(Error::damaged(row.line, cause));
        }
    }
    let is_astray = |&&at: &&usize| {
        rows[at].gap.is_outer() || (at % height != 0 && ruled.len() < rows.len() - 1)
    };
    match ruled.iter().find(is_astray) {
        Some(&at) => {
            let cause =
                format!("a border stands after row {at}, where no box of a {shape} grid ends");
            Err(Error::damaged(rows[at].line, cause))
        }
        None => Ok(()),
    }
}
