"""The one writer of a run's record. Whatever is written in one transaction survives whole or not at all."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voyager_py.bridge.messages import SavedWorld
from voyager_py.checkpoint.ground import Sheet
from voyager_py.checkpoint.locks import lock_folder
from voyager_py.checkpoint.reader import holds_record, is_original, read_record
from voyager_py.checkpoint.saved_run import Header, Profile, SavedRun, SkillChange
from voyager_py.checkpoint.schema import RECORD_FILE, WORLD_STATE, migrate
from voyager_py.errors import UsageError, VoyagerError
from voyager_py.types.model_call import ModelCall
from voyager_py.types.progress import Progress
from voyager_py.types.role_state import RoleState
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task


def require_free(folder: Path, *, driven: bool = False) -> None:
    """Refuses a folder that a new run may not take."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, not a folder.")
    if holds_record(folder):
        read_record(folder)  # There is no carrying on with a damaged one.
        raise UsageError(f"{folder} already holds a run. Carry on with: voyager resume {folder}")
    if is_original(folder):
        raise UsageError(
            f"{folder} already holds a run of the original Voyager. "
            f"Carry on with: voyager resume {folder} --ckpt NEW_FOLDER"
        )
    if not driven and (folder / "index").exists() and not (folder / RECORD_FILE).exists():
        raise UsageError(f"{folder / 'index'} would be replaced by the run's own. Choose another folder.")


