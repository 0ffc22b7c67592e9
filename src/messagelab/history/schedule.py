"""Decide how much of a history `compact` clears and drops, by replaying it as it grew.

A provider charges less for the start of a request that it has seen before. So a cut is made only
when the history outgrows its room, and goes deep, and the requests that follow only add to its
end. Replaying finds the same cuts every time, so nothing has to be remembered between requests.
"""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from .clearing import Cost
from .note import NoteRoom
from .turns import Step

# Shares of the room. Turns are lost for good, so they go only if clearing results leaves too much.
CUT_DOWN_TO = 1 / 3
DROP_ABOVE = 1 / 2
LEAST_FOR_TURNS = 1 / 10  # however long the note and the newest work are


class Cut(NamedTuple):
    """Steps before `dropped` are gone, and the rest before `cleared` have lost their results.

    The history had `made_at` steps when the cut was made, and its note may take `note_room`.
    """

    dropped: int
    cleared: int
    made_at: int
    note_room: int


class Schedule:
    """The cuts for some steps, given what each costs whole and with its results cleared."""

    def __init__(self, steps: list[Step], costs: list[Cost], note_room: NoteRoom) -> None:
        self._steps = steps
        self._costs = costs
        self._note_room = note_room
        self._whole_before = [0, *accumulate(cost.whole for cost in costs)]
        self._cleared_before = [0, *accumulate(cost.cleared for cost in costs)]
        self._pinned = _pinned_before_each(steps)
        self._newest = _newest_work_at_each(steps)

    def pinned(self, cut: Cut) -> list[int]:
        """The steps that stay, although they come before `cut.dropped`."""
        return self._pinned[cut.dropped]

    def latest_cut(self, room: int) -> Cut:
        """Cut each time that the growing history outgrew the room, and return the last cut."""
        cut = Cut(dropped=0, cleared=0, made_at=0, note_room=0)
        end = 0
        while (end := self._next_overflow(cut, end, room)) <= len(self._steps):
            deeper = self._cut_again(cut, end, room)
            if (deeper.dropped, deeper.cleared) != (cut.dropped, cut.cleared):
                cut = deeper
        return cut

    def deepest_cut(self) -> Cut:
        """The cut that leaves only the pinned steps and the newest work."""
        newest = self._newest[-1]
        end = len(self._steps)
        note_room = self._note_room.read_up_to(end)
        return Cut(dropped=newest, cleared=newest, made_at=end, note_room=note_room)

    def _next_overflow(self, cut: Cut, end: int, room: int) -> int:
        """The first number of steps above `end` that is too many for the room after this cut."""
        spare = room - cut.note_room - self._size(cut.dropped, cut.cleared, end)
        return bisect_right(self._whole_before, self._whole_before[end] + spare, lo=end + 1)

    def _cut_again(self, cut: Cut, end: int, room: int) -> Cut:
        note_room = self._note_room.read_up_to(end)
        newest = self._newest[end - 1]
        dropped, cleared = cut.dropped, cut.cleared
        while cleared < newest and self._size(dropped, cleared, end) > room * CUT_DOWN_TO:
            cleared += 1
        # The newest work doesn't count here: a large result is soon cleared, but turns stay lost.
        if self._size(dropped, cleared, newest) + note_room > room * DROP_ABOVE:
            cleared = newest
            newest_work = self._whole_before[end] - self._whole_before[newest]
            goal = max(room * CUT_DOWN_TO - note_room - newest_work, room * LEAST_FOR_TURNS)
            while dropped < newest:
                if self._size(dropped, cleared, newest) <= goal and self._may_start(dropped):
                    break
                dropped += 1
        return Cut(dropped, cleared, end, note_room)

    def _may_start(self, at: int) -> bool:
        """A question or a round may follow the pinned steps. An answer makes no sense alone."""
        return self._steps[at].opens_turn or self._steps[at].is_round

    def _size(self, dropped: int, cleared: int, end: int) -> int:
        size = self._cleared_before[cleared] - self._cleared_before[dropped]
        size += self._whole_before[end] - self._whole_before[cleared]
        for at in self._pinned[dropped]:
            size += self._costs[at].cleared
        return size


def _pinned_before_each(steps: list[Step]) -> list[list[int]]:
    """For each step, the earlier ones that stay if the history is cut just before it.

    They are the opening task, the question of that step's turn, and its latest interruption.
    """
    pinned = []
    task: list[int] = []
    task_and_question: list[int] = []
    current: list[int] = []
    for at, step in enumerate(steps):
        pinned.append(task if step.opens_turn else current)
        if step.has_question and not task:
            current = task_and_question = task = [at]
        elif step.opens_turn:
            current = task_and_question = [*task, at]
        elif step.has_question:
            current = [*task_and_question, at]
    return pinned


def _newest_work_at_each(steps: list[Step]) -> list[int]:
    """For each step, the latest question or round so far. Nothing from there on is cut."""
    newest = []
    latest = 0
    for at, step in enumerate(steps):
        if step.opens_turn or step.is_round:
            latest = at
        newest.append(latest)
    return newest
