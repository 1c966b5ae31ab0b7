"""What is worth a skill, and what is worth a slot."""

from collections import Counter
from functools import cache

from voyager_py.baseline.survey import Survey
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import Way, all_ways

MANY_WAYS = 15
KINDS_KEPT = 18


@cache
def _demand(knowledge: Knowledge) -> Counter[str]:
    """Ingredient or tool → how many ways call for it."""
    return Counter(name for way in all_ways(knowledge) for name in (*way.ingredients, *way.tools))


def is_worth_a_skill(knowledge: Knowledge, way: Way) -> bool:
    """Whether the planner will want it again: all gathering, the tools that wear out, and staples."""
    return not way.recipe or _demand(knowledge)[way.item] >= MANY_WAYS


def best_weapon(survey: Survey) -> str | None:
    swords = sorted(survey.knowledge.members("#swords").intersection(survey.observation.inventory))
    return max(swords, key=lambda sword: survey.knowledge.rules.items[sword].damage, default=None)


def is_good_food(knowledge: Knowledge, item: str) -> bool:
    return item in knowledge.foods and not knowledge.rules.items[item].harmful


def worth_keeping(survey: Survey, needed: list[str]) -> list[str]:
    """What a task needs, the tools and food, then the dearest ingredients of things not yet made."""
    knowledge, inventory = survey.knowledge, survey.observation.inventory
    vital = [
        name
        for name in (*needed, "#pickaxes", "#coals", "#logs", "#planks")
        if knowledge.count(name, inventory)
    ]
    vital += [
        item
        for item in inventory
        if item in ("crafting_table", "furnace", "stick", best_weapon(survey))
        or is_good_food(knowledge, item)
    ]
    unmade = [way for item, way in survey.routes.ways.items() if item not in survey.progress.items]
    wanted = Counter(item for way in unmade for name in way.ingredients for item in knowledge.members(name))
    covered = {item for name in vital for item in knowledge.members(name)}
    useful = sorted(
        (item for item in inventory if item not in covered and (wanted[item] or item in knowledge.smelts_to)),
        key=lambda item: (
            -min(survey.routes.costs[item], 100) * min(inventory[item], 8) * min(wanted[item], 3),
            item,
        ),
    )
    room = max(0, KINDS_KEPT - len(covered.intersection(inventory)))
    return list(dict.fromkeys([*vital, *useful[:room]]))
