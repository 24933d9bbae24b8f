//! Every back end against the reference solver.

use std::num::NonZeroU64;
use std::sync::LazyLock;

use reference_solver::Random;

use crate::{Ban, Candidates, Count, Engine, Goal, Searcher, Verdict, backend};

type Line = [u8; 82];

const LIMIT: u64 = 50;

struct Case {
    values: Vec<u8>,
    line: Line,
    /// By the reference solver, up to [`LIMIT`].
    solutions: u64,
    /// Its smallest solution, or the puzzle itself if it has none.
    answer: Line,
}

/// Puzzles with no, one and many solutions, from full grids down to a few clues.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut random = Random::new(81);
    let case = |i: usize| {
        let mut values = match i % 4 {
            0 | 1 => random.unique_puzzle(9, if i.is_multiple_of(3) { 36 } else { 0 }),
            _ => random.puzzle(9, 18 + i / 4 % 64),
        };
        if i % 4 == 1 || i % 20 == 3 {
            // Every other one is spoilt with a digit that clashes with no given.
            let cell = random.below(81);
            let sees = |a: usize| {
                a / 9 == cell / 9
                    || a % 9 == cell % 9
                    || (a / 27, a % 9 / 3) == (cell / 27, cell % 9 / 3)
            };
            let fits = |digit: &u8| {
                i % 8 == 1 || (0..81).all(|other| !sees(other) || values[other] != *digit)
            };
            values[cell] =
                random.order(9).into_iter().map(|digit| digit as u8 + 1).find(fits).unwrap_or(1);
        }
        Case {
            line: line(&reference_solver::line(&values)),
            solutions: reference_solver::count(&values, LIMIT),
            answer: smallest(&values),
            values,
        }
    };
    let cases: Vec<Case> = (0..601).map(case).collect();
    for kind in [0..1, 1..2, 2..LIMIT, LIMIT..LIMIT + 1] {
        assert!(
            cases.iter().filter(|case| kind.contains(&case.solutions)).count() > 40,
            "too few with {kind:?}"
        );
    }
    cases
});

/// By the reference solver, one cell at a time.
fn smallest(puzzle: &[u8]) -> Line {
    let mut values = puzzle.to_vec();
    if let Some(mut known) = reference_solver::solutions(puzzle, 1).pop() {
        for cell in (0..81).filter(|&cell| puzzle[cell] == 0) {
            let lower = (1..known[cell]).find_map(|digit| {
                values[cell] = digit;
                reference_solver::solutions(&values, 1).pop()
            });
            known = lower.unwrap_or(known);
            values[cell] = known[cell];
        }
    }
    line(&reference_solver::line(&values))
}

/// Puzzles with large trees, shuffled, and some with a clue less.
static HARD: LazyLock<Vec<(Line, Line, Verdict)>> = LazyLock::new(|| {
    let mut random = Random::new(11);
    let puzzles = include_str!("../../../fixtures/puzzles/hard.txt").lines();
    let case = |(i, puzzle)| {
        let (mut values, names) = (reference_solver::parse(puzzle), random.order(9));
        values
            .iter_mut()
            .for_each(|v| *v = v.checked_sub(1).map_or(0, |v| names[v as usize] as u8 + 1));
        if i % 5 == 0 {
            *values.iter_mut().rfind(|value| **value != 0).unwrap() = 0;
        }
        let several = reference_solver::count(&values, 2) == 2;
        let verdict = if several { Verdict::Multiple } else { Verdict::Unique };
        (line(&reference_solver::line(&values)), smallest(&values), verdict)
    };
    puzzles.filter(|line| line.len() == 81).cycle().take(100).enumerate().map(case).collect()
});

fn line(cells: &str) -> Line {
    format!("{cells:.<81}\n").into_bytes().try_into().unwrap()
}

fn lines() -> Vec<Line> {
    CASES.iter().map(|case| case.line).collect()
}

fn values(line: &Line) -> Vec<u8> {
    reference_solver::parse(str::from_utf8(&line[..81]).unwrap())
}

/// A puzzle is searched alone, in a block or in a slab.
const BATCHES: [usize; 3] = [1, 70, 1000];

