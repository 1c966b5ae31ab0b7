"""The map's ground and an attempt's picture, in Chromium."""

from base64 import b64encode
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.viewer.runs import viewing, write_trip
from voyager_py.checkpoint.ground import GroundPacker
from voyager_py.checkpoint.record import Record
from voyager_py.types.picture import GroundTile, jpeg_of

pytestmark = pytest.mark.slow

GRASS, LAVA = (20, 200, 40), (250, 100, 0)


def tile(dimension, x, z, colour):
    pixels = b64encode(bytes([*colour, 255]) * 256).decode()
    return GroundTile(dimension=dimension, x=x, z=z, pixels=pixels)


def colour_beside_the_trail(page, east, south):
    """The colour on the screen, so many blocks from the north-west end of a trail that is 10 long."""
    trail = page.locator(".map .trail.latest").bounding_box()
    left, top = (trail[side] + blocks * trail["width"] / 10 for side, blocks in (("x", east), ("y", south)))
    shot = page.screenshot(clip={"x": left, "y": top, "width": 4, "height": 4}, full_page=True)
    return max(Image.open(BytesIO(shot)).convert("RGB").getcolors())[1]


def test_each_dimension_has_its_ground_under_its_trail_and_the_attempt_its_picture(page, tmp_path):
    with viewing(write_trip(tmp_path)) as url:
        page.goto(url)
        expect(page.locator(".map .tint")).to_have_count(1)
        expect(page.locator(".vitals")).to_contain_text("Health")
        assert page.locator(".ground, .picture").count() == 0

        with closing(Record(tmp_path)) as record, record.transaction():
            ground = [tile("overworld", 0, -1, GRASS), tile("the_nether", 30, 0, LAVA)]
            record.add_picture(
                "bot", 1, jpeg_of(Image.new("RGB", (160, 90))), GroundPacker().pack(ground, 1000)
            )
        expect(page.locator(".map .ground")).to_have_count(1)
        expect(page.locator(".map .tint")).to_have_count(0)
        assert colour_beside_the_trail(page, 7, -7) == GRASS != colour_beside_the_trail(page, 7, 7)
        page.get_by_role("button", name="the nether").click()
        assert colour_beside_the_trail(page, 2, 7) == LAVA
        expect(page.locator(".vitals .picture")).to_have_js_property("naturalWidth", 160)
        page.locator("a.caption").click()
        expect(page.locator(".attempt")).to_contain_text("story/enter_the_netherWent tothe nether, by portal")
        expect(page.get_by_alt_text("The bot and its surroundings")).to_have_js_property("naturalWidth", 160)