class Record:
    def __init__(self, folder: Path, started: float | None = None) -> None:
        """Takes the folder for this process. Wall time counts from `started`, on the monotonic clock."""
        if holds_record(folder):
            read_record(folder)  # A damaged record is refused before anything is written, even the lock.
        self.folder = folder
        self._folder_lock = lock_folder(folder)
        self._writing = threading.RLock()
        self._clock = started
        self._database = sqlite3.connect(folder / RECORD_FILE, timeout=30, check_same_thread=False)
        with self._errors_explained():
            migrate(self._database, folder)
        self.header = Header()

    def load(self) -> SavedRun:
        saved = read_record(self.folder)
        self.header = saved.header
        with self.transaction():
            self._database.execute("UPDATE unfinished SET status = 'interrupted'")
        return saved

    def load_world(self) -> SavedWorld | None:
        chunks = dict(self._database.execute("SELECT part, data FROM world ORDER BY part"))
        return SavedWorld(state=chunks.pop(WORLD_STATE), chunks=chunks) if chunks else None

    def interrupted_task(self, actor: str, iteration: int) -> Task | None:
        row = self._database.execute(
            "SELECT task FROM unfinished WHERE actor = ? AND iteration = ? ORDER BY rowid DESC",
            (actor, iteration),
        ).fetchone()
        return Task.model_validate_json(row[0]) if row else None

    def last_reply(self, actor: str, iteration: int, role: str) -> str | None:
        row = self._database.execute(
            "SELECT json_extract(call, '$.reply') FROM model_calls "
            "WHERE actor = ? AND iteration = ? AND json_extract(call, '$.role') = ? ORDER BY rowid DESC",
            (actor, iteration, role),
        ).fetchone()
        return str(row[0]) if row else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commits what is written inside it, one thread at a time.

        Ask no model inside one: storing its call would commit half of the work.
        """
        with self._writing, self._errors_explained(), self._database:
            if self._database.in_transaction:
                raise RuntimeError("a transaction is open already")
            yield
            if self._clock is not None:
                now = time.monotonic()
                self.header.wall_seconds += now - self._clock
                self._clock = now
            # Counted here, so that rows which were rolled back never count.
            [self.header.world_parts] = self._database.execute("SELECT count(*) FROM world").fetchone()
            self._database.execute(
                "REPLACE INTO run (rowid, header) VALUES (1, ?)", (self.header.model_dump_json(),)
            )

    def begin_attempt(self, actor: str, iteration: int, task: Task) -> None:
        self._database.execute(
            "INSERT INTO unfinished VALUES (?, ?, ?, 'running')", (actor, iteration, task.model_dump_json())
        )

    def add_attempt(self, actor: str, attempt: Attempt) -> None:
        self._database.execute("DELETE FROM unfinished WHERE actor = ? AND status = 'running'", (actor,))
        self._database.execute(
            "INSERT INTO attempts VALUES (?, ?, ?)", (actor, attempt.iteration, attempt.model_dump_json())
        )

    def add_picture(self, actor: str, iteration: int, jpeg: bytes, ground: Iterable[Sheet]) -> None:
        self._database.execute("REPLACE INTO pictures VALUES (?, ?, ?)", (actor, iteration, jpeg))
        self._database.executemany(
            "INSERT INTO ground_sheets VALUES (?, ?, ?)", [(iteration, *sheet) for sheet in ground]
        )

    def add_calls(self, actor: str, iteration: int, calls: Iterable[ModelCall]) -> None:
        for call in calls:
            self._database.execute("INSERT OR IGNORE INTO system_prompts (text) VALUES (?)", (call.system,))
            self._database.execute(
                "INSERT INTO model_calls SELECT ?, ?, id, ? FROM system_prompts WHERE text = ?",
                (actor, iteration, call.model_dump_json(exclude={"system"}), call.system),
            )

    def put_skills(self, actor: str, skills: Iterable[Skill]) -> None:
        """Stores skills, and what each was before. Add the attempt that changed them first."""
        for skill in skills:
            self._note_change(actor, skill)
            self._database.execute(
                "INSERT INTO skills VALUES (?, ?, ?, ?) "
                "ON CONFLICT (actor, name, version) DO UPDATE SET skill = excluded.skill",
                (actor, skill.name, skill.version, skill.model_dump_json()),
            )

    def _note_change(self, actor: str, skill: Skill) -> None:
        row = self._database.execute(
            "SELECT skill FROM skills WHERE actor = ? AND name = ? AND version = ?",
            (actor, skill.name, skill.version),
        ).fetchone()
        before = None
        if row:
            old, new = (each.model_dump(mode="json") for each in (Skill.model_validate_json(row[0]), skill))
            before = {field: value for field, value in old.items() if new[field] != value}
        if before != {}:
            query = "SELECT coalesce(max(iteration), 0) FROM attempts WHERE actor = ?"
            [iteration] = self._database.execute(query, (actor,)).fetchone()
            change = SkillChange(iteration=iteration, name=skill.name, version=skill.version, before=before)
            self._database.execute(
                "INSERT INTO skill_changes VALUES (?, ?)", (actor, change.model_dump_json())
            )

    def put_profile(self, actor: str, profile: Profile) -> None:
        self._database.execute(
            "INSERT INTO actors VALUES (?, ?, '{}', '{}') "
            "ON CONFLICT (actor) DO UPDATE SET profile = excluded.profile",
            (actor, profile.model_dump_json()),
        )

    def put_progress(self, actor: str, progress: Progress, exports: dict[str, str]) -> None:
        self._database.execute(
            "UPDATE actors SET progress = ?, exports = ? WHERE actor = ?",
            (progress.model_dump_json(), json.dumps(exports), actor),
        )

    def put_exports(self, actor: str, exports: dict[str, str]) -> None:
        self._database.execute("UPDATE actors SET exports = ? WHERE actor = ?", (json.dumps(exports), actor))

    def put_role_state(self, actor: str, state: RoleState) -> None:
        """Writes one state alone. Another thread may be halfway through changing the rest of the progress."""
        self._database.execute(
            "UPDATE actors SET progress = json_set(progress, ?, json(?)) WHERE actor = ?",
            (f"$.states.{state.key}", state.model_dump_json(), actor),
        )

    def put_world(self, world: SavedWorld) -> None:
        if world.replaces_earlier:
            self._database.execute("DELETE FROM world")
        self._database.executemany(
            "REPLACE INTO world VALUES (?, ?)", [(WORLD_STATE, world.state), *world.chunks.items()]
        )

    def note_end(self) -> None:
        """Notes that the run was not cut short. All else is committed, so a failure here loses nothing."""
        self._clock, self.header.cut_short = None, False
        with suppress(VoyagerError), self.transaction():
            pass

    def close(self) -> None:
        with self._writing:
            self._database.close()
        self._folder_lock.release()

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise VoyagerError(
                f"Cannot write to {self.folder / RECORD_FILE}: {error}. Every finished attempt is kept."
            ) from error
