//! The words for each rule. All are in lower case, and have no plural `s`.

use rules::Constraint::{self, *};
use rules::{Dot as Mark, Line as Kind, Outside as Clue};

/// A sentence with none of these is not about the puzzle.
pub(super) const SUBJECTS: &str =
    "digit number value cell row column box boxe region grid clue cage line dot circle square sum";

/// Some words, and the constraints of which a puzzle needs one for them to say nothing new.
pub(super) type Topic = (&'static str, fn(&Constraint) -> bool);

pub(super) const TOPICS: &[Topic] = &[
    ("knight antiknight", |own| matches!(own, AntiKnight)),
    ("king antiking", |own| matches!(own, AntiKing)),
    ("chess move", |own| matches!(own, AntiKnight | AntiKing)),
    ("diagonal diagonally", |own| matches!(own, Diagonal(_) | LittleKiller { .. } | AntiKing)),
    ("disjoint relative", |own| matches!(own, DisjointGroups)),
    ("windoku window hyper extra", |own| matches!(own, Windoku | ExtraRegion(_))),
    ("nonconsecutive", |own| matches!(own, NonConsecutive | AllMarked(Mark::Difference(_)))),
    ("allmarked", |own| matches!(own, AllMarked(_) | NonConsecutive)),
    ("consecutive sequence", |own| {
        matches!(
            own,
            NonConsecutive
                | AllMarked(_)
                | Dot(Mark::Difference(_), _)
                | Line(Kind::Renban | Kind::Nabner | Kind::Thermo | Kind::Palindrome, _)
        )
    }),
    ("consecutively", |own| matches!(own, Line(Kind::Renban, _))),
    ("count counting", |own| matches!(own, Outside { .. })),
    ("touch touching touche", |own| {
        matches!(own, AntiKing | NonConsecutive | Quadruple { .. } | Minimum(_) | Maximum(_))
    }),
    ("odd", |own| matches!(own, Odd(_))),
    ("even", |own| matches!(own, Even(_))),
    ("parity", |own| matches!(own, Odd(_) | Even(_))),
    ("minimum maximum fortress", |own| {
        matches!(own, Minimum(_) | Maximum(_) | Line(Kind::Whisper(_), _))
    }),
    ("greater larger higher bigger smaller lower less largest highest smallest lowest", |own| {
        matches!(own, Minimum(_) | Maximum(_) | GreaterThan(_) | Line(..) | Outside { .. })
    }),
    ("index indexing indexer indexe indexed", |own| matches!(own, Indexer(..))),
    ("dot kropki", |own| matches!(mark(own), Some(Mark::Difference(_) | Mark::Ratio(_)))),
    ("ratio double twice half factor", |own| {
        matches!(mark(own), Some(Mark::Ratio(_))) || matches!(own, Line(Kind::DoubleArrow, _))
    }),
    ("differ difference differing", |own| {
        matches!(
            own,
            NonConsecutive
                | Dot(Mark::Difference(_), _)
                | AllMarked(Mark::Difference(_))
                | Line(Kind::Whisper(_) | Kind::Lockout(_) | Kind::Nabner, _)
        )
    }),
    ("x xs v vs xv xe", |own| {
        matches!(
            own,
            Dot(Mark::X | Mark::V, _)
                | AllMarked(Mark::X | Mark::V)
                | Outside { clue: Clue::XSum(_), .. }
                | Diagonal(_)
                | Indexer(..)
        )
    }),
    ("cage caged", |own| {
        matches!(own, Cage { .. } | DigitalRootCage { .. } | Sum { .. } | ExtraRegion(_))
    }),
    ("killer", |own| matches!(own, Cage { .. } | Sum { .. } | LittleKiller { .. })),
    ("shaft", |own| matches!(own, Arrow { .. })),
    ("repeatsincages", |own| matches!(own, Sum { .. })),
    ("digital root", |own| matches!(own, DigitalRootCage { .. })),
    ("sum total add summing", |own| {
        matches!(
            own,
            Cage { total: Some(_), .. }
                | DigitalRootCage { .. }
                | Sum { .. }
                | Arrow { .. }
                | LittleKiller { .. }
                | Outside { .. }
        ) || matches!(
            own,
            Dot(Mark::X | Mark::V, _)
                | AllMarked(Mark::X | Mark::V)
                | Line(Kind::RegionSum | Kind::DoubleArrow | Kind::Zipper, _)
        )
    }),
    ("quadruple quad surrounding intersection", |own| matches!(own, Quadruple { .. })),
    ("clone cloned copie", |own| matches!(own, Clone(_) | SameValues(_))),
    ("line", |own| matches!(own, Line(..) | Arrow { .. } | Diagonal(_) | Cage { .. })),
    ("thermo thermometer increase increasing ascend ascending rise", |own| {
        matches!(own, Line(Kind::Thermo | Kind::SlowThermo, _))
    }),
    ("slow stay", |own| matches!(own, Line(Kind::SlowThermo, _))),
    ("palindrome palindromic backward forward", |own| matches!(own, Line(Kind::Palindrome, _))),
    ("renban", |own| matches!(own, Line(Kind::Renban, _))),
    ("whisper german dutch", |own| matches!(own, Line(Kind::Whisper(_), _))),
    ("segment", |own| matches!(own, Line(Kind::RegionSum, _))),
    ("entropic entropy low medium high", |own| matches!(own, Line(Kind::Entropic, _))),
    ("modular modulo remainder", |own| matches!(own, Line(Kind::Modular(_), _))),
    ("nabner", |own| matches!(own, Line(Kind::Nabner, _))),
    ("zipper distance equidistant", |own| matches!(own, Line(Kind::Zipper, _))),
    ("lockout diamond", |own| matches!(own, Line(Kind::Lockout(_), _))),
    ("arrow", |own| {
        matches!(
            own,
            Arrow { .. }
                | LittleKiller { .. }
                | Line(Kind::DoubleArrow, _)
                | Minimum(_)
                | Maximum(_)
        )
    }),
    ("pill oval", |own| matches!(own, Arrow { bulb, .. } if bulb.len() > 1)),
    ("circle circled bulb", |own| {
        matches!(
            own,
            Arrow { .. } | Line(..) | Odd(_) | Quadruple { .. } | Dot(..) | Outside { .. }
        )
    }),
    ("outside", |own| {
        matches!(own, Outside { .. } | LittleKiller { .. } | Line(Kind::Lockout(_), _))
    }),
    ("sandwich sandwiched", |own| matches!(own, Outside { clue: Clue::Sandwich(_), .. })),
    ("skyscraper building height visible seen taller shorter", |own| {
        matches!(own, Outside { clue: Clue::Skyscraper(_), .. })
    }),
    (
        "shaded grey gray red green blue purple pink magenta gold peach teal lavender cyan orange yellow highlighted coloured colored",
        |own| {
            !matches!(
                own,
                AntiKnight | AntiKing | NonConsecutive | AllMarked(_) | Dot(..) | Cage { .. }
            )
        },
    ),
    // No constraint says these.
    ("fromzero doubler halver liar wrogn schrödinger schrodinger chao samurai magic", |_| false),
];

/// Everyday words, which do not by themselves speak of a rule, but in which these rules are stated.
pub(super) const WORDINGS: &[Topic] = &[
    ("adding figure dr", |own| matches!(own, DigitalRootCage { .. })),
    ("rightward downward", |own| matches!(own, Arrow { bulb, .. } if bulb.len() > 1)),
    ("fewer", |own| matches!(own, Line(Kind::Entropic | Kind::Modular(_), _))),
    ("leave divided", |own| matches!(own, Line(Kind::Modular(_), _))),
];

/// The mark that a constraint puts on an edge, or rules out on the others.
fn mark(constraint: &Constraint) -> Option<Mark> {
    match *constraint {
        Dot(mark, _) | AllMarked(mark) => Some(mark),
        _ => None,
    }
}
