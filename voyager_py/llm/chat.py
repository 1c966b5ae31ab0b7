"""A provider's chat model, through LangChain."""

from importlib.util import find_spec
from typing import Any, cast

from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from pydantic import ValidationError

from voyager_py.errors import UsageError
from voyager_py.llm.backend import Fault, Reply, Usage
from voyager_py.llm.faults import fault_from
from voyager_py.llm.providers import NO_KEY, PROVIDERS, Endpoint
from voyager_py.llm.settings import ModelSettings

ENDING_FIELDS = ("finish_reason", "stop_reason", "done_reason", "status")
CUT_OFF = {"length", "max_tokens", "model_context_window_exceeded", "incomplete"}
REFUSED = {"refusal", "content_filter", "safety", "prohibited_content", "recitation", "blocklist", "spii"}


class ChatBackend:
    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        self._provider = PROVIDERS[settings.kind]
        self._keyless = endpoint.key == NO_KEY
        if self._provider.extra and not find_spec(f"langchain_{self._provider.langchain}"):
            raise UsageError(f"{settings.spec} needs: pip install 'voyager-py[{self._provider.extra}]'")
        arguments: dict[str, Any] = self._provider.arguments(endpoint) | settings.parameters
        try:
            self._model: BaseChatModel = init_chat_model(
                settings.name, model_provider=self._provider.langchain, **arguments
            )
        except ValidationError as error:
            # The error's own text quotes the arguments, and the key is one of them.
            first = error.errors()[0]
            raise UsageError(f"{settings.spec}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None

    def send(self, system: str, prompt: str) -> Reply:
        marked = {"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}
        opening = SystemMessage([marked] if self._provider.marks_cache else system)
        try:
            message = self._model.invoke([opening, HumanMessage(prompt)])
        except Exception as error:  # Five SDKs, and servers that only resemble them, share no base class.
            fault = fault_from(error)
            if fault.kind == "key" and self._keyless:
                usual = self._provider.key_variables[0]
                fault = Fault("key", f"none was sent; set {usual}, or name another in api_key_env ({fault})")
            raise fault from None
        return _reply_from(message)


def _reply_from(message: AIMessage) -> Reply:
    text, usage = str(message.text), _usage_from(message)
    endings = {str(message.response_metadata.get(field)).lower() for field in ENDING_FIELDS}
    refusal = message.additional_kwargs.get("refusal")
    if refusal or endings & REFUSED:
        return Reply(str(refusal or text), usage, "refused")
    return Reply(text, usage, "cut_off" if endings & CUT_OFF else "complete")


def _usage_from(message: AIMessage) -> Usage | None:
    counts = message.usage_metadata
    if not counts or not counts["input_tokens"]:
        return None
    # The keys vary with the service tier and the cache's lifetime, as in `flex_cache_read`.
    details = cast(dict[str, int | None], counts.get("input_token_details", {}))
    read = sum(count or 0 for key, count in details.items() if key.endswith("cache_read"))
    written = sum(
        count or 0 for key, count in details.items() if "cache_creation" in key or "ephemeral" in key
    )
    return Usage(counts["input_tokens"], counts["output_tokens"], read, written)
