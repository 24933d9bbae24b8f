//! The role that each part of a pattern plays, which is what the wording needs beyond the step's
//! candidates and houses.

use grid::{Cell, Digit, DigitSet, House, Shape};

use super::Step;
use crate::Candidate;
use crate::eureka::Chain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    FullHouse,
    /// What rules out the other empty cells of the house: `blockers` hold the digit and see them,
    /// and `cleared` have lost it to earlier steps.
    HiddenSingle {
        blockers: Vec<Cell>,
        cleared: Vec<Cell>,
    },
    /// `seen` are the digits that the cell's houses hold, and `cleared` were lost to earlier steps.
    NakedSingle {
        seen: DigitSet,
        cleared: DigitSet,
    },
    /// The houses are the base, the one that it crosses, and that of the single in a direct step.
    Intersection,
    NakedSet,
    HiddenSet,
    /// The houses are the base lines and then the cover lines.
    Fish,
    /// The houses are as for a fish. The box has the fins and the victims; a variant may have none.
    FinnedFish {
        fins: Vec<Cell>,
        fin_box: Option<House>,
    },
    /// A Franken or mutant fish. The houses are the base and then the cover.
    ComplexFish(Box<Cover>),
    /// The houses are the base, the first cover, and the one house that only the second has.
    SiameseFish(Box<[Cover; 2]>),
    /// The houses are as for a fish. A chain leads to the victim from each fin, and in type 2 from
    /// each place that the base has in one `line` of the cover.
    KrakenFish {
        fins: Vec<Cell>,
        line: Option<House>,
        chains: Vec<Chain>,
    },
    /// Each wing comes with the digit that it shares with the pivot alone.
    Wing {
        pivot: Cell,
        wings: [(Cell, DigitSet); 2],
    },
    /// At least one of the `extras` is true, or the cells of the loop could swap the `pair`.
    Loop {
        cells: Vec<Cell>,
        pair: DigitSet,
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// At least one of the `extras` is true, or the `open` corners would take these digits, and could
    /// swap them with those `entered` in the other corners.
    Avoidable {
        entered: Vec<Candidate>,
        open: Vec<Candidate>,
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// At least one of the `extras` is true, or the grid is a bivalue universal grave.
    Bug {
        extras: Vec<Candidate>,
        escape: Escape,
    },
    Aligned {
        base: Vec<Cell>,
        cases: Vec<DeadEnd>,
    },
    /// The houses are those of the two strings, and then the one that holds both near ends, if any.
    TwoStrings {
        near: [Cell; 2],
        far: [Cell; 2],
    },
    /// The houses are the box, the string's line, the arm through its near end, and the other arm.
    EmptyRectangle {
        near: Cell,
        far: Cell,
    },
    /// Two kites, or two empty rectangles, that share their box. The houses start as the first's do.
    Dual(Box<[Step; 2]>),
    /// The pattern is the places that some template has, once some cells are `taken`, in this order,
    /// by digits that have them in every template.
    Templates {
        taken: Vec<Candidate>,
        /// The argument for one of the cells that change, if there is a short one.
        impasse: Option<Box<Impasse>>,
    },
    /// Each contact is a cell of the first cluster and one of the second that see each other. In a
    /// wrap they join the first cluster's first colour to both colours of the second.
    MultiColouring {
        clusters: Box<[[Vec<Cell>; 2]; 2]>,
        contacts: Vec<[Cell; 2]>,
        is_wrap: bool,
    },
    /// The `contradiction` follows from the first colour.
    Medusa {
        colours: [Vec<Candidate>; 2],
        contradiction: Option<Contradiction>,
    },
    /// `clash` is two cells of the first colour that see each other.
    Colouring {
        colours: [Vec<Cell>; 2],
        clash: Option<[Cell; 2]>,
    },
    RemotePair {
        path: Vec<Cell>,
    },
    /// The house has `link` only in the `bridge`, whose cells see one wing each.
    WWing {
        wings: [Cell; 2],
        bridge: [Cell; 2],
        link: Digit,
    },
    /// What each cell must be if the first is not the digit that is removed.
    XyChain {
        forced: Vec<Candidate>,
    },
    AlmostLocked {
        sets: [(Vec<Cell>, DigitSet); 2],
        link: Digit,
    },
    /// `rank` orders chains and loops by how much there is to follow.
    Alternating {
        chain: Chain,
        ending: Ending,
        rank: usize,
    },
    /// Each strong link is an almost locked set.
    SetChain {
        chain: Chain,
    },
    /// A loop through two almost locked sets, which cannot both hold either `restricted` digit.
    DoublyLinked {
        chain: Chain,
        restricted: [Digit; 2],
    },
    /// Each branch leads from one of the stem's `digits` to a digit that is removed.
    Blossom {
        stem: Cell,
        digits: DigitSet,
        branches: Vec<Chain>,
    },
    WxyzWing,
    /// The houses are the line and the box, and the arms are in that order.
    SueDeCoq {
        core: Sector,
        arms: [Sector; 2],
    },
    Chains {
        form: Form,
        branches: Vec<Vec<Statement>>,
        notation: Notation,
    },
    Exotic(Exotic),
    /// It is limited if the caller left out techniques that might have made progress.
    Trial {
        is_limited: bool,
    },
}

/// The cover of a fish, with the fins that it leaves and the cells that it clears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cover {
    pub houses: Vec<House>,
    pub fins: Vec<Cell>,
    /// Those of the fins that lie in two base houses.
    pub endo_fins: Vec<Cell>,
    pub victims: Vec<Cell>,
}

