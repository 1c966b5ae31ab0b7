"""The agent that acts only through chains of its library's skills."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voyager_py.agents.agent import Situation
from voyager_py.agents.chaining_agent import MOST_UNCOUNTED, ChainingAgent
from voyager_py.agents.missing_link import tried_in_vain
from voyager_py.agents.roles import UnreadableReply
from voyager_py.agents.subgoal_plan import SubgoalPlan
from voyager_py.goals.journey import is_far
from voyager_py.skills.chaining.chain import Chain
from voyager_py.types.goal import Goal
from voyager_py.types.program import Program
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task

NO_GOAL = "The library alone needs a goal that code can check. Word the task like 'Mine 3 logs'."
RECOVERY = Task(text="Fetch what was lost at the last death", goal=Goal(kind="recovered"))
FEW_SLOTS = 3
ROOM = Task(text="Make room", goal=Goal(kind="free_slots", count=8))


class LibraryAgent(ChainingAgent):
    can_ask = False

    def plan(self, goal: Task, *, decompose: bool) -> SubgoalPlan:
        return SubgoalPlan(goal, self._knowledge)

    def chain_for(self, task: Task, situation: Situation, earlier: Sequence[Attempt] = ()) -> Chain | None:
        """If it has the skills, it first goes back once for what it lost, and makes room on a long road."""
        for detour in _detours(task, situation):
            chain = super().chain_for(detour, situation, earlier)
            if chain and chain.steps and not chain.fault:
                return replace(chain, is_a_detour=True)
        return super().chain_for(task, situation, earlier)

    def has_time_for(self, chain: Chain, situation: Situation, earlier: Sequence[Attempt]) -> bool:
        return True

    def runs(self, chain: Chain, earlier: Sequence[Attempt]) -> bool:
        is_repeat = not chain.steps and any(each.chain == [] for each in earlier)
        # Toward a far goal it goes as far as it can, which is the measure of the library.
        goes_part_way = bool(chain.steps) and any(map(is_far, chain.missing))
        return (chain.fault is None and not is_repeat) or goes_part_way

    def act_without_chain(
        self, attempt: Attempt, situation: Situation, chain: Chain | None, earlier: Sequence[Attempt]
    ) -> Attempt:
        if chain:
            fault = chain.fault or earlier[-1].reason
        elif attempt.task.goal is None:
            fault = NO_GOAL
        else:
            fault = f"{MOST_UNCOUNTED} chains did not reach the goal."
        is_empty = not any(skill.offered for skill in self._library.current())
        hint = "The library is empty: name one with --skills." if is_empty else tried_in_vain(earlier)
        return attempt.refused("library", f"{fault} {hint}".strip())


def _detours(task: Task, situation: Situation) -> Iterator[Task]:
    recent = situation.progress.recent
    if situation.places.death and not _has_gone_back(recent):
        yield RECOVERY
    has_just_tried = any(
        step.effect.kind == "free_slots" for each in recent[-2:] for step in each.chain or ()
    )
    if (
        task.goal
        and is_far(task.goal)
        and situation.observation.free_slots < FEW_SLOTS
        and not has_just_tried
    ):
        yield ROOM


def _has_gone_back(recent: Sequence[Attempt]) -> bool:
    """Whether a chain has tried to fetch the bot's things since it last died with any."""
    for attempt in reversed(recent):
        if any(step.effect.kind == "recovered" and step.result != "not run" for step in attempt.chain or ()):
            return True
        if attempt.outcome and attempt.outcome.evidence.death and attempt.outcome.evidence.death.items:
            return False
    return True


class NoAction:
    """The action role of an agent that writes no programs."""

    def write(
        self, task: Task, situation: Situation, skills: Sequence[Skill], last: Attempt | None
    ) -> Program:
        raise UnreadableReply("The library alone writes no programs.")

    def describe(self, program: Program) -> str | None:
        return None
