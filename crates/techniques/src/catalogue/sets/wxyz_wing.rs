//! WXYZ-wing. Four cells have four candidates between them. The places of three of the digits all
//! see each other, so those fill three cells at most, and the fourth digit must be used.

use std::ops::ControlFlow::Continue;

use grid::Digit;

use super::choices::Choice;
use crate::board::Size;
use crate::catalogue::shortlist::{Conclusion, Shortlist};
use crate::found::{Flow, Found};
use crate::step::reason::Reason;
use crate::survey::Survey;
use crate::{Step, Technique};

const SIZE: usize = 4;

pub(super) fn search<S: Size>(survey: &Survey<S>, found: &Found, list: &mut Shortlist<S>) -> Flow {
    let mut later = survey.cells_where(|digits| (2..=SIZE).contains(&digits.len()));
    for cell in later {
        found.keep_going()?;
        later -= cell.into();
        let first = Choice { cells: cell.into(), digits: survey.digits(cell) };
        first.grow(survey, later, &mut |wing| {
            if wing.digits.len() > SIZE {
                return false;
            }
            let mut unrestricted = wing.digits.iter().filter(|&d| can_repeat(survey, wing, d));
            let (digit, second) = (unrestricted.next(), unrestricted.next());
            if let (Some(digit), None, SIZE) = (digit, second, wing.cells.len()) {
                offer(survey, wing, digit, list);
            }
            second.is_none() && wing.cells.len() < SIZE
        });
    }
    Continue(())
}

fn can_repeat<S: Size>(survey: &Survey<S>, wing: Choice<S>, digit: Digit) -> bool {
    let places = wing.cells & survey.holders(digit);
    places.iter().any(|cell| !(places - cell.into()).is_within(survey.peers(cell)))
}

fn offer<S: Size>(survey: &Survey<S>, wing: Choice<S>, digit: Digit, list: &mut Shortlist<S>) {
    let places = |digit| wing.cells & survey.holders(digit);
    // Without the only cell that has some digit, the others are a smaller wing.
    if wing.digits.len() < SIZE || wing.digits.iter().any(|digit| places(digit).len() < 2) {
        return;
    }
    let victims = survey.candidates(survey.common_peers(places(digit)), digit);
    let Some(conclusion) = Conclusion::removing(victims) else { return };
    let pattern = || survey.candidates(wing.cells, wing.digits);
    list.offer(pattern().count(), conclusion, || {
        Some(Step::new(Technique::WxyzWing, Reason::WxyzWing).showing(pattern()))
    });
}
