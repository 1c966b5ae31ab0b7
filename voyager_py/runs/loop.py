"""Plays attempts until the agent is finished, its task is done, its iterations are spent, or it stops."""

from collections.abc import Callable
from contextlib import nullcontext

from voyager_py.agents.agent import Situation
from voyager_py.errors import RunStopped
from voyager_py.goals.objection import goal_fault, is_done
from voyager_py.runs.actor import Actor
from voyager_py.runs.attempt import begin_turn, play_attempt
from voyager_py.types.task import Task


def play(actor: Actor) -> None:
    """Does what the actor's settings ask: reaches the given task, or learns."""
    actor.progress.unreached = None
    try:
        _play_turns(actor)
    except RunStopped as stop:
        # A model, server or user that cannot be reached says nothing of the task.
        if stop.reason not in ("model", "connection", "approval"):
            _note_unreached(actor)
        raise
    if not actor.env.stopping.is_set():
        _note_unreached(actor)


def _note_unreached(actor: Actor) -> None:
    if actor.config.task and actor.config.task not in actor.progress.completed:
        actor.progress.unreached = actor.config.task
        actor.recorder.commit_state()


def _play_turns(actor: Actor) -> None:
    _stop_if_impossible(actor)
    # A user is asked about an exam's code while it is fresh.
    delay = 0 if actor.env.screen.asks else actor.config.exam_delay
    with actor.library.deferring_exams() if delay else nullcontext():
        while actor.progress.iteration < actor.config.iterations:
            if actor.config.task in actor.progress.completed or actor.env.stopping.is_set():
                break
            actor.library.finish_exams(learned_by=actor.progress.iteration - delay)
            if not play_turn(actor, actor.agent.choose):
                break
    if not actor.env.stopping.is_set() and actor.library.finish_exams(learned_by=actor.progress.iteration):
        actor.recorder.commit_state()


def play_turn(actor: Actor, choose: Callable[[Situation], Task | None]) -> bool:
    """Plays one attempt at the task that `choose` picks. Returns False if it picks none."""
    situation = begin_turn(actor)
    task = choose(situation)
    if task:
        play_attempt(actor, task, situation)
    return task is not None


def play_alone(actor: Actor, play: Callable[[Actor], None] = play) -> list[RunStopped]:
    """Plays an actor that has no society. Returns why it ended early, if it did."""
    try:
        with actor.recorder.noting_stops():
            play(actor)
    except RunStopped as stop:
        return [stop]
    return []


def _stop_if_impossible(actor: Actor) -> None:
    """Stops the run before it spends anything on an impossible goal.

    A task with its own items or set-up commands is exempt, since those can make anything possible.
    """
    task, knowledge, setup = actor.env.task, actor.env.knowledge, actor.config.task_setup
    fault = task and not (setup.give or setup.setup) and task.goal and goal_fault(task.goal, knowledge)
    if task and fault and not is_done(task, actor.env.observe(), knowledge):
        raise RunStopped("no_task", fault)
