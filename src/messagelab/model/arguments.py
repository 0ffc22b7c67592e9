"""Fill a tool's arguments from the words of a request, by the tool's schema."""

import re
from typing import Any

from . import words as w
from .spans import NUMBERS, Span, count, spans

FORMULA = re.compile(r"[-(]*\d[\d.]*\)*(?: ?(?:\*\*|[-+*/%]) ?[-(]*\d[\d.]*\)*)+")
_OPERATORS = {"plus": "+", "minus": "-", "times": "*", "multiplied by": "*", "divided by": "/", "×": "*", "÷": "/"}
_CURRENCIES = {w.stem(code): code for code in ("USD", "EUR", "GBP", "JPY")} | {w.stem("pound"): "GBP"}
_DENIALS = {"no", "not", "non", "without", "don't", "isn't", "false", "off"}
MISSING: Any = object()


def formula(text: str) -> str | None:
    found = FORMULA.search(re.sub("|".join(_OPERATORS) + r"|(?<=\d )x", lambda m: _OPERATORS.get(m[0], "*"), text))
    return found and found[0].rstrip(".")


class Parameter:
    def __init__(self, name: str, schema: dict | bool, required: bool) -> None:
        schema = schema if isinstance(schema, dict) else {}  # JSON Schema writes "anything" as true.
        options = schema.get("anyOf") or schema.get("allOf") or [schema]
        self.schema = {**schema, **next((o for o in options if o.get("type") != "null"), {})}
        self.name, self.required, self.nullable = name, required, any(o.get("type") == "null" for o in options)
        self.many = self.schema.get("type") == "array"
        self.item = self.schema.get("items", {}) if self.many else self.schema
        self.type, self.choices = self.item.get("type", "string"), self.item.get("enum", [])
        self.stems = w.stems(w.spaced(name))
        labels = set(w.words(w.spaced(name).lower()))
        roles = [(kind, cues) for names, (kind, cues) in w.ENGLISH["parameters"].items() if labels & set(names.split())]
        self.kinds = {kind for kind, _ in roles if kind}
        self.cues: list[str] = next((cues.split() for _, cues in roles if cues), [])
        if self.type in ("integer", "number"):
            self.kinds, self.cues = {"number"}, self.cues if self.cues[:1] in (["from"], ["to"]) else []

    def score(self, span: Span, text: str) -> float:
        """How well a span suits this parameter; 0 if it doesn't."""
        before = [word for word in w.words(text[: span.start].lower())[-3:] if word not in ("the", "a", "an")]
        near = [word for word in before if word not in ("is", "of", "to", "as")][-1 - ("code" in self.kinds) :]
        after = span.kind == "number" and re.match(r" ?(\w+)", text[span.end :])
        unit = w.stems(after[1] if after else "")
        labelled = 3 * bool(self.stems & unit) or 2 * (
            bool(self.stems & w.stems(" ".join(near))) or near == [self.name]
        )
        cued = 2 * bool(set(before[-1:]) & set(self.cues)) + 2 * bool(self.stems & w.topics(w.stems(span.text)))
        first_cue = bool(before) and before[-1:] == self.cues[:1]
        cued += first_cue or ("from" in self.cues and bool(re.search(r"\d $", text[: span.start])))
        if self.choices:
            return 7 + labelled + cued if self.choice(span.text) is not MISSING else 0
        if unit and not labelled and self._wants_other_than(unit):
            return 0
        if span.kind in self.kinds - {"name"} or (span.kind == "email" and self.name in ("to", "recipient")):
            return 4 + labelled + cued
        if "number" in self.kinds or (not self.required and not labelled and not cued and span.kind != "quoted"):
            return 0
        if self.kinds == {"prose"}:
            titled = (span.kind, self.name) == ("name", "title") and w.is_statement(text)
            return 3 + labelled if span.kind == "quoted" or titled or text == f"{self.name}: {span.text}" else 0
        if "code" in self.kinds and span.kind in ("number", "name", "quoted"):
            place = span.kind == "name" and before[-1:] in (["in"], ["at"], ["to"])
            return 0 if place else 2 + labelled + span.text.isupper()
        if span.kind in ("name", "quoted") and self.kinds <= {"name", "prose"}:
            return 3 + labelled + cued
        wordy = "name" in self.kinds or self.name in ("ticker", "symbol")
        if span.kind == "word" and (not self.kinds or (wordy and (labelled or cued or len(w.words(text)) < 4))):
            return 1.5 + labelled + cued - (span.start == 0)
        return 0 if self.kinds - {"name"} or (self.kinds and span.kind != "email") else 1 + labelled + cued

    def _wants_other_than(self, unit: frozenset[str]) -> bool:
        """Whether a number of these is not ours: dollars are not pounds, and "two dice" doesn't set `sides`."""
        money = all(w.stem("currency") in w.topics(stems - w.stems("currency")) for stems in (unit, self.stems))
        return money or not (self.required or re.search(r"quantity|count|num|limit|amount|max|^[nk]$", self.name))

    def choice(self, text: str) -> Any:
        said = w.topics(w.stems(text))
        fits = [c for c in self.choices if str(c).lower() == text.lower() or frozenset() < w.stems(str(c)) <= said]
        return max(fits, key=lambda c: len(str(c)), default=MISSING)

    def value(self, span: Span) -> Any:
        if self.choices:
            return self.choice(span.text)
        if "number" in self.kinds:
            return int(span.number) if self.type == "integer" else span.number
        return _CURRENCIES.get(w.stem(span.text), span.text) if w.stem("currency") in self.stems else span.text

    def stand_in(self) -> Any:
        """What to say when a call is forced and the request gives no value."""
        if self.nullable or self.many:
            return None if self.nullable else []
        if self.type == "object":
            return {p.name: p.stand_in() for p in parameters(self.item) if p.required}
        zero = self.item.get("minimum", 0) if "number" in self.kinds else False if self.type == "boolean" else "unknown"
        return self.choices[0] if self.choices else zero


