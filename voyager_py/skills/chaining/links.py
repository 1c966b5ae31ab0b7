"""Finds the links that a library offers for an item or a goal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from voyager_py.goals.journey import is_far
from voyager_py.goals.targets import CROPS, crop_blocks
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import CATCHES, Way, usual_routes
from voyager_py.skills.chaining.arguments import arguments_for_goal, arguments_for_way, fuel_parameter
from voyager_py.skills.chaining.effects import WORD, Effect, effects_of
from voyager_py.skills.chaining.familiarity import (
    FAILED_SECONDS,
    doubt_seconds,
    family_of,
    is_unfamiliar,
    like,
    past_failures,
    would_tunnel_for,
)
from voyager_py.skills.chaining.game_ways import (
    ANY_WAY,
    WAY_KINDS,
    counts_toward,
    effect_of,
    ingredient_seconds,
    is_far_fetched,
    is_roundabout,
    members,
    nearest,
    product_of,
    way_seconds,
    ways_of,
)
from voyager_py.skills.chaining.link import Link
from voyager_py.skills.chaining.needs import Need, Wanted
from voyager_py.skills.chaining.places import NOWHERE, dimension_for, ends_in, is_dimension, road_to
from voyager_py.types.dimension import END, OVERWORLD
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation
from voyager_py.types.places import Places
from voyager_py.types.skill import Arguments, Skill

Failures = Mapping[tuple[str, str], int]
"""A skill's name and a target → how often that has failed in this task.

