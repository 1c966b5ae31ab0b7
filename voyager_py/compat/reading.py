"""Opens a folder that a user names, which may hold our run or the original Voyager's."""

from pathlib import Path

from voyager_py.checkpoint.reader import holds_record, is_original, read_run
from voyager_py.checkpoint.saved_run import SavedRun
from voyager_py.types.skill import Skill


def read_any_run(folder: Path) -> SavedRun:
    if holds_record(folder) or not is_original(folder):
        return read_run(folder)
    from voyager_py.compat.checkpoints import read_original  # It brings in the bridge.

    return read_original(folder)


def read_skills(folder: Path | None) -> list[Skill]:
    """Returns the current skills of the run in `folder`, and none if there is no folder."""
    return read_any_run(folder).current_skills() if folder else []
