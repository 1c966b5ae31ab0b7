"""Opens the place where the bots play: the embedded world, or somebody's server."""

import logging
import re
from contextlib import ExitStack
from functools import cached_property
from typing import Self
from weakref import WeakKeyDictionary

from voyager_py.bridge.client import Bot, Bridge, World
from voyager_py.bridge.messages import SavedWorld
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.supply import Supply, WorldContents
from voyager_py.settings.config import Config
from voyager_py.settings.paths import save_name
from voyager_py.types.deeds import deeds_among
from voyager_py.types.observation import Counts
from voyager_py.types.program import Api

log = logging.getLogger(__name__)

PLAYED_FAIR = ", played fair"
"""Ends the label of a fair run's world, which every report shows."""

_knowledge: WeakKeyDictionary[Bridge, dict[str, Knowledge]] = WeakKeyDictionary()
"""Each bridge's game data, by version. It is cached, since it takes longer to load than a world to start."""
_noticed: WeakKeyDictionary[Bridge, set[tuple[str | None, str]]] = WeakKeyDictionary()
"""The kinds of notice given about each Java Edition save, so that a reset does not repeat them."""


def knowledge_of(bridge: Bridge, version: str) -> Knowledge:
    loaded = _knowledge.setdefault(bridge, {})
    if version not in loaded:
        loaded[version] = Knowledge(bridge.gamedata(version))
    return loaded[version]


class GameSession:
    """A world or a server, and the bots that join it. Leaving its `with` block closes them."""

    def __init__(self, bridge: Bridge, config: Config, saved: SavedWorld | None = None) -> None:
        self.bridge = bridge
        self._address = config.server_address()
        self._seed = config.seed
        self._fair = config.fair
        self._version = ""
        self.world = None if self._address else self._create_world(config, saved)
        self._save = config.world.save
        self._log_notices()
        self._bots: list[Bot] = []
        if self.world and saved is None and (start := config.task_setup.start_command()):
            with (
                ExitStack() as failing,
                config.task_setup.blaming(config.task_setup.start_key),
            ):
                failing.enter_context(self.world).command(start)
                failing.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for resource in [self.world] if self.world else self._bots:
            resource.close()

    def _create_world(self, config: Config, saved: SavedWorld | None) -> World:
        live, speed = not config.assists.pausing, config.speed or (1 if config.watch else None)
        return self.bridge.create_world(config.world_settings(), saved, live=live, speed=speed)

    def replace_world(self, config: Config, saved: SavedWorld) -> None:
        """Closes the embedded world and its bots, and opens a snapshot in its place."""
        assert self.world
        self.world.close()
        self.world, self._bots = self._create_world(config, saved), []

    def join(self, config: Config) -> Bot:
        where = self._address or self.world
        assert where is not None
        # Asked first: once a bot has taken the waiting process, another would have to start to answer.
        _ = self.api
        bot = self.bridge.join(
            config.name,
            where,
            seed=config.seed,
            reflexes=config.reflexes,
            dig_built=config.dig_built,
            protected_areas=config.protected_areas,
            forbidden=deeds_among(config.forbidden),
            see_through_walls=config.assists.see_through_walls,
            fair=config.fair,
            blueprints=config.blueprints,
        )
        self._bots.append(bot)
        self._version = bot.version
        if config.watch and self.world:
            log.info("Watch %s in 3D at %s", config.name, self.world.watch(config.name))
        return bot

    @cached_property
    def knowledge(self) -> Knowledge:
        """The game data of the version that the first bot found on joining."""
        return knowledge_of(self.bridge, self._version)

    def supply(self, config: Config) -> Supply | None:
        """What an actor can come by. None on a server or in a Java Edition save, which may hold anything."""
        if self.world is None or self._save:
            return None
        setup = config.task_setup
        added = [*config.give, *setup.give, *re.findall(r"[a-z_]+", " ".join(setup.setup).lower())]
        # Another actor may have been given any item.
        added += self.knowledge.items if config.companions else ()
        contents = WorldContents.model_validate(self.bridge.world_contents(config.world))
        return Supply(self.knowledge, contents, added)

    @cached_property
    def api(self) -> Api:
        return self.bridge.api()

    @property
    def label(self) -> str:
        fair = PLAYED_FAIR if self._fair else ""
        if self._address:
            return f"server {self._address.host}:{self._address.port}, version {self._version}{fair}"
        save = f", on the save {save_name(self._save)}" if self._save else ""
        return f"embedded world {self._version} (not Minecraft){save}, seed {self._seed}{fair}"

    def command(self, bot: Bot, text: str) -> str:
        """Runs a command written as for 1.20.1. One that changes nothing is no error.

        On a server, the bot has to be an operator. It renames game rules for newer versions.
        """
        return (self.world or bot).command(text)

    def give(self, bot: Bot, items: Counts) -> None:
        for item, count in items.items():
            self.command(bot, f"give {bot.name} {item} {count}")

    def save(self) -> SavedWorld | None:
        self._log_notices()
        return self.world.save() if self.world else None

    def _log_notices(self) -> None:
        """Says each kind of thing about a Java Edition save once, when it is first met."""
        noticed = _noticed.setdefault(self.bridge, set())
        for notice in self.world.notices() if self.world and self._save else ():
            if (kind := (self._save, notice.partition(": ")[0])) not in noticed:
                noticed.add(kind)
                log.warning("%s", notice)