fn solve_in_batches(
    searcher: &mut Searcher,
    lines: &mut [Line],
    goal: Goal,
    batch: usize,
) -> Vec<Verdict> {
    lines.chunks_mut(batch).flat_map(|lines| searcher.solve(lines, goal)).collect()
}

fn solves(searcher: &mut Searcher, goal: Goal) {
    BATCHES.into_iter().for_each(|batch| solves_in_batches(searcher, goal, batch));
}

fn solves_in_batches(searcher: &mut Searcher, goal: Goal, batch: usize) {
    let mut lines = lines();
    let verdicts = solve_in_batches(searcher, &mut lines, goal, batch);
    assert_eq!(verdicts.len(), CASES.len());
    for ((case, line), verdict) in CASES.iter().zip(&lines).zip(verdicts) {
        let expected = match case.solutions {
            0 => Verdict::NoSolution,
            _ if goal == Goal::Any => Verdict::Solvable,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        assert_eq!(verdict, expected, "{}", case.line.escape_ascii());
        assert_eq!(line[81], b'\n');
        match case.solutions {
            0 => assert_eq!(line, &case.line),
            _ => assert!(
                reference_solver::is_solution(&case.values, &values(line)),
                "{}",
                line.escape_ascii()
            ),
        }
    }
}

fn counts(searcher: &mut Searcher) {
    let counts = searcher.count(&lines(), NonZeroU64::new(LIMIT).unwrap(), |_| true);
    let expected = |case: &Case| {
        if case.solutions < LIMIT { Count::Exactly(case.solutions) } else { Count::AtLeast(LIMIT) }
    };
    assert_eq!(counts, CASES.iter().map(expected).collect::<Vec<_>>());
}

fn obeys_bans(searcher: &mut Searcher) {
    let mut random = Random::new(7);
    let (mut lines, mut bans, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for case in CASES.iter().filter(|case| (1..LIMIT).contains(&case.solutions)) {
        let (solutions, cell) =
            (reference_solver::solutions(&case.values, LIMIT as usize), random.below(81));
        let digit = if random.below(4) == 0 { 5 } else { solutions[0][cell] };
        lines.push(case.line);
        bans.push(Ban::new(cell, digit).unwrap());
        expected.push(Some(solutions.iter().any(|solution| solution[cell] != digit)));
    }
    assert!(expected.contains(&Some(true)) && expected.contains(&Some(false)));
    for batch in BATCHES {
        let batches = lines.chunks(batch).zip(bans.chunks(batch));
        let answers: Vec<_> =
            batches.flat_map(|(lines, bans)| searcher.solvable(lines, bans)).collect();
        assert_eq!(answers, expected, "batches of {batch}");
    }
}

fn keeps_within_candidates(searcher: &mut Searcher) {
    let mut random = Random::new(8);
    let grids: Vec<_> = (0..150).map(|round| random.sukaku(9, 280 + round)).collect();
    let masks: Vec<Candidates> =
        grids.iter().map(|grid| std::array::from_fn(|cell| grid[cell] as u16)).collect();
    let expected: Vec<_> =
        grids.iter().map(|grid| reference_solver::solutions_within(grid, LIMIT as usize)).collect();
    for batch in BATCHES {
        let batches = masks.chunks(batch);
        let answers = batches.flat_map(|masks| searcher.solve_within(masks, Goal::Unique));
        for ((verdict, line), solutions) in answers.zip(&expected) {
            let verdicts = [Verdict::NoSolution, Verdict::Unique, Verdict::Multiple];
            assert_eq!(verdict, verdicts[solutions.len().min(2)]);
            assert!(verdict != Verdict::Unique || line.map(|it| it - b'0') == solutions[0][..]);
        }
    }
    for (mask, solutions) in masks.iter().zip(&expected) {
        let count = searcher.count_within(mask, NonZeroU64::new(LIMIT).unwrap(), |_| true);
        let found = solutions.len() as u64;
        assert_eq!(
            count,
            if found < LIMIT { Count::Exactly(found) } else { Count::AtLeast(found) }
        );
    }
}

fn picks_the_smallest_solution_in_any_company(searcher: &mut Searcher) {
    let mut cases: Vec<(Line, Line)> = CASES.iter().map(|case| (case.line, case.answer)).collect();
    cases.push((line(""), smallest(&[0; 81])));
    // After many puzzles with several solutions, the next are searched in order first.
    let several =
        CASES.iter().filter(|case| case.solutions > 1).map(|case| (case.line, case.answer));
    cases.extend(several.cycle().take(1400));
    cases.extend_from_within(..CASES.len());
    let (puzzles, answers): (Vec<Line>, Vec<Line>) = cases.into_iter().unzip();
    for batch in [1, 2, 7, 33, 200, 1000] {
        let mut lines = puzzles.clone();
        let verdicts = solve_in_batches(searcher, &mut lines, Goal::Unique, batch);
        assert!(lines == answers && !verdicts.contains(&Verdict::TimedOut), "batches of {batch}");
    }
    for case in CASES.iter().step_by(7) {
        let mut line = case.line;
        assert_eq!(searcher.solve_in_order(line.first_chunk_mut().unwrap()), case.solutions != 0);
        assert_eq!(line, case.answer);
    }
}

fn fills_nearly_empty_grids(searcher: &mut Searcher) {
    let mut random = Random::new(13);
    let puzzles: Vec<Vec<u8>> = (0..300).map(|i| random.puzzle(9, i % 17)).collect();
    for (goal, verdict) in [(Goal::Any, Verdict::Solvable), (Goal::Unique, Verdict::Multiple)] {
        let mut lines: Vec<Line> =
            puzzles.iter().map(|p| line(&reference_solver::line(p))).collect();
        assert_eq!(searcher.solve(&mut lines, goal), [verdict; 300]);
        assert!(
            puzzles.iter().zip(&lines).all(|(p, l)| reference_solver::is_solution(p, &values(l)))
        );
    }
}

fn searches_large_trees_to_the_end(searcher: &mut Searcher) {
    let cases = || HARD.iter().cycle().take(1100);
    for after_several in [false, true] {
        searcher.solve(&mut [if after_several { line("") } else { line("11") }], Goal::Unique);
        let mut lines: Vec<Line> = cases().map(|case| case.0).collect();
        let verdicts = searcher.solve(&mut lines, Goal::Unique);
        assert!(lines.iter().eq(cases().map(|case| &case.1)));
        assert!(verdicts.iter().eq(cases().map(|case| &case.2)));
    }
}

/// The puzzle is Peter Norvig's: nearly empty, and with no solution.
fn leaves_a_puzzle_that_it_gives_up_on_as_it_was(searcher: &mut Searcher) {
    const HOPELESS: &str =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    for batch in BATCHES {
        let mut lines = lines();
        lines[300] = line(HOPELESS);
        let verdicts = solve_in_batches(searcher, &mut lines, Goal::Unique, batch);
        assert!(matches!(verdicts[300], Verdict::TimedOut | Verdict::NoSolution));
        assert_eq!(lines[300], line(HOPELESS));
        assert!((0..CASES.len()).all(|i| i == 300 || lines[i] == CASES[i].answer));
    }
}

fn reads_any_other_byte_as_empty(searcher: &mut Searcher) {
    let case = CASES.iter().find(|case| case.solutions == 1).unwrap();
    let blanks = (0..=255).filter(|byte| !(b'1'..=b'9').contains(byte));
    let blanks = blanks.cycle().take(600);
    let puzzles: Vec<Line> =
        blanks.map(|blank| case.line.map(|byte| if byte == b'.' { blank } else { byte })).collect();
    for batch in BATCHES {
        for lines in puzzles.clone().chunks_mut(batch) {
            assert!(
                searcher
                    .solve(lines, Goal::Unique)
                    .iter()
                    .all(|&verdict| verdict == Verdict::Unique)
            );
            assert!(
                lines.iter().all(|line| reference_solver::is_solution(&case.values, &values(line)))
            );
        }
    }
}

fn finds_every_clash_in_an_empty_grid(searcher: &mut Searcher) {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    let sees = |&(a, b): &(usize, usize)| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let clash = |(a, b): (usize, usize)| {
        let mut line = line("");
        (line[a], line[b]) = (b'1' + a as u8 % 9, b'1' + a as u8 % 9);
        line
    };
    let mut lines: Vec<Line> = pairs.filter(sees).map(clash).collect();
    for batch in BATCHES {
        assert_eq!(
            solve_in_batches(searcher, &mut lines, Goal::Unique, batch),
            [Verdict::NoSolution; 810]
        );
    }
}

fn grows_the_same_tree_alone_and_in_a_block(searcher: &mut Searcher) {
    let whole: Vec<Line> =
        CASES.iter().filter(|case| case.solutions <= 1).map(|case| case.line).collect();
    let [alone, together] = [1, 70].map(|batch| {
        let before = searcher.splits();
        solve_in_batches(searcher, &mut whole.clone(), Goal::Unique, batch);
        searcher.splits() - before
    });
    assert!(alone > 20);
    assert_eq!(alone, together);
}

macro_rules! back_ends {
    ($($name:ident: $searcher:expr),*) => {$(
        mod $name {
            use super::*;

            back_ends!(@tests $searcher;
                proves_uniqueness_as_the_reference_does = |searcher| solves(searcher, Goal::Unique),
                finds_any_solution_where_the_reference_does = |searcher| solves(searcher, Goal::Any),
                counts_as_the_reference_does = counts,
                obeys_bans = super::obeys_bans,
                keeps_within_candidates = super::keeps_within_candidates,
                picks_the_smallest_solution_in_any_company = super::picks_the_smallest_solution_in_any_company,
                fills_nearly_empty_grids = super::fills_nearly_empty_grids,
                searches_large_trees_to_the_end = super::searches_large_trees_to_the_end,
                leaves_a_puzzle_that_it_gives_up_on_as_it_was = super::leaves_a_puzzle_that_it_gives_up_on_as_it_was,
                grows_the_same_tree_alone_and_in_a_block = super::grows_the_same_tree_alone_and_in_a_block,
                reads_any_other_byte_as_empty = super::reads_any_other_byte_as_empty,
                finds_every_clash_in_an_empty_grid = super::finds_every_clash_in_an_empty_grid);
        }
    )*};
    (@tests $searcher:expr; $($test:ident = $check:expr),*) => {$(
        #[test]
        fn $test() {
            if let Some(mut searcher) = $searcher {
                $check(&mut searcher);
            }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
back_ends!(avx512: start(Engine::Avx512), avx2: start(Engine::Avx2));
#[cfg(target_arch = "aarch64")]
back_ends!(neon: start(Engine::Neon));
#[cfg(target_arch = "wasm32")]
back_ends!(simd128: start(Engine::Simd128));
back_ends!(portable: start(Engine::Portable), plain: Some(Searcher::on(backend::plain::start())));

fn start(engine: Engine) -> Option<Searcher> {
    Searcher::new(engine).inspect_err(|error| test_helper::skip(&error.to_string())).ok()
}

#[test]
fn an_engine_starts_exactly_if_it_is_supported() {
    for &engine in Engine::ALL {
        assert_eq!(Searcher::new(engine).is_ok(), engine.is_supported(), "{engine}");
        assert_eq!(engine.name().parse(), Ok(engine));
    }
    assert!(!(Engine::Neon.is_supported() && Engine::Avx2.is_supported()));
}

#[test]
fn a_batch_may_hold_more_puzzles_than_a_lane_can_number() {
    let quick: Vec<&Case> = CASES.iter().filter(|case| case.solutions == 1).collect();
    let mut lines: Vec<Line> = quick.iter().cycle().take(70_000).map(|case| case.line).collect();
    let verdicts = Searcher::new(Engine::best()).unwrap().solve(&mut lines, Goal::Unique);
    assert!(verdicts == [Verdict::Unique; 70_000]);
    assert!(
        lines
            .iter()
            .enumerate()
            .all(|(i, line)| *line == lines[i % quick.len()] && !line.contains(&b'.'))
    );
}

#[test]
fn a_count_ends_when_told_to_and_the_searcher_goes_on_working() {
    let mut searcher = Searcher::new(Engine::best()).unwrap();
    assert_eq!(
        searcher.count(&[line("")], NonZeroU64::MAX, |found| found < 10_000),
        [Count::TimedOut]
    );
    counts(&mut searcher);
}
