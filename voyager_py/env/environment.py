"""One bot in a world, with its task. Every agent plays through this class, and it knows none of them."""

import threading
from collections.abc import Iterable, Sequence

from voyager_py import plugins
from voyager_py.bridge.client import Bot
from voyager_py.bridge.messages import SavedWorld
from voyager_py.env.assists import Assists
from voyager_py.env.name_checks import check_names, given_task
from voyager_py.env.score import Score
from voyager_py.env.screen import Screen
from voyager_py.env.session import GameSession
from voyager_py.env.tools import Toolbox, tool_folders
from voyager_py.errors import UsageError
from voyager_py.goals.belongings import Belongings
from voyager_py.goals.custom_kinds import register_goal_kind
from voyager_py.goals.lacks import lack
from voyager_py.goals.ledger import Ledger
from voyager_py.goals.objection import earned_already
from voyager_py.goals.time_limit import time_limit, trip_limit
from voyager_py.settings.config import Config
from voyager_py.types.dimension import OVERWORLD, Place, run_in
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Program, SkillSource
from voyager_py.types.task import Task


class Environment:
    """Joins the session's world as `config.name`.

    In a world that was saved, `earlier` holds the outcomes so far, which count toward the task's score,
    and `before_task` those from before the task was given.
    """

    def __init__(
        self,
        session: GameSession,
        config: Config,
        earlier: Iterable[Outcome] = (),
        before_task: Iterable[Outcome] = (),
    ) -> None:
        self.session, self.config = session, config
        self.bot = session.join(config)
        self.stopping = threading.Event()
        """Set by `stop`. No program runs until whoever plays has cleared it."""
        self.knowledge, self.api = session.knowledge, session.api
        check_names(config, self.knowledge, self.api)
        kinds = [plugins.load("goal_kind", reference) for reference in config.plugins.goal_kinds]
        self.goal_kinds = [register_goal_kind(kind) for kind in kinds]
        self.task = given_task(config, self.knowledge)
        """What the settings ask for. None in a learning run, where the agent sets its own tasks."""
        self.supply = session.supply(config)
        earlier, before_task = list(earlier), list(before_task)
        if not earlier:  # A task that was begun always resumes.
            self._refuse_what_is_lacking(has_played=session.world is None or bool(before_task))
        self.banned = config.banned(self.api)
        self.shown: Sequence[Place] = ()
        """The containers that programs may take from although `looting` is banned."""
        self.attended: Sequence[str] = ()
        """The players at whose speech a lock-step world waits for `bot.answer`."""
        self.screen = Screen()
        self.tools = Toolbox(tool_folders(config.folder), self.bot, self.admit)
        self.assists = Assists(session, self.bot, config)
        self.assists.set_rules()
        self.belongings = Belongings()
        for outcome in before_task:
            self.belongings = self.belongings.after(outcome, self.knowledge)
        ledger = Ledger(self.task, self.belongings) if self.task else None
        self.score = Score(ledger, config.task_setup.game_seconds)
        for outcome in earlier:
            self._count(outcome)

    def _refuse_what_is_lacking(self, *, has_played: bool) -> None:
        setup = self.config.task_setup
        goal = self.task.goal if self.task else None
        asks_for_one = goal and any(leaf.kind == "advancement" for leaf in goal.leaves())
        if goal and asks_for_one and has_played and (reason := earned_already(goal, self.observe())):
            raise UsageError(reason)
        # A set-up can build what a text calls a village or a dungeon.
        if not self.task or (setup.setup and not self.task.goal):
            return
        # The bot looks round only if it must. In a resumed world it may hold what an earlier task gave.
        is_doubtful = lack(self.task, self.knowledge, self.supply)
        if is_doubtful and (reason := lack(self.task, self.knowledge, self.supply, self.observe())):
            raise UsageError(f"{setup.file}: {reason}" if setup.file else reason)

    def set_up(self) -> None:
        """Gives the starting items, and lays out the task. Call it once, in a new world."""
        session, bot, setup = self.session, self.bot, self.config.task_setup
        if session.world is None and setup.start_command():
            with setup.blaming(setup.start_key):
                if len(setup.position or ()) < 3:
                    raise UsageError("on a server, a task starts at a position with x, y and z.")
                teleport = "tp {} {:f} {:f} {:f}".format(bot.name, *setup.position or ())
                session.command(bot, run_in(setup.dimension, teleport, bot.observe().dimension))
        session.give(bot, self.config.give)
        with setup.blaming("give"):
            session.give(bot, setup.give)
        with setup.blaming("setup"):
            console = OVERWORLD if session.world else setup.dimension
            commands = [] if setup.time is None else [f"time set {setup.time}"]
            commands += [run_in(setup.dimension, text, console) for text in setup.setup]
            for text in ["\n".join(commands)] if session.world and commands else commands:
                session.command(bot, text)

    def restore(self, world: SavedWorld, belongings: Belongings) -> None:
        """Goes on in a snapshot, taken when the bot had these belongings. Any other bot is closed."""
        self.session.replace_world(self.config, world)
        self.bot, self.belongings = self.session.join(self.config), belongings
        self.tools.bot = self.bot
        self.assists = Assists(self.session, self.bot, self.config)

    def stop(self) -> None:
        """Ends the running program at once, from any thread. Its work so far counts."""
        self.stopping.set()
        self.bot.stop()

    def observe(self) -> Observation:
        return self.bot.observe()

    def timeout_for(self, task: Task | None = None) -> float:
        """The game seconds that the next program gets. `task` is what it is for, if not the given task."""
        setting, tasks = self.config.timeout, filter(None, (task, self.task))
        limits = (max(time_limit(setting, t.goal, t.timeout), trip_limit(setting, t.goal)) for t in tasks)
        limit = max(limits, default=setting)
        return min(limit, self.score.seconds_left or limit)

    def admit(self, program: Program, skills: Sequence[SkillSource], use: str = "") -> Sequence[SkillSource]:
        """Puts a program before the present `screen`."""
        return self.screen.admit(program, skills, use)

    def step(self, program: Program, skills: Sequence[SkillSource] = (), task: Task | None = None) -> Outcome:
        """Runs a program and updates `score`. `task` is what the program is for, if not the given task."""
        outcome = self._run(self.bot, program, skills, task)
        self._count(outcome)
        return outcome

    def rehearse(
        self, snapshot: SavedWorld, program: Program, skills: Sequence[SkillSource], task: Task | None
    ) -> Outcome:
        """Runs a program as `step` would, but in a copy made from `snapshot`. Nothing here changes."""
        skills, config = self.admit(program, skills), self.config.model_copy(update={"speed": None})
        with GameSession(self.session.bridge, config, snapshot) as copy:
            return self._run(copy.join(config), program, skills, task)

    def _run(self, bot: Bot, program: Program, skills: Sequence[SkillSource], task: Task | None) -> Outcome:
        return bot.run(
            program,
            skills=skills,
            tools=self.tools.sources(),
            timeout=self.timeout_for(task),
            forbidden=self.banned,
            shown=self.shown,
            attended=self.attended,
            places=self.belongings.places.known,
            death=self.belongings.places.death,
            is_stopped=self.stopping.is_set,
            spared=self._foods_asked_for(task or self.task),
        )

    def _count(self, outcome: Outcome) -> None:
        self.score = self.score.after(outcome, self.knowledge)
        self.belongings = self.belongings.after(outcome, self.knowledge)

    def _foods_asked_for(self, task: Task | None) -> list[str]:
        leaves = (leaf for leaf in (task.goal.leaves() if task and task.goal else ()) if leaf.kind != "ate")
        names = {name for leaf in leaves for name in self.knowledge.members(leaf.target)}
        return sorted(names.intersection(self.knowledge.foods))
