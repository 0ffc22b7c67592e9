"""Time each feature beside its peer or its floor: python benchmarks/speed.py [SECTION...]

The sections are fit, linear, mock, show, imports, explorers, course, lab and grade. Run it on an idle machine.
"""

import contextlib
import gc
import io
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import time
import timeit
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import HumanMessage, trim_messages
from langchain_core.messages.utils import count_tokens_approximately

import messagelab as lab
from messagelab.course.execute import execute
from messagelab.course.start import LESSONS
from messagelab.display.transcript import transcript
from messagelab.samples import book_hotel, get_weather

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from histories import agent_history  # noqa: E402
from in_kernel import with_solution  # noqa: E402
from lab_server import lab_server  # noqa: E402

SEEDS = itertools.count(2027)


def history(length):
    """A history that nothing has seen, so that no cache helps."""
    return agent_history(random.Random(next(SEEDS)), length)


def side_by_side(*functions, repeat=9, number=1):
    """The median seconds of each function, taking turns."""
    rounds = [
        [timeit.timeit(function, gc.enable, number=number) / number for function in functions] for _ in range(repeat)
    ]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def command(*words):
    return lambda: subprocess.run([sys.executable, *words], cwd=ROOT, check=True, capture_output=True)


def fit():
    def compare(messages, counter):
        options = {"token_counter": counter, "include_system": True, "start_on": "human"}
        ours = partial(lab.fit, messages, 4000, token_counter=counter)
        return side_by_side(ours, lambda: trim_messages(messages, max_tokens=4000, **options), number=3)

    for counter, length in itertools.product([count_tokens_approximately, lab.count_tokens], [100, 1000, 10_000]):
        ours, theirs = compare(history(length), counter)
        print(f"{counter.__name__}, {length}: fit {ours * 1e3:.2f} ms, {theirs / ours:.1f}x trim_messages")


def linear():
    for length in (10_000, 100_000):
        messages = history(length)
        broken = [message for n, message in enumerate(messages) if n % 50 != 49]
        with TemporaryDirectory() as folder:
            lab.save(messages, path := Path(folder, "chat.json"))
            for function, given in [(lab.lint, broken), (lab.repair, broken), (lab.load, path)]:
                (seconds,) = side_by_side(partial(function, given), repeat=3)
                tracemalloc.start()
                function(given)
                peak = tracemalloc.get_traced_memory()[1] / 2**20
                print(f"{function.__name__}, {length}: {seconds:.2f} s, {peak:.0f} MB")
                tracemalloc.stop()


def mock():
    fake, plain = GenericFakeChatModel(messages=itertools.repeat("Hello")), lab.MockChatModel(context_window=10**7)
    for name, model in [("plain", plain), ("two tools", plain.bind_tools([get_weather, book_hotel]))]:
        for length, repeat in [(20, 101), (1000, 5), (10_000, 3)]:
            fresh = [[*history(length - 1), HumanMessage("What's the weather in Cork?")] for _ in range(repeat)]
            calls = [lambda m=m, each=iter(fresh): m.invoke(next(each)) for m in (model, fake)]  # noqa: B008
            ours, theirs = side_by_side(*calls, repeat=repeat)
            print(f"{name}, {length}: {ours * 1e3:.1f} ms, {ours / theirs:.1f}x GenericFakeChatModel")


def show():
    for name, messages in [("10,000 messages", history(10_000)), ("one of 10 MB", ["Mind the gap. " * 750_000])]:
        with contextlib.redirect_stdout(io.StringIO()):
            (seconds,) = side_by_side(partial(lab.show, messages), repeat=3)
        print(f"{name}: {seconds:.2f} s, {len(transcript(messages).html.encode()) / 1000:.0f} KB of HTML")


def imports():
    classes = "from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage"
    ours, floor = side_by_side(command("-c", "from messagelab import fit, lint"), command("-c", classes), repeat=21)
    print(f"fit and lint: {ours:.3f} s, {ours / floor:.2f}x the message classes")


def explorers():
    for path in sorted(LESSONS.glob("*.ipynb"))[1:]:
        notebook = nbformat.read(path, 4)
        notebook.cells.append(nbformat.v4.new_code_cell("import in_kernel, json; print(json.dumps(in_kernel.sweep()))"))
        execute(notebook, environment=os.environ | {"PYTHONPATH": str(ROOT / "tests")})
        sweep = json.loads("".join(output.text for output in notebook.cells[-1].outputs))
        seconds = [each for control in sweep for each in control["seconds"]]
        print(f"{path.stem}: median {statistics.median(seconds) * 1e3:.0f} ms, slowest {max(seconds) * 1e3:.0f} ms")


def course():
    cell = nbformat.v4.new_code_cell("import langchain.agents, ipywidgets, matplotlib.pyplot", execution_count=1)
    with TemporaryDirectory() as folder:
        for path in LESSONS.glob("*.ipynb"):
            nbformat.write(nbformat.v4.new_notebook(cells=[cell]), Path(folder, path.name))
        runs = [command("-m", "pytest", "-c", "pyproject.toml", place) for place in (LESSONS, folder)]
        ours, floor = side_by_side(*runs, repeat=3)
    print(f"the course under nbval: {ours:.1f} s, {ours / floor:.2f}x the floor")


def lab_():
    def start(*words):
        with TemporaryDirectory() as home:
            began = time.perf_counter()
            with lab_server(Path(home), words):
                return time.perf_counter() - began

    ours = (sys.executable, ROOT / "run.py", "lab")
    start(*ours)
    theirs = (ROOT / ".venv/bin/python", "-m", "jupyterlab", "--allow-root")
    ours, theirs = map(statistics.median, zip(*[(start(*ours), start(*theirs)) for _ in range(7)], strict=True))
    print(f"run.py lab: {ours:.2f} s, JupyterLab alone {theirs:.2f} s")


def grade():
    """Thirty learners who have each solved every exercise, in notebooks that all differ."""
    with TemporaryDirectory() as folder:
        for learner, path in itertools.product(range(30), LESSONS.glob("*.ipynb")):
            notebook = nbformat.read(path, 4)
            for cell in notebook.cells:
                cell.source = with_solution(cell.source) if cell.cell_type == "code" else cell.source
            notebook.cells.append(nbformat.v4.new_code_cell(f"learner = {learner}"))
            Path(folder, str(learner)).mkdir(exist_ok=True)
            nbformat.write(notebook, Path(folder, str(learner), path.name))
        for name, place in [("one learner", Path(folder, "0")), ("a class of 30", folder)]:
            began = time.perf_counter()
            total = command("-m", "messagelab", "grade", place)().stdout.decode().splitlines()[-1]
            print(f"{name}: {time.perf_counter() - began:.0f} s. {total}")


SECTIONS = {f.__name__.rstrip("_"): f for f in (fit, linear, mock, show, imports, explorers, course, lab_, grade)}

if __name__ == "__main__":
    for section in sys.argv[1:] or SECTIONS:
        print(f"== {section}", flush=True)
        SECTIONS[section]()
