"""Prints a run's figures, or what came of a program or a goal."""

from collections.abc import Mapping

from voyager_py.checkpoint.saved_run import SavedRun
from voyager_py.cli.output.terminal import complain, say, say_json, say_table
from voyager_py.llm.settings import model_caption
from voyager_py.report.summary import Summary, summarise
from voyager_py.runs.result import Result
from voyager_py.society.summary import SocietySummary, summarise_society
from voyager_py.text import one_line

MOST_LINES = 60
"""Of a log, and of what reflexes did. A long game has thousands."""


def milestone_line(milestones: Mapping[str, int | None]) -> str:
    return ", ".join(f"{name.removesuffix('_tool')} {at or '-'}" for name, at in milestones.items())


def show_run(run: SavedRun, as_json: bool, actor: str | None = None) -> None:
    summaries = {name: summarise(run.header, history) for name, history in run.actors.items()}
    if run.header.society and actor is None:
        _show_society(summaries, summarise_society(run), as_json)
    elif as_json:
        say_json(summaries[run.choose_actor(actor)].model_dump())
    else:
        _show_summary(summaries[run.choose_actor(actor)])


def _show_society(summaries: Mapping[str, Summary], society: SocietySummary, as_json: bool) -> None:
    if as_json:
        actors = {name: summary.model_dump() for name, summary in summaries.items()}
        say_json({"actors": actors, **society.model_dump(mode="json")})
        return
    say(f"World: {next(iter(summaries.values())).world}")
    rows: list[tuple[str, ...]] = [
        ("Actor", "Model", "Iterations", "Tasks", "Items", "Skills", "Deaths", "Assists", "Stopped")
    ]
    for name, each in summaries.items():
        counts = each.iterations, len(each.completed_tasks), each.unique_items, each.skills, each.deaths
        stopped = one_line(each.stopped or "", 60)
        rows.append((name, one_line(each.model, 40), *map(str, counts), ", ".join(each.assists), stopped))
    say_table(rows)
    for name, each in summaries.items():
        for access in each.access:
            say(one_line(f"{name}: {access.description}"))
    for line in society.lines():
        say(one_line(line))


def _show_summary(summary: Summary) -> None:
    cost = "cost unknown" if summary.cost_usd is None else f"${summary.cost_usd:.4f}"
    estimate = "about " if summary.tokens_estimated else ""
    tokens_in = f"{estimate}{summary.input_tokens:,} tokens in ({summary.cached_tokens:,} cached)"
    calls = f"{summary.model_calls}, {tokens_in}, {summary.output_tokens:,} out, {cost}"
    latest = ", ".join(summary.advancements[:-4:-1])
    rows = {
        "Model": model_caption(summary.model),
        "Method": summary.method,
        "World": summary.world,
        "Assists": ", ".join(summary.assists) or "none",
        "Iterations": f"{summary.iterations} ({summary.reused} reused a skill)",
        "Tasks": f"{len(summary.completed_tasks)} completed, {len(summary.failed_tasks)} failed",
        "Advancements": summary.advancements_in_words() + (f", the latest {latest}" if latest else ""),
        "Failed attempts": summary.failures_in_words(),
        "First tools": f"{milestone_line(summary.milestones)} (iteration)",
        "Unique items": str(summary.unique_items),
        "Skills": _counts(summary.skills_by_status),
        **summary.savings_in_words(),
        "Deaths": summary.deaths_in_words(),
        "Distance": f"{summary.distance:,.0f} blocks",
        "Model calls": calls if summary.model_calls else "none recorded",
        "Time": f"{summary.game_seconds:,.0f} game seconds in {summary.wall_seconds:,.0f} wall seconds",
    }
    if summary.stopped:
        rows["Stopped"] = summary.stopped
    named = [("Access", each.description) for each in summary.access]
    say_table([(label, one_line(value)) for label, value in [*rows.items(), *named]])


def show_result(result: Result, as_json: bool, run: Summary | None = None) -> int:
    """Prints a result, and returns the exit status.

    A goal's JSON has its run's figures too, since `resume` promises those of any run.
    """
    if as_json:
        say_json((run.model_dump() if run else {}) | result.model_dump())
    else:
        for lines in (result.chat, result.reflexes):
            if len(lines) > MOST_LINES:
                say(f"({len(lines) - MOST_LINES} earlier lines are left out. --json has them.)")
            for line in lines[-MOST_LINES:]:
                say(one_line(line))
        if result.result is not None:
            say(f"Result: {one_line(result.result)}")
        if result.met is not None:
            say(f"Goal: {'met' if result.met else 'not met'}")
        say(f"Inventory: {_counts(result.inventory)}")
        say(f"{result.game_seconds:g} game seconds in {result.wall_seconds:g} wall seconds; {result.world}")
        if result.error:
            complain(result.error)
    return 0 if result.ok else 1


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items()) or "none"
