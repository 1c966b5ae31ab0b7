"""What the game's data says of an effect: the ways that it can come about, and what each yields."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from voyager_py.goals.objection import implies
from voyager_py.goals.targets import block_forms, smelted_items
from voyager_py.knowledge.general import general_way
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.rules import Drop, average_yields
from voyager_py.knowledge.ways import EVERYWHERE, SHEARS, Way, all_ways, usual_routes, usual_seconds
from voyager_py.types.dimension import OVERWORLD
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation, Sighting

WAY_KINDS = {"crafted": "craft", "smelted": "smelt", "mined": "mine", "killed": "kill"}
"""The kinds of goal that only one kind of way meets."""
ANY_WAY = ("have", "gained")
SEA_LEVEL = 63
RARE_DROP = 0.1
"""Killing for a rarer drop than this, such as a zombie's iron, is no way to get it."""

# Rough game seconds. They only have to rank ways.
WALK_SECONDS_PER_BLOCK = 0.3
SECONDS_PER_LEVEL = 3
WORK_SECONDS = {"craft": 1, "kill": 30}
USUAL_WORK_SECONDS = 10
LIKELY = 0.8
COMMON_SEARCH_SECONDS = 100
RARE_SEARCH_SECONDS = 1000
DANGER_SECONDS = 500


@cache
def members(knowledge: Knowledge, name: str) -> frozenset[str]:
    return knowledge.members(name) if name else frozenset()


@cache
def ways_of(knowledge: Knowledge, kind: str, target: str) -> tuple[Way, ...]:
    """Returns the ways to meet a goal. For a `#tag`, one that works on any member comes first."""
    names = members(knowledge, target)
    by_item, by_source = _indexed_ways(knowledge)
    if kind == "killed":
        ways = [way for name in sorted(names) for way in by_source[name] if way.kind == "kill"]
        return (*ways, *(Way("kill", "", 1, name) for name in sorted(names & knowledge.mobs)))
    if kind == "mined":
        ways = _mining_ways(knowledge, names)
    else:
        items = smelted_items(names, knowledge) if kind == "smelted" else names
        ways = [way for item in sorted(items) for way in by_item[item]]
        ways = [way for way in ways if way.kind == WAY_KINDS.get(kind, way.kind)]
        if items != names:  # The goal names what goes into the furnace.
            ways = [way for way in ways if names & members(knowledge, next(iter(way.ingredients)))]
    widened = (general_way(knowledge, way, target) for way in ways if way.tools != SHEARS)
    general = next((way for way in widened if way.item == target and target.startswith("#")), None)
    return (general, *ways) if general else tuple(ways)


def _mining_ways(knowledge: Knowledge, names: frozenset[str]) -> list[Way]:
    by_item, by_source = _indexed_ways(knowledge)
    plain = sorted({name.removeprefix("deepslate_") if name.endswith("_ore") else name for name in names})
    ways = [way for name in plain for way in by_source[name] if way.kind == "mine"]
    ways += [way for name in plain for way in by_item[name] if way.kind in ("mine", "cast")]
    blocks = knowledge.rules.blocks
    ways += [Way("mine", "", 1, name, {}, tuple(blocks[name].tools)) for name in plain if name in blocks]
    return [way for index, way in enumerate(ways) if way not in ways[:index]]


@cache
def _indexed_ways(knowledge: Knowledge) -> tuple[dict[str, list[Way]], dict[str, list[Way]]]:
    by_item: dict[str, list[Way]] = defaultdict(list)
    by_source: dict[str, list[Way]] = defaultdict(list)
    for way in all_ways(knowledge):
        # The primitives count a deepslate ore as the plain one.
        if way.source.startswith("deepslate_") and way.source.endswith("_ore"):
            continue
        if usual_seconds(knowledge, way) is None or (way.kind == "kill" and way.amount < RARE_DROP):
            continue
        inputs = next(iter(way.ingredients)).split("|") if way.kind == "smelt" else []
        for each in [replace(way, ingredients={name: 1}) for name in inputs] or [way]:
            by_item[each.item].append(each)
            by_source[each.source].append(each)
    for way in [way for way in _nether_ways(knowledge) if not by_item[way.item]]:
        by_item[way.item].append(way)
        by_source[way.source].append(way)
    return by_item, by_source


def _nether_ways(knowledge: Knowledge) -> Iterator[Way]:
    """Yields the mining that only a chain counts on. Wood is not worth the trip."""
    for name, block in knowledge.rules.blocks.items():
        if block.nether_habitat and name not in members(knowledge, "#logs"):
            for item, amount in average_yields(block.drops).items():
                yield Way("mine", item, amount, name, {}, tuple(block.tools))


def product_of(knowledge: Knowledge, way: Way) -> frozenset[str]:
    """The items that a way may give. There are several when the kind of wood cannot be foreseen."""
    return _natural_drops(knowledge, way.source) if way.source[:1] == "#" else members(knowledge, way.item)


