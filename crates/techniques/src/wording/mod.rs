//! Steps in words.

mod alternating;
mod basic;
mod chains;
mod colouring;
mod exotic;
mod fish;
mod named;
mod nets;
pub mod phrases;
mod sets;
mod single_digit;
mod uniqueness;
mod variants;
mod wings;

use phrases::{and, digits_of, removals};

use crate::step::reason::{Notation, Reason};
use crate::{Depth, Step};

impl Step {
    /// The step in plain words, starting with the technique's title.
    ///
    /// The text is not wrapped and has no final line end. A forcing chain or an aligned exclusion
    /// can take several lines, indented by spaces; everything else is one line.
    pub fn describe(&self, depth: Depth) -> String {
        let title = self.technique.title();
        match depth {
            Depth::Name => format!("{title}. {}", self.summary()),
            Depth::Place => format!("{title}. {} {}", self.summary(), self.place()),
            Depth::Whole => format!("{title}. {} {}", self.why(), self.conclusion()),
        }
    }

    /// What the step does, as a sentence: `Place 4 in r1c2.` or `Remove 4 from r1c2 and r1c3.`
    pub fn conclusion(&self) -> String {
        match self.placements.first() {
            Some(first) => {
                format!("Place {} in {}.", first.digit, and(self.placements.iter().map(|c| c.cell)))
            }
            None => format!("Remove {}.", removals(&self.eliminations)),
        }
    }

