"""What a goal's target stands for in the game, and whether a kind of goal can apply to it."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from voyager_py.knowledge.knowledge import Knowledge

Names = Literal["item", "mineable", "craftable", "smeltable", "placeable", "food", "mob", "biome", "words"]

PLACED_AS = {
    "torch": "wall_torch", "soul_torch": "soul_wall_torch", "redstone_torch": "redstone_wall_torch",
    "redstone": "redstone_wire", "string": "tripwire", "bamboo": "bamboo_sapling",
    "wheat_seeds": "wheat", "beetroot_seeds": "beetroots", "carrot": "carrots", "potato": "potatoes",
    "melon_seeds": "melon_stem", "pumpkin_seeds": "pumpkin_stem", "sweet_berries": "sweet_berry_bush",
    "cocoa_beans": "cocoa", "water_bucket": "water", "lava_bucket": "lava",
}  # fmt: skip
UNBREAKABLE = {"bedrock", "barrier", "air", "cave_air", "water", "lava", "end_portal_frame", "nether_portal"}


def known_names(names: Names, knowledge: Knowledge) -> Collection[str]:
    if names == "biome":
        return knowledge.biomes
    return knowledge.mobs if names == "mob" else knowledge.items | knowledge.blocks


def members(target: str, knowledge: Knowledge) -> frozenset[str]:
    """Empty for an unknown tag."""
    return knowledge.tags.get(target[1:], frozenset()) if target.startswith("#") else frozenset({target})


def mined_blocks(names: frozenset[str], knowledge: Knowledge) -> frozenset[str]:
    """The blocks whose digging counts: these, their deepslate forms, and whatever drops them."""
    forms = {form for name in names for form in (name, f"deepslate_{name}" if "_ore" in name else name)}
    return frozenset(
        block for block in knowledge.blocks if block in forms or not names.isdisjoint(knowledge.drops_of(block))
    )


def placed_blocks(names: frozenset[str]) -> frozenset[str]:
    on_walls = {name.replace("_sign", "_wall_sign").replace("_banner", "_wall_banner") for name in names}
    return names | on_walls | {PLACED_AS[name] for name in names if name in PLACED_AS}


def smelted_items(names: frozenset[str], knowledge: Knowledge) -> frozenset[str]:
    """The names that come out of a furnace, or else what they turn into there."""
    return names & set(knowledge.smelts_to.values()) or frozenset(
        knowledge.smelts_to[name] for name in names if name in knowledge.smelts_to
    )


def why_impossible(names: Names, target: str, knowledge: Knowledge) -> str | None:
    """The end of a sentence that begins with the target."""
    group = members(target, knowledge)
    match names:
        case "item" if not any(name in knowledge.items and knowledge.obtainable(name) for name in group):
            return "cannot be obtained as an item here"
        case "mineable" if not mined_blocks(group, knowledge) - UNBREAKABLE:
            return "cannot be mined"
        case "craftable" if not any(knowledge.recipes.get(name) for name in group):
            return "has no crafting recipe"
        case "smeltable" if not smelted_items(group, knowledge):
            return "neither goes into a furnace nor comes out of one"
        case "placeable" if placed_blocks(group).isdisjoint(knowledge.blocks):
            return "is not a block that can be placed"
        case "food" if group.isdisjoint(knowledge.foods):
            return "cannot be eaten"
    return None
