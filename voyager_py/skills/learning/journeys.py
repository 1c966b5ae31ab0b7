"""What a skill that travels did and relied on: the portals that it crossed, and its landmarks."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voyager_py.goals.journey import SIGNS_OF
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.road import FRAMES
from voyager_py.skills.fit import bound, targets_of
from voyager_py.skills.learning.origin import names_in_code
from voyager_py.types.dimension import DIMENSIONS, END, NETHER, OVERWORLD
from voyager_py.types.outcome import Evidence
from voyager_py.types.skill import Skill

JOURNEY_EFFECT = re.compile(
    rf"\b(?:entered|found|recovered)\(|\breached\((?:{'|'.join(DIMENSIONS)})\)|\bender_dragon\b|{'|'.join(SIGNS_OF)}"
)
SPOIL = frozenset({
    "cobblestone", "cobbled_deepslate", "dirt", "netherrack", "end_stone", "tuff", "granite", "diorite",
    "andesite",
})  # fmt: skip
"""What routes build with."""
LEADS_TO = {"nether_portal": "lightPortal", "end_portal": "fillFrame", "stronghold": "throwEye"}
"""A landmark → the primitive that makes or finds it."""
MADE_OF = {"nether_portal": "obsidian", "end_portal": "ender_eye"}
STARTS_FROM = {
    NETHER: ("nether_portal",),
    END: ("end_portal", "end_portal_frame", "stronghold"),
    "end_portal": ("end_portal_frame", "stronghold"),
    "end_portal_frame": ("stronghold",),
}
"""A dimension or a landmark → those from which it is reached, the nearest first."""


def is_journey(skill: Skill) -> bool:
    """Whether it crosses a portal, looks for a place or fights the dragon."""
    has_crossed = skill.origin is not None and bool(skill.origin.crossed)
    return has_crossed or any(map(JOURNEY_EFFECT.search, skill.effects))


def recalls(code: Iterable[str], place: str) -> bool:
    text = "\n".join(code)
    return "recall(" in text and re.search(rf"""["'`]{place}["'`]""", text) is not None


def with_journey_effects(
    effects: list[str], evidence: Evidence, code: Sequence[str], knowledge: Knowledge
) -> list[str]:
    """Adds where a call took the bot. An advancement is earned only once, so it cannot stand for that."""
    if evidence.recovered and recalls(code, "death"):
        return ["recovered(1)"]  # It is no way to the items that happened to lie there.
    before, after = evidence.before, evidence.after
    if evidence.deaths or any(crossing.by != "portal" for crossing in evidence.crossings):
        return effects
    added = [f"entered({after.dimension})"] * (after.dimension != before.dimension)
    text = "\n".join([*code, *effects, *(str(SIGNS_OF.get(each, "")) for each in evidence.advancements)])

    def was_sought(name: str) -> bool:
        signs = [name, *knowledge.rules.landmarks[name].blocks, LEADS_TO.get(name, name)]
        return any(re.search(rf"\b{sign}\b", text) for sign in signs)

    for name in after.landmarks:
        is_new = not name.endswith("_portal") if added else name not in before.landmarks
        is_meant = was_sought(name) or (name == "end_portal_frame" and was_sought("stronghold"))
        if is_new and is_meant and not (evidence.crossings and name == "nether_portal"):
            added = [*added, f"found({name})"]
    return list(dict.fromkeys([*effects, *added]))


def add_journey_needs(
    skill: Skill, evidence: Evidence, code: Sequence[str], knowledge: Knowledge
) -> list[str]:
    """Adds the needs that a call shows and the skill lacks, and returns them: places and supplies."""
    assert skill.origin
    place, effect = skill.origin.start.surroundings, bound(skill.effects, skill.origin.start.arguments)
    needs = [f"reached({place.dimension})"] * (place.dimension != OVERWORLD and is_journey(skill))
    goals = {leaf.target for leaf in (effect.leaves() if effect else ()) if leaf.kind == "found"}
    goals |= set(skill.origin.crossed[:1])
    choices = [STARTS_FROM[goal] for goal in sorted(goals) if goal in STARTS_FROM]
    sought = targets_of(effect, knowledge)
    for name, mob in knowledge.rules.mobs.items():
        if mob.landmark and (name in sought or sought & knowledge.hunted[name].keys()):
            choices.append((mob.landmark,))
    for names in choices:
        start = next((name for name in names if _relied_on(name, evidence, code, knowledge)), None)
        needs += [f"found({start})"] if start and start not in goals else []
    # One that only goes back to a place is no way to a first one.
    needs += [
        f"found({name})"
        for name in sorted(goals)
        if name not in DIMENSIONS and _relied_on(name, evidence, code, knowledge)
    ]
    if goals & {END, "end_portal"}:  # The count that was seen allows for frames that came filled.
        skill.needs = [need for need in skill.needs if not need.startswith("have(ender_eye,")]
    if is_journey(skill):
        covered = targets_of(bound(skill.needs, skill.origin.start.arguments), knowledge)
        named = names_in_code(skill.code) | {str(value) for value in skill.origin.start.arguments.values()}
        spoil = SPOIL - named if re.search(r"\bbuild\(", skill.code) else SPOIL
        supplies = _supplies(evidence, goals, spoil, knowledge)
        needs += [f"have({item}, {n})" for item, n in supplies if item not in covered]
    added = [need for need in dict.fromkeys(needs) if need not in skill.needs]
    skill.needs += added
    return added


def _relied_on(landmark: str, evidence: Evidence, code: Sequence[str], knowledge: Knowledge) -> bool:
    """Whether the call began beside a landmark, or went back to one that it could not have found."""
    used = evidence.statistics.used if evidence.statistics else {}
    if MADE_OF.get(landmark) in used:
        return False
    can_search = landmark not in MADE_OF and _looks_for(knowledge.rules.landmarks[landmark].blocks, code)
    return landmark in evidence.before.landmarks or (recalls(code, landmark) and not can_search)


def _looks_for(blocks: Sequence[str], code: Sequence[str]) -> bool:
    text = re.sub(r"\brecall\([^)]*\)", "", "\n".join(code))
    scans = re.search(r"\b(?:scan|findBlocks?|followCave)\(", text) and not names_in_code(text).isdisjoint(
        blocks
    )
    return bool(scans or re.search(r"\b(?:explore\w*|throwEye)\(", text))


def _supplies(
    evidence: Evidence, goals: set[str], spoil: frozenset[str], knowledge: Knowledge
) -> Iterator[tuple[str, int]]:
    """Yields what the call placed, threw or shot of what it was handed, but for `spoil`."""
    before, after = evidence.before.inventory, evidence.after.inventory
    used = evidence.statistics.used if evidence.statistics else {}
    for item in sorted(used.keys() & before.keys() & knowledge.items - spoil - knowledge.foods):
        if item == "ender_eye" and goals & {END, "end_portal"}:
            # Some frames come filled, and in the next world none may be.
            yield item, max(FRAMES, before[item] - after.get(item, 0))
        elif not knowledge.rules.items[item].durability:
            yield item, max(1, before[item] - after.get(item, 0))
