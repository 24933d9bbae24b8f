"""The rules of a variant, to and from the JSON that saved games hold."""

import json
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arguments import whole
from ._grids import SYMBOLS, Cell, cell_name, cell_named, cells_of, rows_of
from ._native import Core
from ._pickling import Versioned
from .errors import PuzzleError

Cells: TypeAlias = Sequence[Cell | str] | str


@dataclass(frozen=True, repr=False)
class Rule(Versioned):
    """One rule of a variant, for `Puzzle(grid, rules=[...])`.

    Cells are `(row, column)` from 0, or names such as `"r1c1 r1c2"`. A line runs through them in
    order. Each kind takes these arguments:

    - `cage`: `cells`, and the total as `number` if it has one
    - `odd`, `even`, `minimum`, `maximum`, `greater-than`, `extra-region`: `cells`
    - `thermo`, `slow-thermo`, `palindrome`, `between`, `renban`, `region-sum`, `entropic`,
      `nabner`, `double-arrow`, `zipper`: `cells`
    - `whisper`, `modular`, `lockout`, `digital-root-cage`: `cells`, `number`
    - `arrow`: `bulb`, and the shaft as `cells`
    - `dot`: `cells`, and `mark`: `x`, `v`, or `difference` or `ratio` with a `number`
    - `all-marked`: `mark` and `number`, as for a dot
    - `candidates`, `quadruple`: `cells`, `digits`
    - `indexer`: `cells`, and `house`: `row`, `column` or `box`
    - `sum`: `cells`, `weights`, `number`
    - `clone`, `same-values`: `parts`, each of some cells
    - `pairs`, `all-pairs`: `cells`, `name`, and `table`: for each digit, those that may follow it
    - `little-killer`: the first of its `cells`, `number`, and a `heading` such as `down-left`
    - `sandwich`, `x-sum`, `skyscraper`: `number`, `line` from 0, and a `side` such as `top`
    - `diagonal`, `rising-diagonal`, `falling-diagonal`, `anti-knight`, `anti-king`, `windoku`,
      `disjoint-groups`, `non-consecutive`: none, so the name alone will do

    >>> Rule("cage", "r1c1 r1c2", 3)
    Rule('cage', cells=((0, 0), (0, 1)), number=3)
    """

    kind: str
    cells: Cells = ()
    number: int | None = None
    _: KW_ONLY
    bulb: Cells | None = None
    digits: Sequence[int] | None = None
    heading: str | None = None
    house: str | None = None
    line: int | None = None
    mark: str | None = None
    name: str | None = None
    parts: Sequence[Cells] | None = None
    side: str | None = None
    table: Sequence[Sequence[int]] | None = None
    weights: Sequence[int] | None = None

    def __post_init__(self) -> None:
        for name, value in _members(self).items():
            object.__setattr__(self, name, _CODECS.get(name, _TEXT).check(value))

    def __repr__(self) -> str:
        members = (f", {name}={value!r}" for name, value in _stated(self).items())
        return f"Rule({self.kind!r}{''.join(members)})"


def _members(rule: Rule) -> dict[str, Any]:
    return {name: it for name, it in vars(rule).items() if name != "kind" and it is not None}


def _stated(rule: Rule) -> dict[str, Any]:
    return {name: it for name, it in _members(rule).items() if (name, it) != ("cells", ())}


def _cells(cells: Any) -> tuple[Cell, ...]:
    def checked(cell: Any) -> Cell:
        if isinstance(cell, str):
            return cell_named(cell)
        if np.shape(cell) != (2,):
            raise PuzzleError(f"{cell!r} is no cell; give a list of cells, as [(0, 1)] or 'r1c2'")
        return whole("row", cell[0], 0), whole("column", cell[1], 0)

    return tuple(map(checked, cells.split() if isinstance(cells, str) else cells))


class _Codec(NamedTuple):
    """How a member of a rule is made hashable, written as JSON, and read from that."""

    check: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value
    read: Callable[[Any], Any] = lambda value: value

    def many(self) -> "_Codec":
        return _Codec(
            lambda values: tuple(map(self.check, values)),
            lambda values: list(map(self.write, values)),
            lambda values: list(map(self.read, values)),
        )


_TEXT = _Codec(str)
_NUMBER = _Codec(operator.index)
_CELLS = _Codec(_cells, lambda cells: " ".join(map(cell_name, cells)))
_DIGITS = _Codec(
    lambda digits: tuple(whole("digit", digit, 1, 16) for digit in digits),
    lambda digits: "".join(SYMBOLS[digit] for digit in digits),
    lambda symbols: list(map(SYMBOLS.index, symbols)),
)
_CODECS = {
    "bulb": _CELLS,
    "cells": _CELLS,
    "digits": _DIGITS,
    "line": _Codec(lambda it: whole("line", it, 0), lambda it: it + 1, lambda it: it - 1),
    "number": _NUMBER,
    "parts": _CELLS.many(),
    "table": _DIGITS.many(),
    "weights": _NUMBER.many(),
}


def _saved(rule: Rule) -> dict[str, Any]:
    members = _members(rule).items()
    return {"kind": rule.kind} | {key: _CODECS.get(key, _TEXT).write(it) for key, it in members}


def rules_of(core: Core) -> tuple[Rule, ...]:
    """The constraints of a puzzle, in order."""
    return tuple(
        Rule(**{name: _CODECS.get(name, _TEXT).read(value) for name, value in saved.items()})
        for saved in json.loads(core.rules())["constraints"]
    )


def regions_of(core: Core) -> NDArray[np.int8]:
    """The number of each cell's region, or -1."""
    numbers = np.full((core.size, core.size), -1, np.int8)
    for number, cells in enumerate(json.loads(core.rules())["regions"]):
        for cell in _cells(cells):
            numbers[cell] = number
    return numbers


def with_rules(core: Core, rules: Iterable[Rule | str] | Rule | str, regions: Any) -> Core:
    """The puzzle with further rules, and with other regions unless those are `None`."""
    names, built = [], []
    for rule in [rules] if isinstance(rules, Rule | str) else rules:
        if isinstance(rule, str):
            names.append(rule)
        elif not isinstance(rule, Rule):
            raise TypeError(f"rules: each is a Rule or a name, not {rule!r}")
        elif _stated(rule):
            built.append(rule)
        else:
            names.append(rule.kind)
    if not (names or built) and regions is None:
        return core
    added: dict[str, Any] = {"constraints": list(map(_saved, built))}
    if regions is not None:
        added["regions"] = _saved_regions(regions, core.size)
    ruled = core.with_rules(names, json.dumps(added))
    # The reader of saves passes over a member that a kind does not use.
    for given, taken in zip(built, rules_of(ruled)[len(rules_of(core)) :], strict=False):
        for name in _stated(given).keys() - _stated(taken).keys():
            raise PuzzleError(f"{given!r} takes no {name}")
    return ruled


def _saved_regions(regions: Any, size: int) -> list[str]:
    labels = cells_of(regions.split() if isinstance(regions, str) else rows_of(regions))
    if len(labels) != size * size and all(isinstance(label, str) for label in labels):
        labels = list("".join(labels))
    if len(labels) != size * size:
        raise PuzzleError(f"regions: the map has {len(labels)} cells, not {size * size}")
    members: dict[object, list[str]] = {}
    for at, label in enumerate(labels):
        members.setdefault(label, []).append(cell_name(divmod(at, size)))
    members.pop(-1, None)
    for label, cells in members.items():
        if len(cells) > size:
            raise PuzzleError(f"regions: region {label!r} has {len(cells)} cells, not {size}")
    return [" ".join(cells) for cells in members.values()]
