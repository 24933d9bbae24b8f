//! No puzzle is lost or made up without an error.

use grid::Shape;
use puzzle_io::Options;

use crate::check::{OTHER, check, expand, rows};
use crate::{PUZZLE, read, read_with};

const SMALL: &str = "1..4.41.2..3.32.";
const OTHER_SMALL: &str = "..41.1....323...";

#[test]
fn a_line_that_is_cut_short_is_an_error() {
    for (puzzle, shortest) in [(SMALL, 5), (OTHER_SMALL, 5), (PUZZLE, 8)] {
        for blank in [".", "0", "_"] {
            for length in shortest..puzzle.len() {
                let text = [puzzle, &puzzle[..length], puzzle].join("\n").replace('.', blank);
                check(&[(&text, &[puzzle, "2: ", puzzle])]);
            }
        }
    }
    check(&[
        ("1..4.41.2..3.32. easy\n..41.1...3 hard", &[SMALL, "2: this puzzle breaks off after 10"]),
        ("1000000\n$Z\n1..9\n12.\n$Q", &["$P", "$Q"]),
    ]);
}

#[test]
fn every_puzzle_on_a_line_is_read() {
    check(&[
        ("https://example.org/?p=$P and https://example.org/?p=$Q", &["$P", "$Q"]),
        (&format!("https://example.org/?p={SMALL} https://example.org/$Z"), &[SMALL, "$P"]),
        ("[https://example.org/?p=$P](https://example.org/?p=$Z)", &["$P"]),
        (
            &format!("https://example.org/$P https://example.org/{}", &OTHER[1..]),
            &["$P", "1: this puzzle has 80"],
        ),
        ("2x2:a1b3_4c2f 2x2:a2b3_4c1f", &[".1..34...2......", ".2..34...1......"]),
        ("$P easy $Q hard", &["$P", "$Q"]),
        (&format!("$P,$S,{}", expand("$Z").replace(|c| c != '0', "1")), &["$P"]),
        ("$P:1:$S:$Q", &["$P", "$Q"]),
        ("puzzles = ['$P', '$Q']", &["$P", "$Q"]),
        (&format!("{SMALL},1234341221434321,{OTHER_SMALL}"), &[SMALL, OTHER_SMALL]),
        (&format!("$S,{}", &PUZZLE[1..]), &["1: this puzzle has 80 cells"]),
        (r#"{"puzzles": "$P\n$Q"}"#, &["$P", "$Q"]),
    ]);
}

#[test]
fn a_number_in_a_link_is_no_puzzle() {
    check(&[
        ("https://example.org/topic/1234012340123401\n$P", &["$P"]),
        ("https://example.org/?p=$Z&user_id=1020304010203040", &["$P"]),
        ("https://example.org/0000000000000012\n0000000000001234,$P", &["$P"]),
        ("https://example.org/?q=1004041020030320", &[SMALL]),
        ("https://example.org/?puzzle=1104041020030320", &["11.4.41.2..3.32."]),
    ]);
}

#[test]
fn the_end_of_a_sentence_is_no_cell() {
    check(&[
        ("Try $Z.\nOr $Q!\n**$Z**", &["$P", "$Q", "$P"]),
        (&format!("Try {}.", &expand("$Z")[1..]), &["1: this puzzle has 80 cells"]),
    ]);
}

#[test]
fn a_title_does_not_stand_in_for_a_missing_row() {
    let zeros = PUZZLE.replace('.', "0");
    let cases = [
        ("202403150", rows(PUZZLE, "")),
        ("100200300", rows(&zeros, " ")),
        ("---- 1 ----", rows(PUZZLE, " ")),
        ("123456789", rows(&zeros, "")),
    ];
    for (title, rows) in &cases {
        let short = format!("{title}\n{}", rows[1..].join("\n"));
        let found = read(&short);
        assert!(matches!(&found[..], [error] if error.contains("looks like a title")), "{found:?}");
    }
    for (title, rows) in &cases[..3] {
        check(&[(&format!("{title}\n{}", rows.join("\n")), &["$P"])]);
    }
}

#[test]
fn a_row_that_looks_like_a_title_is_a_row_once_the_size_is_given() {
    let text = format!("037000024\n{}", rows(PUZZLE, "")[1..].join("\n"));
    assert!(read(&text)[0].ends_with("--size 9"));
    assert_eq!(read_with(&text, Options::default().shape(Shape::CLASSIC)), [PUZZLE]);
}

#[test]
fn an_item_that_a_list_leaves_out_is_no_blank() {
    let lists: Vec<String> =
        rows(&expand("$Z"), ", ").iter().map(|row| format!("[{row}]")).collect();
    let holed = |between: &str| lists.join(between).replacen("[0", "[", 1);
    check(&[
        (&format!("[{}]", holed(",\n ")), &["1: this JSON is broken: ',' is out of place"]),
        (&format!("grid = [{}]", holed(", ")), &["1: the list has nothing for r1c1"]),
        (&holed("\n"), &["1: the list has nothing for r1c1"]),
    ]);
}

#[test]
fn a_grid_that_is_cut_off_takes_nothing_from_the_next() {
    let table = "| | | | |\n|-|-|-|-|\n|1| | |4|\n| |4|1| |\n|2| | |3|\n| |3|2| |";
    let frame = "+--+--+\n|1.|.4|\n|.4|1.|\n+--+--+\n|2.|.3|\n|.3|2.|\n+--+--+";
    for (grid, kept) in [(table, 4), (table, 5), (frame, 3)] {
        let cut = grid.lines().take(kept).collect::<Vec<_>>().join("\n");
        let found = read(format!("{cut}\n\n{grid}"));
        assert!(
            matches!(&found[..], [error, next] if error.contains("rows, not 4") && next == SMALL),
            "{found:?}"
        );
    }
    check(&[
        ("{\"solution\": [[1, 2,\n{\"puzzle\": \"$Q\"}", &["1: the JSON that starts here", "$Q"]),
        ("a = [\n [0, 3, 7,\n\nb = \"$Q\"", &["2: the JSON that starts here", "$Q"]),
    ]);
}

#[test]
fn a_damaged_puzzle_under_any_json_key_is_an_error() {
    check(&[
        (r#"{"a": "$P", "b": [[1,0,0,4],[0,4,1],[2,0,0,3],[0,3,2,0]]}"#, &["$P", "1: row 2 has 3"]),
        (
            r#"{"a": "$P", "times": [12, 40, 33, 9, 18, 7, 6, 51, 12, 40, 33, 9, 18, 7, 6]}"#,
            &["$P"],
        ),
    ]);
}

#[test]
fn a_dataset_may_name_its_columns_in_other_ways() {
    let names: Vec<String> = (0..81).map(|at| format!("cell_{at}")).collect();
    let (names, cells) = (names.join(","), rows(&expand("$Z"), ",").join(","));
    let reversed = |record: &str| record.rsplit(',').collect::<Vec<_>>().join(",");
    check(&[
        (&format!("current,initial_board\n8{},$P", &PUZZLE[1..]), &["$P"]),
        (&format!("{}\n{}\n{}", reversed(&names), ["-"; 81].join(","), reversed(&cells)), &["$P"]),
        ("id;Sudoku Puzzle\n1;$P\n2;", &["$P", "3: the puzzle column is empty"]),
        (",quizzes,solutions\n0,$Z,$S\n,quizzes,solutions\n0,$Q,", &["$P", "$Q"]),
        (
            &format!("id,{names},level\n7,{cells},\"so, so\"\n8,{},easy", &cells[2..]),
            &["$P", "3: this record has 82 fields"],
        ),
    ]);
}
