"""One puzzle."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native, _notebook
from ._answers import Check, Rating
from ._arguments import Names, listed, whole
from ._grids import TO_SYMBOLS, Digits, candidate_array, core_of, square
from ._native import Core
from ._pickling import Versioned
from ._rules import Rule, regions_of, rules_of, with_rules
from ._steps import Explanation, Step, step_of
from .errors import PuzzleError, PuzzleWarning

MinlexBy: TypeAlias = Literal["puzzle", "pattern", "solution"]


class Puzzle(Versioned):
    """A classic puzzle or a variant. It never changes, and it draws itself in a notebook.

    >>> Puzzle("12.4.4..2..34.2.").solve()
    Puzzle('1234341221434321')
    >>> killer = Puzzle(np.zeros((4, 4), int), rules=[Rule("cage", "r1c1 r1c2", 3), "diagonal"])
    >>> killer.count()
    8

    Puzzles are equal if they have the same givens, regions and rules, and a player has written the
    same in them. Titles and the order of the rules do not count.

    Args:
        source: Text in any format of the `sudoku` command, or nested lists or an array of
            whole numbers, flat or in rows, with 0 for empty.
        rules: Further rules: each a `Rule`, or the name of one for the whole grid.
        regions: For a jigsaw, a label for each cell, as text, lists or an array. -1 is no region.
        within_candidates: Take the entries and pencil marks in the text as clues, as in a Sukaku.

    Raises:
        PuzzleError: The source is not exactly one puzzle. Givens that clash are no error here.
    """

    __slots__ = ("_core",)

    def __init__(
        self,
        source: Puzzle | ArrayLike,
        *,
        rules: Iterable[Rule | str] | Rule | str = (),
        regions: ArrayLike | None = None,
        within_candidates: bool = False,
    ) -> None:
        is_plain = isinstance(rules, tuple) and not rules and regions is None
        if isinstance(source, Puzzle):
            core: Core = source._core
        else:
            core = core_of(source, any_size=not is_plain)
            for doubt in core.warnings:
                warnings.warn(doubt, PuzzleWarning, stacklevel=2)
        if within_candidates:
            core = core.with_marks_as_clues()
        self._core: Core = core if is_plain else with_rules(core, rules, regions)

    @property
    def size(self) -> int:
        """The number of rows."""
        return self._core.size

    @property
    def grid(self) -> Digits:
        """The givens as a new array with a row for each row, and 0 for empty."""
        return square(self._core.values)

    @property
    def clues(self) -> int:
        """The number of givens."""
        return self.size**2 - self._core.values.count(0)

    @property
    def is_variant(self) -> bool:
        """Whether it has further rules, or other regions than a classic puzzle."""
        return self._core.is_variant

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The rules beyond rows, columns and regions."""
        return rules_of(self._core)

    @property
    def regions(self) -> NDArray[np.int8]:
        """The number of each cell's box or region, from 0. A cell in none has -1."""
        return regions_of(self._core)

    @property
    def title(self) -> str:
        """The title that its text gave, if any."""
        return self._core.texts[0]

    @property
    def author(self) -> str:
        """The setter that its text named, if any."""
        return self._core.texts[1]

    @property
    def description(self) -> str:
        """Its rules in words: the setter's, or else a sentence for each kind of rule."""
        return self._core.texts[2] or "\n".join(_native.statements(self._core))

    def solve(self, *, unique: bool = True, timeout: float | None = None) -> Puzzle:
        """The solution, as the same puzzle with every cell given.

        With `unique=False` any solution will do, and no time is spent on looking for a second.

        Raises:
            NoSolutionError: It has none.
            MultipleSolutionsError: It has several.
        """
        return puzzle_of(_native.solve(self._core, unique, timeout))

    def count(self, limit: int | None = None, *, timeout: float | None = None) -> int:
        """The number of solutions, or `limit` if there are that many or more.

        >>> Puzzle([0] * 16).count(), Puzzle([0] * 81).count(limit=1000)
        (288, 1000)
        """
        limit = None if limit is None else whole("limit", limit, 1)
        return _native.count(self._core, limit, timeout)

    def solutions(
        self, limit: int | None = None, *, timeout: float | None = None
    ) -> Iterator[Puzzle]:
        """Every solution, or `limit` of them. They are searched for as they are asked for.

        >>> len(set(Puzzle("123.............").solutions()))
        12
        """
        return self._solutions(2**63 if limit is None else whole("limit", limit, 1), timeout)

    def _solutions(self, limit: int, timeout: float | None) -> Iterator[Puzzle]:
        # A search cannot pause, so each starts anew and goes twice as far as the one before.
        start, cells = 0, self.size**2
        while start < limit:
            end = min(limit, 2 * start + 1)
            values = _native.solutions(self._core, start, end, timeout)
            for at in range(0, len(values), cells):
                yield puzzle_of(self._core.with_givens(values[at : at + cells]))
            start = end if len(values) == (end - start) * cells else limit

    def check(self, *, timeout: float | None = None) -> Check:
        """Whether it has exactly one solution and needs every clue, and if not, where to look.

        >>> found = Puzzle("1..1............").check()
        >>> found.verdict, found.cells
        ('none', ((0, 0), (0, 3)))
        """
        verdict, minimal, cells, text = _native.check(self._core, timeout)
        return Check(verdict, minimal, tuple(cells), text)

    def rate(self, *, timeout: float | None = None) -> Rating:
        """How hard it is. It must have exactly one solution.

        >>> Puzzle("12.4.4..2..34.2.").rate()
        Rating(value=1.2, level='easy', technique='hidden-single', scale='sudoku-explainer')
        """
        tenths, level, technique, is_own = _native.rate(self._core, timeout)
        return Rating(tenths / 10, level, technique, "variant" if is_own else "sudoku-explainer")

    def hint(
        self,
        entries: Puzzle | ArrayLike | None = None,
        *,
        techniques: Names = "standard",
        timeout: float | None = None,
    ) -> Step | None:
        """The simplest next step, or `None` if it is solved. It must have exactly one solution.

        Args:
            entries: A grid of the digits found so far, with or without the givens. By default,
                the entries and pencil marks that came with its text.
            techniques: `standard`, `all`, or a list such as `singles,x-wing` or `all,-uniqueness`.
            timeout: The most seconds to spend.

        Raises:
            MistakeError: An entry or a pencil mark is wrong.
        """
        step = _native.hint(self._core, _entries(entries), listed(techniques), timeout)
        return step and step_of(self.to_text(), *step)

    def explain(
        self,
        entries: Puzzle | ArrayLike | None = None,
        *,
        techniques: Names = "standard",
        timeout: float | None = None,
    ) -> Explanation:
        """Every step to the solution, each the simplest at its turn. It takes what `hint` takes.

        >>> [step.technique for step in Puzzle("12.43412214343.1").explain()]
        ['full-house', 'full-house']
        """
        steps = _native.explain(self._core, _entries(entries), listed(techniques), timeout)
        text = self.to_text()
        return Explanation(step_of(text, *step) for step in steps)

    def candidates(self, *, timeout: float | None = None) -> NDArray[np.bool_]:
        """Whether some solution has a digit in a cell, as `[row, column, digit - 1]`.

        For the pencil marks that a player has on the way, see `Step.candidates`.

        >>> Puzzle("12..............").candidates()[0, 2].tolist()
        [False, False, True, True]
        """
        return candidate_array(_native.candidates(self._core, timeout))

    def canonical(self, *, by: MinlexBy = "puzzle", timeout: float | None = None) -> Puzzle:
        """The minlex form, which two classic puzzles share exactly if one is the other shuffled.

        It is the least of them, read row by row. `by` can make the places of the clues least first,
        or the solution.

        >>> Puzzle("3...............").canonical()
        Puzzle('...............1')
        """
        return puzzle_of(_native.canonical(self._core, by, timeout))

    def minimise(
        self, *, symmetry: str = "none", seed: int = 0, timeout: float | None = None
    ) -> Puzzle:
        """Takes givens out until each is needed, in an order that the seed decides.

        It must have exactly one solution. Under a `symmetry` such as `rotational`, a given stays or
        goes with its images.

        >>> Puzzle("1234341221434321").minimise().check().minimal
        True
        """
        return puzzle_of(_native.minimise(self._core, symmetry, whole("seed", seed, 0), timeout))

    def to_text(self, format: str | None = None) -> str:
        """The puzzle in a format of `sudoku convert`, such as `grid`, `sudokupad` or `iss`.

        Without one, it is a single word from which `Puzzle` reads everything back.

        >>> print(Puzzle("12.4.4..2..34.2.").to_text("sdk"))
        12.4
        .4..
        2..3
        4.2.
        """
        return self._core.to_text(format)

    def to_svg(self) -> str:
        """A picture of it."""
        return _native.draw(self._core, None)

    def __str__(self) -> str:
        """As the command prints it: a line of cells, or ISS text for a variant that is not full."""
        if self.is_variant and 0 in self._core.values:
            return self._notation()
        return self._core.values.translate(TO_SYMBOLS).decode()

    def __repr__(self) -> str:
        if self._core.position:
            return f"Puzzle({self.to_text()!r})"
        return f"Puzzle({self._notation() if self.is_variant else str(self)!r})"

    def _notation(self) -> str:
        with contextlib.suppress(PuzzleError):  # ISS lacks some rules.
            return self.to_text("iss")
        return self.to_text()

    def _repr_html_(self) -> str:
        title, author, own_words = self._core.texts
        return "".join(
            [
                _notebook.text(" by ".join(filter(None, [title, author])), "h4"),
                _notebook.picture(self.to_svg(), f"A Sudoku of {self.size} rows"),
                _notebook.text(self.description if self.is_variant else own_words),
            ]
        )

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Puzzle never changes, so its array is always a copy")
        return np.asarray(self.grid, dtype)

    def _identity(self) -> tuple[object, ...]:
        rules = (self.regions.tobytes(), frozenset(self.rules)) if self.is_variant else ()
        return self._core.values, rules, tuple(self._core.position or ())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _state(self) -> str:
        return self.to_text()

    def _restore(self, state: str) -> None:
        self._core = Core.of_text(state)


def puzzle_of(core: Core) -> Puzzle:
    """Wraps a puzzle of the native module."""
    puzzle = object.__new__(Puzzle)
    puzzle._core = core
    return puzzle


def _entries(entries: Puzzle | ArrayLike | None) -> Core | None:
    if isinstance(entries, Puzzle):
        return entries._core
    return None if entries is None else core_of(entries, any_size=True)
