use std::collections::{HashMap, HashSet};

use grid::{Puzzle, Shape};
use reference_solver::Random;

use super::{canonical_form, minlex, minlex_by_pattern, minlex_by_solution};

fn form(values: &[u8]) -> Vec<u8> {
    canonical_form(&Puzzle::from_values(values).unwrap()).values().to_vec()
}

fn minlex_form(values: &[u8]) -> Vec<u8> {
    minlex(&Puzzle::from_values(values).unwrap(), || Ok::<(), ()>(())).unwrap().values().to_vec()
}

fn shape_of(values: &[u8]) -> Shape {
    Shape::from_cell_count(values.len()).unwrap()
}

fn rearranged(values: &[u8], rows: &[usize], columns: &[usize], transposed: bool) -> Vec<u8> {
    let size = rows.len();
    let at = |r: usize, c: usize| values[if transposed { c * size + r } else { r * size + c }];
    rows.iter().flat_map(|&r| columns.iter().map(move |&c| at(r, c))).collect()
}

fn shuffled(values: &[u8], random: &mut Random) -> Vec<u8> {
    let shape = shape_of(values);
    let [rows, columns] = [shape.box_rows(), shape.box_columns()].map(|len| {
        let groups = random.order(shape.size() / len).into_iter();
        Vec::from_iter(groups.flat_map(|g| random.order(len).into_iter().map(move |l| g * len + l)))
    });
    let transposed = shape.box_rows() == shape.box_columns() && random.below(2) == 0;
    let names = random.order(shape.size());
    let rename = |value: u8| if value == 0 { 0 } else { names[usize::from(value) - 1] as u8 + 1 };
    rearranged(values, &rows, &columns, transposed).into_iter().map(rename).collect()
}

/// The least of all the equivalents, found by trying each.
fn least_equivalent(values: &[u8]) -> Vec<u8> {
    least_joint_equivalent(&[values])
}

/// As `least_equivalent`, for grids that are all changed in the same way and read one after another.
fn least_joint_equivalent(grids: &[&[u8]]) -> Vec<u8> {
    let shape = shape_of(grids[0]);
    let [all_rows, all_columns] = [shape.box_rows(), shape.box_columns()].map(|len| {
        (0..shape.size()).fold(vec![vec![]], |orders: Vec<Vec<usize>>, place| {
            let longer = orders.iter().flat_map(|order| {
                let in_group = move |line| place % len == 0 || order[place - 1] / len == line / len;
                let next = (0..shape.size()).filter(move |&l| in_group(l) && !order.contains(&l));
                next.map(|line| [&order[..], &[line]].concat())
            });
            longer.collect()
        })
    });
    let mut least = vec![u8::MAX];
    for transposed in [false, shape.box_rows() == shape.box_columns()] {
        for (rows, columns) in all_rows.iter().flat_map(|r| all_columns.iter().map(move |c| (r, c)))
        {
            let mut seen = vec![0];
            let mut name = |value| {
                seen.iter().position(|&other| other == value).unwrap_or_else(|| {
                    seen.push(value);
                    seen.len() - 1
                })
            };
            let moved = grids.iter().flat_map(|grid| rearranged(grid, rows, columns, transposed));
            least = least.min(moved.map(|value| name(value) as u8).collect());
        }
    }
    least
}

fn assert_equivalents_agree(values: &[u8], random: &mut Random) {
    let expected = form(values);
    assert_eq!(form(&expected), expected, "{values:?}");
    for _ in 0..2 {
        assert_eq!(form(&shuffled(values, random)), expected, "{values:?}");
    }
}

#[test]
fn small_puzzles_share_a_form_exactly_when_brute_force_says_so() {
    let mut random = Random::new(1);
    for (size, puzzles) in [(4, 3000), (6, 100)] {
        let mut forms = HashMap::new();
        for _ in 0..puzzles {
            // Few digits, with clashes, make many symmetries and many near misses.
            let (mut values, digits) = (vec![0; size * size], 1 + random.below(3));
            for _ in 0..random.below(5 * size) {
                values[random.below(size * size)] = 1 + random.below(digits) as u8;
            }
            let (ours, least) = (form(&values), least_equivalent(&values));
            assert_eq!(least_equivalent(&ours), least, "the form is equivalent to {values:?}");
            assert_eq!(form(&least), ours, "{values:?}");
            assert_eq!(minlex_form(&values), least, "{values:?}");
            assert_eq!(*forms.entry(least).or_insert(ours.clone()), ours, "{values:?}");
        }
        assert!(forms.len() < puzzles, "some puzzles are equivalent");
    }
}

/// Both counts are well known, and come from Burnside's lemma.
#[test]
fn there_are_2_different_full_grids_of_size_4_and_49_of_size_6() {
    for (size, different) in [(4, 2), (6, 49)] {
        let mut first_row: Vec<u8> = (1..=size).collect();
        first_row.resize(usize::from(size * size), 0);
        let grids = reference_solver::solutions(&first_row, usize::MAX);
        let sample = grids.iter().step_by(if size == 6 { 5 } else { 1 });
        assert_eq!(sample.map(|grid| form(grid)).collect::<HashSet<_>>().len(), different);
    }
}

#[test]
fn equivalents_share_a_form_at_every_size_and_density() {
    let mut random = Random::new(2);
    for shape in Shape::ALL {
        let cells = shape.cell_count();
        for clues in [0, 1, 2, 5, shape.size(), cells / 5, cells / 3, cells - 1, cells] {
            let values = random.puzzle(shape.size(), clues);
            assert_eq!(form(&values).iter().filter(|&&value| value != 0).count(), clues);
            assert_equivalents_agree(&values, &mut random);
        }
    }
}

