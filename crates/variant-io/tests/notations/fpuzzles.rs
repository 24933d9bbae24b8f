//! The JSON of f-puzzles.

use serde_json::{Value, json};
use variant_io::{parse, parse_json};

use crate::{count, names, refuses, warnings};

/// An empty 4×4 grid with further members.
pub fn puzzle(members: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    puzzle.to_string()
}

fn with_first_row(row: Value) -> String {
    let empty = vec![json!({}); 4];
    puzzle(json!({"grid": [row, empty, empty, empty]}))
}

fn warned(members: Value) -> String {
    warnings(&parse(&puzzle(members)).unwrap())
}

#[test]
fn keys_mean_what_the_same_items_of_iss_do() {
    let path = json!([{"lines": [["R1C1", "R2C2", "R2C3"]]}]);
    let cases = [
        (json!({"diagonal+": true, "antiking": false}), ".Diagonal~1"),
        (json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": 4}]}), ".Cage~4~R1C1~R1C2"),
        (json!({"killercage": [{"cells": ["R1C1", "R2C3"], "value": "0"}]}), ".Cage~0~R1C1~R2C3"),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "v"}, {"cells": ["R3C1", "R3C2"]}]}),
            ".V~R1C1~R1C2",
        ),
        (json!({"whispers": path}), ".Whisper~2~R1C1~R2C2~R2C3"),
        (json!({"lockout": path}), ".Lockout~2~R1C1~R2C2~R2C3"),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": path[0]["lines"]}, {"cells": ["R4C4"], "lines": []}]}),
            ".Arrow~R1C1~R2C2~R2C3",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "6"}]}),
            ".LittleKiller~6~R1C3",
        ),
        (
            json!({"sandwichsum": [{"cell": "R2C0", "value": "0"}, {"cell": "R3C0"}]}),
            ".Sandwich~0~R2",
        ),
        (json!({"skyscraper": [{"cell": "R5C2", "value": "3"}]}), ".Skyscraper~C2~~3"),
        (json!({"nonconsecutive": true}), ".AntiConsecutive"),
        (
            json!({"ratio": [{"cells": ["R1C1", "R1C2"]}], "nonconsecutive": true, "negative": ["ratio", "foglight"]}),
            ".BlackDot~R1C1~R1C2.StrictKropki",
        ),
    ];
    for (members, items) in cases {
        assert_eq!(parse(&puzzle(members)), parse(&format!(".Shape~4x4{items}")));
    }
}

#[test]
fn only_a_given_digit_is_a_clue() {
    let row = json!([{"value": 1, "given": true}, {"value": 2}, {"givenPencilMarks": [3, 4]}, {"givenPencilMarks": null, "c": "#FFA0A0"}]);
    let record = parse(&with_first_row(row)).unwrap();
    assert_eq!(record.variant.givens().to_string(), "1...............");
    assert_eq!(record.entries.unwrap().to_string(), ".2..............");
    assert_eq!(record.variant.constraints()[0].to_string(), "candidates 34 at r1c3");
}

#[test]
fn a_cell_may_move_to_another_region_or_to_none() {
    let moved = with_first_row(json!([{"region": 1}, {}, {}, {"region": 0}]));
    assert_eq!(count(&moved), count(".Shape~4x4.NoBoxes.Jigsaw~1010001122332233"));
    let record = parse(&with_first_row(json!([{"region": null}, {}, {}, {}]))).unwrap();
    assert_eq!(warnings(&record), "the region at r1c2 has 3 cells, not 4");
    refuses(&[(&with_first_row(json!([{"region": 1}, {}, {}, {}])), "has 5 cells, not 4")]);
}

