"""Grids and cells, between Python's forms and the bytes of the native module."""

import math
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._native import Core
from .errors import PuzzleError

Cell: TypeAlias = tuple[int, int]
Digits: TypeAlias = NDArray[np.uint8]

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
"""The character of each value."""

TO_SYMBOLS = SYMBOLS.encode().ljust(256)
"""The same as a table for `bytes.translate`."""


def cell_name(cell: Cell) -> str:
    """As `r1c1`."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def cell_named(name: str) -> Cell:
    """The reverse of `cell_name`."""
    row, _, column = name.lower().removeprefix("r").partition("c")
    if not (row.isdecimal() and column.isdecimal()):
        raise PuzzleError(f"{name!r} is no cell; write one as 'r1c2' or (0, 1)")
    return int(row) - 1, int(column) - 1


def square(values: bytes) -> Digits:
    """A new array with a row for each row of the grid."""
    return np.frombuffer(bytearray(values), np.uint8).reshape(math.isqrt(len(values)), -1)


def candidate_array(sets: Sequence[int]) -> NDArray[np.bool_]:
    """From the bits of each cell, an array that is indexed by row, column and digit - 1."""
    size = math.isqrt(len(sets))
    bits: NDArray[np.int64] = np.array(sets).reshape(size, size, 1) >> np.arange(size)
    return (bits & 1).astype(np.bool_)


def rows_of(grid: Any) -> list[Any]:
    """The items of a list or an array. A masked cell is `None`."""
    items = np.asanyarray(grid).tolist() if hasattr(grid, "__array__") else grid
    if not isinstance(items, Sequence):
        raise TypeError(f"a grid is text, nested lists or an array, not {type(grid).__name__}")
    return list(items)


def cells_of(rows: list[Any]) -> list[Any]:
    """The cells of a grid that is flat or in rows, row by row."""
    if not rows or not (isinstance(rows[0], list | tuple) or np.ndim(rows[0])):
        return rows
    cells = []
    for number, row in enumerate(map(rows_of, rows), 1):
        if len(row) != len(rows):
            raise PuzzleError(f"row {number} has {len(row)} cells, but there are {len(rows)} rows")
        cells += row
    return cells


def core_of(source: Any, *, any_size: bool = False) -> Core:
    """Reads text, nested lists or an array.

    With `any_size`, bare cells may also make a size that only variants have. Otherwise they are
    more likely a damaged puzzle.
    """
    if isinstance(source, str | bytes):
        return _read(source, any_size)
    if isinstance(source, os.PathLike):
        raise TypeError("a grid is text, nested lists or an array; read() takes a file")
    cells = cells_of(rows_of(source))
    if cells and all(isinstance(cell, str) for cell in cells):
        if all(len(cell) <= 1 for cell in cells):
            return _read("".join(cell.strip() or "." for cell in cells), any_size)
        return _read("\n".join(cells), any_size)
    core = Core.of_cells(cells)
    if core.is_variant and not any_size:
        raise PuzzleError(
            f"no classic puzzle has {core.size} rows; a variant needs rules or regions"
        )
    return core


def _read(text: str | bytes, any_size: bool) -> Core:
    try:
        return Core.of_text(text)
    except PuzzleError as fault:
        if not (any_size and isinstance(text, str) and text.isascii()):
            raise
        try:
            return Core.of_line(text)
        except PuzzleError:
            raise fault from None
