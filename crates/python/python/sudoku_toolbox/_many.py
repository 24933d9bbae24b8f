"""Solving and rating in batches."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import limits
from ._batch import Batch, Grids
from ._pickling import Versioned

_VERDICTS, _LEVELS, _TECHNIQUES = map(np.array, _native.words())
_IS_UNSOLVED = np.isin(_VERDICTS, ["none", "timeout", "invalid"])


@dataclass(frozen=True, eq=False)
class Solved(Versioned):
    """The result of `solve_many`, in the order of its input."""

    solutions: Any
    """In the form of the input: a `uint8` array of its shape, a list or a column.

    A row with no solution is all 0 in an array, and `None` in a list.
    """
    errors: dict[int, str]
    """What is wrong with each `invalid` row, by its place from 0."""
    # To spell out a verdict takes half as long as to solve an easy puzzle, so it is done late.
    _codes: NDArray[np.uint8] = field(repr=False)

    @cached_property
    def verdicts(self) -> NDArray[np.str_]:
        """`unique`, `multiple`, `none`, `timeout` or `invalid`; `solved` with `unique=False`."""
        return _VERDICTS.take(self._codes)


@dataclass(frozen=True, eq=False)
class Rated(Versioned):
    """The result of `rate_many`, in the order of its input. Only a `unique` row has a rating."""

    ratings: NDArray[np.float64]
    """As `Rating.value`, or NaN."""
    levels: NDArray[np.str_]
    """As `Rating.level`, or empty."""
    techniques: NDArray[np.str_]
    """As `Rating.technique`, or empty."""
    verdicts: NDArray[np.str_]
    """`unique`, `multiple`, `none`, `timeout` or `invalid`."""
    errors: dict[int, str]
    """What is wrong with each `invalid` row, by its place from 0."""


def solve_many(
    grids: Grids, *, unique: bool = True, threads: int | None = None, timeout: float | None = None
) -> Solved:
    """Solves many puzzles. One that is damaged or has no solution does not spoil the others.

    >>> result = solve_many(["12.4.4..2..34.2.", "11..............", None])
    >>> result.solutions, result.verdicts.tolist(), result.errors
    (['1234341221434321', None, None], ['unique', 'none', 'invalid'], {2: 'it is missing (None)'})

    Args:
        grids: An array of whole numbers with the shape `(n, 81)` or `(n, 9, 9)` and 0 for empty,
            or the like at another size. Or a list or a column of pandas, Polars or Arrow,
            with anything that `Puzzle` takes. Or the result of `generate` or `read`.
        unique: Prove each solution the only one. A `multiple` row still gets one of its solutions.
        threads: How many threads to use. The result does not depend on it.
        timeout: The most seconds to spend on each puzzle.

    Raises:
        TypeError: An array has bools, characters or masked cells.
        PuzzleError: Its shape is not that of many grids.
    """
    batch = Batch("grids", grids)
    values, numbers, errors = _native.solve_many(batch.native, unique, limits(threads, timeout))
    absent = () if batch.shape else np.flatnonzero(_IS_UNSOLVED[numbers])
    return Solved(batch.restore(values, absent), errors, numbers)


def rate_many(grids: Grids, *, threads: int | None = None, timeout: float | None = None) -> Rated:
    """Rates many puzzles, as `Puzzle.rate` does. It takes what `solve_many` takes.

    >>> result = rate_many(["12.4.4..2..34.2.", "12.............."])
    >>> result.ratings.tolist(), result.levels.tolist(), result.verdicts.tolist()
    ([1.2, nan], ['easy', ''], ['unique', 'multiple'])
    """
    rows, numbers, errors = _native.rate_many(
        Batch("grids", grids).native, limits(threads, timeout)
    )
    tenths, levels, techniques = rows.T
    ratings = np.where(levels > 0, tenths / 10, np.nan)
    return Rated(ratings, _LEVELS[levels], _TECHNIQUES[techniques], _VERDICTS[numbers], errors)
