"""What the page needs at once about an actor: its figures, and a few fields of each attempt."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypedDict

from voyager_py.checkpoint.saved_run import Header, History
from voyager_py.report import tables
from voyager_py.report.comparison import figures
from voyager_py.report.summary import summarise
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Evidence
from voyager_py.types.task import EXPLORE, NO_GOAL, Attempt

VEIN_WIDTH_BLOCKS = 8
"""Ores of one kind within a square this wide share a mark on the map."""


class Leg(TypedDict):
    dimension: str
    path: list[tuple[int, int]]


def actor_overview(header: Header, history: History) -> dict[str, object]:
    summary, progress = summarise(header, history), history.progress
    return {
        "summary": summary,
        "figures": figures(summary),
        "attempts": list(_attempts(history)),
        "items": progress.items,
        "advancements": progress.advancements,
        "chests": progress.known_chests,
        "memory": [
            dict(entry, provenance=entry.provenance, confirmed=entry.confirmed)
            for entry in progress.memory.entries
        ],
    }


def _attempts(history: History) -> Iterator[dict[str, object]]:
    costs = defaultdict[int, float](float)
    for iteration, call in history.calls:
        costs[iteration] += call.cost_usd or 0
    retries = _retries(history.attempts)
    for row, attempt in zip(tables.attempts(history), history.attempts, strict=True):
        evidence = attempt.outcome.evidence if attempt.outcome else None
        end = attempt.outcome.observation if attempt.outcome else attempt.observation
        yield {
            "iteration": row.iteration,
            "task": row.task,
            "number": row.number,
            "success": row.success,
            "verdict": row.verdict,
            "partial": attempt.partial,
            "imported": attempt.imported,
            "cause": row.cause,
            "retry": retries.get(row.iteration),
            "reused": row.reused,
            "chain": bool(attempt.chain),
            "skill_calls": row.skill_calls,
            "stored": row.stored,
            "new_items": row.new_items,
            "unique_items": row.unique_items,
            "tokens": row.tokens,
            "cost": costs[row.iteration],
            "pictured": row.iteration in history.pictures,
            "biome": end.biome,
            "legs": path_by_dimension(attempt.observation, evidence, end),
            "ores": _ores(evidence) if evidence else [],
        }


def _retries(attempts: Sequence[Attempt]) -> dict[int, int]:
    """A failed attempt's iteration → that of the next attempt at its task, however much later."""
    retries, latest = {}, dict[str, Attempt]()
    for attempt in attempts:
        earlier = latest.get(attempt.task.text)
        # One that only "ran" was not judged, or did a part of the task.
        unfinished = ("failed", "ran") if attempt.number > 1 else ("failed",)
        if earlier and earlier.verdict.word in unfinished and attempt.task.text not in (NO_GOAL, EXPLORE):
            retries[earlier.iteration] = attempt.iteration
        latest[attempt.task.text] = attempt
    return retries


def path_by_dimension(start: Observation, evidence: Evidence | None, end: Observation) -> list[Leg]:
    """Splits an attempt's path where it changed dimension."""
    path = evidence.path if evidence else []
    crossings = evidence.crossings if evidence else []
    cuts = [0, *(crossing.path_index for crossing in crossings), len(path)]
    legs = [path[begin:stop] for begin, stop in pairwise(cuts)]
    dimensions = [
        evidence.before.dimension if evidence else start.dimension,
        *(each.to for each in crossings),
    ]
    legs[0][:0] = [start.position] * (start.dimension == dimensions[0])
    legs[-1].append(end.position)
    return [
        {"dimension": dimension, "path": [(round(x), round(z)) for x, _, z in leg]}
        for dimension, leg in zip(dimensions, legs, strict=True)
        if leg
    ]


def _ores(evidence: Evidence) -> list[dict[str, object]]:
    veins: dict[tuple[str, str, int, int], dict[str, object]] = {}
    for change in evidence.block_changes:
        if change.before.endswith("_ore"):
            (x, _, z), name = change.position, change.before.removeprefix("deepslate_")
            veins[name, change.dimension, x // VEIN_WIDTH_BLOCKS, z // VEIN_WIDTH_BLOCKS] = {
                "name": name,
                "position": change.position,
                "dimension": change.dimension,
            }
    return list(veins.values())
