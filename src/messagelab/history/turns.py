"""Where a history can be cut.

A *turn* runs from a user's question to the assistant's answer. It is made of *steps*, which
trimming never splits. A step is a lone message, or a *round*: some tool calls with their results.
"""

from dataclasses import dataclass

from langchain_core.messages import BaseMessage

from ..messages.calls import calls
from ..messages.parts import Messages, parts
from ..messages.reading import read
from ..messages.speaker import speaker_of

SYSTEM = ("system", "developer")


@dataclass(slots=True)
class Step:
    messages: Messages
    is_round: bool
    has_question: bool

    @property
    def opens_turn(self) -> bool:
        return self.has_question and not self.is_round


def is_system(message: BaseMessage) -> bool:
    return speaker_of(message) in SYSTEM


def is_question(message: BaseMessage) -> bool:
    """Whether this is a user's message with something in it."""
    return speaker_of(message) == "user" and not is_blank(message)


def is_blank(message: BaseMessage) -> bool:
    if isinstance(message.content, str):  # the usual case, and far quicker
        return not message.content.strip()
    return read(message).is_blank


def split_steps(messages: Messages) -> list[Step]:
    """Group messages into steps.

    A user message that is blank, or that comes straight after a round, joins the step before it.
    It opens no turn, and on its own it could end up next to another user message, which some
    models refuse.
    """
    speakers = [speaker_of(message) for message in messages]
    steps: list[Step] = []
    for start, end in _spans(messages, speakers):
        group = messages[start:end]
        if speakers[start] != "user":
            steps.append(Step(group, is_round=speakers[end - 1] == "tool", has_question=False))
            continue
        asks = not is_blank(group[0])
        if steps and (steps[-1].is_round or not asks):
            steps[-1].messages.extend(group)
            steps[-1].has_question |= asks
        else:
            steps.append(Step(group, is_round=False, has_question=asks))
    return steps


def _spans(messages: Messages, speakers: list[str]) -> list[tuple[int, int]]:
    """Where each round or lone message starts and ends. Results lead back to their calls."""
    spans = []
    end = len(messages)
    calls_to_find: set[str] = set()
    for at in range(end - 1, 0, -1):
        message = messages[at]
        if speakers[at] == "tool":
            calls_to_find.add(getattr(message, "tool_call_id", ""))
            continue
        # In a broken history a call may be missing, so the search stops where the replies do.
        if speakers[at - 1] == "assistant":
            if calls_to_find:
                calls_to_find -= {call.id or "" for call in calls(message)}
            is_unfinished = calls_to_find or _only_reasons(messages[at - 1])
            if is_unfinished and not is_question(message):
                continue
        spans.append((at, end))
        end = at
        calls_to_find.clear()
    if messages:
        spans.append((0, end))
    return spans[::-1]


def _only_reasons(reply: BaseMessage) -> bool:
    """Whether a reply is only reasoning, which must stay with the message that it leads to."""
    if isinstance(reply.content, str):
        return False
    return {part.kind for part in parts(reply)} == {"reasoning"}


def join(steps: list[Step]) -> Messages:
    return [message for step in steps for message in step.messages]
