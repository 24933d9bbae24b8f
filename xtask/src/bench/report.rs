//! The figures of a benchmark, as text.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::contender::{Contender, Timing};

/// The runs of one contender on one set.
pub struct Series {
    pub name: String,
    /// How many times over each run solved the set.
    pub copies: usize,
    pub timings: Vec<Timing>,
}

/// Puzzles a second.
struct Speed {
    median: f64,
    /// Half the range, as a share of the median.
    spread: f64,
}

type Clock = fn(&Timing) -> Option<Duration>;

impl Series {
    fn speed(&self, puzzles: usize, clock: Clock) -> Option<Speed> {
        let speed = |timing| Some((puzzles * self.copies) as f64 / clock(timing)?.as_secs_f64());
        let mut speeds: Vec<f64> = self.timings.iter().map(speed).collect::<Option<_>>()?;
        speeds.sort_by(f64::total_cmp);
        let last = speeds.len() - 1;
        let median = speeds[last / 2].midpoint(speeds[last.div_ceil(2)]);
        Some(Speed { median, spread: (speeds[last] - speeds[0]) / 2.0 / median })
    }
}

pub fn print_heading(contenders: &[Contender], rounds: NonZeroUsize) {
    let cpu_info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpu_info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or(std::env::consts::ARCH, |(_, model)| model);
    println!("CPU: {model}; its fastest engine is {}", solver::Engine::best());
    for Contender { name, command } in contenders {
        println!("{name}: {}", command.join(" "));
    }
    println!("Puzzles a second: the median of {rounds} rounds, ± half their range, and the ratio");
    println!("to the fastest peer. Every answer is checked.");
}

/// A table for one set. Ours is the first series, and the rest are peers.
pub fn table(set: &str, puzzles: usize, all: &[Series]) -> String {
    let title = format!("{set} ({})", grouped(puzzles as f64));
    let width =
        all.iter().map(|series| series.name.len() + 2).fold(title.len().max(26), usize::max);
    let mut heading = format!("{title:width$} {:>7}", "repeats");
    let mut rows: Vec<String> =
        all.iter().map(|s| format!("{:width$} {:>7}", format!("  {}", s.name), s.copies)).collect();
    let clocks: [(_, Clock); 2] = [("by wall clock", |t| Some(t.wall)), ("by CPU time", |t| t.cpu)];
    for (name, clock) in clocks {
        let speeds = all.iter().map(|series| series.speed(puzzles, clock));
        let Some(speeds) = speeds.collect::<Option<Vec<Speed>>>() else { continue };
        let fastest_peer = speeds[1..].iter().map(|speed| speed.median).fold(0.0, f64::max);
        heading += &format!("{name:>27}");
        for (row, Speed { median, spread }) in rows.iter_mut().zip(speeds) {
            let (spread, ratio) = (format!("±{:.0}%", spread * 100.0), median / fastest_peer);
            *row += &format!("{:>13} {spread:>5} {ratio:>6.2}×", grouped(median));
        }
    }
    format!("{heading}\n{}\n", rows.join("\n"))
}

/// A whole number with commas between the thousands.
fn grouped(number: f64) -> String {
    let mut digits = format!("{number:.0}");
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_is_of_medians_and_to_the_fastest_peer() {
        let series = |name: &str, copies, millis: [u64; 3]| {
            let timings = millis.map(|ms| Timing { wall: Duration::from_millis(ms), cpu: None });
            Series { name: name.to_owned(), copies, timings: timings.into() }
        };
        let all = [
            series("ours", 100, [100, 125, 80]),
            series("slow", 1, [100; 3]),
            series("fast", 10, [200; 3]),
        ];
        let expected = "\
hard (1,000)               repeats              by wall clock
  ours                         100    1,000,000  ±22%  20.00×
  slow                           1       10,000   ±0%   0.20×
  fast                          10       50,000   ±0%   1.00×
";
        assert_eq!(table("hard", 1000, &all), expected);
    }
}
