"""Puts an actor together in two steps, so that a bad setting is refused before any file is written."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from voyager_py.agents.agent import AgentContext, Method
from voyager_py.bridge.client import Bridge
from voyager_py.checkpoint.record import Record
from voyager_py.checkpoint.saved_run import Header, History
from voyager_py.env.assists import assists_in
from voyager_py.env.camera import illustration
from voyager_py.env.environment import Environment
from voyager_py.env.session import GameSession
from voyager_py.llm.meter import Meter
from voyager_py.memory.file import MemoryFile
from voyager_py.memory.reflection import Reflection
from voyager_py.runs.actor import Actor, Hooks
from voyager_py.runs.agent_folder import exports_folder
from voyager_py.runs.hooks.assists import AssistHooks
from voyager_py.runs.hooks.best_of import best_of_hooks
from voyager_py.runs.hooks.caps import Caps
from voyager_py.runs.hooks.edits import FileEdits
from voyager_py.runs.hooks.memory import MemoryHooks
from voyager_py.runs.hooks.orders import Orders
from voyager_py.runs.hooks.pictures import Pictures
from voyager_py.runs.hooks.practice import Practice
from voyager_py.runs.ledgers import TaskLedgers
from voyager_py.runs.recorder import Recorder
from voyager_py.runs.replay import replay_hooks
from voyager_py.settings.config import Config
from voyager_py.skills.exams.examiner import Examiner
from voyager_py.skills.exams.worlds import ScratchWorlds
from voyager_py.skills.folder import SkillFolder
from voyager_py.skills.library import Library
from voyager_py.skills.practice.trials import Trials
from voyager_py.skills.search.embedder import open_embedder
from voyager_py.skills.search.index import SkillIndex
from voyager_py.types.program import Admit, ToolSource, admit_all


class ActorBuilder:
    """Joins the world and builds the agent. `finish` then adds the parts that write to the run's folder."""

    def __init__(
        self,
        session: GameSession,
        config: Config,
        method: Method,
        history: History,
        folder: Path,
        header: Header,
    ) -> None:
        self._history = history
        self._folder = exports_folder(config, header.folder_of(config.name, folder))
        if history.profile.config.get("task") != config.task:
            history.progress.task_given_at = history.progress.iteration
        history.profile.config, history.profile.stopped = config.to_save(), None
        config = method.configure(config)
        self._best_of = best_of_hooks(config, driven=header.driven)
        self._meter = Meter(config.budget, (call for _, call in history.calls))
        embedder = open_embedder(config.skills, self._meter.seconds_left)
        # A driven run lives in somebody's own folder, and retrieves nothing.
        self._index = SkillIndex(None if header.driven else self._folder / "index", embedder)
        given_at = history.progress.task_given_at
        self.env = env = Environment(
            session,
            config,
            earlier=[each.outcome for each in history.attempts if each.outcome and each.iteration > given_at],
            before_task=[
                each.outcome for each in history.attempts if each.outcome and each.iteration <= given_at
            ],
        )
        self._ledgers = TaskLedgers(env.knowledge, header.driven)
        self._ledgers.catch_up(history.attempts)
        history.profile.note(method.model_label(config), session.label, assists_in(config))
        self._worlds = scratch_worlds(session.bridge, config, env.banned, env.tools.sources, env.admit)
        self._library = _library(env, history, self._index, self._worlds)
        self._agent = method.build(
            AgentContext(
                config,
                env.knowledge,
                env.api,
                self._library,
                self._meter,
                env.task,
                env.tools.refusal,
                env.goal_kinds,
                camera=lambda view: illustration(env.bot, view),
            )
        )

    def finish(self, stack: ExitStack, record: Record, hooks: Sequence[Hooks]) -> Actor:
        env, history, folder = self.env, self._history, self._folder
        config, blocks = env.config, env.knowledge.blocks
        stack.enter_context(closing(self._index))
        stack.enter_context(closing(self._worlds))
        recorder = Recorder(
            config.name,
            record,
            history.profile,
            env.session,
            self._meter,
            history.progress,
            self._library,
            SkillFolder(folder / "skill", history.exports),
            MemoryFile(folder, history.exports, blocks),
            Path(config.folder) if config.folder else None,
        )
        memory = MemoryHooks(Reflection(history.progress.memory, blocks, config.assists.see_through_walls))
        pictures = [Pictures()] if config.pictures else []
        usual = [Caps(), *pictures, FileEdits(), memory, Orders(), AssistHooks(), *self._best_of]
        usual += [Practice()] if config.practises and not record.header.driven else []
        return Actor(
            env,
            self._agent,
            self._library,
            history.progress,
            recorder,
            [*usual, *hooks, *replay_hooks(config)],
            self._ledgers,
        )


def scratch_worlds(
    bridge: Bridge,
    config: Config,
    banned: Iterable[str],
    tools: Callable[[], Iterable[ToolSource]],
    admit: Admit = admit_all,
) -> ScratchWorlds:
    """Returns the worlds in which an actor with these settings examines and practises its skills."""
    return ScratchWorlds(
        bridge,
        reflexes=config.reflexes,
        see_through_walls=config.assists.see_through_walls,
        fair=config.fair,
        forbidden=banned,
        tools=tools,
        admit=admit,
        blueprints=config.blueprints,
        played=config.world,
    )


def _library(env: Environment, history: History, index: SkillIndex, worlds: ScratchWorlds) -> Library:
    config, bridge = env.config, env.session.bridge
    if config.skills.exams and not config.exam_delay:
        bridge.prepare()
    examiner = Examiner(worlds, env.knowledge, config.skills)
    reserved = [*(primitive.name for primitive in env.api.primitives), *env.api.globals]
    newer = [primitive.name for primitive in env.api.primitives if primitive.newer]
    return Library(
        history.skills,
        index,
        env.knowledge,
        examiner,
        config.skills,
        reserved,
        newer,
        parts=config.method.learns_parts,
        trials=Trials(worlds, env.knowledge, config.skills.exam_timeout),
    )
