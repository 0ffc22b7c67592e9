import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import messagelab

ALLOWED = {"history": set(), "model": {"history"}, "display": {"history"}, "course": {"exercises"}}
ALLOWED["exercises"] = {"history", "model", "display", "samples"}


@pytest.mark.parametrize("name", messagelab.__all__)
def test_the_example_in_a_docstring_is_true(name):
    thing = getattr(messagelab, name)
    assert thing.__doc__
    for test in doctest.DocTestFinder(recurse=False).find(thing):
        assert doctest.DocTestRunner().run(test).failed == 0


def test_the_history_helpers_load_nothing_heavy():
    code = "from messagelab import fit, lint, load, repair; import sys; lint(fit('Hi', 9)); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "ipywidgets", "langgraph", "IPython", "PIL", "langchain"} & set(loaded)


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_run_one_way(part):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(messagelab.__path__[0], part).glob("*.py"))
    assert set(re.findall(r"from \.\.(\w+)", source)) <= ALLOWED[part]
