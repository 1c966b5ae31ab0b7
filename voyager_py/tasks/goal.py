"""The checkable part of a task, written like `all(mined(#logs, 3), have(stick, 2))`."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal[
    "have", "gained", "mined", "crafted", "smelted", "killed", "placed", "equipped", "ate",
    "chest_holds", "free_slots", "gave", "said", "reached", "sheltered", "all", "any",
]  # fmt: skip


class Goal(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Kind
    target: str = ""
    """An item, block, mob or biome, a `#tag`, or the words to say."""
    count: int = 1
    player: str | None = None
    position: tuple[int | None, int | None, int | None] | None = None
    parts: tuple["Goal", ...] = ()
