"""What a library could not make without one of its skills."""

from collections.abc import Sequence

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.chaining.reach import reach_of
from voyager_py.types.skill import Skill


def unlocked_by(skill: Skill, library: Sequence[Skill], knowledge: Knowledge) -> list[str]:
    """Returns the items that chains reach from bare hands, but not without the skill and its callers."""
    gone = {skill.name}
    while callers := {each.name for each in library if gone.intersection(each.calls)} - gone:
        gone |= callers
    without = reach_of((each for each in library if each.name not in gone), knowledge).items
    return [item for item in reach_of(library, knowledge).items if item not in without]
