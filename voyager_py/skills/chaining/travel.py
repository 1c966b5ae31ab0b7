"""The part of the search for a chain that plans where each step is played, and the gear for the way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.chaining.gear import ARMS, Gear, first_arms, gear_of
from voyager_py.skills.chaining.link import Call, Link
from voyager_py.skills.chaining.links import Links
from voyager_py.skills.chaining.needs import Wanted
from voyager_py.skills.chaining.places import Leg, being_in, ends_in
from voyager_py.skills.chaining.search_state import MOST_TRIES, NoWay, State, TooLong
from voyager_py.skills.chaining.stock import count_in
from voyager_py.skills.learning.journeys import MADE_OF, is_journey, recalls
from voyager_py.types.dimension import END, OVERWORLD
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation


class TravelSearch(ABC):
    _links: Links
    _knowledge: Knowledge
    _seen: Observation | None
    _start: State
    _state: State
    _skills_only: bool
    _may_travel: bool
    _is_far: bool
    _tries_left: float
    _under_way: tuple[Wanted, ...]
    _hopeless: dict[Wanted, int]

    @abstractmethod
    def _reach(self, goal: Goal) -> None:
        """Plans to meet a goal, unless it is met."""

    @abstractmethod
    def _make(self, wanted: Wanted, count: int) -> None:
        """Plans the calls that give `count` new items, or meet a goal `count` times."""

    def _leg_for(self, link: Link, landmarks: frozenset[str]) -> int:
        """Returns the leg in which a step is to be played, and plans the way there if none suits it.

        A step that only gets items goes in the first that suits it, so that all is ready before a portal.
        """
        legs, roams = self._state.itinerary.legs, bool(link.way and link.way.source)
        is_movable = (link.product or link.goal.kind == "equipped") and not self._travels(link)
        is_movable = is_movable and not link.is_an_untried_hunt and not (link.biome and not landmarks)
        for index in range(self._state.earliest_leg if is_movable else len(legs) - 1, len(legs)):
            if legs[index].suits(link.dimension, landmarks, roams=roams):
                return index
        if not self._may_travel:
            raise NoWay
        for name in sorted(landmarks):
            self._go_to(name, link)
        if link.dimension:
            self._reach(being_in(link.dimension))
        itinerary = self._state.itinerary
        if not itinerary.last.suits(link.dimension, landmarks, roams=roams):
            self._state.itinerary = itinerary.then(Leg(itinerary.last.dimension, landmarks))
        return len(self._state.itinerary.legs) - 1

    def _go_to(self, landmark: str, link: Link) -> None:
        """Plans to be beside a landmark. A skill that cannot go back to a known one is tried all the same."""
        goal, itinerary = Goal(kind="found", target=landmark), self._state.itinerary
        dimension = link.dimension or itinerary.last.dimension
        if (landmark, dimension) not in itinerary.known:
            return self._make(goal, 1)
        self._reach(being_in(dimension))
        if not (link.effect and recalls([link.effect.skill.code], landmark)):
            self._if_skills_can([partial(self._reach, goal)])
        return None

    def _travels(self, link: Link) -> bool:
        return is_journey(link.effect.skill) if link.effect else link.goal.kind in ("entered", "found")

    def _set_out(self, link: Link, call: Call) -> int | None:
        """Begins a leg with a step that takes the bot somewhere, and returns that leg."""
        if not self._travels(link):
            return None
        if not self._may_travel:
            raise NoWay
        state, others = self._state, self._links.effects[link.effect.skill.name] if link.effect else []
        goals = [call.goal, *(each.pattern for each in others if not each.target_parameters)]
        near = frozenset(goal.target for goal in goals if goal.kind == "found")
        dimension = ends_in(link.effect, call.goal) or state.itinerary.last.dimension
        state.itinerary = state.itinerary.then(Leg(dimension, near))
        state.stations, state.has_left = frozenset(), True
        return len(state.itinerary.legs) - 1

    def _can_do_without(self, link: Link, wanted: Wanted) -> bool:
        """Whether an item is not worth a trip: the bot is shut in the End, or the portal stands already."""
        if not (link.effect and isinstance(wanted, str) and is_journey(link.effect.skill)):
            return False
        start = self._start.itinerary
        return link.dimension == start.last.dimension == END or any(
            wanted == item
            and (name, link.dimension) in start.known
            and recalls([link.effect.skill.code], name)
            for name, item in MADE_OF.items()
        )

    def _gear_up(self, link: Link) -> None:
        """Plans the gear that a skill was verified with, as far as it can be had along the way."""
        if not (link.effect and self._takes_gear(link)) or link.effect.skill.name in self._state.geared:
            return
        if gear := gear_of(link.effect.skill, self._knowledge):
            self._state.geared |= {link.effect.skill.name}
        self._equip(gear)

    def _arm_for(self, link: Link) -> None:
        """Plans plain arms before a skill's needs, since getting those may mean hunts and nights outside."""
        if link.effect and self._takes_gear(link) and len(self._state.itinerary.legs) == 1:
            self._equip(first_arms(link.effect.skill, self._knowledge))

    def _takes_gear(self, link: Link) -> bool:
        """False within an extra, and for things lost in the Overworld, which are fetched as the bot is."""
        return self._may_travel and not (link.goal.kind == "recovered" and link.dimension == OVERWORLD)

    def _equip(self, gear: Iterable[Gear]) -> None:
        for each in gear:
            self._without_travel([partial(self._get_gear, each)])
            if each.item.endswith(ARMS) and not each.item.endswith("sword"):
                self._without_travel([partial(self._wear, each)])

    def _get_gear(self, gear: Gear) -> None:
        if (held := count_in(self._state.stock.held, gear.alike)) < gear.least:
            self._make(gear.item, gear.amount - held)

    def _wear(self, gear: Gear) -> None:
        worn = {*(self._seen.equipment.values() if self._seen else ())}
        worn |= {goal.target for goal in self._state.met if goal.kind == "equipped"}
        held = sorted(item for lot in self._state.stock.free if lot <= gear.alike for item in lot)
        if held and worn.isdisjoint(gear.alike):
            self._make(Goal(kind="equipped", target=held[0]), 1)
            self._state.stock.add(frozenset(held[:1]), 1, self._knowledge)

    def _without_travel(self, options: Iterable[Callable[[], object]]) -> None:
        """Plans an extra within the legs that there are, and with tries of its own."""
        state, outer = self._state.copy(), (self._may_travel, self._tries_left, self._under_way)
        others = self._skills_only, self._hopeless
        self._may_travel, self._tries_left, self._under_way = False, MOST_TRIES, ()
        try:
            self._if_skills_can(options)
        except TooLong:
            self._state, (self._skills_only, self._hopeless) = state, others
        self._may_travel, self._tries_left, self._under_way = outer

    def _if_skills_can(self, options: Iterable[Callable[[], object]]) -> None:
        outer, self._skills_only = self._skills_only, True
        hopeless, self._hopeless = self._hopeless, dict(self._hopeless)
        with suppress(NoWay):
            self._first_that_works(options)
            hopeless = {}
        self._skills_only, self._hopeless = outer, hopeless

    def _first_that_works(self, options: Iterable[Callable[[], object]]) -> None:
        for option in options:
            before = self._state.copy()
            with suppress(NoWay):
                option()
                return
            self._state = before
        raise NoWay
