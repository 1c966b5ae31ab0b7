"""Finds a method by the name in `method.agent`. A new agent is a folder beside this file, and a name here."""

from collections.abc import Iterator
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from voyager_py import plugins
from voyager_py.errors import UsageError, excerpt
from voyager_py.llm.settings import NO_MODEL
from voyager_py.names import suggestion
from voyager_py.settings.config import Config

if TYPE_CHECKING:
    from voyager_py.agents.agent import Method

METHODS = {
    "voyager": "voyager.method:VOYAGER",
    "planner": "planner.method:PLANNER",
    "library": "library.method:LIBRARY",
    "react": "baselines.react:REACT",
    "reflexion": "baselines.reflexion:REFLEXION",
    "autogpt": "baselines.autogpt:AUTOGPT",
    "companion": "companion.method:COMPANION",
}
"""Each is imported when it is wanted, since a command that only reads a run needs no more than the names."""


def method_for(config: Config) -> "Method":
    """Returns the method that plays with these settings. With the model `none`, ours is its library."""
    method = find_method(config.method.agent)
    if config.model.spec != NO_MODEL:
        return method
    if method is find_method("planner"):
        raise UsageError("--model none is the library alone, with no planner. Leave out --agent planner.")
    return find_method("library") if method is find_method("voyager") else method


def find_method(name: str) -> "Method":
    """Returns one of ours, or the method that plays a user's agent. It runs none of the user's code."""
    if place := METHODS.get(name.strip().lower()):
        method: Method = resolve_name(f"voyager_py.agents.{place}")
        return method
    if plugins.can_find("agent", name):
        from voyager_py.agents.outside.method import outside_method

        return outside_method(name)
    known = [*METHODS, *sorted(plugins.entry_point_names("agent"))]
    hint = suggestion(excerpt(name), known) or f" Name one of {', '.join(known)}, or FILE.py:NAME."
    raise UsageError(
        f"There is no agent {excerpt(name)}.{hint} One that came from Python must be passed again."
    )


def plugins_in(config: Config) -> Iterator[tuple[plugins.Part, str, str]]:
    """Yields the part, the setting and the reference of each piece of a user's code that a run would load."""
    if config.method.agent.strip().lower() not in METHODS:
        yield "agent", "method.agent", config.method.agent
    parts: tuple[plugins.Part, ...] = ("curriculum", "action", "critic", "retriever")
    for part in parts:
        if reference := getattr(config.plugins, part):
            yield part, f"plugins.{part}", reference
    for reference in config.plugins.goal_kinds:
        yield "goal_kind", "plugins.goal_kinds", reference
    for setting, model in config.all_models():
        if model.kind == "python":
            yield "model", setting, model.name
