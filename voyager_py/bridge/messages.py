"""What the bridge takes and returns. mineflayer_bridge/wire/ holds the other side.

Items, blocks, mobs and biomes go by their game names, without the `minecraft:` prefix.
"""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

Position = tuple[float, float, float]
BlockPosition = tuple[int, int, int]
Counts = dict[str, int]
Reflex = Literal["eat", "defend", "breathe", "escape_fire", "unstick", "shelter"]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True)


class Sighting(Message):
    count: int
    nearest: Position
    distance: float


class Speech(Message):
    speaker: str
    text: str
    whisper: bool = False


class Observation(Message):
    position: Position
    biome: str
    time_of_day: int
    """0 is sunrise; night runs from 13,000 to 23,000."""
    underground: bool
    health: float
    food: int
    inventory: Counts
    """Armour and the off hand included."""
    free_slots: int
    """Of 36."""
    equipment: dict[str, str]
    """hand, off-hand, head, torso, legs or feet → item. Empty places are left out."""
    durability: Counts
    """Uses left, summed over each kind of tool held."""
    blocks: dict[str, Sighting]
    """Every kind of block within 32."""
    entities: dict[str, Sighting]
    """Every kind of mob within 32, and `item` for drops."""
    players: dict[str, Position] = {}
    heard: list[Speech] = []
    """What others said. It stays until `observe` has returned it and another program has begun."""
    notices: list[str] = []
    """Server rules that get in the way, such as creative mode or spawn protection."""


class Snapshot(Message):
    position: Position
    inventory: Counts
    equipment: dict[str, str]
    free_slots: int


class Statistics(Message):
    """How far the server's counters rose."""

    mined: Counts = {}
    crafted: Counts = {}
    used: Counts = {}
    picked_up: Counts = {}
    dropped: Counts = {}
    killed: Counts = {}


class BlockChange(Message):
    position: BlockPosition
    before: str
    after: str


class ContainerVisit(Message):
    position: BlockPosition
    kind: str
    before: Counts
    after: Counts
    moved: Counts = {}
    """What this bot itself put in, or (negative) took out. Other players may have changed the rest."""
    tick: int = 0
    """The world's age at the last look."""


class Gift(Message):
    player: str
    item: str
    count: int


class Evidence(Message):
    """What the server sent during one program, read out of that program's reach."""

    before: Snapshot
    after: Snapshot
    statistics: Statistics | None = None
    """None when the server keeps none."""
    block_changes: list[BlockChange] = []
    """Net changes where this bot dug or placed: placing a block and breaking it again leaves none."""
    containers: list[ContainerVisit] = []
    """Each chest or furnace opened, as first and last seen."""
    smelted: Counts = {}
    """Taken from a furnace's output slot."""
    eaten: Counts = {}
    gifts: list[Gift] = []
    """Dropped by this bot and picked up by another player."""
    received: list[Gift] = []
    """Thrown by another player and picked up by this bot, since its last program ended."""
    said: list[str] = []
    """This bot's chat and whispers, as the server echoed them."""
    held: list[str] = []
    """Every kind of item that was in the inventory at some moment."""
    sheltered: bool = False
    """At the end, no mob could walk, fall or shoot into the space around the bot."""
    deaths: int = 0
    distance: float = 0
    path: list[Position] = []
    """A point every few blocks."""


class ProgramError(Message):
    kind: Literal["program", "primitive", "timeout", "limit", "death", "connection"]
    message: str
    line: int | None = None
    """In the program's own text, from 1."""
    trace: list[str] = []
    """The skills and the primitive that were running, outermost first."""

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


class Outcome(Message):
    error: ProgramError | None
    chat: list[str]
    """What the program said or logged, and what its primitives reported."""
    reflexes: list[str]
    """A sentence for each reflex that took over."""
    skills_called: list[str]
    tools_called: list[str] = []
    result: str | None = None
    """What the program returned, as text. It is no evidence."""
    evidence: Evidence
    observation: Observation
    game_seconds: float
    wall_seconds: float


class Program(Message):
    code: str
    entry: str | None = None
    """Called as `entry(bot, ...args)` after the top-level statements have run."""
    args: list[JsonValue] = []
    imported: bool = False
    """From the original Voyager, whose mineBlock and craftItem report in chat and return."""


class SkillSource(Message):
    name: str
    code: str
    imported: bool = False


class ToolSource(Message):
    name: str
    code: str
    offered: bool = True
    """If not, it can only be required by another tool."""


class SavedWorld(Message):
    state: str
    chunks: dict[str, str]


class WorldSettings(Message):
    model_config = ConfigDict(extra="forbid")

    seed: int = 0
    terrain: Literal["overworld", "flat"] = "overworld"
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


class ServerAddress(Message):
    model_config = ConfigDict(extra="forbid")

    host: str = Field(min_length=1)
    port: int = Field(25565, ge=1, le=65535)
    auth: Literal["offline", "microsoft"] = "offline"
    version: str | None = None
    """Asked of the server when None."""


class Primitive(Message):
    name: str
    signature: str
    """As in `mineBlock(bot, name, count = 1)`."""
    doc: str
    required: int
    """How many arguments a call needs, `bot` included."""


class Api(Message):
    """What a program may use."""

    primitives: list[Primitive]
    globals: list[str]
    """Every other name, JavaScript's own included."""
