"""Store fresh outputs in the course's notebooks. `python run.py refresh` runs this script."""

import sys
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError

from messagelab.course.execute import execute
from messagelab.course.start import LESSONS


def refresh(path: Path) -> None:
    """Store fresh outputs, with nothing in them that differs from run to run."""
    notebook = nbformat.read(path, 4)
    execute(notebook)
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        merged: list = []
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
            if merged and output.get("name") and output.name == merged[-1].get("name"):
                merged[-1].text += output.text  # Where a stream is split depends on timing.
            else:
                merged.append(output)
        cell.update({"outputs": merged} if merged else {})
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for lesson in [*map(Path, sys.argv[1:])] or sorted(LESSONS.glob("*.ipynb")):
        try:
            refresh(lesson)
        except (CellExecutionError, OSError, ValueError) as error:
            sys.exit(f"{lesson} was left as it was.\n{error}")
        print(f"Refreshed {lesson.name}")
