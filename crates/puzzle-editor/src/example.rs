//! A small clue for each tool, from which a front end makes its icon.

use rules::{Size, Variant};
use scene::{Point, Rect};

use crate::gesture::Gesture;
use crate::place::Place;
use crate::tool::Tool;
use crate::value::{self, Value};
use crate::{clue, shape};

impl Tool {
    /// A grid with one clue of this tool, and the square round that clue, in cells.
    pub fn example(&self) -> Option<(Variant, Rect)> {
        let mut variant = Variant::new(Size::new(4).ok()?);
        let places = |part: &&[(i8, i8)]| {
            Vec::from_iter(part.iter().map(|&(row, column)| Place { row, column }))
        };
        let parts = Vec::from_iter(self.gesture.example().iter().map(places));
        let blank = self.blank.as_ref().filter(|_| !parts.is_empty())?;
        let clue = shape::clues(blank, &parts, &variant).ok()?.pop()?;
        let text = Value::of(&clue, variant.size()).map(|value| match value.range {
            Some(range) => value.usual.unwrap_or(*range.end()).to_string(),
            None => "14".into(),
        });
        let clue = text.and_then(|text| value::with_value(&clue, &text)).unwrap_or(clue);
        let (centre, side) = match (self.gesture, clue::home(&clue, variant.size())) {
            (_, Some(home)) => (home.centre(), 1.0),
            (Gesture::Cell, _) => (Point::new(1.5, 1.5), 1.0),
            (Gesture::Edge, _) => (Point::new(1.0, 0.5), 0.6),
            (Gesture::Corner, _) => (Point::new(1.0, 1.0), 0.9),
            _ => (Point::new(1.0, 1.0), 2.0),
        };
        variant.add(clue).ok()?;
        let (x, y) = (centre.x - side / 2.0, centre.y - side / 2.0);
        Some((variant, Rect { x, y, width: side, height: side }))
    }
}
