//! Each single-digit pattern and colouring in a generated puzzle, and templates against a full list.

use grid::{Cell, Digit, House, Shape};
use reference_solver::Random;

use crate::checks::{assert_listed, listed, puzzle, stalled};
use crate::step::reason::{Impasse, Reason};
use crate::{Candidate, Link, Position, Step, Technique};

const WITH_A_FORK: &str =
    ".6.1....8.....6.7.1.78.........81..67...29.5.24.5......9.......6.....921....7.6..";

#[test]
fn two_strings_are_named_by_their_houses() {
    assert_listed(
        ".....61.2....2.....29....3..4..9...7.5......37.34...5......726...7...4..19......5",
        "Skyscraper. The 6 of row 6 is in r6c5 or r6c2, and that of row 9 is in r9c5 or r9c3. \
         r6c5 and r9c5 share column 5, so they are not both 6. So r6c2 or r9c3 is 6, and a cell \
         that sees both cannot be. Remove 6 from r8c2.",
    );
    assert_listed(
        "..............4.75..259......9....5.....47..1.743..2.9......38.9.8..3.1.2.1.8....",
        "Two-string kite. The 8 of row 3 is in r3c2 or r3c6, and that of column 1 is in r2c1 or \
         r6c1. r3c2 and r2c1 share box 1, so they are not both 8. So r3c6 or r6c1 is 8, and a \
         cell that sees both cannot be. Remove 8 from r6c6.",
    );
    assert_listed(
        "..............4.75..259......9....5.....47..1.743..2.9......38.9.8..3.1.2.1.8....",
        "Turbot fish. The 8 of column 1 is in r6c1 or r2c1, and that of box 5 is in r6c6 or r4c4. \
         r6c1 and r6c6 share row 6, so they are not both 8. So r2c1 or r4c4 is 8, and a cell that \
         sees both cannot be. Remove 8 from r2c4.",
    );
}

#[test]
fn an_empty_rectangle_turns_a_corner_in_a_box() {
    assert_listed(
        "........8.3...6.2..4.75.9..18.....9....9..85.9.......645.8..6....1.....5...13..42",
        "Empty rectangle. In box 4, 7 can only go in column 3 or row 6. The 7 of row 1 is in r1c8 \
         or r1c3. If it is in r1c3, it takes up column 3, so box 4 has its 7 in row 6. Either \
         way, r6c8 sees a cell that is 7. Remove 7 from r6c8.",
    );
}

#[test]
fn dual_patterns_remove_what_both_halves_do() {
    assert_listed(
        "..............4.75..259......9....5.....47..1.743..2.9......38.9.8..3.1.2.1.8....",
        "Dual two-string kite. r4c4 and r6c6 share box 5, so one of them is not 8. If that is \
         r4c4, row 4 and column 4 have their 8 in r4c2 and r2c4. If it is r6c6, row 6 and column \
         6 have it in r6c1 and r3c6. A cell that sees one of each pair cannot be 8. Remove 8 from \
         r2c1 and r3c2.",
    );
    assert_listed(
        "..............4.75..259......9....5.....47..1.743..2.9......38.9.8..3.1.2.1.8....",
        "Dual empty rectangle. In box 2, 8 can only go in row 2 or column 6. The 8 of column 1 is \
         in r6c1 or r2c1. If it is in r2c1, it takes up row 2, so box 2 has its 8 in column 6. \
         Either way, r6c6 sees a cell that is 8. The same box serves a second time. In box 2, 8 \
         can only go in column 4 or row 3. The 8 of row 4 is in r4c2 or r4c4. If it is in r4c4, \
         it takes up column 4, so box 2 has its 8 in row 3. Either way, r3c2 sees a cell that is \
         8. Remove 8 from r3c2 and r6c6.",
    );
}

#[test]
fn templates_place_and_remove_and_take_cells_from_each_other() {
    assert_listed(
        ".......72.1..........6.84.55.....3..9.35....4.67........4..25....17.4.38..5..1...",
        "Template. A template of 1 is a way to put it once in every row, column and box. Without \
         r7c9, it must take r7c8, r3c5 and r1c7, and then has no place in row 5. So every template \
         has r7c9. Place 1 in r7c9.",
    );
    assert_listed(
        ".......3...1...46878..9...1.4...........2.5..5.8..16..6....3.9..2...6......4...8.",
        "Template. A template of 3 is a way to put it once in every row, column and box. With \
         r4c3, it must take r3c4, and then has no place in row 5. So no template has r4c3. Remove \
         3 from r4c3.",
    );
    assert_listed(
        WITH_A_FORK,
        "Template. A template of 5 is a way to put it once in every row, column and box. With \
         r1c1, it must take r4c2, and then has only r9c6 and r9c9 in row 9. With r9c6 too, it must \
         take r3c7, and then has no place in column 9. With r9c9 too, it must take r2c5, and then \
         has no place in column 6. So no template has r1c1, and the same test settles the rest. \
         Remove 5 from r1c1, r2c5, r3c7 and r4c3.",
    );
    assert_listed(
        ".......72.1..........6.84.55.....3..9.35....4.67........4..25....17.4.38..5..1...",
        "Template. A template of a digit is a way to put it once in every row, column and box. A \
         cell that is in all templates of one digit is lost to the others, which fixes in turn \
         r7c9=1. Then some places of 6 are in none of its templates. Remove 6 from r7c9.",
    );
}

