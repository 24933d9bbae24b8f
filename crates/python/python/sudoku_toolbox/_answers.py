"""The answers to questions about one puzzle."""

from dataclasses import dataclass
from typing import Literal

from ._grids import Cell
from ._pickling import Versioned


@dataclass(frozen=True)
class Check(Versioned):
    """What `Puzzle.check` has found. It is true if there is exactly one solution."""

    verdict: Literal["unique", "multiple", "none"]
    """How many solutions there are."""
    minimal: bool
    """Whether there is one, and every clue is needed for that."""
    cells: tuple[Cell, ...]
    """Where to look: at spare clues, where two solutions differ, or at what contradicts."""
    text: str
    """What is there, in words."""

    def __bool__(self) -> bool:
        return self.verdict == "unique"


@dataclass(frozen=True)
class Rating(Versioned):
    """How hard a puzzle is, by its hardest step."""

    value: float
    """The number, such as 4.2."""
    level: str
    """`easy`, `medium`, `hard`, `expert` or `extreme`."""
    technique: str | None
    """The technique of that step. A full grid has none."""
    scale: Literal["sudoku-explainer", "variant"]
    """What the number is measured on. Sudoku Explainer rates no variants."""

    def __float__(self) -> float:
        return self.value