The target may also be `like` a family that the skill has never worked on.
"""

MOST_FAILURES = 3
"""After this many, a skill is not asked for that target again. After twice as many in all, for any."""
MOST_UNFAMILIAR_FAILURES = 2
"""After this many, a skill is not asked for a family of targets that it has never worked on."""
MISSING_FACTOR = 1e12
"""Makes one missing link dearer than any chain of skills."""
MOST_RIVALS = 4
"""How many of the skills that take any target are weighed for one."""
UNTRIED_HUNT_SECONDS = 1e5
"""Makes any trip with a proven skill cheaper than a first try at a blaze or an enderman."""
NARROW_CANDIDATE_SECONDS = 10_000
"""One call may have shown less than its job takes, so such a skill only looks cheaper than a general one."""
DRAGON_SLAIN = Goal(kind="killed", target="ender_dragon")
RIPENING_SECONDS = 1200
"""The least that a crop takes to grow, where none is in sight."""
ALSO_MEETS = {"chest_holds": "stored"}
PRODUCE = {
    "harvested": frozenset(CROPS.values()),
    "fished": frozenset(CATCHES),
    "bartered": frozenset({"ender_pearl"}),
}
"""The items that an effect of each of these kinds can leave in the inventory."""


class Links:
    """The links of a library, for one situation. Each is worked out when it is first asked for.

    With `can_ask`, a model is at hand, so a skill gets one try at a target that it has never worked on.
    """

    def __init__(
        self,
        skills: Iterable[Skill],
        knowledge: Knowledge,
        seen: Observation | None,
        failures: Failures,
        *,
        can_ask: bool = False,
        places: Places | None = None,
    ) -> None:
        self._can_ask, self.places = can_ask, places or Places()
        self.knowledge, self.seen, self._failures = knowledge, seen, failures
        self.effects: dict[str, list[Effect]] = {}
        """By the skill's name."""
        self._fixed: dict[str, list[Effect]] = defaultdict(list)
        """Those with a fixed target, by each key of `_keys_of`."""
        self._ways: dict[Effect, list[Way | None]] = {}
        self._by_kind: dict[str, list[Effect]] = defaultdict(list)
        self._general: dict[tuple[str, str], list[Effect]] = defaultdict(list)
        self._made: dict[tuple[Effect | None, int], Link | None] = {}
        self._found: dict[Wanted, list[Link]] = {}
        totals: dict[str, int] = defaultdict(int)
        for (name, target), count in failures.items():
            totals[name] += 0 if target.startswith("like ") else count
        for skill in skills:
            if skill.offered and totals[skill.name] < 2 * MOST_FAILURES:
                self.effects[skill.name] = effects_of(skill)
                for effect in self.effects[skill.name]:
                    self._index(effect)
        for key, rivals in self._general.items():
            rivals.sort(key=lambda effect: (effect.seconds, effect.skill.name))
            self._general[key] = [
                *rivals[:MOST_RIVALS],
                *[e for e in rivals[MOST_RIVALS:] if not e.skill.needs][:1],
            ]

    def to(self, wanted: Wanted) -> list[Link]:
        """Returns the links of the library that give an item, or meet a goal."""
        if wanted not in self._found:
            links = self._to_item(wanted) if isinstance(wanted, str) else self._to_goal(wanted)
            self._found[wanted] = [link for link in dict.fromkeys(links) if link]
        return self._found[wanted]

    def missing_to(self, wanted: Wanted) -> list[Link]:
        """Returns a missing link for each way that the game has to the same end."""
        if isinstance(wanted, Goal) and wanted.kind not in WAY_KINDS:
            wanted = Goal(kind="entered", target=wanted.target) if is_dimension(wanted) else wanted
            gap = Link(self.knowledge, None, None, wanted, {}, frozenset(), MISSING_FACTOR)
            gap.dimension, gap.conditions = road_to(wanted, self.knowledge)
            return [gap]
        kind, target = ("gained", wanted) if isinstance(wanted, str) else (wanted.kind, wanted.target)
        ways = ways_of(self.knowledge, kind, target)
        plain = [way for way in ways if not is_roundabout(self.knowledge, way)]
        links = [
            link for way in (plain if kind == "gained" else plain or ways) if (link := self._link(None, way))
        ]
        if links and kind == "gained" and usual_routes(self.knowledge).way_to(target):
            return links
        goal = Goal(kind=kind, target=target.partition("|")[0])
        unknown = Link(
            self.knowledge, None, None, goal, {}, members(self.knowledge, target), MISSING_FACTOR * 1e5
        )
        return [*links, unknown]

    def ways_of(self, effect: Effect) -> list[Way | None]:
        """Returns the ways that a skill with a fixed target may go by, as far as its text shows."""
        if effect not in self._ways:
            self._ways[effect] = self._likeliest_ways(effect)
        return self._ways[effect]

    def _likeliest_ways(self, effect: Effect) -> list[Way | None]:
        ways = ways_of(self.knowledge, effect.kind, effect.pattern.target)
        if not ways or effect.kind in ("mined", "killed") or (len(ways) < 2 and effect.kind not in ANY_WAY):
            return [*ways] or [None]
        words = effect.quoted.union(WORD.findall(" ".join(effect.skill.needs))) - {effect.pattern.target}
        named = frozenset().union(*(members(self.knowledge, word) for word in words))

        getters = WAY_KINDS.values() if effect.kind not in ANY_WAY else effect.getters
        scores = [
            2 * (not named.isdisjoint(taken)) + (way.kind in getters)
            for way, taken in zip(
                ways, _taken_by_ways(self.knowledge, effect.kind, effect.pattern.target), strict=True
            )
        ]
        best = max(scores)
        return [way for way, score in zip(ways, scores, strict=True) if score == best] if best else [None]

    def product(self, effect: Effect, way: Way | None) -> frozenset[str]:
        """Returns the items that an effect leaves the bot with. It may use some up for another effect."""
        product = product_of(self.knowledge, way) if way else members(self.knowledge, effect.pattern.target)
        if len(self.effects[effect.skill.name]) == 1:
            return product
        others = (each for each in self.effects[effect.skill.name] if each is not effect)
        made = (each for each in others if each.kind in ("crafted", "smelted") and effect.kind not in ANY_WAY)
        recipes = (way for each in made for way in ways_of(self.knowledge, each.kind, each.usual_target))
        is_spent = any(product & members(self.knowledge, name) for way in recipes for name in way.ingredients)
        return frozenset() if is_spent else product

    def _index(self, effect: Effect) -> None:
        if effect.kind not in (*WAY_KINDS, *ANY_WAY):
            self._by_kind[effect.kind].append(effect)
        elif effect.target_parameters:
            usual = [way.kind for way in ways_of(self.knowledge, effect.kind, effect.usual_target)[:1]]
            kinds = [WAY_KINDS[effect.kind]] if effect.kind in WAY_KINDS else effect.getters or usual
            for kind in set(kinds):
                self._general[kind, ""].append(effect)
                self._general[kind, family_of(effect.usual_target)].append(effect)
        else:
            for key in _keys_of(self.knowledge, effect.kind, effect.pattern.target):
                self._fixed[key].append(effect)

    def _fixed_ways(self, keys: Iterable[str]) -> Iterator[tuple[Effect, Way | None]]:
        for effect in dict.fromkeys(effect for key in sorted(keys) for effect in self._fixed.get(key, ())):
            yield from ((effect, way) for way in self.ways_of(effect))

    def _to_item(self, wanted: str) -> Iterator[Link | None]:
        items = members(self.knowledge, wanted)
        for effect, way in self._fixed_ways(items):
            if frozenset() < self.product(effect, way) <= items:
                yield self._link(effect, way)
        for kind, produce in PRODUCE.items():
            for item in sorted(items & produce) if self._by_kind[kind] else ():
                goal = Goal(kind=kind, target=item)
                yield from (self._link_to(goal, effect, frozenset({item})) for effect in self._by_kind[kind])
        for way in ways_of(self.knowledge, "gained", wanted) if self._general else ():
            if not is_far_fetched(self.knowledge, way, self.seen):
                yield from (link for link in self._general_links(way) if link.product)

    def _to_goal(self, goal: Goal) -> Iterator[Link | None]:
        if is_dimension(goal):
            crossings = (
                self._link_to(Goal(kind="entered", target=goal.target), e) for e in self._by_kind["entered"]
            )
            yield from (link for link in crossings if link and ends_in(link.effect, link.goal) == goal.target)
            # A skill for any biome is none for a dimension.
            yield from (
                self._link_to(goal, e) for e in self._by_kind["reached"] if goal.target in e.worked_on
            )
            return
        if goal.kind not in WAY_KINDS:
            for kind in dict.fromkeys((goal.kind, ALSO_MEETS.get(goal.kind, goal.kind))):
                yield from (self._link_to(goal, effect) for effect in self._by_kind[kind])
            return
        ways = ways_of(self.knowledge, goal.kind, goal.target)
        for effect, way in self._fixed_ways(_keys_of(self.knowledge, goal.kind, goal.target)):
            if self._meets(effect, way, goal, ways):
                yield self._link(effect, way)
        for way in ways:
            yield from self._general_links(way)

    def _meets(self, effect: Effect, way: Way | None, goal: Goal, ways: tuple[Way, ...]) -> bool:
        if way is None or way.item[:1] == "#":
            names = members(self.knowledge, effect.pattern.target)
            return effect.kind == goal.kind and names <= members(self.knowledge, goal.target)
        return way in ways

    def _general_links(self, way: Way) -> Iterator[Link]:
        """Of skills that differ only in their rating, yields those down to the first that has not failed."""
        families = (family_of(way.item), family_of(way.source or next(iter(way.ingredients))), "")
        rivals = dict.fromkeys(
            effect for family in families[::-1] for effect in self._general.get((way.kind, family), ())
        )
        settled = set()

        def seconds(effect: Effect) -> float:
            target = way.source if effect.kind in ("mined", "killed") else way.item
            return effect.seconds + doubt_seconds(effect, target, self.knowledge)

        for effect in sorted(rivals, key=seconds):
            sort = effect.pattern.kind, effect.pattern.target, *effect.skill.needs
            if sort not in settled and (link := self._link(effect, way)):
                yield link
                if (effect.skill.name, link.goal.target) not in self._failures:
                    settled.add(sort)

    def _link(self, effect: Effect | None, way: Way | None) -> Link | None:
        key = effect, id(way)
        if key not in self._made:
            self._made[key] = self._new_link(effect, way)
        return self._made[key]

    def _new_link(self, effect: Effect | None, way: Way | None) -> Link | None:
        knowledge = self.knowledge
        seconds = way_seconds(knowledge, way, self.seen) if way else 0
        if seconds is None:
            return None
        if effect is None:
            assert way
            # One general skill would fill several missing links, so plain ingredients beat fewer links.
            seconds += ingredient_seconds(knowledge, way, self.seen)
            missing = effect_of(way, 1)
            # What a skill has failed at is asked for before any other way.
            if any(
                count and target in (missing.target, way.source)
                for (_, target), count in self._failures.items()
            ):
                seconds = min(seconds, 1) / 2
            gap = Link(
                knowledge, None, way, missing, {}, product_of(knowledge, way), seconds * MISSING_FACTOR
            )
            return self._placed(gap)
        if way is None:
            arguments: Arguments | None = arguments_for_goal(effect, effect.pattern, knowledge, self.seen)
        else:
            arguments = arguments_for_way(effect, way, knowledge, self.seen)
        if arguments is None or (way and not self._would_take(effect, way)):
            return None
        if (goal := effect.bound(arguments) if effect.target_parameters else effect.pattern) is None:
            return None
        unfamiliar = is_unfamiliar(effect, goal.target, knowledge)
        seconds += doubt_seconds(effect, goal.target, knowledge)
        if way and effect.kind == "smelted":  # Stone both goes into a furnace and comes out of one.
            goal = goal.model_copy(update={"target": way.item})
        failures = self._failures.get((effect.skill.name, like(goal.target)), 0)
        if unfamiliar and failures >= (1 if self._can_ask else MOST_UNFAMILIAR_FAILURES):
            return None
        if link := self._rated(effect, way, goal, arguments, self.product(effect, way), seconds):
            link.unfamiliar = unfamiliar
        return link

    def _link_to(self, goal: Goal, effect: Effect, product: frozenset[str] = frozenset()) -> Link | None:
        arguments = arguments_for_goal(effect, goal, self.knowledge, self.seen)
        met = effect.bound(arguments)
        if met is None or not counts_toward(met.model_copy(update={"kind": goal.kind}), goal, self.knowledge):
            return None
        seconds = doubt_seconds(effect, met.target, self.knowledge)
        if effect.kind == "harvested":
            plants = crop_blocks(frozenset({met.target}))
            seconds += (
                0 if any(nearest(self.knowledge, each, self.seen) for each in plants) else RIPENING_SECONDS
            )
        if link := self._rated(effect, None, met, arguments, product, seconds):
            link.unfamiliar = is_unfamiliar(effect, met.target, self.knowledge)
        return link

    def _rated(
        self,
        effect: Effect,
        way: Way | None,
        goal: Goal,
        arguments: Arguments,
        product: frozenset[str],
        seconds: float,
    ) -> Link | None:
        failures = self._failures.get((effect.skill.name, goal.target), 0)
        unset = [
            each.name for each in effect.skill.parameters if not each.optional and each.name not in arguments
        ]
        if failures >= MOST_FAILURES or (unset and unset != [fuel_parameter(effect)]):
            return None
        if self._can_ask and effect.target_parameters and goal.target not in effect.worked_on:
            is_in_sight = way and way.source and nearest(self.knowledge, way.source, self.seen)
            doubts = past_failures, would_tunnel_for
            if failures or (
                not is_in_sight and any(doubt(effect, goal.target, self.knowledge) for doubt in doubts)
            ):
                return None
        seconds += effect.seconds + failures * FAILED_SECONDS
        is_narrow = (way and way.recipe and not effect.target_parameters) or not effect.skill.parameters
        if product and is_narrow and effect.skill.status == "candidate":
            seconds += NARROW_CANDIDATE_SECONDS
        return self._placed(Link(self.knowledge, effect, way, goal, arguments, product, seconds))

    def _placed(self, link: Link) -> Link | None:
        """Says where a link is to be played. None if its skill is not to be tried there."""
        effect, seen, source = link.effect, self.seen, link.way.source if link.way else ""
        link.dimension = dimension_for(effect, link.way, self.knowledge, seen)
        if link.goal.kind == "recovered":
            link.dimension = self.places.death.dimension if self.places.death else NOWHERE
        is_new = effect and effect.target_parameters and link.goal.target not in effect.worked_on
        if is_new and (source == DRAGON_SLAIN.target or (self._can_ask and is_far(link.goal))):
            return None
        if (is_new or not effect) and source and not nearest(self.knowledge, source, seen):
            if effect and self._can_ask and link.dimension not in (None, OVERWORLD):
                return None
            link.seconds += UNTRIED_HUNT_SECONDS if effect and is_far(link.goal) else 0
            if (mob := self.knowledge.rules.mobs.get(source)) and mob.landmark:
                link.conditions = (Need(Goal(kind="found", target=mob.landmark)),)
        is_exit_open = seen and "end/kill_dragon" in (seen.advancements or ())
        if link.dimension == END and link.goal.target == OVERWORLD and not is_exit_open:
            link.conditions = (Need(DRAGON_SLAIN),)
        return None if link.dimension == NOWHERE else link

    def _would_take(self, effect: Effect, way: Way) -> bool:
        """False for a block that is nowhere to be found, or a member of a tag that is not the nearest."""
        target = effect.pattern.target
        if effect.target_parameters and way.item:
            return True
        if effect.target_parameters:
            block = self.knowledge.rules.blocks.get(way.source)
            exists = block is None or block.habitat or nearest(self.knowledge, way.source, self.seen)
            return bool(exists) and effect.kind not in ANY_WAY
        ways = ways_of(self.knowledge, effect.kind, target)
        if not (
            target[:1] == "#" and way.kind == "mine" and way.source != target and ways[0].source == target
        ):
            return True
        sighting = nearest(self.knowledge, target, self.seen)
        return sighting is not None and sighting[0] == way.source


@cache
def _taken_by_ways(knowledge: Knowledge, kind: str, target: str) -> list[frozenset[str]]:
    """For each way to an effect, the names that its source and its ingredients stand for."""
    return [
        frozenset().union(*(members(knowledge, name) for name in (way.source, *way.ingredients)))
        for way in ways_of(knowledge, kind, target)
    ]


@cache
def _keys_of(knowledge: Knowledge, kind: str, target: str) -> frozenset[str]:
    """The items that an effect may give, and the names that it speaks of."""
    products = (product_of(knowledge, way) for way in ways_of(knowledge, kind, target))
    return members(knowledge, target).union(*products)
