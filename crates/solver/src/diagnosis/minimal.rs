//! Whether a puzzle has a given to spare.

use grid::{Cell, Digit, Puzzle, Shape};

use super::{Budget, Finding, TimedOut, without};
use crate::{Goal, Solver, Verdict};

/// Enough searches in one call to keep the lanes busy.
const PROBES_A_ROUND: usize = 512;

type Line = [u8; 81];

/// Checks 9×9 puzzles in rounds. Each round probes the next few givens of every puzzle that may
/// still be minimal, so that one with many givens to spare costs a probe or two.
pub(super) fn check_classic<'a>(
    solver: &mut Solver,
    puzzles: impl Iterator<Item = &'a Puzzle>,
) -> Vec<Finding> {
    let line_of = |puzzle: &Puzzle| std::array::from_fn(|at| b'0' + puzzle.values()[at]);
    let lines: Vec<Line> = puzzles.map(line_of).collect();
    let verdicts = solver.solve_lines(&mut lines.clone(), Goal::Unique);
    let mut findings: Vec<Finding> = verdicts.into_iter().map(presume_minimal).collect();

    let mut undecided: Vec<_> = lines.iter().map(givens).enumerate().collect();
    let (mut owners, mut probes, mut bans) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        undecided.retain(|&(at, _)| findings[at] == Finding::Minimal);
        let share = PROBES_A_ROUND.div_ceil(undecided.len().max(1));
        for (at, untried) in &mut undecided {
            for (cell, digit) in untried.take(share) {
                let mut probe = lines[*at];
                probe[Shape::CLASSIC.index_of(cell)] = b'0';
                owners.push(*at);
                probes.push(probe);
                bans.push((cell, digit));
            }
        }
        if probes.is_empty() {
            return findings;
        }
        for (at, is_needed) in owners.drain(..).zip(solver.solvable_without(&probes, &bans)) {
            if !is_needed {
                findings[at] = Finding::Unique;
            }
        }
        probes.clear();
        bans.clear();
    }
}

/// Checks a puzzle of any size. The givens that their neighbours pin down most are the likeliest to
/// be spare, and the quickest to probe, so they go first.
pub(super) fn check_one(solver: &mut Solver, puzzle: &Puzzle) -> Result<Finding, TimedOut> {
    let mut budget = Budget::new(solver);
    let finding = presume_minimal(budget.solve(puzzle)?.verdict);
    if finding == Finding::Minimal {
        let mut cells: Vec<Cell> = puzzle.givens().map(|(cell, _)| cell).collect();
        cells.sort_by_cached_key(|&cell| puzzle.candidates(cell).len());
        for cell in cells {
            if budget.solve(&without(puzzle, cell))?.verdict == Verdict::Unique {
                return Ok(Finding::Unique);
            }
        }
    }
    Ok(finding)
}

/// The finding before any given has been probed.
fn presume_minimal(verdict: Verdict) -> Finding {
    match verdict {
        Verdict::Unique => Finding::Minimal,
        Verdict::Multiple => Finding::Multiple,
        Verdict::NoSolution => Finding::NoSolution,
        _ => Finding::TimedOut,
    }
}

fn givens(line: &Line) -> impl Iterator<Item = (Cell, Digit)> {
    let given = |(at, &byte)| Some((Shape::CLASSIC.cell_at(at), Digit::new(byte - b'0')?));
    line.iter().enumerate().filter_map(given)
}
