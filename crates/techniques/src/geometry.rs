//! The houses and peers of a variant, and the techniques that hold on them.

use std::fmt;
use std::sync::Arc;

use grid::{Cell, DigitSet, House};

use crate::board::{AnySize, Board, Classic, Dimensions, Layout};
use crate::budget::Budget;
use crate::found::Wanted;
use crate::ladder::Ladder;
use crate::sights::Sights;
use crate::survey::Survey;
use crate::{Family, Repertoire, Step, Stopped, Technique, catalogue};

/// The houses and peers of a variant, for [`Analyst::step_on`](crate::Analyst::step_on).
///
/// ```
/// use techniques::{Analyst, Cell, Digit, DigitSet, Geometry, Technique};
///
/// // A 5×5 grid with no regions, in which cells a knight's move apart differ.
/// let geometry = Geometry::new(5, [], |a, b| {
///     a.row().abs_diff(b.row()) * a.column().abs_diff(b.column()) == 2
/// });
/// let digits = |values: &[u8]| values.iter().filter_map(|&value| Digit::new(value)).collect();
/// let mut candidates: Vec<DigitSet> = vec![digits(&[1, 2, 3, 4, 5]); 25];
/// candidates[0] = digits(&[1, 2]);
/// candidates[4] = digits(&[1, 3]);
/// candidates[11] = digits(&[2, 3]);
///
/// let step = Analyst::new().step_on(&geometry, &candidates, &[Technique::XyWing])?.unwrap();
/// assert!(geometry.sights(&step, &candidates).contains(&[Cell::new(0, 0), Cell::new(2, 1)]));
/// # Ok::<(), techniques::Stopped>(())
/// ```
pub struct Geometry {
    layout: AnyLayout,
    region_names: Arc<[String]>,
}

enum AnyLayout {
    Nine(Layout<Classic>),
    Other(Layout<AnySize>),
}

/// Evaluates an expression with the layout of a geometry.
macro_rules! with_layout {
    ($geometry:expr, |$layout:ident| $body:expr) => {
        match &$geometry.layout {
            AnyLayout::Nine($layout) => $body,
            AnyLayout::Other($layout) => $body,
        }
    };
}

impl Geometry {
    /// A grid with `size` rows, columns and digits.
    ///
    /// A *region* is any other house, with the name that sentences give it: `box 1`, `region 4` or
    /// `the rising diagonal`. Regions may overlap, and there may be none. In [`Step::houses`],
    /// [`House::Box`] has a place in this list. Those after the first 32, and those without a cell
    /// for each digit, only make their cells peers.
    ///
    /// `are_peers` says whether some other rule keeps two cells from having the same digit. It is
    /// asked about each pair once.
    ///
    /// # Panics
    /// If the size is not from 4 to 25, or a cell is outside the grid.
    pub fn new(
        size: usize,
        regions: impl IntoIterator<Item = (String, Vec<Cell>)>,
        are_peers: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        assert!((4..=25).contains(&size), "a grid has 4 to 25 rows");
        let (names, regions): (Vec<String>, Vec<Vec<Cell>>) = regions.into_iter().unzip();
        Self { layout: AnyLayout::new(size, &regions, &are_peers), region_names: names.into() }
    }

    /// Whether [`Analyst::step_on`](crate::Analyst::step_on) looks for a technique.
    ///
    /// It has the fish, the single-digit patterns, the wings, the colourings, the chains and the
    /// almost locked sets. Uniqueness does not hold under further rules, and the exotic patterns need
    /// boxes. Singles, intersections, subsets and forcing chains are left to the caller, which knows
    /// more rules than these. Aligned exclusion and the dual and Siamese forms say nothing new.
    pub fn has(technique: Technique) -> bool {
        use Family::*;
        use Technique::*;
        matches!(
            technique.family(),
            Fish | SingleDigit | Wings | Colouring | Chains | AlmostLockedSets
        ) && !matches!(
            technique,
            AlignedPair | AlignedTriple | DualTwoStringKite | DualEmptyRectangle | SiameseFish
        )
    }

    /// The pairs of cells that a step takes to see each other, but for those in one row or column.
    /// The step must come from these `candidates`.
    pub fn sights(&self, step: &Step, candidates: &[DigitSet]) -> Vec<[Cell; 2]> {
        with_layout!(self, |layout| {
            let sees = |a, b| layout.table().peers(a).contains(b);
            let cells_of = |house: House| layout.table().cells_of(house).iter().collect();
            let digits = |cell| candidates[layout.index(cell)];
            Sights { step, sees: &sees, cells_of: &cells_of, digits: &digits }.find()
        })
    }

    pub(crate) fn steps(
        &self,
        candidates: &[DigitSet],
        techniques: &[Technique],
        wanted: Wanted,
        (ladder, budget): (&mut Ladder, &Budget),
    ) -> Result<Vec<Step>, Stopped> {
        let repertoire = Repertoire::of(techniques);
        let techniques = techniques.iter().copied().filter(|&technique| Self::has(technique));
        let mut steps = with_layout!(self, |layout| {
            let survey = Survey::of_board(Board::of_candidates(layout, candidates), repertoire)?;
            catalogue::steps(&survey, techniques, wanted, ladder, budget)?
        });
        steps.iter_mut().for_each(|step| step.region_names = Some(Arc::clone(&self.region_names)));
        Ok(steps)
    }
}

impl AnyLayout {
    fn new(size: usize, regions: &[Vec<Cell>], are_peers: &dyn Fn(Cell, Cell) -> bool) -> Self {
        if size == Classic.n() {
            Self::Nine(Layout::of_variant(Classic, regions, are_peers))
        } else {
            Self::Other(Layout::of_variant(AnySize::without_boxes(size), regions, are_peers))
        }
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geometry").field("regions", &self.region_names).finish_non_exhaustive()
    }
}
