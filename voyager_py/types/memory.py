"""What an actor remembers. Every later release must open this JSON: add fields with defaults."""

import re
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from voyager_py.types.dimension import OVERWORLD, Place, place_in
from voyager_py.types.observation import BlockPosition

Kind = Literal["lesson", "place", "post_mortem", "plan", "chat"]
Source = Literal["observed", "inferred", "heard"]

MEMORY_FILE = "MEMORY.md"
"""The file's name, and also the speaker of what a person wrote in it. No player can have this name."""
MOST_ENTRIES = 200
MOST_HEARD_ENTRIES = 60
"""The limit on hearsay, so that chatter cannot crowd out what the actor saw."""
MAX_ENTRY_CHARACTERS = 240
CONFIRMED = "seen at first hand"
"""How the reason opens for which a claim that proved true is retired."""
NUMBER = r"(?:[xyz]\s*[=:]\s*)?(-?\d{1,8})(?:\.\d+)?"
COORDINATES = re.compile(rf"{NUMBER}[\s,]+{NUMBER}[\s,]+{NUMBER}(?![\s,]+-?\d)", re.IGNORECASE)


class Claim(BaseModel, extra="forbid"):
    """The part of an entry that an observation can contradict."""

    block: str | None = None
    position: BlockPosition | None = None
    dimension: str = OVERWORLD
    protection_radius: int | None = None
    villager: str | None = None
    """The id of the villager whose offers it lists, and which part of the list it is."""

    @property
    def place(self) -> Place | None:
        return self.position and place_in(self.dimension, self.position)


class Entry(BaseModel, extra="forbid"):
    number: int
    kind: Kind
    source: Source
    """It never changes: seeing for oneself makes a new entry."""
    text: str
    iteration: int
    """The attempt behind it. 0 is before the first."""
    speakers: list[str] = []
    claim: Claim | None = None
    retired: str | None = None
    """Why it is not recalled any more: it proved false, lapsed, or gave way to an observation."""

    def says(self, lowered_text: str, claim: Claim | None) -> bool:
        # Comparing two models is slow, and their positions nearly always differ.
        is_same_claim = claim and self.claim and claim.position == self.claim.position and claim == self.claim
        return bool(is_same_claim) or self.text.lower() == lowered_text

    @property
    def confirmed(self) -> bool:
        return self.retired is not None and self.retired.startswith(CONFIRMED)

    @property
    def provenance(self) -> str:
        standing = "confirmed" if self.confirmed else "unverified"
        if self.speakers == [MEMORY_FILE]:
            return f"a person's note, {standing}"
        if self.source == "heard":
            return f"hearsay from {', '.join(self.speakers[:3])}, {standing}"
        return "observed" if self.source == "observed" else "inferred, unverified"


class Memory(BaseModel, extra="forbid"):
    entries: list[Entry] = []
    last_number: int = 0
    spawn: BlockPosition | None = None
    """Where the actor first stood in the Overworld."""
    notes_read: list[str] = []
    """The lines of its agent folder's MEMORY.md, when that was last read."""
    page_notes: list[str] = []
    """The same for a person's lines in the run's own MEMORY.md."""

    @model_validator(mode="after")
    def _refile_speech(self) -> Self:
        """The first release stored most speech as lessons."""
        for entry in self.entries:
            if (entry.kind, entry.source) == ("lesson", "heard") and MEMORY_FILE not in entry.speakers:
                entry.kind = kind_of_speech(entry.text, entry.claim)
        return self

    def believed(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.retired is None]

    def add(
        self,
        kind: Kind,
        source: Source,
        text: str,
        iteration: int,
        *,
        speaker: str | None = None,
        claim: Claim | None = None,
    ) -> None:
        """Adds an entry, unless it is there already.

        Hearing a thing again adds a speaker, and neither promotes it nor brings it out of retirement.
        """
        text = as_remembered(text)
        lowered = text.lower()
        for entry in self.entries:
            revivable = entry.retired and (source != "heard" or speaker == MEMORY_FILE)
            if entry.source == source and not revivable and entry.says(lowered, claim):
                entry.speakers += [speaker] if speaker and speaker not in entry.speakers else []
                return
        self.last_number += 1
        speakers = [speaker] if speaker else []
        self.entries.append(
            Entry(
                number=self.last_number,
                kind=kind,
                source=source,
                text=text,
                iteration=iteration,
                speakers=speakers,
                claim=claim,
            )
        )
        self._forget(
            [e for e in self.entries if e.source == "heard" and MEMORY_FILE not in e.speakers],
            MOST_HEARD_ENTRIES,
        )
        self._forget(self.entries, MOST_ENTRIES)

    def set_plan(self, text: str, iteration: int) -> None:
        """Stores the actor's own plan, and retires its last."""
        for entry in self.believed():
            if (entry.kind, entry.source) == ("plan", "inferred") and entry.text != text:
                entry.retired = f"replaced at attempt {iteration}"
        self.add("plan", "inferred", text, iteration)

    def _forget(self, entries: list[Entry], most: int) -> None:
        if len(entries) > most:
            self.entries.remove(min(entries, key=_worth))


def kind_of_speech(text: str, claim: Claim | None) -> Kind:
    """Speech is a lesson only if it states a rule that can be checked."""
    if claim and claim.position is None:
        return "lesson"
    return "place" if COORDINATES.search(text) else "chat"


def as_remembered(text: str) -> str:
    return " ".join(text.split())[:MAX_ENTRY_CHARACTERS].rstrip()


def _worth(entry: Entry) -> tuple[bool, bool, bool, int]:
    return entry.retired is None, MEMORY_FILE in entry.speakers, entry.kind == "lesson", entry.number