def parameters(schema: dict) -> list[Parameter]:
    return [Parameter(n, s, n in schema.get("required", ())) for n, s in schema.get("properties", {}).items()]


def choice_stems(wanted: list[Parameter]) -> frozenset[str]:
    return w.stems(" ".join(str(choice) for p in wanted for choice in p.choices))


def fill(wanted: list[Parameter], text: str, tool_words: frozenset[str], least: float = 0.1) -> list[dict[str, Any]]:
    """The arguments that a text gives: one set, or several if it lists values, as "in Paris and Rome" does."""
    taken = tool_words.union([w.stem("like")], *(p.stems for p in wanted if not p.choices))
    text = _in_figures(text, wanted)
    choices = choice_stems(wanted)
    free = spans(text, taken - choices, choices)
    if len(free) == 2 and free[0].kind == free[1].kind == "number" and text[free[0].end : free[1].start] == " from ":
        free.reverse()  # "Take 3 from 10" means 10 and 3.
    simple = [p for p in wanted if p.type not in ("boolean", "object")]
    offers = [(p.score(span, text), p, span) for p in simple for span in free]
    chosen: dict[Parameter, Span] = {}
    for score, p, span in sorted(offers, key=lambda offer: (-offer[0], not offer[1].required)):
        if score >= least and p not in chosen and span in free:
            chosen[p] = span
            free.remove(span)
    args: dict[str, Any] = {}
    others: list[dict] = []
    for p in wanted:
        if p in chosen:
            values = [p.value(span) for span in _series(chosen[p], free, text, p)]
            if chosen[p].text.endswith("ing") and text.startswith(f" {p.name}", chosen[p].end):
                values[0] = f"{values[0]} {p.name}"  # "living room"
            args[p.name] = values if p.many else values[0]
            others += [] if p.many else [{p.name: value} for value in values[1:]]
        elif least < 1 and (value := _from_whole_text(p, text, list(chosen.values()), taken)) is not MISSING:
            args[p.name] = [value] if p.many else value
    return [args, *(args | other for other in others)]


def _in_figures(text: str, wanted: list[Parameter]) -> str:
    """Spell "a night", "two weeks" and "15%" as a number and the name of the parameter that they fill."""
    for p in (p for p in wanted if "number" in p.kinds):
        text = re.sub(rf"(?i)\ban? (?={re.escape(p.name[:-1])}\b)", "1 ", text) if p.name.endswith("s") else text
        for unit, (larger, factor) in w.ENGLISH["units"].items():
            if w.stem(unit) in p.stems and (
                found := re.search(rf"(?i)\b(\d+|an?|{'|'.join(NUMBERS)}) {larger}s?\b", text)
            ):
                text = text.replace(found[0], f"{count(found[1]) * factor} {unit}s")
        text = text.replace("%", " percent") if p.stems & w.stems("percent") else text
    return text


def _series(first: Span, free: list[Span], text: str, p: Parameter) -> list[Span]:
    """A span and those listed after it. A list needs its "and": "Paris, France" is one place."""
    run, complete = [first], 1
    for span in sorted((s for s in free if s.start > first.start), key=lambda s: s.start):
        between = text[run[-1].end : span.start].removeprefix(f" {p.name}")
        gap = re.fullmatch(r",? ?(and |or |& |\+ )?(?:(?:in|for|to|of|an?|the) ){0,2}", between)
        if not gap or span.kind != first.kind or p.value(span) is MISSING:
            break
        run.append(span)
        complete = len(run) if gap[1] or p.many else complete
    return run[:complete]


def _from_whole_text(p: Parameter, text: str, used: list[Span], taken: frozenset[str]) -> Any:
    if p.choices:
        return next((choice for choice in p.choices if str(choice) in w.words(text)), p.choice(text))
    if p.type == "object":
        return fill(parameters(p.item), text, taken)[0] or MISSING
    if p.type == "boolean":
        said = w.words(text.lower())
        at = next((n for n, word in enumerate(said) if w.stem(word) in p.stems), None)
        if at is None:
            return "off" not in said if p.required and {"on", "off"} & set(said) else MISSING
        return _DENIALS.isdisjoint(said[max(0, at - 3) : at + 2])
    if "formula" in p.kinds:
        return formula(text) or MISSING
    if p.kinds != {"prose"} or not (p.required or p.stems & w.stems(text)):
        return MISSING
    for span in sorted(used, key=lambda s: -s.start):
        lead = r"(?:,? (?:to|in|into|on|at|for|with|by|from|top|first))? ?$"
        text = re.sub(lead, "", text[: span.start]) + text[span.end :]
    markers = ["about|regarding"] * (p.name in ("subject", "topic")) + [
        "saying|says|say|that|because|me to|task to|called|named|titled"
    ]
    for marker in markers:
        start = rf"(?i)(?:\b(?:{re.escape(p.name)}|{marker})\b:?|:)"
        if marked := re.search(rf"{start} (.+?)(?: (?:and )?(?:saying|body)\b|\W?$)", text):
            return marked[1]
    if p.name in ("query", "question") and w.OPEN_QUESTION.match(text):
        return text
    found = [m for m in re.finditer(r"[\w'-]+", text) if m.start() or m[0].lower() not in w.VERBS]
    kept = [m for m in found if w.stems(m[0]) - taken or (m.start() and re.match(r"[A-Z][a-z]", m[0]))]
    return text[kept[0].start() : kept[-1].end()] if kept else MISSING
