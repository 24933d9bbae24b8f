//! Grids that share their lines with remarks, code and other grids.

use crate::PUZZLE;
use crate::check::{OTHER, check, expand, rows};

const SMALL: &str = "1..4.41.2..3.32.";

/// The rows of a puzzle, each as `write` makes it from its number and its text.
fn each(puzzle: &str, between: &str, write: impl Fn(usize, &str) -> String) -> String {
    let rows = rows(&expand(puzzle), between);
    rows.iter().zip(1..).map(|(row, at)| write(at, row) + "\n").collect()
}

fn side_by_side(puzzles: &[&str], between: &str, gutter: &str) -> String {
    let grids: Vec<Vec<String>> =
        puzzles.iter().map(|puzzle| rows(&expand(puzzle), between)).collect();
    let line = |at: usize| grids.iter().map(|grid| &*grid[at]).collect::<Vec<_>>().join(gutter);
    (0..grids[0].len()).map(|at| line(at) + "\n").collect()
}

#[test]
fn a_row_may_have_words_or_a_label_after_it() {
    let on_third = |between: &str, remark: &str| {
        each("$P", between, |at, row| format!("{row}{}", if at == 3 { remark } else { "" }))
    };
    check(&[
        (&on_third(" ", " I am stuck here"), &["$P"]),
        (&on_third(" ", "   3 is wrong"), &["$P"]),
        (&on_third("", " (is the 8 right?)"), &["$P"]),
        (&on_third(" ", " - hard").replacen(". . 2 8", ". 2 8", 1), &["3: row 3 has 8 cells"]),
        (&each("$P", " ", |at, row| format!("{row}  row {at}")), &["$P"]),
        (&each("$P", " ", |at, row| format!("{row}    {at}")), &["$P"]),
        (
            &each("$P", " ", |at, row| format!("{:8}{row}", if at == 1 { "Puzzle:" } else { "" })),
            &["$P"],
        ),
        (
            &each("$P", ",", |at, row| format!("{row},,{}", if at < 3 { "by Anna" } else { "" })),
            &["$P"],
        ),
        (&each("$P", "", |_, row| format!("- {row}")), &["$P"]),
    ]);
}

#[test]
fn digits_in_the_text_beside_a_grid_are_no_row() {
    let spaced = rows(PUZZLE, " ").join("\n");
    let versions: String = (1..=6).map(|patch| format!("<a>0.1.{patch}0</a>\n")).collect();
    check(&[
        (
            &format!("Row one is . 3 7 . . . . 2 4 I think\n{spaced}\nor 6 . . . 3 . 7 . . maybe"),
            &["$P"],
        ),
        ("Grid 0001\n1004\n0410\n2003\n0320\n1000 points", &[SMALL]),
        ("4.5 stars\n1..4\n.41.\n2..3\n.32.", &[SMALL]),
        (
            &format!(
                "ID: 102030405\n{0}\nid=\"102030405\"\n{0}",
                rows(&expand("$Z"), "").join("\n")
            ),
            &["$P", "$P"],
        ),
        ("Grid 0001\n0410\n2003\n0320", &["2: this grid has 3 rows"]),
        ("Candidates (1, 2, 3, 4) are left\n1,0,0,4\n0,4,1,0\n2,0,0,3\n0,3,2,0", &[SMALL]),
        (&format!("{versions}\n$P"), &["$P"]),
    ]);
}

