"""Gives a function the needs, effects and origin that the evidence of its own calls shows."""

import math
from collections.abc import Sequence

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.abilities import abilities_of
from voyager_py.skills.fit import bound
from voyager_py.skills.learning.from_attempt import concerns, in_terms_of
from voyager_py.skills.learning.journeys import add_journey_needs, is_journey, with_journey_effects
from voyager_py.skills.learning.origin import STATIONS, dimension_need, origin_of
from voyager_py.skills.parts.call_effects import EffectReader, does_its_job
from voyager_py.skills.parts.call_needs import had, remember, seen_call, set_needs
from voyager_py.skills.parts.samples import Sample
from voyager_py.skills.parts.targets import Targets
from voyager_py.types.goal import Goal
from voyager_py.types.observation import Observation, Sighting
from voyager_py.types.skill import Skill
from voyager_py.types.task import Attempt

SIGHT_BLOCKS = 32
STATION_BLOCKS = 2


def effects_shown(
    skill: Skill,
    samples: Sequence[Sample],
    code: Sequence[str],
    knowledge: Knowledge,
    goal: Goal | None = None,
) -> list[str]:
    """Returns the declared effects that the calls bear out, or else those that they show.

    `code` is the function's and its callees'. `goal` is that of the task which the function completed.
    """
    if not samples:
        return []
    reader = EffectReader(skill, samples, Targets(skill, code, knowledge), knowledge)
    effects, first = reader.borne_out(skill.effects), samples[0]
    declared = bound(effects, first.arguments)
    if goal and not (declared and concerns(declared, goal, first.evidence, knowledge)):
        effects += reader.borne_out([in_terms_of(goal, first.arguments)])
    effects = list(dict.fromkeys(effects))
    journey = with_journey_effects(effects, first.evidence, code, knowledge)
    if effects or journey == ["recovered(1)"]:
        return journey
    # What a traveller placed or used on the way was only its means.
    gains = [
        each for each in reader.inferred() if not (journey and each.startswith(("placed", "equipped", "ate")))
    ]
    return [*gains, *journey]


def learn_from_calls(
    skill: Skill, samples: Sequence[Sample], callees: list[Skill], attempt: Attempt, knowledge: Knowledge
) -> None:
    """Sets the needs and the origin of a new skill, from the call that did its job with the least help."""
    working = [each for each in samples if does_its_job(skill.effects, each, knowledge)] or samples[:1]
    calls = [seen_call(skill, each, knowledge) for each in working]
    best, _ = min(zip(working, calls, strict=True), key=lambda pair: -len(pair[1].fetched))
    skill.needs = [need for need in skill.needs if all(had(need, each, knowledge) for each in working)]
    skill.origin = origin_of(
        skill, callees, best.arguments, _as_attempt(skill, best, callees, attempt, knowledge), knowledge
    )
    set_needs(skill, best, callees, knowledge)
    skill.needs += [need for need in dimension_need(skill.origin) if need not in skill.needs]
    more = add_journey_needs(skill, best.evidence, [each.code for each in (skill, *callees)], knowledge)
    spent = {*skill.uses_up, *(need for need in more if need.startswith("have("))}
    skill.uses_up = [need for need in skill.needs if need in spent]
    for call in calls if skill.effects else ():
        remember(skill, call)


def note_calls(skill: Skill, samples: Sequence[Sample], callees: list[Skill], knowledge: Knowledge) -> bool:
    """Adds to a stored skill what later calls show, and returns whether one of them did its job.

    A learned need goes once a call has done without it. A traveller's stay: the portal that it found ready
    this time has to be built in the next world.
    """
    working = [each for each in samples if does_its_job(skill.effects, each, knowledge)]
    for sample in working:
        if (
            skill.origin
            and not is_journey(skill)
            and not all(had(need, sample, knowledge) for need in skill.needs)
        ):
            set_needs(skill, sample, callees, knowledge)
        remember(skill, seen_call(skill, sample, knowledge))
        effect = bound(skill.effects, sample.arguments)
        for leaf in effect.leaves() if effect else ():
            skill.failed_on.pop(leaf.target, None)
    return bool(working)


def _as_attempt(
    skill: Skill, sample: Sample, callees: list[Skill], attempt: Attempt, knowledge: Knowledge
) -> Attempt:
    """Returns the attempt as if the call had been all of it.

    Nothing is observed in the midst of a program, so the nearer of its two observations stands in.
    """
    call = sample.call
    if call is None:
        return attempt
    start = call.before.position
    nearer: Observation = min(
        attempt.observation,
        sample.outcome.observation,
        key=lambda seen: (seen.dimension != call.before.dimension, math.dist(seen.position, start)),
    )
    blocks = {name: each for name, each in nearer.blocks.items() if name not in STATIONS or name == "chest"}
    if "search" not in abilities_of(each.code for each in (skill, *callees)):
        for change in reversed(call.block_changes):
            distance = math.dist(change.position, start)
            if distance <= SIGHT_BLOCKS and change.dimension == call.before.dimension:
                blocks[change.before] = Sighting(count=1, nearest=change.position, distance=distance)
    beside = Sighting(count=1, nearest=(start[0] + STATION_BLOCKS, *start[1:]), distance=STATION_BLOCKS)
    stations = STATIONS.intersection(seen_call(skill, sample, knowledge).tools) - call.before.inventory.keys()
    state = {
        "position": start,
        "dimension": call.before.dimension,
        "underground": call.underground,
        "food": call.food,
    }
    observation = nearer.model_copy(update=state | {"blocks": blocks | dict.fromkeys(stations, beside)})
    outcome = sample.outcome.model_copy(
        update={"evidence": sample.evidence, "game_seconds": call.game_seconds}
    )
    return attempt.replace(observation=observation, outcome=outcome)
