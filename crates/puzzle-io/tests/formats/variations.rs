//! Seeded files in every style and size, whole and damaged.

use std::collections::BTreeMap;

use grid::Shape;
use reference_solver::{Random, line};

use crate::styles::{Alphabet, Look, Rows, Style};
use crate::{random_puzzle, read};

/// Files for each style and size in each test. `VARIATIONS` asks for more.
fn rounds() -> usize {
    std::env::var("VARIATIONS").map_or(2, |rounds| rounds.parse().unwrap())
}

const TITLES: &[&str] = &[
    "\nGrid 01\n",
    "\n# 81 cells, 2024\n",
    "\nSudoku 15 (week 3), 9x9\n\n",
    "\n12.\n",
    "\n7\n\n",
    "\n2024-03-14\n",
    "\n--- 3 ---\n\n",
    "\nPuzzle 1234567\n==============\n",
    "\n\n\n",
    "\nNo. 347 - 14.03.2021, 12:30\n",
    "\nEASY 1\n",
];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn look(random: &mut Random, style: Style, shape: Shape) -> Look {
    let alphabet = pick(random, style.alphabets(shape.size()));
    let blank = pick(random, style.blanks());
    // From A to Y, X is a value.
    let blank = if blank == "x" && alphabet == Alphabet::Letters { "." } else { blank };
    Look { style, shape, alphabet, blank }
}

/// A puzzle with no empty row, which at the edge of a spreadsheet would be ambiguous.
fn puzzle(random: &mut Random, shape: Shape) -> Rows {
    let (size, cells) = (shape.size(), shape.cell_count());
    loop {
        let clues = cells * 3 / 10 + 1 + random.below(cells * 3 / 10);
        let rows: Rows = random_puzzle(random, shape, clues).chunks(size).map(Vec::from).collect();
        if rows.iter().all(|row| row.iter().any(|&value| value > 0)) {
            return rows;
        }
    }
}

fn bands(shape: Shape) -> Vec<usize> {
    vec![shape.box_rows(); shape.box_columns()]
}

