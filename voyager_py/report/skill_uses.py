"""What a skill can be used for."""

from collections.abc import Iterable
from contextlib import suppress

from voyager_py.types.goal import Goal, GoalError
from voyager_py.types.skill import Arguments, Skill


def seen_on(skill: Skill) -> list[str]:
    """Returns its effects with the targets of the calls that did its job in a run."""
    first = [skill.origin.start.arguments] if skill.origin else []
    return _effects_for(skill, [*first, *(call.arguments for call in skill.seen)])


def examined_on(skill: Skill) -> list[str]:
    """Returns its effects with the targets of the trials that it passed."""
    trials = skill.exam.trials if skill.exam else []
    return _effects_for(skill, [trial.arguments for trial in trials if not trial.failure])


def _effects_for(skill: Skill, calls: Iterable[Arguments]) -> list[str]:
    found: list[str] = []
    for arguments in calls:
        for effect in skill.effects:
            # An argument that was not plain data is not recorded, and a plug-in's kind is not known here.
            with suppress(GoalError):
                leaves = Goal.parse(effect, skill.defaults | arguments).leaves()
                found += (f"{leaf.kind}({leaf.target})" if leaf.target else str(leaf) for leaf in leaves)
    return list(dict.fromkeys(found))
