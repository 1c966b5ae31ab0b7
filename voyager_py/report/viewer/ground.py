"""The ground of a run's map, as a few images that the page lays side by side."""

from base64 import b64encode
from collections import defaultdict
from functools import lru_cache
from io import BytesIO

from voyager_py.checkpoint.ground import CHUNK, Ground, StoredTile

REGION_CHUNKS = 16


def ground_images(ground: Ground) -> list[dict[str, object]]:
    regions = defaultdict[tuple[str, int, int], list[StoredTile]](list)
    for tile in ground.tiles():
        regions[tile.dimension, tile.x // REGION_CHUNKS, tile.z // REGION_CHUNKS].append(tile)
    size = CHUNK * REGION_CHUNKS
    return [
        {"dimension": dimension, "x": x * size, "z": z * size, "size": size, "webp": _webp(tuple(inside))}
        for (dimension, x, z), inside in regions.items()
    ]


@lru_cache(maxsize=1024)  # A live run changes few regions between two requests.
def _webp(tiles: tuple[StoredTile, ...]) -> str:
    from PIL import Image, WebPImagePlugin  # noqa: F401

    region = Image.new("RGBA", (CHUNK * REGION_CHUNKS,) * 2)
    for tile in tiles:
        region.paste(tile.image(), (CHUNK * (tile.x % REGION_CHUNKS), CHUNK * (tile.z % REGION_CHUNKS)))
    stream = BytesIO()
    region.save(stream, "WEBP", lossless=True, method=0, quality=0)
    return b64encode(stream.getvalue()).decode("ascii")
