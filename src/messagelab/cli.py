"""The `messagelab` command."""

import argparse
import io
import sys
from pathlib import Path

from .course import start as lessons


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="messagelab", description="A JupyterLab course on LangChain messages.")
    commands = parser.add_subparsers(required=True, dest="command")
    start = commands.add_parser("start", help="open the lessons", epilog="Options after DIR go to JupyterLab.")
    start.add_argument("dir", nargs="?", type=Path, default="lessons", metavar="DIR", help="default: lessons")
    grade = commands.add_parser("grade", help="run notebooks and report each exercise's verdict")
    grade.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a notebook, or a folder to search")
    grade.add_argument("--csv", type=Path, metavar="FILE", help="also write notebook, exercise and verdict here")
    grade.add_argument("--timeout", type=_positive, default=30, metavar="SECONDS", help="for a cell; default: 30")
    grade.add_argument("--jobs", type=_positive, metavar="N", help="notebooks at once; default: one for each core")
    lint = commands.add_parser("lint", help="print the problems in saved conversations")
    lint.add_argument("file", type=Path, metavar="FILE", help="JSON or JSON Lines")
    lint.add_argument("--provider", metavar="NAME", help="openai, anthropic, gemini, deepseek or mistral")

    ours = len(argv)
    if argv[:1] == ["start"] and not {"-h", "--help"} & set(argv):
        # In "--port 9000" the 9000 is JupyterLab's, but in "--no-browser mine" the folder is ours.
        if len(argv) > 2 and not argv[-1].startswith("-") and (argv[-2] == "--no-browser" or "=" in argv[-2]):
            argv = ["start", argv[-1], *argv[1:-1]]
        ours = next((n for n, word in enumerate(argv) if word.startswith("-")), ours)
    args = parser.parse_args(argv[:ours])
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console may lack a character that a file's name or text holds.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if args.command == "start":
            lessons.start(args.dir, argv[ours:])
            return 0
        return _grade(args) if args.command == "grade" else _lint(args)
    except (ValueError, OSError) as error:
        print(f"messagelab: {error}", file=sys.stderr)
        return 2


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _grade(args: argparse.Namespace) -> int:
    from .course.grade import grade, table, write_csv

    if args.csv and (args.csv.suffix == ".ipynb" or args.csv.is_dir() or not args.csv.parent.is_dir()):
        raise ValueError(f"--csv needs the name of a CSV file in a folder that exists, not {args.csv}")
    reports = grade(args.paths, args.timeout, args.jobs)
    if args.csv:
        write_csv(reports, args.csv)
    print(table(reports))
    return 0


def _lint(args: argparse.Namespace) -> int:
    from . import lint, load_all

    found = [lint(messages, args.provider) for messages in load_all(args.file)]
    for number, problems in enumerate(found, 1):
        for problem in problems:
            print(f"{args.file}: {f'conversation {number}, ' * (len(found) > 1)}{problem}")
    severities = [problem.severity for problems in found for problem in problems]
    print(f"Conversations: {len(found)}. Errors: {severities.count('error')}. Warnings: {severities.count('warning')}.")
    return int("error" in severities)
