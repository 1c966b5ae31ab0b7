import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from voyager_py.bridge.messages import Program, ServerAddress, SkillSource, WorldSettings
from voyager_py.errors import RunStopped, UsageError, VoyagerError

SMALL = WorldSettings(terrain="flat", spawn_mobs=False, view_distance=2)


def test_a_program_runs_with_its_arguments_and_skills(arena):
    arena.give(oak_log=1)
    skill = SkillSource(
        name="planks", code="async function planks(bot) { await craftItem(bot, 'oak_planks'); }"
    )
    code = "async function main(bot, word) { await planks(bot); bot.chat(word); }"
    outcome = arena.run(Program(code=code, entry="main", args=["木 ✓"]), skills=[skill])
    assert outcome.error is None
    assert outcome.evidence.after.inventory == {"oak_planks": 4}
    assert (outcome.evidence.said, outcome.skills_called) == (["木 ✓"], ["planks"])


def test_a_saved_world_comes_back_with_its_blocks_and_players(bridge):
    with bridge.create_world(SMALL) as world:
        bridge.join("bot", world)
        world.command("give bot stick 2")
        world.command("setblock 3 -60 0 gold_block")
        saved = world.save()
    with bridge.create_world(SMALL, saved) as world:
        seen = bridge.join("bot", world).observe()
    assert (seen.inventory, seen.blocks["gold_block"].nearest) == ({"stick": 2}, (3, -60, 0))


def test_worlds_in_one_bridge_do_not_wait_for_each_other(bridge, arena):
    with bridge.create_world(SMALL) as other, ThreadPoolExecutor() as threads:
        bot = bridge.join("bot", other)
        wait = Program(code="await bot.waitForTicks(100);")
        assert threads.submit(bot.run, wait, timeout=10).result(timeout=120).error is None
    assert arena.run("").error is None


def test_failures_have_their_own_types(bridge, arena):
    with pytest.raises(UsageError, match=r"^name: "):
        bridge.join("no spaces", arena.world)
    with pytest.raises(UsageError, match="larger than the bridge's limit"):
        arena.run("x" * (33 << 20))
    with pytest.raises(VoyagerError, match="unobtainium"):
        arena.give(unobtainium=1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        with pytest.raises(RunStopped, match=f"127.0.0.1:{port}: the connection was refused"):
            bridge.join("bot", ServerAddress(host="127.0.0.1", port=port))


def test_a_port_in_use_is_named(bridge):
    with bridge.create_world(SMALL, port=0) as world, pytest.raises(UsageError, match=str(world.port)):
        bridge.create_world(SMALL, port=world.port)