@cache
def _natural_drops(knowledge: Knowledge, tag: str) -> frozenset[str]:
    blocks = members(knowledge, tag) & knowledge.blocks
    natural = (name for name in blocks if knowledge.rules.blocks[name].habitat)
    return frozenset(item for name in natural for item in knowledge.drops_of(name))


def sure_amount(knowledge: Knowledge, way: Way) -> float:
    """How many to count on from doing it once: the fewest, or the average if there may be none."""
    return next((d.min for d in _drops(knowledge, way) if d.chance == 1 and d.min), way.amount)


def is_by_chance(knowledge: Knowledge, way: Way) -> bool:
    """Whether a block or a mob may well drop none of the item."""
    drops = _drops(knowledge, way)
    return bool(drops) and all(d.chance < LIKELY or not d.min for d in drops)


def _drops(knowledge: Knowledge, way: Way) -> list[Drop]:
    source = knowledge.rules.blocks.get(way.source) or knowledge.rules.mobs.get(way.source)
    drops = source.drops if source and way.kind in ("mine", "kill") else []
    return [each for each in drops if each.item == way.item]


def effect_of(way: Way, times: int) -> Goal:
    """Returns the goal that doing a way `times` times meets."""
    if way.kind == "kill" or (way.kind == "mine" and way.tools != SHEARS and way.amount >= 1):
        return Goal(kind="killed" if way.kind == "kill" else "mined", target=way.source, count=times)
    kind = {"craft": "crafted", "smelt": "smelted"}.get(way.kind, "gained")
    return Goal(kind=kind, target=way.item, count=max(1, int(times * way.amount)))


def counts_toward(met: Goal, goal: Goal, knowledge: Knowledge) -> bool:
    """Whether meeting `met` does some of `goal`, whatever their counts."""
    return met.kind == goal.kind and implies(met.model_copy(update={"count": goal.count}), goal, knowledge)


def nearest(knowledge: Knowledge, source: str, seen: Observation | None) -> tuple[str, Sighting] | None:
    """Returns the nearest block or mob in sight that `source` stands for."""
    if seen is None:
        return None
    found = [
        (name, each)
        for name in _forms(knowledge, source)
        if (each := seen.blocks.get(name) or seen.entities.get(name))
    ]
    return min(found, key=lambda pair: (pair[1].distance, pair[0]), default=None)


@cache
def _forms(knowledge: Knowledge, source: str) -> frozenset[str]:
    return block_forms(members(knowledge, source))


def is_far_fetched(knowledge: Knowledge, way: Way, seen: Observation | None) -> bool:
    """Whether it is a hunt for something that players make, such as sticks from leaves."""
    usual = usual_routes(knowledge).ways.get(way.item)
    if way.recipe or usual is None or usual.recipe is None:
        return False
    return way.amount < RARE_DROP or nearest(knowledge, way.source, seen) is None


def is_roundabout(knowledge: Knowledge, way: Way) -> bool:
    """Whether it takes something that is itself made of its product, such as a block of raw iron."""
    routes = usual_routes(knowledge)
    makings = (routes.way_to(name) for name in way.ingredients)
    return any(way.item in members(knowledge, name) for each in makings if each for name in each.ingredients)


def ingredient_seconds(knowledge: Knowledge, way: Way, seen: Observation | None) -> float:
    """Estimates what a way's ingredients usually cost a player. Those that are held cost nothing."""
    routes, held = usual_routes(knowledge), seen.inventory.keys() if seen else set[str]()
    lacking = (name for name in way.ingredients if members(knowledge, name).isdisjoint(held))
    ways = map(routes.way_to, lacking)
    return sum(routes.costs[each.item] if each else RARE_SEARCH_SECONDS for each in ways)


def way_seconds(knowledge: Knowledge, way: Way, seen: Observation | None) -> float | None:
    """Estimates the time to a first item, with the search for its source. None if there is no source."""
    seconds = WORK_SECONDS.get(way.kind, USUAL_WORK_SECONDS) / min(way.amount, 1)
    if not way.source:
        return seconds
    block, mob = knowledge.rules.blocks.get(way.source), knowledge.rules.mobs.get(way.source)
    seconds += DANGER_SECONDS if mob and mob.temper != "passive" else 0
    if sighting := nearest(knowledge, way.source, seen):
        return seconds + sighting[1].distance * WALK_SECONDS_PER_BLOCK
    if mob and mob.health is None and mob.dimension == OVERWORLD:
        return None
    if way.source.startswith("#"):
        return seconds + COMMON_SEARCH_SECONDS / 2
    if mob and mob.temper == "passive":
        return seconds + 2 * COMMON_SEARCH_SECONDS
    if block and block.depth:
        seconds += SECONDS_PER_LEVEL * abs((seen.position[1] if seen else SEA_LEVEL) - block.depth.best_y)
    is_common = way.source in EVERYWHERE or (block and block.depth and not block.depth.biomes)
    # Of two alike, such as spider and cave_spider, the plainer name is the commoner.
    return seconds + (COMMON_SEARCH_SECONDS if is_common else RARE_SEARCH_SECONDS + len(way.source))
