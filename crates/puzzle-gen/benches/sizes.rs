//! Times the solver on 16×16 and 25×25 grids at every fill, and fails if a median misses its target.
//!
//! It lives here because the grids are drawn at random, which is this crate's job.

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use grid::{Puzzle, Shape};
use reference_solver::Random;
use solver::Solver;

/// The size, the puzzles at each fill, and the target for the median.
const SIZES: [(usize, u64, Duration); 2] =
    [(16, 201, Duration::from_millis(20)), (25, 21, Duration::from_secs(2))];

/// Percentages of the cells, closer together in the hard zone.
const FILLS: [usize; 14] = [20, 25, 30, 35, 40, 42, 44, 45, 46, 48, 50, 55, 60, 70];

fn main() -> ExitCode {
    let mut solver = Solver::new();
    let mut is_met = true;
    println!("CPU ms to find a solution and learn whether it is the only one");
    for (size, puzzles, target) in SIZES {
        let shape = Shape::from_size(size).expect("a known size");
        println!(
            "\n{shape}, {puzzles} puzzles a fill, target {target:?}\nfill    median   slowest"
        );
        for fill in FILLS {
            let time = |seed| {
                let puzzle = partly_filled(shape, fill, fill as u64 * 1000 + seed);
                let start = ThreadTime::now();
                let answer = solver.solve(&puzzle);
                let time = start.elapsed();
                assert!(answer.solution.is_some_and(|grid| grid.solves(&puzzle)), "{puzzle}");
                time
            };
            let mut times: Vec<Duration> = (0..puzzles).map(time).collect();
            times.sort();
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            let [ms, slowest] = [median, slowest].map(|time| time.as_secs_f64() * 1e3);
            let remark = if median < target { "" } else { "  MISSED" };
            println!("{fill:3}% {ms:9.2} {slowest:9.2}{remark}");
            is_met &= median < target;
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Random cells of a random grid.
fn partly_filled(shape: Shape, percent: usize, seed: u64) -> Puzzle {
    let mut puzzle = puzzle_gen::random_grid(shape, seed);
    let cells = Random::new(seed).order(shape.cell_count());
    for &cell in &cells[shape.cell_count() * percent / 100..] {
        puzzle.set(shape.cell_at(cell), None);
    }
    puzzle
}
