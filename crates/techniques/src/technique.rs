//! The names of the techniques, and sets of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{ParseError, Rating};

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $least:literal..=$most:literal $doc:literal)*) => {
        /// A kind of step. It prints and parses as its name, such as `xy-wing`.
        ///
        /// Techniques sort from simple to hard, in the order in which an explanation tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name for scripts: lower case, with hyphens.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The name for people, as at the start of a sentence: `Hidden pair`.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// What the technique is, in one sentence that names no cell.
            pub const fn summary(self) -> &'static str {
                match self { $(Self::$variant => $doc,)* }
            }

            /// The ratings that its steps can have. For a technique that is not
            /// [on the scale](Self::is_rated), the ratings of the chains that it stands in for.
            pub const fn ratings(self) -> RangeInclusive<Rating> {
                let (least, most) = match self { $(Self::$variant => ($least, $most),)* };
                Rating::from_tenths(least)..=Rating::from_tenths(most)
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "Full house" 10..=10
        "A row, column or box has one empty cell left."
    HiddenSingle "hidden-single" "Hidden single" 12..=15
        "A digit has one place left in a box, row or column."
    DirectPointing "direct-pointing" "Direct pointing" 17..=17
        "A box confines a digit to one line, which leaves it one place in another box."
    DirectClaiming "direct-claiming" "Direct claiming" 19..=19
        "A line confines a digit to one box, which leaves it one place in another line."
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair" 20..=20
        "Two digits take up two cells of a line or box, which leaves a third digit one place."
    NakedSingle "naked-single" "Naked single" 23..=23
        "A cell has one candidate left."
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple" 25..=25
        "Three digits take up three cells of a line or box, which leaves a fourth digit one place."
    Pointing "pointing" "Pointing" 26..=26
        "A box has a digit on one line only, so the rest of the line cannot have it."
    Claiming "claiming" "Claiming" 28..=28
        "A line has a digit in one box only, so the rest of the box cannot have it."
    NakedPair "naked-pair" "Naked pair" 30..=30
        "Two cells of a row, column or box have just two candidates between them."
    XWing "x-wing" "X-wing" 32..=32
        "Two parallel lines have a digit only where the same two lines cross them."
    HiddenPair "hidden-pair" "Hidden pair" 34..=34
        "Two digits fit only two cells of a row, column or box."
    NakedTriple "naked-triple" "Naked triple" 36..=36
        "Three cells of a row, column or box have just three candidates between them."
    Swordfish "swordfish" "Swordfish" 38..=38
        "Three parallel lines have a digit only where the same three lines cross them."
    HiddenTriple "hidden-triple" "Hidden triple" 40..=40
        "Three digits fit only three cells of a row, column or box."
    XyWing "xy-wing" "XY-wing" 42..=42
        "Either digit of a two-candidate cell forces the same third digit into one of two wings."
    XyzWing "xyz-wing" "XYZ-wing" 44..=44
        "A three-candidate cell and two wings that it sees must hold their common digit somewhere."
    UniqueRectangle "unique-rectangle" "Unique rectangle" 45..=48
        "Four cells must not be left with two digits that could swap places."
    UniqueLoop "unique-loop" "Unique loop" 46..=53
        "A loop of six or more cells must not be left with two digits that could swap places."
    NakedQuad "naked-quad" "Naked quad" 50..=50
        "Four cells of a row, column or box have just four candidates between them."
    Jellyfish "jellyfish" "Jellyfish" 52..=52
        "Four parallel lines have a digit only where the same four lines cross them."
    HiddenQuad "hidden-quad" "Hidden quad" 54..=54
        "Four digits fit only four cells of a row, column or box."
    Bug "bug" "Bivalue universal grave" 56..=62
        "The grid must not be left with two candidates a cell and two places a digit everywhere."
    AlignedPair "aligned-pair" "Aligned pair exclusion" 62..=62
        "A candidate is in no way of filling two cells that leaves their neighbours a digit."
    Skyscraper "skyscraper" "Skyscraper" 65..=66
        "Two parallel lines have two places each for a digit, and one end of each is level."
    TwoStringKite "two-string-kite" "Two-string kite" 65..=66
        "A row and a column have two places each for a digit, and one end of each is in one box."
    FinnedXWing "finned-x-wing" "Finned X-wing" 65..=76
        "An X-wing but for some extra places, the fin, which lie in one box."
    EmptyRectangle "empty-rectangle" "Empty rectangle" 65..=76
        "A box has a digit on one row and one column only, and a line with two places meets one."
    RemotePair "remote-pair" "Remote pair" 65..=72
        "Cells with the same two candidates alternate along a chain."
    WWing "w-wing" "W-wing" 65..=71
        "Two cells with the same two candidates cannot both hold one of them."
    XCycle "x-cycle" "X-cycle" 65..=75
        "The places of one digit form a loop in which every second one is true."
    SimpleColouring "simple-colouring" "Simple colouring" 65..=70
        "Linked places of one digit fall in two colours, of which exactly one is true."
    FinnedSwordfish "finned-swordfish" "Finned swordfish" 65..=78
        "A swordfish but for some extra places, the fin, which lie in one box."
    XyCycle "xy-cycle" "XY-cycle" 65..=75
        "Two-candidate cells form a loop that can be filled in just two ways."
    XyChain "xy-chain" "XY-chain" 65..=76
        "A chain of two-candidate cells puts the same digit at one end or the other."
    AlsXz "als-xz" "ALS-XZ" 65..=90
        "Two groups of cells, each with one digit to spare, cannot both use a digit that they share."
    XChain "x-chain" "X-chain" 66..=76
        "An assumption about one digit leads, place by place, to its own opposite."
    Cycle "cycle" "Cycle" 70..=80
        "Candidates of several digits form a loop in which every second one is true."
    ForcingChain "forcing-chain" "Forcing chain" 70..=80
        "An assumption leads, link by link, to its own opposite."
    AlignedTriple "aligned-triple" "Aligned triple exclusion" 75..=75
        "A candidate is in no way of filling three cells that leaves their neighbours a digit."
    Nishio "nishio" "Nishio" 75..=85
        "An assumption about one digit leaves no way to place that digit everywhere."
    MultipleChains "multiple-chains" "Multiple forcing chains" 80..=92
        "Every candidate of a cell, or every place of a digit in a line or box, leads to one result."
    DynamicChains "dynamic-chains" "Dynamic forcing chains" 85..=98
        "Forcing chains in which a link may rest on several earlier ones."
    DynamicChainsPlus "dynamic-chains-plus" "Dynamic forcing chains plus" 90..=105
        "Dynamic forcing chains that also use pointing, claiming, pairs and X-wings on the way."
    NestedChains "nested-chains" "Nested forcing chains" 95..=140
        "Dynamic forcing chains that use other chains on the way."
    Trial "trial" "Trial and error" 200..=200
        "No technique makes progress, so a digit is taken from the solution."
}

