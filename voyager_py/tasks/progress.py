"""What an actor has done so far, folded from its attempts."""

from collections import deque
from dataclasses import dataclass, field

from pydantic import JsonValue

from voyager_py.bridge.messages import BlockPosition, Counts, Position
from voyager_py.tasks.task import Attempt

RECENT_ATTEMPTS = 32


@dataclass
class Progress:
    iteration: int = 0
    completed: list[str] = field(default_factory=list)
    """Task texts, oldest first, each once."""
    failed: list[str] = field(default_factory=list)
    """Tasks that used up their attempts and were not completed later."""
    recent: deque[Attempt] = field(default_factory=lambda: deque(maxlen=RECENT_ATTEMPTS))
    items: dict[str, int] = field(default_factory=dict)
    """Each kind of item ever held → the iteration that first held it."""
    seen: dict[str, Position] = field(default_factory=dict)
    """Each kind of block, mob and biome ever seen → where it last was."""
    chests: dict[BlockPosition, Counts] = field(default_factory=dict)
    notes: dict[str, JsonValue] = field(default_factory=dict)
    """The roles' own state, such as a long-term goal. It is saved with every iteration."""
