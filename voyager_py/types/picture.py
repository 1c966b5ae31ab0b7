"""A picture that a bot has drawn, and the ground that it has mapped."""

from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, Literal

from voyager_py.types.message import Message

if TYPE_CHECKING:
    from PIL.Image import Image

View = Literal["eyes", "scene", "map", "build"]
Facing = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]
Box = tuple[int, int, int, int, int, int]
"""The x, y and z of two opposite corners."""
SMALL_BYTES = 6000


class GroundTile(Message):
    """One chunk from above, with a pixel for each column."""

    dimension: str
    x: int
    z: int
    """These two count chunks."""
    pixels: str
    """Base64 of 16 by 16 RGBA pixels. What is not known is clear."""


class Picture(Message):
    width: int
    height: int
    pixels: str
    """Base64 of RGB pixels, by rows from the top."""
    facing: Facing
    """Where the camera looks. A map has north at the top."""
    ground: list[GroundTile] = []

    def image(self) -> "Image":
        from PIL import Image

        return Image.frombytes("RGB", (self.width, self.height), b64decode(self.pixels))


@dataclass(frozen=True)
class Illustration:
    """A picture for a prompt, and the words that say what it shows."""

    jpeg: bytes
    width: int
    height: int
    caption: str


def jpeg_of(image: "Image") -> bytes:
    """At the best quality that takes a fifth of a byte for each pixel or less, or is small anyway."""
    for quality in (85, 75, 60, 45):
        stream = BytesIO()
        image.save(stream, "JPEG", quality=quality, optimize=True)
        if stream.tell() <= max(SMALL_BYTES, image.width * image.height // 5):
            break
    return stream.getvalue()


def png_of(image: "Image") -> bytes:
    stream = BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()
