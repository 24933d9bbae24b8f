"""The steps of a solve, as data."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native, _notebook
from ._grids import Cell, Digits, candidate_array, cell_named, square
from ._pickling import Versioned


class Candidate(NamedTuple):
    """A digit in a cell, whose row and column count from 0."""

    row: int
    column: int
    digit: int


class Link(NamedTuple):
    """A link of a chain. Several candidates at one end act as a group."""

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool


@dataclass(frozen=True)
class Step(Versioned):
    """One deduction, from `Puzzle.hint` or `Puzzle.explain`. It draws itself in a notebook.

    >>> step = Puzzle("12.4.4..2..34.2.").hint()
    >>> step.technique, step.placements
    ('full-house', (Candidate(row=1, column=0, digit=3),))
    >>> step.grid[1].tolist()
    [0, 4, 0, 0]
    """

    technique: str
    """Its name, such as `x-wing`."""
    rating: float | None
    """How hard it is. Some techniques outside the standard ones have no rating."""
    placements: tuple[Candidate, ...]
    """The digits that it places."""
    eliminations: tuple[Candidate, ...]
    """The candidates that it removes, apart from those that a placed digit rules out."""
    pattern: tuple[Candidate, ...] = field(repr=False)
    """The candidates that the argument rests on."""
    areas: tuple[tuple[str, tuple[Cell, ...]], ...] = field(repr=False)
    """The name and the cells of each house or clue that it uses."""
    links: tuple[Link, ...] = field(repr=False)
    """The links of a chain, in order."""
    hints: tuple[str, str] = field(repr=False)
    """Less than `text` says: the technique alone, and then also where to look."""
    text: str = field(repr=False)
    """The whole step in words."""
    _puzzle: str = field(repr=False, compare=False)
    _figure: str = field(repr=False)

    @property
    def grid(self) -> Digits:
        """The digits before the step, with 0 for empty."""
        return square(bytes(json.loads(self._figure)["digits"]))

    @property
    def candidates(self) -> NDArray[np.bool_]:
        """The candidates before the step, as `[row, column, digit - 1]`. A filled cell has none."""
        return candidate_array(json.loads(self._figure)["candidates"])

    def to_dict(self) -> dict[str, Any]:
        """The step and the `grid` before it, in the types of JSON, for a file or a data frame.

        >>> Puzzle("12.4.4..2..34.2.").hint().to_dict()["placements"]
        [{'row': 1, 'column': 0, 'digit': 3}]
        """
        data = {name: _plain(it) for name, it in vars(self).items() if not name.startswith("_")}
        areas = [{"name": name, "cells": cells} for name, cells in data["areas"]]
        return data | {"areas": areas, "grid": self.grid.tolist()}

    def to_svg(self) -> str:
        """A picture of the step, marked on the candidates before it."""
        return _native.draw(_native.Core.of_text(self._puzzle), self._figure)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return _notebook.text(self.text) + _notebook.picture(self.to_svg(), self.hints[1])


class Explanation(tuple[Step, ...]):
    """The steps of a solve, in order. A notebook lists them, and draws each technique once."""

    __slots__ = ()

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self, 1))

    def _repr_html_(self) -> str:
        # A picture for every step would add megabytes to the notebook.
        first = {step.technique: step for step in reversed(self)}
        items = (
            step._repr_html_() if step is first[step.technique] else _notebook.text(step.text)
            for step in self
        )
        return f"<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol>"


def _plain(value: Any) -> Any:
    if isinstance(value, Candidate | Link):
        return {name: _plain(it) for name, it in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _candidates(items: list[dict[str, int]]) -> tuple[Candidate, ...]:
    return tuple(Candidate(it["row"] - 1, it["col"] - 1, it["value"]) for it in items)


def step_of(puzzle: str, step: str, figure: str) -> Step:
    """From the text of its puzzle, and the JSON of the native module."""
    data = json.loads(step)
    name, place, whole = data["texts"]
    return Step(
        technique=data["technique"],
        rating=data["rating"],
        placements=_candidates(data["placements"]),
        eliminations=_candidates(data["eliminations"]),
        pattern=_candidates(data["pattern"]),
        areas=tuple((it["name"], tuple(map(cell_named, it["cells"]))) for it in data["areas"]),
        links=tuple(
            Link(_candidates(it["from"]), _candidates(it["to"]), it["strong"])
            for it in data["links"]
        ),
        hints=(name, place),
        text=whole,
        _puzzle=puzzle,
        _figure=figure,
    )
