"""A skill: one version of a program that met its goal.

Its doc comment declares the rest:

    /**
     * Mines iron ore, digging down when none is in sight.
     * @param count how many blocks
     * @needs have(stone_pickaxe, 1)
     * @effect mined(#iron_ores, count)
     */
    async function mineIronOre(bot, count = 3) { ... }

Every later release must open this JSON: add fields with defaults, and never rename one.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, JsonValue

from voyager_py.types.dimension import OVERWORLD
from voyager_py.types.observation import Counts
from voyager_py.types.outcome import Deal
from voyager_py.types.program import Program, SkillSource
from voyager_py.types.skill_names import renamed

Status = Literal["candidate", "active", "superseded", "retired"]
Arguments = dict[str, JsonValue]

KEPT_USES = 20
KEPT_SEEN_CALLS = 12
MOST_INHERITED = 10
"""A record from another library counts as no more calls than this, so that it can be outweighed."""


class Parameter(BaseModel, extra="forbid"):
    name: str
    default: JsonValue = None
    """None unless the default is a literal."""
    optional: bool = True


class Presence(BaseModel, extra="forbid"):
    """Blocks or mobs of one kind that a skill relied on."""

    name: str
    count: int = 1
    distance: int = 8
    """The horizontal distance in blocks from the start to the nearest."""
    rise: int | None = None
    """How far above the start, for blocks that lay in the ground. None: they were in the open."""
    in_sight: bool = True
    """False when the skill had to search for it."""
    holds: Counts = {}
    """A chest's contents."""
    deals: list[Deal] = []
    """The trades that the skill made with villagers."""


class Surroundings(BaseModel, extra="forbid"):
    dimension: str = OVERWORLD
    biome: str = "plains"
    depth: int | None = None
    """The starting height when underground. None: on the surface."""
    time_of_day: int = 1000
    blocks: list[Presence] = []
    mobs: list[Presence] = []
    landmark: str | None = None
    """The portal or the structure that a trial starts beside. A skill's needs say which."""


class Start(BaseModel, extra="forbid"):
    """Where a skill began, and with what."""

    arguments: Arguments = {}
    inventory: Counts = {}
    worn: list[str] = []
    """The armour that it had on. Only a skill that worked outside the Overworld starts so."""
    food: int = 20
    level: int = 0
    """Of experience. Only a skill that enchants is given any."""
    surroundings: Surroundings = Surroundings()


class Origin(BaseModel, extra="forbid"):
    """The verified attempt behind a skill."""

    iteration: int
    task: str
    start: Start
    spent: Counts = {}
    """What it used up."""
    crossed: list[str] = []
    """The dimensions that it went into, in order."""
    game_seconds: float = 0


class SeenCall(BaseModel, extra="forbid"):
    """What the server's record showed of one call that did the skill's job."""

    arguments: Arguments = {}
    used_up: Counts = {}
    """What the bot held beforehand and the job used up."""
    tools: list[str] = []
    """The tools and stations that the bot had beforehand, and that the job used without using them up."""
    fetched: Counts = {}
    """The ingredients, tools and stations that the call got for itself. Empty if it was handed them all."""
    gained: Counts = {}
    """How far the inventory rose, leftovers included."""
    game_seconds: float = 0


class Use(BaseModel, extra="forbid"):
    iteration: int
    task: str
    success: bool
    error: str = ""
    game_seconds: float | None = None
    """The mean time of its calls that returned, where that is known."""


class Trial(BaseModel, extra="forbid"):
    seed: int
    arguments: Arguments = {}
    failure: str | None = None
    game_seconds: float = 0


class PracticeTrial(BaseModel, extra="forbid"):
    """One call from an honest start: a new world as it comes, with only the skill's needs in hand."""

    seed: int
    start: Start
    failure: str | None = None
    account: str = ""
    """Where a failed trial ended, and what was reported on the way."""
    game_seconds: float = 0


class Tally(BaseModel, extra="forbid", frozen=True):
    """How often a skill has worked, and how long that took."""

    worked: int = 0
    failed: int = 0
    game_seconds: float | None = None
    """The mean of those that worked."""

    @classmethod
    def of(cls, worked: int, failed: int, times: Iterable[float | None]) -> "Tally":
        known = [each for each in times if each is not None]
        return cls(worked=worked, failed=failed, game_seconds=sum(known) / len(known) if known else None)

    @property
    def count(self) -> int:
        return self.worked + self.failed

    def __add__(self, other: "Tally") -> "Tally":
        timed = [(each.worked, each.game_seconds) for each in (self, other) if each.game_seconds is not None]
        weight = sum(worked for worked, _ in timed)
        return Tally(
            worked=self.worked + other.worked,
            failed=self.failed + other.failed,
            game_seconds=sum(worked * seconds for worked, seconds in timed) / weight if weight else None,
        )

    def at_most(self, count: int) -> "Tally":
        """Returns the same rate and time, from no more than `count` calls."""
        if self.count <= count:
            return self
        worked = round(count * self.worked / self.count)
        return Tally(worked=worked, failed=count - worked, game_seconds=self.game_seconds)

    def __str__(self) -> str:
        took = "" if self.game_seconds is None else f", in {self.game_seconds:.0f} game seconds"
        return f"{self.worked} worked, {self.failed} failed{took}"


class Exam(BaseModel, extra="forbid"):
    result: Literal["passed", "failed", "unexamined"]
    reason: str = ""
    trials: list[Trial] = []


