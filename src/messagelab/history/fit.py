"""Trim a history to a budget without breaking it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any

from langchain_core.messages import BaseMessage

from .convert import walk
from .parts import MEDIA, Messages, parts, side, text_of
from .rounds import rounds_backwards
from .tokens import count_tokens

Counter = Callable[[Messages], int]
_MEDIA_LENGTH = 4000  # When results are cut, a picture or file ranks with a text this long.


class BudgetError(ValueError):
    """What `fit` must keep costs `needed` tokens, which is more than `max_tokens`."""

    def __init__(self, needed: int, max_tokens: int) -> None:
        self.needed, self.max_tokens = needed, max_tokens

    def __str__(self) -> str:
        essential = "The leading system messages, the latest user message and the newest tool round"
        return f"{essential} need {self.needed} tokens, but the budget is {self.max_tokens}."


def fit(messages: Any, max_tokens: int, *, token_counter: Counter = count_tokens) -> Messages:
    """The newest part of a history that is within budget and can still be sent.

    It keeps the leading system messages, the latest user message and the newest tool round after it, whose results it
    shortens if it must. `token_counter` takes a list of messages, and its counts must add up over messages.

    >>> [m.text for m in fit([("system", "Be brief."), "Hi", ("ai", "Hello"), "Bye"], 3, token_counter=len)]
    ['Be brief.', 'Bye']
    """
    if not callable(token_counter):
        raise TypeError(f"token_counter must be a function of a list of messages, not {token_counter!r}.")

    def count(group: Messages) -> int:
        return token_counter(group) if group else 0

    messages = messages if isinstance(messages, list) else list(walk(messages))  # It is read from both ends.
    opening = list(takewhile(lambda message: side(message) == "system", walk(messages)))
    turns = _turns_backwards(messages, len(opening))
    turn = next(turns)
    question = [message for message in turn[:1] if side(message) == "user"]
    units, replies = rounds_backwards(turn[len(question) :]), []
    while (newest := next(units, [])) and side(newest[-1]) != "tool":
        replies.append(newest)

    room = max_tokens - count(opening + question)
    least = min(count(_cut(newest, 0)), whole := count(newest))
    if least > room:
        raise BudgetError(max_tokens - room + least, max_tokens)
    # The replies that follow the newest round matter more than the tail of its results.
    after, left = _fill(replies, room - least, count)
    if whole > (room := room - count(after)):
        newest = _shorten(newest, room, count)
    before, room = _fill(units, room - whole if left >= 0 else left, count)
    return [*opening, *_fill(turns, room, token_counter)[0], *question, *before, *newest, *after]


def _turns_backwards(messages: list, opening: int) -> Iterator[Messages]:
    """Each user message with what follows it, and last whatever stands between the opening and the first of them."""
    turn = []
    for message in walk(messages, reversed):
        turn.append(message)
        if side(message) == "user":
            yield turn[::-1]
            turn = []
    yield turn[::-1][opening:]


def _fill(newest_first: Iterable[Messages], room: int, count: Counter) -> tuple[Messages, int]:
    """The messages of the groups that fit, in order, and the room that is left, which is negative if one didn't."""
    taken: Messages = []
    for group in newest_first if room >= 0 else ():
        for start in range(0, len(group), 32):  # A very long group is given up early.
            if (room := room - count(group[start : start + 32])) < 0:
                return taken[::-1], room
        taken += group[::-1]
    return taken[::-1], room


def _shorten(unit: Messages, room: int, count: Counter) -> Messages:
    """Find the greatest length that the results can be cut to, doubling first so that a huge result costs little."""
    limit, longest = 64, max(map(_length, unit))
    while limit < longest and count(_cut(unit, limit)) <= room:
        limit *= 2
    return _cut(unit, max(0, bisect_right(range(limit), room, key=lambda n: count(_cut(unit, n))) - 1))


def _length(message: BaseMessage) -> int:
    return sum(_MEDIA_LENGTH if part.kind in MEDIA else len(part.text) for part in parts(message))


def _cut(unit: Messages, length: int) -> Messages:
    def cut(result: BaseMessage) -> BaseMessage:
        text = text_of(result)
        lost = [f"{len(text) - length} more characters"] if len(text) > length else []
        lost += sorted({part.kind for part in parts(result) if part.kind in MEDIA})
        content = f"{text[:length]} [cut to fit: {', '.join(lost)}]".lstrip(" ")
        return result.model_copy(update={"content": content}) if lost and len(content) < _length(result) else result

    return [cut(message) if side(message) == "tool" else message for message in unit]
