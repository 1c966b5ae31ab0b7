"""Throw-away worlds for exams and practice. The bridge keeps a bot's process warm from one to the next."""

from collections.abc import Callable, Iterable, Mapping

from voyager_py.bridge.client import Bridge
from voyager_py.bridge.messages import Reflex, WorldSettings
from voyager_py.errors import Declined, RunStopped, VoyagerError
from voyager_py.skills.exams.ahead import TrialRequest, TrialsAhead
from voyager_py.types.blueprint import Blueprint
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Admit, Program, SkillSource, ToolSource, admit_all
from voyager_py.types.skill import Start

EXAMINEE = "Examinee"
VIEW_DISTANCE_CHUNKS = 2


class NoSuchStart(Exception):
    """The embedded world lacks something that the skill had, perhaps on a real server."""


class NotApproved(NoSuchStart):
    """The user has declined code that the trial would run."""


class ScratchWorlds:
    """Runs programs in throw-away worlds.

    The bot is given the same reflexes, sight, tools and bans as the actor whose skills it runs.
    """

    def __init__(
        self,
        bridge: Bridge,
        *,
        reflexes: Iterable[Reflex] = (),
        see_through_walls: bool = True,
        fair: bool = False,
        forbidden: Iterable[str] = (),
        tools: Callable[[], Iterable[ToolSource]] = tuple,
        blueprints: Mapping[str, Blueprint] | None = None,
        played: WorldSettings | None = None,
        admit: Admit = admit_all,
    ) -> None:
        """`played` is the actor's world. Starts have its generator, and if honest its difficulty and view."""
        self._played = played or WorldSettings()
        self._bridge, self._admit = bridge, admit
        self._reflexes = tuple(reflexes)
        self._see_through_walls = see_through_walls
        self._fair = fair
        self._forbidden = tuple(forbidden)
        self._tools = tools
        self._blueprints = blueprints
        self._ahead = TrialsAhead(self._play)

    def run(
        self,
        program: Program,
        skills: Iterable[SkillSource],
        start: Start,
        seed: int,
        timeout: float,
        *,
        honest: bool = False,
        far: bool = False,
    ) -> Outcome:
        """Runs a program in a new world.

        The outcome depends on the arguments alone, and not on what ran before. Mobs spawn if it is `honest`.
        A skill that travels `far` sees as far as its actor does.
        """
        return self._ahead.outcome(self._request(program, skills, start, seed, timeout, honest, far))

    def begin(
        self,
        program: Program,
        skills: Iterable[SkillSource],
        start: Start,
        seed: int,
        timeout: float,
        *,
        far: bool = False,
    ) -> None:
        """Starts on a trial and returns, so that a later `run` with these arguments has less to wait for."""
        self._ahead.begin(self._request(program, skills, start, seed, timeout, False, far))

    def close(self) -> None:
        self._ahead.close()

    def _request(
        self,
        program: Program,
        skills: Iterable[SkillSource],
        start: Start,
        seed: int,
        timeout: float,
        honest: bool,
        far: bool,
    ) -> TrialRequest:
        try:
            skills = self._admit(program, list(skills), f"a trial of {program.entry} in a scratch world")
        except Declined as refusal:
            raise NotApproved(str(refusal)) from refusal
        start = start.model_copy(deep=True)
        return TrialRequest(program, list(skills), list(self._tools()), start, seed, timeout, honest, far)

    def _play(self, request: TrialRequest) -> Outcome:
        start, seed, honest = request.start, request.seed, request.honest
        view = self._played.view_distance if request.far else VIEW_DISTANCE_CHUNKS
        settings = WorldSettings(seed=seed, spawn_mobs=False, view_distance=view)
        if honest:
            difficulty = "easy" if self._played.difficulty == "peaceful" else self._played.difficulty
            settings = WorldSettings(
                seed=seed, difficulty=difficulty, view_distance=self._played.view_distance
            )
        settings = settings.model_copy(update={"generator": self._played.generator})
        # A meal by reflex would pass for the skill's own.
        may_eat = honest and start.food == Start().food
        with self._bridge.scratch_turns, self._bridge.create_world(settings) as world:
            try:
                world.command("site " + start.model_dump_json(exclude={"arguments"}))
            except RunStopped:
                raise
            except VoyagerError as refusal:
                raise NoSuchStart(str(refusal).rpartition("failed: ")[2]) from refusal
            bot = self._bridge.join(
                EXAMINEE,
                world,
                seed=seed,
                reflexes=[each for each in self._reflexes if may_eat or each != "eat"],
                see_through_walls=self._see_through_walls,
                fair=self._fair,
                blueprints=self._blueprints,
            )
            return bot.run(
                request.program,
                skills=request.skills,
                tools=request.tools,
                timeout=request.timeout,
                forbidden=self._forbidden,
            )
