"""Plays a run under a display, and reports how it ended."""

import shlex
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from voyager_py.bridge.client import Bridge
from voyager_py.checkpoint.reader import holds_record, read_run
from voyager_py.cli.output.display import open_display
from voyager_py.cli.output.results import show_result, show_run
from voyager_py.cli.output.terminal import complain, say
from voyager_py.compat.reading import read_any_run, read_skills
from voyager_py.errors import RunStopped, UsageError, VoyagerError
from voyager_py.report.summary import summarise
from voyager_py.runs.actor import Actor, Hooks
from voyager_py.runs.approval_prompt import Prompt
from voyager_py.runs.hooks.approval import ApprovalHooks
from voyager_py.runs.loop import play_alone
from voyager_py.runs.opening import fresh_folder, new_run, resumed_configs, resumed_run
from voyager_py.runs.replay import recorded_settings
from voyager_py.runs.result import goal_result
from voyager_py.settings.config import Config
from voyager_py.settings.files import settings_from
from voyager_py.settings.layers import build_config
from voyager_py.settings.merging import Table
from voyager_py.trust.consent import require_trust

LIMITS_THE_USER_SET = ("cost", "tokens", "time", "no_task")
Opener = Callable[[Sequence[Hooks]], AbstractContextManager[list[Actor]]]


def start(
    ckpt: Path | None,
    given: Sequence[Table],
    library: Path | None,
    as_json: bool,
    warm_bridge: Callable[[], Bridge | None],
    *,
    then_play: bool = False,
    approve: bool = False,
) -> int:
    config = build_config(recorded_settings(build_config(*given)), *given)
    folder = ckpt or fresh_folder("task" if config.task else "run")
    skills = read_skills(library)
    bridge = warm_bridge()
    status = _play(
        folder,
        [config],
        lambda hooks: new_run([config], folder, hooks, skills, bridge=bridge),
        as_json,
        approve,
    )
    if bridge:
        bridge.close()
    if then_play and status == 0:
        from voyager_py.cli.library_play import play_library

        if not as_json:
            say("")
        play_library(folder, complain if as_json else say)
    return status


def start_society(
    ckpt: Path | None, file: Path, flags: Table, library: Path | None, as_json: bool, *, approve: bool = False
) -> int:
    from voyager_py.society.members import read_society

    configs, folder = read_society(file, _for_a_society(flags)), ckpt or fresh_folder("society")
    skills = read_skills(library)
    return _play(
        folder, configs, lambda hooks: new_run(configs, folder, hooks, skills, society=True), as_json, approve
    )


def resume(
    folder: Path,
    new: Path | None,
    file: Path | None,
    flags: Table,
    library: Path | None,
    as_json: bool,
    *,
    approve: bool = False,
) -> int:
    changes = settings_from(file), flags
    skills = read_skills(library)
    if holds_record(folder):
        if new and new.resolve() != folder.resolve():
            raise UsageError(f"{folder} resumes in place: --ckpt is for a run of the original Voyager.")
        saved = read_run(folder)
        if saved.header.driven:
            ways = f"voyager drive {folder}, or voyager mcp --ckpt {folder}"
            raise UsageError(f"{folder} is driven from outside. Carry on with: {ways}")
        if saved.header.society:
            changes = changes[0], _for_a_society(flags)
        configs = resumed_configs(saved, changes)
        require_trust(folder, saved, changes)  # Asked here, before the display takes the terminal.
        return _play(
            folder, configs, lambda hooks: resumed_run(folder, hooks, changes, skills), as_json, approve
        )
    past = read_any_run(folder)
    if new is None or new.resolve().is_relative_to(folder.resolve()):
        raise UsageError(
            f"{folder} is the original Voyager's and stays as it is. Name a new folder with --ckpt."
        )
    config = build_config(*changes)
    return _play(new, [config], lambda hooks: new_run([config], new, hooks, skills, past), as_json, approve)


def _for_a_society(flags: Table) -> Table:
    """Makes `--max-cost` cap the actors' total, as well as each of them."""
    if "budget" not in flags:
        return flags
    return {**flags, "budget": {**flags["budget"], "max_society_cost": flags["budget"].get("max_cost")}}


def _play_together(actors: Sequence[Actor]) -> list[RunStopped]:
    from voyager_py.society.together import play_together

    return play_together(actors)


def _play(folder: Path, configs: Sequence[Config], open_run: Opener, as_json: bool, approve: bool) -> int:
    hint = f"Carry on with: voyager resume {shlex.quote(str(folder))}{' --approve' * approve}"
    approval = [ApprovalHooks(Prompt())] if approve else []
    human = any("human" in (config.method.curriculum, config.method.critic) for config in configs)
    try:
        with (
            open_display(on_stderr=as_json, asks_the_user=human or approve) as display,
            open_run([display, *approval]) as actors,
        ):
            stops = _play_together(actors) if len(actors) > 1 else play_alone(actors[0])
    except KeyboardInterrupt:
        raise VoyagerError(f"Interrupted. {hint}" if holds_record(folder) else "Interrupted.") from None
    run = read_run(folder)
    task = None if run.header.society else actors[0].env.task
    goal = goal_result(run.first_actor, has_goal=task.goal is not None) if task else None
    if stops and not (goal and stops[0].reason == "no_task"):
        complain(f"Stopped: {str(stops[0]).rstrip('.')}. {hint}")
    if goal:
        return show_result(goal, as_json, summarise(run.header, run.first_actor))
    show_run(run, as_json)
    return 0 if all(stop.reason in LIMITS_THE_USER_SET for stop in stops) else 1
