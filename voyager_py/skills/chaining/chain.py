"""Finds a chain of skills to a goal, or else the links that are missing from one."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from voyager_py.goals.journey import as_items, is_far
from voyager_py.goals.time_limit import trip_limit
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.chaining.costs import HELD_SECONDS, hard_needs
from voyager_py.skills.chaining.game_ways import is_roundabout, nearest
from voyager_py.skills.chaining.link import Link
from voyager_py.skills.chaining.links import Failures, Links
from voyager_py.skills.chaining.needs import Wanted
from voyager_py.skills.chaining.places import being_in
from voyager_py.skills.chaining.search import Search
from voyager_py.skills.chaining.search_state import NoWay, Step, TooLong
from voyager_py.skills.chaining.stock import Stock
from voyager_py.types.chain import ChainStep
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation
from voyager_py.types.places import Places
from voyager_py.types.program import Program
from voyager_py.types.skill import Skill
from voyager_py.types.task import LONGEST_TIMEOUT, USUAL_TIMEOUT

MOST_STEPS_AT_ONCE = 24
MOST_CALLS_OF_ONE = 12
"""The bridge keeps the evidence of this many calls of one skill."""
MOST_BLOCKED_LINKS = 8
"""How many skills with one effect and unmet needs are followed, to find what is missing."""
MOST_NAMED = 4
TIME_FACTOR = 3
"""A step may take this many times as long as its skill did when it was verified."""


@dataclass(frozen=True)
class Chain:
    steps: list[ChainStep] = field(default_factory=list)
    """What can be run: all of the chain, or the part before its first missing link."""
    seconds: list[float] = field(default_factory=list)
    """A rough game time for each step."""
    missing: list[Goal] = field(default_factory=list)
    """The effects that no skill has, in the order in which they are needed."""
    supplied: int = 0
    """How many of its steps are skills', before a missing link or after."""
    fault: str | None = None
    """Why the library cannot reach the goal alone. None if it can."""
    searches: bool = False
    """One of `steps` is after more of a block or a mob than are in sight."""
    is_a_detour: bool = False
    """It leads to something else than the task's goal."""

    @property
    def is_mostly_there(self) -> bool:
        """Whether skills do more of its steps than are missing. A missing journey takes a plan."""
        return self.supplied > len(self.missing) and not any(map(is_far, self.missing))

    def first_steps(self, timeout: float) -> list[ChainStep]:
        """Returns the steps for one program, which is to end well within `timeout` game seconds."""
        calls = Counter[str]()
        for count, step in enumerate(self.steps[:MOST_STEPS_AT_ONCE]):
            calls[step.skill] += 1
            if count and (
                calls[step.skill] > MOST_CALLS_OF_ONE or sum(self.seconds[: count + 1]) >= timeout / 2
            ):
                return self.steps[:count]
        return self.steps[:MOST_STEPS_AT_ONCE]


def find_chain(
    skills: Iterable[Skill],
    goal: Goal,
    seen: Observation,
    knowledge: Knowledge,
    failures: Failures | None = None,
    *,
    can_ask: bool = False,
    places: Places | None = None,
) -> Chain:
    """Finds the chain from what the bot holds and sees. `failures` steer it away from what has failed.

    `can_ask` says that a model can be asked for a missing link.
    """
    goal = as_items(goal, knowledge)
    links = Links(skills, knowledge, seen, failures or {}, can_ask=can_ask, places=places)
    stock = Stock.of(seen.inventory, seen.durability, knowledge)
    alone = Search(links, stock)

    def is_sensible(link: Link) -> bool:
        """A block is unpacked only if it is there already."""
        if link.way is None or not is_roundabout(knowledge, link.way):
            return True
        return all(knowledge.count(name, seen.inventory) for name in link.way.ingredients)

    def with_missing_links(wanted: Wanted) -> list[Link]:
        if alone.costs.of(wanted) < HELD_SECONDS:
            return [link for link in links.to(wanted) if alone.costs.of_link(link) < math.inf]
        own = sorted(
            (link for link in links.to(wanted) if isinstance(wanted, Goal) or is_sensible(link)),
            key=lambda link: (alone.costs.of_link(link), link.seconds),
        )
        return own[:MOST_BLOCKED_LINKS] + links.missing_to(wanted)

    with suppress(NoWay, TooLong):
        return _chain_of(alone.steps_to(goal), links)
    with suppress(NoWay, TooLong):
        return _chain_of(Search(links, stock, with_missing_links).steps_to(goal), links)
    return Chain(fault=f"The search found no chain of skills to {goal} that is short enough to run.")


def program_of(steps: Sequence[ChainStep]) -> Program:
    """Returns the program that calls each step's skill, one to a line from the second line on."""
    lines = ["// A chain of skills. @once"]
    for step in steps:
        values = ("undefined" if value is None else json.dumps(value) for value in step.arguments)
        lines.append(f"await {step.skill}({', '.join(['bot', *values])});")
    return Program(code="\n".join(lines) + "\n")


def _chain_of(steps: list[Step], links: Links) -> Chain:
    gaps = [step for step in steps if step.link.effect is None]
    runnable = steps[: steps.index(gaps[0])] if gaps else steps
    return Chain(
        [_recorded(step) for step in runnable],
        [step.seconds for step in runnable],
        [step.call.goal for step in gaps],
        len(steps) - len(gaps),
        _fault(gaps, links) if gaps else None,
        any(_searches(step, links) for step in runnable),
    )


def _searches(step: Step, links: Links) -> bool:
    if not (step.link.way and step.link.way.source):
        return False
    sighting = nearest(links.knowledge, step.link.way.source, links.seen)
    return sighting is None or sighting[1].count < step.call.times


def _recorded(step: Step) -> ChainStep:
    assert step.link.effect
    skill = step.link.effect.skill
    handed = [Goal(kind="have", target=str(need.wanted), count=need.amount) for need in step.handed]
    arguments = skill.call(step.call.arguments).args
    took = skill.origin.game_seconds if skill.origin and is_far(step.call.goal) else 0
    timeout = min(max(trip_limit(USUAL_TIMEOUT, step.call.goal), TIME_FACTOR * took), LONGEST_TIMEOUT)
    return ChainStep(
        skill=skill.name,
        arguments=arguments,
        effect=step.call.goal,
        handed=handed,
        unfamiliar=step.link.unfamiliar,
        timeout=timeout if timeout > USUAL_TIMEOUT else None,
    )


def _fault(gaps: list[Step], links: Links) -> str:
    first = gaps[0]
    later = list(dict.fromkeys(f"{each.call.goal.kind}({each.call.goal.target})" for each in gaps))[1:]
    more = f" and {len(later) - MOST_NAMED} more" if len(later) > MOST_NAMED else ""
    rest = f" After it, these are missing too: {', '.join(later[:MOST_NAMED])}{more}." if later else ""
    blocked = ""
    for link in links.to(first.call.goal.target if first.call.goal.kind == "gained" else first.call.goal)[:1]:
        here = being_in(links.seen.dimension) if links.seen else None
        wanted = (need.wanted for need in hard_needs(link.usual_needs) if need.wanted != here)
        needs = ", ".join(dict.fromkeys(str(each).partition("|")[0] for each in wanted))
        if link.effect and needs:
            blocked = (
                f" {link.effect.skill.name} has that effect, but no chain meets its needs first: {needs}."
            )
    return f"The missing link is a skill for {first.call.goal}.{blocked}{rest}"
