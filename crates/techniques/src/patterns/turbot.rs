//! The turbot fish, and its special cases: the skyscraper and the two-string kite.
//!
//! They are built of two *strings*: houses in which a digit has two places, so that one end or the
//! other is true. The near ends share a house, the *joint*, or in a variant see each
//! other in any way. So at least one far end is true.

use grid::{Cell, House};

use crate::board::{Board, Size};
use crate::eureka::{Chain, Inference, Term};
use crate::step::reason::Reason;
use crate::survey::HouseKind::{self, Box, Column, Row};
use crate::survey::{CellSet, Layer};
use crate::{Step, Technique};

/// The kinds of the two strings and of the joint.
type Form = [HouseKind; 3];

const SKYSCRAPERS: [Form; 2] = [[Row, Row, Column], [Column, Column, Row]];
const KITE: Form = [Row, Column, Box];
/// The forms with no name of their own.
const OTHERS: [Form; 6] = [
    [Row, Box, Column],
    [Column, Box, Row],
    [Box, Box, Row],
    [Box, Box, Column],
    [Row, Row, Box],
    [Column, Column, Box],
];

/// A string, seen from one end.
#[derive(Clone, Copy)]
pub(super) struct ConjugatePair {
    pub house: House,
    pub near: Cell,
    pub far: Cell,
}

/// Each string in the houses of one kind, once from either end.
pub(super) fn strings<S: Size>(layer: &Layer<S>, kind: HouseKind) -> Vec<ConjugatePair> {
    let houses = (layer.houses & kind.all()).iter();
    let pairs = houses.filter_map(|house| Some((house, layer.pair(house)?)));
    let ends = pairs.flat_map(|(house, [a, b])| [(house, a, b), (house, b, a)]);
    ends.map(|(house, near, far)| ConjugatePair { house, near, far }).collect()
}

/// Two strong links with a weak one between them.
pub(super) fn chain<S: Size>(layer: &Layer<S>, path: [CellSet<S>; 4]) -> Chain {
    let [first, rest @ ..] =
        path.map(|cells| Term { digit: layer.digit, cells: cells.iter().collect() });
    let mut chain = Chain::new(layer.board.n(), first);
    let links = [Inference::Strong, Inference::Weak, Inference::Strong].into_iter().zip(rest);
    links.for_each(|(inference, term)| chain.push(inference, term));
    chain
}

pub(crate) fn skyscrapers<S: Size>(board: &Board<S>) -> Vec<Step> {
    steps(board, Technique::Skyscraper, &SKYSCRAPERS)
}

pub(crate) fn kites<S: Size>(board: &Board<S>) -> Vec<Step> {
    steps(board, Technique::TwoStringKite, &[KITE])
}

/// Every form, with those that have no name of their own first.
pub(crate) fn turbot_fish<S: Size>(board: &Board<S>) -> Vec<Step> {
    if board.is_classic() {
        steps(board, Technique::TurbotFish, &[&OTHERS[..], &SKYSCRAPERS, &[KITE]].concat())
    } else {
        Layer::each(board).flat_map(|layer| of_any_form(&layer)).collect()
    }
}

/// Any two strings whose near ends see each other.
fn of_any_form<S: Size>(layer: &Layer<S>) -> Vec<Step> {
    let all = HouseKind::ALL.map(|kind| strings(layer, kind)).concat();
    let mut steps = Vec::new();
    for (at, &a) in all.iter().enumerate() {
        let peers = layer.peers(a.near);
        for &b in all[at + 1..].iter().filter(|b| peers.contains(b.near)) {
            let joint = layer.board.table().houses_with([a.near, b.near]).iter().next();
            steps.extend(step(layer, Technique::TurbotFish, [a, b], joint));
        }
    }
    steps
}

fn steps<S: Size>(board: &Board<S>, technique: Technique, forms: &[Form]) -> Vec<Step> {
    let layers: Vec<_> = Layer::each(board).collect();
    let mut steps = Vec::new();
    for &[first, second, joint] in forms {
        for layer in &layers {
            let seconds = strings(layer, second);
            for a in strings(layer, first) {
                let [joints, far_joints] =
                    [a.near, a.far].map(|end| layer.houses_of(end) & joint.all());
                for &b in &seconds {
                    // With both pairs of ends joined, it would be an X-wing.
                    if let Some(joint) = (joints & layer.houses_of(b.near)).iter().next()
                        && (far_joints & layer.houses_of(b.far)).is_empty()
                    {
                        steps.extend(step(layer, technique, [a, b], Some(joint)));
                    }
                }
            }
        }
    }
    steps
}

fn step<S: Size>(
    layer: &Layer<S>,
    technique: Technique,
    [a, b]: [ConjugatePair; 2],
    joint: Option<House>,
) -> Option<Step> {
    let path = [a.far, a.near, b.near, b.far];
    let ends = CellSet::from_iter(path);
    let victims = layer.common_peers([a.far, b.far]) - ends;
    (ends.len() == 4 && !victims.is_empty()).then(|| {
        Step::new(technique, Reason::TwoStrings { near: [a.near, b.near], far: [a.far, b.far] })
            .within([a.house, b.house].into_iter().chain(joint))
            .along(&chain(layer, path.map(CellSet::from)))
            .removing(layer.candidates(victims))
    })
}
