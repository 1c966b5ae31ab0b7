"""Works out the steps that obtain some items, by simulating them on a copy of the inventory."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from voyager_py.agents.planner.estimator import SEARCH_SECONDS, CostEstimator
from voyager_py.knowledge.general import general_way
from voyager_py.knowledge.rules import SMELT_TICKS
from voyager_py.knowledge.ways import Way, recipe_ways

FUELS = ("#coals", "#planks")
SPARE_USES = 20
"""A pickaxe is planned to outlast its job by this much, so that the bot is not left walled in."""
LONG_LIFE_USES = 250
MOST_TOOLS_WORN_OUT = 3
"""A job that would wear out more than this many is worth a better tool."""


class Unreachable(Exception):
    """The planner knows no way to get something. The message names it."""


class TooSlow(Exception):
    """A plan has passed its limit, and is not worth finishing."""


@dataclass(frozen=True)
class Step:
    way: Way
    count: int
    """How many of the way's item. For a way that yields no item, how many blocks or kills."""
    fuel: str = ""

    @property
    def times(self) -> int:
        return math.ceil(self.count / self.way.amount)


def smelts_per(fuel: str, estimator: CostEstimator) -> float:
    items = estimator.knowledge.rules.items
    return max(items[name].burn_ticks for name in estimator.knowledge.members(fuel)) / SMELT_TICKS


def _is_choice(ingredient: str) -> bool:
    return ingredient.startswith("#") or "|" in ingredient


