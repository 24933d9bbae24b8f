"""One puzzle: reading it, and the questions about it."""

import itertools
import json
from typing import Any

import numpy as np
import pytest

import sudoku_toolbox as st
from support import CLASHING, EASY, KILLER, ROOT, SMALL, command, plain_solutions, solves, values

GRID = np.array(values(EASY)).reshape(9, 9)


@pytest.mark.parametrize(
    "source",
    [
        EASY.replace(".", "0") + "\r\n",
        EASY.replace(".", "_"),
        EASY.encode("utf-16"),
        "\n".join(" ".join(map(str, row)) for row in GRID),
        [EASY[at : at + 9] for at in range(0, 81, 9)],
        [list(EASY[at : at + 9]) for at in range(0, 81, 9)],
        values(EASY),
        GRID.tolist(),
        list(GRID),
        GRID.astype(">u2"),
        np.asfortranarray(GRID),
        st.Puzzle(EASY),
        st.Puzzle(EASY).to_text("sudokupad"),
    ],
)
def test_every_form_of_a_puzzle_is_the_same_puzzle(source: Any) -> None:
    puzzle = st.Puzzle(source)
    assert str(puzzle) == EASY
    assert puzzle == st.Puzzle(EASY) != st.Puzzle(SMALL)
    assert hash(puzzle) == hash(st.Puzzle(EASY))
    assert np.asarray(puzzle).tolist() == puzzle.grid.tolist() == GRID.tolist()


def with_cell(value: object) -> list[list[object]]:
    rows: list[list[object]] = GRID.tolist()
    rows[1][2] = value
    return rows


@pytest.mark.parametrize(
    ("source", "message"),
    [
        *[(with_cell(it), f"r2c3 holds {it}") for it in [10, -1, 263, 2**70, 7.5, None, True]],
        (np.ma.masked_equal(GRID, 7), "r2c3 holds None"),
        (GRID + 0.5, "r1c1 holds 0.5"),
        ([*GRID.tolist()[:8], [0] * 8], "row 9 has 8 cells"),
        (GRID.reshape(3, 27), "row 1 has 27 cells"),
        (np.zeros((9, 9, 9), int), "r1c1 holds"),
        ([], "0 cells"),
        (np.zeros((10, 10), int), "no classic puzzle has 10 rows"),
        (EASY[:80], "line 1: .*80"),
        (f"{EASY}\n{EASY}", "line 2: there is a second puzzle"),
        ("", "empty"),
        ("\ud800", "no puzzle"),
    ],
)
def test_what_is_no_puzzle_is_refused_with_its_place(source: Any, message: str) -> None:
    with pytest.raises(st.PuzzleError, match=message):
        st.Puzzle(source)


@pytest.mark.parametrize("source", [None, 5, {1, 2}, np.int64(3), ROOT])
def test_what_is_no_grid_at_all_is_a_type_error(source: Any) -> None:
    with pytest.raises(TypeError, match="a grid is text, nested lists or an array"):
        st.Puzzle(source)


@pytest.mark.parametrize("size", [4, 6, 8, 9, 12, 16, 25])
def test_each_size_is_solved_and_reads_back_from_its_texts(size: int) -> None:
    empty = st.Puzzle(np.zeros((size, size), int))
    grid = empty.solve(unique=False).grid
    grid[0] = 0
    puzzle = st.Puzzle(grid)
    assert solves(values(str(puzzle.solve())), values(str(puzzle)))
    for own in [puzzle, puzzle.solve()]:
        assert {st.Puzzle(it) for it in [str(own), own.to_text(), own.to_text("grid")]} == {own}
    assert st.Puzzle(empty.to_text()) == empty


def test_the_solutions_are_those_of_a_plain_solver() -> None:
    loose = "." * 18 + str(st.Puzzle(EASY).solve())[18:]
    for line in [EASY, loose, CLASHING, "1" + "." * 15]:
        puzzle, expected = st.Puzzle(line), sorted(plain_solutions(values(line)))
        assert sorted(values(str(it)) for it in puzzle.solutions()) == expected
        assert puzzle.count() == len(expected)
        assert puzzle.count(limit=2) == len(list(puzzle.solutions(2))) == min(2, len(expected))
        if expected:
            seen = np.eye(puzzle.size, dtype=bool)[np.array(expected) - 1].any(axis=0)
            assert (puzzle.candidates().reshape(seen.shape) == seen).all()


def test_solutions_come_one_at_a_time() -> None:
    assert len(set(itertools.islice(st.Puzzle([0] * 81).solutions(), 100))) == 100


