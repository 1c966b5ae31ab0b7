"""Every setting of a run. docs/configuration.md lists them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, Self, get_args
from urllib.parse import urlsplit

from pydantic import (
    Field,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from voyager_py.bridge.messages import Area, Reflex, ServerAddress, WorldSettings
from voyager_py.errors import excerpt
from voyager_py.llm.settings import NO_MODEL, BudgetSettings, ModelSettings, Strict
from voyager_py.names import game_name, with_game_names
from voyager_py.plugins import label
from voyager_py.settings.merging import amend_model
from voyager_py.settings.method import MODEL_ROLES, MethodSettings, ModelRole
from voyager_py.settings.plugins import PluginSettings
from voyager_py.settings.task_setup import TaskSetup
from voyager_py.skills.settings import SkillSettings
from voyager_py.types.blueprint import Blueprint
from voyager_py.types.dimension import DIMENSIONS
from voyager_py.types.observation import BlockPosition
from voyager_py.types.program import Api
from voyager_py.types.task import USUAL_TIMEOUT

WORLD_EDGE = 30_000_000
MAX_SEED = 2**53 - 1
"""The largest whole number that JavaScript holds exactly."""


class Assists(Strict):
    """Help that a survival player does not get."""

    pausing: bool = True
    """The embedded world stands still while a model thinks. Off, it runs at 20 ticks a second."""
    see_through_walls: bool = True
    keep_inventory: bool = False
    set_time: bool = False
    """The sun stands still during a task, and moves on between tasks."""
    peaceful_start: int = Field(0, ge=0)
    """The game is peaceful until this many tasks are completed."""
    refund_stations: bool = False
    free_tools: bool = False
    """A chest when the inventory is nearly full, and an iron pickaxe when one wears out."""
    teleport_when_stuck: bool = False
    best_of: int = Field(1, ge=1, le=16)
    """So many programs are tried on snapshots, and the best is played."""


class Project(Strict):
    """Work that the actors of a society share."""

    name: str
    kind: Literal["stock", "shelter", "craft", "build"]
    items: dict[str, PositiveInt] = {}
    """What the chest is to hold, or what is to be crafted from the actors' inventories."""
    position: BlockPosition | None = None
    """Of a chest that is there already."""
    size: int = Field(3, ge=2, le=4)
    """A shelter's floor is this many blocks square."""
    blueprint: str | None = None
    """What a build project builds. By default, the blueprint that has the project's name."""

    @property
    def blueprint_name(self) -> str:
        return game_name(self.blueprint or self.name)

    @field_validator("name")
    @classmethod
    def _fits_in_chat(cls, name: str) -> str:
        """Checks that a name can travel in chat sentences, where punctuation would end it."""
        name = unicodedata.normalize("NFC", " ".join(name.split()))
        is_plain = all(each in "_- " or unicodedata.category(each)[0] in "LMN" for each in name)
        if not (is_plain and 0 < len(name) <= 40):
            raise ValueError(
                f"{excerpt(name)!r} is not 1 to 40 letters, digits, spaces, hyphens or underscores"
            )
        return name

    @field_validator("items")
    @classmethod
    def _game_names(cls, items: dict[str, int]) -> dict[str, int]:
        return with_game_names(items)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if bool(self.items) == (self.kind in ("shelter", "build")):
            raise ValueError(f"a {self.kind} project {'takes no' if self.items else 'needs'} items")
        if self.position and self.kind != "stock":
            raise ValueError(f"a {self.kind} project takes no position")
        if self.blueprint and self.kind != "build":
            raise ValueError(f"a {self.kind} project takes no blueprint")
        return self


