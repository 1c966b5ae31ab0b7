"""MEMORY.md: an actor's memory as a file that a person can read and edit."""

import hashlib
import logging
import os
from collections.abc import Collection
from pathlib import Path

from voyager_py.errors import UsageError
from voyager_py.inputs.text_file import read_text
from voyager_py.memory.notes import TAKEN_OUT, take_notes
from voyager_py.memory.page import Line, entry_line, read_lines, updated_page, written_through
from voyager_py.types.memory import MEMORY_FILE, Memory, as_remembered

log = logging.getLogger(__name__)


class MemoryFile:
    """Replaces only the lines that a run wrote, and never writes a file that a person began.

    `hashes` holds what the file was when last written or read, so that an edit can be told apart.
    """

    def __init__(self, folder: Path, hashes: dict[str, str], blocks: Collection[str]) -> None:
        self._path = folder / MEMORY_FILE
        self._hashes = hashes
        self._blocks = blocks
        self._written: set[str] = set()
        """Every line that an entry has had, since an editor may save a page from long ago."""
        self._warned = ""
        self._exported: tuple[str, str | None] | None = None
        """The memory as JSON, and its page, when they last agreed."""

    def export(self, memory: Memory) -> None:
        """Writes the memory to the file, unless that was edited since it was last read."""
        page, state = self._read(), memory.model_dump_json()
        if self._exported == (state, page):
            return
        self._note_lines(memory)
        if page is None or (page.strip() and _hash(page) != self._hashes.get(MEMORY_FILE)):
            return
        updated = updated_page(page, memory, self._written)
        self._exported = state, updated
        if updated == page:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_name(f".{MEMORY_FILE}.tmp")
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            stream.write(updated)
            stream.flush()
            os.fsync(stream.fileno())
        if self._read() == page:  # A person may have saved it meanwhile.
            draft.replace(self._path)
            self._hashes[MEMORY_FILE] = _hash(updated)

    def absorb_edits(self, memory: Memory, iteration: int) -> None:
        """Reads a person's edits into memory.

        Their lines count as their word, whatever source a line names.
        """
        page = self._read()
        if page is None or not self._path.exists() or _hash(page) == self._hashes.get(MEMORY_FILE):
            return
        self._note_lines(memory)
        through = written_through(page)
        _absorb(list(read_lines(page)), through or 0, memory, iteration, self._blocks)
        if through is not None or MEMORY_FILE in self._hashes:
            self._hashes[MEMORY_FILE] = _hash(page)
        elif page.strip():
            self._warn(f"{self._path} is your own, so it is read and never written.")

    def _note_lines(self, memory: Memory) -> None:
        # After a crash, the file may still show a retired entry as believed.
        revived = [entry.model_copy(update={"retired": None}) for entry in memory.entries if entry.retired]
        self._written.update(map(entry_line, [*memory.entries, *revived]))
        # The first release called a confirmed claim unverified.
        confirmed = (entry_line(entry) for entry in memory.entries if entry.confirmed)
        self._written.update(
            line.replace(", confirmed, attempt", ", unverified, attempt") for line in confirmed
        )

    def _read(self) -> str | None:
        """Returns the file's text: empty if there is no file, and None if it cannot be read."""
        try:
            return read_text(self._path) if self._path.exists() else ""
        except UsageError as error:
            self._warn(f"{error} It is left as it is.")
            return None

    def _warn(self, message: str) -> None:
        if message != self._warned:
            self._warned = message
            log.warning("%s", message)


def _absorb(lines: list[Line], through: int, memory: Memory, iteration: int, blocks: Collection[str]) -> None:
    """Takes in a person's lines, and retires each entry up to `through` whose line is gone or changed."""
    texts = {entry.number: entry.text for entry in memory.entries}
    standing, notes = set[str](), []
    for line in (each for each in lines if each.text and not each.is_retired):
        # The entry was forgotten after the person opened the file.
        is_stale = line.number and line.number <= memory.last_number and line.number not in texts
        if texts.get(line.number or 0) == line.text:
            standing.add(line.text)
        elif not is_stale or as_remembered(line.text) in memory.page_notes:
            notes.append(line)
    noted = {as_remembered(line.text).lower() for line in notes}
    for entry in memory.believed():
        is_noted = MEMORY_FILE in entry.speakers and entry.text.lower() in noted
        if entry.number <= through and entry.text not in standing and not is_noted:
            entry.retired = TAKEN_OUT
    before = [text for text in memory.page_notes if text not in standing]
    memory.page_notes = take_notes(notes, before, memory, iteration, blocks)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
