"""Collect the statements in a history, and find the one that answers a question."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage

from ..history.parts import as_json, side, text_of
from ..history.rounds import Call, pair
from . import words as w
from .spans import PATTERNS


class Fact(NamedTuple):
    source: str  # user, assistant, system, tool or knowledge
    said: str
    reply: str  # the same in the assistant's voice
    stems: frozenset[str]
    subject: frozenset[str]


# A message may quote other speakers, as a summary or a pasted transcript does.
SAID = {"user": "The user said", "tool": "Tools reported"}
_SPEAKERS = {"human": "user", "user": "user", "ai": "assistant", "assistant": "assistant", "system": "system"}
_SPEAKERS |= {"tool": "tool"} | {label.lower(): source for source, label in SAID.items()}
QUOTED_SPEAKER = re.compile(rf'(?:^|(?<=: ))({"|".join(_SPEAKERS)}): |<message type="(\w+)"[^>]*>', re.I | re.M)
_TURNED = {
    "user": {"i am": "you are", "i was": "you were", "i'm": "you're", "im": "you're", "i": "you", "me": "you"}
    | {"my": "your", "mine": "yours", "myself": "yourself", "we": "you", "our": "your", "call me": "your name is"}
    | {"you are": "I am", "you're": "I'm", "your": "my", "make that": "it's"},
    "system": {"you are": "I am", "you're": "I'm", "your name": "my name", "the user's": "your"}
    | {"the user is": "you are", "the user has": "you have", "the user": "you"},
}
_NAME = re.compile(
    r"(?:(?i:your name(?: is|'s)|you(?:'re| are) called|nice to meet you,) (?!not )"
    r"|(?i:you're|you are|this is) (?=[^a-z]))"
    r"([^\W\d][\w'-]*(?: [^\W\da-z][\w'-]*)*)(?=[,.!]| from | and |$)"
)
_IMPLIED = {
    "age": r"^you(?:'re| are) \d+\b",
    "job": r"^you(?:'re| are)(?: \w+,)? an? ",
    "live": r"^you(?:'re| are)(?: [^,]+,?)? from ",
}
_NEEDS = {
    r"when\b|what (?:time|day|date)": rf"\d|{PATTERNS['date']}|{PATTERNS['time']}|morning|evening|summer|winter",
    r"how (?:many|much|old|long)": PATTERNS["number"].replace(r"(?!\w)", "") + "|free",
}
_VAGUE = w.stems("name number like kind type sort city country place time day date long last located best good")
_PATTERN_WORDS = w.stems(
    "capital see river currency language lies stands largest"
)  # They pick out no one general fact.
_VERB = re.compile(rf" (?:{w.HELPING}|\w+(?<!')s|\w+ed)\b|:", re.I)


def _turn_round(text: str, source: str) -> str:
    if table := _TURNED.get(source):
        pattern = "|".join(sorted(table, key=len, reverse=True))
        text = re.sub(r"(?i)(?<=the user )(?!is|has|was)([a-z]+)s\b", r"\1", text)
        text = re.sub(rf"(?i)\b(?:{pattern})\b", lambda found: table[found[0].lower()], text)
    return w.full_stop(text[:1].upper() + text[1:])


def stated_name(fact: Fact) -> str | None:
    found = _NAME.match(fact.reply)
    return found and found[1][0].upper() + found[1][1:]


def _fact(said: str, source: str) -> Fact:
    reply = _turn_round(said, source)
    found = w.stems(reply).union(w.stem(topic) for topic, sign in _IMPLIED.items() if re.search(sign, reply, re.I))
    opening = re.match(r"(?:(?:Your|The|My|An?) )?\S*", reply)
    verb = _VERB.search(reply, opening.end() - 1 if opening else 0)
    subject = w.stems(reply[: verb.start()]) if verb and not re.match(r"You\b", reply) else frozenset()
    return Fact(source, w.full_stop(said), reply, w.topics(found), subject)


@lru_cache(maxsize=4096)
def statements(text: str, source: str) -> tuple[Fact, ...]:
    """The facts that one speaker's text states."""
    pieces = QUOTED_SPEAKER.split(text)
    found: list[Fact] = []
    if len(pieces) > 1:
        for label, tag, quoted in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            quoted = html.unescape(re.sub(r"<[^<>]*>", "", quoted)) if "</message>" in text else quoted
            found += statements(quoted, _SPEAKERS.get((label or tag).lower(), source))
        return (*statements(pieces[0], source), *found)
    for clause in w.clauses(text) if source == "user" else w.sentences(text):
        said = "" if clause.endswith(":") else w.bare(clause)  # A heading states nothing.
        greeting = re.fullmatch(r"(?i:hi|hello|hey)\W+(?i:i'?m|i am) ([a-z]+)\W*", text.strip())
        fact = _fact(f"my name is {greeting[1].title()}" if greeting else said, source)
        if name := stated_name(fact):
            found.append(
                fact._replace(reply=f"Your name is {name}.", stems=w.stems(f"name {name}"), subject=frozenset())
            )
            if fact.stems <= found[-1].stems | w.stems("nice meet"):
                continue
        if (
            said
            and (source == "tool" or w.is_statement(clause))
            and not said.startswith(("I don't know", "I'm a mock"))
        ):
            found.append(fact)
    return tuple(found)


