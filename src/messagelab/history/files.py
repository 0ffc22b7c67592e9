"""Conversations on disk, as JSON or JSON Lines."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langchain_core.messages import BaseMessage, messages_to_dict

from .convert import is_role_pair, to_messages

MAX_MEGABYTES = 256
MAX_DEPTH = 100
_NOT_SPACE = re.compile(r"\S")


def load(path: str | os.PathLike) -> list[BaseMessage]:
    """The one conversation in a file, as in `load("chat.json")`. A bad file is a `ValueError` that says where."""
    conversations = load_all(path)
    if len(conversations) != 1:
        raise ValueError(f"{path} holds {len(conversations)} conversations. Use load_all to read them.")
    return conversations[0]


def load_all(path: str | os.PathLike) -> list[list[BaseMessage]]:
    """Every conversation in a file, as in `load_all("training.jsonl")`."""
    try:
        values = list(_values(Path(path)))
        if not values:
            raise ValueError("the file is empty")
        if len(values) == 1 and _is_several(values[0][1]):
            values = [(f"conversation {number}", value) for number, value in enumerate(values[0][1], 1)]
        if not any(_is_conversation(value) for _, value in values):
            return [[message for place, value in values for message in _read(place, value)]]
        return [_conversation(place, value) for place, value in values]
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def save(messages: Any, path: str | os.PathLike) -> None:
    """Write a conversation, or a list of them, as in `save(history, "chat.json")`. A failure leaves the old file whole.

    The form is LangChain's `messages_to_dict`. A `.jsonl` file gets one conversation to a line.
    """
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise ValueError(f"{path}: not saved, because its folder doesn't exist")
    lines = [_line(each, path) for each in (messages if _is_several(messages) else [messages])]
    text = "\n".join(lines) if target.suffix == ".jsonl" or len(lines) == 1 else "[" + ",\n".join(lines) + "]"
    raw = f"{text}\n".encode(errors="backslashreplace")  # A lone surrogate becomes JSON's own escape for it.
    if len(raw) > MAX_MEGABYTES * 2**20:
        raise ValueError(f"{path}: not saved, because load reads at most {MAX_MEGABYTES} MB")
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _line(conversation: Any, path: object) -> str:
    written = []
    for index, data in enumerate(messages_to_dict(to_messages(conversation))):
        try:
            written.append(json.dumps(data, ensure_ascii=False, allow_nan=False))
            if json.loads(written[-1]) != data:
                raise ValueError("JSON would change a tuple, or a key that is not a string")
            _check_depth(data, MAX_DEPTH - 2)
        except (TypeError, ValueError, RecursionError) as error:
            raise ValueError(f"{path}: not saved, because of message {index}: {error}") from None
    return "[" + ", ".join(written) + "]"


def _values(path: Path) -> Iterator[tuple[str, Any]]:
    """Each JSON value in a file, with its place. One value is JSON, and several are JSON Lines."""
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise ValueError(f"the file is larger than {MAX_MEGABYTES} MB")
    raw = path.read_bytes()
    text, decoder = raw.decode(json.detect_encoding(raw)), json.JSONDecoder()
    start, end, line = 0, 0, 1
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
            _check_depth(value, MAX_DEPTH)
        except json.JSONDecodeError as error:
            raise ValueError(f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})") from None
        except RecursionError:
            raise ValueError(f"line {line}: nested more than {MAX_DEPTH} deep") from None
        yield f"line {line}", value


def _check_depth(value: Any, limit: int) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limit):
        level = [x for box in level for x in (box.values() if type(box) is dict else box) if type(x) in (dict, list)]
        if not level:
            return
    raise RecursionError(f"nested more than {limit} deep")


def _is_conversation(value: Any) -> bool:
    return "messages" in value if isinstance(value, dict) else isinstance(value, list) and not is_role_pair(value)


def _is_several(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_conversation, value))


def _conversation(place: str, value: Any) -> list[BaseMessage]:
    items = value.get("messages") if isinstance(value, dict) else value
    if not _is_conversation(value) or not isinstance(items, list):
        raise ValueError(f"{place}: expected a list of messages, or an object with one under 'messages'")
    opening = _read(place, {**value, "messages": []}) if isinstance(value, dict) else []
    return opening + [m for index, item in enumerate(items) for m in _read(f"{place}, message {index}", item)]


def _read(place: str, value: Any) -> list[BaseMessage]:
    try:
        if not isinstance(value, dict) and not is_role_pair(value):
            raise ValueError(f"expected a message with a role, found {json.dumps(value)[:60]}")
        return to_messages([value])
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None
