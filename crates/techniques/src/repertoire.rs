//! The techniques that an explanation may use, and their order.

use std::fmt;
use std::str::FromStr;

use crate::Technique::*;
use crate::parse::plain;
use crate::{Family, ParseError, Technique, TechniqueSet};

/// The order of the rating scale, with some named patterns ahead of the chains that they replace.
/// Seeds follow it, so it never changes.
#[rustfmt::skip]
const STANDARD_ORDER: &[Technique] = &[
    FullHouse, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle,
    DirectHiddenTriple, Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish,
    HiddenTriple, XyWing, XyzWing, UniqueRectangle, UniqueLoop, NakedQuad, Jellyfish, HiddenQuad,
    Bug, AlignedPair, Skyscraper, TwoStringKite, FinnedXWing, EmptyRectangle, RemotePair, WWing,
    XCycle, SimpleColouring, FinnedSwordfish, XyCycle, XyChain, AlsXz, XChain, Cycle, ForcingChain,
    AlignedTriple, Nishio, MultipleChains, DynamicChains, DynamicChainsPlus, NestedChains, Trial,
];

/// The order in which a person would look: singles first, and short before long. A special case
/// comes before the technique that would also find it. Seeds follow this order too.
#[rustfmt::skip]
const PLAYERS_ORDER: &[Technique] = &[
    FullHouse, HiddenSingle, NakedSingle, DirectPointing, DirectClaiming, Pointing, Claiming,
    LockedPair, NakedPair, DirectHiddenPair, HiddenPair, LockedTriple, NakedTriple,
    DirectHiddenTriple, HiddenTriple,
    XWing, Skyscraper, DualTwoStringKite, TwoStringKite, TurbotFish, XyWing, XyzWing,
    UniqueRectangle, UniqueRectangle1, UniqueRectangle2, UniqueRectangle4, UniqueRectangle3,
    UniqueRectangle5, UniqueRectangle6, NakedQuad, HiddenQuad, Swordfish, RemotePair, WWing, Bug,
    FinnedXWing, SashimiXWing, DualEmptyRectangle, EmptyRectangle, HiddenRectangle,
    AvoidableRectangle, UniqueLoop, Jellyfish,
    SimpleColouring, SiameseFish, FinnedSwordfish, SashimiSwordfish, XCycle, MultiColouring, XChain,
    SueDeCoq, WxyzWing, XyCycle, XyChain, FinnedJellyfish, SashimiJellyfish, Tridagon, SkLoop,
    Medusa, NiceLoop, Aic, AlignedPair, DoublyLinkedAlsXz, AlsXz, GroupedNiceLoop, GroupedAic,
    LargeFish, FrankenFish, AlsXyWing, AlsChain, AlsNiceLoop, AlsAic, DeathBlossom, AlignedTriple,
    JuniorExocet, Msls, MutantFish, Template, KrakenFish,
    Cycle, ForcingChain, Nishio, MultipleChains, DynamicChains, DynamicChainsPlus, NestedChains,
    Trial,
];

/// The techniques that an explanation may use. Ratings do not depend on it.
///
/// It parses from words with commas between them, read from left to right. A word is `all`,
/// `standard`, or the name of a [`Family`] or a [`Technique`]. A minus in front takes those
/// techniques out, from `all` if it is the first word.
///
/// ```
/// use techniques::{Repertoire, Technique};
///
/// let repertoire: Repertoire = "all,-uniqueness,-kraken-fish".parse()?;
/// assert!(repertoire.contains(Technique::SueDeCoq) && !repertoire.contains(Technique::Bug));
/// # Ok::<(), techniques::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repertoire(TechniqueSet);

impl Repertoire {
    /// The default: the techniques of the rating scale and ten named patterns, in the scale's order.
    pub const STANDARD: Self = Self(TechniqueSet::of(STANDARD_ORDER));

    /// Every technique. This and any other choice go in the order in which a person would look.
    pub const ALL: Self = Self(TechniqueSet::of(PLAYERS_ORDER));

    /// The standard repertoire if it has this technique, or else the full one.
    pub const fn for_technique(technique: Technique) -> Self {
        if technique.is_standard() { Self::STANDARD } else { Self::ALL }
    }

    /// Whether it has a technique.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0.contains(technique)
    }

    /// Its techniques, in the order in which they are tried.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        self.order().iter().copied().filter(move |&technique| self.contains(technique))
    }

    /// The one of some techniques that is tried last.
    pub fn hardest(self, techniques: TechniqueSet) -> Option<Technique> {
        self.order().iter().copied().rfind(|&technique| techniques.contains(technique))
    }

    pub(crate) const fn of(techniques: &[Technique]) -> Self {
        Self(TechniqueSet::of(techniques))
    }

    /// What a whole solve may use: no grid is filled without singles.
    pub(crate) fn for_solving(mut self) -> Self {
        if !self.contains(HiddenSingle) && !self.contains(NakedSingle) {
            members(Family::Singles).for_each(|technique| self.0.insert(technique));
        }
        self
    }

    /// Its techniques that are tried no later than `ceiling`, or a type of it.
    pub(crate) fn up_to(self, ceiling: Technique) -> impl Iterator<Item = Technique> + Clone {
        let order = self.order();
        let end = order.iter().rposition(|&technique| {
            ceiling.includes(technique) && self.contains(technique) || technique == ceiling
        });
        let end = end.map_or_else(|| order.partition_point(|&t| t <= ceiling), |last| last + 1);
        order[..end].iter().copied().filter(move |&technique| self.contains(technique))
    }

    fn order(self) -> &'static [Technique] {
        if self == Self::STANDARD { STANDARD_ORDER } else { PLAYERS_ORDER }
    }
}