#[test]
fn simple_colouring_wraps_and_traps() {
    assert_listed(
        "..4.5.9...8...1..3.5.3......1.2......3...6.5.9......6..21..4.9.6..1....2....6.7..",
        "Simple colouring. Where a row, column or box has just two places for 5, one is 5 and the \
         other is not. Following such pairs gives two groups, one of which is all 5: either r4c6, \
         r6c3 and r8c6, or else r4c1 and r8c3. r4c6 and r8c6 see each other, so it is not the \
         first group. Remove 5 from r4c6, r6c3 and r8c6.",
    );
    assert_listed(
        ".......72.1..........6.84.55.....3..9.35....4.67........4..25....17.4.38..5..1...",
        "Simple colouring. Where a row, column or box has just two places for 1, one is 1 and the \
         other is not. Following such pairs gives two groups, one of which is all 1: either r1c7 \
         and r3c5, or else r3c8 and r5c7. A cell that sees one of each group cannot be 1. Remove \
         1 from r5c5.",
    );
}

#[test]
fn multi_colouring_wraps_and_traps() {
    assert_listed(
        ".....89.......32..75..1........8.12.51.4.......4.7.5............6.1.9....4....786",
        "Multi-colouring. Following the rows, columns and boxes with just two places for 2 shows \
         that either A (r5c3 and r6c4) or B (r6c1) is all 2, and so is either C (r1c5 and r3c3) \
         or D (r3c4). r5c3 sees r3c3 and r6c4 sees r3c4, so A clashes with both C and D. Remove 2 \
         from r5c3 and r6c4.",
    );
    assert_listed(
        ".......3...1...46878..9...1.4...........2.5..5.8..16..6....3.9..2...6......4...8.",
        "Multi-colouring. Following the rows, columns and boxes with just two places for 3 shows \
         that either A (r2c5) or B (r4c5) is all 3, and so is either C (r3c3) or D (r3c4). r2c5 \
         sees r3c4, so B or C is all 3. A cell that sees both groups of such a pair cannot be 3. \
         Remove 3 from r4c3.",
    );
}

#[test]
fn medusa_drops_a_colour_that_clashes_or_empties_a_cell_or_a_house() {
    assert_listed(
        ".....351..3..74..271....3.6.5.2..68....8..1..........35..3.8....4...7.....8.....9",
        "3D Medusa. Following the cells with two candidates and the houses with two places for a \
         digit gives two groups, one of which is all true: A (2 in r1c5, r3c3, r7c5 and r9c6; 9 \
         in r7c3) or B (2 in r3c6 and r7c3; 9 in r3c3, r7c5 and r8c1). A is false, as it has both \
         r1c5=2 and r7c5=2. Remove 2 from r1c5, r3c3, r7c5 and r9c6; 9 from r7c3.",
    );
    assert_listed(
        "....7.....4..8...992...1..42..3..85...3.....2...69..1...5....9..7...853....7.5...",
        "3D Medusa. Following the cells with two candidates and the houses with two places for a \
         digit gives two groups, one of which is all true: A (4 in r5c8; 7 in r5c1 and r6c7) or B \
         (4 in r6c7 and r9c8; 7 in r6c1). A is false, as it leaves r5c6 no digit. Remove 4 from \
         r5c8; 7 from r5c1 and r6c7.",
    );
    assert_listed(
        ".....2.5...1.8..............1...6..775....29..3..7.....28.4576...4.....23..2.1..4",
        "3D Medusa. Following the cells with two candidates and the houses with two places for a \
         digit gives two groups, one of which is all true: A (6 in r8c1; 9 in r1c1 and r8c2) or B \
         (6 in r1c1 and r8c2). A is false, as it leaves 9 no place in column 5. Remove 6 from \
         r8c1; 9 from r1c1 and r8c2.",
    );
}

#[test]
fn medusa_removes_what_both_colours_rule_out() {
    assert_listed(
        ".....9..6..9....1.4.......31543...7..6.....52..7..4.......7....6.2...3...43..6..9",
        "3D Medusa. Following the cells with two candidates and the houses with two places for a \
         digit gives two groups, one of which is all true: A (4 in r2c9 and r8c8) or B (4 in r1c8 \
         and r2c5; 8 in r8c8). A candidate is false if each group has another digit in its cell, \
         or its digit in a cell that it sees. Remove 4 from r8c5.",
    );
}

