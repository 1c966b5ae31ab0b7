"""An agent made of a curriculum, an action role and a critic, with a skill library."""

from dataclasses import replace

from voyager_py.agents.agent import AgentContext, Situation
from voyager_py.agents.earlier_functions import with_earlier_functions
from voyager_py.agents.feedback import visible_feedback
from voyager_py.agents.gates import Gates
from voyager_py.agents.looking import ONLY_LOOKED, only_looked
from voyager_py.agents.own_roles import own_retriever, with_own_roles
from voyager_py.agents.retrieval import retrieval_query
from voyager_py.agents.roles import Roles, UnreadableReply
from voyager_py.agents.subgoal_plan import PlanState, SubgoalPlan
from voyager_py.goals.cause import cause_of
from voyager_py.goals.check import check_goal
from voyager_py.goals.objection import already_true, is_done
from voyager_py.goals.wording import task_from_text
from voyager_py.skills.parts.retries import with_earlier_work
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Program
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task, Verdict


class RoleAgent:
    """Proposes a task, writes a program for it, judges the result, and keeps what worked."""

    def __init__(self, context: AgentContext, roles: Roles) -> None:
        own = context.config.plugins
        self.context, self.roles = context, with_own_roles(roles, own, context.knowledge)
        self._search = (
            own_retriever(own.retriever, context.library) if own.retriever else context.library.retrieve
        )
        self._config, self._library, self._knowledge = context.config, context.library, context.knowledge
        self._gates = Gates(context.api, context.knowledge, context.config.banned(context.api))
        self._plan: SubgoalPlan | None = None

    def choose(self, situation: Situation) -> Task | None:
        if self.context.task is None:
            return self.propose(situation)
        self._plan = self._plan or self.plan(self.context.task, decompose=self._config.decompose)
        return self._plan.next_task(situation, situation.progress.state(PlanState))

    def propose(self, situation: Situation) -> Task:
        """Returns an unfinished task, an owner's order, a repair, or else the curriculum's choice."""
        if situation.unfinished:
            return situation.unfinished
        if situation.progress.orders:
            return task_from_text(situation.progress.orders.pop(0), self._knowledge)
        task = self._library.repair_task(situation.observation)
        if task is None and self._config.practises:
            task = self._library.mend_task(situation.observation, situation.progress.iteration)
        return task or self.roles.curriculum.propose(situation)

    def plan(self, goal: Task, *, decompose: bool) -> SubgoalPlan:
        def needs_no_steps(situation: Situation) -> bool:
            return self._config.method.learns_parts and bool(self._library.reuse(goal, situation.observation))

        return SubgoalPlan(
            goal, self._knowledge, self.roles.curriculum if decompose else None, needs_no_steps
        )

    def retrieve(self, task: Task, last: Attempt | None) -> list[Skill]:
        found = self._search(retrieval_query(task, last, self._config.method))
        broken = self._library.get(task.repairs or "")
        return [broken, *found] if broken and broken not in found else found

    def act(self, attempt: Attempt, situation: Situation) -> Attempt:
        last = situation.progress.recent[-1] if attempt.number > 1 else None
        reused = None if last else self._library.reuse(situation.left_of(attempt.task), situation.observation)
        return self.write(attempt, situation, last, reused)

    def write(
        self, attempt: Attempt, situation: Situation, last: Attempt | None, reused: Program | None = None
    ) -> Attempt:
        """Returns the attempt with the action role's program, or with `reused`, unless a gate refuses it."""
        task, skills = attempt.task, self.retrieve(attempt.task, last)
        attempt = attempt.replace(retrieved=[skill.name for skill in skills])
        if self._config.method.learns_parts:
            situation = replace(situation, library=self._library.callable())
        try:
            program = reused or self.roles.action.write(task, situation, skills, last)
        except UnreadableReply as fault:
            return attempt.refused("model", str(fault))
        if situation.library is not None and not reused:
            api = self.context.api
            known = {
                *api.globals,
                *(each.name for each in api.primitives),
                *(each.name for each in situation.library),
            }
            program = with_earlier_functions(program, situation.progress.recent, known)
        attempt = attempt.replace(program=program, reused=reused and reused.entry)
        refusal = self._refusal(program, task, situation)
        return attempt.refused("gate", refusal) if refusal else attempt

    def review(self, attempt: Attempt, situation: Situation) -> Attempt:
        assert attempt.program and attempt.outcome
        outcome, method = attempt.outcome, self._config.method
        verdict = self.evaluate(attempt, situation.whole(attempt.outcome))
        if verdict.cause == "world":  # A death in an earlier attempt is not why this one failed.
            verdict = verdict.model_copy(update={"cause": cause_of(attempt.outcome)})
        if method.facts and (situation.attempts_left or 0) > 1 and only_looked(attempt, verdict):
            verdict = verdict.model_copy(update={"critique": ONLY_LOOKED})
        attempt = attempt.replace(verdict=verdict)
        goal_was_met = situation.ledger and situation.ledger.check.met and not outcome.error
        # A skill that met the goal is not to blame if the goal fell short of the task.
        if verdict.success or attempt.task.goal_suffices or not goal_was_met:
            self._library.note_use(attempt, visible_feedback(attempt, method).reason)
        return self._learn(attempt, situation)

    def _learn(self, attempt: Attempt, situation: Situation) -> Attempt:
        assert attempt.program
        earlier = situation.progress.recent[1 - attempt.number :] if attempt.number > 1 else []
        own = None
        if attempt.verdict.success and self._config.method.library and not attempt.reused:
            if not is_done(attempt.task, situation.observation, self._knowledge):
                own = self._own_share(attempt, situation)
            if own is None:
                own, earlier = with_earlier_work(earlier, attempt), []
        if own is None:
            self._library.learn_parts(attempt)
            return attempt
        skill = self._library.learn(own, self.roles.action.describe(attempt.program), earlier)
        return attempt.replace(stored=skill and skill.name)

    def evaluate(self, attempt: Attempt, outcome: Outcome) -> Verdict:
        return self.roles.critic.judge(attempt.task, outcome)

    def _own_share(self, attempt: Attempt, situation: Situation) -> Attempt | None:
        """Returns the attempt with a goal that its program met alone, so that a skill claims no more.

        None if earlier attempts had left it nothing to do.
        """
        task, outcome = attempt.task, attempt.outcome
        if (
            task.goal is None
            or outcome is None
            or situation.ledger is None
            or attempt.verdict.judge == "none"
        ):
            return attempt
        for goal in filter(None, (task.goal, situation.asked)):
            met = check_goal(goal, outcome.evidence, self._knowledge, outcome.observation.biome).met
            if met is not False and not already_true(goal, situation.observation, self._knowledge):
                return attempt.replace(task=task.model_copy(update={"goal": goal}))
        # A critic that passes what the evidence does not show has the last word.
        return None if situation.ledger.check.met else attempt

    def _refusal(self, program: Program, task: Task, situation: Situation) -> str | None:
        recent = (visible_feedback(each, self._config.method) for each in situation.progress.recent)
        refusal = self._gates.refusal(program, self._library.callable(), task, situation.observation, recent)
        return refusal or self.context.tool_refusal(program)
