//! Checks short texts. In them, `$P` is a puzzle, `$Z` the same with zeros, `$S` its solution, `$Q`
//! another puzzle and `$G` the rows of `$P`.

use reference_solver::{line, parse, solutions};

use crate::{PUZZLE, read};

pub const OTHER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

pub fn rows(puzzle: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

pub fn expand(text: &str) -> String {
    let solution = line(&solutions(&parse(PUZZLE), 1)[0]);
    let text =
        text.replace("$G", &rows(PUZZLE, "").join("\n")).replace("$Z", &PUZZLE.replace('.', "0"));
    text.replace("$P", PUZZLE).replace("$Q", OTHER).replace("$S", &solution)
}

/// Each expected item is a puzzle, or the start of `LINE: cause`.
#[track_caller]
pub fn check(cases: &[(&str, &[&str])]) {
    let fails = |&(text, expected): &(&str, &[&str])| {
        let found = read(expand(text));
        let is_right = found.len() == expected.len()
            && found
                .iter()
                .zip(expected)
                .all(|(found, expected)| found.starts_with(&expand(expected)));
        (!is_right).then(|| format!("{text}\ngave {found:#?}"))
    };
    let failures: Vec<String> = cases.iter().filter_map(fails).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
