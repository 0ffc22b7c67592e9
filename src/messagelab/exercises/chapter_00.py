"""Start here."""

from langchain_core.messages import HumanMessage

from .attempt import Attempt, need
from .exercise import checks


def introduce(name: str) -> HumanMessage:
    return HumanMessage(f"Hi, I'm {name}.")


@checks(
    "0.1",
    introduce,
    "HumanMessage takes the words as its first argument.",
    'An f-string puts the name in: f"Hi, I\'m {name}." Remember to return the message.',
)
def _(attempt: Attempt) -> None:
    for name in ("Grace", "Jean Bartik"):
        got = attempt(name)
        need(isinstance(got, HumanMessage), "That is not a HumanMessage.")
        need(name in got.text, f"The message doesn't mention {name}.")
