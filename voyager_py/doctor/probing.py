"""Tries each primitive in a world, with the probes in probes.toml."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from pydantic import BaseModel

from voyager_py.bridge.client import Bot, Bridge
from voyager_py.bridge.messages import Counts, Program
from voyager_py.doctor.finding import Finding
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.runtime.stage import Stage
from voyager_py.tasks.check import check_goal
from voyager_py.tasks.goal import Goal

PROBE_SECONDS = 180


class Probe(BaseModel):
    primitive: str
    code: str
    goal: str | None = None
    needs: Counts = {}
    """Given by an operator. Otherwise the probe is skipped unless the bot holds them."""
    scene: list[str] = []
    """Operator commands, with {x}, {y} and {z} for a place near the bot."""


def read_probes() -> list[Probe]:
    text = files(__package__).joinpath("probes.toml").read_text(encoding="utf-8")
    return [Probe(primitive=name, **probe) for name, probe in tomllib.loads(text).items()]


def probe_primitives(bridge: Bridge, stage: Stage, bot: Bot, *, may_command: bool) -> Iterator[Finding]:
    knowledge = Knowledge(bridge.gamedata(bot.version))
    for probe in read_probes():
        seen = bot.observe()
        lacking = {item: n for item, n in probe.needs.items() if seen.inventory.get(item, 0) < n}
        if may_command:
            stage.give(bot, lacking)
            x, y, z = (int(axis // 1) for axis in seen.position)
            for command in probe.scene:
                stage.command(bot, command.format(x=x + 2, y=y, z=z))
        elif lacking:
            needs = ", ".join(f"{count} {item}" for item, count in lacking.items())
            yield Finding(part=probe.primitive, status="skipped", detail=f"needs {needs}")
            continue
        yield _try(probe, bot, knowledge)


def _try(probe: Probe, bot: Bot, knowledge: Knowledge) -> Finding:
    outcome = bot.run(Program(code=probe.code), timeout=PROBE_SECONDS)
    if outcome.error:
        return Finding(part=probe.primitive, status="failed", detail=outcome.error.message)
    if probe.goal and (check := check_goal(Goal.parse(probe.goal), outcome.evidence, knowledge)).met is False:
        return Finding(part=probe.primitive, status="failed", detail=check.reason)
    return Finding(part=probe.primitive, status="ok", detail=f"{outcome.game_seconds:g} game seconds")
