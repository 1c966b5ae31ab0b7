"""Reads a run without changing it. Safe beside a live run."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from voyager_py.checkpoint.damage import Damage, check_pages, check_rows, check_size, naming_damage, reading
from voyager_py.checkpoint.ground import Ground
from voyager_py.checkpoint.rollback import require_plain_journal
from voyager_py.checkpoint.saved_run import Header, History, Profile, SavedRun, SkillChange
from voyager_py.checkpoint.schema import RECORD_FILE, format_version, migrate
from voyager_py.checkpoint.skim import skim_attempts
from voyager_py.errors import UsageError
from voyager_py.types.model_call import ModelCall
from voyager_py.types.progress import RECENT_ATTEMPTS, Progress
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task

EXPORTS = ("skill/skills.json", "actors/*/skill/skills.json", ".voyager/skill/skills.json")
"""Files that are written only after a run's first commit, and so prove that one was made."""
HASHES = TypeAdapter(dict[str, str])
PICTURES = TypeAdapter(list[tuple[str, int, bytes]])
GROUND = TypeAdapter(Ground)
ORIGINAL_EVENTS = f"events/*_{'[0-9]' * 8}_{'[0-9]' * 6}"
AttemptReader = Callable[[sqlite3.Connection, dict[str, History]], None]


def read_run(folder: Path) -> SavedRun:
    if holds_record(folder):
        return read_record(folder)
    if (folder / RECORD_FILE).is_file():
        raise UsageError(
            f"{folder / RECORD_FILE} is empty: it was cut short, or its run ended before it began."
        )
    if is_original(folder):
        raise UsageError(f"{folder} is the original Voyager's, and has no {RECORD_FILE}.")
    if not folder.is_dir():
        raise UsageError(f"There is no folder {folder}.")
    inner = next((each for each in sorted(folder.iterdir()) if (each / "skill").is_dir()), None)
    hint = f" Did you mean {inner}?" if inner else ""
    raise UsageError(f"{folder} holds no run: it has neither {RECORD_FILE} nor skill/skills.json.{hint}")


def read_model_calls(folder: Path) -> list[ModelCall]:
    return [call for history in read_run(Path(folder)).actors.values() for _, call in history.calls]


def is_original(folder: Path) -> bool:
    """Whether the original Voyager's files are there. `compat` reads them, and no run may overwrite them."""
    markers = ("skill/skills.json", "skills.json", "curriculum/completed_tasks.json")
    return any((folder / marker).is_file() for marker in markers) or any(folder.glob(ORIGINAL_EVENTS))


def holds_record(folder: Path) -> bool:
    """Whether the folder holds a run.

    False for the empty record of one that was killed before its first commit.
    """
    if not (folder / RECORD_FILE).is_file():
        return False
    with naming_damage(folder), closing(_connect(folder)) as database:
        version = format_version(database, folder)
        check_size(database, folder)
        if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Damage("it has no format version, so it may be another program's database")
        # One query, as a run beside us may make its first commit at any moment.
        query = "SELECT EXISTS (SELECT 1 FROM run), EXISTS (SELECT 1 FROM actors)"
        exported = next((file for pattern in EXPORTS for file in folder.glob(pattern)), None)
        has_header, has_actors = database.execute(query).fetchone() if version else (False, False)
        if has_actors and not has_header:
            raise Damage("the table run has no row")
        if exported and not has_header:
            raise Damage(f"it is empty, though {exported.relative_to(folder)} shows that a run was here")
        return bool(has_header)


def read_record(folder: Path) -> SavedRun:
    """Reads the record that `holds_record` found, and checks all of it."""
    return _read_copy(folder, _read_attempts)


def skim_record(folder: Path) -> SavedRun:
    """As `read_record`, but quicker: an attempt is whole, and checked, only through `History.in_full`."""
    return _read_copy(folder, partial(skim_attempts, folder))


def _read_copy(folder: Path, read_attempts: AttemptReader) -> SavedRun:
    with naming_damage(folder), closing(sqlite3.connect(":memory:")) as copy:
        # A copy is one consistent moment, and an older format can be migrated in it.
        with closing(_connect(folder)) as database:
            database.backup(copy)
        migrate(copy, folder)
        check_pages(copy)
        saved = _read_tables(copy, read_attempts)
        check_rows(copy, saved)
        return saved


def _read_attempts(database: sqlite3.Connection, actors: dict[str, History]) -> None:
    for actor, attempt in database.execute("SELECT actor, attempt FROM attempts ORDER BY actor, iteration"):
        actors[actor].attempts.append(Attempt.model_validate_json(attempt))


def _read_tables(database: sqlite3.Connection, read_attempts: AttemptReader) -> SavedRun:
    with reading("run"):
        header = Header.model_validate_json(database.execute("SELECT header FROM run").fetchone()[0])
    with reading("actors"):
        actors = {
            actor: History(
                Profile.model_validate_json(profile),
                Progress.model_validate_json(progress),
                exports=HASHES.validate_json(exports),
            )
            for actor, profile, progress, exports in database.execute("SELECT * FROM actors ORDER BY rowid")
        }
    with reading("attempts"):
        read_attempts(database, actors)
    with reading("unfinished"):
        for [task] in database.execute("SELECT task FROM unfinished"):
            Task.model_validate_json(task)
    with reading("skills"):
        for actor, skill in database.execute("SELECT actor, skill FROM skills ORDER BY rowid"):
            actors[actor].skills.append(Skill.model_validate_json(skill))
    with reading("skill_changes"):
        for actor, change in database.execute("SELECT actor, change FROM skill_changes ORDER BY rowid"):
            actors[actor].skill_changes.append(SkillChange.model_validate_json(change))
    with reading("model_calls"):
        systems = dict(database.execute("SELECT id, text FROM system_prompts"))
        for actor, iteration, system, call in database.execute("SELECT * FROM model_calls ORDER BY rowid"):
            actors[actor].calls.append((iteration, ModelCall(system=systems[system], **json.loads(call))))
    with reading("pictures"):
        for actor, iteration, jpeg in PICTURES.validate_python(database.execute("SELECT * FROM pictures")):
            actors[actor].pictures[iteration] = jpeg
    with reading("ground"):
        ground = GROUND.validate_python(
            {
                "sheets": database.execute("SELECT * FROM ground_sheets ORDER BY rowid"),
                "single_tiles": database.execute("SELECT * FROM ground"),
            }
        )
    for history in actors.values():
        history.progress.recent = history.attempts[-RECENT_ATTEMPTS:]
    return SavedRun(header, actors, ground=ground)


def _connect(folder: Path) -> sqlite3.Connection:
    require_plain_journal(folder / RECORD_FILE)
    # Not `mode=ro`: after a kill, the first reader has to roll back the half-written commit.
    return sqlite3.connect(f"{(folder / RECORD_FILE).resolve().as_uri()}?mode=rw", uri=True, timeout=30)
