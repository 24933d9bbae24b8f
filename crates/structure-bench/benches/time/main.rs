//! The steps and the time that each contender takes.

mod chart;

use std::time::Duration;

use cpu_time::ThreadTime;
use reference_solver::{is_solution, parse};
use structure_bench::{CONTENDERS, Contender, Line, SET_SIZE, puzzle_sets, report};

const ROUNDS: usize = 3;

/// A set is solved again and again until this much time has gone.
const LEAST_TIME: Duration = Duration::from_millis(50);

fn main() -> std::io::Result<()> {
    if !report::is_wanted() {
        return Ok(());
    }
    let sets = puzzle_sets();
    let mut rows = vec![[f64::INFINITY; 4]; CONTENDERS.len()];
    for _ in 0..ROUNDS {
        for (contender, row) in CONTENDERS.iter().zip(&mut rows) {
            for (set, puzzles) in sets.iter().enumerate() {
                let (steps, micros) = measure(contender, puzzles);
                (row[set], row[2 + set]) = (steps, micros.min(row[2 + set]));
            }
        }
    }
    report::publish("time", ["Steps, easy", "Steps, hard", "µs, easy", "µs, hard"], &rows)?;
    let bars = CONTENDERS.iter().zip(&rows).map(|(c, &[.., easy, hard])| (c.name, [easy, hard]));
    std::fs::write(
        report::manual_file("images/data-structures.svg"),
        chart::draw(&Vec::from_iter(bars)),
    )
}

/// The steps and the microseconds of CPU time for a puzzle.
fn measure(contender: &Contender, puzzles: &[Line]) -> (f64, f64) {
    let (mut search, mut lines) = ((contender.start)(), puzzles.to_vec());
    let (start, mut solved, mut steps) = (ThreadTime::now(), 0, 0);
    while start.elapsed() < LEAST_TIME {
        lines.copy_from_slice(puzzles);
        steps += search.solve(&mut lines);
        solved += SET_SIZE;
    }
    let micros = start.elapsed().as_secs_f64() * 1e6;
    for (puzzle, answer) in puzzles.iter().zip(&lines) {
        let [puzzle, answer] = [puzzle, answer].map(|line| parse(&String::from_utf8_lossy(line)));
        assert!(is_solution(&puzzle, &answer), "{} is wrong", contender.name);
    }
    (steps as f64 / solved as f64, micros / solved as f64)
}
