"""Many puzzles, in each form."""

import gzip
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import sudoku_toolbox as st
from support import CLASHING, EASY, KILLER, SMALL, command, solves, values

MADE = st.generate(600, seed=1)
GRIDS, SOLUTIONS = MADE.grids, MADE.solutions
SOLUTION = str(st.Puzzle(EASY).solve())


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_gets_the_commands_answers_on_any_number_of_threads(threads: int) -> None:
    lines = [*map(str, MADE), CLASHING, "." * 81, EASY]
    result = st.solve_many(lines, threads=threads)
    answers = zip(result.solutions, result.verdicts, strict=True)
    printed = [(it or "none") + "\tmultiple" * (verdict == "multiple") for it, verdict in answers]
    assert printed == command("solve", lines=lines)
    assert all(solves(values(result.solutions[at]), values(lines[at])) for at in [0, 599, 601])
    rated = st.rate_many(lines[-20:], threads=threads)
    rows = zip(rated.ratings, rated.levels, rated.techniques, rated.verdicts, strict=True)
    printed = [f"{a}\t{b}\t{c}" if verdict == "unique" else verdict for a, b, c, verdict in rows]
    assert printed == command("rate", lines=lines[-20:])
    assert st.solve_many(lines[-3:], unique=False).verdicts.tolist() == ["none", "solved", "solved"]


def unaligned(grids: Any) -> Any:
    data = b"\0" + grids.astype(np.int32).tobytes()
    return np.frombuffer(data, np.int32, offset=1).reshape(grids.shape)


