//! Keeps relatives out of a book.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use puzzle_gen::{canonical_form, minlex};
use toolbox::{Fingerprint, Grid, Made, Puzzle, Variant};

use crate::given::Solved;

/// How a puzzle is like an earlier one, from the closest to the most distant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Likeness {
    SameSolution,
    Equivalent,
    /// A variant that is another one turned, mirrored or relabelled.
    Turned,
    /// Only from 9×9 up: 6×6 has just 49 grids that are not equivalent.
    EquivalentSolution,
}

/// What a puzzle may share with no other, the closest likeness first.
pub(crate) struct Marks(Vec<(Likeness, Fingerprint)>);

impl Marks {
    pub fn of_new(made: &Made) -> Self {
        match made {
            Made::Classic(new) => Self::of_classic(&new.puzzle, &new.solution),
            Made::Variant(new) => Self::of_variant(&new.puzzle, &new.solution),
        }
    }

    pub fn of_solved(solved: &Solved) -> Self {
        match solved {
            Solved::Classic(puzzle, solution) => Self::of_classic(puzzle, solution),
            Solved::Variant(variant, solution) => Self::of_variant(variant, solution),
        }
    }

    fn of_classic(puzzle: &Puzzle, solution: &Puzzle) -> Self {
        let Ok(form) = minlex(puzzle, || Ok::<(), Infallible>(()));
        let mut marks = Self::new(solution.values(), Likeness::Equivalent, form.values());
        if puzzle.shape().size() >= 9 {
            let form = Fingerprint::of(canonical_form(solution).values());
            marks.0.push((Likeness::EquivalentSolution, form));
        }
        marks
    }

    fn of_variant(variant: &Variant, solution: &Grid) -> Self {
        let solution = solution.values();
        Self::new(&solution, Likeness::Turned, &variant_form(variant, &solution))
    }

    fn new(solution: &[u8], likeness: Likeness, form: &[u8]) -> Self {
        Self(vec![
            (Likeness::SameSolution, Fingerprint::of(solution)),
            (likeness, Fingerprint::of(form)),
        ])
    }

    /// The fingerprints that are the same on every platform and in every release.
    pub fn lasting(&self) -> impl Iterator<Item = u64> {
        let lasts = |likeness| matches!(likeness, Likeness::SameSolution | Likeness::Equivalent);
        self.0.iter().filter(move |mark| lasts(mark.0)).map(|mark| mark.1.number())
    }
}

/// The same for a variant however it is turned, mirrored or relabelled. It goes by the solution, the
/// regions, and the places of the givens and of each kind of constraint.
fn variant_form(variant: &Variant, solution: &[u8]) -> Vec<u8> {
    let size = variant.size();
    let mut clues =
        Vec::from_iter(variant.givens().values().into_iter().map(|it| u64::from(it > 0)));
    for constraint in variant.constraints() {
        let cells = constraint.cells(size);
        let kind = (mem::discriminant(constraint), cells.len());
        let kind = BuildHasherDefault::<DefaultHasher>::new().hash_one(kind);
        for cell in if cells.is_empty() { size.cells().collect() } else { cells } {
            clues[size.index_of(cell)] = clues[size.index_of(cell)].wrapping_add(kind);
        }
    }
    let regions = Vec::from_iter(size.cells().map(|cell| variant.region_of(cell)));
    let n = size.get();
    let image = |turn: u8| {
        let mirror = |index: usize, bit: u8| if turn & bit == 0 { index } else { n - 1 - index };
        let order = (0..n * n).map(|at| match (mirror(at / n, 1), mirror(at % n, 2)) {
            (row, column) if turn & 4 == 0 => row * n + column,
            (column, row) => row * n + column,
        });
        let mut image = renumbered(order.clone().map(|at| solution[at]));
        image.extend(renumbered(order.clone().map(|at| regions[at])));
        image.extend(order.flat_map(|at| clues[at].to_le_bytes()));
        image
    };
    (0..8).map(image).min().expect("a square has eight images")
}

/// Numbers the values in the order in which they first come.
fn renumbered<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |value| {
        seen.iter().position(|earlier| *earlier == value).unwrap_or_else(|| {
            seen.push(value);
            seen.len() - 1
        }) as u8
    };
    values.map(number).collect()
}

/// The puzzles of a book so far. One from a file is remembered with its place there.
#[derive(Default)]
pub(crate) struct Seen(HashMap<(Likeness, Fingerprint), Option<String>>);

impl Seen {
    /// The closest likeness to an earlier puzzle, and the place of that if it is from a file.
    pub fn relative(&self, marks: &Marks) -> Option<(Likeness, Option<&str>)> {
        marks.0.iter().find_map(|mark| Some((mark.0, self.0.get(mark)?.as_deref())))
    }

    /// Adds a new puzzle, unless it has a relative.
    pub fn admits(&mut self, marks: &Marks) -> bool {
        let is_new = self.relative(marks).is_none();
        if is_new {
            self.add(marks, None);
        }
        is_new
    }

    pub fn add(&mut self, marks: &Marks, place: Option<&str>) {
        for &mark in &marks.0 {
            self.0.entry(mark).or_insert_with(|| place.map(String::from));
        }
    }
}
