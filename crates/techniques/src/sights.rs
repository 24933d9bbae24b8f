//! The pairs of cells that a step takes to see each other. In a variant, a reader must be told why
//! they do.

use grid::{Cell, DigitSet, House};

use crate::step::reason::{Contradiction, Ending, Reason};
use crate::{Candidate, Step};

type Sight = [Cell; 2];

/// A step, and what it takes to know of its position.
pub(crate) struct Sights<'a> {
    pub step: &'a Step,
    pub sees: &'a dyn Fn(Cell, Cell) -> bool,
    pub cells_of: &'a dyn Fn(House) -> Vec<Cell>,
    pub digits: &'a dyn Fn(Cell) -> DigitSet,
}

/// Whether anyone can tell that the two see each other.
fn is_plain([a, b]: &Sight) -> bool {
    a.row() == b.row() || a.column() == b.column()
}

impl Sights<'_> {
    /// Those within the pattern, and then those of the candidates that go, each once.
    pub fn find(&self) -> Vec<Sight> {
        let of_victims = self.step.eliminations.iter().flat_map(|&victim| self.of_victim(victim));
        let mut sights: Vec<Sight> = Vec::new();
        for sight @ [a, b] in self.in_pattern().into_iter().chain(of_victims) {
            if !is_plain(&sight) && !sights.contains(&sight) && !sights.contains(&[b, a]) {
                sights.push(sight);
            }
        }
        sights
    }

    fn in_pattern(&self) -> Vec<Sight> {
        let Self { step, .. } = self;
        match &step.reason {
            Reason::Wing { pivot, wings } => wings.map(|(wing, _)| [*pivot, wing]).into(),
            Reason::WWing { wings, bridge, .. } => {
                vec![[bridge[0], wings[0]], [bridge[1], wings[1]]]
            }
            Reason::WxyzWing => {
                let restricted =
                    step.pattern.iter().filter(|c| c.digit != step.eliminations[0].digit);
                restricted.flat_map(|&own| self.to_all(own, &step.pattern)).collect()
            }
            // The sentence names the house through which these see each other.
            Reason::EmptyRectangle { .. } => Vec::new(),
            Reason::TwoStrings { .. } if step.houses.len() == 3 => Vec::new(),
            Reason::Colouring { clash, .. } => Vec::from_iter(*clash),
            Reason::MultiColouring { contacts, .. } => contacts.clone(),
            Reason::Medusa { colours: [colour, _], contradiction: Some(contradiction) } => {
                let ruled_out = self.ruled_out(*contradiction).into_iter();
                ruled_out.filter_map(|candidate| self.to_any(candidate, colour)).collect()
            }
            _ => {
                let weak = step.links.iter().filter(|link| !link.is_strong);
                let ends = weak.flat_map(|link| link.from.iter().map(|&from| (from, &link.to)));
                ends.flat_map(|(from, to)| self.to_all(from, to)).collect()
            }
        }
    }

    fn of_victim(&self, victim: Candidate) -> Vec<Sight> {
        let Self { step, .. } = self;
        let places = |cells: &[Cell]| -> Vec<Candidate> {
            cells.iter().map(|&cell| Candidate { cell, ..victim }).collect()
        };
        let to_both = |colours: [&[Candidate]; 2]| -> Option<Vec<Sight>> {
            colours.iter().map(|colour| self.to_any(victim, colour)).collect()
        };
        let sights = match &step.reason {
            Reason::FinnedFish { fin_box: None, fins } => Some(self.to_all(victim, &places(fins))),
            Reason::ComplexFish(cover) => Some(self.to_all(victim, &places(&cover.fins))),
            Reason::TwoStrings { far, .. } => Some(self.to_all(victim, &places(far))),
            Reason::Colouring { colours: [a, b], clash: None } => to_both([&places(a), &places(b)]),
            Reason::Medusa { colours: [a, b], contradiction: None } => to_both([a, b]),
            Reason::MultiColouring { clusters, contacts, is_wrap: false } => {
                contacts.iter().find_map(|contact| {
                    let [a, b] = [0, 1].map(|at| {
                        let colours = &clusters[at];
                        places(&colours[usize::from(colours[0].contains(&contact[at]))])
                    });
                    to_both([&a, &b])
                })
            }
            Reason::Alternating { ending: Ending::Loop, .. } | Reason::DoublyLinked { .. } => {
                let weak = step.links.iter().filter(|link| !link.is_strong);
                let ends = weak.map(|link| [link.from(), link.to()].concat());
                Some(self.to_one_of(victim, ends))
            }
            Reason::Alternating { chain, ending: Ending::Open, .. }
            | Reason::SetChain { chain } => {
                let ends = [chain.first().candidates(), chain.last().candidates()].concat();
                Some(self.to_one_of(victim, [ends]))
            }
            Reason::Wing { .. }
            | Reason::WWing { .. }
            | Reason::WxyzWing
            | Reason::Blossom { .. } => Some(self.to_all(victim, &step.pattern)),
            _ => None,
        };
        sights.unwrap_or_default()
    }

    /// What the false colour of a Medusa must rule out.
    fn ruled_out(&self, contradiction: Contradiction) -> Vec<Candidate> {
        match contradiction {
            Contradiction::Clash([first, _]) => vec![first],
            Contradiction::EmptyCell(cell) => {
                (self.digits)(cell).iter().map(|digit| Candidate { cell, digit }).collect()
            }
            Contradiction::EmptyHouse(house, digit) => {
                let cells = (self.cells_of)(house).into_iter();
                let places = cells.filter(|&cell| (self.digits)(cell).contains(digit));
                places.map(|cell| Candidate { cell, digit }).collect()
            }
        }
    }

    /// From a candidate to each of some others that has its digit and that it sees.
    fn to_all(&self, own: Candidate, others: &[Candidate]) -> Vec<Sight> {
        let rivals =
            others.iter().filter(|other| other.digit == own.digit && self.clash(own, **other));
        rivals.map(|other| [own.cell, other.cell]).collect()
    }

    /// From a candidate to one of some others that it clashes with: a plain one if there is any.
    fn to_any(&self, own: Candidate, others: &[Candidate]) -> Option<Sight> {
        let rivals = others.iter().filter(|&&other| self.clash(own, other));
        rivals.map(|other| [own.cell, other.cell]).min_by_key(|sight| !is_plain(sight))
    }

    /// From a victim to the first of some groups that it rules out whole. If it rules out none, the
    /// argument is about another of the pattern's digits, and it sees the places of that.
    fn to_one_of(
        &self,
        victim: Candidate,
        groups: impl IntoIterator<Item = Vec<Candidate>>,
    ) -> Vec<Sight> {
        let group = groups.into_iter().find(|group| group.iter().all(|&c| self.clash(victim, c)));
        self.to_all(victim, group.as_deref().unwrap_or(&self.step.pattern))
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        a.excludes(b, self.sees)
    }
}
