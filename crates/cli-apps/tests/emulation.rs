//! The same `sudoku` binary on older CPUs, under QEMU.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use assert_cmd::Command;
use predicates::str::contains;

const SUDOKU: &str = env!("CARGO_BIN_EXE_sudoku");
const PUZZLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/puzzles/hard.txt");

#[test]
fn an_older_cpu_gets_its_best_engine_and_the_same_answers() {
    if !test_helper::have_program("qemu-x86_64") {
        return;
    }
    let native = Command::new(SUDOKU)
        .args(["solve", PUZZLES])
        .assert()
        .success()
        .get_output()
        .stdout
        .clone();
    for (cpu, lacks, best) in [("Haswell", "avx512", "avx2"), ("qemu64", "avx2", "portable")] {
        let solve = |engine: &str| {
            Command::new("qemu-x86_64")
                .args(["-cpu", cpu, SUDOKU, "solve", "--engine", engine, PUZZLES])
                .assert()
        };
        solve("auto").success().stdout(native.clone());
        solve(lacks).code(2).stdout("").stderr(contains(format!("its fastest is {best}")));
    }
}
