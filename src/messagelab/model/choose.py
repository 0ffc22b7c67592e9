"""The switch between the mock and a real model."""

import os
from typing import Any

from langchain_core.language_models import BaseChatModel

from .mock import MockChatModel

# A provider's prefix in MESSAGELAB_MODEL: its package, and the variables that can hold its key.
_PROVIDERS = {
    "openai": ("langchain-openai", "OPENAI_API_KEY"),
    "anthropic": ("langchain-anthropic", "ANTHROPIC_API_KEY"),
    "deepseek": ("langchain-deepseek", "DEEPSEEK_API_KEY"),
    "google_genai": ("langchain-google-genai", "GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "mistralai": ("langchain-mistralai", "MISTRAL_API_KEY"),
    "ollama": ("langchain-ollama",),
}


def get_model(**options: Any) -> BaseChatModel:
    """The mock, or the real model that MESSAGELAB_MODEL names, such as `ollama:qwen3`. Options go to either.

    >>> get_model(max_tokens=50)
    MockChatModel(provider='openai', context_window=128000)
    """
    name = os.environ.get("MESSAGELAB_MODEL", "").strip()
    if not name:
        return MockChatModel(**options)
    provider, _, model = name.partition(":")
    if not model:
        raise ValueError(f"MESSAGELAB_MODEL is {name!r}, but must be provider:model, such as 'ollama:qwen3'.")
    package, *keys = _PROVIDERS.get(provider, [f"langchain-{provider.replace('_', '-')}"])
    if keys and "api_key" not in options and not any(map(os.environ.get, keys)):
        raise ValueError(
            f"{name} needs a key. Set {keys[0]} and start again, or unset MESSAGELAB_MODEL to use the mock."
        )
    from langchain.chat_models import init_chat_model

    try:
        chosen = init_chat_model(name, **options)
    except ImportError as error:
        raise ImportError(
            f"{name} needs a package. Run `%pip install {package}` in a cell, then restart the kernel."
        ) from error
    print(f"Using {name}, from MESSAGELAB_MODEL. Its replies will differ from those that the text describes.")
    return chosen
