//! Runs every rung on seeded positions of every size, whether or not a simpler step exists.

use grid::{Puzzle, Shape};
use reference_solver::Random;

use super::*;
use crate::Technique::*;
use crate::board::with_size;
use crate::checks::{check, fixture, solved, walk};
use crate::step::reason::{Because, Reason, Statement};
use crate::{Position, TechniqueSet};

/// Checks the steps up to `hardest` on some walks. Fails if that left out any technique but the
/// `rare` ones: those that the size has no room for, or that a walk seldom meets. Explanations do.
fn check_size(size: usize, walks: usize, hardest: Technique, rare: &[Technique]) {
    let shape = Shape::from_size(size).unwrap();
    let (mut random, mut ladder) = (Random::new(size as u64), Ladder::default());
    let rungs = Repertoire::STANDARD.up_to(hardest);
    let mut fired = TechniqueSet::default();
    for _ in 0..walks {
        walk(shape, &mut random, 3, |position, solution| {
            for rung in rungs.clone() {
                let step = with_size!(shape, |size| {
                    let board = Board::of_position(size, position).unwrap();
                    ladder.search(&board, rung, &Budget::default()).unwrap()
                });
                if let Some(step) = step {
                    check(position, solution, &step);
                    fired.insert(step.technique);
                }
            }
        });
    }
    // The walk itself checks the singles.
    let is_due = |rung: &Technique| {
        ![FullHouse, HiddenSingle, NakedSingle].contains(rung) && !rare.contains(rung)
    };
    let missed: Vec<_> = rungs.filter(is_due).filter(|&rung| !fired.contains(rung)).collect();
    assert!(missed.is_empty(), "no step was checked of {missed:?}");
}

#[test]
fn singles_finish_every_4x4() {
    let mut random = Random::new(4);
    for _ in 0..200 {
        walk(Shape::ALL[0], &mut random, 1, |position, _| panic!("{}", position.digits()));
    }
}

#[test]
fn no_step_contradicts_the_solution_of_a_6x6() {
    check_size(6, 1000, NestedChains, &[HiddenTriple, NakedQuad, Jellyfish, HiddenQuad]);
}

#[test]
fn no_step_contradicts_the_solution_of_an_8x8() {
    check_size(8, 60, DynamicChainsPlus, &[UniqueLoop, NakedQuad, Jellyfish, HiddenQuad, Cycle]);
}

#[test]
fn no_step_contradicts_the_solution_of_a_9x9() {
    check_size(9, 120, DynamicChainsPlus, &[UniqueLoop, Cycle]);
}

#[test]
fn no_step_contradicts_the_solution_of_a_12x12() {
    check_size(12, 8, DynamicChainsPlus, &[UniqueLoop, Bug, XChain, Cycle, ForcingChain]);
}

#[test]
fn no_step_contradicts_the_solution_of_a_16x16() {
    check_size(16, 3, DynamicChains, &[UniqueLoop, Bug, Cycle, ForcingChain]);
}

#[test]
fn no_step_contradicts_the_solution_of_a_25x25() {
    check_size(
        25,
        1,
        DynamicChains,
        &[UniqueRectangle, UniqueLoop, Bug, XChain, Cycle, ForcingChain],
    );
}

#[test]
fn every_step_of_an_explanation_holds() {
    let mut analyst = crate::Analyst::new();
    let sample = fixture("rated.txt").into_iter().step_by(7);
    let small = fixture("examples.txt").into_iter().chain(sample).map(|(line, _)| (line, None));
    let large =
        fixture("large.txt").into_iter().map(|(line, solution)| (line, solution.parse().ok()));
    for (line, solution) in small.chain(large) {
        let puzzle: Puzzle = line.parse().unwrap();
        let (solution, mut position) =
            (solution.unwrap_or_else(|| solved(&puzzle)), Position::new(&puzzle));
        while let Some(step) = analyst.next_step(&position).unwrap() {
            check(&position, &solution, &step);
            position.apply(&step);
        }
    }
}

#[test]
fn aligned_triples_do_not_depend_on_earlier_boards() {
    let (mut random, mut triples, mut steps) = (Random::new(3), aligned::Triples::default(), 0);
    for size in [9, 6, 9, 8].repeat(25) {
        walk(Shape::from_size(size).unwrap(), &mut random, 30, |position, _| {
            with_size!(position.shape(), |size| {
                let board = Board::of_position(size, position).unwrap();
                let step = triples.find(&board);
                assert_eq!(step, aligned::Triples::default().find(&board));
                steps += usize::from(step.is_some());
            });
        });
    }
    assert!(steps > 0);
}

#[test]
fn every_row_of_nested_chains_is_sound() {
    let (mut random, mut chains) = (Random::new(1), Chains::default());
    let mut steps = [0; Row::NESTED.len()];
    for _ in 0..3 {
        walk(Shape::CLASSIC, &mut random, 2, |position, solution| {
            let board = Board::of_position(crate::board::Classic, position).unwrap();
            for (row, steps) in Row::NESTED.into_iter().zip(&mut steps) {
                if let Some(step) = chains.branching(&board, row, &Budget::default()).unwrap() {
                    check(position, solution, &step);
                    *steps += 1;
                }
            }
        });
    }
    assert!(steps.iter().all(|&steps| steps > 0), "{steps:?}");
}

#[test]
fn the_chains_inside_a_nested_chain_hold_link_by_link() {
    let (line, _) =
        fixture("examples.txt").into_iter().find(|line| line.1 == "nested-chains").unwrap();
    let puzzle: Puzzle = line.parse().unwrap();
    let solution = solved(&puzzle);
    let (mut analyst, mut position) = (crate::Analyst::new(), Position::new(&puzzle));
    let mut step = analyst.next_step(&position).unwrap().unwrap();
    while step.technique != NestedChains {
        position.apply(&step);
        step = analyst.next_step(&position).unwrap().unwrap();
    }
    let board = Board::of_position(crate::board::Classic, &position).unwrap();
    for &row in &Row::NESTED[..3] {
        let step = Chains::default().branching(&board, row, &Budget::default()).unwrap().unwrap();
        check(&position, &solution, &step);
        let Reason::Chains { branches, .. } = &step.reason else { panic!("{step:?}") };
        let is_chain = |link: &Statement| matches!(&link.because, Because::Lemma(inner) if inner.technique >= XCycle);
        assert!(branches.iter().flatten().any(is_chain));
    }
}
