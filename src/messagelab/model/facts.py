"""Collect the statements in a history."""

import html
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from langchain_core.messages import BaseMessage

from ..history.parts import as_json, side, text_of
from ..history.rounds import Call, pair
from . import words as w

# A message may quote other speakers, as a summary or a pasted transcript does.
SAID = {"user": "The user said", "tool": "Tools reported"}
_SPEAKERS = {"human": "user", "user": "user", "ai": "assistant", "assistant": "assistant", "system": "system"}
_SPEAKERS |= {"tool": "tool"} | {label.lower(): source for source, label in SAID.items()}
QUOTED_SPEAKER = re.compile(rf'(?:^|(?<=: ))({"|".join(_SPEAKERS)}): |<message type="(\w+)"[^>]*>', re.I | re.M)
_TURNED = w.ENGLISH["turned"]
_TO_TURN = {who: re.compile(rf"(?i)\b(?:{'|'.join(sorted(_TURNED[who], key=len)[::-1])})\b") for who in _TURNED}
_NAME = re.compile(
    r"(?:(?i:your name(?: is|'s)|you(?:'re| are) called|nice to meet you,) (?!not )"
    r"|(?i:you're|you are|this is) (?=[^a-z]))([^\W\d][\w'-]*(?: [^\W\da-z][\w'-]*)*)(?=[,.!]| from | and |$)"
)
_GREETING = re.compile(r"(?i:\b(?:hi|hello|hey)\W+(?:i'?m|i am)) ([a-z]+)(?<!ed)(?<!ing)(?=[.,!]|$)")
CORRECTION = re.compile(r"(?i)(?:[\w ]+, (?:it's|it is)|(?:[\w ]+,? )?(?:i meant|make (?:it|that))) (\w[\w :]*)[.!]?$")
_IMPLIED = re.compile(r"(?i)you(?:'re| are)(?:(?P<age> \d+\b)|(?P<job>(?: \w+,)? an? )|(?P<live>(?: [^,]+,?)? from ))")
_SUBJECT = re.compile(rf"(?!You\b)((?:(?:Your|The|My|An?) )?\S*?[^:]*?)(?i: (?:{w.HELPING}|\w+(?<!')s|\w+ed)\b|:)")


@dataclass
class Fact:
    source: str  # user, assistant, system, tool or knowledge
    said: str
    reply: str  # the same in the assistant's voice
    context: str = ""  # words that it is about and doesn't hold
    name: str = ""  # the user's name, if it states that

    @cached_property
    def stems(self) -> frozenset[str]:
        implied = _IMPLIED.match(self.reply)
        return w.topics(w.stems(f"{self.reply} {self.context} {implied.lastgroup if implied else ''}"))

    @cached_property
    def subject(self) -> frozenset[str]:
        found = not self.name and _SUBJECT.match(self.context if self.source == "user" and self.context else self.reply)
        return w.stems(found[1] if found else "")


def _turn_round(text: str, source: str) -> str:
    if source in _TURNED:
        text = re.sub(r"(?i)(?<=the user )(?!is|has|was)([a-z]+)s\b", r"\1", text) if source == "system" else text
        text = _TO_TURN[source].sub(lambda found: _TURNED[source].get(found[0].lower(), found[0]), text)
    return w.full_stop(text[:1].upper() + text[1:])


@lru_cache(maxsize=4096)
def statements(text: str, source: str, context: str = "") -> tuple[Fact, ...]:
    """The facts that one speaker's text states."""
    found: list[Fact] = []
    if (":" in text or "<" in text) and len(pieces := QUOTED_SPEAKER.split(text)) > 1:
        for label, tag, quoted in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            quoted = html.unescape(re.sub(r"<[^<>]*>", "", quoted)) if "</message>" in text else quoted
            found += statements(quoted, _SPEAKERS.get((label or tag).lower(), source))
        return (*statements(pieces[0], source), *found)
    if source == "system" and "he user" in text:  # Then "she" is the user too.
        text = re.sub(r"\b(?:He|She)\b", "The user", re.sub(r"\b(?:His|Her)\b", "The user's", text))
    if source == "user":
        text = _GREETING.sub(
            lambda hello: f"I'm {hello[1] if hello[1] in w.LISTS['not_names'] else hello[1].title()}", text
        )
    for clause in w.clauses(text) if source == "user" else w.sentences(text):
        said = w.full_stop(w.bare(clause).replace(" actually ", " "))
        fact = Fact(source, said, _turn_round(said, source), context)
        if (named := _NAME.match(fact.reply)) and named[1].lower() not in w.LISTS["not_names"]:
            name = named[1][0].upper() + named[1][1:]
            found.append(Fact(source, said, f"Your name is {name}.", name=name))
            if fact.stems <= found[-1].stems | w.stems("nice meet"):
                continue
        if said and (source == "tool" or w.is_statement(clause, loosely=True)):
            found += [fact] * (not said.startswith(("I don't know", "I'm a mock", "To use ")))
    return tuple(found)


def result_text(result: BaseMessage, call: Call) -> str:
    """A tool's result as a sentence that says what it is about."""
    text = text_of(result).strip()
    with suppress(ValueError, RecursionError):
        text = _prose(json.loads(text)) if text[:1] in "[{" else text
    given = [value for value in call.args.values() if isinstance(value, str)] if isinstance(call.args, dict) else []
    if (
        given
        and re.fullmatch(r"[^?]{1,29}", given[0])
        and len(text) < 80
        and not any(v.lower() in text.lower() for v in given)
    ):
        return w.full_stop(f"{given[0]}: {text or 'nothing came back'}")
    return w.full_stop(text if " " in text else f"The result is {text or 'empty'}")


def _prose(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_prose(item)}" for key, item in value.items())
    return "; ".join(map(_prose, value)) if isinstance(value, list) else as_json(value)


def _corrected(said: str, value: str) -> str | None:
    """The statement with a new value in place of its last one."""
    old = re.match(
        r"(.*?)\d[\w:,]*(\D*)$" if value[0].isdigit() else r"(.*(?:\b(?:is|am|in|to|at|called)|'m) ).*()", said
    )
    return old and w.full_stop(old[1] + value + ("" if " " in value else old[2]))


def gather(messages: Sequence[BaseMessage]) -> list[Fact]:
    """Every fact in a history, oldest first."""
    answered = {link.result: link.call for link in pair(messages)}
    facts: list[Fact] = []
    last_said = None
    for index, message in enumerate(messages):
        if call := answered.get(index):
            about = " ".join(map(str, [call.name, *(call.args.values() if isinstance(call.args, dict) else ())]))
            facts += statements(result_text(message, call), "tool", about) * (getattr(message, "status", "") != "error")
            continue
        text, source = text_of(message), side(message)
        if source == "user" and last_said and (correction := CORRECTION.match(text)):
            text = _corrected(last_said.said, correction[1]) or text
        for fact in statements(text, source):
            if fact.source == "user":
                if last_said and re.match(r"(?:He|His|She|Her|It|Its|They|Their)\b", fact.reply):  # the same topic
                    fact = Fact("user", fact.said, fact.reply, (last_said.context or last_said.reply))
                last_said = fact
            facts.append(fact)
    return facts
