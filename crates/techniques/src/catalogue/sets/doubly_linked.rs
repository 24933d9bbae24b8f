//! Doubly linked ALS-XZ: two almost locked sets have two digits that they cannot both hold. Neither
//! can lack both, so each holds one of the two, and all its other digits.

use std::ops::ControlFlow::Continue;

use grid::Digit;

use crate::board::Size;
use crate::catalogue::shortlist::{Conclusion, Shortlist};
use crate::eureka::{Chain, Inference};
use crate::found::{Flow, Found};
use crate::inference::{AlmostLockedSet, almost_locked_sets};
use crate::step::reason::Reason;
use crate::survey::Survey;
use crate::{Step, Technique};

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &Found, list: &mut Shortlist<S>) -> Flow {
    let sets = almost_locked_sets(survey);
    for (at, b) in sets.iter().enumerate() {
        found.keep_going()?;
        for a in &sets[..at] {
            let cost = a.size() + b.size();
            if cost > list.limit() {
                break;
            }
            let common = (a.digits & b.digits).iter();
            let mut restricted = common.filter(|&digit| a.node(digit).excludes(b.node(digit)));
            let (Some(x), Some(y)) = (restricted.next(), restricted.next()) else { continue };
            let in_one = |d| survey.candidates(a.node(d).rivals & b.node(d).rivals, d);
            let locked = [a, b].map(|set| set.victims_without([x, y].into_iter().collect()));
            let victims = in_one(x).chain(in_one(y)).chain(locked.into_iter().flatten());
            if let Some(conclusion) = Conclusion::removing(victims) {
                list.offer(cost, conclusion, || Some(step(survey, [a, b], [x, y])));
            }
        }
    }
    Continue(())
}

fn step<S: Size>(survey: &Survey<S>, [a, b]: [&AlmostLockedSet<S>; 2], [x, y]: [Digit; 2]) -> Step {
    let mut chain = Chain::new(survey.n(), a.node(x));
    chain.push(a.inference(survey), a.node(y));
    chain.push(Inference::Weak, b.node(y));
    chain.push(b.inference(survey), b.node(x));
    chain.push(Inference::Weak, a.node(x));
    let reason = Reason::DoublyLinked { chain: chain.clone(), restricted: [x, y] };
    Step::new(Technique::DoublyLinkedAlsXz, reason).along(&chain)
}
