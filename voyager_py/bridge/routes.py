"""The bodies of the bridge's requests and replies. docs/bridge.md lists the routes."""

from typing import Self

from pydantic import Field, model_validator

from voyager_py.bridge.messages import Area, Reflex, SavedWorld, ServerAddress, WorldSettings
from voyager_py.types.blueprint import Blueprint
from voyager_py.types.deeds import Deed
from voyager_py.types.dimension import Place
from voyager_py.types.events import Activity, BotEvent
from voyager_py.types.message import Message
from voyager_py.types.picture import Box, Facing, Picture, View
from voyager_py.types.places import Death, KnownPlace
from voyager_py.types.program import Program, SkillSource, ToolSource

LONGEST_BOX = 64


class BridgeOptions(Message):
    """The first line of the bridge's standard input."""

    token: str
    tick_timeout_seconds: float
    """How long a bot may compute in one tick of a program before it is killed."""
    logins: str
    """The folder for Microsoft logins."""
    worlds_at_once: int | None = Field(None, ge=1)
    """How many lock-step worlds tick at a time, while the others wait their turn. By default all do."""


class ContentsRequest(Message):
    generator: int = WorldSettings().generator


class GameDataRequest(Message):
    version: str


class WorldRequest(Message):
    settings: WorldSettings
    saved: SavedWorld | None = None
    live: bool = False
    speed: float | None = Field(None, gt=0)
    """The most game seconds that a lock-step world plays in a wall second."""
    port: int | None = Field(None, ge=0, le=65535)
    host: str = Field("127.0.0.1", min_length=1)


class WorldReply(Message):
    id: str
    port: int | None


class NoticesReply(Message):
    notices: list[str]


class CommandRequest(Message):
    text: str = Field(min_length=1)


class CommandReply(Message):
    output: str


class WatchRequest(Message):
    name: str
    packages: str
    """The folder that holds prismarine-viewer's node_modules."""


class WatchReply(Message):
    port: int


class JoinRequest(Message):
    name: str = Field(pattern=r"^[A-Za-z0-9_]{1,16}$")
    where: str | ServerAddress
    """The id of an embedded world, or the address of a server."""
    seed: int = 0
    reflexes: list[Reflex] = []
    see_through_walls: bool = True
    fair: bool = False
    """The bot perceives only what a player could."""
    dig_built: bool = True
    """Whether a route may break what was built, when there is no other way."""
    protected_areas: list[Area] = []
    """Where the bot neither digs nor places."""
    forbidden: list[Deed] = []
    """Deeds that neither its programs nor its reflexes may do."""
    blueprints: dict[str, Blueprint] = {}
    """What programs can build by name."""


class JoinReply(Message):
    id: str
    version: str


class RunRequest(Program):
    skills: list[SkillSource] = []
    tools: list[ToolSource] = []
    timeout: float = Field(gt=0)
    """Game seconds."""
    forbidden: list[str] = []
    """Primitives that this program may not call, and deeds that are banned until the next program."""
    spared: list[str] = []
    """Foods that the task is after, which the eat reflex leaves while there is other food."""
    shown: list[Place] = []
    """The containers that it may take from although `looting` is banned."""
    attended: list[str] = []
    """When one of these players speaks, a lock-step world stands still until the bot's `answer`."""
    places: list[KnownPlace] = []
    """What `recall` answers from."""
    death: Death | None = None
    """The last death, if its things may still lie there."""
    stopped: bool = False
    """It was stopped before it began, so none of it runs."""


class PictureRequest(Message):
    view: View = "eyes"
    width: int = Field(320, ge=16, le=1920)
    height: int = Field(180, ge=16, le=1080)
    facing: Facing | None = None
    """Turns the camera, and not the bot."""
    box: Box | None = None
    """What the `build` view shows. By default, what the bot built last."""
    ground: bool = False
    """Also return the ground mapped since the last such request. The first one starts the mapping."""

    @model_validator(mode="after")
    def _box_fits(self) -> Self:
        if self.box and self.view != "build":
            raise ValueError(f"a box is for the build view, not for {self.view}")
        if self.box and any(abs(self.box[axis] - self.box[axis + 3]) >= LONGEST_BOX for axis in range(3)):
            raise ValueError(f"a box is at most {LONGEST_BOX} blocks long on each side")
        return self


PictureReply = Picture


class StopReply(Message):
    stopped: bool
    """False if there was no program to stop."""


class ActivityReply(Message):
    activity: Activity | None


class SayRequest(Message):
    text: str
    to: str | None = Field(None, pattern=r"^\S{1,32}$")
    """The player to whisper to."""


class AnswerRequest(Message):
    count: int = Field(ge=0)
    """How many of the bot's events have been dealt with."""
    lines: list[SayRequest] = []


class ListenRequest(Message):
    after: int = Field(0, ge=0)
    """How many of the bot's events the caller has had."""
    seconds: float = Field(0, ge=0, le=60)
    """The longest wait for one more."""


class ListenReply(Message):
    events: list[BotEvent]
    count: int
    """Of all its events so far, which is the `after` of the next request."""
    online: list[str]
    """The other players on the server. A change ends the wait too."""


class ContainmentReply(Message):
    bubblewrap: bool


class ErrorReply(Message):
    error: str
