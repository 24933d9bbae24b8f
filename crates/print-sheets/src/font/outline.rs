//! The outline of a glyph.

use scene::Point;
use ttf_parser::{GlyphId, OutlineBuilder};

use super::typeface::{EM, Typeface};

/// A piece of an outline. A curve has its control points, and then its end.
#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Quadratic(Point, Point),
    Cubic(Point, Point, Point),
    Close,
}

impl Typeface<'_> {
    /// In thousandths of an em, with `y` running up. That of a space is empty.
    pub fn outline(&self, id: u16) -> Vec<Segment> {
        let mut pen = Pen { segments: Vec::new(), scale: EM / self.units };
        self.face.outline_glyph(GlyphId(id), &mut pen).map_or(Vec::new(), |_| pen.segments)
    }
}

struct Pen {
    segments: Vec<Segment>,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(x, y) * self.scale
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segments.push(Segment::Quadratic(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.segments.push(Segment::Cubic(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
