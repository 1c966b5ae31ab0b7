"""What must hold before a call of a skill: what it declares, completed from the game's rules."""

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.rules import SMELT_TICKS
from voyager_py.knowledge.ways import Way
from voyager_py.skills.chaining.arguments import fuel_parameter, seed_parameter
from voyager_py.skills.chaining.effects import WORD, Effect
from voyager_py.skills.chaining.game_ways import ANY_WAY, WAY_KINDS, members, ways_of
from voyager_py.skills.fit import bound
from voyager_py.skills.learning.inferred_needs import USED
from voyager_py.skills.learning.origin import STATIONS
from voyager_py.types.goal import Goal
from voyager_py.types.skill import Arguments

FUELS = ("#coals", "#planks")
TAKES_ITS_TARGET = (*USED, "gave")
MOST_ALTERNATIVES = 16

Wanted = str | Goal
"""Items to hold, as a name, a `#tag` or names joined by `|`. Or any other simple goal."""


class Need(NamedTuple):
    wanted: Wanted
    amount: int = 1
    kept: bool = False
    """It is not used up: a tool or a station."""
    parameter: str | None = None
    """The parameter that is to name the item."""


class Requirement(NamedTuple):
    alternatives: tuple[tuple[Need, ...], ...]
    """All the needs of any one will do."""
    optional: bool = False
    """The skill may see to it by itself, so a chain provides it only if it can."""


def game_needs(way: Way | None, goal: Goal, times: int, knowledge: Knowledge) -> list[Requirement]:
    """Returns what the game asks for doing a way `times` times, or else for meeting `goal`."""
    needs = [Need(goal.target, times)] if way is None and goal.kind in TAKES_ITS_TARGET else []
    if goal.kind == "fished":
        needs = [Need("fishing_rod", kept=True)]
    if goal.kind == "bartered":
        needs = [Need("gold_ingot", times)]
    if goal.kind == "bred" and (mob := knowledge.rules.mobs.get(goal.target)) and mob.food:
        needs = [Need("|".join(mob.food), 2 * times)]
    if way:
        needs = [Need(name, count) for name, count in way.ingredients_for(times).items()]
        needs += [Need("|".join(way.tools), kept=True)] if way.tools else []
    fuel = [_fuel(FUELS, times, knowledge)] if way and way.kind == "smelt" else []
    return [*(Requirement(((need,),)) for need in needs), *fuel]


def needs_of(
    effect: Effect, way: Way | None, goal: Goal, arguments: Arguments, times: int, knowledge: Knowledge
) -> list[Requirement]:
    """Returns what a call needs that does a way `times` times, and so meets `goal`."""
    by_game = game_needs(way, goal, times, knowledge)
    fuel = fuel_parameter(effect) if way and way.kind == "smelt" else None
    if way and way.kind == "smelt":
        by_game[-1] = _fuel(FUELS if fuel else _quoted_fuels(effect, way, knowledge), times, knowledge, fuel)
    if way is None and goal.kind in TAKES_ITS_TARGET and effect.target_parameters:
        by_game = [Requirement(((Need(goal.target, times, parameter=effect.target_parameters[0]),),))]
    if seed := seed_parameter(effect):
        by_game = [Requirement(((Need(str(arguments[seed]), times),),))]
    declared = list(_declared(effect, goal, arguments, fuel, knowledge))
    needs = []
    for rule in by_game:
        items = _items_in(rule, knowledge)
        covering = next((each for each in declared if items & _items_in(each, knowledge)), None)
        if covering:
            declared.remove(covering)
        if (
            way
            and _is_one_kind(effect, way, knowledge)
            and not items.isdisjoint(_ingredients(way, knowledge))
        ):
            needs.append(rule)  # The skill would get, or take, whichever kind is nearest.
        elif covering:
            needs.append(_merged(covering, rule, effect, knowledge))
        elif effect.target_parameters or not _may_get(rule, effect):
            needs.append(rule)
        elif _uses_what_is_held(items, effect, knowledge):
            needs.append(rule._replace(optional=True))
    return [*declared, *needs]


def _is_one_kind(effect: Effect, way: Way, knowledge: Knowledge) -> bool:
    """Whether a skill that makes any member of a tag, such as planks, is put to making a certain one."""
    tag = effect.pattern.target
    if effect.target_parameters or not tag.startswith("#") or way.item == tag:
        return False
    return any(each.item == tag for each in ways_of(knowledge, effect.kind, tag)[:1])


def _ingredients(way: Way, knowledge: Knowledge) -> frozenset[str]:
    return frozenset().union(*(members(knowledge, name) for name in way.ingredients))


def _declared(
    effect: Effect, goal: Goal, arguments: Arguments, fuel: str | None, knowledge: Knowledge
) -> Iterator[Requirement]:
    """Yields the declared needs, less those that belong to another target than this call's."""
    skill, parameters = effect.skill, effect.target_parameters
    is_retargeted = any(arguments.get(name) != effect.usual.get(name) for name in parameters)
    for text in skill.needs:
        words = set(WORD.findall(text))
        need = None if fuel in words else bound([text], arguments)
        if need is None:
            continue
        requirement = Requirement(_alternatives(need, effect, goal, knowledge), need.kind == "free_slots")
        if skill.seen and text not in skill.uses_up:
            kept = (tuple(each._replace(kept=True) for each in choice) for choice in requirement.alternatives)
            requirement = requirement._replace(alternatives=tuple(kept))
        if not (fuel or is_retargeted):
            yield requirement
            continue
        items = _items_in(requirement, knowledge)
        if fuel and items and all(_burns(item, knowledge) for item in items) and words.isdisjoint(parameters):
            continue
        is_fixed = not any(isinstance(arguments.get(word), str | list | dict) for word in words)
        if not (is_retargeted and is_fixed and items and _is_for_usual_target(items, effect, knowledge)):
            yield requirement


