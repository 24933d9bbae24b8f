//! A clue or a region while it is being drawn.

use rules::{Cell, Constraint, Variant};

use crate::gesture::{Gesture, Pen};
use crate::place::Place;
use crate::refusal::{Result, require};
use crate::tool::Tool;
use crate::value::{self, Value};
use crate::{clue, shape};

/// The places that a drag or some taps have passed. The puzzle is made afresh from them after each,
/// so that going back undoes what going on did.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub tool: &'static Tool,
    /// The puzzle before it.
    pub base: Variant,
    /// The clue or the region that it draws again.
    redrawn: Option<usize>,
    /// The clue that was selected before it.
    selected: Option<usize>,
    /// The last one is being drawn.
    parts: Vec<Vec<Place>>,
    /// The place just added. Tapping it again ends the part.
    pub latest: Option<Place>,
}

/// What a stroke has made of the puzzle.
pub(crate) struct Drawn {
    pub variant: Variant,
    /// The clue to select.
    pub clue: Option<usize>,
}

impl Stroke {
    /// Begins at a place. In a region or a cage, it goes on with that.
    pub fn begin(
        tool: &'static Tool,
        base: &Variant,
        selected: Option<usize>,
        place: Place,
    ) -> Self {
        let holds = |cells: &[Cell]| cells.iter().any(|&cell| place == cell.into());
        let is_own = |clue: &Constraint| tool.draws(clue) && holds(&clue.cells(base.size()));
        let found = match tool.gesture {
            Gesture::Region => base.regions().iter().position(|region| holds(region)).map(|at| {
                (at, vec![base.regions()[at].iter().copied().map(Place::from).collect()])
            }),
            Gesture::Area => (base.constraints().iter().rposition(is_own))
                .and_then(|at| Some((at, shape::parts(&base.constraints()[at], base.size())?))),
            _ => None,
        };
        let (redrawn, parts) = found.unzip();
        let parts = parts.unwrap_or_else(|| vec![vec![place]]);
        Self { tool, base: base.clone(), redrawn, selected, parts, latest: Some(place) }
    }

    /// Takes up a clue where its drawing ended.
    pub fn redraw(base: &Variant, at: usize) -> Option<Self> {
        let clue = &base.constraints()[at];
        let (tool, parts) = (Tool::of(clue)?, shape::parts(clue, base.size())?);
        Some(Self {
            tool,
            base: base.clone(),
            redrawn: Some(at),
            selected: None,
            parts,
            latest: None,
        })
    }

    pub fn parts(&self) -> &[Vec<Place>] {
        &self.parts
    }

    pub fn part(&self) -> &[Place] {
        &self.parts[self.parts.len() - 1]
    }

    pub fn pen(&self) -> Pen {
        self.tool.gesture.pens()[self.parts.len() - 1]
    }

    /// Whether a tap there belongs to this stroke rather than to a new one.
    pub fn reaches(&self, place: Place) -> bool {
        match (self.pen(), self.part()) {
            _ if !self.tool.is_outside() && place.cell(self.base.size()).is_none() => false,
            (Pen::Cells | Pen::Spot, _) | (_, []) => true,
            (_, part) if part.contains(&place) => true,
            (Pen::Area, part) => part.iter().any(|own| own.touches(place)),
            (Pen::Path, [.., last]) => last.touches(place),
        }
    }

    /// Whether a tap has said all that there is to say.
    pub fn is_complete(&self) -> bool {
        let length = self.tool.gesture.fixed_length();
        self.pen() == Pen::Spot || length.is_some_and(|length| self.part().len() >= length)
    }

