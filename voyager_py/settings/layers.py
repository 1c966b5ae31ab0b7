"""Builds a `Config` from layers of settings, such as a saved run's, a file's and the flags."""

import difflib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from voyager_py.errors import UsageError, excerpt
from voyager_py.inputs import limits
from voyager_py.inputs.choices import spell_choices
from voyager_py.llm.settings import PLANNER
from voyager_py.settings.blueprints import with_files_read
from voyager_py.settings.config import Config
from voyager_py.settings.merging import Table, amend_model, merge
from voyager_py.settings.method import ITEM_HUNT
from voyager_py.settings.paths import with_absolute_paths
from voyager_py.settings.prompts import read_prompts

RELEASED: Table = {
    "skills": {"chain": False, "practice": 0, "exam_delay": 0},
    "method": {"parts": False, "short_sheet": False, "answers": False, "advancements": False, **ITEM_HUNT},
    "world": {"generator": 1},
}
"""The settings whose defaults differ from what a run did before they existed."""
FOR_SEED = "for_seed"
"""A layer that differs by seed holds under this key the function from a seed to its settings."""


def build_config(*layers: Table) -> Config:
    """Merges the layers and validates the result. Later layers win, key by key. Raises UsageError."""
    layers = _for_their_seed(layers)
    check_limits(layers)
    merged: dict[str, Any] = {}
    for layer in map(standard_form, map(_with_released_behaviour, layers)):
        earlier, later = merged.get("model"), layer.get("model")
        merged = merge(merged, layer)
        if isinstance(earlier, Mapping) and isinstance(later, Mapping):
            merged["model"] = amend_model(earlier, later)
        if "prompts" in layer:  # A folder replaces an earlier one whole.
            merged["prompts"] = layer["prompts"]
    try:
        return Config.model_validate(merged)
    except ValidationError as error:
        raise UsageError(explain(error)) from error


def _with_released_behaviour(layer: Table) -> Table:
    """Gives a stored run the behaviour that it had, for each newer setting that it lacks."""
    if not isinstance(layer, limits.Stored):
        return layer
    return limits.Stored(merge({table: keys for table, keys in RELEASED.items() if table in layer}, layer))


def _for_their_seed(layers: tuple[Table, ...]) -> tuple[Table, ...]:
    if not any(callable(layer.get(FOR_SEED)) for layer in layers):
        return layers
    seed = build_config(*({"seed": layer["seed"]} for layer in layers if "seed" in layer)).seed
    return tuple(layer[FOR_SEED](seed) if callable(layer.get(FOR_SEED)) else layer for layer in layers)


def names_a_model(layer: Table) -> bool:
    model = standard_form(layer).get("model")
    return isinstance(model, Mapping) and model.get("spec", PLANNER) != PLANNER


def explain(error: ValidationError) -> str:
    fault = error.errors()[0]
    key = excerpt(".".join(str(part) for part in fault["loc"] if part != "[key]"))
    if fault["type"] == "extra_forbidden":
        nearest = difflib.get_close_matches(key.lower(), list(_keys(Config)), n=1)
        return f"Unknown setting {key}." + (f" Did you mean {nearest[0]}?" if nearest else "")
    cause = excerpt(fault["msg"].removeprefix("Value error, "), 400)
    return f"Bad setting {key}: {cause}." if key else f"Bad setting: {cause}."


def _keys(table: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for key, field in table.model_fields.items():
        yield prefix + key
        if isinstance(field.default, BaseModel):
            yield from _keys(type(field.default), f"{prefix}{key}.")


def check_limits(layers: Sequence[Table]) -> None:
    """Checks the layers' sizes, except for `Stored` ones and settings that repeat what those hold."""
    stored = [layer for layer in layers if isinstance(layer, limits.Stored)]
    for layer in (each for each in layers if not isinstance(each, limits.Stored)):
        new = {key: value for key, value in layer.items() if all(each.get(key) != value for each in stored)}
        limits.check_table(new, "The table of settings")
        method = new.get("method")
        tasks = method.get("tasks") if isinstance(method, Mapping) else None
        for text in (new.get("task"), *(tasks if isinstance(tasks, list | tuple) else ())):
            limits.TASK_TEXT.check(len(str(text)), "The task")
        if isinstance(projects := new.get("projects"), list | tuple):
            limits.PROJECTS.check(len(projects), "The society")


def standard_form(layer: Table) -> Table:
    """Writes out shorthand, paths and the spelling of choices, so that layers merge key by key."""
    plain: dict[str, Any] = spell_choices(Config, with_absolute_paths(_without_shorthand(layer), Path.cwd()))
    # A checkpoint holds the text, and must not be able to name a folder to read.
    if isinstance(plain.get("prompts"), str | Path) and not isinstance(layer, limits.Stored):
        plain["prompts"] = read_prompts(Path(plain["prompts"]))
    if isinstance(plain.get("blueprints"), Mapping) and not isinstance(layer, limits.Stored):
        plain["blueprints"] = with_files_read(plain["blueprints"])
    roles = plain.get("models")
    for model in (plain.get("model"), *(roles.values() if isinstance(roles, dict) else ())):
        while isinstance(model, dict):
            if isinstance(spec := model.get("spec"), str):
                kind, colon, name = spec.partition(":")
                model["spec"] = kind.lower() + colon + name
            model = model.get("fallback")
    return plain


def _without_shorthand(layer: Table) -> Table:
    """Expands `model = "SPEC"` and `base_url = "URL"` into keys of `[model]`, as for the flags."""

    def as_table(model: object) -> object:
        return {"spec": model} if isinstance(model, str) else model

    plain = {key: value for key, value in layer.items() if key != "base_url"}
    if "model" in plain:
        plain["model"] = as_table(plain["model"])
    if isinstance(plain.get("models"), Mapping):
        plain["models"] = {role: as_table(model) for role, model in plain["models"].items()}
    return merge(plain, {"model": {"base_url": layer["base_url"]}}) if "base_url" in layer else plain
