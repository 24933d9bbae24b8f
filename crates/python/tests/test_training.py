"""Augmentation, marking, and the search for leaks."""

import numpy as np
import pytest

import sudoku_toolbox as st
from support import CLASHING, EASY, KILLER, SMALL, command, plain_solutions, solves, values

MADE = st.generate(300, seed=2)
LINES = list(map(str, MADE))


def test_a_shuffle_is_the_commands_and_moves_each_solution_with_its_puzzle() -> None:
    puzzles, solutions = st.shuffle(MADE.grids, MADE.solutions.reshape(-1, 81), seed=4, threads=2)
    assert (puzzles.shape, solutions.shape) == ((300, 9, 9), (300, 81))
    assert all(map(solves, solutions.tolist(), puzzles.reshape(-1, 81).tolist()))
    expected = command("shuffle", "--seed", "4", lines=LINES)
    assert [str(st.Puzzle(it)) for it in puzzles] == st.shuffle(LINES, seed=4) == expected
    assert len({*st.shuffle([EASY] * 2), *st.shuffle([EASY] * 2), EASY}) == 5


def test_a_shuffle_names_the_row_that_it_cannot_move() -> None:
    with pytest.raises(st.PuzzleError, match=r"puzzles\[1\]: its solution: it is missing"):
        st.shuffle([EASY, EASY], [EASY, None])
    with pytest.raises(st.PuzzleError, match="it has 81 cells, but its solution has 16"):
        st.shuffle([EASY], [SMALL])
    with pytest.raises(ValueError, match="there are 2 puzzles, but 1 solutions"):
        st.shuffle([EASY, EASY], [EASY])


def test_the_wrong_cells_are_those_that_differ_from_the_solution() -> None:
    random = np.random.default_rng(1)
    noise = random.integers(-3, 300, MADE.solutions.shape)
    answers = np.where(random.random(noise.shape) < 0.01, noise, MADE.solutions)
    result = st.verify(MADE, answers, threads=2)
    assert np.array_equal(result.wrong, answers != MADE.solutions)
    assert np.array_equal(result.correct, (answers == MADE.solutions).all(axis=(1, 2)))
    assert 0 < result.correct.sum() < 300


def test_every_solution_of_a_loose_puzzle_is_correct() -> None:
    puzzle = values("1" + "." * 15)
    grids = list(plain_solutions([0] * 16))
    result = st.verify([puzzle] * len(grids), grids)
    assert result.correct.tolist() == [grid[0] == 1 for grid in grids]


def test_an_answer_that_cannot_be_marked_is_wrong_and_says_why() -> None:
    right = "1234341221434321"
    answers = ["Here it is:\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", "I give up", None, EASY]
    result = st.verify([SMALL] * 4 + [CLASHING, KILLER], [*answers, EASY, right])
    assert result.correct.tolist() == [True, False, False, False, False, True]
    assert list(result.errors) == [1, 2, 3, 4]
    assert result.errors[4] == "the puzzle has no solution"
    assert result.wrong[1:5].all()
    assert st.verify([SMALL], np.ones((1, 9, 9), int)).wrong.shape == (1, 9, 9)


def test_a_puzzle_that_an_answer_repeats_is_never_marked_in_its_place() -> None:
    solution = str(MADE[0].solve())
    empty = [at for at, symbol in enumerate(LINES[0]) if symbol == "."]
    played = LINES[0].replace(".", "0") + "~" + "-".join(f"u{solution[at]}" for at in empty)
    answers = [f"The puzzle is\n{LINES[0]}\nThe answer is\n{solution}", played, f"So: {LINES[0]}"]
    result = st.verify(LINES[:1] * 3, answers)
    assert (list(result.errors), result.correct.tolist()) == ([0], [False, True, False])
    assert "give only the answer" in result.errors[0]
    assert np.flatnonzero(result.wrong[2]).tolist() == empty


def test_keys_find_a_leak_whatever_form_each_set_has() -> None:
    train = st.canonical(MADE.grids[:200])
    test = st.canonical([*st.shuffle(LINES[198:202]), SMALL, "nonsense"])
    assert np.isin(test.keys, train.keys).tolist() == [True, True, False, False, False, False]
    assert train.keys.astype(str).tolist() == command("canonical", lines=LINES[:200])
    assert test.keys.astype(str).tolist() == [it or "" for it in test.puzzles]
    assert (train.puzzles.shape, list(test.errors)) == ((200, 9, 9), [5])
