"""Whether a skill suits a goal, and with which arguments."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from voyager_py.goals.check import check_goal
from voyager_py.goals.objection import holds_as_much
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.types.goal import Goal, GoalError
from voyager_py.types.observation import Counts
from voyager_py.types.outcome import Evidence
from voyager_py.types.skill import Arguments, Skill

Pairs = tuple[tuple[str, str | float | None], ...]


def bound(texts: Iterable[str], arguments: Arguments) -> Goal | None:
    """Parses needs or effects into one goal. None if there are none, or one cannot take these arguments."""
    is_plain = not any(isinstance(value, list | dict | bool) for value in arguments.values())
    return _bound(tuple(texts), cast(Pairs, tuple(arguments.items())) if is_plain else json.dumps(arguments))


@lru_cache(maxsize=16384)  # Every skill is weighed again for every task.
def _bound(texts: tuple[str, ...], arguments: Pairs | str) -> Goal | None:
    bindings = json.loads(arguments) if isinstance(arguments, str) else dict(arguments)
    try:
        parts = tuple(Goal.parse(text, bindings) for text in texts)
    except GoalError:
        return None
    return Goal(kind="all", parts=parts) if len(parts) > 1 else next(iter(parts), None)


def effect_parameters(skill: Skill, of_type: type) -> list[str]:
    """The parameters that the effects depend on: counts (`int`) or targets (`str`)."""
    return _parameters_among(skill.usual_arguments, skill.effects, of_type)


def _parameters_among(arguments: Arguments, effects: Iterable[str], of_type: type) -> list[str]:
    words = _words_in(" ".join(effects))
    return [name for name, value in arguments.items() if name in words and type(value) is of_type]


@lru_cache(maxsize=4096)
def _words_in(effects: str) -> frozenset[str]:
    return frozenset(re.findall(r"(?<![#\w])\w+\b(?!\()", effects))


def takes_names(skill: Skill) -> bool:
    """Whether its arguments say what it works on, so that its needs vary with them."""
    values = (skill.usual_arguments.get(each.name) for each in skill.parameters)
    return not all(isinstance(value, int | float) for value in values)


def targets_of(goal: Goal | None, knowledge: Knowledge) -> set[str]:
    """Every item, block and mob that the goal speaks of."""
    return {name for leaf in (goal.leaves() if goal else ()) for name in knowledge.members(leaf.target)}


def held_already(effect: Goal, evidence: Evidence, knowledge: Knowledge) -> bool:
    """Whether the effect would hold had the program done nothing. It is then not the program's effect."""
    idle = Evidence(before=evidence.before, after=evidence.before)
    return bool(check_goal(effect, idle, knowledge).met)


def arguments_for(skill: Skill, goal: Goal, inventory: Counts, knowledge: Knowledge) -> Arguments | None:
    """The least arguments with which the skill's effect meets `goal`, or None if there are none."""
    given = skill.usual_arguments
    usual = targets_of(bound(skill.effects, given), knowledge)
    is_for_others = usual and usual.isdisjoint(targets_of(goal, knowledge))
    if is_for_others and not _parameters_among(given, skill.effects, str):
        return None
    counts = effect_parameters(skill, int)
    amounts = range(1, max(leaf.count for leaf in goal.leaves()) + sum(inventory.values()) + 1)

    def meets(arguments: Arguments) -> bool:
        effect = bound(skill.effects, arguments)
        return effect is not None and implies(effect, goal, inventory, knowledge)

    def least(arguments: Arguments, name: str) -> int:
        return amounts[bisect_left(amounts, True, key=lambda amount: meets(arguments | {name: amount}))]

    for targets in _target_choices(skill, goal):
        arguments = given | targets | dict.fromkeys(counts, amounts[-1])
        if meets(arguments):
            for name in counts:
                arguments[name] = least(arguments, name)
            return arguments
    return None


def implies(effect: Goal, goal: Goal, inventory: Counts, knowledge: Knowledge) -> bool:
    """Whether reaching `effect` from `inventory` is sure to reach `goal`."""
    if goal.parts:
        join = all if goal.kind == "all" else any
        return join(implies(effect, part, inventory, knowledge) for part in goal.parts)
    if effect.parts:
        join = any if effect.kind == "all" else all
        return join(implies(part, goal, inventory, knowledge) for part in effect.parts)
    narrower = not goal.target or knowledge.members(effect.target) <= knowledge.members(goal.target)
    narrower &= holds_as_much(effect, goal, knowledge)
    if not narrower or (effect.player, effect.position) != (goal.player, goal.position):
        return False
    if effect.kind == goal.kind:
        return effect.count >= goal.count
    if goal.kind not in ("have", "gained") or effect.kind not in ("have", "gained", "crafted"):
        return False
    gain = effect.count - (knowledge.count(effect.target, inventory) if effect.kind == "have" else 0)
    return gain >= goal.count - (knowledge.count(goal.target, inventory) if goal.kind == "have" else 0)


def _target_choices(skill: Skill, goal: Goal) -> Iterable[Arguments]:
    yield {}
    for name in effect_parameters(skill, str):
        for leaf in goal.leaves():
            if leaf.target and not leaf.target.startswith("#"):
                yield {name: leaf.target}
