"""When a step of a model's plan goes to its author, though the library has a chain for it."""

from collections.abc import Sequence

from voyager_py.goals.journey import is_far
from voyager_py.skills.chaining.chain import Chain
from voyager_py.skills.chaining.checking import WEIGHTS, first_fault
from voyager_py.types.task import Attempt, Task

MOST_FAILED_CHAINS = 2
"""One in which a skill did nothing of its job counts twice."""


def is_for_its_author(
    step: Task, chain: Chain, earlier: Sequence[Attempt], recent: Sequence[Attempt]
) -> bool:
    """`earlier` are the attempts at this step, and `recent` those at any."""
    failed = (first_fault(each.chain) for each in earlier if each.chain and each.verdict.cause)
    if sum(2 if fault and fault.result in WEIGHTS else 1 for fault in failed) >= MOST_FAILED_CHAINS:
        return True
    if not (step.goal and is_far(step.goal)):
        return False
    # The plan has its own steps for getting ready, so a chain that gathers first has misread this one.
    fatal = _fatal_skills(recent)
    return any(not is_far(each.effect) or each.skill in fatal for each in chain.steps)


def _fatal_skills(recent: Sequence[Attempt]) -> set[str]:
    """Returns the skills in which the bot died, whoever called them."""
    fatal = (each.outcome for each in recent if each.outcome and each.outcome.evidence.deaths)
    return {call.name for outcome in fatal for call in outcome.calls if call.ended != "returned"}
