//! The table of the techniques.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use crate::{Family, Rating};

macro_rules! techniques {
    ($(
        $variant:ident = $number:literal, $family:ident $name:literal $title:literal
        $least:literal..=$most:literal $doc:literal
    )*) => {
        /// A kind of step. It prints and parses as its name, such as `xy-wing`.
        ///
        /// Techniques sort from simple to hard, in the order of the rating scale. The order in which
        /// an explanation tries them is that of its [`Repertoire`](crate::Repertoire).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant = $number,)*
        }

        /// The rows of the table. A technique keeps its own number when rows come before it.
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        enum Row {
            $($variant,)*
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

            /// The family that it belongs to.
            pub const fn family(self) -> Family {
                match self { $(Self::$variant => Family::$family,)* }
            }

            const fn row(self) -> Row {
                match self { $(Self::$variant => Row::$variant,)* }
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
    FullHouse = 0, Singles "full-house" "Full house" 10..=10
        "A row, column or box has one empty cell left."
    HiddenSingle = 1, Singles "hidden-single" "Hidden single" 12..=15
        "A digit has one place left in a box, row or column."
    DirectPointing = 2, Intersections "direct-pointing" "Direct pointing" 17..=17
        "A box confines a digit to one line, which leaves it one place in another box."
    DirectClaiming = 3, Intersections "direct-claiming" "Direct claiming" 19..=19
        "A line confines a digit to one box, which leaves it one place in another line."
    DirectHiddenPair = 4, Subsets "direct-hidden-pair" "Direct hidden pair" 20..=20
        "Two digits take up two cells of a line or box, which leaves a third digit one place."
    NakedSingle = 5, Singles "naked-single" "Naked single" 23..=23
        "A cell has one candidate left."
    DirectHiddenTriple = 6, Subsets "direct-hidden-triple" "Direct hidden triple" 25..=25
        "Three digits take up three cells of a line or box, which leaves a fourth digit one place."
    Pointing = 7, Intersections "pointing" "Pointing" 26..=26
        "A box has a digit on one line only, so the rest of the line cannot have it."
    Claiming = 8, Intersections "claiming" "Claiming" 28..=28
        "A line has a digit in one box only, so the rest of the box cannot have it."
    LockedPair = 46, Subsets "locked-pair" "Locked pair" 30..=30
        "A naked pair lies in a box and a line at once, and clears both."
    NakedPair = 9, Subsets "naked-pair" "Naked pair" 30..=30
        "Two cells of a row, column or box have just two candidates between them."
    XWing = 10, Fish "x-wing" "X-wing" 32..=32
        "Two parallel lines have a digit only where the same two lines cross them."
    HiddenPair = 11, Subsets "hidden-pair" "Hidden pair" 34..=34
        "Two digits fit only two cells of a row, column or box."
    LockedTriple = 47, Subsets "locked-triple" "Locked triple" 36..=36
        "A naked triple lies in a box and a line at once, and clears both."
    NakedTriple = 12, Subsets "naked-triple" "Naked triple" 36..=36
        "Three cells of a row, column or box have just three candidates between them."
    Swordfish = 13, Fish "swordfish" "Swordfish" 38..=38
        "Three parallel lines have a digit only where the same three lines cross them."
    HiddenTriple = 14, Subsets "hidden-triple" "Hidden triple" 40..=40
        "Three digits fit only three cells of a row, column or box."
    XyWing = 15, Wings "xy-wing" "XY-wing" 42..=42
        "Either digit of a two-candidate cell forces the same third digit into one of two wings."
    XyzWing = 16, Wings "xyz-wing" "XYZ-wing" 44..=44
        "A three-candidate cell and two wings that it sees must hold their common digit somewhere."
    UniqueRectangle = 17, Uniqueness "unique-rectangle" "Unique rectangle" 45..=48
        "Four cells must not be left with two digits that could swap places."
    UniqueRectangle1 = 48, Uniqueness "unique-rectangle-1" "Unique rectangle type 1" 45..=75
        "Only one corner of a rectangle has more than two digits that could swap places."
    UniqueRectangle2 = 49, Uniqueness "unique-rectangle-2" "Unique rectangle type 2" 45..=75
        "Two corners on one side of a rectangle have the same extra digit, and one must take it."
    UniqueRectangle3 = 50, Uniqueness "unique-rectangle-3" "Unique rectangle type 3" 45..=75
        "The extra digits of two corners of a rectangle act as one cell of a subset."
    UniqueRectangle4 = 51, Uniqueness "unique-rectangle-4" "Unique rectangle type 4" 45..=75
        "Two corners of a rectangle must hold one of its digits, so they cannot hold the other."
    UniqueRectangle5 = 52, Uniqueness "unique-rectangle-5" "Unique rectangle type 5" 45..=75
        "Opposite corners of a rectangle, or three, have the same extra digit, and one must take it."
    UniqueRectangle6 = 53, Uniqueness "unique-rectangle-6" "Unique rectangle type 6" 45..=75
        "A digit forms an X-wing on a rectangle in which only two opposite corners have extras."
    UniqueLoop = 18, Uniqueness "unique-loop" "Unique loop" 46..=53
        "A loop of six or more cells must not be left with two digits that could swap places."
    NakedQuad = 19, Subsets "naked-quad" "Naked quad" 50..=50
        "Four cells of a row, column or box have just four candidates between them."
    Jellyfish = 20, Fish "jellyfish" "Jellyfish" 52..=52
        "Four parallel lines have a digit only where the same four lines cross them."
    HiddenQuad = 21, Subsets "hidden-quad" "Hidden quad" 54..=54
        "Four digits fit only four cells of a row, column or box."
    Bug = 22, Uniqueness "bug" "Bivalue universal grave" 56..=62
        "The grid must not be left with two candidates a cell and two places a digit everywhere."
    AlignedPair = 23, AlmostLockedSets "aligned-pair" "Aligned pair exclusion" 62..=62
        "A candidate is in no way of filling two cells that leaves their neighbours a digit."
    HiddenRectangle = 54, Uniqueness "hidden-rectangle" "Hidden rectangle" 65..=78
        "A digit's places in two lines would force a rectangle of two digits that could swap."
    AvoidableRectangle = 55, Uniqueness "avoidable-rectangle" "Avoidable rectangle" 65..=78
        "A rectangle with entered digits, and no given, must not end with two digits that could swap."
    Skyscraper = 24, SingleDigit "skyscraper" "Skyscraper" 65..=66
        "Two parallel lines have two places each for a digit, and one end of each is level."
    DualTwoStringKite = 56, SingleDigit "dual-two-string-kite" "Dual two-string kite" 65..=66
        "Two kites of one digit share their two ends in the box."
    TwoStringKite = 25, SingleDigit "two-string-kite" "Two-string kite" 65..=66
        "A row and a column have two places each for a digit, and one end of each is in one box."
    TurbotFish = 57, SingleDigit "turbot-fish" "Turbot fish" 65..=66
        "Two houses have two places each for a digit, and one end of each sees the other."
    FinnedXWing = 26, Fish "finned-x-wing" "Finned X-wing" 65..=76
        "An X-wing but for some extra places, the fin, which lie in one box."
    SashimiXWing = 58, Fish "sashimi-x-wing" "Sashimi X-wing" 65..=76
        "A finned X-wing that lacks the corner next to its fin."
    DualEmptyRectangle = 59, SingleDigit "dual-empty-rectangle" "Dual empty rectangle" 65..=76
        "One box forms an empty rectangle with each of two lines."
    EmptyRectangle = 27, SingleDigit "empty-rectangle" "Empty rectangle" 65..=76
        "A box has a digit on one row and one column only, and a line with two places meets one."
    RemotePair = 28, Chains "remote-pair" "Remote pair" 65..=72
        "Cells with the same two candidates alternate along a chain."
    WWing = 29, Wings "w-wing" "W-wing" 65..=71
        "Two cells with the same two candidates cannot both hold one of them."
    XCycle = 30, Chains "x-cycle" "X-cycle" 65..=75
        "The places of one digit form a loop in which every second one is true."
    SimpleColouring = 31, Colouring "simple-colouring" "Simple colouring" 65..=70
        "Linked places of one digit fall in two colours, of which exactly one is true."
    SiameseFish = 60, Fish "siamese-fish" "Siamese fish" 65..=84
        "Two finned fish of up to four lines have the same base, and differ in one cover house."
    FinnedSwordfish = 32, Fish "finned-swordfish" "Finned swordfish" 65..=78
        "A swordfish but for some extra places, the fin, which lie in one box."
    SashimiSwordfish = 61, Fish "sashimi-swordfish" "Sashimi swordfish" 65..=78
        "A finned swordfish in which one line has little left but the fin."
    MultiColouring = 62, Colouring "multi-colouring" "Multi-colouring" 65..=72
        "Two groups of linked places of one digit have two colours each, and their colours meet."
    WxyzWing = 63, Wings "wxyz-wing" "WXYZ-wing" 65..=84
        "Four cells have four candidates between them, and only one of those could be used twice."
    XyCycle = 33, Chains "xy-cycle" "XY-cycle" 65..=75
        "Two-candidate cells form a loop that can be filled in just two ways."
    XyChain = 34, Chains "xy-chain" "XY-chain" 65..=76
        "A chain of two-candidate cells puts the same digit at one end or the other."
    AlsXz = 35, AlmostLockedSets "als-xz" "ALS-XZ" 65..=90
        "Two groups of cells, each with one digit to spare, cannot both use a digit that they share."
    XChain = 36, Chains "x-chain" "X-chain" 66..=76
        "An assumption about one digit leads, place by place, to its own opposite."
    SueDeCoq = 64, AlmostLockedSets "sue-de-coq" "Sue de Coq" 65..=90
        "Cells where a box and a line cross, with some more of each, have as many digits as cells."
    FinnedJellyfish = 65, Fish "finned-jellyfish" "Finned jellyfish" 65..=84
        "A jellyfish but for some extra places, the fin, which lie in one box."
    SashimiJellyfish = 66, Fish "sashimi-jellyfish" "Sashimi jellyfish" 65..=84
        "A finned jellyfish in which one line has little left but the fin."
    Medusa = 67, Colouring "3d-medusa" "3D Medusa" 70..=80
        "Linked candidates of several digits fall in two colours, of which exactly one is true."
    NiceLoop = 68, Chains "nice-loop" "Nice loop" 70..=80
        "Strong and weak links take turns round a loop of candidates."
    Aic = 69, Chains "aic" "Alternating inference chain" 70..=80
        "Strong and weak links take turns along a chain, so one of its two ends is true."
    DoublyLinkedAlsXz = 70, AlmostLockedSets "doubly-linked-als-xz" "Doubly linked ALS-XZ" 65..=90
        "Two groups of cells, each with one digit to spare, compete for two digits."
    GroupedNiceLoop = 71, Chains "grouped-nice-loop" "Grouped nice loop" 70..=85
        "A nice loop in which a digit's places where a box and a line cross act as one."
    GroupedAic = 72, Chains "grouped-aic" "Grouped AIC" 70..=85
        "An alternating chain in which a digit's places where a box and a line cross act as one."
    LargeFish = 73, Fish "large-fish" "Large fish" 75..=85
        "Five to eight parallel lines have a digit only where as many lines cross them, or in a fin."
    FrankenFish = 74, Fish "franken-fish" "Franken fish" 75..=85
        "A fish of up to seven houses, finned or not, in which boxes stand in for some lines."
    AlsXyWing = 75, AlmostLockedSets "als-xy-wing" "ALS-XY-wing" 70..=90
        "Three groups of cells, each with one digit to spare, work together as an XY-wing does."
    AlsNiceLoop = 76, Chains "als-nice-loop" "ALS nice loop" 70..=90
        "A nice loop that passes through a group of cells with one digit to spare."
    AlsAic = 77, Chains "als-aic" "ALS-AIC" 70..=90
        "An alternating chain that passes through a group of cells with one digit to spare."
    AlsChain = 78, AlmostLockedSets "als-chain" "ALS chain" 70..=90
        "Four or more groups of cells, each with a digit to spare, put one digit in an end group."
    DeathBlossom = 79, AlmostLockedSets "death-blossom" "Death Blossom" 75..=90
        "Each of up to six candidates of a cell locks a group of cells, and all those share a digit."
    MutantFish = 80, Fish "mutant-fish" "Mutant fish" 75..=85
        "A fish of up to seven houses, finned or not, that mixes rows and columns on one side."
    Template = 81, SingleDigit "template" "Template" 75..=85
        "A place is in every way of putting one digit in the whole grid, or in none."
    KrakenFish = 82, Fish "kraken-fish" "Kraken fish" 75..=90
        "A fish of up to four lines removes a candidate that one or two fins rule out by chains."
    Tridagon = 83, Exotic "tridagon" "Tridagon" 90..=119
        "Twelve cells on diagonals of four boxes cannot all be filled with the same three digits."
    SkLoop = 84, Exotic "sk-loop" "SK loop" 90..=119
        "Eight pairs of cells round the corners of a rectangle pass their digits on in a loop."
    JuniorExocet = 85, Exotic "junior-exocet" "Junior Exocet" 90..=119
        "The digits of two base cells must turn up again in two target cells of their band."
    Msls = 86, Exotic "msls" "Multi-sector locked set" 90..=119
        "Cells where some rows and columns cross need every digit that their houses can give them."
    Cycle = 37, ForcingChains "cycle" "Cycle" 70..=80
        "Candidates of several digits form a loop in which every second one is true."
    ForcingChain = 38, ForcingChains "forcing-chain" "Forcing chain" 70..=80
        "An assumption leads, link by link, to its own opposite."
    AlignedTriple = 39, AlmostLockedSets "aligned-triple" "Aligned triple exclusion" 75..=75
        "A candidate is in no way of filling three cells that leaves their neighbours a digit."
    Nishio = 40, ForcingChains "nishio" "Nishio" 75..=85
        "An assumption about one digit leaves no way to place that digit everywhere."
    MultipleChains = 41, ForcingChains "multiple-chains" "Multiple forcing chains" 80..=92
        "Every candidate of a cell, or every place of a digit in a line or box, leads to one result."
    DynamicChains = 42, ForcingChains "dynamic-chains" "Dynamic forcing chains" 85..=98
        "Forcing chains in which a link may rest on several earlier ones."
    DynamicChainsPlus = 43, ForcingChains "dynamic-chains-plus" "Dynamic forcing chains plus" 90..=105
        "Dynamic forcing chains that also use pointing, claiming, pairs and X-wings on the way."
    NestedChains = 44, ForcingChains "nested-chains" "Nested forcing chains" 95..=140
        "Dynamic forcing chains that use other chains on the way."
    Trial = 45, ForcingChains "trial" "Trial and error" 200..=200
        "No technique makes progress, so a digit is taken from the solution."
}

impl Technique {
    /// Whether ratings are made of this technique. The others are patterns that players know by
    /// name, which explanations prefer to a bare chain.
    pub const fn is_rated(self) -> bool {
        use Technique::*;
        self.is_standard()
            && !matches!(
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

    /// Whether it is in the [standard repertoire](crate::Repertoire::STANDARD).
    pub(crate) const fn is_standard(self) -> bool {
        self as u32 <= Self::Trial as u32
    }

    /// Whether `other` is this technique, or one of its types, as a unique rectangle has six.
    pub fn includes(self, other: Self) -> bool {
        let types = Self::UniqueRectangle1..=Self::UniqueRectangle6;
        self == other || self == Self::UniqueRectangle && types.contains(&other)
    }

    pub(crate) const fn least_rating(self) -> Rating {
        *self.ratings().start()
    }

    pub(crate) fn all_names() -> String {
        Self::ALL.iter().map(|technique| technique.name()).collect::<Vec<_>>().join(", ")
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.row().cmp(&other.row())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