#[test]
fn rows_are_found_in_the_source_of_programs() {
    let joined =
        |between: &str, rows_between: &str| rows(&expand("$Z"), between).join(rows_between);
    check(&[
        (&format!("grid = np.array([[{}]], dtype=int8)", joined(", ", "],\n  [")), &["$P"]),
        (&format!("int grid[9][9] = {{{{{}}}}};", joined(",", "},{")), &["$P"]),
        (&format!("A = [{}];", joined(" ", ";\n     ")), &["$P"]),
        (&format!("m <- matrix(c({}), nrow=9)", joined(",", ",\n  ")), &["$P"]),
        (
            &format!("grid = \"\"\"037000024\n{}\"\"\"", joined("", "\n")),
            &["1: this grid has 10 rows"],
        ),
        (&format!("A = [{}];", joined(" ", "; ")), &["$P"]),
        (&format!("grid = \"\"\"{}\"\"\"", joined("", "\n")), &["$P"]),
        (&format!("grid = ['{}']", joined("", "',\n  '")), &["$P"]),
        (&each("$Z", ", ", |_, row| format!("  vec![{row}],")), &["$P"]),
        (&each("$Z", ", ", |at, row| format!("  {{{row}}}, /* row {at} */")), &["$P"]),
        (&each("$Z", " ", |at, row| format!("[{at},] {row}")), &["$P"]),
        (&each("$P", " & ", |_, row| format!("{} \\\\ \\hline", row.replace('.', " "))), &["$P"]),
        (
            &format!(
                "<?xml version='1.0'?>\n<grid>\n{}</grid>",
                each("$P", "", |_, row| format!("<row>{row}</row>"))
            ),
            &["$P"],
        ),
        (&format!("{{\"question\": \"Solve:\\n{}\"}}", joined(" ", "\\n")), &["$P"]),
        (&format!("{}\n{}\n{}", &PUZZLE[..27], &PUZZLE[27..54], &PUZZLE[54..]), &["$P"]),
        (
            "g = [[1,0,0],[4,0,4,1,0],[2,0,0,3],[0,3,2,0]] + [[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]",
            &["1: row 1 has 3", SMALL],
        ),
    ]);
}

#[test]
fn a_frame_may_be_drawn_with_any_mark() {
    let boxes = |row: &str, mark: &str| [&row[..5], &row[6..11], &row[12..]].join(mark);
    for mark in ["*", "#", "I", ":"] {
        let grid =
            each("$P", " ", |_, row| format!("{mark} {} {mark}", boxes(row, &format!(" {mark} "))));
        check(&[(&grid, &["$P"])]);
    }
    check(&[
        (&each("$P", " ", |_, row| boxes(row, " + ")), &["$P"]),
        (&each("$Z", " ", |_, row| boxes(row, "-").replace(' ', "")), &["$P"]),
        ("* * * * * *\n* 1 . . 4 *\n* . 4 1 . *\n* 2 . . 3 *\n* . 3 2 . *\n* * * * * *", &[SMALL]),
        ("* 1 2 *\n* 3 4 *\n* 2 1 *\n* 4 3 *", &[".12..34..21..43."]),
    ]);
}

#[test]
fn grids_side_by_side_are_read_from_left_to_right() {
    let other = "..41.1....323...";
    let four = side_by_side(&[SMALL, other], " ", "   ")
        + "\n"
        + &side_by_side(&[other, SMALL], " ", "   ");
    check(&[
        (&side_by_side(&["$P", "$Q"], " ", "    "), &["$P", "$Q"]),
        (&side_by_side(&["$P", "$Q", "$Q", "$P"], " ", "\t"), &["$P", "$Q", "$Q", "$P"]),
        (&side_by_side(&["$P", "$Q"], "", " | "), &["$P", "$Q"]),
        (&side_by_side(&["$P", "$S"], " ", "  ->  "), &["$P"]),
        (&side_by_side(&["$P", "$S"], ",", ",,").replace('.', ""), &["$P"]),
        (
            &side_by_side(&["$P", "$Q"], "", "   ").replacen("...\n", "..\n", 1),
            &["$P", "1: row 1 has 8"],
        ),
        (&side_by_side(&["$P", "$Q"], "", "  ").repeat(200), &["$P", "$Q"].repeat(200)),
        (
            &format!("1...|1...\n{}", "....|....\n".repeat(7)),
            &[&format!("1...1{}", ".".repeat(59))],
        ),
        (&four, &[SMALL, other, other, SMALL]),
        (
            "1 . . 4   . 6 . .\n. 4 1 .   . . 7 .\n2 . . 3   . . . .\n. 3 2 .   8 . . .",
            &["1: this grid has 4 rows, not 8"],
        ),
    ]);
}

#[test]
fn grids_with_spaces_as_blanks_may_touch() {
    let [first, second] =
        [PUZZLE, &OTHER.replacen('.', "9", 1)].map(|puzzle| rows(&puzzle.replace('.', " "), " "));
    check(&[
        (&[&first[..], &second].concat().join("\n"), &["$P", &OTHER.replacen('.', "9", 1)]),
        (&(first.join("\n") + "\n").repeat(200), &["$P"; 200]),
        (&[&first[1..], &second].concat().join("\n"), &["1: these 17 rows"]),
    ]);
}
