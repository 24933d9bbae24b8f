"""The package as part of a program: threads, signals, forks, pickles and notebooks."""

import base64
import json
import multiprocessing
import pickle
import re
import signal
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import sudoku_toolbox as st
from support import EASY, KILLER, SMALL

on_unix = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs signals and fork")

EMPTY = st.Puzzle([0] * 81)
# The canonical form of a full 25×25 grid takes long.
VAST = st.Puzzle([0] * 625).solve(unique=False)


class Endless:
    """A file that never ends."""

    def read(self, _: int) -> str:
        """A line more."""
        return f"{EASY}\n"


ENDLESS: dict[str, Callable[[], object]] = {
    "count": EMPTY.count,
    "count of a variant": st.Puzzle(EMPTY, rules="anti-king").count,
    "solutions": lambda: all(EMPTY.solutions()),
    "generate": lambda: st.generate(10**9, threads=1),
    "generate on threads": lambda: st.generate(clues=17, effort=1000, threads=2),
    "a batch": lambda: st.canonical([VAST] * 10**4, threads=1),
    "a batch on threads": lambda: st.canonical([VAST] * 10**4, threads=2),
    "read": lambda: st.read(Endless()),
}


@pytest.fixture
def alarm() -> Iterator[None]:
    """Ctrl-C comes in a moment. Its handler uses the package too."""

    def interrupt(*_: object) -> None:
        assert st.Puzzle(SMALL).count() == 1
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, interrupt)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


@on_unix
@pytest.mark.usefixtures("alarm")
@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_ends_a_search_and_the_next_one_works(name: str) -> None:
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name]()
    assert st.solve_many([EASY] * 600, threads=2).verdicts.tolist() == ["unique"] * 600


@on_unix
@pytest.mark.usefixtures("alarm")
def test_other_threads_run_during_a_search() -> None:
    """Only a second thread can end this search. Even its wait for the start needs the GIL."""
    ticks: list[None] = []

    def tick() -> None:
        for _ in range(20):
            time.sleep(0.001)
            ticks.append(None)
        signal.setitimer(signal.ITIMER_REAL, 0.001)

    thread = threading.Thread(target=tick)
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        EMPTY.count(timeout=60)
    thread.join()
    assert len(ticks) == 20


def test_a_timeout_raises_for_one_puzzle_and_is_a_verdict_in_a_batch() -> None:
    with pytest.raises(TimeoutError):
        EMPTY.count(timeout=0.01)
    assert st.solve_many([[0] * 625], timeout=1e-6).verdicts.tolist() == ["timeout"]
    assert st.Puzzle(EASY).count() == 1


def in_a_worker(seed: int) -> tuple[st.Generated, st.Solved, list[str]]:
    made = st.generate(300, seed=seed, threads=2)
    return made, st.solve_many(made, threads=2), st.shuffle([EASY])


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_threads_work_after_a_fork_and_workers_shuffle_differently() -> None:
    ours = in_a_worker(1)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        results = pool.map_async(in_a_worker, [1, 1], chunksize=1).get(timeout=120)
    for made, solved, _ in results:
        assert made == ours[0]
        assert np.array_equal(solved.solutions, made.solutions)
    assert len({shuffled[0] for _, _, shuffled in [ours, *results]}) == 3


def titled(**texts: str) -> st.Puzzle:
    return st.Puzzle(json.dumps(json.loads(st.Puzzle(KILLER).to_text("fpuzzles-json")) | texts))


def test_every_value_comes_back_from_a_pickle() -> None:
    killer, position = titled(title="Mine"), st.Puzzle("1204040020034020~u3-0-12-0-0-0-0-0")
    made, steps = st.generate(2, variant="killer", size=4, seed=1), killer.explain()
    things: list[Any] = [st.Puzzle(EASY), VAST, killer, killer.solve(), position, killer.rules]
    for thing in [*things, killer.check(), killer.rate(), steps, made, made[1:]]:
        copy = pickle.loads(pickle.dumps(thing))
        assert (copy, type(copy)) == (thing, type(thing))
    assert position != st.Puzzle(position.grid)
    assert pickle.loads(pickle.dumps(killer)).title == "Mine"
    assert pickle.loads(pickle.dumps(steps))[0].to_svg() == steps[0].to_svg()


def test_a_pickle_of_format_1_opens_and_a_newer_one_is_refused() -> None:
    stored = "ccopyreg\n__newobj__\n(csudoku_toolbox._puzzle\nPuzzle\ntR(I{}\nV{}\ntb."
    assert pickle.loads(stored.format(1, "1204040020034020~").encode()) == st.Puzzle(SMALL)
    with pytest.raises(pickle.UnpicklingError, match=r"newer release .*format 2"):
        pickle.loads(stored.format(2, "").encode())


def pictures(html: str) -> list[ElementTree.Element]:
    data = re.findall(r"base64,([^\"]*)", html)
    return [ElementTree.fromstring(base64.b64decode(it)) for it in data]


def test_a_notebook_shows_the_digits_and_keeps_a_strangers_words_as_text() -> None:
    (picture,) = pictures(st.Puzzle(EASY)._repr_html_())
    assert re.sub(r"\D", "", "".join(picture.itertext())) == EASY.replace(".", "")

    words = '<script>alert("&")</script>'
    html = titled(title=words, author=words, ruleset=words)._repr_html_()
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 3
    named = st.Puzzle(SMALL, rules=st.Rule("pairs", "r1c1 r1c2", name=words, table=[[2]] * 4))
    assert "<script" not in named._repr_html_() + named.explain()._repr_html_()

    steps = st.Puzzle(KILLER).explain()
    assert len({it.to_svg() for it in steps}) == steps._repr_html_().count("<li>") == len(steps)
    assert len(pictures(steps._repr_html_())) == len({it.technique for it in steps})
    assert len(pictures(steps[0]._repr_html_())) == 1
