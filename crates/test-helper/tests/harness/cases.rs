use std::fs;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use test_helper::{Case, Ending, Limits, Outcome};

fn suite(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn shell(script: &str, limits: Limits) -> Outcome {
    test_helper::run(Command::new("sh").args(["-c", script]), b"", limits).unwrap()
}

#[test]
fn a_case_runs_among_its_files_with_its_input() {
    let keys = r#"
        args = ["-c", "cat a.txt deep/b.txt -; echo $WORD >&2; echo made > c.txt; exit 4"]
        exit = 4
        files."a.txt" = "a "
        copy."deep/b.txt" = "source.txt"
        env.WORD = "word"
        show = ["c.txt", "absent.txt"]
    "#;
    let folder = suite(&[("x.toml", keys), ("x.in", "in"), ("x.out", "?"), ("source.txt", "b ")]);
    let [case] = &Case::load_suite(&folder).unwrap()[..] else { panic!("one case") };
    let outcome = case.run("/bin/sh", Limits::default()).unwrap();
    assert_eq!(outcome.ending, Ending::Exit(case.expected_exit()));
    assert_eq!(
        outcome.snapshot(),
        "<stdout>\na b in</stdout>\n<stderr>\nword\n</stderr>\n<c.txt>\nmade\n</c.txt>"
    );
    assert_eq!(case.expected_stdout().unwrap(), b"?");
}

#[test]
fn a_damaged_suite_names_the_file_and_the_fault() {
    let faults: [(&[(&str, &str)], &str); 5] = [
        (&[], "no cases"),
        (&[("x.toml", "\nargz = []")], "x.toml: TOML parse error at line 2"),
        (&[("x.toml", "version = 2")], "x.toml: version 2"),
        (&[("x.toml", "files.'../up' = ''")], "inside the scratch folder"),
        (&[("x.toml", "stdin = ''"), ("x.in", "")], "stdin is given"),
    ];
    for (files, fault) in faults {
        let error = Case::load_suite(suite(files)).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn endless_output_is_stopped_at_the_cap() {
    for script in ["yes", "yes >&2"] {
        let outcome = shell(script, Limits::new(Duration::from_secs(60), 1000));
        assert_eq!(outcome.ending, Ending::TooMuchOutput);
        assert_eq!(outcome.stdout.len() + outcome.stderr.len(), 1000);
    }
}

#[test]
fn a_hang_is_stopped_at_the_time_limit() {
    let outcome = shell("sleep 600; echo late", Limits::new(Duration::from_millis(50), 1000));
    assert_eq!((outcome.ending, outcome.stdout), (Ending::TimedOut, Vec::new()));
}

#[test]
fn a_process_left_in_the_background_is_ended() {
    let outcome = shell("(sleep 3; echo late) & echo early", Limits::default());
    assert_eq!((outcome.ending, &outcome.stdout[..]), (Ending::Exit(0), &b"early\n"[..]));
}

#[test]
fn a_crash_is_told_from_an_exit() {
    assert!(matches!(shell("kill -KILL $$", Limits::default()).ending, Ending::Crash(_)));
}
