"""Find where a history meets the condition of each rule. Whether that matters to a provider is in rules.toml."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    ChatMessage,
    FunctionMessage,
    RemoveMessage,
    ToolMessage,
)

from .parts import MEDIA, Part, parts, picture, read_block, role
from .rounds import Pairing, calls, pair

Faults = Iterator[tuple[int, str, object]]  # index, rule, and the detail that the rule's sentence names

_FORMATS = {"gemini": ("png", "jpeg", "webp", "heic", "heif")}
_UNSENDABLE = {"anthropic": ("audio", "video"), "gemini": ()}
_IMAGE_LIMITS = {"openai": (1500, 512), "anthropic": (600, 32), "gemini": (3600, None), "deepseek": (None, 48)}


def find(messages: list[BaseMessage], provider: str | None) -> Faults:
    pairing = pair(messages, provider)
    yield from _pairing(messages, pairing, provider)
    yield from _order(messages, pairing, provider)
    images: list[tuple[int, Part]] = []
    for index, message in enumerate(messages):
        for rule, detail in _message(message, provider):
            yield index, rule, detail
        for block in message.content if isinstance(message.content, list) else ():
            part = read_block(block)
            images += [(index, part)] * (part.kind == "image")
            for rule, detail in block_faults(block, part, message, provider):
                yield index, rule, detail
    yield from _image_limits(images, provider)


def _pairing(messages: list, pairing: Pairing, provider: str | None) -> Faults:
    name_pattern = re.compile(r"[A-Za-z_][\w.:-]{0,127}" if provider == "gemini" else r"[\w-]{1,64}", re.ASCII)
    last_use: dict[str | None, int] = {}
    for link in pairing.links:
        call = link.call
        if link.result is None:
            yield link.at, "unanswered-call", f"{call.name} ({call.id})"
        elif not link.in_place:
            yield link.result, "misplaced-result", call.id
        if call.id is None or (not call.id and provider in ("anthropic", "mistral")):
            yield link.at, "missing-call-id", call.name
        elif call.id in last_use:
            yield link.at, "repeated-call-id" if last_use[call.id] == link.at else "reused-call-id", call.id
        last_use[call.id] = link.at
        if len(call.id or "") > 40:
            yield link.at, "long-call-id", call.id
        if not name_pattern.fullmatch(call.name):
            yield link.at, "tool-name", repr(call.name)
    for rule, indices in (("orphan-result", pairing.orphans), ("duplicate-result", pairing.duplicates)):
        yield from ((index, rule, messages[index].tool_call_id or "an empty id") for index in indices)


def _order(messages: list[BaseMessage], pairing: Pairing, provider: str | None) -> Faults:
    # Runs of system, assistant and user-side messages: the turns that Anthropic's and Gemini's APIs see.
    sides = {"developer": "system", "tool": "user"}
    roles = [role(message) for message in messages]
    runs = [(side, list(run)) for side, run in groupby(range(len(roles)), lambda n: sides.get(roles[n], roles[n]))]
    turns = ["", *(side for side, _ in runs), ""]
    system_taken = False
    for before, (side, run), after in zip(turns, runs, turns[2:], strict=False):
        if side == "system" and before:
            allowed = before == "user" and after != "user"
            refused = system_taken and not allowed if provider == "anthropic" else roles[run[0] - 1] != "user"
            yield run[0], "misplaced-system" if refused and provider != "gemini" else "late-system", None
            system_taken |= not allowed
        system_taken |= side == "system" and not before
        if side == "user":
            empty = [n for n in run if roles[n] == "user" and _blank(messages[n])]
            if provider == "openai":
                empty = [n for n in empty if messages[n].content == []]
            if provider != "anthropic" or len(empty) == len(run):  # Its adapter merges an empty one into a neighbour.
                yield from ((n, "empty-user", None) for n in empty)
            yield from ((n, "user-after-result", None) for n in run[1:] if (roles[n - 1], roles[n]) == ("tool", "user"))
    spoken = [n for n, name in enumerate(roles) if sides.get(name, name) != "system"]
    if provider == "gemini":  # Its adapter drops these before the API sees them.
        spoken = [n for n in spoken if roles[n] != "tool" and (roles[n] != "user" or messages[n].content)]
    if not (spoken if provider in ("anthropic", "gemini") else messages):
        yield 0, "no-messages", None
    if pairing.links and not any(roles[n] == "user" for n in spoken if n < pairing.links[0].at):
        yield pairing.links[0].at, "opens-with-call", None
    if messages and roles[-1] == "assistant" and not calls(messages[-1], provider):
        prefix = provider == "mistral" and messages[-1].additional_kwargs.get("prefix")
        yield from [] if prefix else [(len(messages) - 1, "ends-on-assistant", None)]
    for n in spoken:
        if roles[n] == "assistant" and _blank(messages[n]) and not calls(messages[n], provider):
            # Anthropic's adapter drops "" and blank blocks, and strips the last message.
            spaces = isinstance(messages[n].content, str) and messages[n].content and n != spoken[-1]
            yield from [(n, "empty-assistant", None)] if spaces or provider != "anthropic" else []


def _blank(message: BaseMessage) -> bool:
    return all(part.kind == "text" and not part.text.strip() for part in parts(message))


def _message(message: BaseMessage, provider: str | None) -> Iterator[tuple[str, object]]:
    name = message.name or message.additional_kwargs.get("name")
    if name and not isinstance(message, ToolMessage) and re.search(r"[\s<>/\\|]", str(name)):
        yield "message-name", repr(name)
    if isinstance(message, AIMessage):
        sent = calls(message, provider)
        unsent = Counter(call.id for call in calls(message)) - Counter(call.id for call in sent)
        yield from (("unsent-call", call_id) for call_id in unsent)
        if sent:
            yield "reasoning-not-sent", None
            yield from [("text-beside-call", None)] if message.text.strip() else []
        elif message.additional_kwargs.get("tool_calls") == []:
            yield "empty-call-list", None
    elif isinstance(message, ToolMessage):
        if message.status == "error" and _blank(message):
            yield "empty-error-result", None
    elif isinstance(message, RemoveMessage):
        yield "remove-message", None
    elif isinstance(message, FunctionMessage):
        yield from [("unknown-role", "'function'")] if provider in ("anthropic", "mistral") else []
    elif isinstance(message, ChatMessage):
        known = ("system", "user", "assistant", *(["developer"] if provider != "mistral" else []))
        if message.role not in known or provider in ("anthropic", "gemini"):
            yield "unknown-role", repr(message.role)
    if role(message) == "developer":
        yield "developer-role", None


def block_faults(
    block: str | dict, part: Part, owner: BaseMessage, provider: str | None
) -> Iterator[tuple[str, object]]:
    speaker = role(owner).replace("developer", "system")
    if isinstance(block, str) or (provider == "mistral" and calls(owner, provider)):  # There the content is discarded.
        return
    kind = block.get("type")
    if not kind and not (provider == "deepseek" and speaker in ("tool", "assistant")):  # There it is made into text.
        yield "untyped-block", None
    if kind == "thinking" and not block.get("signature"):
        yield "unsigned-thinking", None
    if part.kind == "reasoning" and not isinstance(block.get("thinking"), list):
        yield "foreign-reasoning", None
    if kind in (*MEDIA, "text-plain"):
        plain = kind == "text-plain" and provider != "anthropic" and (provider != "gemini" or "text" in block)
        linked = kind in ("file", "audio") and "url" in block and provider not in ("anthropic", "gemini")
        if plain or linked or kind in _UNSENDABLE.get(provider or "", ("video",)):
            yield "unsupported-block", kind
        elif "base64" in block and not block.get("mime_type") and (kind, provider) != ("file", "anthropic"):
            yield "missing-mime-type", None
    if (part.kind, provider) in (("audio", "openai"), ("image", "deepseek")):
        yield "model-may-lack-medium", part.kind
    if part.kind == "image" and kind:
        if speaker in ("tool", "assistant", "system"):
            yield f"image-in-{speaker.replace('tool', 'result')}", None
        if speaker == "user" or (speaker == "tool" and provider in ("anthropic", "gemini")):
            found = picture(part.data) if part.data and provider else None
            mime = found.mime if found else part.mime
            if mime and mime.removeprefix("image/") not in _FORMATS.get(provider or "", ("png", "jpeg", "gif", "webp")):
                yield "image-format", mime
            elif part.mime and mime != part.mime:
                yield "wrong-mime-type", mime


def _image_limits(images: list[tuple[int, Part]], provider: str | None) -> Faults:
    most, megabytes = _IMAGE_LIMITS.get(provider or "", (None, None))
    if most and len(images) > most:
        yield images[most][0], "media-too-large", f"{most} pictures"
    elif len(images) > 100:
        yield images[100][0], "many-images", None
    if megabytes and sum(len(part.data) for _, part in images) > megabytes * 2**20:
        yield images[-1][0], "media-too-large", f"{megabytes} MB a request"
    side = 2000 if len(images) > 20 else 8000
    for index, part in images if provider == "anthropic" else ():
        if len(part.data) > 10 * 2**20:
            yield index, "media-too-large", "10 MB of base64 a picture"
        elif part.data and (found := picture(part.data)) and max(found.width, found.height) > side:
            yield index, "media-too-large", f"{side} pixels a side"
