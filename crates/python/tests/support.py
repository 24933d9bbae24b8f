"""What the tests compare with: a plain solver, and the `sudoku` command."""

import math
import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).parents[3]

EASY = ".........3.7....6......41.85.3....2...261.43....8....6...2....76....3.....1.4..5."
SMALL = "12.4.4..2..34.2."
CLASHING = "55" + "." * 79
KILLER = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C3~R1C3~R1C4.Arrow~R2C1~R3C2~R4C3.~R1C1_1"


def values(line: str) -> list[int]:
    """The cells of a line."""
    return [0 if symbol == "." else int(symbol, 36) for symbol in line]


def plain_solutions(
    grid: list[int], allows: Callable[[list[int]], bool] = lambda _: True
) -> Iterator[list[int]]:
    """Backtracks on the cell with the fewest candidates. `allows` is a further rule."""
    size = math.isqrt(len(grid))
    high = math.isqrt(size)
    wide = size // high
    houses = [
        [("row", r), ("column", c), ("box", r // high * size + c // wide)]
        for r in range(size)
        for c in range(size)
    ]
    taken = [(house, value) for at, value in enumerate(grid) if value for house in houses[at]]
    if len(set(taken)) < len(taken):
        return

    def search(grid: list[int], used: set[tuple[tuple[str, int], int]]) -> Iterator[list[int]]:
        options = [
            (at, [d for d in range(1, size + 1) if all((it, d) not in used for it in houses[at])])
            for at, value in enumerate(grid)
            if not value
        ]
        if not options:
            yield from filter(allows, [grid])
            return
        at, digits = min(options, key=lambda option: len(option[1]))
        for digit in digits:
            more = {(house, digit) for house in houses[at]}
            yield from search([*grid[:at], digit, *grid[at + 1 :]], used | more)

    yield from search(grid, set(taken))


def solves(solution: list[int], puzzle: list[int]) -> bool:
    """Whether a grid is full, has no clash and keeps the givens."""
    keeps = all(given in (0, value) for given, value in zip(puzzle, solution, strict=True))
    return keeps and 0 not in solution and list(plain_solutions(solution)) == [solution]


def command(*arguments: str, lines: list[str] | None = None) -> list[str]:
    """The lines that `sudoku` prints. The variable SUDOKU names the program."""
    program = os.environ.get("SUDOKU", ROOT / "target/debug/sudoku")
    text = "".join(f"{line}\n" for line in lines or [])
    done = subprocess.run([program, *arguments], input=text, capture_output=True, text=True)
    assert done.returncode <= 1, done.stderr
    return done.stdout.splitlines()
