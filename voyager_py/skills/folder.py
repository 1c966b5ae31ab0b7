"""The skill/ folder: the library as files that a person can read and edit."""

import hashlib
import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from voyager_py.bridge.analysis import analyse, read_program
from voyager_py.errors import UsageError
from voyager_py.inputs import limits
from voyager_py.inputs.replaced import keep_copy
from voyager_py.inputs.text_file import read_text
from voyager_py.skills.learning.declaration import as_function, declared_skill, main_function, tidy
from voyager_py.skills.library import Library
from voyager_py.types.skill import Skill
from voyager_py.types.skill_names import is_safe, name_from_text

log = logging.getLogger(__name__)

SUFFIXES = (".js", ".JS", ".Js", ".jS")
SKIPPED = "skipped:"


class BadFile(Exception):
    """Says why a file cannot be a skill."""


class SkillFolder:
    """Exports a library to files, and reads a person's edits back.

    `hashes` holds what each file was when last written or read, so that an edit can be told apart.
    Export only what has been committed to the record: any other code in a file is taken for an edit.
    """

    def __init__(self, path: Path, hashes: dict[str, str]) -> None:
        self._path = path
        self.hashes = hashes
        self._stamps: dict[str, tuple[int, int]] = {}
        self._left_alone: set[str] = set()
        self._listed: tuple[object, str] = None, ""

    def export(self, library: Library) -> None:
        # A name from somebody else's record could be a path.
        present = {f"{part}/{name}" for part in ("code", "description") for name in self._names_in(part)}
        for skill in (each for each in library.current() if is_safe(each.name)):
            files = {
                f"code/{skill.name}.js": skill.code,
                f"description/{skill.name}.txt": skill.description + "\n",
            }
            if all(key in present and self.hashes.get(key) == _hash(text) for key, text in files.items()):
                continue
            versions = library.versions(skill.name)
            self._write_code(skill, versions)
            descriptions = [each.description + "\n" for each in versions]
            self._write(f"description/{skill.name}.txt", skill.description + "\n", descriptions.__contains__)
        entries = {skill.name: _original_entry(skill) for skill in library.callable()}
        if entries != self._listed[0]:
            self._listed = entries, _listing(entries)
        self._write("skills.json", self._listed[1], lambda text: _is_listing_of(library, text))

    def _names_in(self, part: str) -> list[str]:
        try:
            return os.listdir(self._path / part)  # noqa: PTH208
        except OSError:
            return []

    def absorb_edits(self, library: Library) -> list[str]:
        """Makes each edited or added file a candidate version, and returns a notice for each."""
        files = sorted(name for name in self._names_in("code") if not name.startswith("."))
        known = {f"{skill.name}.js" for skill in library.current()}
        new = {file for file in files if file not in known and f"code/{file}" not in self.hashes}
        notices = []
        if len(new) > limits.NEW_SKILL_FILES.most:
            files = [file for file in files if file not in new]
            if "code" not in self._left_alone:
                notices.append(f"{limits.NEW_SKILL_FILES.refusal('skill/code')} None of them is read.")
            self._left_alone.add("code")
        return notices + [notice for file in files if (notice := self._absorb(file, library))]

    def _absorb(self, name: str, library: Library) -> str | None:
        key = f"code/{name}"
        try:
            status = os.stat(f"{self._path}/{key}")  # noqa: PTH116
        except OSError:  # An editor is replacing it, or it is a dead link.
            return None
        stamp = status.st_mtime_ns, status.st_size
        if self._stamps.get(key) == stamp:
            return None
        self._stamps[key] = stamp
        try:
            notice = self._take(key, _read_code(self._path / key), library)
        except BadFile as fault:
            reported, self.hashes[SKIPPED + key] = self.hashes.get(SKIPPED + key), str(stamp)
            return None if reported == str(stamp) else f"Skipped skill/{key}: {fault}"
        self.hashes.pop(SKIPPED + key, None)
        return notice

    def _take(self, key: str, code: str, library: Library) -> str | None:
        stem = Path(key).stem
        if _hash(code) == self.hashes.get(key) or self._is_stale(key, code, library.get(stem), library):
            return None
        skill = skill_in(code, stem)
        if skill.name != stem and library.get(skill.name) and key not in self.hashes:
            raise BadFile(f"it declares {skill.name}, which belongs in {skill.name}.js")
        if fault := library.name_fault(skill.name):
            raise BadFile(fault)
        stored = library.revise(skill)
        self.hashes[key] = _hash(code)
        return f"Read skill/{key} as {stored.name}, version {stored.version}" if stored else None

    def _is_stale(self, key: str, code: str, skill: Skill | None, library: Library) -> bool:
        """Whether the file is our own export whose hash a crash lost.

        Going back to an old version is an edit.
        """
        if skill is None or self.hashes.get(key) == _hash(skill.code):
            return False
        return any(version.code == code for version in library.versions(skill.name))

    def _write_code(self, skill: Skill, versions: list[Skill]) -> None:
        """Writes a skill's file, unless that holds an edit which has not been read."""
        keys = [f"code/{skill.name}{suffix}" for suffix in SUFFIXES]
        key = next((each for each in keys if each in self.hashes and (self._path / each).exists()), keys[0])
        file, digest = self._path / key, _hash(skill.code)
        if self.hashes.get(key) == digest and file.exists():
            return
        # The record has it all, so a file that cannot be written now is written next time.
        with suppress(BadFile, OSError):
            present = _read_code(file) if file.exists() else None
            if present is not None and all(present != each.code for each in versions):
                if _hash(present) != self.hashes.get(key):
                    return
                # It was read, but not stored word for word: its last call was taken off, say.
                keep_copy(file, self._path)
            if present != skill.code:
                _replace(file, skill.code)
            self.hashes[key] = digest

    def _write(self, key: str, text: str, is_earlier_export: Callable[[str], bool]) -> None:
        """Writes a file that is never read back. One that a person wrote or changed is left alone."""
        file, digest = self._path / key, _hash(text)
        if self.hashes.get(key) == digest and file.exists():
            return
        with suppress(OSError):
            present = file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
            # After a crash, a file may be newer than its hash.
            if not present or _hash(present) in (digest, self.hashes.get(key)) or is_earlier_export(present):
                if present != text:
                    _replace(file, text)
                self.hashes[key] = digest
            elif key not in self._left_alone:
                self._left_alone.add(key)
                log.warning(
                    "%s was written by hand, and is left as it is. Move it to get the run's own.", file
                )


