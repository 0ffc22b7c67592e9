"""Decide what to say."""

import ast
import io
import operator
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from langchain_core.messages import BaseMessage

from ..history.parts import MEDIA, Part, decode, parts, picture, role, text_of
from ..history.rounds import pair
from . import words as w
from .arguments import formula
from .calls import FOLLOW_UP
from .facts import QUOTED_SPEAKER, SAID, Fact, gather, is_personal, recall, result_text, stated_name, statements
from .instructions import is_instruction, persona

UNKNOWN = "I don't know. I'm a mock model, and nothing I was sent tells me."
SUMMARY = re.compile(
    r"(?i)\b(?:summari[sz]e|recap|sum up|(?:write|give me|make|create|extend|update) (?:\w+ ){1,2}summary)\b"
)
_WHAT_I_SAID = re.compile(
    r"(?i)did i (?:just |first )?(?:say|ask)(?: you)?(?: first| before)?\W*$"
    r"|my (?:first|last|previous) (?:message|question)"
)
_SMALL_TALK = {
    r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there| again)?": "Hello!",
    r"how are you(?: doing| today)?|how's it going": "I'm well, thank you.",
    r"(?:many )?thanks?(?: you)?(?: a lot| so much| very much)?|cheers": "You're welcome.",
    r"(?:good)?bye|see you(?: later| soon)?": "Goodbye!",
    r"ok|okay|great|good|fine|cool|perfect|yes|no|sorry": "",
    r"what can you do|can you help(?: me)?|help": "I can repeat what I was told, call tools and describe pictures.",
}
_COLOURS = {"black": "000000", "white": "ffffff", "grey": "808080", "red": "dc2828", "orange": "f58c1e"}
_COLOURS |= {"yellow": "fadc28", "green": "289640", "blue": "2850dc", "light blue": "87c8f0", "purple": "802890"}
_COLOURS |= {"pink": "faaac8", "brown": "825028"}
_ARITHMETIC: dict[type, Callable] = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_ARITHMETIC |= {ast.Div: operator.truediv, ast.Mod: operator.mod}


