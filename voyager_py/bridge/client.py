"""The client for the bridge's worlds and bots. Every method may be called from any thread."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Self

from pydantic import ValidationError

from voyager_py.bridge import routes
from voyager_py.bridge.messages import Area, Message, Reflex, SavedWorld, ServerAddress, WorldSettings
from voyager_py.bridge.process import PATIENCE_SECONDS, BridgeProcess
from voyager_py.bridge.setup import watch_folder
from voyager_py.errors import RunStopped, UsageError
from voyager_py.types.blueprint import Blueprint
from voyager_py.types.deeds import Deed
from voyager_py.types.dimension import Place
from voyager_py.types.events import Activity
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Outcome
from voyager_py.types.picture import Box, Facing, Picture, View
from voyager_py.types.places import Death, KnownPlace
from voyager_py.types.program import Api, Program, SkillSource, ToolSource

EMBEDDED_VERSION = "1.20.1"
SCRATCH_WORLDS_AT_ONCE = 2
"""As many bots' processes as the bridge keeps idle. It ticks on one core, so more would only start cold."""


@contextmanager
def _checking_arguments() -> Iterator[None]:
    """Reports a request that cannot be built as the bridge would report it."""
    try:
        yield
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, fault['loc'])) or 'request'}: {fault['msg']}" for fault in error.errors()
        )
        raise UsageError("; ".join(faults)) from error


class _Resource:
    """A world or a bot, which the bridge holds until it is closed."""

    def __init__(self, process: BridgeProcess, kind: str, id: str) -> None:
        self.id = id
        self._process = process
        self._route = f"/{kind}/{id}"
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._process.running and not self._closed:
            self._closed = True
            with suppress(RunStopped):
                self._post("close")

    def _post(self, action: str, body: Message | None = None) -> Any:
        return self._process.post(f"{self._route}/{action}", body)

    def _command(self, text: str) -> str:
        with _checking_arguments():
            request = routes.CommandRequest(text=text)
        return routes.CommandReply.model_validate(self._post("command", request)).output


class World(_Resource):
    """An embedded world. Closing it closes its bots."""

    def __init__(self, process: BridgeProcess, id: str, port: int | None) -> None:
        super().__init__(process, "worlds", id)
        self.port = port

    def notices(self) -> list[str]:
        """Where play starts in a Java Edition save, and what was lost from the chunks read so far."""
        return routes.NoticesReply.model_validate(self._post("notices")).notices

    def save(self) -> SavedWorld:
        """The world's state, with the chunks that changed since the last save.

        The first save of a new world, or of one made from a snapshot, is whole and has `replaces_earlier`.
        """
        return SavedWorld.model_validate(self._post("save"))

    def snapshot(self) -> SavedWorld:
        """A whole copy of the world and its bots. Taking it changes neither the play nor the next `save`.

        To restore it, on any bridge, pass it to `create_world` and `join` the bots by the same names. Each
        gets back what it remembered. The world stays at the snapshot's tick until a program or command runs.
        """
        return SavedWorld.model_validate(self._post("snapshot"))

    def command(self, text: str) -> str:
        """Runs a console command. Its effect has reached the bots when this returns."""
        return self._command(text)

    def watch(self, name: str) -> str:
        """Serves a 3D view through that player's eyes, and returns its URL."""
        request = routes.WatchRequest(name=name, packages=str(watch_folder()))
        port = routes.WatchReply.model_validate(self._post("watch", request)).port
        return f"http://127.0.0.1:{port}/"


