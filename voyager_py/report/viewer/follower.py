"""Keeps a run's documents fresh while it is played. Asking costs a `stat` unless the run has changed."""

import gc
import threading
import time
from pathlib import Path

from voyager_py.checkpoint.locks import is_playing, is_starting
from voyager_py.checkpoint.reader import holds_record, skim_record
from voyager_py.checkpoint.schema import RECORD_FILE
from voyager_py.compat.reading import read_any_run
from voyager_py.report.comparison import short_names
from voyager_py.report.viewer.documents import Documents, documents_of

WATCHED = (
    RECORD_FILE,
    "events",
    "curriculum/completed_tasks.json",
    "curriculum/failed_tasks.json",
    "skill/skills.json",
)
PAUSE_PER_CPU_SECOND = 9
"""After a read, it waits this many times the read's CPU time, so as not to slow a long run."""
LAUNCH_SECONDS = 2
"""How long a missing folder is given to become a run's, whose command may have been launched with ours."""


class Follower:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._reading = threading.Lock()
        self._latest: tuple[str | None, Documents] = None, {}
        self._was_playing, self._next_read_at = False, 0.0
        deadline = time.monotonic() + LAUNCH_SECONDS
        while not (is_starting(folder) or folder.exists()) and time.monotonic() < deadline:
            time.sleep(0.05)
        self.latest()

    def latest(self) -> tuple[str | None, Documents]:
        """The documents, and a stamp that changes whenever they do. There is neither while the run starts."""
        with self._reading:
            if is_starting(self._folder) and not holds_record(self._folder):
                return None, {}
            # Asked before the record is read, so that a run which ends meanwhile is not taken for killed.
            playing = is_playing(self._folder)
            is_due = playing != self._was_playing or time.monotonic() >= self._next_read_at
            if is_due and (stamp := self._stamp(playing)) != self._latest[0]:
                self._read(stamp, playing)
            return self._latest

    def _stamp(self, playing: bool) -> str:
        files = (path.stat() for name in WATCHED if (path := self._folder / name).exists())
        return "-".join([str(playing), *(f"{file.st_mtime_ns:x}.{file.st_size:x}" for file in files)])

    def _read(self, stamp: str, playing: bool) -> None:
        began = time.thread_time()
        # A long run is many objects and no garbage. Collecting meanwhile doubles the wait.
        gc.disable()
        try:
            read = skim_record if holds_record(self._folder) else read_any_run
            [name] = short_names([self._folder])
            self._latest = stamp, documents_of({name: read(self._folder)}, playing=playing)
        finally:
            gc.freeze()
            gc.enable()
            self._was_playing = playing
            self._next_read_at = time.monotonic() + PAUSE_PER_CPU_SECOND * (time.thread_time() - began)