class Skill(BaseModel, extra="forbid"):
    name: str
    version: int = 1
    code: str
    description: str
    status: Status = "candidate"
    current: bool = True
    """This is the version that the name stands for."""
    note: str = ""
    """Why it has its status, where the exam does not say."""
    signature: str = ""
    """As in `mineIronOre(bot, count = 3)`."""
    parameters: list[Parameter] = []
    """The parameters after `bot`."""
    needs: list[str] = []
    """What must hold before a call, as goals in their text form, which may use the parameters' names.

    Where an effect's target is a parameter, these leave out what depends on the argument: see `seen`.
    """
    uses_up: list[str] = []
    """Those of `needs` that a call uses up. The others are tools, stations and conditions.

    It is known only for a skill that has `seen` calls.
    """
    effects: list[str] = []
    """What a call brings about, written as `needs` are.

    A target may be a parameter, as in `crafted(item, times)`, or be built of them, as in
    `crafted({wood}_slab, 1)`. A parameter that holds a list of names, or a table of names and counts, stands
    for each of them. `Goal.parse` works all these out from the arguments.
    """
    seen: list[SeenCall] = []
    """Up to `KEPT_SEEN_CALLS` calls that did its job in a run, the latest for each choice of names."""
    helper: bool = False
    """It has no effect of its own, and is stored because other skills call it."""
    calls: list[str] = []
    imported: bool = False
    """From the original Voyager."""
    origin: Origin | None = None
    """None when it was imported or written by hand."""
    exam: Exam | None = None
    superseded_by: str | None = None
    uses: list[Use] = []
    """The latest `KEPT_USES`, oldest first. A failure is here only if this skill was to blame."""
    successes: int = 0
    failures: int = 0
    failure_streak: int = 0
    failed_on: Counts = {}
    """A target → how many calls in chains got none of it, since one last did."""
    repairs_asked: int = 0
    trials: list[PracticeTrial] = []
    mend_asked_at: int | None = None
    """The iteration after which a model was asked to mend it, or an earlier version, for its trials."""
    inherited: Tally = Tally()
    """Its uses and trials in the libraries that it came from."""

    @property
    def use_tally(self) -> Tally:
        return Tally.of(self.successes, self.failures, (use.game_seconds for use in self.uses if use.success))

    @property
    def trial_tally(self) -> Tally:
        times = [trial.game_seconds for trial in self.trials if trial.failure is None]
        return Tally.of(len(times), len(self.trials) - len(times), times)

    @property
    def tally(self) -> Tally:
        """Its real uses and its practice trials, here and elsewhere. Exams are not among them."""
        if not (self.successes or self.failures or self.trials):
            return self.inherited
        own = self.use_tally + self.trial_tally if self.trials else self.use_tally
        return own + self.inherited if self.inherited.count else own

    @property
    def offered(self) -> bool:
        """Whether it is retrieved for new tasks."""
        return self.current and self.status in ("candidate", "active")

    @property
    def awaits_exam(self) -> bool:
        """Whether it is a candidate only because it has not been wanted yet."""
        is_untried = self.exam is None and not self.failure_streak
        return self.current and self.status == "candidate" and is_untried and bool(self.effects)

    @property
    def source(self) -> SkillSource:
        return _source(self.name, self.code, self.imported)

    @property
    def defaults(self) -> Arguments:
        return {each.name: each.default for each in self.parameters if each.default is not None}

    @property
    def usual_arguments(self) -> Arguments:
        """The arguments that it was verified with, or else its defaults."""
        verified = self.origin.start.arguments if self.origin else {}
        names = {each.name for each in self.parameters}
        return self.defaults | {name: value for name, value in verified.items() if name in names}

    def call(self, arguments: Arguments) -> Program:
        """The program that runs this skill."""
        names = [each.name for each in self.parameters]
        while names and names[-1] not in arguments:
            names.pop()
        values = [arguments.get(name) for name in names]
        return Program(code=self.code, entry=self.name, args=values, imported=self.imported)

    def copy_for_import(self, *, keep_status: bool = False) -> "Skill":
        """A copy for another library, where its record has yet to be earned.

        So has its status, unless that is to be kept and rests on an exam or a trial that was passed.
        With `keep_status`, its tally comes along as `inherited`.
        """
        earned = {"version", "exam", "superseded_by"} | (
            set() if self.status == "retired" else {"status", "note"}
        )
        has_passed = self.status == "active" and self.exam is not None and self.exam.result == "passed"
        if keep_status and (has_passed or self.status == "superseded"):
            earned = {"version"}
        record = {"uses", "successes", "failures", "failure_streak", "repairs_asked"}
        fields = self.model_dump(exclude=earned | record | {"trials", "mend_asked_at", "inherited"})
        return Skill(**fields, inherited=self.tally.at_most(MOST_INHERITED) if keep_status else Tally())

    def rename(self, old: str, new: str) -> None:
        """Renames the skill, or a skill that it calls, in its name, code, signature and calls."""
        self.name = new if self.name == old else self.name
        self.code, self.signature = renamed(self.code, old, new), renamed(self.signature, old, new)
        self.calls = [new if name == old else name for name in self.calls]

    def record(self, use: Use) -> None:
        self.uses = [*self.uses, use][-KEPT_USES:]
        self.successes += use.success
        self.failures += not use.success
        self.failure_streak = 0 if use.success else self.failure_streak + 1


@lru_cache(maxsize=4096)  # The whole library is sent with every program.
def _source(name: str, code: str, imported: bool) -> SkillSource:
    return SkillSource(name=name, code=code, imported=imported)
