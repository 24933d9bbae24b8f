//! A diagram in parts, for a screen that writes the digits itself and redraws nothing else.

use std::collections::BTreeMap;

use rules::{Cell, Digit};

use super::Diagram;
use crate::frame::Margins;
use crate::markup::{Pencil, links, rim};
use crate::outline::outline;
use crate::sketch::Layer;
use crate::{Link, Mark, Markup, Point, Rect, Shape};

/// What stays the same while a puzzle is solved. Cells are 1 wide, and the grid starts at the origin.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Backdrop {
    /// The clues that lie under the lines of the grid, lowest first.
    pub under: Vec<ClueMark>,
    /// Where those lines are thick within the grid: the outlines of the regions.
    pub borders: Shape,
    /// The clues that lie over the lines.
    pub over: Vec<ClueMark>,
    /// The grid with the clues outside it.
    pub bounds: Rect,
    /// The names of the rows and columns.
    pub labels: Vec<Mark>,
    /// The bounds with room for those.
    pub labelled_bounds: Rect,
    /// The em of a cell's digit.
    pub digit_size: f32,
}

/// Part of the picture of a constraint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClueMark {
    /// What to draw.
    pub mark: Mark,
    /// The key of its look among the [`phrases`](crate::phrases), such as `look-renban`, by which a
    /// screen can choose a colour. It is empty for the marks of regions.
    pub look: &'static str,
    /// The cell in which it makes way for whatever is written there.
    pub yields_in: Option<Cell>,
}

/// These are in the lengths of a [`Backdrop`].
impl Diagram {
    /// All of it but the digits.
    pub fn backdrop(&self) -> Backdrop {
        let clues = |is_over: bool| {
            let keyed = self.clues.iter().zip(&self.look_keys);
            let own = keyed.filter(|((layer, _), _)| (*layer >= Layer::Cage) == is_over);
            Vec::from_iter(own.map(|((layer, mark), &look)| ClueMark {
                mark: mark.clone(),
                look,
                yields_in: if let Layer::Candidates(cell) = *layer { Some(cell) } else { None },
            }))
        };
        let mut regions = BTreeMap::<_, Vec<_>>::new();
        self.all_cells().for_each(|cell| regions.entry(self.at(cell).1).or_default().push(cell));
        let borders = regions.values().flat_map(|cells| outline(cells, 0.0, false));
        let bounds = |Margins { left, right, top, bottom }| Rect {
            x: -left,
            y: -top,
            width: left + self.size as f32 + right,
            height: top + self.size as f32 + bottom,
        };
        let labelled = Markup { has_labels: true, ..Markup::default() };
        Backdrop {
            under: clues(false),
            borders: Shape::Polygons(borders.collect()),
            over: clues(true),
            bounds: bounds(self.margins),
            labels: labelled.labels(self.size, self.margins),
            labelled_bounds: bounds(labelled.around(self.margins)),
            digit_size: self.digit_size(),
        }
    }

    /// The part of a cell that is clear of totals and outlines, from its top left corner.
    pub fn room_in(&self, cell: Cell) -> Rect {
        self.pencil().room_in(cell)
    }

    /// The middle of a candidate and its em, if the grid has it.
    pub fn place_of(&self, cell: Cell, digit: Digit) -> Option<(Point, f32)> {
        self.pencil().place((cell, digit))
    }

    /// The arrow of a link, with the bands that tie the candidates at its ends.
    pub fn arrow(&self, link: &Link) -> Vec<Mark> {
        links::draw(std::slice::from_ref(link), &self.pencil())
    }

    /// The line round a house, a cage or another area that a step speaks of.
    pub fn rim(&self, area: &[Cell]) -> Mark {
        let pencil = self.pencil();
        rim(&Vec::from_iter(area.iter().copied().filter(|&cell| pencil.contains(cell))))
    }

    fn pencil(&self) -> Pencil<'_> {
        Pencil::new(self.size, &self.room)
    }
}
