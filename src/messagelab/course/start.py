"""Give a learner their own copy of the lessons, and open it."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the notebooks inside the package. In a checkout they are beside src/.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parents[1] / "notebooks"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that a folder lacks, and return them."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [lesson for lesson in sorted(LESSONS.glob("*.ipynb")) if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        draft = folder / f".{lesson.name}.{os.getpid()}"  # Half a lesson must never pass for the learner's work.
        shutil.copyfile(lesson, draft).replace(folder / lesson.name)
    return missing


def start(folder: Path, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    folder = folder.resolve()
    print(f"Your lessons are in {folder} ({len(copy_lessons(folder))} newly copied).", flush=True)
    defaults = {
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "LabApp.default_url": "/lab/tree/00_start_here.ipynb",
        "LabApp.workspaces_dir": folder / ".workspaces",
        # These three would each contact the internet.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    given = {option.partition("=")[0] for option in options}
    argv = [f"--{name}={value}" for name, value in defaults.items() if f"--{name}" not in given]
    with tempfile.TemporaryDirectory() as data:
        # JUPYTER_PATH comes first in the search for kernels, ahead of any other python3 that the user has.
        (kernel := Path(data, "kernels", "python3")).mkdir(parents=True)
        command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        spec = {"argv": command, "display_name": "Python 3 (messagelab)", "language": "python"}
        (kernel / "kernel.json").write_text(json.dumps(spec))
        (page := Path(data, "labconfig")).mkdir()
        no_news = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
        (page / "page_config.json").write_text(json.dumps(no_news))
        for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
            os.environ[name] = os.pathsep.join(filter(None, [data, os.environ.get(name)]))
        LabApp.launch_instance([*argv, *options])
