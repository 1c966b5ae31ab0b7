"""Starts a new run so that Node makes its terrain while Python imports the agents."""

import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voyager_py.bridge.analyser import call_analyser
from voyager_py.bridge.process import BridgeProcess
from voyager_py.bridge.setup import is_installed
from voyager_py.errors import UsageError, VoyagerError

if TYPE_CHECKING:
    from voyager_py.bridge.client import Bridge
    from voyager_py.settings.config import Config
    from voyager_py.settings.merging import Table

_started: list[BridgeProcess] = []


def start_node() -> None:
    """Starts the bridge for the next run, unless it has been started.

    An installation takes a minute, so that waits until all the settings have been checked.
    """
    if not _started and is_installed():
        _started.append(BridgeProcess())


def start(
    ckpt: Path | None,
    file: Path | None,
    flags: "Table",
    library: Path | None,
    as_json: bool,
    task: str | None = None,
    *,
    then_play: bool = False,
    approve: bool = False,
) -> int:
    if approve and then_play:
        raise UsageError("--then-play runs the whole library unasked, so it cannot go with --approve.")
    with ExitStack() as stack:
        start_node()
        process = stack.enter_context(closing(_started.pop())) if _started else None
        from voyager_py.bridge.client import EMBEDDED_VERSION, Bridge
        from voyager_py.settings.files import settings_from
        from voyager_py.settings.layers import build_config
        from voyager_py.settings.task_file import task_layer

        given = settings_from(file), task_layer(task), flags
        config = build_config(*given)
        bridge = Bridge(process=process) if process else None
        warming = threading.Thread(target=_warm_up, args=(bridge, config), daemon=True)
        warming.start()
        from voyager_py.cli import runs
        from voyager_py.env.session import knowledge_of

        def warm_bridge() -> Bridge | None:
            if bridge:
                call_analyser("")  # Its Node starts meanwhile too.
            if bridge and not config.server:
                knowledge_of(bridge, EMBEDDED_VERSION)
            warming.join()
            return bridge

        return runs.start(ckpt, given, library, as_json, warm_bridge, then_play=then_play, approve=approve)


def _warm_up(bridge: "Bridge | None", config: "Config") -> None:
    """Joins a throw-away copy of the run's world. The bridge keeps its chunks, and the bot's process."""
    if bridge is None or config.server or config.world.save or config.task_setup.start_command():
        return
    # The run itself reports whatever is wrong.
    with suppress(VoyagerError), bridge.create_world(config.world_settings()) as world:
        bridge.join(config.name, world)
