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

    def note(self, model: str, world: str, assists: list[str]) -> None:
        self.models = [*(earlier for earlier in self.models if earlier != model), model]
        self.worlds = [*(earlier for earlier in self.worlds if earlier != world), world]
        self.assists = list(dict.fromkeys([*self.assists, *assists]))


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
        return sorted((skill for skill in self.skills if skill.current), key=lambda skill: skill.name)


@dataclass
class SavedRun:
    header: Header
    actors: dict[str, History]
    original: bool = False

    @property
    def first_actor(self) -> History:
        return next(iter(self.actors.values()))