impl Technique {
    /// Whether ratings are made of this technique. The others are patterns that players know by
    /// name, which explanations prefer to a bare chain.
    pub const fn is_rated(self) -> bool {
        use Technique::*;
        !matches!(
            self,
            Skyscraper
                | TwoStringKite
                | FinnedXWing
                | EmptyRectangle
                | RemotePair
                | WWing
                | SimpleColouring
                | FinnedSwordfish
                | XyChain
                | AlsXz
        )
    }

    pub(crate) const fn least_rating(self) -> Rating {
        *self.ratings().start()
    }

    pub(crate) fn all_names() -> String {
        Self::ALL.iter().map(|technique| technique.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = ParseError;

    /// Takes the name or the title. Letter case, spaces and hyphens do not matter, and neither do
    /// the spellings `triplet` and `coloring`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = |text: &str| {
            let letters = text.to_lowercase().replace([' ', '-', '_'], "");
            letters.replace("triplet", "triple").replace("coloring", "colouring")
        };
        let wanted = plain(text);
        let named =
            Self::ALL.iter().find(|t| plain(t.name()) == wanted || plain(t.title()) == wanted);
        named.copied().ok_or_else(|| ParseError::Technique(text.to_owned()))
    }
}

/// A set of techniques.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// Adds a technique.
    pub fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// The techniques, simplest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    /// The hardest technique, unless the set is empty.
    pub fn hardest(self) -> Option<Technique> {
        self.iter().next_back()
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_titles_read_back() {
        for &technique in Technique::ALL {
            assert_eq!(technique.name().parse(), Ok(technique));
            assert_eq!(technique.title().parse(), Ok(technique));
        }
        assert_eq!("Naked triplet".parse(), Ok(Technique::NakedTriple));
    }

    #[test]
    fn an_unknown_name_lists_the_known_ones() {
        let message = "z-wing".parse::<Technique>().unwrap_err().to_string();
        assert!(message.contains("\"z-wing\"") && message.contains("xy-wing, xyz-wing"));
    }
}
