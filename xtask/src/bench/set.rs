//! The sets of puzzles that a benchmark runs on.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

/// Puzzles that are timed together.
pub struct Set {
    pub name: String,
    /// Canonical 9×9 lines; at least one.
    pub lines: Vec<String>,
}

/// Every `step`th puzzle, after the first `skip`.
#[derive(Clone, Copy)]
pub struct Part {
    skip: usize,
    step: usize,
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(first, step)| (first.parse::<usize>(), step.parse())) {
            Some((Ok(first @ 1..), Ok(step))) if first <= step => {
                Ok(Self { skip: first - 1, step })
            }
            _ => Err("a part is K/N with K from 1 to N, such as 2/10"),
        }
    }
}

/// The sets of `folder` that are named in `wanted`, or all of them if none is.
pub fn load(folder: &Path, wanted: &[String], part: Part) -> Result<Vec<Set>> {
    let read = |name: &String| -> Result<Set> {
        let file = folder.join(format!("{name}.txt"));
        let lines =
            std::fs::read_to_string(&file).map_err(Into::into).and_then(|t| lines(&t, part));
        Ok(Set { name: name.clone(), lines: lines.with_context(|| file.display().to_string())? })
    };
    if !wanted.is_empty() {
        return wanted.iter().map(read).collect();
    }
    let mut names = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".txt").map(str::to_owned));
    }
    names.sort();
    let usable = |name| read(name).inspect_err(|error| eprintln!("left out {error:#}")).ok();
    let sets: Vec<Set> = names.iter().filter_map(usable).collect();
    ensure!(!sets.is_empty(), "{} has no .txt file of 81-character lines", folder.display());
    Ok(sets)
}

fn lines(text: &str, part: Part) -> Result<Vec<String>> {
    let puzzles = (1..).zip(text.lines().map(str::trim));
    let puzzles = puzzles.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let mut lines = Vec::new();
    for (number, line) in puzzles.skip(part.skip).step_by(part.step) {
        if line.len() != 81 || !line.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
            bail!("line {number} is not the 81 cells of a puzzle");
        }
        lines.push(line.replace('0', "."));
    }
    ensure!(!lines.is_empty(), "it holds no puzzle");
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_counts_puzzles_and_not_comments() {
        let text: String = (1..=5).map(|digit| format!("# note\r\n{digit:0<81}\r\n")).collect();
        let part = lines(&text, "2/3".parse().unwrap()).unwrap();
        assert_eq!(part, [2, 5].map(|digit| format!("{digit:.<81}")));
        assert!(["0/3", "4/3", "3"].iter().all(|part| part.parse::<Part>().is_err()));
    }

    #[test]
    fn a_file_with_anything_else_is_no_set() {
        let error = lines("\n123\n", "1/1".parse().unwrap()).unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not the 81 cells of a puzzle");
    }
}
