"""A chat model that behaves like a provider, and whose reply depends only on what it was sent."""

import hashlib
import json
import re
import uuid
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from langchain_core.exceptions import ContextOverflowError, ModelInvalidRequestError
from langchain_core.language_models import BaseChatModel, ModelProfile
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable, ensure_config
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field, PrivateAttr

from ..history.convert import read_call, to_messages
from ..history.estimate import text_tokens
from ..history.lint import lint, rules
from ..history.parts import as_json, parts, role, text_of
from ..history.rounds import Call, calls
from ..history.tokens import count_tokens, message_tokens
from .answers import UNKNOWN, answer, report
from .calls import plan
from .facts import gather
from .instructions import styled
from .words import P


class MockChatModel(BaseChatModel):
    """An offline chat model that answers from its input, calls tools, and refuses what `provider` would refuse.

    >>> MockChatModel().invoke(["My name is Ada.", ("ai", "Hello!"), "What is my name?"]).text
    'Your name is Ada.'
    """

    provider: Literal["openai", "anthropic", "gemini", "deepseek", "mistral"] = "openai"
    context_window: int = Field(default=128_000, gt=0)
    script: list[Any] | None = None
    """Exact replies, given in order: each a string, an AIMessage, or an exception to raise."""
    reasoning: bool = False
    """Whether a reply opens with a reasoning block."""
    max_tokens: int | None = Field(default=None, gt=0)
    stop: list[str] | None = None
    model: str = "mock"
    requests: list[list[BaseMessage]] = Field(default_factory=list, exclude=True, repr=False)
    """The messages of every call so far, refused ones included."""
    _played: int = PrivateAttr(default=0)

    @property
    def _llm_type(self) -> str:
        return "messagelab-mock"

    def __repr__(self) -> str:
        return f"MockChatModel(provider={self.provider!r}, context_window={self.context_window})"

    def _resolve_model_profile(self) -> ModelProfile:
        return ModelProfile(
            max_input_tokens=self.context_window,
            image_inputs=True,
            pdf_inputs=False,
            audio_inputs=False,
            tool_calling=True,
            reasoning_output=self.reasoning,
        )

    def get_num_tokens(self, text: str) -> int:
        return text_tokens(text)

    def get_num_tokens_from_messages(self, messages: list[BaseMessage], tools: Sequence | None = None) -> int:
        return count_tokens(messages, tools=tools)

    def bind_tools(self, tools: Sequence[Any], *, tool_choice: Any = None, **kwargs: Any) -> Runnable:
        definitions = [each for each in map(convert_to_openai_tool, tools) if "function" in each]  # not providers' own
        if isinstance(tool_choice, dict):
            tool_choice = tool_choice.get("function", tool_choice).get("name") or tool_choice.get("type")
        choice = {None: "auto", False: "auto", True: "any", "required": "any"}.get(tool_choice, tool_choice)
        names = [definition["function"]["name"] for definition in definitions]
        if choice not in ("auto", "any", "none", *names):
            raise ValueError(f"tool_choice is {choice!r}, but must be 'auto', 'any', 'none' or one of {names}.")
        return self.bind(tools=definitions, tool_choice=choice, **kwargs)

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages, stop, kwargs))])

    def _stream(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        reply = self._reply(messages, stop, kwargs)
        pieces: list[dict] = []
        if isinstance(reply.content, str):
            pieces += [{"content": word} for word in _words(reply.content)]
        for index, block in enumerate(reply.content if isinstance(reply.content, list) else ()):
            block = {"type": "text", "text": block} if isinstance(block, str) else block
            split = [{"text": word} for word in _words(block["text"])] if block.keys() == {"type", "text"} else [{}]
            pieces += [{"content": [{**block, **piece, "index": index}]} for piece in split]
        for index, call in enumerate(calls(reply)):
            fragments = [{"name": call.name, "id": call.id, "args": ""}]
            fragments += [{"args": fragment} for fragment in re.findall(r".{1,6}", as_json(call.args), re.S)]
            pieces += [{"content": "", "tool_call_chunks": [{**fragment, "index": index}]} for fragment in fragments]
        closing = reply.model_dump(include={"usage_metadata", "response_metadata", "additional_kwargs", "name"})
        for piece in [*pieces, {"content": "", "chunk_position": "last", **closing}]:
            yield ChatGenerationChunk(message=AIMessageChunk(id=reply.id, **piece))

    def _reply(self, sent: list[BaseMessage], stop: list[str] | None, options: dict) -> AIMessage:
        self.requests.append(list(sent))
        messages = to_messages(sent)
        for problem in lint(messages, self.provider):
            if problem.severity == "error":
                raise ModelInvalidRequestError(
                    self._refusal(problem.rule, f"Message {problem.index}: {problem.explanation}")
                )
        cost = count_tokens(messages, tools=options.get("tools"))
        if cost > self.context_window:
            explanation = f"The request has {cost} tokens, and the context window holds {self.context_window}."
            raise ContextOverflowError(self._refusal("context-overflow", explanation))

        seen = [(role(m), text_of(m), len(parts(m)), calls(m)) for m in messages], options.get("tools"), self._played
        digest = hashlib.sha256(json.dumps(seen, default=str).encode()).hexdigest()
        reply = self._compose(messages, options, digest) if self.script is None else self._next_line(self.script)
        finish = _cut(reply, stop or self.stop or [], limit := options.get("max_tokens") or self.max_tokens)
        if not reply.id or reply.id.startswith("lc_"):
            reply.id = f"mock-{digest[:12]}"
            # add_messages overwrites by id, so in a graph the same words sent twice must not get the same id twice.
            if step := ensure_config().get("metadata", {}).get("langgraph_step"):
                reply.id += f"-{uuid.uuid5(uuid.NAMESPACE_OID, messages[-1].id or str(step))}"
        spent = min(message_tokens(reply), limit) if limit else message_tokens(reply)
        reply.usage_metadata = reply.usage_metadata or {
            "input_tokens": cost,
            "output_tokens": spent,
            "total_tokens": cost + spent,
        }
        reply.response_metadata = {
            "model_name": options.get("model", self.model),
            "finish_reason": finish,
            "normalized_finish_reason": finish.removesuffix("s"),
            **reply.response_metadata,
        }
        return reply

    def _refusal(self, rule: str, explanation: str) -> str:
        row = rules()[rule]
        return f"{self.provider} (mock): {row[self.provider][2]}\n{explanation}\nFix: {row['fix']}"

    def _next_line(self, script: list[Any]) -> AIMessage:
        if self._played >= len(script):
            raise ValueError(f"The script has {len(script)} replies, and this call needs one more.")
        line = script[self._played]
        self._played += 1
        if isinstance(line, BaseException):
            raise line
        if not isinstance(line, str | AIMessage):
            raise TypeError(f"A script holds strings, AIMessages and exceptions, not {type(line).__name__}.")
        return AIMessage(line) if isinstance(line, str) else line.model_copy(deep=True)

    def _compose(self, messages: list[BaseMessage], options: dict, digest: str) -> AIMessage:
        asked = max((n + 1 for n, message in enumerate(messages) if role(message) == "user"), default=0)
        history, turn = messages[:asked], messages[asked:]
        request, facts = P.style_phrase.sub("", text_of(history[-1])) if history else "", gather(messages)
        tools, choice = options.get("tools"), options.get("tool_choice", "auto")
        planned = plan(history, turn, facts, tools, choice) if tools and choice != "none" else None
        wanted, question, rest = planned or ([], "", "")
        if wanted:
            text, thought = "", f"This needs {' and '.join(dict.fromkeys(name for name, _ in wanted))}."
        elif (results := report(request, turn)) or question:
            aside = answer(rest, history, facts) if "?" in rest else ""
            text = " ".join(filter(None, [results, question, aside if aside not in (UNKNOWN, results) else ""]))
            thought = "I will report what the tools returned, and ask for anything that is missing."
        else:
            text = answer(request, history, facts)
            thought = "No tool is needed. I will look for the answer in the conversation, then in what I know."
        text = styled(text, [*(m for m in turn if role(m) in ("system", "developer")), *history])
        wanted = wanted if options.get("parallel_tool_calls", True) else wanted[:1]
        made = [{"name": name, "args": args, "id": f"call_{digest[:6]}{n}"} for n, (name, args) in enumerate(wanted)]
        blocks = [{"type": "reasoning", "reasoning": thought}, *([{"type": "text", "text": text}] if text else [])]
        return AIMessage([*blocks] if self.reasoning else text, tool_calls=made, id=None)


def _words(text: str) -> list[str]:
    return re.findall(r"\s*\S+|\s+", text)


def _cut(reply: AIMessage, stop: list[str], limit: int | None) -> str:
    """End a reply at a stop sequence or at the token limit, and say why it ended."""
    room = limit or float("inf")

    def within(text: str, stops: Sequence[str] = ()) -> str:
        nonlocal room
        text = text[: min((text.index(mark) for mark in stops if mark in text), default=None)]
        kept = text
        while kept and text_tokens(kept) > room:
            kept = kept[: -max(len(_words(kept)[-1]), len(kept) // 20)]
        room = room - text_tokens(kept) if kept == text else -1
        return kept

    if isinstance(reply.content, str):
        reply.content = within(reply.content, stop)
    else:
        for block in reply.content:
            if isinstance(block, dict) and block.get("type") == "text":
                block["text"] = within(block["text"], stop)
    held: list[Call] = [call._replace(args=within(as_json(call.args))) for call in calls(reply) if limit and room >= 0]
    if room < 0:
        written: list[Any] = [read_call({**call._asdict(), "args": call.args or "{"}) for call in held]
        reply.tool_calls = [call for call in written if call["type"] == "tool_call"]
        reply.invalid_tool_calls = [call for call in written if call["type"] != "tool_call"]
        return "length"
    return "tool_calls" if calls(reply) else "stop"
