"""Lists what a config would run, read or contact. A new setting that does any of these is a row here."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from voyager_py.agents.registry import plugins_in
from voyager_py.errors import UsageError
from voyager_py.llm.keys import read_variables
from voyager_py.llm.providers import PROVIDERS
from voyager_py.llm.settings import ModelSettings
from voyager_py.settings.config import Config
from voyager_py.settings.layers import build_config
from voyager_py.settings.merging import Table

Kind = Literal["command", "url", "server", "path", "plugin", "template"]

HARMLESS_PARAMETERS = {
    "temperature", "top_p", "top_k", "min_p", "tfs_z", "seed", "n", "candidate_count", "stop",
    "stop_sequences", "presence_penalty", "frequency_penalty", "repeat_penalty", "repetition_penalty",
    "repeat_last_n", "mirostat", "mirostat_eta", "mirostat_tau", "logit_bias", "logprobs", "top_logprobs",
    "max_tokens", "max_completion_tokens", "max_output_tokens", "max_tokens_to_sample", "num_predict",
    "num_ctx", "num_gpu", "num_thread", "keep_alive", "reasoning", "reasoning_effort", "effort", "verbosity",
    "thinking", "thinking_budget", "thinking_level", "thinking_config", "include_thoughts", "output_config",
    "chat_template_kwargs", "safety_settings", "format", "response_mime_type", "service_tier", "streaming",
    "stream_usage", "use_responses_api",
}  # fmt: skip
"""Parameters that only shape the reply.

