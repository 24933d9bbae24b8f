//! Runs the commands in the `console` blocks of the README and `docs/`, and compares their output
//! with what the page shows. `docs/testing.md` has the rules.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use test_helper::{Ending, Limits};

/// Programs that a page may use although a machine may lack them.
const OPTIONAL_PROGRAMS: [&str; 7] =
    ["c++", "g++", "parallel", "pdfinfo", "pdftotext", "qpdf", "rsvg-convert"];

/// Makes `cargo run --release [--bin NAME] -- ARGS` run the program that is already built.
const CARGO: &str = r#"cargo() {
    case "$*" in
        "run --release -- "*) shift 3; sudoku "$@" ;;
        "run --release --bin "*) bin=$4; shift 4; [ "$1" != -- ] || shift; "$bin" "$@" ;;
        *) echo "this cargo command cannot run as a test; put it in a sh block" >&2; return 127 ;;
    esac
}"#;

struct Example<'a> {
    line: usize,
    command: String,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (1..).zip(page.lines());
    while let Some((start, fence)) = lines.next() {
        let Some(indent) = fence.strip_suffix("```console").filter(|s| s.trim().is_empty()) else {
            continue;
        };
        let mut block = (&mut lines)
            .map(|(number, line)| (number, line.strip_prefix(indent).unwrap_or(line)))
            .take_while(|(_, line)| line.trim_end() != "```");
        while let Some((line, text)) = block.next() {
            if let Some(command) = text.strip_prefix("$ ") {
                let mut command = command.to_owned();
                while goes_on(&command)
                    && let Some((_, more)) = block.next()
                {
                    command = format!("{command}\n{more}");
                }
                examples.push(Example { line, command, output: Vec::new() });
            } else {
                assert!(line > start + 1, "line {line}: a console block starts with `$ `");
                examples.last_mut().unwrap().output.push(text.trim_end());
            }
        }
    }
    examples
}

/// Whether a command ends in `\` or `|`, or inside a here-document.
fn goes_on(command: &str) -> bool {
    let marker = command.split_once("<<").and_then(|(_, rest)| rest.split_whitespace().next());
    match marker {
        Some(marker) => command.lines().last() != Some(marker.trim_matches(['\'', '"'])),
        None => command.ends_with(['\\', '|']),
    }
}

/// Whether `printed` is `shown`, in which `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        Some((first, rest)) => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

/// Runs the examples of a page in order, in one scratch folder, and describes those that fail.
fn faults(name: &str, page: &str) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    let copy =
        Command::new("cp").arg("-R").arg(root().join("fixtures")).arg(scratch.path()).status();
    assert!(copy.unwrap().success());
    let programs = Path::new(env!("CARGO_BIN_EXE_sudoku")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());

    let (mut faults, mut last_code) = (Vec::new(), 0);
    for Example { line, command, output } in examples(page) {
        let mut needed = command.split_whitespace().filter(|word| OPTIONAL_PROGRAMS.contains(word));
        if !needed.all(test_helper::have_program) {
            // Later examples may need the files that this one makes.
            break;
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{CARGO}\n(exit {last_code})\n{command}")]);
        shell.current_dir(&scratch).env("PATH", &path).env("HOME", scratch.path());
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
            shell.env_remove(folder);
        }
        let outcome = test_helper::run(&mut shell, b"", Limits::default()).unwrap();
        let streams =
            [&outcome.stdout, &outcome.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        let printed: Vec<&str> =
            streams.iter().flat_map(|s| s.lines()).map(str::trim_end).collect();
        last_code = if let Ending::Exit(code) = outcome.ending { code } else { 255 };
        // An error may be shown, but a closing `...` may not hide one.
        let worst = if output.last() == Some(&"...") { 1 } else { 3 };
        if last_code > worst || !matches(&output, &printed) {
            let (shown, printed, ending) = (output.join("\n"), printed.join("\n"), outcome.ending);
            faults.push(format!(
                "{name}:{line}: $ {command}\n--- the page shows:\n{shown}\n\
                 --- it printed, with {ending}:\n{printed:.4000}\n"
            ));
        }
    }
    faults
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

#[test]
fn every_command_in_the_docs_prints_what_its_page_shows() {
    let only = env::var("PAGE").unwrap_or_default();
    let files = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<(String, String)> = files(root().into())
        .chain(files(root().join("docs")))
        .map(|path| (path.strip_prefix(root()).unwrap().display().to_string(), path))
        .filter(|(name, _)| name.ends_with(".md") && name.contains(&only))
        .map(|(name, path)| (name, fs::read_to_string(path).unwrap()))
        .filter(|(_, page)| page.contains("```console"))
        .collect();
    assert!(!pages.is_empty(), "no page with a console block has {only:?} in its name");

    let found: Vec<String> = thread::scope(|scope| {
        let threads = pages.iter().map(|(name, page)| {
            let thread = thread::Builder::new().name(name.clone());
            thread.spawn_scoped(scope, || faults(name, page)).unwrap()
        });
        Vec::from_iter(threads).into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(found.is_empty(), "{} examples fail:\n\n{}", found.len(), found.join("\n"));
}

#[test]
fn a_wrong_example_is_found_and_a_right_one_is_not() {
    let page = "\
```console
$ cat > file <<'END'
one
two
END
$ cat \\
  file; echo three >&2; exit 2
...
two
three
$ echo $?
2
$ cargo run --release --bin board-dice -- --odds
The chance that a roll lands on each cell:
...
$ cat file
one
$ cat absent; exit 2
...
```";
    let found = faults("page", page);
    let places: Vec<_> = found.iter().filter_map(|fault| fault.split(' ').next()).collect();
    assert_eq!(places, ["page:16:", "page:18:"], "{found:?}");
}
