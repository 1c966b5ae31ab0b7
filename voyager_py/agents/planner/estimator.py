"""Estimates what each block and mob would cost to reach, from what the bot sees and remembers."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from voyager_py.agents.agent import Situation
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import Routes, Way, reachable, station_seconds
from voyager_py.types.observation import Position

SEA_LEVEL = 63
SIGHT_BLOCKS = 32
NIGHT_TICKS = range(12_500, 23_000)
SWIMMERS = ("squid", "glow_squid", "cod", "salmon", "drowned")

# Rough game seconds. They only have to rank plans.
WALK_SECONDS_PER_BLOCK = 0.3
DIG_SECONDS_PER_BLOCK = 1.0
ACTION_SECONDS = {"kill": 12, "fish": 20, "cast": 15, "grow": 8}
TREE_SEARCH_SECONDS = 60
SEARCH_SECONDS = 600
UNSEEN_ORE_SECONDS = 150
WATER_PENALTY_SECONDS = 200
MONSTER_PENALTY_SECONDS = 250
NIGHT_PENALTY_SECONDS = 60

BLOCKS_TO_NEXT_VEIN = 24
ORES_IN_A_VEIN = 3
ACTIONS_PER_TRIP = 6


@dataclass(frozen=True)
class Trip:
    seconds: float
    digs: int = 0
    """Blocks of rock on the way."""
    remembered: Position | None = None
    """Where to head for, when the source is out of sight."""


class CostEstimator:
    def __init__(self, knowledge: Knowledge, situation: Situation) -> None:
        self.knowledge = knowledge
        self.observation = situation.observation
        self.progress = situation.progress
        self.fair = situation.fair
        self._sightings = self.observation.blocks | self.observation.entities
        self._trips: dict[str, Trip] = {}

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.knowledge, self._price, self.observation.inventory)

    @cached_property
    def makeable(self) -> Collection[str]:
        """The items that need no gathering, whatever the amounts. It is quicker than a plan for each."""
        return reachable(self.knowledge, self.observation.inventory, lambda way: False)

    @cached_property
    def given_up(self) -> set[str]:
        """The subjects of failed tasks, except those that were done once and have not failed lately."""
        progress = self.progress
        lately = (each.task.text for each in progress.recent if each.number > 1 and not each.verdict.success)
        return _subjects(progress.failed) - (_subjects(progress.completed) - _subjects(lately))

    def trip(self, source: str) -> Trip:
        """Estimates the trip to the nearest of a block, a `#tag` of blocks, or a mob."""
        if source not in self._trips:
            members = self.knowledge.members(source)
            if source in members:
                self._trips[source] = self._estimate(source)
            else:
                self._trips[source] = min(map(self.trip, sorted(members)), key=lambda trip: trip.seconds)
        return self._trips[source]

    def within_reach(self, seconds: float) -> Collection[str]:
        """Returns the items that might be had with no single trip longer than `seconds`.

        A plan for any other takes longer than that, so it need not be made to find out.
        """
        # A plan may go for any member of a tag that was seen, even one with no way of its own.
        seen = {*self.observation.blocks, *self.progress.seen}
        at_hand = {
            name for name in seen if name in self.knowledge.items and self.trip(name).seconds <= seconds
        }
        held = {*self.observation.inventory, *self.observation.durability, *at_hand}
        return reachable(self.knowledge, held, lambda way: self.trip(way.source).seconds <= seconds)

    def best_y(self, source: str) -> int | None:
        """Returns the height to dig to for an ore or other underground block, and None for anything else."""
        block = self.knowledge.rules.blocks.get(min(self.knowledge.members(source)))
        return block.depth.best_y if block and block.depth else None

    def supply(self, source: str) -> float:
        """Estimates how many are available: no limit for underground blocks, else half of those seen."""
        if self.best_y(source) is not None:
            return math.inf
        names = self.knowledge.members(source) & self._sightings.keys()
        # Some are out of reach, and a tall plant is seen twice.
        return math.ceil(sum(self._sightings[name].count for name in names) / 2)

    def digs_each(self, way: Way) -> int:
        """Estimates how many blocks are broken for each one wanted."""
        return 1 + (BLOCKS_TO_NEXT_VEIN // ORES_IN_A_VEIN if way.source.endswith(("_ore", "_ores")) else 0)

    def seconds_each(self, way: Way) -> float:
        if way.recipe:
            return station_seconds(way)
        return ACTION_SECONDS.get(way.kind, (1 + self.digs_each(way)) * DIG_SECONDS_PER_BLOCK)

    def _price(self, way: Way) -> float | None:
        if way.recipe:
            return station_seconds(way)
        block = self.knowledge.rules.blocks.get(way.source)
        if block and "farmland" in (block.habitat or "") and way.source not in self.progress.seen:
            return None
        mob = self.knowledge.rules.mobs.get(way.source)
        if mob and mob.habitat and way.source not in self.observation.entities:
            return None
        if way.source.startswith("deepslate_") and way.source.endswith("_ore"):
            return None  # The primitives count it as the plain ore.
        return self.seconds_each(way) + self.trip(way.source).seconds / ACTIONS_PER_TRIP

    def _estimate(self, source: str) -> Trip:
        block, mob = self.knowledge.rules.blocks.get(source), self.knowledge.rules.mobs.get(source)
        trip = self._approach(source)
        risk = 0
        if (block and block.habitat == "under water") or source in SWIMMERS:
            risk += WATER_PENALTY_SECONDS
        if mob and mob.temper != "passive":
            risk += MONSTER_PENALTY_SECONDS
        if self.observation.time_of_day in NIGHT_TICKS and not (block and block.depth):
            risk += NIGHT_PENALTY_SECONDS
        return Trip(trip.seconds + risk, trip.digs, trip.remembered)

    def _approach(self, source: str) -> Trip:
        seen, here = self.observation, self.observation.position
        block = self.knowledge.rules.blocks.get(source)
        depth = block.depth if block else None
        sighting = (
            seen.blocks.get(source) or seen.blocks.get(f"deepslate_{source}") or seen.entities.get(source)
        )
        if sighting:
            buried = depth is not None or seen.underground or sighting.nearest[1] < here[1] - 12
            rise = abs(sighting.nearest[1] - here[1])
            return _trip(sighting.distance, digs=2 * sighting.distance + rise if buried else 0)
        if depth and not depth.biomes:
            search = UNSEEN_ORE_SECONDS if self.fair and source.endswith("_ore") else 0
            digs = 3 * abs(depth.best_y - here[1]) + BLOCKS_TO_NEXT_VEIN
            return _trip(search / WALK_SECONDS_PER_BLOCK, digs)
        climb = 2 * max(SEA_LEVEL - here[1], 4) if seen.underground else 0
        place = self.progress.seen.get(source)
        # Animals wander, and what was last seen from here and is not in sight has gone.
        if block and place and place[1] >= SEA_LEVEL - 8 and math.dist(place, here) > SIGHT_BLOCKS:
            return _trip(math.dist(place, here), climb, remembered=place)
        search = TREE_SEARCH_SECONDS if source == "oak_log" else SEARCH_SECONDS
        return _trip(search / WALK_SECONDS_PER_BLOCK, climb)


class Estimators:
    """Gives an actor's roles the same estimator for one observation, so that items are priced only once."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._latest: CostEstimator | None = None

    def of(self, situation: Situation) -> CostEstimator:
        if self._latest is None or self._latest.observation is not situation.observation:
            self._latest = CostEstimator(self._knowledge, situation)
        return self._latest


def _subjects(tasks: Iterable[str]) -> set[str]:
    return {text.rpartition(" ")[2] for text in tasks}


def _trip(walk: float, digs: float, remembered: Position | None = None) -> Trip:
    return Trip(walk * WALK_SECONDS_PER_BLOCK + digs * DIG_SECONDS_PER_BLOCK, round(digs), remembered)
