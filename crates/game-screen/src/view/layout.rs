//! Where the board, the panel and the keys go in a window.

use std::ops::RangeInclusive;

use grid::{Cell, Shape};
use ratatui::layout::{Rect, Size};

const PANEL_WIDTH: RangeInclusive<u16> = 22..=40;
/// Beside a small board, the panel is as high as this allows.
const PANEL_HEIGHT: RangeInclusive<u16> = 14..=20;

/// How large the cells of a board are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    /// Whether there are lines between cells, and not only between boxes.
    pub ruled: bool,
}

impl Scale {
    /// The scales of a shape, the best first.
    fn all(shape: Shape) -> Vec<Self> {
        let ruled: &[(u16, u16)] = match shape.size() {
            ..=6 => &[(7, 3), (7, 1), (5, 1), (3, 1)],
            7..=9 => &[(7, 3), (5, 2), (5, 1), (3, 1)],
            10..=12 => &[(9, 3), (7, 2), (7, 1), (5, 1), (3, 1)],
            13..=16 => &[(9, 4), (7, 3), (9, 2), (7, 1), (5, 1), (3, 1)],
            _ => &[(11, 5), (9, 3), (5, 1), (3, 1)],
        };
        let ruled = ruled.iter().map(|&(width, height)| Self { width, height, ruled: true });
        let widths: &[u16] = if shape.size() > 9 { &[5, 4, 3, 2] } else { &[3] };
        ruled.chain(widths.iter().map(|&width| Self { width, height: 1, ruled: false })).collect()
    }
}

/// One direction of a board: cells of some length, in boxes, with lines between.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    cells: u16,
    per_box: u16,
    length: u16,
    ruled: bool,
}

/// What lies at one place along an [`Axis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripe {
    /// The row or column of cells with this index.
    Cells(usize),
    /// The thin line before the cells of this index.
    CellLine(usize),
    /// The thick line before the cells of this index, or after the last.
    BoxLine(usize),
}

impl Axis {
    /// How far from the board's edge the cells of an index begin.
    fn start(self, index: usize) -> u16 {
        let index = index as u16;
        1 + index * self.length + if self.ruled { index } else { index / self.per_box }
    }

    fn total(self) -> u16 {
        self.start(self.cells.into())
    }

    /// Every place, from edge to edge.
    pub fn stripes(self) -> impl Iterator<Item = Stripe> + Clone {
        (0..=usize::from(self.cells)).flat_map(move |index| {
            let line = match index % usize::from(self.per_box) {
                0 => Some(Stripe::BoxLine(index)),
                _ => self.ruled.then_some(Stripe::CellLine(index)),
            };
            let length = if index < self.cells.into() { self.length } else { 0 };
            line.into_iter().chain(std::iter::repeat_n(Stripe::Cells(index), length.into()))
        })
    }
}

/// Where the parts of the screen go.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: Scale,
    pub across: Axis,
    pub down: Axis,
    /// The board with its lines. Its labels lie above it and to its left.
    pub board: Rect,
    pub panel: Rect,
    pub keys: Rect,
}

impl Layout {
    /// The best layout that fits a window, or else the least size of window that would do.
    pub fn fit(shape: Shape, window: Rect) -> Result<Self, Size> {
        let mut layout = Err(Size::default());
        for scale in Scale::all(shape) {
            layout = layout.or_else(|_| Self::at_scale(shape, scale, window));
        }
        layout
    }

    fn at_scale(shape: Shape, scale: Scale, window: Rect) -> Result<Self, Size> {
        let axis = |per_box: usize, length| Axis {
            cells: shape.size() as u16,
            per_box: per_box as u16,
            length,
            ruled: scale.ruled,
        };
        let (across, down) =
            (axis(shape.box_columns(), scale.width), axis(shape.box_rows(), scale.height));
        let labels = if shape.size() > 9 { 3 } else { 2 };
        let least_height = (1 + down.total()).max(*PANEL_HEIGHT.start());
        let least = Size::new(labels + across.total() + 1 + PANEL_WIDTH.start(), least_height + 1);
        let (Some(spare_width), Some(spare_height)) =
            (window.width.checked_sub(least.width), window.height.checked_sub(least.height))
        else {
            return Err(least);
        };

        // Spare columns go to the gap and the panel; spare rows to the keys, then to the panel.
        let gap = 1 + (spare_width / 4).min(2);
        let panel_width = (PANEL_WIDTH.start() + spare_width - spare_width.min(2 * gap - 1))
            .min(*PANEL_WIDTH.end());
        let width = labels + across.total() + gap + panel_width;
        let key_rows = 1 + spare_height.min(1);
        let key_gap = (spare_height - (key_rows - 1)).min(1);
        let below = key_gap + key_rows;
        let height =
            least_height.max((window.height - below).saturating_sub(1).min(*PANEL_HEIGHT.end()));

        let x = window.x + (window.width - width) / 2;
        let y = window.y + (window.height - height - below).div_ceil(2);
        let board = Rect::new(x + labels, y + 1, across.total(), down.total());
        let panel = Rect::new(board.right() + gap, y, panel_width, height);
        let keys = Rect::new(window.x, panel.bottom() + key_gap, window.width, key_rows);
        Ok(Self { scale, across, down, board, panel, keys })
    }

    /// The inside of a cell.
    pub fn cell(&self, cell: Cell) -> Rect {
        let x = self.board.x + self.across.start(cell.column());
        let y = self.board.y + self.down.start(cell.row());
        Rect::new(x, y, self.scale.width, self.scale.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_stay_inside_the_window_and_apart() {
        for &shape in Shape::ALL {
            for (width, height) in (0..220).step_by(3).flat_map(|w| (0..70).map(move |h| (w, h))) {
                let window = Rect::new(0, 0, width, height);
                match Layout::fit(shape, window) {
                    Ok(Layout { board, panel, keys, .. }) => {
                        assert_eq!(window.union(board).union(panel).union(keys), window);
                        assert!(board.right() < panel.x && board.bottom() <= keys.y);
                        assert!(panel.bottom() <= keys.y);
                    }
                    Err(least) => {
                        assert!(width < least.width || height < least.height);
                        assert!(Layout::fit(shape, Rect::from(least)).is_ok());
                    }
                }
            }
        }
    }

    #[test]
    fn every_grid_up_to_16x16_fits_80x24() {
        let fits = |&&shape: &&Shape| Layout::fit(shape, Rect::new(0, 0, 80, 24)).is_ok();
        let sizes: Vec<usize> = Shape::ALL.iter().filter(fits).map(|shape| shape.size()).collect();
        assert_eq!(sizes, [4, 6, 8, 9, 12, 16]);
    }
}
