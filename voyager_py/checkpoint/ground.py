"""The ground that bots have mapped, as it is stored: an image of the chunks that an attempt added."""

import json
import zlib
from base64 import b64decode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

if TYPE_CHECKING:
    from PIL.Image import Image

    from voyager_py.types.picture import GroundTile

CHUNK = 16
TILE_BYTES = 4 * CHUNK * CHUNK
MOST_TILES = 1000
"""In one sheet. A WebP image is at most 16,383 pixels high."""
USUAL_PACKED_BYTES = 50
"""What a tile adds to a sheet."""

Chunk = tuple[str, int, int]
"""A dimension, and an x and z that count chunks."""
CHUNKS = TypeAdapter(list[Chunk])


class StoredTile(NamedTuple):
    dimension: str
    x: int
    z: int
    iteration: int
    """The one in which the chunk was first seen."""
    pixels: bytes
    """RGBA, as the chunk was last seen. What is not known is clear."""

    def image(self) -> "Image":
        from PIL import Image

        return Image.frombytes("RGBA", (CHUNK, CHUNK), self.pixels)


class Sheet(NamedTuple):
    """Tiles that are compressed together, which takes a third of the room."""

    chunks: bytes
    """JSON, compressed with zlib."""
    webp: bytes
    """Their tiles, one below another."""


@dataclass
class Ground:
    sheets: list[tuple[int, bytes, bytes]] = field(default_factory=list)
    """Each with its iteration before it, oldest first."""
    single_tiles: list[StoredTile] = field(default_factory=list)
    """From before there were sheets. Their pixels are compressed with zlib."""

    def __bool__(self) -> bool:
        return bool(self.sheets or self.single_tiles)

    def tiles(self) -> list[StoredTile]:
        """Returns one for each chunk. Whatever is damaged is left out."""
        latest: dict[Chunk, bytes] = {}
        first_seen: dict[Chunk, int] = {}
        sheets = [(iteration, _unpack(chunks, webp)) for iteration, chunks, webp in self.sheets]
        for iteration, tiles in reversed(sheets):
            first_seen |= dict.fromkeys(tiles, iteration)
        for tile in self.single_tiles:
            with suppress(zlib.error):
                if len(pixels := zlib.decompressobj().decompress(tile.pixels, TILE_BYTES)) == TILE_BYTES:
                    latest[tile[:3]], first_seen[tile[:3]] = pixels, tile.iteration
        for _, tiles in sheets:
            latest |= tiles
        return [StoredTile(*chunk, first_seen[chunk], pixels) for chunk, pixels in latest.items()]


class GroundPacker:
    """Packs one actor's ground. A long walk is stored coarsely at first, and in full as later room allows."""

    def __init__(self) -> None:
        self._coarse: dict[Chunk, bytes] = {}

    def pack(self, tiles: Iterable["GroundTile"], room_bytes: int) -> list[Sheet]:
        new = {(tile.dimension, tile.x, tile.z): b64decode(tile.pixels) for tile in tiles}
        side = CHUNK
        while size_of(sheets := _pack(new, side)) > room_bytes and side > 1:
            side //= 2
        if side < CHUNK:
            self._coarse |= new
            return sheets
        for chunk in new:
            self._coarse.pop(chunk, None)
        return sheets + self._refine(room_bytes - size_of(sheets))

    def _refine(self, room_bytes: int) -> list[Sheet]:
        count = max(0, room_bytes // USUAL_PACKED_BYTES)
        while tiles := dict(islice(self._coarse.items(), count)):
            if size_of(sheets := _pack(tiles, CHUNK)) <= room_bytes:
                self._coarse = dict(islice(self._coarse.items(), count, None))
                return sheets
            count = len(tiles) * 3 // 4
        return []


def size_of(sheets: Iterable[Sheet]) -> int:
    return sum(len(part) for sheet in sheets for part in sheet)


def _pack(tiles: Mapping[Chunk, bytes], side: int) -> list[Sheet]:
    # With its plug-in imported, Pillow need not load every other to find it.
    from PIL import Image, WebPImagePlugin  # noqa: F401

    sheets, rest = [], iter(tiles)
    while chunks := list(islice(rest, MOST_TILES)):
        image = Image.frombytes(
            "RGBA", (CHUNK, CHUNK * len(chunks)), b"".join(map(tiles.__getitem__, chunks))
        )
        stream = BytesIO()
        image.resize((side, side * len(chunks)), Image.Resampling.NEAREST).save(
            stream, "WEBP", lossless=True, method=1, quality=25
        )
        sheets.append(Sheet(zlib.compress(json.dumps(chunks).encode("utf-8")), stream.getvalue()))
    return sheets


@lru_cache(maxsize=4096)  # A live run is read again and again.
def _unpack(listed: bytes, webp: bytes) -> dict[Chunk, bytes]:
    from PIL import Image, WebPImagePlugin  # noqa: F401

    with suppress(zlib.error, ValueError, OSError, Image.DecompressionBombError):
        chunks = CHUNKS.validate_json(zlib.decompressobj().decompress(listed, 200 * MOST_TILES))
        image = Image.open(BytesIO(webp), formats=["WEBP"])
        if image.width <= CHUNK and image.height == image.width * len(chunks):
            whole = image.convert("RGBA").resize((CHUNK, CHUNK * len(chunks)), Image.Resampling.NEAREST)
            stream = BytesIO(whole.tobytes())
            return {chunk: stream.read(TILE_BYTES) for chunk in chunks}
    return {}
