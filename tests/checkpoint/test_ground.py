"""The ground of a run's map, as it is stored."""

import random
import zlib
from base64 import b64decode, b64encode

from voyager_py.checkpoint.ground import MOST_TILES, Ground, GroundPacker, StoredTile, size_of
from voyager_py.types.picture import GroundTile

COLOURS = [bytes([20 * shade, 200, 40, 255]) for shade in range(3)] + [bytes(4)]


def walk(length, seed=0):
    pick = random.Random(seed).choices
    return [
        GroundTile(
            dimension="overworld", x=x, z=-1, pixels=b64encode(b"".join(pick(COLOURS, k=256))).decode()
        )
        for x in range(length)
    ]


def test_a_long_walk_stays_within_its_room_and_is_soon_kept_in_full():
    packer, ground, tiles = GroundPacker(), Ground(), walk(MOST_TILES + 1)
    changed = walk(1, seed=1)
    for iteration, new in enumerate([tiles, changed, *[[]] * 10], 1):
        sheets = packer.pack(new, 12_000)
        assert size_of(sheets) <= 12_000
        ground.sheets += [(iteration, *sheet) for sheet in sheets]
        assert [(tile.x, tile.iteration) for tile in ground.tiles()] == [(tile.x, 1) for tile in tiles]
    assert sheets == []
    assert [tile.pixels for tile in ground.tiles()] == [
        b64decode(each.pixels) for each in changed + tiles[1:]
    ]


def test_tiles_that_were_stored_singly_still_show_unless_damaged():
    whole = StoredTile("overworld", 0, 0, 3, COLOURS[0] * 256)
    stored = [whole._replace(pixels=zlib.compress(whole.pixels)), whole._replace(x=1, pixels=b"\0")]
    assert Ground(single_tiles=stored).tiles() == [whole]
