"""Writes one actor's attempts and model calls to the record, and exports its skill and memory files."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from voyager_py.checkpoint.ground import Sheet
from voyager_py.checkpoint.record import Record
from voyager_py.checkpoint.saved_run import Profile
from voyager_py.env.session import GameSession
from voyager_py.errors import RunStopped, UsageError
from voyager_py.llm.meter import Meter
from voyager_py.memory.file import MemoryFile
from voyager_py.memory.notes import follow_notes
from voyager_py.skills.folder import SkillFolder
from voyager_py.skills.library import Library
from voyager_py.types.model_call import ModelCall
from voyager_py.types.progress import Progress
from voyager_py.types.task import Attempt

log = logging.getLogger(__name__)

PendingPicture = Callable[[], tuple[bytes, list[Sheet]] | None]
"""Waits for an attempt's JPEG and new ground. It gives None if the bot could not draw."""


@dataclass
class Recorder:
    actor: str
    record: Record
    profile: Profile
    session: GameSession
    meter: Meter
    progress: Progress
    library: Library
    files: SkillFolder
    page: MemoryFile
    """It keeps its hash among those of `files`."""
    agent_folder: Path | None = None
    _pictures: dict[int, PendingPicture] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.meter.on_call = self.store_call
        self.meter.clock_zero = time.monotonic() - self.record.header.wall_seconds

    def begin(self, attempt: Attempt) -> None:
        """Stores the attempt's task, so that a resumed run takes it up again."""
        with self.record.transaction():
            self.record.begin_attempt(self.actor, attempt.iteration, attempt.task)
            self._put_state()

    def store_call(self, call: ModelCall) -> None:
        """Commits a call by itself, because it is paid for even if its attempt never ends."""
        with self.record.transaction():
            self.record.add_calls(self.actor, self.progress.iteration + 1, [call])

    def attach(self, iteration: int, picture: PendingPicture) -> None:
        """Holds an attempt's picture, to be committed with it."""
        self._pictures[iteration] = picture

    def commit(self, *attempts: Attempt) -> None:
        """Commits the attempts, what they taught and the world at this tick, all or nothing."""
        with self.record.transaction():
            self.write(attempts)
        self.export()

    def commit_state(self) -> None:
        """Commits the actor's progress and skills, with no attempt."""
        with self.record.transaction():
            self._put_state()

    def write(self, attempts: Sequence[Attempt]) -> None:
        """Writes the attempts, the actor's state and the world. Call it inside a transaction."""
        self.record.put_profile(self.actor, self.profile)
        for attempt in attempts:
            self.record.add_attempt(self.actor, attempt)
        self._put_state()
        if world := self.session.save():
            self.record.put_world(world)
        for attempt in attempts:  # Last, since the bot draws meanwhile.
            if (pending := self._pictures.pop(attempt.iteration, None)) and (picture := pending()):
                self.record.add_picture(self.actor, attempt.iteration, *picture)

    @contextmanager
    def noting_stops(self) -> Iterator[None]:
        try:
            yield
        except RunStopped as stop:
            self.profile.stopped = str(stop)
            with self.record.transaction():
                self.record.put_profile(self.actor, self.profile)
            raise

    def absorb_edits(self) -> None:
        with _logging_file_errors("read"):
            for notice in self.files.absorb_edits(self.library):
                log.warning("%s", notice)
            self.page.absorb_edits(self.progress.memory, self.progress.iteration)
            if self.agent_folder:
                blocks = self.session.knowledge.blocks
                follow_notes(self.agent_folder, self.progress.memory, self.progress.iteration, blocks)

    def export(self) -> None:
        before = dict(self.files.hashes)
        with _logging_file_errors("write"):
            self.files.export(self.library)
            self.page.export(self.progress.memory)
        if self.files.hashes != before:
            with self.record.transaction():
                self.record.put_skills(self.actor, self.library.take_changes())
                self.record.put_exports(self.actor, self.files.hashes)

    def _put_state(self) -> None:
        """Writes the changed skills, the progress and the files' hashes.

        A hash says that its file was read, so it is never stored without the skill that came of it.
        """
        self.record.put_skills(self.actor, self.library.take_changes())
        self.record.put_progress(self.actor, self.progress, self.files.hashes)


@contextmanager
def _logging_file_errors(verb: str) -> Iterator[None]:
    """Logs an error with the exported files as a warning. The record holds it all, so the run goes on."""
    try:
        yield
    except OSError as error:
        log.warning("Cannot %s %s: %s.", verb, error.filename or "the run's files", error.strerror)
    except UsageError as error:
        log.warning("%s It is left as it is.", error)
