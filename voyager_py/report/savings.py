"""What a run's library spared it: the calls of skills, the tasks that it did alone, and their tokens."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from voyager_py.checkpoint.saved_run import History
from voyager_py.types.task import Attempt

CHOOSING_ROLES = ("curriculum", "questions")
"""Their calls set a task, and are paid for whoever then does it."""


class Savings(NamedTuple):
    """Each is None where the record cannot tell."""

    skill_calls: int | None = None
    tasks_without_model: int | None = None
    tokens_saved: int | None = None


class Round(NamedTuple):
    """One time that a task was set."""

    tries: list[Attempt]
    tokens: int
    """Those spent on doing and judging it."""
    without_model: bool
    """The library completed it alone. Nobody, the planner included, wrote or judged a program."""


def savings_of(history: History) -> Savings:
    counts = [skill_calls(attempt) for attempt in history.attempts]
    if None in counts:
        return Savings()
    done = [each for each in rounds(history) if each.tries[-1].verdict.success]
    alone = len({each.tries[0].task.text for each in done if each.without_model})
    written = {iteration for iteration, call in history.calls if call.role == "action"}
    paid = [each.tokens for each in done if any(one.iteration in written for one in each.tries)]
    return Savings(sum(filter(None, counts)), alone, round(alone * median(paid)) if paid else None)


def skill_calls(attempt: Attempt) -> int | None:
    """None if the attempt is the original Voyager's, or was stored with the skills' names and no counts."""
    outcome = attempt.outcome
    if outcome is None:
        return 0
    has_called = outcome.skills_called or (attempt.reused and not outcome.error)
    is_unknown = attempt.program is None or (has_called and not outcome.skill_calls)
    return None if is_unknown else sum(outcome.skill_calls.values())


def is_by_library(attempt: Attempt) -> bool:
    """Whether its program was a chain or a reused skill, which nobody wrote."""
    return bool(attempt.chain or attempt.reused)


def rounds(history: History) -> Iterator[Round]:
    tokens, grouped = Counter[int](), list[list[Attempt]]()
    for iteration, call in history.calls:
        if call.role not in CHOOSING_ROLES:
            tokens[iteration] += call.input_tokens + call.output_tokens
    for attempt in history.attempts:
        if attempt.number == 1 or not grouped:
            grouped.append([])
        grouped[-1].append(attempt)
    for tries in grouped:
        spent = sum(tokens[each.iteration] for each in tries)
        # An empty chain only ends a task that earlier ones did.
        is_alone = any(map(is_by_library, tries)) and all(is_by_library(a) or a.chain == [] for a in tries)
        yield Round(tries, spent, is_alone and not spent and tries[-1].verdict.success)
