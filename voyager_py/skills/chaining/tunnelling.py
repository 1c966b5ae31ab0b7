"""Estimates the rock between the bot and an ore, which wears pickaxes out."""

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.knowledge.ways import Way
from voyager_py.skills.chaining.game_ways import nearest
from voyager_py.types.observation import Observation

TUNNELLING_TOOLS = ("stone_pickaxe", "wooden_pickaxe", "diamond_pickaxe", "netherite_pickaxe")
"""The first two are worth making for it."""
BLOCKS_TO_A_VEIN = 24
BLOCKS_BETWEEN_ORES = 6
BLOCKS_TO_A_HIDDEN_ORE = 20
BLOCKS_TO_A_DEEP_ORE = 130
"""About what a bot that cannot see through rock digs for each iron ore, and for each diamond."""
DEEP_Y = -32
NEGLIGIBLE_BLOCKS = 40


def blocks_to_dig(
    knowledge: Knowledge, way: Way, ores: int, height: float, seen: Observation | None
) -> tuple[int, float]:
    """Returns how many blocks to allow for from `height`, and the height that the bot ends at."""
    block = knowledge.rules.blocks.get(way.source)
    if not (block and block.depth and way.source.endswith("_ore")):
        return 0, height
    if sighting := nearest(knowledge, way.source, seen):
        digs, end = 2 * sighting[1].distance, sighting[1].nearest[1]
        in_sight = min(ores, sighting[1].count)
    else:
        digs, end = 3 * abs(block.depth.best_y - height) + BLOCKS_TO_A_VEIN, block.depth.best_y
        in_sight = 1
    each_hidden = BLOCKS_TO_A_DEEP_ORE if block.depth.best_y < DEEP_Y else BLOCKS_TO_A_HIDDEN_ORE
    digs += BLOCKS_BETWEEN_ORES * (in_sight - 1) + each_hidden * (ores - in_sight)
    return (round(digs) if digs > NEGLIGIBLE_BLOCKS else 0), end
