//! The time that reading takes for each puzzle, from memory: `cargo bench -p puzzle-io`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use puzzle_io::{Batch, Reader};
use reference_solver::{Random, line};

/// Few enough to stay in the cache and to run between two task switches.
const PUZZLES: usize = 8192;

fn main() {
    let mut random = Random::new(1);
    let puzzles: Vec<String> = (0..PUZZLES).map(|_| line(&random.puzzle(9, 30))).collect();
    let solution = line(&random.grid(9));
    let file = |head: &str, each: &dyn Fn(&str) -> String| {
        puzzles.iter().fold(head.to_owned(), |file, puzzle| file + &each(puzzle))
    };
    let rows = |puzzle: &str| (0..9).map(|row| format!("{}\n", &puzzle[9 * row..][..9])).collect();
    let files = [
        ("lines", file("", &|puzzle| format!("{puzzle}\n"))),
        ("lines, CRLF", file("", &|puzzle| format!("{puzzle}\r\n"))),
        ("lines with ratings", file("", &|puzzle| format!("{puzzle}  ED=7.2/1.2/1.2\n"))),
        ("CSV", file("quizzes,solutions\n", &|puzzle| format!("{puzzle},{solution}\n"))),
        ("CSV with ids", file("id,puzzle,clues\n", &|puzzle| format!("1234,{puzzle},30\n"))),
        ("JSON Lines", file("", &|puzzle| format!("{{\"puzzle\":\"{puzzle}\"}}\n"))),
        ("grids", file("", &|puzzle| rows(puzzle)) as String),
    ];
    println!("{:20}{:>12}{:>12}   (ns a puzzle, best run)", "", "batches", "one by one");
    for (name, text) in &files {
        let one_by_one = || Reader::new(text.as_bytes()).flatten().map(black_box).count();
        let (fast, general) = (best(|| in_batches(text)), best(one_by_one));
        println!("{name:20}{fast:12.1}{general:12.1}");
    }
}

fn in_batches(text: &str) -> usize {
    let mut batches = Reader::new(text.as_bytes()).batches();
    let mut count = 0;
    while let Some(Ok(batch)) = batches.next() {
        match black_box(batch) {
            Batch::One(_) => count += 1,
            Batch::Block(block) => {
                count += block.lines().len();
                batches.recycle(block);
            }
        }
    }
    count
}

fn best(read: impl Fn() -> usize) -> f64 {
    let (start, mut best) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_millis(400) {
        let run = Instant::now();
        let count = read();
        best = best.min(run.elapsed());
        if count != PUZZLES {
            // JSON is read only with the feature `json`.
            return f64::NAN;
        }
    }
    best.as_nanos() as f64 / PUZZLES as f64
}
