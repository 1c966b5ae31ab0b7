"""Records a picture of where each attempt ended, and the ground that the bot passed."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor

from voyager_py.bridge.client import Bot
from voyager_py.checkpoint.ground import GroundPacker
from voyager_py.errors import VoyagerError
from voyager_py.runs.actor import Actor, Hooks
from voyager_py.types.picture import GroundTile, View, jpeg_of
from voyager_py.types.task import Attempt

log = logging.getLogger(__name__)

SIZE, QUICK_SIZE = (320, 180), (160, 90)
"""With no model to wait for, an attempt is so short that the larger size would slow the run."""
SMALLEST = (16, 16)
MOST_BYTES = 19_000
"""Of an attempt's picture and ground together."""


class Pictures(Hooks):
    """The bot draws while its attempt is judged and its skills are examined, when it is idle."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._drawing: Future[bytes | None] | None = None
        self._mapping: Bot | None = None
        self._ground: list[GroundTile] = []
        self._packer = GroundPacker()

    def before_attempt(self, actor: Actor, attempt: Attempt) -> None:
        self._drawing = None
        if self._mapping is not actor.env.bot:  # A bot maps the ground from its first picture on.
            self._mapping = actor.env.bot
            self._take(actor.env.bot, "map", SMALLEST)

    def after_program(self, actor: Actor) -> None:
        self._drawing = self._start(actor)

    def after_attempt(self, actor: Actor, attempt: Attempt) -> None:
        if jpeg := (self._drawing or self._start(actor)).result():
            sheets = self._packer.pack(self._ground, MOST_BYTES - len(jpeg))
            actor.recorder.attach(attempt.iteration, jpeg, sheets)
            self._ground = []

    def _start(self, actor: Actor) -> Future[bytes | None]:
        size = SIZE if actor.config.named_models() else QUICK_SIZE
        return self._thread.submit(self._take, actor.env.bot, "scene", size)

    def _take(self, bot: Bot, view: View, size: tuple[int, int]) -> bytes | None:
        try:
            picture = bot.picture(view, *size, ground=True)
        except VoyagerError as error:  # The attempt is worth keeping without one.
            log.debug("No picture: %s", error)
            return None
        self._ground += picture.ground
        return jpeg_of(picture.image())
