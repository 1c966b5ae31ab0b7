"""A link of a chain: one skill put to one job."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from voyager_py.goals.journey import is_far
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import Way
from voyager_py.skills.chaining.effects import Effect
from voyager_py.skills.chaining.game_ways import effect_of, members, sure_amount
from voyager_py.skills.chaining.needs import Need, Requirement, game_needs, needs_of
from voyager_py.skills.chaining.places import being_in, is_dimension
from voyager_py.types.dimension import NETHER
from voyager_py.types.goal import Goal
from voyager_py.types.skill import Arguments

MOST_COUNT = 2**20


class Call(NamedTuple):
    arguments: Arguments
    goal: Goal
    """What it is to bring about."""
    times: int
    """How often that does the job: batches, blocks or kills, or items where only those are counted."""


@dataclass(eq=False)
class Link:
    knowledge: Knowledge
    effect: Effect | None
    """None for a missing link: a job that no skill does."""
    way: Way | None
    """None when the game's data does not say how the job is done."""
    goal: Goal
    arguments: Arguments
    product: frozenset[str]
    """The items that it may give."""
    seconds: float
    """The cost of one call, without its needs."""
    unfamiliar: bool = False
    """The skill takes any target, but has not worked on one like this."""
    dimension: str | None = None
    """Where it is to begin. None: anywhere."""
    conditions: tuple[Need, ...] = ()
    """What the game asks for beside that, such as a fortress for blazes."""

    @cached_property
    def amount(self) -> float:
        """How many of the product come of doing the job once."""
        return (
            sure_amount(self.knowledge, self.way) if self.way and (self.counts_ways or self.way.recipe) else 1
        )

    @cached_property
    def usual_needs(self) -> list[Requirement]:
        return self.needs(Call(self.arguments, self.goal, self.usual_times))

    @cached_property
    def usual_times(self) -> int:
        return max(1, self._times(self.goal.count, 0))

    @property
    def is_an_untried_hunt(self) -> bool:
        """Whether it is after a blaze or an enderman, which no skill has yet been seen to kill."""
        is_untried = self.effect is None or self.unfamiliar
        return is_untried and self.goal.kind == "killed" and is_far(self.goal)

    @property
    def biome(self) -> str | None:
        """For a hunt in the Nether, the one in which its skill was verified."""
        origin = self.effect.skill.origin if self.effect else None
        if origin and self.product and origin.start.surroundings.dimension == NETHER and is_far(self.goal):
            return origin.start.surroundings.biome
        return None

    @property
    def counter(self) -> str | None:
        return self.effect.number_parameters.get("count") if self.effect else None

    def call(self, times: int, held: int = 0) -> Call:
        """Returns the least call that does the job `times` times, or else the most that one call does.

        `held` is how many of the product the bot has by then.
        """
        if self.effect is None:
            goal = effect_of(self.way, times) if self.way else self.goal.model_copy(update={"count": times})
            return Call({}, goal, times)
        if self.counter is None:
            return Call(self.arguments, self.goal, self._times(self.goal.count, held))
        # Most skills take the count as it is, so the search starts there.
        low, high = 0, min(times, MOST_COUNT)
        while self._with_count(high, held).times < times and high < MOST_COUNT:
            low, high = high, high * 2
        if high - low > 1 and self._with_count(high - 1, held).times < times:
            low = high - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._with_count(middle, held).times < times else (low, middle)
        call = self._with_count(high, held)
        return self._with_whole_batches(call, held)

    def needs(self, call: Call) -> list[Requirement]:
        times = call.times
        if self.way and self.way.source and not self.counts_ways:
            times = math.ceil(times / self.way.amount)
        if self.effect is None:
            needs = game_needs(self.way, call.goal, times, self.knowledge)
        else:
            needs = needs_of(self.effect, self.way, call.goal, call.arguments, times, self.knowledge)
        return [*filter(self._applies, needs), *self._conditions]

    @cached_property
    def _conditions(self) -> list[Requirement]:
        needs = [*self.conditions, *([Need(being_in(self.dimension))] if self.dimension else [])]
        return [Requirement(((need,),)) for need in needs]

    def _applies(self, requirement: Requirement) -> bool:
        """False for a declared dimension, which `dimension` stands for, and for the portal that led there."""
        wanted = requirement.alternatives[0][0].wanted
        if len(requirement.alternatives) > 1 or not isinstance(wanted, Goal):
            return True
        is_way_back = (wanted.kind, wanted.target, self.dimension) == ("found", "nether_portal", NETHER)
        return not (is_dimension(wanted) or wanted.kind == "entered" or is_way_back)

    def naming(self, call: Call, parameter: str, item: str) -> Call:
        """Returns the call with the item that it is handed as its fuel, or as its target."""
        assert self.effect
        if parameter not in self.effect.target_parameters:
            return call._replace(arguments=call.arguments | {parameter: item})
        arguments = self.effect.naming(call.arguments, item) or call.arguments
        if self.counter == parameter:  # A table of names and counts.
            arguments = self.effect.counting(arguments, call.goal.count)
        return call._replace(arguments=arguments)

    @cached_property
    def counts_ways(self) -> bool:
        """Whether the effect counts blocks, kills or batches, and not the items that come of them."""
        if self.effect is None or self.way is None:
            return True
        if self.goal.kind in ("mined", "killed"):
            names = {self.goal.target, *members(self.knowledge, self.goal.target)}
            return not names.isdisjoint((self.way.source, f"deepslate_{self.way.source}"))
        if self.way.kind != "craft" or self.way.amount == 1 or self.goal.kind == "have":
            return False
        if not (counter := self.counter):
            return False
        # `crafted(item, times)` is written for a skill that does a recipe that many times.
        is_batches = counter == "times" or self.effect.passes(counter, "craftItem", 2)
        return is_batches and self.goal.count == self.arguments[counter]

    def _times(self, count: int, held: int) -> int:
        count -= held if self.goal.kind == "have" else 0
        return count if self.counts_ways else math.ceil(count / self.amount)

    def _with_count(self, count: int, held: int) -> Call:
        assert self.effect and self.counter
        arguments = self.effect.counting(self.arguments, count)
        goal = self.effect.bound(arguments)
        if goal is None:
            return Call(arguments, self.goal, 0)
        return Call(
            arguments, self.goal.model_copy(update={"count": goal.count}), self._times(goal.count, held)
        )

    def _with_whole_batches(self, call: Call, held: int) -> Call:
        """Asks for all the items of the last batch, since a skill may stop at the count it is given."""
        count = call.arguments[str(self.counter)]
        if self.counts_ways or self.amount <= 1 or count != call.goal.count:
            return call
        return self._with_count(int(call.times * self.amount) + held * (self.goal.kind == "have"), held)
