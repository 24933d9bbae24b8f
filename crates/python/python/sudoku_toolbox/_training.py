"""Batches for training and testing a model: augmentation, marking, and the search for leaks."""

from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import limits, seed_or_random
from ._batch import Batch, Grids, fitted, same_length
from ._grids import TO_SYMBOLS
from ._pickling import Versioned
from ._puzzle import MinlexBy
from .errors import PuzzleError


@dataclass(frozen=True, eq=False)
class Verified(Versioned):
    """The result of `verify`, in the order of its input."""

    correct: NDArray[np.bool_]
    """Whether each answer solves its puzzle."""
    wrong: NDArray[np.bool_]
    """The wrong cells of each: in the shape of an array of answers, or else `(n, cells)`."""
    errors: dict[int, str]
    """Why a row could not be marked, by its place from 0. All its cells count as wrong."""


@dataclass(frozen=True, eq=False)
class Canonical(Versioned):
    """The result of `canonical`, in the order of its input."""

    puzzles: Any
    """The minlex forms, in the form of the input, as `Solved.solutions`."""
    keys: NDArray[np.bytes_]
    """Each as a line, whatever the input was, for `np.isin`, `np.unique` or a set.

    A row with an error has an empty one, which equals that of any other such row.
    """
    errors: dict[int, str]
    """Why a row has no form, by its place from 0."""


@overload
def shuffle(puzzles: Grids, *, seed: int | None = None, threads: int | None = None) -> Any: ...
@overload
def shuffle(
    puzzles: Grids, solutions: Grids, *, seed: int | None = None, threads: int | None = None
) -> tuple[Any, Any]: ...
def shuffle(
    puzzles: Grids,
    solutions: Grids | None = None,
    *,
    seed: int | None = None,
    threads: int | None = None,
) -> Any:
    """Makes an equivalent of each classic puzzle, and moves its solution in the same way.

    Digits are relabelled; bands, stacks and the lines within them are reordered; and the grid may
    be transposed. Each row gets its own change, and keeps its place in the batch.

    >>> puzzles, solutions = shuffle(["12.4.4..2..34.2."], ["1234341221434321"], seed=1)
    >>> solve_many(puzzles).solutions == solutions != ["1234341221434321"]
    True

    Args:
        puzzles: A batch, as for `solve_many`.
        solutions: A grid for each of them. It need not be full, or right.
        seed: It gives what `sudoku shuffle` does for a file with one puzzle a line. By default
            each call draws its own, also in a forked worker.
        threads: How many threads to use. The result does not depend on it.

    Returns:
        The new puzzles in the form of the input, or a pair of those and the new solutions.

    Raises:
        PuzzleError: A row is damaged or a variant. The message gives its place.
    """
    batch = Batch("puzzles", puzzles)
    others = None if solutions is None else Batch("solutions", solutions)
    if others is not None:
        same_length(batch, others)
    values, _, errors = _native.shuffle_many(
        batch.native,
        None if others is None else others.native,
        seed_or_random(seed),
        limits(threads, None),
    )
    for at, fault in errors.items():
        raise PuzzleError(f"puzzles[{at}]: {fault}")
    first, second = np.hsplit(values, 2)
    return (
        batch.restore(first) if others is None else (batch.restore(first), others.restore(second))
    )


def verify(
    puzzles: Grids, answers: Grids, *, threads: int | None = None, timeout: float | None = None
) -> Verified:
    """Marks an answer to each puzzle, and finds its wrong cells.

    A cell is wrong if it differs from the solution, so an empty one or a number that is no digit is
    wrong too. Of a puzzle with several solutions each is correct, and a wrong answer is compared
    with one that keeps what it can of it.

    >>> result = verify(["12.4.4..2..34.2."] * 2, ["1234341221434321", "1234341221434322"])
    >>> result.correct.tolist(), np.flatnonzero(result.wrong[1]).tolist()
    ([True, False], [15])

    Args:
        puzzles: A batch, as for `solve_many`.
        answers: A grid for each of them, in any of the same forms. A text may have words round
            the grid, but no second grid.
        threads: How many threads to use.
        timeout: The most seconds to spend on each puzzle.
    """
    asked, given = Batch("puzzles", puzzles), Batch("answers", answers, are_answers=True)
    same_length(asked, given)
    marks, _, errors = _native.verify_many(asked.native, given.native, limits(threads, timeout))
    wrong = marks.view(np.bool_)
    correct = np.logical_not(wrong.any(axis=1))
    return Verified(correct, fitted(wrong, given.shape) if given.shape else wrong, errors)


def canonical(
    grids: Grids,
    *,
    by: MinlexBy = "puzzle",
    threads: int | None = None,
    timeout: float | None = None,
) -> Canonical:
    """The minlex form of each puzzle, as `Puzzle.canonical`. It takes what `solve_many` takes.

    Two puzzles share it exactly if one is the other shuffled. So it finds the puzzles of a test set
    that leak from the training set:

    >>> train = generate(100, seed=1).grids
    >>> test = np.concatenate([generate(2, seed=2).grids, shuffle(train[:1])])
    >>> np.isin(canonical(test).keys, canonical(train).keys).tolist()
    [False, False, True]
    """
    batch = Batch("grids", grids)
    values, _, errors = _native.canonical_many(batch.native, by, limits(threads, timeout))
    symbols = np.frombuffer(TO_SYMBOLS, np.uint8)[values]
    for at, cells in batch.cell_counts():
        symbols[at, cells:] = 0
    symbols[list(errors)] = 0
    keys = symbols.view(f"S{values.shape[1]}").reshape(-1)
    return Canonical(batch.restore(values, errors), keys, errors)
