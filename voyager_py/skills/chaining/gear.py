"""The gear with which a skill was verified far from home. A chain sets out with the like, where it can."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.learning.journeys import SPOIL, is_journey
from voyager_py.types.observation import Counts
from voyager_py.types.skill import Skill

ARMS = ("shield", "sword", "chestplate", "leggings", "helmet", "boots")
MOST_SPARES = 2
MOST_FOOD = 32
FIRST_FOOD, LEAST_FOOD = 8, 3
MOST_BLOCKS = 64
SUPPLIES = {"arrow": 64, "ender_eye": 16, "water_bucket": 1}
"""Each with the most that is worth taking."""


class Gear(NamedTuple):
    item: str
    """Or several, joined by `|`."""
    amount: int
    alike: frozenset[str]
    """Those that serve as well."""
    least: int
    """With so many, no more are got. Else each meal would be followed by a hunt."""


def gear_of(skill: Skill, knowledge: Knowledge) -> list[Gear]:
    origin = skill.origin
    if origin is None or not (
        is_journey(skill) or f"reached({origin.start.surroundings.dimension})" in skill.needs
    ):
        return []
    held = {item: count for item, count in origin.start.inventory.items() if item in knowledge.items}
    return [*_equipment(held, knowledge), *_supplies(held, knowledge)]


def first_arms(skill: Skill, knowledge: Knowledge) -> list[Gear]:
    """Returns what to get first of a skill's gear: a stone sword, some food, and its arms in iron at best."""

    def plain(item: str) -> Gear:
        sort = item.rpartition("_")[2]
        return _gear(item, 1, [each for each in knowledge.rules.items if each.endswith(sort)], knowledge)

    gear = gear_of(skill, knowledge)
    arms = [re.sub("diamond|netherite", "iron", each.item) for each in gear if each.item.endswith(ARMS)]
    food = [
        each._replace(amount=FIRST_FOOD, least=LEAST_FOOD) for each in gear if each.alike <= knowledge.foods
    ]
    return [*(plain("stone_sword") for item in arms if item.endswith("sword")), *food, *map(plain, arms)]


def _gear(item: str, amount: int, every: Iterable[str], knowledge: Knowledge) -> Gear:
    alike = (each for each in every if _worth(each, knowledge) >= _worth(item, knowledge))
    return Gear(item, amount, frozenset(alike), 1)


def _worth(item: str, knowledge: Knowledge) -> tuple[int, int]:
    rule = knowledge.rules.items[item]
    return rule.armour_points, rule.durability


def _equipment(held: Counts, knowledge: Knowledge) -> Iterator[Gear]:
    """Yields the best pickaxe, sword, shield, bow and piece of armour of each sort."""
    rules = knowledge.rules.items
    for sort in ("pickaxe", *ARMS, "bow"):
        every = [item for item in rules if item.rpartition("_")[2] == sort and rules[item].durability]
        if best := max(held.keys() & every, key=lambda item: (_worth(item, knowledge), item), default=None):
            yield _gear(best, min(held[best], MOST_SPARES) if sort == "pickaxe" else 1, every, knowledge)


def _supplies(held: Counts, knowledge: Knowledge) -> Iterator[Gear]:
    rules = knowledge.rules.items
    foods = frozenset(item for item in knowledge.foods if not rules[item].harmful)
    if food := max(
        sorted(foods & held.keys()), key=lambda item: held[item] * rules[item].food_points, default=None
    ):
        amount = min(held[food], MOST_FOOD)
        alike = frozenset(item for item in foods if 2 * rules[item].food_points >= rules[food].food_points)
        meats = sorted({food, *(item for item in alike if item.startswith("cooked_"))})
        yield Gear("|".join(meats), amount, alike, (amount + 1) // 2)
    if blocks := min(sum(held.get(item, 0) for item in SPOIL), MOST_BLOCKS):
        yield Gear("cobblestone", blocks, SPOIL, (blocks + 1) // 2)
    for item, most in SUPPLIES.items():
        if amount := min(held.get(item, 0), most):
            yield Gear(item, amount, frozenset({item}), (amount + 1) // 2 if item == "arrow" else amount)
