"""Chooses tasks from the recipe graph: what keeps the bot going, then better tools, then anything new."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from voyager_py.agents.agent import Situation
from voyager_py.agents.planner.estimator import CostEstimator, Estimators
from voyager_py.agents.planner.goal_plan import GoalPlan
from voyager_py.agents.planner.plan import Plan, Step, TooSlow, Unreachable
from voyager_py.agents.planner.priorities import FEWEST_FREE_SLOTS, is_good_food, is_worth_a_skill
from voyager_py.agents.planner.repair import bearing
from voyager_py.agents.planner.wording import deed_of, skill_name, task_for
from voyager_py.errors import RunStopped
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import Way
from voyager_py.types.goal import Goal
from voyager_py.types.task import Task

SLOTS_TO_FREE = 12
HUNGRY_AT_FOOD = 12
HURT_AT_HEALTH = 12
HEALS_FROM_FOOD = 18
MOST_FAILURES_IN_A_ROW = 8
"""After this many, it stops working toward a better tool and tries something else."""
FOOD_POINTS_TO_CARRY = 24
SPARES = {"#logs": 4, "cobblestone": 4}
"""Gathered beyond the plan, to replace a tool far from where they are found, and to build with."""
FAIR_SPARES = SPARES | {"#logs": 8}
"""A search for ore wears out pickaxe after pickaxe."""
EXPLORE_BLOCKS = 96
BIGGEST_BATCH = 24
MOST_PLANS_PER_TRIP = 12
MOST_PLANS_COMPARED = 100
GOOD_DAMAGE = 5
EXTRA_TASK_SECONDS = 30
"""The game seconds that saving an iteration is worth."""

# The most game seconds that a plan of each kind may be expected to take.
MEAL_SECONDS = 200
NEW_ITEM_SECONDS = 500
BATCH_SECONDS = 120
QUICK_SECONDS = 25
"""A slower plan from stock, such as one that waits at a furnace, is compared with those that gather."""


class PlannerCurriculum:
    def __init__(self, knowledge: Knowledge, seed: int, estimators: Estimators | None = None) -> None:
        self._estimators = estimators or Estimators(knowledge)
        self._seed = seed

    def propose(self, situation: Situation) -> Task:
        estimator = self._estimators.of(situation)
        concerns = (
            _room_task,
            _food_task,
            _weapon_task,
            _better_tool_task,
            _armour_task,
            lambda estimator: _new_from_stock(estimator, QUICK_SECONDS),
            _new_by_gathering,
            _new_from_stock,
        )
        tasks = (concern(estimator) for concern in concerns)
        return next(filter(None, tasks), None) or self._exploration(estimator)

    def decompose(self, task: Task, situation: Situation) -> list[Task]:
        if task.goal is None:
            raise RunStopped("no_task", f"The planner finds no goal that code can check in {task.text!r}")
        if (goal := situation.left_of(task).goal) is None:
            return [task]
        estimator = self._estimators.of(situation)
        try:
            goal_plan = GoalPlan.for_goal(goal, estimator)
        except Unreachable as lacking:
            raise RunStopped("no_task", f"The planner knows no way to get {lacking}") from None
        steps = goal_plan.plan.steps if goal_plan.closing else goal_plan.plan.steps[:-1]
        return [*(task_for(step) for step in _steps_worth_a_task(steps, estimator)), task]

    def _exploration(self, estimator: CostEstimator) -> Task:
        angle = math.radians(bearing(self._seed, estimator.progress))
        x, _, z = estimator.observation.position
        x, z = round(x + EXPLORE_BLOCKS * math.cos(angle)), round(z + EXPLORE_BLOCKS * math.sin(angle))
        return Task(text=f"Explore to x={x}, z={z}", goal=Goal(kind="reached", position=(x, None, z)))


def _plan(
    estimator: CostEstimator, item: str, count: int = 1, *, may_gather: bool = True, within: float = math.inf
) -> Plan | None:
    plan = Plan(estimator, may_gather=may_gather, limit=within)
    try:
        plan.make(item, count)
    except (Unreachable, TooSlow):
        return None
    return plan


def _is_new(estimator: CostEstimator, wanted: str) -> bool:
    members = estimator.knowledge.members(wanted)
    return members.isdisjoint(estimator.progress.items) and members.isdisjoint(
        estimator.observation.inventory
    )


def _steps_worth_a_task(steps: list[Step], estimator: CostEstimator) -> list[Step]:
    """Returns the steps that get tasks of their own: each gathering (in one go), tool, and skill to learn."""
    found: dict[str, Step] = {}
    for step in steps:
        way, earlier = step.way, found.get(skill_name(step.way))
        if not way.recipe:
            found[skill_name(way)] = replace(step, count=step.count + (earlier.count if earlier else 0))
        elif not earlier and is_worth_a_skill(estimator.knowledge, way):
            is_tool = way.item in estimator.knowledge.members("#tools")
            if is_tool or _is_new(estimator, way.item):
                found[skill_name(way)] = step
    spares = FAIR_SPARES if estimator.fair else SPARES
    return [replace(step, count=step.count + spares.get(step.way.item, 0)) for step in found.values()]


def _next_task(plan: Plan, estimator: CostEstimator, batches: Counter[str] | None = None) -> Task:
    """Returns the task for the plan's first step that is worth one.

    `batches` says how much of each item other plans want, so that one trip serves them too.
    """
    step = next(iter(_steps_worth_a_task(plan.steps, estimator)), plan.steps[-1])
    if batches and not step.way.recipe:
        batch = min(batches[step.way.item], _biggest_batch(step.way, estimator))
        step = replace(step, count=max(step.count, batch))
    position = [each.way for each in plan.steps].index(step.way)
    return task_for(step, plan.steps[:position])


def _biggest_batch(way: Way, estimator: CostEstimator) -> int:
    goes = min(BATCH_SECONDS / estimator.seconds_each(way), estimator.supply(way.source))
    return min(int(goes * way.amount), BIGGEST_BATCH)


def _promising(estimator: CostEstimator, plans: Iterable[Plan | None]) -> Iterator[Plan]:
    for plan in filter(None, plans):
        subjects = (deed_of(step.way)[2].lstrip("#") for step in plan.steps)
        if estimator.given_up.isdisjoint(subjects):
            yield plan


def _room_task(estimator: CostEstimator) -> Task | None:
    if estimator.observation.free_slots >= FEWEST_FREE_SLOTS:
        return None
    return Task(
        text=f"Free {SLOTS_TO_FREE} inventory slots", goal=Goal(kind="free_slots", count=SLOTS_TO_FREE)
    )


def _food_task(estimator: CostEstimator) -> Task | None:
    knowledge, seen = estimator.knowledge, estimator.observation
    cannot_heal = seen.health <= HURT_AT_HEALTH and seen.food < HEALS_FROM_FOOD
    if seen.food > HUNGRY_AT_FOOD and not cannot_heal:
        return None
    foods = {item: knowledge.rules.items[item].food_points for item in estimator.routes.costs}
    foods = {item: points for item, points in foods.items() if is_good_food(knowledge, item)}
    if held := [item for item in foods if item in seen.inventory]:
        meal = max(held, key=foods.__getitem__)
        return Task(text=f"Eat 1 {meal}", goal=Goal(kind="ate", target=meal))
    plans = (
        _plan(estimator, item, math.ceil(FOOD_POINTS_TO_CARRY / points), within=MEAL_SECONDS)
        for item, points in foods.items()
    )
    plan = min(_promising(estimator, plans), key=lambda each: each.seconds, default=None)
    return _next_task(plan, estimator) if plan else None


def _weapon_task(estimator: CostEstimator) -> Task | None:
    """Proposes the cheapest sword that beats wood, if the bot has none and holds the ingredients."""
    items = estimator.knowledge.rules.items
    swords = [
        name
        for name in estimator.routes.ways
        if name.endswith("_sword") and items[name].damage >= GOOD_DAMAGE
    ]
    if not estimator.observation.inventory.keys().isdisjoint(swords):
        return None
    plan = next(
        _promising(estimator, (_plan(estimator, sword, may_gather=False) for sword in swords[:1])), None
    )
    return task_for(plan.steps[-1], plan.steps[:-1]) if plan else None


def _better_tool_task(estimator: CostEstimator) -> Task | None:
    """Works toward the tool that harvests the most kinds of block, until it has been held once."""
    if estimator.progress.iteration - estimator.progress.last_advance >= MOST_FAILURES_IN_A_ROW:
        return None
    harvests = _harvests(estimator.knowledge)
    tool = max((tool for tool in harvests if tool in estimator.routes.ways), key=harvests.__getitem__)
    plan = _plan(estimator, tool) if _is_new(estimator, tool) else None
    return _next_task(plan, estimator) if plan else None


@cache
def _harvests(knowledge: Knowledge) -> Counter[str]:
    """Counts the kinds of natural block that each tool harvests."""
    return Counter(tool for block in knowledge.rules.blocks.values() if block.habitat for tool in block.tools)


def _armour_task(estimator: CostEstimator) -> Task | None:
    items, worn = estimator.knowledge.rules.items, estimator.observation.equipment
    to_beat: dict[str | None, int] = {place: items[item].armour_points for place, item in worn.items()}
    pieces = [
        item
        for item in estimator.routes.costs
        if item in estimator.makeable and items[item].armour_points > to_beat.get(items[item].armour_slot, 0)
    ]
    for piece in sorted(pieces, key=lambda item: -items[item].armour_points):
        task = Task(text=f"Equip {piece}", goal=Goal(kind="equipped", target=piece))
        is_at_hand = piece in estimator.observation.inventory or _plan(estimator, piece, may_gather=False)
        if is_at_hand and task.text not in estimator.progress.failed:
            return task
    return None


def _new_items(estimator: CostEstimator) -> list[str]:
    """Returns the obtainable items that the bot has never held, cheapest first."""
    known = estimator.progress.items.keys() | estimator.observation.inventory.keys()
    return [item for item in estimator.routes.ways if item not in known]


def _new_from_stock(estimator: CostEstimator, within: float = math.inf) -> Task | None:
    items = (item for item in _new_items(estimator) if item in estimator.makeable)
    plans = (_plan(estimator, item, may_gather=False, within=within) for item in items)
    plan = next(_promising(estimator, plans), None)
    return _next_task(plan, estimator) if plan else None


def _new_by_gathering(estimator: CostEstimator) -> Task | None:
    """Proposes the gathering that costs least for each new item that it leads to."""
    near = estimator.within_reach(NEW_ITEM_SECONDS)
    candidates = (
        _plan(estimator, item, within=NEW_ITEM_SECONDS) for item in _new_items(estimator) if item in near
    )
    plans = list(islice(_promising(estimator, candidates), MOST_PLANS_COMPARED))
    batches: Counter[str] = Counter()
    served: Counter[str] = Counter()
    for step in (step for plan in plans for step in plan.steps if not step.way.recipe):
        batches[step.way.item] += step.count
        served[step.way.item] += 1

    def price(plan: Plan) -> float:
        """A trip is shared by the plans that one batch serves. Digging and smelting are not."""
        seconds = plan.seconds
        gathered: Counter[str] = Counter()
        ways = {step.way.item: step.way for step in plan.steps if not step.way.recipe}
        for step in plan.steps:
            gathered[step.way.item] += step.count
        for item, way in ways.items():
            # What is out of sight has no known supply.
            batch = _biggest_batch(way, estimator) or BIGGEST_BATCH
            shares = max(1, min(served[item], batch / gathered[item], MOST_PLANS_PER_TRIP))
            trip = estimator.trip(way.source).seconds
            seconds += (trip + EXTRA_TASK_SECONDS) / shares - trip
        return seconds

    plan = min(plans, key=price, default=None)
    return _next_task(plan, estimator, batches) if plan else None
