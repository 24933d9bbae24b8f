//! Siamese fish: two finned fish with one base, whose covers differ in one house.

use std::collections::BTreeMap;

use super::general::Fish;
use crate::board::Size;
use crate::step::reason::Reason;
use crate::{Step, Technique};

/// The pairs among some fish of one size, where each of the two removes something of its own.
pub(crate) fn steps<S: Size>(school: &[Fish<S>], technique: Technique) -> Vec<Step> {
    let mut by_base = BTreeMap::<_, Vec<_>>::new();
    for fish in school.iter().filter(|fish| !fish.fins.is_empty()) {
        by_base.entry((fish.layer.digit, fish.base)).or_default().push((fish, fish.victims()));
    }
    let mut steps = Vec::new();
    for kin in by_base.values() {
        for (at, &(first, ours)) in kin.iter().enumerate() {
            for &(second, theirs) in &kin[at + 1..] {
                let other_house = second.cover - first.cover;
                if other_house.len() == 1 && !ours.is_within(theirs) && !theirs.is_within(ours) {
                    let reason =
                        Reason::SiameseFish([first, second].map(Fish::described_cover).into());
                    let step = first.step(technique, reason).within(other_house.iter());
                    steps.push(step.removing(second.layer.candidates(theirs)));
                }
            }
        }
    }
    steps.sort_by_key(|step| step.pattern.len());
    steps
}
