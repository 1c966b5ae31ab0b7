"""Records a picture of where each attempt ended, and the ground that the bot passed."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voyager_py.bridge.client import Bot
from voyager_py.bridge.routes import PictureRequest
from voyager_py.checkpoint.ground import GroundPacker, Sheet
from voyager_py.errors import VoyagerError
from voyager_py.runs.actor import Actor, Hooks
from voyager_py.types.picture import GroundTile, Picture, View, jpeg_of
from voyager_py.types.task import Attempt

log = logging.getLogger(__name__)

SIZE, QUICK_SIZE = (320, 180), (160, 90)
"""With no model to wait for, an attempt is so short that the larger size would slow the run."""
SMALLEST = (16, 16)
MOST_BYTES = 19_000
"""Of an attempt's picture and ground together."""


class Pictures(Hooks):
    """The bot draws while its attempt is judged and stored, when it is idle."""

    def __init__(self) -> None:
        self._drawing: Callable[[], Picture] | None = None
        self._has_played = False
        self._mapping: Bot | None = None
        self._ground: list[GroundTile] = []
        self._packer = GroundPacker()

    def before_attempt(self, actor: Actor, attempt: Attempt) -> None:
        self._has_played = False
        if self._mapping is not actor.env.bot:  # A bot maps the ground from its first picture on.
            self._mapping = actor.env.bot
            self._draw(actor, "map", SMALLEST)

    def after_program(self, actor: Actor) -> None:
        self._has_played = True
        self._draw(actor, "scene", SIZE if actor.config.named_models() else QUICK_SIZE)

    def after_attempt(self, actor: Actor, attempt: Attempt) -> None:
        if not self._has_played:
            self.after_program(actor)
        actor.recorder.attach(attempt.iteration, self._pack)

    def _draw(self, actor: Actor, view: View, size: tuple[int, int]) -> None:
        self._take()  # An earlier one's ground counts too.
        with _skipping_failure():
            request = PictureRequest(view=view, width=size[0], height=size[1], ground=True)
            self._drawing = actor.env.bot.draw(request)

    def _take(self) -> Picture | None:
        drawing, self._drawing, picture = self._drawing, None, None
        if drawing:
            with _skipping_failure():
                picture = drawing()
                self._ground += picture.ground
        return picture

    def _pack(self) -> tuple[bytes, list[Sheet]] | None:
        if not (picture := self._take()):
            return None
        jpeg, ground, self._ground = jpeg_of(picture.image()), self._ground, []
        return jpeg, self._packer.pack(ground, MOST_BYTES - len(jpeg))


@contextmanager
def _skipping_failure() -> Iterator[None]:
    """An attempt is worth keeping without a picture."""
    try:
        yield
    except VoyagerError as error:
        log.debug("No picture: %s", error)
