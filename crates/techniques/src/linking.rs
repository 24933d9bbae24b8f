//! The links of the steps that the rating's searches find, which do without them for speed.

use crate::eureka::{Chain, Inference};
use crate::step::reason::{Reason, premises};
use crate::{Candidate, Link, Position, Step};

/// Gives a step that is a chain its links, unless it has them.
pub(crate) fn add_links(step: &mut Step, position: &Position) {
    if !step.links.is_empty() {
        return;
    }
    let shape = position.shape();
    let other_digit = |Candidate { cell, digit }| {
        let digit = (position.candidates(cell) - digit.into()).single().unwrap_or(digit);
        Candidate { cell, digit }
    };
    // A chain of cells with two candidates, from what each must be if the first is not its other.
    let through_cells = |forced: &[Candidate]| {
        let mut chain = Chain::new(shape.size(), other_digit(forced[0]));
        chain.push(Inference::Strong, forced[0]);
        for &candidate in &forced[1..] {
            chain.push(Inference::Weak, other_digit(candidate));
            chain.push(Inference::Strong, candidate);
        }
        chain.links().collect()
    };
    step.links = match &step.reason {
        Reason::XyChain { forced } => through_cells(forced),
        Reason::RemotePair { path } => {
            let digits = position.candidates(path[0]).iter().cycle();
            let forced = path.iter().zip(digits).map(|(&cell, digit)| Candidate { cell, digit });
            through_cells(&forced.collect::<Vec<_>>())
        }
        Reason::AlmostLocked { sets: [(a, _), (b, _)], link } => {
            let digit = step.eliminations[0].digit;
            let terms = [(a, digit), (a, *link), (b, *link), (b, digit)].map(|(cells, digit)| {
                let cells = cells.iter().filter(|&&cell| position.candidates(cell).contains(digit));
                Vec::from_iter(cells.map(|&cell| Candidate { cell, digit }))
            });
            let links = terms.windows(2).zip([true, false, true]);
            links
                .map(|(ends, is_strong)| Link {
                    from: ends[0].clone(),
                    to: ends[1].clone(),
                    is_strong,
                })
                .collect()
        }
        Reason::Chains { branches, .. } => {
            let links = branches.iter().flat_map(|branch| {
                branch.iter().enumerate().map(move |(at, statement)| {
                    let from = premises(shape, branch, at).into_iter();
                    let mut from: Vec<Candidate> = from.map(|at| branch[at].candidate).collect();
                    from.sort_unstable();
                    Link { from, to: vec![statement.candidate], is_strong: statement.is_true }
                })
            });
            links.filter(|link| !link.from.is_empty()).collect()
        }
        _ => Vec::new(),
    };
}

#[cfg(test)]
mod tests {
    use crate::Technique::*;
    use crate::checks::fixture;
    use crate::{Analyst, Position};

    #[test]
    fn plain_chains_of_the_standard_repertoire_carry_their_links() {
        let mut unseen =
            vec![RemotePair, XCycle, XyCycle, XyChain, AlsXz, XChain, Cycle, ForcingChain];
        let plain = unseen.clone();
        for (puzzle, _) in
            fixture("examples.txt").iter().filter(|line| plain.contains(&line.1.parse().unwrap()))
        {
            let position = Position::new(&puzzle.parse().unwrap());
            for step in Analyst::new().steps(position).map(Result::unwrap) {
                if plain.contains(&step.technique) {
                    unseen.retain(|&technique| technique != step.technique);
                    assert!(step.links().len() >= 3);
                    assert!(step.links().windows(2).all(|pair| pair[0].to() == pair[1].from()));
                }
            }
        }
        assert_eq!(unseen, []);
    }
}
