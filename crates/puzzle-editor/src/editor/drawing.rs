//! Taps and drags.

use rules::{Cell, Constraint};
use scene::Point;

use super::state::Editor;
use crate::clue;
use crate::gesture::Gesture;
use crate::place::Place;
use crate::refusal::Result;
use crate::stroke::{Drawn, Stroke};

impl Editor {
    pub(super) fn tap(&mut self, point: Point) -> Result<()> {
        let place = Place::at(point, self.size());
        if self.tool.gesture == Gesture::Erase {
            return self.erase_at(point);
        }
        if self.tool.gesture == Gesture::Select {
            self.selected = None;
            self.cells = Vec::from_iter(place.cell(self.size()));
            return Ok(());
        }
        match self.stroke.as_mut() {
            Some(stroke) if stroke.latest == Some(place) => return self.finish(),
            Some(stroke) if stroke.reaches(place) => stroke.toggle(place)?,
            _ => {
                self.settle()?;
                self.begin_at(point)?;
            }
        }
        self.show();
        if self.stroke.as_ref().is_some_and(Stroke::is_complete) { self.finish() } else { Ok(()) }
    }

    /// Selects the next clue of the tool there, or after the last of them begins a stroke.
    fn begin_at(&mut self, point: Point) -> Result<()> {
        let (size, gesture) = (self.size(), self.tool.gesture);
        let place = Place::at(point, size);
        let (first, second) = match (gesture, place.cell(size)) {
            (Gesture::Straight | Gesture::Diagonal, None) => {
                (place, Some(place.moved(place.inwards(point, gesture == Gesture::Diagonal, size))))
            }
            (_, None) => {
                self.selected = None;
                return Ok(());
            }
            (Gesture::Edge, _) => (place, place.across_edge(point)),
            (Gesture::Corner, _) => (
                Place::at(Point::new((point.x - 0.5).max(0.0), (point.y - 0.5).max(0.0)), size),
                None,
            ),
            (_, Some(cell)) => match self.next_clue_at(cell) {
                Some(at) => {
                    self.select(at);
                    return Ok(());
                }
                None => (place, None),
            },
        };
        let mut stroke = Stroke::begin(self.tool, &self.draft.variant, self.selected, first);
        second.map_or(Ok(()), |second| stroke.add(second))?;
        self.stroke = Some(stroke);
        Ok(())
    }

    fn next_clue_at(&self, cell: Cell) -> Option<usize> {
        let clues = self.draft.variant.constraints();
        let is_here = |&at: &usize| {
            self.tool.draws(&clues[at]) && clues[at].cells(self.size()).contains(&cell)
        };
        let from = self.selected.filter(is_here).map_or(0, |at| at + 1);
        (from..clues.len()).find(is_here).filter(|_| self.tool.gesture.fixed_length().is_none())
    }

    /// `is_first` says that the drag starts with this move.
    pub(super) fn drag(&mut self, from: Place, to: Place, is_first: bool) -> Result<()> {
        let size = self.size();
        let way = is_first.then_some(from).into_iter().chain(from.way_to(to));
        let is_outside = self.tool.is_outside();
        let mut way = way.filter(|place| is_outside || place.cell(size).is_some());
        match self.tool.gesture {
            Gesture::Erase => way.try_for_each(|place| self.erase_at(place.centre())),
            Gesture::Select => {
                self.selected = None;
                for cell in way.filter_map(|place| place.cell(size)) {
                    self.cells.extend((!self.cells.contains(&cell)).then_some(cell));
                }
                Ok(())
            }
            _ => {
                let way = Vec::from_iter(way);
                let goes_on = |it: &Stroke| it.part().is_empty() || it.part().contains(&from);
                if is_first && !self.stroke.as_ref().is_some_and(goes_on) {
                    self.settle()?;
                }
                let Some(&first) = way.first() else { return Ok(()) };
                let begin = || Stroke::begin(self.tool, &self.draft.variant, self.selected, first);
                let stroke = self.stroke.get_or_insert_with(begin);
                let added = way.into_iter().try_for_each(|place| stroke.add(place));
                self.show();
                added
            }
        }
    }

    /// Puts the stroke into the draft, as far as it makes a clue yet.
    fn show(&mut self) {
        let Some(stroke) = self.stroke.as_ref() else { return };
        let drawn =
            stroke.draw().unwrap_or_else(|_| Drawn { variant: stroke.base.clone(), clue: None });
        self.selected = drawn.clue;
        self.draft.variant = drawn.variant;
        self.say(Vec::from_iter(self.highlighted().iter().map(Cell::to_string)).join(" "));
    }

    /// Ends the part that is being drawn.
    pub(super) fn finish(&mut self) -> Result<()> {
        if self.stroke.as_mut().is_some_and(Stroke::go_on) {
            self.say(self.prompt().into());
            return Ok(());
        }
        self.settle()
    }

    /// Ends the whole stroke. One that makes no clue leaves nothing behind.
    pub(super) fn settle(&mut self) -> Result<()> {
        let Some(stroke) = self.stroke.take() else { return Ok(()) };
        let drawn = stroke.draw();
        (self.draft.variant, self.selected) = (stroke.base, None);
        let Drawn { variant, clue } = drawn?;
        let old = self.draft.variant.constraints();
        let gone = old.iter().find(|clue| !variant.constraints().contains(clue));
        let report = match (clue.map(|at| &variant.constraints()[at]), gone) {
            (Some(clue), _) if old.contains(clue) => format!("Selected {clue}."),
            (Some(clue), _) => format!("Drew {clue}."),
            (None, Some(gone)) => format!("Erased {gone}."),
            (None, None) => String::new(),
        };
        self.change_variant(variant);
        self.selected = clue;
        self.say(report);
        Ok(())
    }

    pub(super) fn abandon(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.draft.variant = stroke.base;
        }
        self.selected = None;
    }

    pub(super) fn select(&mut self, at: usize) {
        let clue = self.draft.variant.constraints().get(at).map(Constraint::to_string);
        self.selected = clue.is_some().then_some(at);
        self.say(clue.map_or(String::new(), |clue| format!("Selected {clue}.")));
    }

    /// A given goes before the clues in its cell, but not before a mark on an edge that is nearer.
    pub(super) fn erase_at(&mut self, point: Point) -> Result<()> {
        let (place, variant) = (Place::at(point, self.size()), &self.draft.variant);
        let given = place.cell(self.size()).filter(|&cell| variant.givens().get(cell).is_some());
        let to_centre = clue::distance(point, place.centre());
        match clue::nearest(variant, point).filter(|it| given.is_none() || it.1 < to_centre) {
            Some((at, _)) => self.erase_clue(at),
            None => return self.give(given.as_slice(), None),
        }
        Ok(())
    }
}
