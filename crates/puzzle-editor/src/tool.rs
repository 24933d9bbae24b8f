//! The table of tools.

use std::mem::discriminant;

use rules::{Cell, Constraint, DigitSet, Dot, Heading, Indexer, Line, Outside, Side, Slope};

use crate::gesture::Gesture;

/// Something to draw with, or a rule for the whole grid to switch on and off.
#[derive(Debug, PartialEq, Eq)]
pub struct Tool {
    name: &'static str,
    group: &'static str,
    pub(crate) gesture: Gesture,
    /// The kind of clue that it draws. Its cells and its value mean nothing.
    pub(crate) blank: Option<Constraint>,
}

const NOWHERE: Cell = Cell::new(0, 0);

const fn grid(name: &'static str, gesture: Gesture) -> Tool {
    Tool { name, group: "Grid", gesture, blank: None }
}

const fn row(group: &'static str, name: &'static str, gesture: Gesture, blank: Constraint) -> Tool {
    Tool { name, group, gesture, blank: Some(blank) }
}

const fn area(name: &'static str, gesture: Gesture, blank: Constraint) -> Tool {
    row("Cages and areas", name, gesture, blank)
}

const fn arrow(name: &'static str, gesture: Gesture) -> Tool {
    row("Lines", name, gesture, Constraint::Arrow { bulb: Vec::new(), shaft: Vec::new() })
}

const fn line(name: &'static str, line: Line) -> Tool {
    row("Lines", name, Gesture::Path, Constraint::Line(line, Vec::new()))
}

const fn between(name: &'static str, gesture: Gesture, blank: Constraint) -> Tool {
    row("Between cells", name, gesture, blank)
}

const fn dot(name: &'static str, dot: Dot) -> Tool {
    between(name, Gesture::Edge, Constraint::Dot(dot, [NOWHERE; 2]))
}

const fn mark(name: &'static str, blank: Constraint) -> Tool {
    row("In a cell", name, Gesture::Cell, blank)
}

const fn outside(name: &'static str, clue: Outside) -> Tool {
    let blank = Constraint::Outside { clue, side: Side::Left, index: 0 };
    row("Outside the grid", name, Gesture::Straight, blank)
}

const fn switch(name: &'static str, rule: Constraint) -> Tool {
    row("The whole grid", name, Gesture::Switch, rule)
}

const fn negative(name: &'static str, dot: Dot) -> Tool {
    row("Negative constraints", name, Gesture::Switch, Constraint::AllMarked(dot))
}

#[rustfmt::skip]
static TOOLS: &[Tool] = &[
    grid("Givens", Gesture::Select),
    grid("Regions", Gesture::Region),
    grid("Eraser", Gesture::Erase),

    area("Killer cage", Gesture::Area, Constraint::Cage { cells: Vec::new(), total: None }),
    area("Digital root cage", Gesture::Area, Constraint::DigitalRootCage { cells: Vec::new(), root: 1 }),
    area("Extra region", Gesture::Cells, Constraint::ExtraRegion(Vec::new())),
    area("Clone", Gesture::Copy, Constraint::Clone(Vec::new())),
    area("Same values", Gesture::TwoGroups, Constraint::SameValues(Vec::new())),

    line("Thermometer", Line::Thermo),
    line("Slow thermometer", Line::SlowThermo),
    arrow("Arrow", Gesture::Path),
    arrow("Pill arrow", Gesture::Pill),
    line("Double arrow", Line::DoubleArrow),
    line("Whisper", Line::Whisper(0)),
    line("Renban", Line::Renban),
    line("Palindrome", Line::Palindrome),
    line("Region sum", Line::RegionSum),
    line("Between", Line::Between),
    line("Lockout", Line::Lockout(0)),
    line("Entropic", Line::Entropic),
    line("Modular", Line::Modular(0)),
    line("Nabner", Line::Nabner),
    line("Zipper", Line::Zipper),

    dot("White dot", Dot::Difference(0)),
    dot("Black dot", Dot::Ratio(0)),
    dot("X", Dot::X),
    dot("V", Dot::V),
    between("Greater than", Gesture::Edge, Constraint::GreaterThan([NOWHERE; 2])),
    between("Quadruple", Gesture::Corner, Constraint::Quadruple { cells: Vec::new(), digits: Vec::new() }),

    mark("Odd", Constraint::Odd(NOWHERE)),
    mark("Even", Constraint::Even(NOWHERE)),
    mark("Minimum", Constraint::Minimum(NOWHERE)),
    mark("Maximum", Constraint::Maximum(NOWHERE)),
    mark("Candidates", Constraint::Candidates(NOWHERE, DigitSet::EMPTY)),
    mark("Column indexer", Constraint::Indexer(Indexer::Column, NOWHERE)),
    mark("Row indexer", Constraint::Indexer(Indexer::Row, NOWHERE)),
    mark("Box indexer", Constraint::Indexer(Indexer::Box, NOWHERE)),

    row("Outside the grid", "Little killer", Gesture::Diagonal, Constraint::LittleKiller { first: NOWHERE, heading: Heading::DownRight, total: 0 }),
    outside("Sandwich", Outside::Sandwich(0)),
    outside("X-sum", Outside::XSum(0)),
    outside("Skyscraper", Outside::Skyscraper(0)),

    switch("Falling diagonal", Constraint::Diagonal(Slope::Falling)),
    switch("Rising diagonal", Constraint::Diagonal(Slope::Rising)),
    switch("Anti-knight", Constraint::AntiKnight),
    switch("Anti-king", Constraint::AntiKing),
    switch("Disjoint groups", Constraint::DisjointGroups),
    switch("Windoku", Constraint::Windoku),
    switch("Non-consecutive", Constraint::NonConsecutive),

    negative("Every white dot is given", Dot::Difference(1)),
    negative("Every black dot is given", Dot::Ratio(2)),
    negative("Every X is given", Dot::X),
    negative("Every V is given", Dot::V),
];

impl Tool {
    /// Every tool, group by group. The first enters givens.
    pub fn all() -> &'static [Self] {
        TOOLS
    }

    /// The tool with this [name](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.name == name)
    }

    /// The tool that draws a clue. None draws a weighted sum or a rule of your own.
    pub fn of(clue: &Constraint) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.draws(clue))
    }

    /// What it is called, such as `Killer cage`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The heading under which it stands, such as `Lines`.
    pub fn group(&self) -> &'static str {
        self.group
    }

    /// The rule that choosing it switches on or off, if it is no tool to draw with.
    pub fn switch(&self) -> Option<&Constraint> {
        self.blank.as_ref().filter(|_| self.gesture == Gesture::Switch)
    }

    /// Whether it is used on the squares round the grid too.
    pub fn is_outside(&self) -> bool {
        self.gesture.is_outside()
    }

    pub(crate) fn draws(&self, clue: &Constraint) -> bool {
        use Constraint as C;
        let Some(blank) = &self.blank else { return false };
        match (blank, clue) {
            _ if self.gesture == Gesture::Switch => blank == clue,
            (C::Line(a, _), C::Line(b, _)) => discriminant(a) == discriminant(b),
            (C::Dot(a, _), C::Dot(b, _)) => discriminant(a) == discriminant(b),
            (C::Outside { clue: a, .. }, C::Outside { clue: b, .. }) => {
                discriminant(a) == discriminant(b)
            }
            (C::Indexer(a, _), C::Indexer(b, _)) => a == b,
            (C::Arrow { .. }, C::Arrow { bulb, .. }) => {
                (bulb.len() > 1) == (self.gesture == Gesture::Pill)
            }
            _ => discriminant(blank) == discriminant(clue),
        }
    }
}