/// Why a digit has no template with a cell, or none without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impasse {
    pub cell: Cell,
    pub run: Run,
    /// Each place that the run leaves in its house, and the run from there to a house with none.
    pub cases: Vec<(Cell, Run)>,
}

/// The cells that a digit must take in turn, each the last of some house, and the house to look at then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub forced: Vec<Cell>,
    pub house: House,
}

/// Why a colour cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// Two of its candidates exclude each other.
    Clash([Candidate; 2]),
    EmptyCell(Cell),
    EmptyHouse(House, Digit),
}

/// What follows from knowing that one of the extra candidates of a loop or BUG is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// Type 1: they are all in one cell.
    OneCell,
    /// Type 2: they are all one digit.
    OneDigit,
    /// Type 3: they act as one cell of a naked set in the step's house.
    NakedSet { others: Vec<Cell>, digits: DigitSet },
    /// Type 3: their two cells act as one cell of a hidden set in the step's house.
    HiddenSet { others: Vec<Cell>, digits: DigitSet },
    /// Type 4: one of their two cells must hold this digit for the step's house.
    Locked(Digit),
    /// Type 6: the step's two parallel lines have `digit` only in the rectangle. The opposite corners
    /// of the `floor` have only it and the `other`.
    XWing { digit: Digit, other: Digit, floor: [Cell; 2] },
    /// A hidden rectangle: the step's two lines cross in the third of the `corners`, and have `digit`
    /// only in the rectangle. The first corner has only it and the `other`.
    Crossing { digit: Digit, other: Digit, corners: [Cell; 4] },
}

/// A way to fill the base cells of an aligned exclusion, and the cell that it leaves no digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub digits: Vec<Digit>,
    pub emptied: Cell,
}

/// How the ends of an alternating chain relate. Of two equally long, the earlier kind does more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The links take turns all the way round: a continuous loop.
    Loop,
    /// Two strong links meet in the first term.
    ProvesStart,
    /// It starts and ends with a strong link.
    Open,
    /// Two weak links meet in the first term.
    RefutesStart,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Loop, Self::ProvesStart, Self::Open, Self::RefutesStart];
}

/// Some cells, and the candidates that they have between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sector {
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

/// How a forcing chain is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// A sentence for each statement.
    Prose,
    Eureka(Shape),
}

/// How the branches of a chain step prove its conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One branch, which ends in its own assumption.
    Cycle,
    /// One branch, which ends in the opposite of its assumption.
    Reversal,
    /// One branch, whose last link denies an earlier one.
    Contradiction,
    /// A candidate is true or false: two branches that end alike.
    Either,
    /// One branch for each candidate of a cell, or each place of a digit in a house. They end
    /// alike.
    Cases(Option<House>),
}

/// One statement of a chain: that a candidate is true, or false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub candidate: Candidate,
    pub is_true: bool,
    pub because: Because,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Because {
    Assumed,
    /// This true candidate is in the same cell, or has the same digit in this house.
    Rival(Candidate, Option<House>),
    /// It is the last candidate of its cell, or the last place of its digit in this house.
    Last(Option<House>),
    /// A step removes it, once the candidates that are false so far are gone.
    Lemma(Box<Step>),
}

/// The earlier statements of a branch from which one follows, in order. An assumption has none, and
/// those of a lemma are not recorded.
pub(crate) fn premises(shape: Shape, branch: &[Statement], at: usize) -> Vec<usize> {
    let own = branch[at].candidate;
    let is_premise = |earlier: &usize| {
        let Statement { candidate, is_true, .. } = branch[*earlier];
        match branch[at].because {
            Because::Assumed | Because::Lemma(_) => false,
            Because::Rival(rival, _) => is_true && candidate == rival,
            Because::Last(_) if is_true || candidate == own => false,
            Because::Last(None) => candidate.cell == own.cell,
            Because::Last(Some(house)) => {
                candidate.digit == own.digit && shape.houses_of(candidate.cell).contains(&house)
            }
        }
    };
    let mut premises: Vec<usize> = (0..at).rev().filter(is_premise).collect();
    // A chain that comes back on itself can say the same thing twice.
    premises.dedup_by_key(|&mut earlier| branch[earlier].candidate);
    premises.reverse();
    premises
}

/// The parts of an exotic pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exotic {
    /// Each diagonal comes with whether it rises. At least one of the `guardians` is true.
    Tridagon { triple: DigitSet, diagonals: Vec<([Cell; 3], bool)>, guardians: Vec<Candidate> },
    /// Each of the `supplies` can fill one cell. They are in the order of the loop.
    SkLoop { pivots: [Cell; 4], supplies: Vec<(House, Digit)> },
    /// The houses are the rows and then the columns that cross in its cells.
    Msls { supplies: Vec<(House, Digit)> },
    /// The houses are the cross lines.
    Exocet(Box<Exocet>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exocet {
    pub base: [Cell; 2],
    pub targets: [Cell; 2],
    pub companions: [Cell; 2],
    /// For each base digit, the houses that hold it on the cross lines outside the band.
    pub covers: Vec<(Digit, Vec<House>)>,
    pub rules: Vec<ExocetRule>,
}

/// Why an exocet removes a base digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExocetRule {
    /// The target's digit is also in one of the `mirror` cells, and they lack these.
    Mirror { target: Cell, mirror: [Cell; 2], digits: DigitSet },
    /// Outside the band, the other two cross lines have the digit in this one house.
    Cover { target: Cell, digit: Digit, cross_lines: [House; 2], house: House },
    /// Neither target can hold these.
    NoTarget(DigitSet),
}
