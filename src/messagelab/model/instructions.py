"""The kinds of instruction that the mock follows: length, case, emoji and a persona's name."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate

from langchain_core.messages import BaseMessage

from ..history.parts import side, text_of
from . import words as w
from .facts import QUOTED_SPEAKER
from .spans import NUMBERS, count

_N = rf"(\d+|a single|a|{'|'.join(NUMBERS)})"
_REFUSAL = re.compile(r"(?i)\b(?:never|don't|do not|no(?! more)|without|avoid|stop)\b")
_ORDER = re.compile(r"(?i)(?:always |never |only |don't )?(?:answer|reply|respond|be|use|keep|end|shout|from now)\b")


def _at_most(text: str, words: int, request: str) -> str:
    """The whole sentences that fit; or the first without its articles; or the words that the request lacks."""
    whole = [t for t in accumulate(w.sentences(text), "{} {}".format) if len(t.split()) <= words]
    news = [word for word in w.words(w.sentences(text)[0]) if w.stem(word) and w.stem(word) not in w.stems(request)]
    terse = [word for word in w.sentences(text)[0].split() if word.lower() not in ("the", "a", "an")]
    short = " ".join(terse if len(terse) <= words else news[-words:])
    return whole[-1] if whole else w.full_stop(short[:1].upper() + short[1:])


# Each takes the text, the number in the instruction and the request. A later one replaces an earlier one of its kind.
_STYLES: list[tuple[str, str, Callable[[str, int, str], str]]] = [
    ("length", r"\b(?:brief(?:ly)?|concise(?:ly)?|terse|keep \w+ (?:\w+ )?short)\b", lambda t, *_: w.sentences(t)[0]),
    ("length", rf"\b{_N} (?:short )?sentences?\b", lambda text, n, _: " ".join(w.sentences(text)[:n])),
    ("length", rf"\b{_N}[ -]words?\b", _at_most),
    ("case", r"\b(?:upper[- ]?case|capitals|capital letters|all caps|in caps|shout)\b", lambda t, *_: t.upper()),
    ("case", r"\blower[- ]?case\b", lambda text, *_: text.lower()),
    ("emoji", r"\bemojis?\b", lambda text, *_: f"{text} 🙂"),
]


def is_instruction(clause: str) -> bool:
    return bool(_ORDER.match(clause)) and any(re.search(pattern, clause, re.I) for _, pattern, _ in _STYLES)


def unstyled(request: str) -> str:
    """The request without a phrase such as "in one sentence", which is no part of its subject."""
    return re.sub(rf"(?i),? (?:in {_N} (?:sentence|word)s?|briefly)\b", "", request)


def _system_text(history: Sequence[BaseMessage]) -> str:
    return "\n".join(text_of(message) for message in history if side(message) == "system")


def persona(history: Sequence[BaseMessage]) -> str:
    """Who the system messages say the model is, such as "Marco, a travel assistant"."""
    orders = _system_text(history)
    rest = r"[^.!\n]*?)(?= and | who |[.!\n]|$)"
    names = re.findall(rf"(?i:you are|you're|your name is|called|named|act as) ([^\W\da-z]{rest}", orders)
    return (names or re.findall(rf"(?i:you are|you're|your name is|act as) (\w{rest}", orders) or [""])[-1]


def styled(text: str, history: Sequence[BaseMessage]) -> str:
    """Apply the system messages' instructions, and those of the user that these don't override."""
    rules = _system_text(history)
    orders = [c for m in history if side(m) == "user" for c in _orders(text_of(m), m is history[-1])]
    chosen: dict[str, tuple | None] = {"length": None, "case": None, "emoji": None}
    for order in [*orders, *re.split(r"[.;\n,]| and | but ", QUOTED_SPEAKER.split(rules, maxsplit=1)[0])]:
        for kind, pattern, apply in _STYLES:
            if found := re.search(pattern, order, re.I):
                refused = _REFUSAL.search(order[: found.start()]) and "than" not in order
                chosen[kind] = None if refused else (apply, count(found[1]) if found.groups() else 1)
    for apply, number in filter(None, chosen.values() if text.strip() else ()):
        text = apply(text, number, text_of(history[-1])) or text
    return text


def _orders(request: str, newest: bool) -> list[str]:
    if not (newest or re.search(r"lways|rom now", request)) or QUOTED_SPEAKER.search(request):
        return []
    return [s for s in w.sentences(request) if is_instruction(w.bare(s)) or (newest and unstyled(s) != s)]
