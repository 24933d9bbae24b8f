//! Captures what a function prints.
//!
//! Under `cargo test`, `println!` never reaches the process's stdout, and parallel tests share
//! that stdout anyway. So the test is run again, alone, in a child process with streams of its own.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::{env, thread};

/// Set in the child: the folder that holds its input and the results of the earlier captures.
const FOLDER_VARIABLE: &str = "TEST_HELPER_CAPTURE";

/// The child prints these around the function, to part its output from the test runner's.
const START: &str = "\0test-helper: start\0";
const END: &str = "\0test-helper: end\0";

thread_local! {
    /// What this test has captured so far.
    static CAPTURED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Returns exactly what `function` prints to stdout, from any thread or language. Its stdin is
/// empty.
///
/// ```
/// assert_eq!(test_helper::capture(|| println!("{:>3}", 7)), "  7\n");
/// ```
///
/// The function runs in a child process that repeats the test up to this call. So the test must
/// take the same path each time, and it does not see the variables that the function changes:
/// assert on those inside the function. A test may capture several times.
///
/// # Panics
/// If the function panics, exits or prints something that is not UTF-8, or if the call is not made
/// on the test's own thread.
#[track_caller]
pub fn capture(function: impl FnOnce()) -> String {
    capture_with_input("", function)
}

/// As [`capture`], with `input` on the function's stdin.
#[track_caller]
pub fn capture_with_input(input: impl AsRef<[u8]>, function: impl FnOnce()) -> String {
    let printed = match env::var_os(FOLDER_VARIABLE) {
        Some(folder) => replay_or_run(Path::new(&folder), function),
        None => run_in_child(input.as_ref()),
    };
    CAPTURED.with_borrow_mut(|captured| captured.push(printed.clone()));
    printed
}

/// The child's side: an earlier capture gives what it gave the parent, and the new one runs.
fn replay_or_run(folder: &Path, function: impl FnOnce()) -> String {
    let index = CAPTURED.with_borrow(Vec::len);
    if let Ok(printed) = fs::read_to_string(folder.join(index.to_string())) {
        return printed;
    }
    let mark = |marker: &str| {
        let mut stdout = io::stdout();
        stdout.write_all(marker.as_bytes()).and_then(|()| stdout.flush()).expect("stdout is open");
    };
    mark(START);
    function();
    // Exiting flushes C's buffers, whose text then follows the marker.
    mark(END);
    process::exit(0)
}

#[track_caller]
fn run_in_child(input: &[u8]) -> String {
    let output = match repeat_this_test(input) {
        Ok(output) => output,
        Err(error) => panic!("cannot repeat the test in a child process: {error}"),
    };
    let stderr = String::from_utf8_lossy(&output.stderr);
    let Ok(stdout) = String::from_utf8(output.stdout) else {
        panic!("the captured function printed something that is not UTF-8");
    };
    let Some((_, printed)) = stdout.split_once(START) else {
        panic!(
            "the repeated test did not reach this capture; is it on the test's thread?\n{stderr}"
        );
    };
    let Some((printed, flushed_at_exit)) = printed.split_once(END) else {
        panic!("the captured function did not return ({})\n{stderr}", output.status);
    };
    eprint!("{stderr}");
    [printed, flushed_at_exit].concat()
}

fn repeat_this_test(input: &[u8]) -> io::Result<process::Output> {
    let folder = tempfile::tempdir()?;
    let input_path = folder.path().join("input");
    fs::write(&input_path, input)?;
    for (index, printed) in CAPTURED.with_borrow(Vec::clone).iter().enumerate() {
        fs::write(folder.path().join(index.to_string()), printed)?;
    }

    let mut command = Command::new(env::current_exe()?);
    // The test runner names each thread after its test. A doctest is a whole program.
    match thread::current().name() {
        Some("main") => command.args(env::args_os().skip(1)),
        Some(test) => {
            command.args([test, "--exact", "--nocapture", "--include-ignored", "--test-threads=1"])
        }
        None => return Err(io::Error::other("capture must be called on the test's own thread")),
    };
    command.env(FOLDER_VARIABLE, folder.path()).stdin(File::open(input_path)?).output()
}