class Config(Strict):
    name: str = "bot"
    persona: str = ""
    life_goal: str = ""
    folder: str | None = None
    """An agent's folder, with its tools and its own MEMORY.md."""
    owner: str | None = None
    """The player who may give tasks in chat."""
    companions: tuple[str, ...] = ()
    """The other actors of its society."""
    projects: tuple[Project, ...] = ()
    only_projects: bool = False
    """It does nothing else, and ends when they are over."""
    seed: int = Field(1, ge=-MAX_SEED, le=MAX_SEED)
    iterations: PositiveInt = 160
    attempts: PositiveInt = 4
    """For each task."""
    timeout: float = Field(USUAL_TIMEOUT, gt=0)
    """Game seconds for each program. While it is the default, a task that must wait gets more."""
    task: str | None = None
    """One goal to reach, in place of the curriculum."""
    task_setup: TaskSetup = TaskSetup()
    """The rest of the task file that `task` came from."""
    decompose: bool = True
    give: dict[str, PositiveInt] = {}
    blueprints: dict[str, Blueprint] = {}
    """What programs can build by name. Users may name a `file` for each, which is read into this."""
    forbidden: tuple[str, ...] = ()
    """Primitives that this actor may not call, and deeds that it may not do."""
    permitted: tuple[str, ...] | None = None
    """If given, the only primitives that it may call."""
    reflexes: tuple[Reflex, ...] = get_args(Reflex)
    dig_built: bool = True
    """Whether a route may break crops, crafted blocks and the bot's own work when it finds no other way."""
    protected_areas: tuple[Area, ...] = ()
    """Where the bot neither digs nor places."""
    server: str | None = None
    """HOST:PORT, in place of the embedded world."""
    login: Literal["offline", "microsoft"] = "offline"
    server_version: str | None = None
    watch: bool = Field(False, exclude=True)
    """Serve a 3D view. Like `speed` it changes nothing in the run, and is not saved with it."""
    speed: float | None = Field(None, ge=0.1, allow_inf_nan=False, exclude=True)
    """The most game seconds in a wall second. With `watch`, 1 by default."""
    pictures: bool = Field(True, exclude_if=bool)
    """Each attempt is recorded with a picture, and with the ground that it passed. It changes no play."""
    fair: bool = False
    """The bot perceives only what a player could, on normal difficulty unless `world` names one."""
    world: WorldSettings = Field(WorldSettings(), validate_default=True)
    assists: Assists = Field(Assists(), validate_default=True)
    model: ModelSettings = ModelSettings()
    models: dict[ModelRole, ModelSettings] = {}
    budget: BudgetSettings = BudgetSettings()
    method: MethodSettings = MethodSettings()
    skills: SkillSettings = SkillSettings()
    plugins: PluginSettings = PluginSettings()
    prompts: dict[str, str] = {}
    """The text of each template that replaces one of ours. Users name a folder, which is read into this."""

    @field_validator("name")
    @classmethod
    def _player_name(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_]{1,16}", name):
            raise ValueError(
                f"{excerpt(name)!r} is not a Minecraft name: 1 to 16 plain letters, digits or underscores"
            )
        return name

    @field_validator("task")
    @classmethod
    def _not_blank(cls, task: str | None) -> str | None:
        if task is not None and not task.strip():
            raise ValueError("it is blank")
        if task is not None and re.search("[\ud800-\udfff]", task):
            raise ValueError("it is not UTF-8 text")
        return task

    @field_validator("give")
    @classmethod
    def _game_names(cls, items: dict[str, int]) -> dict[str, int]:
        return with_game_names(items)

    @field_validator("blueprints")
    @classmethod
    def _blueprint_names(cls, blueprints: dict[str, Blueprint]) -> dict[str, Blueprint]:
        for name in blueprints:
            if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
                raise ValueError(f"{excerpt(name)!r} is not a name of small letters, digits and underscores")
        return blueprints

    @field_validator("protected_areas", mode="wrap")
    @classmethod
    def _boxes(cls, given: object, read: ValidatorFunctionWrapHandler) -> tuple[Area, ...]:
        with suppress(ValidationError):
            areas: tuple[Area, ...] = read(given)
            is_inside = all(abs(coordinate) <= WORLD_EDGE for area in areas for coordinate in area[:6])
            if is_inside and all(name in DIMENSIONS for area in areas for name in area[6:]):
                return areas
        raise ValueError(
            "it is a list of boxes, each the whole x, y and z of two corners in the world, "
            'like [[10, 60, -8, 30, 90, 12]]. A box outside the Overworld ends with "the_nether" or "the_end"'
        )

    @field_validator("world")
    @classmethod
    def _normal_when_fair(cls, world: WorldSettings, info: ValidationInfo) -> WorldSettings:
        if info.data.get("fair") and "difficulty" not in world.model_fields_set:
            return world.model_copy(update={"difficulty": "normal"})
        return world

    @field_validator("assists")
    @classmethod
    def _opaque_walls_when_fair(cls, assists: Assists, info: ValidationInfo) -> Assists:
        return assists.model_copy(update={"see_through_walls": False}) if info.data.get("fair") else assists

    @field_validator("server")
    @classmethod
    def _host_and_port(cls, server: str | None) -> str | None:
        if server is not None:
            _split_address(server)
        return server

    @model_validator(mode="after")
    def _each_setting_has_one_home(self) -> Self:
        for key, home in (("seed", "seed"), ("keep_inventory", "assists.keep_inventory")):
            if key in self.world.model_fields_set:
                raise ValueError(f"world.{key} is not a setting; use {home}")
        if self.world.save and self.server:
            raise ValueError("a save is played in the embedded world, so --world cannot go with --server")
        if self.watch and self.server:
            raise ValueError("watch shows the embedded world; to watch on a server, join it with Minecraft")
        if self.speed and (self.server or not self.assists.pausing):
            raise ValueError("speed needs the embedded world with pausing on; other worlds keep real time")
        if self.assists.best_of > 1 and self.server:
            raise ValueError("assists.best_of needs snapshots, and a server cannot be copied")
        if self.assists.best_of > 1 and (self.watch or not self.assists.pausing):
            raise ValueError("assists.best_of goes back to snapshots, so it needs pausing on, and no watch")
        if len({project.name.casefold() for project in self.projects}) < len(self.projects):
            raise ValueError("two projects have the same name")
        for name in (project.blueprint_name for project in self.projects if project.kind == "build"):
            if name not in self.blueprints or self.blueprints[name].origin is None:
                raise ValueError(f"a build project needs a [blueprints.{name}] table with an origin")
        if self.only_projects and not self.projects:
            raise ValueError("only_projects needs a [[projects]] table")
        if any(own.spec == NO_MODEL != self.model.spec for own in self.models.values()):
            raise ValueError("none is the library alone, so it is for [model] and not for one role")
        if self.model.base_url and not self.named_models():
            raise ValueError("a base URL needs a model, such as --model openai:NAME")
        return self

    def model_for(self, role: ModelRole) -> ModelSettings:
        """Returns a role's model. Its table amends `[model]`, unless it names another provider."""
        own = self.models.get(role)
        if own is None:
            return self.model
        changes = {key: getattr(own, key) for key in own.model_fields_set}
        return ModelSettings.model_validate(amend_model(dict(self.model), changes))

    def named_models(self) -> dict[ModelRole, ModelSettings]:
        """The roles that a model plays, each with its settings."""
        return {role: model for role in MODEL_ROLES if (model := self.model_for(role)).is_model}

    def all_models(self) -> Iterator[tuple[str, ModelSettings]]:
        """Yields `[model]`, each role's model and their fallbacks, each with the setting that holds it."""
        roles = {f"models.{role}": self.model_for(role) for role in MODEL_ROLES}
        for setting, model in {"model": self.model, **roles}.items():
            yield setting, model
            while model.fallback:
                setting, model = f"{setting}.fallback", model.fallback
                yield setting, model

    def leaves_to_planner(self, role: Literal["curriculum", "action"]) -> bool:
        """Whether neither a model nor a plug-in is named for the role."""
        return role not in self.named_models() and not getattr(self.plugins, role)

    def model_label(self) -> str:
        """Names the model, and the roles that have another or a plug-in, for reports."""
        players: dict[str, str] = {role: self.model_for(role).label for role in MODEL_ROLES}
        players |= {part: label(own) for part, own in self.plugins if own and isinstance(own, str)}
        others = [f"{role}: {player}" for role, player in players.items() if player != self.model.label]
        return self.model.label + (f" ({', '.join(others)})" if others else "")

    @property
    def practises(self) -> bool:
        """Whether the library is practised: where a model learns, and the world waits meanwhile."""
        is_free = self.server is None and self.assists.pausing
        learns = self.task is None and self.method.library and "action" in self.named_models()
        return is_free and learns and self.skills.exams and self.skills.practice > 0

    @property
    def exam_delay(self) -> int:
        """The iterations that an exam may run beside. A model is shown its result, so it waits for that."""
        return 0 if self.task or self.named_models() else self.skills.exam_delay

    @property
    def character(self) -> str:
        """The persona and the life goal, for prompts."""
        return f"{self.persona} {self.life_goal and f'Life goal: {self.life_goal}'}".strip()

    def banned(self, api: Api) -> tuple[str, ...]:
        """The primitives that this actor may not call, and the deeds that it may not do."""
        names = (primitive.name for primitive in api.primitives)
        unlisted = (name for name in names if self.permitted is not None and name not in self.permitted)
        named = [*self.forbidden, *unlisted]
        implied = (each.name for each in api.primitives if {*each.does_job_of, *each.deeds} & {*named})
        return tuple(dict.fromkeys([*named, *implied]))

    def world_settings(self) -> WorldSettings:
        changes = {"seed": self.seed, "keep_inventory": self.assists.keep_inventory}
        return self.world.model_copy(update=changes)

    def server_address(self) -> ServerAddress | None:
        if self.server is None:
            return None
        host, port = _split_address(self.server)
        return ServerAddress(host=host, port=port, auth=self.login, version=self.server_version)

    def to_save(self) -> dict[str, Any]:
        """Defaults are written out, so that a run resumes the same after they change."""
        saved = self.model_dump(mode="json", exclude={"world": {"seed", "keep_inventory"}})
        if self.world.save is None:  # A sweep names its runs by their settings, and must find earlier ones.
            del saved["world"]["save"]
        if not self.fair:
            del saved["fair"]
        models = {role: own.model_dump(mode="json", exclude_unset=True) for role, own in self.models.items()}
        return saved | {"models": models}


def _split_address(server: str) -> tuple[str, int]:
    try:
        address = urlsplit(f"//{server.strip()}")
        if address.hostname and not address.path and address.port != 0:
            return address.hostname, address.port or 25565
    except ValueError:
        pass
    raise ValueError(f"{excerpt(server)!r} is not HOST:PORT")
