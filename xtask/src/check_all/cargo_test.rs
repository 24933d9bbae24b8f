//! Run the Rust tests, and read their output.

use std::io::{self, BufRead, BufReader, Write};
use std::time::Instant;

use anyhow::Context;

use super::row::{Row, Verdict};
use crate::tools::cargo;

/// Runs the tests, passing their output on as it comes. It calls `built` when they start.
pub fn run(built: impl Fn()) -> anyhow::Result<Vec<Row>> {
    let start = Instant::now();
    let (reader, writer) = io::pipe()?;
    let mut child = cargo("test --workspace --no-fail-fast")
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot run cargo")?;
    let mut tally = Tally::default();
    for line in BufReader::new(reader).split(b'\n') {
        let line = line?;
        io::stdout().write_all(&[&line[..], b"\n"].concat())?;
        if line.starts_with(b"running ") {
            built();
        }
        tally.read(&String::from_utf8_lossy(&line));
    }
    let Tally { counts: [passed, failed, ignored], rows } = tally;
    let seconds = start.elapsed().as_secs();
    let note = format!("{seconds} s; {passed} passed, {failed} failed, {ignored} ignored");
    Ok([Row::new("tests", child.wait()?.success(), note)].into_iter().chain(rows).collect())
}

/// What the output of the tests says.
#[derive(Default)]
struct Tally {
    /// Passed, failed and ignored.
    counts: [usize; 3],
    /// The suites, and the tests that skipped their work.
    rows: Vec<Row>,
}

impl Tally {
    /// A test's own line may follow the runner's unfinished `test NAME ... `.
    fn read(&mut self, line: &str) {
        let numbers = |text: &str| -> Vec<usize> {
            text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
        };
        if let Some(summary) = line.strip_prefix("test result: ") {
            self.counts.iter_mut().zip(numbers(summary)).for_each(|(sum, count)| *sum += count);
        } else if let Some((_, reason)) = line.split_once("SKIPPED:") {
            let row =
                Row { check: "test".into(), verdict: Verdict::Skipped, note: reason.trim().into() };
            if !self.rows.contains(&row) {
                self.rows.push(row);
            }
        } else if let Some((_, score)) = line.split_once("SUITE: ")
            && let Some((suite, counts)) = score.split_once(' ')
            && let [passed, total] = numbers(counts)[..]
        {
            self.rows.push(Row::of_cases(format!("fixtures/{suite}"), passed, total));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_skips_and_suites_are_read_from_the_output_of_the_tests() {
        let mut tally = Tally::default();
        for line in [
            "test result: ok. 5 passed; 0 failed; 1 ignored; 0 measured; 9 filtered out",
            "test wide ... SKIPPED: this CPU lacks avx512",
            "SKIPPED: this CPU lacks avx512",
            "SUITE: dice 6 7",
            "test result: FAILED. 2 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out",
        ] {
            tally.read(line);
        }
        assert_eq!(tally.counts, [7, 1, 1]);
        let rows: Vec<_> = tally.rows.iter().map(|row| (row.verdict, &*row.note)).collect();
        assert_eq!(
            rows,
            [(Verdict::Skipped, "this CPU lacks avx512"), (Verdict::Failed, "6 of 7 cases")]
        );
    }
}
