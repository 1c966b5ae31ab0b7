"""What the page asks for when something is opened: an attempt, the skills, or the texts to search."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from hashlib import sha256

from voyager_py.checkpoint.saved_run import History
from voyager_py.report.skill_uses import examined_on, seen_on
from voyager_py.types.model_call import ModelCall
from voyager_py.types.task import Attempt


def attempt_details(history: History, index: int, calls: Sequence[ModelCall]) -> dict[str, object]:
    attempt = history.in_full(history.attempts[index])
    earlier = _last_program(history, index)
    return {
        **dict(attempt),
        "outcome": attempt.outcome and dict(attempt.outcome, calls=[]),
        "imported": attempt.imported,
        "goal": str(attempt.task.goal) if attempt.task.goal else None,
        "picture": b64encode(history.pictures.get(attempt.iteration, b"")).decode("ascii") or None,
        "calls": [dict(call, system=system_path(call.system)) for call in calls],
        "change": {"since": earlier[0], "lines": _change(earlier[1], attempt.program.code)}
        if earlier and attempt.program
        else None,
    }


def attempt_texts(history: History) -> dict[int, str]:
    """What a search of the attempts looks through, by iteration."""
    return {attempt.iteration: "\n".join(filter(None, _texts(attempt))) for attempt in history.attempts}


def _texts(attempt: Attempt) -> Iterator[str]:
    if outcome := attempt.outcome:
        yield str(outcome.error or "")
        yield from (*outcome.chat, *outcome.reflexes, *outcome.skills_called, outcome.result or "")
    yield from (attempt.verdict.critique, str(attempt.task.goal or ""), *attempt.notes)
    if attempt.program:
        yield attempt.program.code


def skill_details(history: History) -> list[dict[str, object]]:
    last_code: dict[str, str] = {}
    versions = []
    for skill in sorted(history.skills, key=lambda skill: (skill.name, skill.version)):
        earlier = last_code.get(skill.name)
        change = None if earlier is None else _change(earlier, skill.code)
        versions.append(dict(skill, change=change, seen_on=seen_on(skill), examined_on=examined_on(skill)))
        last_code[skill.name] = skill.code
    return versions


def system_path(text: str) -> str:
    """Returns the path of a system prompt. Thousands of calls share a few, so each is its own document."""
    return f"system/{sha256(text.encode('utf-8')).hexdigest()[:16]}"


def _last_program(history: History, index: int) -> tuple[int, str] | None:
    """The iteration and code of the latest earlier try at the same task that had a program."""
    tries = history.attempts[max(0, index - history.attempts[index].number + 1) : index]
    return next(((each.iteration, each.program.code) for each in reversed(tries) if each.program), None)


def _change(before: str, after: str) -> list[str]:
    # The first two lines name files.
    return list(unified_diff(before.splitlines(), after.splitlines(), lineterm=""))[2:]
