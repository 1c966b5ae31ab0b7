"""Makes a skill of a verified attempt, believing only what the attempt's evidence bears out."""

from collections.abc import Iterator, Mapping

from voyager_py.goals.check import check_goal
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.fit import bound, effect_parameters, held_already, implies, takes_names, targets_of
from voyager_py.skills.learning.declaration import as_function, declared_skill, one_line
from voyager_py.skills.learning.journeys import add_journey_needs, with_journey_effects
from voyager_py.skills.learning.origin import dimension_need, origin_of
from voyager_py.types.goal import Goal
from voyager_py.types.outcome import Evidence, Outcome
from voyager_py.types.skill import Arguments, Origin, Skill
from voyager_py.types.skill_names import name_for_task
from voyager_py.types.task import Attempt


def skill_from(
    attempt: Attempt, description: str | None, library: Mapping[str, Skill], knowledge: Knowledge
) -> Skill:
    program, outcome = attempt.program, attempt.outcome
    assert program and outcome, "only a program that ran can be verified"
    code, name, values = as_function(program, name_for_task(attempt.task.text))
    skill = declared_skill(code, name)
    skill.imported = program.imported
    skill.description = one_line(description or skill.description or attempt.task.text)
    arguments = skill.defaults | dict(zip((each.name for each in skill.parameters), values, strict=False))
    skill.effects = [
        text for text in skill.effects if _is_shown_by_evidence(text, arguments, outcome.evidence, knowledge)
    ]
    declared, goal = bound(skill.effects, arguments), attempt.task.goal
    if goal and not (declared and concerns(declared, goal, outcome.evidence, knowledge)):
        skill.effects.append(in_terms_of(goal, arguments))
    callees = [library[name] for name in outcome.skills_called if name in library]
    codes = [each.code for each in (skill, *callees)]
    skill.effects = with_journey_effects(skill.effects, outcome.evidence, codes, knowledge)
    skill.origin = origin_of(skill, callees, arguments, attempt, knowledge)
    skill.needs = [text for text in skill.needs if bound([text], arguments)]
    skill.needs = skill.needs or list(_observed_needs(skill, skill.origin, outcome))
    skill.needs += [need for need in dimension_need(skill.origin) if need not in skill.needs]
    add_journey_needs(skill, outcome.evidence, codes, knowledge)
    return skill


def _is_shown_by_evidence(text: str, arguments: Arguments, evidence: Evidence, knowledge: Knowledge) -> bool:
    effect = bound([text], arguments)
    if effect is None or check_goal(effect, evidence, knowledge).met is False:
        return False
    return not held_already(effect, evidence, knowledge)


def concerns(effect: Goal, goal: Goal, evidence: Evidence, knowledge: Knowledge) -> bool:
    """Whether the declared effects speak of the task. A side effect alone would make the exam too easy."""
    named = not targets_of(effect, knowledge).isdisjoint(targets_of(goal, knowledge))
    return named or implies(effect, goal, evidence.before.inventory, knowledge)


def in_terms_of(goal: Goal, arguments: Arguments) -> str:
    """Guesses which parameters set the goal's count and target. The exam puts the guess to the test."""
    if goal.parts or str(goal) != f"{goal.kind}({goal.target}, {goal.count})":
        return str(goal)
    by_value = {repr(value): name for name, value in reversed(arguments.items())}
    target, count = (by_value.get(repr(value), value) for value in (goal.target, goal.count))
    return f"{goal.kind}({target}, {count})"


def _observed_needs(skill: Skill, origin: Origin, outcome: Outcome) -> Iterator[str]:
    """Yields needs for a skill that declares none: what it used up, and the tools that it wore down."""
    if takes_names(skill):
        return
    count = next(iter(effect_parameters(skill, int)), None)
    for item, spent in sorted(origin.spent.items()):
        amount = f"{spent} * {count} / {origin.start.arguments[count]}" if count else spent
        yield f"have({item}, {amount})"
    used = outcome.evidence.statistics.used if outcome.evidence.statistics else {}
    for tool in sorted(used.keys() & outcome.observation.durability.keys() & origin.start.inventory.keys()):
        yield f"have({tool}, 1)"
