"""What a run asks of an agent, and what it gives one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voyager_py.goals.ledger import Ledger
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.supply import Supply
from voyager_py.llm.meter import Meter
from voyager_py.settings.config import Config
from voyager_py.skills.library import Library
from voyager_py.types.blueprint import Blueprint
from voyager_py.types.deeds import Deed
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Outcome
from voyager_py.types.picture import Illustration, View
from voyager_py.types.places import Places
from voyager_py.types.program import Api, Program
from voyager_py.types.progress import Progress
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt, Task


@dataclass(frozen=True)
class Situation:
    """What an agent knows when it decides."""

    observation: Observation
    progress: Progress
    tools: Sequence[str] = ()
    """A line for each tool, on how to call it."""
    society: Sequence[str] = ()
    """What a member of a society is told about the others, as lines of its prompt."""
    unfinished: Task | None = None
    """The task that has attempts left, or that was under way when the run stopped."""
    seconds_left: float | None = None
    """How much is left of the game time that the run's task allows."""
    timeout: float | None = None
    """The game seconds that the next program gets."""
    supply: Supply | None = None
    """What can be had in this world, where that is known."""
    bans: Sequence[Deed] = ()
    """The deeds that the bot may not do."""
    ledger: Ledger | None = None
    """The task over all its attempts, in `review` with the latest. In `choose`, the run's given task."""
    asked: Goal | None = None
    """In `review`: what was left of the goal when the attempt began."""
    fair: bool = False
    """Whether the bot perceives only what a player could."""
    library: Sequence[Skill] | None = None
    """Every skill that the next program can call. None unless its functions will be learned one by one."""
    blueprints: Mapping[str, Blueprint] = field(default_factory=dict)
    """Those that the settings name."""
    attempts_left: int | None = None
    """In `act`: at this task, with this one."""
    iterations_left: int | None = None
    """In the run, with the next."""
    is_given_a_task: bool = False
    """Whether the run has a task of the user's, where a learning run chooses its own."""
    places: Places = field(default_factory=Places)
    """Those that the bot knows, and what it lost at its last death."""

    def left_of(self, task: Task) -> Task:
        """Returns `task` with only what is still to do as its goal. With nothing left, it has none."""
        is_its = self.ledger and (self.ledger.task.text, self.ledger.task.goal) == (task.text, task.goal)
        return task.model_copy(update={"goal": self.ledger.remaining}) if self.ledger and is_its else task

    def whole(self, outcome: Outcome) -> Outcome:
        """In `review`: returns the attempt's outcome with the evidence of all the attempts at its task."""
        return self.ledger.whole(outcome) if self.ledger else outcome


class Agent(Protocol):
    def choose(self, situation: Situation) -> Task | None:
        """Returns the task of the next attempt, or None to end the run."""

    def act(self, attempt: Attempt, situation: Situation) -> Attempt:
        """Returns the attempt with its program, or `refused` if nothing is to run."""

    def review(self, attempt: Attempt, situation: Situation) -> Attempt:
        """Takes the attempt with its outcome and score, learns from it, and returns it with a verdict."""


@dataclass(frozen=True)
class AgentContext:
    """What an agent is built from."""

    config: Config
    knowledge: Knowledge
    api: Api
    library: Library
    meter: Meter
    task: Task | None
    """The task that the run was given. None in a learning run."""
    tool_refusal: Callable[[Program], str | None] = lambda program: None
    """Names a missing or broken tool that a program is sure to call."""
    goal_kinds: Sequence[str] = ()
    """The names of the kinds of goal that the run's plug-ins add."""
    camera: Callable[[View], Illustration | None] = lambda view: None
    """Takes a picture for a prompt, of the world as it is now."""

    @property
    def hidden_primitives(self) -> tuple[str, ...]:
        """Those that a model is not told of: the banned, and those whose name a stored skill has."""
        taken = (each.name for each in self.api.primitives if self.library.get(each.name))
        return (*self.config.banned(self.api), *taken)


@dataclass(frozen=True)
class Method:
    """A way of playing, as the registry holds it."""

    name: str
    build: Callable[[AgentContext], Agent]
    """Raises UsageError if the agent cannot play the context's task."""
    configure: Callable[[Config], Config] = lambda config: config
    """Returns the settings that the method plays with, or raises UsageError. The user's own are saved."""
    model_label: Callable[[Config], str] = Config.model_label
    """Says what wrote the programs, for reports."""
    asks_models: bool = True
    """Whether it uses the models in the settings. If not, a sweep over models plays it only once."""
