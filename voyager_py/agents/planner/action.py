"""Writes programs from plans: a skill for a step that will be wanted again, or else a one-off script."""

import json
from collections.abc import Sequence

from pydantic import JsonValue

from voyager_py.agents.agent import Situation
from voyager_py.agents.planner.estimator import SIGHT_BLOCKS, Estimators
from voyager_py.agents.planner.functions import ONLY_ROOM, general_function, write_function
from voyager_py.agents.planner.goal_plan import GoalPlan
from voyager_py.agents.planner.plan import Step, Unreachable
from voyager_py.agents.planner.priorities import (
    FEWEST_FREE_SLOTS,
    is_worth_a_skill,
    slots_taken,
    worth_keeping,
)
from voyager_py.agents.planner.repair import bearing, repair_after
from voyager_py.agents.planner.wording import effect_of, skill_name
from voyager_py.agents.roles import UnreadableReply
from voyager_py.bridge.analysis import analyse
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.types.goal import Goal
from voyager_py.types.program import Program
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task

MAKE_ROOM_BELOW_SLOTS = 8
WANTED_FREE_SLOTS = 14
INVENTORY_SLOTS = 36
NOTHING_LEFT = "/** Earlier attempts did all the work. @once */\nawait bot.waitForTicks(1);\n"


class PlannerAction:
    def __init__(self, knowledge: Knowledge, seed: int, estimators: Estimators | None = None) -> None:
        self._estimators = estimators or Estimators(knowledge)
        self._seed = seed

    def write(
        self, task: Task, situation: Situation, skills: Sequence[Skill], last: Attempt | None
    ) -> Program:
        if task.goal is None:
            raise UnreadableReply("The planner can only write a program for a goal that code can check.")
        if (goal := situation.left_of(task).goal) is None:
            return Program(code=NOTHING_LEFT)
        try:
            goal_plan = GoalPlan.for_goal(goal, self._estimators.of(situation))
        except Unreachable as lacking:
            raise UnreadableReply(f"The planner knows no way to get {lacking}.") from None
        usable = [skill for skill in skills if skill.name != task.repairs]
        heading = bearing(self._seed, situation.progress)
        return _ProgramWriter(goal_plan, usable, last, heading, situation.library).program(task)

    def describe(self, program: Program) -> str | None:
        return None


class _ProgramWriter:
    def __init__(
        self,
        goal_plan: GoalPlan,
        skills: Sequence[Skill],
        last: Attempt | None,
        heading: int,
        library: Sequence[Skill] | None,
    ) -> None:
        self._library = library
        self._goal_plan, self._estimator, self._steps = goal_plan, goal_plan.estimator, goal_plan.plan.steps
        self._heading = heading
        self._repair = repair_after(last, heading)
        self._skills = {
            skill.effects[0]: skill
            for skill in skills
            if len(skill.effects) == 1
            and [each.name for each in skill.parameters[:1]] == ["count"]
            and skill.name not in self._repair.avoided_skills
        }
        self._declarations: dict[str, str] = {}

    def program(self, task: Task) -> Program:
        if self._estimator.observation.free_slots >= FEWEST_FREE_SLOTS and (skill := self._as_skill()):
            return skill
        lines = [*self._make_room(task), *self._repair.opening]
        for step in self._steps:
            lines += [*self._approach(step), self._statement(step)]
        # The text may be a user's, and must not end the comment.
        title = " ".join(task.text.replace("*/", "* /").split()).rstrip(".")
        body = "\n".join([f"/** {title}. @once */", *lines, *self._goal_plan.closing])
        return Program(code="\n\n".join([body, *self._declarations.values()]) + "\n")

    def _as_skill(self) -> Program | None:
        """Writes the whole plan as one function, if that would be general and is not known already."""
        if not self._steps or self._goal_plan.closing or self._goal_plan.free_slots or self._repair.opening:
            return None
        *before, step = self._steps
        suppliers = self._suppliers()
        is_new = effect_of(step.way) not in self._skills and is_worth_a_skill(
            self._estimator.knowledge, step.way
        )
        is_supplied = all(step.way.recipe and each.way.item in suppliers for each in before)
        if not (is_new and is_supplied) or self._approach(step):
            return None
        code = write_function(step, self._estimator, suppliers)
        return Program(code=code + "\n", entry=skill_name(step.way), args=self._arguments(step))

    def _suppliers(self) -> dict[str, str]:
        """Maps each item to a skill that gets it from an empty inventory."""
        free = {
            effect: skill.name for effect, skill in self._skills.items() if set(skill.needs) <= {ONLY_ROOM}
        }
        return {
            Goal.parse(effect, {"count": 1}).target: name
            for effect, name in free.items()
            if ", count)" in effect
        }

    def _arguments(self, step: Step) -> list[JsonValue]:
        return [step.count] if step.way.recipe else [step.count + self._repair.extra, self._heading]

    def _statement(self, step: Step) -> str:
        way, skill = step.way, self._skills.get(effect_of(step.way))
        if skill:
            return _call(skill.name, *self._arguments(step)[: len(skill.parameters)])
        if way.kind == "craft" and self._library is None:
            return _call("craftItem", way.item, step.times)
        if way.kind == "craft":
            return _call(self._general("craft"), way.item, round(step.times * way.amount))
        if way.kind == "smelt":
            function = "smeltItem" if self._library is None else self._general("smelt")
            return _call(function, next(iter(way.ingredients)), step.fuel, step.times)
        self._declarations.setdefault(skill_name(way), write_function(step, self._estimator, {}))
        return _call(skill_name(way), *self._arguments(step))

    def _general(self, kind: str) -> str:
        """Names the function that crafts or smelts anything, and declares it unless it is stored."""
        code = general_function(kind)
        name = analyse(code).functions[0].name
        if not any(skill.code.strip() == code for skill in self._library or ()):
            self._declarations[name] = code
        return name

    def _approach(self, step: Step) -> list[str]:
        place = self._estimator.trip(step.way.source).remembered if step.way.source else None
        if place is None:
            return []
        climb = [_call("returnToSurface")] * self._estimator.observation.underground
        return [
            *climb,
            f"await goTo(bot, {{ x: {round(place[0])}, z: {round(place[2])} }}, {SIGHT_BLOCKS // 2});",
        ]

    def _make_room(self, task: Task) -> list[str]:
        if self._estimator.observation.free_slots >= MAKE_ROOM_BELOW_SLOTS and not self._goal_plan.free_slots:
            return []
        needed = [
            name
            for step in self._steps
            for name in (*step.way.ingredients, *step.way.tools, step.way.item, step.fuel)
        ]
        needed += [leaf.target for leaf in task.goal.leaves()] if task.goal else []
        needed += [item for each in self._estimator.observation.blueprints.values() for item in each.needs]
        kept = worth_keeping(self._estimator, needed)
        slots = self._goal_plan.free_slots or min(
            WANTED_FREE_SLOTS, INVENTORY_SLOTS - slots_taken(self._estimator, kept)
        )
        return [
            _call(
                "freeInventory",
                slots,
                kept if slots + slots_taken(self._estimator, kept) <= INVENTORY_SLOTS else [],
            )
        ]


def _call(function: str, *arguments: object) -> str:
    return f"await {function}({', '.join(['bot', *map(json.dumps, arguments)])});"
