"""Trim an agent's history so that it keeps its task, its identifiers and its prompt cache.

`schedule` decides where to cut, `draft` builds the messages, and `note` lists what they lost.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ..messages.parts import Messages
from .budget import Budget, TokenCounter
from .clearing import Cost, measure
from .convert import to_messages
from .count import count_tokens
from .draft import Drafter
from .editing import with_note
from .fit import fit
from .note import NoteWriter
from .shorten import cut_all, shorten
from .turns import Step, is_system, split_steps

# Shares of the room that the system messages and tools leave.
LARGEST_TASK = 3 / 4
SHORTENED_TASK = 1 / 4


def compact(
    messages: Any,
    max_tokens: int,
    *,
    tools: Sequence[Any] | None = None,
    token_counter: TokenCounter = count_tokens,
) -> Messages:
    """Like `fit`, but it keeps the opening task and the identifiers in whatever it removes.

    It clears old tool results before it drops turns. It cuts seldom and deeply, so that in
    between each request starts with the one before, which providers charge less for.

    >>> history = ["Plan my trip.", ("ai", "Booked: H1234."), "Thanks", ("ai", "Pleasure!"), "Bye"]
    >>> for message in compact(history, 4, token_counter=len):
    ...     print(message.text)
    Plan my trip.
    [cut to fit]
    [Identifiers from the parts of this conversation that were cut: H1234]
    Bye
    """
    budget = Budget(max_tokens, tools, token_counter)
    history = to_messages(messages)
    system = list(takewhile(is_system, history))
    room = budget.room - budget.cost(system)
    steps = split_steps(history[len(system) :])
    costs = measure(steps, budget)
    if sum(cost.whole for cost in costs) <= room:
        return history

    for draft in _drafts(steps, costs, room, budget):
        if budget.cost(draft) <= room:
            return system + draft
    # There is no room for the task or a note. `fit` keeps the least that can be sent, or raises.
    return fit(history, max_tokens, tools=tools, token_counter=token_counter)


def _drafts(steps: list[Step], costs: list[Cost], room: int, budget: Budget) -> Iterator[Messages]:
    """Ways to send the steps, best first: with the opening task whole, and then shortened."""
    questions = [at for at, step in enumerate(steps) if step.has_question]
    if not questions:
        return
    task = questions[0]
    later_turn_has_begun = any(steps[at].opens_turn for at in questions[1:])
    if costs[task].cleared <= room * LARGEST_TASK or not later_turn_has_begun:
        yield from Drafter(steps, costs, task, room, budget).drafts()
    if len(questions) > 1 and steps[task].opens_turn:
        steps, costs = list(steps), list(costs)
        steps[task] = _shortened_task(steps[task], int(room * SHORTENED_TASK), budget)
        [costs[task]] = measure([steps[task]], budget)
        yield from Drafter(steps, costs, task, room, budget).drafts()


def _shortened_task(task: Step, room: int, budget: Budget) -> Step:
    """The start of an opening message that is too long, and the identifiers in the rest of it."""
    if budget.cost(task.messages) <= room:
        return task
    start, *blanks = shorten(task.messages, room // 2, budget.cost, cut_all)
    note = NoteWriter(budget).write(task.messages, [start], room - budget.cost([start]))
    return replace(task, messages=[with_note(start, note), *blanks])
