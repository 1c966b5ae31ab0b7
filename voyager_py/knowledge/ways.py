"""Every way to get an item, and the search for the cheapest."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.rules import SMELT_TICKS, Drop, Recipe, average_yields

CRAFT_SECONDS = 1.0
SMELT_SECONDS = SMELT_TICKS / 20
SHEARS = ("shears",)
EVERYWHERE = ("oak_log", "stone", "sand", "dirt", "grass", "short_grass", "dandelion", "poppy")
CATCHES = {"cod": 0.51, "salmon": 0.21, "pufferfish": 0.11, "tropical_fish": 0.02}


@dataclass(frozen=True)
class Way:
    """One way to get an item: a recipe, a block to mine, a mob to kill and so on."""

    kind: Literal["craft", "smelt", "mine", "kill", "fill", "milk", "fish", "cast", "grow", "shear", "lay"]
    item: str
    amount: float
    """How many come of doing it once, on average."""
    source: str = ""
    """The block or mob, where there is no recipe."""
    ingredients: dict[str, int] = field(default_factory=dict)
    tools: tuple[str, ...] = ()
    """One of these must be held, and is not used up."""
    recipe: Recipe | None = None

    def ingredients_for(self, times: int) -> dict[str, int]:
        # The water that casts obsidian is taken back.
        return {name: each * (1 if self.kind == "cast" else times) for name, each in self.ingredients.items()}


def _recipe_way(recipe: Recipe) -> Way:
    kind: Literal["craft", "smelt"] = "smelt" if recipe.station == "furnace" else "craft"
    tools = (recipe.station,) if recipe.station else ()
    return Way(kind, recipe.result, recipe.count, "", recipe.ingredients, tools, recipe)


def _gathering_ways(knowledge: Knowledge) -> Iterator[Way]:
    def yields(drops: list[Drop]) -> Iterable[tuple[str, float]]:
        return average_yields(drops).items()

    for name, block in knowledge.rules.blocks.items():
        if block.habitat:
            yield from (Way("mine", item, n, name, {}, tuple(block.tools)) for item, n in yields(block.drops))
        if block.habitat and block.sheared != block.drops:
            yield from (Way("mine", item, n, name, {}, SHEARS) for item, n in yields(block.sheared))
    for name, hunted in knowledge.hunted.items():
        yield from (Way("kill", item, amount, name) for item, amount in hunted.items())
    yield from (Way("fill", f"{fluid}_bucket", 1, fluid, {"bucket": 1}) for fluid in ("water", "lava"))
    yield Way("milk", "milk_bucket", 1, "cow", {"bucket": 1})
    yield from (Way("fish", fish, share, "water", {}, ("fishing_rod",)) for fish, share in CATCHES.items())
    yield Way(
        "cast", "obsidian", 1, "lava", {"water_bucket": 1}, tuple(knowledge.rules.blocks["obsidian"].tools)
    )
    hoes = tuple(item for item in knowledge.rules.items if item in knowledge.members("#hoes"))
    yield Way("grow", "wheat", 1, "grass_block", {"wheat_seeds": 1, "bone_meal": 4}, hoes)


class Graph:
    """Ways, indexed by what each waits for: its ingredients, and its tools as one more."""

    def __init__(self, knowledge: Knowledge, ways: list[Way]) -> None:
        self.ways = ways
        self.users: dict[str, list[int]] = defaultdict(list)
        self.waits = [len(way.ingredients) + bool(way.tools) for way in self.ways]
        self.free = [way for way, waits in zip(ways, self.waits, strict=True) if not waits]
        for index, way in enumerate(self.ways):
            for need in way.ingredients:
                self.users[need].append(index)
            if way.tools:
                self.users[_tool_need(way)].append(index)
        self.needs_met_by: dict[str, list[str]] = defaultdict(list)
        for need in self.users:
            for item in sorted(knowledge.members(need.removeprefix("tool:"))):
                self.needs_met_by[item].append(need)


def _tool_need(way: Way) -> str:
    return "tool:" + "|".join(way.tools)


@cache
def _graph(knowledge: Knowledge) -> Graph:
    return Graph(knowledge, [*_gathering_ways(knowledge), *map(_recipe_way, knowledge.rules.recipes)])


def all_ways(knowledge: Knowledge) -> list[Way]:
    return _graph(knowledge).ways


@cache
def recipe_ways(knowledge: Knowledge, wanted: str) -> list[Way]:
    """Returns the recipes, as ways, for an item or for any member of a `#tag` or an ingredient."""
    items = sorted(knowledge.members(wanted))
    return [_recipe_way(recipe) for item in items for recipe in knowledge.recipes_for(item)]


def reachable(knowledge: Knowledge, held: Iterable[str], may_gather: Callable[[Way], bool]) -> set[str]:
    """Returns what is held, and all that recipes and the allowed gathering lead to, whatever the amounts."""
    graph = _graph(knowledge)
    found = {*held, *(way.item for way in graph.free if way.recipe or may_gather(way))}
    waits, met, waiting = list(graph.waits), set(), list(found)
    for item in waiting:
        for need in graph.needs_met_by.get(item, ()):
            if need in met:
                continue
            met.add(need)
            for index in graph.users[need]:
                waits[index] -= 1
                way = graph.ways[index]
                if not waits[index] and way.item not in found and (way.recipe or may_gather(way)):
                    found.add(way.item)
                    waiting.append(way.item)
    return found


class Routes:
    """The cheapest way to each item, by Dijkstra's search with a recipe waiting for all its ingredients.

    `seconds` prices one go at a way, or rules it out with None. An item's way needs only items that were
    reached before it, so following ways never goes in a circle. What is `held` serves as a tool at once, but
    as an ingredient only where there is no way to more of it.
    """

    LAST_RESORT = 1e6

    def __init__(
        self,
        knowledge: Knowledge,
        seconds: Callable[[Way], float | None],
        held: Collection[str] = (),
        graph: Graph | None = None,
    ) -> None:
        self.ways: dict[str, Way] = {}
        self.costs: dict[str, float] = {}
        """Each item's cost in game seconds, in the order in which the search reached them."""
        self._knowledge, self._graph, self._seconds = knowledge, graph or _graph(knowledge), seconds
        self._cheapest: dict[str, Way | None] = {}
        self._steps: dict[str, int] = {}
        self._waits = list(self._graph.waits)
        self._need_costs: dict[str, float] = {}
        self._queue = [(self.LAST_RESORT, -1, item) for item in sorted(held)]
        for index, waits in enumerate(self._waits):
            if not waits:
                self._offer(index)
        for item in sorted(held):
            self._meet((need for need in self._graph.needs_met_by[item] if need.startswith("tool:")), 0)
        while self._queue:
            cost, index, item = heapq.heappop(self._queue)
            if item not in self.costs:
                self.costs[item] = cost
                if index >= 0:
                    self.ways[item] = self._graph.ways[index]
                self._meet(self._graph.needs_met_by[item], cost)

    def way_to(self, wanted: str) -> Way | None:
        """Returns the cheapest way to an item, or the first reached member of a `#tag` or an ingredient."""
        if wanted in self._knowledge.items:
            return self.ways.get(wanted)
        if wanted not in self._cheapest:
            members = self._knowledge.members(wanted)
            self._cheapest[wanted] = next((way for item, way in self.ways.items() if item in members), None)
        return self._cheapest[wanted]

    def steps_to(self, wanted: str) -> int:
        """The length of the longest chain of recipes behind it."""
        if wanted not in self._steps:
            way = self.way_to(wanted)
            self._steps[wanted] = 1 + max(map(self.steps_to, way.ingredients), default=0) if way else 0
        return self._steps[wanted]

    def _meet(self, needs: Iterable[str], cost: float) -> None:
        waits = self._waits
        for need in needs:
            if need not in self._need_costs:
                self._need_costs[need] = cost
                for index in self._graph.users[need]:
                    waits[index] -= 1
                    if not waits[index]:
                        self._offer(index)

    def _offer(self, index: int) -> None:
        way = self._graph.ways[index]
        if way.item not in self.costs and (seconds := self._seconds(way)) is not None:
            ingredients = 0.0
            for need, count in way.ingredients.items():  # Quicker than sum().
                ingredients += self._need_costs[need] * count
            heapq.heappush(self._queue, ((seconds + ingredients) / way.amount, index, way.item))


def station_seconds(way: Way) -> float:
    return SMELT_SECONDS if way.kind == "smelt" else CRAFT_SECONDS


def usual_seconds(knowledge: Knowledge, way: Way) -> float | None:
    """Prices a way without knowing the surroundings. Smelting a tool is ruled out."""
    if way.recipe:
        items = (knowledge.rules.items[min(knowledge.members(name))] for name in way.ingredients)
        return None if way.kind == "smelt" and next(items).durability else station_seconds(way)
    if way.source in EVERYWHERE:
        return 2
    block = knowledge.rules.blocks.get(way.source)
    if block and "farmland" in (block.habitat or ""):
        return 100
    return 20 if way.kind == "mine" else 40


@cache
def usual_routes(knowledge: Knowledge) -> Routes:
    return Routes(knowledge, partial(usual_seconds, knowledge))
