//! The exotic patterns in words.

use grid::{Cell, Digit, DigitSet, House};

use super::phrases::{and, choices, houses, or};
use crate::step::reason::{Exocet, ExocetRule, Exotic};
use crate::{Candidate, Step};

pub(super) fn place(step: &Step, exotic: &Exotic) -> String {
    match exotic {
        Exotic::Tridagon { triple, .. } => {
            format!("Look at {} in {}.", and(*triple), houses(&step.houses))
        }
        Exotic::SkLoop { pivots, .. } => format!("Look round {}.", and(pivots)),
        Exotic::Msls { .. } => format!("Look where {}.", crossing(step)),
        Exotic::Exocet(exocet) => format!("Start from {}.", and(exocet.base)),
    }
}

pub(super) fn why(step: &Step, exotic: &Exotic) -> String {
    match exotic {
        Exotic::Tridagon { triple, diagonals, guardians } => {
            tridagon(*triple, diagonals, guardians)
        }
        Exotic::SkLoop { pivots, supplies } => {
            locked_set(step, &format!("that share a box and a line with {}", or(pivots)), supplies)
        }
        Exotic::Msls { supplies } => {
            locked_set(step, &format!("where {}", crossing(step)), supplies)
        }
        Exotic::Exocet(parts) => exocet(step, parts),
    }
}

fn crossing(step: &Step) -> String {
    let rows = step.houses.partition_point(|house| matches!(house, House::Row(_)));
    format!("{} cross {}", houses(&step.houses[..rows]), houses(&step.houses[rows..]))
}

fn tridagon(triple: DigitSet, diagonals: &[([Cell; 3], bool)], guardians: &[Candidate]) -> String {
    let listed = |rises: bool| {
        let alike = diagonals.iter().filter(|diagonal| diagonal.1 == rises);
        let alike: Vec<_> = alike.map(|([a, b, c], _)| format!("{a}-{b}-{c}")).collect();
        let ending = if alike.len() == 1 { "s" } else { "" };
        format!("{} {}{ending}", and(alike), if rises { "rise" } else { "fall" })
    };
    let clash =
        if guardians.len() > 1 { " A candidate that rules out all of these is false." } else { "" };
    format!(
        "Four boxes in a rectangle have a diagonal each, wrapping round at the edge: {} to the \
         right, and {}. With three diagonals one way and one the other, the twelve cells cannot be \
         filled with {} alone. So {}.{clash}",
        listed(false),
        listed(true),
        and(triple),
        choices(guardians)
    )
}

fn locked_set(step: &Step, which: &str, supplies: &[(House, Digit)]) -> String {
    let by_house = supplies.chunk_by(|a, b| a.0 == b.0);
    let gifts = by_house.map(|own| format!("{} in {}", and(own.iter().map(|s| s.1)), own[0].0));
    let (gifts, count) = (gifts.collect::<Vec<_>>().join("; "), supplies.len());
    let is_inside = |candidate| step.pattern.contains(candidate);
    let twice = if step.eliminations.iter().any(is_inside) {
        " Nor can one cell use up two of them."
    } else {
        ""
    };
    format!(
        "Take the {count} empty cells {which}. Each of their candidates is one of these, which can \
         be used once each: {gifts}. That makes {count} digits for {count} cells, so all are \
         needed, and no other cell of those houses can have them.{twice}"
    )
}

fn exocet(step: &Step, parts: &Exocet) -> String {
    let chute = if matches!(step.houses[0], House::Column(_)) { "band" } else { "stack" };
    let digits: DigitSet = parts.covers.iter().map(|cover| cover.0).collect();
    let covers = parts.covers.iter().map(|(digit, cover)| match cover[..] {
        [] => format!("{digit} nowhere"),
        _ => format!("{digit} only in {}", houses(cover)),
    });
    let mut text = format!(
        "The base cells {} hold two of {}. Each of those two is needed three times in {}, and fits \
         there at most twice outside the base's {chute}: {}. So it is also in one of the targets, \
         {}, as the other cells of those lines in the {chute} see the base or, like {}, lack the \
         digits. The targets thus hold the same two digits as the base.",
        and(parts.base),
        and(digits),
        houses(&step.houses),
        covers.collect::<Vec<_>>().join("; "),
        or(parts.targets),
        and(parts.companions),
    );
    for rule in &parts.rules {
        text += &match rule {
            ExocetRule::Mirror { target, mirror, digits } => format!(
                " In the other target's box, the digit of {target} must go in {}, so it is not {}.",
                or(mirror),
                or(*digits)
            ),
            ExocetRule::Cover { target, digit, cross_lines, house } => format!(
                " With {digit} in {target}, {} would both need it in {house}.",
                houses(cross_lines)
            ),
            ExocetRule::NoTarget(digits) => {
                format!(" Neither target can be {}, so neither base cell can.", or(*digits))
            }
        };
    }
    text
}
