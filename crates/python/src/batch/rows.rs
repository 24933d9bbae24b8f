//! The puzzles of a batch, in a form that any thread can read without the GIL.

use std::borrow::Cow;
use std::ops::Range;

use grid::Puzzle;
use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use sudoku_game::AnyPuzzle;

use super::numbers::{NO_BYTE, Numbers};
use crate::puzzle::{Core, misfit, plain_line, size_of};

macro_rules! arrays {
    ($($kind:ident($number:ty)),*) => {
        /// An array with a row for each grid.
        #[derive(FromPyObject)]
        pub enum Array<'py> {
            $($kind(PyReadonlyArray2<'py, $number>)),*
        }

        impl Array<'_> {
            fn rows(&self) -> PyResult<Rows<'_>> {
                Ok(match self {
                    $(Self::$kind(array) => Rows {
                        count: array.shape()[0],
                        width: array.shape()[1],
                        content: Content::Array(Box::new(array.as_slice()?)),
                    }),*
                })
            }
        }
    };
}

arrays! {
    U8(u8), I64(i64), I32(i32), I8(i8), I16(i16), U16(u16), U32(u32), U64(u64), F32(f32), F64(f64)
}

/// An item of a list.
pub enum Item {
    /// The values of a classic 9×9 puzzle.
    Classic([u8; 81]),
    Other(Py<Core>),
    /// Why it is no puzzle.
    Fault(String),
}

/// What Python passes for a batch: an array, or a list and a function. The function is called with
/// the place of each item that is no plain line, and gives its `Core` or says what is wrong with it.
pub enum Batch<'py> {
    Array(Array<'py>),
    List(Vec<Item>),
}

impl<'py> FromPyObject<'_, 'py> for Batch<'py> {
    type Error = PyErr;

    fn extract(batch: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !batch.is_instance_of::<pyo3::types::PyTuple>() {
            return batch.extract().map(Self::Array);
        }
        let (list, convert): (Bound<'_, PyList>, Bound<'_, PyAny>) = batch.extract()?;
        let mut items = Vec::with_capacity(list.len());
        for (at, item) in list.iter().enumerate() {
            let text = item.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
            items.push(match text.and_then(|text| plain_line(text.as_bytes())) {
                Some(values) => Item::Classic(values),
                None => Item::of(convert.call1((at,))?)?,
            });
        }
        Ok(Self::List(items))
    }
}

impl Item {
    fn of(converted: Bound<'_, PyAny>) -> PyResult<Self> {
        let Ok(core) = converted.cast::<Core>() else {
            return converted.extract().map(Self::Fault);
        };
        let classic = match &core.get().setting {
            AnyPuzzle::Classic(puzzle) => puzzle.values().try_into().ok(),
            AnyPuzzle::Variant(_) => None,
        };
        Ok(classic.map_or_else(|| Self::Other(core.clone().unbind()), Self::Classic))
    }

    fn cell_count(&self) -> usize {
        match self {
            Self::Classic(values) => values.len(),
            Self::Other(core) => size_of(&core.get().setting).pow(2),
            Self::Fault(_) => 0,
        }
    }
}

impl Batch<'_> {
    pub fn rows(&self) -> PyResult<Rows<'_>> {
        match self {
            Self::Array(array) => array.rows(),
            Self::List(items) => {
                let width = items.iter().map(Item::cell_count).max().filter(|&most| most > 0);
                let content = Content::List(items);
                Ok(Rows { count: items.len(), width: width.unwrap_or(81), content })
            }
        }
    }
}

/// A batch, borrowed.
pub struct Rows<'a> {
    pub count: usize,
    /// The cells of its largest grid.
    pub width: usize,
    content: Content<'a>,
}

enum Content<'a> {
    Array(Box<dyn Numbers + 'a>),
    List(&'a [Item]),
}

impl Rows<'_> {
    /// Whether every puzzle is a classic 9×9 one, and so quick.
    pub fn are_classic(&self) -> bool {
        match self.content {
            Content::Array(_) => self.width == 81,
            Content::List(items) => items.iter().all(|item| !matches!(item, Item::Other(_))),
        }
    }

    /// Writes the values of some rows, 81 for each. A row that is no classic 9×9 puzzle gets a value
    /// above 9. The rows of an array must have 81 cells.
    pub fn copy_classic(&self, rows: Range<usize>, out: &mut [[u8; 81]]) {
        match &self.content {
            Content::Array(numbers) => numbers.copy(rows.start * 81, out.as_flattened_mut()),
            Content::List(items) => {
                for (item, out) in items[rows].iter().zip(out) {
                    *out = if let Item::Classic(values) = item { *values } else { [NO_BYTE; 81] };
                }
            }
        }
    }

    /// The values of a row, which need not be digits.
    pub fn values(&self, row: usize) -> Result<Cow<'_, [u8]>, String> {
        match &self.content {
            Content::Array(numbers) => {
                let mut values = vec![0; self.width];
                numbers.copy(row * self.width, &mut values);
                Ok(values.into())
            }
            Content::List(items) => match &items[row] {
                Item::Classic(values) => Ok(values.into()),
                Item::Other(core) => Ok(core.get().values()),
                Item::Fault(fault) => Err(fault.clone()),
            },
        }
    }

    /// The puzzle of a row, or what is wrong with it.
    pub fn puzzle(&self, row: usize) -> Result<AnyPuzzle, String> {
        if let Content::List(items) = self.content
            && let Item::Other(core) = &items[row]
        {
            return Ok(core.get().setting.clone());
        }
        let puzzle = Puzzle::from_values(self.values(row)?);
        puzzle.map(AnyPuzzle::Classic).map_err(|fault| match (fault, &self.content) {
            (grid::PuzzleError::Value { cell, shape, .. }, Content::Array(numbers)) => {
                let at = shape.index_of(cell);
                misfit(at, shape.size(), numbers.show(row * self.width + at))
            }
            (fault, _) => fault.to_string(),
        })
    }
}
