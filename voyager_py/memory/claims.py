"""Reads checkable claims out of what was said, and tests them against what the actor saw."""

import math
import re
from collections.abc import Collection

from voyager_py.types.dimension import OVERWORLD, dimension_named
from voyager_py.types.memory import COORDINATES, Claim
from voyager_py.types.observation import BlockPosition, Observation
from voyager_py.types.outcome import Evidence

PROTECTION = re.compile(r"spawn.{0,20}protect\D{0,40}(\d{1,6})|(\d{1,6})\D{0,30}spawn.{0,20}protect")
NAMED_DIMENSION = re.compile(r"\bin (?:the[ _])?(overworld|nether|end)\b(?! of)")
ORE_ENDING = "_ore"

SAME_PLACE_BLOCKS = 4
"""How far off a position may be and still be right."""
OUT_OF_SIGHT_BLOCKS = 64
CLEAR_VIEW_BLOCKS = 24
SPAWN_SCATTER_BLOCKS = 15
"""Players appear this far from the spawn point at most."""


def read_claim(text: str, blocks: Collection[str], dimension: str = OVERWORLD) -> Claim | None:
    """A place is taken to be in `dimension`, unless the text names another."""
    text = text.lower()
    if protection := PROTECTION.search(text):
        return Claim(protection_radius=int(protection[1] or protection[2]))
    place, block = COORDINATES.search(text), _block_in(text, blocks)
    if place and block:
        named = NAMED_DIMENSION.search(text)
        position = (int(place[1]), int(place[2]), int(place[3]))
        return Claim(
            block=block, position=position, dimension=dimension_named(named[1]) if named else dimension
        )
    return None


def plain_name(block: str) -> str:
    return block.removeprefix("deepslate_") if block.endswith(ORE_ENDING) else block


def seen_there(claim: Claim, observation: Observation, *, through_walls: bool) -> bool | None:
    """Whether the block is where it is said to be. None when the actor cannot tell from here."""
    if claim.position is None or claim.dimension != observation.dimension:
        return None
    away = math.dist(observation.position, claim.position)
    if away > OUT_OF_SIGHT_BLOCKS:
        return None
    names = (name for name in (str(claim.block), f"deepslate_{claim.block}") if name in observation.blocks)
    nearest = [observation.blocks[name].nearest for name in names if plain_name(name) == claim.block]
    if any(math.dist(position, claim.position) <= SAME_PLACE_BLOCKS for position in nearest):
        return True
    # Only the nearest of each kind is reported, so a nearer one could be hiding it.
    hidden = any(
        math.dist(observation.position, position) <= away + SAME_PLACE_BLOCKS for position in nearest
    )
    return None if hidden or away > (CLEAR_VIEW_BLOCKS if through_walls else 2) else False


def mined_there(claim: Claim, evidence: Evidence) -> bool:
    """Whether the actor removed the block from where it was said to be."""
    return claim.position is not None and any(
        (plain_name(change.before), change.dimension) == (claim.block, claim.dimension)
        and math.dist(change.position, claim.position) <= SAME_PLACE_BLOCKS
        for change in evidence.block_changes
    )


def dug_inside(claim: Claim, evidence: Evidence, spawn: BlockPosition) -> bool:
    """Whether the actor changed a block where spawn protection is said to forbid it."""
    radius = (claim.protection_radius or 0) - SPAWN_SCATTER_BLOCKS
    places = (change.position for change in evidence.block_changes if change.dimension == OVERWORLD)
    return radius > 0 and any(max(abs(x - spawn[0]), abs(z - spawn[2])) < radius for x, _, z in places)


def _block_in(text: str, blocks: Collection[str]) -> str | None:
    words = re.findall(r"[a-z]+", text)
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            phrase = "_".join(words[start : start + length])
            # People say "diamonds" for diamond ore.
            for name in (phrase, phrase.removesuffix("s"), phrase.removesuffix("s") + ORE_ENDING):
                if name in blocks and name != "air":
                    return plain_name(name)
    return None