/// Runs `case` for every style and size, and shows one failure of each style.
fn for_all(seed: u64, mut case: impl FnMut(&mut Random, Look) -> Option<String>) {
    let mut random = Random::new(seed);
    let mut failures = BTreeMap::<String, (usize, String)>::new();
    for (style, &shape) in
        Style::ALL.into_iter().flat_map(|style| Shape::ALL.iter().map(move |shape| (style, shape)))
    {
        for _ in 0..rounds() * if shape.size() > 9 { 1 } else { 3 } {
            let look = look(&mut random, style, shape);
            if let Some(failure) = case(&mut random, look) {
                failures
                    .entry(format!("{style:?}"))
                    .or_insert((0, format!("{look:?}\n{failure}")))
                    .0 += 1;
            }
        }
    }
    let failures: Vec<String> =
        failures.values().map(|(count, first)| format!("{count} like {first}")).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn report(text: &str, found: &[String]) -> String {
    format!("{text}{}", found.join("\n"))
}

#[test]
fn every_style_reads_at_every_size_under_any_title() {
    for_all(1, |random, look| {
        let puzzles: Vec<Rows> =
            (0..=random.below(2)).map(|_| puzzle(random, look.shape)).collect();
        let written = puzzles
            .iter()
            .map(|rows| pick(random, TITLES).to_owned() + &look.write(rows, &bands(look.shape)));
        let text: String = written.collect();
        let found = read(&text);
        (!found.iter().cloned().eq(puzzles.iter().map(|rows| line(&rows.concat()))))
            .then(|| report(&text, &found))
    });
}

#[test]
fn styles_and_sizes_mix_in_one_file() {
    for_all(2, |random, first| {
        let (style, shape) = (pick(random, &Style::ALL), pick(random, Shape::ALL));
        let looks = [first, look(random, style, shape)];
        let puzzles = looks.map(|look| puzzle(random, look.shape));
        let texts = [0, 1].map(|at| looks[at].write(&puzzles[at], &bands(looks[at].shape)));
        let text = texts.join("\n\n");
        let found = read(&text);
        (found != puzzles.map(|rows| line(&rows.concat()))).then(|| report(&text, &found))
    });
}

/// Takes out or adds a cell or a row, or puts in a value that is too large.
fn damage(random: &mut Random, look: Look, rows: &mut Rows, bands: &mut [usize]) {
    let size = look.shape.size();
    let (row, column) = (random.below(size), random.below(size));
    let can_change_rows = !look.style.is_one_line();
    match random.below(5) {
        0 if can_change_rows => {
            rows.remove(row);
            bands[row / look.shape.box_rows()] -= 1;
        }
        1 if can_change_rows => {
            rows.insert(row, rows[row].clone());
            bands[row / look.shape.box_rows()] += 1;
        }
        2 if rows[row][column] == 0 => drop(rows[row].remove(column)),
        3 => rows[row][column] = size as u8 + 1,
        _ => rows[row].insert(column, 1 + random.below(size) as u8),
    }
}

#[test]
fn a_damaged_grid_is_one_error_and_its_neighbours_still_read() {
    for_all(3, |random, look| {
        let mut puzzles = [(); 3].map(|()| puzzle(random, look.shape));
        let mut bands = [(); 3].map(|()| bands(look.shape));
        let damaged = random.below(3);
        damage(random, look, &mut puzzles[damaged], &mut bands[damaged]);
        let has_blank_lines = matches!(look.style, Style::BoxesApart | Style::DoubleSpaced);
        let gap = pick(random, &[if has_blank_lines { "\n\n" } else { "\n" }, "Grid 02\n"]);
        let text = [0, 1, 2].map(|at| look.write(&puzzles[at], &bands[at])).join(gap);
        let found = read(&text);
        let is_right = |at: usize| {
            if at == damaged {
                found[at].contains(": ")
            } else {
                found[at] == line(&puzzles[at].concat())
            }
        };
        (found.len() != 3 || !(0..3).all(is_right)).then(|| report(&text, &found))
    });
}

#[test]
fn grids_that_touch_never_borrow_from_each_other() {
    for_all(4, |random, look| {
        let mut puzzles = [(); 3].map(|()| puzzle(random, look.shape));
        let sound = puzzles.clone().map(|rows| line(&rows.concat()));
        let mut bands = [(); 3].map(|()| bands(look.shape));
        let damaged = random.below(3);
        damage(random, look, &mut puzzles[damaged], &mut bands[damaged]);
        let text = [0, 1, 2].map(|at| look.write(&puzzles[at], &bands[at])).concat();
        let found = read(&text);
        let (errors, puzzles): (Vec<_>, Vec<_>) =
            found.iter().partition(|item| item.contains(": "));
        let is_invented = |puzzle: &&String| !sound.contains(puzzle) || **puzzle == sound[damaged];
        (errors.is_empty() || puzzles.iter().any(is_invented)).then(|| report(&text, &found))
    });
}

#[test]
fn spaces_can_be_the_blanks() {
    for_all(5, |random, look| {
        use Style::*;
        if !matches!(look.style, Compact | Spaced | Barred | Norvig | Framed | Labelled) {
            return None;
        }
        let rows = puzzle(random, look.shape);
        // With so few cells, or with letters alone, such rows cannot be told from other text.
        if look.alphabet == Alphabet::Letters || look.shape.size() == 4 {
            return None;
        }
        let text = Look { blank: " ", ..look }.write(&rows, &bands(look.shape));
        let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
        let found = read(&text);
        (found != [line(&rows.concat())]).then(|| report(&text, &found))
    });
}

#[test]
fn touching_grids_with_spaces_as_blanks_are_read_right_or_refused() {
    for_all(6, |random, look| {
        if !matches!(look.style, Style::Compact | Style::Spaced) || look.shape.size() > 12 {
            return None;
        }
        // So many rows also divide into grids of the other sizes.
        let count = pick(random, &[2, 3, 4, 8, 12, 16]);
        let puzzles: Vec<Rows> = (0..count).map(|_| puzzle(random, look.shape)).collect();
        let write = |rows: &Rows| Look { blank: " ", ..look }.write(rows, &bands(look.shape));
        let text: String = puzzles.iter().map(write).collect();
        let sound: Vec<String> = puzzles.iter().map(|rows| line(&rows.concat())).collect();
        let found = read(&text);
        let is_refused = found.iter().any(|item| item.contains(": "))
            && found.iter().all(|item| item.contains(": ") || sound.contains(item));
        (found != sound && !is_refused).then(|| report(&text, &found))
    });
}
