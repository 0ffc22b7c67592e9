"""Find the facts that answer a question."""

import re
from pathlib import Path

from . import words as w
from .facts import Fact
from .spans import PATTERNS

_LINES = Path(__file__).with_name("knowledge.txt").read_text(encoding="utf-8").splitlines()
KNOWLEDGE = [Fact("knowledge", line, line) for line in _LINES]
_MEANINGS = {
    r"remind me": "",
    r"for a living|what do i do\W*$": "job",
    r"who am i\b": "name",
    r"(?<=i) (?:come )?from\W*$": " live",
}
# What an answer must hold, by the kind of question.
_NEEDS = {
    r"when\b|what (?:time|day|date)": rf"\d|{PATTERNS['date']}|{PATTERNS['time']}|morning|evening|summer|winter",
    r"how (?:many|much|old|long)": r"(?<!until )(?<!at )(?<!from )(?<!\d to )"
    + PATTERNS["number"].replace(r"(?!\w)", "")
    + "|free",
    r"where\b": r"\b(?:in|at|on|near|from|to|by|under|beside|behind|opposite) \D|(?-i: [A-Z])|stairs",
}


def is_personal(question: str) -> bool:
    """Whether it asks about the user, as "Where do I live?" does and "What should I see?" doesn't."""
    return bool(re.search(r"(?i)\b(?:my|our|mine|user|(?<!should )(?<!can )(?<!could )(?<!may )(?:i|we))\b", question))


def recall(question: str, facts: list[Fact]) -> list[Fact]:
    """The facts that answer a question, best first. Of two equally good ones, the newer wins."""
    text, personal = w.bare(question), is_personal(question)
    for pattern, meaning in _MEANINGS.items():
        text = re.sub(pattern, meaning, text, flags=re.I)
    yes_or_no = re.match(rf"(?i)(?:{w.HELPING}) ", text)
    if personal and yes_or_no and w.stems(text) & w.STEMS["single"]:  # "Do I live in Leeds?" wants the latest home.
        text = re.sub(r" [A-Z]\w+", "", text)
    asked = w.stems(text)
    about = w.topics(asked)
    kind = w.stems(" ".join(re.findall(r"(?i)^(?:what|which) (\w+) (?:do|did|am) i\b", text)))  # "What car do I drive?"
    required = (asked - w.STEMS["vague"] - kind) or (asked - w.STEMS["vague"]) or asked
    needs = [sign for pattern, sign in _NEEDS.items() if re.search(pattern, question, re.I)]
    ranked = []
    for age, fact in enumerate(facts if personal else [*KNOWLEDGE, *facts]):
        if about.isdisjoint(fact.stems) or not all(re.search(sign, fact.reply, re.I) for sign in needs):
            continue
        # A document rarely uses all of a question's words, so there the whole of its subject can be enough.
        on_subject = fact.source in ("system", "tool") and frozenset() < fact.subject <= about and not needs
        shared = required & fact.stems or fact.subject & about if on_subject else required & fact.stems
        enough = shared and len(shared) >= len(required) * (0.5 if on_subject else 0.75)
        if (
            enough
            and _is_about(fact, question, about if on_subject else asked)
            and not (fact.source == "knowledge" and shared <= w.STEMS["patterns"])
        ):
            ranked.append((len(asked & fact.stems), age, fact))
    return [fact for _, _, fact in sorted(ranked, reverse=True)]


def _is_about(fact: Fact, question: str, asked: frozenset[str]) -> bool:
    """Whether they concern the same person. "My dog's name is Rex" doesn't answer "What is my name?"."""
    if not is_personal(question):
        return not (fact.source == "user" and re.match(r"You\b", fact.reply)) or "who" in w.words(question.lower())
    owner = re.match(r"Your (\w+)'s", fact.reply)
    off_topic = (
        fact.source != "tool" and " is your " not in fact.reply and fact.subject and not w.topics(fact.subject) & asked
    )
    other_name = asked == w.stems("name") and not fact.name and fact.reply.startswith("You")
    return not (
        off_topic or other_name or (owner and w.stem(owner[1]) not in asked) or re.match(r"(?:I|My)\b", fact.reply)
    )
