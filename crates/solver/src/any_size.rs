//! The search for sizes other than 9×9.

use std::time::Instant;

use grid::Puzzle;

use crate::{Answer, Count, Goal, Verdict};

pub(crate) fn solve(puzzle: &Puzzle, goal: Goal, deadline: Option<Instant>) -> Answer {
    let mut found = Vec::new();
    let wanted = if goal == Goal::Any { 1 } else { 2 };
    let in_time = visit(&mut puzzle.clone(), deadline, &mut |solution| {
        found.push(solution.clone());
        found.len() < wanted
    });
    let verdict = match found.len() {
        _ if in_time.is_none() => return Answer { verdict: Verdict::TimedOut, solution: None },
        0 => Verdict::NoSolution,
        1 if goal == Goal::Any => Verdict::Solvable,
        1 => Verdict::Unique,
        _ => Verdict::Multiple,
    };
    Answer { verdict, solution: found.into_iter().next() }
}

pub(crate) fn count(puzzle: &Puzzle, limit: u64, deadline: Option<Instant>) -> Count {
    let mut found = 0;
    match visit(&mut puzzle.clone(), deadline, &mut |_| {
        found += 1;
        found < limit
    }) {
        None => Count::TimedOut,
        Some(true) => Count::Exactly(found),
        Some(false) => Count::AtLeast(limit),
    }
}

fn visit(
    puzzle: &mut Puzzle,
    deadline: Option<Instant>,
    go_on: &mut dyn FnMut(&Puzzle) -> bool,
) -> Option<bool> {
    if deadline.is_some_and(|deadline| Instant::now() > deadline) {
        return None;
    }
    if puzzle.clashes().next().is_some() {
        return Some(true);
    }
    let open = puzzle.shape().cells().filter(|&cell| puzzle.get(cell).is_none());
    let Some(cell) = open.min_by_key(|&cell| puzzle.candidates(cell).len()) else {
        return Some(go_on(puzzle));
    };
    for digit in puzzle.candidates(cell) {
        puzzle.set(cell, Some(digit));
        if !visit(puzzle, deadline, go_on)? {
            return Some(false);
        }
    }
    puzzle.set(cell, None);
    Some(true)
}
