"""The helpers behind the messagelab course. Each name loads on first use, so `fit` doesn't wait for matplotlib."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .display.chat import chat as chat
    from .display.explore import explore as explore
    from .display.plots import plot_tokens as plot_tokens
    from .display.transcript import show as show
    from .display.transcript import show_diff as show_diff
    from .exercises.exercise import exercise as exercise
    from .history.build import dev as dev
    from .history.build import image as image
    from .history.build import system as system
    from .history.build import user as user
    from .history.convert import to_messages as to_messages
    from .history.files import load as load
    from .history.files import load_all as load_all
    from .history.files import save as save
    from .history.fit import BudgetError as BudgetError
    from .history.fit import fit as fit
    from .history.lint import Problem as Problem
    from .history.lint import lint as lint
    from .history.repair import repair as repair
    from .history.tokens import count_tokens as count_tokens
    from .model.choose import get_model as get_model
    from .model.mock import MockChatModel as MockChatModel

_MODULES = {
    "display.chat": "chat",
    "display.explore": "explore",
    "display.plots": "plot_tokens",
    "display.transcript": "show show_diff",
    "exercises.exercise": "exercise",
    "history.build": "dev image system user",
    "history.convert": "to_messages",
    "history.files": "load load_all save",
    "history.fit": "BudgetError fit",
    "history.lint": "Problem lint",
    "history.repair": "repair",
    "history.tokens": "count_tokens",
    "model.choose": "get_model",
    "model.mock": "MockChatModel",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'messagelab' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
