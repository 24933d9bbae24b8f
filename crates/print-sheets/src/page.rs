//! A page as plain marks, which the PDF and SVG writers both draw.
//!
//! Lengths are in points, and `y` runs down from the top of the page.

use crate::font::Run;

/// A millimetre, in points.
pub const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Something on a page. Later marks cover earlier ones.
pub enum Mark {
    /// Rectangles of one grey, from 0 for black to 1 for white. Rules are thin rectangles.
    Fill { grey: f32, rects: Vec<Rect> },
    /// Black text, whose baseline starts at `x`, `y`.
    Text { x: f32, y: f32, run: Run },
}

/// Which point of a line of text stands at its `x`.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Mark {
    pub fn text(run: Run, align: Align, x: f32, y: f32) -> Self {
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => run.width() / 2.0,
            Align::Right => run.width(),
        };
        Self::Text { x: x - before, y, run }
    }
}

/// A length to the nearest hundredth, which is finer than any press and keeps files short.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
