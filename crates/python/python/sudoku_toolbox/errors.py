"""What can go wrong with a puzzle.

Other faults are Python's own: a `TypeError` or `ValueError` for an argument, an `OSError` for a
file, and a `TimeoutError` when a `timeout` runs out.
"""


class SudokuError(ValueError):
    """The base of this package's exceptions."""


class PuzzleError(SudokuError):
    """The input is no puzzle, or none that the question can take. The message names the place."""


class NoSolutionError(SudokuError):
    """The puzzle has no solution."""


class MultipleSolutionsError(SudokuError):
    """The question is about a puzzle with one solution, and this one has more."""


class MistakeError(SudokuError):
    """A digit that a player entered is wrong, or their pencil marks lack the right one."""


class PuzzleWarning(UserWarning):
    """Part of the input was not read: a damaged puzzle in a file, or a rule that is only drawn."""