    fn summary(&self) -> &'static str {
        match self.region_names {
            Some(_) => self.technique.summary_in_a_variant(),
            None => self.technique.summary(),
        }
    }

    /// Where to look, as a sentence.
    #[doc(hidden)]
    pub fn place(&self) -> String {
        let digits = and(digits_of(&self.pattern));
        match (&self.reason, &self.houses[..]) {
            (
                Reason::FullHouse
                | Reason::HiddenSingle { .. }
                | Reason::NakedSet
                | Reason::HiddenSet,
                [house, ..],
            ) => {
                format!("Look at {house}.")
            }
            (Reason::Intersection, [base, ..]) => format!("Look at {digits} in {base}."),
            (
                Reason::Fish
                | Reason::FinnedFish { .. }
                | Reason::ComplexFish(_)
                | Reason::SiameseFish(_),
                lines,
            ) => {
                format!("Look at {digits} in {}.", self.names(&lines[..lines.len() / 2]))
            }
            (Reason::KrakenFish { chains, .. }, lines) => {
                format!(
                    "Look at {} in {}.",
                    chains[0].first().digit,
                    self.names(&lines[..lines.len() / 2])
                )
            }
            (Reason::Dual(halves), _) => halves[0].place(),
            (Reason::Templates { .. }, _) => format!("Look at the places of {digits}."),
            (Reason::MultiColouring { contacts, .. }, _) => {
                format!("Start from the {digits} in {}.", and(contacts[0]))
            }
            (Reason::Medusa { .. }, _) => format!("Start from {}.", self.pattern[0].cell),
            (Reason::Wing { pivot, .. }, _) => format!("Start from {pivot}."),
            (Reason::TwoStrings { .. } | Reason::EmptyRectangle { .. }, [a, b, ..]) => {
                format!("Look at {digits} in {}.", self.names(&[*a, *b]))
            }
            (Reason::Colouring { colours, .. }, _) => {
                format!("Start from the {digits} in {}.", colours[0][0])
            }
            (Reason::Loop { cells, .. } | Reason::Aligned { base: cells, .. }, _) => {
                format!("Look at {}.", and(cells))
            }
            (Reason::Exotic(exotic), _) => exotic::place(self, exotic),
            (Reason::Chains { form, branches, .. }, _) => chains::start(*form, branches),
            (Reason::Alternating { chain, .. } | Reason::SetChain { chain }, _) => {
                alternating::start(chain)
            }
            (Reason::Blossom { stem, .. }, _) => format!("Try each candidate of {stem}."),
            (Reason::SueDeCoq { .. }, [line, cross]) => {
                format!("Look where {line} crosses {}.", self.name(*cross))
            }
            _ => format!("Look at {}.", and(self.cells())),
        }
    }

    /// Why the step holds, in sentences.
    #[doc(hidden)]
    pub fn why(&self) -> String {
        match &self.reason {
            Reason::FullHouse => basic::full_house(self),
            Reason::HiddenSingle { blockers, cleared } => {
                basic::hidden_single(self, blockers, cleared)
            }
            Reason::NakedSingle { seen, cleared } => basic::naked_single(self, *seen, *cleared),
            Reason::Intersection => basic::intersection(self),
            Reason::NakedSet => basic::naked_set(self),
            Reason::HiddenSet => basic::hidden_set(self),
            Reason::Fish => fish::fish(self),
            Reason::Wing { pivot, wings } => wings::wing(self, *pivot, *wings),
            Reason::Loop { cells, pair, extras, escape } => {
                uniqueness::unique_loop(self, (cells, *pair), extras, escape)
            }
            Reason::Avoidable { entered, open, extras, escape } => {
                uniqueness::avoidable(self, (entered, open), extras, escape)
            }
            Reason::Bug { extras, escape } => uniqueness::bug(self, extras, escape),
            Reason::Aligned { base, cases } => named::aligned(self, base, cases),
            Reason::FinnedFish { fins, fin_box } => fish::finned_fish(self, fins, *fin_box),
            Reason::ComplexFish(cover) => fish::complex_fish(self, cover),
            Reason::SiameseFish(covers) => fish::siamese_fish(self, covers),
            Reason::KrakenFish { fins, line, chains } => {
                fish::kraken_fish(self, fins, *line, chains)
            }
            Reason::Dual(halves) => single_digit::dual(halves),
            Reason::Templates { taken, impasse } => {
                single_digit::templates(self, taken, impasse.as_deref())
            }
            Reason::MultiColouring { clusters, contacts, is_wrap } => {
                colouring::multi_colouring(self, clusters, contacts, *is_wrap)
            }
            Reason::Medusa { colours, contradiction } => {
                colouring::medusa(self, colours, *contradiction)
            }
            Reason::TwoStrings { near, far } => single_digit::two_strings(self, *near, *far),
            Reason::EmptyRectangle { near, far } => {
                single_digit::empty_rectangle(self, *near, *far)
            }
            Reason::Colouring { colours, clash } => colouring::colouring(self, colours, *clash),
            Reason::RemotePair { path } => named::remote_pair(self, path),
            Reason::WWing { wings, bridge, link } => wings::w_wing(self, *wings, *bridge, *link),
            Reason::XyChain { forced } => named::xy_chain(forced),
            Reason::AlmostLocked { sets, link } => named::almost_locked(self, sets, *link),
            Reason::Exotic(exotic) => exotic::why(self, exotic),
            Reason::Alternating { chain, ending, .. } => {
                alternating::argument(self, chain, *ending)
            }
            Reason::SetChain { chain } => sets::chain(self, chain),
            Reason::DoublyLinked { chain, restricted } => sets::doubly_linked(chain, *restricted),
            Reason::Blossom { stem, digits, branches } => {
                sets::blossom(self, *stem, *digits, branches)
            }
            Reason::WxyzWing => sets::wxyz_wing(self),
            Reason::SueDeCoq { core, arms } => sets::sue_de_coq(self, core, arms),
            Reason::Chains { form, branches, notation } => match *notation {
                Notation::Prose => chains::argument(*form, branches),
                Notation::Eureka(shape) => nets::argument(shape, *form, branches),
            },
            Reason::Trial { is_limited } => format!(
                "None of the {} techniques makes progress here, so this digit is not deduced: it \
                 comes from the solution, which a search found.",
                if *is_limited { "chosen" } else { "known" }
            ),
        }
    }
}
