"""Every released format opens. formats/N is a scripted model's run, stopped during its third attempt."""

import shutil
from pathlib import Path

import pytest

from tests.command_line import voyager_json
from voyager_py.checkpoint.reader import read_run
from voyager_py.checkpoint.schema import FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_it_resumes(version, tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "formats" / str(version), tmp_path / "run")

    report = voyager_json("resume", folder, "--model", "planner", "--iterations", 3)

    assert report["completed_tasks"] == ["Collect 2 dirt", "Collect 3 dirt"]
    assert (report["model_calls"], report["failure_causes"]) == (5, {"primitive": 1})
    *_, saved, resumed = read_run(folder).first_actor.attempts
    assert resumed.observation.inventory == saved.outcome.observation.inventory
    assert resumed.retrieved == ["digEarth"]