impl Default for Repertoire {
    fn default() -> Self {
        Self::STANDARD
    }
}

fn members(family: Family) -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(move |technique| technique.family() == family)
}

/// The techniques that a word stands for.
fn meaning(word: &str) -> Result<Vec<Technique>, ParseError> {
    let name = plain(word);
    let is_named = |family: &&Family| [family.name(), family.title()].map(plain).contains(&name);
    Ok(match (name.as_str(), Family::ALL.iter().find(is_named)) {
        ("all", _) => PLAYERS_ORDER.to_vec(),
        ("standard", _) => STANDARD_ORDER.to_vec(),
        (_, Some(&family)) => members(family).collect(),
        _ => {
            let named: Technique = word.parse().map_err(|_| ParseError::Repertoire(word.into()))?;
            Technique::ALL.iter().copied().filter(|&other| named.includes(other)).collect()
        }
    })
}

impl FromStr for Repertoire {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words = text.split(',').map(str::trim);
        let starts_full = text.trim_start().starts_with('-');
        let mut set = if starts_full { Self::ALL.0 } else { TechniqueSet::default() };
        for word in words {
            match word.strip_prefix('-') {
                Some(word) => meaning(word)?.into_iter().for_each(|t| set.remove(t)),
                None => meaning(word)?.into_iter().for_each(|t| set.insert(t)),
            }
        }
        Ok(Self(set))
    }
}

/// It reads back as the same repertoire.
impl fmt::Display for Repertoire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::STANDARD {
            return f.write_str("standard");
        }
        // A word is needed wherever the earlier ones leave a technique wrong.
        let words = |start: &str, mut said: TechniqueSet| {
            let mut words = vec![start.to_owned()];
            for &technique in PLAYERS_ORDER {
                let is_in = self.contains(technique);
                if said.contains(technique) != is_in {
                    words.push(format!("{}{technique}", if is_in { "" } else { "-" }));
                    for &other in PLAYERS_ORDER.iter().filter(|&&other| technique.includes(other)) {
                        if is_in { said.insert(other) } else { said.remove(other) }
                    }
                }
            }
            words
        };
        let (less, list) = (words("all", Self::ALL.0), words("-all", TechniqueSet::default()));
        let list = &list[usize::from(list.len() > 1)..];
        f.write_str(&if less.len() <= list.len() { &less } else { list }.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Vec<Technique> {
        text.parse::<Repertoire>().unwrap().iter().collect()
    }

    #[test]
    fn each_order_has_each_of_its_techniques_once() {
        let mut all = PLAYERS_ORDER.to_vec();
        all.sort();
        assert_eq!(all, Technique::ALL);
        all.retain(|technique| technique.is_standard());
        assert_eq!(all, STANDARD_ORDER);
        assert!(STANDARD_ORDER.iter().zip(0..).all(|(&technique, at)| technique as u32 == at));
    }

    #[test]
    fn words_add_and_take_out_from_left_to_right() {
        assert_eq!(parsed("Swordfish, x-wing"), [XWing, Swordfish]);
        assert_eq!(parsed("singles,-full-house"), [HiddenSingle, NakedSingle]);
        assert_eq!(parsed("all")[..3], [FullHouse, HiddenSingle, NakedSingle]);
        assert_eq!(parsed("-uniqueness"), parsed("all,-uniqueness"));
        assert!(parsed("-uniqueness").iter().all(|it| it.family() != Family::Uniqueness));
        assert_eq!(parsed("unique-rectangle").len(), 7);
        assert!(!parsed("all,-unique-rectangle").contains(&UniqueRectangle4));
        assert!(parsed("all,-fish,x-wing").contains(&XWing));
    }

    #[test]
    fn it_reads_back_as_it_prints() {
        for text in ["all", "standard", "x-wing,aic", "all,-bug", "-all", "unique-rectangle-2"] {
            assert_eq!(text.parse::<Repertoire>().unwrap().to_string(), text);
        }
        for text in ["standard,-bug", "all,-unique-rectangle,unique-rectangle-1"] {
            let repertoire: Repertoire = text.parse().unwrap();
            assert_eq!(repertoire.to_string().parse(), Ok(repertoire));
        }
    }

    #[test]
    fn an_unknown_word_is_named_with_the_known_ones() {
        for (text, word) in [("all,-z-wing", "\"z-wing\""), ("", "\"\""), ("all,,aic", "\"\"")] {
            let message = text.parse::<Repertoire>().unwrap_err().to_string();
            assert!(message.starts_with(word) && message.contains("uniqueness"), "{message}");
        }
    }
}
