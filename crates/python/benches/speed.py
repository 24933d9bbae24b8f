"""Times the package against the command, against one call in Rust, and against other solvers.

    cargo build --release --bin sudoku --example one_by_one
    pip install ./crates/python
    python crates/python/benches/speed.py [FILE ...]

A file has one 9x9 puzzle a line. Without one, it makes its own. It fails if `solve_many` on a
uint8 array is below 80% of the command's speed, or one call costs 5 microseconds more than in Rust.
Another solver is timed if it is installed: pip install py-sudoku dokusan rustoku lib-sudoku
"""

import argparse
import importlib
import importlib.metadata
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sudoku_toolbox as st

LEAST_SHARE = 0.8
MOST_OVERHEAD = 5e-6
SECONDS_A_RUN = 0.3
SECONDS_A_PEER = 3.0
MOST_ROWS = 1_000_000
VALUES = bytes.maketrans(b".123456789", bytes(range(10)))


def values(line: str) -> bytes:
    """The cells of a line."""
    return line.encode().translate(VALUES)


def rows(line: str) -> list[list[int]]:
    """A line as nested lists."""
    return [list(values(line)[at : at + 9]) for at in range(0, 81, 9)]


def by_dokusan(solvers: Any, line: str) -> str:
    """Its solver takes a board from another module."""
    boards = importlib.import_module("dokusan.boards")
    board = boards.Sudoku.from_list(rows(line), box_size=boards.BoxSize(3, 3))
    return str(solvers.backtrack(board))


PEERS: dict[str, tuple[str, Callable[[Any, str], Any]]] = {
    "py-sudoku": ("sudoku", lambda it, line: it.Sudoku(3, 3, board=rows(line)).solve().board),
    "dokusan": ("dokusan.solvers", by_dokusan),
    "lib-sudoku": ("lib_sudoku", lambda it, line: list(it.solve(list(values(line))))),
    "rustoku": ("rustoku", lambda it, line: it.solve(line)),
}
"""For each package: its module, and how that solves a line."""


def medians(rounds: int, contenders: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The median seconds of each. They take turns, so that a busy machine slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            start = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(own) for name, own in times.items()}


def write(path: Path, grids: NDArray[np.uint8]) -> list[str]:
    """Writes a line for each grid, and gives the lines."""
    lines = np.column_stack([grids + ord("0"), np.full(len(grids), ord("\n"), np.uint8)])
    path.write_bytes(lines.tobytes().replace(b"0", b"."))
    return path.read_text().split()


def run(*command: object) -> None:
    """Runs a program whose output is thrown away, so that it pays for no disk."""
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)


def verdicts_of(grids: NDArray[np.uint8], threads: int) -> NDArray[np.str_]:
    """The verdicts are made into words only when they are read."""
    return st.solve_many(grids, threads=threads).verdicts


def batches(sample: NDArray[np.uint8], command: Path, rounds: int, file: Path) -> bool:
    """Compares `solve_many` with the command, on as many copies of a sample as fill a run."""
    once = medians(3, {"": partial(st.solve_many, sample, threads=1)})[""]
    grids = np.resize(sample, (min(MOST_ROWS, round(len(sample) * SECONDS_A_RUN / once)), 81))
    forms: dict[str, Any] = {"uint8": grids, "int64": grids.astype(np.int64)}
    forms["float32"] = grids.astype(np.float32)
    forms["strings"] = write(file, grids)
    expected = subprocess.check_output([command, "solve", file], text=True).split()
    if st.solve_many(forms["strings"]).solutions != expected:
        sys.exit("the solutions differ from the command's")
    solutions = np.frombuffer(values("".join(expected)), np.uint8).reshape(-1, 81)
    for name in forms.keys() - {"strings"}:
        if not np.array_equal(st.solve_many(forms[name]).solutions, solutions):
            sys.exit(f"the solutions of the {name} array differ from the command's")
    del expected, solutions

    is_met = True
    for threads in sorted({1, os.cpu_count() or 1}):
        contenders: dict[str, Callable[[], object]] = {
            name: partial(st.solve_many, form, threads=threads) for name, form in forms.items()
        }
        contenders["uint8 and its verdicts"] = partial(verdicts_of, grids, threads)
        contenders["command"] = partial(run, command, "solve", file, "--threads", threads)
        seconds = medians(rounds, contenders)
        shares = {name: seconds["command"] / seconds[name] for name in list(contenders)[:-1]}
        listed = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
        print(f"  threads={threads}: command {len(grids) / seconds['command']:,.0f}/s; {listed}")
        is_met &= shares["uint8"] >= LEAST_SHARE
    scan = medians(rounds, {"": forms["int64"].max})[""] / len(grids)
    print(f"  NumPy takes {scan * 1e9:.0f} ns a puzzle just to find the int64 array's maximum")
    return is_met