class Bot(_Resource):
    """A player that runs programs. It rejoins by itself after a crash or a lost connection."""

    def __init__(self, process: BridgeProcess, id: str, name: str, version: str) -> None:
        super().__init__(process, "bots", id)
        self.name = name
        self.version = version
        self._runs: list[routes.RunRequest] = []
        """The requests to run a program that are on their way, or being carried out."""

    def observe(self) -> Observation:
        return Observation.model_validate(self._post("observe"))

    def peek(self) -> Observation:
        """Observes, but leaves what was heard for the next `observe` too."""
        return Observation.model_validate(self._post("peek"))

    def picture(
        self,
        view: View = "eyes",
        width: int = 320,
        height: int = 180,
        *,
        facing: Facing | None = None,
        box: Box | None = None,
        ground: bool = False,
    ) -> Picture:
        """Draws what the bot knows of its world, also while a program runs. It changes nothing there."""
        with _checking_arguments():
            request = routes.PictureRequest(
                view=view, width=width, height=height, facing=facing, box=box, ground=ground
            )
        return routes.PictureReply.model_validate(self._post("picture", request))

    def draw(self, request: routes.PictureRequest) -> Callable[[], Picture]:
        """Begins a picture of this moment, and returns a function that waits for it. Take one at a time."""
        self._post("draw", request)
        return lambda: routes.PictureReply.model_validate(self._post("drawing"))

    def run(
        self,
        program: Program,
        *,
        skills: Iterable[SkillSource] = (),
        tools: Iterable[ToolSource] = (),
        timeout: float,
        forbidden: Iterable[str] = (),
        spared: Iterable[str] = (),
        shown: Iterable[Place] = (),
        attended: Iterable[str] = (),
        places: Iterable[KnownPlace] = (),
        death: Death | None = None,
        is_stopped: Callable[[], bool] = lambda: False,
    ) -> Outcome:
        """Runs a program for at most `timeout` game seconds. Its failure is in the outcome, not raised.

        If `is_stopped()` holds as it would begin, none of it runs. That covers a `stop` which came too soon.
        """
        with _checking_arguments():
            request = routes.RunRequest(
                **dict(program),
                skills=list(skills),
                tools=list(tools),
                timeout=timeout,
                forbidden=list(forbidden),
                spared=list(spared),
                attended=list(attended),
                shown=list(shown),
                places=list(places),
                death=death,
            )
        self._runs.append(request)
        try:
            return Outcome.model_validate(
                self._post("run", request.model_copy(update={"stopped": is_stopped()}))
            )
        finally:
            self._runs.remove(request)

    def stop(self) -> None:
        """Ends the program that another thread is running, in the next tick. That `run` gets its outcome."""
        while self._runs and not routes.StopReply.model_validate(self._post("stop")).stopped:
            time.sleep(0.01)

    def activity(self) -> Activity | None:
        """Returns how far the running program has got, or None if there is none."""
        return routes.ActivityReply.model_validate(self._post("activity")).activity

    def say(self, text: str, to: str | None = None) -> None:
        """Chats or whispers, also while a program runs. The text is never a command, and is no evidence."""
        with _checking_arguments():
            request = routes.SayRequest(text=text, to=to)
        self._post("say", request)

    def answer(self, count: int, lines: Iterable[tuple[str, str | None]] = ()) -> None:
        """Lets go a world that waits at one of the first `count` events. The lines are said in its next tick.

        Each is a text, and the player to whisper it to.
        """
        with _checking_arguments():
            said = [routes.SayRequest(text=text, to=to) for text, to in lines]
            request = routes.AnswerRequest(count=count, lines=said)
        self._post("answer", request)

    def listen(self, after: int = 0, seconds: float = 0) -> routes.ListenReply:
        """Returns the bot's events after the first `after`, waiting up to `seconds` for one.

        A bot that has lost its connection rejoins meanwhile.
        """
        with _checking_arguments():
            request = routes.ListenRequest(after=after, seconds=seconds)
        return routes.ListenReply.model_validate(self._post("listen", request))

    def command(self, text: str) -> str:
        """Sends an operator command as this bot, which a program may not, and returns the server's answer."""
        return self._command(text)

    def stand_by(self) -> None:
        """Lets a lock-step world go on without waiting for this bot, until its next program."""
        self._post("stand_by")


class Bridge:
    """The Node process that holds worlds and bots.

    A bot that does not answer for `patience` seconds is killed and rejoins. `process` is one started earlier.
    """

    def __init__(self, *, patience: float = PATIENCE_SECONDS, process: BridgeProcess | None = None) -> None:
        self._process = process or BridgeProcess(patience)
        self._api: Api | None = None
        self._contents: dict[int, dict[str, Any]] = {}
        self.scratch_turns = threading.Semaphore(SCRATCH_WORLDS_AT_ONCE)
        """Held while a throw-away world is played, so that a society's exams share a few warm bots."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process.running

    def close(self) -> None:
        self._process.close()

    def gamedata(self, version: str = EMBEDDED_VERSION) -> dict[str, Any]:
        return dict(self._process.post("/gamedata", routes.GameDataRequest(version=version)))

    def world_contents(self, settings: WorldSettings | None = None) -> dict[str, Any]:
        """The mobs, blocks, biomes, structures and mechanics of the embedded world."""
        generator = (settings or WorldSettings()).generator
        if generator not in self._contents:
            request = routes.ContentsRequest(generator=generator)
            self._contents[generator] = self._process.post("/contents", request)
        return dict(self._contents[generator])

    def uses_bubblewrap(self) -> bool:
        return routes.ContainmentReply.model_validate(self._process.post("/containment")).bubblewrap

    def api(self) -> Api:
        """It is asked for once, since answering takes a bot's process that no bot is using."""
        self._api = self._api or Api.model_validate(self._process.post("/api"))
        return self._api

    def prepare(self) -> None:
        """Starts a process for the next bot now, so that its join is quick."""
        self._process.post("/prepare")

    def create_world(
        self,
        settings: WorldSettings,
        saved: SavedWorld | None = None,
        *,
        live: bool = False,
        speed: float | None = None,
        port: int | None = None,
        host: str = "127.0.0.1",
    ) -> World:
        """Makes a lock-step world, or a live one at 20 ticks a second. A `port` (0: any) makes it live."""
        with _checking_arguments():
            request = routes.WorldRequest(
                settings=settings, saved=saved, live=live, speed=speed, port=port, host=host
            )
        reply = routes.WorldReply.model_validate(self._process.post("/worlds", request))
        return World(self._process, reply.id, reply.port)

    def join(
        self,
        name: str,
        where: World | ServerAddress,
        *,
        seed: int = 0,
        reflexes: Iterable[Reflex] = (),
        see_through_walls: bool = True,
        fair: bool = False,
        dig_built: bool = True,
        protected_areas: Iterable[Area] = (),
        forbidden: Iterable[Deed] = (),
        blueprints: Mapping[str, Blueprint] | None = None,
    ) -> Bot:
        """Connects a new bot, and returns once it stands in the world. `seed` seeds its `Math.random`."""
        with _checking_arguments():
            request = routes.JoinRequest(
                name=name,
                where=where.id if isinstance(where, World) else where,
                seed=seed,
                reflexes=list(reflexes),
                see_through_walls=see_through_walls,
                fair=fair,
                dig_built=dig_built,
                protected_areas=list(protected_areas),
                forbidden=list(forbidden),
                blueprints=dict(blueprints or {}),
            )
        reply = routes.JoinReply.model_validate(self._process.post("/bots", request))
        return Bot(self._process, reply.id, name, reply.version)
