"""Checks of the numbers and names that many functions take."""

import numbers
import operator
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Names: TypeAlias = str | Sequence[str]

MOST_THREADS = 1024


def whole(name: str, number: int, least: int, most: int = 2**64 - 1) -> int:
    """An integer of any kind as an `int`, if it lies in a range."""
    try:
        value = operator.index(number)
    except TypeError:
        raise TypeError(f"{name}: give an integer, not {number!r}") from None
    if not least <= value <= most:
        bound = f"{least} or more" if value < least else f"{most} or less"
        raise ValueError(f"{name}: give {bound}, not {value}")
    return value


def listed(names: Names) -> str:
    """One name or several, as the command takes them."""
    is_one = isinstance(names, str) or not isinstance(names, Iterable)
    return str(names) if is_one else ",".join(map(str, names))


def seed_or_random(seed: int | None) -> int:
    """A random one comes from the system, so forked workers do not share it."""
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0)


def limits(threads: int | None, timeout: float | None) -> tuple[int | None, float | None]:
    """What the caller allows a batch."""
    if not (timeout is None or isinstance(timeout, numbers.Real)):
        raise TypeError(f"timeout: give seconds, or None for no limit, not {timeout!r}")
    return None if threads is None else whole("threads", threads, 1, MOST_THREADS), timeout