#[test]
fn what_is_unknown_or_damaged_is_named_with_its_place() {
    refuses(&[
        (&puzzle(json!({"prime": [{"cell": "R1C1"}], "empty": []})), "not supported: 'prime'"),
        (
            &puzzle(json!({"negative": ["odd"]})),
            "'negative': this puzzle has rules that are not supported: 'odd'",
        ),
        (
            &puzzle(json!({"odd": [{"cell": "R1C1"}, {"cell": "R1C2", "liar": true}]})),
            "item 2 of 'odd': this puzzle has rules that are not supported: 'liar'",
        ),
        (&with_first_row(json!([{}, {"doubled": true}, {}, {}])), "r1c2: this puzzle has rules"),
        (
            &with_first_row(json!([{}, {"value": 5, "given": true}, {}, {}])),
            "r1c2: '5' is not a digit",
        ),
        (
            &puzzle(json!({"renban": [{"lines": [["R1C1", "R1C5"]]}]})),
            "'R1C5' is not a cell of a 4×4 grid",
        ),
        (
            &puzzle(json!({"xsum": [{"cell": "R0C0", "value": "3"}]})),
            "not beside a row or a column",
        ),
        (&puzzle(json!({"antiknight": "perhaps"})), "'antiknight': 'perhaps' is not true or false"),
        (&puzzle(json!({"size": 25})), "4 to 16 rows"),
        (&puzzle(json!({"size": 6})), "'grid' is not 6 rows of 6 cells"),
        (&format!("{{\"grid\":{}", "[".repeat(100_000)), "recursion limit"),
    ]);
}

#[test]
fn a_drawing_gives_a_warning_unless_it_is_the_twin_of_a_constraint() {
    let (lines, tag) = (json!([["R1C1", "R1C2"]]), "Renban");
    assert_eq!(
        warned(json!({"line": [{"lines": lines}]})),
        "a drawing may show a rule that is not applied: a line at 'R1C1'"
    );
    assert!(
        warned(json!({"line": [{"lines": lines, "fromConstraint": tag}]})).contains("a drawing")
    );
    assert_eq!(
        warned(
            json!({"line": [{"lines": lines, "fromConstraint": tag}], "renban": [{"lines": lines}]})
        ),
        ""
    );
    let cage = |value: &str| json!([{"cells": ["R1C1", "R1C2"], "value": value}]);
    assert!(warned(json!({"cage": cage("7")})).contains("a cage at 'R1C1'"));
    assert!(warned(json!({"killercage": cage("<7")})).contains("'<7' of the cage at r1c1"));
    assert_eq!(warned(json!({"cage": cage("FOGLIGHT")})), "");
    assert_eq!(names(&puzzle(json!({"cage": cage("DR7")}))), ["cage DR7 at r1c1"]);
}

#[test]
fn prose_gives_a_warning_unless_it_restates_the_data() {
    let is_warned = |rules: &str| {
        let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
        !warned(json!({"ruleset": rules, "killercage": cage, "antiknight": true})).is_empty()
    };
    assert!(!is_warned(
        "Normal sudoku rules apply. Digits in a cage cannot repeat, and sum to its clue."
    ));
    assert!(!is_warned(
        "Cells a knight's move apart must not contain the same digit.\nThanks for playing!"
    ));
    assert!(is_warned("Cells a king's move apart must not contain the same digit."));
    assert!(is_warned("Digits in a cage multiply to its clue."));
    assert!(is_warned("Digits may repeat in cages."));
    assert!(is_warned("One digit in a cage divided by the other gives its clue."));
    assert!(!is_warned("Figure it out, and leave a comment!"));
    assert!(is_warned("Place 0-8 once in every row."));
}

#[test]
fn a_stated_solution_is_kept_and_checked() {
    let stated =
        |solution: Value| parse(&puzzle(json!({"solution": solution, "diagonal-": true}))).unwrap();
    let wrong = stated(json!([1, 2, 3, 4, 3, 4, 1, 2, "2", "1", 4, 3, 4, 3, 2, 1]));
    assert_eq!(wrong.solution.as_ref().unwrap().to_string(), "1234341221434321");
    assert!(warnings(&wrong).starts_with("the solution in the file breaks the rules"));
    assert_eq!(stated(vec![0; 16].into()).solution, None);
}

#[test]
fn json_that_any_program_might_write_is_left_to_the_plain_readers() {
    assert!(parse_json(&puzzle(json!({"id": 7, "level": "easy", "title": "One"}))).is_none());
    assert!(parse_json(&puzzle(json!({"antiking": true}))).unwrap().is_ok());
    assert!(parse_json(&puzzle(json!({"antiqueen": true}))).unwrap().is_err());
}
