"""An agent that tries its library first, and asks its action role only for what the library lacks."""

from collections.abc import Sequence
from dataclasses import replace

from voyager_py.agents.agent import Situation
from voyager_py.agents.evidence_critic import EvidenceCritic
from voyager_py.agents.missing_link import link_task, with_offer
from voyager_py.agents.planned_step import is_for_its_author
from voyager_py.agents.role_agent import RoleAgent
from voyager_py.agents.subgoal_plan import SubgoalPlan
from voyager_py.goals.cause import cause_of
from voyager_py.goals.time_limit import trip_limit
from voyager_py.skills.chaining.chain import Chain, find_chain, program_of
from voyager_py.skills.chaining.checking import WEIGHTS, checked, failures_in, first_fault
from voyager_py.types.chain import ChainStep
from voyager_py.types.outcome import Outcome
from voyager_py.types.task import Attempt, Task, Verdict

MOST_UNCOUNTED = 20
"""How many chains and links one task may have, beside its attempts. A chain that does its part is free."""
MOST_FAILED_LINKS = 2
"""After this many, the action role is given the whole task."""


class ChainingAgent(RoleAgent):
    """All that it knows of a task is read from the task's attempts, so a resumed run goes on the same."""

    can_ask = True
    """Whether there is an action role to write what the library lacks."""

    def plan(self, goal: Task, *, decompose: bool) -> SubgoalPlan:
        def needs_no_steps(situation: Situation) -> bool:
            chain = self.chain_for(goal, situation)
            return chain is not None and chain.is_mostly_there

        curriculum = self.roles.curriculum if decompose else None
        return SubgoalPlan(goal, self._knowledge, curriculum, needs_no_steps)

    def chain_for(self, task: Task, situation: Situation, earlier: Sequence[Attempt] = ()) -> Chain | None:
        """Finds the chain to what is left of a task. None if the task is not one for a chain."""
        if task.goal is None or task.repairs:
            return None
        if (goal := situation.left_of(task).goal) is None:
            return Chain()
        skills, failures = self._library.current(), failures_in(earlier, situation.progress.recent)
        while True:
            chain = find_chain(
                skills,
                goal,
                situation.observation,
                self._knowledge,
                failures,
                can_ask=self.can_ask,
                places=situation.places,
            )
            refused = {step.skill for step in chain.steps if self._is_refused(step, task, situation)}
            if chain.fault and not self.takes_links(task):
                return None
            if not refused:
                return chain if self.has_time_for(chain, situation, earlier) else None
            skills = [skill for skill in skills if skill.name not in refused]

    def takes_links(self, task: Task) -> bool:
        """False for a doubtful goal, and for a step of a plan, whose author knows how it is to be done."""
        return task.goal_suffices and not self._is_a_planned_step(task)

    def _is_a_planned_step(self, task: Task) -> bool:
        return self.context.task is not None and self.context.task.text != task.text

    def _first_steps(self, chain: Chain, task: Task) -> list[ChainStep]:
        """Returns the steps for one program. A long road has few iterations for each of its own steps."""
        timeout, given = self._config.timeout, self.context.task
        is_planned = given and self._is_a_planned_step(task)
        return chain.first_steps(trip_limit(timeout, given.goal) if given and is_planned else timeout)

    def has_time_for(self, chain: Chain, situation: Situation, earlier: Sequence[Attempt]) -> bool:
        """Once a chain has failed, chains may have only half of a task's time. The rest is the model's.

        A search that finds nothing lasts as long as a program may, so it needs more time than that.
        """
        if (left := situation.seconds_left) is None:
            return True
        if chain.searches and left <= self._config.timeout:
            return False
        failed = (each.outcome for each in earlier if each.chain and each.verdict.cause)
        lost = sum(outcome.game_seconds for outcome in failed if outcome)
        return lost + sum(chain.seconds) <= (lost + left) / (2 if lost else 1)

    def act(self, attempt: Attempt, situation: Situation) -> Attempt:
        earlier = situation.progress.recent[1 - attempt.number :] if attempt.number > 1 else []
        last = earlier[-1] if earlier else None
        attempt = attempt.replace(uncounted=last.uncounted if last else 0)
        has_tries = sum(map(_uses_a_try, earlier)) < MOST_UNCOUNTED
        chain = self.chain_for(attempt.task, situation, earlier) if has_tries else None
        is_planned, recent = self._is_a_planned_step(attempt.task), situation.progress.recent
        if chain and chain.steps and is_planned and is_for_its_author(attempt.task, chain, earlier, recent):
            chain = None
        was_declined = any(each.chain and each.verdict.cause == "declined" for each in earlier)
        if chain and not was_declined and self.runs(chain, earlier):
            steps = self._first_steps(chain, attempt.task)
            is_whole = not (chain.fault or chain.is_a_detour) and len(steps) == len(chain.steps)
            return attempt.replace(
                program=program_of(steps), chain=steps, partial=not is_whole, uncounted=attempt.uncounted + 1
            )
        return self.act_without_chain(attempt, situation, chain, earlier)

    def runs(self, chain: Chain, earlier: Sequence[Attempt]) -> bool:
        """Whether to run what there is of a chain."""
        if chain.fault:
            return bool(chain.steps) and _goes_link_by_link(chain, earlier)
        # With nothing left to do, an empty program ends a task whose last chain threw after its work.
        return bool(chain.steps) or any(
            each.chain and each.outcome and each.outcome.error for each in earlier[-1:]
        )

    def act_without_chain(
        self, attempt: Attempt, situation: Situation, chain: Chain | None, earlier: Sequence[Attempt]
    ) -> Attempt:
        """Gives the action role the task, with the offer to write only the missing link if there is one."""
        failed = next((each for each in earlier[-1:] if each.verdict.cause), None)
        if not (chain and chain.missing and _goes_link_by_link(chain, earlier)):
            return self.write(attempt, situation, failed)
        effect, own = chain.missing[0], [each for each in earlier if each.chain is None]
        offer = attempt.replace(task=with_offer(attempt.task, effect, earlier))
        written = self.write(offer, situation, own[-1] if own and own[-1].verdict.cause else None)
        return written.replace(task=attempt.task, link=link_task(effect))

    def review(self, attempt: Attempt, situation: Situation) -> Attempt:
        assert attempt.outcome
        if attempt.chain is not None:
            return self._review_chain(attempt, attempt.outcome, situation)
        if attempt.link is None:
            return super().review(attempt, situation)
        has_link = self._by_evidence(attempt.link, attempt.outcome).success
        if self._by_evidence(attempt.task, situation.whole(attempt.outcome)).success:
            return super().review(attempt if has_link else attempt.replace(link=None), situation)
        if not has_link:
            return super().review(attempt, situation)
        alone = replace(situation, ledger=None, asked=None)
        reviewed = super().review(attempt.replace(task=attempt.link), alone).replace(task=attempt.task)
        if not reviewed.verdict.success:
            return reviewed
        return reviewed.replace(verdict=_goes_on(), partial=True, uncounted=attempt.uncounted + 1)

    def _review_chain(self, attempt: Attempt, outcome: Outcome, situation: Situation) -> Attempt:
        steps = checked(attempt.chain or [], outcome, self._knowledge)
        fault, verdict = first_fault(steps), self._by_evidence(attempt.task, situation.whole(outcome))
        if verdict.success or verdict.cause == "verifier":
            verdict = self.evaluate(attempt, situation.whole(outcome))
        elif attempt.partial and not (fault or outcome.error):
            verdict = _goes_on()
        else:
            cause = cause_of(outcome)
            critique = f"{fault.skill} did not bring about {fault.effect}." if fault else verdict.critique
            verdict = Verdict(
                success=False, critique=critique, cause="library" if cause == "model" else cause
            )
        attempt = attempt.replace(chain=steps, verdict=verdict, reused=steps[-1].skill if steps else None)
        is_to_blame = fault and fault.result in WEIGHTS and not fault.unfamiliar
        self._library.note_chain(attempt, fault.skill if fault and is_to_blame else None)
        return attempt

    def _by_evidence(self, task: Task, outcome: Outcome) -> Verdict:
        return EvidenceCritic(self._knowledge).judge(task, outcome)

    def _is_refused(self, step: ChainStep, task: Task, situation: Situation) -> bool:
        """Whether a gate or a missing tool stops the call, as when the skill uses a forbidden primitive."""
        program, skills = program_of([step]), self._library.callable()
        refusal = self._gates.refusal(program, skills, task, situation.observation)
        return bool(refusal or self.context.tool_refusal(program))


def _uses_a_try(attempt: Attempt) -> bool:
    if attempt.chain is None:
        return attempt.partial
    return not attempt.partial or attempt.verdict.cause is not None


def _goes_on() -> Verdict:
    """The verdict on a program that did its part of a task."""
    return Verdict(success=False, judge="none")


def _goes_link_by_link(chain: Chain, earlier: Sequence[Attempt]) -> bool:
    """True where skills do most of the way, until the action role has had it all, or failed at links."""
    if not earlier:
        return chain.is_mostly_there
    has_had_all = any(each.chain is None and each.link is None for each in earlier)
    failed_links = sum(bool(each.link and each.verdict.cause) for each in earlier)
    return not has_had_all and failed_links < MOST_FAILED_LINKS
