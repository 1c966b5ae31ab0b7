"""A run as it is read back, whether it is ours or the original Voyager's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, JsonValue

from voyager_py.checkpoint.ground import Ground
from voyager_py.errors import UsageError
from voyager_py.inputs.limits import Stored
from voyager_py.plugins import label
from voyager_py.types.model_call import ModelCall
from voyager_py.types.observation import Counts
from voyager_py.types.progress import Progress
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt


class Header(BaseModel, extra="forbid"):
    society: bool = False
    driven: bool = False
    """Its programs came from outside, through `voyager drive`."""
    wall_seconds: float = 0
    world_parts: int = 0
    """How many rows the table `world` has, so that a missing one is noticed. 0 in older runs."""
    cut_short: bool = False
    """Set from opening until play ends by itself, so Ctrl-C, a crash and a kill all leave it set."""

    def folder_of(self, actor: str, run: Path) -> Path:
        """Returns where an actor's own files go, within the run's folder."""
        return run / "actors" / actor if self.society else run


class Profile(BaseModel, extra="forbid"):
    """What produced an actor's figures. Each list keeps everything that was used, across resumes."""

    config: Annotated[dict[str, JsonValue], AfterValidator(lambda config: Stored(config))] = {}
    models: list[str] = []
    worlds: list[str] = []
    assists: list[str] = []
    stopped: str | None = None
    """Why it last ended early."""

    @property
    def method(self) -> str:
        settings = self.config.get("method")
        return label(str(settings.get("agent", "voyager"))) if isinstance(settings, dict) else "voyager"

    @property
    def fair(self) -> bool:
        return self.config.get("fair") is True

    def note(self, model: str, world: str, assists: list[str]) -> None:
        self.models = [*(earlier for earlier in self.models if earlier != model), model]
        self.worlds = [*(earlier for earlier in self.worlds if earlier != world), world]
        self.assists = list(dict.fromkeys([*self.assists, *assists]))


class SkillChange(BaseModel, extra="forbid"):
    """What it takes to undo one change to a version of a skill."""

    iteration: int
    """The last that had been played."""
    name: str
    version: int
    before: dict[str, JsonValue] | None
    """The old values of the fields that changed. None if the version was new."""


@dataclass
class History:
    """One actor's part of a run."""

    profile: Profile = field(default_factory=Profile)
    progress: Progress = field(default_factory=Progress)
    attempts: list[Attempt] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    """Every version of every skill."""
    calls: list[tuple[int, ModelCall]] = field(default_factory=list)
    """Each model call, with its iteration."""
    exports: dict[str, str] = field(default_factory=dict)
    """A hash of each exported file, which tells a person's edit from a stale export."""
    skill_changes: list[SkillChange] = field(default_factory=list)
    """Oldest first."""
    pictures: dict[int, bytes] = field(default_factory=dict)
    """By iteration: a JPEG of where the attempt ended, if one was taken."""
    unread: dict[int, Callable[[], Attempt]] = field(default_factory=dict)
    """By iteration: what reads the whole of an attempt that was only skimmed."""

    def in_full(self, attempt: Attempt) -> Attempt:
        return self.unread[attempt.iteration]() if attempt.iteration in self.unread else attempt

    def current_skills(self) -> list[Skill]:
        return sorted((skill for skill in self.skills if skill.current), key=lambda skill: skill.name)


@dataclass
class SavedRun:
    header: Header
    actors: dict[str, History]
    original: bool = False
    inventory: Counts = field(default_factory=dict)
    """What its actor held at the end, if its world was not saved."""
    ground: Ground = field(default_factory=Ground)

    @property
    def first_actor(self) -> History:
        return next(iter(self.actors.values()))

    def current_skills(self) -> list[Skill]:
        """Returns all actors' current skills.

        Where several have a skill of one name, the first actor's wins.
        """
        histories = reversed(self.actors.values())
        return list({skill.name: skill for each in histories for skill in each.current_skills()}.values())

    def choose_actor(self, name: str | None) -> str:
        """Returns `name` if the run has that actor. A lone actor need not be named."""
        if name is None and len(self.actors) == 1:
            return next(iter(self.actors))
        chosen = next((actor for actor in self.actors if actor.lower() == (name or "").lower()), None)
        if chosen is None:
            raise UsageError(f"Name one of this run's actors with --actor: {', '.join(self.actors)}.")
        return chosen
