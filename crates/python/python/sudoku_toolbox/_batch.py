"""Takes a batch in any form apart for the native module, and gives answers that form again."""

import math
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._collection import Puzzles
from ._grids import TO_SYMBOLS, Digits, core_of
from ._native import Core
from ._puzzle import Puzzle, puzzle_of
from .errors import PuzzleError, PuzzleWarning

Grids: TypeAlias = ArrayLike | Iterable[Puzzle | ArrayLike | None]

_CLASSIC_SIZES = (4, 6, 8, 9, 12, 16, 25)
_ANY_SIZES = (*range(4, 17), 25)
_COLUMNS = (
    ("pandas", "Series"),
    ("pandas", "Index"),
    ("polars", "Series"),
    ("pyarrow", "Array"),
    ("pyarrow", "ChunkedArray"),
)


class Batch:
    """An argument with many grids. `native` is what the native module takes."""

    native: NDArray[np.number[Any]] | tuple[list[Any], Callable[[int], Core | str]]
    shape: tuple[int, ...] | None = None
    """The shape of an array of answers. Without one, each item is answered in its own form."""

    def __init__(self, name: str, grids: Any, *, are_answers: bool = False) -> None:
        """Answers may have the sizes that only variants have, and a player's entries count."""
        self._name, self._source, self._are_answers = name, grids, are_answers
        self._items: list[Any] = []
        self._cores: dict[int, Core] = {}
        """Those of the items that are not plain lines, once the native module has asked."""
        if isinstance(grids, str | bytes | Puzzle):
            raise TypeError(f"{name}: this is one puzzle, not many; put it in a list")
        if isinstance(grids, Puzzles):
            self._take_puzzles(grids)
        elif _is_column(grids):
            self._take_column(grids)
        elif hasattr(grids, "__array__"):
            self._take_array(np.asanyarray(grids))
        elif isinstance(grids, Iterable) and not isinstance(grids, Mapping | Set):
            self._take_items(list(grids))
        else:
            raise TypeError(
                f"{name}: give an array, a list or a column, not {type(grids).__name__}"
            )

    def __len__(self) -> int:
        return self.shape[0] if self.shape else len(self._items)

    def _take_puzzles(self, puzzles: Puzzles) -> None:
        try:
            grids = puzzles.grids
        except PuzzleError:
            return self._take_list(list(puzzles))
        if not any(core.is_variant for core in puzzles._cores.values()):
            return self._take_array(grids)
        self.shape = grids.shape
        return self._take_list(list(puzzles))

    def _take_column(self, column: Any) -> None:
        # The grids of a Polars `Array` lie in one block. A null among them makes that floats.
        if _is_of("polars", "Array", getattr(column, "dtype", None)):
            block = column.to_numpy()
            if block.dtype.kind in "iu":
                return self._take_array(block)
        is_arrow = hasattr(column, "to_pylist")
        return self._take_items(column.to_pylist() if is_arrow else column.to_list())

    def _take_items(self, items: list[Any]) -> None:
        """Lists of numbers that are all alike are an array. Text is told from them at once."""
        if items and all(type(item) in (list, tuple, np.ndarray) for item in items):
            try:
                array = np.array(items)
            except ValueError:
                return self._take_list(items)
            # Nine rows of nine are refused as one puzzle, not taken for nine damaged ones.
            if array.dtype.kind in "iuf" and (self._cells(array.shape) or array.shape == (9, 9)):
                return self._take_array(array)
        present = (item for item in items if not _is_missing(item))
        if _is_number(next(present, None)) and all(map(_is_number, present)):
            raise PuzzleError(
                f"{self._name}: each item is one number, not a grid; "
                "put one puzzle in a list, and read a column of digits as text (dtype=str)"
            )
        return self._take_list(items)

    def _take_list(self, items: list[Any]) -> None:
        self._items = items
        self.native = (items, self._read)

    def _take_array(self, array: NDArray[Any]) -> None:
        if isinstance(array, np.ma.MaskedArray) and np.ma.is_masked(array):
            raise TypeError(f"{self._name}: it has masked cells; if they are empty, use .filled(0)")
        if array.dtype.kind in "OSTU" and array.ndim == 1:
            return self._take_items(array.tolist())
        if array.dtype.kind == "O" and array.ndim > 1:
            self._check_shape(array.shape)
            return self._take_list(array.tolist())
        if array.size == 0 and array.ndim == 1:
            array = np.zeros((0, 81), np.uint8)
        if array.dtype.kind not in "iuf":
            raise TypeError(
                f"{self._name}: cells are whole numbers, not {array.dtype}; "
                "make each empty cell 0, and then use .astype(int)"
            )
        cells = self._check_shape(array.shape)
        dtype = array.dtype.newbyteorder("=")
        if dtype.kind == "f":  # Rust has no half or long floats.
            dtype = np.dtype(np.float32 if dtype.itemsize <= 4 else np.float64)
        plain = np.require(array, dtype, ["C", "ALIGNED", "ENSUREARRAY"])
        self.native = plain.reshape(-1, cells)
        return None

    def _cells(self, shape: tuple[int, ...]) -> int | None:
        """The cells in each grid of an array, if it has the shape of many grids."""
        sizes = _ANY_SIZES if self._are_answers else _CLASSIC_SIZES
        return next((it * it for it in sizes if shape[1:] in [(it * it,), (it, it)]), None)

    def _check_shape(self, shape: tuple[int, ...]) -> int:
        """Takes it as the shape of the answers, and gives the cells in a grid."""
        if cells := self._cells(shape):
            self.shape = shape
            return cells
        advice = "; for one puzzle, use [grid]" if shape in [(81,), (9, 9)] else ""
        if hasattr(self._source, "columns"):
            advice = "; of a table, give the column with the puzzles"
        raise PuzzleError(
            f"{self._name}: the shape is {shape}, not (n, 81) or (n, 9, 9), or the like for "
            f"4, 6, 8, 12, 16 or 25 rows{advice}"
        )

    def _read(self, at: int) -> Core | str:
        """The puzzle of an item, or what is wrong with it."""
        item = self._items[at]
        if _is_missing(item):
            return f"it is missing ({item!r})"
        try:
            is_read = isinstance(item, Puzzle)
            core: Core = item._core if is_read else core_of(item, any_size=self._are_answers)
            core = _answer_in(item, core) if self._are_answers else core
        except (PuzzleError, TypeError) as fault:
            return str(fault)
        for doubt in [] if is_read else core.warnings:
            warnings.warn(f"{self._name}[{at}]: {doubt}", PuzzleWarning, stacklevel=3)
        self._cores[at] = core
        return core

    def cell_counts(self) -> Iterator[tuple[int, int]]:
        """The place and the number of cells of each item of a list, whose sizes may differ."""
        for at in range(len(self._items)):
            yield at, self._cores[at].size ** 2 if at in self._cores else 81

    def restore(self, values: Digits, absent: Iterable[int] = ()) -> Any:
        """Gives a grid for each row the form of that row. In a list, an absent one is `None`."""
        if self.shape:
            return self._as_source(fitted(values, self.shape))
        answers: list[Any] = _native.lines(np.ascontiguousarray(values))
        for at, core in self._cores.items():
            answers[at] = _like(self._items[at], core, values[at, : core.size**2].tobytes())
        for at in absent:
            answers[at] = None
        return self._as_source(answers)

    def _as_source(self, answers: Digits | list[Any]) -> Any:
        source = self._source
        if _is_of("pandas", "Series", source):
            return type(source)(list(answers), index=source.index, name=source.name)
        if _is_of("polars", "Series", source):
            is_text = _is_of("polars", "String", source.dtype)
            return type(source)(source.name, answers, source.dtype if is_text else None)
        if isinstance(source, np.ndarray) and isinstance(answers, list):
            return np.fromiter(answers, object, len(answers))
        return answers


