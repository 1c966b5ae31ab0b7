"""`--speed`, and the 3D view."""

import re
import signal
import threading
from io import BytesIO

import numpy
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.command_line import eventually, read_until, refusal, start_voyager
from tests.conftest import FLAT
from tests.model_server import ModelServer
from tests.viewer.runs import get
from voyager_py.bridge.watch_page import unpack_page
from voyager_py.errors import VoyagerError
from voyager_py.settings.layers import build_config
from voyager_py.types.program import Program

DIG = 'await mineBlock(bot, "grass_block", 1);'
DIG_A_HOLE = 'async function dig(bot) { await mineBlock(bot, "grass_block", 3); }'
SKY = (173, 216, 230)


def test_a_slowed_world_takes_its_time_and_plays_the_same(bridge):
    outcomes = []
    for speed in (None, 2):
        with bridge.create_world(FLAT, speed=speed) as world:
            outcomes.append(bridge.join("bot", world).run(Program(code=DIG), timeout=60))
    free, slowed = outcomes
    assert (slowed.evidence, slowed.game_seconds) == (free.evidence, free.game_seconds)
    # A busy machine only makes it slower. The first quarter of a second may be caught up.
    assert slowed.wall_seconds > slowed.game_seconds / 2 - 0.35 > 0


def test_watching_is_not_saved_with_the_run():
    assert build_config({"watch": True, "speed": 2}).to_save() == build_config().to_save()


def test_a_server_cannot_be_watched(tmp_path):
    flags = "--server", "127.0.0.1", "--ckpt", tmp_path / "run"
    assert "embedded world" in refusal("learn", "--watch", *flags)


def test_a_society_and_a_driven_run_take_the_flag(tmp_path):
    (tmp_path / "one.toml").write_text('[[actors]]\nname = "Ann"\n', encoding="utf-8")
    flags = "--watch", "--server", "127.0.0.1"
    assert "embedded world" in refusal("society", tmp_path / "one.toml", *flags, "--ckpt", tmp_path / "run")
    assert "embedded world" in refusal("drive", tmp_path / "run", *flags)


def test_a_package_that_is_not_the_pinned_one_is_refused(tmp_path):
    (tmp_path / "viewer.tgz").write_bytes(b"other")
    with pytest.raises(VoyagerError, match="checksum is not the pinned one"):
        unpack_page(tmp_path / "viewer.tgz", "sha512-AAAA", tmp_path / "page")


def picture(tab):
    """The lower half of the page, where the ground is and no word ever stands."""
    shot = tab.screenshot(clip={"x": 0, "y": 90, "width": 240, "height": 90})
    return numpy.asarray(Image.open(BytesIO(shot)).convert("RGB"), dtype=int)


def share_unlike(one, other):
    return (abs(one - other).sum(axis=2) > 30).mean()


@pytest.mark.slow
def test_the_default_world_is_drawn_and_changes_before_the_run_ends(tab, tmp_path):
    """It installs prismarine-viewer's page on first use."""
    replies = iter(["Task: Collect 3 dirt", f"```js\n/** @once */\n{DIG_A_HOLE}\n```"])
    turns, events, status = threading.Semaphore(0), [], tab.get_by_role("status", include_hidden=True)

    def when_allowed(request):
        turns.acquire(timeout=800)
        return next(replies, "")

    config = tmp_path / "keyless.toml"
    config.write_text('[model]\napi_key_env = ""\n[world]\nview_distance = 2\n', encoding="utf-8")
    tab.on("websocket", lambda socket: socket.on("framereceived", lambda frame: events.append(frame[:30])))
    missing = []
    tab.on("response", lambda response: response.status == 404 and missing.append(response.url))
    tab.set_viewport_size({"width": 240, "height": 180})  # It is drawn without a GPU.
    with ModelServer(when_allowed) as model:
        flags = "--model", "openai:test", "--base-url", model.url(), "--config", config
        with start_voyager("learn", "--watch", *flags, "--ckpt", tmp_path / "run") as run:
            try:
                url = re.search(r"http://\S+", read_until(run, "in 3D at"))[0]
                assert get(url, "/", Host="other.test")[0] == 403
                assert get(url, "/socket.io/?EIO=4&transport=polling", Origin="http://other.test")[0] == 403
                tab.goto(url)
                expect(status).to_contain_text("Loading the world")
                expect(status).to_be_empty(timeout=600_000)
                before = picture(tab)
                assert share_unlike(before, SKY) > 0.9
                assert len(numpy.unique(before.reshape(-1, 3), axis=0)) > 30

                turns.release(2)
                eventually(
                    lambda: share_unlike(picture(tab), before) > 0.3 and "blockUpdate" in str(events), 300
                )
                assert run.poll() is None
                run.send_signal(signal.SIGINT)
                expect(status).to_have_text("The run is over.")
                assert share_unlike(picture(tab), SKY) > 0.9
                assert missing == []
            finally:
                turns.release(10)
