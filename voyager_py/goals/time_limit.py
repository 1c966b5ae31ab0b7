"""How many game seconds a program gets."""

from voyager_py.goals.journey import is_far
from voyager_py.types.goal import Goal
from voyager_py.types.task import LONGEST_TIMEOUT, USUAL_TIMEOUT

DAY_SECONDS = 1200
RIPENING_SECONDS = 3600
"""Nearly all of a watered field is ripe by then."""
TRIP_SECONDS = 3000
"""Enough to walk to a stronghold, or to search the Nether for a fortress."""


def time_limit(setting: float, goal: Goal | None, asked: float | None = None) -> float:
    """Returns the setting, or while that is the default, the longer time that a task needs."""
    if setting != USUAL_TIMEOUT:
        return setting
    waiting = _waiting_seconds(goal) if goal else 0
    return min(max(setting + waiting, asked or 0), LONGEST_TIMEOUT)


def trip_limit(setting: float, goal: Goal | None) -> float:
    """Returns the time for a program toward a goal that may take a long trip."""
    return setting + TRIP_SECONDS if setting == USUAL_TIMEOUT and goal and is_far(goal) else setting


def _waiting_seconds(goal: Goal) -> float:
    match goal.kind:
        case "survived":
            return goal.count
        case "survived_nights" | "slept":
            return goal.count * DAY_SECONDS
        case "harvested":
            return RIPENING_SECONDS
    return max(map(_waiting_seconds, goal.parts), default=0)
