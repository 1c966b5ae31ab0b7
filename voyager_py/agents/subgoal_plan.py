"""Works toward one goal in steps, and plans again from where the bot stands when a step fails."""

from collections.abc import Callable
from typing import ClassVar

from voyager_py.agents.agent import Situation
from voyager_py.agents.prompts.filters import clip
from voyager_py.agents.roles import Curriculum
from voyager_py.goals.objection import is_done, objection_to_repeat
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.types.progress import Progress
from voyager_py.types.role_state import RoleState
from voyager_py.types.task import Attempt, Task

MOST_PLANS = 4
"""A goal is given up after so many plans in a row that lead to nothing new."""
MOST_NOTED_CHARACTERS = 160


class PlanState(RoleState):
    key: ClassVar[str] = "plan"

    goal: Task | None = None
    steps: list[Task] = []
    """Those that are yet to be begun. The goal comes last."""
    current: Task | None = None
    made_after: int = 0
    """The iteration after which the plan was made."""
    has_done_a_step: bool = False
    fruitless_plans: int = 0

    def begin(self, goal: Task | None) -> None:
        self.goal, self.steps, self.current = goal, [], None
        self.has_done_a_step, self.fruitless_plans = False, 0


def skipped(step: Task, why: str) -> str:
    """Returns the note on a step of a plan that is not played."""
    return f'The step "{step.text}" was skipped. {why}'


class SubgoalPlan:
    """Gives the task of each attempt toward one goal.

    With no curriculum, the goal is tried whole until its attempts run out. If it `needs_no_steps` at the
    start, it is tried whole before the curriculum is asked for any.
    """

    def __init__(
        self,
        goal: Task,
        knowledge: Knowledge,
        curriculum: Curriculum | None = None,
        needs_no_steps: Callable[[Situation], bool] = lambda situation: False,
    ) -> None:
        self._needs_no_steps = needs_no_steps
        self._goal, self._knowledge, self._curriculum = goal, knowledge, curriculum
        self._state = PlanState()

    def next_task(self, situation: Situation, saved: PlanState | None = None) -> Task | None:
        """Returns the task of the next attempt, or None once the goal is reached or given up.

        With `saved`, the plan is kept there, and so goes on after a resume.
        """
        state = saved or self._state
        if state.goal != self._goal:
            state.begin(self._goal)
        task = self._next_task(state, situation)
        if task is None and saved:  # A resume grants new plans.
            saved.begin(None)
        state.current = task
        return self._goal if task == self._goal else task

    def _next_task(self, state: PlanState, situation: Situation) -> Task | None:
        progress = situation.progress
        last = progress.recent[-1] if progress.recent else None
        if state.current is None:
            if self._curriculum and self._needs_no_steps(situation):
                state.steps = [self._goal]
        elif situation.unfinished and not (state.current != self._goal and _lost_all(last, state)):
            return state.current
        elif last is None or not last.verdict.success:
            self._put_aside(state, last, progress)
        elif state.current == self._goal:
            return None
        else:
            state.has_done_a_step = True
        if not state.steps:
            if state.fruitless_plans >= (MOST_PLANS if self._curriculum else 1):
                return None
            steps = self._curriculum.decompose(self._goal, situation)[:-1] if self._curriculum else []
            state.steps, state.made_after, state.has_done_a_step = (
                [*steps, self._goal],
                progress.iteration,
                False,
            )
            state.fruitless_plans += 1
        while len(state.steps) > 1 and (why := self._why_needless(state.steps[0], situation)):
            progress.notes.append(skipped(state.steps.pop(0), why))
        return state.steps.pop(0)

    def _put_aside(self, state: PlanState, last: Attempt | None, progress: Progress) -> None:
        """Drops the rest of a plan whose step failed. One that led somewhere new, or to a death, is free."""
        assert state.current
        if later := [step.text for step in state.steps[:-1]]:
            steps = clip("; ".join(later), MOST_NOTED_CHARACTERS)
            progress.notes.append(f'The step "{state.current.text}" failed, so its plan was dropped: {steps}')
        state.steps = []
        firsts = (*progress.items.values(), *progress.advancements.values())
        has_led_on = any(iteration > state.made_after for iteration in firsts) or _lost_all(last, state)
        if state.has_done_a_step and has_led_on:
            state.fruitless_plans = 0

    def _why_needless(self, step: Task, situation: Situation) -> str | None:
        if is_done(step, situation.observation, self._knowledge):
            return f"The goal {step.goal} is already true."
        return objection_to_repeat(step.goal, situation.observation) if step.goal else None


def _lost_all(last: Attempt | None, state: PlanState) -> bool:
    """Whether an attempt under this plan ended in a death that took what the later steps rely on."""
    if last is None or last.outcome is None or last.iteration <= state.made_after:
        return False
    evidence = last.outcome.evidence
    return evidence.deaths > 0 and not evidence.after.inventory
