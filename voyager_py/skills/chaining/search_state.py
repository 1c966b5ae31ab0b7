"""What a search for a chain has planned so far, and how a branch of it ends."""

from dataclasses import dataclass, field, replace

from voyager_py.skills.chaining.link import Call, Link
from voyager_py.skills.chaining.needs import Need
from voyager_py.skills.chaining.places import Itinerary
from voyager_py.skills.chaining.stock import Stock
from voyager_py.types.goal import Goal

SECONDS_EACH = {"craft": 1, "mine": 5, "kill": 20}
MOST_TRIES = 200
"""How many calls one search may try. It bounds the time, and the length of a chain."""


class NoWay(Exception):
    """This branch of the search leads nowhere."""


class TooLong(Exception):
    """The search has used up its tries."""


@dataclass(frozen=True)
class Step:
    link: Link
    call: Call
    handed: tuple[Need, ...]
    """The items that the chain has ready for it."""
    seconds: float
    """A rough game time."""
    leg: int = 0


@dataclass
class State:
    stock: Stock
    height: float
    stations: frozenset[str]
    """Those that stand nearby."""
    itinerary: Itinerary
    earliest_leg: int = 0
    """The first leg by which all that the call under way needs is there."""
    geared: frozenset[str] = frozenset()
    """The skills whose gear has been seen to."""
    has_left: bool = False
    """Whether a step has gone in search of something, and left the stations behind."""
    steps: list[Step] = field(default_factory=list)
    met: list[Goal] = field(default_factory=list)
    """What the steps bring about."""

    def copy(self) -> "State":
        return replace(self, stock=self.stock.copy(), steps=list(self.steps), met=list(self.met))
