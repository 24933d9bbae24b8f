//! The search of each technique, for a chosen repertoire and for listing every step.

mod basic;
mod chains;
mod fish;
mod rectangles;
mod sets;
mod shortlist;
mod single_digit;
#[cfg(test)]
mod sketch;
mod uniqueness;

use std::ops::ControlFlow::Continue;

use crate::board::Size;
use crate::budget::Budget;
use crate::found::{Flow, Found, Wanted};
use crate::ladder::Ladder;
use crate::patterns::exotic;
use crate::patterns::singles;
use crate::step::reason::{Notation, Reason};
use crate::survey::Survey;
use crate::{Family, Repertoire, Step, Stopped, Technique};

/// The steps of some techniques, in their order. Forcing chains give one, if nothing else has any.
pub(crate) fn steps<S: Size>(
    survey: &Survey<S>,
    techniques: impl Iterator<Item = Technique>,
    wanted: Wanted,
    ladder: &mut Ladder,
    budget: &Budget,
) -> Result<Vec<Step>, Stopped> {
    let mut steps = Vec::new();
    if survey.empty_cells().is_empty() {
        return Ok(steps);
    }
    for technique in techniques {
        let is_last_resort = technique.family() == Family::ForcingChains;
        if !steps.is_empty() && (wanted == Wanted::Simplest || is_last_resort) {
            break;
        }
        budget.check()?;
        if is_last_resort {
            steps.extend(last_resort(survey, technique, ladder, budget)?);
            continue;
        }
        steps.extend(Found::new(technique, wanted, budget).by(|found| search(survey, found))?);
    }
    chains::merge_siblings(&mut steps);
    Ok(steps)
}

fn last_resort<S: Size>(
    survey: &Survey<S>,
    technique: Technique,
    ladder: &mut Ladder,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    let board = &survey.board;
    // These searches take each cell and each digit of a house to have several options.
    if singles::first(board).is_some() {
        return Ok(None);
    }
    let step = match technique {
        Technique::Cycle | Technique::ForcingChain => ladder.mixed_chain(board, survey.repertoire),
        _ => ladder.search(board, technique, budget)?,
    };
    let mut step = step.filter(|step| step.technique == technique);
    if let Some(Step { reason: Reason::Chains { notation, .. }, .. }) = &mut step
        && survey.repertoire != Repertoire::STANDARD
    {
        *notation = Notation::Eureka(survey.shape());
    }
    Ok(step)
}

fn search<S: Size>(survey: &Survey<S>, found: &mut Found) -> Flow {
    use Technique::*;
    match found.technique {
        FullHouse | HiddenSingle | NakedSingle | DirectPointing | DirectClaiming | Pointing
        | Claiming | LockedPair | LockedTriple | NakedPair | NakedTriple | NakedQuad
        | DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad
        | XyWing | XyzWing | WWing => basic::search(survey, found),

        UniqueRectangle => uniqueness::untyped_rectangles(survey, found),
        UniqueLoop => uniqueness::loops(survey, found),
        Bug => uniqueness::bugs(survey, found),
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
        | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => {
            rectangles::unique(survey, found)
        }
        AvoidableRectangle => rectangles::avoidable(survey, found),

        XWing | Swordfish | Jellyfish | LargeFish | FinnedXWing | FinnedSwordfish
        | FinnedJellyfish | SashimiXWing | SashimiSwordfish | SashimiJellyfish | SiameseFish
        | FrankenFish | MutantFish | KrakenFish => fish::search(survey, found),

        Skyscraper | TwoStringKite | DualTwoStringKite | TurbotFish | EmptyRectangle
        | DualEmptyRectangle | Template | SimpleColouring | MultiColouring | Medusa => {
            single_digit::search(survey, found)
        }

        RemotePair | XChain | XCycle | XyChain | XyCycle | Aic | GroupedAic | AlsAic | NiceLoop
        | GroupedNiceLoop | AlsNiceLoop => chains::search(survey, found),
        AlsXz | DoublyLinkedAlsXz | AlsXyWing | AlsChain | DeathBlossom | WxyzWing | SueDeCoq
        | AlignedPair | AlignedTriple => sets::search(survey, found),

        Tridagon | SkLoop | JuniorExocet | Msls => exotic::search(survey, found),

        Cycle | ForcingChain | Nishio | MultipleChains | DynamicChains | DynamicChainsPlus
        | NestedChains | Trial => Continue(()),
    }
}

#[cfg(test)]
mod tests;
