"""Draw one message."""

import base64
import io
import json
import re
from textwrap import indent
from typing import Any

from langchain_core.messages import BaseMessage
from PIL import Image

from ..history.parts import MEDIA, Part, as_json, decode, parts, picture, role
from ..history.rounds import Call
from ..history.tokens import message_tokens
from .view import View, card, code, label, prose, tint

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TIES = ("#b45309", "#0e7490", "#be185d", "#4d7c0f", "#6d28d9")


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]} … [{len(text) - limit:,} more characters folded]"


def tie(number: int, call: Call, limit: int, note: str, result: bool) -> View:
    """One end of the link between a call and its result. Both ends carry the same number and colour."""
    args = call.args
    written = ", ".join(f"{key}={value!r}" for key, value in args.items()) if isinstance(args, dict) else as_json(args)
    name = f"{'↳ result of' if result else 'call' if isinstance(args, dict) else 'invalid call'} {number}"
    body, note = clip(f"{call.name}({written})", 80 if result else limit), clip(f"{call.id} {note}".strip(), 120)
    badge = f"background:{_TIES[(number - 1) % len(_TIES)]};color:#fff;border-radius:9px;padding:1px 8px;font-size:12px"
    html = f'<div><b style="{badge}">{name}</b> {label(body)} {label(note, "opacity:0.65")}</div>'
    return View(html, f"[{name}] {body} {note}")


def message_card(
    message: BaseMessage, heading: str, limit: int, ties: list[View], marks: tuple[View, ...] = ()
) -> View:
    """A message under a heading that unfolds its raw fields. `limit` is the most characters shown of any one text."""
    speaker = clip(role(message), 40)
    content = [part for part in parts(message) if part.kind != "call"]
    most = 1 + limit // 100
    body = [_part(part, limit) for part in content[:most]]
    body = [*ties[:most], *body] if speaker == "tool" else [*body, *ties[:most]]
    if hidden := len(content) + len(ties) - len(body):
        body.append(prose(f"… [{hidden:,} more blocks and calls folded]"))
    answers = hasattr(message, "tool_call_id") and not ties and f"answers {message.tool_call_id}"
    failed = getattr(message, "status", None) == "error"
    notes = [
        answers if speaker == "tool" else message.name,
        message.response_metadata.get("model_name"),
        failed and "failed",
    ]
    about = [clip(str(item), 60) for item in notes if item] + [f"{message_tokens(message):,} tokens"]
    fields = message.model_dump(
        exclude_defaults=True, exclude={"content"} if isinstance(message.content, str) else None
    )
    raw = code(clip(f"{type(message).__name__} {json.dumps(_brief(fields), indent=1, ensure_ascii=False)}", limit))
    title = label(speaker, "font-family:system-ui,sans-serif;font-size:13px;font-weight:700")
    summary = f"{label(heading, 'opacity:0.65')} {title} {label(' · '.join(about), 'opacity:0.65;float:right')}"
    rule = f"border-bottom:1px solid {tint('other', 0.4)};padding:4px 0"
    head = f'<details><summary style="cursor:pointer">{summary}</summary><div style="{rule}">{raw.html}</div></details>'
    lines = [*(body or [prose("(no content)", "opacity:0.65")]), *marks]
    lines = [View(line.html, indent(line.text, "    ")) for line in lines]
    opening = View(head, f"{heading} {speaker} ({', '.join(about)})".strip())
    return card("error" if failed else speaker, opening, *lines, style="margin-left:24px" * (speaker == "tool"))


def _brief(value: Any) -> Any:
    """Raw fields without long payloads, or the random ids that would differ on every run."""
    if isinstance(value, dict):
        items = list(value.items())[:50]
        return {str(k): _UUID.sub("<uuid>", v) if k == "id" and isinstance(v, str) else _brief(v) for k, v in items}
    if isinstance(value, list | tuple):
        return [_brief(item) for item in value[:50]]
    if value is None or isinstance(value, int | float):
        return value
    return re.sub(r"[A-Za-z0-9+/=]{64,}", "<base64>", clip(str(value), 200))


def _part(part: Part, limit: int) -> View:
    if part.kind == "text":
        return prose(clip(part.text, limit))
    if part.kind not in MEDIA:
        return prose(f"[{part.kind.replace('other', 'block')}] {clip(part.text, limit)}", "opacity:0.75")
    if part.kind == "image" and part.data and (found := picture(part.data)):
        caption = f"[picture, {found.width} × {found.height}, {found.mime}]"
        try:
            with Image.open(io.BytesIO(decode(part.data))) as opened:
                opened.thumbnail((side := min(240, 20 + limit // 10), side))
                opened.convert("RGBA").save(small := io.BytesIO(), "PNG")
        except (OSError, SyntaxError):
            return code(f"{caption} damaged")
        source = f"data:image/png;base64,{base64.b64encode(small.getvalue()).decode()}"
        return View(f'<div><img src="{source}" alt="{caption}" style="border-radius:4px"></div>', caption)
    details = [part.kind, part.mime, part.url and f"{part.url} (not fetched)", part.data and "base64"]
    return code(clip(f"[{', '.join(filter(None, details))}]", limit))
