"""One real bridge for the whole session, and a fresh flat world for each test that asks."""

from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from voyager_py.bridge.client import Bot, Bridge, World
from voyager_py.bridge.messages import WorldSettings
from voyager_py.garbage import collect_seldom
from voyager_py.types.program import Program

collect_seldom()

# Property tests draw the same examples on every run, store none, and time nothing.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=100,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

FLAT = WorldSettings(terrain="flat", spawn_mobs=False, daylight_cycle=False, view_distance=2)


@dataclass
class Arena:
    """A bot named `bot`, alone in a world."""

    world: World
    bot: Bot

    def command(self, *commands):
        return "\n".join(self.world.command(command) for command in commands)

    def give(self, **counts):
        self.command(*(f"give bot {item} {count}" for item, count in counts.items()))

    def run(self, program, *, timeout=120, **options):
        """Takes a Program, or top-level statements as text."""
        program = Program(code=program) if isinstance(program, str) else program
        return self.bot.run(program, timeout=timeout, **options)


@pytest.fixture(scope="session", autouse=True)
def trust_store(tmp_path_factory):
    """Keeps the tests, and the commands that they start, out of the user's own store."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOYAGER_TRUST_DIR", str(tmp_path_factory.mktemp("trust")))
        patch.delenv("VOYAGER_TRUST", raising=False)
        yield


@pytest.fixture(scope="session")
def bridge():
    with Bridge() as bridge:
        yield bridge


@pytest.fixture(scope="session")
def knowledge(bridge):
    from voyager_py.knowledge.knowledge import Knowledge

    return Knowledge(bridge.gamedata())


@pytest.fixture
def arena(bridge):
    with bridge.create_world(FLAT) as world:
        yield Arena(world, bridge.join("bot", world))
