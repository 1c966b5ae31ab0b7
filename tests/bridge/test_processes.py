"""Whichever process is killed, none is left behind. Each test kills only what it started."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from voyager_py.bridge.client import Bridge
from voyager_py.bridge.messages import Program, WorldSettings
from voyager_py.errors import RunStopped

SMALL = WorldSettings(terrain="flat", spawn_mobs=False, view_distance=2)
# A regular expression that backtracks for ever, which no loop guard can interrupt.
SPIN = Program(code='/^(a+)+$/.test("a".repeat(99) + "b");')
OWNER = f"""
from voyager_py.bridge.client import Bridge
from voyager_py.bridge.messages import Program, WorldSettings
bridge = Bridge(patience=600)
bot = bridge.join("bot", bridge.create_world({SMALL!r}))
print(bridge.pid, flush=True)
bot.run({SPIN!r}, timeout=60)
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def bot_process(bridge_pid):
    return next(
        p for p in psutil.Process(bridge_pid).children(recursive=True) if "node" in p.cmdline()[0].lower()
    )


def wait_for_spin(process):
    start = process.cpu_times().user
    wait_until(lambda: process.cpu_times().user > start + 0.6)


@pytest.fixture
def no_bubblewrap(monkeypatch):
    """bubblewrap would do part of the work, and most machines do not have it."""
    monkeypatch.setenv("PATH", "")


@pytest.mark.usefixtures("no_bubblewrap")
def test_killing_python_ends_the_bridge_and_a_spinning_bot():
    with subprocess.Popen([sys.executable, "-c", OWNER], stdout=subprocess.PIPE) as owner:
        try:
            wait_for_spin(bot_process(int(owner.stdout.readline())))
            family = psutil.Process(owner.pid).children(recursive=True)
        finally:
            owner.kill()
    wait_until(lambda: not any(map(alive, family)))


@pytest.mark.usefixtures("no_bubblewrap")
def test_a_killed_bot_rejoins_and_a_killed_bridge_takes_it_along(monkeypatch):
    monkeypatch.setenv("VOYAGER_CANARY", "canary")
    with ThreadPoolExecutor() as threads, Bridge(patience=600) as bridge:
        world = bridge.create_world(SMALL)
        bot = bridge.join("bot", world)
        world.command("give bot stick 2")
        first = bot_process(bridge.pid)
        assert "VOYAGER_CANARY" not in psutil.Process(bridge.pid).environ() | first.environ()

        first.kill()
        outcome = bot.run(Program(code='bot.chat("back");'), timeout=5)
        assert (outcome.error, outcome.chat, outcome.observation.inventory) == (None, ["back"], {"stick": 2})

        spinning = threads.submit(bot.run, SPIN, timeout=60)
        wait_for_spin(bot_process(bridge.pid))
        family = psutil.Process(bridge.pid).children(recursive=True)
        psutil.Process(bridge.pid).kill()
        with pytest.raises(RunStopped, match="The bridge stopped"):
            spinning.result()
        wait_until(lambda: not any(map(alive, family)))
