"""New puzzles."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Names, limits, listed, seed_or_random, whole
from ._collection import Puzzles
from ._grids import Digits
from .errors import SudokuError

Range: TypeAlias = float | tuple[float | None, float | None] | range | str


class Generated(Puzzles):
    """New puzzles, from `generate`."""

    solutions: Digits
    """The only solution of each, with the shape of `grids`."""
    seed: int
    """The seed that makes them again. A selection keeps that of the whole."""

    _COLUMNS = ("solutions",)

    @property
    def grids(self) -> Digits:
        """The givens, with the shape `(n, size, size)` and 0 for empty. It holds no rules."""
        return self._values.reshape(self.solutions.shape)


class GenerateError(SudokuError):
    """The search gave up before it had made as many puzzles as were asked for."""

    made: Generated
    """The puzzles that it did make."""


def generate(
    n: int = 1,
    *,
    level: Names | None = None,
    rating: Range | None = None,
    technique: str | None = None,
    techniques: Names | None = None,
    clues: Range | None = None,
    pattern: ArrayLike | None = None,
    symmetry: str | None = None,
    minimal: bool = False,
    size: int | None = None,
    variant: Names | None = None,
    seed: int | None = None,
    effort: int = 1,
    threads: int | None = None,
    timeout: float | None = None,
) -> Generated:
    """Makes puzzles with exactly one solution each, no two of them equivalent.

    The options are the flags of `sudoku generate`, and a seed gives the same puzzles as there, on
    any number of threads.

    >>> made = generate(2, clues=(24, 26), symmetry="rotational", seed=7)
    >>> made.grids.shape, made.solutions.shape, [24 <= it.clues <= 26 for it in made]
    ((2, 9, 9), (2, 9, 9), [True, True])
    >>> generate(variant="killer", size=6, seed=7)[0].rules[0].kind
    'cage'

    Args:
        n: How many to make.
        level: `easy`, `medium`, `hard`, `expert` or `extreme`. Several take turns.
        rating: A rating, or the least and the most as a pair. `None` leaves an end open.
        technique: The hardest technique of the explanation, such as `x-wing`.
        techniques: The techniques that must be enough, such as `singles,subsets`.
        clues: A number of clues, or the least and the most as a pair.
        pattern: The places of the clues: a mask as text, or a grid that is not 0 in them.
        symmetry: The symmetry of those places, such as `rotational`.
        minimal: Leave no clue that the puzzle could do without.
        size: The rows: 4, 6, 8, 9, 12, 16 or 25, and for a variant 4 to 16. By default 9.
        variant: A kind such as `killer`, or several to mix.
        seed: From 0 to 2**64 - 1. By default one is drawn, and kept in the result.
        effort: Multiplies the search for each rare puzzle, which is about a minute of one core.
        threads: How many threads to search on.
        timeout: The most seconds to wait for each puzzle.

    Raises:
        ValueError: An option means nothing, or no puzzle can meet them all.
        GenerateError: The effort or the time ran out, or there are no more such puzzles.
    """
    options = {
        "size": None if size is None else str(whole("size", size, 1)),
        "variant": None if variant is None else listed(variant),
        "level": None if level is None else listed(level),
        "rating": _range(rating),
        "technique": technique,
        "techniques": None if techniques is None else listed(techniques),
        "clues": _range(clues),
        "pattern": _mask(pattern),
        "symmetry": symmetry,
        "minimal": bool(minimal),
        "effort": whole("effort", effort, 1, 2**32 - 1),
    }
    n, seed = whole("n", n, 0), seed_or_random(seed)
    stored, rows, solutions, failure = _native.generate(n, options, seed, limits(threads, timeout))
    made = Generated(*stored)
    made.solutions, made.seed = solutions.reshape(-1, rows, rows), seed
    if failure:
        error = GenerateError(f"made {len(made)} of {n}: {failure}")
        error.made = made
        raise error
    return made


def _range(ends: Any) -> str | None:
    if isinstance(ends, range) and ends.step == 1:
        return f"{ends.start}..{ends.stop - 1}"
    if isinstance(ends, tuple | list):
        return "..".join("" if end is None else str(end) for end in ends)
    return None if ends is None else str(ends)


def _mask(pattern: ArrayLike | None) -> str | None:
    if pattern is None or isinstance(pattern, str):
        return pattern
    cells = np.asarray(pattern)
    if cells.dtype.kind not in "biu":
        raise TypeError(f"pattern: give text, or a grid of integers or bools, not {cells.dtype}")
    return "".join("x" if cell else "." for cell in cells.flat)