#[test]
fn highly_symmetric_grids_are_settled() {
    let mut random = Random::new(3);
    for size in [9, 12, 16, 25] {
        let shape = Shape::from_size(size).unwrap();
        let (h, w) = (shape.box_rows(), shape.box_columns());
        let when = |filled: bool, value: usize| if filled { value } else { 0 };
        let patterns: [&dyn Fn(usize, usize) -> usize; 12] = [
            &|_, _| 1,
            &|r, _| r + 1,
            &|r, c| (r + c) % 2 + 1,
            &|r, c| (r + c) % size + 1,
            &|r, c| (r % h * w + r / h + c) % size + 1,
            &|r, c| (r % h + c / w) % h * w + (r / h + c % w) % w + 1,
            &|r, c| when(r == c, 1),
            &|r, c| when(r == c, r + 1),
            &|r, c| when(c == r % h * w + r / h, 1),
            &|r, c| when(c == r % h * w + r / h, r + 1),
            &|r, c| when(c < 2, (r + c) % 2 + 1),
            &|r, c| when((r * c + r + c) % 3 == 0, (r ^ c) % size + 1),
        ];
        for pattern in patterns {
            let values: Vec<u8> =
                shape.cells().map(|cell| pattern(cell.row(), cell.column()) as u8).collect();
            assert_equivalents_agree(&values, &mut random);
        }
    }
}

/// Every line holds as many givens as any other, all of one digit, so colours alone tell nothing.
#[test]
fn regular_patterns_with_few_symmetries_are_settled() {
    let mut random = Random::new(4);
    for (size, layers) in [9, 16, 25].into_iter().flat_map(|size| [1, 2, 3].map(|n| (size, n))) {
        let (rows, columns) = (random.order(size), random.order(size));
        let mut values = vec![0; size * size];
        for (place, layer) in (0..size).flat_map(|place| (0..layers).map(move |l| (place, l))) {
            values[rows[place] * size + columns[(place + layer) % size]] = 1;
        }
        assert_equivalents_agree(&values, &mut random);
    }
}

#[test]
fn moving_one_clue_to_another_box_changes_the_form() {
    let line = |prefix: &str| reference_solver::parse(&format!("{prefix:.<81}"));
    assert_ne!(form(&line("123")), form(&line("12.3")));
    assert_ne!(form(&line("12.3")), form(&line("1..2..3")));
    assert_eq!(form(&line("12.3")), form(&line("..7...9.4")));
}

#[test]
fn oblong_boxes_do_not_transpose() {
    let line = |prefix: &str| reference_solver::parse(&format!("{prefix:.<36}"));
    assert_ne!(form(&line("12")), form(&line("1.....2")));
}

#[test]
fn the_minlex_form_is_what_brute_force_finds_at_any_density() {
    let mut random = Random::new(5);
    for (size, clues) in (0..=16).map(|n| (4, n)).chain((0..=36).map(|n| (6, n))).chain([(9, 24)]) {
        let values = random.puzzle(size, clues);
        assert_eq!(minlex_form(&values), least_equivalent(&values), "{values:?}");
    }
}

#[test]
fn the_form_by_solution_is_the_least_puzzle_among_those_with_the_least_solution() {
    let mut random = Random::new(6);
    for size in [4, 6].repeat(20) {
        let solution = random.grid(size);
        let givens: Vec<u8> = solution.iter().map(|value| value * random.below(2) as u8).collect();
        let [puzzle, full] = [&givens, &solution].map(|it| Puzzle::from_values(&it[..]).unwrap());
        let ours = minlex_by_solution(&puzzle, &full, || Ok::<(), ()>(())).unwrap();
        assert_eq!(ours.values(), &least_joint_equivalent(&[&solution, &givens])[size * size..]);
    }
}

#[test]
fn the_form_by_pattern_is_the_least_puzzle_among_those_with_the_least_pattern() {
    let (mut random, mut differences) = (Random::new(9), 0);
    for (size, clues) in (0..=16).map(|n| (4, n)).chain((0..=36).map(|n| (6, n))) {
        let values = random.puzzle(size, clues);
        // A value that no clue has keeps the pattern's label apart from those of the digits.
        let pattern: Vec<u8> = values.iter().map(|&value| value.min(1) * 99).collect();
        let least = least_joint_equivalent(&[&pattern, &values]);
        let least: Vec<u8> = least[size * size..].iter().map(|it| it.saturating_sub(1)).collect();
        let ours =
            minlex_by_pattern(&Puzzle::from_values(&values[..]).unwrap(), || Ok::<(), ()>(()));
        assert_eq!(ours.unwrap().values(), least, "{values:?}");
        differences += usize::from(least != minlex_form(&values));
    }
    assert!(differences > 0);
}

#[test]
fn equivalent_puzzles_share_a_minlex_form_that_is_equivalent_to_them_at_every_size() {
    let mut random = Random::new(7);
    for shape in Shape::ALL {
        let cells = shape.cell_count();
        let dense = (shape.size() <= 12).then_some([cells - 1, cells]);
        for clues in [0, 1, 5, cells / 5, cells / 2].into_iter().chain(dense.into_iter().flatten())
        {
            let values = random.puzzle(shape.size(), clues);
            let least = minlex_form(&values);
            assert_eq!(minlex_form(&shuffled(&values, &mut random)), least, "{values:?}");
            assert_eq!(form(&least), form(&values), "{values:?}");
        }
    }
}

#[test]
fn a_minlex_search_ends_when_it_is_told_to() {
    let (grid, mut checks) = (Puzzle::from_values(Random::new(8).grid(25)).unwrap(), 0..3);
    assert_eq!(minlex(&grid, || checks.next().map(drop).ok_or("enough")), Err("enough"));
}
