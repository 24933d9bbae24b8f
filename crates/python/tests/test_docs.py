"""The examples of the docstrings and the manual."""

import doctest
import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import numpy as np
import pytest

import sudoku_toolbox as st
from support import ROOT

PUBLIC = {name: getattr(st, name) for name in st.__all__}


def test_each_example_in_a_docstring_prints_what_it_shows() -> None:
    names = [f"sudoku_toolbox.{it.name}" for it in pkgutil.iter_modules(st.__path__)]
    modules = [st, *map(importlib.import_module, names)]
    results = [doctest.testmod(it, extraglobs=PUBLIC | {"np": np}) for it in modules]
    assert sum(it.failed for it in results) == 0 < sum(it.attempted for it in results)


@pytest.mark.filterwarnings("ignore:set.txt")
@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "crates/python/README.md"])
def test_each_example_on_a_page_prints_what_it_shows(
    page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    text = re.sub("(?m)^```.*", "", (ROOT / page).read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.failed == 0 < result.attempted


def test_everything_public_has_a_docstring() -> None:
    members = [it for own in PUBLIC.values() for it in vars(own).items() if it[0][0] != "_"]
    described = [it for _, it in members if inspect.isfunction(it) or isinstance(it, property)]
    assert [it for it in [*PUBLIC.values(), *described] if not it.__doc__] == []
