//! A position, and a step that is marked in it.

use std::collections::BTreeMap;

use gameplay::{Depth, Play};
use scene::{Cell, Diagram, Digit, Link, Markup};
use serde::Serialize;
use tsify::Tsify;

use super::ink::Ink;
use super::{cells, index_of};

/// A large colouring has more links than this. They give the colours, but would hide the candidates.
const MOST_ARROWS: usize = 32;

/// The digits and candidates of each cell, with a step marked on them.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Position {
    digits: Vec<u8>,
    candidates: Vec<u32>,
    marks: Marks,
}

/// What a step draws on a board.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Marks {
    /// The cells of the houses, cages or lines to look at, and the rim of each.
    area: Vec<usize>,
    rims: Vec<Ink>,
    /// The cells that the argument rests on.
    cells: Vec<usize>,
    candidates: Vec<MarkedCandidate>,
    arrows: Vec<LinkArrow>,
}

/// A candidate with the part that it plays in a step.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MarkedCandidate {
    cell: usize,
    digit: u8,
    role: CandidateRole,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CandidateRole {
    Pattern,
    /// In a chain, and false when that is read from its start; or of the other colour in a colouring.
    Off,
    Eliminated,
    Placed,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct LinkArrow {
    strong: bool,
    inks: Vec<Ink>,
}

impl Position {
    /// All that a markup holds, but for its numbers and labels.
    pub fn new(diagram: &Diagram, markup: &Markup) -> Self {
        let digit = |cell| markup.entries.get(&cell).map_or(0, |digit| digit.get());
        let candidates = |cell| markup.candidates.get(&cell).map_or(0, |digits| digits.bits());
        Self {
            digits: cells(diagram.size()).map(digit).collect(),
            candidates: cells(diagram.size()).map(candidates).collect(),
            marks: Marks::new(diagram, markup),
        }
    }
}

impl Marks {
    /// The step of a markup.
    pub fn new(diagram: &Diagram, markup: &Markup) -> Self {
        let index = |cell| index_of(cell, diagram.size());
        let off = markup.links.iter().flat_map(|it| if it.is_strong { &it.from } else { &it.to });
        // A candidate that plays two parts shows the later one.
        let mut roles = BTreeMap::new();
        for (candidates, role) in [
            (&markup.pattern, CandidateRole::Pattern),
            (&off.copied().collect(), CandidateRole::Off),
            (&markup.eliminations, CandidateRole::Eliminated),
            (&markup.placements, CandidateRole::Placed),
        ] {
            roles.extend(candidates.iter().map(|&candidate| (candidate, role)));
        }
        let marked = |((cell, digit), role): ((Cell, Digit), _)| MarkedCandidate {
            cell: index(cell),
            digit: digit.get(),
            role,
        };
        let arrow = |link: &Link| LinkArrow {
            strong: link.is_strong,
            inks: Ink::all(&diagram.arrow(link)),
        };
        let drawn = if markup.links.len() > MOST_ARROWS { &[][..] } else { &markup.links };
        Self {
            area: markup.areas.iter().flatten().copied().map(index).collect(),
            rims: markup.areas.iter().filter_map(|area| Ink::of(&diagram.rim(area))).collect(),
            cells: markup.cells.iter().copied().map(index).collect(),
            candidates: roles.into_iter().map(marked).collect(),
            arrows: drawn.iter().map(arrow).collect(),
        }
    }

    /// As much of the hint of a game as is on show.
    pub fn of_hint(play: &Play) -> Option<Self> {
        let hint = play.hint().filter(|_| play.depth() != Depth::Name)?;
        let (mut markup, marks) = (Markup::default(), &hint.marks);
        if play.depth() == Depth::Whole {
            markup.cells = [&marks.cells[..], &marks.wrong].concat();
            markup.cells.extend(marks.placements.iter().map(|&(cell, _)| cell));
            markup.pattern.clone_from(&marks.candidates);
            markup.eliminations.clone_from(&marks.eliminations);
            markup.placements.clone_from(&marks.placements);
            markup.links.clone_from(&marks.arrows);
        }
        // A step with no house has its own cells for an area, and those need no second mark.
        if !hint.area.iter().all(|cell| markup.cells.contains(cell)) {
            markup.areas.push(hint.area.clone());
        }
        Some(Self::new(&play.diagram(), &markup))
    }
}