Any other may redirect a request, add a header or give the model a tool.
"""
PARAMETER_TABLES = {"extra_body", "model_kwargs"}
"""Harmless if all their keys are."""
SDK_VARIABLES = {
    "openai": ("OPENAI_CUSTOM_HEADERS",),
    "azure": ("OPENAI_CUSTOM_HEADERS",),
    "anthropic": ("ANTHROPIC_CUSTOM_HEADERS",),
    "gemini": ("GOOGLE_GENAI_USE_VERTEXAI",),
}
"""With one of these set, an SDK may add credentials of its own to a request."""


@dataclass(frozen=True)
class Permission:
    """One thing that a run would do outside its own folder and the bot's sandbox."""

    kind: Kind
    setting: str
    """Where it is set, such as `models.action.fallback`."""
    target: str
    """The command, address or path."""
    action: str
    """What is done, with {} for the target."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """The settings that make it up, each by its last key. A user who gives them all has named it."""
    detail: str = ""
    """What goes to the target. It is accepted together with it."""
    risky: bool = True
    """False for a server that gets no key and no login from us."""
    only_with: tuple[str, ...] = ()
    """Variables that make it risky after all, if one of them is set."""

    @property
    def identity(self) -> str:
        """What is remembered. Stores keep its hash, so its form must not change."""
        return json.dumps([self.kind, self.target, self.detail])

    @property
    def text(self) -> str:
        """One line that shows every character, and in which a terminal acts on none."""
        line = f"{self.setting} {self.action.format(self.target)} {self.detail}"
        shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
        return " ".join(shown.split())

    def needs_trust(self) -> bool:
        return self.risky or bool(self.only_with and read_variables().keys() & self.only_with)


def permissions_of(config: Config) -> list[Permission]:
    """Returns each permission that a config needs, once.

    It looks for no path that is named: on Windows, even that can send a login.
    """
    found: dict[str, Permission] = {}
    for permission in _rows(config):
        found.setdefault(permission.identity, permission)
    return list(found.values())


def saved_permissions(saved: Table) -> list[Permission]:
    """Returns the permissions of saved settings. Invalid ones have none, since no command plays those."""
    with suppress(UsageError):
        return permissions_of(build_config(saved))
    return []


def _rows(config: Config) -> Iterator[Permission]:
    for setting, model in config.all_models():
        if model.kind == "command":
            yield Permission("command", setting, model.name, "runs the command: {}", {"spec": model.spec})
        elif model.kind == "replay":
            yield Permission("path", setting, model.name, "replays the run in {}", {"spec": model.spec})
        elif model.kind in PROVIDERS:
            yield from _requests(setting, model)

    for part, setting, reference in plugins_in(config):
        named = (
            {"spec": f"python:{reference}"} if part == "model" else {setting.rpartition(".")[2]: reference}
        )
        yield Permission("plugin", setting, reference, "runs the Python code {}", named)

    embedder, url = config.skills.embedder, config.skills.embedder_url
    if embedder.startswith("openai:"):
        # It uses the key that an OpenAI model would.
        keys = PROVIDERS["openai"].key_variables
        if url:
            yield Permission(
                "url", "skills.embedder_url", url, "contacts {}", {"embedder_url": url}, _with_keys(keys),
                risky=False, only_with=(*keys, *SDK_VARIABLES["openai"]),
            )  # fmt: skip
    elif embedder != "minilm":
        yield Permission("path", "skills.embedder", embedder, "loads the model in {}", {"embedder": embedder})

    if config.server and config.login == "microsoft":
        values = {"server": config.server, "login": config.login}
        yield Permission("server", "server", config.server, "joins {}", values, "with your Microsoft login")
    elif config.server:
        yield Permission(
            "server", "server", config.server, "joins {}", {"server": config.server}, risky=False
        )

    if save := config.world.save:
        yield Permission("path", "world.save", save, "reads the Minecraft save in {}", {"save": save})

    if config.folder is not None:
        action = "reads the notes and runs the tools of {}"
        yield Permission("path", "folder", config.folder, action, {"folder": config.folder})

    if config.prompts:
        digest = hashlib.sha256(json.dumps(config.prompts, sort_keys=True).encode()).hexdigest()
        names, action = ", ".join(sorted(config.prompts)), "writes prompts with its own templates: {}"
        yield Permission("template", "prompts", names, action, config.prompts, f"(SHA-256 {digest})")


def _requests(setting: str, model: ModelSettings) -> Iterator[Permission]:
    """Yields the permission for a model's requests.

    None is needed for a provider's own key, sent to the server that this machine has for that provider.
    """
    usual = PROVIDERS[model.kind].key_variables
    variable = None if model.api_key or model.api_key_env in usual else model.api_key_env
    unusual = {name: value for name, value in model.parameters.items() if not _is_harmless(name, value)}
    if not (model.base_url or variable or unusual):
        return
    keys = usual if variable is None else (variable,) if variable else ()
    detail = _with_keys(keys) + (
        f" and the parameters {json.dumps(unusual, sort_keys=True)}" if unusual else ""
    )
    values: dict[str, Any] = {f"parameters.{name}": value for name, value in unusual.items()}
    if model.base_url:
        values["base_url"] = model.base_url
    if variable or (model.base_url and keys):
        values["api_key_env"] = None if model.api_key else model.api_key_env
    yield Permission(
        "url", setting, model.base_url or f"the {model.kind} provider", "contacts {}", values, detail,
        risky=bool(unusual or model.api_key) or _may_send_netrc(model),
        only_with=(*keys, *SDK_VARIABLES.get(model.kind, ())),
    )  # fmt: skip


def _may_send_netrc(model: ModelSettings) -> bool:
    """Whether a .netrc login may be sent. Gemini's SDK adds the one for the host, or the default one."""
    files = os.environ.get("NETRC", ""), "~/.netrc", "~/_netrc"
    return model.kind == "gemini" and any(Path(file).expanduser().is_file() for file in files)


def _with_keys(variables: tuple[str, ...]) -> str:
    return f"with the key in {' or '.join(variables)}" if variables else "with no key"


def _is_harmless(name: str, value: object) -> bool:
    if name in PARAMETER_TABLES:
        return isinstance(value, dict) and value.keys() <= HARMLESS_PARAMETERS
    if name == "api_version":  # Gemini's goes into the URL.
        return isinstance(value, str) and value.replace("-", "").isalnum()
    return name in HARMLESS_PARAMETERS
