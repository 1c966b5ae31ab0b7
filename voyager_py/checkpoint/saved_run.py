"""A run as it is read back, whether it is ours or the original Voyager's."""

from dataclasses import dataclass, field

from pydantic import BaseModel, JsonValue

from voyager_py.llm.call import ModelCall
from voyager_py.skills.skill import Skill
from voyager_py.tasks.progress import Progress
from voyager_py.tasks.task import Attempt


class Header(BaseModel):
    """What produced a run's figures. Each list keeps everything that was used, across resumes."""

    models: list[str] = []
    worlds: list[str] = []
    assists: list[str] = []
    config: dict[str, JsonValue] = {}
    wall_seconds: float = 0
    stopped: str | None = None
    """Why the run last ended early."""


@dataclass
class History:
    """One actor's part of a run."""

    progress: Progress = field(default_factory=Progress)
    attempts: list[Attempt] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    """Every version."""
    calls: list[tuple[int, ModelCall]] = field(default_factory=list)
    """Each with its iteration."""
    exports: dict[str, str] = field(default_factory=dict)
    """A hash of each exported file, which tells a person's edit from a stale export."""

    def current_skills(self) -> list[Skill]:
        """One version of each skill: the newest still in use, or else the newest."""
        ranked = sorted(self.skills, key=lambda s: (s.status in ("active", "candidate"), s.version))
        return sorted({skill.name: skill for skill in ranked}.values(), key=lambda skill: skill.name)


@dataclass
class SavedRun:
    header: Header
    actors: dict[str, History]
    original: bool = False

    @property
    def first_actor(self) -> History:
        return next(iter(self.actors.values()))
