//! The bounds and the storage of a 9×9 grid, and of any other.

use grid::Shape;

use super::Mask;

/// A grid size with the storage that suits it. The techniques are compiled twice: for 9×9, where
/// every bound is a constant, and for all other sizes.
pub(crate) trait Dimensions: Copy + Default + PartialEq + Send + Sync + 'static {
    type CellWords: Copy + Default + PartialEq + Send + Sync + AsRef<[u64]> + AsMut<[u64]>;
    type Masks: Clone + AsRef<[Mask]> + AsMut<[Mask]>;

    /// The bits that a row takes in a [`CellSet`](super::CellSet).
    const ROW_BITS: usize;

    /// The number of digits, and of cells in a house.
    fn n(self) -> usize;
    /// Only for a classic grid: a variant has no shape.
    fn shape(self) -> Shape;
    fn masks(len: usize) -> Self::Masks;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Classic;

impl Dimensions for Classic {
    type CellWords = [u64; 2];
    type Masks = [Mask; 4 * 81 + 27];
    const ROW_BITS: usize = 9;

    #[inline]
    fn n(self) -> usize {
        9
    }

    #[inline]
    fn shape(self) -> Shape {
        Shape::CLASSIC
    }

    #[inline]
    fn masks(_: usize) -> Self::Masks {
        [0; _]
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct AnySize {
    n: u8,
    shape: Option<Shape>,
}

impl AnySize {
    pub fn new(shape: Shape) -> Self {
        Self { n: shape.size() as u8, shape: Some(shape) }
    }

    pub fn without_boxes(n: usize) -> Self {
        Self { n: n as u8, shape: None }
    }
}

impl Dimensions for AnySize {
    type CellWords = [u64; 10];
    type Masks = Vec<Mask>;
    const ROW_BITS: usize = 25;

    #[inline]
    fn n(self) -> usize {
        self.n.into()
    }

    #[inline]
    fn shape(self) -> Shape {
        self.shape.expect("only a classic grid is searched by its boxes")
    }

    fn masks(len: usize) -> Self::Masks {
        vec![0; len]
    }
}
