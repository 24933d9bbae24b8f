//! The checks that the classroom programs make.

use puzzle_io::{Exercise, read_classroom};

use crate::samples::samples;
use crate::show;

const CELLS: &str = "0 2 0 0\n1 0 0 4\n3 4 0 0\n0 0 4 0\n";

fn load(text: &str) -> String {
    show(&read_classroom(text.as_bytes(), Exercise::Game))
}

#[test]
fn both_programs_open_every_sample() {
    for (name, bytes, expected) in samples("expect") {
        for exercise in [Exercise::Game, Exercise::Solver] {
            assert_eq!(
                show(&read_classroom(&bytes[..], exercise)),
                expected.lines().next().unwrap(),
                "{name}"
            );
        }
    }
}

#[test]
fn any_white_space_separates_the_header_and_the_cells() {
    for header in ["16", "4 4", "# set 3\n\n 16"] {
        for gap in ["\n", " ", "\t", "\n\n"] {
            let text = format!("{header}{gap}{}", CELLS.replace([' ', '\n'], gap));
            assert_eq!(load(&text), ".2..1..434....4.", "{text:?}");
            assert_eq!(crate::read(text.replace("\n\n", "\n")), [".2..1..434....4."], "{text:?}");
        }
    }
}

#[test]
fn rows_and_columns_may_stand_on_two_lines() {
    assert_eq!(load(&format!("4\n4\n{CELLS}")), ".2..1..434....4.");
}

#[test]
fn a_bad_header_is_named_whatever_follows() {
    let cases = [
        ("80", "the number of cells, 80, is not a square"),
        ("-16", "the number of cells, -16, is not a square"),
        (
            "9",
            "9 cells make a 3×3 grid, and the dimension 3 is not a square; a 9×9 file starts with 81",
        ),
        ("36", "36 cells make a 6×6 grid, and the dimension 6 is not a square"),
        ("0", "0 cells make a 0×0 grid"),
        ("1296", "the limit is a 25×25 grid"),
        ("4000000000", "the limit is a 25×25 grid"),
        ("4000000000 4000000000", "the limit is a 25×25 grid"),
        ("99999999999999999999999", "the limit is a 25×25 grid"),
        ("9 8", "9 rows and 8 columns"),
        ("5 5", "5 rows and columns"),
    ];
    for (header, cause) in cases {
        for cells in ["", CELLS, "0\n1\n0\n"] {
            let error = load(&format!("{header}\n{cells}"));
            assert!(
                error.starts_with("1: ") && error.contains(cause),
                "{header} {cells:?}: {error}"
            );
        }
    }
}

#[test]
fn a_bad_cell_is_named_with_its_line() {
    let cases = [
        ("3 4 0", "5: the header promises 16 cells, but 15 follow"),
        ("3 4 0 0 0", "5: the header promises 16 cells, but 17 follow"),
        ("3 four 0 0", "4: r3c2 holds 'four', where a number belongs"),
        ("3 x 0 0", "4: r3c2 holds 'x', where a number belongs"),
        ("3 1.5 0 0", "4: r3c2 holds '1.5', where a number belongs"),
        ("three four no no", "4: r3c1 holds 'three', where a number belongs"),
        ("3 5 0 0", "4: r3c2 holds 5, but a 4×4 grid takes 1 to 4, or 0 for empty"),
        ("3 -1 0 0", "4: r3c2 holds -1, but a 4×4 grid takes 1 to 4, or 0 for empty"),
    ];
    for (row, error) in cases {
        for header in ["16", "4 4"] {
            assert_eq!(load(&format!("{header}\n{}", CELLS.replace("3 4 0 0", row))), error);
        }
    }
    assert_eq!(load("16\n"), "1: the header promises 16 cells, but 0 follow");
    assert_eq!(
        load(&format!("16\n{CELLS}\n\n3\n")),
        "8: the header promises 16 cells, but 17 follow"
    );
    assert_eq!(load(""), "0: the file is empty");
}
