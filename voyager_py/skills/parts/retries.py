"""Keeps what a task's earlier attempts did for the one that completed it."""

import json
from collections.abc import Sequence
from functools import reduce

from voyager_py.bridge.analysis import analyse
from voyager_py.goals.check import check_goal
from voyager_py.goals.journey import is_far
from voyager_py.goals.whole_task import joined
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.abilities import abilities_of
from voyager_py.skills.learning.declaration import is_one_off
from voyager_py.skills.learning.origin import used_up
from voyager_py.skills.parts.learner import PartLearner
from voyager_py.skills.parts.storage import Storage
from voyager_py.types.goal import Goal
from voyager_py.types.outcome import CallRecord, Outcome
from voyager_py.types.program import Program
from voyager_py.types.skill_names import name_from_text, renamed
from voyager_py.types.task import Attempt, Task, Verdict


def learn_whole_task(storage: Storage, earlier: Sequence[Attempt], last: Attempt, finish: Program) -> None:
    """Stores the steps of earlier attempts that the last one built on, and a skill that runs them all.

    `finish` calls the skill that was learned from the last attempt.
    """
    assert last.outcome
    steps: list[tuple[Attempt, Outcome, Program]] = []
    for attempt in _unbroken(earlier, last):
        if attempt.outcome and (call := _first_steps(storage, attempt, attempt.outcome, last.outcome)):
            steps.append((attempt, attempt.outcome, call))
    if not steps:
        return
    first, calls = steps[0][0], [call for *_, call in steps]
    lines = (
        f"await {each.entry}({', '.join(['bot', *map(json.dumps, each.args)])});" for each in (*calls, finish)
    )
    attempt = last.replace(
        task=first.task,
        observation=first.observation,
        program=Program(code="\n".join(lines)),
        outcome=_as_one([*(outcome for _, outcome, _ in steps), last.outcome]),
    )
    PartLearner(storage, attempt).learn_errand(examine=False)


def with_earlier_work(earlier: Sequence[Attempt], last: Attempt) -> Attempt | None:
    """Returns the last attempt as if it had made the trip that earlier ones made before they threw.

    Its program had nothing left to do, but is their mended form. None unless it can do all that they did.
    """
    before = [each for each in _unbroken(earlier, last) if each.outcome and each.program]
    if not (before and last.program and last.outcome and last.task.goal and is_far(last.task.goal)):
        return None
    able = abilities_of(each.program.code for each in before if each.program)
    if not able or not able <= abilities_of([last.program.code]):
        return None
    outcome = _as_one([*(each.outcome for each in before if each.outcome), last.outcome])
    return last.replace(observation=before[0].observation, outcome=outcome)


def _as_one(outcomes: Sequence[Outcome]) -> Outcome:
    whole = {
        "evidence": reduce(joined, (each.evidence for each in outcomes)),
        "game_seconds": sum(each.game_seconds for each in outcomes),
        "calls": list[CallRecord](),
    }
    return outcomes[-1].model_copy(update=whole)


def _unbroken(earlier: Sequence[Attempt], last: Attempt) -> list[Attempt]:
    """Returns the latest attempts that ran a program written for the same task, with no death among them."""
    found: list[Attempt] = []
    for attempt in reversed(earlier):
        if not (attempt.program and attempt.outcome):
            continue
        task = attempt.link if attempt.link and attempt.link.text == last.task.text else attempt.task
        is_written = not (attempt.reused or attempt.partial or is_one_off(attempt.program))
        if attempt.outcome.evidence.deaths or not is_written or task.text != last.task.text:
            break
        found.insert(0, attempt.replace(task=task))
    return found


def _first_steps(storage: Storage, attempt: Attempt, outcome: Outcome, last: Outcome) -> Program | None:
    """Stores what an attempt ran before it failed, if that was of use, and returns the call of it."""
    assert attempt.program
    goals = _contribution(attempt.task, outcome, last, storage.knowledge)
    program = _before_its_error(attempt.program, outcome)
    if not goals or program is None:
        return None
    text = "Get " + " and ".join(goal.target.strip("#").replace("_", " ") for goal in goals[:2])
    if program.entry and (name := name_from_text(text)) not in program.code:
        program = program.model_copy(
            update={"code": renamed(program.code, program.entry, name), "entry": name}
        )
    task = Task(text=text, goal=goals[0] if len(goals) == 1 else Goal(kind="all", parts=tuple(goals)))
    steps = attempt.replace(task=task, program=program, verdict=Verdict(success=True))
    return PartLearner(storage, steps).learn_first_steps(f"The first steps of: {attempt.task.text}")


def _contribution(task: Task, outcome: Outcome, last: Outcome, knowledge: Knowledge) -> list[Goal]:
    """Returns what an attempt got that the last one used, and the parts of the goal that only it met."""
    before, after = outcome.evidence.before.inventory, outcome.evidence.after.inventory
    worn = (
        last.evidence.statistics.used.keys() & last.observation.durability.keys()
        if last.evidence.statistics
        else ()
    )
    used = dict.fromkeys(sorted(worn), 1) | used_up(last.evidence, set())
    gains = {item: min(count, after.get(item, 0) - before.get(item, 0)) for item, count in used.items()}
    parts = [
        leaf
        for leaf in (task.goal.leaves() if task.goal else ())
        if check_goal(leaf, outcome.evidence, knowledge).met
        and not check_goal(leaf, last.evidence, knowledge).met
    ]
    return [
        *parts,
        *(Goal(kind="gained", target=item, count=count) for item, count in gains.items() if count > 0),
    ]


def _before_its_error(program: Program, outcome: Outcome) -> Program | None:
    """Returns the program without the statement that failed, or any after it. None if that is not known."""
    if outcome.error is None:
        return program
    code, analysis = program.code, analyse(program.code)
    entry = analysis.function(program.entry or "")
    # The error's own line may be deep in another function.
    made = [each for each in outcome.calls if each.caller == (0 if entry else None)]
    line = made[-1].line if made and made[-1].ended != "returned" else outcome.error.line
    if line is None:
        return None
    lines = code.split("\n")
    start, end = len("\n".join(lines[: line - 1])), len("\n".join(lines[:line]))
    if entry is None:
        for statement in reversed([each for each in analysis.statements if each.end > start]):
            code = code[: statement.start] + code[statement.end :]
        return program.model_copy(update={"code": code})
    begun = [step for step in entry.steps if step.start < end]
    if not begun or start > entry.end:
        return None
    cut = next(step for step in begun if step.line == begun[-1].line).start
    return program.model_copy(update={"code": f"{code[:cut].rstrip()}\n}}{code[entry.end :]}"})
