"""Planner actors, each knowing only its own inventory and the chat, on Mindcraft's crafting tasks.

python benchmarks/cooperation.py MINDCRAFT/tasks/crafting_tasks/test_tasks/2_agent.json
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from pydantic import BaseModel, TypeAdapter, ValidationError

from voyager_py.bridge.client import Bridge
from voyager_py.bridge.messages import Counts
from voyager_py.checkpoint.reader import read_run
from voyager_py.config import Config
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.runtime.session import new_run
from voyager_py.runtime.watcher import Watcher
from voyager_py.society.members import society_of
from voyager_py.society.pooling import craft_from
from voyager_py.society.together import play_together


class CraftingTask(BaseModel):
    initial_inventory: dict[str, Counts]
    target: str
    number_of_target: int = 1
    timeout: float = 300
    blocked_actions: dict[str, list[str]] = {}


def main(file: Path, only: str = "", seed: int = 1) -> None:
    """--only runs the tasks whose name holds that text."""
    try:
        tasks = TypeAdapter(dict[str, CraftingTask]).validate_json(file.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, ValidationError) as error:
        cause = " ".join(str(error).splitlines()[:3])
        raise typer.BadParameter(
            f"{file} is not crafting tasks with an inventory for each agent: {cause}"
        ) from None
    with Bridge() as bridge:
        knowledge = Knowledge(bridge.gamedata())
    tally: Counter[str] = Counter()
    for name, task in tasks.items():
        if only in name:
            why_not = obstacle(task, knowledge)
            result, detail = ("unsolvable", why_not) if why_not else play(task, seed)
            tally[result] += 1
            print(f"{result:<10} {name}: {detail}", flush=True)
    print(
        f"{tally['solved']} of {tally['solved'] + tally['failed']} solvable tasks solved in time, "
        f"{tally['unsolvable']} unsolvable (the planner baseline, in a flat embedded world)"
    )
    raise typer.Exit(1 if tally["failed"] else 0)


def obstacle(task: CraftingTask, knowledge: Knowledge) -> str | None:
    pool = sum(map(Counter, task.initial_inventory.values()), Counter[str]())
    if unknown := sorted({*pool, task.target} - knowledge.items):
        return f"the game has no {', '.join(unknown)}"
    if craft_from({task.target: task.number_of_target}, pool, knowledge) is None:
        return "the inventories together do not make it"
    return None


def configs_for(task: CraftingTask, seed: int) -> list[Config]:
    # The first name does the crafting, and is the only one to look at recipes: one that may, if there is one.
    agents = sorted(task.initial_inventory, key=lambda agent: bool(task.blocked_actions.get(agent)))
    actors = [
        {"name": f"{letter}_agent{agent}", "give": task.initial_inventory[agent]}
        for letter, agent in zip("abcdefghi", agents, strict=False)
    ]
    settings = {
        "seed": seed,
        "iterations": 40,
        "timeout": task.timeout,
        "only_projects": True,
        "world": {"terrain": "flat", "spawn_mobs": False, "view_distance": 2},
        "projects": [{"name": "job", "kind": "craft", "items": {task.target: task.number_of_target}}],
        "actors": actors,
    }
    return society_of(settings, {})


def play(task: CraftingTask, seed: int) -> tuple[str, str]:
    with TemporaryDirectory() as scratch:
        with new_run(configs_for(task, seed), Path(scratch), Watcher(), society=True) as actors:
            stops = play_together(actors)
        run = read_run(Path(scratch))
    for history in run.actors.values():
        # In lock-step every tick passes inside each actor's programs.
        seconds = 0.0
        for outcome in filter(None, (attempt.outcome for attempt in history.attempts)):
            seconds += outcome.game_seconds
            if outcome.evidence.after.inventory.get(task.target, 0) >= task.number_of_target:
                result = "solved" if seconds <= task.timeout else "failed"
                return result, f"{seconds:.0f} of {task.timeout:g} game seconds"
    failures = [
        each.verdict.critique for h in run.actors.values() for each in h.attempts if each.verdict.cause
    ]
    return "failed", str([*stops, *failures, "nobody came to hold it"][0])


if __name__ == "__main__":
    typer.run(main)