LAYOUTS: list[Callable[[Any], Any]] = [
    lambda it: it.reshape(-1, 81),
    lambda it: it[::-2],
    lambda it: it.transpose(0, 2, 1),
    lambda it: it[:, ::-1],
    lambda it: np.broadcast_to(it[0], (3, 9, 9)),
    lambda it: it[:0],
    lambda it: it.astype(object),
    lambda it: it.tolist(),
    lambda it: (it / 1).tolist(),
    lambda it: np.ma.array(it),
    lambda it: pd.DataFrame(it.reshape(-1, 81)),
    lambda it: pd.DataFrame(it.reshape(-1, 81), dtype="Int64"),
    lambda it: pl.DataFrame(it.reshape(-1, 81)),
    np.asfortranarray,
    unaligned,
    list,
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_of_an_array_is_read_as_it_is_meant(layout: Callable[[Any], Any]) -> None:
    grids = layout(GRIDS[:9])
    before = np.array(grids)
    solutions = st.solve_many(grids).solutions
    assert solutions.dtype == np.uint8
    assert np.array_equal(solutions, np.asarray(layout(SOLUTIONS[:9])))
    assert np.array_equal(before, grids)


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_a_number_out_of_range_spoils_only_its_row_and_never_wraps(order: str, kind: str) -> None:
    limits, digit = np.iinfo(kind), int(SOLUTIONS[1, 2, 3])
    wrong = [10, -1, 48 + digit, 256 + digit, digit - 256, 2**32 + digit, limits.min, limits.max]
    for number in [it for it in wrong if it and limits.min <= it <= limits.max]:
        grids = GRIDS[:3].astype(order + kind)
        grids[1, 2, 3] = number
        result = st.solve_many(grids)
        assert result.verdicts.tolist() == ["unique", "invalid", "unique"]
        assert result.errors[1].startswith(f"r3c4 holds {number},")
        assert (result.solutions == SOLUTIONS[:3] * [[[1]], [[0]], [[1]]]).all()
        assert st.rate_many(grids).errors == st.canonical(grids).errors == result.errors
        assert st.verify(GRIDS[:3], np.where(grids, grids, SOLUTIONS[:3])).wrong[1, 2, 3]


@pytest.mark.parametrize("dtype", ["f2", "f4", ">f4", "f8", np.longdouble])
def test_a_float_is_a_cell_only_if_it_is_whole(dtype: Any) -> None:
    whole = [-0.0, *range(10)]
    others = [0.5, 0.999, 1.001, 9.5, -1, -0.001, 10, 255, 257, 2048, np.inf, -np.inf, np.nan]
    grids = np.zeros((len(whole + others), 9, 9), dtype)
    grids[:, 2, 3] = whole + others
    result = st.solve_many(grids)
    assert list(result.errors) == list(range(len(whole), len(grids)))
    assert result.errors[len(whole)].startswith("r3c4 holds 0.5,")
    assert result.solutions[2:11, 2, 3].tolist() == list(range(1, 10))
    assert st.verify(GRIDS.astype(dtype), SOLUTIONS.astype(dtype)).correct.all()
    assert st.Puzzle(GRIDS[0].astype(dtype)) == MADE[0]
    for grid in grids[len(whole) :]:
        with pytest.raises(st.PuzzleError, match="r3c4 holds"):
            st.Puzzle(grid)


@pytest.mark.parametrize(
    ("grids", "error", "message"),
    [
        (GRIDS * 1j, TypeError, "not complex128"),
        (GRIDS > 0, TypeError, "not bool"),
        (np.ma.masked_equal(GRIDS, 0), TypeError, "masked"),
        (EASY, TypeError, "one puzzle"),
        ({EASY}, TypeError, "not set"),
        (None, TypeError, "not NoneType"),
        (GRIDS[0], st.PuzzleError, r"the shape is \(9, 9\).*one puzzle"),
        (values(EASY), st.PuzzleError, "each item is one number"),
        (GRIDS.reshape(-1, 3, 27), st.PuzzleError, r"the shape is \(600, 3, 27\)"),
        (np.zeros((2, 80), int), st.PuzzleError, r"the shape is \(2, 80\)"),
        (pd.DataFrame({"puzzle": [EASY]}), st.PuzzleError, "give the column"),
        (pd.Series([None, int("1" * 81)]), st.PuzzleError, "as text"),
    ],
)
def test_what_is_no_batch_is_refused(grids: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=f"grids: .*{message}"):
        st.solve_many(grids)


def test_each_item_of_a_list_is_answered_in_its_own_form() -> None:
    small = "1234341221434321"
    items: list[Any] = [f" {EASY}\n", SMALL, KILLER, st.Puzzle(SMALL), values(SMALL)]
    items += [EASY[:80], None, 7.5, [[1, 2], [3]], CLASHING]
    for count in [len(items), 5]:
        assert st.solve_many(iter(items[:count])).solutions[:5] == [
            *[SOLUTION, small, small],
            *[st.Puzzle(small), values(small)],
        ]
    result = st.solve_many(items)
    assert result.solutions[5:] == [None] * 5
    assert result.verdicts.tolist() == ["unique"] * 5 + ["invalid"] * 4 + ["none"]
    assert list(result.errors) == [5, 6, 7, 8]
    assert st.solve_many([*items, [0] * 256], unique=False).solutions[0] == SOLUTION


@pytest.mark.parametrize("dtype", [object, "str", "string[python]", "category"])
def test_a_pandas_column_keeps_its_index_and_its_nulls(dtype: Any) -> None:
    result = st.solve_many(pd.Series([EASY, None, CLASHING], index=[7, 5, 6], dtype=dtype))
    assert result.solutions.dropna().to_dict() == {7: SOLUTION}
    assert result.verdicts.tolist() == ["unique", "invalid", "none"]
    assert "missing" in result.errors[1]


def test_columns_of_polars_and_arrow_keep_their_nulls() -> None:
    lines, expected = [None, EASY], [None, SOLUTION]
    assert st.solve_many(pl.Series(lines)).solutions.to_list() == expected
    assert st.solve_many(pa.chunked_array([lines])).solutions == expected
    assert st.solve_many(np.array(lines)).solutions.tolist() == expected
    assert st.solve_many(np.array([EASY], "S")).solutions.tolist() == [SOLUTION]

    holed: list[Any] = [values(EASY), None, [None, *values(EASY)[1:]]]
    for dtype in [pl.List(pl.UInt8), pl.Array(pl.Int64, 81)]:
        result = st.solve_many(pl.Series(holed, dtype=dtype))
        assert result.solutions.to_list() == [values(SOLUTION), None, None]
        assert result.errors[2].startswith("r1c1 holds None")
        whole = st.solve_many(pl.Series(holed[:1], dtype=dtype))
        assert whole.solutions.to_list() == [values(SOLUTION)]
    arrays = pd.Series([np.array(values(EASY)), np.full(81, np.nan)])
    assert st.solve_many(arrays).errors[1].startswith("r1c1 holds NaN")


@pytest.mark.parametrize("empty", [[], np.zeros((0, 9, 9), int), pd.Series([]), MADE[:0]])
def test_an_empty_batch_has_empty_answers(empty: Any) -> None:
    answers = [
        st.solve_many(empty).solutions,
        st.rate_many(empty).ratings,
        st.canonical(empty).keys,
        st.verify(empty, empty).correct,
        *st.shuffle(empty, empty),
    ]
    assert list(map(len, answers)) == [0] * 6


def test_new_puzzles_are_solved_at_their_size_and_under_their_rules() -> None:
    for made in [st.generate(3, size=6, seed=1), st.generate(3, variant="killer", size=4, seed=1)]:
        result = st.solve_many(made)
        assert np.array_equal(result.solutions, made.solutions)
        assert set(result.verdicts) == {"unique"}
        assert st.rate_many(made).ratings.tolist() == [it.rate().value for it in made]
        assert list(made[::-2]) == list(made[[2, 0]]) == [made[-1], made[0]]
        assert made[np.array([False, True, True])] == made[1:]


def test_a_selection_keeps_the_solutions_and_lines_of_its_puzzles() -> None:
    selections: list[Any] = [slice(500, None), slice(0), [5, 3, 5], pd.Series(GRIDS[:, 0, 0] > 0)]
    for selection in selections:
        assert np.array_equal(MADE[selection].grids, GRIDS[selection])
        assert np.array_equal(MADE[selection].solutions, SOLUTIONS[selection])
    mixed = st.read(io.StringIO(f"{EASY}\n\n{KILLER}\n"))[::-1]
    assert (list(mixed), mixed.lines.tolist()) == ([st.Puzzle(KILLER), st.Puzzle(EASY)], [3, 1])
    assert mixed[1:].grids.shape == (1, 9, 9)


def test_a_blank_cell_is_empty_and_a_blank_item_is_missing() -> None:
    cells = [symbol.strip(".") for symbol in EASY]
    result = st.solve_many([cells, ""])
    assert (result.solutions[0], result.errors) == (values(SOLUTION), {1: "it is missing ('')"})


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"level": ["easy", "hard"]}, "--level easy,hard"),
        ({"rating": (2.0, None), "minimal": True}, "--rating 2.0.. --minimal"),
        ({"clues": (26, 30), "symmetry": "rotational"}, "--clues 26..30 --symmetry rotational"),
        ({"clues": range(30, 33)}, "--clues 30..32"),
        ({"technique": "naked-pair"}, "--technique naked-pair"),
        ({"size": 6, "techniques": ["singles", "fish"]}, "--size 6 --techniques singles,fish"),
        ({"pattern": st.Puzzle(SMALL).grid}, "--pattern xx.x.x..x..xx.x."),
        ({"variant": ["killer", "thermo"], "size": 6}, "--variant killer,thermo --size 6"),
    ],
)
def test_a_seed_makes_the_commands_puzzles(options: dict[str, Any], flags: str) -> None:
    expected = command("generate", "-n", "2", "--seed", "9", *flags.split())
    for threads in [1, 2]:
        assert list(map(str, st.generate(2, seed=9, threads=threads, **options))) == expected