def result_text(result: BaseMessage, call: Call) -> str:
    """A tool's result as a sentence that says what it is about."""
    text = text_of(result).strip()
    with suppress(ValueError, RecursionError):
        text = _prose(json.loads(text)) if text[:1] in "[{" else text
    given = [value for value in call.args.values() if isinstance(value, str)] if isinstance(call.args, dict) else []
    if given and len(given[0]) < 30 and len(text) < 80 and not any(v.lower() in text.lower() for v in given):
        return w.full_stop(f"{given[0]}: {text or 'nothing came back'}")
    return w.full_stop(text if " " in text else f"The result is {text or 'empty'}")


def _prose(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_prose(item)}" for key, item in value.items())
    return "; ".join(map(_prose, value)) if isinstance(value, list) else as_json(value)


def gather(messages: Sequence[BaseMessage]) -> list[Fact]:
    """Every fact in a history, oldest first."""
    answered = {link.result: link.call for link in pair(messages).links}
    facts: list[Fact] = []
    last_said = None
    for index, message in enumerate(messages):
        if call := answered.get(index):
            about = w.topics(w.name_stems(call.name) | w.stems(" ".join(map(str, _values(call)))))
            if getattr(message, "status", None) != "error":
                facts += [f._replace(stems=f.stems | about) for f in statements(result_text(message, call), "tool")]
            continue
        for fact in statements(text_of(message), side(message.__class__)):
            if fact.source == "user":
                if last_said and re.match(r"(?:He|His|She|Her|It|Its|They|Their)\b", fact.reply):  # the same topic
                    fact = fact._replace(stems=fact.stems | last_said.stems, subject=last_said.subject)
                last_said = fact
            facts.append(fact)
    return facts


def _values(call: Call) -> Iterator[Any]:
    yield from call.args.values() if isinstance(call.args, dict) else ()


@cache
def knowledge() -> list[Fact]:
    return [_fact(line, "knowledge") for line in w.read_lines("knowledge.txt")]


def is_personal(question: str) -> bool:
    """Whether it asks about the user, as "Where do I live?" does and "What should I see?" doesn't."""
    return bool(re.search(r"(?i)\b(?:my|our|mine|user|(?<!should )(?<!can )(?<!could )(?<!may )(?:i|we))\b", question))


def recall(question: str, facts: list[Fact]) -> list[Fact]:
    """The facts that answer a question, best first. Of two equally good ones, the newer wins."""
    asked = w.stems(re.sub(r"(?i)^remind|for a living", lambda found: "job" * (" " in found[0]), w.bare(question)))
    for pattern, meaning in ((r"who am i\b", "name"), (r"what do i do\W*$", "job"), (r"where .* from\W*$", "live")):
        asked = w.stems(meaning) if not asked and re.search(pattern, question, re.I) else asked
    required, personal = (asked - _VAGUE) or asked, is_personal(question)
    needs = [sign for pattern, sign in _NEEDS.items() if re.search(pattern, question, re.I)]
    ranked = []
    for age, fact in enumerate(facts if personal else [*knowledge(), *facts]):
        if not (shared := required & fact.stems) or not all(re.search(sign, fact.reply, re.I) for sign in needs):
            continue
        if fact.source == "knowledge" and shared <= _PATTERN_WORDS:
            continue
        owner = re.match(r"Your (\w+)'s", fact.reply)
        if personal:  # "My dog's name is Rex" doesn't answer "What is my name?".
            off_topic = fact.source != "tool" and fact.subject and not w.topics(fact.subject) & asked
            if off_topic or (owner and w.stem(owner[1]) not in asked) or re.match(r"(?:I|My)\b", fact.reply):
                continue
            if asked == w.stems("name") and not stated_name(fact) and fact.reply.startswith("You"):
                continue
        elif re.match(r"You\b", fact.reply) and fact.source == "user" and not re.search(r"(?i)\bwho\b", question):
            continue
        # A document rarely uses all of a question's words, so there the whole of its subject is enough.
        on_subject = fact.subject and fact.subject <= asked and fact.source in ("system", "tool")
        if len(shared) >= len(required) * (0.5 if on_subject else 0.75):
            ranked.append((len(asked & fact.stems), age, fact))
    return [fact for _, _, fact in sorted(ranked, reverse=True)]