def _is_for_usual_target(items: frozenset[str], effect: Effect, knowledge: Knowledge) -> bool:
    if "@need" not in effect.skill.code:  # It was observed, with that target.
        return True
    ways = ways_of(knowledge, effect.kind, effect.usual_target)
    names = [effect.usual_target, *(name for way in ways for name in (*way.ingredients, *way.tools))]
    return any(items & members(knowledge, name) for name in names)


def _alternatives(
    need: Goal, effect: Effect, goal: Goal, knowledge: Knowledge
) -> tuple[tuple[Need, ...], ...]:
    if not need.parts:
        return ((_simple_need(need, effect, goal, knowledge),),)
    parts = [_alternatives(part, effect, goal, knowledge) for part in need.parts]
    if need.kind == "all":
        return tuple(sum(choice, ()) for choice in islice(product(*parts), MOST_ALTERNATIVES))
    choices = [choice for part in parts for choice in part]
    if all(len(choice) == 1 and choice[0].kept and choice[0].amount == 1 for choice in choices):
        return ((Need("|".join(str(choice[0].wanted) for choice in choices), kept=True),),)
    return tuple(choices[:MOST_ALTERNATIVES])


def _simple_need(need: Goal, effect: Effect, goal: Goal, knowledge: Knowledge) -> Need:
    if need.kind != "have":
        return Need(need, need.count)
    items, rules = members(knowledge, need.target), knowledge.rules.items
    is_spent = goal.kind in TAKES_ITS_TARGET and items & members(knowledge, goal.target)
    if is_spent or not all(item in STATIONS or (item in rules and rules[item].durability) for item in items):
        if "@need" in effect.skill.code or need.target in effect.quoted:
            return Need(need.target, need.count)
        # It was seen to use spruce logs, and its code asks for any.
        tags = (
            name for name in sorted(effect.quoted) if name[0] == "#" and items <= members(knowledge, name)
        )
        return Need(next(tags, need.target), need.count)
    if need.target in members(knowledge, "#pickaxes") and need.target not in effect.quoted:
        pickaxes = sorted(members(knowledge, "#pickaxes"))
        better = (name for name in pickaxes if rules[name].durability >= rules[need.target].durability)
        return Need("|".join(better), need.count, kept=True)
    return Need(need.target, need.count, kept=True)


def _merged(declared: Requirement, rule: Requirement, effect: Effect, knowledge: Knowledge) -> Requirement:
    """Corrects a declared need by the game's own need for the same thing."""
    if len(declared.alternatives) > 1 or len(declared.alternatives[0]) > 1:
        return declared
    own = declared.alternatives[0][0]
    items = _items_in(declared, knowledge)
    needs = (need for (need,) in rule.alternatives if items & members(knowledge, str(need.wanted)))
    game = next(needs)
    is_named = own.wanted in effect.quoted or len(rule.alternatives) > 1 or game.kept
    amount = own.amount if _may_get(rule, effect) else max(own.amount, game.amount)
    return Requirement(((Need(own.wanted if is_named else game.wanted, amount, game.kept, game.parameter),),))


def _may_get(rule: Requirement, effect: Effect) -> bool:
    """Whether the skill's code does more than its last step, and so may get what that step needs."""
    need = rule.alternatives[0][0]
    if need.kept and need.wanted not in STATIONS and not effect.skill.calls:
        return "craft" in effect.getters
    return bool(effect.skill.calls) or len(effect.getters) > (effect.kind in (*WAY_KINDS, *ANY_WAY))


def _uses_what_is_held(items: frozenset[str], effect: Effect, knowledge: Knowledge) -> bool:
    """False for a skill that was verified without the items, and does not look for them."""
    origin = effect.skill.origin
    if origin is None or not items.isdisjoint(origin.start.inventory):
        return True
    if any(each.name in items & STATIONS for each in origin.start.surroundings.blocks):
        return True
    is_quoted = any(items & members(knowledge, name) for name in effect.quoted)
    return is_quoted and "countItems" in effect.skill.code


def _quoted_fuels(effect: Effect, way: Way, knowledge: Knowledge) -> tuple[str, ...]:
    """Returns the fuels that a skill names, in its own order."""
    names = effect.quoted - {way.item, *way.ingredients, *STATIONS}
    quoted = sorted(names, key=lambda name: (effect.skill.code.find(name), name))
    fuels = (name for name in quoted if any(_burns(item, knowledge) for item in members(knowledge, name)))
    return tuple(fuels) or FUELS


def _fuel(
    fuels: tuple[str, ...], smelts: int, knowledge: Knowledge, parameter: str | None = None
) -> Requirement:
    def amount(fuel: str) -> int:
        return math.ceil(
            smelts * SMELT_TICKS / max(_burns(item, knowledge) for item in members(knowledge, fuel))
        )

    return Requirement(tuple((Need(fuel, amount(fuel), parameter=parameter),) for fuel in fuels))


def _burns(item: str, knowledge: Knowledge) -> int:
    rule = knowledge.rules.items.get(item)
    return rule.burn_ticks if rule and not rule.durability and item not in STATIONS else 0


def _items_in(requirement: Requirement, knowledge: Knowledge) -> frozenset[str]:
    names = (need.wanted for choice in requirement.alternatives for need in choice)
    return frozenset().union(*(members(knowledge, name) for name in names if isinstance(name, str)))
