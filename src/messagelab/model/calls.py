"""Decide which tools to call, and with what."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage

from ..history.parts import role, text_of
from ..history.rounds import calls
from . import words as w
from .arguments import choice_stems, fill, formula, parameters
from .facts import Fact
from .recall import is_personal, recall

FOLLOW_UP = re.compile(r"(?i)(?:and|what about|how about|same for|now for|(?:\w+,? )?(?:make it|make that|i meant))\b")
_ASK = re.compile(r"To use (\S+) I need: (\w+)")
_WISH = re.compile(r"(?i)(?:i|we)(?:'d like| would like| want| need| wonder)\b")
_ENQUIRY = re.compile(rf"(?i)(?:{w.ASKING}|did|is|are|was|were|has|have|does|do (?:i|we))\b(?! about)")
_DECLINING = re.compile(r"(?i)(?:please )?(?:don't|do not|never|no need|i don't|thank(?:s| you) for)\b")
_IT = re.compile(r"(?i)\b(?:turn|switch|book|order|cancel|send|do) (?:it|that|them)\b")
_RESULT = re.compile(r"(?i)\b(?:it|that|result|answer|total|sum|by)\b")
_JOINS = re.compile(r"((?:,|;|,? and|,? and then|,? then|,? and also) )(?!then |also |and )")


class Tool:
    def __init__(self, definition: dict) -> None:
        self.name = definition["name"]
        self.parameters = parameters(definition.get("parameters", {}))
        self.title = w.stems(w.spaced(self.name))
        summary = re.split(r"\n\s*\n|Args:|e\.g\.|such as|for example", definition.get("description", ""))[0]
        self.words = self.title | w.stems(summary)
        self.choices = choice_stems(self.parameters)
        verb = w.spaced(self.name).partition(" ")[0].lower()
        listing = verb == "add" and any("number" not in p.kinds for p in self.parameters)
        self.undoes = verb in w.LISTS["undoing"]
        self.acts = self.undoes or listing or verb in w.LISTS["acting"]

    def score(self, clause: str) -> float:
        """2 for each word of its name and 1 for each other word of its description; 2 is enough to call it."""
        said = w.stems(clause)
        undoing = said & w.STEMS["undoing"]
        mismatched = not undoing if self.undoes else undoing - self.words and not w.QUESTION.match(clause)
        if mismatched or (self.acts and _ENQUIRY.match(w.bare(clause))):
            return 0
        about = w.topics(said)
        described = (self.words - self.title).difference(*(p.stems for p in self.parameters))
        wants_formula = any("formula" in p.kinds for p in self.parameters) and formula(clause)
        score = 2 * len(self.title & about) + len((described | self.choices) & about) + 0.1 * len(self.title & said)
        complete = score and not self.lacks(self.fill(clause)[0])
        return score + 2 * bool(wants_formula) + (0.9 + 0.1 * bool(self.parameters)) * bool(complete)

    def fill(self, text: str, **options: float) -> list[dict[str, Any]]:
        return fill(self.parameters, text, self.words, **options)

    def repeats(self, *clauses: str) -> bool:
        """Whether each clause gives every argument, as in "2 nights in Porto and 3 in Lisbon"."""
        several = sum(p.required for p in self.parameters) > 1
        return several and not any(self.lacks(self.fill(clause)[0]) for clause in clauses)

    def lacks(self, args: dict) -> list[str]:
        return [p.name for p in self.parameters if p.required and p.name not in args]


class Plan(NamedTuple):
    calls: list[tuple[str, dict[str, Any]]]
    question: str = ""  # what to ask the user when an argument is missing
    rest: str = ""  # the part of the request that no tool took


def plan(
    history: Sequence[BaseMessage], turn: Sequence[BaseMessage], facts: list[Fact], definitions: list[dict], choice: str
) -> Plan:
    """The next calls for the request that ends `history`; `turn` holds the calls and results since."""
    tools = {d["function"]["name"]: Tool(d["function"]) for d in definitions}
    if choice in tools:
        tools = {choice: tools[choice]}
    request = text_of(history[-1]) if history else ""
    jobs, rest = _jobs(request, history, tools, facts)
    done = Counter(call.name for message in turn for call in calls(message))
    results = [text_of(message) for message in turn if role(message) == "tool"]
    planned, question = [], ""
    for position, (tool, clause) in enumerate(jobs):
        for args in tool.fill(clause):
            if done[tool.name] > 0:
                done[tool.name] -= 1
                continue
            if tool.lacks(args) and results and position and _RESULT.search(clause):  # "…, then double it"
                args = tool.fill(f"{results[-1]}, {clause}")[0]
            if tool.lacks(args) and len(jobs) == 1:  # The values may be in another sentence.
                args = tool.fill(request[: w.LONGEST], least=4)[0] | args
            args = _from_context(tool, history, bool(FOLLOW_UP.match(request) or _IT.search(clause)), args)
            if not tool.lacks(args):
                planned.append((tool.name, args))
            elif not question:
                question = f"To use {tool.name} I need: {w.listed(tool.lacks(args))}."
    if choice != "auto" and (
        not planned or (len(jobs) == 1 and not _WISH.match(request) and len(w.clauses(request)) > 1)
    ):
        used = {call.name for message in turn for call in calls(message)}
        text = " ".join([request, *results])[: w.LONGEST]
        tool = max(tools.values(), key=lambda tool: (tool.name not in used, tool.score(text)))
        args = _from_context(tool, history, False, tool.fill(text)[0])
        planned = [(tool.name, {p.name: p.stand_in() for p in tool.parameters if p.required} | args)]
    return Plan(planned, question, rest)


def _jobs(
    request: str, history: Sequence[BaseMessage], tools: dict[str, Tool], facts: list[Fact]
) -> tuple[list[tuple[Tool, str]], str]:
    """Split a request into one clause for each tool that it asks for, and the rest."""
    if (resumed := _resumed(history)) and (tool := tools.get(resumed[0])) and resumed[2] in tool.fill(resumed[1])[0]:
        return [(tool, resumed[1])], ""
    jobs: list[tuple[Tool, str]] = []
    rest: list[str] = []
    for sentence in w.sentences(request):
        pieces, joined = ["", *_JOINS.split(sentence)], False
        wanted = {tool for piece in pieces[1::2] if pieces[2:] and (tool := _best(piece, tools, facts))}
        if len(wanted) == 1 and any(p.many for p in wanted.pop().parameters):  # Its commas and "and" make a list.
            pieces = ["", sentence]
        for join, piece in zip(pieces[::2], pieces[1::2], strict=True):
            tool = _best(piece, tools, facts)
            named = tool and tool.title & w.topics(w.stems(piece))
            if joined and "and" in join and not named and jobs[-1][0].repeats(jobs[-1][1], piece):
                jobs.append((jobs[-1][0], piece))
            elif joined and not (named and join != ", ") and not w.OPEN_QUESTION.match(piece):
                jobs[-1] = (jobs[-1][0], jobs[-1][1] + join + piece)
            elif joined := bool(tool):
                jobs += [(tool, piece)] if tool else []
            else:
                rest.append(join + piece if join and rest else f" {piece}")
    if not jobs and FOLLOW_UP.match(request):
        last = next((call for message in reversed(history[-8:]) for call in calls(message)), None)
        if last and isinstance(last.args, dict) and (tool := tools.get(last.name)) and tool.fill(request)[0]:
            # "What about chemistry?" replaces the one argument that was in lower case too.
            lower = [name for name, value in last.args.items() if str(value).islower()]
            word = re.search(r"about ([a-z]+)\W*$", request)
            return [(tool, f"{lower[0]}: {word[1]}" if word and len(lower) == 1 else request)], ""
    return jobs, "".join(rest).strip()


def _best(clause: str, tools: dict[str, Tool], facts: list[Fact]) -> Tool | None:
    stating = w.is_statement(clause) and not _WISH.match(w.bare(clause)) and not re.match(r"(?i)remember|note", clause)
    asks = w.OPEN_QUESTION.match(w.bare(clause)) and is_personal(clause) and not re.search(r"\d", clause)
    if stating or _DECLINING.match(clause) or (asks and recall(clause, facts)):
        return None
    scores = {tool: tool.score(clause) for tool in tools.values()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= 2 or (scores[best] >= 1.9 and not is_personal(clause)):
        return best
    searches = [tool for tool in scores if {"query", "question"} & {p.name for p in tool.parameters}]
    unanswered = searches and w.stems(clause) and clause.endswith("?") and not recall(clause, facts)
    return searches[0] if unanswered and not re.search(r"(?i)\b(?:my name|you|your)\b", clause) else None


def _resumed(history: Sequence[BaseMessage]) -> tuple[str, str, str] | None:
    """If the mock has just asked for an argument: the tool, the request with the user's answer, and the argument."""
    if len(history) < 3 or not (asked := _ASK.search(text_of(history[-2]))) or "?" in text_of(history[-1]):
        return None
    if not w.stems(text_of(history[-1])) or re.match(r"(?i)never ?mind|forget it|cancel", text_of(history[-1])):
        return None
    earlier, given = _resumed(history[:-2]), re.sub(r"(?i)^(?:from|to|in|at|for|on|it's) ", "", text_of(history[-1]))
    return asked[1], f"{earlier[1] if earlier else text_of(history[-3])} {asked[2]}: {given}", asked[2]


def _from_context(tool: Tool, history: Sequence[BaseMessage], follow_up: bool, args: dict) -> dict:
    """Complete the arguments from what was said or called before, so that "there" and "it" mean something."""
    inherited = [p for p in tool.parameters if p.required and (follow_up or p.kinds & {"name", "code", "email"})]
    for message in reversed(history):
        lacking = [p for p in inherited if p.name not in args]
        if not lacking:
            break
        for given in (call.args for call in calls(message) if isinstance(call.args, dict)):
            args = {p.name: given[p.name] for p in lacking if p.name in given} | args
        if role(message) == "user":
            found = fill(lacking, text_of(message)[: w.LONGEST], tool.words, least=4)[0]
            args = {name: value for name, value in found.items() if value not in args.values()} | args
    return {p.name: args[p.name] for p in tool.parameters if p.name in args}
