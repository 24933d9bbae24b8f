//! The public solver on 9×9 puzzles that have tripped other programs, and its counts.

use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use grid::{Cell, Digit};
use reference_solver::Random;
use solver::{Count, Engine, Goal, Puzzle, Solver, Verdict};

/// Peter Norvig's puzzle with 148,357,268 solutions.
const MANY: &str = ".....6....59.....82....8....45........3........6..3.54...325..6";

/// Nearly empty grids in which branching wanders for long before it meets the contradiction.
const WANDERING: [(&str, Verdict); 5] = [
    (
        "......9.......8.......71.......1....7...8.........714....3..................9",
        Verdict::NoSolution,
    ),
    (
        "......4...638...........5....5......3...2.78........3....3...54.......6",
        Verdict::NoSolution,
    ),
    (
        ".............59..3............3.......1..............4...6...............8",
        Verdict::Multiple,
    ),
    (
        "...9.....................6.......................3.......6............291.9",
        Verdict::Multiple,
    ),
    (
        "..9...............53.9.1....7...................1........5..847...78....8.7",
        Verdict::Multiple,
    ),
];

fn puzzle(cells: &str) -> Puzzle {
    format!("{cells:.<81}").parse().unwrap()
}

fn solvers() -> impl Iterator<Item = Solver> {
    Engine::ALL.iter().filter_map(|&engine| Solver::with_engine(engine).ok())
}

fn limit(limit: u64) -> Option<NonZeroU64> {
    NonZeroU64::new(limit)
}

#[test]
fn treacherous_puzzles_get_one_right_answer_on_every_engine_and_in_every_batch() {
    let known = [
        (
            ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.",
            Verdict::Unique,
        ),
        (
            ".37...3246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.",
            Verdict::NoSolution,
        ),
        (
            "837....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.",
            Verdict::NoSolution,
        ),
        ("11", Verdict::NoSolution),
        (
            "12..........12..........12.21..........21..........21............2..1.....1..2",
            Verdict::NoSolution,
        ),
        // Peter Norvig's impossible puzzle.
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4",
            Verdict::NoSolution,
        ),
        (
            ".3759.824.8243.759495287613859724361761359482243168975974612538318975246526843197",
            Verdict::Multiple,
        ),
        // From Wikipedia: built against a search that goes row by row.
        (
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
            Verdict::Unique,
        ),
        (MANY, Verdict::Multiple),
        ("", Verdict::Multiple),
    ];
    let (puzzles, verdicts): (Vec<_>, Vec<_>) =
        known.iter().chain(&WANDERING).map(|&(cells, v)| (puzzle(cells), v)).unzip();
    let alone: Vec<_> = puzzles.iter().map(|puzzle| Solver::new().solve(puzzle)).collect();
    for ((puzzle, answer), &verdict) in puzzles.iter().zip(&alone).zip(&verdicts) {
        assert_eq!(answer.verdict, verdict, "{puzzle}");
        let solves =
            |solution: &Puzzle| reference_solver::is_solution(puzzle.values(), solution.values());
        assert_eq!(
            answer.solution.as_ref().map(solves),
            (verdict != Verdict::NoSolution).then_some(true)
        );
    }
    for mut solver in solvers() {
        assert_eq!(solver.solve_batch(&puzzles, Goal::Unique), alone);
        let any = solver.solve_batch(&puzzles, Goal::Any);
        assert!(
            any.iter().map(|a| a.solution.is_some()).eq(alone.iter().map(|a| a.solution.is_some()))
        );
        let count = |verdict: &Verdict| match verdict {
            Verdict::NoSolution => Count::Exactly(0),
            Verdict::Unique => Count::Exactly(1),
            _ => Count::AtLeast(2),
        };
        assert_eq!(
            solver.count_batch(&puzzles, limit(2)),
            verdicts.iter().map(count).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_ban_is_answered_where_branching_wanders() {
    let lines = WANDERING
        .map(|(cells, _)| <[u8; 81]>::try_from(puzzle(cells).to_string().into_bytes()).unwrap());
    let bans = [(Cell::new(0, 0), Digit::new(9).unwrap()); 5];
    let expected = WANDERING.map(|(_, verdict)| verdict == Verdict::Multiple);
    assert_eq!(Solver::new().solvable_without(&lines, &bans), expected);
}

#[test]
fn a_batch_of_mixed_sizes_keeps_its_order() {
    let mut random = Random::new(3);
    let values = [4, 9, 6, 9, 9, 8, 4].map(|size| random.puzzle(size, size * size * 2 / 5));
    let puzzles = values.clone().map(|values| Puzzle::from_values(values).unwrap());
    for (answer, values) in Solver::new().solve_batch(&puzzles, Goal::Unique).iter().zip(&values) {
        assert!(reference_solver::is_solution(values, answer.solution.as_ref().unwrap().values()));
    }
    let counts = values.map(|values| Count::Exactly(reference_solver::count(&values, u64::MAX)));
    assert_eq!(Solver::new().count_batch(&puzzles, None), counts);
}

#[test]
fn large_counts_match_the_reference_with_and_without_symmetries() {
    let erasers: [fn(usize, u8) -> bool; 5] = [
        |_, _| false,
        |_, digit| digit > 6,
        |cell, _| cell >= 63,
        |cell, _| cell % 9 < 3,
        |cell, digit| digit < 3 || cell < 18 || cell % 9 > 6,
    ];
    let mut random = Random::new(11);
    for erased in erasers {
        let mut values = random.grid(9);
        values
            .iter_mut()
            .enumerate()
            .for_each(|(cell, value)| *value *= u8::from(!erased(cell, *value)));
        let mut solver = Solver::new();
        for cell in random.order(81) {
            if solver.count(&Puzzle::from_values(&values[..]).unwrap(), limit(5000))
                == Count::AtLeast(5000)
            {
                break;
            }
            values[cell] = 0;
        }
        let (expected, puzzle) =
            (reference_solver::count(&values, u64::MAX), Puzzle::from_values(values).unwrap());
        assert!(expected >= 5000);
        assert_eq!(
            solver.count_batch(std::slice::from_ref(&puzzle), None),
            [Count::Exactly(expected)]
        );
        for threads in [1, 2, 40].map(|threads| NonZeroUsize::new(threads).unwrap()) {
            assert_eq!(
                solver.count_parallel(&puzzle, None, threads),
                Count::Exactly(expected),
                "{puzzle}"
            );
            assert_eq!(
                solver.count_parallel(&puzzle, limit(expected + 1), threads),
                Count::Exactly(expected)
            );
            assert_eq!(
                solver.count_parallel(&puzzle, limit(expected), threads),
                Count::AtLeast(expected)
            );
        }
    }
}

#[test]
fn there_are_28200960_grids_of_size_6() {
    let empty = Puzzle::from_values([0; 36]).unwrap();
    assert_eq!(Solver::new().count(&empty, None), Count::Exactly(28_200_960));
}

#[test]
fn a_count_that_runs_out_of_time_says_so_and_spares_its_neighbours() {
    let mut solver = Solver::new();
    solver.set_timeout(Some(Duration::from_millis(5)));
    let (endless, none) = (puzzle("123456789"), puzzle("11"));
    assert_eq!(
        solver.count_parallel(&endless, None, NonZeroUsize::new(2).unwrap()),
        Count::TimedOut
    );
    assert_eq!(solver.count_batch(&[endless, none], None), [Count::TimedOut, Count::Exactly(0)]);
}