def _read_code(file: Path) -> str:
    if file.suffix not in SUFFIXES or not file.is_file():
        raise BadFile("it is not a .js file")
    try:
        return tidy(read_text(file, limits.SKILL_FILE))
    except UsageError as error:
        raise BadFile(str(error).replace(str(file), "it")) from error


def skill_in(code: str, stem: str) -> Skill:
    """Reads a skill as a person wrote it. `stem` names it if the code does not. Raises BadFile."""
    analysis = analyse(code)
    if analysis.syntax_error:
        raise BadFile(str(analysis.syntax_error))
    if not analysis.runs_itself and (function := main_function(code, stem)):
        return declared_skill(code, function.name)
    if not analysis.acts:
        raise BadFile("it declares no async function")
    declarations, name, _ = as_function(read_program(code), name_from_text(stem))
    return declared_skill(declarations, name)


def _original_entry(skill: Skill) -> dict[str, str]:
    header = f"async function {skill.name}(bot)"
    return {"code": skill.code, "description": f"{header} {{\n    // {skill.description}\n}}"}


def _listing(entries: object) -> str:
    return json.dumps(entries, indent=2) + "\n"


def _is_listing_of(library: Library, text: str) -> bool:
    """Whether `text` is a skills.json that holds nothing but versions from `library`."""
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError):
        return False
    return isinstance(entries, dict) and all(
        entry in map(_original_entry, library.versions(name)) for name, entry in entries.items()
    )


def _replace(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.tmp")
    with draft.open("w", encoding="utf-8", newline="\n") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)


@lru_cache(maxsize=4096)  # Every file is compared after every attempt.
def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
