"""The kinds of instruction that the mock follows: length, case, emoji and a persona's name."""

import re
from collections.abc import Callable, Sequence

from langchain_core.messages import BaseMessage

from ..history.parts import side, text_of
from . import words as w
from .facts import QUOTED_SPEAKER
from .spans import NUMBERS

_N = rf"(\d+|a single|a|{'|'.join(NUMBERS)})"
_REFUSAL = re.compile(r"(?i)\b(?:never|don't|do not|no(?! more)|without|avoid|stop)\b")


def _count(found: re.Match) -> int:
    return int(found[1]) if found[1].isdigit() else NUMBERS.get(found[1].lower(), 1)


# A later instruction replaces an earlier one of its kind.
_STYLES: list[tuple[str, str, Callable[[str, re.Match], str]]] = [
    (
        "length",
        r"\b(?:brief|briefly|concise|concisely|terse|keep \w+ (?:\w+ )?short)\b",
        lambda text, _: w.sentences(text)[0],
    ),
    ("length", rf"\b{_N} (?:short )?sentences?\b", lambda text, found: " ".join(w.sentences(text)[: _count(found)])),
    ("length", rf"\b{_N} words?\b", lambda text, found: " ".join(text.split()[: _count(found)])),
    ("case", r"\b(?:upper[- ]?case|capitals|capital letters|all caps|in caps|shout)\b", lambda text, _: text.upper()),
    ("case", r"\blower[- ]?case\b", lambda text, _: text.lower()),
    ("emoji", r"\bemojis?\b", lambda text, _: f"{text} 🙂"),
]


def is_instruction(clause: str) -> bool:
    order = re.match(
        r"(?i)(?:always |never |only |don't )?(?:answer|reply|respond|be|use|keep|end|shout|from now)\b", clause
    )
    return bool(order) and any(re.search(pattern, clause, re.I) for _, pattern, _ in _STYLES)


def unstyled(request: str) -> str:
    """The request without a phrase such as "in one sentence", which is no part of its subject."""
    return re.sub(rf"(?i),? (?:in {_N} (?:sentence|word)s?|briefly)\b", "", request)


def persona(history: Sequence[BaseMessage]) -> str:
    """Who the system messages say the model is, such as "Marco, a travel assistant"."""
    orders = "\n".join(text_of(message) for message in history if side(message.__class__) == "system")
    names = re.findall(
        r"(?i:you are|you're|your name is|called|named|act as) ([^\W\da-z][^.!\n]*?)(?= and | who |[.!\n]|$)", orders
    )
    return (names or re.findall(r"(?i:you are|you're|act as) (an? [^.!\n]*?)(?= and | who |[.!\n]|$)", orders) or [""])[
        -1
    ]


def styled(text: str, history: Sequence[BaseMessage]) -> str:
    """Apply the system messages' instructions, and those of the user that these don't override."""
    orders = [c for m in history if side(m.__class__) == "user" for c in _orders(text_of(m), m is history[-1])]
    orders += [
        c for m in history if side(m.__class__) == "system" for c in re.split(r"[.;\n]|,| and | but ", text_of(m))
    ]
    chosen: dict[str, tuple | None] = {"length": None, "case": None, "emoji": None}
    for order in orders:
        for kind, pattern, apply in _STYLES:
            if found := re.search(pattern, order, re.I):
                refused = _REFUSAL.search(order[: found.start()]) and "than" not in order
                chosen[kind] = None if refused else (apply, found)
    for apply, found in filter(None, chosen.values() if text.strip() else ()):
        text = apply(text, found) or text
    return text


def _orders(request: str, newest: bool) -> list[str]:
    if QUOTED_SPEAKER.search(request) or not (newest or re.search(r"(?i)always|from now", request)):
        return []
    return [s for s in w.sentences(request) if is_instruction(w.bare(s)) or (newest and unstyled(s) != s)]
