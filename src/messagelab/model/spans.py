"""Pick out the things in a request that could be arguments: names, numbers, dates and the like."""

import re
from typing import Any, NamedTuple

from . import words as w

_COUNT = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: n for n, word in enumerate(_COUNT.split())} | {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_MONTH = r"(?:january|february|march|april|may(?! i\b)|june|july|august|(?:septem|octo|novem|decem)ber)"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
PATTERNS = {
    "quoted": r"(?<!\w)(?:\"[^\"]+\"|“[^”]+”|'[^']+'|`[^`]+`)(?!\w)",
    "url": r"https?://\S*[\w/]",
    "email": r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "date": rf"\b(?:\d{{4}}-\d\d-\d\d|\d\d?/\d\d?/\d{{2,4}}|(?:{_DAY} (?:of )?{_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?"
    rf"|(?<=in ){_MONTH}|today|tonight|tomorrow|yesterday|(?:next|this) (?:week|month|year)"
    r"|(?:next |this )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend))\b",
    "time": r"\b(?:\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d|noon|midnight)\b",
    "code": r"\b(?:[a-z]+-?\d[\w-]*|\d+(?-i:[A-Z])\w*|\d{3}(?:-\d{3,4})+|[\w/-]+\.[a-z]{2,4})\b",
    "number": rf"(?<![\w.])(?:-?\d+(?:,\d{{3}})*(?:\.\d+)?|(?:{'|'.join(NUMBERS)})(?!\w))",
    "word": r"(?-i:[A-Z]\.){2,}|[^\W\d_][\w'-]*",
}
_ANY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in PATTERNS.items()), re.I)
_INSIDE_NAMES = re.compile(r" (?:(?:of|de|da|do|del|di|la|van|von|upon|the|of the) )?")


class Span(NamedTuple):
    kind: str  # a key of PATTERNS, or "name" for capitalised words
    text: str
    start: int
    end: int

    @property
    def number(self) -> Any:
        value = NUMBERS.get(self.text.lower(), self.text.replace(",", ""))
        return float(value) if "." in self.text else int(value)


def count(word: str) -> int:
    """The number that "3", "three" or "a" stands for."""
    return int(word) if word.isdecimal() else NUMBERS.get(word.lower(), 1)


def spans(text: str, taken: frozenset[str], choices: frozenset[str]) -> list[Span]:
    """The candidate values in a text. Lower-case words whose stems are `taken` name the tool, not a value."""
    found: list[Span] = []
    for match in _ANY.finditer(text):
        kind, value, (start, end) = str(match.lastgroup), match[0], match.span()
        if kind == "word":
            owns = re.match(r" (?!(?:at|for|on|in|to)\b)\w", text[end:])  # "Oslo's weather", not "at Luigi's at 7"
            value = value.removesuffix("'s") if owns else value
            opens = bool(re.search(r"(?:^|(?<!\b[A-Z])[.!?])\s*$", text[:start]))
            plain = w.stem(value) in taken or not w.stem(value) or (opens and value.lower() in w.VERBS)
            if not value[0].islower() and not (opens and plain) and not re.match(r"I\b", value):
                kind = "word" if opens and re.match(r" (?:an?|the|my|me|some|\d+)\b", text[end:]) else "name"
            elif plain or re.search(r"(?i)\b(?:i|we|he|she|they) $", text[:start]):  # That is a verb.
                continue
            gap = text[found[-1].end : start] if found else ""
            linked = kind == "name" and [span.kind for span in found[-2:]] == ["name", "word"]  # Rio de Janeiro
            if linked and _INSIDE_NAMES.fullmatch(wider := text[found[-2].end : start]):
                gap, _ = wider, found.pop()
            follows = found and found[-1].kind == kind and (kind == "name" or w.stem(found[-1].text) not in choices)
            if follows and (gap == " " or (kind == "name" and _INSIDE_NAMES.fullmatch(gap))):
                start = found.pop().start
            end = match.start() + len(value)
            value = text[start:end]
        found.append(Span(kind, value[1:-1] if kind == "quoted" else value, start, end))
    return found
