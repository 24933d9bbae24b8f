//! Groups rows into grids by the gaps between them, so that no grid borrows a row from the next.

use grid::Shape;

use super::{Kind, Line, Reading, commonest};
use crate::cells::{self, LONGEST_ROW, SIZE_LIMIT, Symbol, counted, has_repeat, largest};
use crate::found::Outcome;
use crate::{Error, ErrorKind, Format, Options};

/// What stands between two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub blanks: u8,
    pub rules: u8,
    /// The length of the last rule, which tells a line between grids from one between boxes.
    rule_length: usize,
}

impl Gap {
    pub const HEADING: Self = Self { blanks: u8::MAX, rules: 2, rule_length: 0 };

    pub fn add(&mut self, line: &Line) {
        if matches!(line.kind, Kind::Blank | Kind::Comment)
            || line.text.trim_matches([' ', '|']).is_empty()
        {
            self.blanks = self.blanks.saturating_add(1);
        } else {
            self.rules = self.rules.saturating_add(1);
            self.rule_length = line.text.trim().len();
        }
    }

    /// Whether it can only stand between grids: one frame ends, and after a blank line another starts.
    fn is_outer(self) -> bool {
        self.rules > 1 && self.blanks > 0
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// A row, split into cells.
#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    pub(super) line: u64,
    pub(super) cells: Vec<&'a str>,
    /// The gap above it.
    pub(super) gap: Gap,
    pub(super) bars: usize,
    /// The number of cells between each two bars, if bars stand between boxes.
    pub(super) boxes: Vec<usize>,
    /// Whether its cells have nothing between them.
    pub(super) is_compact: bool,
    /// Whether a cell may be a group of candidates.
    pub(super) may_have_marks: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: u64, cells: Vec<&'a str>, is_compact: bool) -> Self {
        let (gap, boxes) = (Gap::default(), Vec::new());
        Self { line, cells, gap, bars: 0, boxes, is_compact, may_have_marks: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    fn value_count(&self) -> usize {
        self.cells.iter().filter(|cell| Symbol::of(cell).value() > 0).count()
    }

    /// Whether this row alone is more likely part of a puzzle than a number in the text.
    fn is_telling(&self) -> bool {
        let (count, values) = (self.cells.len(), self.value_count());
        let blanks = self.cells.iter().filter(|cell| Symbol::of(cell).is_blank()).count();
        let stretches =
            self.cells.split(|cell| Symbol::of(cell).is_blank()).filter(|run| !run.is_empty());
        let stretches = stretches.count();
        let mut marks = self.cells.iter().filter(|cell| Symbol::of(cell).is_blank());
        let has_one_mark = marks.next().is_some_and(|first| marks.all(|mark| mark == first));
        let is_sparse =
            count >= 14 && has_one_mark && blanks * 3 >= count && (stretches >= 3 || values >= 4);
        let is_sound = !has_repeat(&self.cells) && blanks > 0 && stretches >= 2;
        let is_small_row =
            !self.is_compact && matches!(count, 4 | 6) && largest(&self.cells) as usize <= count;
        (count >= 8 || is_small_row) && values >= 2 && (is_sound || is_sparse)
    }
}

/// Whether rows that make no grid are a damaged one, and not numbers in the text.
pub(super) fn are_telling(rows: &[Row]) -> bool {
    let valued = rows.iter().filter(|row| row.value_count() > 0).count();
    let wide = rows.iter().filter(|row| row.cells.len() >= 4).count();
    let has_marks = |row: &Row| {
        row.cells
            .iter()
            .any(|cell| Symbol::of(cell) == Symbol::Blank || (*cell == "0" && !row.is_compact))
    };
    let is_half = rows.len() == 2
        && rows.iter().all(|row| {
            has_marks(row) && row.cells.len() == rows[0].cells.len() && !has_repeat(&row.cells)
        });
    (valued >= 1 && wide >= 3)
        || (valued == 2 && wide == 2 && is_half)
        || rows.iter().any(Row::is_telling)
}

/// The grids in a list of rows that a document holds.
#[cfg_attr(not(feature = "json"), allow(dead_code))]
pub(crate) fn assemble_list(rows: &[Row]) -> Vec<Outcome> {
    let mut reading = Reading::new(Options::default(), false);
    let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    match Shape::from_size(width).or(Shape::from_size(rows.len())) {
        Some(shape) if width == 16 => assemble(&mut reading, rows, shape),
        Some(shape) => return vec![decode(rows, shape)],
        None => return rows.first().map(|_| Err(no_size(rows, width))).into_iter().collect(),
    }
    super::outcomes(reading.grids)
}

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
    if rows.len() == 1 && width > 12 {
        return cells::wrong_count(rows[0].line, width);
    }
    Error::damaged(
        rows[0].line,
        format!("this grid has {found}; the sizes are 4, 6, 8, 9, 12, 16 and 25"),
    )
}

/// Reads rows that are meant to have the width of `shape`.
pub(super) fn assemble(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let is_grid_format =
        matches!(reading.options.format, Some(Format::Grid | Format::Sdk | Format::Ss));
    let is_barred = rows.len() >= 14
        && rows.iter().all(|row| row.bars > 0)
        && (rows.len() == 16 || rows.iter().any(|row| !row.gap.is_none()));
    if shape.size() == 16 && reading.options.shape != Some(shape) && !is_grid_format && !is_barred {
        sort_out_small_puzzles(reading, rows, shape);
    } else {
        group(reading, rows, shape);
    }
}

/// Tells 4×4 puzzles of one line each from the rows of 16×16 grids.
fn sort_out_small_puzzles(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let is_high = |row: &Row| largest(&row.cells) > 4;
    let high_at = |at: Option<usize>| at.and_then(|at| rows.get(at)).is_some_and(is_high);
    // No row of a grid has a value twice, but one with a clash has rows of high values around it.
    let is_small = |at: usize| {
        let row = &rows[at];
        let is_enclosed = high_at(at.checked_sub(1)) && high_at(Some(at + 1)) && row.gap.is_none();
        !is_high(row) && has_repeat(&row.cells) && !is_enclosed
    };
    let add_small = |reading: &mut Reading, row: &Row| {
        let is_whole =
            !is_high(row) && (has_repeat(&row.cells) || (row.is_compact && row.value_count() >= 4));
        reading.add(cells::decode_line(&row.cells, row.line), row.line, is_whole);
    };
    let mut at = 0;
    while at < rows.len() {
        let end = (at..rows.len()).find(|&next| is_small(next)).unwrap_or(rows.len());
        let mut stretch = &rows[at..end];
        let highs = stretch.iter().filter(|row| is_high(row)).count();
        let is_grids = stretch.len().is_multiple_of(16)
            && stretch.iter().all(|row| !row.is_compact || highs > 0);
        let is_sound = |row: &Row| is_high(row) && !has_repeat(&row.cells) && row.cells.len() == 16;
        if !is_grids && highs < 3 && !(rows.len() <= 2 && stretch.iter().any(is_sound)) {
            stretch.iter().for_each(|row| add_small(reading, row));
        } else {
            // Small puzzles that a gap sets apart from a grid are not its rows.
            let parts: Vec<&[Row]> = stretch.chunk_by(|_, next| next.gap.blanks == 0).collect();
            let is_apart = |part: &&&[Row]| {
                !is_grids && part.iter().all(|row| !is_high(row) && row.is_compact)
            };
            let before: usize = parts.iter().take_while(is_apart).map(|part| part.len()).sum();
            let after: usize = parts.iter().rev().take_while(is_apart).map(|part| part.len()).sum();
            let (head, tail) = (&stretch[..before], &stretch[stretch.len() - after..]);
            stretch = &stretch[before..stretch.len() - after];
            head.iter().for_each(|row| add_small(reading, row));
            group(reading, stretch, shape);
            tail.iter().for_each(|row| add_small(reading, row));
        }
        rows.get(end).into_iter().for_each(|row| add_small(reading, row));
        at = end + 1;
    }
}

/// Whether the gaps inside a grid stand only between its boxes, or between all its rows.
pub(super) fn is_regular(rows: &[Row], shape: Shape) -> bool {
    let inner = || rows.iter().enumerate().skip(1);
    let is_everywhere = inner().all(|(_, row)| !row.gap.is_none() && row.gap.rules <= 1)
        && inner().all(|(at, row)| {
            at % shape.box_rows() == 0
                || (row.gap.blanks, row.gap.rules) == (rows[1].gap.blanks, rows[1].gap.rules)
        });
    is_everywhere
        || inner().all(|(at, row)| {
            row.gap.is_none() || (at % shape.box_rows() == 0 && row.gap.rules <= 1)
        })
}

fn group(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let size = shape.size();
    if rows.len() <= size {
        return add_one(reading, rows, shape);
    }
    let same_gaps = |grid: &[Row]| grid.iter().zip(rows).skip(1).all(|(a, b)| a.gap == b.gap);
    let is_cut_off = reading.is_open && rows.len() > 8 * size;
    if (rows.len().is_multiple_of(size) || is_cut_off)
        && is_regular(&rows[..size], shape)
        && rows.chunks(size).all(same_gaps)
        && rows.iter().step_by(size).skip(1).all(|row| row.gap == rows[size].gap)
    {
        return rows.chunks(size).for_each(|grid| add_one(reading, grid, shape));
    }

    // The kind of gap that leaves the most whole grids is the one between grids.
    let mut gaps: Vec<Gap> = Vec::new();
    for row in &rows[1..] {
        if !row.gap.is_none() && !gaps.contains(&row.gap) {
            gaps.push(row.gap);
        }
    }
    let split = |gap: Gap| rows.chunk_by(move |_, next| next.gap != gap);
    let score = |&gap: &Gap| {
        let parts: Vec<&[Row]> = split(gap).collect();
        // Between 4×4 grids that touch, the rows from one middle gap to the next are four too.
        let has_half_ends = [parts[0], parts[parts.len() - 1]].iter().all(|part| part.len() < size);
        let splits_boxes = size == 4 && has_half_ends && parts.iter().any(|part| part.len() == 2);
        let whole = parts.iter().filter(|part| part.len().is_multiple_of(size));
        let regular = whole.clone().filter(|part| is_regular(&part[..size], shape)).count();
        let spans_grids = gap.blanks == 0 && regular < whole.count();
        let near =
            parts.iter().all(|part| part.len() + 2 >= size && part.len() > shape.box_rows() + 1);
        if gap.is_outer() {
            usize::MAX
        } else if splits_boxes || spans_grids {
            0
        } else {
            2 * regular + usize::from(near)
        }
    };
    if let Some(gap) = gaps.iter().copied().max_by_key(score).filter(|gap| score(gap) > 0) {
        // Short parts that follow each other are one grid, which a stray line has split.
        let (mut start, mut end) = (0, 0);
        for part in split(gap) {
            if end > start && (end - start + part.len() > size || gap.is_outer()) {
                group(reading, &rows[start..end], shape);
                start = end;
            }
            end += part.len();
        }
        return group(reading, &rows[start..], shape);
    }

    // With gaps between all boxes, a grid with a row too few or too many still has all its bands.
    let bands: Vec<&[Row]> = rows.chunk_by(|_, next| next.gap.is_none()).collect();
    let bands_each = size / shape.box_rows();
    let are_bands = bands.iter().all(|band| band.len().abs_diff(shape.box_rows()) <= 1)
        && commonest(bands.iter().map(|band| band.len())) == Some(shape.box_rows());
    if are_bands && bands.len().is_multiple_of(bands_each) {
        let mut start = 0;
        for grid in bands.chunks(bands_each) {
            let length: usize = grid.iter().map(|band| band.len()).sum();
            add_one(reading, &rows[start..start + length], shape);
            start += length;
        }
    } else {
        add_one(reading, rows, shape);
    }
}

/// Reads rows that are one grid or one fault.
pub(super) fn add_one(reading: &mut Reading, rows: &[Row], shape: Shape) {
    let is_whole = rows.len() == shape.size();
    if let Some(last) = rows.last().filter(|_| is_whole || are_telling(rows)) {
        reading.add(decode(rows, shape), last.line, is_whole);
    }
}

fn decode(rows: &[Row], shape: Shape) -> Outcome {
    let size = shape.size();
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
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