    /// Goes on to a place. A path that comes back to itself is cut there, or closes as a loop.
    pub fn add(&mut self, place: Place) -> Result<()> {
        let (pen, size, blank) = (self.pen(), self.base.size(), self.tool.blank.as_ref());
        let is_reached = self.reaches(place);
        let Some(part) = self.parts.last_mut().filter(|_| is_reached) else { return Ok(()) };
        let is_open_loop = part.len() > 2 && part[part.len() - 1].touches(part[0]);
        match (pen, part.iter().position(|&own| own == place)) {
            (Pen::Spot, _) => *part = vec![place],
            (Pen::Path, Some(0)) if is_open_loop && blank.is_some_and(clue::may_loop) => {
                part.push(place)
            }
            (Pen::Path, Some(at)) => part.truncate(at + 1),
            (_, Some(_)) => {}
            (_, None) => {
                let has_room = part.len() < size.get() || !blank.is_some_and(clue::is_distinct);
                let why = format!("no digit repeats in it, so it has {} cells at most", size.get());
                require(has_room, &why)?;
                part.push(place);
            }
        }
        self.latest = Some(place);
        Ok(())
    }

    /// As [`add`](Self::add), but a cell of an area is taken out of it.
    pub fn toggle(&mut self, place: Place) -> Result<()> {
        let is_area = matches!(self.pen(), Pen::Area | Pen::Cells);
        match self.parts.last_mut() {
            Some(part) if is_area && part.contains(&place) => {
                part.retain(|&own| own != place);
                self.latest = None;
                Ok(())
            }
            _ => self.add(place),
        }
    }

    /// Starts the next part, if there is one to draw.
    pub fn go_on(&mut self) -> bool {
        let has_more = self.parts.len() < self.tool.gesture.pens().len() && !self.part().is_empty();
        if has_more {
            self.parts.push(Vec::new());
            self.latest = None;
        }
        has_more
    }

    /// The puzzle with the stroke in it.
    pub fn draw(&self) -> Result<Drawn> {
        let (mut variant, size) = (self.base.clone(), self.base.size());
        let Some(blank) = &self.tool.blank else { return self.draw_region() };
        let old = self.redrawn.map(|at| variant.remove(at));
        if self.parts[0].is_empty() {
            return Ok(Drawn { variant, clue: None });
        }
        let is_whole = self.parts.len() == self.tool.gesture.pens().len();
        require(is_whole && !self.part().is_empty(), "this clue needs its second part")?;
        let mut clues = shape::clues(old.as_ref().unwrap_or(blank), &self.parts, &variant)?;
        if old.is_none() {
            clues = clues.into_iter().map(|clue| value::initial(clue, size)).collect();
        }

        // The first spot decides whether marks are drawn or taken out.
        let twin = self.twin_of(&clues[0], &variant);
        let is_typed = Value::of(&clues[0], size).is_some_and(|value| value.usual.is_none());
        if twin.is_some() && is_typed && twin != self.selected {
            return Ok(Drawn { variant, clue: twin });
        }
        for clue in clues {
            let rival = variant.constraints().iter().position(|it| clue::are_rivals(&clue, it));
            if let Some(at) = self.twin_of(&clue, &variant).or(rival.filter(|_| twin.is_none())) {
                variant.remove(at);
            }
            if twin.is_none() {
                variant.add(clue)?;
            }
        }
        Ok(Drawn { clue: twin.is_none().then(|| variant.constraints().len() - 1), variant })
    }

    /// The clue of the same fixed shape that is already in a clue's spot, whatever its value.
    fn twin_of(&self, clue: &Constraint, variant: &Variant) -> Option<usize> {
        self.tool.gesture.fixed_length()?;
        let size = variant.size();
        let spot =
            |clue: &Constraint| (clue::sorted(clue.clone()).cells(size), clue::home(clue, size));
        let own = spot(clue);
        variant.constraints().iter().position(|other| self.tool.draws(other) && spot(other) == own)
    }

    /// Its cells leave their regions and form one.
    fn draw_region(&self) -> Result<Drawn> {
        let (mut variant, size) = (self.base.clone(), self.base.size());
        let cells = Vec::from_iter(self.part().iter().filter_map(|place| place.cell(size)));
        let mut regions = variant.regions().to_vec();
        self.redrawn.into_iter().for_each(|at| regions[at].clear());
        regions.iter_mut().for_each(|region| region.retain(|cell| !cells.contains(cell)));
        regions.push(cells);
        variant.set_regions(regions)?;
        Ok(Drawn { variant, clue: None })
    }
}
