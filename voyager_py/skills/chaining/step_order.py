"""Where in a chain a new step goes, and when it joins an earlier one."""

from dataclasses import replace

from voyager_py.skills.chaining.game_ways import members
from voyager_py.skills.chaining.link import Call, Link
from voyager_py.skills.chaining.places import is_place
from voyager_py.skills.chaining.search_state import SECONDS_EACH, Step
from voyager_py.types.goal import Goal

MOST_ORES_IN_A_TRIP = 12


def add_step(steps: list[Step], step: Step, *, is_far: bool) -> None:
    """Gathering that needs nothing comes first, while the bot is still on the surface.

    For a far goal only wood does, since the first day is better spent on arms.
    """
    link = step.link
    if (index := earlier_trip(steps, link, step.call, is_far=is_far)) is not None:
        call = link.call(steps[index].call.times + step.call.times)
        seconds = steps[index].seconds + SECONDS_EACH["mine"] * step.call.times
        steps[index] = replace(steps[index], call=call, seconds=seconds)
        return
    end = sum(each.leg <= step.leg for each in steps)
    if (
        link.effect
        and _gathers(link, with_tools=False)
        and (not is_far or link.product <= members(link.knowledge, "#logs"))
        and all(each.link.product for each in steps[:end])
    ):
        later = (at for at in range(end) if not _gathers(steps[at].link, with_tools=False))
        end = next(later, end) if step.leg == 0 else end
    steps.insert(end, step)


def earlier_trip(steps: list[Step], link: Link, call: Call, *, is_far: bool) -> int | None:
    """Returns the place of a step that can gather this call's share as well.

    For a far goal, no more is mined before a shield than the shield takes.
    """
    is_ore = link.way is not None and link.way.source.endswith("_ore")
    if not _gathers(link, with_tools=is_ore) or (link.effect and not link.counter):
        return None
    shields = (at for at, each in enumerate(steps) if is_far and is_ore and each.call.goal.target == "shield")
    first = next(shields, 0)
    for index, step in enumerate(steps[first:], first):
        if step.link is link and not (is_ore and step.call.times + call.times > MOST_ORES_IN_A_TRIP):
            return index
    return None


def _gathers(link: Link, *, with_tools: bool) -> bool:
    """Whether it gathers items and needs nothing but room, or but room and tools."""
    if not (link.way and link.way.source and link.product) or link.goal.kind == "have":
        return False
    needs = (need for each in link.usual_needs for choice in each.alternatives for need in choice)
    return all(
        need.wanted.kind == "free_slots" or is_place(need.wanted)
        if isinstance(need.wanted, Goal)
        else with_tools and need.kept
        for need in needs
    )
