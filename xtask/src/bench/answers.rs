//! Checks every answer of every run.
//!
//! A solution is checked against the rules. A verdict (none, one or several solutions) is checked
//! against the other solvers, and the reference solver settles a dispute: on a hard set it would
//! take minutes to give all the verdicts itself.

use anyhow::{Context, Result, bail, ensure};
use reference_solver::{count, is_solution, parse};

/// The words for 0, 1, and 2 or more solutions.
const VERDICTS: [&str; 3] = ["no solution", "one solution", "several solutions"];

pub struct Judge<'a> {
    puzzles: &'a [String],
    /// Who answered first, and the number of solutions of each puzzle by their word, up to 2.
    first: Option<(String, Vec<u64>)>,
    /// Outputs for one copy of the set that have passed, so that a repeat costs one comparison.
    passed: Vec<Vec<u8>>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzles: &'a [String]) -> Self {
        Self { puzzles, first: None, passed: Vec::new() }
    }

    /// Checks what `solver` printed for `copies` copies of the set.
    pub fn check(&mut self, solver: &str, mut output: &[u8], copies: usize) -> Result<()> {
        for _ in 0..copies {
            let known = self.passed.iter().find(|passed| output.starts_with(passed));
            let len = known.map(Vec::len).map_or_else(|| self.check_copy(solver, output), Ok)?;
            output = &output[len..];
        }
        ensure!(output.is_empty(), "{solver} printed more lines than there are puzzles");
        Ok(())
    }

    /// Checks the answers to one copy of the set, and returns their length in bytes.
    fn check_copy(&mut self, solver: &str, output: &[u8]) -> Result<usize> {
        let mut lines = output.split_inclusive(|&byte| byte == b'\n');
        let (mut len, mut verdicts) = (0, Vec::new());
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let line = lines.next().with_context(|| format!("{solver} did not answer {puzzle}"))?;
            len += line.len();
            let line = String::from_utf8_lossy(line);
            let Some(verdict) = read_answer(puzzle, &line) else {
                bail!("{solver} gave no solution of {puzzle}, but {:.200}", line.trim_end());
            };
            if let Some((first, theirs)) = &self.first
                && theirs[index] != verdict
            {
                let truth = count(&parse(puzzle), 2);
                let (wrong, said) =
                    if truth == verdict { (&**first, theirs[index]) } else { (solver, verdict) };
                let [said, truth] = [said, truth].map(|verdict| VERDICTS[verdict as usize]);
                bail!("{wrong} found {said}, but {puzzle} has {truth}");
            }
            verdicts.push(verdict);
        }
        self.first.get_or_insert((solver.to_owned(), verdicts));
        self.passed.push(output[..len].to_vec());
        Ok(len)
    }
}

/// The number of solutions that a line claims, up to 2, unless its solution is missing or wrong.
fn read_answer(puzzle: &str, line: &str) -> Option<u64> {
    let (mut solutions, mut grid) = (1, "");
    for word in line.trim_end().split(['\t', ' ', ',', ':']) {
        match word {
            "none" => solutions = 0,
            "multiple" => solutions = 2,
            _ if word.len() == 81 => grid = word,
            _ => solutions = word.parse().map_or(solutions, |count: u64| count.min(2)),
        }
    }
    (solutions == 0 || is_solution(&parse(puzzle), &parse(grid))).then_some(solutions)
}

#[cfg(test)]
mod tests {
    use reference_solver::{line, solutions};

    use super::*;

    const TWO: &str =
        ".3759.824.8243.759495287613859724361761359482243168975974612538318975246526843197";

    /// What the judge says of some outputs for two copies of a puzzle with two solutions. `A` and
    /// `B` stand for them.
    fn judge(outputs: [&str; 2]) -> Result<(), String> {
        let [a, b] = [0, 1].map(|which| line(&solutions(&parse(TWO), 2)[which]));
        let puzzles = [TWO.to_owned()];
        let mut judge = Judge::new(&puzzles);
        ["first", "second"].iter().zip(outputs).try_for_each(|(name, output)| {
            let output = output.replace('A', &a).replace('B', &b);
            judge.check(name, output.as_bytes(), 2).map_err(|e| e.to_string().replace(TWO, "P"))
        })
    }

    const RIGHT: &str = "A\tmultiple\nA\tmultiple\n";

    #[test]
    fn any_solution_with_a_word_or_a_count_passes() {
        assert_eq!(judge([RIGHT, "B 2\r\n7:A\r\n"]), Ok(()));
    }

    #[test]
    fn a_wrong_verdict_is_laid_on_whoever_gave_it() {
        let blame = |outputs| judge(outputs).unwrap_err();
        assert_eq!(
            blame([RIGHT, "A\nA\n"]),
            "second found one solution, but P has several solutions"
        );
        assert_eq!(
            blame(["0\n0\n", RIGHT]),
            "first found no solution, but P has several solutions"
        );
    }

    #[test]
    fn every_copy_needs_exactly_one_valid_answer() {
        let fault = |output: &str| judge([RIGHT, output]).unwrap_err();
        assert_eq!(fault("A\tmultiple\n"), "second did not answer P");
        assert!(fault(&RIGHT.repeat(2)).contains("more lines"));
        assert!(fault(&format!("A 2\n{} 2\n", TWO.replace('.', "1"))).contains("no solution of P"));
        assert!(fault("A 2\n2\n").contains("no solution of P"));
    }
}
