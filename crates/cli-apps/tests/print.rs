//! Runs `sudoku print`, and reads its files back with real PDF readers.

use std::process::Command;

use reference_solver::{Random, line, parse, solutions};
use tempfile::TempDir;
use test_helper::have_program;

/// A scratch folder to run commands in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The exit code, stdout and stderr of a command whose words have no spaces.
    fn run(&self, command: &str, stdin: &str) -> (i32, String, String) {
        let (program, args) = command.split_once(' ').unwrap();
        let program = if program == "sudoku" { env!("CARGO_BIN_EXE_sudoku") } else { program };
        let mut command = assert_cmd::Command::from_std(Command::new(program));
        let output =
            command.args(args.split(' ')).current_dir(&self.0).write_stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), stdout, stderr)
    }

    /// The stdout of a command that succeeds with no message.
    fn ok(&self, command: &str, stdin: &str) -> String {
        let (code, stdout, stderr) = self.run(command, stdin);
        assert_eq!((code, &*stderr), (0, ""), "{command}");
        stdout
    }

    /// The caption and the line of each grid in `out.pdf`, and the number of pages.
    fn grids(&self) -> (Vec<(String, String)>, usize) {
        self.ok("qpdf --check out.pdf", "");
        let text = self.ok("pdftotext -raw out.pdf -", "");
        let (mut lines, mut grids) = (text.split(['\n', '\x0c']), Vec::new());
        while let Some(caption) =
            lines.find(|l| l.starts_with("Puzzle ") || l.starts_with("Solution "))
        {
            let size = lines.clone().next().unwrap().split(' ').count();
            let rows: String = lines.by_ref().take(size).collect();
            grids.push((caption.to_owned(), rows.replace(' ', "")));
        }
        (grids, text.matches('\x0c').count())
    }

    fn files(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }
}

/// A desk, if the readers are installed.
fn reading_desk() -> Option<Desk> {
    (have_program("qpdf") && have_program("pdftotext")).then(Desk::new)
}

#[test]
fn thirteen_puzzles_at_four_a_page_take_four_pages_and_have_the_levels_of_rate() {
    let Some(desk) = reading_desk() else { return };
    let mut random = Random::new(1);
    let mut puzzles = Vec::from_iter((0..12).map(|_| line(&random.unique_puzzle(9, 0))));
    puzzles.push(desk.ok("sudoku generate --level extreme --seed 1", "").trim_end().to_owned());
    let input = puzzles.join("\n");
    desk.ok("sudoku print --per-page 4 -o out.pdf", &input);

    let ratings = desk.ok("sudoku rate -", &input);
    let levels = ratings.lines().map(|rating| rating.split('\t').nth(1).unwrap());
    let captions = (1..).zip(levels).map(|(number, level)| format!("Puzzle {number} {level}"));
    assert_eq!(desk.grids(), (captions.zip(puzzles).collect(), 4));
}

#[test]
fn a_book_holds_what_generate_makes_and_then_the_solutions() {
    let Some(desk) = reading_desk() else { return };
    let order = "-n 24 --level hard --symmetry rotational --seed 5";
    desk.ok(&format!("sudoku print {order} --per-page 4 --solutions -o out.pdf"), "");

    let made = desk.ok(&format!("sudoku generate {order}"), "");
    let numbered = || (1..).zip(made.lines());
    let puzzles = numbered().map(|(n, puzzle)| (format!("Puzzle {n} hard"), puzzle.to_owned()));
    let solve = |puzzle| line(&solutions(&parse(puzzle), 1)[0]);
    let solved = numbered().map(|(n, puzzle)| (format!("Solution {n} hard"), solve(puzzle)));
    assert_eq!(desk.grids(), (puzzles.chain(solved).collect(), 6 + 2));
}

#[test]
fn size_alone_makes_a_puzzle_but_with_an_input_it_reads_one() {
    let Some(desk) = reading_desk() else { return };
    desk.ok("sudoku print --size 6 -o out.pdf", "");
    assert_eq!(desk.grids().0[0].1.len(), 36);
    desk.ok("sudoku print --size 4 - -o out.pdf", "12.4.4..2..34.2.");
    assert_eq!(desk.grids().0[0].1, "12.4.4..2..34.2.");
}

#[test]
fn faulty_puzzles_are_printed_as_such_and_reported() {
    let Some(desk) = reading_desk() else { return };
    let print = |input| desk.run("sudoku print --solutions -o out.pdf", input);
    let (code, _, stderr) = print("12..............\n................\n");
    assert_eq!((code, stderr.lines().count()), (0, 1), "{stderr}");
    assert!(stderr.ends_with(":1: more than one solution\n"), "{stderr}");
    let captions = || Vec::from_iter(desk.grids().0.into_iter().map(|(caption, _)| caption));
    assert_eq!(captions(), ["Puzzle 1 several solutions", "Puzzle 2"]);

    let (code, _, stderr) = print("11..............\n12.4.4..2..34.2.\n");
    assert!(code == 1 && stderr.contains(":1: no solution: r1c1 and r1c2"), "{stderr}");
    assert_eq!(captions(), ["Puzzle 1 no solution", "Puzzle 2 easy", "Solution 2 easy"]);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let desk = Desk::new();
    let old = desk.0.path().join("out.pdf");
    std::fs::write(&old, "old").unwrap();
    for (args, cause) in [
        ("-n 1 --title Sudoku数独 -o out.pdf", "--title: the font has no '数' (U+6570)"),
        ("-n 1 -o out.png", "out.png must end in .pdf or .svg"),
        ("-n 1 --per-page 3 -o out.pdf", "1, 2, 4 and 6"),
        ("-n 1 --paper a3 -o out.pdf", "a4, letter and a5"),
        ("-n 1 -o nowhere/out.pdf", "nowhere"),
        ("- --level easy -o out.pdf", "cannot be used with"),
        ("--size 4 --level extreme -o out.pdf", "4×4"),
        ("-o out.pdf", "stdin: the file is empty"),
    ] {
        let (code, _, stderr) = desk.run(&format!("sudoku print {args}"), "");
        assert!(code == 2 && stderr.contains(cause), "{args}: {stderr}");
        assert_eq!((std::fs::read(&old).unwrap(), desk.files()), (b"old".to_vec(), 1), "{args}");
    }
}

#[test]
fn one_svg_holds_every_page_and_is_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    let [one, three] = [1, 3].map(|threads| {
        desk.ok(
            &format!("sudoku print -n 5 --seed 2 --per-page 2 --threads {threads} -o a.SVG"),
            "",
        );
        std::fs::read_to_string(desk.0.path().join("a.SVG")).unwrap()
    });
    assert!(one == three);
    assert_eq!((one.matches("<inkscape:page ").count(), one.matches(">Puzzle ").count()), (3, 5));
    assert_eq!(desk.files(), 1);
}

#[test]
fn cells_too_small_to_write_in_get_a_warning() {
    let (code, _, stderr) =
        Desk::new().run("sudoku print --per-page 6 -o out.pdf", &".".repeat(625));
    assert!(code == 0 && stderr.starts_with("sudoku: cells are only 3.0 mm wide"), "{stderr}");
}