def fitted(rows: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """Rows of cells in a shape. They are cut or padded only if every item was at fault."""
    cells = math.prod(shape[1:])
    if rows.shape[1] < cells:
        rows = np.pad(rows, [(0, 0), (0, cells - rows.shape[1])], "edge")
    return np.ascontiguousarray(rows[:, :cells]).reshape(shape)


def same_length(first: Batch, second: Batch) -> None:
    """Refuses two batches that cannot be paired."""
    if len(first) != len(second):
        names = first._name, second._name
        raise ValueError(f"there are {len(first)} {names[0]}, but {len(second)} {names[1]}")


def _answer_in(item: Any, core: Core) -> Core:
    """The digits that an item, which was read as `core`, offers as an answer."""
    if core.position:
        return core.with_givens(bytes(digit for digit, _ in core.position))
    # The reader passes over a solution that follows its puzzle, which would be marked in its place.
    cells, empty = core.size**2, core.values.count(0)
    if empty and isinstance(item, str) and sum(map(item.count, "123456789")) >= 2 * cells - empty:
        raise PuzzleError(
            "the text also has an unfilled grid or other numbers; give only the answer"
        )
    return core


def _like(item: Any, core: Core, values: bytes) -> Any:
    """Values in the form of an item, which was read as `core`."""
    if isinstance(item, Puzzle):
        return puzzle_of(core.with_givens(values))
    if isinstance(item, str | bytes):
        return values.translate(TO_SYMBOLS).decode()
    if len(item) == len(values):
        return list(values)
    return [list(values[at : at + core.size]) for at in range(0, len(values), core.size)]


def _is_of(library: str, name: str, value: object) -> bool:
    """Whether it is of a class of a library, which is never imported for this."""
    return isinstance(value, getattr(sys.modules.get(library), name, ()))


def _is_column(value: object) -> bool:
    return any(_is_of(library, name, value) for library, name in _COLUMNS)


def _is_missing(item: object) -> bool:
    is_nan = isinstance(item, float) and math.isnan(item)
    is_blank = isinstance(item, str) and not item.strip()
    is_null = item is None or item is getattr(sys.modules.get("pandas"), "NA", None)
    return is_nan or is_blank or is_null


def _is_number(item: object) -> bool:
    return isinstance(item, int | float | np.number)