def answer(request: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    """The reply to some or all of the user message that ends `history`."""
    if history and _wants_summary(request):
        return _summary(request, history)
    if label := _like_the_examples(request, history):
        return label
    media = [_describe(part) for part in parts(history[-1]) if part.kind in MEDIA] if history else []
    replies = [_reply(clause, history, facts) for clause in w.clauses(request)]
    replies = [reply for reply in dict.fromkeys(replies) if reply and not (media and reply in (UNKNOWN, *media))]
    if media or set(replies) - {"Hello!"}:
        return " ".join(dict.fromkeys([*media, *sorted(replies, key=UNKNOWN.__eq__)]))
    told = statements(request, "user")
    if name := next(filter(None, map(stated_name, told)), None):
        return f"Nice to meet you, {name}!"
    if told or (request.strip() and not replies):
        return "Noted."
    name = persona(history).split(",")[0]
    return f"Hello! I'm {name}. How can I help?" if name[:1].isupper() else "Hello! How can I help?"


def report(request: str, turn: Sequence[BaseMessage]) -> str:
    """Put a turn's tool results into words."""
    said = []
    for link in pair(turn).links:
        result = turn[link.result or 0]
        if getattr(result, "status", None) == "error":
            reason = text_of(result).strip().partition("\n")[0] or "no reason given"
            said.append(w.full_stop(f"The {link.call.name} tool failed: {reason}"))
        elif pictures := [_describe(part) for part in parts(result) if part.kind in MEDIA]:
            said += pictures
        elif len(found := w.sentences(text := result_text(result, link.call))) <= 3 and len(text) < 600:
            said.append(text)
        else:
            best = [fact.reply for fact in recall(request, list(statements(text, "tool"))) if fact.source == "tool"]
            said.append(" ".join(best[:1] or found[:3])[:600])
    return " ".join(said)


def _reply(clause: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    text = w.bare(clause)
    for pattern, reply in _SMALL_TALK.items():
        if any(re.fullmatch(rf"(?:{pattern})\W*", form, re.I) for form in (clause, text)):
            return reply
    if not w.words(text) or text.endswith(":") or is_instruction(text) or w.is_statement(clause):
        return ""
    earlier = [text_of(message) for message in history[:-1] if role(message) == "user"]
    if re.search(
        r"(?i)\bwho are you|\byour name\b|are you (?:an? )?(?:real|human|bot|mock)|what (?:model )?are you", text
    ):
        return f"I'm {persona(history) or 'a mock model, with no name of my own'}."
    if echo := re.match(r"(?i)(?:say|repeat after me|repeat)[:,]? [\"']?(?!that|it|my|what)(.+?)[\"']?$", text):
        return echo[1]
    if _WHAT_I_SAID.search(text):
        return f'You said: "{earlier[0 if "first" in text else -1]}"' if earlier else UNKNOWN
    if re.search(r"(?i)\babout (?:me|myself)\b|what have i told you", text):
        return " ".join(dict.fromkeys(fact.reply for fact in facts if fact.source == "user")) or UNKNOWN
    if (sum_ := formula(text)) and not w.stems(re.sub(r"[\d.]+|times|\bx\b", "", text)) - w.topics(
        w.stems("add minus multiply divide equal")
    ):
        with suppress(SyntaxError, KeyError, ArithmeticError, AttributeError, RecursionError):
            return f"{sum_} is {round(_evaluate(ast.parse(sum_, mode='eval').body), 10):,}."
    if earlier and FOLLOW_UP.match(clause) and len(w.stems(text)) <= 2 and not is_personal(text):
        text = " ".join([*(word for word in w.words(earlier[-1]) if word.islower()), text])
    if places := re.search(r"\bthere\W*$", text) and re.findall(r"(?:to|in|about|of) [A-Z]\w+", " ".join(earlier[-3:])):
        text = text.replace("there", places[-1])
    found = recall(text, facts)
    if not found and re.search(
        r"(?i)picture|image|photo|drawing|colou?rs?\b(?<!favourite colour)(?<!favorite color)", text
    ):
        pictures = [part for message in history for part in parts(message) if part.kind == "image"]
        return _describe(pictures[-1]) if pictures else UNKNOWN
    if re.search(r"(?i)\b(?:tell me (?:more )?about|know about|describe)\b", text):
        return " ".join([*dict.fromkeys(fact.reply for fact in found)][2::-1]) or UNKNOWN
    if is_personal(text) and " and " in text:  # "my name and age"
        halves = [fact for half in text.split(" and ") for fact in recall(f"my {half}", facts)[:1]]
        return " ".join(dict.fromkeys(fact.reply for fact in halves or found[:1])) or UNKNOWN
    return found[0].reply if found else UNKNOWN


def _evaluate(node: Any) -> float:
    if isinstance(node, ast.BinOp):
        return _ARITHMETIC[type(node.op)](_evaluate(node.left), _evaluate(node.right))
    return -_evaluate(node.operand) if isinstance(node, ast.UnaryOp) else node.value


def _wants_summary(request: str) -> bool:
    # Only the words outside a quoted transcript are addressed to the mock.
    return bool(
        SUMMARY.search(QUOTED_SPEAKER.split(request, maxsplit=1)[0])
        or SUMMARY.search(request.splitlines()[-1] if request else "")
    )


def _summary(request: str, history: Sequence[BaseMessage]) -> str:
    """Keep what the user stated and the newest tool results, in a form that `statements` can read back."""
    if quoted := QUOTED_SPEAKER.search(request):
        facts = list(statements(request[quoted.start() :], "user"))
    elif passage := re.split(r"[:\n]", request, maxsplit=1)[1:]:
        return " ".join(w.sentences(passage[0])[:2]) or UNKNOWN
    else:
        facts = gather(history)
    kept = {source: list(dict.fromkeys(f.said for f in facts[::-1] if f.source == source))[::-1] for source in SAID}
    kept["tool"] = kept["tool"][-3:]
    return "\n".join(f"{SAID[s]}: {' '.join(said)}" for s, said in kept.items() if said) or "No facts were stated."


def _like_the_examples(request: str, history: Sequence[BaseMessage]) -> str | None:
    """If every earlier reply is a bare label, give the label of the example that is most like the request."""
    examples = [(a, text_of(b)) for a, b in zip(history, history[1:], strict=False) if role(b) == "assistant"]
    if len(examples) < 2 or not all(re.fullmatch(r"\w+(?: \w+)?", label) for _, label in examples):
        return None
    about = w.topics(w.stems(request))
    shared, label = max((len(about & w.topics(w.stems(f"{text_of(m)} {label}"))), label) for m, label in examples)
    return label if shared else None


def _describe(part: Part) -> str:
    if part.kind != "image":
        return f"I received the {part.kind}, but a mock can read only text and pictures."
    if not part.data or not (found := picture(part.data)):
        return "I can't see that picture: a mock opens only those sent as valid base64."
    from PIL import Image

    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes.fromhex("".join(_COLOURS.values())))
    with Image.open(io.BytesIO(decode(part.data))) as opened:
        small = opened.resize((40, 40), Image.Resampling.NEAREST).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    shares = Counter(flat.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()).most_common(3)
    colours = [list(_COLOURS)[index] for index, pixels in shares if pixels >= 48]
    return f"The picture is {found.width} by {found.height} pixels, mostly {w.listed(colours)}."
