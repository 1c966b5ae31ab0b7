"""What differs between providers. A new one is a row here and a name in `settings.SPEC_KINDS`."""

from collections.abc import Callable
from dataclasses import dataclass

from voyager_py.errors import UsageError
from voyager_py.llm.settings import ModelSettings

# Given no key, an SDK fails or looks for other credentials, though a local server wants none.
NO_KEY = "none"
AZURE_API_VERSION = "2024-10-21"


@dataclass(frozen=True)
class Endpoint:
    url: str | None
    key: str
    timeout: float


def _usual(endpoint: Endpoint) -> dict[str, object]:
    return {"base_url": endpoint.url, "api_key": endpoint.key, "timeout": endpoint.timeout, "max_retries": 0}


def _azure(endpoint: Endpoint) -> dict[str, object]:
    if endpoint.url is None:
        raise UsageError("an azure model needs its endpoint: set base_url or AZURE_OPENAI_ENDPOINT")
    address = {"base_url": None, "azure_endpoint": endpoint.url, "api_version": AZURE_API_VERSION}
    return _usual(endpoint) | address | {"azure_ad_token": None}


def _gemini(endpoint: Endpoint) -> dict[str, object]:
    # LangChain would send a temperature of 0.7, and this SDK counts the first try as a retry.
    return _usual(endpoint) | {"temperature": None, "max_retries": 1}


def _ollama(endpoint: Endpoint) -> dict[str, object]:
    client = {"timeout": endpoint.timeout, "headers": {"authorization": f"Bearer {endpoint.key}"}}
    return {"base_url": endpoint.url, "client_kwargs": client}


@dataclass(frozen=True)
class Provider:
    langchain: str
    prices: str
    """Its name in genai-prices."""
    key_variables: tuple[str, ...]
    url_variable: str
    arguments: Callable[[Endpoint], dict[str, object]] = _usual
    extra: str | None = None
    needs_key: bool = True
    marks_cache: bool = False
    """It caches a prefix only when asked to."""


PROVIDERS = {
    "openai": Provider("openai", "openai", ("OPENAI_API_KEY",), "OPENAI_BASE_URL"),
    "azure": Provider("azure_openai", "azure", ("AZURE_OPENAI_API_KEY",), "AZURE_OPENAI_ENDPOINT", _azure),
    "anthropic": Provider(
        "anthropic", "anthropic", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL",
        extra="anthropic", marks_cache=True,
    ),
    "gemini": Provider(
        "google_genai", "google", ("GOOGLE_API_KEY", "GEMINI_API_KEY"), "GOOGLE_GEMINI_BASE_URL", _gemini,
        extra="gemini",
    ),
    "ollama": Provider(
        "ollama", "ollama", ("OLLAMA_API_KEY",), "OLLAMA_HOST", _ollama, extra="ollama", needs_key=False
    ),
}  # fmt: skip


def find_endpoint(settings: ModelSettings, variables: dict[str, str]) -> Endpoint:
    provider = PROVIDERS[settings.kind]
    url = settings.base_url or variables.get(provider.url_variable)
    key = _find_key(settings, variables)
    if not key and provider.needs_key and url is None:
        raise UsageError(f"{settings.spec} needs a key: set {provider.key_variables[0]}, or put it in .env")
    if key and not (key.isascii() and key.isprintable()):
        raise UsageError(f"the key for {settings.spec} holds a line break or a character that is not ASCII")
    return Endpoint(url, key or NO_KEY, settings.timeout)


def _find_key(settings: ModelSettings, variables: dict[str, str]) -> str | None:
    if settings.api_key:
        return settings.api_key.get_secret_value().strip()
    named = settings.api_key_env
    if named and named not in variables:
        raise UsageError(f"api_key_env names {named}, which is not in the environment or .env")
    names = PROVIDERS[settings.kind].key_variables if named is None else (named,)
    return next((variables[name] for name in names if name in variables), None)
