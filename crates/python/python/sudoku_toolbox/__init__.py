"""Solve, rate, explain and generate Sudoku, one puzzle at a time or millions.

>>> import sudoku_toolbox as st
>>> puzzles = st.generate(3, level="easy", seed=1)
>>> puzzles[0].rate().level
'easy'
>>> result = st.solve_many(puzzles.grids)
>>> result.solutions.shape, result.verdicts.tolist()
((3, 9, 9), ['unique', 'unique', 'unique'])

A cell is `(row, column)`, counted from 0 as in an array. Sentences call the first cell `r1c1`.

Every search releases the GIL and ends on Ctrl-C. `timeout` limits the seconds spent on each puzzle.
`threads` is the number of threads for a batch: by default, one for each core.
"""

from . import _native
from ._answers import Check, Rating
from ._collection import Loaded, Puzzles, read
from ._generate import Generated, GenerateError, generate
from ._many import Rated, Solved, rate_many, solve_many
from ._puzzle import Puzzle
from ._rules import Rule
from ._steps import Candidate, Explanation, Link, Step
from ._training import Canonical, Verified, canonical, shuffle, verify
from .errors import (
    MistakeError,
    MultipleSolutionsError,
    NoSolutionError,
    PuzzleError,
    PuzzleWarning,
    SudokuError,
)

__version__: str = _native.VERSION

__all__ = [
    "Candidate",
    "Canonical",
    "Check",
    "Explanation",
    "GenerateError",
    "Generated",
    "Link",
    "Loaded",
    "MistakeError",
    "MultipleSolutionsError",
    "NoSolutionError",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Puzzles",
    "Rated",
    "Rating",
    "Rule",
    "Solved",
    "Step",
    "SudokuError",
    "Verified",
    "canonical",
    "generate",
    "rate_many",
    "read",
    "shuffle",
    "solve_many",
    "verify",
]
