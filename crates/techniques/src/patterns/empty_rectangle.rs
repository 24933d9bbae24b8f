//! The empty rectangle: a box has a digit only on two crossing lines, its *arms*, and a string has
//! its near end on one of them. The cell of the other arm that is level with the far end is false.

use grid::House;

use super::turbot::{ConjugatePair, chain, strings};
use crate::board::{Board, Size};
use crate::step::reason::Reason;
use crate::survey::HouseKind::{self, Column, Row};
use crate::survey::Layer;
use crate::{Step, Technique};

pub(crate) fn steps<S: Size>(board: &Board<S>) -> Vec<Step> {
    let mut steps = Vec::new();
    for layer in Layer::each(board) {
        let boxes = (layer.houses & HouseKind::Box.all()).iter();
        for direction @ [along, _] in [[Column, Row], [Row, Column]] {
            for string in strings(&layer, along) {
                steps.extend(
                    boxes.clone().filter_map(|house| step(&layer, direction, string, house)),
                );
            }
        }
    }
    steps
}

fn step<S: Size>(
    layer: &Layer<S>,
    [along, across]: [HouseKind; 2],
    ConjugatePair { house: line, near, far }: ConjugatePair,
    house: House,
) -> Option<Step> {
    let inside = layer.places(house);
    let arm = across.line_through(near);
    let on_arm = Some(inside & layer.places(arm)).filter(|cells| !cells.is_empty())?;
    let rest = inside - on_arm;
    let other_arm = along.line_through(rest.first()?);
    let victim = (layer.places(across.line_through(far)) & layer.places(other_arm)).first()?;
    let fits = rest.is_within(layer.places(other_arm))
        && [near, far, victim].iter().all(|&cell| !inside.contains(cell));
    fits.then(|| {
        let path = [far.into(), near.into(), on_arm, rest];
        Step::new(Technique::EmptyRectangle, Reason::EmptyRectangle { near, far })
            .within([house, line, arm, other_arm])
            .along(&chain(layer, path))
            .removing(layer.candidates([victim]))
    })
}
