"""Variants, read and built."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import sudoku_toolbox as st
from sudoku_toolbox import Rule
from support import KILLER, SMALL, plain_solutions, values

EMPTY = [0] * 16
PAIR = [(0, 0), (1, 2)]
LINE = "r1c1 r2c2 r2c3"

RULES: list[tuple[Rule | str, Callable[[list[int]], bool]]] = [
    ("diagonal", lambda g: len(set(g[::5])) == len(set(g[3:13:3])) == 4),
    (Rule("cage", PAIR, 4), lambda g: {g[0], g[6]} == {1, 3}),
    (Rule("cage", np.array(PAIR).tolist()), lambda g: g[0] != g[6]),
    (Rule("rising-diagonal"), lambda g: len(set(g[3:13:3])) == 4),
    (Rule("thermo", LINE), lambda g: g[0] < g[5] < g[6]),
    (Rule("whisper", LINE, 2), lambda g: min(abs(g[0] - g[5]), abs(g[5] - g[6])) >= 2),
    (Rule("arrow", "r2c2 r2c3", bulb=[(0, 0)]), lambda g: g[0] == g[5] + g[6]),
    (Rule("dot", "r1c1 r1c2", 2, mark="ratio"), lambda g: {g[0], g[1]} in ({1, 2}, {2, 4})),
    (Rule("candidates", [(3, 0)], digits=[1, 4]), lambda g: g[12] in (1, 4)),
    (Rule("sum", PAIR, 1, weights=[2, -1]), lambda g: 2 * g[0] - g[6] == 1),
    (Rule("clone", parts=[PAIR]), lambda g: g[0] == g[6]),
    (Rule("pairs", PAIR, name="next", table=[[2], [3], [4], []]), lambda g: g[0] + 1 == g[6]),
    (Rule("skyscraper", number=1, side="top", line=1), lambda g: g[1] == 4),
    (Rule("little-killer", [(0, 1)], 3, heading="down-left"), lambda g: g[1] + g[4] == 3),
]

GRIDS = list(plain_solutions(EMPTY))


@pytest.mark.parametrize(("rule", "holds"), RULES)
def test_a_built_rule_leaves_the_solutions_that_keep_it(
    rule: Rule | str, holds: Callable[[list[int]], bool]
) -> None:
    puzzle, expected = st.Puzzle(EMPTY, rules=[rule]), sorted(filter(holds, GRIDS))
    assert sorted(values(str(it)) for it in puzzle.solutions()) == expected
    assert puzzle.count() == len(expected) > 0
    assert isinstance(rule, str) or puzzle.rules == (rule,)
    assert st.Puzzle(puzzle.grid, rules=puzzle.rules) == st.Puzzle(puzzle.to_text()) == puzzle
    assert st.Puzzle(str(puzzle)).count() == len(expected)


def test_a_built_variant_equals_the_one_that_is_read() -> None:
    rules = [
        Rule("arrow", "r3c2 r4c3", bulb="r2c1"),
        Rule("thermo", "r2c3 r1c3 r1c4"),
        Rule("cage", "r1c1 r1c2", 3),
    ]
    built, read = st.Puzzle([1] + [0] * 15, rules=rules), st.Puzzle(KILLER)
    assert (built, hash(built)) == (read, hash(read))
    assert built != st.Puzzle(built.grid, rules=rules[1:])
    assert built != st.Puzzle(built.grid)
    assert (built.rate().scale, built.solve().rules) == ("variant", built.rules)


def test_a_jigsaw_may_have_a_size_that_no_classic_puzzle_has() -> None:
    made = st.generate(variant="jigsaw", size=5, seed=1)
    puzzle, regions = made[0], made[0].regions
    letters = "\n".join("".join("ABCDE"[it] for it in row) for row in regions)
    assert st.Puzzle(puzzle.grid, regions=regions) == puzzle
    assert st.Puzzle(puzzle.grid, regions=letters) == puzzle
    solution = puzzle.solve()
    assert all(sorted(solution.grid[regions == it]) == [1, 2, 3, 4, 5] for it in range(5))
    assert st.verify(made, made.solutions).correct.all()
    assert st.verify(made, [str(solution)]).correct.all()
    assert st.Puzzle(SMALL).regions.tolist() == [[0, 0, 1, 1]] * 2 + [[2, 2, 3, 3]] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": [Rule("odd", "r1c1"), Rule("cage", [(4, 0)])]}, "constraint 2: r5c1 is outside"),
        ({"rules": [Rule("cadge", PAIR)]}, "cadge"),
        ({"rules": [Rule("thermo", PAIR, 3)]}, "takes no number"),
        ({"rules": [Rule("whisper", PAIR)]}, "number"),
        ({"rules": "anti-queen"}, "anti-queen"),
        ({"regions": "AAAA ABBB CCCC DDDD"}, "region 'A' has 5 cells"),
        ({"regions": [1, 2]}, "the map has 2 cells, not 16"),
    ],
)
def test_a_rule_that_makes_no_sense_is_named(arguments: dict[str, Any], message: str) -> None:
    with pytest.raises(st.PuzzleError, match=message):
        st.Puzzle(EMPTY, **arguments)


def test_a_variant_is_never_taken_for_its_bare_givens() -> None:
    killer = st.Puzzle(KILLER)
    with pytest.raises(st.PuzzleError, match="variant"):
        killer.canonical()
    with pytest.raises(st.PuzzleError, match="variant"):
        st.shuffle([killer])
    with pytest.raises(st.PuzzleError, match="line cannot hold a variant"):
        killer.to_text("line")
    assert "variant" in st.canonical([KILLER]).errors[0]
    assert st.solve_many([values(SMALL), killer]).verdicts.tolist() == ["unique"] * 2


def test_a_rule_that_is_only_drawn_gives_a_warning() -> None:
    data = json.loads(st.Puzzle(SMALL).to_text("fpuzzles-json"))
    text = json.dumps(data | {"line": [{"lines": [["R1C1", "R2C2"]], "outlineC": "#F00"}]})
    with pytest.warns(st.PuzzleWarning, match="drawing"):
        st.Puzzle(text)
    with pytest.warns(st.PuzzleWarning, match=r"grids\[1\]: .*drawing"):
        st.solve_many([SMALL, text])
