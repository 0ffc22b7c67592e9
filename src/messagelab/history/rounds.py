"""Which tool calls a message holds, and which results answer them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from .convert import read_call
from .parts import CALL_BLOCKS, side

# Where each adapter looks for calls. With no provider, every place counts.
_OPENAI_PLACES = ("tool_calls", "invalid_tool_calls", "additional_kwargs")
PLACES = {
    None: (*_OPENAI_PLACES, "content"),
    "openai": _OPENAI_PLACES,
    "anthropic": ("tool_calls", "invalid_tool_calls", "content"),
    "gemini": ("tool_calls",),
    "deepseek": _OPENAI_PLACES,
    "mistral": _OPENAI_PLACES,
}


class Call(NamedTuple):
    id: str | None
    name: str
    args: Any  # a dict, or the text that didn't parse


@dataclass
class Link:
    """A call, the index of the message that holds it, and the index of its result."""

    call: Call
    at: int
    result: int | None = None
    in_place: bool = True


@dataclass
class Pairing:
    links: list[Link] = field(default_factory=list)
    orphans: list[int] = field(default_factory=list)
    duplicates: list[int] = field(default_factory=list)


def calls(message: BaseMessage, provider: str | None = None) -> list[Call]:
    """The calls that this provider's adapter would find in a message."""
    if side(message.__class__) != "assistant":
        return []
    ai = cast(AIMessage, message)
    found = [Call(call["id"], call["name"], call["args"]) for call in ai.tool_calls]
    if ai.invalid_tool_calls:
        found += _calls_in(ai.invalid_tool_calls, "invalid_tool_calls", provider)
    elif not found and isinstance(raw := ai.additional_kwargs.get("tool_calls"), list):
        found += _calls_in([read_call(call) for call in raw if isinstance(call, dict)], "additional_kwargs", provider)
    if isinstance(ai.content, list):
        known = {call.id for call in found}
        blocks = [read_call(b) for b in ai.content if isinstance(b, dict) and b.get("type") in CALL_BLOCKS]
        found += _calls_in([call for call in blocks if call["id"] not in known], "content", provider)
    return found


def _calls_in(raw: list, place: str, provider: str | None) -> list[Call]:
    found = [Call(call.get("id"), call.get("name") or "", call.get("args")) for call in raw]
    return found if place in PLACES[provider] else []


def pair(messages: Sequence[BaseMessage], provider: str | None = None) -> Pairing:
    """Tie each result to its call. Ids may be reused, so a result belongs to the latest call that has its id."""
    pairing = Pairing()
    waiting: dict[str, list[Link]] = {}
    strays: dict[str, list[int]] = {}
    round_start, after_assistant = 0, False
    for index, message in enumerate(messages):
        if isinstance(message, ToolMessage):
            after_assistant = False
            if links := waiting.get(message.tool_call_id):
                link = links.pop(0)
                link.result, link.in_place = index, link.at >= round_start
            else:
                (pairing.orphans if links is None else pairing.duplicates).append(index)
                strays.setdefault(message.tool_call_id, []).append(index)
        elif not (provider == "anthropic" and _vanishes(message)):
            assistant = isinstance(message, AIMessage)
            # Anthropic and Gemini read assistant messages in a row as one turn.
            if not (assistant and after_assistant and provider in ("anthropic", "gemini")):
                round_start = index
            after_assistant = assistant
            for call in calls(message, provider):
                pairing.links.append(Link(call, index))
                same_id = waiting.setdefault(call.id or "", [])
                if same_id and same_id[0].at < round_start:
                    same_id.clear()
                same_id.append(pairing.links[-1])
    if strays:
        _claim_early_results(pairing, strays)
    return pairing


def _vanishes(message: BaseMessage) -> bool:
    """Anthropic's adapter lifts a system message out of the list, and merges an empty user message away."""
    return isinstance(message, SystemMessage) or (isinstance(message, HumanMessage) and not message.content)


def _claim_early_results(pairing: Pairing, strays: dict[str, list[int]]) -> None:
    orphans = set(pairing.orphans)
    for link in pairing.links:
        # Only an orphan is claimed: a second copy of an old result is no answer to a new call with the same id.
        if link.result is None and (spare := strays.get(link.call.id or "")) and spare[0] in orphans:
            link.result, link.in_place = spare.pop(0), False
            orphans.remove(link.result)
    pairing.orphans = sorted(orphans)


def rounds_backwards(newest_first: Iterable[BaseMessage]) -> Iterator[list[BaseMessage]]:
    """Group what follows the opening system messages into units that trimming must not split.

    A unit is a lone message, or calls with their results. The units come newest first.
    """
    held: list[list[BaseMessage]] = []  # System messages wait here until something earlier shows they don't open.
    unit: list[BaseMessage] = []
    unclaimed = 0
    for message in newest_first:
        speaker = side(message.__class__)
        if unit and speaker != "assistant" and not (speaker == side(unit[-1].__class__) == "tool"):
            yield unit[::-1]  # The history is broken here: these results have no call.
            unit, unclaimed = [], 0
        if speaker == "system":
            held.append([message])
            continue
        if held:
            yield from held
            held = []
        unit.append(message)
        if speaker == "tool":
            unclaimed += 1
        elif not unclaimed or (unclaimed := unclaimed - len(calls(message))) <= 0:
            yield unit[::-1]
            unit, unclaimed = [], 0
    if unit:
        yield unit[::-1]
