"""The text of MEMORY.md: a line for each entry, among whatever a person wrote."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

from voyager_py.types.memory import COORDINATES, MEMORY_FILE, Entry, Kind, Memory, as_remembered

HEADINGS: dict[Kind, str] = {
    "plan": "Plans",
    "lesson": "Lessons",
    "post_mortem": "Post-mortems",
    "place": "Places",
    "chat": "Chat",
}
CONFIRMED = "Confirmed"
RETIRED = "Retired"
NOTES = "Notes"
"""The last heading, so that a line added at the end is not under "Retired"."""
KINDS = {heading.lower(): kind for kind, heading in HEADINGS.items()}
OPENING = "<!-- Add, change or delete lines: the next attempt reads them. Written through entry {}. -->"
THROUGH = re.compile(re.escape(OPENING).replace(r"\{\}", r"(\d{1,18})"))
TAG = re.compile(r"\(#(\d{1,18}), [^()]*, attempt \d+(?:; [^()]*)?\)$")
MAX_TAG_CHARACTERS = 300
BULLET = re.compile(r"^(?:[-*+]|\d+[.)])\s+")
ESCAPED = re.compile(r"([\\<\[])")


@dataclass(frozen=True)
class Line:
    raw: str
    heading: str
    """The heading that the line is under, in lower case."""
    text: str = ""
    """Empty for a line that says nothing to remember, such as a heading or a comment."""
    number: int | None = None
    """The entry's number, from the tag that ends its line."""

    @property
    def kind(self) -> Kind:
        return KINDS.get(self.heading, "place" if COORDINATES.search(self.text) else "lesson")

    @property
    def is_retired(self) -> bool:
        return self.number is not None and self.heading in (RETIRED.lower(), CONFIRMED.lower())


def read_lines(page: str) -> Iterator[Line]:
    """Parses a page into lines. Any text is accepted."""
    heading = ""
    for raw in page.removesuffix("\n").split("\n"):
        line = raw.strip()
        if line.startswith("#"):
            heading = line.strip("# ").lower()
        if line.startswith(("#", "<!--", "```")) or not re.search(r"\w", line):
            yield Line(raw, heading)
            continue
        tag = TAG.search(line, max(len(line) - MAX_TAG_CHARACTERS, 0))
        text = re.sub(r"\\([\\<\[])", r"\1", BULLET.sub("", line[: tag.start()] if tag else line))
        yield Line(raw, heading, " ".join(text.split()), int(tag[1]) if tag else None)


def written_through(page: str) -> int | None:
    """The last entry's number when the page was written. None for a page that no run wrote."""
    opening = THROUGH.search(page)
    return int(opening[1]) if opening else None


def entry_line(entry: Entry) -> str:
    why = f"; {entry.retired}" if entry.retired else ""
    return f"- {_escaped(entry.text)} (#{entry.number}, {entry.provenance}, attempt {entry.iteration}{why})"


@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    """Other players' words stay text when the page is rendered."""
    return ESCAPED.sub(r"\\\1", text)


def updated_page(page: str, memory: Memory, written: Container[str]) -> str:
    """Returns `page` with the entries' lines in place of those in `written`. All other lines stay."""
    opening = OPENING.format(memory.last_number)
    page = page if page.strip() else f"# Memory\n\n{opening}\n"
    page = THROUGH.sub(opening, page, count=1) if THROUGH.search(page) else f"{opening}\n{page}"
    theirs = (raw for raw in page.removesuffix("\n").split("\n") if raw.strip() not in written)
    kept = list(read_lines("".join(f"{raw}\n" for raw in theirs)))
    noted = {as_remembered(line.text) for line in kept if not line.is_retired}
    # A person's own line stands for the entry that came of it.
    believed = [e for e in memory.believed() if not (MEMORY_FILE in e.speakers and e.text in noted)]
    sections = {heading: [e for e in believed if e.kind == kind] for kind, heading in HEADINGS.items()}
    sections |= {
        CONFIRMED: [entry for entry in memory.entries if entry.confirmed],
        RETIRED: [entry for entry in memory.entries if entry.retired and not entry.confirmed],
        NOTES: [],
    }
    lines = [line.raw for line in kept]
    for heading, entries in sections.items():
        if (at := _line_of(heading, lines)) is not None:
            at += 2 if lines[at + 1 : at + 2] == [""] else 1
            lines[at:at] = map(entry_line, entries)
        elif not entries and heading in (HEADINGS["chat"], CONFIRMED):  # A lone actor rarely has either.
            continue
        elif (at := _line_of(NOTES, lines)) is not None:
            lines[at:at] = [f"## {heading}", "", *map(entry_line, entries), ""]
        else:
            lines += ["", f"## {heading}", "", *map(entry_line, entries)]
    return "\n".join([*lines, ""])


def _line_of(heading: str, lines: list[str]) -> int | None:
    titles = (at for at, line in enumerate(lines) if line.lstrip().startswith("#"))
    return next((at for at in titles if lines[at].strip().strip("# ").lower() == heading.lower()), None)
