"""Trim a history to a budget without breaking it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import chain, takewhile
from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage

from .convert import walk
from .parts import MEDIA, parts, side, text_of
from .rounds import rounds_backwards
from .tokens import count_tokens

Messages = list[BaseMessage]
Counter = Callable[[Messages], int]
_MEDIA_LENGTH = 4000  # When results are cut, a picture or file ranks with a text this long.


class BudgetError(ValueError):
    """What `fit` must keep costs `needed` tokens, which is more than `max_tokens`."""

    def __init__(self, needed: int, max_tokens: int) -> None:
        super().__init__(needed, max_tokens)
        self.needed, self.max_tokens = needed, max_tokens

    def __str__(self) -> str:
        return (
            f"The leading system messages, the latest user message and the newest tool round need {self.needed} "
            f"tokens, but the budget is {self.max_tokens}."
        )


def fit(messages: Any, max_tokens: int, *, token_counter: Counter = count_tokens) -> Messages:
    """The newest part of a history that is within budget and can still be sent.

    It keeps the leading system messages, the latest user message and the newest tool round after it, whose results it
    shortens if it must. `token_counter` takes a list of messages, and its counts must add up over messages.

    >>> [m.text for m in fit([("system", "Be brief."), "Hi", ("ai", "Hello"), "Bye"], 3, token_counter=len)]
    ['Be brief.', 'Bye']
    """
    if not callable(token_counter):
        raise TypeError(f"token_counter must be a function of a list of messages, not {token_counter!r}.")
    if not isinstance(messages, list):  # It is read from both ends, which a generator or a callable can't be.
        messages = list(walk(messages))
    opening = list(takewhile(lambda message: side(message.__class__) == "system", walk(messages)))
    newest_first = walk(messages, reversed)
    question: Messages = []
    turn: list[Messages] = []  # what follows the question, newest first
    for unit in rounds_backwards(newest_first):
        if side(unit[0].__class__) == "user":
            question = unit
            break
        turn.append(unit)

    fixed = token_counter(opening + question) if opening or question else 0
    room = max_tokens - fixed
    newest = next((n for n, unit in enumerate(turn) if isinstance(unit[-1], ToolMessage)), None)
    kept: list[Messages] = []
    if newest is not None:
        least = min(token_counter(_cut(turn[newest], 0)), whole := token_counter(turn[newest]))
        if least > room:
            raise BudgetError(fixed + least, max_tokens)
        # The replies that follow the round matter more than the tail of its results.
        kept, _ = _fill(iter(turn[:newest]), room - least, token_counter)
        room, complete = room - sum(map(token_counter, kept)), len(kept) == newest
        kept.append(turn[newest] if whole <= room else _shorten(turn[newest], room, token_counter))
        room = room - whole if complete else -1
    elif room < 0:
        raise BudgetError(fixed, max_tokens)

    more, room = _fill(iter(turn[len(kept) :]), room, token_counter)
    earlier = _whole_turns(newest_first, len(opening), room, token_counter) if room >= 0 else []
    return [*opening, *earlier, *question, *chain(*more[::-1], *kept[::-1])]


def _whole_turns(newest_first: Iterator[BaseMessage], opening: int, room: int, count: Counter) -> Messages:
    """The newest turns that fit. Each opens on a user message, so no round is split and none comes first."""
    seen: Messages = []
    kept, check_at = 0, 32 + opening
    for message in newest_first:
        seen.append(message)
        if side(message.__class__) == "user":
            if (room := room - count(seen[kept:][::-1])) < 0:
                break
            kept, check_at = len(seen), 32 + opening
        elif len(seen) - kept == check_at:  # Give up early on a very long turn.
            if count(seen[kept : len(seen) - opening][::-1]) > room:
                break
            check_at *= 2
    else:
        if (preamble := seen[kept : len(seen) - opening]) and count(preamble[::-1]) <= room:
            kept += len(preamble)
    return seen[:kept][::-1]


def _fill(units: Iterator[Messages], room: int, count: Counter) -> tuple[list[Messages], int]:
    """Take units while they fit. The room that is left is negative if one didn't."""
    taken = []
    while room >= 0 and (unit := next(units, None)):
        room -= count(unit)
        if room >= 0:
            taken.append(unit)
    return taken, room


def _shorten(unit: Messages, room: int, count: Counter) -> Messages:
    """Find the greatest length that the results can be cut to, doubling first so that a huge result costs little."""
    longest = max(_length(message) for message in unit)
    limit = 64
    while limit < longest and count(_cut(unit, limit)) <= room:
        limit *= 2
    return _cut(unit, max(0, bisect_right(range(limit), room, key=lambda n: count(_cut(unit, n))) - 1))


def _length(message: BaseMessage) -> int:
    return sum(_MEDIA_LENGTH if part.kind in MEDIA else len(part.text) for part in parts(message))


def _cut(unit: Messages, length: int) -> Messages:
    def cut(result: BaseMessage) -> BaseMessage:
        text = text_of(result)
        lost = [f"{len(text) - length} more characters"] * (len(text) > length)
        lost += sorted({part.kind for part in parts(result) if part.kind in MEDIA})
        content = f"{text[:length]} [cut to fit: {', '.join(lost)}]".lstrip(" ")
        return result.model_copy(update={"content": content}) if lost and len(content) < _length(result) else result

    return [cut(message) if isinstance(message, ToolMessage) else message for message in unit]
