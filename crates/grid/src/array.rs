//! A rectangular array whose size is chosen at run time.

use std::ops::{Index, IndexMut};

/// A rectangular array whose size is chosen at run time, indexed by `(row, column)` from zero.
///
/// ```
/// let mut array = grid::Dyn2DArray::<i32>::new(2, 3);
/// array[(1, 2)] = 7;
/// assert_eq!(array.row(1), [0, 0, 7]);
/// assert_eq!(array.get(2, 0), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyn2DArray<T = i32> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

/// The number of values does not fit the size of a [`Dyn2DArray`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} values do not make {rows} rows of {columns}")]
pub struct LengthError {
    rows: usize,
    columns: usize,
    found: usize,
}

impl<T: Clone + Default> Dyn2DArray<T> {
    /// An array of default values, such as zeros.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self::from_fn(rows, columns, |_, _| T::default())
    }
}

impl<T> Dyn2DArray<T> {
    /// An array that holds `value(row, column)` at each place.
    pub fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let values = places.map(|(row, column)| value(row, column)).collect();
        Self { rows, columns, values }
    }

    /// An array of `values`, taken row by row. There must be `rows × columns` of them.
    pub fn from_vec(rows: usize, columns: usize, values: Vec<T>) -> Result<Self, LengthError> {
        let found = values.len();
        if rows.checked_mul(columns) != Some(found) {
            return Err(LengthError { rows, columns, found });
        }
        Ok(Self { rows, columns, values })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The value at a place, or `None` outside the array.
    pub fn get(&self, row: usize, column: usize) -> Option<&T> {
        self.offset(row, column).map(|at| &self.values[at])
    }

    /// The value at a place for changing, or `None` outside the array.
    pub fn get_mut(&mut self, row: usize, column: usize) -> Option<&mut T> {
        self.offset(row, column).map(|at| &mut self.values[at])
    }

    /// The values of one row.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "no row {row} in an array of {} rows", self.rows);
        &self.values[row * self.columns..][..self.columns]
    }

    /// All values, row by row.
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }

    fn offset(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    #[track_caller]
    fn offset_or_panic(&self, (row, column): (usize, usize)) -> usize {
        match self.offset(row, column) {
            Some(at) => at,
            None => panic!("({row},{column}) is outside a {}×{} array", self.rows, self.columns),
        }
    }
}

impl<T> Index<(usize, usize)> for Dyn2DArray<T> {
    type Output = T;

    fn index(&self, place: (usize, usize)) -> &T {
        &self.values[self.offset_or_panic(place)]
    }
}

impl<T> IndexMut<(usize, usize)> for Dyn2DArray<T> {
    fn index_mut(&mut self, place: (usize, usize)) -> &mut T {
        let at = self.offset_or_panic(place);
        &mut self.values[at]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_lie_row_by_row() {
        let array = Dyn2DArray::from_vec(2, 3, vec![1, 2, 3, 4, 5, 6]).unwrap();
        assert_eq!((array.rows(), array.columns(), array[(1, 0)]), (2, 3, 4));
        assert_eq!(array, Dyn2DArray::from_fn(2, 3, |r, c| r * 3 + c + 1));
    }

    #[test]
    fn a_column_past_the_end_does_not_reach_the_next_row() {
        let mut array = Dyn2DArray::<i32>::new(2, 3);
        assert_eq!(array.get(0, 3), None);
        assert_eq!(array.get_mut(0, 3), None);
    }

    #[test]
    fn a_wrong_number_of_values_is_refused() {
        let error = Dyn2DArray::from_vec(2, 2, vec![0; 3]).unwrap_err();
        assert_eq!(error.to_string(), "3 values do not make 2 rows of 2");
        assert!(Dyn2DArray::from_vec(usize::MAX, 2, vec![0; 3]).is_err());
    }
}
