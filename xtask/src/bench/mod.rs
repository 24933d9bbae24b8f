//! Times `sudoku solve` against other solvers, as whole processes.

mod answers;
mod contender;
mod report;
mod set;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use self::answers::Judge;
use self::contender::{Contender, Timing};
use self::report::Series;
use self::set::{Part, Set};

const HELP: &str = "\
A peer's COMMAND gets the file of puzzles in place of {}, or else as its last argument. On one
thread, it must prove uniqueness and print one line a puzzle: the solution; the solution and
`multiple` or a count; or `none` or 0.

Examples:
  cargo xtask bench
  cargo xtask bench --corpus ~/puzzles --engine avx2 --peer 'rival=./rival --limit 2 {}'";

const OWN_SETS: [&str; 2] = ["easy", "hard"];

/// The most puzzles in a file that is made by repeating a set: about 250 MB.
const MOST_PUZZLES: usize = 3_000_000;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// A folder in which each .txt file of 81-character lines is a set [default: our own puzzles]
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Another solver; may be repeated [default: the reference solver]
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Contender>,
    /// Only these sets, by file name without .txt
    #[arg(long = "set", value_name = "NAME", value_delimiter = ',')]
    sets: Vec<String>,
    /// Only every Nth puzzle from the Kth, so as to tune on one part and report on another
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    part: Part,
    /// The engine for `sudoku solve`
    #[arg(long, default_value = "auto")]
    engine: String,
    /// The threads for `sudoku solve`
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// How often each solver runs on each set
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    /// Repeat a set until a run takes about this many milliseconds
    #[arg(long, value_name = "MS", default_value = "200")]
    run_time: u64,
    /// Time this `sudoku` program instead of building one
    #[arg(long, value_name = "PATH")]
    exe: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let own_puzzles = crate::workspace_root().join("fixtures/puzzles");
    let sets = match &args.corpus {
        None if args.sets.is_empty() => {
            set::load(&own_puzzles, &OWN_SETS.map(Into::into), args.part)
        }
        corpus => set::load(corpus.as_ref().unwrap_or(&own_puzzles), &args.sets, args.part),
    }?;
    let mut contenders = vec![Contender::ours(args.exe.clone(), &args.engine, args.threads)?];
    contenders.extend(args.peers.iter().cloned());
    if args.peers.is_empty() {
        contenders.push(Contender::reference()?);
    }

    report::print_heading(&contenders, args.rounds);
    let mut code = ExitCode::SUCCESS;
    for set in &sets {
        match race(set, &contenders, &args) {
            Ok(series) => print!("\n{}", report::table(&set.name, set.lines.len(), &series)),
            Err(error) => {
                eprintln!("\n{}: {error:#}", set.name);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

/// Runs the contenders in turn, round after round, so that a slow spell of the machine falls on
/// all of them. The first round also finds how many copies of the set each one needs.
fn race(set: &Set, contenders: &[Contender], args: &Args) -> Result<Vec<Series>> {
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let mut judge = Judge::new(&set.lines);
    let mut time = |contender: &Contender, input: &Path, copies| -> Result<Timing> {
        let run = contender.run(input, scratch.path())?;
        judge.check(&contender.name, &run.output, copies).map_err(|error| run.explain(error))?;
        Ok(run.timing)
    };
    let input = |place: usize| scratch.path().join(format!("{place}.txt"));
    let text = set.lines.join("\n") + "\n";
    let most_copies = MOST_PUZZLES.div_ceil(set.lines.len());

    let mut all = Vec::new();
    for (place, contender) in contenders.iter().enumerate() {
        let mut copies = 1;
        let first = loop {
            std::fs::write(input(place), text.repeat(copies)).context("cannot write the input")?;
            let timing = time(contender, &input(place), copies)?;
            let wanted = copies_for(Duration::from_millis(args.run_time), copies, timing);
            if wanted.min(most_copies) == copies {
                break timing;
            }
            copies = wanted.min(most_copies);
        };
        all.push(Series { name: contender.name.clone(), copies, timings: vec![first] });
    }
    for _ in 1..args.rounds.get() {
        for (place, (contender, series)) in contenders.iter().zip(&mut all).enumerate() {
            series.timings.push(time(contender, &input(place), series.copies)?);
        }
    }
    Ok(all)
}

/// How many copies make a run last about `wanted`, given that `copies` took `timing`.
fn copies_for(wanted: Duration, copies: usize, timing: Timing) -> usize {
    // On a busy machine the wall clock also counts waiting, which would end the search too soon.
    let taken = timing.cpu.map_or(timing.wall, |cpu| cpu.min(timing.wall));
    let shortfall = wanted.div_duration_f64(taken.max(Duration::from_millis(1)));
    if shortfall > 1.5 { (copies as f64 * shortfall).ceil() as usize } else { copies }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_repeated_only_while_its_run_is_short() {
        let ms = Duration::from_millis;
        let copies =
            |wall, cpu| copies_for(ms(200), 3, Timing { wall: ms(wall), cpu: Some(ms(cpu)) });
        assert_eq!(copies(25, 25), 24);
        assert_eq!(copies(900, 25), 24);
        assert_eq!(copies(180, 180), 3);
        assert_eq!(copies(5000, 5000), 3);
    }
}
