"""Finds the calls of skills that reach a goal, by playing them through on a copy of the inventory."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from voyager_py.goals.journey import is_far
from voyager_py.goals.objection import already_true
from voyager_py.skills.chaining.arguments import fuel_parameter
from voyager_py.skills.chaining.costs import MOST_DEPTH, Costs
from voyager_py.skills.chaining.game_ways import (
    ANY_WAY,
    COMMON_SEARCH_SECONDS,
    counts_toward,
    effect_of,
    is_by_chance,
    members,
    nearest,
    sure_amount,
)
from voyager_py.skills.chaining.link import Call, Link
from voyager_py.skills.chaining.links import Links
from voyager_py.skills.chaining.needs import Need, Requirement, Wanted
from voyager_py.skills.chaining.places import Itinerary, is_dimension, is_place
from voyager_py.skills.chaining.search_state import MOST_TRIES, SECONDS_EACH, NoWay, State, Step, TooLong
from voyager_py.skills.chaining.step_order import add_step
from voyager_py.skills.chaining.stock import Lots, Stock, count_in
from voyager_py.skills.chaining.tools import SPARE_USES, ToolSearch
from voyager_py.skills.learning.origin import STATIONS
from voyager_py.types.goal import Goal

JOURNEY_TRIES = 1000
"""In place of `MOST_TRIES`, for a goal that lies far off."""
WEIGHING_TRIES = 0.1
SPARE_DEVIATIONS = 1.5
"""The margin for drops that come by chance. It is enough more than nine times in ten."""
SPARE_FOOD = 4
"""Beyond a goal for any food, which the bot eats from while it does the rest."""
FIGHT_SECONDS = 200
"""For each monster after the first, so that arrows are made and not won from 70 skeletons."""
ALL_IN_ONE_CALL = ("free_slots", "built", "chest_holds")
"""Calling a skill twice does not add up for these."""


class Search(ToolSearch):
    """`links_to` gives the links that it may use: by default the library's, and no missing ones."""

    def __init__(
        self, links: Links, start: Stock, links_to: Callable[[Wanted], list[Link]] | None = None
    ) -> None:
        self._links, self._knowledge, self._seen = links, links.knowledge, links.seen
        stations = STATIONS & self._seen.blocks.keys() - {"chest"} if self._seen else frozenset[str]()
        height, itinerary = (
            self._seen.position[1] if self._seen else 64,
            Itinerary.starting(self._seen, links.places),
        )
        self._start = State(start, height, frozenset(stations), itinerary)
        self.costs = Costs(links_to or links.to, self._is_at_hand)

    def steps_to(self, goal: Goal) -> list[Step]:
        """Raises NoWay or TooLong."""
        self._state, self._skills_only, self._may_travel = self._start.copy(), False, True
        self._is_far = is_far(goal)
        self._tries_left = float(JOURNEY_TRIES if self._is_far else MOST_TRIES)
        self._under_way: tuple[Wanted, ...] = ()
        self._hopeless: dict[Wanted, int] = {}
        self._reach(goal)
        return self._state.steps

    def _is_at_hand(self, need: Need) -> bool:
        if isinstance(need.wanted, Goal):
            start = self._start.itinerary
            if is_dimension(need.wanted):
                return need.wanted.target == start.last.dimension
            if need.wanted.kind == "found":
                return any(name == need.wanted.target for name, _ in start.known)
            return self._seen is not None and already_true(need.wanted, self._seen, self._knowledge)
        items = members(self._knowledge, need.wanted)
        return bool(count_in(self._start.stock.held, items) or (need.kept and items & self._start.stations))

    def _reach(self, goal: Goal) -> None:
        if goal.kind == "all":
            # What is to be held at the end is set aside first, and travel comes last.
            for part in sorted(
                goal.parts, key=lambda part: (part.kind not in ANY_WAY, part.kind in ("reached", "found"))
            ):
                self._reach(part)
        elif goal.kind == "any":
            self._first_that_works(partial(self._reach, part) for part in sorted(goal.parts, key=self._cost))
        elif goal.kind in ANY_WAY:
            held = count_in(self._start.stock.held, members(self._knowledge, goal.target))
            self._obtain(goal.target, goal.count + held * (goal.kind == "gained"))
            if goal.target == "#food" and held < goal.count:
                self._if_skills_can([partial(self._obtain, goal.target, SPARE_FOOD)])
        elif is_place(goal):
            here = self._state.itinerary.last
            if goal.target != here.dimension and goal.target not in here.near:
                self._make(goal, 1)
        elif not self._is_at_hand(Need(goal)):
            lacking = goal.count - sum(
                each.count for each in self._state.met if counts_toward(each, goal, self._knowledge)
            )
            if lacking > 0:
                self._make(goal, goal.count if goal.kind in ALL_IN_ONE_CALL else lacking)

    def _cost(self, goal: Goal) -> float:
        if goal.parts:
            return (
                sum(map(self._cost, goal.parts)) if goal.kind == "all" else min(map(self._cost, goal.parts))
            )
        need = Need(goal.target if goal.kind in ANY_WAY else goal, goal.count)
        return self.costs.of(need.wanted) if goal.kind == "gained" else self._cost_now(need)

    def _obtain(self, wanted: str, count: int) -> Lots:
        """Sets aside `count` items, and plans to get those that are lacking."""
        items = members(self._knowledge, wanted)
        taken = self._state.stock.set_aside(items, count)
        while lacking := count - sum(taken.values()):
            self._make(wanted, lacking)
            for lot, share in self._state.stock.set_aside(items, lacking).items():
                taken[lot] = taken.get(lot, 0) + share
        return taken

    def _make(self, wanted: Wanted, count: int) -> None:
        """Plans the calls that give `count` new items, or meet a goal `count` times."""
        is_hopeless = count >= self._hopeless.get(wanted, math.inf) or self.costs.of(wanted) == math.inf
        if is_hopeless or wanted in self._under_way:
            raise NoWay
        if len(self._under_way) >= MOST_DEPTH:
            raise TooLong
        usable = (link for link in self.costs.links[wanted] if link.effect or not self._skills_only)
        priced = [(self._link_cost(link, wanted, count), link) for link in usable]
        links = [link for cost, link in sorted(priced, key=lambda pair: pair[0]) if cost < math.inf]
        outer, self._under_way = self._under_way, (*self._under_way, wanted)
        try:
            self._first_that_works(partial(self._use, link, wanted, count) for link in links)
        except NoWay:
            self._hopeless[wanted] = count
            raise
        finally:
            self._under_way = outer

    def _link_cost(self, link: Link, wanted: Wanted, count: int) -> float:
        if self.costs.of_link(link) == math.inf:
            return math.inf
        self._tries_left -= WEIGHING_TRIES
        times = self._times(link, wanted, count)
        usual = max(1, link.usual_times)
        needs = (each for each in link.usual_needs if not each.optional)
        more_calls = math.ceil(times / usual) - 1 if link.effect and not link.counter else 0
        mob = self._knowledge.rules.mobs.get(link.way.source) if link.way else None
        return (
            link.seconds
            + (FIGHT_SECONDS * (times - 1) if mob and mob.temper != "passive" else 0)
            + more_calls * (link.effect.seconds if link.effect else 0)
            + sum(
                min(
                    sum(self._cost_now(need, times / usual) for need in choice)
                    for choice in each.alternatives
                )
                for each in needs
            )
        )

    def _cost_now(self, need: Need, scale: float = 1) -> float:
        """The cost of a need, given what the steps so far have left."""
        if isinstance(need.wanted, Goal):
            return 0 if self._is_at_hand(need) else self.costs.of(need.wanted)
        items, state = members(self._knowledge, need.wanted), self._state
        if need.kept and (count_in(state.stock.held, items) or items & state.stations):
            return 0
        is_held = count_in(state.stock.free, items) >= need.amount * scale
        return 0 if is_held else self.costs.of(need.wanted)

    def _times(self, link: Link, wanted: Wanted, count: int) -> int:
        """How often a link's job must be done for `count` of what is wanted."""
        way = link.way
        if isinstance(wanted, Goal) and way and way.source and _counts_sources(wanted, way.source):
            return count if link.counts_ways else math.ceil(count * way.amount)
        is_a_gamble = (
            way and link.counts_ways and is_by_chance(self._knowledge, way) and not is_far(link.goal)
        )
        return math.ceil((count + (SPARE_DEVIATIONS * math.sqrt(count) if is_a_gamble else 0)) / link.amount)

    def _use(self, link: Link, wanted: Wanted, count: int) -> None:
        times = self._times(link, wanted, count)
        while times > 0:
            self._tries_left -= 1
            if self._tries_left < 0:
                raise TooLong
            call = link.call(times, count_in(self._state.stock.held, link.product))
            is_whole = (
                isinstance(wanted, Goal) and wanted.kind in ALL_IN_ONE_CALL and link.goal.kind != "stored"
            )
            if call.times < (times if is_whole else 1):
                raise NoWay
            self._add(link, call)
            times -= call.times

    def _add(self, link: Link, call: Call) -> None:
        """Plans what a call needs, and then the call."""
        taken: list[tuple[Need, Lots]] = []
        self._arm_for(link)
        outer_leg, self._state.earliest_leg = self._state.earliest_leg, 0
        landmarks = set[str]()
        for requirement in sorted(link.needs(call), key=self._order):
            wanted = requirement.alternatives[0][0].wanted
            if isinstance(wanted, Goal) and is_place(wanted) and len(requirement.alternatives) == 1:
                landmarks |= {wanted.target} if wanted.kind == "found" else set()
                continue
            choices = self._in_order(requirement, link)
            options = (partial(self._provide, choice, link, call, taken) for choice in choices)
            if self._can_do_without(link, wanted):
                self._without_travel(options)
            else:
                self._if_skills_can(options) if requirement.optional else self._first_that_works(options)
        seconds: float = self._allow_for_tunnelling(link, call)
        leg = self._leg_for(link, frozenset(landmarks))
        self._gear_up(link)
        if link.biome and not landmarks and self._may_travel:
            self._if_skills_can([partial(self._reach, Goal(kind="reached", target=link.biome))])
        leg = self._set_out(link, call) or leg
        if link.effect and link.effect.skill.origin and is_far(call.goal):
            seconds += link.effect.skill.origin.game_seconds
        seconds += SECONDS_EACH.get(link.way.kind if link.way else "", 10) * call.times
        state = self._state
        for need, lots in taken:
            state.stock.use_up(lots)
            if need.parameter:
                only = next(iter(lots)) if len(lots) == 1 else ()
                call = link.naming(call, need.parameter, min(only) if len(only) == 1 else str(need.wanted))
        if link.way and link.way.source:
            state.stock.wear(frozenset(link.way.tools), call.times)
            if nearest(self._knowledge, link.way.source, self._seen) is None:
                state.has_left, seconds = True, seconds + COMMON_SEARCH_SECONDS
        self._note_results(link, call, leg)
        step = Step(link, call, tuple(need for need, _ in taken), seconds, leg)
        add_step(state.steps, step, is_far=self._is_far)
        state.earliest_leg = max(outer_leg, leg)
        self._hopeless.clear()

    def _in_order(self, requirement: Requirement, link: Link) -> list[tuple[Need, ...]]:
        """Cheapest first. But a skill that picks its own fuel burns the first that there is enough of."""
        picks_fuel = link.effect and link.way and link.way.kind == "smelt" and not fuel_parameter(link.effect)

        def cost(choice: tuple[Need, ...]) -> float:
            need, held = choice[0], self._state.stock.held
            if picks_fuel and count_in(held, members(self._knowledge, str(need.wanted))) >= need.amount:
                return -1
            return sum(map(self._cost_now, choice))

        return sorted(requirement.alternatives, key=cost)

    def _order(self, requirement: Requirement) -> tuple[int, float]:
        """Ingredients come dearest first, as getting those may use up the others. Conditions come last."""
        need = requirement.alternatives[0][0]
        if isinstance(need.wanted, Goal):
            return 3, 0
        if need.kept:
            return 2 * (need.wanted in STATIONS), 0
        # What the library is known to do comes before a hunt that may well end the chain.
        if self.costs.of(need.wanted) < math.inf:
            links = self.costs.links[need.wanted]
            if links and min(links, key=self.costs.of_link).is_an_untried_hunt:
                return 1, 0
        return 1, -min(self.costs.of(choice[0].wanted) for choice in requirement.alternatives)

    def _provide(self, needs: Iterable[Need], link: Link, call: Call, taken: list[tuple[Need, Lots]]) -> None:
        provided = []
        for need in needs:
            if isinstance(need.wanted, Goal):
                self._reach(need.wanted)
                continue
            if need.kept:
                is_worn = link.way and link.way.source
                self._keep(need.wanted, need.amount, call.times + SPARE_USES if is_worn else 0)
            else:
                provided.append((need, self._obtain(need.wanted, need.amount)))
            state = self._state
            made_in = state.itinerary.leg_that_gives(members(self._knowledge, need.wanted))
            state.earliest_leg = max(state.earliest_leg, made_in)
        taken += provided

    def _note_results(self, link: Link, call: Call, leg: int) -> None:
        state, knowledge = self._state, self._knowledge
        state.itinerary = state.itinerary.giving(link.product, leg)
        if link.product:
            state.stock.add(link.product, int(call.times * link.amount + 1e-9), knowledge)
        state.met.append(effect_of(link.way, call.times) if link.way and link.way.recipe else call.goal)
        if call.goal.kind == "placed":
            state.stations |= STATIONS & {call.goal.target}
        for other in self._links.effects[link.effect.skill.name] if link.effect else ():
            goal = None if other is link.effect or other.target_parameters else other.bound(call.arguments)
            if goal is None:
                continue
            state.met.append(goal)
            way = self._links.ways_of(other)[0]
            product = self._links.product(other, way) if way or goal.kind in ANY_WAY else frozenset[str]()
            if product and not product & link.product:
                amount = sure_amount(knowledge, way) if way and goal.kind in ("mined", "killed") else 1
                held = count_in(state.stock.held, product) * (goal.kind == "have")
                if (count := int(goal.count * amount) - held) > 0:
                    state.stock.add(product, count, knowledge)
                    state.itinerary = state.itinerary.giving(product, leg)


def _counts_sources(goal: Goal, source: str) -> bool:
    """Whether a goal counts blocks or kills, and not what they drop."""
    return goal.kind == "killed" or goal.target[:1] == "#" or goal.target.removeprefix("deepslate_") == source
