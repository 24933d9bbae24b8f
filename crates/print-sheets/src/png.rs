//! Writes a square picture as a PNG in greys.

use std::io::{self, Write};

use scene::{Grey, Point, Rect, Shape, Stroke};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform,
};

use crate::font::{EM, Run, Segment, THICKENING, Typesetter};
use crate::page::Mark;

/// `side` is in points, and becomes so many `pixels`.
pub fn write(
    marks: &[Mark],
    set: &Typesetter,
    side: f32,
    pixels: u32,
    dpi: u32,
    out: impl Write,
) -> io::Result<()> {
    let pixmap = Pixmap::new(pixels, pixels).expect("the size has been checked");
    let mut canvas = Canvas { pixmap, scale: pixels as f32 / side };
    canvas.pixmap.fill(Color::WHITE);
    for mark in marks {
        match mark {
            Mark::Fill { grey, rects } => rects.iter().for_each(|rect| canvas.rect(rect, *grey)),
            Mark::Shape { shape, fill, stroke } => canvas.path(trace(shape), *fill, *stroke),
            Mark::Text { x, y, grey, run, .. } => {
                let pen = Stroke { grey: *grey, width: THICKENING * run.size, dash: None };
                let pen = set.thickens(run.weight).then_some(pen);
                canvas.path(outlines(run, Point::new(*x, *y), set), Some(*grey), pen)
            }
        }
    }
    let greys = Vec::from_iter(canvas.pixmap.data().iter().step_by(4).copied());

    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    let mut encoder = png::Encoder::new(out, pixels, pixels);
    encoder.set_color(png::ColorType::Grayscale);
    let density = png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter };
    encoder.set_pixel_dims(Some(density));
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&greys)?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}

struct Canvas {
    pixmap: Pixmap,
    /// Pixels to a point.
    scale: f32,
}

impl Canvas {
    /// Fills whole pixels, so that the lines of a grid are crisp and equally thick.
    fn rect(&mut self, rect: &Rect, grey: Grey) {
        let span = |start: f32, length: f32| {
            let (start, length) = (start * self.scale, length * self.scale);
            match rect.width.min(rect.height) * self.scale == length && rect.width != rect.height {
                true => {
                    let thickness = length.round().max(1.0);
                    ((start + (length - thickness) / 2.0).round(), thickness)
                }
                false => (start.round(), (start + length).round() - start.round()),
            }
        };
        let ((x, width), (y, height)) = (span(rect.x, rect.width), span(rect.y, rect.height));
        if let Some(rect) = tiny_skia::Rect::from_xywh(x, y, width, height) {
            let paint = Paint { anti_alias: false, ..paint(grey) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    fn path(&mut self, path: PathBuilder, fill: Option<Grey>, stroke: Option<Stroke>) {
        let Some(path) = path.finish() else { return };
        let scale = Transform::from_scale(self.scale, self.scale);
        if let Some(grey) = fill {
            self.pixmap.fill_path(&path, &paint(grey), FillRule::Winding, scale, None);
        }
        if let Some(Stroke { grey, width, dash }) = stroke {
            let pen = tiny_skia::Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash: dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0)),
                ..Default::default()
            };
            self.pixmap.stroke_path(&path, &paint(grey), &pen, scale, None);
        }
    }
}

fn paint(Grey(grey): Grey) -> Paint<'static> {
    let (mut paint, level) = (Paint::default(), (grey * 255.0).round() as u8);
    paint.set_color_rgba8(level, level, level, u8::MAX);
    paint
}

fn trace(shape: &Shape) -> PathBuilder {
    let mut path = PathBuilder::new();
    let through = |points: &[Point], path: &mut PathBuilder| {
        points.iter().take(1).for_each(|first| path.move_to(first.x, first.y));
        points.iter().skip(1).for_each(|point| path.line_to(point.x, point.y));
    };
    match shape {
        Shape::Line(points) => through(points, &mut path),
        Shape::Polygons(polygons) => polygons.iter().for_each(|points| {
            through(points, &mut path);
            path.close();
        }),
        Shape::Circle(centre, radius) => path.push_circle(centre.x, centre.y, *radius),
    }
    path
}

fn outlines(run: &Run, start: Point, set: &Typesetter) -> PathBuilder {
    let (typeface, mut all) = (set.typeface(run.weight), PathBuilder::new());
    let scale = run.size / EM;
    for glyph in run.glyphs.iter().filter(|glyph| glyph.visible) {
        let at = start + Point::new(glyph.x, -glyph.rise) * run.size;
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, at.x, at.y);
        let mut path = PathBuilder::new();
        for segment in typeface.outline(glyph.id) {
            match segment {
                Segment::Move(to) => path.move_to(to.x, to.y),
                Segment::Line(to) => path.line_to(to.x, to.y),
                Segment::Quadratic(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
                Segment::Cubic(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Segment::Close => path.close(),
            }
        }
        if let Some(path) = path.finish().and_then(|path| path.transform(place)) {
            all.push_path(&path);
        }
    }
    all
}
