"""The planner plays on while a new skill is examined."""

import threading

import pytest

from voyager_py.bridge.client import Bot
from voyager_py.checkpoint.reader import read_run
from voyager_py.errors import RunStopped
from voyager_py.inputs.limits import Stored
from voyager_py.runs.actor import Hooks
from voyager_py.runs.loop import play_alone
from voyager_py.runs.opening import new_run, resumed_run
from voyager_py.settings.layers import build_config

SETTINGS = {
    "world": {"terrain": "flat", "spawn_mobs": False, "view_distance": 2},
    "give": {"oak_planks": 20},
    "iterations": 3,
    "pictures": False,
    "method": {"curriculum": "fixed", "tasks": ["Craft 4 stick", "Mine 1 dirt", "Craft 1 crafting_table"]},
    "skills": {"exam_delay": 1, "exam_trials": 1, "top_k": 0},
}


class Watch(Hooks):
    def __init__(self, stop_after=None):
        self.examined, self.stop_after = [], stop_after

    def on_recorded(self, actor, attempt):
        self.examined.append([skill.name for skill in actor.library.current() if skill.exam])
        if attempt.iteration == self.stop_after:
            raise RunStopped("time", "the test stops it")


def play(run):
    with run as [actor]:
        play_alone(actor)


def exams(folder):
    return {skill.name: (skill.status, skill.exam) for skill in read_run(folder).first_actor.skills}


@pytest.fixture
def trials(monkeypatch):
    """Each trial's skill, and whether it ran in the learner's thread."""
    played, run = [], Bot.run

    def spy(bot, program, **options):
        if bot.name == "Examinee":
            played.append((program.entry, threading.current_thread() is threading.main_thread()))
        return run(bot, program, **options)

    monkeypatch.setattr(Bot, "run", spy)
    return played


def test_an_exam_counts_at_a_fixed_iteration_and_a_stop_loses_none(bridge, tmp_path, trials):
    watch = Watch()
    play(new_run([build_config(SETTINGS)], tmp_path / "whole", [watch], bridge=bridge))
    whole = exams(tmp_path / "whole")
    assert watch.examined == [[], [], ["craftStick"]]
    assert [status for status, _ in whole.values()] == ["active"] * 3
    assert sorted(trials) == [(name, False) for name in sorted(whole)], "each once, beside the learner"

    play(new_run([build_config(SETTINGS)], tmp_path / "cut", [Watch(stop_after=1)], bridge=bridge))
    assert exams(tmp_path / "cut") == {"craftStick": ("candidate", None)}
    play(resumed_run(tmp_path / "cut", [], [], bridge=bridge))
    assert exams(tmp_path / "cut") == whole


def test_a_stored_run_without_the_setting_waits_for_each_exam(bridge, tmp_path):
    stored = build_config(SETTINGS | {"iterations": 1}).to_save()
    del stored["skills"]["exam_delay"]
    watch = Watch()
    play(new_run([build_config(Stored(stored))], tmp_path / "run", [watch], bridge=bridge))
    assert watch.examined == [["craftStick"]]
