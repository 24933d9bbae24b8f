//! `read`.

use std::io::{self, Read};

use numpy::PyArray1;
use puzzle_io::{Batch, Options, Reader, Record};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use sudoku_game::{ImportError, Imported, Save};
use toolbox::Shape;

use super::store::{Store, Stored};
use crate::errors::{bad_argument, bad_puzzle, parsed};

/// The puzzles in a block. Each block takes the GIL once, to get its bytes.
const BLOCK: usize = 8192;

/// What a file holds.
#[derive(Default)]
struct Contents {
    store: Store,
    lines: Vec<i64>,
    faults: Vec<(u64, String)>,
}

type Loaded<'py> = (Stored<'py>, Bound<'py, PyArray1<i64>>, Vec<(u64, String)>);

/// The puzzles, their lines, and the line and the cause of each damaged one. `next` gives some bytes
/// of the file, and none at its end.
#[pyfunction]
pub fn read<'py>(
    py: Python<'py>,
    next: Py<PyAny>,
    size: Option<usize>,
    format: Option<&str>,
) -> PyResult<Loaded<'py>> {
    let sizes = "a classic puzzle has 4, 6, 8, 9, 12, 16 or 25 rows";
    let shape = size.map(|size| Shape::from_size(size).ok_or_else(|| bad_argument("size", sizes)));
    let format = format.map(|name| parsed::<puzzle_io::Format>("format", name)).transpose()?;
    let options = Options::default().shape(shape.transpose()?).format(format);
    let mut source = Source { next, rest: io::Cursor::default(), raised: None };
    let contents = py.detach(|| Contents::read(&mut source, options));
    let Contents { store, lines, faults } = source.raised.map_or(contents, Err)?;
    Ok((store.finish(py), PyArray1::from_vec(py, lines), faults))
}

impl Contents {
    fn read(source: &mut Source, options: Options) -> PyResult<Self> {
        let (mut contents, mut head) = (Self::default(), Vec::new());
        source.take(256).read_to_end(&mut head)?;
        if Save::is_start_of(&head) {
            source.read_to_end(&mut head)?;
            Imported::read(&head).for_each(|imported| contents.add(imported));
            return Ok(contents);
        }
        let mut batches = Reader::with_options(head.chain(source), options).batches();
        batches.set_block_size(BLOCK);
        while let Some(batch) = batches.next() {
            match batch {
                Ok(Batch::Block(block)) => {
                    for (at, line) in block.lines().iter().enumerate() {
                        contents.store.push(line[..81].iter().map(|it| it.saturating_sub(b'0')));
                        contents.lines.push(block.line_number(at) as i64);
                    }
                    batches.recycle(block);
                }
                Ok(Batch::One(record)) if is_bare(&record) => {
                    contents.store.push(record.puzzle.values().iter().copied());
                    contents.lines.push(record.line as i64);
                }
                Ok(Batch::One(record)) => contents.add(Imported::of_item(Ok(record))),
                Err(error) if error.is_fatal() => {
                    Imported::of_item(Err(error)).map_err(bad_puzzle)?;
                }
                Err(error) => contents.add(Imported::of_item(Err(error))),
            }
        }
        Ok(contents)
    }

    fn add(&mut self, imported: Result<Imported, ImportError>) {
        match imported {
            Ok(imported) => {
                self.lines.push(imported.line as i64);
                self.store.push_core(imported.into());
            }
            Err(ImportError { line, cause, .. }) => self.faults.push((line.unwrap_or(1), cause)),
        }
    }
}

fn is_bare(record: &Record) -> bool {
    record.entries.is_none() && record.marks.is_none() && record.as_variant().is_none()
}

/// A Python function as a stream. Python handles signals while the function runs.
struct Source {
    next: Py<PyAny>,
    rest: io::Cursor<Vec<u8>>,
    /// The reader would keep only the words of an exception.
    raised: Option<PyErr>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.position() == self.rest.get_ref().len() as u64 {
            let next = |py: Python<'_>| Ok(self.next.call0(py)?.extract::<PyBackedBytes>(py)?);
            let bytes = Python::attach(next).map_err(|raised| {
                self.raised = Some(raised);
                io::ErrorKind::Other
            })?;
            self.rest = io::Cursor::new(bytes.to_vec());
        }
        self.rest.read(buffer)
    }
}
