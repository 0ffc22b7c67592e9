"""Decide what to say."""

import ast
import operator
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from langchain_core.messages import BaseMessage

from ..history.parts import MEDIA, parts, role, side, text_of
from ..history.rounds import pair
from . import words as w
from .arguments import formula
from .calls import FOLLOW_UP
from .facts import CORRECTION, Fact, result_text, statements
from .instructions import is_instruction, persona
from .pictures import describe
from .recall import is_personal, recall
from .summaries import summary

UNKNOWN = "I don't know. I'm a mock model, and nothing I was sent tells me."
_ARITHMETIC: dict = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_SUM_WORDS = w.topics(w.stems("add minus multiply divide equal times x"))


def answer(request: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    """The reply to some or all of the user message that ends `history`."""
    if whole := history and (summary(history) or _like_the_examples(request, history)):
        return whole
    media = [describe(part) for part in parts(history[-1]) if part.kind in MEDIA] if history else []
    # Beside a picture, a question that names nothing else is about the picture.
    asked = [c for c in w.clauses(request) if not media or is_personal(c) or re.search(r" [A-Z]\w", c)]
    replies = [
        reply for clause in asked if (reply := _reply(clause, history, facts)) and not (media and reply == UNKNOWN)
    ]
    if media or set(replies) - {"Hello!"}:
        return _joined([*media, *sorted(replies, key=UNKNOWN.__eq__)])
    told = statements(request, "user")
    if names := [fact.name for fact in told if fact.name]:
        return f"Nice to meet you, {names[0]}!"
    if told or (request.strip() and not replies):
        return "Noted."
    name = persona(history).split(",")[0]
    return f"Hello! I'm {name}. How can I help?" if name[:1].isupper() else "Hello! How can I help?"


def report(request: str, turn: Sequence[BaseMessage]) -> str:
    """Put a turn's tool results into words."""
    said, links = [], pair(turn)
    for link in links:
        result = turn[link.result or 0]
        passed_on = [c.args.values() for c in (k.call for k in links if k.at > link.at) if isinstance(c.args, dict)]
        if any(text_of(result) == str(value) for values in passed_on for value in values):
            continue  # It was only a step towards a later result.
        if getattr(result, "status", None) == "error":
            reason = text_of(result).strip().partition("\n")[0] or "no reason given"
            said.append(w.full_stop(f"The {link.call.name} tool failed: {reason}"))
        elif pictures := [describe(part) for part in parts(result) if part.kind in MEDIA]:
            said += pictures
        elif len(found := w.sentences(text := result_text(result, link.call))) <= 3 and len(text) < 600:
            said.append(text)
        else:
            best = [fact.reply for fact in recall(request, list(statements(text, "tool"))) if fact.source == "tool"]
            said.append(" ".join(best[:1] or found[:3])[:600])
    return _joined(said)


def _joined(replies: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(replies))


def _reply(clause: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    text = w.bare(clause)
    for pattern, reply in w.ENGLISH["small_talk"].items():
        if any(re.fullmatch(rf"(?:{pattern})\W*", form, re.I) for form in (clause, text)):
            return reply
    told = is_instruction(text) or w.is_statement(clause, loosely=True) or CORRECTION.match(clause)
    if told or not w.words(text) or text.endswith(":"):
        return ""
    if (sum_ := formula(text)) and w.stems(re.sub(r"[\d.]+", "", text)) <= _SUM_WORDS:
        with suppress(SyntaxError, KeyError, ArithmeticError, AttributeError, RecursionError):
            return f"{sum_} is {round(_evaluate(ast.parse(sum_, mode='eval').body), 10):,}."
    found = _about_the_chat(text, history, facts) or _from_facts(clause, history, facts)
    # Failing all else, it stands by what it said the last time that it was asked.
    before = (text_of(b) for a, b in pairwise(history) if role(b) == "assistant" and text.lower() in text_of(a).lower())
    return found or [UNKNOWN, *filter(None, before)][-1]


def _about_the_chat(text: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    def said_by(speaker: str) -> list[str]:
        return [text_of(message) for message in history[:-1] if side(message) == speaker]

    if re.search(r"(?i)system (?:prompt|message)|your (?:instructions|rules|prompt)", text):
        return f'I was told: "{" ".join(said_by("system"))}"' if said_by("system") else "I was given no instructions."
    if re.search(
        r"(?i)\b(?:who|what\b.*) are you\W*$|\byour ?(?:name|self)\b|are you (?:an? )?(?:real|human|bot)", text
    ):
        return f"I'm {persona(history) or 'a mock model, with no name of my own'}."
    if echo := re.match(r"(?i)(?:say|repeat after me|repeat)[:,]? [\"']?(?!that|it|my|what)(.+?)[\"']?$", text):
        return echo[1]
    if re.search(
        r"(?i)did i (?:\w+ )?(?:say|ask)(?: you| first| before)*\W*$|my (?:first|last|previous) (?:mess|ques)", text
    ):
        return f'You said: "{said_by("user")[0 if "first" in text else -1]}"' if said_by("user") else ""
    if re.search(r"(?i)did you (?:just )?(?:say|recommend|suggest)\W*$|(?:repeat|say) that", text):
        return f'I said: "{said_by("assistant")[-1]}"' if said_by("assistant") else ""
    if re.match(r"(?i)(?:did|has|was|is) (?:it|that|the|my)\b.* (?:work|succeed|through|booked|sent|done)\W*$", text):
        newest = max((link.at for link in pair(history)), default=len(history))
        return report(text, history[newest:])
    about_me = re.search(r"(?i)\babout (?:me|myself)\b|what have i told you", text)
    return _joined(fact.reply for fact in facts if fact.source == "user") if about_me else ""


def _from_facts(clause: str, history: Sequence[BaseMessage], facts: list[Fact]) -> str:
    text, personal = w.bare(clause), is_personal(clause)
    earlier = [text_of(message) for message in history[-9:-1] if role(message) == "user"]
    if earlier and FOLLOW_UP.match(clause) and len(w.stems(text)) <= 2 and not personal:
        text = " ".join([*(word for word in w.words(earlier[-1]) if word.islower()), text])
    if places := re.search(r"\bthere\W*$", text) and re.findall(r"(?:to|in|about|of) [A-Z]\w+", " ".join(earlier)):
        text = text.replace("there", places[-1])
    found = recall(text, facts)
    if not found and re.search(r"(?i)picture|image|photo|drawing|(?<!rite )colou?r", text):
        return _joined(map(describe, [part for m in history for part in parts(m) if part.kind == "image"][-1:]))
    if re.search(r"(?i)\b(?:tell me (?:more )?about|know about|describe)\b", text):
        found.sort(key=lambda fact: fact.source in ("tool", "assistant"))
        return _joined([*dict.fromkeys(fact.reply for fact in found)][2::-1])
    if personal and " and " in text:  # "my name and age"
        found = [fact for half in text.split(" and ") for fact in recall(f"my {half}", facts)[:1]] or found[:1]
    elif personal and w.stems(text) <= w.STEMS["several"]:
        found = [fact for fact in found[::-1] if fact.source == "user"] or found[:1]
    else:
        found = found[:1]
    return _joined(fact.reply for fact in found)


def _evaluate(node: Any) -> float:
    if isinstance(node, ast.BinOp):
        return _ARITHMETIC[type(node.op)](_evaluate(node.left), _evaluate(node.right))
    return -_evaluate(node.operand) if isinstance(node, ast.UnaryOp) else node.value


def _like_the_examples(request: str, history: Sequence[BaseMessage]) -> str | None:
    """If every earlier reply is a bare label, give the label of the example that is most like the request."""
    examples = [(a, text_of(b)) for a, b in pairwise(history) if role(b) == "assistant"]
    if len(examples) < 2 or not all(re.fullmatch(r"\w+(?: \w+)?", label) for _, label in examples):
        return None
    about = w.topics(w.stems(request))
    ranked = sorted(
        (len(about & w.topics(w.stems(text_of(m)))) + 2 * (w.stem(label) in about), label) for m, label in examples
    )
    if ranked[-1][0]:
        return ranked[0 if re.search(r"(?i)\bnot\b|n't", request) and w.stem(ranked[-1][1]) in about else -1][1]
    labelling = role(history[0]) == "system" and not request.endswith("?")
    return "I don't know. I'm a mock model, and none of the examples has words like those." if labelling else None
