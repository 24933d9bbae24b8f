"""Pickles with a format version.

A pickle names its class by module, so no class may move from the module where a release had it.
"""

import pickle
from typing import Any

FORMAT = 1


class Versioned:
    """Pickles as the format version and the state, which by default is the attributes."""

    __slots__ = ()

    def _state(self) -> Any:
        return vars(self)

    def _restore(self, state: Any) -> None:
        vars(self).update(state)

    def __getstate__(self) -> tuple[int, Any]:
        return FORMAT, self._state()

    def __setstate__(self, stored: tuple[int, Any]) -> None:
        version, state = stored
        if version != FORMAT:
            raise pickle.UnpicklingError(
                f"this {type(self).__name__} comes from a newer release of sudoku_toolbox "
                f"(format {version}; this one reads {FORMAT})"
            )
        self._restore(state)
