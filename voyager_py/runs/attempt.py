"""Plays one attempt. Learning, tasks, societies, `drive` and sweeps all come through here."""

from dataclasses import replace

from voyager_py.agents.agent import Situation
from voyager_py.agents.retries import attempts_left
from voyager_py.agents.unverified import unjudged
from voyager_py.env.score import Score
from voyager_py.errors import Declined
from voyager_py.goals.cause import cause_of
from voyager_py.runs.actor import Actor
from voyager_py.types.deeds import deeds_among
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Program
from voyager_py.types.task import Attempt, Task, Verdict


def begin_turn(actor: Actor) -> Situation:
    """Runs the hooks that come before a decision, and returns what the agent decides from."""
    for hook in actor.hooks:
        hook.before_turn(actor)
    observation = actor.env.observe()
    actor.progress.note_observation(observation)
    for hook in actor.hooks:
        hook.on_observation(actor, observation)
    return Situation(
        observation,
        actor.progress,
        tools=list(actor.env.tools.usage.values()),
        unfinished=actor.unfinished_task(),
        seconds_left=actor.env.score.seconds_left,
        timeout=actor.env.timeout_for(),
        supply=actor.env.supply,
        bans=deeds_among(actor.env.banned),
        ledger=actor.given_ledger(),
        fair=actor.config.fair,
        iterations_left=actor.config.iterations - actor.progress.iteration,
        is_given_a_task=actor.given_ledger() is not None,
        blueprints=actor.config.blueprints,
        places=actor.env.belongings.places,
    )


def play_attempt(actor: Actor, task: Task, situation: Situation) -> Attempt:
    """Has the agent write a program for `task`, runs it, has it judged and scored, and records it."""
    last = actor.last_try_at(task)
    attempt = Attempt.opened(
        actor.progress.iteration + 1, last.number + 1 if last else 1, task, situation.observation
    ).replace(notes=list(actor.progress.notes))
    actor.interrupted = None
    actor.recorder.begin(attempt)
    for hook in actor.hooks:
        hook.before_attempt(actor, attempt)

    ledger = actor.ledger_for(task)
    left = min(
        attempts_left(task, last, actor.config), max(1, actor.config.iterations - actor.progress.iteration)
    )
    situation = replace(situation, ledger=ledger, timeout=actor.env.timeout_for(task), attempts_left=left)
    opened, attempt = attempt, actor.agent.act(attempt, situation)
    for hook in actor.hooks:
        attempt = hook.on_program(actor, opened, attempt, situation)
    outcome = None
    if attempt.program and not attempt.verdict.cause:
        try:
            outcome = run_program(actor, attempt.program, _with_time_for(attempt))
        except Declined as refusal:
            attempt = attempt.refused("stopped" if actor.env.stopping.is_set() else "declined", str(refusal))
    if outcome:
        # Once the given task is completed, later attempts are at tasks of their own.
        given = None if actor.config.task in actor.progress.completed else actor.env.task
        met = actor.env.score.met if given else None
        before, ledger = ledger, ledger.after(outcome, actor.env.knowledge)
        attempt = attempt.replace(
            outcome=outcome, score=None if met is None else float(met), advanced=ledger.is_ahead_of(before)
        )
        if cause_of(outcome) == "stopped":  # It is neither judged nor learned from.
            attempt = attempt.refused("stopped", "It was told to stop.")
        else:
            with actor.env.screen.learning():
                attempt = actor.agent.review(
                    attempt, replace(situation, ledger=ledger, asked=before.remaining)
                )
        if given:
            attempt = _with_score_applied(attempt, outcome, given, actor.env.score)

    actor.ledgers.note(attempt, ledger)
    actor.progress.add(attempt, last_chance=actor.gives_up_after(attempt))
    for hook in actor.hooks:
        hook.after_attempt(actor, attempt)
    actor.recorder.commit(attempt)
    for hook in actor.hooks:
        hook.on_recorded(actor, attempt)
    return attempt


def run_program(actor: Actor, program: Program, task: Task | None = None) -> Outcome:
    """Runs a program with the actor's skills. Nothing is judged or recorded."""
    skills = actor.env.admit(program, [skill.source for skill in actor.library.callable()])
    for hook in actor.hooks:
        program = hook.before_program(actor, program)
    try:
        return actor.env.step(program, skills, task)
    finally:
        for hook in actor.hooks:
            hook.after_program(actor)


def _with_time_for(attempt: Attempt) -> Task:
    """Returns the attempt's task, asking for as much time as the skills of its chain may take."""
    asked = max(
        filter(None, [attempt.task.timeout, *(step.timeout for step in attempt.chain or ())]), default=None
    )
    return attempt.task.model_copy(update={"timeout": asked})


def _with_score_applied(attempt: Attempt, outcome: Outcome, given: Task, score: Score) -> Attempt:
    """Overrules the agent's verdict by the environment's score, on the task that the run was given."""
    verdict, is_given_task = attempt.verdict, attempt.task.text == given.text
    if score.met:
        if not is_given_task:
            attempt = attempt.replace(
                task=given.model_copy(update={"context": f"Met during: {attempt.task.text}"})
            )
        return attempt.replace(verdict=Verdict(success=True))
    if is_given_task and verdict.success and verdict.judge == "none":
        return attempt.replace(verdict=unjudged(outcome))
    if is_given_task and verdict.success and score.met is False:
        refuted = Verdict(success=False, critique=score.check.reason, cause=cause_of(outcome))
        return attempt.replace(verdict=refuted)
    return attempt