def test_a_drawn_seed_is_kept_and_a_search_that_gives_up_keeps_its_puzzles() -> None:
    made = st.generate(2)
    assert made == st.generate(2, seed=made.seed) != st.generate(2)
    assert st.generate(0, size=4).grids.shape == (0, 4, 4)
    with pytest.raises(st.GenerateError, match="made 0 of 1: ") as failure:
        st.generate(clues=17, timeout=0.01, threads=1)
    assert len(failure.value.made) == 0
    with pytest.raises(ValueError, match="17"):
        st.generate(clues=16)
    with pytest.raises(ValueError, match=r"level: .*tough"):
        st.generate(level="tough")


def test_a_damaged_puzzle_in_a_file_does_not_spoil_the_others(tmp_path: Path) -> None:
    lines = list(map(str, MADE)) * 30
    path = tmp_path / "set.txt"
    path.write_text("\n".join([*lines[:2], EASY[:80], *lines[2:]]))
    with pytest.warns(st.PuzzleWarning, match=r"set\.txt:3: "):
        puzzles = st.read(path)
    assert np.array_equal(puzzles.grids, np.tile(GRIDS, (30, 1, 1)))
    assert (puzzles.lines[:3].tolist(), list(puzzles.errors)) == ([1, 2, 4], [3])


def test_a_file_may_be_open_compressed_or_of_mixed_kinds(tmp_path: Path) -> None:
    table = gzip.compress(f"quizzes,solutions\n{EASY},{SOLUTION}\n".encode("utf-16"))
    with gzip.open(io.BytesIO(table)) as file:
        assert list(st.read(file)) == [st.Puzzle(EASY)]
    mixed = st.read(io.StringIO(f"{EASY}\n\n{KILLER}\n"))
    assert list(mixed) == [st.Puzzle(EASY), st.Puzzle(KILLER)]
    assert st.solve_many(mixed).solutions == [it.solve() for it in mixed]
    with pytest.raises(st.PuzzleError, match="puzzle 1 has 16"):
        _ = mixed.grids
    with pytest.raises(FileNotFoundError):
        st.read(tmp_path / "absent")
    with pytest.raises(st.PuzzleError, match="no puzzle"):
        st.read(io.StringIO("Nothing here"))
    with pytest.raises(EOFError), gzip.open(io.BytesIO(table[:-12])) as file:
        st.read(file)