def one_call(sample: NDArray[np.uint8], one_by_one: Path, rounds: int, file: Path) -> bool:
    """Compares a call for each puzzle, from text to text, with the same in Rust."""
    first = list(map(st.Puzzle, sample[:200]))
    once = medians(3, {"": lambda: [it.solve() for it in first]})[""] / len(first)
    lines = write(file, np.resize(sample, (round(SECONDS_A_RUN / once), 81)))
    puzzles = list(map(st.Puzzle, lines))

    def solve() -> None:
        for puzzle in puzzles:
            puzzle.solve()

    def from_text() -> None:
        for line in lines:
            str(st.Puzzle(line).solve())

    contenders: dict[str, Callable[[], object]] = {"Rust": partial(run, one_by_one, file)}
    contenders |= {"puzzle.solve()": solve, "str(Puzzle(line).solve())": from_text}
    each = {name: it / len(lines) for name, it in medians(rounds, contenders).items()}
    print("  one call: " + ", ".join(f"{name} {it * 1e6:.1f} us" for name, it in each.items()))
    return each["puzzle.solve()"] - each["Rust"] < MOST_OVERHEAD


def peers(sample: NDArray[np.uint8], file: Path) -> None:
    """Compares a call for each puzzle with each installed solver, on those that it gets through."""
    lines = write(file, sample)
    for package, (module, solve) in PEERS.items():
        try:
            solver = importlib.import_module(module)
        except ImportError:
            print(f"  {package}: not installed")
            continue
        answers, start = [], time.perf_counter()
        for line in lines:
            answers.append(solve(solver, line))
            if (theirs := time.perf_counter() - start) > SECONDS_A_PEER:
                break
        done = lines[: len(answers)]
        if not st.verify(done, answers).correct.all():
            sys.exit(f"{package} gave a wrong answer")
        ours = medians(3, {"": partial(solve_each, done)})[""]
        name, speed = f"{package} {importlib.metadata.version(package)}", len(done) / theirs
        print(f"  {name}: {speed:,.1f}/s on {len(done)} puzzles; ours is {theirs / ours:,.0f}x")


def solve_each(lines: list[str]) -> list[str]:
    """Ours, called as the others are."""
    return [str(st.Puzzle(line).solve()) for line in lines]


def main() -> None:
    """Runs each comparison on each set of puzzles."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    release = Path(__file__).parents[3] / "target/release"
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--command", type=Path, default=release / "sudoku")
    parser.add_argument("--one-by-one", type=Path, default=release / "examples/one_by_one")
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()

    sets: dict[str, st.Puzzles] = {file.name: st.read(file) for file in args.files} or {
        "34 clues": st.generate(5000, clues=34, seed=1),
        "minimal": st.generate(5000, minimal=True, seed=1),
    }
    is_met = True
    with tempfile.TemporaryDirectory() as folder:
        for name, puzzles in sets.items():
            print(name)
            sample, file = puzzles.grids.reshape(-1, 81), Path(folder, "puzzles.txt")
            is_met &= batches(sample, args.command, args.rounds, file)
            is_met &= one_call(sample, args.one_by_one, args.rounds, file)
            peers(sample, file)
    sys.exit(None if is_met else "a target is missed")


if __name__ == "__main__":
    main()
