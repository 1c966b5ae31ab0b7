"""Makes a run into a GIF: each attempt's picture, beside the map so far and above its task."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from math import dist, floor
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from voyager_py.checkpoint.ground import CHUNK, StoredTile
from voyager_py.checkpoint.saved_run import History, SavedRun
from voyager_py.errors import UsageError
from voyager_py.report.saved_file import require_replaceable, write_whole
from voyager_py.report.viewer.overview import Leg, path_by_dimension
from voyager_py.types.task import Attempt

SIGNATURE = b"voyager-py time-lapse"
PICTURE, MAP, CAPTION_HEIGHT = (320, 180), (200, 180), 26
WIDTH = PICTURE[0] + MAP[0]
MOST_FRAMES = 120
FRAME_MILLISECONDS, LAST_MILLISECONDS = 600, 2500
PICTURE_COLOURS, MAP_COLOURS, CAPTION_COLOURS = 96, 64, 32
"""Each part has its own share of a frame's 256, so that what stays the same is stored once."""
OCTREE = Image.Quantize.FASTOCTREE
"""It keeps a colour that few pixels have, such as the bot's."""
BACKGROUND, INK, TRAIL, BOT = "#14161c", "#f0f0f0", "#fff4d8", "#f07818"
VERDICT_COLOURS = {"verified": "#58c878", "accepted": "#58c878", "succeeded": "#58c878", "failed": "#f06860"}
MARGIN_BLOCKS = 48
LONGEST_STEP = 48
"""A path has a point every few blocks, so a longer step is a respawn or a teleport."""


def save_time_lapse(run: SavedRun, actor: str | None, file: Path) -> None:
    require_replaceable(file, SIGNATURE)
    history = run.actors[run.choose_actor(actor)]
    frames = list(_frames(history, run.ground.tiles()))
    if not frames:
        raise UsageError(
            "This run has no pictures: it is from before they were taken, or has them turned off."
        )
    stream = BytesIO()
    durations = [FRAME_MILLISECONDS] * (len(frames) - 1) + [LAST_MILLISECONDS]
    frames[0].save(
        stream, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, comment=SIGNATURE
    )
    write_whole(file, stream.getvalue())


def _frames(history: History, ground: Sequence[StoredTile]) -> Iterator[Image.Image]:
    pictured = [each.iteration for each in history.attempts if each.iteration in history.pictures]
    count = min(len(pictured), MOST_FRAMES)
    shown = {pictured[index * (len(pictured) - 1) // max(1, count - 1)] for index in range(count)}
    walks = [_legs_of(attempt) for attempt in history.attempts]
    every_leg = [leg for legs in walks for leg in legs]
    maps = {name: _Map(name, every_leg, ground) for name in {leg["dimension"] for leg in every_leg}}
    for attempt, legs in zip(history.attempts, walks, strict=True):
        for leg in legs:
            maps[leg["dimension"]].walk(leg["path"])
        if attempt.iteration in shown:
            frame = Image.new("RGB", (WIDTH, PICTURE[1] + CAPTION_HEIGHT))
            frame.paste(_picture(history, attempt.iteration).quantize(PICTURE_COLOURS, OCTREE))
            frame.paste(maps[legs[-1]["dimension"]].at(attempt.iteration), (PICTURE[0], 0))
            frame.paste(
                _caption(attempt, len(history.attempts)).quantize(CAPTION_COLOURS, OCTREE), (0, PICTURE[1])
            )
            yield frame


def _legs_of(attempt: Attempt) -> list[Leg]:
    start, outcome = attempt.observation, attempt.outcome
    if outcome is None:
        return path_by_dimension(start, None, start)
    return path_by_dimension(start, outcome.evidence, outcome.observation)


def _picture(history: History, iteration: int) -> Image.Image:
    try:
        image = Image.open(BytesIO(history.pictures[iteration]), formats=["JPEG"])
        return image.convert("RGB").resize(PICTURE, Image.Resampling.NEAREST)
    except (OSError, Image.DecompressionBombError) as error:
        raise UsageError(f"The picture of iteration {iteration} is damaged.") from error


def _caption(attempt: Attempt, total: int) -> Image.Image:
    strip = Image.new("RGB", (WIDTH, CAPTION_HEIGHT), BACKGROUND)
    pen, font, word = ImageDraw.Draw(strip), ImageFont.load_default(14), attempt.verdict.word
    text = " ".join(attempt.task.text[:200].split())
    while font.getlength(text) > WIDTH - 140:
        text = f"{text[:-4]}..."
    pen.text((8, 6), str(attempt.iteration), "#9098a8", font)
    pen.text((22 + font.getlength(str(total)), 6), text, INK, font)
    pen.text((WIDTH - 8 - font.getlength(word), 6), word, VERDICT_COLOURS.get(word, "#9098a8"), font)
    pen.rectangle((0, 0, WIDTH * attempt.iteration // total, 1), BOT)
    return strip


class _Map:
    """One dimension, fitted to all of the run's paths in it. Its ground appears as it was first seen."""

    def __init__(self, dimension: str, legs: Sequence[Leg], ground: Sequence[StoredTile]) -> None:
        points = [point for leg in legs if leg["dimension"] == dimension for point in leg["path"]]
        spans = [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
        self._centre = [(low + high) / 2 for low, high in spans]
        self._scale = min(
            side / (high - low + 2 * MARGIN_BLOCKS) for side, (low, high) in zip(MAP, spans, strict=True)
        )
        self._unseen = sorted(
            (tile for tile in ground if tile.dimension == dimension), key=lambda tile: -tile.iteration
        )
        whole, self._land = Image.new("RGB", MAP, BACKGROUND), Image.new("RGB", MAP, BACKGROUND)
        for tile in self._unseen:
            self._lay(tile, whole)
        self._palette = whole.quantize(MAP_COLOURS)
        self._trail = Image.new("1", MAP)
        self._place = (0, 0)

    def walk(self, path: Sequence[tuple[int, int]]) -> None:
        for start, end in pairwise(path):
            if dist(start, end) <= LONGEST_STEP:
                ImageDraw.Draw(self._trail).line((self._pixel(*start), self._pixel(*end)), 1)
        self._place = self._pixel(*path[-1])

    def at(self, iteration: int) -> Image.Image:
        while self._unseen and self._unseen[-1].iteration <= iteration:
            self._lay(self._unseen.pop(), self._land)
        image = self._land.quantize(palette=self._palette, dither=Image.Dither.NONE).convert("RGB")
        image.paste(TRAIL, mask=self._trail)
        ImageDraw.Draw(image).circle(self._place, 4, BOT, INK)
        return image

    def _lay(self, tile: StoredTile, land: Image.Image) -> None:
        left, top = self._pixel(CHUNK * tile.x, CHUNK * tile.z)
        right, bottom = self._pixel(CHUNK * (tile.x + 1), CHUNK * (tile.z + 1))
        if max(0, left) < min(right, MAP[0]) and max(0, top) < min(bottom, MAP[1]):
            image = tile.image().resize((right - left, bottom - top), Image.Resampling.BOX)
            land.paste(image, (left, top), image)

    def _pixel(self, x: float, z: float) -> tuple[int, int]:
        return (
            floor(MAP[0] / 2 + (x - self._centre[0]) * self._scale),
            floor(MAP[1] / 2 + (z - self._centre[1]) * self._scale),
        )
