"""Make the least change that lets a history be sent."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import count, takewhile
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from .convert import read_call, to_messages
from .faults import block_faults
from .lint import Problem, lint
from .parts import CALL_BLOCKS, Part, as_json, picture, read_block, role
from .rounds import Call, calls, pair

Messages = list[BaseMessage]
NO_RESULT = "Error: no result was recorded for this call. It may or may not have run."
_PAIRING = {"unanswered-call", "orphan-result", "misplaced-result", "duplicate-result"}
_IDS = {"repeated-call-id", "missing-call-id"}


def repair(messages: Any, provider: str | None = None) -> Messages:
    """A history with no `lint` errors and every word that the user said. An open call gets an error result.

    Raises `ValueError` where only invention, or throwing away something that the user sent, would help.

    >>> call = {"name": "book", "args": {}, "id": "call_1"}
    >>> repair(["Book it", {"role": "assistant", "tool_calls": [call]}])[-1].status
    'error'
    """
    history = to_messages(messages)
    while errors := [problem for problem in lint(history, provider) if problem.severity == "error"]:
        # Mending one fault can clear or uncover another, so each pass mends one kind and then looks again.
        for mend in (_mend_messages, _mend_rounds, _mend_order):
            if (mended := mend(history, errors, provider)) != history:
                history = mended
                break
        else:
            raise ValueError(f"Cannot repair {errors[0]}")
    return history


def _with(message: BaseMessage, **fields: Any) -> BaseMessage:
    return message.model_copy(update=fields)


def _without_kwarg(message: BaseMessage, key: str) -> BaseMessage:
    return _with(message, additional_kwargs={k: v for k, v in message.additional_kwargs.items() if k != key})


def _with_calls(message: BaseMessage, held: list[Call]) -> BaseMessage:
    """The message with these calls in LangChain's own fields, and no stale copies elsewhere."""
    written = [read_call(call._asdict()) for call in held]
    content = message.content
    if isinstance(content, list):
        content = [b for b in content if isinstance(b, str) or b.get("type") not in CALL_BLOCKS] or ""
    fields = {f"{kind}s": [c for c in written if c["type"] == kind] for kind in ("tool_call", "invalid_tool_call")}
    return _with(_without_kwarg(message, "tool_calls"), content=content, **fields)


def _safe(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name, flags=re.ASCII)[:64] or "unnamed"


def _standard_class(message: BaseMessage) -> BaseMessage:
    kinds = {"system": SystemMessage, "developer": SystemMessage, "assistant": AIMessage, "user": HumanMessage}
    name = message.name or (None if role(message) in kinds else role(message))
    return kinds.get(role(message), HumanMessage)(message.content, id=message.id, name=name)


_MESSAGE_MENDS: dict[str, Callable[[BaseMessage], BaseMessage]] = {
    "unknown-role": _standard_class,
    "developer-role": lambda m: SystemMessage(m.content, id=m.id, name=m.name),
    "message-name": lambda m: _with(m, name=re.sub(r"[\s<>/\\|]", "_", str(m.name or m.additional_kwargs["name"]))),
    "tool-name": lambda m: _with_calls(m, [call._replace(name=_safe(call.name)) for call in calls(m)]),
    "empty-call-list": lambda m: _without_kwarg(m, "tool_calls"),
    "empty-error-result": lambda m: _with(m, content="Error: the tool failed and gave no reason."),
}


def _text(text: str) -> dict:
    return {"type": "text", "text": text}


def _retyped(block: dict, part: Part) -> dict:
    if part.kind == "document":
        return _text(part.text)
    found = picture(part.data) if part.data else None
    return {"type": "image", "base64": part.data, "mime_type": found.mime} if found else block


def _typed(block: dict, part: Part) -> dict:
    if part.data:
        return {"type": part.kind, "base64": part.data, "mime_type": part.mime}
    return _text(as_json(block["text"] if block.keys() == {"text"} else block))


_BLOCK_MENDS: dict[str, Callable[[dict, Part], dict | None]] = {
    "untyped-block": _typed,
    "unsupported-block": _retyped,
    "missing-mime-type": _retyped,
    "wrong-mime-type": _retyped,
    "unsigned-thinking": lambda block, part: None,
    "image-in-assistant": lambda block, part: _text("[a picture was removed here]"),
    "image-in-system": lambda block, part: _text("[a picture was removed here]"),
}


def _mend_messages(history: Messages, errors: list[Problem], provider: str | None) -> Messages:
    mended, dropped = list(history), set()
    for index, rule, *_ in errors:
        if rule in ("remove-message", "empty-user", "empty-assistant"):
            dropped.add(index)
        elif rule in _MESSAGE_MENDS:
            mended[index] = _MESSAGE_MENDS[rule](mended[index])
        elif rule in _BLOCK_MENDS:
            blocks: list[Any] = list(mended[index].content)
            for n, block in enumerate(blocks):
                if rule in dict(block_faults(block, part := read_block(block), mended[index], provider)):
                    blocks[n] = _BLOCK_MENDS[rule](block, part)
            mended[index] = _with(mended[index], content=[block for block in blocks if block is not None])
    return [message for index, message in enumerate(mended) if index not in dropped]


def _mend_rounds(history: Messages, errors: list[Problem], provider: str | None) -> Messages:
    """Put exactly one result straight after each call."""
    if not any(problem.rule in _PAIRING | _IDS for problem in errors):
        return history
    renumber = {problem.index for problem in errors if problem.rule in _IDS}
    links = defaultdict(list)
    for link in pair(history).links:
        links[link.at].append(link)
    taken = {link.call.id for held in links.values() for link in held}
    fresh = (call_id for n in count(1) if (call_id := f"call_{n}") not in taken)
    mended = []
    for index, message in enumerate(history):
        if isinstance(message, ToolMessage):
            continue
        sent = {call.id for call in calls(message, provider)}
        held: list[Call] = []
        results: list[tuple[int, BaseMessage]] = []
        for link in links.get(index, ()):
            call = link.call
            if link.result is None and call.id not in sent:  # Never sent and never answered: it does no harm.
                continue
            if index in renumber and (not call.id or any(call.id == other.id for other in held)):
                call = call._replace(id=next(fresh))
            held.append(call)
            if link.result is None:
                missing = ToolMessage(NO_RESULT, tool_call_id=call.id or "", name=call.name, status="error", id=None)
                results.append((len(history), missing))
            else:
                results.append((link.result, _with(history[link.result], tool_call_id=call.id or "")))
        mended.append(
            message if {call.id for call in held} <= sent and index not in renumber else _with_calls(message, held)
        )
        mended += [result for _, result in sorted(results, key=lambda pair: pair[0])]
    return mended


def _mend_order(history: Messages, errors: list[Problem], provider: str | None) -> Messages:
    broken = {problem.rule for problem in errors}
    if late := {problem.index for problem in errors if problem.rule == "misplaced-system"}:
        opening = list(takewhile(lambda message: role(message) in ("system", "developer"), history))
        rest = [message for n, message in enumerate(history) if n >= len(opening) and n not in late]
        return [*opening, *(history[n] for n in sorted(late)), *rest]
    if "opens-with-call" in broken:
        start = next((n for n, message in enumerate(history) if role(message) == "user" and message.content), 0)
        return [m for n, m in enumerate(history) if n >= start or not (calls(m) or isinstance(m, ToolMessage))]
    if "ends-on-assistant" in broken:
        return [*history[:-1], _with(history[-1], additional_kwargs={**history[-1].additional_kwargs, "prefix": True})]
    return history
