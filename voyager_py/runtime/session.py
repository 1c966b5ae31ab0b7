"""Opens a run, new or saved, and closes everything again however it ends."""

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from voyager_py.agents.roles import Roles
from voyager_py.bridge.client import Bot, Bridge
from voyager_py.bridge.messages import Api, Counts
from voyager_py.checkpoint.record import Record, require_free
from voyager_py.checkpoint.saved_run import History, SavedRun
from voyager_py.config import Config, Table, build_config
from voyager_py.errors import RunStopped, UsageError
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.llm.meter import Meter
from voyager_py.runtime.actor import Actor
from voyager_py.runtime.assists import Assistant, assists_in
from voyager_py.runtime.casting import cast_roles, model_label
from voyager_py.runtime.checks import check_names
from voyager_py.runtime.journal import Journal
from voyager_py.runtime.stage import Stage
from voyager_py.runtime.watcher import Watcher
from voyager_py.skills.embedder import Embedder, open_embedder
from voyager_py.skills.examiner import Examiner
from voyager_py.skills.folder import SkillFolder
from voyager_py.skills.index import SkillIndex
from voyager_py.skills.library import Library
from voyager_py.skills.scratch import ScratchWorlds
from voyager_py.skills.skill import Skill
from voyager_py.tasks.gates import Gates

log = logging.getLogger(__name__)


def fresh_folder(kind: str) -> Path:
    """Where a run goes when no folder is named."""
    stem = f"{kind}-{datetime.now():%Y%m%d-%H%M%S}"
    folders = (Path("ckpt", f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(folder for folder in folders if not folder.exists())


@contextmanager
def new_run(
    config: Config, folder: Path, watcher: Watcher, skills: Iterable[Skill] = (), past: SavedRun | None = None
) -> Iterator[Actor]:
    """`skills` join the library. `past` is a run of the original Voyager to carry on."""
    started = time.monotonic()
    require_free(folder)
    history = past.first_actor if past else History()
    with ExitStack() as stack:
        # All that can be wrong with the settings shows here, before the folder is touched.
        bridge = stack.enter_context(Bridge())
        player = Player.enter(bridge, Stage(bridge, config), config, history)
        carried = _carried_inventory(history, player.knowledge) if player.stage.world else {}
        player.stage.give(player.bot, carried | config.give)

        record = stack.enter_context(closing(Record(folder, started)))
        require_free(folder)
        if past:
            record.header = past.header
        actor = player.as_actor(stack, record, History(history.progress), watcher)
        actor.library.adopt([*history.skills, *skills])
        actor.journal.commit(*history.attempts)
        with _playing(actor):
            yield actor


@contextmanager
def resumed_run(
    folder: Path, watcher: Watcher, changes: Iterable[Table], skills: Iterable[Skill] = ()
) -> Iterator[Actor]:
    """`changes` are laid over the saved settings."""
    started = time.monotonic()
    with ExitStack() as stack:
        record = stack.enter_context(closing(Record(folder, started)))
        saved = record.load()
        config = _resumed_config(saved, changes)
        history = saved.actors[config.name]
        bridge = stack.enter_context(Bridge())
        player = Player.enter(bridge, Stage(bridge, config, record.load_world()), config, history)
        actor = player.as_actor(stack, record, history, watcher)
        actor.interrupted = record.interrupted_task(config.name, history.progress.iteration + 1)
        actor.library.adopt(skills)
        actor.journal.absorb_edits()
        actor.journal.commit()
        with _playing(actor):
            yield actor


@dataclass
class Player:
    """The parts of an actor that need no checkpoint folder."""

    config: Config
    bridge: Bridge
    stage: Stage
    bot: Bot
    knowledge: Knowledge
    api: Api
    meter: Meter
    roles: Roles
    embedder: Embedder

    @classmethod
    def enter(cls, bridge: Bridge, stage: Stage, config: Config, history: History) -> "Player":
        bot = stage.join(config)
        knowledge, api = Knowledge(bridge.gamedata(bot.version)), bridge.api()
        check_names(config, knowledge, api)
        meter = Meter(config.budget, (call for _, call in history.calls))
        roles = cast_roles(config, knowledge, api, meter)
        return cls(config, bridge, stage, bot, knowledge, api, meter, roles, open_embedder(config.skills))

    def as_actor(self, stack: ExitStack, record: Record, history: History, watcher: Watcher) -> Actor:
        config, progress = self.config, history.progress
        assistant = Assistant(self.stage, self.bot, config)
        assistant.set_rules()
        record.header.note(model_label(config), self.stage.label(self.bot), assists_in(config))
        record.header.config, record.header.stopped = config.to_save(), None
        index = stack.enter_context(closing(SkillIndex(record.folder / "index", self.embedder)))
        scratch = ScratchWorlds(
            self.bridge,
            reflexes=config.reflexes,
            see_through_walls=config.assists.see_through_walls,
            forbidden=config.forbidden,
        )
        examiner = Examiner(scratch, self.knowledge, config.skills)
        reserved = [*(primitive.name for primitive in self.api.primitives), *self.api.globals]
        library = Library(history.skills, index, self.knowledge, examiner, config.skills, reserved)
        files = SkillFolder(record.folder / "skill", history.exports)
        journal = Journal(config.name, record, self.stage, self.meter, progress, library, files)
        return Actor(
            config,
            self.bot,
            self.roles,
            self.knowledge,
            Gates(self.api, self.knowledge, config.forbidden),
            library,
            progress,
            assistant,
            journal,
            watcher,
        )


@contextmanager
def _playing(actor: Actor) -> Iterator[None]:
    record = actor.journal.record
    actor.watcher.opened(record.header, record.folder, actor.config, actor.progress)
    try:
        yield
    except RunStopped as stop:
        with record.transaction():
            record.header.stopped = str(stop)
        raise
    finally:
        actor.journal.keep_calls()


def _resumed_config(saved: SavedRun, changes: Iterable[Table]) -> Config:
    before, config = build_config(saved.header.config), build_config(saved.header.config, *changes)
    for key in ("name", "seed", "give", "world"):
        if getattr(before, key) != getattr(config, key):
            raise UsageError(f"The setting {key} belongs to the saved run and cannot change on resume.")
    return config


def _carried_inventory(history: History, knowledge: Knowledge) -> Counts:
    """The original's world is not in its checkpoint, but what it held at the end is."""
    outcomes = [attempt.outcome for attempt in history.attempts if attempt.outcome]
    inventory = outcomes[-1].observation.inventory if outcomes else {}
    if unknown := sorted(inventory.keys() - knowledge.items):
        log.warning("Left behind, as this version has no such items: %s.", ", ".join(unknown))
    history.progress.seen.clear()
    return {item: number for item, number in inventory.items() if item in knowledge.items}