class Plan:
    def __init__(self, estimator: CostEstimator, *, may_gather: bool = True, limit: float = math.inf) -> None:
        """Planning raises TooSlow once the plan would take more than `limit` game seconds."""
        self._may_gather, self._limit = may_gather, limit
        self.steps: list[Step] = []
        self.seconds = 0.0
        self._estimator, self._knowledge = estimator, estimator.knowledge
        self._stock = defaultdict(int, estimator.observation.inventory)
        """The items that no step has reserved. A `#tag` stands for members whose kind cannot be foreseen."""
        self._uses = defaultdict(int, estimator.observation.durability)
        self._under_way: tuple[str, ...] = ()

    def held(self, wanted: str) -> int:
        if not _is_choice(wanted):
            return self._stock.get(wanted, 0)
        return sum(self._stock.get(name, 0) for name in self._names(wanted))

    def obtain(self, wanted: str, count: int) -> None:
        """Reserves `count` items, and plans to make those that the inventory lacks."""
        from_stock = min(count, self.held(wanted))
        self._take(wanted, from_stock)
        if count > from_stock:
            self.make(wanted, count - from_stock)

    def make(self, wanted: str, count: int, kind: str | None = None) -> None:
        """Plans to make `count` new items. With a `kind`, they must come by that kind of way."""
        way = self._estimator.routes.way_to(wanted)
        ways = [general_way(self._knowledge, way, wanted)] if way and kind in (None, way.kind) else []
        recipes = [each for each in recipe_ways(self._knowledge, wanted) if kind in (None, each.kind)]
        if not (ways and ways[0].item.startswith("#")):
            ways = [each for each in recipes if self._is_in_stock(each, count)] + ways
        self._first_that_works([partial(self.do, each, count) for each in ways or recipes], wanted)

    def do(self, way: Way, count: int) -> None:
        if way.item in self._under_way or not (way.recipe or self._may_gather):
            raise Unreachable(way.item)
        outer, self._under_way = self._under_way, (*self._under_way, way.item)
        times = math.ceil(count / way.amount)
        self._spend(self._estimator.seconds_each(way) * (1 if way.kind == "craft" else times))
        if way.recipe:
            self._find_station(way)
        else:
            self._travel(way, times)
        # Sticks before planks, or making the sticks could use up the planks.
        for name in self.deepest_first(way.ingredients):
            self.obtain(name, way.ingredients_for(times)[name])
        fuel = self._find_fuel(times) if way.kind == "smelt" else ""
        self._under_way = outer
        made = int(times * way.amount) if way.recipe else count
        self.steps.append(Step(way, made, fuel))
        self._stock[way.item] += made - count

    def pickaxes_for(self, digs: int) -> None:
        """Plans pickaxes that last for `digs` blocks, if any can be had. Bare hands dig rock too, slowly."""
        with suppress(Unreachable):
            self._wear(sorted(self._knowledge.members("#pickaxes")), digs)

    def deepest_first(self, ingredients: Iterable[str]) -> list[str]:
        return sorted(ingredients, key=lambda name: -self._estimator.routes.steps_to(name))

    def _spend(self, seconds: float) -> None:
        self.seconds += seconds
        if self.seconds > self._limit:
            raise TooSlow

    def _names(self, wanted: str) -> list[str]:
        return (
            [wanted, *(self._knowledge.members(wanted) & self._stock.keys())]
            if _is_choice(wanted)
            else [wanted]
        )

    def _take(self, wanted: str, count: int) -> None:
        """Removes items from the stock.

        The bot may use any member of a tag, so `count` is taken off every one of them.
        """
        if not count:
            return
        left = self.held(wanted) - count
        for name in self._names(wanted):
            self._stock[name] = max(0, self._stock[name] - count)
        self._stock[wanted] += left - self.held(wanted)

    def _is_in_stock(self, way: Way, count: int) -> bool:
        """Whether the stock holds the ingredients of a crafting way.

        Smelting is left to the routes, so that the stock's wood and tools are not burned.
        """
        times = math.ceil(count / way.amount)
        return way.kind == "craft" and all(
            self.held(name) >= each * times and name not in self._under_way
            for name, each in way.ingredients.items()
        )

    def _first_that_works(self, options: list[Callable[[], None]], wanted: str) -> None:
        failure = None
        for option in options:
            before = self._stock.copy(), self._uses.copy(), list(self.steps), self.seconds, self._under_way
            try:
                return option()
            except Unreachable as error:
                failure = failure or error
                self._stock, self._uses, self.steps, self.seconds, self._under_way = before
        raise failure or Unreachable(wanted)

    def _find_station(self, way: Way) -> None:
        for station in way.tools:
            if not self._stock[station]:
                self.make(station, 1)
                self._stock[station] += 1

    def _find_fuel(self, smelts: int) -> str:
        amounts = {fuel: math.ceil(smelts / smelts_per(fuel, self._estimator)) for fuel in FUELS}
        coals, planks = FUELS
        has_wood = self.held(planks) + 4 * self.held("#logs") >= amounts[planks]
        coal_is_near = self._estimator.routes.costs.get("coal", math.inf) < 20
        fuel = coals if self.held(coals) >= amounts[coals] or (coal_is_near and not has_wood) else planks
        self.obtain(fuel, amounts[fuel])
        return fuel

    def _travel(self, way: Way, times: int) -> None:
        trip = self._estimator.trip(way.source)
        is_new = all(step.way.source != way.source for step in self.steps)
        self._spend(trip.seconds if is_new else 0)
        if 0 < self._estimator.supply(way.source) < times:
            self._spend(SEARCH_SECONDS)
        tunnelling = (trip.digs if is_new else 0) + times * (self._estimator.digs_each(way) - 1)
        if way.tools:
            self._wear(way.tools, times)
        if tunnelling > SPARE_USES:
            self.pickaxes_for(tunnelling)

    def _wear(self, tools: Iterable[str], uses: int) -> None:
        """Plans enough tools to last for `uses`, and subtracts that wear."""
        life = {tool: self._knowledge.rules.items[tool].durability for tool in tools}
        lacking = uses + SPARE_USES - sum(self._uses[tool] for tool in life)
        if lacking > 0:
            costs = self._estimator.routes.costs
            counts = {tool: math.ceil(lacking / uses_each) for tool, uses_each in life.items()}
            by_value = sorted(
                life, key=lambda tool: costs.get(tool, math.inf) / min(life[tool], LONG_LIFE_USES)
            )
            by_value.sort(key=lambda tool: counts[tool] > MOST_TOOLS_WORN_OUT)
            options = [partial(self._make_tools, tool, counts[tool]) for tool in by_value]
            self._first_that_works(list(options), next(iter(life)))
        for tool in sorted(life, key=life.__getitem__):
            worn = min(uses, self._uses[tool])
            self._uses[tool] -= worn
            uses -= worn

    def _make_tools(self, tool: str, count: int) -> None:
        self.make(tool, count)
        self._uses[tool] += count * self._knowledge.rules.items[tool].durability
