use std::io::{self, Write};
use std::process::Command;

use test_helper::{capture, capture_with_input};

#[test]
fn every_byte_is_kept() {
    assert_eq!(capture(|| print!("\n a \r\n\tb ")), "\n a \r\n\tb ");
}

#[test]
fn what_the_test_prints_around_the_function_is_left_out() {
    print!("before");
    assert_eq!(capture(|| eprint!("stderr")), "");
    print!("after");
}

#[test]
fn threads_and_direct_writes_are_caught() {
    let printed = capture(|| {
        std::thread::spawn(|| print!("thread ")).join().unwrap();
        io::stdout().write_all(b"direct").unwrap();
    });
    assert_eq!(printed, "thread direct");
}

#[test]
fn one_capture_can_feed_the_next() {
    let mut text = String::from("a");
    for _ in 0..3 {
        text = capture_with_input(&text, || {
            print!("{0}-{0}", io::read_to_string(io::stdin()).unwrap());
        });
    }
    assert_eq!(text, "a-a-a-a-a-a-a-a");
}

#[test]
fn large_input_and_output_do_not_block() {
    let input = "0123456789\n".repeat(50_000);
    let echo = || drop(io::copy(&mut io::stdin(), &mut io::stdout()));
    assert!(capture_with_input(&input, echo) == input);
}

#[test]
#[should_panic(expected = "the inner fault")]
fn a_panic_in_the_function_fails_the_test() {
    capture(|| panic!("the inner fault"));
}

#[test]
#[should_panic(expected = "did not return")]
fn an_exit_in_the_function_fails_the_test() {
    capture(|| std::process::exit(0));
}

#[test]
fn it_works_in_each_mode_of_the_test_runner() {
    let modes: [&[&str]; 3] =
        [&["--nocapture"], &["--test-threads=1"], &["--nocapture", "--test-threads=8"]];
    for mode in modes {
        let mut runner = Command::new(std::env::current_exe().unwrap());
        let output = runner.args(["capture::", "--skip", "each_mode"]).args(mode).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("7 passed; 0 failed"), "{mode:?}: {report}");
    }
}
