"""Many puzzles in little memory, and `read`."""

from __future__ import annotations

import contextlib
import math
import operator
import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._arguments import whole
from ._grids import Digits
from ._native import Core
from ._pickling import Versioned
from ._puzzle import Puzzle, puzzle_of
from .errors import PuzzleError, PuzzleWarning

_Selection: TypeAlias = slice | list[int] | NDArray[Any]
_Self = TypeVar("_Self", bound="Puzzles")

_READ_BYTES = 1 << 20


class _Stream(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


class Puzzles(Sequence[Puzzle], Versioned):
    """The puzzles from `generate` or `read`: a sequence of `Puzzle`, kept as one array.

    The functions for batches take it at the speed of an array, and heed the rules of its variants.
    A slice, a list of places or a mask selects from it, as from an array, and the `solutions` or
    `lines` of those puzzles come along.
    """

    _COLUMNS: ClassVar[tuple[str, ...]] = ()
    """The attributes that have a row for each puzzle."""

    def __init__(self, values: Digits, ends: NDArray[np.int64], cores: dict[int, Core]) -> None:
        """The givens of each puzzle in a row, where each ends, and those that have more."""
        self._values, self._ends, self._cores = values, ends, cores
        cells = np.diff(ends, prepend=0)
        self._other_size = next(iter(np.flatnonzero(cells != cells[:1])[:1].tolist()), None)
        """The place of the first puzzle that differs in size from those before it."""

    @property
    def grids(self) -> Digits:
        """The givens, with the shape `(n, size, size)` and 0 for empty. It holds no rules.

        Raises:
            PuzzleError: The puzzles differ in size.
        """
        if at := self._other_size:
            raise PuzzleError(
                f"puzzle 0 has {self._ends[0]} cells and puzzle {at} has {len(self._givens(at))}, "
                "so they make no array"
            )
        size = math.isqrt(self._ends[0]) if len(self) else 9
        return self._values.reshape(-1, size, size)

    def __len__(self) -> int:
        return len(self._ends)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self: _Self, index: _Selection) -> _Self: ...
    def __getitem__(self, index: int | _Selection) -> Puzzle | Puzzles:
        if isinstance(index, slice):
            return self._select(np.arange(*index.indices(len(self))))
        if isinstance(index, list) or np.ndim(index) == 1:
            return self._select(np.arange(len(self))[index])
        if not -len(self) <= (number := operator.index(index)) < len(self):
            raise IndexError(f"there is no puzzle {index} among {len(self)}")
        at = number % len(self)
        return puzzle_of(self._cores.get(at) or Core.of_values(self._givens(at)))

    def _givens(self, at: int) -> bytes:
        return self._values[self._ends[at - 1] if at else 0 : self._ends[at]].tobytes()

    def _select(self, places: NDArray[np.int64]) -> Puzzles:
        if self._other_size:
            givens = list(map(self._givens, places))
            values = np.frombuffer(bytearray().join(givens), np.uint8)
            cells = np.array(list(map(len, givens)))
        else:
            values = self.grids[places].reshape(-1)
            cells = np.full(len(places), self._ends[0] if len(self) else 0)
        moves = enumerate(places.tolist() if self._cores else [])
        cores = {new: self._cores[old] for new, old in moves if old in self._cores}
        selected = type(self)(values, np.cumsum(cells, dtype=np.int64), cores)
        for name, value in vars(self).items():
            vars(selected).setdefault(name, value[places] if name in self._COLUMNS else value)
        return selected

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.grids, dtype) if copy else np.asarray(self.grids, dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzles):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self)} puzzle{'' if len(self) == 1 else 's'}>"

    def _state(self) -> dict[str, Any]:
        return vars(self) | {"_cores": {at: it.to_text(None) for at, it in self._cores.items()}}

    def _restore(self, state: dict[str, Any]) -> None:
        cores = {at: Core.of_text(text) for at, text in state["_cores"].items()}
        vars(self).update(state, _cores=cores)


class Loaded(Puzzles):
    """The puzzles of a file, from `read`."""

    lines: NDArray[np.int64]
    """The line on which each puzzle starts, counted from 1."""
    errors: dict[int, str]
    """What is wrong with each damaged puzzle, by its line."""

    _COLUMNS = ("lines",)


def read(
    file: str | os.PathLike[str] | _Stream,
    *,
    size: int | None = None,
    format: str | None = None,
) -> Loaded:
    r"""Reads every puzzle of a file, in any format and encoding that the `sudoku` command reads.

    A damaged puzzle does not spoil the others. It is left out, with an entry in `errors` and one
    `PuzzleWarning` for all of them.

    >>> import io
    >>> puzzles = read(io.StringIO("# Two small ones\n12.4.4..2..34.2.\n..41.1....323...\n"))
    >>> puzzles.grids.shape, puzzles.lines.tolist(), puzzles.errors
    ((2, 4, 4), [2, 3], {})

    Args:
        file: A path, or an open file such as one from `gzip.open`.
        size: The rows in a puzzle, where the content leaves a doubt.
        format: Likewise the format, as `sudoku --from` names it.

    Raises:
        PuzzleError: The file is not text, or has no puzzle at all.
    """
    size = None if size is None else whole("size", size, 1)
    with contextlib.ExitStack() as opened:
        if isinstance(file, str | os.PathLike):
            stream: _Stream = opened.enter_context(Path(file).open("rb"))
        elif hasattr(file, "read"):
            stream = file
        else:
            raise TypeError(f"file: give a path or an open file, not {type(file).__name__}")
        name = getattr(stream, "name", "") or "input"

        def more() -> bytes:
            data = stream.read(_READ_BYTES)
            return data.encode(errors="replace") if isinstance(data, str) else bytes(data)

        try:
            stored, lines, faults = _native.read(more, size, format)
        except PuzzleError as error:
            raise PuzzleError(f"{name}: {_in_our_words(str(error))}") from None

    loaded = Loaded(*stored)
    loaded.lines, loaded.errors = lines, {}
    for line, cause in faults:
        earlier = f"{loaded.errors[line]}\n" if line in loaded.errors else ""
        loaded.errors[line] = earlier + _in_our_words(cause)
    problems = [f"{name}:{line}: {_in_our_words(cause)}" for line, cause in faults]
    if problems and not loaded:
        raise PuzzleError(problems[0])
    warn_of(problems)
    doubts = [f"{name}:{lines[at]}: {it}" for at, core in stored[2].items() for it in core.warnings]
    warn_of(doubts)
    return loaded


def warn_of(problems: list[str]) -> None:
    """Warns the caller's caller of the first problem, and counts the others."""
    if problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        warnings.warn(problems[0] + more, PuzzleWarning, stacklevel=3)


def _in_our_words(cause: str) -> str:
    """The reader names the flags of the command."""
    return cause.replace("--size ", "size=").replace("--from ", "format=")
