//! The marks of a `scene` in the terms of SVG.

use scene::{Align, Grey, Mark, Point, Rect, Shape, Weight};
use serde::Serialize;
use tsify::Tsify;

/// A path or a text. Each shade is a percentage of ink, and the rest is paper.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ink {
    Path { d: String, fill: Option<u8>, pen: Option<Pen> },
    Text { text: String, at: Spot, anchor: Anchor, size: i32, bold: bool, fill: u8 },
}

/// How a path is outlined.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Pen {
    shade: u8,
    width: i32,
    /// The lengths of a dash and a gap, or none for a solid line.
    dashes: Vec<i32>,
}

/// Which point of a text stands at its spot.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Spot {
    x: i32,
    y: i32,
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Bounds {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

/// Whole numbers are short, and browsers set type badly whose em is under a unit.
pub fn length(cells: f32) -> i32 {
    (cells * 1000.0).round() as i32
}

impl From<Point> for Spot {
    fn from(Point { x, y }: Point) -> Self {
        Self { x: length(x), y: length(y) }
    }
}

impl From<Rect> for Bounds {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x: length(x), y: length(y), width: length(width), height: length(height) }
    }
}

impl Ink {
    /// The ink of a mark, unless that is the digits of cells, which the view writes.
    pub fn of(mark: &Mark) -> Option<Self> {
        let shade = |grey: Grey| (100.0 * (1.0 - grey.0)).round() as u8;
        Some(match mark {
            Mark::Rects(grey, rects) => {
                let d = rects.iter().map(|&rect| {
                    let Bounds { x, y, width, height } = rect.into();
                    format!("M{x} {y}h{width}v{height}H{x}z")
                });
                Self::Path { d: d.collect(), fill: Some(shade(*grey)), pen: None }
            }
            Mark::Shape { shape, fill, stroke } => Self::Path {
                d: path(shape),
                fill: fill.map(shade),
                pen: stroke.map(|stroke| Pen {
                    shade: shade(stroke.grey),
                    width: length(stroke.width),
                    dashes: stroke.dash.into_iter().flatten().map(length).collect(),
                }),
            },
            Mark::Text(text) => Self::Text {
                text: text.text.clone(),
                at: text.at.into(),
                anchor: match text.align {
                    Align::Left => Anchor::Start,
                    Align::Centre => Anchor::Middle,
                    Align::Right => Anchor::End,
                },
                size: length(text.size),
                bold: text.weight == Weight::Bold,
                fill: shade(text.grey),
            },
            Mark::Digits { .. } => return None,
        })
    }

    pub fn all(marks: &[Mark]) -> Vec<Self> {
        marks.iter().filter_map(Self::of).collect()
    }
}

/// The `d` of an SVG path.
pub fn path(shape: &Shape) -> String {
    let line = |points: &Vec<Point>| {
        let steps = points.iter().enumerate().map(|(at, &point)| {
            let Spot { x, y } = point.into();
            format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' })
        });
        String::from_iter(steps)
    };
    match shape {
        Shape::Line(points) => line(points),
        Shape::Polygons(polygons) => polygons.iter().map(|points| line(points) + "z").collect(),
        Shape::Circle(centre, radius) => {
            let (Spot { x, y }, r) = ((*centre).into(), length(*radius));
            format!("M{} {y}A{r} {r} 0 1 1 {} {y}A{r} {r} 0 1 1 {0} {y}z", x - r, x + r)
        }
    }
}
