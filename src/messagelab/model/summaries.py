"""Summarise a conversation by keeping its facts, in a form that `statements` can read back."""

import re
from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from ..history.parts import role, text_of
from . import words as w
from .facts import QUOTED_SPEAKER, SAID, gather, statements

_ORDER = re.compile(
    r"(?i)\b(?:summari[sz]e|recap|sum up|condense|take notes|(?:list|extract) (?:all|every|the)[\w ]* facts?"
    r"|(?:write|give me|make|create|extend|update|produce) (?:\w+ ){1,3}summary)\b"
)


def summary(history: Sequence[BaseMessage]) -> str | None:
    """What the user stated and the newest tool results, if the last message or a system message orders a summary."""
    request, orders = text_of(history[-1]), [text_of(message) for message in history if role(message) == "system"]
    # Only the words outside a quoted transcript are addressed to the mock.
    asked = _ORDER.search(QUOTED_SPEAKER.split(request, maxsplit=1)[0] + "\n" + request.rpartition("\n")[2])
    if not asked and (request.endswith("?") or not any(map(_ORDER.match, orders))):
        return None
    quoted, conversation = QUOTED_SPEAKER.search(request), len(history) > len(orders) + 1
    if not quoted and not conversation and (passage := re.split(r"[:\n]", request, maxsplit=1)[bool(asked) :]):
        return " ".join(w.sentences(passage[0])[:2])
    facts = [*statements(request[quoted.start() :], "user"), *gather(history[:-1])] if quoted else gather(history)
    kept = {source: list(dict.fromkeys(f.said for f in facts[::-1] if f.source == source))[::-1] for source in SAID}
    kept["tool"] = kept["tool"][-3:]
    return "\n".join(f"{SAID[s]}: {' '.join(said)}" for s, said in kept.items() if said) or "No facts were stated."