#[test]
fn patterns_that_are_chains_carry_their_links() {
    let puzzle =
        "..............4.75..259......9....5.....47..1.743..2.9......38.9.8..3.1.2.1.8....";
    let position = stalled(&puzzle.parse().unwrap());
    for technique in ["two-string-kite", "turbot-fish", "empty-rectangle"] {
        let step = &listed(technique, &position)[0];
        let links = step.links();
        assert!(links.iter().map(Link::is_strong).eq([true, false, true]));
        assert!(links.windows(2).all(|pair| pair[0].to() == pair[1].from()));
        for end in links[0].from().iter().chain(links[2].to()) {
            assert!(step.eliminations.iter().all(|c| position.shape().sees(c.cell, end.cell)));
        }
    }
}

/// Every template of a digit, row by row, with the cells that already hold it.
fn templates(position: &Position, digit: Digit) -> Vec<Vec<Cell>> {
    let shape = position.shape();
    let fits = |cell| {
        position.candidates(cell).contains(digit) || position.digits().get(cell) == Some(digit)
    };
    (0..shape.size()).fold(vec![Vec::new()], |starts, row| {
        let longer = starts.iter().flat_map(|start| {
            let cells = (0..shape.size()).map(move |column| Cell::new(row, column));
            let is_free = |&cell: &Cell| fits(cell) && start.iter().all(|&c| !shape.sees(c, cell));
            cells.filter(is_free).map(|cell| [&start[..], &[cell]].concat())
        });
        longer.collect()
    })
}

#[test]
fn templates_settle_the_places_that_a_list_of_all_of_them_settles() {
    let mut random = Random::new(5);
    for shape in [6, 8, 9, 9, 9].map(|size| Shape::from_size(size).unwrap()) {
        let position = Position::new(&puzzle(shape, &mut random)[0]);
        let mut steps = listed("template", &position);
        steps.retain(
            |step| matches!(&step.reason, Reason::Templates { taken, .. } if taken.is_empty()),
        );
        assert!(!steps.is_empty());
        for digit in shape.digits() {
            let all = templates(&position, digit);
            for cell in shape.cells().filter(|&cell| position.candidates(cell).contains(digit)) {
                let candidate = Candidate { cell, digit };
                let uses = all.iter().filter(|template| template.contains(&cell)).count();
                let is_placed = steps.iter().any(|step| step.placements.contains(&candidate));
                let is_removed = steps.iter().any(|step| step.eliminations.contains(&candidate));
                assert_eq!((is_placed, is_removed), (uses == all.len(), uses == 0), "{candidate}");
            }
        }
    }
}

/// Places a digit in each forced cell, which must be the last place of some house.
fn follow(mut position: Position, digit: Digit, forced: &[Cell]) -> Position {
    for &cell in forced {
        let is_last = |house| places(&position, house, digit) == [cell];
        assert!(position.shape().houses_of(cell).into_iter().any(is_last), "{cell}");
        position = suppose(&position, Candidate { cell, digit }, true);
    }
    position
}

fn suppose(position: &Position, candidate: Candidate, is_true: bool) -> Position {
    let step = Step::new(Technique::Trial, Reason::Trial { is_limited: false });
    let mut position = position.clone();
    position.apply(&if is_true { step.placing(candidate) } else { step.removing([candidate]) });
    position
}

/// The cells of a house that hold a digit, or still may.
fn places(position: &Position, house: House, digit: Digit) -> Vec<Cell> {
    let fits = |&cell: &Cell| {
        position.candidates(cell).contains(digit) || position.digits().get(cell) == Some(digit)
    };
    position.shape().cells_of(house).filter(fits).collect()
}

#[test]
fn the_argument_of_a_template_holds_place_by_place() {
    let (mut random, mut forks) = (Random::new(3), 0);
    let sizes = [6, 8, 9].repeat(10).into_iter().map(|size| Shape::from_size(size).unwrap());
    let starts = sizes.map(|shape| Position::new(&puzzle(shape, &mut random)[0]));
    for position in starts.chain([stalled(&WITH_A_FORK.parse().unwrap())]) {
        for step in listed("template", &position) {
            let Reason::Templates { impasse: Some(impasse), .. } = &step.reason else { continue };
            let Impasse { cell, run, cases } = &**impasse;
            let digit = step.pattern[0].digit;
            let start =
                suppose(&position, Candidate { cell: *cell, digit }, step.placements.is_empty());
            let fork = follow(start, digit, &run.forced);
            assert!(cases.iter().map(|case| case.0).eq(places(&fork, run.house, digit)));
            for &(cell, ref run) in cases {
                let end =
                    follow(suppose(&fork, Candidate { cell, digit }, true), digit, &run.forced);
                assert_eq!(places(&end, run.house, digit), []);
            }
            forks += usize::from(!cases.is_empty());
        }
    }
    assert!(forks > 0);
}
