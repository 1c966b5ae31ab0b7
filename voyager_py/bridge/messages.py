"""What the bridge's client takes and returns. Those that other packages share are in `voyager_py.types`."""

from os import PathLike
from typing import Literal

from pydantic import Field, field_validator, model_validator

from voyager_py.inputs.choices import spell_choices
from voyager_py.inputs.paths import absolute_path
from voyager_py.types.message import Message
from voyager_py.types.observation import BlockPosition, Counts, Observation, Position, Sighting, Speech
from voyager_py.types.outcome import (
    BlockChange,
    BotState,
    ContainerVisit,
    Evidence,
    Gift,
    Outcome,
    ProgramError,
    Statistics,
)
from voyager_py.types.program import Api, Primitive, Program, SkillSource, ToolSource

__all__ = [
    "Api",
    "BlockChange",
    "BlockPosition",
    "BotState",
    "ContainerVisit",
    "Counts",
    "Evidence",
    "Gift",
    "Message",
    "Observation",
    "Outcome",
    "Position",
    "Primitive",
    "Program",
    "ProgramError",
    "Reflex",
    "SavedWorld",
    "ServerAddress",
    "Sighting",
    "SkillSource",
    "Snapshot",
    "Speech",
    "Statistics",
    "ToolSource",
    "WorldSettings",
]

Area = tuple[int, int, int, int, int, int] | tuple[int, int, int, int, int, int, str]
"""A box: the x, y and z of two corners, as `/fill` takes them, and its dimension unless the Overworld."""
Snapshot = BotState
"""The name that `BotState` was released under."""

Reflex = Literal["eat", "defend", "breathe", "escape_fire", "unstick", "shelter"]


class SavedWorld(Message):
    """An embedded world at one tick. Python stores both parts without reading them."""

    state: str
    """JSON: format and generator versions, clock, random state, players and the entities in view."""
    chunks: dict[str, str]
    """A chunk's "x,z" → base64. A region's "entities x,z" and a long list's "page LIST N" → JSON."""
    replaces_earlier: bool = False
    """`chunks` is complete, and whoever keeps the chunks of earlier saves must drop those."""
    bots: dict[str, str] = {}
    """In a snapshot: a bot's name → what it remembers between programs, as JSON."""


class Settings(Message):
    """A message that users write."""

    @model_validator(mode="before")
    @classmethod
    def _choices_in_any_case(cls, given: object) -> object:
        return spell_choices(cls, given)


class WorldSettings(Settings):
    seed: int = 0
    terrain: Literal["overworld", "flat"] = "overworld"
    generator: int = Field(2, ge=1, le=2)
    """1 makes the land alone, and 2 adds structures. A saved world keeps the one that it began with."""
    save: str | None = Field(None, min_length=1)
    """The path of a Java Edition save or a folder of region files. `terrain` then lies beyond its chunks."""
    game_mode: Literal["survival", "creative"] = "survival"
    difficulty: Literal["peaceful", "easy", "normal", "hard"] = "easy"
    daylight_cycle: bool = True
    keep_inventory: bool = False
    spawn_mobs: bool = True
    view_distance: int = Field(3, ge=2, le=12)
    """In chunks."""
    spawn_protection: int = Field(0, ge=0)
    """Blocks around the spawn point that only operators may change."""
    operators: list[str] = []

    @field_validator("save", mode="before")
    @classmethod
    def _absolute(cls, save: object) -> object:
        """So that it means the same to the bridge, and to a run that resumes from another folder."""
        return absolute_path(save) if save and isinstance(save, str | PathLike) else save


class ServerAddress(Settings):
    host: str = Field(min_length=1)
    port: int = Field(25565, ge=1, le=65535)
    auth: Literal["offline", "microsoft"] = "offline"
    version: str | None = None
    """Asked of the server when None."""
