"""Prints a run's figures, or what came of a program or a goal."""

from collections.abc import Mapping

from voyager_py.cli.terminal import complain, say, say_json, say_table
from voyager_py.report.result import Result
from voyager_py.report.summary import Summary
from voyager_py.report.text import model_caption, one_line


def milestone_line(milestones: Mapping[str, int | None]) -> str:
    return ", ".join(f"{name.removesuffix('_tool')} {at or '-'}" for name, at in milestones.items())


def show_summary(summary: Summary, as_json: bool) -> None:
    if as_json:
        say_json(summary.model_dump())
        return
    cost = "cost unknown" if summary.cost_usd is None else f"${summary.cost_usd:.4f}"
    estimate = "about " if summary.tokens_estimated else ""
    tokens_in = f"{estimate}{summary.input_tokens:,} tokens in ({summary.cached_tokens:,} cached)"
    calls = f"{summary.model_calls}, {tokens_in}, {summary.output_tokens:,} out, {cost}"
    rows = {
        "Model": model_caption(summary.model),
        "World": summary.world,
        "Assists": ", ".join(summary.assists) or "none",
        "Iterations": f"{summary.iterations} ({summary.reused} reused a skill)",
        "Tasks": f"{len(summary.completed_tasks)} completed, {len(summary.failed_tasks)} failed",
        "Failed attempts": _counts(summary.failure_causes),
        "First tools": f"{milestone_line(summary.milestones)} (iteration)",
        "Unique items": str(summary.unique_items),
        "Skills": _counts(summary.skills_by_status),
        "Deaths": str(summary.deaths),
        "Distance": f"{summary.distance:,.0f} blocks",
        "Model calls": calls if summary.model_calls else "none recorded",
        "Time": f"{summary.game_seconds:,.0f} game seconds in {summary.wall_seconds:,.0f} wall seconds",
    }
    if summary.stopped:
        rows["Stopped"] = summary.stopped
    say_table([(label, one_line(value)) for label, value in rows.items()])


def show_result(result: Result, as_json: bool) -> int:
    if as_json:
        say_json(result.model_dump())
    else:
        for line in [*result.chat, *result.reflexes]:
            say(one_line(line))
        say(f"Inventory: {_counts(result.inventory)}")
        say(f"{result.game_seconds:g} game seconds in {result.wall_seconds:g} wall seconds; {result.world}")
        if result.error:
            complain(result.error)
    return 0 if result.ok else 1


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items()) or "none"