def test_a_puzzle_without_one_solution_raises_and_says_where_to_look() -> None:
    with pytest.raises(st.NoSolutionError, match="r1c1 and r1c2 both hold 5 in row 1"):
        st.Puzzle(CLASHING).solve()
    empty = st.Puzzle([0] * 81)
    for question in ["solve", "rate", "hint", "explain", "minimise"]:
        with pytest.raises(st.MultipleSolutionsError):
            getattr(empty, question)()
    found = st.Puzzle("..34..12" + "21434321").check()
    assert (bool(found), found.verdict, found.minimal) == (True, "unique", False)
    found = st.Puzzle(".2.4.4.221434321").check()
    assert (bool(found), found.verdict) == (False, "multiple")
    assert found.cells == ((0, 0), (0, 2), (1, 0), (1, 2))


def test_each_answer_is_that_of_the_command() -> None:
    lines = [*command("generate", "-n", "4", "--level", "easy,hard", "--seed", "3"), KILLER]
    puzzles = list(map(st.Puzzle, lines))
    assert [str(it.solve()) for it in puzzles] == command("solve", lines=lines)
    rated = [f"{it.value}\t{it.level}\t{it.technique}" for it in map(st.Puzzle.rate, puzzles)]
    assert rated == command("rate", lines=lines)
    checked = [it.verdict + " minimal" * it.minimal for it in map(st.Puzzle.check, puzzles)]
    assert checked == command("check", lines=lines)
    full = [it.solve() for it in puzzles[:4]]
    minimal = [str(it.minimise(symmetry="rotational", seed=5)) for it in full]
    flags = ["--symmetry", "rotational", "--seed", "5"]
    assert minimal == command("minimise", *flags, lines=list(map(str, full)))
    forms = [str(it.canonical(by="solution")) for it in puzzles[:4]]
    assert forms == command("canonical", "--by", "solution", lines=lines[:4])


@pytest.mark.parametrize("source", ["hard", KILLER])
def test_steps_are_sound_lead_to_the_solution_and_are_the_commands(source: str) -> None:
    puzzle = st.generate(technique="x-wing", seed=1)[0] if source == "hard" else st.Puzzle(source)
    steps, grid, solution = puzzle.explain(), puzzle.grid, puzzle.solve().grid
    for step in steps:
        assert (step.grid == grid).all()
        for row, column, digit in step.eliminations:
            assert step.candidates[row, column, digit - 1]
            assert solution[row, column] != digit
        for row, column, digit in step.placements:
            grid[row, column] = digit
        assert json.loads(json.dumps(step.to_dict())) == step.to_dict()
    assert (grid == solution).all()
    assert any(step.eliminations for step in steps)
    rows = map(json.loads, command("explain", "--format", "json", lines=[str(puzzle)]))
    assert [it.technique for it in steps] == [it["technique"] for it in rows]
    assert (puzzle.solve().hint(), puzzle.solve().explain()) == (None, ())


def test_a_hint_goes_on_from_entries_and_names_a_wrong_one() -> None:
    puzzle = st.Puzzle(SMALL)
    step = puzzle.hint("1234341221434.21")
    assert step
    assert step.placements == ((3, 1, 3),)
    with pytest.raises(st.MistakeError, match="r1c3"):
        puzzle.hint([0, 0, 1] + [0] * 13)
    with pytest.raises(st.MistakeError, match="r1c1 is given as 1, not 3"):
        puzzle.explain([3] + [0] * 15)
    with pytest.raises(st.PuzzleError, match="the entries are 9×9"):
        puzzle.hint(EASY)


def test_pencil_marks_are_clues_only_on_request() -> None:
    solution = str(st.Puzzle(EASY).solve())
    marks = [solution[0], *(f"{it}{int(it) % 9 + 1}" for it in solution[1:])]
    text = "".join(digit if digit in own else "." for own in marks for digit in "123456789")
    with pytest.raises(st.MultipleSolutionsError, match="within_candidates"):
        st.Puzzle(text).solve()
    assert str(st.Puzzle(text, within_candidates=True).solve()) == solution


def test_each_sample_file_holds_what_the_command_reads() -> None:
    for path in [ROOT / "fixtures/puzzles/newspaper.txt", ROOT / "fixtures/puzzles/hard.txt"]:
        assert list(map(str, st.read(path))) == command("convert", "--to", "line", str(path))
    killers = ROOT / "fixtures/formats/variants/killers.txt"
    assert list(map(str, st.read(killers))) == command("convert", "--to", "iss", str(killers))


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("count", {"limit": 0}, "limit: give 1 or more"),
        ("solutions", {"limit": -1}, "limit: give 1 or more"),
        ("solve", {"timeout": 0}, "timeout: give seconds above 0"),
        ("solve", {"timeout": float("nan")}, "timeout: give seconds above 0"),
        ("hint", {"techniques": "magic"}, "techniques: .*magic"),
        ("canonical", {"by": "luck"}, "by: give puzzle"),
        ("minimise", {"symmetry": "odd"}, "symmetry: .*odd"),
        ("to_text", {"format": "pdf"}, "format: .*sudokupad"),
    ],
)
def test_a_bad_argument_is_named(method: str, arguments: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        getattr(st.Puzzle(EASY), method)(**arguments)
